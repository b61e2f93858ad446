import { groupBy } from '../../shared/lists.ts';
import { distinctPairs, rowOf } from '../solver/sparse.ts';
import type { Graph } from './dataset.ts';

export const SHUFFLE_SEEDS = [1, 2, 3];

/** The lower edge of a count's bin: 0, 1, 2, 5, 10, 20, 50, 100 and so on. */
export function binOf(count: number): number {
  const power = 10 ** (String(count).length - 1);
  return power * [5, 2, 1, 0].find((digit) => count >= digit * power)!;
}

/**
 * No layout ships types, so an item's type is read from its triples: of the relations that its entity heads, the one
 * that most items head. An entity that heads none has −1.
 */
export function typesFromTriples({ entities, heads, relations }: Graph, entityOfItem: Int32Array): Int32Array {
  const relationCount = relations.reduce((most, relation) => Math.max(most, relation + 1), 0);
  const headed = distinctPairs(heads, relations, entities, relationCount);
  const relationsOf = (entity: number): Int32Array => (entity < 0 ? new Int32Array() : rowOf(headed, entity));
  const spread = new Int32Array(relationCount);
  for (const entity of entityOfItem) for (const relation of relationsOf(entity)) spread[relation]!++;
  return entityOfItem.map((entity) =>
    relationsOf(entity).reduce((best, next) => (best < 0 || spread[next]! > spread[best]! ? next : best), -1),
  );
}

/** The items that may swap entities: those of one type and one bin of triple count. */
export function strataOf(
  graph: Graph,
  entityOfItem: Int32Array,
  types = typesFromTriples(graph, entityOfItem),
): number[][] {
  const { entities, heads, tails } = graph;
  const triples = new Int32Array(entities);
  for (const [triple, head] of heads.entries()) {
    triples[head]!++;
    if (tails[triple] !== head) triples[tails[triple]!]!++;
  }
  const sizeOf = (entity: number): number => (entity < 0 ? 0 : triples[entity]!);
  return groupBy([...entityOfItem.keys()], (item) => `${types[item]} ${binOf(sizeOf(entityOfItem[item]!))}`);
}

/** The items that may swap vectors: those of one type that have one. */
export function vectorStrataOf(rowOfItem: Int32Array, types: Int32Array | undefined): number[][] {
  const withVector = [...rowOfItem.keys()].filter((item) => rowOfItem[item]! >= 0);
  return groupBy(withVector, (item) => String(types?.[item]));
}
