// What identifies the rows of a table without splits.
import type { Witness } from '../../model/promises.ts';
import { baseNameOf } from '../../shared/paths.ts';
import { listed, quoted } from '../../shared/wording.ts';
import { type Candidate, inferred } from './candidate.ts';
import {
  distinctShare,
  hasHeader,
  isFilled,
  isFlawless,
  isKeyByValues,
  isNearlyFilled,
  isNearlyUnique,
  keepsKey,
  mayHoldIds,
  namesOf,
} from './columns.ts';
import { inferId } from './ids.ts';
import { isInteractionsName, isJudgmentsName, isSocialName, roleInStem } from './nouns.ts';
import type { Column, Profile } from './profile.ts';
import { tripleColumns, userAndItem } from './roles.ts';
import { LEAST_DISTINCT_EDGES, WIDEST_INTERACTIONS } from './thresholds.ts';

const GRAPH_STEM = /tripl|(^|[^a-z])(kg|kb|graph|facts?)([^a-z]|$)/i;
/** A column of fewer values holds classes. */
const FEWEST_IDS = 10;

/** Without a witness, the key is a guess. */
export function keyBy({ spec }: Candidate, key: readonly Column[], witness?: Witness): void {
  spec.key = namesOf(key);
  spec.why.key = witness ?? inferred(`${listed(spec.key.map(quoted))} identify a row together.`);
}

/** By the header, or else by the rows. Three numbers may be anything, so those need a name that speaks of a graph. */
function inferTriples(candidate: Candidate, profile: Profile): boolean {
  const { rowForm, spec } = candidate;
  const named = tripleColumns(profile);
  const isBare =
    !hasHeader(profile) &&
    rowForm?.kind === 'triples' &&
    profile.columns.length >= 3 &&
    !rowForm.fourth &&
    !isNearlyUnique(profile.columns[0]!);
  if (!named && !(isBare && (!rowForm.numbered || GRAPH_STEM.test(spec.name)))) return false;
  const triple = named ?? profile.columns.slice(0, 3);
  if (!triple.every(isNearlyFilled) || distinctShare(triple) < LEAST_DISTINCT_EDGES) return false;
  keyBy(candidate, triple);
  if (isBare) spec.roles = Object.fromEntries(rowForm.order.map((role, at) => [role, String(at)]));
  return true;
}

/** Without a header, two columns of many IDs, of which the first repeats. */
function pairIn(profile: Profile): Column[] | undefined {
  if (hasHeader(profile)) return userAndItem(profile);
  const pair = profile.columns
    .slice(0, 2)
    .filter((column) => mayHoldIds(column) && column.values.distinct.length >= FEWEST_IDS);
  return pair.length === 2 && !isNearlyUnique(pair[0]!) ? pair : undefined;
}

/** Pairs may as well be citations, friends, or items and their attributes. */
function isOfUsersAndItems({ stem, folder, spec, rowForm }: Candidate, profile: Profile): boolean {
  if (isSocialName(stem)) return false;
  if (isInteractionsName(stem) || stem.toLowerCase() === baseNameOf(folder).toLowerCase()) return true;
  return spec.dialect.form
    ? roleInStem(stem) === undefined && !/member|attr/i.test(stem)
    : hasHeader(profile) || rowForm?.kind === 'pairs';
}

function inferPairs(candidate: Candidate, profile: Profile): void {
  const { spec } = candidate;
  const pair = pairIn(profile);
  if (!pair) return;
  const areInteractions = isOfUsersAndItems(candidate, profile);
  // In a wide table, a pair that repeats or has gaps is only part of the key.
  const mayRepeat = profile.columns.length <= WIDEST_INTERACTIONS && distinctShare(pair) >= LEAST_DISTINCT_EDGES;
  const isKept = areInteractions ? pair.every(isFilled) && keepsKey(pair, profile) : isKeyByValues(pair, profile);
  if (!(mayRepeat ? isKept : isFlawless(pair))) return;
  keyBy(candidate, pair);
  if (!areInteractions) spec.roles = {};
}

/** TREC's rows start with a query, a round or a subtopic, and a document. A grade follows, or in a system's run a rank, a score and a name. */
function inferJudgments(candidate: Candidate, profile: Profile): boolean {
  const [, round, , rank] = profile.columns;
  const isRun = round?.type === 'token' && round.values.distinct.length === 1 && rank?.type === 'integer';
  const width = isJudgmentsName(candidate.spec.files[0]!.paths[0]!) ? 4 : isRun ? 6 : undefined;
  if (hasHeader(profile) || profile.columns.length !== width) return false;
  keyBy(candidate, profile.columns.slice(0, 3));
  candidate.spec.roles = {};
  return true;
}

export function inferKeys(candidate: Candidate): void {
  const { spec } = candidate;
  const profile = candidate.profiles[0]!;
  const vectors = profile.columns.filter(({ type }) => type === 'vector');
  if (vectors.length > 0 && !spec.dialect.form) spec.vectors = namesOf(vectors);
  if (
    spec.id !== undefined ||
    spec.key ||
    profile.columns.length === 0 ||
    inferJudgments(candidate, profile) ||
    inferTriples(candidate, profile)
  )
    return;
  if (spec.dialect.form?.endsWith('items') || !inferId(candidate, profile)) inferPairs(candidate, profile);
}
