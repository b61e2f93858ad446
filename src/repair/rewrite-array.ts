import { Readable } from 'node:stream';
import { rowsInFile } from '../compare/tables/rows.ts';
import { headingOf } from '../compare/tables/table.ts';
import { ByteReader } from '../formats/byte-reader.ts';
import type { Input } from '../formats/input.ts';
import { type DataType, type NdArray, valueCount } from '../formats/matrix/nd-array.ts';
import { readNpy, readNpyHeader } from '../formats/matrix/npy.ts';
import type { Part } from '../model/declarations.ts';
import type { OpenRelease } from '../release/open-release.ts';
import { bytesOf, changedColumn, type PartChange, type Rewriter, shardFinder } from './change.ts';

function arrayIn({ chunks, path }: Input): Promise<NdArray> {
  return readNpy(new ByteReader(chunks), path);
}

/** Where a value of a row starts in the array's data. */
function offsetOf({ shape, columnMajor, type }: NdArray, row: number, column: number): number {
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

/** Rewrites `.npy` files. The header stays, and values are moved as bytes, so that none is rounded. */
export async function arrayRewriter(change: PartChange, { files, data }: OpenRelease): Promise<Rewriter> {
  const { part, order, newIds } = change;
  const content = data.content(part);
  const shards: NdArray[] = [];
  for (const path of order ? part.paths : []) shards.push(await files.open(path, arrayIn));
  const find = shardFinder(part, content);
  return async function* ({ chunks, path }) {
    const file = await bytesOf(chunks);
    const reader = new ByteReader(Readable.from([file]));
    const array = await readNpyHeader(reader, path);
    const values = file.subarray(reader.offset);
    const [first, end] = rowsInFile(path, part, content);
    const width = valueCount(array.shape.slice(1));
    for (let place = first; order && place < end; place++) {
      const [shard, row] = find(order[place]!);
      const from = shards[shard]!;
      const run = from.columnMajor || array.columnMajor ? 1 : width;
      for (let column = 0; column < width; column += run) {
        const start = offsetOf(from, row, column);
        from.bytes.copy(values, offsetOf(array, place - first, column), start, start + run * from.type.size);
      }
    }
    const view = new DataView(values.buffer, values.byteOffset, values.length);
    for (const name of newIds.keys()) {
      const [ids, column] = [changedColumn(name, content, change), positionOf(name, part)];
      for (let row = first; row < end; row++)
        writeId(ids[row]!, array.type, view, offsetOf(array, row - first, column));
    }
    yield file;
  };
}
