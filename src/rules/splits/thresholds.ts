/** Up to this many characters, a lone word among sentences is a scrap, such as `Thanks!` or `#NAME?`, and no example. */
export const LONGEST_SCRAP = 12;

/** Inverses come in bulk where their number passes what the base's rate would give by each of these. */
export const BULK = {
  /** A few are brought by any addition to a graph with symmetric relations. */
  fewest: 10,
  /** Of the held-out triples: less moves no score by a point. */
  leastShare: 0.01,
  /** Standard deviations, since splitting again draws the number anew. */
  deviations: 3,
} as const;
/** IDs that hardly recur in so many rows of training only name their rows, and nothing is learnt of them. */
export const ROW_NAMES = { fewest: 50, leastDistinct: 0.98 } as const;
/** A graph of fewer entities links most of their pairs with a handful of triples. */
export const FEWEST_DENSE_ENTITIES = 10;
/** Where more of the training rows have a label that no other row has, the labels are an open set, and no classes. */
export const MOST_SINGLE_LABELS = 0.01;

/** Of a split's distinct texts. Commands and lines of dialogue recur by nature, and stayed under a tenth in public data. */
export const MOST_SHARED_BY_NATURE = 1 / 3;
