// Splits whose rows are known by two IDs.
import { isWithin } from '../../columns/int-column.ts';
import { isNegativeWord, isSideName, wordsOf } from '../split-names.ts';
import { BY_CONVENTION } from '../tables/spec.ts';
import type { Candidate } from './candidate.ts';
import { columnNamed, distinctShare, hasHeader, isCounter, isNearlyUnique, isProse, mayHoldIds } from './columns.ts';
import { keyBy } from './keys.ts';
import { thingInColumn } from './nouns.ts';
import type { Column, Profile } from './profile.ts';
import { timeColumns, userAndItem } from './roles.ts';
import { MOST_CLASSES } from './thresholds.ts';

const OUTCOME_COLUMN = /^(label|click(ed)?|clk|rating|y|target|feedback|is_\w+)$/i;
const HISTORY_COLUMN = /hist|seq|_list|_ids$/i;
const ITEM_HISTORY = /hist|^item.*(seq|list)/i;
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

/** A row that holds a user's history is one of several for that user and item, and so is a list that grows. */
function holdsHistories({ spec, profiles }: Candidate, { columns, rows }: Profile): boolean {
  const isGrown = spec.dialect.form === 'user and items' && profiles.some((one) => (one?.rows ?? 0) > rows);
  return isGrown || columns.some(({ name }) => HISTORY_COLUMN.test(name));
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
  keyBy(candidate, key, holdsHistories(candidate, profile) ? undefined : BY_CONVENTION);
  // A model is trained on the items of a history too, and knows its user by them.
  if (profile.columns.some(({ name, members }) => members && ITEM_HISTORY.test(name))) spec.bringsNewIds = true;
  if (named) spec.negatives = negativesIn(candidate)?.name;
  else spec.roles = {};
  spec.label = named && key.length === 2 ? label?.name : undefined;
  return true;
}
