// Which columns the splits of one table have in common.
import type { Candidate } from './candidate.ts';
import { columnNamed, hasHeader, isProse, namesOf } from './columns.ts';
import type { Column, Profile } from './profile.ts';
import { MOST_CLASSES } from './thresholds.ts';

export function readableIn({ profiles }: Candidate): Profile[] {
  return profiles.filter((profile) => profile !== undefined).filter(({ rows }) => rows > 0);
}

/** A column of classes is known by its values, and any other by their type. */
function areAlike(own: Column, { type, values }: Column): boolean {
  const areClasses = values.distinct.length <= Math.min(MOST_CLASSES, values.codes.length / 2);
  return own.type === type && (!areClasses || own.values.countIn(values) * 2 > own.values.distinct.length);
}

/** Each column takes the name of the next one of training that it is like. Any other gets a number that training lacks. */
function namesAfter(training: Profile, { columns }: Profile): string[] {
  let next = 0;
  return columns.map((own, at) => {
    const match = training.columns.findIndex((other, place) => place >= next && areAlike(own, other));
    if (match < 0) return String(training.columns.length + at);
    next = match + 1;
    return training.columns[match]!.name;
  });
}

/** Without a header, a split that withholds or adds a column has the others in new places. */
function nameBareColumns({ spec, profiles }: Candidate): void {
  const [training] = profiles;
  for (const [at, profile] of profiles.entries()) {
    if (!training?.rows || !profile?.rows || hasHeader(profile) || profile.columns.length === training.columns.length)
      continue;
    const header = namesAfter(training, profile);
    if (header.every((name, place) => name === String(place))) continue;
    spec.files[at] = { ...spec.files[at]!, header };
    profiles[at] = { ...profile, columns: profile.columns.map((one, place) => ({ ...one, name: header[place]! })) };
  }
}

/** A test split that hides its labels may be written quite otherwise. It is left unread, so that the others can be compared. */
function dropUnlikeSplits(candidate: Candidate): void {
  const { spec, profiles } = candidate;
  const [first] = profiles;
  const isAlike = profiles.map(
    (one) => !one?.rows || !first || one.columns.some(({ name }) => columnNamed(first, name)),
  );
  if (isAlike.filter(Boolean).length < 2) return;
  spec.files = spec.files.filter((_, at) => isAlike[at]);
  candidate.profiles = profiles.filter((_, at) => isAlike[at]);
}

/** A split may withhold and add columns, as long as it keeps one by which its rows can be compared: a text, if there is any. */
function optionalColumns(candidate: Candidate): string[] {
  const readable = readableIn(candidate);
  const all = readable.flatMap(({ columns }) => columns);
  const isShared = ({ name }: Column): boolean => readable.every((one) => columnNamed(one, name));
  const haveTexts = readable.every(({ columns }) => columns.some(isProse));
  const areComparable = all.some((column) => isShared(column) && (!haveTexts || isProse(column)));
  return areComparable ? [...new Set(namesOf(all.filter((column) => !isShared(column))))] : [];
}

/** The columns that every split has, as the first one that can be read holds them. */
export function sharedProfile(candidate: Candidate): Profile {
  // A descriptor's own tool refuses splits that differ.
  if (candidate.spec.witness.by === 'inferred') {
    if (!candidate.spec.dialect.form) nameBareColumns(candidate);
    dropUnlikeSplits(candidate);
    candidate.spec.optional = optionalColumns(candidate);
  }
  const readable = readableIn(candidate);
  const first = readable[0] ?? candidate.profiles.find(Boolean)!;
  return { ...first, columns: first.columns.filter(({ name }) => readable.every((one) => columnNamed(one, name))) };
}
