/** A guess that more of the rows break was wrong about as often as right in public data. Such rows are the design. */
export const MOST_EXCEPTIONS = 0.01;
/** Where more rows repeat an earlier user and item with another value, people may rate or buy a thing again. */
export const MOST_SHARED_PAIRS = 0.001;
/** Where more rows have the ID of an unlike row, it was only part of the key in most public data, as where a thing has forms. */
export const MOST_SHARED_IDS = 0.002;
/** A column that is named as the table's own ID is one, even with many repeats. */
export const LEAST_DISTINCT_IF_NAMED = 0.8;
/** So many IDs are given twice by a slip, in a table of any size. */
export const MOST_IDS_TYPED_TWICE = 2;
/** Labels that use less than this share of a list's IDs are the numbers of something else, which it covers by chance. */
export const LEAST_SHARE_OF_CLASSES_USED = 0.5;
/** A list that spells fewer of a file's labels is that of another task. */
export const LEAST_SHARE_OF_LABELS_LISTED = 0.9;
/** Files with fewer rows are equally long by chance. */
export const FEWEST_ALIGNED_ROWS = 20;
/** A smaller split is distinct, constant or within another by chance. */
export const FEWEST_TELLING_ROWS = 20;
/** After so many rows, a file that can't be read any further is damaged. Before, it may never have been a table. */
export const FEWEST_ROWS_OF_A_START = 5;
/** Texts that repeat more often than this are classes or headings, and no examples. */
export const LEAST_DISTINCT_TEXTS = 0.8;
/** The same for training, where a held-out split has them distinct. */
export const LEAST_DISTINCT_IN_TRAINING = 0.5;
/** Where more of a split's rows repeat a text beside another second one, both make the example. Fewer are repeats. */
export const MOST_TEXTS_ASKED_AGAIN = 0.05;
/** Beside more texts than these, such as one for each dialect, the first is no more the example than any other. */
export const MOST_FURTHER_TEXTS = 4;
/** A column with more distinct values holds no classes. */
export const MOST_CLASSES = 200;
/** Whole rows are compared where chance gives fewer equal ones than this: a false warning in one table of ten, at worst. */
export const MOST_ROWS_EQUAL_BY_CHANCE = 0.1;
/** Or where the equal ones pass what chance gives by so many standard deviations. */
export const DEVIATIONS_PAST_CHANCE = 4;
/** And are over half the split, or so many times that. Columns depend on each other, so chance gives more than it seems to. */
export const TIMES_PAST_CHANCE = 10;
/** A split that has this share of its rows in training is a copy. Where all combinations are test, as in MONK's, a third are. */
export const LEAST_SHARE_COPIED = 0.5;
/** A value or a name that more keys have tells none of them apart, so only the likeliest are tried. */
export const MOST_KEYS_TRIED = 12;
/** In a folder with more loose files, each is taken for one example, unless its name or its header shows a table. */
export const MOST_DOCUMENTS_A_FOLDER = 200;
/** So many missing IDs are slips. More show that a table of attributes, or the IDs in use, were never all there are. */
export const MOST_STRAY_VALUES = 3;
/** So many rows are equally many by no chance, even with one lost. */
export const FEWEST_ROWS_OFF_BY_ONE = 100;
/** Pairs or triples that repeat more often only describe their rows. */
export const LEAST_DISTINCT_EDGES = 0.9;
/** A user, an item, a value and a time. */
export const WIDEST_INTERACTIONS = 4;
/** A triple, its ID, a time and a weight. */
export const WIDEST_TRIPLES = 6;
/** An ID, a name, a label and a split. In a wider table, a name is one attribute among others. */
export const WIDEST_TABLE_OF_NAMES = 4;

/** Of the columns that may hold an ID's text, only the first few are asked for. */
export const MOST_TEXT_COLUMNS = 3;
/** A column with more values names no option of a question. */
export const MOST_OPTIONS = 10;
