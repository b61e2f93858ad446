import type { Problem } from './problem.ts';
import type { Locate } from './row-origins.ts';
import type { Tally } from './tally.ts';

/** Something odd about a file that doesn't stop it from being read exactly. */
export interface Quirk {
  found: Tally;
  message: string;
  nextStep: string;
}

/** Rows that don't fit a schema: the user's JSON Schema, or the types in a RecBole header. */
export interface Misfits {
  examined: number;
  found: Tally;
  /** How many rows have each column and cause. */
  causes: Map<string, number>;
  /** Keywords and formats of the schema that are unknown, and so were not checked. */
  ignored: readonly string[];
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
