/** How databases, R and pandas write a missing value. */
export const NO_VALUE = /^(\\N|null|na|n\/a|nan|none)$/i;
