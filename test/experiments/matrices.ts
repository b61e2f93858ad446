import { distinctPairs } from '../../src/experiments/solver/sparse.ts';

/** From a list of each row's columns. */
export function sparseOf(rows, columns) {
  const left = rows.flatMap((own, row) => own.map(() => row));
  return distinctPairs(Int32Array.from(left), Int32Array.from(rows.flat()), rows.length, columns);
}

export function cosineOf({ starts, indices, values }, one, other) {
  let sum = 0;
  for (let a = starts[one]; a < starts[one + 1]; a++) {
    for (let b = starts[other]; b < starts[other + 1]; b++) if (indices[a] === indices[b]) sum += values[a] * values[b];
  }
  return sum;
}
