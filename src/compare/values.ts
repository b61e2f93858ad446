import { NONE } from '../columns/codebook.ts';
import type { Locate } from '../columns/row-origins.ts';
import { mix } from '../shared/random.ts';

/** In one version, each value with the ID that has it. */
export interface Values {
  ids: Int32Array;
  values: Int32Array;
  /** Takes a position in `ids`. */
  locate: Locate;
  /** The codes that a message shows, where each ID holds one. */
  shown?: Int32Array;
}

/** One code for each row of the columns. */
export function hashRows(columns: readonly Int32Array[]): Int32Array {
  if (columns.length === 1) return columns[0]!;
  return columns
    .reduce((hashes, column) => hashes.map((hash, row) => mix(hash) + column[row]!))
    .map((hash) => (hash === NONE ? 0 : hash));
}
