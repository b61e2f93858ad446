/** Objects may have a new key each, which would make a table grow with the square of the file. */
const MOST_KEYS = 256;
const OTHER_KEYS = '(other keys)';

/** Gives the keys of JSON records positions, in the order in which they first come. */
export class RecordKeys {
  readonly names: string[] = [];
  readonly #positions = new Map<string, number>();

  /** The record as a row. Keys past the limit share its last cell. */
  cellsOf(record: Record<string, unknown>): unknown[] {
    const keys = Object.keys(record);
    // Nearly every record has the keys of the first, in their order.
    if (keys.length <= MOST_KEYS && keys.every((key, at) => key === this.names[at])) return Object.values(record);
    const cells: unknown[] = [];
    const others: [string, unknown][] = [];
    for (const key of keys) {
      if (this.names.length < MOST_KEYS && !this.#positions.has(key))
        this.#positions.set(key, this.names.push(key) - 1);
      const position = this.#positions.get(key);
      if (position === undefined) others.push([key, record[key]]);
      else cells[position] = record[key];
    }
    if (others.length > 0) {
      this.names[MOST_KEYS] = OTHER_KEYS;
      cells[MOST_KEYS] = Object.fromEntries(others);
    }
    return cells;
  }
}
