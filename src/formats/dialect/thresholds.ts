/** A cell of code may have a row's number of commas in each of two or three lines, but hardly in more. */
export const FEWEST_SWALLOWED_LINES = 4;

/** Where a sample has values that come only once, the first row may have such a value too, and be no header. */
export const FEWEST_ROWS_A_CLASS = 2;

/** A graph of attributes, such as a brand and a price, gives each head one tail by each relation. It has few of them. */
export const MOST_RELATIONS_WITH_ONE_TAIL = 50;

/** A first row may have a rare class or two, as a triple has its head and relation. A line that has so many is a header. */
export const FEWEST_COLUMNS_OF_CLASSES = 3;

/** Fewer rows, of the lower half of a file's start, may be an example that someone typed in any order. */
export const FEWEST_ROWS_UNLIKE_A_NUMBERING = 20;

/** Where IDs are given out as they come, the second row starts with a small one, even after five columns. */
export const LARGEST_SECOND_ID = 10;

/** A column whose values all lie above this, as times and raw IDs do, has no row with a 0, a 1 or a 2. */
export const LEAST_FAR_FROM_A_NUMBERING = 1000;

/** A wide sheet may leave a column unnamed. A line with more blanks is a title, or a row with gaps. */
export const MOST_BLANK_NAMES = 0.1;

/** Where fewer tokens have an empty cell, they have lost a tag. */
export const LEAST_SHARE_WITH_EMPTY_CELLS = 0.05;

/** Larger numbers that start far from 0 may be IDs with an offset. */
export const LARGEST_MEASUREMENT = 1000;
/** A first cell is no row's where this share of so many rows are so many times as long. */
export const TEXTS_BELOW_A_NAME = { times: 2, share: 0.95, fewestRows: 10 } as const;
/** A first row is the largest of so many in every column only by a rare chance, and hardly so many times the others in its last. */
export const SIZES = { fewestRows: 40, timesTheLast: 2 } as const;
/** A user has one line of items, or two by a slip. */
export const LEAST_DISTINCT_USERS = 0.8;
/** In fewer lines, an item has its user's number by chance. */
export const MOST_RETURNS = 0.1;
