import { open } from 'node:fs/promises';
import {
  type AsyncBuffer,
  type ColumnData,
  type FileMetaData,
  parquetMetadataAsync,
  parquetRead,
  parquetSchema,
} from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { LIMITS, mayUnpack } from '../../model/limits.ts';
import { messageOf, Problem } from '../../model/problem.ts';
import { sizeText } from '../../model/wording.ts';
import type { Input } from '../input.ts';
import { spool } from '../spool.ts';
import { findColumn, type RecordSink } from './records.ts';

/** The wanted columns of a row group are decoded whole, at no less than this many bytes for each value. */
const BYTES_PER_VALUE = 8;
const PARSERS = { dateFromDays: (days: number): string => new Date(days * 86_400_000).toISOString().slice(0, 10) };

function refuseOversized(metadata: FileMetaData, columns: readonly string[], packedBytes: number, path: string): void {
  const sizes = metadata.row_groups.map((group) => {
    const read = group.columns.flatMap(({ meta_data: chunk }) =>
      chunk && columns.includes(chunk.path_in_schema[0]!) ? chunk : [],
    );
    const bytes = read.map((chunk) =>
      Math.max(Number(chunk.total_uncompressed_size), Number(chunk.num_values) * BYTES_PER_VALUE),
    );
    return Math.max(sum(bytes), Number(group.num_rows) * BYTES_PER_VALUE);
  });
  if (sizes.every((size) => size <= LIMITS.pickleBytes) && mayUnpack(sum(sizes), packedBytes)) return;
  const limit = `${sizeText(LIMITS.pickleBytes)} for a row group, or ${LIMITS.unpackRatio} times the file's size`;
  throw new Problem(
    `It unpacks to more than the limit of ${limit}.`,
    'Write it with smaller row groups, or in shards.',
    { path },
  );
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Steps through the pages of one column, so that no object is made for a row. */
function* valuesOf(pages: readonly ArrayLike<unknown>[]): Generator<unknown, never> {
  for (const page of pages) for (let at = 0; at < page.length; at++) yield page[at];
  throw new Error('a column has fewer values than its row group has rows');
}

async function scanGroups(
  file: AsyncBuffer,
  wanted: readonly string[] | undefined,
  sink: RecordSink,
  path: string,
): Promise<void> {
  const metadata = await parquetMetadataAsync(file);
  const all = parquetSchema(metadata).children.map(({ element }) => element.name);
  const picked = wanted?.map((name) => findColumn(all, name));
  // With a column missing, the sink gets every name, so that its error can list them.
  const columns = !picked || picked.includes(-1) ? all : all.filter((_, at) => picked.includes(at));
  sink.header(columns, false);
  refuseOversized(metadata, columns, file.byteLength, path);
  let rowStart = 0;
  for (const group of metadata.row_groups) {
    const rowEnd = rowStart + Number(group.num_rows);
    const pages = columns.map((): ArrayLike<unknown>[] => []);
    const onChunk = ({ columnName, columnData }: ColumnData): unknown =>
      pages[columns.indexOf(columnName)]?.push(columnData);
    if (columns.length > 0)
      await parquetRead({ file, metadata, columns, rowStart, rowEnd, compressors, parsers: PARSERS, onChunk });
    const cursors = pages.map(valuesOf);
    for (; rowStart < rowEnd; rowStart++) sink.cells(cursors.map((cursor) => cursor.next().value));
  }
  if (rowStart !== Number(metadata.num_rows)) throw new Error("its row groups don't hold the rows that it declares");
}

/** Streams a Parquet file one row group at a time. Only the `wanted` columns are decoded; undefined means all. */
export async function scanParquet(
  { chunks, path }: Input,
  wanted: readonly string[] | undefined,
  sink: RecordSink,
): Promise<void> {
  const spooled = await spool(chunks);
  const handle = await open(spooled.file);
  const slice = async (start: number, end = spooled.bytes): Promise<ArrayBuffer> => {
    const bytes = new Uint8Array(Math.min(end, spooled.bytes) - start);
    await handle.read(bytes, 0, bytes.length, start);
    return bytes.buffer;
  };
  try {
    await scanGroups({ byteLength: spooled.bytes, slice }, wanted, sink, path);
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(
      `The Parquet file is truncated or damaged (${messageOf(error)}).`,
      'Export or download it again.',
      { path },
    );
  } finally {
    await handle.close();
    await spooled.remove();
  }
}
