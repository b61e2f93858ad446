import { BLANK, type Code } from '../../columns/codebook.ts';
import { concatenate } from '../../columns/int-column.ts';
import { rowsIn } from '../../compare/columns/cells.ts';
import { sharedSplits } from '../../compare/columns/pair-columns.ts';
import { comparisonOf } from '../../compare/comparison.ts';
import { type ColumnChange, hasMoved } from '../../compare/lined-up.ts';
import type { TableChange } from '../../compare/tables/compared-table.ts';
import type { TableColumn } from '../../compare/tables/load.ts';
import { captionOf, editOf, shownAt, writtenIn } from '../../compare/tables/rows.ts';
import { hasCells, ownPartsOf, POSITION } from '../../compare/tables/table.ts';
import { bothOf } from '../../compare/versions.ts';
import type { Data } from '../../model/data.ts';
import { sumOf } from '../../shared/lists.ts';
import { counted, forCount, quoted, someOf } from '../../shared/wording.ts';
import { defineRule } from '../rule.ts';
import { tableSubjects } from './table-subjects.ts';
import { FEWEST_FOR_PROMISE } from './thresholds.ts';
import { isBroken } from './track-record.ts';
import { classPromisesOf, isShownBy, type ValuePromise, valuePromisesOf } from './value-promises.ts';

/** Some rows of one column that break what the base kept. */
interface Breach {
  change: ColumnChange<TableColumn>;
  promise: ValuePromise;
  rows: Int32Array;
  hadExceptions: boolean;
}

/** Asks about each distinct value once. */
function byCode(test: (text: string) => boolean, { codebook }: Data): (code: Code) => boolean {
  const known = new Map<Code, boolean>();
  return (code) => known.get(code) ?? known.set(code, test(codebook.text(code))).get(code)!;
}

/** How many rows that the base couldn't read were mended. They seem added, and may bring old faults to light. */
function mendedRowsOf({ tables }: TableChange, data: Data): number {
  const [now, base] = bothOf(tables, ({ table }) =>
    sumOf(ownPartsOf(table), (part) => data.content(part).badRows.count),
  );
  return Math.max(0, base - now);
}

/** The base is read only once a new value breaks a promise, so a change costs no more than its size. */
function breachesOf(change: ColumnChange<TableColumn>, table: TableChange, data: Data): Breach[] {
  const [now, base] = bothOf([change.now!, change.base!], (column) =>
    column.ids ? { ...column, values: writtenIn(column) } : column,
  );
  const fresh = concatenate([change.rows, table.added]).toSorted();
  if (fresh.length === 0) return [];
  const { baseRow, tables } = table;
  return [...valuePromisesOf(base, data), ...classPromisesOf([now, base], tables[0], data)].flatMap((promise) => {
    const keeps = byCode(promise.isKeptBy, data);
    const breaking = fresh.filter((row) => !keeps(now.values[row]!));
    if (breaking.length === 0) return [];
    const kept = byCode(promise.wasKeptBy ?? promise.isKeptBy, data);
    const shows = byCode((text) => isShownBy(promise, text), data);
    const rows = sharedSplits(tables).map(([split, before]) => {
      // A bad value that only changed is no new fault.
      const own = rowsIn(split, breaking).filter((row) => baseRow[row]! < 0 || kept(base.values[baseRow[row]!]!));
      if (own.length === 0) return own;
      const shown = base.values.subarray(before.start, before.end).filter(shows);
      const record = { rows: shown.length, exceptions: shown.filter((code) => !kept(code)).length };
      const paired = own.filter((row) => baseRow[row]! >= 0);
      const broken = Math.max(paired.length, own.length - mendedRowsOf(table, data));
      if (record.rows >= FEWEST_FOR_PROMISE && isBroken(record, rowsIn(split, fresh).length, broken)) return own;
      return paired.filter(
        (row) => promise.holdsByRow && tables[1].columns.every(({ values }) => kept(values[baseRow[row]!]!)),
      );
    });
    if (rows.every(({ length }) => length === 0)) return [];
    const isConverted = promise.mayBeConverted && !now.values.some((code) => shows(code) && keeps(code));
    return isConverted ? [] : { change, promise, rows: concatenate(rows), hadExceptions: !base.values.every(kept) };
  });
}

function messageOf(
  { change, promise, rows, hadExceptions }: Breach,
  { tables: [now] }: TableChange,
  data: Data,
): string {
  const column = change.now!;
  const { path } = now.locate(rows[0]!, column);
  const where = column.isFile ? quoted(path) : `${quoted(column.name)} of ${quoted(path)}`;
  const value = shownAt(column, rows[0]!, data);
  const example = value === BLANK ? '' : `, such as ${data.quote(value)}`;
  const held = promise.holdsByRow
    ? ''
    : ` ${hadExceptions ? 'Nearly every' : 'Every'} row of the base ${promise.held}.`;
  return `In ${where}, ${counted(rows.length, 'cell')} ${forCount(rows.length, ...promise.broken)}${example}.${held}`;
}

export const stableValues = defineRule({
  id: 'provenance/stable-values',
  severity: 'error',
  needsBase: true,
  docs: {
    title: 'stable values',
    what: 'What held for every row of a column on the base still holds: it is filled, its values are numbers, dates or lists, its text is not garbled, and its labels are among its classes. It takes 20 rows to make a promise. A class may be added to the declared names or to every split, and a column may change its type as a whole.',
    counts: 'cells that break what the base kept',
    why: 'A spreadsheet, an export or a hand leaves such cells without an error, and a loader then drops the rows, reads numbers as text or learns another class.',
    fix: 'Mend those cells.',
    waive: 'If the new values are meant. Once they are merged, they are the base.',
  },
  subjects: ({ provenance }) =>
    tableSubjects(provenance)
      .filter(({ table }) => ownPartsOf(table.versions[0]).some(hasCells))
      .map((subject) => {
        // The values of a tagged sentence are those of its tokens.
        const table = comparisonOf(provenance).tokens.get(subject.table) ?? subject.table;
        return { ...subject, table, needs: table.needs };
      }),
  check({ table: compared }, data) {
    const table = compared.linedUp(data);
    const [now] = table.tables;
    // What moved or was recoded is for the check of pairing to judge.
    const columns = table.columns.filter(
      (change) =>
        change.now &&
        change.base &&
        !change.now.isHidden &&
        !change.now.isDerived &&
        !hasMoved(change) &&
        !change.leftBehind?.length &&
        change.now.name !== POSITION,
    );
    const breaches = columns
      .flatMap((change) => breachesOf(change, table, data))
      .sort((left, right) => right.rows.length - left.rows.length);
    const [found, seen] = [data.tally(), new Set<string>()];
    for (const { change, promise, rows } of breaches) {
      const column = change.now!;
      for (const row of rows.filter((own) => !seen.has(`${own} ${column.name}`) && seen.add(`${own} ${column.name}`))) {
        if (
          !found.add(
            data.codebook.ofText(column.name),
            shownAt(column, row, data),
            captionOf(now, row, data, column)[0],
          )
        )
          continue;
        const edit = table.baseRow[row]! < 0 ? undefined : editOf(change, row, table, data);
        found.show(
          now.locate(row, column),
          `${quoted(column.name)} ${promise.broken[0]}${column.values[row] === BLANK ? '' : `: ${data.quote(shownAt(column, row, data))}`}.`,
          undefined,
          edit,
        );
      }
    }
    const [first] = breaches;
    const others = [...new Set(breaches.map(({ change }) => change.now!.name))].slice(1);
    return {
      examined: now.rows * columns.length,
      found,
      message: first
        ? messageOf(first, table, data) + (others.length > 0 ? ` There is more in ${someOf(others, 3)}.` : '')
        : `What held for ${counted(columns.length, 'column')} on the base still holds.`,
    };
  },
});
