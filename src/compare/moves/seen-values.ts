import { HASH_SEED } from '../../columns/code-index.ts';

/** A set of one ID's values at a time, which spares sorting them. Its table is only as large as that ID needs. */
export class SeenValues {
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
