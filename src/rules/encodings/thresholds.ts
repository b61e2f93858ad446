/** Another seed moves more of a split than this. A slip moves less. */
export const RESPLIT_SHARE = 0.2;
