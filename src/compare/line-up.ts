import type { RowPairing } from '../columns/row-pairing.ts';
import { columnChanges } from './columns/column-changes.ts';
import { pairColumns, type SharedColumns } from './columns/pair-columns.ts';
import type { Column, ColumnChange, LinedUp, TableVersion } from './lined-up.ts';
import { pairRows } from './rows/pair-rows.ts';
import type { Versions } from './versions.ts';

/** Pairs the columns and the rows of two versions of a table, and says what became of each column. `known` pairs some rows first. */
export function lineUp<Kind extends Column>(
  tables: Versions<TableVersion<Kind>>,
  known?: (pairing: RowPairing) => void,
): LinedUp<Kind> {
  const { pairs, added, removed } = pairColumns(tables);
  const shared: SharedColumns<Kind> = { tables, columns: pairs };
  const pairing = pairRows(shared, { known });
  const [none, [addedRows, removedRows]] = [new Int32Array(0), pairing.free];
  const whole = { rows: none, explained: none };
  return {
    baseRow: pairing.partners,
    added: addedRows,
    removed: removedRows,
    columns: [
      ...columnChanges(shared, pairing),
      ...added.map((now): ColumnChange<Kind> => ({ ...whole, now, kind: 'added' })),
      ...removed.map((base): ColumnChange<Kind> => ({ ...whole, base, kind: 'removed' })),
    ],
  };
}
