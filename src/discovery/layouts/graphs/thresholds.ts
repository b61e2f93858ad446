/** Each column of a split's array is a fold with checks of its own. Published graphs have up to 20, and a wider array is something else. */
export const MOST_FOLDS = 100;

/** An array called `train` that is more than this many times as long as the nodes are many holds examples, not nodes. */
export const MOST_SPLIT_LENGTH = 2;

/** Where edges of several kinds link over this many nodes for each row of features, the rows are of one kind of nodes. A slip loses far fewer. */
export const MOST_NODES_A_ROW = 2;
