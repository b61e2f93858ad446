import { type Sparse, timesVector, transpose } from './sparse.ts';

/** F·Fᵀ for a matrix F with a row for each item. It is dense, so only its factors are kept. */
export interface Gram {
  byItem: Sparse;
  byFeature: Sparse;
  keepsDiagonal: boolean;
}

/** The symmetric matrix Σ weight·gram + λI. */
export interface System {
  size: number;
  lambda: number;
  terms: { weight: number; gram: Gram }[];
}

/** XᵀX, for likes with a row for each user. */
export function cooccurrence(likes: Sparse): Gram {
  return { byItem: transpose(likes), byFeature: likes, keepsDiagonal: true };
}

/** The dot products of the items' vectors, with a zero diagonal. */
export function similarity(vectors: Sparse): Gram {
  return { byItem: vectors, byFeature: transpose(vectors), keepsDiagonal: false };
}

/** Adds the system's row, up to and with its diagonal, to `sums`. */
export function addLowerRow({ lambda, terms }: System, item: number, sums: Float64Array): void {
  sums[item]! += lambda;
  for (const { weight, gram } of terms) {
    const { byItem } = gram;
    const { starts, indices, values } = gram.byFeature;
    const last = gram.keepsDiagonal ? item : item - 1;
    for (let entry = byItem.starts[item]!; entry < byItem.starts[item + 1]!; entry++) {
      const feature = byItem.indices[entry]!;
      const scale = weight * byItem.values[entry]!;
      const end = starts[feature + 1]!;
      for (let other = starts[feature]!; other < end && indices[other]! <= last; other++) {
        sums[indices[other]!]! += scale * values[other]!;
      }
    }
  }
}

/** In double precision and from the factors, so that it shares no step with the solve that it checks. */
export function systemTimes({ size, lambda, terms }: System, vector: Float64Array): Float64Array {
  const product = vector.map((value) => value * lambda);
  for (const { weight, gram } of terms) {
    const { starts, values } = gram.byItem;
    const whole = timesVector(gram.byItem, timesVector(gram.byFeature, vector));
    for (let item = 0; item < size; item++) {
      const own = gram.keepsDiagonal ? [] : values.subarray(starts[item], starts[item + 1]);
      let diagonal = 0;
      for (const value of own) diagonal += value * value;
      product[item]! += weight * (whole[item]! - diagonal * vector[item]!);
    }
  }
  return product;
}
