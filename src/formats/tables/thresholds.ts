/** A wrapper is mostly its rows. An object whose one list is a smaller part of it is a record or a map. */
export const LEAST_SHARE_OF_ROWS = 0.5;
