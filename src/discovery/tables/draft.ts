import type { Part } from '../../model/declarations.ts';
import type { AnyPromise, Witness } from '../../model/promises.ts';

type Unwitnessed<Promise> = Promise extends AnyPromise ? Omit<Promise, 'witness'> & { witness?: Witness } : never;

export interface Collected {
  parts: Part[];
  promises: AnyPromise[];
  notes: string[];
}

/** Adds to a file set, under one witness unless a promise has its own. What is absent or false adds nothing. */
export class Draft {
  readonly set: Collected;
  readonly #witness: Witness;

  constructor(witness: Witness, set: Collected = { parts: [], promises: [], notes: [] }) {
    this.set = set;
    this.#witness = witness;
  }

  promise(promise: Unwitnessed<AnyPromise> | undefined | false): this {
    if (promise) this.set.promises.push({ ...promise, witness: promise.witness ?? this.#witness });
    return this;
  }

  /** Has the files checked as this set's. */
  own(...parts: Part[]): this {
    this.set.parts.push(...parts);
    return this;
  }
}
