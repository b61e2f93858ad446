import { BY_CONVENTION } from '../tables/spec.ts';
import { type Candidate, inferred } from './candidate.ts';
import { columnNamed, distinctShare, hasHeader, isNearlyUnique, isProse, isScalar, namesOf } from './columns.ts';
import type { Column, Profile } from './profile.ts';

const LABEL_COLUMN = /^(\w+_)?(labels?|class|target|category|intent|sentiment|y|tags?|is_duplicate)$/i;
/** One of two texts that are an example only together. */
const HALF_OF_A_PAIR = /[12]$|_[ab]$|^#?[12] |^(premise|hypothesis|question|context|passage|claim|evidence)$/i;
const MOST_CLASSES = 200;
const LEAST_DISTINCT = 0.8;

export function isLabelName(name: string): boolean {
  return LABEL_COLUMN.test(name);
}

/** The first mostly distinct text, with its other half if it is one of a pair. Else all the texts. */
function textsOf(profile: Profile): Column[] {
  const texts = profile.columns.filter((column) => isProse(column) && !isLabelName(column.name));
  const first = texts.find((column) => isNearlyUnique(column, LEAST_DISTINCT));
  const halves = texts.filter((column) =>
    hasHeader(profile) ? HALF_OF_A_PAIR.test(column.name) : isNearlyUnique(column, 0.3),
  );
  if (first && !halves.includes(first)) return [first];
  return halves.length > 1 ? halves : first ? [first] : texts;
}

function labelOf(profile: Profile, texts: readonly Column[], stated: string | undefined): Column | undefined {
  const { columns, rows } = profile;
  const isClass = (column: Column): boolean =>
    !texts.includes(column) && column.values.distinct.length <= Math.min(MOST_CLASSES, rows / 2);
  const named = columns.filter(({ name }) => isLabelName(name));
  return (
    columnNamed(profile, stated) ??
    named.find(isScalar) ??
    named[0] ??
    (hasHeader(profile) ? undefined : columns.find(isClass))
  );
}

/** Whether the rows are known by their text, which is then set with its label. */
export function inferTexts({ spec }: Candidate, profile: Profile, isSide = false): boolean {
  const texts = textsOf(profile);
  if (texts.length === 0 || distinctShare(texts) < LEAST_DISTINCT) return false;
  spec.text = namesOf(texts);
  spec.label = labelOf(profile, texts, spec.label)?.name;
  spec.why.text = isSide
    ? inferred('Its name speaks of a side table, which splits may share by design.')
    : BY_CONVENTION;
  return true;
}
