/** Each column of a split's array is a fold with checks of its own. Published graphs have up to 20, and a wider array is something else. */
export const MOST_FOLDS = 100;

/** An array called `train` that is more than this many times as long as the nodes are many holds examples, not nodes. */
export const MOST_SPLIT_LENGTH = 2;
