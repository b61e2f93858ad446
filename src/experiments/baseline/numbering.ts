import { CodeIndex, distinctOf } from '../../columns/code-index.ts';
import type { Code } from '../../columns/codebook.ts';
import { concatenate } from '../../columns/int-column.ts';

/** Numbers the distinct codes of some columns from 0: plain IDs in rising order, then texts in the order read. */
export class Numbering {
  readonly codes: Int32Array;
  readonly #index: CodeIndex;

  constructor(columns: readonly Int32Array[]) {
    const all = concatenate(columns);
    const sorted = distinctOf(all).sort();
    this.codes = concatenate([sorted.filter((code) => code >= 0), sorted.filter((code) => code < 0).reverse()]);
    this.#index = new CodeIndex(this.codes);
  }

  get size(): number {
    return this.codes.length;
  }

  /** −1 for a code that the columns lacked. */
  of(code: Code): number {
    return this.#index.rowOf(code);
  }

  all(column: Int32Array): Int32Array {
    return column.map((code) => this.of(code));
  }
}
