import { CodeIndex } from '../../columns/code-index.ts';
import { BLANK, NONE } from '../../columns/codebook.ts';
import { concatenate, gather, rowsWhere } from '../../columns/int-column.ts';
import type { ColumnChange, SplitRows } from '../lined-up.ts';
import { FEWEST_ALIKE, FEWEST_SHUFFLED, MOST_ROWS_MERGED, NEARLY_ALL } from '../thresholds.ts';
import { type Cells, cellsIn, changedAmong } from './cells.ts';
import { NEAR_OFFSETS, type Slip } from './shift.ts';

/** What each of some values of the base became. */
interface Recoding {
  from: CodeIndex;
  to: Int32Array;
}

/** The positions whose value on the base the recoding knows, and how many of them followed it. */
function followersOf({ now, base }: Cells, { from, to }: Recoding): { known: number; followed: Int32Array } {
  const known = rowsWhere(now.length, (at) => now[at] !== NONE && from.has(base[at]!));
  return { known: known.length, followed: known.filter((at) => now[at] === to[from.rowOf(base[at]!)]) };
}

/** The value that most cells of each old value have now, by Boyer and Moore's vote. */
function usualChanges({ now, base }: Cells, changed: Int32Array): Recoding {
  const from = new CodeIndex(gather(base, changed));
  const [to, lead] = [new Int32Array(changed.length), new Int32Array(changed.length)];
  for (const at of changed) {
    const value = from.rowOf(base[at]!);
    if (lead[value] === 0) to[value] = now[at]!;
    lead[value]! += to[value] === now[at] ? 1 : -1;
  }
  return { from, to };
}

/** The recoding of a split, if each common value that changed became the same other one in nearly all its rows. */
function recodingOf(cells: Cells): Recoding | undefined {
  const changed = changedAmong(cells).filter((at) => cells.now[at] !== BLANK && cells.base[at] !== BLANK);
  if (changed.length < FEWEST_ALIKE) return undefined;
  const recoding = usualChanges(cells, changed);
  const { from } = recoding;
  if (changed.length < 2 * from.distinct) return undefined;
  const { known, followed } = followersOf(cells, recoding);
  // One value throughout, such as a version, is no class.
  const isConstant = from.distinct === 1 && cells.base.every((value) => value === NONE || from.has(value));
  return followed.length >= NEARLY_ALL * known && !isConstant ? recoding : undefined;
}

/** Whether all numbers grew by the same amount, as when IDs start at 1 and no longer at 0. */
function isCountedOtherwise({ now, base }: Cells, changed: Int32Array): boolean {
  const step = now[changed[0]!]! - base[changed[0]!]!;
  const fits = (value: number, at: number): boolean =>
    value === NONE || base[at] === NONE || (value >= 0 && base[at]! >= 0 && value - base[at]! === step);
  return changed.length >= FEWEST_ALIKE && now.every(fits);
}

/** Whether one split gave up values that the other lacks and took none such, which brings the two into line. */
function cameIntoLine(recoded: Cells, other: Cells): boolean {
  const [known, changed] = [new CodeIndex(other.now), changedAmong(recoded)];
  const hasOthers = (values: Int32Array): boolean => changed.some((at) => !known.has(values[at]!));
  return hasOthers(recoded.base) && !hasOthers(recoded.now);
}

/** Whether a few rows went to classes that the split had, as when a rare class is given up one file at a time. */
function isSmallMerger(cells: Cells): boolean {
  const [changed, known] = [changedAmong(cells), new CodeIndex(cells.base)];
  const given = new CodeIndex(gather(cells.base, changed));
  const isMerged = (at: number): boolean => known.has(cells.now[at]!) && !given.has(cells.now[at]!);
  // Among many classes each has a small share, so it must also be under half the usual size.
  const most = Math.min(MOST_ROWS_MERGED, 1 / (2 * known.distinct)) * cells.now.length;
  return changed.length <= most && changed.every(isMerged);
}

export type Recoded = Pick<ColumnChange, 'rows' | 'leftBehind' | 'isExchange'>;

/** The rows that were recoded, and the splits that hold the same values and didn't follow. */
export function recodedIn(cells: Cells, splits: readonly SplitRows[]): Recoded | undefined {
  const changed = changedAmong(cells);
  if (isCountedOtherwise(cells, changed)) return { rows: changed, leftBehind: [] };
  const recodings = splits.map((split) => recodingOf(cellsIn(cells, split)));
  const found = recodings.filter((one) => one !== undefined);
  if (found.length === 0) return undefined;
  const [rows, leftBehind] = [[] as Int32Array[], [] as string[]];
  splits.forEach((split, at) => {
    const own = cellsIn(cells, split);
    const disobeys = (recoding: Recoding | undefined, other: number): boolean => {
      if (!recoding) return false;
      const { known, followed } = followersOf(own, recoding);
      const recoded = cellsIn(cells, splits[other]!);
      return followed.length * 2 < known && !cameIntoLine(recoded, own) && !isSmallMerger(recoded);
    };
    if (recodings.some(disobeys)) leftBehind.push(split.label);
    rows.push(followersOf(own, recodings[at] ?? found[0]!).followed.map((row) => row + split.start));
  });
  const isExchange = found.some(({ from, to }) => from.firstRows().some((value) => from.has(to[value]!)));
  return { rows: concatenate(rows).filter((row) => cells.now[row] !== cells.base[row]), leftBehind, isExchange };
}

/** A slip that a recoding hides: each value stands for what a neighbouring row had, and no two stand for the same. */
export function recodedSlipIn({ now, base }: Cells): Slip | undefined {
  for (const offset of NEAR_OFFSETS) {
    const cells = { now, base: base.map((_, row) => base[row + offset] ?? NONE) };
    const recoding = recodingOf(cells);
    if (!recoding || !recodingOf({ now: cells.base, base: now })) continue;
    const { followed } = followersOf(cells, recoding);
    const rows = followed.filter((row) => base[row] !== NONE && base[row] !== cells.base[row]);
    if (rows.length >= FEWEST_SHUFFLED) return { offset, rows };
  }
  return undefined;
}
