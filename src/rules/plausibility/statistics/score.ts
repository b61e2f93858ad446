import type { Measure } from '../judge.ts';

const LEAST_SKEW = 0.001;

/** How often what the files put in a place fits it better than a peer would. Each place is one trial. */
export class Score implements Measure {
  /** Trials with at least one comparison that could have gone either way. */
  trials = 0;
  /** Comparisons that were no tie. */
  comparisons = 0;
  #tried = 0;
  #lead = 0;
  #variance = 0;
  #thirdMoment = 0;

  /**
   * The similarity of what the files put there comes first, then those of its peers. If the files have nothing to do
   * with each other, it is as likely to have any of them, which gives the variance of its wins less its losses.
   */
  add(similarities: readonly number[]): void {
    this.#tried += similarities.length - 1;
    let [squares, cubes] = [0, 0];
    for (let at = 0; at < similarities.length; at++) {
      let lead = 0;
      for (const other of similarities) lead += Math.sign(similarities[at]! - other);
      squares += lead * lead;
      cubes += lead * lead * lead;
      if (at === 0) this.#lead += lead;
    }
    if (squares === 0) return;
    for (const other of similarities) if (other !== similarities[0]) this.comparisons++;
    this.#variance += squares / similarities.length;
    this.#thirdMoment += cubes / similarities.length;
    this.trials++;
  }

  /** Chance gives one half. */
  get winShare(): number {
    return 0.5 + this.effect;
  }

  get effect(): number {
    return this.#lead / (2 * this.comparisons);
  }

  get losses(): number {
    return (this.comparisons - this.#lead) / 2;
  }

  get tieShare(): number {
    return 1 - this.comparisons / this.#tried;
  }

  get error(): number {
    return Math.sqrt(this.#variance) / (2 * this.comparisons);
  }

  /**
   * How far the lead is from chance, on the normal scale. Where overlaps are rare, chance gives a large lead more often
   * than a normal curve does, which the Wilson-Hilferty transform corrects.
   */
  get z(): number {
    if (this.trials === 0) return 0;
    const z = this.#lead / Math.sqrt(this.#variance);
    const skew = this.#thirdMoment / this.#variance ** 1.5;
    return skew < LEAST_SKEW ? z : (6 / skew) * (Math.cbrt(1 + (skew * z) / 2) - 1) + skew / 6;
  }
}
