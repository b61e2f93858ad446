/** The rule of three: n rows without an exception bound its rate at 3 / n, so that many are allowed among added rows. */
export const EXCEPTIONS_PER_BASE = 3;

/** Exceptions in no more than this share of the rows are old faults. More of them are the way that the data is. */
export const RARE_EXCEPTIONS = 0.01;

/** One old fault is over 1% of a small table. It excuses no change that brings this many times as many. */
export const TIMES_THE_OLD_FAULTS = 10;

/** A base promises nothing of new rows that outnumber its own by more than this. */
export const MOST_GROWTH = 10;

/** Where more of a table's rows can't be read, it is the reading that is in doubt, and the base promises no form. */
export const MOST_UNREAD_ROWS = 1 / 4;

/** In public data, most splits of texts share a few, such as `Thank you.`, and seldom more than this. */
export const NATURAL_LEAKS = { share: 0.05, count: 2 };
