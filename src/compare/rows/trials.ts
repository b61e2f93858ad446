// Rows that nothing tells apart, such as pairs of IDs or tagged tokens, are paired on trial. The pairs stay only if
// they show a column that moved.
import { differing, markRows, rowsWhere } from '../../columns/int-column.ts';
import type { RowPairing } from '../../columns/row-pairing.ts';
import { mix } from '../../shared/random.ts';
import { columnChanges } from '../columns/column-changes.ts';
import { type SharedColumns, sharedSplits } from '../columns/pair-columns.ts';
import { neighbourOf, slipsOf } from '../columns/shift.ts';
import { areMuchTheSame } from '../columns/shuffle.ts';
import { type Column, type ColumnChange, hasMoved, type SplitRows } from '../lined-up.ts';
import { FEWEST_ALIKE, FEWEST_ON_TRIAL, MOST_COLUMNS_LEFT_OUT, NEARLY_ALL } from '../thresholds.ts';
import { bothOf, type Versions } from '../versions.ts';
import { LeftRows } from './left-rows.ts';

function suspectsAmong({ columns }: SharedColumns): Versions<Column>[] {
  const written = columns.filter(([{ isDerived }]) => !isDerived);
  return written.length < 2 || written.length > MOST_COLUMNS_LEFT_OUT ? [] : written.toReversed();
}

/** One code for each row, whichever column has which of its cells. */
function cellsInAnyOrder(columns: Int32Array[]): Int32Array {
  return columns.reduce(
    (sums, column) => sums.map((sum, row) => (sum + mix(column[row]!)) & 0x7fffffff),
    new Int32Array(columns[0]!.length),
  );
}

/** Pairs the rows that are left by their cells in any order, and then by all columns but one. */
export function pairIfMoved(shared: SharedColumns, pairing: RowPairing): void {
  const attempt = (left: LeftRows, clue: readonly Versions<Column>[], suspects: Versions<Column>[]): void => {
    const rows = left.pairBy(clue, 'inOrder');
    // A shuffle of one column leaves the rest of the rows as they were, which another sample of them does not.
    const keptTheRest = (): boolean => areMuchTheSame(...left.hashesOf(clue));
    const isPlain = ({ kind, explained }: ColumnChange): boolean =>
      kind !== 'shuffled' && explained.length * 2 > rows.length;
    const isMoved = new Uint8Array(pairing.partners.length);
    for (const change of rows.length < FEWEST_ON_TRIAL ? [] : columnChanges(shared, pairing, suspects))
      if (hasMoved(change) && change.explained.length >= FEWEST_ON_TRIAL && (isPlain(change) || keptTheRest()))
        markRows(change.explained, isMoved);
    for (const row of rows) if (isMoved[row] === 0) pairing.unpair(row);
  };
  const fewestLeft = (): number => Math.min(...pairing.free.map(({ length }) => length));
  const suspects = suspectsAmong(shared);
  if (suspects.length > 0 && fewestLeft() >= FEWEST_ALIKE) {
    const left = new LeftRows(shared, pairing);
    attempt(left, [left.derived(suspects, cellsInAnyOrder)], suspects);
  }
  for (const suspect of suspects) {
    const others = shared.columns.filter((column) => column !== suspect);
    if (fewestLeft() >= FEWEST_ON_TRIAL) attempt(new LeftRows(shared, pairing), others, [suspect]);
  }
}

function slippedLinesOf(shared: SharedColumns, splits: Versions<SplitRows>, equal: RowPairing): Int32Array[] {
  const length = splits[0].end - splits[0].start;
  const lines = suspectsAmong(shared).map((columns) => {
    const [now, base] = bothOf(columns, ({ values }, at) => values.subarray(splits[at]!.start, splits[at]!.end));
    return { now, base, changed: differing(now, base) };
  });
  const [suspect, ...others] = lines.sort((left, right) => right.changed.length - left.changed.length);
  if (!suspect || others.some(({ changed }) => changed.length > (1 - NEARLY_ALL) * suspect.changed.length)) return [];
  // In a sorted file a row that went elsewhere looks like a slip too, but it leaves every row whole.
  const isBroken = (line: number, offset: number): boolean =>
    equal.partners[splits[0].start + line] === -1 &&
    suspect.now[line] === suspect.base[neighbourOf(line, offset, length)] &&
    others.every(({ now, base }) => now[line] === base[line]);
  return slipsOf(suspect)
    .filter(({ rows, offset }) => rows.filter((line) => isBroken(line, offset)).length >= 2)
    .map(({ rows }) => rowsWhere(length, (line) => line >= rows[0]! && line <= rows.at(-1)!));
}

/**
 * Where all columns but one stand on the lines that they had and that one slipped, pairs those lines. A slip makes many
 * rows equal to others by accident, which would hide how it runs.
 */
export function slippedLines(shared: SharedColumns, equal: RowPairing): ((pairing: RowPairing) => void) | undefined {
  const found = sharedSplits(shared.tables)
    .filter(([now, base]) => now.end - now.start === base.end - base.start)
    .flatMap((splits) => slippedLinesOf(shared, splits, equal).map((lines) => ({ splits, lines })));
  if (found.length === 0) return undefined;
  return (pairing) => {
    for (const { splits, lines } of found)
      for (const line of lines) pairing.pair(splits[0].start + line, splits[1].start + line);
  };
}
