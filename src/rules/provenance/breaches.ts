import { BLANK, type Code } from '../../columns/codebook.ts';
import { concatenate, rowsWhere } from '../../columns/int-column.ts';
import { rowsIn } from '../../compare/columns/cells.ts';
import { sharedSplits } from '../../compare/columns/pair-columns.ts';
import type { ColumnChange, SplitRows } from '../../compare/lined-up.ts';
import type { TableChange } from '../../compare/tables/compared-table.ts';
import type { TableColumn } from '../../compare/tables/load.ts';
import { keptItsFormat, writtenIn } from '../../compare/tables/rows.ts';
import { ownPartsOf } from '../../compare/tables/table.ts';
import { bothOf, type Versions } from '../../compare/versions.ts';
import type { Data } from '../../model/data.ts';
import { sumOf } from '../../shared/lists.ts';
import { RARE_EXCEPTIONS } from '../thresholds.ts';
import { isBroken, type TrackRecord } from '../track-record.ts';
import { classPromisesOf } from './class-promises.ts';
import { FEWEST_FOR_PROMISE } from './thresholds.ts';
import { type ValuePromise, valuePromisesOf } from './value-promises.ts';
import { writingPromisesOf } from './writing-promises.ts';

/** Some rows of one column that break what the base kept. */
export interface Breach {
  change: ColumnChange<TableColumn>;
  rows: Int32Array;
  /** Completes "3 cells …". */
  broken: [one: string, many: string];
  /** A sentence on what the base kept. */
  held?: string;
}

/** Asks about each distinct value once. */
function byCode(test: (text: string) => boolean, { codebook }: Data): (code: Code) => boolean {
  const known = new Map<Code, boolean>();
  return (code) => known.get(code) ?? known.set(code, test(codebook.text(code))).get(code)!;
}

/** It stops once the exceptions are too many for a promise, which for most promises is at once. */
function recordOf(values: Int32Array, shows: (code: Code) => boolean, kept: (code: Code) => boolean): TrackRecord {
  const record = { rows: 0, exceptions: 0 };
  for (const code of values) {
    if (!shows(code)) continue;
    record.rows++;
    if (!kept(code) && ++record.exceptions > RARE_EXCEPTIONS * values.length) break;
  }
  return record;
}

/** How many rows that the base couldn't read were mended. They seem added, and may bring old faults to light. */
function countUncovered({ tables, added }: TableChange, data: Data): number {
  const [now, base] = bothOf(tables, ({ table }) =>
    sumOf(ownPartsOf(table), (part) => data.content(part).badRows.count),
  );
  // One bad token hid its whole sentence.
  return base > now && tables[0].table.isKeyDerived ? added.length : Math.max(0, base - now);
}

function differingRows([now, base]: Versions<Int32Array>, { baseRow }: TableChange): Int32Array {
  return rowsWhere(baseRow.length, (row) => baseRow[row]! >= 0 && now[row] !== base[baseRow[row]!]);
}

/** With the rows that mean the same and are spelled otherwise: `b` for `B`, `7` for `007`. */
export function rewrittenRowsOf({ now, base, rows }: ColumnChange<TableColumn>, table: TableChange): Int32Array {
  const mayBeRespelt = base!.ids ? !base!.isNumeric : (base!.choice ?? (base!.isNumeric && base!.written));
  return mayBeRespelt && keptItsFormat(table) ? differingRows(bothOf([now!, base!], writtenIn), table) : rows;
}

/** What some promises are about: a code for each row of a column, now and on the base. */
interface Cells {
  codes: Versions<Int32Array>;
  /** The paired rows that have another. */
  edited: Int32Array;
  /** Those, and the rows that were added. */
  fresh: Int32Array;
}

/** A column that some split of the base lacked, such as withheld labels, may leave another. */
function isWithheld({ now, base }: ColumnChange<TableColumn>, split: SplitRows, { tables }: TableChange): boolean {
  return !now!.origins[tables[0].splits.indexOf(split)] && base!.origins.includes(undefined);
}

/** The base is read only once a new value breaks the promise, so a change costs no more than its size. */
function breachOf(
  promise: ValuePromise,
  { codes: [now, base], edited, fresh }: Cells,
  change: ColumnChange<TableColumn>,
  table: TableChange,
  data: Data,
): Breach[] {
  const { baseRow, tables } = table;
  const keeps = byCode(promise.isKeptBy, data);
  const breaking = (promise.sparesAddedRows ? edited : fresh).filter((row) => !keeps(now[row]!));
  if (breaking.length === 0) return [];
  const kept = byCode(promise.wasKeptBy ?? promise.isKeptBy, data);
  const shows = byCode(promise.isShownBy ?? (() => true), data);
  const wasKeptByRow = (row: number): boolean => tables[1].columns.every(({ values }) => kept(values[baseRow[row]!]!));
  const bySplit = sharedSplits(tables).flatMap(([split, before]) => {
    // A bad value that only changed is no new fault.
    const own = rowsIn(split, breaking).filter((row) => baseRow[row]! < 0 || kept(base[baseRow[row]!]!));
    if (own.length === 0 || isWithheld(change, split, table)) return [];
    const record = recordOf(base.subarray(before.start, before.end), shows, kept);
    const paired = own.filter((row) => baseRow[row]! >= 0);
    const broken = Math.max(paired.length, own.length - countUncovered(table, data));
    const tried = rowsIn(split, fresh).filter((row) => shows(now[row]!)).length;
    if (record.rows >= FEWEST_FOR_PROMISE && isBroken(record, tried, broken)) return [own];
    return promise.holdsByRow ? [paired.filter(wasKeptByRow)] : [];
  });
  if (bySplit.every(({ length }) => length === 0)) return [];
  if (promise.mayBeConverted && !now.some((code) => shows(code) && keeps(code))) return [];
  const held = `${base.every(kept) ? 'Every' : 'Nearly every'} row of the base ${promise.held}.`;
  return [{ change, rows: concatenate(bySplit), broken: promise.broken, held: promise.holdsByRow ? undefined : held }];
}

/** The promises of a column's values, and of the way they are written, that the change breaks. `only` replaces the former. */
export function breachesOf(
  change: ColumnChange<TableColumn>,
  table: TableChange,
  data: Data,
  only?: ValuePromise[],
): Breach[] {
  const columns = bothOf([change.now!, change.base!], (column) =>
    column.ids ? { ...column, values: writtenIn(column) } : column,
  );
  const among = (codes: Versions<Int32Array>, edited: Int32Array, promises: () => ValuePromise[]): Breach[] => {
    const cells = { codes, edited, fresh: concatenate([edited, table.added]).toSorted() };
    return cells.fresh.length > 0 ? promises().flatMap((promise) => breachOf(promise, cells, change, table, data)) : [];
  };
  const ofValues = among(
    bothOf(columns, ({ values }) => values),
    rewrittenRowsOf(change, table),
    () => only ?? [...valuePromisesOf(columns[1], data), ...classPromisesOf(columns, table.tables[0], data)],
  );
  if (!columns[0].writings) return ofValues;
  const writings = bothOf(columns, (column) => column.writings ?? column.values.map(() => BLANK));
  return [...ofValues, ...among(writings, differingRows(writings, table), () => writingPromisesOf(columns, data))];
}
