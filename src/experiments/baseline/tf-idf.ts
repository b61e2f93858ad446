import type { Sparse } from '../solver/sparse.ts';

/**
 * Turns counts of each item's features into TF-IDF vectors of unit length, in place.
 * Undefined when no two items share a feature, so that every cosine would be zero.
 */
export function tfIdf(counts: Sparse): Sparse | undefined {
  const { rows, starts, indices, values } = counts;
  const holders = new Int32Array(counts.columns);
  for (const feature of indices) holders[feature]!++;
  if (!holders.some((count) => count > 1)) return undefined;

  for (let item = 0; item < rows; item++) {
    const own = values.subarray(starts[item], starts[item + 1]);
    const rarity = (at: number): number => 1 + Math.log((1 + rows) / (1 + holders[indices[starts[item]! + at]!]!));
    const weights = Float64Array.from(own, (count, at) => count * rarity(at));
    const length = Math.sqrt(weights.reduce((sum, weight) => sum + weight * weight, 0));
    own.set(weights.map((weight) => weight / length));
  }
  return counts;
}
