import { type Codebook, LARGEST_PLAIN_CODE } from '../../columns/codebook.ts';
import { boundsOf, IntColumn, rowNumbers } from '../../columns/int-column.ts';
import { Problem } from '../../shared/problem.ts';
import { counted } from '../../shared/wording.ts';
import { isShape, NdArray, numbersOf } from './nd-array.ts';

type Numbers = ReturnType<typeof numbersOf>;

/** The places of a matrix's values that are not zero. */
export interface Pairs {
  shape: readonly number[];
  rows: Int32Array;
  columns: Int32Array;
}

/** The stored values of a matrix, and the place of each. */
export interface Sparse {
  shape: readonly number[];
  rows: Numbers;
  columns: Numbers;
  values: Numbers;
}

function inconsistent(what: string, path: string): Problem {
  return new Problem(`The matrix is damaged: ${what}.`, 'Export it again.', { path });
}

function numbersIn(value: unknown, kinds: string, name: string, path: string): Numbers {
  if (!(value instanceof NdArray) || !kinds.includes(value.type.kind))
    throw inconsistent(`its ${name} are missing or of the wrong type`, path);
  return numbersOf(value);
}

/** The row (or column) of each stored value of a compressed matrix. */
function expand(pointers: Numbers, length: number, stored: number, path: string): Int32Array {
  const ascends = pointers.every((pointer, at) => (at === 0 ? pointer === 0 : pointer >= pointers[at - 1]!));
  if (pointers.length !== length + 1 || !ascends || pointers[length]! > stored) {
    throw inconsistent("its index pointers don't fit its shape and values", path);
  }
  const expanded = new Int32Array(pointers[length]!);
  for (let at = 0; at < length; at++) expanded.fill(at, pointers[at], pointers[at + 1]);
  return expanded;
}

function presentOnly(indices: Numbers, values: Numbers, codebook: Codebook): Int32Array {
  if (indices instanceof Int32Array && boundsOf(indices)[0] >= 0 && !values.includes(0)) return indices;
  const codes = new IntColumn(indices.length);
  for (let at = 0; at < indices.length; at++) {
    const index = indices[at]!;
    if (values[at] !== 0) codes.push(index >= 0 && index <= LARGEST_PLAIN_CODE ? index : codebook.ofInteger(index));
  }
  return codes.finish();
}

function coordinatesOf(fields: ReadonlyMap<unknown, unknown>, path: string): Numbers[] {
  const coordinates = fields.get('coords') ?? [fields.get('row'), fields.get('col')];
  if (Array.isArray(coordinates)) return [0, 1].map((axis) => numbersIn(coordinates[axis], 'iu', 'indices', path));
  const both = numbersIn(coordinates, 'iu', 'indices', path);
  return [both.subarray(0, both.length / 2), both.subarray(both.length / 2)];
}

function hasNegative(values: Numbers): boolean {
  for (let at = 0; at < values.length; at++) if (values[at]! < 0) return true;
  return false;
}

/** SciPy adds up the values that are stored at one place. Where they come to zero, each is made zero. */
function cancelRepeats(major: Numbers, minor: Numbers, values: Numbers): void {
  const compare = (left: number, right: number): number => major[left]! - major[right]! || minor[left]! - minor[right]!;
  if (!hasNegative(values) || major.every((_, at) => at === 0 || compare(at - 1, at) < 0)) return;
  const order = rowNumbers(major.length).sort(compare);
  for (let start = 0, end = 0; start < order.length; start = end) {
    let sum = 0;
    while (end < order.length && compare(order[start]!, order[end]!) === 0) sum += values[order[end++]!]!;
    if (sum === 0) for (let at = start; at < end; at++) values[order[at]!] = 0;
  }
}

/** `fields` are the attributes of a pickled matrix, or the arrays of an `.npz`. */
export function sparseOf(format: string, fields: ReadonlyMap<unknown, unknown>, path: string): Sparse {
  const declared = fields.get('_shape') ?? fields.get('shape');
  const shape = declared instanceof NdArray ? [...numbersOf(declared).subarray(0, 3)] : declared;
  if (!isShape(shape) || shape.length !== 2) throw inconsistent('its shape is not two lengths', path);
  const values = numbersIn(fields.get('data'), 'biuf', 'values', path);
  const stored =
    format === 'coo' ? coordinatesOf(fields, path) : [numbersIn(fields.get('indices'), 'iu', 'indices', path)];
  if (stored.some(({ length }) => length !== values.length))
    throw inconsistent('it has more or fewer indices than values', path);
  const pointers = (): Numbers => numbersIn(fields.get('indptr'), 'iu', 'index pointers', path);
  const major =
    format === 'coo' ? stored[0]! : expand(pointers(), shape[format === 'csr' ? 0 : 1]!, values.length, path);
  const minor = stored.at(-1)!.subarray(0, major.length);
  cancelRepeats(major, minor, values);
  return format === 'csc'
    ? { shape, rows: minor, columns: major, values }
    : { shape, rows: major, columns: minor, values };
}

export function pairsOfSparse({ shape, rows, columns, values }: Sparse, codebook: Codebook): Pairs {
  return { shape, rows: presentOnly(rows, values, codebook), columns: presentOnly(columns, values, codebook) };
}

export function forEachStored(
  { shape, rows, columns, values }: Sparse,
  path: string,
  use: (row: number, column: number, value: number) => void,
): void {
  rows.forEach((row, at) => {
    const column = columns[at]!;
    if (row < 0 || row >= shape[0]! || column < 0 || column >= shape[1]!)
      throw inconsistent('a value lies outside its shape', path);
    use(row, column, values[at]!);
  });
}

export function pairsOfDense(array: NdArray, path: string): Pairs {
  const { shape, columnMajor } = array;
  if (shape.length !== 2)
    throw new Problem(`It holds an array of ${counted(shape.length, 'dimension')}.`, 'Save a matrix, which has two.', {
      path,
    });
  const inner = shape[columnMajor ? 0 : 1]!;
  const [major, minor] = [new IntColumn(), new IntColumn()];
  numbersIn(array, 'biuf', 'values', path).forEach((value, at) => {
    if (value === 0) return;
    major.push(Math.floor(at / inner));
    minor.push(at % inner);
  });
  return { shape, rows: (columnMajor ? minor : major).finish(), columns: (columnMajor ? major : minor).finish() };
}
