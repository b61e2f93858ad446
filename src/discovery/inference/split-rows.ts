// What must not be in two splits of a table.

import { looseName } from '../../shared/names.ts';
import { quoted } from '../../shared/wording.ts';
import { BY_CONVENTION } from '../tables/spec.ts';
import { keyOf } from '../tables/table-views.ts';
import { type Candidate, inferred, type Looking } from './candidate.ts';
import {
  areRare,
  columnNamed,
  distinctShare,
  hasHeader,
  isBrokenId,
  isCountedPerSplit,
  isCounter,
  isNearlyUnique,
  keepsKey,
  mayHoldIds,
  namesOf,
} from './columns.ts';
import { areCopied, inferWholeRows, rowsAlsoIn } from './content.ts';
import { keyBy } from './keys.ts';
import { isIdName, roleOfThing, thingInColumn } from './nouns.ts';
import type { Column, Profile } from './profile.ts';
import { timeColumns, tripleColumns } from './roles.ts';
import { namesOwnFiles } from './rows/across-rows.ts';
import { readableIn, sharedProfile } from './split-columns.ts';
import { inferPairs, isSide } from './split-pairs.ts';
import { inferTexts, textsOfForm } from './texts.ts';
import { STRUCTURE_COLUMN } from './words.ts';

export const SPLIT_COLUMN = /split|^(x_label|set|subset|partition|phase|usage)$/i;
const FEWEST_THINGS = 50;

const holdsStructures = ({ name, type }: Column): boolean => type === 'token' && STRUCTURE_COLUMN.test(looseName(name));

const isKeyIn = (profile: Profile, id: Column): boolean => isNearlyUnique(id) && keepsKey([id], profile);

function idAmong(profile: Profile): Column | undefined {
  const { columns } = profile;
  const mayBeId = (column: Column): boolean =>
    isIdName(column.name) || columns.length === 1 || (column === columns[0] && column.type === 'token');
  return columns.find((column) => mayHoldIds(column) && mayBeId(column) && isKeyIn(profile, column));
}

/** Whether the splits give one ID to other rows, as where each counts its own or a series is split by time. A copy shows in its content. */
function startsAnew(id: Column, profile: Profile, others: readonly Profile[]): boolean {
  return others.some((other) => !areRare(rowsAlsoIn([id], other) - rowsAlsoIn(profile.columns, other), other.rows));
}

/** An ID identifies a row across splits, unless each split counts its own rows or has every user. */
function inferSingleId(candidate: Candidate, id: Column, profile: Profile, others: readonly Profile[]): boolean {
  const isOfUsers = roleOfThing(thingInColumn(id.name)) === 'users' || /user/i.test(candidate.stem);
  if (isOfUsers || isSide(candidate) || isCountedPerSplit(candidate.profiles, id.name)) return false;
  const evidence = `The values of ${quoted(id.name)} are distinct.`;
  keyBy(candidate, [id], { by: areCopied(profile.columns, others) ? 'convention' : 'inferred', evidence });
  return true;
}

/** A split that gives out its IDs anew still gives each one once. */
function inferIdWithinSplits(candidate: Candidate, columns: readonly Column[]): boolean {
  const isIdIn = (one: Profile, column: Column): boolean => isKeyIn(one, column) || isBrokenId(column);
  const id = namesOf(columns).find((name) =>
    readableIn(candidate).every((one) => isIdIn(one, columnNamed(one, name)!)),
  );
  if (id === undefined || candidate.spec.unique) return false;
  candidate.spec.unique = [[id]];
  candidate.spec.why.unique = inferred(`The values of ${quoted(id)} are distinct in each split.`);
  return true;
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

/** Lists under the names of relations make a statement more than its triple. */
function hasQualifiers({ codebook }: Looking, relations: Column, { columns }: Profile): boolean {
  return columns.some(({ type, name }) => type === 'words' && relations.values.index.has(codebook.ofText(name)));
}

/** Whether the rows are pairs, triples or other statements of IDs. */
function inferEdges(looking: Looking, candidate: Candidate, profile: Profile): boolean {
  const triple = tripleColumns(profile);
  if (triple && hasQualifiers(looking, triple[1]!, profile)) return false;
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

function without(profile: Profile, names: readonly string[]): Profile {
  return { ...profile, columns: profile.columns.filter(({ name }) => !names.includes(name)) };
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
  const isKeyed =
    keyOf(spec).length > 0 || (!textsOfForm(candidate, profile) && inferEdges(looking, candidate, profile));
  if (inferTexts(candidate, without(profile, keyOf(spec)), others, isSide(candidate))) {
    const isPlainId = (one: Column): boolean => mayHoldIds(one) && isIdName(one.name) && !thingInColumn(one.name);
    if (!isKeyed && !spec.isOfDescribedFiles) inferIdWithinSplits(candidate, profile.columns.filter(isPlainId));
    return true;
  }
  if (keyOf(spec).length > 1) return true;
  delete spec.label;
  const id = isKeyed ? undefined : idAmong(profile);
  const local = id && !holdsStructures(id) && startsAnew(id, profile, others) ? [id] : [];
  const hasId =
    id && local.length === 0
      ? inferSingleId(candidate, id, profile, others)
      : isKeyed || inferIdWithinSplits(candidate, local);
  // The rest of such a row only describes its file, which is compared by its bytes.
  if (ownFiles.length > 0) return true;
  // Unlike other side tables, `X` has the examples themselves.
  const mayShare = isSide(candidate) && candidate.stem !== 'x';
  return inferWholeRows(candidate, without(profile, [...keyOf(spec), ...namesOf(local)]), others, mayShare) || hasId;
}
