// A pickle as a table: an array, a list of rows, or a dictionary from each ID to a value or to several.

import type { TableDialect } from '../../model/reading.ts';
import { LIMITS } from '../../shared/limits.ts';
import { Problem } from '../../shared/problem.ts';
import { figure } from '../../shared/wording.ts';
import { peekBytes, withReader } from '../byte-reader.ts';
import type { Input } from '../input.ts';
import { loadMatrix } from '../matrix/load.ts';
import { NdArray, valueCount, valueReader } from '../matrix/nd-array.ts';
import { NPY_MAGIC, takeNpyHeader } from '../matrix/npy.ts';
import { unpickle } from '../matrix/pickle.ts';
import { noRows } from '../text/line-reader.ts';
import { headerOf, rowsOfArray } from './array.ts';
import type { RecordSink } from './records.ts';

const MOST_COLUMNS = 5;
const MOST_CELLS = 2 * LIMITS.pickledTableSteps;
/** A pickled SciPy matrix starts with the name of its class. It is no table, and need not be read to its end. */
const SPARSE_MATRIX = /^\x80.(\x95.{8})?(c|\x8c.)scipy\.sparse/s;
const HEAD_BYTES = 32;

function noTable(path: string): Problem {
  const remedy = 'Pickle an array, a list of rows of one length, or a dictionary of lists.';
  return new Problem('The pickle holds no table.', remedy, { path });
}

/** `numpy.save` pickles a dictionary, as the only object of an array. */
async function loadPickled({ chunks: all, path }: Input): Promise<unknown> {
  const [head, chunks] = await peekBytes(all, HEAD_BYTES);
  const start = head.toString('latin1');
  const value = await withReader(chunks, async (reader) => {
    if (SPARSE_MATRIX.test(start)) throw noTable(path);
    if (start.startsWith(NPY_MAGIC)) await takeNpyHeader(reader, path);
    return unpickle(reader, path, LIMITS.pickledTableSteps);
  });
  if (!(value instanceof NdArray) || !value.objects) return value;
  return value.objects.length === 1 && value.objects[0] instanceof Map ? value.objects[0] : value.objects;
}

function valuesIn(value: unknown): unknown[] {
  if (!(value instanceof NdArray) || value.shape.length !== 1) return Array.isArray(value) ? value : [value];
  const read = valueReader(value.type, value.bytes);
  return value.objects ?? Array.from({ length: value.shape[0]! }, (_, at) => read(at));
}

/** A few long lists of one length are columns, as in `(sessions, targets)`. */
function areColumns(value: unknown): value is unknown[][] {
  if (!Array.isArray(value) || value.length > MOST_COLUMNS || !value.every(Array.isArray)) return false;
  return value.length > 0 && value.every(({ length }) => length > MOST_COLUMNS && length === value[0]!.length);
}

/** Rows of several lengths, each of which starts with an ID of its own, as `[user, item, item]` does. */
function asDictionary(value: unknown): Map<unknown, unknown[]> | undefined {
  if (!Array.isArray(value) || !value.every(Array.isArray) || value.every(({ length }) => length === value[0]!.length))
    return undefined;
  if (new Set(value.map(([first]) => first)).size < value.length) return undefined;
  return new Map(value.map(([first, ...rest]) => [first, rest]));
}

function isCell(value: unknown): boolean {
  return [value].flat().every((one) => typeof one !== 'object' || one === null);
}

/** Whether a dictionary only groups whole rows by one of their cells, as in `{ head: [[head, relation, tail, time]] }`. */
function groupsRows(dictionary: Map<unknown, unknown>): boolean {
  let cells = 0;
  for (const [key, rows] of dictionary)
    for (const row of valuesIn(rows)) {
      if (!Array.isArray(row) || !row.includes(key)) return false;
      cells += row.length;
      // The table is refused either way.
      if (cells > MOST_CELLS) return true;
    }
  return true;
}

function* rowsOf(value: unknown): Generator<unknown[]> {
  if (value instanceof NdArray) yield* rowsOfArray(value);
  else if (areColumns(value)) for (const row of value[0]!.keys()) yield value.map((column) => column[row]);
  else if (value instanceof Map) {
    const hasOwnKeys = groupsRows(value);
    for (const [key, values] of value)
      for (const one of valuesIn(values)) yield hasOwnKeys ? valuesIn(one) : [key, ...valuesIn(one)];
  } else for (const row of valuesIn(value)) yield valuesIn(row);
}

/** A dictionary's keys are the first column. */
export async function scanPickled(input: Input, names: readonly string[], sink: RecordSink): Promise<void> {
  const { path } = input;
  const loaded = await loadPickled(input);
  const value = asDictionary(loaded) ?? loaded;
  let [width, cellCount] = [0, 0];
  for (const cells of rowsOf(value)) {
    if (cellCount === 0) {
      width = cells.length;
      sink.header(headerOf(width, names), false);
    }
    if (width === 0 || cells.length !== width || !cells.every(isCell)) throw noTable(path);
    cellCount += cells.reduce((sum: number, cell) => sum + (Array.isArray(cell) ? cell.length + 1 : 1), 0);
    // A pickle may name one long list many times.
    if (!(value instanceof NdArray) && cellCount > MOST_CELLS)
      throw new Problem(`The pickle is past the limit of ${figure(MOST_CELLS)} cells.`, 'Ship its data as text.', {
        path,
      });
    sink.cells(cells);
  }
  if (cellCount === 0) throw noRows(path);
}

/** One array of a file that may hold several. */
export async function scanMember(input: Input, { member, header = [] }: TableDialect, sink: RecordSink): Promise<void> {
  const { path } = input;
  const array = await loadMatrix(input, member);
  if (!(array instanceof NdArray))
    throw new Problem('A sparse matrix has no columns to name.', 'Declare it with `same-ids-as` alone.', { path });
  if (array.shape.length === 0 || valueCount(array.shape) === 0) throw noRows(path);
  sink.header(headerOf(valueCount(array.shape.slice(1)), header), false);
  for (const cells of rowsOfArray(array)) sink.cells(cells);
}
