import type { Part } from '../model/declarations.ts';
import { type FileSet, interactionsOf, promisesOf, triplesOf, vectorsOf } from '../model/file-set.ts';
import type { Provenance, SetPair } from '../model/provenance.ts';
import { groupBy } from '../shared/lists.ts';
import { Memo } from '../shared/memo.ts';
import { roleOf } from './graphs/id-rows.ts';
import { allRowsOf, graphsOf, type SetGraphs } from './graphs/set-graphs.ts';
import { addressOf } from './id-names.ts';
import { graphTables } from './joins/graph-tables.ts';
import type { JoinedTable } from './joins/joined-table.ts';
import { keyedTables } from './joins/keyed-tables.ts';
import { numberingsAmong, type SharedNumbering } from './joins/numberings.ts';
import { ComparedTable } from './tables/compared-table.ts';
import { hintsFor } from './tables/id-hints.ts';
import { siblingsAmong } from './tables/siblings.ts';
import { type CanRead, hasCells, readableOf, type Table, tokenTableOf } from './tables/table.ts';
import { tablesOf } from './tables/tables-of.ts';
import { bothOf, pairUp, type Versions } from './versions.ts';

/** All that is compared between two versions. It is planned before any file is read, and worked out on demand. */
export interface Comparison {
  /** The tables of which some file set changed. */
  tables: ComparedTable[];
  /** For those of them that hold tagged sentences, the same files token by token. */
  tokens: ReadonlyMap<ComparedTable, ComparedTable>;
  /** The numberings in which one did. The sets that didn't change have their say in them. */
  numberings: SharedNumbering[];
  /** For each of those tables, some that may hold the same examples. */
  siblings: ReadonlyMap<ComparedTable, ComparedTable[]>;
  graphs: ReadonlyMap<FileSet, SetGraphs>;
}

/** What the report's changes call a table. Saved reports have `likes` and `facts`. */
export function kindOfTable({ set, space, pieces, label }: Table): string {
  const holds = (all: readonly { part: Part }[]): boolean => all.some(({ part }) => part === pieces[0]!.part);
  if (holds(interactionsOf(set!))) return 'likes';
  if (holds(triplesOf(set!))) return 'facts';
  if (holds(promisesOf(set!, 'link').map(({ edges }) => edges))) return 'links';
  if (holds(vectorsOf(set!))) return label;
  return space?.role ?? (hasCells(pieces[0]!.part) ? 'rows' : label);
}

function pairTables(pairs: readonly SetPair[]): Versions<Table>[] {
  const [now, base] = bothOf([pairs.map(({ set }) => set), pairs.map(({ earlier }) => earlier)], (sets, at) => {
    const followers = new Set(pairs.flatMap((pair) => pair.followers?.[at] ?? []));
    const tables = groupBy(tablesOf([...sets, ...followers]), ({ set }) => set!.name);
    return new Map(tables.map((own) => [own[0].set, own]));
  });
  const likenesses = [
    (table: Table) => `${addressOf(table.pieces[0]!)} ${table.key.map(roleOf)}`,
    (table: Table) => `${kindOfTable(table)} ${table.label}`,
    kindOfTable,
    (table: Table) => addressOf(table.pieces[0]!),
    () => 'the only one left',
  ];
  return pairs.flatMap(({ set, earlier }) => pairUp([now.get(set) ?? [], base.get(earlier) ?? []], likenesses).pairs);
}

function compare({ base, unchanged = [], mappings = [], unreadable }: Compared): Comparison {
  const canRead: CanRead = ({ needs }) =>
    !unreadable || !needs.some(({ paths }) => paths.some((path) => unreadable.has(path)));
  const pairs = base.length > 0 ? [...base, ...unchanged] : [];
  const changed = new Set(base.map(({ set }) => set));
  const graphs = new Map(pairs.map((pair) => [pair.set, graphsOf(pair)]));
  const idRows = [...graphs].flatMap(([set, own]) => allRowsOf(own).map((rows) => ({ set, rows })));
  const tables = pairTables(pairs).map((whole) => {
    const versions = bothOf(whole, (table) => (unreadable ? readableOf(table, canRead) : table));
    const own = mappings.filter(({ to, from }) => to && to.space === versions[0].space && versions[1].space && !from);
    return new ComparedTable(
      versions,
      hintsFor(versions, idRows, canRead),
      own.map(({ part }) => part),
    );
  });
  const keyed = tables.flatMap(keyedTables);
  const joined = [
    ...keyed.filter(({ name }) => name !== undefined),
    ...pairs.flatMap((pair) => graphTables(pair, graphs.get(pair.set)!)),
    ...keyed.filter(({ name }) => name === undefined),
  ];
  const hasChanged = ({ set, versions: [now] }: ComparedTable): boolean =>
    changed.has(set) || now.pieces.some(({ beside }) => beside.some((other) => changed.has(other.set)));
  const isTouched = ({ set, source }: JoinedTable): boolean =>
    source instanceof ComparedTable ? hasChanged(source) : changed.has(set);
  const touched = tables.filter(hasChanged);
  return {
    tables: touched,
    tokens: new Map(
      touched.flatMap((table) => {
        const [now, before] = bothOf(table.versions, tokenTableOf);
        return now && before ? [[table, new ComparedTable([now, before], [], [])]] : [];
      }),
    ),
    numberings: numberingsAmong(joined.filter(canRead), [...graphs.keys()]).filter((numbering) =>
      numbering.tables.some(isTouched),
    ),
    siblings: siblingsAmong(tables, touched),
    graphs,
  };
}

type Compared = Pick<Provenance, 'base' | 'unchanged' | 'unreadable'> & Partial<Pick<Provenance, 'mappings'>>;

const comparisons = new Memo<Comparison>();

/** The one comparison of these file sets, which all who ask for it share. */
export function comparisonOf(compared: Compared): Comparison {
  return comparisons.of([compared.base], () => compare(compared));
}

/** The parts whose every column it takes. */
export function comparedPartsOf({ tables, tokens, numberings, siblings }: Comparison): Part[] {
  return [...tables, ...tokens.values(), ...numberings, ...[...siblings.values()].flat()].flatMap(({ needs }) => needs);
}
