// Says what a lined-up table's changes are, for the report and for `diff`.
import { CodeIndex } from '../../columns/code-index.ts';
import { NONE } from '../../columns/codebook.ts';
import { concatenate, gather, gatherOr } from '../../columns/int-column.ts';
import { changedAmong } from '../../compare/columns/cells.ts';
import { kindOfTable } from '../../compare/comparison.ts';
import { type ColumnChange, hasMoved } from '../../compare/lined-up.ts';
import type { ComparedTable, TableChange } from '../../compare/tables/compared-table.ts';
import type { TableColumn } from '../../compare/tables/load.ts';
import { captionOf, editOf, rowName, rowsFromOtherSplits, writtenIn } from '../../compare/tables/rows.ts';
import type { Data } from '../../model/data.ts';
import { listOf, nounOf } from '../../model/declarations.ts';
import type { Change } from '../../report/report.ts';
import { groupBy, sumOf } from '../../shared/lists.ts';

const EXAMPLES_OF_EACH = 2;

function examplesOf(rows: Int32Array, describe: (row: number) => string): string[] {
  return Array.from(rows.subarray(0, EXAMPLES_OF_EACH), describe);
}

/** The paired rows that have another ID in the column. */
function renumberedRows({ now, base }: ColumnChange<TableColumn>, { baseRow }: TableChange): Int32Array {
  const [ids, before] = [writtenIn(now!), gatherOr(writtenIn(base!), baseRow, NONE)];
  return changedAmong({ now: ids, base: before });
}

/** The columns whose IDs are the table's own, or have no list that would show a renumbering. */
function idColumnsOf({ columns, tables: [{ table }] }: TableChange): ColumnChange<TableColumn>[] {
  return columns.filter((change) => {
    const { now, base, kind } = change;
    if (!now || !base || kind === 'renumbered') return kind === 'renumbered';
    return (
      now.ids !== undefined &&
      !hasMoved(change) &&
      now.written !== undefined &&
      (listOf(now.ids) ?? table.space) === table.space
    );
  });
}

function renumberingOf(table: TableChange, data: Data): { count: number; examples: string[] } {
  const changes = idColumnsOf(table).map((change) => ({ ...change, rows: renumberedRows(change, table) }));
  const byKind = groupBy(changes, ({ now }) => (now!.ids && nounOf(now!.ids)) ?? now!.name);
  const distinct = (same: typeof changes): number =>
    new CodeIndex(concatenate(same.map(({ now, rows }) => gather(writtenIn(now!), rows)))).distinct;
  const examples = changes.slice(0, 1).flatMap(({ now, base, rows }) =>
    examplesOf(rows, (row) => {
      const ids = `ID ${data.idText(writtenIn(base!)[table.baseRow[row]!]!)} to ${data.idText(writtenIn(now!)[row]!)}`;
      return `${rowName(table.tables[0], row, now!, data)} went from ${ids}`;
    }),
  );
  return { count: sumOf(byKind, distinct), examples };
}

function editsOf(
  change: ColumnChange<TableColumn>,
  table: TableChange,
  data: Data,
): Pick<Change, 'edited' | 'column' | 'examples'> {
  const { now, base, rows } = change;
  if (!now || !base)
    return {
      edited: (now ?? base)!.values.length,
      column: (now ?? base)!.name,
      examples: [`the column is ${now ? 'new' : 'gone'}`],
    };
  const editText = (row: number): string => {
    const edit = editOf(change, row, table, data);
    return `at ${rowName(table.tables[0], row, now, data)}${edit ? `, ${edit.base} is now ${edit.now}` : ''}`;
  };
  return {
    edited: rows.length,
    ...(!(now.isHidden && now.isFile) && { column: now.name }),
    examples: examplesOf(rows, editText),
  };
}

function isChange({ added, removed, renumbered = 0, moved = 0, edited = 0 }: Change): boolean {
  return added + removed + renumbered + moved + edited > 0;
}

/** The change of the rows, and then one for each column that changed. */
export function changesOf(compared: ComparedTable, data: Data): Change[] {
  const table = compared.linedUp(data);
  const {
    tables: [now, base],
    added,
    removed,
  } = table;
  const about = { set: compared.set.name, what: kindOfTable(now.table) };
  const renumbering = renumberingOf(table, data);
  const rows: Change = {
    ...about,
    added: added.length,
    removed: removed.length,
    ...((renumbering.count > 0 || now.table.space) && { renumbered: renumbering.count }),
    ...(now.splits.length > 1 && base.splits.length > 1 && { moved: rowsFromOtherSplits(table).length }),
    examples: [
      ...examplesOf(added, (row) => `added ${data.quoteEach(captionOf(now, row, data))}`),
      ...examplesOf(removed, (row) => `removed ${data.quoteEach(captionOf(base, row, data))}`),
      ...renumbering.examples,
    ],
  };
  const edited = table.columns.filter(({ kind }) => kind !== 'same' && kind !== 'renumbered');
  return [
    rows,
    ...edited.map((change) => ({ ...about, added: 0, removed: 0, ...editsOf(change, table, data) })),
  ].filter(isChange);
}
