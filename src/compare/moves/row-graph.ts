import { densify } from '../../columns/code-index.ts';
import { countOf, gather, IntColumn, marksOf, rowNumbers } from '../../columns/int-column.ts';
import { RowIndex } from '../../columns/row-index.ts';
import { type Surroundings, surroundingsIn } from './surroundings.ts';

type Columns = readonly Int32Array[];

/** Pairs come here with the item first, and an index is far quicker over the users, by which files are mostly ordered. */
export function inFileOrder(columns: Columns): Columns {
  return columns.length === 2 ? columns.toReversed() : columns;
}

function raised(column: Int32Array, by: number): Int32Array {
  if (by === 0) return column;
  const sums = new Int32Array(column.length);
  for (let row = 0; row < column.length; row++) sums[row] = column[row]! + by;
  return sums;
}

/**
 * Two versions of some rows, with the IDs of all columns as nodes below `size`. Columns of one side, such as heads and
 * tails, share their nodes. An `origins` array takes each node to the node that it was on the base, or, where that is
 * not known, to a place of its own from `size` on.
 */
export class RowGraph {
  readonly size: number;
  readonly now: Int32Array[] = [];
  readonly base: Int32Array[] = [];
  /** By column. */
  readonly sides: readonly number[];
  /** By node. */
  readonly codes: Int32Array;
  readonly sideOf: Int32Array;
  readonly inNow: Uint8Array;
  readonly inBase: Uint8Array;
  #sharedNodes: Int32Array | undefined;

  constructor(now: Columns, base: Columns, sides: readonly number[]) {
    this.sides = sides;
    const [codes, sideOf] = [new IntColumn(), new IntColumn()];
    for (const side of new Set(sides)) {
      const positions = this.columnsOf(side);
      const dense = densify(positions.flatMap((at) => [now[at]!, base[at]!]));
      const offset = codes.length;
      positions.forEach((at, nth) => {
        this.now[at] = raised(dense.columns[2 * nth]!, offset);
        this.base[at] = raised(dense.columns[2 * nth + 1]!, offset);
      });
      for (const column of [codes, sideOf]) column.reserve(dense.size);
      for (let node = 0; node < dense.size; node++) {
        codes.push(dense.codeOf(node));
        sideOf.push(side);
      }
    }
    [this.size, this.codes, this.sideOf] = [codes.length, codes.finish(), sideOf.finish()];
    this.inNow = marksOf(this.size, ...this.now);
    this.inBase = marksOf(2 * this.size, ...this.base);
  }

  /** By node: itself where both versions have it, else -1. */
  get sharedNodes(): Int32Array {
    this.#sharedNodes ??= this.#namesUnder(rowNumbers(this.size))[0];
    return this.#sharedNodes;
  }

  columnsOf(side: number): number[] {
    return this.sides.flatMap((own, at) => (own === side ? at : []));
  }

  /** How many distinct rows the base has. */
  get baseRows(): number {
    return this.base[0]!.length - this.#index.repeats.length;
  }

  /** For each row, the row of the base that it is under these origins, or -1. */
  matches(origins: Int32Array): Int32Array {
    return this.#index.match(inFileOrder(this.now.map((column) => gather(origins, column))));
  }

  /** How many distinct rows of the base are still there under these origins. */
  explained(origins: Int32Array): number {
    return countOf(marksOf(this.base[0]!.length, this.matches(origins)), 1);
  }

  /**
   * What surrounds the nodes of some columns, now and on the base, in the base's terms. A row with a node that the
   * other version lacks is left out, so that new and deleted users don't change what an item is known by.
   */
  surroundings(origins: Int32Array, columns: readonly number[], only?: Uint8Array): [Surroundings, Surroundings] {
    const [namesNow, namesThen] = this.#namesUnder(origins);
    const isWanted = only ?? new Uint8Array(this.size).fill(1);
    return [
      surroundingsIn(this.now, columns, namesNow, isWanted),
      surroundingsIn(this.base, columns, namesThen, isWanted),
    ];
  }

  get #index(): RowIndex {
    return RowIndex.of(inFileOrder(this.base));
  }

  /** For each node of either version, its node on the base; -1 where the other version lacks it. */
  #namesUnder(origins: Int32Array): [now: Int32Array, base: Int32Array] {
    const [now, base] = [new Int32Array(this.size).fill(-1), new Int32Array(this.size).fill(-1)];
    for (let node = 0; node < this.size; node++) {
      const origin = origins[node]!;
      if (this.inNow[node] === 0 || this.inBase[origin] === 0) continue;
      now[node] = origin;
      base[origin] = origin;
    }
    return [now, base];
  }
}
