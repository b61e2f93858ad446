import type { CellColumn, IdListReading, Reading } from '../model/reading.ts';
import {
  type EdgeColumn,
  type Edges,
  type Part,
  ROLE_NOUNS,
  SPACE_ROLES,
  SPLIT_NAMES,
  type Space,
  type SpaceRole,
  type SplitName,
} from '../model/release.ts';
import type { Draft } from './layout.ts';
import { isNumber, most } from './sampled-rows.ts';

export type Spaces = Partial<Record<SpaceRole, Space>>;

export function partAt(path: string, reading: Reading): Part {
  return { paths: [path], reading };
}

export function rowsAt(path: string, kinds: Record<string, CellColumn['kind']>): Part {
  return partAt(path, { format: 'rows', columns: Object.entries(kinds).map(([name, kind]) => ({ name, kind })) });
}

export function idList(
  role: SpaceRole,
  path: string | undefined,
  reading: Omit<IdListReading, 'format'>,
): Space | undefined {
  if (path === undefined) return undefined;
  const part = partAt(path, { format: 'id-list', ...reading });
  return { label: role, noun: ROLE_NOUNS[role], part, idColumn: 'id', nameColumn: 'name', contiguous: true };
}

export function column(name: string, noun: string, space?: Space): EdgeColumn {
  return { name, noun, domain: space && { space } };
}

export function pairs(label: string, part: Part, { users, items }: Spaces): Edges {
  return { label, noun: 'pair', part, columns: [column('user', 'user', users), column('item', 'item', items)] };
}

export function triples(label: string, part: Part, { entities, relations }: Spaces = {}): Edges {
  const columns = [
    column('head', 'entity', entities),
    column('relation', 'relation', relations),
    column('tail', 'entity', entities),
  ];
  return { label, noun: 'triple', part, columns };
}

/** Names where most of the sampled values are no numbers. A few that aren't make bad rows. */
export function kindOf(values: readonly string[]): 'integer' | 'name' {
  return most(values, (value) => !isNumber(value)) ? 'name' : 'integer';
}

export function integerGraph(path: string, spaces?: Spaces, label = 'triples'): Edges {
  return triples(label, rowsAt(path, { head: 'integer', relation: 'integer', tail: 'integer' }), spaces);
}

export function mapSplits<From, To>(
  splits: Partial<Record<SplitName, From>>,
  convert: (from: From, name: SplitName) => To,
): Partial<Record<SplitName, To>> {
  return Object.fromEntries(
    SPLIT_NAMES.flatMap((name) => (splits[name] === undefined ? [] : [[name, convert(splits[name], name)]])),
  );
}

/** Fills in what follows from the rest: the set's lists, its edge sets, and the parts behind them. */
export function draftOf(given: Partial<Draft>): Draft {
  const splits = given.splits ?? {};
  const spaces = given.spaces ?? SPACE_ROLES.flatMap((role) => given[role] ?? []);
  const further = given.edges ?? [];
  const usual = [...Object.values(splits), given.interactions, given.graph].filter((one) => one !== undefined);
  // One file is checked once, however many views of it there are.
  const edges = [...usual.filter(({ part }) => !further.some((one) => one.part === part)), ...further];
  const parts = [
    ...[...spaces, ...edges, ...(given.copies ?? []).map(({ copy }) => copy)].map(({ part }) => part),
    ...(given.shapes ?? []).flatMap(({ matrices }) => matrices),
    ...(given.parts ?? []),
  ];
  return { ...given, splits, spaces, edges, parts: [...new Set(parts)] };
}
