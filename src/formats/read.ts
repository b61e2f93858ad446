import type { Content } from '../model/content.ts';
import type { Reading, RowsReading, TableReading } from '../model/reading.ts';
import type { Input } from './input.ts';
import { readMatrix } from './matrix/load.ts';
import type { ReadText } from './schema/schema-loader.ts';
import { readTypedRows } from './tables/typed-rows.ts';
import { readAdjacency } from './text/adjacency.ts';
import { readIdList } from './text/id-list.ts';
import { readRows } from './text/rows.ts';

/** An array has no header, so its columns are taken in the declared order. */
function asTable({ columns }: RowsReading): TableReading {
  return {
    format: 'table',
    header: columns.map(({ name }) => name),
    columns: columns.map(({ name, kind }) => ({ as: name, from: [name], kind: kind === 'integer' ? 'id' : kind })),
  };
}

/** Turns an unwrapped file into columns. Throws a `Problem` if nothing can be made of it. */
export async function readContent(input: Input, reading: Reading, readText: ReadText): Promise<Content> {
  switch (reading.format) {
    case 'id-list':
      return readIdList(input, reading);
    case 'adjacency':
      return readAdjacency(input);
    case 'rows':
      return /\.(npy|pkl|pickle)$/i.test(input.name)
        ? readContent(input, asTable(reading), readText)
        : readRows(input, reading);
    case 'matrix':
      return readMatrix(input, reading.columns, reading.member);
    case 'array':
      return (await import('./matrix/array-columns.ts')).readArrayColumns(input, reading);
    case 'vectors':
      return (await import('./tables/vectors.ts')).readVectors(input, reading);
    case 'file':
      throw new Error('A whole file is known by its checksum, which the release takes');
    case 'log':
      return (await import('./logs/read-log.ts')).readLog(input, reading);
    case 'table':
      if (reading.typedHeader) return readTypedRows(input, reading);
      return (await import('./tables/table.ts')).readTable(input, reading, readText);
  }
}
