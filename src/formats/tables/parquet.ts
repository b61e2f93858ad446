import { open } from 'node:fs/promises';
import {
  type AsyncBuffer,
  type FileMetaData,
  parquetMetadataAsync,
  parquetReadObjects,
  parquetSchema,
} from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { LIMITS, mayUnpack } from '../../model/limits.ts';
import { messageOf, Problem } from '../../model/problem.ts';
import { sizeText } from '../../model/wording.ts';
import type { Input } from '../input.ts';
import { spool } from '../spool.ts';
import { findColumn, type RecordSink } from './records.ts';

/** A row group is decoded whole, at about this many bytes for each value. */
const BYTES_PER_VALUE = 8;

function refuseOversized({ row_groups: groups }: FileMetaData, packedBytes: number, path: string): void {
  const sizes = groups.map((group) =>
    Math.max(Number(group.total_byte_size), Number(group.num_rows) * BYTES_PER_VALUE),
  );
  if (
    sizes.every((size) => size <= LIMITS.pickleBytes) &&
    mayUnpack(
      sizes.reduce((sum, size) => sum + size, 0),
      packedBytes,
    )
  )
    return;
  const limit = `${sizeText(LIMITS.pickleBytes)} for a row group, or ${LIMITS.unpackRatio} times the file's size`;
  throw new Problem(
    `It unpacks to more than the limit of ${limit}.`,
    'Write it with smaller row groups, or in shards.',
    { path },
  );
}

async function scanGroups(
  file: AsyncBuffer,
  wanted: readonly string[] | undefined,
  sink: RecordSink,
  path: string,
): Promise<void> {
  const metadata = await parquetMetadataAsync(file);
  refuseOversized(metadata, file.byteLength, path);
  const all = parquetSchema(metadata).children.map(({ element }) => element.name);
  const picked = wanted?.map((name) => findColumn(all, name));
  // With a column missing, the sink gets every name, so that its error can list them.
  const columns = !picked || picked.includes(-1) ? all : all.filter((_, at) => picked.includes(at));
  sink.header(columns, false);
  const parsers = { dateFromDays: (days: number): string => new Date(days * 86_400_000).toISOString().slice(0, 10) };
  let rowStart = 0;
  for (const group of metadata.row_groups) {
    const rowEnd = rowStart + Number(group.num_rows);
    if (columns.length === 0) for (let row = rowStart; row < rowEnd; row++) sink.cells([]);
    else {
      const rows = await parquetReadObjects({ file, metadata, columns, rowStart, rowEnd, compressors, parsers });
      for (const row of rows) sink.cells(columns.map((name) => row[name]));
    }
    rowStart = rowEnd;
  }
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
