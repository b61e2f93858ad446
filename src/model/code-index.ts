import { randomInt } from 'node:crypto';
import type { Code } from './codebook.ts';
import { boundsOf, concatenate, IntColumn, outside } from './int-column.ts';
import { mix } from './random.ts';

/** Random, so that no file can be built to collide. No result depends on it. */
export const HASH_SEED = randomInt(2 ** 30);

/** Whether an array with one cell for each value in a range stays in proportion to the data. */
export function isCompact(range: number, rows: number): boolean {
  return range <= 8 * rows + 2 ** 16;
}

/** Finds the first row of a column that holds a code. Its size follows the rows, never the size of a code. */
export class CodeIndex {
  /** Rows whose code an earlier row has. */
  readonly repeats: Int32Array;
  /** How many different codes there are. */
  readonly distinct: number;
  readonly #column: Int32Array;
  /** Row plus one, or 0: by code where the codes are compact, else by hash. */
  readonly #cells: Int32Array;
  readonly #least: number;
  readonly #most: number;
  readonly #compact: boolean;
  readonly #isWholeRange: boolean;

  /** `keepRepeats` is false for columns such as a split's users, where nearly every row repeats. */
  constructor(column: Int32Array, keepRepeats = true) {
    [this.#least, this.#most] = boundsOf(column);
    const range = this.#most - this.#least + 1;
    this.#column = column;
    this.#compact = isCompact(range, column.length);
    const cells = new Int32Array(this.#compact ? range : 2 ** Math.ceil(Math.log2(column.length * 1.5)));
    this.#cells = cells;
    const repeats = new IntColumn();
    let distinct = 0;
    for (let row = 0; row < column.length; row++) {
      const cell = this.#cellOf(column[row]!);
      if (cells[cell] === 0) {
        cells[cell] = row + 1;
        distinct++;
      } else if (keepRepeats) repeats.push(row);
    }
    this.distinct = distinct;
    this.#isWholeRange = distinct === range;
    this.repeats = repeats.finish();
  }

  /** The first row with the code, or -1. */
  rowOf(code: Code): number {
    if (code < this.#least || code > this.#most) return -1;
    return this.#cells[this.#cellOf(code)]! - 1;
  }

  has(code: Code): boolean {
    return this.rowOf(code) >= 0;
  }

  /** The positions in `codes` of those that no row has. */
  lacking(codes: Int32Array): Int32Array {
    if (this.#isWholeRange) return outside(codes, this.#least, this.#most);
    const positions = new IntColumn();
    for (let at = 0; at < codes.length; at++) if (this.rowOf(codes[at]!) < 0) positions.push(at);
    return positions.finish();
  }

  /** Sets `marks` to 1 at the first row of each of the codes. */
  mark(codes: Int32Array, marks: Uint8Array): void {
    for (let at = 0; at < codes.length; at++) {
      const row = this.rowOf(codes[at]!);
      if (row >= 0) marks[row] = 1;
    }
  }

  /** The first row of each distinct code, in no stated order. */
  firstRows(): Int32Array {
    const rows = new IntColumn();
    const cells = this.#cells;
    for (let cell = 0; cell < cells.length; cell++) if (cells[cell] !== 0) rows.push(cells[cell]! - 1);
    return rows.finish();
  }

  #cellOf(code: Code): number {
    if (this.#compact) return code - this.#least;
    const cells = this.#cells;
    const mask = cells.length - 1;
    let cell = mix(code ^ HASH_SEED) & mask;
    while (cells[cell] !== 0 && this.#column[cells[cell]! - 1] !== code) cell = (cell + 1) & mask;
    return cell;
  }
}

export interface Dense {
  /** The given columns, with each code replaced by a number below `size`. */
  columns: Int32Array[];
  size: number;
  codeOf(index: number): Code;
}

/** Makes codes fit to index an array. Plain IDs from a compact range are returned as they are. */
export function densify(columns: readonly Int32Array[]): Dense {
  const bounds = columns.map(boundsOf);
  const most = Math.max(-1, ...bounds.map(([, value]) => value));
  const rows = columns.reduce((sum, column) => sum + column.length, 0);
  if (bounds.every(([least]) => least >= 0) && isCompact(most, rows)) {
    return { columns: [...columns], size: most + 1, codeOf: (index) => index };
  }
  const all = concatenate(columns);
  const index = new CodeIndex(all, false);
  const numbers = new Int32Array(all.length);
  const codes = new IntColumn();
  for (let row = 0; row < all.length; row++) {
    const first = index.rowOf(all[row]!);
    numbers[row] = first === row ? codes.length : numbers[first]!;
    if (first === row) codes.push(all[row]!);
  }
  let end = 0;
  const parts = columns.map(({ length }) => {
    end += length;
    return numbers.subarray(end - length, end);
  });
  return { columns: parts, size: codes.length, codeOf: (at) => codes.values[at]! };
}
