import { headingOf } from '../compare/tables/table.ts';
import type { Dialect } from '../formats/dialect/dialect.ts';
import { tableLayoutOf } from '../formats/tables/delimited.ts';
import { findColumn } from '../formats/tables/records.ts';
import { sniffTable } from '../formats/tables/table.ts';
import { Cells } from '../formats/text/cells.ts';
import { listLayoutOf } from '../formats/text/list-layout.ts';
import { ListRow } from '../formats/text/list-row.ts';
import { rowLayoutOf, splitRow } from '../formats/text/row-layout.ts';
import type { Part } from '../model/declarations.ts';
import type { ReleaseFiles } from '../release/release-files.ts';

export type Range = readonly [start: number, end: number];

/** Where the cells of a text file's rows are. */
export interface CellFinder {
  /** Takes the rows in the order of the file. Gives the bytes of a column's cell, by the column's name in the content. */
  cellsIn(row: Buffer): (column: string) => Range | undefined;
  /** Where the row's own cells start, after a number that stays with the line. */
  startOf?(row: Buffer): number;
}

function splitBy(split: (cells: Cells, row: Buffer) => void, positionOf: (column: string) => number): CellFinder {
  const cells = new Cells();
  const rangeOf = (column: string): Range | undefined => {
    const at = positionOf(column);
    return at >= 0 && at < cells.count ? [cells.starts[at]!, cells.ends[at]!] : undefined;
  };
  return {
    cellsIn(row) {
      split(cells, row);
      return rangeOf;
    },
  };
}

function byHeading(part: Part, { splitting }: Dialect, names: readonly string[]): CellFinder {
  return splitBy(
    (cells, row) => cells.split(row, 0, row.length, splitting.delimiter),
    (column) => findColumn(names, headingOf(column, part)),
  );
}

/** The keys of a JSON object, and the bytes of their values. */
function membersOf(row: Buffer): { keys: string[]; ranges: Range[] } {
  const members = { keys: [] as string[], ranges: [] as Range[] };
  let [depth, key, start] = [0, '', -1];
  for (const { 0: token, index } of row.toString('latin1').matchAll(/"(?:[^"\\]|\\.)*"|: *| *[,}]|[{[\]]/g)) {
    if (depth === 1 && token.startsWith(':')) start = index + token.length;
    else if (depth === 1 && start < 0 && token.startsWith('"'))
      key = JSON.parse(Buffer.from(token, 'latin1').toString());
    else if (depth === 1 && start >= 0 && /^ *[,}]$/.test(token)) {
      members.keys.push(key);
      members.ranges.push([start, index]);
      start = -1;
    }
    if (token === '{' || token === '[') depth++;
    else if (/^ *[\]}]$/.test(token)) depth--;
  }
  return members;
}

function inJson(part: Part): CellFinder {
  return {
    cellsIn(row) {
      const { keys, ranges } = membersOf(row);
      return (column) => ranges[findColumn(keys, headingOf(column, part))];
    },
  };
}

export async function cellFinderFor(path: string, part: Part, files: ReleaseFiles): Promise<CellFinder> {
  const { reading } = part;
  if (reading.format === 'table' && reading.form === 'lines') return { cellsIn: (row) => () => [0, row.length] };
  if (reading.format === 'table' && (await files.open(path, sniffTable))[0] === 'json-lines') return inJson(part);
  const dialect = (await files.dialect(path))!;
  switch (reading.format) {
    case 'id-list': {
      const layout = listLayoutOf(dialect, reading, files.codebook);
      const parsed = new ListRow(layout, files.codebook);
      return {
        cellsIn(row) {
          const range = parsed.parse(row, 0, row.length) ? ([parsed.idStart, parsed.idEnd] as const) : undefined;
          return () => range;
        },
        startOf: (row) => (layout.indexColumn ? row.indexOf(layout.delimiter) : 0),
      };
    }
    case 'rows': {
      const layout = rowLayoutOf(dialect, reading);
      return splitBy(
        (cells, row) => splitRow(cells, layout, row, 0, row.length),
        (column) => layout.cellOf[reading.columns.findIndex(({ name }) => name === column)]!,
      );
    }
    case 'table': {
      const expected = reading.columns.flatMap(({ from }) => from);
      return byHeading(part, ...tableLayoutOf(dialect, { ...reading, expected }, path));
    }
    default:
      throw new Error(`${path} has no cells to rewrite`);
  }
}

/** The row with another ID in a cell, spelled as the old one was: `"12.0"` stays quoted, and keeps its fraction. */
export function withCell(row: Buffer, [start, end]: Range, id: string): Buffer {
  const cell = row.toString('latin1', start, end);
  const asNumber = /^\d+$/.test(id) && /^([\s"]*)\d+((?:[.,]0*)?[\s"]*)$/.exec(cell);
  const [, before, after] = asNumber || /^( *"?).*?("? *)$/s.exec(cell)!;
  const spelled = [Buffer.from(before!, 'latin1'), Buffer.from(id), Buffer.from(after!, 'latin1')];
  return Buffer.concat([row.subarray(0, start), ...spelled, row.subarray(end)]);
}
