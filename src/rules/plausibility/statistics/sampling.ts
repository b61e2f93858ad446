import { concatenate } from '../../../columns/int-column.ts';
import { mix, type Random } from '../../../shared/random.ts';

export const SEED = 1;
const BLOCKS = 256;

/**
 * About `most` rows, in evenly spaced blocks. Files come grouped by head, by relation or by tail, so blocks keep more
 * rows that have something in common than single rows would.
 */
export function sampleRows(columns: readonly Int32Array[], most: number): readonly Int32Array[] {
  const rows = columns[0]!.length;
  if (rows <= most) return columns;
  const length = Math.floor(most / BLOCKS);
  const starts = Array.from({ length: BLOCKS }, (_, block) => Math.floor((block * rows) / BLOCKS));
  return columns.map((column) => concatenate(starts.map((start) => column.subarray(start, start + length))));
}

/** A sample of a fixed number of rows would find ever fewer with something in common as a release grows. */
export function sampleScale(rows: number): number {
  return Math.ceil(rows / 2 ** 20);
}

/** Draws as it goes, so that stopping early is cheap. */
export function* inRandomOrder(values: Int32Array, random: Random): Generator<number> {
  const rest = values.slice();
  for (let left = rest.length; left > 0; left--) {
    const drawn = random.below(left);
    yield rest[drawn]!;
    rest[drawn] = rest[left - 1]!;
  }
}

/** Picks one item of each pair, evenly. A pair that counted for both of its items would count twice. */
export function ownsPair(item: number, other: number): boolean {
  return item < other === mix(mix(Math.min(item, other)) + Math.max(item, other)) < 0;
}
