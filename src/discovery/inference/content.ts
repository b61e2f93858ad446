// What a split's rows hold apart from their IDs, which hide every leak.
import { areEqual, gather, rowsWhere } from '../../columns/int-column.ts';
import { matchedRows, RowIndex } from '../../columns/row-index.ts';
import { keyOf } from '../tables/table-views.ts';
import type { Candidate } from './candidate.ts';
import {
  areRare,
  columnNamed,
  distinctShare,
  isCounter,
  isNearlyUnique,
  isProse,
  mayHoldIds,
  namesOf,
  repeatsIn,
} from './columns.ts';
import { isIdName } from './nouns.ts';
import { type Column, type Profile, Values } from './profile.ts';
import {
  DEVIATIONS_PAST_CHANCE,
  FEWEST_TELLING_ROWS,
  LEAST_DISTINCT_TEXTS,
  LEAST_SHARE_COPIED,
  MOST_CLASSES,
  MOST_ROWS_EQUAL_BY_CHANCE,
  TIMES_PAST_CHANCE,
} from './thresholds.ts';
import { isAnswerName, SENTENCE_COLUMN } from './words.ts';

/** What pandas calls the old index after `reset_index()`. It repeats where frames were joined. */
const OLD_INDEX = /^(index|idx|level_\d)$/i;

function numbersRows(column: Column): boolean {
  const isOwnId = (isCounter(column) || (mayHoldIds(column) && isIdName(column.name))) && isNearlyUnique(column);
  return isOwnId || OLD_INDEX.test(column.name);
}

function contentColumns({ columns }: Profile): Column[] {
  return columns.filter((column) => column.type !== 'vector' && !numbersRows(column));
}

function codesOf(columns: readonly Column[]): Int32Array[] {
  return columns.map(({ values }) => values.codes);
}

export function withRows(profile: Profile, isKept: (row: number) => boolean): Profile {
  const rows = rowsWhere(profile.rows, isKept);
  const columns = profile.columns.map((column) => ({
    ...column,
    values: new Values(gather(column.values.codes, rows)),
  }));
  return { ...profile, columns, rows: rows.length };
}

/** Each row once, as before a class was oversampled. */
export function withoutRepeats(profile: Profile): Profile {
  const content = contentColumns(profile);
  const repeats = new Set(content.length > 0 ? new RowIndex(codesOf(content)).repeats : []);
  return withRows(profile, (row) => !repeats.has(row));
}

/** How likely two rows agree in the column. Numbers that never did so far still may, and names or codes hardly. */
function chanceOfAgreeing({ type, values: { codes, index } }: Column): number {
  const seen = new Int32Array(codes.length);
  let pairs = type === 'integer' || type === 'number' ? 1 : 0;
  for (const first of index.rowsOf(codes)) pairs += seen[first]!++;
  return Math.min(1, pairs / Math.max(1, (codes.length * (codes.length - 1)) / 2));
}

/** How many rows of the other split are equal to one of this split in these columns, which both have. */
export function rowsAlsoIn(columns: readonly Column[], other: Profile): number {
  const theirs = columns.map(({ name }) => columnNamed(other, name)!);
  return matchedRows(new RowIndex(codesOf(columns)).match(codesOf(theirs))).length;
}

/** How likely two rows of one split agree in all the columns, where that is common. They may follow from each other, as a value and its logarithm do. */
function chanceSeenIn(columns: readonly Column[]): number {
  const rows = columns[0]!.values.codes.length;
  const repeats = repeatsIn(columns);
  return areRare(repeats, rows) ? 0 : repeats / ((rows * (rows - 1)) / 2);
}

/** Whether the other split has these rows in this order, which no chance gives however often they repeat. A grid of settings does, but has IDs. */
function isSameFile(content: readonly Column[], other: Profile): boolean {
  const isSame = ({ name, values }: Column): boolean => areEqual(values.codes, columnNamed(other, name)!.values.codes);
  return content.every(isSame) && other.rows - repeatsIn(content) >= FEWEST_TELLING_ROWS;
}

/** Whether most of the other split's many sentences are in this one. Stock phrases are a few, however often they come. */
function hasSameSentences(content: readonly Column[], other: Profile): boolean {
  return content.filter(isProse).some(({ name, values, isShort }) => {
    const theirs = columnNamed(other, name)!.values;
    const { length } = theirs.distinct;
    return !isShort && length > MOST_CLASSES && theirs.countIn(values) >= LEAST_SHARE_COPIED * length;
  });
}

/** Whether rows that are equal in these columns are copies. A few ages and classes recur in any split. */
function showsCopies(content: readonly Column[], other: Profile): boolean {
  const ifIndependent = content.reduce((product, column) => product * chanceOfAgreeing(column), 1);
  const seen = [content, content.map(({ name }) => columnNamed(other, name)!)].map(chanceSeenIn);
  const chance = Math.max(ifIndependent, Math.min(...seen));
  const expected = other.rows * -Math.expm1(-chance * content[0]!.values.codes.length);
  if (expected < MOST_ROWS_EQUAL_BY_CHANCE) return true;
  const equal = rowsAlsoIn(content, other);
  const isFarMore = equal * 2 > other.rows || equal > Math.max(FEWEST_TELLING_ROWS, TIMES_PAST_CHANCE * expected);
  return isFarMore && equal > expected + DEVIATIONS_PAST_CHANCE * Math.sqrt(expected);
}

/** Whether some split is these distinct rows over again, which leaves no doubt of a leak. One column may be a vocabulary. */
export function areCopied(columns: readonly Column[], others: readonly Profile[]): boolean {
  const isCopy = (other: Profile): boolean =>
    other.rows >= FEWEST_TELLING_ROWS && rowsAlsoIn(columns, other) >= LEAST_SHARE_COPIED * other.rows;
  return columns.length > 1 && distinctShare(columns) >= LEAST_DISTINCT_TEXTS && others.some(isCopy);
}

/** Whether whole rows tell the examples apart, which are then set to be compared. `others` are the other splits. */
export function inferWholeRows(
  { spec }: Candidate,
  profile: Profile,
  others: readonly Profile[],
  isSide: boolean,
): boolean {
  // A withheld target, or the version of an export, has one value in a split that training lacks, and would hide every copy.
  const marksSplit = ({ name, values }: Column): boolean =>
    others.some((other) => {
      const theirs = columnNamed(other, name)!.values;
      return other.rows >= FEWEST_TELLING_ROWS && theirs.distinct.length <= 1 && theirs.countIn(values) === 0;
    });
  const content = contentColumns(profile).filter((column) => column.values.distinct.length > 0 && !marksSplit(column));
  const isLoneNumber = content.length === 1 && ['integer', 'number'].includes(content[0]!.type);
  const areAnswers = keyOf(spec).length > 0 && content.every(({ name }) => isAnswerName(name));
  // A token at its place recurs by chance, unless whole sentences do.
  const areTokens = content.some(({ name }) => SENTENCE_COLUMN.test(name)) && !areCopied(content, others);
  if (content.length === 0 || isLoneNumber || areAnswers || areTokens) return false;
  // Without a key, rows that are mostly distinct are all that an example is known by.
  const identifies = keyOf(spec).length === 0 && distinctShare(content) >= LEAST_DISTINCT_TEXTS;
  const hasIds = keyOf(spec).length > 0 || profile.columns.some(numbersRows);
  const isCopy = (other: Profile): boolean =>
    (!hasIds && (isSameFile(content, other) || hasSameSentences(content, other))) || showsCopies(content, other);
  if (!identifies && !others.some(isCopy)) return false;
  spec.text = namesOf(content);
  spec.areWholeRows = true;
  const by = !isSide && areCopied(content, others) ? 'convention' : 'inferred';
  spec.why.text = { by, evidence: 'No text tells its rows apart, so whole rows were compared, without their IDs.' };
  return true;
}
