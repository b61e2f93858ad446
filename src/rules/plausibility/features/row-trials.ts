import { spreadOver } from '../../../columns/int-column.ts';
import { Random } from '../../../shared/random.ts';
import { SEED } from '../statistics/sampling.ts';
import { Score } from '../statistics/score.ts';
import { covers, type Shift, type Shiftable, STAYING, shifted } from '../statistics/shift.ts';
import type { Companions } from './companions.ts';
import type { Directions } from './directions.ts';

/** For the row that an item is meant to have, the row that it is tried with. */
export type RowOf = (row: number) => number;
export type RowScore = Score & { offset: number };

const PEERS = 9;

/** Sets each item's vector against those of other items, by how close each lies to the vectors of its companions. */
export class RowTrials implements Shiftable {
  readonly #companions: Companions;
  readonly #directions: Directions;
  readonly #offset: number;
  readonly #sum: Float64Array;

  /** Every row is read `offset` rows further on. */
  constructor(companions: Companions, directions: Directions, offset = 0) {
    this.#companions = companions;
    this.#directions = directions;
    this.#offset = offset;
    this.#sum = new Float64Array(directions.width);
  }

  positions(): Int32Array {
    return this.#companions.rows;
  }

  /** Tries at most `most` of the rows that the shift covers, with those rows shifted. */
  run(most: number, shift = STAYING, rowOf: RowOf = (row) => shifted(row, shift)): RowScore {
    const { rows } = this.#companions;
    const random = new Random(SEED);
    const score = Object.assign(new Score(), { offset: this.#offset });
    const covered = rows.filter((row) => covers(shift, row));
    for (const row of spreadOver(covered, most)) {
      const companions = this.#companions.of(row);
      if (companions.length === 0) continue;
      const peers = Array.from({ length: PEERS }, () => rows[random.below(rows.length)]!);
      const strangers = peers.filter((peer) => peer !== row && companions.every((one) => one.row !== peer));
      score.add(this.#closeness([row, ...strangers].map(rowOf), row, [rowOf]));
    }
    return score;
  }

  gainAt(row: number, by: number, others: readonly Shift[]): number {
    const orders = others.map((shift) => (other: number) => shifted(other, shift));
    const [own, next] = this.#closeness([row, row + by], row, orders);
    return next! - own!;
  }

  /** The cosine of each candidate with the weighted sum of the row's companions, taken in each order. */
  #closeness(candidates: readonly number[], row: number, orders: readonly RowOf[]): number[] {
    const sum = this.#sum.fill(0);
    for (const companion of this.#companions.of(row))
      for (const rowOf of orders) this.#directions.addTo(sum, rowOf(companion.row) + this.#offset, companion.weight);
    const length = Math.sqrt(sum.reduce((squares, value) => squares + value * value, 0)) || 1;
    // Rounded, so that equal directions tie.
    return candidates.map((candidate) => Math.fround(this.#directions.along(sum, candidate + this.#offset) / length));
  }
}
