import { rowOf, type Sparse } from '../solver/sparse.ts';
import { emptyTopItems, type TopItems } from '../solver/top-items.ts';

export function likesByItem(likes: Sparse): Int32Array {
  const counts = new Int32Array(likes.columns);
  for (const item of likes.indices) counts[item]!++;
  return counts;
}

/** The most liked items that each user hasn't liked. A tie goes to the lower item. */
export function rankByPopularity(likes: Sparse, depth: number): TopItems {
  const counts = likesByItem(likes);
  const order = counts.map((_, item) => item).sort((a, b) => counts[b]! - counts[a]! || a - b);
  const top = emptyTopItems(likes.rows, depth);
  const lastLikedBy = new Int32Array(likes.columns).fill(-1);
  for (let user = 0; user < likes.rows; user++) {
    for (const item of rowOf(likes, user)) lastLikedBy[item] = user;
    for (let at = 0, place = 0; at < order.length && place < depth; at++) {
      if (lastLikedBy[order[at]!] !== user) top.items[user * depth + place++] = order[at]!;
    }
  }
  return top;
}
