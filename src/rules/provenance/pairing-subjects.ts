import { type Comparison, comparisonOf, kindOfTable } from '../../compare/comparison.ts';
import { IdRows } from '../../compare/graphs/id-rows.ts';
import type { JoinedTable } from '../../compare/joins/joined-table.ts';
import type { SharedNumbering } from '../../compare/joins/numberings.ts';
import type { ComparedTable } from '../../compare/tables/compared-table.ts';
import { hasCells, type Piece } from '../../compare/tables/table.ts';
import type { Part } from '../../model/declarations.ts';
import { vectorsOf } from '../../model/file-set.ts';
import type { Provenance } from '../../model/provenance.ts';
import type { Subject } from '../rule.ts';
import type { Cells } from './moved-columns.ts';
import { siblingsOf } from './table-subjects.ts';

export interface PairingSubject extends Subject {
  /** Set where the file goes by IDs that others may share. */
  joined?: { numbering: SharedNumbering; table: JoinedTable; isAccounted: boolean };
  cells?: Cells;
}

/** A check, and the cells that it takes. */
type Share = [PairingSubject, Cells['covers']];

function joinedSubjects({ numberings }: Comparison, { mappings }: Provenance): PairingSubject[] {
  return numberings.flatMap((numbering) => {
    const { tables, needs } = numbering;
    // A renumbering is somebody else's to report where it has names, or a mapping ships.
    const isAccounted = tables
      .flatMap(({ spaces }) => spaces?.[0] ?? [])
      .some((space) => space.nameColumn ?? mappings.some(({ to, from }) => to?.space === space && !from));
    return tables.flatMap((table) => {
      const { set, name, promise } = table;
      return name === undefined ? [] : { set, name, needs, joins: promise, joined: { numbering, table, isAccounted } };
    });
  });
}

/** The checks that answer for a table's cells, each with those that it takes of what the earlier ones leave. */
function sharesOf(table: ComparedTable, joined: readonly PairingSubject[]): Share[] {
  const { set, needs } = table;
  const [{ label, pieces, space }] = table.versions;
  const shares: Share[] = [];
  const addFile = (subject: Omit<PairingSubject, 'needs'>, part: Part): void => {
    shares.push([{ ...subject, needs }, ({ origins }, split) => origins[split]?.part === part]);
  };
  for (const piece of pieces) {
    for (const { set: own, label: name, part, promise } of piece.beside)
      addFile({ set: own, name: `${promise.holdsVectors ? 'rows' : 'columns'} of ${name}`, joins: promise }, part);
    if (piece.beside.length > 0 && pieces.length > 1) addFile({ set, name: `lines of ${piece.label}` }, piece.part);
  }
  for (const promise of vectorsOf(set)) {
    const column = promise.inOwnRow && promise.part.reading.format === 'vectors' && promise.part.reading.column;
    if (column)
      shares.push([{ set, name: `rows of ${promise.label}`, needs, joins: promise }, ({ name }) => name === column]);
  }
  const [{ part }] = pieces as [Piece];
  const sourced = (isWanted: (source: JoinedTable['source']) => boolean): PairingSubject | undefined =>
    joined.find((subject) => isWanted(subject.joined!.table.source));
  const ofIds = sourced((source) => source instanceof IdRows && source.edges[0].some((edges) => edges.part === part));
  if (ofIds) shares.push([ofIds, ({ ids }) => !hasCells(part) || (ids?.role ?? ids?.domain) !== undefined]);
  // A list of names and a map are only held against the other files of their numbering.
  const isList =
    (space !== undefined && space.role !== 'rows' && !hasCells(part)) || kindOfTable(table.versions[0]) === 'links';
  const isTaken = (ofIds && !hasCells(part)) || (pieces.length > 1 && pieces.every(({ beside }) => beside.length > 0));
  const own = sourced((source) => source === table);
  if (own || !(isList || isTaken)) shares.push([own ?? { set, name: `columns of ${label}`, needs }, () => true]);
  return shares;
}

/** Images may take other names together with the rows that name them. */
function mayBeRenamed({ versions: [{ pieces }] }: ComparedTable, { edited }: Provenance): boolean {
  const { reading } = pieces[0]!.part;
  return reading.format === 'file' && reading.namedIn?.some((path) => edited?.has(path)) === true;
}

export function pairingSubjects(provenance: Provenance): PairingSubject[] {
  const comparison = comparisonOf(provenance);
  const joined = joinedSubjects(comparison, provenance);
  const subjects = new Set(joined);
  for (const table of [...comparison.tables, ...comparison.tokens.values()]) {
    if (mayBeRenamed(table, provenance)) continue;
    const shares = sharesOf(table, joined);
    const { siblings, wants } = siblingsOf(table, provenance);
    for (const [subject] of shares) {
      const covers: Cells['covers'] = (column, split) =>
        shares.find(([, takes]) => takes(column, split))?.[0] === subject;
      const needs = [...subject.needs, ...table.needs];
      subjects.add(Object.assign(subject, { cells: { table, siblings, covers }, needs, wants }));
    }
  }
  const taken = new Set<string>();
  return [...subjects].map((subject) => {
    let { name } = subject;
    while (taken.has(`${subject.set.name} ${name}`)) name += "'";
    taken.add(`${subject.set.name} ${name}`);
    return { ...subject, name };
  });
}
