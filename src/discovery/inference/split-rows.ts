// What must not be in two splits of a table.

import { quoted } from '../../shared/wording.ts';
import { BY_CONVENTION } from '../tables/spec.ts';
import { keyOf } from '../tables/table-views.ts';
import { type Candidate, inferred, type Looking } from './candidate.ts';
import {
  columnNamed,
  distinctShare,
  hasHeader,
  isCountedPerSplit,
  isCounter,
  isNearlyUnique,
  isProse,
  mayHoldIds,
  namesOf,
} from './columns.ts';
import { inferWholeRows } from './content.ts';
import { keyBy } from './keys.ts';
import { isIdName, roleOfThing, thingInColumn } from './nouns.ts';
import type { Profile } from './profile.ts';
import { timeColumns, tripleColumns } from './roles.ts';
import { namesOwnFiles } from './rows/across-rows.ts';
import { readableIn, sharedProfile } from './split-columns.ts';
import { inferPairs, isSide } from './split-pairs.ts';
import { inferTexts } from './texts.ts';

export const SPLIT_COLUMN = /split|^(x_label|set|subset|partition|phase|usage)$/i;
const FEWEST_THINGS = 50;

/** An ID identifies a row across splits, unless each split counts its own rows or has every user. */
function inferSingleId(candidate: Candidate, { columns }: Profile): boolean {
  const id = columns.find(
    (column) =>
      mayHoldIds(column) &&
      (isIdName(column.name) || columns.length === 1 || (column === columns[0] && column.type === 'token')) &&
      isNearlyUnique(column),
  );
  // As `q_0` does beside texts, or the name of a series that is split by time. A split that is a copy shows in its content.
  const firsts = readableIn(candidate).map((one) => columnNamed(one, id?.name)?.values.codes[0]);
  const hasContent = isIdName(id?.name ?? '') ? columns.some(isProse) : columns.length > 2;
  const startsAgain = hasContent && new Set(firsts).size < firsts.length;
  if (
    !id ||
    startsAgain ||
    isCountedPerSplit(candidate.profiles, id.name) ||
    roleOfThing(thingInColumn(id.name)) === 'users' ||
    isSide(candidate) ||
    /user/i.test(candidate.stem)
  )
    return false;
  keyBy(candidate, [id], inferred(`The values of ${quoted(id.name)} are distinct.`));
  return true;
}

/** Beside texts, each split may give out its IDs anew. It still gives each one once. */
function inferIdWithinSplits(candidate: Candidate, { columns }: Profile): void {
  const isKeyIn = (one: Profile, name: string): boolean => isNearlyUnique(columnNamed(one, name)!);
  const id = namesOf(columns.filter(mayHoldIds)).find(
    (name) => isIdName(name) && !thingInColumn(name) && readableIn(candidate).every((one) => isKeyIn(one, name)),
  );
  if (id === undefined || candidate.spec.unique) return;
  candidate.spec.unique = [[id]];
  candidate.spec.why.unique = inferred(`The values of ${quoted(id)} are distinct in each split.`);
}

/** Without a header, a row of three numbers, or of IDs among which are names, states something of them, whatever they are. */
function isStatement(candidate: Candidate, profile: Profile): boolean {
  const [{ rowForm }, { columns }] = [candidate, profile];
  const hasRowNumbers = columns.some((column) => isCounter(column) && isNearlyUnique(column));
  const hasThings = columns.some(({ type, values }) => type === 'token' && values.distinct.length > FEWEST_THINGS);
  const areIds = columns.length > 1 && columns.every(mayHoldIds) && hasThings && !hasRowNumbers && !isSide(candidate);
  const isTriple = rowForm?.kind === 'triples' && rowForm.numbered && columns.length === 3;
  return !hasHeader(profile) && (areIds || isTriple) && distinctShare(columns) >= 0.95;
}

/** Whether the rows are pairs, triples or other statements of IDs. */
function inferEdges(candidate: Candidate, profile: Profile): boolean {
  const triple = tripleColumns(profile);
  // In a bare row, only ratings and times may follow a pair.
  const isPair =
    hasHeader(profile) ||
    (candidate.rowForm?.kind !== 'triples' &&
      profile.columns.slice(2).every(({ type, isTime }) => type !== 'token' || isTime));
  if (!triple && isPair && inferPairs(candidate, profile)) return true;
  if (!triple && !isStatement(candidate, profile)) return false;
  keyBy(candidate, triple ? [...triple, ...timeColumns(profile)] : profile.columns, BY_CONVENTION);
  if (!triple) candidate.spec.roles = {};
  delete candidate.spec.label;
  return true;
}

function withoutKey({ spec }: Candidate, profile: Profile): Profile {
  return { ...profile, columns: profile.columns.filter(({ name }) => !keyOf(spec).includes(name)) };
}

/**
 * Whether something identifies a split's rows: a triple, user and item, their text, an ID, or else all that they hold.
 * A key doesn't end the search, since a copied row may have been given another.
 */
export function inferSplitRows(looking: Looking, candidate: Candidate): boolean {
  const { spec } = candidate;
  const shared = sharedProfile(candidate);
  const ownFiles = shared.columns.filter((column) => namesOwnFiles(looking, candidate, column));
  const profile = {
    ...shared,
    columns: shared.columns.filter((column) => !ownFiles.includes(column) && !SPLIT_COLUMN.test(column.name)),
  };
  const others = readableIn(candidate).slice(1);
  const isKeyed = keyOf(spec).length > 0 || inferEdges(candidate, profile);
  if (inferTexts(candidate, withoutKey(candidate, profile), others, isSide(candidate))) {
    if (!isKeyed) inferIdWithinSplits(candidate, profile);
    return true;
  }
  if (keyOf(spec).length > 1) return true;
  delete spec.label;
  const hasId = isKeyed || inferSingleId(candidate, profile);
  // The rest of such a row only describes its file, which is compared by its bytes.
  if (ownFiles.length > 0) return true;
  return inferWholeRows(candidate, withoutKey(candidate, profile), others) || hasId;
}
