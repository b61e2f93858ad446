import { HASH_SEED } from './code-index.ts';
import { gatherAll, IntColumn, SLICE_ROWS } from './int-column.ts';

/** A part's table then fits the processor's faster caches. A table of all rows would miss them on every row. */
const ROWS_PER_PART = 2 ** 13;
/** With this many times more held rows than asked ones, most of them can be ruled out first. */
const FAR_MORE = 8;

/** Rows, dealt into parts by the high bits of their hashes. Within a part they keep their order. */
interface Parts {
  /** What is compared where two hashes agree. */
  columns: readonly Int32Array[];
  /** Pairs of hash and row. */
  entries: Int32Array;
  /** Where each part starts in `entries`, and last where they end. */
  starts: Int32Array;
}

/** For any one hash so far, different values give different hashes. */
function mixInto(hashes: Int32Array, column: Int32Array, from: number, count: number): void {
  for (let at = 0; at < count; at++) {
    const hash = Math.imul(hashes[at]! ^ column[from + at]!, 0x85ebca6b);
    hashes[at] = Math.imul(hash ^ (hash >>> 15), 0x9e3779b1);
  }
}

/** Hashing twice costs less than the memory to keep the hashes. */
function forSlicesOfHashes(columns: readonly Int32Array[], use: (hashes: Int32Array, from: number) => void): void {
  const rows = columns[0]!.length;
  const hashes = new Int32Array(Math.min(SLICE_ROWS, rows));
  for (let from = 0; from < rows; from += SLICE_ROWS) {
    const count = Math.min(SLICE_ROWS, rows - from);
    hashes.fill(HASH_SEED);
    for (const column of columns) mixInto(hashes, column, from, count);
    use(hashes.subarray(0, count), from);
  }
}

function countByPart(hashes: Int32Array, shift: number, starts: Int32Array): void {
  for (let at = 0; at < hashes.length; at++) starts[(hashes[at]! >>> shift) + 1]! += 2;
}

function placeByPart(hashes: Int32Array, from: number, shift: number, next: Int32Array, entries: Int32Array): void {
  for (let at = 0; at < hashes.length; at++) {
    const hash = hashes[at]!;
    const to = next[hash >>> shift]!;
    next[hash >>> shift] = to + 2;
    entries[to] = hash;
    entries[to + 1] = from + at;
  }
}

function deal(columns: readonly Int32Array[], partBits: number): Parts {
  const starts = new Int32Array(2 ** partBits + 1);
  forSlicesOfHashes(columns, (hashes) => countByPart(hashes, 32 - partBits, starts));
  for (let part = 1; part < starts.length; part++) starts[part]! += starts[part - 1]!;
  const [next, entries] = [starts.slice(), new Int32Array(2 * columns[0]!.length)];
  forSlicesOfHashes(columns, (hashes, from) => placeByPart(hashes, from, 32 - partBits, next, entries));
  return { columns, entries, starts };
}

function areEqual(left: readonly Int32Array[], row: number, right: readonly Int32Array[], other: number): boolean {
  for (let at = 0; at < left.length; at++) if (left[at]![row] !== right[at]![other]) return false;
  return true;
}

/**
 * Looks the rows of one part of `asked` up among those of `held`, and adds each that is found to `equal`, followed by
 * the held row. Where the two are the same, it fills the table as it goes. A slot holds a position plus one, so whatever
 * earlier parts left there lies at or below this part's start, counts as free, and is never cleared.
 */
function scanPart(held: Parts, asked: Parts, part: number, table: Int32Array, equal: IntColumn): void {
  const { entries: heldEntries } = held;
  const { entries } = asked;
  const fills = held === asked;
  const start = held.starts[part]!;
  const shift = Math.clz32(table.length) + 1;
  const mask = table.length - 1;
  for (let at = asked.starts[part]!, end = asked.starts[part + 1]!; at < end; at += 2) {
    const hash = entries[at]!;
    let slot = Math.imul(hash, 0xc2b2ae35) >>> shift;
    let taken = table[slot]!;
    for (; taken > start; taken = table[slot]!) {
      if (
        heldEntries[taken - 1] === hash &&
        areEqual(asked.columns, entries[at + 1]!, held.columns, heldEntries[taken]!)
      )
        break;
      slot = (slot + 1) & mask;
    }
    if (taken > start) {
      equal.push(entries[at + 1]!);
      equal.push(heldEntries[taken]!);
    } else if (fills) table[slot] = at + 1;
  }
}

/** Marks a cell for the hash of each row of a part. */
function markHashes({ entries, starts }: Parts, part: number, marks: Uint8Array): void {
  for (let at = starts[part]!, end = starts[part + 1]!; at < end; at += 2) marks[(entries[at]! >>> 4) & 0x3fff] = 1;
}

function keepMarked({ entries, starts }: Parts, part: number, marks: Uint8Array, kept: IntColumn): void {
  for (let at = starts[part]!, end = starts[part + 1]!; at < end; at += 2) {
    if (marks[(entries[at]! >>> 4) & 0x3fff] === 0) continue;
    kept.push(entries[at]!);
    kept.push(entries[at + 1]!);
  }
}

/** The held rows whose hash an asked one has, and a few more. To pass over a row costs far less than to enter it in a table. */
function narrowed(held: Parts, asked: Parts): Parts {
  const [kept, starts] = [new IntColumn(2 * asked.entries.length), new Int32Array(held.starts.length)];
  const marks = new Uint8Array(2 ** 14);
  for (let part = 0; part + 1 < starts.length; part++) {
    if (asked.starts[part]! < asked.starts[part + 1]!) {
      markHashes(asked, part, marks.fill(0));
      keepMarked(held, part, marks, kept);
    }
    starts[part + 1] = kept.length;
  }
  return { columns: held.columns, entries: kept.finish(), starts };
}

function noteMatches(equal: Int32Array, matches: Int32Array): void {
  for (let at = 0; at < equal.length; at += 2) matches[equal[at]!] = equal[at + 1]!;
}

function dropUnequal(column: Int32Array, held: Int32Array, matches: Int32Array, dropped: IntColumn): void {
  for (let row = 0; row < column.length; row++) {
    if (matches[row]! < 0 || held[matches[row]!] === column[row]) continue;
    matches[row] = -1;
    dropped.push(row);
  }
}

/** Finds equal rows of any width and any values, as fast in one order as in another. */
export class HashedRows {
  readonly #partBits: number;
  readonly #held: Parts;

  constructor(columns: readonly Int32Array[]) {
    this.#partBits = Math.max(1, Math.ceil(Math.log2(columns[0]!.length / ROWS_PER_PART)));
    this.#held = deal(columns, this.#partBits);
  }

  /** Rows that equal an earlier row, in no order. */
  repeats(): Int32Array {
    const repeats = new IntColumn();
    this.#forEachPart(this.#held, (equal) => {
      for (let at = 0; at < equal.length; at += 2) repeats.push(equal[at]!);
    });
    return repeats.finish();
  }

  /**
   * It goes by the hashes alone at first, and then compares the values in the order of the rows, which misses the
   * cache far less than the order of the parts does. The few rows that a hash misled are looked up again. The last column
   * needs no look: where the hashes and the other columns agree, so does it.
   */
  match(columns: readonly Int32Array[]): Int32Array {
    const { entries, starts } = deal(columns, this.#partBits);
    const matches = this.#matchesOf({ columns: columns.slice(0, 0), entries, starts });
    const misled = new IntColumn();
    for (const [at, column] of columns.slice(0, -1).entries())
      dropUnequal(column, this.#held.columns[at]!, matches, misled);
    const rows = misled.finish();
    const again = this.#matchesOf(deal(gatherAll(columns, rows), this.#partBits));
    for (const [at, row] of rows.entries()) matches[row] = again[at]!;
    return matches;
  }

  #matchesOf(asked: Parts): Int32Array {
    const matches = new Int32Array(asked.entries.length / 2).fill(-1);
    this.#forEachPart(asked, (equal) => noteMatches(equal, matches));
    return matches;
  }

  #forEachPart(asked: Parts, use: (equal: Int32Array) => void): void {
    const isFew = asked.entries.length * FAR_MORE < this.#held.entries.length;
    const held = isFew ? narrowed(this.#held, asked) : this.#held;
    const longest = held.starts.subarray(1).reduce((most, end, part) => Math.max(most, end - held.starts[part]!), 1);
    // At most a quarter full, so that a probe seldom meets another row.
    const table = new Int32Array(2 ** Math.ceil(Math.log2(2 * longest)));
    const equal = new IntColumn();
    for (let part = 0; part < 2 ** this.#partBits; part++) {
      if (asked.starts[part] === asked.starts[part + 1]) continue;
      if (asked !== held) scanPart(held, held, part, table, equal);
      equal.length = 0;
      scanPart(held, asked, part, table, equal);
      use(equal.finish());
    }
  }
}
