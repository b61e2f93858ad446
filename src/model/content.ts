import type { Locate } from '../columns/row-origins.ts';
import type { Tally } from '../columns/tally.ts';
import type { Problem } from '../shared/problem.ts';

/** Something odd about a file that doesn't stop it from being read exactly. */
export interface Quirk {
  found: Tally;
  message: string;
  nextStep: string;
  /** Set where usual loaders read other rows than we do. */
  misleadsLoaders?: boolean;
}

/**
 * What a cell's code leaves out, and a loader still sees. `padded` is a text with white space at an end, and a
 * `numeral` is a text in JSON that spells a `number` or a truth value.
 */
export type Writing = 'padded' | 'numeral' | 'number' | 'text' | 'list' | 'object';

/** Rows that don't fit a schema: the user's JSON Schema, or the types in a RecBole header. */
export interface Misfits {
  examined: number;
  found: Tally;
  /** How many rows have each column and cause. */
  causes: Map<string, number>;
  /** Keywords and formats of the schema that are unknown, and so were not checked. */
  ignored: readonly string[];
}

/** What is kept of a feature matrix or a vector column. */
export interface VectorRows {
  width: number;
  /** Two words a row, which are equal where the rows' values are, as 32-bit floats. */
  fingerprints: Int32Array;
  /** The rows that hold NaN or an infinity. */
  notFinite: Int32Array;
  /** `sketchWidth` values a row: the row itself, or a seeded projection of a wide one that keeps cosines. */
  sketch: Float32Array;
  sketchWidth: number;
  /** `width` values a row, with `keepValues`. */
  values?: Float32Array;
}

/** Where a text table has rows that depend on nothing but their own line, so that another version can take them over. */
export interface LineRows {
  /** How the lines were cut into cells. */
  form: string;
  /** The row that starts on a line, and how many follow it line by line. Only the last may be longer, or a misfit. */
  runAt(line: number): { row: number; count: number };
}

/** What a reader makes of a file: columns of codes, and what was wrong on the way. */
export interface Content {
  rows: number;
  columns: ReadonlyMap<string, Int32Array>;
  locate: Locate;
  /** Lines or records seen, good and bad. */
  records: number;
  badRows: Tally;
  quirks: Quirk[];
  /** Of a matrix or an array, as declared. Never a size to allocate. */
  shape?: readonly number[];
  /** A `Problem` where the schema could not be applied, which leaves the columns usable. */
  misfits?: Misfits | Problem;
  /** The names of a table's columns, as in the file. For JSON, every key that a record has. */
  header?: readonly string[];
  /** By its name in the file, each column's values as codes. Equal values have equal codes in any format. */
  cells?: ReadonlyMap<string, Int32Array>;
  /**
   * With `cells`: the code of a text with a line for each `Writing` in the cell, which its place in a nested value
   * follows, as in `number [].start`. It is blank for a plain text, and absent for a column of those.
   */
  writings?: ReadonlyMap<string, Int32Array>;
  /** With `cells`, where the rows are multiple choice: the text of each answer's option, and one code for all its options. */
  choices?: { text: Int32Array; among: Int32Array };
  lineRows?: LineRows;
  /** Absent for an array of text, and for one past `LIMITS.vectorValues`. */
  vectors?: VectorRows;
  /** Of a training log. */
  runs?: readonly LoggedRun[];
}

export interface LoggedRun {
  line?: number;
  outcome: 'converged' | 'cut-off' | 'interrupted' | 'unknown';
  /** The run and its ending, in words. */
  description: string;
  /** The keys of the config that would settle an unknown outcome. */
  lacks: readonly ('epoch-cap' | 'patience')[];
}
