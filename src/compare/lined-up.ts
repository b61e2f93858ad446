export type ColumnKind = 'same' | 'added' | 'removed' | 'edited' | 'recoded' | 'shifted' | 'shuffled' | 'exchanged';

/** What became of one column. A column that was added has no `base`, and one that was removed no `now`. */
export interface ColumnChange {
  now?: string;
  base?: string;
  kind: ColumnKind;
  /** The paired rows that have another value. */
  rows: Int32Array;
}

/** Two versions of a table, row by row and column by column. It describes, and never excuses. */
export interface LinedUp {
  /** For each row, the row that it was on the base; -1 for one that was added. */
  baseRow: Int32Array;
  removed: Int32Array;
  columns: ColumnChange[];
}
