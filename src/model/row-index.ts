import { HASH_SEED } from './code-index.ts';
import { IntColumn, outside } from './int-column.ts';

const ROWS_PER_BUCKET = 8;
const SLOTS_PER_ROW = 2;

/** Rows of any width, laid out so that the hot loops name their first three columns. */
class Rows {
  readonly first: Int32Array;
  readonly second: Int32Array;
  readonly third: Int32Array;
  readonly rest: Int32Array[];

  constructor(columns: readonly Int32Array[]) {
    this.first = columns[0]!;
    this.second = columns[1] ?? this.first;
    this.third = columns[2] ?? this.first;
    this.rest = columns.slice(3);
  }

  hash(row: number): number {
    let hash = Math.imul(this.first[row]! ^ HASH_SEED, 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 15) ^ this.second[row]!, 0xc2b2ae35);
    hash = Math.imul(hash ^ (hash >>> 15) ^ this.third[row]!, 0x9e3779b1);
    for (let at = 0; at < this.rest.length; at++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ this.rest[at]![row]!, 0x9e3779b1);
    return hash >>> 1;
  }

  equal(row: number, other: Rows, otherRow: number): boolean {
    if (this.second[row] !== other.second[otherRow] || this.third[row] !== other.third[otherRow]) return false;
    for (let at = 0; at < this.rest.length; at++) if (this.rest[at]![row] !== other.rest[at]![otherRow]) return false;
    return this.first[row] === other.first[otherRow];
  }
}

/**
 * Finds equal rows: the repeats within a set of pairs or triples, and the rows that another set shares with it.
 * It is a hash table cut into one segment for each bucket of the first column. Files come grouped by user or by head,
 * so consecutive rows probe the same few cache lines, however large the file is.
 */
export class RowIndex {
  /** Rows that equal an earlier row, ascending. */
  readonly repeats: Int32Array;
  readonly #rows: Rows;
  readonly #mask: number;
  /** Where each bucket's segment starts, and last where the table ends. */
  readonly #starts: Int32Array;
  /** Row plus one, or 0. */
  readonly #slots: Int32Array;

  constructor(columns: readonly Int32Array[]) {
    this.#rows = new Rows(columns);
    const { first } = this.#rows;
    this.#mask = 2 ** Math.ceil(Math.log2(first.length / ROWS_PER_BUCKET + 1)) - 1;
    this.#starts = segmentStarts(first, this.#mask);
    this.#slots = new Int32Array(first.length * SLOTS_PER_ROW);
    this.repeats = this.#insertAll();
  }

  /** For each row of `columns`, the first equal row of this index, or -1. */
  match(columns: readonly Int32Array[]): Int32Array {
    const others = new Rows(columns);
    const matches = new Int32Array(others.first.length);
    for (let row = 0; row < matches.length; row++) {
      const slot = this.#slotOf(others, row);
      matches[row] = slot < 0 ? -1 : this.#slots[slot]! - 1;
    }
    return matches;
  }

  #insertAll(): Int32Array {
    const rows = this.#rows;
    const slots = this.#slots;
    const repeats = new IntColumn();
    for (let row = 0; row < rows.first.length; row++) {
      const slot = this.#slotOf(rows, row);
      if (slots[slot] === 0) slots[slot] = row + 1;
      else repeats.push(row);
    }
    return repeats.finish();
  }

  /** The slot that holds an equal row, else the free one where it belongs; -1 if its bucket is empty. */
  #slotOf(rows: Rows, row: number): number {
    const bucket = rows.first[row]! & this.#mask;
    const start = this.#starts[bucket]!;
    const end = this.#starts[bucket + 1]!;
    if (start === end) return -1;
    const slots = this.#slots;
    let slot = start + ((rows.hash(row) * 2 ** -31 * (end - start)) | 0);
    while (slots[slot] !== 0 && !rows.equal(row, this.#rows, slots[slot]! - 1)) if (++slot === end) slot = start;
    return slot;
  }
}

function segmentStarts(first: Int32Array, mask: number): Int32Array {
  const starts = new Int32Array(mask + 2);
  for (let row = 0; row < first.length; row++) starts[(first[row]! & mask) + 1]! += SLOTS_PER_ROW;
  for (let bucket = 1; bucket < starts.length; bucket++) starts[bucket]! += starts[bucket - 1]!;
  return starts;
}

/** The rows for which `RowIndex.match` found an equal one. */
export function matchedRows(matches: Int32Array): Int32Array {
  return outside(matches, -1, -1);
}
