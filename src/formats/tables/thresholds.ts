/** A wrapper is mostly its rows. An object whose one list is a smaller part of it is a record or a map. */
export const LEAST_SHARE_OF_ROWS = 0.5;

/** Where the values of a column come this often, a new one that is only the start of another was cut. */
export const FEWEST_ROWS_A_WHOLE_CLASS = 10;

/** Where more of the lines are bad rows, a short last one is one more of them, and shows no cut. */
export const MOST_BAD_ROWS_WITH_A_CUT = 0.1;
