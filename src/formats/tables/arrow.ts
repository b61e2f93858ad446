// Decodes Arrow's streams and files, which Feather's are, in the guarded process that Parquet has.

import { readFile } from 'node:fs/promises';
import { runInNewContext } from 'node:vm';
import { CompressionType, setCompressionCodec, type Table, tableFromIPC } from '@uwdata/flechette';
import { compressors } from 'hyparquet-compressors';
import lz4 from 'lz4js';
import { LARGEST_PLAIN_CODE } from '../../columns/codebook.ts';
import { LIMITS, mostUnpacked } from '../../shared/limits.ts';
import { mapLeaves } from '../../shared/objects.ts';
import { figure, sizeText } from '../../shared/wording.ts';
import type { Outline, Pages, Request } from './parquet/decoder.ts';

const GROUP_ROWS = 2 ** 14;
/** A stream ends in a mark and a file in its name. The library misses a cut between two batches. */
const ENDING = /(\xff{4}\0{4}|ARROW1)$/;

/** The last file, until its last rows have been asked for. */
let held: { file: string; table: Table; unpackedBytes: number } | undefined;

/** The library believes each count that it reads, so a damaged one keeps it busy for minutes. */
function tableWithin(data: Uint8Array, seconds: number): Table {
  const decode = (): Table => tableFromIPC(data, { useBigInt: true, useDate: true });
  try {
    return runInNewContext('decode()', { decode }, { timeout: seconds * 1000 }) as Table;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new Error(`its columns were not found within the limit of ${seconds} seconds`);
  }
}

async function open({ file, bytes }: Request): Promise<NonNullable<typeof held>> {
  if (bytes > LIMITS.pickleBytes)
    throw new Error(`it is past the limit of ${sizeText(LIMITS.pickleBytes)} for a shard`);
  // A copy, since the library's views must be aligned.
  const data = new Uint8Array(await readFile(file));
  if (!ENDING.test(Buffer.from(data.subarray(-8)).toString('latin1'))) throw new Error('it has no end mark');
  const limit = Math.min(LIMITS.pickleBytes, mostUnpacked(bytes));
  let unpackedBytes = 0;
  const codecs = [
    [CompressionType.LZ4_FRAME, lz4.decompress],
    [CompressionType.ZSTD, compressors.ZSTD!],
  ] as const;
  for (const [type, unpack] of codecs) {
    const decode = (packed: Uint8Array, length: number): Uint8Array => {
      unpackedBytes += length;
      if (length < 0 || unpackedBytes > limit)
        throw new Error(`it unpacks to more than the limit of ${sizeText(limit)}`);
      const unpacked = unpack(packed, length);
      if (unpacked.length !== length) throw new Error('a buffer has another length than it declares');
      return unpacked;
    };
    setCompressionCodec(type, { decode, encode: (plain) => plain });
  }
  const table = tableWithin(data, LIMITS.arrowSeconds + Math.floor(bytes / 2 ** 20));
  if (table.numRows > LARGEST_PLAIN_CODE)
    throw new Error(`it has more rows than the limit of ${figure(LARGEST_PLAIN_CODE)}`);
  return { file, table, unpackedBytes: Math.max(bytes, unpackedBytes) };
}

function outlineOf({ names, numRows }: Table, bytes: number): Outline {
  const columns = names.map(String);
  const groups = Array.from({ length: Math.ceil(numRows / GROUP_ROWS) }, (_, at) => {
    const rows = Math.min(GROUP_ROWS, numRows - at * GROUP_ROWS);
    return {
      rows,
      chunks: columns.map((column) => ({ column, values: rows, bytes: (bytes * rows) / numRows / columns.length })),
    };
  });
  return { columns, rows: numRows, groups };
}

/** Lists of numbers become plain ones, as those of the other formats are. */
const plain = (value: unknown): unknown => mapLeaves(value, (leaf) => leaf);

export async function decodeArrow(request: Request): Promise<Outline | Pages> {
  if (held?.file !== request.file) held = await open(request);
  const { table, unpackedBytes } = held;
  if (!request.group) return outlineOf(table, unpackedBytes);
  const { columns, rowStart, rowEnd } = request.group;
  if (rowEnd === table.numRows) held = undefined;
  return columns.map((name) => {
    const column = table.getChild(name);
    return [Array.from({ length: rowEnd - rowStart }, (_, at) => plain(column.at(rowStart + at)))];
  });
}
