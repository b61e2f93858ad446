import { BLANK } from '../../columns/codebook.ts';
import { positionsOf } from '../../columns/int-column.ts';
import { RowIndex } from '../../columns/row-index.ts';
import type { Column, Profile } from './profile.ts';
import {
  LEAST_DISTINCT_IF_NAMED,
  MOST_CLASSES,
  MOST_EXCEPTIONS,
  MOST_IDS_TYPED_TWICE,
  MOST_SHARED_IDS,
  MOST_SHARED_PAIRS,
} from './thresholds.ts';
import { isAnswerName } from './words.ts';

/** From this many rows on, one repeat is a fault in a key, and no sign that it is none. */
const FEWEST_ROWS_WITH_A_FAULT = 10;

export function namesOf(columns: readonly Column[]): string[] {
  return columns.map(({ name }) => name);
}

export function columnNamed(profile: Profile | undefined, name: string | undefined): Column | undefined {
  return profile?.columns.find((column) => column.name === name);
}

export function hasHeader({ columns }: Profile): boolean {
  return columns.some(({ name }, at) => name !== String(at));
}

export function mayHoldIds({ type }: Column): boolean {
  return type === 'integer' || type === 'token';
}

/** An ID may be a name with spaces in it, but is never a measurement. */
export function mayBeKey(column: Column): boolean {
  return mayHoldIds(column) || column.type === 'text';
}

export function isProse({ type, members, isTime, isFigures }: Column): boolean {
  return (type === 'text' || type === 'words') && !members && !isTime && !isFigures;
}

/** Two questions may have one answer, so a shared answer shows no leak. */
export function mayHoldExamples(column: Column): boolean {
  return isProse(column) && !isAnswerName(column.name);
}

export function isScalar({ type }: Column): boolean {
  return !['other', 'vector', 'words', 'nested'].includes(type);
}

export function isMostlyFilled({ values: { codes } }: Column): boolean {
  return positionsOf(codes, BLANK).length * 2 < codes.length;
}

/** Few values, which recur. */
export function holdsClasses({ values: { distinct, codes } }: Column): boolean {
  return distinct.length <= Math.min(MOST_CLASSES, (codes.length - positionsOf(codes, BLANK).length) / 2);
}

/** Whether so few rows break a guess that they are faults, and don't refute it. */
export function areRare(exceptions: number, rows: number, share = MOST_EXCEPTIONS): boolean {
  return exceptions <= Math.max(rows * share, Number(rows >= FEWEST_ROWS_WITH_A_FAULT));
}

export function isFilled({ values }: Column): boolean {
  return !values.index.has(BLANK);
}

export function isNearlyFilled({ values: { codes } }: Column): boolean {
  return areRare(positionsOf(codes, BLANK).length, codes.length);
}

export function repeatsIn(columns: readonly Column[]): number {
  return new RowIndex(columns.map(({ values }) => values.codes)).repeats.length;
}

/** A row that is there twice is a fault under any key. Unlike rows that share one refute it, unless they are slips. */
function unlikeRepeatsIn(key: readonly Column[], { columns }: Profile): number {
  const repeats = repeatsIn(key);
  return repeats && repeats - repeatsIn(columns);
}

/** Where a name speaks for the key. */
export function keepsKey(key: readonly Column[], profile: Profile): boolean {
  const { rows } = profile;
  const slips = key.length > 1 ? MOST_SHARED_PAIRS * rows : Math.max(MOST_IDS_TYPED_TWICE, MOST_SHARED_IDS * rows);
  const blanks = key.length > 1 ? 0 : positionsOf(key[0]!.values.codes, BLANK).length;
  return Math.max(unlikeRepeatsIn(key, profile), blanks) <= slips;
}

/** For a column that is named as the row's own ID. Rows that share one by design, as the forms of a thing do, stand together. */
export function isBrokenId(column: Column): boolean {
  const { codes, index } = column.values;
  const apart = index.repeats.filter((row) => codes[row] !== codes[row - 1]).length;
  return isFilled(column) && isNearlyUnique(column, LEAST_DISTINCT_IF_NAMED) && apart * 2 > index.repeats.length;
}

/** Where only its values speak for the key, no unlike rows share it, and few rows are there twice. */
export function isKeyByValues(key: readonly Column[], profile: Profile): boolean {
  return key.every(isFilled) && areRare(repeatsIn(key), profile.rows) && unlikeRepeatsIn(key, profile) === 0;
}

/** A fault or two must not hide a key. */
export function isNearlyUnique({ values }: Column, share = 0.99): boolean {
  const rows = values.codes.length;
  return values.distinct.length >= Math.min(rows * share, rows >= FEWEST_ROWS_WITH_A_FAULT ? rows - 1 : rows);
}

/** The share of the rows that differ from all earlier ones in these columns. */
export function distinctShare(columns: readonly Column[]): number {
  return 1 - repeatsIn(columns) / Math.max(1, columns[0]!.values.codes.length);
}

/** Filled and distinct in every row. */
export function isFlawless(columns: readonly Column[]): boolean {
  return distinctShare(columns) === 1 && columns.every(isFilled);
}

/** Whether the values are the numbers from 0 or 1 up, give or take a few. */
export function isCounter({ type, values }: Column): boolean {
  const { distinct, index } = values;
  const strays = distinct.filter((code) => code < 0 || code > distinct.length * 1.01 + 1).length;
  return type === 'integer' && (index.has(0) || index.has(1)) && strays * 100 <= distinct.length;
}

/** Whether several splits count the column's values from the start, so that equal numbers are other things. */
export function isCountedPerSplit(profiles: readonly (Profile | undefined)[], name: string): boolean {
  return profiles.filter((one) => one?.columns.some((column) => column.name === name && isCounter(column))).length > 1;
}
