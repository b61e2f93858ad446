// Which columns the splits of one table have in common.

import type { Candidate } from './candidate.ts';
import { columnNamed, hasHeader, holdsClasses, isNearlyUnique, isProse, mayHoldExamples, namesOf } from './columns.ts';
import { type Column, MOST_PLAIN_COLUMNS, type Profile } from './profile.ts';
import { FEWEST_ROWS_OF_A_START, LEAST_DISTINCT_TEXTS } from './thresholds.ts';
import { isLabelName } from './words.ts';

export function readableIn({ profiles }: Candidate): Profile[] {
  return profiles.filter((profile) => profile !== undefined).filter(({ rows }) => rows > 0);
}

/** For each column, the next one of training that has most of its values, or else the one with the most where they repeat, or else the next of its type that holds no classes. */
function partnersOf(columns: readonly Column[], training: readonly Column[]): (Column | undefined)[] {
  let left = training;
  return columns.map((column, place) => {
    const { type, values } = column;
    const likeliest = (): Column | undefined => {
      // A few values are shared by chance, as lemmas are with forms. That takes no partner from the columns that follow.
      const open = left.slice(0, Math.max(0, left.length - (columns.length - 1 - place)));
      const shared = open.map((other) => values.countIn(other.values));
      return open[shared.indexOf(Math.max(1, ...shared))];
    };
    const match =
      left.find((other) => values.countIn(other.values) * 2 > values.distinct.length) ??
      (isNearlyUnique(column, LEAST_DISTINCT_TEXTS) ? undefined : likeliest()) ??
      left.find((other) => other.type === type && !holdsClasses(other));
    if (match) left = left.slice(left.indexOf(match) + 1);
    return match;
  });
}

/** Without a header, a split that withholds or adds a column has the others in new places. One that training lacks gets a number of its own. */
function bareNamesOf(profile: Profile, training: Profile): string[] {
  const partners = partnersOf(profile.columns, training.columns);
  return partners.map((partner, at) => partner?.name ?? String(training.columns.length + at));
}

/** A split that has none of training's texts by name may have them all under others. A few lines may be an error's message. */
function textNamesOf(profile: Profile, training: Profile): string[] {
  const wanted = training.columns.filter(mayHoldExamples);
  const own = profile.columns.filter((column) => mayHoldExamples(column) && !columnNamed(training, column.name));
  const partners = new Map(partnersOf(own, wanted).map((partner, at) => [own[at], partner]));
  const isRenamed = (text: Column): boolean =>
    !columnNamed(profile, text.name) && [...partners.values()].includes(text);
  if (profile.rows < FEWEST_ROWS_OF_A_START || !wanted.every(isRenamed)) return namesOf(profile.columns);
  return profile.columns.map((column) => (partners.get(column) ?? column).name);
}

/** Gives each split's columns the names that training has for them. */
function nameAfterTraining({ spec, profiles }: Candidate): void {
  const [training] = profiles;
  for (const [at, profile] of profiles.entries()) {
    if (!training?.rows || !profile?.rows) continue;
    const isBare = !hasHeader(profile) && profile.columns.length !== training.columns.length;
    const [own, names] = [namesOf(profile.columns), (isBare ? bareNamesOf : textNamesOf)(profile, training)];
    const renamed = names.flatMap((name, place): [string, string][] =>
      name === own[place] ? [] : [[name, own[place]!]],
    );
    if (renamed.length === 0) continue;
    spec.files[at] = { ...spec.files[at]!, ...(isBare ? { header: names } : { ownNames: new Map(renamed) }) };
    profiles[at] = { ...profile, columns: profile.columns.map((one, place) => ({ ...one, name: names[place]! })) };
  }
}

/** A test split that hides its labels may be written quite otherwise. It is left unread, so that the others can be compared. One of a few lines stays, and blocks them: it is what a failed download leaves. */
function dropUnlikeSplits(candidate: Candidate): void {
  const { spec, profiles } = candidate;
  const [first] = profiles;
  const texts = namesOf(first?.columns.filter(mayHoldExamples) ?? []);
  const hasText = (column: Column): boolean => mayHoldExamples(column) || texts.includes(column.name);
  const isAlike = profiles.map((one, at) => {
    if (!one || !first || one.rows < FEWEST_ROWS_OF_A_START) return true;
    // A further file with only IDs and answers would keep the others' texts from being compared.
    if (spec.files[at]?.witness && texts.length > 0 && !one.columns.some(hasText)) return false;
    return one.columns.some(({ name }) => columnNamed(first, name));
  });
  if (isAlike.filter(Boolean).length < 2) return;
  spec.files = spec.files.filter((_, at) => isAlike[at]);
  candidate.profiles = profiles.filter((_, at) => isAlike[at]);
}

/** A split may withhold its label, and other columns as long as it keeps one to be compared by: a text, if there is any. */
function optionalColumns(candidate: Candidate): string[] {
  const readable = readableIn(candidate);
  const all = readable.flatMap(({ columns }) => columns);
  const isShared = ({ name }: Column): boolean => readable.every((one) => columnNamed(one, name));
  const haveTexts = readable.every(({ columns }) => columns.some(isProse));
  const areComparable = all.some((column) => isShared(column) && (!haveTexts || mayHoldExamples(column)));
  const passedOver = readable.flatMap(({ names = [] }) => names.slice(MOST_PLAIN_COLUMNS));
  const own = namesOf(all.filter((column) => !isShared(column)));
  return [...new Set(areComparable ? [...own, ...passedOver] : own.filter(isLabelName))];
}

/** The columns that every split has, as the first one that can be read holds them. */
export function sharedProfile(candidate: Candidate): Profile {
  // A descriptor's own tool refuses splits that differ.
  if (candidate.spec.witness.by === 'inferred') {
    if (!candidate.spec.dialect.form) nameAfterTraining(candidate);
    dropUnlikeSplits(candidate);
    candidate.spec.optional = optionalColumns(candidate);
  }
  const readable = readableIn(candidate);
  const first = readable[0] ?? candidate.profiles.find(Boolean)!;
  return { ...first, columns: first.columns.filter(({ name }) => readable.every((one) => columnNamed(one, name))) };
}
