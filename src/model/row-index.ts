import { isCompact } from './code-index.ts';
import { boundsOf, outside } from './int-column.ts';
import { type Buckets, bucketsFor, type Grouped, group } from './row-groups.ts';
import { DIRECT, HASHED, type Scan } from './row-scans.ts';

const ROWS_PER_BUCKET = 64;

function hasCompactRange(column: Int32Array): boolean {
  const [least, most] = boundsOf(column);
  return isCompact(most - least, column.length);
}

/**
 * Finds equal rows: the repeats within a set of pairs or triples, and the rows that another set shares with it.
 * Rows are grouped by their first column, as files mostly are already. Each group then goes through one small
 * table, which stays in the cache however large the file is.
 */
export class RowIndex {
  readonly #scan: Scan;
  readonly #buckets: Buckets;
  readonly #rows: Grouped;
  #repeats: Int32Array | undefined;

  constructor(columns: readonly Int32Array[]) {
    this.#scan = columns.length <= 2 && columns.every(hasCompactRange) ? DIRECT : HASHED;
    this.#buckets = bucketsFor(columns[0]!, this.#scan === DIRECT ? 0 : ROWS_PER_BUCKET);
    this.#rows = group(columns, this.#buckets);
  }

  /** Rows that equal an earlier row, ascending. */
  get repeats(): Int32Array {
    this.#repeats ??= this.#scan.repeats(this.#rows).sort();
    return this.#repeats;
  }

  /** For each row of `columns`, the first equal row of this index, or -1. */
  match(columns: readonly Int32Array[]): Int32Array {
    return this.#scan.match(this.#rows, group(columns, this.#buckets));
  }
}

/** The rows for which `RowIndex.match` found an equal one. */
export function matchedRows(matches: Int32Array): Int32Array {
  return outside(matches, -1, -1);
}
