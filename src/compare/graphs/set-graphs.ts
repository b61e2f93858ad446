import { type Edges, hasRoles } from '../../model/declarations.ts';
import { edgesOf, promiseOf, promisesOf, splitsOf } from '../../model/file-set.ts';
import type { Link } from '../../model/promises.ts';
import type { SetPair } from '../../model/provenance.ts';
import { rolesOf, rowsPairsOf, sameFileIn } from '../sets.ts';
import { sideMatricesOf } from '../tables/table.ts';
import type { Versions } from '../versions.ts';
import { IdRows } from './id-rows.ts';
import { itemHints, linksOf } from './items.ts';

/** The rows of IDs that two versions of a file set have. */
export interface SetGraphs {
  interactions?: IdRows;
  triples?: IdRows;
  links?: Versions<Link>;
  /** Whether items reach `triples` through the links. */
  isLinked: boolean;
  /** `isByItem` is a second form of the graph, numbered by the rows of the map as the interactions are. */
  others: { label: string; rows: IdRows; isByItem: boolean }[];
}

/** Rows that are neither the interactions nor the triples. Negatives are drawn at random, and so say nothing of an ID. */
function otherRowsOf({ set, earlier }: SetPair, main: readonly Edges[]): Versions<readonly Edges[]>[] {
  const negatives = promisesOf(set, 'negatives').map((promise) => promise.negatives);
  const covered = [...main, ...negatives, ...promisesOf(set, 'link').map(({ edges }) => edges)];
  const isOther = ({ part }: Edges): boolean => !covered.some((edges) => edges.part === part);
  const splits = splitsOf(set).filter(isOther);
  const lone = edgesOf(set).filter((edges) => isOther(edges) && !splits.some(({ part }) => part === edges.part));
  const counterpartOf = (edges: Edges): Edges | undefined => {
    // A table's rows are called as it is.
    const wanted = edges.label === set.name ? earlier.name : edges.label;
    const alike = [...edgesOf(earlier), ...sideMatricesOf(earlier)].filter(({ label }) => label === wanted);
    return sameFileIn(earlier, edges) ?? alike.find((other) => rolesOf(other) === rolesOf(edges)) ?? alike[0];
  };
  const pairs: Versions<readonly Edges[]>[] = [
    [splits, splitsOf(earlier)],
    ...[...lone, ...sideMatricesOf(set)].map(
      (edges): Versions<Edges[]> => [[edges], [counterpartOf(edges) ?? []].flat()],
    ),
  ];
  return pairs.filter(([now, before]) => now.length > 0 && before.length > 0);
}

export function graphsOf(pair: SetPair): SetGraphs {
  const { set } = pair;
  const main = rowsPairsOf(pair);
  const [likes, facts] = ['likes', 'facts'].map((wanted) => main.find(({ what }) => what === wanted));
  const [graph, links] = [promiseOf(set, 'graph'), linksOf(pair)];
  const interactions = likes && new IdRows([likes.now, likes.earlier]);
  const isLinked = facts !== undefined && links?.[0].graph === facts.now[0];
  const hints = isLinked
    ? itemHints(links, interactions)
    : itemHints(undefined, graph?.itemsAreEntities ? interactions : undefined);
  const triples = facts && new IdRows([facts.now, facts.earlier], { tailsApart: graph?.tailsApart, hints });
  const others = otherRowsOf(
    pair,
    main.flatMap(({ now }) => now),
  ).map((edges) => {
    const [first, second] = edges[0];
    const isByItem = promiseOf(set, 'link')?.itemsAreRows === true && hasRoles(first!, 'head', 'tail');
    const rows = new IdRows(edges, { hints: isByItem ? itemHints(undefined, interactions) : undefined });
    return { label: second ? 'splits' : first!.label, rows, isByItem };
  });
  return { interactions, triples, links, isLinked, others };
}

export function allRowsOf({ interactions, triples, others }: SetGraphs): IdRows[] {
  return [interactions, triples, ...others.map(({ rows }) => rows)].filter(
    (rows): rows is IdRows => rows !== undefined && rows.columns.length > 1,
  );
}
