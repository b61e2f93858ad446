import { Groups } from '../../columns/groups.ts';
import { rowNumbers } from '../../columns/int-column.ts';

/** Compressed rows in shared memory, so that threads read them without a copy. Indices rise within a row. */
export interface Sparse {
  rows: number;
  columns: number;
  starts: Int32Array;
  indices: Int32Array;
  values: Float32Array;
}

export const sharedIntegers = (length: number): Int32Array => new Int32Array(new SharedArrayBuffer(length * 4));
export const sharedFloats = (length: number): Float32Array => new Float32Array(new SharedArrayBuffer(length * 4));

export const rowLength = (matrix: Sparse, row: number): number => matrix.starts[row + 1]! - matrix.starts[row]!;

export function rowOf(matrix: Sparse, row: number): Int32Array {
  return matrix.indices.subarray(matrix.starts[row], matrix.starts[row + 1]);
}

function sharedCopy(integers: Int32Array): Int32Array {
  const copy = sharedIntegers(integers.length);
  copy.set(integers);
  return copy;
}

/** Each value is how often its pair occurs. */
export function countPairs(left: Int32Array, right: Int32Array, rows: number, columns: number): Sparse {
  const byRow = new Groups(left, right, rows);
  const starts = sharedIntegers(rows + 1);
  const indices = sharedIntegers(left.length);
  const values = sharedFloats(left.length);
  let kept = 0;
  for (let row = 0; row < rows; row++) {
    let previous = -1;
    for (const column of byRow.of(row).sort()) {
      if (column !== previous) indices[kept++] = column;
      values[kept - 1]!++;
      previous = column;
    }
    starts[row + 1] = kept;
  }
  return { rows, columns, starts, indices: indices.subarray(0, kept), values: values.subarray(0, kept) };
}

/** Each pair counts once, however often it occurs. */
export function distinctPairs(...pairs: Parameters<typeof countPairs>): Sparse {
  const matrix = countPairs(...pairs);
  matrix.values.fill(1);
  return matrix;
}

export function transpose(matrix: Sparse): Sparse {
  const entries = matrix.indices.length;
  const rowOfEntry = new Int32Array(entries);
  for (let row = 0; row < matrix.rows; row++) rowOfEntry.fill(row, matrix.starts[row], matrix.starts[row + 1]);
  const byColumn = new Groups(matrix.indices, rowNumbers(entries), matrix.columns);
  const indices = sharedIntegers(entries);
  const values = sharedFloats(entries);
  for (let at = 0; at < entries; at++) {
    indices[at] = rowOfEntry[byColumn.values[at]!]!;
    values[at] = matrix.values[byColumn.values[at]!]!;
  }
  return { rows: matrix.columns, columns: matrix.rows, starts: sharedCopy(byColumn.starts), indices, values };
}

export function timesVector({ rows, starts, indices, values }: Sparse, vector: Float64Array): Float64Array {
  const product = new Float64Array(rows);
  for (let row = 0; row < rows; row++) {
    let sum = 0;
    for (let entry = starts[row]!; entry < starts[row + 1]!; entry++) sum += values[entry]! * vector[indices[entry]!]!;
    product[row] = sum;
  }
  return product;
}
