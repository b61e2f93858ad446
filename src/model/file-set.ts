import { type Edges, hasRoles, isNamed, listOf, type Part, partsOfDomain, type Space } from './declarations.ts';
import type { AnyPromise, Position, PromiseOf, Split, SplitName, Witness } from './promises.ts';
import { tokensOf } from './tokens.ts';

/** Files that share their numberings, and what is promised of them. Discovery declares it, and holds no checks. */
export interface FileSet {
  name: string;
  /** What found it. It is shown and stored, and decides nothing outside discovery. */
  layout: string;
  folder: string;
  /** Tells it from the main set of its folder: a fold, or a second dataset. */
  variant?: string;
  /** Whether the set is one fold of several, and so differs from its siblings by design. */
  fold?: boolean;
  /** The files that it owns. A fold leaves the lists that it shares to the set that owns them. */
  parts: readonly Part[];
  promises: readonly AnyPromise[];
  /** What a reader of the report should know about how the set was read. */
  notes: readonly string[];
}

/** The promise that file sets encode the same interactions, each under its own numbering. */
export interface SameData {
  witness: Witness;
  sets: readonly FileSet[];
  /** The set that agrees with most of the others, so that the blame falls on the odd one. */
  reference: FileSet;
  /** Whether no other set agrees with the reference in full. */
  isAlone?: boolean;
  /** Of the sets whose graphs have names, the one with the most triples. */
  largestGraph?: FileSet;
}

type Promising = Pick<FileSet, 'promises'>;

export function promisesOf<Kind extends AnyPromise['kind']>({ promises }: Promising, kind: Kind): PromiseOf<Kind>[] {
  return promises.filter((promise): promise is PromiseOf<Kind> => promise.kind === kind);
}

/** For the kinds of which a set has at most one. */
export function promiseOf<Kind extends AnyPromise['kind']>(set: Promising, kind: Kind): PromiseOf<Kind> | undefined {
  return promisesOf(set, kind)[0];
}

export function splitsOf(set: Promising): readonly Split[] {
  return promiseOf(set, 'splits')?.splits ?? [];
}

/** The main split of that use. */
export function splitOf(set: Promising, use: SplitName): Split | undefined {
  return splitsOf(set).find((split) => split.use === use);
}

export function trainingOf(set: Promising): Split[] {
  return splitsOf(set).filter(({ use }) => use === 'train');
}

export function heldOutOf(set: Promising): Split[] {
  return splitsOf(set).filter(({ use }) => use !== 'train');
}

export function vectorsOf(set: Promising): Position[] {
  return promisesOf(set, 'position').filter(({ holdsVectors }) => holdsVectors);
}

/** The files whose rows belong to the IDs of another, with no names to show it. */
export function followersIn(set: Promising): Position[] {
  return promisesOf(set, 'position').filter(({ inOwnRow, byName, columns }) => !inOwnRow && !byName && !columns);
}

export function graphOf(set: Promising): Edges | undefined {
  return promiseOf(set, 'graph')?.edges;
}

/** The edges that pair users with items: the unsplit ones, else the splits. */
export function interactionsOf(set: Promising): Edges[] {
  const unsplit = promiseOf(set, 'interactions');
  return unsplit ? [unsplit.edges] : splitsOf(set).filter((split) => hasRoles(split, 'user', 'item'));
}

/** The edges that hold triples: the graph, else the splits. */
export function triplesOf(set: Promising): Edges[] {
  const graph = graphOf(set);
  return graph ? [graph] : splitsOf(set).filter((split) => hasRoles(split, 'head', 'relation', 'tail'));
}

export function hasNamedInteractions(set: Promising): boolean {
  return isNamed(interactionsOf(set)[0]);
}

function edgesIn(promise: AnyPromise): readonly Edges[] {
  if (promise.kind === 'splits') return promise.splits;
  return 'edges' in promise ? [promise.edges] : [];
}

/** Every view of the set's rows, once. */
export function edgesOf({ promises }: Promising): Edges[] {
  return [...new Set(promises.flatMap(edgesIn))];
}

/** The numberings in the set's own files. */
export function spacesOf(set: Pick<FileSet, 'promises' | 'parts'>): Space[] {
  const pointedAt = edgesOf(set).flatMap(({ columns }) => columns.flatMap((column) => listOf(column) ?? []));
  const all = new Set([...promisesOf(set, 'list').map(({ space }) => space), ...pointedAt]);
  return [...all].filter(({ part }) => set.parts.includes(part));
}

export function spaceOf(set: Pick<FileSet, 'promises' | 'parts'>, role: Space['role']): Space | undefined {
  return spacesOf(set).find((space) => space.role === role);
}

/** The parts that it takes to check a promise. */
export function partsOfPromise(promise: AnyPromise): Part[] {
  if ('views' in promise) return promise.views.map(({ part }) => part);
  switch (promise.kind) {
    case 'list':
      return [promise.space.part];
    case 'reference':
      return [
        promise.edges.part,
        ...('keys' in promise.target ? [promise.target.keys.part] : partsOfDomain(promise.target)),
      ];
    case 'graphs':
      return [promise.edges, promise.graphOfNode, promise.graphOfEdge ?? []].flat().map(({ part }) => part);
    case 'aligned':
      return [promise.items.part, promise.entities.part];
    case 'position':
      return [
        promise.part,
        ...(promise.further ?? []),
        ...[promise.owner, promise.columns ?? []].flat().flatMap(partsOfDomain),
      ];
    case 'copy':
      return [promise.original.part, promise.copy.part];
    case 'whole':
      return [promise.whole, ...promise.splits].map(({ part }) => part);
    case 'negatives':
      return [promise.negatives.part, promise.split.part];
    case 'columns':
      return [...promise.parts];
    case 'text':
      return [promise.items.part, promise.table.part];
    case 'classes':
      return [...promise.parts, ...('part' in promise.names ? [promise.names.part] : [])];
    case 'runs':
      return [...promise.logs];
    default:
      return edgesIn(promise).map(({ part }) => part);
  }
}

/** The set's own parts, and those of other sets that it points into. */
export function partsOf(set: FileSet): Part[] {
  return [
    ...new Set([
      ...set.parts,
      ...set.parts.flatMap((part) => tokensOf(part) ?? []),
      ...set.promises.flatMap(partsOfPromise),
    ]),
  ];
}

export function pathsIn(sets: readonly Pick<FileSet, 'parts'>[]): string[] {
  return sets.flatMap(({ parts }) => parts).flatMap(({ paths }) => paths);
}
