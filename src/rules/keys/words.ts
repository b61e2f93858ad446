/** How databases, R and pandas write a missing value. */
export const NO_VALUE = /^(\\N|null|na|n\/a|nan|none)$/i;

/** A vocabulary with one of these has a place for whatever it lacks. */
export const UNKNOWN_WORDS = ['UNK', '<unk>', '<UNK>', '[UNK]'];
