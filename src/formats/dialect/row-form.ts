// What the columns of a split mean. The file's name doesn't say.

import type { Role } from '../../model/declarations.ts';
import type { Dialect } from './dialect.ts';
import { RELATION_WORD, roleNamed } from './header-words.ts';
import { LARGEST_MEASUREMENT, LEAST_DISTINCT_USERS, MOST_RELATIONS_WITH_ONE_TAIL, MOST_RETURNS } from './thresholds.ts';
import {
  MANY_ROWS,
  namedTriplesForm,
  RELATION_BETWEEN,
  sharedBy,
  type TriplesForm,
  triplesForm,
} from './triples-form.ts';
import { cellsAt, distinctAt, isEven, isNumber, most, numberOf, type Rows, usualWidth } from './values.ts';

export type RowForm =
  /** A user, and any number of items. */
  | { kind: 'adjacency'; oneItemEach?: boolean }
  /** A user, an item and more numbers: a rating, a count, a time, or a label of 0 or 1. */
  | { kind: 'pairs'; labelled: boolean }
  | TriplesForm
  /** Text of some other kind, such as sentences or measurements. */
  | { kind: 'other' };

/** What the names of the files and the lists beside them say the rows are. */
export type Expected = 'triples' | 'interactions' | undefined;

const OTHER: RowForm = { kind: 'other' };

/** Fewer rows have the same width by chance. */
const FEWEST_TELLING_ROWS = 8;
const FEWEST_ITEMS = 12;
const LARGEST_RATING = 10;
const EARLIEST_TIMESTAMP = 1e8;
const PAIRS_HEADER = /^u(ser|id)\S* (id )?\S+ (id )?\S*(rat|label|score|weight|time|count|click|play)/i;

/** The rows of the commonest width, if nearly all have it. */
export function evenRows(rows: Rows): Rows | undefined {
  const width = usualWidth(rows);
  return rows.length > 0 && isEven(rows) ? rows.filter((cells) => cells.length === width) : undefined;
}

/** A user's line that came twice must not turn the file into something else. */
function hasLinePerUser(rows: Rows): boolean {
  const countsUp = most(rows.slice(1), (cells, at) => numberOf(cells[0]!) === numberOf(rows[at]![0]!) + 1, 0.7);
  return countsUp && distinctAt(rows, 0).size > LEAST_DISTINCT_USERS * rows.length;
}

/** A user meets an item once, while a head has several tails by one relation. Counts of plays run far past any ID. */
function endsInCounts(rows: Rows): boolean {
  const largestAt = (at: number): number => Math.max(...cellsAt(rows, at).map(numberOf));
  const areOnce = new Set(rows.map(([first, second]) => `${first} ${second}`)).size > 0.95 * rows.length;
  const hasManySeconds = distinctAt(rows, 1).size > MOST_RELATIONS_WITH_ONE_TAIL;
  return areOnce && hasManySeconds && largestAt(2) > 3 * Math.max(largestAt(0), largestAt(1));
}

/** Tells rows of three to five numbers apart by their values. */
function guessedForm(rows: Rows, expected: Expected): RowForm {
  const column = (at: number): number[] => rows.map((cells) => numberOf(cells[at] ?? ''));
  const thirds = column(2);
  const isTime = (at: number): boolean => column(at).every((value) => value > EARLIEST_TIMESTAMP);
  const isFew = (at: number): boolean => rows.length > MANY_ROWS && distinctAt(rows, at).size * 2 < rows.length;
  const firstsRepeat = distinctAt(rows, 0).size < rows.length;
  if (thirds.every((value) => Math.abs(value) === 1 || value === 0) && (firstsRepeat || rows.length > MANY_ROWS))
    return { kind: 'pairs', labelled: true };
  const mayBeRating = thirds.every((value) => value > 0 && value <= LARGEST_RATING);
  if (thirds.some((value) => !Number.isInteger(value)) || isTime(2) || (mayBeRating && isTime(3)))
    return { kind: 'pairs', labelled: false };
  if (hasLinePerUser(rows) || !(firstsRepeat || isFew(1) || isFew(2))) return { kind: 'adjacency' };
  // Among small IDs, relations and ratings some are near 0, as heights, weights and ages are not.
  const cells = [0, 1, 2].flatMap(column);
  const areMeasurements = cells.every((value) => value > LARGEST_RATING && value < LARGEST_MEASUREMENT);
  if (rows.length > MANY_ROWS && areMeasurements) return OTHER;
  const form = triplesForm(rows, true);
  // Relations are numbered from 0, and ratings and counts start at 1.
  const isValue = mayBeRating || (form.order[2] === 'relation' && !thirds.includes(0)) || endsInCounts(rows);
  if (isValue || expected === 'interactions') return { kind: 'pairs', labelled: false };
  return { ...form, isGuess: distinctAt(rows, 1).size > FEWEST_ITEMS };
}

function numbersForm(header: readonly string[], all: Rows, expected: Expected): RowForm {
  const isFraction = (cells: readonly string[]): boolean => !Number.isInteger(numberOf(cells[0] ?? '0'));
  if (all.every((cells) => cells.length === 1) || most(all, isFraction)) return { kind: 'other' };
  const rows = evenRows(all);
  if (!rows || rows[0]!.length < 3) return { kind: 'adjacency', oneItemEach: rows !== undefined };
  if (PAIRS_HEADER.test(header.join(' ')))
    return { kind: 'pairs', labelled: rows.every((cells) => [-1, 0, 1].includes(numberOf(cells[2]!))) };
  if (rows[0]!.length > 5) return { kind: 'adjacency' };
  if (expected === 'triples' || namesTriples(header)) return triplesForm(rows, true);
  return all.length < FEWEST_TELLING_ROWS ? { kind: 'adjacency' } : guessedForm(rows, expected);
}

export function namesTriples(header: readonly string[]): boolean {
  const roles = header.map(roleNamed);
  return (['head', 'relation', 'tail'] satisfies Role[]).every((role) => roles.includes(role));
}

/** A header says what the columns are, and no guess from their values overrules it. */
function namesOtherThings(header: readonly string[]): boolean {
  const roles = new Set(header.map(roleNamed));
  const named = (['head', 'relation', 'tail'] satisfies Role[]).filter((role) => roles.has(role));
  return header.length >= 3 && named.length < 2 && !header.some((name) => RELATION_WORD.test(name));
}

/** The rows of numbers, if at least half of all have more than `share` of numbers among their cells. */
function numberRows(rows: Rows, share: number): Rows | undefined {
  const numeric = rows.filter((cells) => isNumber(cells[0] ?? '') && most(cells, isNumber, share));
  return numeric.length > 0 && numeric.length * 2 >= rows.length ? numeric : undefined;
}

const DATE = /^-?[\d#]+-[\d#]{2}-[\d#]{2}/;

function isDatedTriple(cells: readonly string[]): boolean {
  return cells.slice(0, 3).every(isNumber) && DATE.test(cells[3] ?? '');
}

/** Undefined for a file without rows. */
export function rowFormOf(
  { header, rows }: Pick<Dialect, 'header' | 'rows'>,
  expected?: Expected,
): RowForm | undefined {
  if (rows.length === 0) return undefined;
  if (expected === 'triples' && most(rows, isDatedTriple, 0.9))
    return {
      ...triplesForm(rows, true),
      hasDates: true,
      hasEnds: cellsAt(rows, 4).some((cell) => DATE.test(cell) && /\d/.test(cell)),
    };
  const pure = numberRows(rows, 0.99);
  const named = pure ? undefined : namedTriplesForm(rows, evenRows(rows));
  // Rows of numbers with a bad cell each are still rows of numbers, unless that cell is a relation.
  const numbers = pure ?? numberRows(rows, 0.7);
  const form = named ?? (numbers ? numbersForm(header, numbers, expected) : OTHER);
  return form.kind === 'triples' && expected !== 'triples' && namesOtherThings(header) ? OTHER : form;
}

/** From this many rows on, a sample shows whether its numbers are IDs. */
const TELLING_ROWS = 40;
const FEWEST_IDS = 10;

/** Where a line is a session, it starts with an item like any other: one that starts other lines, and comes again in its own. */
function areSessions(rows: Rows): boolean {
  const returnsToStart = ([first, ...rest]: readonly string[]): boolean => rest.includes(first!);
  return distinctAt(rows, 0).size <= LEAST_DISTINCT_USERS * rows.length && most(rows, returnsToStart, MOST_RETURNS);
}

/** Measurements, classes and sequences of tokens are rows of numbers too, and the turns of a dialogue are three names. IDs are many, and seldom repeat together. */
export function holdsIds(form: RowForm, rows: Rows): boolean {
  const isMask = (cells: readonly string[]): boolean =>
    cells.length > FEWEST_IDS && cells.every((cell) => /^[01]$/.test(cell));
  if (form.kind === 'adjacency' && most(rows, isMask, 0.1)) return false;
  if (rows.length < TELLING_ROWS || form.kind === 'other') return form.kind !== 'other';
  const distinctShare = (width: number): number =>
    new Set(rows.map((cells) => cells.slice(0, width).join())).size / rows.length;
  if (form.kind === 'triples') {
    const [heads, relations, tails] = RELATION_BETWEEN.map((role) => distinctAt(rows, form.order.indexOf(role)));
    if (!form.numbered) return distinctShare(5) > 0.8 || sharedBy(heads!, tails!) > 0;
    return distinctShare(5) > 0.8 && heads!.size + relations!.size + tails!.size > 4 * FEWEST_IDS;
  }
  if (most(rows, ([count, ...items]) => Number(count) === items.length, 0.95)) return false;
  if (form.kind === 'adjacency' && !form.oneItemEach) return distinctShare(1) > 0.5 && !areSessions(rows);
  return (
    distinctShare(2) > 0.5 &&
    distinctAt(rows, 0).size + distinctAt(rows, 1).size > 2 * FEWEST_IDS &&
    (distinctAt(rows, 1).size > FEWEST_IDS || distinctShare(1) < 0.5 || form.kind === 'pairs')
  );
}
