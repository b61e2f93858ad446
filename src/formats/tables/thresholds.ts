/** A wrapper is mostly its rows. An object whose one list is a smaller part of it is a record or a map. */
export const LEAST_SHARE_OF_ROWS = 0.5;

/** Where the values of a column come this often, a new one that is only the start of another was cut. */
export const FEWEST_ROWS_A_WHOLE_CLASS = 10;
