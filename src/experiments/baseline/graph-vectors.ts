import { concatenate, IntColumn } from '../../model/int-column.ts';
import { distinctPairs, rowOf, type Sparse } from '../solver/sparse.ts';
import type { Graph } from './dataset.ts';
import { tfIdf } from './tf-idf.ts';

/**
 * Describes each item by its entity's neighbours, in either direction and by any relation. An item that another links
 * to also counts as its own neighbour, so that the link makes the two similar.
 */
export function graphVectors({ entities, heads, tails }: Graph, entityOfItem: Int32Array): Sparse | undefined {
  const neighbours = distinctPairs(concatenate([heads, tails]), concatenate([tails, heads]), entities, entities);
  const isItem = new Uint8Array(entities);
  for (const entity of entityOfItem) if (entity >= 0) isItem[entity] = 1;

  const items = new IntColumn();
  const features = new IntColumn();
  for (const [item, entity] of entityOfItem.entries()) {
    if (entity < 0) continue;
    const around = rowOf(neighbours, entity).filter((neighbour) => neighbour !== entity);
    const linked = around.some((neighbour) => isItem[neighbour] === 1);
    for (const feature of linked ? [entity, ...around] : around) {
      items.push(item);
      features.push(feature);
    }
  }
  return tfIdf(distinctPairs(items.finish(), features.finish(), entityOfItem.length, entities));
}
