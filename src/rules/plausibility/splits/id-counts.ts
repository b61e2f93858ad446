// What the counts of a split's IDs say about how it was made.
import { densify } from '../../../columns/code-index.ts';
import { boundsOf, concatenate } from '../../../columns/int-column.ts';
import { SPLITS } from '../thresholds.ts';
import type { Rows } from './traces.ts';

/** How often each of the IDs in use occurs. */
function countsOf(ids: Int32Array): Int32Array {
  const { columns, size } = densify([ids]);
  const counts = new Int32Array(size);
  for (const id of columns[0]!) counts[id]!++;
  return counts.filter((count) => count > 0);
}

/** The columns of items, or of entities. Users are left out, since testing only the first ones is common. */
function thingsOf([lefts, rights, relations]: Rows): Rows {
  return relations ? [lefts!, rights!] : [rights!];
}

function largestOf(columns: Rows): number {
  return Math.max(...columns.map((column) => boundsOf(column)[1]));
}

/** Whether the split fills the lowest IDs and lacks the rest, as a file that is numbered by itself does. */
export function isPacked(training: Rows, heldOut: Rows): boolean {
  const { range, fewerGaps, leastGapsExpected } = SPLITS.packed;
  const things = thingsOf(heldOut);
  const largest = largestOf(things);
  if (things.some((column) => boundsOf(column)[0] < 0) || largest >= range * largestOf(thingsOf(training)))
    return false;
  const counts = countsOf(concatenate(things));
  const [once, twice] = [1, 2].map((times) => counts.filter((count) => count === times).length) as [number, number];
  // Chao's lower bound on the IDs that a sample misses.
  const expected = Math.min(once, once ** 2 / (2 * twice + 2));
  return expected >= leastGapsExpected && fewerGaps * (largest + 1 - counts.length) < expected;
}

/** Whether each new ID is the next one. One numbering of all splits gives that too, if it read this split first. */
export function isNumberedAsMet(heldOut: Rows): boolean {
  const things = thingsOf(heldOut);
  let largest = 0;
  return things[0]!.every((_, row) => {
    const before = largest;
    largest = Math.max(largest, ...things.map((column) => column[row]!));
    return largest <= before + things.length;
  });
}

/** The variance of the IDs' counts over their mean. Drawing IDs at random gives about 1. */
function dispersionOf(ids: Int32Array): number {
  const counts = countsOf(ids);
  return counts.reduce((sum, count) => sum + count * count, 0) / ids.length - ids.length / counts.length;
}

/** An unbiased test set shows users random items, and a list of candidates is mostly random ones. */
export function isSampled([, trained, relations]: Rows, [users, items]: Rows): boolean {
  if (relations) return false;
  if (users!.length >= SPLITS.fewestCandidates * countsOf(users!).length && dispersionOf(users!) < 1) return true;
  const expected = 1 + ((dispersionOf(trained!) - 1) * items!.length) / trained!.length;
  return SPLITS.flatter * Math.max(1, dispersionOf(items!)) < expected;
}

/** Whether the held-out items, or tails, are the ones that are popular in training. */
export function followsPopularity([, trained]: Rows, [, heldOut]: Rows): boolean {
  const { columns, size } = densify([trained!, heldOut!]);
  const counts = new Int32Array(size);
  for (const id of columns[0]!) counts[id]!++;
  const popularity = columns[1]!.reduce((sum, id) => sum + counts[id]!, 0) / heldOut!.length;
  return popularity > (SPLITS.morePopular * trained!.length) / counts.filter((count) => count > 0).length;
}
