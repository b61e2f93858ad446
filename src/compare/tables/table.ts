// Everything with rows is a table: a list, the splits, a graph, a map, a feature matrix.
import {
  type Domain,
  type EdgeColumn,
  type Edges,
  namedSpaceOf,
  type Part,
  partsOfDomain,
  type Space,
} from '../../model/declarations.ts';
import { edgesOf, type FileSet, promisesOf } from '../../model/file-set.ts';
import type { Classes, Position } from '../../model/promises.ts';
import { tokensOf } from '../../model/tokens.ts';

/** A file that goes with a table's rows by position. */
export interface Beside {
  set: FileSet;
  /** What its own table is called, and what its split or its file is. */
  table: string;
  label: string;
  part: Part;
  promise: Position;
}

/** A table's file, or that of one of its splits. */
export interface Piece {
  label: string;
  part: Part;
  beside: Beside[];
}

export interface Table {
  set?: FileSet;
  /** As the subject of a check calls it. */
  label: string;
  pieces: Piece[];
  /** Its own numbering, unless it is split. */
  space?: Space;
  /** The columns that identify a row. */
  key: readonly EdgeColumn[];
  /** Set where the reader makes the key of the other columns. */
  isKeyDerived?: boolean;
  /** Without those, whose IDs its rows have by their position. */
  owner?: Domain;
  isReferredTo?: boolean;
  /** The other columns that hold IDs. */
  references: readonly EdgeColumn[];
  classes: readonly Classes[];
}

/** The key of a table whose rows have their IDs by position. */
export const POSITION = 'row number';

/** Whether it can be read with every column. */
export function hasCells({ reading }: Part): boolean {
  return reading.format === 'table';
}

/** Whether it has names, as a list of IDs and named triples do. */
export function hasNames({ reading }: Part): boolean {
  return (
    reading.format === 'id-list' || (reading.format === 'rows' && reading.columns.some(({ kind }) => kind === 'name'))
  );
}

/** Whether its rows say something. Those of a list of IDs have only their names. */
export function hasContent(part: Part): boolean {
  return hasCells(part) || part.reading.format === 'array';
}

/** What a column of the part's content is called in its file. */
export function headingOf(name: string, { reading }: Part): string {
  return (reading.format === 'table' && reading.columns.find(({ as }) => as === name)?.from.join()) || name;
}

/** Whether each row is a graph, which consists of the rows of another table. */
export function isOfGraphs({ set, space }: Table): boolean {
  return promisesOf(set!, 'reference').some(
    ({ usesAll, target }) => usesAll && 'space' in target && target.space === space,
  );
}

export function ownPartsOf({ pieces }: Pick<Table, 'pieces'>): Part[] {
  return pieces.flatMap(({ part, beside }) => [part, ...beside.map((other) => other.part)]);
}

/** The parts that it takes to load the table, and to name its IDs. */
export function partsOfTable(table: Table): Part[] {
  const { owner, key, references, classes } = table;
  return [
    ...ownPartsOf(table),
    ...(owner ? partsOfDomain(owner) : []),
    ...[...key, ...references].flatMap((column) => namedSpaceOf(column)?.part ?? []),
    ...classes.flatMap(({ names }) => ('part' in names ? names.part : [])),
  ];
}

export type CanRead = (thing: { needs: readonly Part[] }) => boolean;

/** Without the splits that can't be read, and with bare IDs and labels where their lists can't. */
export function readableOf(table: Table, canRead: CanRead): Table {
  const pieces = table.pieces.filter((piece) => canRead({ needs: ownPartsOf({ pieces: [piece] }) }));
  if (pieces.length === 0) return table;
  const ifReadable = (domain?: Domain): Domain | undefined =>
    domain && canRead({ needs: partsOfDomain(domain) }) ? domain : undefined;
  const [key, references] = [table.key, table.references].map((columns) =>
    columns.map((column) => ({ ...column, domain: ifReadable(column.domain) })),
  );
  const classes = table.classes.filter(({ names }) => !('part' in names) || canRead({ needs: [names.part] }));
  return { ...table, pieces, key: key!, references: references!, classes, owner: ifReadable(table.owner) };
}

/** The files that say what its rows mean. */
export function pathsOfTable(table: Table): string[] {
  return [...partsOfTable(table).flatMap(({ paths }) => paths), ...table.classes.map(({ path }) => path)];
}

/** A list by itself, with nothing that goes with it. */
export function tableOfList(space: Space): Table {
  const { label, part, idColumn } = space;
  const key = idColumn ? [{ name: idColumn, domain: { space } }] : [];
  return { label, pieces: [{ label: '', part, beside: [] }], space, key, references: [], classes: [] };
}

/** A side matrix, such as items by categories, whose first axes are the set's users or items. */
export function sideMatricesOf(set: FileSet): Edges[] {
  return promisesOf(set, 'position').flatMap(({ part, owner, columns: across, label }): Edges[] => {
    if (part.reading.format !== 'matrix' || edgesOf(set).some((edges) => edges.part === part)) return [];
    const columns = part.reading.columns.map((name, axis): EdgeColumn => {
      const domain = [owner, across][axis];
      return domain ? { name, domain } : { name, role: 'tail' };
    });
    return [{ label, noun: 'pair', part, columns }];
  });
}

/** The same files with a row for each token, if they hold tagged sentences. */
export function tokenTableOf({ set, pieces }: Table): Table | undefined {
  const parts = pieces.flatMap(({ part }) => tokensOf(part) ?? []);
  if (parts.length < pieces.length) return undefined;
  const own = pieces.map(({ label }, at) => ({ label, part: parts[at]!, beside: [] }));
  return {
    set,
    label: 'tokens',
    pieces: own,
    key: [{ name: 'sentence' }, { name: 'position' }],
    isKeyDerived: true,
    references: [],
    classes: [],
  };
}
