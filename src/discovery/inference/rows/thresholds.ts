/** Names alone promise nothing: a column `tags` may hold topics. More than this share of the first rows must agree. */
export const LEAST_SHARE_THAT_AGREES = 0.5;
/** Answers in a notation that we don't know may fit a few rows by chance. */
export const MOST_ANSWERS_BY_CHANCE = 0.1;
/** Over the same lines, lengths correlate by at least this much more than over lines that are far apart. */
export const LEAST_CORRELATION = 0.4;
/** Lines from one template have few lengths, which agree as their numbers grow. */
export const FEWEST_LENGTHS = 8;
/** Files are compared in pairs, and at several offsets, so chance gets many tries. */
export const LEAST_Z = 5;
/** A side that differs from the other by a larger share of its lines is another text. */
export const MOST_GAP_OF_A_SIDE = 0.05;
/** Where more of the examples repeat, a row is one judgment or one of several labels. */
export const LEAST_DISTINCT_EXAMPLES = 0.8;
/** Where more of the rows give an example another label, it may have several. */
export const MOST_SECOND_LABELS = 0.02;
/** Fewer values are parts in a dialogue, or sites. */
export const FEWEST_GROUPS = 10;
/** A release that has fewer of the files that it names ships only a few samples. */
export const LEAST_SHARE_SHIPPED = 0.1;
/** A column of fewer values holds classes, which match a list in another spelling by chance. */
export const FEWEST_STRAY_IDS = 10;
/** Of the values that a key lacks, so many must match it once they are spelled alike. */
export const LEAST_SHARE_RESPELLED = 0.8;
/** A few sides may each have lost other lines. */
export const MOST_LENGTHS_OF_SIDES = 3;
/** A line that makes up more of a file, numbers aside, is a field of a form of up to six lines, and no sentence. */
export const LEAST_SHARE_OF_A_FIELD = 0.15;
/** A licence or a program's banner fills up to so many lines at the top of a file. */
export const NOTICE_LINES = 20;
