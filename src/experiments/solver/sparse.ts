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

function startsOf(rowOfEntry: ArrayLike<number>, rows: number): Int32Array {
  const starts = sharedIntegers(rows + 1);
  for (let entry = 0; entry < rowOfEntry.length; entry++) starts[rowOfEntry[entry]! + 1]!++;
  for (let row = 0; row < rows; row++) starts[row + 1]! += starts[row]!;
  return starts;
}

/** Each value is how often its pair occurs. */
export function countPairs(left: ArrayLike<number>, right: ArrayLike<number>, rows: number, columns: number): Sparse {
  const starts = startsOf(left, rows);
  const next = starts.slice();
  const indices = sharedIntegers(left.length);
  for (let pair = 0; pair < left.length; pair++) indices[next[left[pair]!]!++] = right[pair]!;

  const values = sharedFloats(left.length);
  let kept = 0;
  for (let row = 0; row < rows; row++) {
    const sorted = indices.subarray(starts[row], starts[row + 1]).sort();
    starts[row] = kept;
    let previous = -1;
    for (const column of sorted) {
      if (column !== previous) indices[kept++] = column;
      values[kept - 1]!++;
      previous = column;
    }
  }
  starts[rows] = kept;
  return { rows, columns, starts, indices: indices.subarray(0, kept), values: values.subarray(0, kept) };
}

/** Each pair counts once, however often it occurs. */
export function distinctPairs(...pairs: Parameters<typeof countPairs>): Sparse {
  const matrix = countPairs(...pairs);
  matrix.values.fill(1);
  return matrix;
}

export function transpose(matrix: Sparse): Sparse {
  const starts = startsOf(matrix.indices, matrix.columns);
  const next = starts.slice();
  const indices = sharedIntegers(matrix.indices.length);
  const values = sharedFloats(matrix.indices.length);
  for (let row = 0; row < matrix.rows; row++) {
    for (let entry = matrix.starts[row]!; entry < matrix.starts[row + 1]!; entry++) {
      const to = next[matrix.indices[entry]!]!++;
      indices[to] = row;
      values[to] = matrix.values[entry]!;
    }
  }
  return { rows: matrix.columns, columns: matrix.rows, starts, indices, values };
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
