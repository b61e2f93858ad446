import { Codebook } from '../../columns/codebook.ts';
import { IntColumn } from '../../columns/int-column.ts';
import { countPairs, distinctPairs, rowOf, type Sparse } from '../solver/sparse.ts';
import type { Graph } from './dataset.ts';

/**
 * Turns counts of each item's features into TF-IDF vectors of unit length, in place.
 * Undefined when no two items share a feature, so that every cosine would be zero.
 */
export function tfIdf(counts: Sparse): Sparse | undefined {
  const { rows, starts, indices, values } = counts;
  const itemCounts = new Int32Array(counts.columns);
  for (const feature of indices) itemCounts[feature]!++;
  if (!itemCounts.some((count) => count > 1)) return undefined;

  for (let item = 0; item < rows; item++) {
    const own = values.subarray(starts[item], starts[item + 1]);
    const rarity = (at: number): number => 1 + Math.log((1 + rows) / (1 + itemCounts[indices[starts[item]! + at]!]!));
    const weights = Float64Array.from(own, (count, at) => count * rarity(at));
    const length = Math.sqrt(weights.reduce((sum, weight) => sum + weight * weight, 0));
    own.set(weights.map((weight) => weight / length));
  }
  return counts;
}

/** Scripts that put no spaces between words. */
const UNSPACED = /([\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Thai}]+)/u;

function pairsOfCharacters(run: string): string[] {
  const characters = [...run];
  return characters.length < 2 ? characters : characters.slice(1).map((next, at) => characters[at] + next);
}

export function wordsOf(text: string): string[] {
  const runs =
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return runs
    .flatMap((run) => run.split(UNSPACED).flatMap((part, at) => (at % 2 === 1 ? pairsOfCharacters(part) : part)))
    .filter(Boolean);
}

export function textVectors(texts: readonly string[]): Sparse | undefined {
  const vocabulary = new Codebook();
  const items = new IntColumn();
  const words = new IntColumn();
  let columns = 0;
  for (const [item, text] of texts.entries()) {
    for (const word of wordsOf(text)) {
      // With a letter in front no word is a plain number, so codes count down from −1.
      const column = ~vocabulary.ofText(`w${word}`);
      columns = Math.max(columns, column + 1);
      items.push(item);
      words.push(column);
    }
  }
  return tfIdf(countPairs(items.finish(), words.finish(), texts.length, columns));
}

/** Only for the entities of items, because most triples of a deep graph touch none. */
function neighboursOf({ entities, heads, tails }: Graph, isItem: Uint8Array): Sparse {
  const [from, to] = [new IntColumn(), new IntColumn()];
  const link = (entity: number, neighbour: number): void => {
    if (isItem[entity] === 0 || entity === neighbour) return;
    from.push(entity);
    to.push(neighbour);
  };
  for (let triple = 0; triple < heads.length; triple++) {
    link(heads[triple]!, tails[triple]!);
    link(tails[triple]!, heads[triple]!);
  }
  return distinctPairs(from.finish(), to.finish(), entities, entities);
}

/**
 * Describes each item by its entity's neighbours, in either direction and by any relation. An item that another links
 * to also counts as its own neighbour, so that the link makes the two similar.
 */
export function graphVectors(graph: Graph, entityOfItem: Int32Array): Sparse | undefined {
  const { entities } = graph;
  const isItem = new Uint8Array(entities);
  for (const entity of entityOfItem) if (entity >= 0) isItem[entity] = 1;
  const neighbours = neighboursOf(graph, isItem);

  const items = new IntColumn();
  const features = new IntColumn();
  for (const [item, entity] of entityOfItem.entries()) {
    if (entity < 0) continue;
    const around = rowOf(neighbours, entity);
    const linked = around.some((neighbour) => isItem[neighbour] === 1);
    for (const feature of linked ? [entity, ...around] : around) {
      items.push(item);
      features.push(feature);
    }
  }
  return tfIdf(distinctPairs(items.finish(), features.finish(), entityOfItem.length, entities));
}
