import { type Counter, counterOf, sizeOf } from '../analysis/counts.ts';
import { type Domain, type Edges, partsOfDomain, pathOf } from '../model/declarations.ts';
import { type FileSet, graphOf, interactionsOf, promiseOf, promisesOf, type SameData } from '../model/file-set.ts';
import type { AnyPromise, Witness } from '../model/promises.ts';
import type { Join } from '../report/report.ts';
import { getOrCreate } from '../shared/memo.ts';

/** A join before any check has run. */
export interface DeclaredJoin extends Pick<Join, 'set' | 'kind' | 'from' | 'to' | 'through'> {
  witness: Witness;
  /** Those whose checks bear on it. A join between file sets has none. */
  promises: AnyPromise[];
  /** Counts its IDs, for when no check does. */
  size?: Counter;
  /** Whether its promise is about other files too, so that a finding may not be about this one. */
  isOneOfSeveral?: boolean;
}

type Ends = Omit<DeclaredJoin, 'set' | 'witness' | 'promises'>;

function pathOfDomain(domain: Domain): string {
  return pathOf({ part: partsOfDomain(domain)[0]! });
}

function domainSize(domain: Domain): Counter {
  return { needs: partsOfDomain(domain), count: (data) => ({ rows: sizeOf(domain, data), distinct: 0 }) };
}

function edgesSize(edges: Edges): Counter {
  return { needs: [edges.part], count: (data) => ({ rows: data.edges(edges).rows, distinct: 0 }) };
}

/** How a set's items reach its graph: through a map, by lists of both, or by their bare IDs. */
function itemsToGraph(set: FileSet): Ends | undefined {
  const [link, graph, [interactions]] = [promiseOf(set, 'link'), promiseOf(set, 'graph'), interactionsOf(set)];
  const alignment = promisesOf(set, 'aligned').find(({ entities }) => entities.role === 'entities');
  if (link) {
    const [from, to] = [interactions ?? link.edges, link.graph ?? graphOf(set) ?? link.edges].map(pathOf);
    return { kind: 'identity', from: from!, to: to!, through: pathOf(link.edges), size: edgesSize(link.edges) };
  }
  if (alignment) {
    const { items, entities } = alignment;
    return { kind: 'identity', from: pathOf(items), to: pathOf(entities), size: domainSize({ space: items }) };
  }
  if (!graph?.itemsAreEntities || !interactions) return undefined;
  return { kind: 'identity', from: pathOf(interactions), to: pathOf(graph.edges), size: counterOf(set, 'items') };
}

function endsOf(promise: AnyPromise, set: FileSet): Ends | Ends[] | undefined {
  switch (promise.kind) {
    case 'graph':
    case 'link':
      return itemsToGraph(set);
    case 'aligned': {
      const { items, entities, byName } = promise;
      if (entities.role === 'entities') return itemsToGraph(set);
      const kind = byName ? 'identity' : 'rows';
      return { kind, from: pathOf(entities), to: pathOf(items), size: domainSize({ space: items }) };
    }
    case 'position': {
      const { part, further = [], owner } = promise;
      const ends = { to: pathOfDomain(owner), size: domainSize(owner), isOneOfSeveral: further.length > 0 };
      return [part, ...further].map((one) => ({ kind: 'rows', from: pathOf({ part: one }), ...ends }));
    }
    case 'reference': {
      const { edges, target } = promise;
      const [to, size] =
        'keys' in target ? [pathOf(target.keys), edgesSize(target.keys)] : [pathOfDomain(target), domainSize(target)];
      return { kind: 'reference', from: pathOf(edges), to, size };
    }
    case 'copy':
      return {
        kind: 'same-data',
        from: pathOf(promise.copy),
        to: pathOf(promise.original),
        size: edgesSize(promise.copy),
      };
    default:
      return undefined;
  }
}

/** Promises between the same two files, such as a graph's heads and its tails, are one join. */
function joinsWithin(set: FileSet): DeclaredJoin[] {
  const joins = new Map<string, DeclaredJoin>();
  for (const promise of set.promises) {
    for (const ends of [endsOf(promise, set) ?? []].flat().filter(({ from, to }) => from !== to)) {
      const key = JSON.stringify([ends.kind, ends.from, ends.to]);
      const join = getOrCreate(joins, key, () => ({ ...ends, set: set.name, witness: promise.witness, promises: [] }));
      join.promises.push(promise);
    }
  }
  return [...joins.values()];
}

function joinsBetween({ sets, reference, witness }: SameData): DeclaredJoin[] {
  const mainPath = (set: FileSet): string => pathOf(interactionsOf(set)[0] ?? { part: set.parts[0]! });
  return sets
    .filter((set) => set !== reference)
    .map((set) => ({
      set: set.name,
      kind: 'same-data',
      from: mainPath(set),
      to: mainPath(reference),
      witness,
      promises: [],
      size: counterOf(set, 'items'),
    }));
}

export function declaredJoins(sets: readonly FileSet[], sameData: readonly SameData[]): DeclaredJoin[] {
  return [...sets.flatMap(joinsWithin), ...sameData.flatMap(joinsBetween)];
}
