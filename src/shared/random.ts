/** Spreads every bit of a 32-bit value over the result. */
export function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** One number for some values, whatever their order. */
export function sumOfMixed(values: Int32Array): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum = (sum + mix(values[at]!)) | 0;
  return sum;
}

/** Seeded, so that the same input gives the same report. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = mix(seed);
  }

  /** In [0, 1). */
  next(): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    return (mix(this.#state) >>> 0) / 2 ** 32;
  }

  below(limit: number): number {
    return Math.floor(this.next() * limit);
  }

  shuffle<Values extends { length: number; [index: number]: unknown }>(values: Values): Values {
    for (let last = values.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const held = values[last];
      values[last] = values[other];
      values[other] = held;
    }
    return values;
  }

  permutation(size: number): Int32Array {
    return this.shuffle(new Int32Array(size).map((_, index) => index));
  }
}

/** The values, each moved to another of the positions that make up its stratum. */
export function shuffleWithin(strata: readonly (readonly number[])[], values: Int32Array, seed: number): Int32Array {
  const random = new Random(seed);
  const shuffled = values.slice();
  for (const stratum of strata) {
    for (const [at, donor] of random.shuffle([...stratum]).entries()) shuffled[stratum[at]!] = values[donor]!;
  }
  return shuffled;
}
