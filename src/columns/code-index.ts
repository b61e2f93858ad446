import { randomInt } from 'node:crypto';
import { mix } from '../shared/random.ts';
import type { Code } from './codebook.ts';
import { BLANK } from './codebook.ts';
import { boundsOf, concatenate, gather, isWithin, outside, positionsOf, rowNumbers, rowsWhere } from './int-column.ts';
import { sortedCopy } from './radix-sort.ts';

/** Random, so that no file can be built to collide. No result depends on it. */
export const HASH_SEED = randomInt(2 ** 30);

/** Whether an array with one cell for each value in a range stays in proportion to the data. */
export function isCompact(range: number, rows: number): boolean {
  return range <= 8 * rows + 2 ** 16;
}

/** Fills the cells of compact codes, and returns how many differ. From the end, so that the first row is what stays. */
function fillByCode(column: Int32Array, least: number, cells: Int32Array): number {
  for (let row = column.length - 1; row >= 0; row--) cells[column[row]! - least] = row + 1;
  let distinct = 0;
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] !== 0) distinct++;
  return distinct;
}

function lookUpByCode(codes: Int32Array, least: number, cells: Int32Array): Int32Array {
  const rows = new Int32Array(codes.length);
  for (let at = 0; at < codes.length; at++) {
    const cell = (codes[at]! - least) | 0;
    rows[at] = cell >= 0 && cell < cells.length ? cells[cell]! - 1 : -1;
  }
  return rows;
}

function takenRows(cells: Int32Array, count: number): Int32Array {
  const rows = new Int32Array(count);
  for (let cell = 0, at = 0; at < count; cell++) if (cells[cell] !== 0) rows[at++] = cells[cell]! - 1;
  return rows;
}

export function countsUpFromZero(column: Int32Array): boolean {
  for (let row = 0; row < column.length; row++) if (column[row] !== row) return false;
  return true;
}

/** Finds the first row of a column that holds a code. Its size follows the rows, never the size of a code. */
export class CodeIndex {
  /** How many different codes there are. */
  readonly distinct: number;
  readonly #column: Int32Array;
  /** Row plus one, or 0: by code where the codes are compact, else by hash. */
  readonly #cells: Int32Array;
  readonly #least: number;
  readonly #most: number;
  readonly #compact: boolean;
  /** Whether row i holds i, as in most lists. It then needs no cells. */
  readonly #isIdentity: boolean;
  #repeats: Int32Array | undefined;

  constructor(column: Int32Array) {
    this.#column = column;
    this.#isIdentity = countsUpFromZero(column);
    [this.#least, this.#most] = this.#isIdentity ? [0, column.length - 1] : boundsOf(column);
    const range = this.#most - this.#least + 1;
    this.#compact = isCompact(range, column.length);
    this.#cells = new Int32Array(
      this.#isIdentity ? 0 : this.#compact ? range : 2 ** Math.ceil(Math.log2(column.length * 1.5)),
    );
    if (this.#isIdentity) this.distinct = column.length;
    else this.distinct = this.#compact ? fillByCode(column, this.#least, this.#cells) : this.#fillByHash();
  }

  /** Rows whose code an earlier row has. */
  get repeats(): Int32Array {
    const column = this.#column;
    this.#repeats ??=
      this.distinct === column.length
        ? new Int32Array(0)
        : rowsWhere(column.length, (row) => this.rowOf(column[row]!) !== row);
    return this.#repeats;
  }

  /** The first row with the code, or -1. */
  rowOf(code: Code): number {
    if (code < this.#least || code > this.#most) return -1;
    if (this.#isIdentity) return code;
    return this.#cells[this.#compact ? code - this.#least : this.#hashedCellOf(code)]! - 1;
  }

  has(code: Code): boolean {
    return this.rowOf(code) >= 0;
  }

  /** The first row of each of the codes, or -1. It may be `codes` itself. */
  rowsOf(codes: Int32Array): Int32Array {
    if (this.#isIdentity && isWithin(codes, 0, this.#most)) return codes;
    if (this.#compact && !this.#isIdentity) return lookUpByCode(codes, this.#least, this.#cells);
    const rows = new Int32Array(codes.length);
    for (let at = 0; at < codes.length; at++) rows[at] = this.rowOf(codes[at]!);
    return rows;
  }

  /** The positions in `codes` of those that no row has. */
  lacking(codes: Int32Array): Int32Array {
    const isWholeRange = this.distinct === this.#most - this.#least + 1;
    return isWholeRange ? outside(codes, this.#least, this.#most) : positionsOf(this.rowsOf(codes), -1);
  }

  /** The first row of each distinct code, ascending. */
  firstRows(): Int32Array {
    if (this.distinct === this.#column.length) return rowNumbers(this.distinct);
    return sortedCopy(takenRows(this.#cells, this.distinct));
  }

  #fillByHash(): number {
    const column = this.#column;
    let distinct = 0;
    for (let row = 0; row < column.length; row++) {
      const cell = this.#hashedCellOf(column[row]!);
      if (this.#cells[cell] !== 0) continue;
      this.#cells[cell] = row + 1;
      distinct++;
    }
    return distinct;
  }

  #hashedCellOf(code: Code): number {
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

/** Numbers the distinct codes in the order of their first rows. Returns each row's number, and each number's code. */
function numberByFirstRow(column: Int32Array, firstRows: Int32Array): [Int32Array, Int32Array] {
  const numbers = new Int32Array(column.length);
  const codes = new Int32Array(column.length);
  let count = 0;
  for (let row = 0; row < column.length; row++) {
    if (firstRows[row] === row) codes[count] = column[row]!;
    numbers[row] = firstRows[row] === row ? count++ : numbers[firstRows[row]!]!;
  }
  return [numbers, codes.subarray(0, count)];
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
  const [numbers, codes] = numberByFirstRow(all, new CodeIndex(all).rowsOf(all));
  let end = 0;
  const parts = columns.map(({ length }) => {
    end += length;
    return numbers.subarray(end - length, end);
  });
  return { columns: parts, size: codes.length, codeOf: (at) => codes[at]! };
}

/** Each value once, in the order in which they first appear. */
export function distinctOf(column: Int32Array): Int32Array {
  return gather(column, new CodeIndex(column).firstRows());
}

/** The first row of each value but the blank. */
export function firstFilledRows(column: Int32Array): Int32Array {
  return new CodeIndex(column).firstRows().filter((row) => column[row] !== BLANK);
}
