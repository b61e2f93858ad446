import { rowNumbers, spreadOver } from '../../../columns/int-column.ts';
import type { VectorRows } from '../../../model/content.ts';

const ROWS_FOR_SCALES = 2000;

/** Each row of some vectors as a direction from their mean. Columns are scaled alike, so that a price can't drown the rest. */
export class Directions {
  readonly width: number;
  readonly rows: number;
  readonly #sketch: Float32Array;
  readonly #means: Float64Array;
  readonly #scales: Float64Array;
  /** By row, once it is asked for. */
  readonly #lengths: Float64Array;

  constructor({ sketch, sketchWidth: width }: Pick<VectorRows, 'sketch' | 'sketchWidth'>) {
    this.width = width;
    this.rows = sketch.length / width;
    this.#sketch = sketch;
    this.#lengths = new Float64Array(this.rows);
    const sample = spreadOver(rowNumbers(this.rows), ROWS_FOR_SCALES);
    const meanOf = (column: number, term: (value: number) => number): number =>
      sample.reduce((sum, row) => sum + term(sketch[row * width + column]!), 0) / sample.length;
    this.#means = new Float64Array(width).map((_, column) => meanOf(column, (value) => value));
    this.#scales = this.#means.map((mean, column) => {
      const variance = meanOf(column, (value) => (value - mean) ** 2);
      return variance > 0 ? variance ** -0.5 : 0;
    });
  }

  /** Adds the row's direction to `sum`. A row that isn't there has none. */
  addTo(sum: Float64Array, row: number, weight: number): void {
    const length = this.#lengthOf(row);
    if (length > 0) for (let at = 0; at < this.width; at++) sum[at]! += (this.#valueAt(row, at) * weight) / length;
  }

  /** How far `sum` reaches in the row's direction. */
  along(sum: Float64Array, row: number): number {
    const length = this.#lengthOf(row);
    if (length === 0) return 0;
    let product = 0;
    for (let at = 0; at < this.width; at++) product += sum[at]! * this.#valueAt(row, at);
    return product / length;
  }

  #valueAt(row: number, column: number): number {
    return (this.#sketch[row * this.width + column]! - this.#means[column]!) * this.#scales[column]!;
  }

  #lengthOf(row: number): number {
    if (row < 0 || row >= this.rows) return 0;
    if (this.#lengths[row] === 0) {
      let squares = 0;
      for (let at = 0; at < this.width; at++) squares += this.#valueAt(row, at) ** 2;
      this.#lengths[row] = Math.sqrt(squares) || 0;
    }
    return this.#lengths[row]!;
  }
}
