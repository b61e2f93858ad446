// Pairs rows that differ in some cells. A clue is columns that tell rows apart, and the best is the one whose pairs
// agree in the most cells: so a column that slipped is outvoted by the others, even if it is the key.
import { BLANK } from '../../columns/codebook.ts';
import { areEqual } from '../../columns/int-column.ts';
import type { RowPairing } from '../../columns/row-pairing.ts';
import { sumOf } from '../../shared/lists.ts';
import { indexOf, type SharedColumns } from '../columns/pair-columns.ts';
import { hasWideKey, identifiesRows } from '../columns/row-numbers.ts';
import type { Column } from '../lined-up.ts';
import { MOST_COLUMNS_LEFT_OUT } from '../thresholds.ts';
import type { Versions } from '../versions.ts';
import { ROW_NUMBER } from '../words.ts';
import { LeftRows } from './left-rows.ts';

/** A clue is rated on this many of its pairs. */
const RATED_PAIRS = 1000;
/** Of a wide table, only the columns with the most values are tried alone. */
const MOST_LONE_COLUMNS = 16;

interface Clue {
  columns: readonly Versions<Column>[];
  isKey?: boolean;
  /** Set for IDs that may well have been handed out anew, as once rows came or went. */
  isStale?: boolean;
}

/** Whether the columns together have at least half as many values as there are rows, if they are independent. */
function tellRowsApart({ columns }: Clue): boolean {
  const values = columns.reduce((product, [, base]) => product * indexOf(base).distinct, 1);
  return columns.length > 0 && values * 2 > columns[0]![1].values.length;
}

/** In the order that settles a tie. */
function cluesOf(shared: SharedColumns, ids: readonly Versions<Column>[], byContentOnly: boolean): Clue[] {
  const { columns, tables } = shared;
  const key = columns.filter(([{ isKey }]) => isKey);
  // A triple with another tail is another triple.
  if (key.length > 1) return [{ columns: key, isKey: true }];
  const content = columns.filter((column) => !ids.includes(column));
  const byValues = content.toSorted(([, left], [, right]) => indexOf(right).distinct - indexOf(left).distinct);
  const isNarrow = content.length <= MOST_COLUMNS_LEFT_OUT;
  const still = content.filter(([now, base]) => areEqual(now.values, base.values));
  const ofContent: Clue[] = [
    ...(ids.length > 0 ? [{ columns: content }] : []),
    ...(isNarrow && content.length > 2 ? content : []).map((left) => ({
      columns: content.filter((one) => one !== left),
    })),
    // Several columns, or one of a wide table, may have changed and left the others on their lines.
    ...(still.length > 1 && still.length < content.length - Number(isNarrow) ? [{ columns: still }] : []),
    ...byValues.slice(0, MOST_LONE_COLUMNS).map((column) => ({ columns: [column] })),
  ].filter(tellRowsApart);
  if (byContentOnly) return ofContent;
  const names = columns.filter(([{ isName }]) => isName).map((column) => ({ columns: [column] }));
  const keys = [key, ...ids.filter(([{ isKey }]) => !isKey).map((column) => [column])]
    .filter(({ length }) => length > 0)
    .map((own) => ({
      columns: own,
      isKey: true,
      isStale: tables[0].rows !== tables[1].rows || ROW_NUMBER.test(own[0]![0].name),
    }));
  return [...names, ...keys.filter(({ isStale }) => !isStale), ...ofContent, ...keys.filter(({ isStale }) => isStale)];
}

/** The share of a pair's filled cells that agree. Several columns of IDs may repeat each other, so they count as one. */
function agreementFor(
  { columns }: SharedColumns,
  ids: readonly Versions<Column>[],
): (row: number, other: number) => number {
  const weights = columns.map((column) => (ids.includes(column) ? 1 / ids.length : 1));
  return (row, other) => {
    let [agreeing, filled] = [0, 0];
    columns.forEach(([now, base], at) => {
      const [cell, earlier] = [now.values[row], base.values[other]];
      if (cell === BLANK && earlier === BLANK) return;
      filled += weights[at]!;
      if (cell === earlier) agreeing += weights[at]!;
    });
    return agreeing && agreeing / filled;
  };
}

/** Pairs rows whose only telling cell is a text that was edited. A part of a text says less, so the rest must be equal. */
function pairByGists(shared: SharedColumns, pairing: RowPairing, ids: readonly Versions<Column>[]): void {
  const content = shared.columns.filter((column) => !ids.includes(column));
  const text = content.find(
    (column) => column.every(({ gists, isKey }) => gists && !isKey) && tellRowsApart({ columns: [column] }),
  );
  for (const at of text?.[0].gists?.keys() ?? []) {
    const left = new LeftRows(shared, pairing);
    if (left.isEmpty) return;
    const gist = left.derived([text!], ([cells], { gists }) => cells!.map(gists![at]!));
    left.pairBy([gist, ...(at === 0 ? [] : shared.columns.filter((column) => column !== text))], 'ifSole');
  }
}

export function pairByClues(shared: SharedColumns, pairing: RowPairing, byContentOnly = false): void {
  const left = new LeftRows(shared, pairing);
  if (left.isEmpty) return;
  const ids = shared.columns.filter((column) => identifiesRows(column, shared));
  const agreement = agreementFor(shared, ids);
  const how = ({ columns, isKey }: Clue): 'inOrder' | 'ifSole' =>
    isKey || columns.length > 1 || columns[0]![0].isName ? 'inOrder' : 'ifSole';
  const fewest = Math.min(...left.rows.map(({ length }) => length));
  const rated = cluesOf(shared, ids, byContentOnly).flatMap((clue) => {
    const [rows, others] = left.matchBy(clue.columns, how(clue));
    const step = Math.ceil(rows.length / RATED_PAIRS);
    const shares = Array.from({ length: rows.length / step }, (_, at) =>
      agreement(rows[at * step]!, others[at * step]!),
    );
    // A difference of under a quarter of a cell is a tie.
    const rating = Math.round((4 * shared.columns.length * sumOf(shares, Number)) / shares.length);
    return rows.length > 0 ? { clue, rating, fitsMost: rows.length * 2 > fewest } : [];
  });
  const key = shared.columns.filter(([{ isKey }]) => isKey);
  // A clue that fits only a few rows loses a tie, and waits for a column whose values single out most of them.
  const areTold = rated.some(({ clue, fitsMost }) => fitsMost && how(clue) === 'ifSole');
  rated.sort((one, another) => {
    const byReach = Number(another.fitsMost) - Number(one.fitsMost);
    return (areTold ? byReach : 0) || another.rating - one.rating || byReach;
  });
  for (const { clue, fitsMost } of rated) {
    // A text that was only recased says more of a row than such an ID does.
    if (clue.isStale) pairByGists(shared, pairing, ids);
    // A clue that fits only a few rows may do so by accident, unless the rest of each row bears it out.
    const isTrusted = clue.isKey || fitsMost;
    const accept = isTrusted ? undefined : (row: number, other: number): boolean => agreement(row, other) >= 0.5;
    // Of several rows that a clue fits alike, the one that also has the key is meant.
    if (key.length > 0 && !clue.isKey)
      new LeftRows(shared, pairing).pairBy([...key, ...clue.columns], 'inOrder', accept);
    new LeftRows(shared, pairing).pairBy(clue.columns, how(clue), accept);
  }
  if (!hasWideKey(shared.columns)) pairByGists(shared, pairing, ids);
}
