import { LARGEST_PLAIN_CODE } from '../../columns/codebook.ts';
import { Problem } from '../../shared/problem.ts';
import { figure } from '../../shared/wording.ts';
import { type ByteReader, withReader } from '../byte-reader.ts';
import type { Input } from '../input.ts';
import { NdArray, valueCount, valueReader } from '../matrix/nd-array.ts';
import { readNpyHeader, takeExactly, truncated } from '../matrix/npy.ts';
import { noRows } from '../text/line-reader.ts';
import type { RecordSink } from './records.ts';

const BATCH_BYTES = 2 ** 20;
const MOST_NAMED_COLUMNS = 2 ** 16;

/** The columns of an array are called `0`, `1` and so on, or by `names`. */
export function headerOf(width: number, names: readonly string[]): string[] {
  return Array.from({ length: width }, (_, column) => names[column] ?? String(column));
}

export function* rowsOfArray({ shape: [rows = 0, ...rest], type, bytes, columnMajor }: NdArray): Generator<unknown[]> {
  const [width, read] = [valueCount(rest), valueReader(type, bytes)];
  const columns = rows > 0 ? [...Array(width).keys()] : [];
  for (let row = 0; width > 0 && row < rows; row++)
    yield columns.map((column) => read(columnMajor ? column * rows + row : row * width + column));
}

async function scanValues(
  reader: ByteReader,
  array: NdArray,
  names: readonly string[],
  sink: RecordSink,
  path: string,
): Promise<void> {
  const { type, columnMajor } = array;
  const rows = array.shape[0]!;
  const width = valueCount(array.shape.slice(1));
  if (width > MOST_NAMED_COLUMNS)
    throw new Problem(
      `The array has more than the limit of ${figure(MOST_NAMED_COLUMNS)} columns that can be named.`,
      'Declare it with `same-ids-as` alone.',
      { path },
    );
  sink.header(headerOf(width, names), false);
  const batchRows = columnMajor ? rows : Math.ceil(BATCH_BYTES / (width * type.size));
  for (let done = 0; done < rows; done += batchRows) {
    const count = Math.min(batchRows, rows - done);
    const batch = NdArray.of(type, [count, width], await takeExactly(reader, count * width * type.size, path));
    for (const cells of rowsOfArray(Object.assign(batch, { columnMajor }))) sink.cells(cells);
  }
}

/** Lets `use` read the values of an array, and checks that all of them are there. */
export async function withArray<Result>(
  { chunks, path }: Input,
  use: (reader: ByteReader, array: NdArray) => Promise<Result>,
  readHeader = readNpyHeader,
): Promise<[shape: readonly number[], result: Result]> {
  return withReader(chunks, async (reader) => {
    const array = await readHeader(reader, path);
    if (array.shape.length === 0 || valueCount(array.shape) === 0) throw noRows(path);
    const dataEnd = reader.offset + valueCount(array.shape) * array.type.size;
    const result = await use(reader, array);

    let end = reader.offset;
    for await (const chunk of reader.rest()) end += chunk.length;
    if (end < dataEnd) throw truncated(path);
    if (array.shape[0]! > LARGEST_PLAIN_CODE) {
      throw new Problem(`It has more rows than the limit of ${figure(LARGEST_PLAIN_CODE)}.`, 'Save it in shards.', {
        path,
      });
    }
    return [array.shape, result];
  });
}

/** Reads a `.npy` array as a table.  */
export async function scanArray(input: Input, names: readonly string[], sink: RecordSink): Promise<void> {
  await withArray(input, (reader, array) => scanValues(reader, array, names, sink, input.path));
}
