/** A cell of code may have a row's number of commas in each of two or three lines, but hardly in more. */
export const FEWEST_SWALLOWED_LINES = 4;

/** Where a sample has values that come only once, the first row may have such a value too, and be no header. */
export const FEWEST_ROWS_A_CLASS = 2;

/** A graph of attributes, such as a brand and a price, gives each head one tail by each relation. It has few of them. */
export const MOST_RELATIONS_WITH_ONE_TAIL = 50;

/** A first row may have a rare class or two, as a triple has its head and relation. A line that stands out in so many columns, or in both of two, is a header. */
export const FEWEST_UNLIKE_COLUMNS = 3;
