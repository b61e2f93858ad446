// The ways in which a change takes rows from a file that are no edit.
import { CodeIndex } from '../../columns/code-index.ts';
import { BLANK } from '../../columns/codebook.ts';
import { areEqual, differing, gather, gatherAll, positionsOf, rowNumbers } from '../../columns/int-column.ts';
import { RowIndex } from '../../columns/row-index.ts';
import { rowsIn } from '../../compare/columns/cells.ts';
import { pairColumns, sharedSplits } from '../../compare/columns/pair-columns.ts';
import { countsRows, saysSomething } from '../../compare/columns/row-numbers.ts';
import type { SplitRows } from '../../compare/lined-up.ts';
import type { TableChange } from '../../compare/tables/compared-table.ts';
import type { LoadedTable } from '../../compare/tables/load.ts';
import { holdsLabels, holdsTexts, keptItsFormat, writtenIn } from '../../compare/tables/rows.ts';
import { ownPartsOf } from '../../compare/tables/table.ts';
import { bothOf, type Versions } from '../../compare/versions.ts';
import { ID_NAME, POSITIONAL } from '../../compare/words.ts';
import type { Data } from '../../model/data.ts';
import { isOfFiles, pathOf } from '../../model/declarations.ts';
import type { Place } from '../../shared/problem.ts';
import { counted, figure, quoted } from '../../shared/wording.ts';
import { FEWEST_EQUALLY_MANY, FEWEST_FOR_PROMISE, LARGE_LOSS, ROUND_SIZE } from './thresholds.ts';

export interface RowFault {
  place: Place;
  count: number;
  message: string;
  nextStep?: string;
}

/** Of some rows of the base, how many distinct ones say what no row says any more. Repeats and leaks are removed at no loss. */
function countLost(rows: Int32Array, { columns }: TableChange): number {
  const shared = columns.filter(({ now, base, kind }) => now && base && kind !== 'renumbered');
  const content = shared.filter(saysSomething);
  const text = content.find((change) => holdsTexts(change.base!));
  // Without a text, such as among grades or answers, equal cells under other IDs are no repeat.
  const telling = text
    ? [text]
    : shared.filter((change) => !countsRows([change.now!, change.base!]) || change.now!.isKey);
  if (telling.length === 0) return rows.length;
  const index = new RowIndex(telling.map(({ now }) => now!.values));
  const earlier = telling.map(({ base }) => gather(base!.values, rows));
  const lost = gatherAll(earlier, positionsOf(index.match(earlier), -1));
  return lost[0]!.length - new RowIndex(lost).repeats.length;
}

function pathOfSplit({ table, splits }: LoadedTable, split: SplitRows): string {
  return pathOf(table.pieces[splits.indexOf(split)]!);
}

/** A split that is now only the first of its rows. The last of them may have been cut in two. */
export function cutsOf(table: TableChange, data: Data): RowFault[] {
  const { tables, baseRow, removed } = table;
  return sharedSplits(tables).flatMap(([now, base]) => {
    const [size, had] = [now.end - now.start, base.end - base.start];
    const isStart = baseRow
      .subarray(now.start, Math.max(now.start, now.end - 1))
      .every((other, row) => other === base.start + row);
    if (size >= had || had < FEWEST_FOR_PROMISE || !isStart) return [];
    // Rows that are there and can't be read have a finding of their own.
    const { part } = tables[0].table.pieces[tables[0].splits.indexOf(now)]!;
    const count = countLost(rowsIn(base, removed), table) - data.content(part).badRows.count;
    const path = pathOfSplit(tables[0], now);
    const left = size === 0 ? 'has none' : `has only the first ${figure(size)}`;
    return count > LARGE_LOSS * had
      ? { place: { path }, count, message: `${quoted(path)} ${left} of its ${counted(had, 'row')} left.` }
      : [];
  });
}

/** Files of labels of which most are now empty. Some may have lost their only box to a correction. */
export function emptiedFilesOf({ tables: [table], columns }: TableChange): RowFault[] {
  return columns.flatMap(({ now, base, rows }) => {
    if (!now || !base || !isOfFiles(now.origins.find(Boolean)!.part)) return [];
    const emptied = rows.filter((row) => now.values[row] === BLANK);
    if (emptied.length <= Math.max(1, table.rows / 2)) return [];
    const place = table.locate(emptied[0]!, now);
    const message = `${figure(emptied.length)} of ${counted(table.rows, 'file')} were emptied, such as ${quoted(place.path)}.`;
    return { place, count: emptied.length, message };
  });
}

/** A split that gave up most of its rows to become a copy of another file. One of another split is a leak. */
export function overwritesOf(table: TableChange, copies: ReadonlyMap<string, string>): RowFault[] {
  const { tables } = table;
  const own = ownPartsOf(tables[0].table).flatMap(({ paths }) => paths);
  return sharedSplits(tables).flatMap(([now, base]) => {
    const [path, had] = [pathOfSplit(tables[0], now), base.end - base.start];
    const original = copies.get(path);
    if (original === undefined || own.includes(original) || had < FEWEST_FOR_PROMISE) return [];
    const count = countLost(rowsIn(base, rowNumbers(base.end)), table);
    const message = `${quoted(path)} is now a copy of ${quoted(original)}, and has lost ${figure(count)} of its ${counted(had, 'row')}.`;
    return count * 2 > had ? { place: { path }, count, message, nextStep: 'Put the right file in its place.' } : [];
  });
}

/** A file whose columns had names, and now go by their position. */
export function lostHeadersOf(table: TableChange, siblings: readonly TableChange[]): RowFault[] {
  const { tables, columns, baseRow } = table;
  const path = pathOfSplit(tables[0], tables[0].splits[0]!);
  const shared = columns.filter(({ now, base }) => now && base && !base.isFile);
  // Where another split or a sibling had none, it only came into line.
  const earlier = [table, ...siblings].flatMap((one) => one.tables[1].columns.filter(({ isFile }) => !isFile));
  // A layout names the columns of its files itself.
  const { reading } = tables[1].table.pieces[0]!.part;
  const hadHeader = reading.format === 'table' && !reading.form && earlier.every(({ name }) => !POSITIONAL.test(name));
  const isLost = hadHeader && shared.every(({ now }) => POSITIONAL.test(now!.name));
  // A first row that is new may be the header still, under names that don't show it.
  if (!keptItsFormat(table) || shared.length < 2 || !isLost || baseRow[0] === -1) return [];
  const message = `${quoted(path)} has lost its header, so a loader takes its first row for one.`;
  const nextStep = 'Put the header back, or name the columns with `header` in the config.';
  return [{ place: { path, line: 1 }, count: 1, message, nextStep }];
}

/** A file of several columns that is now one, as under a delimiter that no loader expects. */
export function mergedColumnsOf({ tables, columns }: TableChange, { codebook }: Data): RowFault[] {
  const [now, base] = bothOf(tables, (table) => table.columns.length);
  const path = pathOfSplit(tables[0], tables[0].splits[0]!);
  if (now > 1 || base < 3 || tables[1].rows < FEWEST_FOR_PROMISE || columns.some((one) => one.now && one.base))
    return [];
  const [ours, theirs] = bothOf(tables, ({ columns: [first] }) => writtenIn(first!));
  const [lines, cells] = bothOf([ours.subarray(0, FEWEST_FOR_PROMISE), theirs], (codes) =>
    Array.from(codes, (code) => codebook.text(code)),
  );
  // A table that was built anew has other values, and a merged one starts its lines as before.
  const merged = lines.filter((line) => cells.some((cell) => line !== cell && line.startsWith(cell)));
  if (merged.length * 2 <= lines.length) return [];
  const message = `${quoted(path)} had ${counted(base, 'column')}, and now reads as one, which is none of them.`;
  return [
    {
      place: { path, line: 1 },
      count: 1,
      message,
      nextStep: 'Export it again with all its columns, and the usual delimiter.',
    },
  ];
}

/** The column by which two splits show that they hold the same examples: their IDs, or their labels in a like order. */
function sharedExamples(tables: Versions<LoadedTable>, splits: Versions<SplitRows>): string | undefined {
  const shared = { tables, columns: pairColumns(tables).pairs };
  return shared.columns.find((columns) => {
    const [own, theirs] = bothOf(columns, ({ values }, at) => values.subarray(splits[at]!.start, splits[at]!.end));
    if (own.length < FEWEST_FOR_PROMISE || !areEqual(own, theirs) || countsRows(columns)) return false;
    const { distinct } = new CodeIndex(own);
    if (distinct === own.length) return ID_NAME.test(columns[0].name);
    // Labels that are sorted, or take turns, are alike by design.
    const [steps, turns] = [1, distinct].map((period) => differing(own.subarray(period), own).length);
    return holdsLabels(columns[0]) && Math.min(steps!, turns!) >= FEWEST_FOR_PROMISE / 2;
  })?.[0].name;
}

function areTellinglyAsLong(splits: Versions<SplitRows>): boolean {
  const [own, theirs] = bothOf(splits, ({ start, end }) => end - start);
  const isRound = own % ROUND_SIZE === 0 || Number.isInteger(Math.log2(own));
  return own === theirs && own >= FEWEST_EQUALLY_MANY && !isRound;
}

/** Taking out repeats and leaks is a repair, though they are those of one language alone. */
function lostOnlyRepeats([now, base]: Versions<SplitRows>, table: TableChange): boolean {
  return rowsIn(now, table.added).length === 0 && countLost(rowsIn(base, table.removed), table) === 0;
}

/** The splits that had the same examples as a sibling's, and gained or lost some without it. */
export function driftsOf(own: TableChange, sibling: TableChange): RowFault[] {
  const earlier = new Map(sharedSplits([own.tables[1], sibling.tables[1]]));
  const [wasOwn, isTheirs] = [
    new Map(sharedSplits(own.tables)),
    new Map(sharedSplits([sibling.tables[1], sibling.tables[0]])),
  ];
  return own.tables[0].splits.flatMap((split) => {
    const [before, theirsBefore] = [wasOwn.get(split), earlier.get(wasOwn.get(split)!)];
    const theirs = theirsBefore && isTheirs.get(theirsBefore);
    const count = theirs ? Math.abs(split.end - split.start - (theirs.end - theirs.start)) : 0;
    if (count === 0 || split.end - split.start === before!.end - before!.start) return [];
    const column = sharedExamples([own.tables[1], sibling.tables[1]], [before!, theirsBefore!]);
    if (column === undefined && !areTellinglyAsLong([before!, theirsBefore!])) return [];
    if (own.removed.length >= count && lostOnlyRepeats([split, before!], own)) return [];
    const [path, other] = [pathOfSplit(own.tables[0], split), pathOfSplit(sibling.tables[0], theirs!)];
    const sizes = `${quoted(path)} has ${counted(split.end - split.start, 'row')}, and ${quoted(other)} ${figure(theirs!.end - theirs!.start)}.`;
    const had = column === undefined ? 'equally many' : `the same rows, by ${quoted(column)}`;
    return { place: { path }, count, message: `${sizes} On the base they had ${had}.` };
  });
}
