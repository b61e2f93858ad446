import { sortedCopy } from '../../columns/radix-sort.ts';
import { lastAtMost } from '../../columns/row-origins.ts';

/** How often each value occurs in a column. */
export class Frequencies {
  /** Values are hashes, so a table of millions would miss the cache on each, and few are ever looked up. */
  readonly #sorted: Int32Array;

  constructor(values: Int32Array) {
    this.#sorted = sortedCopy(values);
  }

  of(value: number): number {
    const sorted = this.#sorted;
    const last = lastAtMost(sorted, value);
    if (sorted[last] !== value) return 0;
    return sorted[0] === value ? last + 1 : last - lastAtMost(sorted, value - 1);
  }

  /** How many values occur once and how many twice. */
  summary(): { once: number; twice: number } {
    const sorted = this.#sorted;
    let once = 0;
    let twice = 0;
    for (let end = 1, start = 0; end <= sorted.length; end++) {
      if (end < sorted.length && sorted[end] === sorted[start]) continue;
      if (end - start === 1) once++;
      if (end - start === 2) twice++;
      start = end;
    }
    return { once, twice };
  }
}
