import { baseNameOf } from './paths.ts';
import type { Reading } from './reading.ts';

/** One read: a file, or the shards of a table. Several spaces and edge sets may be views of one part. */
export interface Part {
  paths: readonly string[];
  reading: Reading;
}

/** A numbering: users, items, entities, a table's rows. */
export interface Space {
  /** The subject of its checks, such as `items`. */
  label: string;
  noun: string;
  part: Part;
  /** The column of IDs. Without one, a row's ID is its position. */
  idColumn?: string;
  nameColumn?: string;
  /** The name by which it joins another space, where the file has that column. Else the name serves. */
  joinColumn?: string;
  contiguous: boolean;
}

/** The values that a column may hold: the IDs of a space, or the positions along a matrix's axis. */
export type Domain = { space: Space } | { matrix: Edges; axis: 0 | 1 };

export interface EdgeColumn {
  name: string;
  /** What the user calls it, where that differs. */
  label?: string;
  /** What it holds, such as `user`. Heads and tails both hold `entity`. Absent for a time or a label. */
  noun?: string;
  domain?: Domain;
}

/** Rows of IDs that point into spaces: a split, the triples, a trust matrix. */
export interface Edges {
  /** The subject of its checks, such as `train`. */
  label: string;
  noun: 'pair' | 'triple' | 'row';
  part: Part;
  columns: readonly EdgeColumn[];
  /** A column of labels. Rows whose label is 0 are negatives, and are left out. */
  positiveIn?: string;
  /** Whether a row may occur twice by design, as a foreign key does. */
  mayRepeat?: boolean;
}

export const SPLIT_NAMES = ['train', 'valid', 'test'] as const;
export type SplitName = (typeof SPLIT_NAMES)[number];

export const SPACE_ROLES = ['users', 'items', 'entities', 'relations'] as const;
export type SpaceRole = (typeof SPACE_ROLES)[number];
export const ROLE_NOUNS = { users: 'user', items: 'item', entities: 'entity', relations: 'relation' } as const;

/** The promise that item i is entity i. For a table, the "entities" are its own rows. */
export interface Alignment {
  items: Space;
  entities: Space;
  /** Whether both sides have names that are meant to be the same. */
  byName: boolean;
  /** Whether an item may lack an entity, as it may lack a row of text. */
  partial?: boolean;
  /** The setting that picks the column of names. */
  nameSetting: string;
}

/** The promise that items reach entities through a map, so that their IDs need not be equal. */
export interface ItemMap {
  /** Pairs of item and entity. */
  edges: Edges;
  graph?: Edges;
  /** Whether interactions name an item by its row in the map, not by the map's first column. */
  itemsAreRows: boolean;
  /** Whether the graph is the only list of entities, so that an entity in no triple doesn't exist. */
  graphListsEntities: boolean;
  /** Whether the graph may have been renumbered so that the entity of row i is i, whatever the map calls it. */
  mayBeByRow?: boolean;
}

/** A matrix whose size follows from other data: each entry of `fits` gives what one axis must equal. */
export interface ShapePromise {
  label: string;
  matrices: readonly Part[];
  fits: readonly Domain[];
}

export type LayoutName = 'kgat' | 'matrices' | 'recbole' | 'kgcn' | 'triples' | 'tables' | 'runs';

/** Files that share their numberings. A layout declares it, and holds no checks. */
export interface FileSet extends Partial<Record<SpaceRole, Space>> {
  name: string;
  layout: LayoutName;
  folder: string;
  /** Tells it from the main set of its folder: a fold, or a second dataset. */
  variant?: string;
  /** What is checked here. A fold leaves the lists that it shares to the set that owns them. */
  parts: readonly Part[];
  spaces: readonly Space[];
  edges: readonly Edges[];
  splits: Partial<Record<SplitName, Edges>>;
  /** Pairs of user and item, where they ship unsplit. */
  interactions?: Edges;
  /** Triples of head, relation and tail. */
  graph?: Edges;
  /** Whether the graph numbers its tails apart from items, so that a tail is never an item. */
  tailsApart?: boolean;
  alignment?: Alignment;
  itemMap?: ItemMap;
  shapes?: readonly ShapePromise[];
  /** Files that must hold the same rows as another. */
  copies?: readonly { original: Edges; copy: Edges }[];
  /** Tables of item text. `filled` is a column of the table's part; `columns` are the text columns in the file. */
  texts?: readonly { items: Space; table: Space; filled: string; columns: readonly string[] }[];
  /** Files that the layout usually has. The validation split is `optional`: missed only if a sibling has one. */
  usualFiles?: readonly { name: string; present: boolean; optional?: boolean }[];
  /** Whether the set is one fold of several, and so differs from its siblings by design. */
  fold?: boolean;
  /** What a reader of the report should know about how the set was read. */
  notes?: readonly string[];
}

/** File sets that encode the same interactions, each under its own numbering. */
export interface SameData {
  sets: readonly FileSet[];
  /** The set that agrees with most of the others, so that the blame falls on the odd one. */
  reference: FileSet;
  /** Of the sets whose graphs have names, the one with the most triples. */
  largestGraph?: FileSet;
}

export const COUNTED_THINGS = [...SPACE_ROLES, 'interactions', 'triples', 'rows', ...SPLIT_NAMES] as const;
export type CountedThing = (typeof COUNTED_THINGS)[number];

/** What a paper or a dataset card states about a file set. */
export interface Expectation {
  set: FileSet;
  counts: Partial<Record<CountedThing, number>>;
  split?: readonly number[];
}

export function splitsOf(set: FileSet): Edges[] {
  return SPLIT_NAMES.flatMap((name) => set.splits[name] ?? []);
}

export function heldOutOf(set: FileSet): Edges[] {
  return [set.splits.valid, set.splits.test].filter((split) => split !== undefined);
}

/** The edge sets whose first two columns are a user and an item. */
export function likesOf(set: FileSet): Edges[] {
  if (set.interactions) return [set.interactions];
  return splitsOf(set).filter((split) => split.noun !== 'triple' && split.columns.length >= 2);
}

/** The edge sets whose first three columns are a head, a relation and a tail. */
export function factsOf(set: FileSet): Edges[] {
  return set.graph ? [set.graph] : splitsOf(set).filter((split) => split.noun === 'triple');
}

export function partOf(domain: Domain): Part {
  return 'space' in domain ? domain.space.part : domain.matrix.part;
}

/** The list that names a column's IDs, if there is one. */
export function namedSpaceOf({ domain }: EdgeColumn): Space | undefined {
  return domain && 'space' in domain && domain.space.nameColumn ? domain.space : undefined;
}

/** The parts that it takes to read an edge set by name. */
export function partsWithNames(edges: Edges): Part[] {
  return [edges.part, ...edges.columns.flatMap((column) => namedSpaceOf(column)?.part ?? [])];
}

export function pathOf({ part }: { part: Part }): string {
  return part.paths[0]!;
}

/** A short name for messages: the file's own, without its folder. */
export function fileNameOf(declared: { part: Part }): string {
  return baseNameOf(pathOf(declared));
}

/** Whether every column of the edge set has a list of names. */
export function isNamed(edges: Edges | undefined): boolean {
  return edges?.columns.every(namedSpaceOf) ?? false;
}

export function hasNamedLikes(set: FileSet): boolean {
  return isNamed(likesOf(set)[0]);
}

/** What a part's checks are called. A table's shards come and go, so its part goes by its label. */
export function partName(set: FileSet, part: Part): string {
  if (set.layout === 'runs') return pathOf({ part });
  if (set.layout !== 'tables') return fileNameOf({ part });
  return [...set.spaces, ...set.edges].find((declared) => declared.part === part)!.label;
}

/** Whether the rows mean the same in any release: they have lists of names, or hold names themselves. */
export function goesByName(edges: Edges): boolean {
  const { reading } = edges.part;
  if (reading.format === 'rows') return isNamed(edges) || reading.columns[0]!.kind === 'name';
  return isNamed(edges) || reading.format === 'typed-table' || reading.format === 'table';
}

/** The set's own parts, and those of other sets that it points into. */
export function partsOf(set: FileSet): Part[] {
  const domains = [
    ...set.edges.flatMap(({ columns }) => columns.flatMap(({ domain }) => domain ?? [])),
    ...(set.shapes ?? []).flatMap(({ fits }) => fits),
  ];
  return [...new Set([...set.parts, ...domains.map(partOf), ...(set.alignment ? [set.alignment.items.part] : [])])];
}
