// Splits whose rows are known by two IDs.
import { isWithin } from '../../columns/int-column.ts';
import { isNegativeWord, isSideName, wordsOf } from '../split-names.ts';
import { BY_CONVENTION } from '../tables/spec.ts';
import type { Candidate } from './candidate.ts';
import {
  areRare,
  columnNamed,
  distinctShare,
  hasHeader,
  isCounter,
  isNearlyUnique,
  isProse,
  mayHoldIds,
  repeatsIn,
} from './columns.ts';
import { keyBy } from './keys.ts';
import { isIdName, thingInColumn } from './nouns.ts';
import type { Column, Profile } from './profile.ts';
import { timeColumns, userAndItem } from './roles.ts';
import { MOST_CLASSES } from './thresholds.ts';

const OUTCOME_COLUMN = /^(label|click(ed)?|clk|rating|y|target|feedback|is_\w+)$/i;
const HISTORY_COLUMN = /hist|seq|_list|_ids$/i;
/** For a column that is named as an ID. */
const MOST_NAMED_CLASSES = 50;

/** Two columns of IDs, whose pairs are the examples. */
function idPair(profile: Profile): Column[] | undefined {
  const { columns, rows } = profile;
  const goesByName = hasHeader(profile) && columns.length > 2;
  const pair = columns
    .filter((column, at) => mayHoldIds(column) && (goesByName ? thingInColumn(column.name) : at < 2))
    .slice(0, 2);
  const mostClasses = Math.min(hasHeader(profile) ? MOST_NAMED_CLASSES : MOST_CLASSES, rows / 10);
  const areIds = pair.length === 2 && pair.every(({ values }) => values.distinct.length > mostClasses);
  return areIds && !columns.some(isProse) ? pair : undefined;
}

export function isSide({ stem }: Candidate): boolean {
  return isSideName(wordsOf(stem));
}

/** Whether a held-out split has each user's items of training, and more. */
function holdsGrownLists({ spec, profiles }: Candidate, { rows }: Profile): boolean {
  return spec.dialect.form === 'user and items' && profiles.some((one) => (one?.rows ?? 0) > rows);
}

/** Whether rows that share the key differ in further IDs or lists, as with tags or qualifiers. They are then more than an edge. */
export function isOnlyPartOfKey(key: readonly Column[], { columns, rows }: Profile): boolean {
  const holdsIds = (column: Column): boolean =>
    column.type === 'words' || (mayHoldIds(column) && isIdName(column.name) && !isNearlyUnique(column));
  const further = columns.filter((column) => !key.includes(column) && holdsIds(column));
  return further.length > 0 && !areRare(repeatsIn(key) - repeatsIn([...key, ...further]), rows);
}

/** Without names to go by, the pairs must be distinct, and more than a row number beside an ID. */
function areExamples(candidate: Candidate, pair: readonly Column[], key: readonly Column[]): boolean {
  const isNumbering = pair.every((column) => isNearlyUnique(column)) && pair.some(isCounter);
  return distinctShare(key) >= 0.99 && !isSide(candidate) && !isNumbering;
}

function negativesIn({ spec, profiles }: Candidate): Column | undefined {
  const heldOut = profiles.filter((_, at) => (spec.files[at]?.use ?? 'train') !== 'train');
  return heldOut[0]?.columns.find(
    ({ name }) => wordsOf(name).some(isNegativeWord) && heldOut.every((one) => columnNamed(one, name)),
  );
}

export function inferPairs(candidate: Candidate, profile: Profile): boolean {
  const { spec } = candidate;
  const named = userAndItem(profile);
  const pair = named ?? idPair(profile);
  if (!pair) return false;
  const label = profile.columns.find(
    ({ name, values }) => OUTCOME_COLUMN.test(name) && isWithin(values.distinct, 0, 1),
  );
  // A log of clicks may show one user one item again.
  const repeats = distinctShare(pair) < (label ? 1 : 0.95);
  const key = repeats ? [...pair, ...timeColumns(profile)] : pair;
  if (named ? distinctShare(key) < 0.5 : !areExamples(candidate, pair, key)) return false;
  // A row that holds a user's history is one of several for that user and item, and trains on the items in it too.
  const hasHistories = profile.columns.some(({ name }) => HISTORY_COLUMN.test(name));
  if (!hasHistories && isOnlyPartOfKey(key, profile)) return false;
  keyBy(candidate, key, hasHistories || holdsGrownLists(candidate, profile) ? undefined : BY_CONVENTION);
  if (hasHistories) spec.bringsNewIds = true;
  if (named) spec.negatives = negativesIn(candidate)?.name;
  else spec.roles = {};
  spec.label = named && key.length === 2 ? label?.name : undefined;
  return true;
}
