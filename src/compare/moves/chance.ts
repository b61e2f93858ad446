import { gather, rowNumbers } from '../../columns/int-column.ts';
import { LEAST_ODDS } from '../thresholds.ts';
import { Frequencies } from './frequencies.ts';
import type { ValueSets } from './value-sets.ts';

/** Values are 32-bit hashes, so nothing is rarer than their collisions. */
const LEAST_CHANCE = 1e-9;

/** How likely an edit is to arrive, by accident, at something that the base has. Chances are natural logarithms. */
export class Rarity {
  /** How many IDs hold anything. */
  readonly filled: number;
  readonly #base: ValueSets;
  readonly #values: Frequencies;
  readonly #sets: Frequencies;
  readonly #ofUnique: number;

  constructor(base: ValueSets) {
    this.#base = base;
    this.#values = new Frequencies(base.values);
    this.#sets = new Frequencies(base.fingerprints);
    this.filled = base.count - this.#sets.of(0);
    // Good and Turing's estimate: what occurs once is as likely to recur as the values that occur twice suggest.
    const { once, twice } = this.#values.summary();
    this.#ofUnique = Math.max(LEAST_CHANCE, Math.min(1, (2 * twice) / (once || 1)) / (this.filled || 1));
  }

  ofValue(value: number): number {
    return Math.log(Math.max(this.#ofUnique, (this.#values.of(value) - 1) / this.filled));
  }

  /** How many other IDs held the very same as this one. */
  twinsOf(id: number): number {
    return this.#sets.of(this.#base.fingerprints[id]!) - 1;
  }
}

/** IDs that now hold what another gave up, each with the chance that an edit did it. */
export interface Matches {
  takers: Int32Array;
  /** The fingerprint of what was taken. */
  taken: Int32Array;
  chances: Float64Array;
}

/**
 * The positions of the matches that independent edits don't explain. `gained` has the fingerprint of each set that
 * changed hands or was edited, and `lost` of each that was given up. The more there are, the more match by accident.
 * Matches are added from the rarest on, for as long as that raises the likelihood ratio of a rearrangement to edits.
 */
export function beyondChance({ takers, taken, chances }: Matches, gained: Int32Array, lost: Int32Array): Int32Array {
  const [gains, losses] = [new Frequencies(gained), new Frequencies(lost)];
  const floored = chances.map((chance, at) => {
    const others = Math.max(gains.of(taken[at]!) / gained.length, losses.of(taken[at]!) / lost.length);
    const isRepeated = gains.of(taken[at]!) > 1 || losses.of(taken[at]!) > 1;
    return isRepeated ? Math.max(chance, Math.log(others)) : chance;
  });
  const order = rowNumbers(takers.length).sort(
    (left, right) => floored[left]! - floored[right]! || taken[left]! - taken[right]! || left - right,
  );
  const values = gather(taken, order);
  let [odds, bestOdds, best, alike] = [0, Math.log(LEAST_ODDS), 0, 0];
  for (let rank = 0; rank < order.length; rank++) {
    const value = values[rank]!;
    alike = value === values[rank - 1] ? alike + 1 : 0;
    const ways = (Math.max(1, gains.of(value) - alike) * (losses.of(value) - alike)) / (alike + 1);
    const allWays = ((gained.length - rank) * (lost.length - rank)) / (rank + 1);
    odds += Math.log(ways / allWays) - floored[order[rank]!]!;
    if (odds >= bestOdds) [bestOdds, best] = [odds, rank + 1];
  }
  return order.subarray(0, best);
}
