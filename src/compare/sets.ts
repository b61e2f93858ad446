import { overlapOf } from '../analysis/join.ts';
import { signatureOf, structuresOf } from '../analysis/structure.ts';
import { BLANK } from '../columns/codebook.ts';
import type { Data } from '../model/data.ts';
import { type Edges, namedSpaceOf, pathOf } from '../model/declarations.ts';
import {
  edgesOf,
  type FileSet,
  followersIn,
  graphOf,
  interactionsOf,
  promiseOf,
  promisesOf,
  splitsOf,
  triplesOf,
  vectorsOf,
} from '../model/file-set.ts';
import type { LoadedSpace } from '../model/loaded-space.ts';
import type { AnyPromise, Position } from '../model/promises.ts';
import { type Numbering, numberingsOf, type SetPair } from '../model/provenance.ts';
import { baseNameOf } from '../shared/paths.ts';
import { bothOf, pairUp, type Versions } from './versions.ts';

export interface NumberingPair {
  role: string;
  now: Numbering;
  earlier: Numbering;
}

/** The numberings that both versions have. Names are never compared with bare IDs. */
export function numberingPairsOf({ set, earlier }: SetPair): NumberingPair[] {
  return numberingsOf(set).flatMap((now) => {
    const before = numberingsOf(earlier).find((other) => other.space.role === now.space.role);
    const comparable =
      before &&
      now.space.nameColumn === before.space.nameColumn &&
      (now.space.nameColumn || (now.space.idColumn && before.space.idColumn));
    return comparable ? { role: now.space.role, now, earlier: before } : [];
  });
}

export interface RowsPair {
  /** As waivers and reports store it. */
  what: 'likes' | 'facts';
  noun: 'interaction' | 'triple';
  now: Edges[];
  earlier: Edges[];
}

export function rolesOf({ columns }: Edges): string {
  return columns.map(({ role, name }) => role ?? name).join();
}

/** The earlier version's view of the same file, with the same roles. */
export function sameFileIn(earlier: FileSet, edges: Edges): Edges | undefined {
  return edgesOf(earlier).find((other) => pathOf(other) === pathOf(edges) && rolesOf(other) === rolesOf(edges));
}

/** A set may ship its graph in two forms. Which of them counts as the graph can change while neither file does. */
function earlierTriplesOf({ set, earlier }: SetPair): Edges[] {
  const sameFile = graphOf(set) && graphOf(earlier) && sameFileIn(earlier, graphOf(set)!);
  return sameFile ? [sameFile] : triplesOf(earlier);
}

/** The interactions and the triples that both versions have. */
export function rowsPairsOf({ set, earlier }: SetPair): RowsPair[] {
  const pairs: RowsPair[] = [
    { what: 'likes', noun: 'interaction', now: interactionsOf(set), earlier: interactionsOf(earlier) },
    { what: 'facts', noun: 'triple', now: triplesOf(set), earlier: earlierTriplesOf({ set, earlier }) },
  ];
  return pairs.filter((pair) => pair.now[0] && pair.now[0].columns.length === pair.earlier[0]?.columns.length);
}

/** Whether both versions have a list of names for some column. The other columns are compared by ID. */
export function isListed({ now, earlier }: RowsPair): boolean {
  return now[0]!.columns.some((column, at) => namedSpaceOf(column) && namedSpaceOf(earlier[0]!.columns[at]!));
}

/** Whether the interactions are the same up to their numbering. */
export function haveSameStructure({ what, now, earlier }: RowsPair, data: Data): boolean {
  const signature = (splits: Edges[]): number => signatureOf(structuresOf(data.union(splits))[0]!);
  return what === 'likes' && signature(now) === signature(earlier);
}

/** Rows of the earlier list whose name is still listed, but no longer at their ID. Appending moves none. */
export function movedRows(earlier: LoadedSpace, now: LoadedSpace): Int32Array {
  return overlapOf(earlier, now).moved.filter((row) => earlier.names[row] !== BLANK);
}

function columnNamesOf({ parts }: FileSet): string {
  const reading = parts[0]?.reading;
  return reading?.format === 'table'
    ? reading.columns
        .flatMap(({ from }) => from)
        .sort()
        .join()
    : `${reading?.format}`;
}

/** A file's path without its format, so that a conversion leaves it. */
function placeOf({ parts }: FileSet): string | undefined {
  return parts.at(-1)?.paths[0]?.replace(/(-\d+-of-\d+[^/]*)?\.[^/]*$/, '');
}

/** Splits that only go with another table's by line are part of that table. */
function hasOwnSplits(set: FileSet): boolean {
  return (
    splitsOf(set).length > 0 &&
    promisesOf(set, 'position').every(({ columns, keyed, inOwnRow }) => columns ?? keyed ?? inOwnRow)
  );
}

function goesWith(follower: FileSet, { parts }: FileSet): boolean {
  const owners = followersIn(follower).flatMap(({ owner, keyed }) => (keyed ? [] : owner));
  return owners.some((owner) => 'space' in owner && parts.some((part) => pathOf({ part }) === pathOf(owner.space)));
}

/** The file sets of one version. */
export interface VersionSets {
  sets: readonly FileSet[];
  files: { get(path: string): { bytes: number } | undefined };
}

/** Pairs sets by name, then by place, then by what a move, a renaming or another format leaves of them. */
export function pairSets(
  head: VersionSets,
  base: VersionSets | undefined,
): { pairs: SetPair[]; added: FileSet[]; removed: FileSet[] } {
  const [now, earlier] = [head.sets, base?.sets ?? []];
  const isNow = new Set(now);
  const fileAt = (at: number) => (set: FileSet) => {
    const path = set.parts.at(at % set.parts.length)?.paths[0] ?? '';
    return `${baseNameOf(path)} ${(isNow.has(set) ? head : base!).files.get(path)?.bytes}`;
  };
  const wordsOf = ({ name }: FileSet): string[] => name.split(/[/_. -]/);
  const [ours, theirs] = bothOf([now, earlier], (sets) => new Set(sets.flatMap(wordsOf)));
  const ofLayout = [
    (set: FileSet) => set.name,
    (set: FileSet) => set.parts[0]?.paths[0],
    (set: FileSet) => `${baseNameOf(set.folder)} ${set.variant}`,
    (set: FileSet) => baseNameOf(set.name),
    // A word that only one version's names have, such as `v2`, tells no set from another.
    (set: FileSet) =>
      wordsOf(set)
        .filter((word) => ours.has(word) && theirs.has(word))
        .join(),
    // Of a renamed folder, some file mostly has its name and its size still.
    ...[0, 1, -1].map(fileAt),
    (set: FileSet) => `${baseNameOf(set.folder)} ${columnNamesOf(set)}`,
    columnNamesOf,
  ];
  const { pairs, ...others } = pairUp(
    [now, earlier],
    [
      ...ofLayout.map((likeness) => (set: FileSet) => `${set.layout} ${likeness(set)}`),
      placeOf,
      (set) => set.layout,
      (set) => (hasOwnSplits(set) ? `splits in ${set.folder}` : undefined),
      (set) => (hasOwnSplits(set) ? 'splits' : undefined),
      () => (now.length === 1 && earlier.length === 1 ? 'alone' : undefined),
    ],
  );
  const pairOf = (sets: Versions<FileSet>): SetPair => ({
    set: sets[0],
    earlier: sets[1],
    followers: bothOf([others.added, others.removed], (lone, at) => lone.filter((one) => goesWith(one, sets[at]!))),
  });
  return { pairs: pairs.map(pairOf), ...others };
}

/** The vectors that both versions have: by their label, or as the only ones that are left on each side. */
export function vectorPairsOf({ set, earlier }: SetPair): [now: Position, earlier: Position][] {
  const all = bothOf([set, earlier], vectorsOf);
  return pairUp(all, [({ label }) => label, ({ of }) => `of ${of}`]).pairs;
}

/** The promise by which the set's items are its graph's entities. */
export function identityOf(set: FileSet): AnyPromise | undefined {
  const lists = promisesOf(set, 'aligned').find(({ entities }) => entities.role === 'entities');
  return promiseOf(set, 'link') ?? lists ?? promiseOf(set, 'graph');
}
