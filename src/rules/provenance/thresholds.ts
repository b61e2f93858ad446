/** What held in fewer rows may have done so by chance: 20 rows still allow an exception in one new row of seven. */
export const FEWEST_FOR_PROMISE = 20;

/** A column holds classes where each of its values has this many rows on average. */
export const ROWS_PER_CLASS = 10;

/** A column that has no more values than this holds classes whatever it is called. */
export const MOST_UNNAMED_CLASSES = 5;

/** Unless a larger share of its rows has a value of its own. That share is how often a new row brings another. */
export const MOST_LONE_VALUES = 0.001;

/** Among more common values, such as surnames, some differ by a letter as a matter of course. */
export const MOST_CLASSES_WITH_TYPOS = 200;

/** Fewer IDs may be distinct by chance, in a column that refers to other things. */
export const FEWEST_DISTINCT_IDS = 100;

/** Shorter values that all become equally long are codes or dates. */
export const SHORTEST_CUT = 20;

/** Corrections make no run of one label with more edited rows than this many times the base's longest run. */
export const TIMES_THE_LONGEST_RUN = 5;

/** A new value in fewer rows than this is a slip of the pen, and no new class. */
export const FEWEST_OF_NEW_CLASS = 3;

/** A loss of more than this share is large. Repairs mostly remove less. */
export const LARGE_LOSS = 0.1;

/** In a table that is only inferred, fewer cells that change places are as often a correction, and get a warning. */
export const FEWEST_MOVED_CELLS = 4;

/** A column that moved is a repair where it fits its own rows better than others, by this many standard deviations. Sorting alone gives about 3. */
export const REPAIR_Z = 6;

/** And where it showed less than this share of that on the base. */
export const MOST_FIT_BEFORE_REPAIR = 1 / 2;

/** A new value is a typo of a class where it differs in one of so many letters, and in no more than two. `Niger` is none of `Nigeria`. */
export const LETTERS_PER_TYPO = 6;

/** Two files with fewer rows are equally long by chance. */
export const FEWEST_EQUALLY_MANY = 100;

/** Two with a multiple of this, or a power of two, were cut to one size, and may hold other examples. */
export const ROUND_SIZE = 5;
