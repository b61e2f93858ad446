import type { Code } from '../../columns/codebook.ts';
import { concatenate, rowsWhere } from '../../columns/int-column.ts';
import { rowsIn } from '../../compare/columns/cells.ts';
import { sharedSplits } from '../../compare/columns/pair-columns.ts';
import type { ColumnChange } from '../../compare/lined-up.ts';
import type { TableChange } from '../../compare/tables/compared-table.ts';
import type { TableColumn } from '../../compare/tables/load.ts';
import { writtenIn } from '../../compare/tables/rows.ts';
import { ownPartsOf } from '../../compare/tables/table.ts';
import { bothOf } from '../../compare/versions.ts';
import type { Data } from '../../model/data.ts';
import { pathOf } from '../../model/declarations.ts';
import { sumOf } from '../../shared/lists.ts';
import { RARE_EXCEPTIONS } from '../thresholds.ts';
import { isBroken, type TrackRecord } from '../track-record.ts';
import { classPromisesOf, distinctPromiseOf } from './class-promises.ts';
import { FEWEST_FOR_PROMISE } from './thresholds.ts';
import { valuePromisesOf } from './value-promises.ts';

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
function countUncovered({ tables }: TableChange, data: Data): number {
  const [now, base] = bothOf(tables, ({ table }) =>
    sumOf(ownPartsOf(table), (part) => data.content(part).badRows.count),
  );
  return Math.max(0, base - now);
}

/** With the rows that mean the same and are spelled otherwise: `b` for `B`, `7` for `007`. Another format may do that. */
export function rewrittenRowsOf(
  { now, base, rows }: ColumnChange<TableColumn>,
  { baseRow, tables }: TableChange,
): Int32Array {
  const [path, earlier] = bothOf(tables, ({ table }) => pathOf(table.pieces[0]!));
  if (path !== earlier || base!.ids || !(base!.choice ?? (base!.isNumeric && base!.written))) return rows;
  const [own, before] = [writtenIn(now!), writtenIn(base!)];
  return rowsWhere(baseRow.length, (row) => baseRow[row]! >= 0 && own[row] !== before[baseRow[row]!]);
}

/** The base is read only once a new value breaks a promise, so a change costs no more than its size. */
export function breachesOf(change: ColumnChange<TableColumn>, table: TableChange, data: Data): Breach[] {
  const [now, base] = bothOf([change.now!, change.base!], (column) =>
    column.ids ? { ...column, values: writtenIn(column) } : column,
  );
  const edited = rewrittenRowsOf(change, table);
  const fresh = concatenate([edited, table.added]).toSorted();
  if (fresh.length === 0) return [];
  const { baseRow, tables } = table;
  const promises = [
    ...valuePromisesOf(base, data),
    ...classPromisesOf([now, base], tables[0], data),
    ...distinctPromiseOf([now, base], data),
  ];
  return promises.flatMap((promise) => {
    const keeps = byCode(promise.isKeptBy, data);
    const breaking = (promise.sparesAddedRows ? edited : fresh).filter((row) => !keeps(now.values[row]!));
    if (breaking.length === 0) return [];
    const kept = byCode(promise.wasKeptBy ?? promise.isKeptBy, data);
    const shows = byCode(promise.isShownBy ?? (() => true), data);
    const rows = sharedSplits(tables).map(([split, before]) => {
      // A bad value that only changed is no new fault.
      const own = rowsIn(split, breaking).filter((row) => baseRow[row]! < 0 || kept(base.values[baseRow[row]!]!));
      // A column that some split of the base lacked, such as withheld labels, may leave another.
      if (own.length === 0 || (!now.origins[tables[0].splits.indexOf(split)] && base.origins.includes(undefined)))
        return own.slice(0, 0);
      const record = recordOf(base.values.subarray(before.start, before.end), shows, kept);
      const paired = own.filter((row) => baseRow[row]! >= 0);
      const broken = Math.max(paired.length, own.length - countUncovered(table, data));
      const tried = rowsIn(split, fresh).filter((row) => shows(now.values[row]!)).length;
      if (record.rows >= FEWEST_FOR_PROMISE && isBroken(record, tried, broken)) return own;
      return paired.filter(
        (row) => promise.holdsByRow && tables[1].columns.every(({ values }) => kept(values[baseRow[row]!]!)),
      );
    });
    if (rows.every(({ length }) => length === 0)) return [];
    const isConverted = promise.mayBeConverted && !now.values.some((code) => shows(code) && keeps(code));
    if (isConverted) return [];
    const held = `${base.values.every(kept) ? 'Every' : 'Nearly every'} row of the base ${promise.held}.`;
    return { change, rows: concatenate(rows), broken: promise.broken, held: promise.holdsByRow ? undefined : held };
  });
}
