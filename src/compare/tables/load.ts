// Puts a table's splits, and the files beside them, into columns of codes.

import { ownersOfRows } from '../../analysis/positions.ts';
import { BLANK } from '../../columns/codebook.ts';
import { concatenate, rowNumbers } from '../../columns/int-column.ts';
import type { RowPlace } from '../../columns/row-origins.ts';
import type { Data } from '../../model/data.ts';
import { type EdgeColumn, type Part, pathOf, type Space } from '../../model/declarations.ts';
import { looseName, nameGiver } from '../../shared/names.ts';
import { mix } from '../../shared/random.ts';
import { splitsOfSizes } from '../columns/cells.ts';
import { pairColumns } from '../columns/pair-columns.ts';
import { countsRows, isDealtAnew } from '../columns/row-numbers.ts';
import type { Column, SplitRows, TableVersion } from '../lined-up.ts';
import { bothOf, type Versions } from '../versions.ts';
import { byMeaning, withChoices } from './meaning.ts';
import { type Beside, headingOf, ownPartsOf, type Piece, POSITION, type Table, tableOfList } from './table.ts';

/** Where a split has a column. */
export interface Origin {
  part: Part;
  heading: string;
}

export interface TableColumn extends Column {
  /** By split. */
  origins: (Origin | undefined)[];
  /** Set where it holds IDs. */
  ids?: EdgeColumn;
  /** Set where it is a file of its own: lines, or vectors. */
  isFile?: boolean;
  /** Its values are digests, which say nothing to a reader. */
  isHidden?: boolean;
  /** It is a member of a nested object, and has no cell of its own. */
  isMember?: boolean;
  /** As in `Content.writings`. */
  writings?: Int32Array;
  /** The file that names its classes. */
  namedIn?: string;
}

export interface LoadedTable extends TableVersion<TableColumn> {
  table: Table;
  /** A row's place, in the file that has the column. */
  locate(row: number, column?: TableColumn): RowPlace;
}

type PieceColumn = Omit<TableColumn, 'origins'> & Origin;

const SAMPLED_CELLS = 20;

function isNumeric(values: Int32Array, { codebook }: Data): boolean {
  return values.subarray(0, SAMPLED_CELLS).every((code) => code >= 0 || !Number.isNaN(Number(codebook.text(code))));
}

function columnsIn(part: Part, data: Data): PieceColumn[] {
  const { cells, columns, vectors, rows, header, writings } = data.content(part);
  if (vectors && !cells?.size) {
    const values = rowNumbers(rows).map(
      (row) => mix(vectors.fingerprints[2 * row]!) ^ vectors.fingerprints[2 * row + 1]!,
    );
    return [{ part, heading: 'vector', name: 'vector', values, isFile: true, isHidden: true }];
  }
  const isFile = part.reading.format === 'table' && part.reading.form === 'lines';
  const named = cells ?? [...columns].map(([name, values]) => [headingOf(name, part), values] as const);
  const isMember = (name: string): boolean => name.includes('.') && header?.includes(name) === false;
  return [...named].map(([name, values]) => ({
    part,
    heading: name,
    name,
    values,
    writings: writings?.get(name),
    isFile,
    isMember: isMember(name),
  }));
}

function ownColumnsOf(
  { key, isKeyDerived, references, space, owner }: Table,
  { part }: Piece,
  data: Data,
): PieceColumn[] {
  const all = withChoices(columnsIn(part, data), part, data);
  const declare = (name: string, traits: Partial<TableColumn>): void => {
    const [heading, values] = [headingOf(name, part), data.content(part).columns.get(name)];
    const at = all.findIndex((column) => looseName(column.name) === looseName(heading));
    if (values) all[at < 0 ? all.length : at] = { part, heading, name: heading, ...all[at], values, ...traits };
  };
  for (const ids of key) declare(ids.name, { ids, role: ids.role, isKey: true, isDerived: isKeyDerived });
  for (const ids of references) declare(ids.name, { ids, role: ids.role });
  if (space?.nameColumn) declare(space.nameColumn, { isName: true });
  if (!owner) return all;
  const ids = { name: POSITION, domain: owner };
  return [{ part, heading: '', name: ids.name, values: ownersOfRows({ part, owner }, data), ids, isKey: true }, ...all];
}

/** They go by their own table's name, which the files of all its splits share. */
function columnsBeside({ table, part }: Beside, data: Data): PieceColumn[] {
  const columns = columnsIn(part, data);
  return columns.map((column) => ({
    ...column,
    name: columns.length === 1 ? table : `${table} ${column.name}`,
  }));
}

function padded(values: Int32Array | undefined, rows: number): Int32Array {
  if (values?.length === rows) return values;
  const all = new Int32Array(rows).fill(BLANK);
  all.set(values ?? []);
  return all;
}

/** It outlives the table's columns, and so holds none of them. */
function locatorOf(table: Table, splits: SplitRows[], data: Data): LoadedTable['locate'] {
  const files = new Map(
    ownPartsOf(table).map((part) => [part, { rows: data.content(part).rows, locate: data.content(part).locate }]),
  );
  return (row, column) => {
    const at = splitAt({ splits }, row);
    const part = column?.origins[at]?.part ?? table.pieces[at]!.part;
    const [{ rows, locate }, own] = [files.get(part)!, row - splits[at]!.start];
    return own < rows ? locate(own) : { path: pathOf({ part }) };
  };
}

/** A file that is shorter than those beside it, and a split that lacks a column, are blank there. */
function loadTable(table: Table, data: Data): LoadedTable {
  const pieces = table.pieces.map((piece) => {
    const all = [...ownColumnsOf(table, piece, data), ...piece.beside.flatMap((other) => columnsBeside(other, data))];
    const unique = nameGiver([]);
    const byName = new Map(all.map((column) => [unique(looseName(column.name)), column]));
    return { byName, rows: Math.max(0, ...all.map(({ values }) => values.length)) };
  });
  const splits = splitsOfSizes(
    table.pieces,
    pieces.map(({ rows }) => rows),
  );
  const columns = [...new Set(pieces.flatMap(({ byName }) => [...byName.keys()]))].map((name): TableColumn => {
    const own = pieces.map(({ byName }) => byName.get(name));
    const whole = (pick: (column: PieceColumn) => Int32Array | undefined): Int32Array =>
      concatenate(own.map((column, at) => padded(column && pick(column), pieces[at]!.rows)));
    const { part, heading, ...first } = own.find(Boolean)!;
    const values = whole((column) => column.values);
    const choice = first.choice && { text: whole((one) => one.choice?.text), among: whole((one) => one.choice?.among) };
    const among = first.among && whole((one) => one.among);
    const writings = own.some((one) => one?.writings) ? whole((one) => one.writings) : undefined;
    const origins = own.map((column) => column && { part: column.part, heading: column.heading });
    return {
      ...first,
      values,
      choice,
      among,
      writings,
      origins,
      absentFrom: splits.filter((_, at) => !origins[at]),
      isNumeric: !first.isHidden && isNumeric(values, data),
    };
  });
  return { table, rows: splits.at(-1)!.end, splits, columns, locate: locatorOf(table, splits, data) };
}

/** The position of the split that has the row. */
export function splitAt({ splits }: Pick<TableVersion, 'splits'>, row: number): number {
  return splits.findIndex(({ end }) => row < end);
}

/** Both versions, with each value as what it means. */
export function loadTables(tables: Versions<Table>, data: Data): Versions<LoadedTable> {
  return bothOf(tables, (table, version) => {
    const loaded = loadTable(table, data);
    // Where only one version names the classes, the numbers are taken to mean the same in both.
    const classes = table.classes.length > 0 ? table.classes : tables[1 - version]!.classes;
    return { ...loaded, columns: loaded.columns.map((column) => byMeaning(column, classes, data)) };
  });
}

/** What the rows of a list say in both versions, apart from their IDs. */
export function contentColumnsOf(lists: Versions<Space>, data: Data): Versions<Int32Array>[] {
  return pairColumns(loadTables(bothOf(lists, tableOfList), data))
    .pairs.filter((columns) => !columns[0].isKey && !countsRows(columns) && !isDealtAnew(columns))
    .map((columns) => bothOf(columns, ({ values }) => values));
}
