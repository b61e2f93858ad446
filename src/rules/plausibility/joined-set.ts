import { CodeIndex } from '../../model/code-index.ts';
import { NONE } from '../../model/codebook.ts';
import type { Data } from '../../model/data.ts';
import { type Alignment, type Edges, type FileSet, type ItemMap, likesOf } from '../../model/release.ts';
import type { Subject } from '../../model/rule.ts';
import type { Join } from './graph-fit.ts';

/** A file set's graph, with the likes that a model would train on beside it. */
export interface JoinedSet extends Subject {
  set: FileSet;
  likes: Edges;
  graph: Edges;
  map?: ItemMap;
  byName?: Alignment;
}

export function joinedSetsOf(set: FileSet): JoinedSet[] {
  const { graph, itemMap, alignment } = set;
  const [likes] = likesOf(set);
  const map = itemMap?.graph === graph ? itemMap : undefined;
  // RecBole's items and entities have nothing to do with each other until a link joins them.
  if (!graph || !likes || (set.layout === 'recbole' && !map) || map?.mayBeByRow) return [];
  const byName = alignment?.byName && !map ? alignment : undefined;
  const needs = [likes, graph, map?.edges, byName?.items, byName?.entities].flatMap((read) => read?.part ?? []);
  return [{ set, name: 'graph', needs, likes, graph, map, byName }];
}

function entityLookup(map: ItemMap | undefined, data: Data): Join['entityOf'] {
  if (!map) return (item) => item;
  const [items, entities] = data.edges(map.edges).columns as [Int32Array, Int32Array];
  if (map.itemsAreRows) return (item) => entities[item] ?? NONE;
  const byItem = new CodeIndex(items);
  return (item) => entities[byItem.rowOf(item)] ?? NONE;
}

export function joinOf({ set, likes, graph, map }: JoinedSet, data: Data): Join {
  return {
    likes: data.edges(likes).columns,
    triples: data.edges(graph).columns,
    entityOf: entityLookup(map, data),
    tailsApart: set.tailsApart === true,
  };
}
