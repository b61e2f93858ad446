/** What held in fewer rows may have done so by chance: 20 rows still allow an exception in one new row of seven. */
export const FEWEST_FOR_PROMISE = 20;

/** The rule of three: n rows without an exception bound its rate at 3 / n, so that many are allowed among added rows. */
export const EXCEPTIONS_PER_BASE = 3;

/** Exceptions in no more than this share of the rows are old faults. More of them are the way that the data is. */
export const RARE_EXCEPTIONS = 0.01;

/** A column holds classes where each of its values has this many rows on average. */
export const ROWS_PER_CLASS = 10;

/** A new value in fewer rows than this is a slip of the pen, and no new class. */
export const FEWEST_OF_NEW_CLASS = 3;

/** A loss of more than this share is large. Repairs mostly remove less. */
export const LARGE_LOSS = 0.1;

/** In a table that is only inferred, fewer cells that change places are as often a correction, and get a warning. */
export const FEWEST_MOVED_CELLS = 4;

/** A column that moved is a repair where it fits its rows better by this many standard errors, as chance does once in 30,000. */
export const REPAIR_Z = 4;
