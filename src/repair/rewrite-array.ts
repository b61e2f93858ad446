import { Readable } from 'node:stream';
import { rowsInFile } from '../compare/tables/rows.ts';
import { headingOf } from '../compare/tables/table.ts';
import { ByteReader } from '../formats/byte-reader.ts';
import type { Input } from '../formats/input.ts';
import { type DataType, type NdArray, valueCount } from '../formats/matrix/nd-array.ts';
import { readNpy, readNpyHeader } from '../formats/matrix/npy.ts';
import type { Part } from '../model/declarations.ts';
import type { OpenRelease } from '../release/open-release.ts';
import { bytesOf, changedColumn, type PartChange, type Rewriter, rowsWrittenTo, shardFinder } from './change.ts';

function arrayIn({ chunks, path }: Input): Promise<NdArray> {
  return readNpy(new ByteReader(chunks), path);
}

/** Where a value of a row starts in the array's data. */
function offsetOf({ shape, columnMajor, type }: Omit<NdArray, 'bytes'>, row: number, column: number): number {
  return type.size * (columnMajor ? column * shape[0]! + row : row * valueCount(shape.slice(1)) + column);
}

function positionOf(name: string, part: Part): number {
  const { reading } = part;
  if (reading.format === 'rows') return reading.columns.findIndex((column) => column.name === name);
  const heading = headingOf(name, part);
  return reading.format === 'table' && reading.header?.includes(heading)
    ? reading.header.indexOf(heading)
    : Number(heading);
}

/** An ID that the type can't hold comes out wrong, which the proof sees. */
function writeId(id: number, { kind, size, bigEndian }: DataType, view: DataView, at: number): void {
  if (kind === 'f') view[size === 8 ? 'setFloat64' : 'setFloat32'](at, id, !bigEndian);
  else if (size === 8) view.setBigInt64(at, BigInt(id), !bigEndian);
  else view[size === 4 ? 'setInt32' : size === 2 ? 'setInt16' : 'setInt8'](at, id, !bigEndian);
}

/** The header keeps its length, so that the values stay aligned. */
function withRowCount(header: Buffer, rows: number): Buffer {
  const text = header.toString('latin1');
  const shorter = text.slice(0, -1).replace(/(?<='shape': *\()\d+/, String(rows));
  return Buffer.from(shorter.padEnd(text.length - 1) + text.at(-1), 'latin1');
}

/** Rewrites `.npy` files. The type and the order of axes stay, and values are moved as bytes, so that none is rounded. */
export async function arrayRewriter(change: PartChange, { files, data }: OpenRelease): Promise<Rewriter> {
  const { part, kept, order = kept, newIds } = change;
  const content = data.content(part);
  const shards: NdArray[] = [];
  for (const path of order ? part.paths : []) shards.push(await files.open(path, arrayIn));
  const find = shardFinder(part, content);
  return async function* ({ chunks, path }) {
    const file = await bytesOf(chunks);
    const reader = new ByteReader(Readable.from([file]));
    const stored = await readNpyHeader(reader, path);
    const rows = rowsWrittenTo(path, change, content);
    const array = { ...stored, shape: [rows.length, ...stored.shape.slice(1)] };
    const [header, values] = [file.subarray(0, reader.offset), file.subarray(reader.offset)];
    const [first, end] = rowsInFile(path, part, content);
    const width = valueCount(array.shape.slice(1));
    for (let place = 0; order && place < rows.length; place++) {
      const [shard, row] = find(rows[place]!);
      const from = shards[shard]!;
      const run = from.columnMajor || array.columnMajor ? 1 : width;
      for (let column = 0; column < width; column += run) {
        const start = offsetOf(from, row, column);
        from.bytes.copy(values, offsetOf(array, place, column), start, start + run * from.type.size);
      }
    }
    const view = new DataView(values.buffer, values.byteOffset, values.length);
    for (const name of newIds.keys()) {
      const [ids, column] = [changedColumn(name, content, change), positionOf(name, part)];
      for (let row = first; row < end; row++)
        writeId(ids[row]!, array.type, view, offsetOf(array, row - first, column));
    }
    yield kept
      ? Buffer.concat([withRowCount(header, rows.length), values.subarray(0, rows.length * width * array.type.size)])
      : file;
  };
}
