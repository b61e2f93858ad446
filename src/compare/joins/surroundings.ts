// An ID in rows of IDs is known by the rest of its rows.

import type { Data } from '../../model/data.ts';
import { once } from '../../shared/memo.ts';
import { quoted } from '../../shared/wording.ts';
import { type IdRows, roleOf } from '../graphs/id-rows.ts';
import { isIn, isResplit, isResplitById, splitSpansOf } from '../graphs/split-spans.ts';
import { bothOf } from '../versions.ts';
import { type JoinedColumn, valuesWhere } from './joined-table.ts';

/** What the IDs of a side hold: in all, and then in each direction and in each split, which may have moved alone. */
export function surroundingsOf(rows: IdRows, side: number, what: string, data: Data): JoinedColumn[] {
  const compared = rows.compared(data);
  const { isStill } = compared;
  const columns = rows.columnsOf(side);
  const all = once(() => compared.surroundings(columns));
  if (isStill) return [{ what, isStill, versions: all }];
  const directions = (columns.length > 1 && !compared.isWidelyRenumbered ? columns : []).map((at) => ({
    what: `${what} as a ${roleOf(rows.columns[at]!)}`,
    isStill,
    versions: () => compared.surroundings([at]),
  }));
  const spanned = splitSpansOf(rows.edges, data);
  const splits = (spanned.length > 0 && isResplit(spanned, compared) ? [] : spanned).map(({ split, spans }) => ({
    what: `${what} in ${quoted(split.label)}`,
    isStill,
    versions: () => bothOf(all(), (own, at) => valuesWhere(own, (row) => isIn(spans[at]!, own.rows[row]!))),
  }));
  return [{ what, isStill, versions: all }, ...directions, ...splits].map((column) => ({ ...column, isRows: true }));
}

/** Stand-ins for those, where the rows were only edited. */
export function suspectsOf(rows: IdRows, side: number, what: string, data: Data): JoinedColumn[] | undefined {
  const compared = rows.compared(data);
  if (!compared.isEdited) return undefined;
  const columns = rows.columnsOf(side);
  const spanned = splitSpansOf(rows.edges, data);
  const suspects = [
    compared.suspects(columns),
    ...(columns.length > 1 ? columns : []).map((at) => compared.suspects([at])),
    ...(isResplitById(spanned, compared) ? [] : spanned).map(({ spans }) => compared.suspects(columns, spans)),
  ];
  return suspects.map((suspects) => ({ what, isStill: false, isRows: true, ...suspects }));
}
