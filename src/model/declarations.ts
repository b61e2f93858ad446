import { baseNameOf } from '../shared/paths.ts';
import type { Witness } from './promises.ts';
import type { Reading } from './reading.ts';

/** One read: a file, or the shards of a table. Several spaces and edges may be views of one part. */
export interface Part {
  paths: readonly string[];
  reading: Reading;
  /** The subject of its checks, where that is not its file's name. A table's shards come and go. */
  label?: string;
  /** Set where it is only inferred that the file is such a table, so that a bad row may be a misreading. */
  witness?: Witness;
}

export const SPACE_ROLES = ['users', 'items', 'entities', 'relations'] as const;
export type SpaceRole = (typeof SPACE_ROLES)[number];
export const ROLE_NOUNS = { users: 'user', items: 'item', entities: 'entity', relations: 'relation' } as const;

/** A numbering: users, items, entities, a table's rows. */
export interface Space {
  role: SpaceRole | 'rows';
  /** The subject of its checks, such as `items`. */
  label: string;
  noun: string;
  part: Part;
  /** The column of IDs. Without one, a row's ID is its position. */
  idColumn?: string;
  /** Set where positions count from 1. */
  firstId?: 1;
  nameColumn?: string;
  /** The name by which it joins another space, where the file has that column. Else the name serves. */
  joinColumn?: string;
}

export type Role = 'user' | 'item' | 'head' | 'relation' | 'tail' | 'entity' | 'label' | 'time' | 'text';

/** The values that a column may hold: the IDs of a space, the positions along a matrix's axis, or all up to the largest in use. */
export type Domain = { space: Space } | { matrix: Edges; axis: 0 | 1 } | { usedIn: readonly Edges[]; role: Role };

export interface EdgeColumn {
  /** Its name in the part's content. */
  name: string;
  /** What the user calls it, where that differs. */
  label?: string;
  role?: Role;
  domain?: Domain;
}

/** Rows of IDs: a split, the triples, a map, the key of a table. */
export interface Edges {
  /** The subject of its checks, such as `train`. */
  label: string;
  noun: 'pair' | 'triple' | 'file' | 'row';
  part: Part;
  columns: readonly EdgeColumn[];
  /** Keeps only some of the part's rows: the positives, the negatives, or the split that a column names. */
  only?: { column: string; values: readonly number[] | readonly string[] };
}

/** Heads and tails are both entities. A label, a time and a text identify nothing. */
export function nounOf({ role }: EdgeColumn): string | undefined {
  if (role === 'head' || role === 'tail') return 'entity';
  return role === 'label' || role === 'time' || role === 'text' ? undefined : role;
}

export function columnOf({ columns }: Edges, role: Role): EdgeColumn | undefined {
  return columns.find((column) => column.role === role);
}

export function hasRoles(edges: Edges, ...roles: Role[]): boolean {
  return roles.every((role) => columnOf(edges, role));
}

/** Whether a row is a user and an item, and nothing else. */
export function isPairs(edges: Edges | undefined): boolean {
  return edges?.columns.length === 2 && hasRoles(edges, 'user', 'item');
}

export function partsOfDomain(domain: Domain): Part[] {
  if ('usedIn' in domain) return domain.usedIn.map(({ part }) => part);
  return ['space' in domain ? domain.space.part : domain.matrix.part];
}

export function listOf({ domain }: EdgeColumn): Space | undefined {
  return domain && 'space' in domain ? domain.space : undefined;
}

/** The list that names a column's IDs, if there is one. */
export function namedSpaceOf(column: EdgeColumn): Space | undefined {
  return listOf(column)?.nameColumn ? listOf(column) : undefined;
}

/** The parts that it takes to read the edges by name. */
export function partsWithNames(edges: Edges): Part[] {
  return [edges.part, ...edges.columns.flatMap((column) => namedSpaceOf(column)?.part ?? [])];
}

/** Whether every column has a list of names. */
export function isNamed(edges: Edges | undefined): boolean {
  return edges?.columns.every(namedSpaceOf) ?? false;
}

/** Whether the rows mean the same in any release: they have lists of names, or hold names themselves. */
export function goesByName(edges: Edges): boolean {
  const { reading } = edges.part;
  if (reading.format === 'rows')
    return isNamed(edges) || reading.columns.some(({ name, kind }) => name !== 'relation' && kind === 'name');
  return isNamed(edges) || reading.format === 'table';
}

export function pathOf({ part }: { part: Part }): string {
  return part.paths[0]!;
}

/** A short name for messages: the file's own, without its folder, and then the member that is read of it. */
export function fileNameOf(declared: { part: Part }): string {
  const { member } = declared.part.reading;
  return baseNameOf(pathOf(declared)) + (member === undefined ? '' : `[${member}]`);
}

/** What a part's checks are called. */
export function partName(part: Part): string {
  return part.label ?? fileNameOf({ part });
}

/** The files that a part's content depends on. */
export function pathsBehind({ paths, reading }: Part): string[] {
  return [...paths, ...(reading.format === 'table' && typeof reading.schema === 'string' ? [reading.schema] : [])];
}

/** Whether each of its rows is a whole file, such as an image. */
export function isOfFiles({ reading }: Part): boolean {
  return reading.format === 'file';
}
