// Gives the rows of a column that slipped or was shuffled the values that they have on the base.

import { extname } from 'node:path';
import { CodeIndex } from '../columns/code-index.ts';
import { concatenate, gather } from '../columns/int-column.ts';
import { RowPairing } from '../columns/row-pairing.ts';
import type { Tally } from '../columns/tally.ts';
import { rowsIn } from '../compare/columns/cells.ts';
import type { ColumnChange } from '../compare/lined-up.ts';
import type { ComparedTable, TableChange } from '../compare/tables/compared-table.ts';
import { splitAt, type TableColumn } from '../compare/tables/load.ts';
import { isRestorable } from '../compare/tables/rows.ts';
import { type Part, pathOf } from '../model/declarations.ts';
import type { ReleasePair } from '../release/release-pair.ts';
import { quoted } from '../shared/wording.ts';
import type { RestoredCells } from './change.ts';

/** Whether writing over the moved cells would lose a value that the base lacks, such as a correction or a new row's. */
function wouldLoseValues({ offset = 0, now, base }: ColumnChange, rows: Int32Array, table: TableChange): boolean {
  const lost = gather(base!.values, concatenate([gather(table.baseRow, rows), table.removed]));
  const homeless = new RowPairing(rows.length, lost.length).inOrder([gather(now!.values, rows)], [lost]).free[0];
  // A slip leaves rows at its end that were filled with anything.
  return homeless.length > Math.abs(offset) || table.added.some((row) => row > rows[0]! && row < rows.at(-1)!);
}

function restoredIn(
  change: ColumnChange<TableColumn>,
  split: number,
  table: TableChange,
  versions: ReleasePair,
): RestoredCells | string | undefined {
  const [now, base] = table.tables;
  const { start, end } = now.splits[split]!;
  const rows = rowsIn({ start, end }, change.explained);
  if (rows.length === 0) return undefined;
  if (wouldLoseValues(change, rows, table))
    return 'Rows were also added or corrected where it moved, so their values are in doubt.';
  const origin = change.now!.origins[split]!;
  const present = new CodeIndex(change.now!.values.subarray(start, end));
  const { data } = versions.head;
  const written = data.content(origin.part).cells!.get(origin.heading)!;
  const restored: RestoredCells = { heading: origin.heading, values: written.slice(), donors: new Map() };
  for (const row of rows) {
    const before = table.baseRow[row]!;
    const [donor, at] = [present.rowOf(change.base!.values[before]!), splitAt(base, before)];
    const earlier = change.base!.origins[at];
    if (donor >= 0) restored.donors.set(row - start, { release: versions.head, ...origin, row: donor });
    else if (earlier && !change.now!.namedIn && extname(pathOf(earlier)) === extname(pathOf(origin)))
      restored.donors.set(row - start, { release: versions.base!, ...earlier, row: before - base.splits[at]!.start });
    else return 'A value was lost, and the base has it in another form.';
    const source = restored.donors.get(row - start)!;
    restored.values[row - start] = data.content(source.part).cells!.get(source.heading)![source.row]!;
  }
  return restored;
}

/** For each part, the cells to write. `doubts` counts the columns that are left, because restoring them would be a guess. */
export function restoredColumnsOf(
  compared: ComparedTable,
  versions: ReleasePair,
  doubts: Tally,
): [Part, RestoredCells][] {
  const table = compared.linedUp(versions.head.data);
  return table.columns
    .filter((change) => isRestorable(change, table))
    .flatMap((change) =>
      change.now!.origins.flatMap((origin, split): [Part, RestoredCells][] => {
        const restored = origin && restoredIn(change, split, table, versions);
        if (typeof restored !== 'string') return restored ? [[origin!.part, restored]] : [];
        if (doubts.add(0)) doubts.show({ path: pathOf(origin!) }, `${quoted(change.now!.name)}: ${restored}`);
        return [];
      }),
    );
}
