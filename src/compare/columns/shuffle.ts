// Tells a shuffle from edits. A rare value shows where it came from, and common values keep their counts.
import { BLANK, NONE } from '../../columns/codebook.ts';
import { gather, rowsWhere } from '../../columns/int-column.ts';
import { Moves } from '../moves/moves.ts';
import { ValueSets } from '../moves/value-sets.ts';
import { AS_IF_SHUFFLED, FEWEST_SHUFFLED, LEAST_ODDS, MOST_IMBALANCE } from '../thresholds.ts';
import { type Cells, countValues } from './cells.ts';

/** The share of a shuffled column that may have been corrected besides. */
const CORRECTED = 0.02;

/**
 * How far the values that were gained are from those that were lost. Edits take a value away as often as they bring it,
 * which makes `sum` a chi-square with `freedom` degrees. `step` is its grain, as counts are whole.
 */
function imbalanceOf(gained: Int32Array, lost: Int32Array): { sum: number; step: number; freedom: number } {
  const [gains, losses] = countValues([gained, lost]).counts;
  const found = { sum: 0, step: 0, freedom: -1 };
  gains!.forEach((count, value) => {
    const all = count + losses![value]!;
    if (all === 0) return;
    found.sum += (2 * count - all) ** 2 / all;
    found.step += 0.25 / all;
    found.freedom++;
  });
  return found;
}

/** Whether about the same values came as went, and far more so than when some are drawn anew. */
export function areMuchTheSame(gained: Int32Array, lost: Int32Array): boolean {
  const { sum, freedom } = imbalanceOf(gained, lost);
  return sum <= MOST_IMBALANCE * freedom;
}

/** Whether as many rows changed as in a shuffle of all from the first of them to the last. */
export function changedAsByShuffle({ now, base }: Cells, changed: Int32Array): boolean {
  if (changed.length < FEWEST_SHUFFLED) return false;
  const [first, last] = [changed[0]!, changed.at(-1)!];
  const values = base.subarray(first, last + 1).filter((value, at) => value !== NONE && now[first + at] !== NONE);
  const alike = countValues([values]).counts[0]!.reduce((sum, count) => sum + count ** 2, 0) / values.length;
  return changed.length >= AS_IF_SHUFFLED * (values.length - alike);
}

/** Whether the changed cells kept the counts of their values. Rows that came or went, a share of `unpaired`, disturb them. */
export function keptCounts(cells: Cells, changed: Int32Array, unpaired: number): boolean {
  if (changed.length < 2) return false;
  const { sum, step, freedom } = imbalanceOf(gather(cells.now, changed), gather(cells.base, changed));
  const ratio = (sum + step) / freedom;
  // Chernoff's bound on the lower tail.
  if (ratio <= MOST_IMBALANCE && (freedom / 2) * (Math.log(ratio) + 1 - ratio) < -Math.log(LEAST_ODDS)) return true;
  const mostByEdits = freedom + 3 * Math.sqrt(2 * freedom) + 6;
  return (
    unpaired < 1 &&
    sum <= Math.min(MOST_IMBALANCE, unpaired + CORRECTED) * mostByEdits &&
    changedAsByShuffle(cells, changed)
  );
}

/** The positions whose value another gave up, and is too rare to have come by an edit. */
export function takenFromOthers({ now, base }: Cells, isNumeric: boolean | undefined): Int32Array {
  const [ours, theirs] = [now, base].map((values) => {
    const filled = rowsWhere(now.length, (at) => now[at] !== NONE && base[at] !== NONE && values[at] !== BLANK);
    return new ValueSets(filled, gather(values, filled), now.length);
  });
  return new Moves(ours!, theirs!, { isNumeric }).moved;
}
