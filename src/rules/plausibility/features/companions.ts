import { densify } from '../../../columns/code-index.ts';
import { Groups } from '../../../columns/groups.ts';
import { gather, rowsWhere, spreadOver } from '../../../columns/int-column.ts';
import { ownsPair } from '../statistics/sampling.ts';
import { isNear } from '../statistics/shift.ts';

export interface Companion {
  row: number;
  weight: number;
}

const MOST = { companions: 10, users: 48, itemsOfUser: 128 };

/** For the item of each row, the items that share the most users with it. For rows of users, swap the two words. */
export class Companions {
  /** The rows that have interactions, ascending. */
  readonly rows: Int32Array;
  readonly #users: Groups;
  readonly #items: Groups;
  /** By row. All zero between calls. */
  readonly #shared: Float64Array;
  readonly #known = new Map<number, Companion[]>();

  /** For each interaction, `rows` has the row of its item or -1, and `users` its user. */
  constructor(rows: Int32Array, users: Int32Array, rowCount: number) {
    const kept = rowsWhere(rows.length, (at) => rows[at]! >= 0);
    const { columns, size } = densify([gather(users, kept)]);
    const items = gather(rows, kept);
    this.#users = new Groups(items, columns[0]!, rowCount);
    this.#items = new Groups(columns[0]!, items, size);
    this.#shared = new Float64Array(rowCount);
    this.rows = rowsWhere(rowCount, (row) => this.#users.sizeOf(row) > 0);
  }

  /** No pair is ever given for both of its rows. */
  of(row: number): Companion[] {
    if (!this.#known.has(row)) this.#known.set(row, this.#closestOf(row, this.#countShared(row)));
    return this.#known.get(row)!;
  }

  /** Fills `#shared`, and returns the rows that it touched. A user of many items says less about each. */
  #countShared(row: number): number[] {
    const shared = this.#shared;
    const { starts, values } = this.#items;
    const met: number[] = [];
    for (const user of spreadOver(this.#users.of(row), MOST.users)) {
      const size = this.#items.sizeOf(user);
      const [step, weight] = [Math.ceil(size / MOST.itemsOfUser), size ** -0.5];
      for (let at = starts[user]!, end = starts[user + 1]!; at < end; at += step) {
        if (shared[values[at]!] === 0) met.push(values[at]!);
        shared[values[at]!]! += weight;
      }
    }
    return met;
  }

  #closestOf(row: number, met: readonly number[]): Companion[] {
    const closest: Companion[] = [];
    for (const other of met) {
      const weight = this.#shared[other]! / Math.sqrt(this.#users.sizeOf(other));
      this.#shared[other] = 0;
      if (weight <= (closest[MOST.companions - 1]?.weight ?? 0) || isNear(row, other) || !ownsPair(row, other))
        continue;
      closest.splice(closest.findLastIndex((one) => one.weight >= weight) + 1, 0, { row: other, weight });
      closest.length = Math.min(closest.length, MOST.companions);
    }
    return closest;
  }
}
