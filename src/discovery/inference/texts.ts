import { looseName } from '../../shared/names.ts';
import { BY_CONVENTION } from '../tables/spec.ts';
import { keyOf } from '../tables/table-views.ts';
import { type Candidate, inferred } from './candidate.ts';
import { optionColumns } from './choices.ts';
import {
  columnNamed,
  distinctShare,
  hasHeader,
  holdsClasses,
  isMostlyFilled,
  isNearlyUnique,
  isProse,
  isScalar,
  mayHoldExamples,
  mayHoldIds,
  namesOf,
  repeatsIn,
} from './columns.ts';
import { withoutRepeats } from './content.ts';
import { isIdName } from './nouns.ts';
import type { Column, Profile } from './profile.ts';
import { timeColumns } from './roles.ts';
import {
  FEWEST_TELLING_ROWS,
  LEAST_DISTINCT_IN_TRAINING,
  LEAST_DISTINCT_TEXTS,
  MOST_CLASSES,
  MOST_FURTHER_TEXTS,
  MOST_TEXTS_ASKED_AGAIN,
  WIDEST_TABLE_OF_NAMES,
} from './thresholds.ts';
import { INPUT_COLUMN, isAnswerName, isLabelName, OPTIONS_COLUMN, SIDE_COLUMN } from './words.ts';

/** One of two texts that are an example only together. */
const HALF_OF_A_PAIR = /[12]$|_[ab]$|^#?[12] |^(premise|hypothesis|question|context|passage|claim|evidence)$/i;

const isInput = (name: string): boolean => INPUT_COLUMN.test(looseName(name));

/** Whether a text only describes its example: a name among many columns, or a few words in a side table. */
function isAttribute(column: Column, { names, columns }: Profile, isSide: boolean): boolean {
  if (!isProse(column) || isInput(column.name)) return false;
  const isName = /^(name|(subject)?entity)$/.test(looseName(column.name));
  return (isSide && column.isShort === true) || (isName && (names ?? columns).length > WIDEST_TABLE_OF_NAMES);
}

/** The first mostly distinct text, with its other half if it is one of a pair. Else all the texts. */
function textsAmong(profile: Profile, isText: (column: Column) => boolean): Column[] {
  const hasInput = profile.columns.some((column) => isProse(column) && isInput(column.name));
  const isAnswer = (name: string): boolean => isAnswerName(name) || (hasInput && /^(output|completion)$/i.test(name));
  const texts = profile.columns.filter((column) => isText(column) && !isAnswer(column.name));
  const distinct = texts.filter(
    (column) => !OPTIONS_COLUMN.test(looseName(column.name)) && isNearlyUnique(column, LEAST_DISTINCT_TEXTS),
  );
  // A title or a summary may stand before its text, and recurs more often.
  const input = distinct.find(({ name }) => isInput(name));
  const first = input && input.values.distinct.length >= distinct[0]!.values.distinct.length ? input : distinct[0];
  const holdsExamples = (column: Column): boolean =>
    isNearlyUnique(column, 0.3) || column.values.distinct.length > MOST_CLASSES;
  const halves = texts.filter((column) =>
    hasHeader(profile) ? HALF_OF_A_PAIR.test(column.name) || SIDE_COLUMN.test(column.name) : holdsExamples(column),
  );
  if (first && !halves.includes(first)) return [first];
  return halves.length > 1 ? halves : first ? [first] : texts;
}

function areDistinct(texts: readonly Column[]): boolean {
  return texts.length > 0 && distinctShare(texts) >= LEAST_DISTINCT_TEXTS;
}

/** Nested texts, such as the turns of a chat, count where the plain ones tell no examples apart. */
function textsOf(profile: Profile): Column[] | undefined {
  const isAnyText = (column: Column): boolean => isProse(column) || column.type === 'nested';
  return [isProse, isAnyText].map((isText) => textsAmong(profile, isText)).find(areDistinct);
}

/**
 * Training may repeat a text: as a whole row, with several answers, or for each who labelled it. Another split has it
 * once. A title may be distinct there by chance, so it must be named as an input, or be mostly distinct here too.
 */
function repeatedTextsOf(profile: Profile, others: readonly Profile[], distinct?: Column[]): Column[] | undefined {
  const mayBeLabels = profile.columns.length < 2 && profile.columns[0]?.type !== 'nested';
  if (mayBeLabels || namesOf(distinct ?? []).some(isInput)) return undefined;
  const like = (columns: readonly Column[], one: Profile): Column[] =>
    columns.flatMap(({ name }) => columnNamed(one, name) ?? []);
  for (const other of others) {
    const texts = textsOf({ ...other, columns: like(profile.columns, other) });
    if (!texts) continue;
    const areExamples =
      (texts.length === 1 && isInput(texts[0]!.name) && other.rows >= FEWEST_TELLING_ROWS) ||
      (!distinct && distinctShare(like(texts, withoutRepeats(profile))) >= LEAST_DISTINCT_IN_TRAINING);
    return areExamples ? like(texts, profile) : undefined;
  }
  return undefined;
}

/** Where a split has one text with other options or attributes, or asks it of another text, it is an example only with them. */
function companionsOf(texts: readonly Column[], profile: Profile, others: readonly Profile[]): Column[] {
  const rest = profile.columns.filter((column) => !texts.includes(column));
  const named = (pattern: RegExp): Column[] => rest.filter(({ name }) => pattern.test(looseName(name)));
  const lettered = optionColumns(namesOf(profile.columns)).flatMap((name) => rest.filter((one) => one.name === name));
  const repeats = (one: Profile, columns: readonly Column[]): number =>
    repeatsIn(columns.map(({ name }) => columnNamed(one, name)!));
  const tellApart = (more: Column[], mostByChance: number): Column[] => {
    const isNeeded = (one: Profile): boolean =>
      repeats(one, texts) - repeats(one, [...texts, ...more]) > mostByChance * one.rows;
    return more.length > 0 && [profile, ...others].some(isNeeded) ? more : [];
  };
  const options = [...lettered, ...named(OPTIONS_COLUMN).filter((column) => !mayHoldIds(column))];
  const areSides = texts.some(({ name }) => SIDE_COLUMN.test(name));
  const ofSides = (areSides ? rest : []).filter(
    (column) => SIDE_COLUMN.test(column.name) && isScalar(column) && !isIdName(column.name),
  );
  const prose = rest.filter((column) => mayHoldExamples(column) && !options.includes(column));
  const inputs = prose.length > MOST_FURTHER_TEXTS ? prose : named(INPUT_COLUMN).filter(isProse);
  return [...tellApart([...options, ...ofSides], 0), ...tellApart(inputs, MOST_TEXTS_ASKED_AGAIN)];
}

function labelOf(profile: Profile, texts: readonly Column[], stated: string | undefined): Column | undefined {
  const { columns } = profile;
  const isClass = (column: Column): boolean => !texts.includes(column) && holdsClasses(column);
  // A column of sources or topics has more values than the labels.
  const fewestFirst = columns.toSorted((left, right) => left.values.distinct.length - right.values.distinct.length);
  // A `target` or a `category` may be something else, and a `label` is not.
  const isPlainlyNamed = ({ name }: Column): number => Number(/^(gold_)?labels?(_gold|_true)?$/i.test(name));
  const named = columns
    .filter((column) => isPlainlyNamed(column) || (isLabelName(column.name) && column.values.distinct.length > 0))
    .sort((left, right) => isPlainlyNamed(right) - isPlainlyNamed(left));
  return (
    columnNamed(profile, stated) ??
    named.find(isScalar) ??
    named[0] ??
    (hasHeader(profile)
      ? undefined
      : fewestFirst.find((column) => isClass(column) && column.values.distinct.length > 1 && isMostlyFilled(column)))
  );
}

/** Sequences and tagged sentences are the examples, however often a newspaper's headings repeat among them. */
export function textsOfForm({ spec }: Candidate, profile: Profile): Column[] | undefined {
  if (spec.dialect.form === 'fasta') return profile.columns.filter(({ name }) => name === 'sequence');
  const text = spec.dialect.form === 'sentences' ? columnNamed(profile, 'text') : undefined;
  return text && isProse(text) ? [text] : undefined;
}

/** Whether the rows are known by their text, which is then set. `others` are the other splits. */
export function inferTexts(table: Candidate, whole: Profile, others: readonly Profile[], isSide = false): boolean {
  const { spec, isDictionary } = table;
  const profile = { ...whole, columns: whole.columns.filter((column) => !isAttribute(column, whole, isSide)) };
  const distinct = textsOf(profile);
  const texts = textsOfForm(table, profile) ?? repeatedTextsOf(profile, others, distinct) ?? distinct;
  if (!texts?.length) return false;
  // Names in several bare columns state a fact, which is another at another time.
  const times = texts.length > 2 && !hasHeader(profile) ? timeColumns(profile) : [];
  spec.text = namesOf(isDictionary ? profile.columns : [...texts, ...times, ...companionsOf(texts, profile, others)]);
  // One instruction for a whole split says nothing of an example. Several may each hold its document or its persona.
  const prompts = [profile, ...others].flatMap((one) =>
    texts.map(({ name }) => columnNamed(one, name)?.systemPrompts ?? 0),
  );
  if (Math.max(...prompts) === 1) spec.hasFixedSystem = true;
  // Beside a key, a label would part true rows from negatives.
  if (keyOf(spec).length === 0) spec.label = labelOf(profile, texts, spec.label)?.name;
  spec.why.text = isSide
    ? inferred('Its name speaks of a side table, which splits may share by design.')
    : BY_CONVENTION;
  return true;
}
