import { type Comparison, comparisonOf } from '../../compare/comparison.ts';
import { IdRows } from '../../compare/graphs/id-rows.ts';
import type { JoinedTable } from '../../compare/joins/joined-table.ts';
import type { SharedNumbering } from '../../compare/joins/numberings.ts';
import type { ComparedTable } from '../../compare/tables/compared-table.ts';
import type { TableColumn } from '../../compare/tables/load.ts';
import { hasCells, type Piece } from '../../compare/tables/table.ts';
import type { Part } from '../../model/declarations.ts';
import { promiseOf, promisesOf } from '../../model/file-set.ts';
import type { Provenance } from '../../model/provenance.ts';
import type { Subject } from '../rule.ts';
import type { Cells } from './moved-columns.ts';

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
  const {
    set,
    needs,
    versions: [{ label, pieces, space }],
  } = table;
  const [{ part }] = pieces as [Piece];
  const isIn =
    (wanted: Part) =>
    ({ origins }: TableColumn, split: number) =>
      origins[split]?.part === wanted;
  const fileShares = pieces.flatMap((piece): Share[] => [
    ...piece.beside.map(
      (other): Share => [
        {
          set: other.set,
          name: `${other.promise.kind === 'vectors' ? 'rows' : 'columns'} of ${other.label}`,
          needs,
          joins: other.promise,
        },
        isIn(other.part),
      ],
    ),
    ...(piece.beside.length > 0 && pieces.length > 1
      ? [[{ set, name: `lines of ${piece.label}`, needs }, isIn(piece.part)] satisfies Share]
      : []),
  ]);
  const vectorShares = promisesOf(set, 'vectors').flatMap((promise): Share[] => {
    const column = promise.part.reading.format === 'vectors' && promise.inOwnRow && promise.part.reading.column;
    return column
      ? [[{ set, name: `rows of ${promise.label}`, needs, joins: promise }, ({ name }) => name === column]]
      : [];
  });
  const ofIds = joined.find(
    ({ joined: own }) =>
      own!.table.source instanceof IdRows && own!.table.source.edges[0].some((edges) => edges.part === part),
  );
  const own = joined.find((subject) => subject.joined!.table.source === table);
  const isList = space !== undefined && !hasCells(part);
  const isMap = promiseOf(set, 'link')?.edges.part === part;
  const isPlain =
    !isList &&
    !isMap &&
    (hasCells(part) || !ofIds) &&
    !(pieces.length > 1 && pieces.every(({ beside }) => beside.length > 0));
  const rest = own ?? (isPlain ? { set, name: `columns of ${label}`, needs } : undefined);
  return [
    ...fileShares,
    ...vectorShares,
    ...(ofIds
      ? [[ofIds, ({ ids }: TableColumn) => !rest || (ids?.role ?? ids?.domain) !== undefined] satisfies Share]
      : []),
    ...(rest ? [[rest, () => true] satisfies Share] : []),
  ];
}

export function pairingSubjects(provenance: Provenance): PairingSubject[] {
  const comparison = comparisonOf(provenance);
  const joined = joinedSubjects(comparison, provenance);
  const subjects = new Set(joined);
  for (const table of comparison.tables) {
    const shares = sharesOf(table, joined);
    for (const [subject] of shares) {
      const covers: Cells['covers'] = (column, split) =>
        shares.find(([, takes]) => takes(column, split))?.[0] === subject;
      subjects.add(Object.assign(subject, { cells: { table, covers }, needs: [...subject.needs, ...table.needs] }));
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
