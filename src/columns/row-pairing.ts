import { gatherAll, positionsOf, rowNumbers } from './int-column.ts';
import { RowIndex } from './row-index.ts';

type Keys = readonly Int32Array[];
type Accept = (row: number, other: number) => boolean;

/** Pairs the rows of two tables one to one, in passes from the surest evidence down. A pass sees only what is still free. */
export class RowPairing {
  /** For each row here, its row there, or -1. */
  readonly partners: Int32Array;
  /** For each row there, its row here, or -1. */
  readonly partnersThere: Int32Array;

  constructor(rowsHere: number, rowsThere: number) {
    this.partners = new Int32Array(rowsHere).fill(-1);
    this.partnersThere = new Int32Array(rowsThere).fill(-1);
  }

  /** Does nothing if either row is -1 or has a partner. */
  pair(row: number, other: number): void {
    if (this.partners[row] !== -1 || this.partnersThere[other] !== -1) return;
    this.partners[row] = other;
    this.partnersThere[other] = row;
  }

  unpair(row: number): void {
    this.partnersThere[this.partners[row]!] = -1;
    this.partners[row] = -1;
  }

  /** The rows without a partner, here and there. */
  get free(): [Int32Array, Int32Array] {
    return [positionsOf(this.partners, -1), positionsOf(this.partnersThere, -1)];
  }

  /** Pairs rows with equal keys. Of several, the first goes with the first. */
  inOrder(here: Keys, there: Keys, accept?: Accept): this {
    const { rows, others, groups, groupsThere } = this.#freeGroups(here, there);
    const [first, next] = [new Int32Array(others.length).fill(-1), new Int32Array(others.length)];
    for (let at = others.length - 1; at >= 0; at--) {
      next[at] = first[groupsThere[at]!]!;
      first[groupsThere[at]!] = at;
    }
    groups.forEach((group, at) => {
      const found = first[group] ?? -1;
      if (found < 0 || accept?.(rows[at]!, others[found]!) === false) return;
      first[group] = next[found]!;
      this.pair(rows[at]!, others[found]!);
    });
    return this;
  }

  /** Pairs rows with equal keys, where each side has just one. */
  ifSole(here: Keys, there: Keys): this {
    const { rows, others, groups, groupsThere } = this.#freeGroups(here, there);
    const [sizes, sizesThere] = [new Int32Array(others.length), new Int32Array(others.length)];
    for (const group of groups) if (group >= 0) sizes[group]!++;
    for (const group of groupsThere) sizesThere[group]!++;
    groups.forEach((group, at) => {
      if (sizes[group] === 1 && sizesThere[group] === 1) this.pair(rows[at]!, others[group]!);
    });
    return this;
  }

  /** The free rows of each side, and for each the position of the first free row there with its key, or -1. */
  #freeGroups(here: Keys, there: Keys): Record<'rows' | 'others' | 'groups' | 'groupsThere', Int32Array> {
    const [rows, others] = this.free;
    if (rows.length === 0 || others.length === 0)
      return { rows, others, groups: rowNumbers(0), groupsThere: rowNumbers(0) };
    const keysThere = gatherAll(there, others);
    const index = new RowIndex(keysThere);
    const groups = index.match(gatherAll(here, rows));
    return { rows, others, groups, groupsThere: index.match(keysThere) };
  }
}
