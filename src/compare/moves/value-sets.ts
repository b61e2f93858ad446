import { HASH_SEED } from '../../columns/code-index.ts';
import { Groups } from '../../columns/groups.ts';
import { mix } from '../../shared/random.ts';

/** Sets within this factor of each other's size are compared by hashing. A far larger one is sorted once, and searched. */
const ALIKE_IN_SIZE = 4;

/** A set of one ID's values at a time, which spares sorting them. Its table is only as large as that ID needs. */
class SeenValues {
  readonly #values: Int32Array;
  /** Positions in `#values`, plus one. What lies at or below `#start` counts as free. */
  #slots = new Int32Array(0);
  #start = 0;
  #shift = 0;

  constructor(values: Int32Array) {
    this.#values = values;
  }

  /** Makes room for `size` values that stand from `start` on. Those added before must stand below it, or be cleared. */
  begin(start: number, size: number): void {
    this.#start = start;
    this.#shift = Math.clz32(size) - 1;
    if (this.#slots.length <= -1 >>> this.#shift) this.#slots = new Int32Array(2 ** (32 - this.#shift));
  }

  /** Forgets all that was added since `begin`. */
  clear(): void {
    this.#slots.fill(0, 0, (-1 >>> this.#shift) + 1);
  }

  /** Adds the value at a position. False if the set has its equal. */
  add(position: number): boolean {
    const slot = this.#slotOf(this.#values[position]!);
    if (this.#slots[slot]! > this.#start) return false;
    this.#slots[slot] = position + 1;
    return true;
  }

  has(value: number): boolean {
    return this.#slots[this.#slotOf(value)]! > this.#start;
  }

  #slotOf(value: number): number {
    const slots = this.#slots;
    let slot = Math.imul(value ^ HASH_SEED, 0x9e3779b1) >>> this.#shift;
    while (slots[slot]! > this.#start && this.#values[slots[slot]! - 1] !== value)
      slot = (slot + 1) & (-1 >>> this.#shift);
    return slot;
  }
}

/** What each ID holds in one version, as a set of values: a cell, a vector, an item's users. IDs are below `count`. */
export class ValueSets {
  readonly count: number;
  /** Equal for equal sets, and 0 for the empty one. */
  readonly fingerprints: Int32Array;
  /** Each ID's values, distinct. Few IDs are ever looked into, so they are sorted only then. */
  readonly values: Int32Array;
  readonly starts: Int32Array;
  readonly #isSorted: Uint8Array;
  #set: SeenValues | undefined;

  constructor(ids: Int32Array, values: Int32Array, count: number) {
    const groups = new Groups(ids, values, count);
    const seen = new SeenValues(groups.values);
    this.count = count;
    this.fingerprints = new Int32Array(count);
    this.starts = new Int32Array(count + 1);
    this.#isSorted = new Uint8Array(count);
    for (let id = 0; id < count; id++) {
      if (groups.sizeOf(id) > 0) this.#keepDistinct(id, groups, seen);
      else this.starts[id + 1] = this.starts[id]!;
    }
    this.values = groups.values.subarray(0, this.starts[count]);
  }

  sizeOf(id: number): number {
    return this.starts[id + 1]! - this.starts[id]!;
  }

  /** Ascending. */
  of(id: number): Int32Array {
    this.#sort(id);
    return this.values.subarray(this.starts[id], this.starts[id + 1]);
  }

  has(id: number, value: number): boolean {
    this.#sort(id);
    let low = this.starts[id]!;
    let high = this.starts[id + 1]!;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.values[middle] === value) return true;
      if (this.values[middle]! < value) low = middle + 1;
      else high = middle;
    }
    return false;
  }

  /** How many values `id` has here that `otherId` has there. */
  overlap(id: number, there: ValueSets, otherId: number): number {
    if (this.fingerprints[id] === there.fingerprints[otherId]) return this.sizeOf(id);
    if (this.sizeOf(id) > there.sizeOf(otherId)) return there.overlap(otherId, this, id);
    if (this.sizeOf(id) > 1 && there.sizeOf(otherId) <= ALIKE_IN_SIZE * this.sizeOf(id))
      return this.#overlapByHash(id, there, otherId);
    let shared = 0;
    for (let at = this.starts[id]!; at < this.starts[id + 1]!; at++) if (there.has(otherId, this.values[at]!)) shared++;
    return shared;
  }

  /** The shared part of the two sets together, from 0 to 1. */
  likeness(id: number, there: ValueSets, otherId: number): number {
    const shared = this.overlap(id, there, otherId);
    return shared && shared / (this.sizeOf(id) + there.sizeOf(otherId) - shared);
  }

  /** Moves an ID's values up to those of the ID before it, without their repeats. */
  #keepDistinct(id: number, { starts, values }: Groups, seen: SeenValues): void {
    const start = this.starts[id]!;
    const size = starts[id + 1]! - starts[id]!;
    let end = start;
    let sum = 0;
    if (size > 1) seen.begin(start, size);
    for (let at = starts[id]!, last = at + size; at < last; at++) {
      values[end] = values[at]!;
      if (size === 1 || seen.add(end)) sum = (sum + mix(values[end++]! ^ 0x3c6ef372)) | 0;
    }
    this.starts[id + 1] = end;
    this.fingerprints[id] = sum || 1;
  }

  #sort(id: number): void {
    if (this.#isSorted[id] === 1 || this.sizeOf(id) < 2) return;
    this.values.subarray(this.starts[id], this.starts[id + 1]).sort();
    this.#isSorted[id] = 1;
  }

  #overlapByHash(id: number, there: ValueSets, otherId: number): number {
    this.#set ??= new SeenValues(this.values);
    const set = this.#set;
    set.begin(this.starts[id]!, this.sizeOf(id));
    for (let at = this.starts[id]!, end = this.starts[id + 1]!; at < end; at++) set.add(at);
    let shared = 0;
    for (let at = there.starts[otherId]!, end = there.starts[otherId + 1]!; at < end; at++)
      if (set.has(there.values[at]!)) shared++;
    set.clear();
    return shared;
  }
}
