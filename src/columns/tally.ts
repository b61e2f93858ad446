import { mix } from '../shared/random.ts';
import { figure } from '../shared/wording.ts';
import { type Code, type Codebook, stableHash } from './codebook.ts';
import type { RowPlace } from './row-origins.ts';
import { type Shown, ViolationList } from './violation-list.ts';

export const MOST_EXAMPLES = 5;

/** Rows of IDs behind some violations. `kinds` says what each column holds, such as `user`. Without `rows`, all are meant. */
export interface Cited {
  columns: readonly Int32Array[];
  kinds: readonly (string | undefined)[];
  rows?: Int32Array;
}

function hashOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

/**
 * Counts violations exactly, keeps a few as examples, and sums a fingerprint of all of them.
 * The fingerprint ignores order and line numbers. Waivers store it, so its arithmetic must never change.
 */
export class Tally {
  count = 0;
  readonly examples: Shown[] = [];
  /** What all the violations consist of, so that they can be recognised by name under another numbering. */
  readonly cited: Cited[] = [];
  /** The violations one by one, in an audit that has a base or writes them all. */
  readonly list: ViolationList | undefined;
  readonly #codebook: Codebook;
  readonly #sums = new Int32Array(2);
  readonly #mostExamples: number;

  constructor(codebook: Codebook, mostExamples = MOST_EXAMPLES) {
    this.#mostExamples = mostExamples;
    this.#codebook = codebook;
    this.list = ViolationList.ifWanted(codebook);
  }

  /** Counts the violation that these codes identify. True if its words are wanted, which `show` then gives. */
  add(first: Code, second: Code = 0, third: Code = 0): boolean {
    const codebook = this.#codebook;
    return this.#addKeys(codebook.stableKey(first), codebook.stableKey(second), codebook.stableKey(third));
  }

  addRow(columns: readonly Int32Array[], row: number): boolean {
    let key = 0;
    for (let at = 1; at < columns.length; at++) key = mix(key) ^ this.#codebook.stableKey(columns[at]![row]!);
    return this.#addKeys(this.#codebook.stableKey(columns[0]![row]!), key, 0);
  }

  addBytes(bytes: Uint8Array, start: number, end: number): boolean {
    return this.#addKeys(stableHash(bytes, start, end), end - start, 0);
  }

  addText(text: string): boolean {
    return this.#addKeys(hashOf(text), text.length, 0);
  }

  /** Counts violations that have no identity of their own, such as a difference in size. */
  addMany(count: number, key: string): void {
    if (count === 0) return;
    const text = `${count} ${key}`;
    this.#addKeys(hashOf(text), text.length, 0, false);
    this.count += count - 1;
  }

  /** Words the violation that was counted last. `pairing` is for a misalignment, and `change` for a changed value. */
  show({ path, line, row }: RowPlace, message: string, pairing?: Shown['pairing'], change?: Shown['change']): void {
    const isByRow = line === undefined && row !== undefined;
    const shown: Shown = {
      path,
      ...(line === undefined ? {} : { line }),
      message: isByRow ? `Row ${figure(row)}: ${message}` : message,
      ...(pairing && { pairing }),
      ...(change && { change }),
    };
    this.list?.word(isByRow ? { ...shown, row } : shown);
    if (this.examples.length < this.#mostExamples) this.examples.push(shown);
  }

  absorb(other: Tally): this {
    this.count += other.count;
    this.cited.push(...other.cited);
    if (other.list) this.list?.append(other.list);
    this.#sums[0]! += other.#sums[0]!;
    this.#sums[1]! += other.#sums[1]!;
    this.examples.push(...other.examples.slice(0, this.#mostExamples - this.examples.length));
    return this;
  }

  get fingerprint(): string {
    return [...this.#sums].map((sum) => (sum >>> 0).toString(16).padStart(8, '0')).join('');
  }

  #addKeys(first: number, second: number, third: number, isListed = true): boolean {
    const high = mix(mix(mix(first ^ 0x243f6a88) ^ second) ^ third);
    const low = mix(mix(mix(third ^ 0x13198a2e) + second) + first);
    this.#sums[0]! += high;
    this.#sums[1]! += low;
    this.count++;
    if (isListed) this.list?.add(high, low);
    return this.list?.wantsWords || this.examples.length < this.#mostExamples;
  }
}
