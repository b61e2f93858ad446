import type { TableReading } from '../../model/reading.ts';
import type { Input } from '../input.ts';
import { textOf } from '../tables/cell-codes.ts';
import { findColumn, type RecordSink } from '../tables/records.ts';
import { scanTable, sniffTable } from '../tables/table.ts';
import { scanLines } from './text-forms.ts';

/** The IDs in a list, or in a cell that spells one, as `[1, 2]` does. */
export function idsIn(cell: unknown): unknown[] {
  return Array.isArray(cell) ? cell : (textOf(cell) ?? '').split(/[\s,;|'"()[\]]+/).filter(Boolean);
}

/** Gives a row for each ID in a table's column of lists. Its `line` counts the table's rows. */
export async function scanListedIds(file: Input, reading: TableReading, sink: RecordSink): Promise<void> {
  const { list, beside = {} } = reading.listed!;
  const columns = [list, ...Object.values(beside)];
  sink.header(['line', 'item', ...Object.keys(beside)], true);
  let places: number[] = [];
  let lists = 0;
  const add = ([ids, ...others]: readonly unknown[], line?: number): void => {
    for (const item of idsIn(ids)) sink.cells([lists, item, ...others], line);
    lists++;
  };
  const rows: RecordSink = {
    header(names) {
      places = columns.map((name) => findColumn(names, name));
    },
    cells: (cells, line) =>
      add(
        places.map((at) => cells[at]),
        line,
      ),
    value: (record, line, exact = record) =>
      add(
        columns.map((name) => Object(exact)[name]),
        line,
      ),
    // The table's own reading reports it.
    bad() {},
  };
  if (reading.form === 'lines') return scanLines(file, rows);
  const [format, input] = await sniffTable(file);
  await scanTable(format, input, { ...reading, expected: columns }, rows);
}
