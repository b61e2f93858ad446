import { getOrCreate } from '../shared/memo.ts';

const MOST_EXPECTED = 2 ** 29;
/** Hot loops run in slices, so that V8 compiles each once, as a whole function, and their work stays in the cache. */
export const SLICE_ROWS = 2 ** 12;

/** A growing column of 32-bit integers. Room that is never written costs no memory, so guess `expected` high. */
export class IntColumn {
  values: Int32Array;
  length = 0;

  constructor(expected = 0) {
    this.values = new Int32Array(Math.min(Math.max(16, Math.ceil(expected)), MOST_EXPECTED));
  }

  push(value: number): void {
    if (this.length === this.values.length) this.reserve(1);
    this.values[this.length++] = value;
  }

  append(values: Int32Array): void {
    this.reserve(values.length);
    this.values.set(values, this.length);
    this.length += values.length;
  }

  /** Makes room for `count` more values, for loops that write to `values` themselves. */
  reserve(count: number): void {
    if (this.length + count <= this.values.length) return;
    const larger = new Int32Array(Math.max(this.length + count, Math.ceil(this.values.length * 1.6)));
    larger.set(this.finish());
    this.values = larger;
  }

  finish(): Int32Array {
    return this.values.subarray(0, this.length);
  }
}

/** A copy with room for `length` values. */
export function grown<Values extends Int32Array | Float32Array | Uint8Array>(values: Values, length: number): Values {
  const larger = new (values.constructor as new (length: number) => Values)(length);
  larger.set(values);
  return larger;
}

export function rowNumbers(count: number): Int32Array {
  const numbers = new Int32Array(count);
  for (let row = 0; row < count; row++) numbers[row] = row;
  return numbers;
}

export function gather(column: Int32Array, rows: Int32Array): Int32Array {
  const picked = new Int32Array(rows.length);
  gatherInto(column, rows, rows.length, picked);
  return picked;
}

export function gatherAll(columns: readonly Int32Array[], rows: Int32Array): Int32Array[] {
  return columns.map((column) => gather(column, rows));
}

/** `column` at each of the first `count` rows. `picked` may be `rows` itself. */
export function gatherInto(column: Int32Array, rows: Int32Array, count: number, picked: Int32Array): void {
  for (let at = 0; at < count; at++) picked[at] = column[rows[at]!]!;
}

export function concatenate<Values extends Int32Array | Float32Array = Int32Array>(columns: readonly Values[]): Values {
  if (columns.length === 1) return columns[0]!;
  const Whole = (columns[0]?.constructor ?? Int32Array) as new (length: number) => Values;
  const whole = new Whole(columns.reduce((sum, column) => sum + column.length, 0));
  let offset = 0;
  for (const column of columns) {
    whole.set(column, offset);
    offset += column.length;
  }
  return whole;
}

function widen(bounds: Int32Array, column: Int32Array, from: number, to: number): void {
  let least = bounds[0]!;
  let most = bounds[1]!;
  for (let row = from; row < to; row++) {
    const value = column[row]!;
    if (value < least) least = value;
    if (value > most) most = value;
  }
  bounds[0] = least;
  bounds[1] = most;
}

function findBounds(column: Int32Array): [number, number] {
  const bounds = new Int32Array(2).fill(column[0]!);
  for (let from = 0; from < column.length; from += SLICE_ROWS)
    widen(bounds, column, from, Math.min(column.length, from + SLICE_ROWS));
  return [bounds[0]!, bounds[1]!];
}

const knownBounds = new WeakMap<Int32Array, [number, number]>();

/** The smallest and the largest value; `[0, -1]` for an empty column. It is remembered, so the column must not change. */
export function boundsOf(column: Int32Array): [number, number] {
  if (column.length === 0) return [0, -1];
  return getOrCreate(knownBounds, column, () => findBounds(column));
}

export function isWithin(column: Int32Array, least: number, most: number): boolean {
  const [smallest, largest] = boundsOf(column);
  return column.length === 0 || (smallest >= least && largest <= most);
}

/** The positions of the values below `least` or above `most`. */
export function outside(column: Int32Array, least: number, most: number): Int32Array {
  return isWithin(column, least, most)
    ? new Int32Array(0)
    : rowsWhere(column.length, (at) => column[at]! < least || column[at]! > most);
}

/** The positions at which two equally long columns differ. */
export function differing(left: Int32Array, right: Int32Array): Int32Array {
  const positions = new IntColumn();
  for (let at = 0; at < left.length; at++) if (left[at] !== right[at]) positions.push(at);
  return positions.finish();
}

export function startsWith(column: Int32Array, start: Int32Array): boolean {
  const bytesOf = ({ buffer, byteOffset }: Int32Array): Buffer => Buffer.from(buffer, byteOffset, start.byteLength);
  return start.length <= column.length && bytesOf(column).equals(bytesOf(start));
}

export function areEqual(left: Int32Array, right: Int32Array): boolean {
  return left === right || (left.length === right.length && startsWith(left, right));
}

/** The positions that hold `value`. The native search is quick over a column that has few of them. */
export function positionsOf(column: Int32Array | Uint8Array, value: number): Int32Array {
  const positions = new IntColumn();
  for (let at = column.indexOf(value); at >= 0; at = column.indexOf(value, at + 1)) positions.push(at);
  return positions.finish();
}

/** `column` at each of the rows, and `absent` where the row is -1. */
export function gatherOr(column: Int32Array, rows: Int32Array, absent: number): Int32Array {
  const picked = new Int32Array(rows.length);
  for (let at = 0; at < rows.length; at++) picked[at] = rows[at]! < 0 ? absent : column[rows[at]!]!;
  return picked;
}

/** Sets `marks` at each of the rows but -1. */
export function markRows(rows: Int32Array, marks: Uint8Array, mark = 1): void {
  for (let at = 0; at < rows.length; at++) if (rows[at]! >= 0) marks[rows[at]!] = mark;
}

/** `size` marks, of which those at any of the rows are 1. */
export function marksOf(size: number, ...rows: readonly Int32Array[]): Uint8Array {
  const marks = new Uint8Array(size);
  for (const some of rows) markRows(some, marks);
  return marks;
}

export function countOf(marks: Int32Array | Uint8Array, mark: number): number {
  let count = 0;
  for (let at = 0; at < marks.length; at++) if (marks[at] === mark) count++;
  return count;
}

/** The rows below `count` for which `holds` is true. */
export function rowsWhere(count: number, holds: (row: number) => boolean): Int32Array {
  const rows = new IntColumn();
  for (let row = 0; row < count; row++) if (holds(row)) rows.push(row);
  return rows.finish();
}

/** The one bit that the most values have, and the lowest of those that tie. Negative values are left out. */
export function mostCommonBit(column: Int32Array): number {
  const counts = new Int32Array(31);
  for (const value of column) for (let bit = 0; value >> bit > 0; bit++) counts[bit]! += (value >> bit) & 1;
  return 1 << counts.indexOf(Math.max(...counts));
}

/** At most `most` of so many rows, evenly spaced. */
export function spreadRows(rows: number, most: number): Int32Array {
  return rows <= most ? rowNumbers(rows) : rowNumbers(most).map((at) => Math.floor((at * rows) / most));
}

/** At most `most` of the values, evenly spaced. */
export function spreadOver(values: Int32Array, most: number): Int32Array {
  return values.length <= most ? values : gather(values, spreadRows(values.length, most));
}
