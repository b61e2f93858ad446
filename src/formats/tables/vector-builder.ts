import { concatenate, grown, IntColumn } from '../../columns/int-column.ts';
import type { VectorRows } from '../../model/content.ts';
import { LIMITS } from '../../shared/limits.ts';
import { mix } from '../../shared/random.ts';

const MOST_SKETCH_WIDTH = 64;
const ONE_VALUE = new Float32Array(1);
const ONE_BITS = new Int32Array(ONE_VALUE.buffer);

const sketchWidthOf = (width: number): number => Math.min(width, MOST_SKETCH_WIDTH);

export function vectorsFit(rows: number, width: number, keepValues = false): boolean {
  return rows * (keepValues ? width : sketchWidthOf(width)) <= LIMITS.vectorValues;
}

/**
 * Sums values into each row's fingerprint and sketch, so they may come in any order and need not be held.
 * A wide row is folded onto the sketch with a random sign for each column, which keeps dot products on average.
 */
export class VectorBuilder {
  readonly width: number;
  readonly #sketchWidth: number;
  #capacity = 0;
  #fingerprints = new Int32Array(0);
  #notFinite = new Uint8Array(0);
  #sketch = new Float32Array(0);
  #values: Float32Array | undefined;

  constructor(width: number, keepValues = false) {
    this.width = width;
    this.#sketchWidth = sketchWidthOf(width);
    if (keepValues) this.#values = new Float32Array(0);
  }

  add(row: number, column: number, value: number): void {
    ONE_VALUE[0] = value;
    this.addRun(row, column, ONE_VALUE, ONE_BITS, 0, 1);
  }

  /** Adds `values` from `start` to `end` to a row, from `firstColumn` on. `bits` is a view of the same bytes. */
  addRun(row: number, firstColumn: number, values: Float32Array, bits: Int32Array, start: number, end: number): void {
    if (row >= this.#capacity) this.#grow(row + 1);
    const kept = this.#values;
    const sketch = this.#sketch;
    const sketchStart = row * this.#sketchWidth;
    const signs = this.width > MOST_SKETCH_WIDTH ? -1 : 0;
    let first = 0;
    let second = 0;
    for (let at = start, column = firstColumn; at < end; at++, column++) {
      const value = values[at]!;
      // A zero adds nothing, whatever its sign.
      if (value === 0) continue;
      if (kept) kept[row * this.width + column]! += value;
      const salt = mix(column + 1);
      const hash = mix((Number.isNaN(value) ? -1 : bits[at]!) ^ salt);
      first = (first + hash) | 0;
      second = (second + Math.imul(hash ^ (hash >>> 15), salt | 1)) | 0;
      if (Number.isFinite(value))
        sketch[sketchStart + (column & (MOST_SKETCH_WIDTH - 1))]! += (((salt >> 31) & signs) | 1) * value;
      else this.#notFinite[row] = 1;
    }
    this.#fingerprints[2 * row]! += first;
    this.#fingerprints[2 * row + 1]! += second;
  }

  finish(rows: number): VectorRows {
    if (rows > this.#capacity) this.#grow(rows);
    const notFinite = new IntColumn();
    for (let row = 0; row < rows; row++) if (this.#notFinite[row]) notFinite.push(row);
    return {
      width: this.width,
      fingerprints: this.#fingerprints.subarray(0, 2 * rows),
      notFinite: notFinite.finish(),
      sketch: this.#sketch.subarray(0, rows * this.#sketchWidth),
      sketchWidth: this.#sketchWidth,
      ...(this.#values && { values: this.#values.subarray(0, rows * this.width) }),
    };
  }

  /** Room follows the rows that arrive, never the number that a file declares. */
  #grow(rows: number): void {
    this.#capacity = Math.max(rows, Math.ceil(this.#capacity * 1.6));
    this.#fingerprints = grown(this.#fingerprints, 2 * this.#capacity);
    this.#notFinite = grown(this.#notFinite, this.#capacity);
    this.#sketch = grown(this.#sketch, this.#capacity * this.#sketchWidth);
    this.#values &&= grown(this.#values, this.#capacity * this.width);
  }
}

/** The rows of shards that are equally wide. `starts` has the first row of each. */
export function joinVectors(shards: readonly VectorRows[], starts: readonly number[]): VectorRows {
  const { width, sketchWidth, values } = shards[0]!;
  return {
    width,
    fingerprints: concatenate(shards.map(({ fingerprints }) => fingerprints)),
    notFinite: concatenate(shards.map(({ notFinite }, at) => notFinite.map((row) => row + starts[at]!))),
    sketch: concatenate(shards.map(({ sketch }) => sketch)),
    sketchWidth,
    ...(values && { values: concatenate(shards.map((shard) => shard.values!)) }),
  };
}
