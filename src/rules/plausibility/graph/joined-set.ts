import { CodeIndex, distinctOf } from '../../../columns/code-index.ts';
import { NONE } from '../../../columns/codebook.ts';
import { linksIn } from '../../../compare/graphs/items.ts';
import type { Data } from '../../../model/data.ts';
import { type Edges, pathOf } from '../../../model/declarations.ts';
import { type FileSet, interactionsOf, promiseOf, splitsOf, vectorsOf } from '../../../model/file-set.ts';
import type { Alignment, Link } from '../../../model/promises.ts';
import { baseNameOf, folderOf, foldersAbove } from '../../../shared/paths.ts';
import type { Release, Subject } from '../../rule.ts';
import type { Join } from './graph-probe.ts';

/** `i2kg_map.txt`, `item2entity.tsv`, `links.csv`. Neither `sitemap.xml` nor `user_map.csv`. */
const MAP_NAME =
  /^(?!.*(site|road|heat|user|label|class|tag|relation|categor|token)).*(map|link|align)|(item|movie|product|^i).*(entit|kg)|(entit|kg).*(item|movie|product)/i;

/** A file set's graph, with the interactions that a model would train on beside it. */
export interface JoinedSet extends Subject {
  set: FileSet;
  interactions: Edges;
  graph: Edges;
  map?: Link;
  byName?: Alignment;
}

/**
 * A file that could say which entity each item is: one in, above or below the graph's folder that is named as a map,
 * and is unread or read only as a table of its own.
 */
export function possibleMapOf({ set, graph }: JoinedSet, { sets, inventory }: Release): string | undefined {
  const folder = folderOf(pathOf(graph));
  const loose = sets
    .filter((other) => other !== set && splitsOf(other).length === 0 && vectorsOf(other).length === 0)
    .flatMap(({ parts }) => parts.flatMap(({ paths }) => paths));
  const isAround = (path: string): boolean =>
    [folderOf(path), ...foldersAbove(path)].includes(folder) || foldersAbove(pathOf(graph)).includes(folderOf(path));
  const unread = inventory.folders.flatMap((folder) => [...folder.unread, ...folder.checksumOnly]);
  return [...unread, ...loose].find((path) => MAP_NAME.test(baseNameOf(path)) && isAround(path));
}

export function joinedSetsOf(set: FileSet): JoinedSet[] {
  const [promise, link, alignment] = [promiseOf(set, 'graph'), promiseOf(set, 'link'), promiseOf(set, 'aligned')];
  const [interactions] = interactionsOf(set);
  const graph = promise?.edges;
  const map = link?.graph === graph ? link : undefined;
  if (!graph || !interactions || !(promise.itemsAreEntities || map) || map?.mayBeByRow) return [];
  const byName = alignment?.byName && !map ? alignment : undefined;
  const needs = [interactions, graph, map?.edges, byName?.items, byName?.entities].flatMap((read) => read?.part ?? []);
  return [{ set, name: 'graph', needs, joins: map ?? promise, interactions, graph, map, byName }];
}

/** The items whose join is judged. A list or a map has them without a pass over the interactions. */
export function itemsOf({ interactions, map, byName }: JoinedSet, data: Data): Int32Array {
  if (byName) return data.space(byName.items).ids;
  return distinctOf(map ? linksIn(map, data).ids : data.edges(interactions).by('item')[0]).sort();
}

function entityLookup(map: Link | undefined, data: Data): Join['entityOf'] {
  if (!map) return (item) => item;
  const { ids, values } = linksIn(map, data);
  const byItem = new CodeIndex(ids);
  return (item) => values[byItem.rowOf(item)] ?? NONE;
}

export function joinOf({ set, interactions, graph, map }: JoinedSet, data: Data): Join {
  return {
    interactions: data.edges(interactions).by('user', 'item'),
    triples: data.edges(graph).by('head', 'relation', 'tail'),
    entityOf: entityLookup(map, data),
    tailsApart: promiseOf(set, 'graph')!.tailsApart,
  };
}
