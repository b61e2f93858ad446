// Pairs rows in steps, from the surest evidence down. Each step sees only the rows that are left.
import { countOf } from '../../columns/int-column.ts';
import { sharedMatches } from '../../columns/row-index.ts';
import { RowPairing } from '../../columns/row-pairing.ts';
import { type SharedColumns, sharedSplits } from '../columns/pair-columns.ts';
import { bothOf } from '../versions.ts';
import { pairByClues } from './clues.ts';
import { LeftRows } from './left-rows.ts';
import { pairIfMoved, slippedLines } from './trials.ts';

export interface PairingOptions {
  known?(pairing: RowPairing): void;
  /** Leaves out the steps that take a row for the same because its key is, to find what the rows say of their IDs. */
  byContentOnly?: boolean;
}

/** Most changes leave most rows on their lines, counted from the top or from the bottom. That needs no index. */
function pairInPlace({ tables, columns }: SharedColumns, pairing: RowPairing): void {
  const [ours, theirs] = bothOf(tables, (_, at) => columns.map((pair) => pair[at]!.values));
  const isEqual = (row: number, other: number): boolean => {
    for (let at = 0; at < ours.length; at++) if (ours[at]![row] !== theirs[at]![other]) return false;
    return true;
  };
  for (const [now, base] of sharedSplits(tables)) {
    for (const distance of new Set([base.start - now.start, base.end - now.end])) {
      const end = Math.min(now.end, base.end - distance);
      for (let row = Math.max(now.start, base.start - distance); row < end; row++)
        if (pairing.partners[row] === -1 && isEqual(row, row + distance)) pairing.pair(row, row + distance);
    }
  }
}

/** Rows that came or went all over a file leave few in place. The other checks of a graph then need these matches too. */
function pairFirstOfEqual({ tables, columns }: SharedColumns, pairing: RowPairing): void {
  const isFewLeft = countOf(pairing.partners, -1) * 4 < pairing.partners.length;
  if (isFewLeft || tables.some(({ rows, splits }) => rows === 0 || splits.length > 1)) return;
  const [ours, theirs] = bothOf(tables, (_, at) => columns.map((pair) => pair[at]!.values));
  const matches = sharedMatches(theirs, ours);
  for (let row = 0; row < matches.length; row++) pairing.pair(row, matches[row]!);
}

/** Pairs the rows that are equal in every column. */
export function pairEqualRows(shared: SharedColumns, pairing: RowPairing): RowPairing {
  if (shared.columns.length === 0) return pairing;
  pairInPlace(shared, pairing);
  pairFirstOfEqual(shared, pairing);
  new LeftRows(shared, pairing).pairBy(shared.columns, 'inOrder');
  return pairing;
}

export function pairRows(shared: SharedColumns, { known, byContentOnly }: PairingOptions = {}): RowPairing {
  const start = (slipped?: (pairing: RowPairing) => void): RowPairing => {
    const pairing = new RowPairing(shared.tables[0].rows, shared.tables[1].rows);
    known?.(pairing);
    slipped?.(pairing);
    return pairEqualRows(shared, pairing);
  };
  const equal = start();
  if (equal.free.some(({ length }) => length === 0) || shared.columns.length === 0) return equal;
  const slipped = byContentOnly ? undefined : slippedLines(shared, equal);
  const pairing = slipped ? start(slipped) : equal;
  pairByClues(shared, pairing, byContentOnly);
  if (!byContentOnly) pairIfMoved(shared, pairing);
  return pairing;
}
