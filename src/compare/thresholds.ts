/** Values count as moved where that explains a change this many times better than independent edits do. */
export const LEAST_ODDS = 1000;

/** A slip of common values is looked for up to this many rows either way. Rare values show a longer one themselves. */
export const LONGEST_BLIND_SLIP = 3;

/** A slip, a recoding and an exchange each explain at least this share of their rows. The rest may be corrections. */
export const NEARLY_ALL = 0.8;

/** Fewer rows may all have been corrected in the same way, so they show no recoding and no exchange of columns. */
export const FEWEST_ALIKE = 10;

/** A class with no larger share of a split's rows may be merged into another there alone. That is a correction. */
export const MOST_ROWS_MERGED = 0.05;

/** Among ten times as many edits, a few values follow their neighbours by chance, as in a series that was computed anew. */
export const LEAST_SHARE_SLIPPED = 0.1;

/** A slip of this many rows counts amid any number of edits. */
export const FEWEST_SURELY_SLIPPED = 30;

/** Among fewer changed rows, corrections keep the counts of a few classes too often. */
export const FEWEST_SHUFFLED = 30;

/** A column is shuffled as a whole where it changed in this share of the rows that a shuffle changes on average. */
export const AS_IF_SHUFFLED = 0.75;

/** The counts of a shuffled column differ from the base's by at most this share of what independent edits cause. */
export const MOST_IMBALANCE = 0.25;

/** In a wider table, rows are not tried without each column in turn: it has columns that tell them apart alone. */
export const MOST_COLUMNS_LEFT_OUT = 32;

/** A column of no more values than this may name a fold or a split. */
export const MOST_FOLDS = 20;

/** Where nothing tells rows apart, two that changed places may as well be two corrections. */
export const FEWEST_ON_TRIAL = 3;

/** Any ID can be given another so as to explain one row. Below this share of the rows, that shows no renumbering. */
export const LEAST_RENUMBERED = 0.02;

/** A text that starts or ends with as many letters as one that is gone, in a row that is otherwise equal, is that text edited. */
export const GIST_LETTERS = 16;
