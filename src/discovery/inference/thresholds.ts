/** Labels that use less than this share of a list's IDs are the numbers of something else, which it covers by chance. */
export const LEAST_SHARE_OF_CLASSES_USED = 0.5;
/** Files with fewer rows are equally long by chance. */
export const FEWEST_ALIGNED_ROWS = 20;
