import type { Code } from '../columns/codebook.ts';

export interface Column {
  name: string;
  /** By what they mean: a label is its class name, and a renumbered ID the one that it had on the base. */
  values: Int32Array;
  /** What the file has, where that differs. */
  written?: Int32Array;
  /** For the answer to a question of multiple choice: the text of its option, and one code for all options in any order. */
  choice?: { text: Int32Array; among: Int32Array };
  /** That code again, for a column of the options. */
  among?: Int32Array;
  /** Set where its cells are lists of classes. */
  itemsOf?(cell: Code): Int32Array;
  /** Set for text: what an edit may leave of a cell, the surest first. */
  gists?: ((cell: Code) => Code)[];
  /** What it holds, such as `item`, where a layout says so. */
  role?: string;
  isKey?: boolean;
  /** Set for a key that is in no file, and changes with the columns that it was made of. */
  isDerived?: boolean;
  /** Set for the column that says what a row is about, and so outlasts its ID. */
  isName?: boolean;
  isNumeric?: boolean;
  /** The splits that lack it, as test may lack its labels. Their cells are blank. */
  absentFrom?: readonly SplitRows[];
}

/** The rows from `start` up to `end`. A table without splits has one, with no label. */
export interface SplitRows {
  label: string;
  start: number;
  end: number;
}

/** One version of a table, whatever its format: all its splits, and the files that go with it by position. */
export interface TableVersion<Kind extends Column = Column> {
  rows: number;
  columns: Kind[];
  splits: SplitRows[];
}

export type ColumnKind =
  | 'same'
  | 'added'
  | 'removed'
  | 'edited'
  /** Each value became one other value. */
  | 'recoded'
  /** It gives the rows IDs of their own, and gave them others. */
  | 'renumbered'
  | 'shifted'
  | 'shuffled'
  | 'exchanged';

/** What became of one column. A column that was added has no `base`, and one that was removed no `now`. */
export interface ColumnChange<Kind extends Column = Column> {
  now?: Kind;
  base?: Kind;
  kind: ColumnKind;
  /** The paired rows that have another value, ascending. */
  rows: Int32Array;
  /** Those of them that `kind` accounts for. The others were edited. */
  explained: Int32Array;
  /** Of a shift: each row has the value of the row this far below it. */
  offset?: number;
  /** Of a shift: whether the values were recoded too. */
  isRecoded?: boolean;
  /** Of an exchange: the column whose values it has. */
  other?: string;
  /** Of a recoding: the splits that have the same values, and were not recoded alike. */
  leftBehind?: string[];
  /** Of a recoding: whether a value took the place of another that was recoded too, as when two classes change places. */
  isExchange?: boolean;
}

/** Two versions of a table, row by row and column by column. It describes, and never excuses. */
export interface LinedUp<Kind extends Column = Column> {
  /** For each row, the row that it was on the base; -1 for one that was added. */
  baseRow: Int32Array;
  added: Int32Array;
  removed: Int32Array;
  columns: ColumnChange<Kind>[];
}

/** Whether its values are the base's, in other rows or in another column. */
export function hasMoved({ kind }: ColumnChange): boolean {
  return kind === 'shifted' || kind === 'shuffled' || kind === 'exchanged';
}
