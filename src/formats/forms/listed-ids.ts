import type { TableReading } from '../../model/reading.ts';
import type { Input } from '../input.ts';
import { textOf } from '../tables/cell-codes.ts';
import { findColumn, type RecordSink, recordOf } from '../tables/records.ts';
import { scanTable } from '../tables/table.ts';

/** The IDs in a list, or in a cell that spells one, as `[1, 2]` does. */
export function idsIn(cell: unknown): unknown[] {
  return Array.isArray(cell) ? cell : (textOf(cell) ?? '').split(/[\s,;|'"()[\]]+/).filter(Boolean);
}

/** Gives a row for each ID in a table's column of lists. Its `line` counts the table's rows. */
export async function scanListedIds(file: Input, reading: TableReading, sink: RecordSink): Promise<void> {
  const { list, beside = {} } = reading.listed!;
  const columns = [list, ...Object.values(beside)];
  sink.header(['line', 'item', ...Object.keys(beside)], true);
  let header: readonly string[] = [];
  let lists = 0;
  const add = (names: readonly string[], cells: readonly unknown[], line?: number): void => {
    const [ids, ...others] = columns.map((name) => cells[findColumn(names, name)]);
    for (const item of idsIn(ids)) sink.cells([lists, item, ...others], line);
    lists++;
  };
  const rows: RecordSink = {
    header: (names) => (header = names),
    cells: (cells, line) => add(header, cells, line),
    value: (record, line, exact = record) => add(Object.keys(recordOf(exact)), Object.values(recordOf(exact)), line),
    // The table's own reading reports it.
    bad() {},
  };
  // Any other form says what the lists mean, and not how the table is written.
  const form = reading.form === 'lines' ? reading.form : undefined;
  await scanTable(file, { ...reading, form, expected: columns }, rows);
}
