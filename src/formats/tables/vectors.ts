import type { Content } from '../../model/content.ts';
import type { Reading } from '../../model/reading.ts';
import type { ByteReader } from '../byte-reader.ts';
import { contentWithoutFaults } from '../content.ts';
import { withDoubts } from '../dialect/text-notes.ts';
import type { Input } from '../input.ts';
import { isSafetensors, loadMatrix, sniffArrays } from '../matrix/load.ts';
import { holdsText, NdArray, numbersOf, valueCount } from '../matrix/nd-array.ts';
import { NPY_MAGIC, readNpyHeader, takeExactly } from '../matrix/npy.ts';
import { readSafetensorsHeader } from '../matrix/safetensors.ts';
import { forEachStored } from '../matrix/sparse.ts';
import { noRows } from '../text/line-reader.ts';
import { withArray } from './array.ts';
import { scanTable } from './table.ts';
import { VectorBuilder, vectorsFit } from './vector-builder.ts';
import { VectorTable } from './vector-table.ts';

const BATCH_VALUES = 2 ** 18;

type VectorsReading = Reading & { format: 'vectors' };

/** An array's shape, and its vectors unless it holds text or is past the limit. */
type Read = [shape: readonly number[], vectors: Content['vectors']];

function builderFor(shape: readonly number[], { keepValues }: VectorsReading): VectorBuilder | undefined {
  const width = valueCount(shape.slice(1));
  return vectorsFit(shape[0]!, width, keepValues) ? new VectorBuilder(width, keepValues) : undefined;
}

/** `done` is how many values of the array came before. */
function addRows(builder: VectorBuilder, values: Float32Array, done: number): void {
  const { width } = builder;
  const bits = new Int32Array(values.buffer);
  for (let start = 0; start < values.length; ) {
    const column = (done + start) % width;
    const end = Math.min(values.length, start + width - column);
    builder.addRun((done + start - column) / width, column, values, bits, start, end);
    start = end;
  }
}

function addColumns(builder: VectorBuilder, values: Float32Array, done: number, rows: number): void {
  for (let at = 0; at < values.length; at++)
    builder.add((done + at) % rows, Math.floor((done + at) / rows), values[at]!);
}

/** `take` gives the next bytes of the array. */
async function vectorsOfDense(
  { type, shape, columnMajor }: NdArray,
  reading: VectorsReading,
  take: (bytes: number) => Buffer | Promise<Buffer>,
): Promise<Content['vectors']> {
  const builder = holdsText(type) ? undefined : builderFor(shape, reading);
  if (!builder) return undefined;
  for (let done = 0; done < valueCount(shape); done += BATCH_VALUES) {
    const bytes = await take(Math.min(BATCH_VALUES, valueCount(shape) - done) * type.size);
    const values = new Float32Array(numbersOf({ type, bytes }));
    if (columnMajor) addColumns(builder, values, done, shape[0]!);
    else addRows(builder, values, done);
  }
  return builder.finish(shape[0]!);
}

function readStreamed(input: Input, reading: VectorsReading, readHeader: typeof readNpyHeader): Promise<Read> {
  const use = (reader: ByteReader, array: NdArray): Promise<Content['vectors']> =>
    vectorsOfDense(array, reading, (bytes) => takeExactly(reader, bytes, input.path));
  return withArray(input, use, readHeader);
}

/** Dense or sparse, from a file that can't be streamed. */
async function readWhole(input: Input, reading: VectorsReading): Promise<Read> {
  const matrix = await loadMatrix(input, reading.member);
  const { shape } = matrix;
  if (shape.length === 0 || valueCount(shape) === 0) throw noRows(input.path);
  if (matrix instanceof NdArray) {
    let end = 0;
    const take = (bytes: number): Buffer => {
      end += bytes;
      return matrix.bytes.subarray(end - bytes, end);
    };
    return [shape, await vectorsOfDense(matrix, reading, take)];
  }
  const builder = builderFor(shape, reading);
  if (builder) forEachStored(matrix, input.path, (row, column, value) => builder.add(row, column, value));
  return [shape, builder?.finish(shape[0]!)];
}

async function readFromTable(file: Input, reading: VectorsReading): Promise<Content> {
  const table = new VectorTable(file, reading);
  const { column } = reading;
  const options = column === undefined ? { expected: [] } : { expected: [column], onlyExpected: true };
  await scanTable(file, options, table);
  return withDoubts(table.finish(), file);
}

/** Reads a row of numbers for each ID, from an array, a matrix or a table. */
export async function readVectors(file: Input, reading: VectorsReading): Promise<Content> {
  const { path, codebook } = file;
  const [holdsArrays, input, head] = await sniffArrays(file);
  if (!holdsArrays) return readFromTable(input, reading);
  let read: Promise<Read>;
  if (isSafetensors(input))
    read = readStreamed(input, reading, (reader) => readSafetensorsHeader(reader, path, reading.member));
  else if (head.startsWith(NPY_MAGIC)) read = readStreamed(input, reading, readNpyHeader);
  else read = readWhole(input, reading);
  const [shape, vectors] = await read;
  return { ...contentWithoutFaults(shape[0]!, (row) => ({ path, row }), codebook), shape, vectors };
}
