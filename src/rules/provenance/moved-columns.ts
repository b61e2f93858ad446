// Puts a column that moved against its rows into the data's own words.
import type { Tally } from '../../columns/tally.ts';
import { type ColumnChange, hasMoved } from '../../compare/lined-up.ts';
import type { ComparedTable, TableChange } from '../../compare/tables/compared-table.ts';
import { splitAt, type TableColumn } from '../../compare/tables/load.ts';
import { editOf, isRestorable, rowIdsOf, rowName, shownAt, sourcesOf, writtenIn } from '../../compare/tables/rows.ts';
import type { Table } from '../../compare/tables/table.ts';
import type { Data } from '../../model/data.ts';
import { isOfFiles } from '../../model/declarations.ts';
import { tokensOf } from '../../model/tokens.ts';
import { sumOf } from '../../shared/lists.ts';
import { counted, figure, forCount, listed, quoted, someOf } from '../../shared/wording.ts';
import { pointsOf, readAmong } from '../judgement.ts';
import type { Judgement } from '../rule.ts';
import { hasOneValueLeft } from './lost-columns.ts';
import { betterVersionOf } from './repairs.ts';
import { FEWEST_MOVED_CELLS } from './thresholds.ts';

/** The cells that one check answers for. */
export interface Cells {
  table: ComparedTable;
  siblings: readonly ComparedTable[];
  covers(column: TableColumn, split: number): boolean;
}

/** A column, and those of its rows at which it is at fault. */
interface Fault {
  change: ColumnChange<TableColumn>;
  column: TableColumn;
  rows: Int32Array;
}

export const RESTORE = 'Restore the file from the base, and redo the change so that each row keeps its values.';

const NUMBER_WORDS = ['no', 'one', 'two', 'three'];

const LIST_OF_NUMBERS = /^\[[\d\s,.]*\]$/;

/** New IDs are for the other files of their numbering to judge, and bare numbers may be dealt to the classes anew. */
function isAtFault(change: ColumnChange<TableColumn>, data: Data): boolean {
  const { now, kind, leftBehind, isExchange, explained } = change;
  if (hasOneValueLeft(change)) return false;
  if (kind !== 'recoded' || now!.ids) return hasMoved(change);
  const { part } = now!.origins.find(Boolean)!;
  // The tags of sentences are judged token by token.
  if (tokensOf(part)) return false;
  // Folders that are merged or renamed may never have been classes.
  if (leftBehind!.length > 0 && !isOfFiles(part)) return true;
  if (!isExchange) return false;
  const areBareNumbers = now!.isNumeric || LIST_OF_NUMBERS.test(data.codebook.text(now!.values[explained[0]!]!));
  return !areBareNumbers || now!.choice !== undefined;
}

function faultsIn({ covers }: Cells, table: TableChange, data: Data): Fault[] {
  return table.columns
    .filter((change) => isAtFault(change, data))
    .map((change) => {
      const column = change.now!;
      return { change, column, rows: change.explained.filter((row) => covers(column, splitAt(table.tables[0], row))) };
    })
    .filter(({ rows }) => rows.length > 0)
    .sort((left, right) => right.rows.length - left.rows.length);
}

function headingOfFault({ change, column, rows }: Fault, table: TableChange, data: Data): string {
  const [now] = table.tables;
  const splits = [...new Set(rows.map((row) => splitAt(now, row)))].map((at) => now.splits[at]!);
  const places = splits.map((split) => now.locate(rows.find((row) => row >= split.start)!, column));
  const files = listed(places.map(({ path }) => quoted(path)));
  const { part } = column.origins.find(Boolean)!;
  if (isOfFiles(part))
    return `${figure(rows.length)} of ${counted(now.rows, 'file')} took the place that another had on the base, such as ${quoted(places[0]!.path)}.`;
  const name = column.isFile ? part.reading.member : column.name;
  const subject = name === undefined ? files : `${/^\d+$/.test(name) ? 'Column ' : ''}${quoted(name)} of ${files}`;
  const some = `${figure(rows.length)} of ${counted(
    sumOf(splits, ({ start, end }) => end - start),
    'row',
  )}`;
  const [first, have] = [rows[0]!, forCount(rows.length, 'has', 'have')];
  const example = `${data.quote(shownAt(change.base!, table.baseRow[first]!, data))} became ${data.quote(shownAt(column, first, data))}`;
  switch (change.kind) {
    case 'shifted': {
      const [distance, { line, row = 0 }] = [Math.abs(change.offset!), places[0]!];
      const by = `${NUMBER_WORDS[distance] ?? figure(distance)} ${forCount(distance, 'row', 'rows')}`;
      const from = line === undefined ? `row ${figure(row)}` : `line ${figure(line)}`;
      return `${subject} slipped by ${by} from ${from}: ${some} ${have} another value. Each has what stood ${by} further ${change.offset! > 0 ? 'down' : 'up'} on the base.`;
    }
    case 'exchanged':
      if (column.isFile) return `${files} has the lines that a file beside it had on the base, in ${some}.`;
      return `${quoted(column.name)} and ${quoted(change.other!)} of ${files} changed places in ${some}.`;
    case 'recoded':
      if (change.leftBehind!.length > 0)
        return `${subject} was recoded, and ${listed(change.leftBehind!.map(quoted))} not alike: ${some} ${have} another value. ${example}.`;
      return `Classes of ${subject} changed places: ${some} ${have} another class. ${example}${column.namedIn ? `, by the names in ${quoted(column.namedIn)}` : ''}.`;
    default:
      return column.choice && column.values[first] === change.base!.values[table.baseRow[first]!]
        ? `The options of ${files} were dealt anew, and ${quoted(column.name)} did not follow: ${some} ${have} another answer.`
        : `${subject} was shuffled: ${some} ${have} the value that another row had on the base.`;
  }
}

function tallyFault(
  { change, column, rows }: Fault,
  table: TableChange,
  data: Data,
  found: Tally,
  isCounted: Uint8Array,
): void {
  const [now] = table.tables;
  const [ids, sources] = [rowIdsOf(now), sourcesOf(change, table)];
  for (const row of rows) {
    if (isCounted[row]!++ > 0 || !found.add(ids[row]!, ids[sources[row]!] ?? writtenIn(column)[row]!)) continue;
    const edit = editOf(change, row, table, data);
    const source = sources[row]! < 0 ? 'another value' : `the value of ${rowName(now, sources[row]!, column, data)}`;
    const message = edit
      ? `${edit.row} has ${edit.now}, and had ${edit.base}.`
      : `${rowName(now, row, column, data)} has ${source}.`;
    found.show(now.locate(row, column), message, undefined, edit);
  }
}

/** No config declares it, and no other file depends on its rows. */
function isLoneGuess({ pieces, owner, isReferredTo }: Table): boolean {
  if (owner || isReferredTo) return false;
  return pieces.every(({ part, beside }) => part.witness?.by === 'inferred' && beside.length === 0);
}

/** Undefined where `fix` may mend it. */
function nextStepFor({ change, column }: Fault, table: TableChange): string | undefined {
  if (change.kind === 'recoded')
    return 'Recode every split and the names of the classes together, or none of them. If the base was wrong, waive this.';
  if (change.kind === 'exchanged') return 'Give the two columns their values back, or exchange their names too.';
  if (isRestorable(change, table) || (column.isFile && column.isHidden)) return undefined;
  return column.choice
    ? 'Give each answer the place that its option has now, or put the options back in their order.'
    : RESTORE;
}

/** Undefined where none of the cells moved. A row counts once, however many of its cells did. */
export function judgeColumns(cells: Cells, data: Data): Judgement | undefined {
  const table = cells.table.linedUp(data);
  const [now] = table.tables;
  const moved = faultsIn(cells, table, data);
  if (moved.length === 0) return undefined;
  const siblings = readAmong(cells.siblings, data).map((other) => other.linedUp(data).tables[1]);
  const better = new Map(moved.map((fault) => [fault, betterVersionOf(fault.change, table, siblings, data)]));
  const repairs = moved.filter((fault) => better.get(fault) === 'now');
  // Of two columns that changed places, one may show it for both.
  const mended = new Set(repairs.flatMap(({ change, column }) => [column.name, change.other ?? column.name]));
  const faults = moved.filter(({ column }) => !mended.has(column.name));
  const [first, ...others] = faults;
  if (!first) {
    const message = `The change mends ${quoted(moved[0]!.column.name)}: it moved in ${counted(moved[0]!.rows.length, 'row')}, and fits them far better than on the base.`;
    return { examined: now.rows, found: data.tally(), message };
  }
  const [found, isCounted] = [data.tally(), new Uint8Array(now.rows)];
  for (const fault of faults) tallyFault(fault, table, data, found, isCounted);
  const along = others.filter(({ column }) => column.name !== first.change.other).map(({ column }) => column.name);
  const aside = along.length > 0 ? ` ${someOf(along, 3)} moved too.` : '';
  const [ids, sources] = [rowIdsOf(now), sourcesOf(first.change, table)];
  // In a sorted column, a slip of many rows changes only the few cells at its borders.
  const reach = first.change.kind === 'shifted' ? first.rows.at(-1)! - first.rows[0]! + 1 : found.count;
  const own = ids.slice();
  for (const row of first.rows) if (sources[row]! >= 0) own[sources[row]!] = ids[row]!;
  return {
    examined: now.rows,
    found,
    message: headingOfFault(first, table, data) + aside,
    joined: { ids: now.rows, verified: 0, points: pointsOf(ids, own) },
    onlyWarning: reach < FEWEST_MOVED_CELLS && isLoneGuess(now.table),
    nextStep: nextStepFor(first, table),
    move: {
      takesMoreThanIds: faults.some(({ column }) => !column.ids && !column.isKey),
      fitsWorse: faults.some((fault) => better.get(fault) === 'base'),
    },
    movedLists: faults.some(({ column }) => column.isName) ? [now.table.space!] : [],
  };
}
