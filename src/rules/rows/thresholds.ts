/** A translation is looked for up to so many lines before and after its own. With the line itself, that fills 31 bits. */
export const FARTHEST_SLIP = 15;
/** A shorter stretch fits some other offset by chance. */
export const FEWEST_SLIPPED_LINES = 15;
/** Over a slipped stretch, the lengths correlate by at least this much more at its offset than line by line. */
export const LEAST_GAIN_OF_A_SLIP = 0.5;
/** And they correlate so well at that offset that chance would do it once in a billion stretches. */
export const LEAST_Z_OF_A_SLIP = 6;
/** Names, numbers and sentences that need no correction stay as they are, but never so many lines. */
export const MOST_LINES_COPIED = 0.95;
