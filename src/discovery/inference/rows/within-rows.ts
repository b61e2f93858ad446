// Cells of one row that must agree, where the columns' names say so.
import { BLANK, type Codebook } from '../../../columns/codebook.ts';
import { mostCommonBit } from '../../../columns/int-column.ts';
import { most } from '../../../formats/dialect/values.ts';
import { textOf } from '../../../formats/tables/cell-codes.ts';
import { MEASURES } from '../../../formats/tables/measures.ts';
import type { Witness } from '../../../model/promises.ts';
import type { Measure } from '../../../model/reading.ts';
import { quoted } from '../../../shared/wording.ts';
import { TRANSLATION } from '../../sample.ts';
import { wordsOf } from '../../split-names.ts';
import type { ColumnMeaning } from '../../tables/spec.ts';
import { inferred } from '../candidate.ts';
import { joinedWords, possibleChoicesIn } from '../choices.ts';
import type { Profile } from '../profile.ts';
import { areMostlyShared, type FirstRows, lengthsAgree, textsIn } from './first-rows.ts';
import { LEAST_SHARE_THAT_AGREES, MOST_ANSWERS_BY_CHANCE } from './thresholds.ts';
import {
  CHOICES_COLUMN,
  CONTEXT_COLUMNS,
  LANGUAGE,
  OFFSET_COLUMN,
  SIDE,
  SPAN_TEXT_COLUMNS,
  SPANS_COLUMN,
  TAG,
  TAGGED_TEXT_COLUMN,
  TAGS_COLUMN,
  TOKEN_TAGS_COLUMN,
  TOKENS_COLUMN,
} from './words.ts';

export const BY_NAMES: Witness = { by: 'convention', evidence: "The columns' names say so, and most rows agree." };

function namesLike(rows: FirstRows, ...patterns: RegExp[]): string[] {
  return patterns.flatMap((pattern) => [...rows.keys()].filter((name) => pattern.test(joinedWords(name))));
}

function measured(rows: FirstRows, measure: Measure, names: readonly string[], codebook: Codebook): Int32Array {
  const columns = names.map((name) => rows.get(name) ?? []);
  const cellsAt = (row: number): unknown[] => columns.map((cells) => cells[row]);
  return Int32Array.from(columns[0]!, (_, row) => MEASURES[measure](cellsAt(row), codebook));
}

function shareAgreeing(codes: Int32Array, agrees: (code: number, row: number) => boolean): number {
  const filled = codes.filter((code) => code !== BLANK).length;
  return codes.filter((code, row) => code !== BLANK && agrees(code, row)).length / Math.max(1, filled);
}

/** A worse fault must not end its check. Where most rows break what the names say, that is only a guess, and warns. */
function witnessOf(share: number): Witness {
  return share > LEAST_SHARE_THAT_AGREES
    ? BY_NAMES
    : inferred("The columns' names say so, though most rows don't agree.");
}

/** Whether two columns write answers alike and often give others, as a model's and the right ones do. */
function contradict(ours: readonly string[], theirs: readonly string[]): boolean {
  return areMostlyShared(ours, theirs) && most(ours, (answer, row) => answer !== theirs[row], MOST_ANSWERS_BY_CHANCE);
}

/** The first of the possible answers that mostly names one of its options, or else does so at times where their column is plainly named. */
export function answersIn(rows: FirstRows, profile: Profile, codebook: Codebook): ColumnMeaning[] {
  const tried = possibleChoicesIn(profile, codebook).map(({ answer, options }) => {
    const ways = measured(rows, 'choice', [answer, ...options], codebook);
    const usual = mostCommonBit(ways);
    return { answer, options, share: shareAgreeing(ways, (fitting) => (fitting & usual) !== 0) };
  });
  const isPrediction = (one: (typeof tried)[number]): boolean =>
    tried.some(
      ({ answer, share }) => share > one.share && contradict(textsIn(rows, one.answer), textsIn(rows, answer)),
    );
  const found =
    tried.find((one) => one.share > LEAST_SHARE_THAT_AGREES && !isPrediction(one)) ??
    tried.find(({ share, options }) => share > MOST_ANSWERS_BY_CHANCE && CHOICES_COLUMN.test(joinedWords(options[0]!)));
  return found ? [{ column: found.answer, is: 'choice', of: [...found.options], witness: witnessOf(found.share) }] : [];
}

export function offsetsIn(rows: FirstRows, codebook: Codebook): ColumnMeaning[] {
  const [context] = namesLike(rows, ...CONTEXT_COLUMNS);
  if (context === undefined) return [];
  const texts = namesLike(rows, ...SPAN_TEXT_COLUMNS).slice(0, 1);
  return namesLike(rows, SPANS_COLUMN).flatMap((column): ColumnMeaning[] => {
    const of = OFFSET_COLUMN.test(joinedWords(column)) ? texts : [];
    const faults = measured(rows, 'offset', [context, column, ...of], codebook);
    const witness = witnessOf(shareAgreeing(faults, (code) => code === 0));
    return faults.every((code) => code === BLANK) ? [] : [{ column, is: 'offset', of, context, witness }];
  });
}

export function tagsIn(rows: FirstRows, codebook: Codebook): ColumnMeaning[] {
  return namesLike(rows, TAGS_COLUMN).flatMap((column): ColumnMeaning[] => {
    const tags = measured(rows, 'length', [column], codebook);
    const tried = namesLike(rows, TOKENS_COLUMN, TAGGED_TEXT_COLUMN).map((name) => {
      const words = measured(rows, 'length', [name], codebook);
      return { name, share: shareAgreeing(tags, (count, row) => count > 1 && count === words[row]) };
    });
    const items = rows.get(column)!.flatMap((cell) => (Array.isArray(cell) ? cell : []));
    const isPerToken =
      TOKEN_TAGS_COLUMN.test(joinedWords(column)) &&
      most(items, (item) => Number.isInteger(item) || TAG.test(textOf(item) ?? ''));
    const tokens =
      tried.find(({ share }) => share > LEAST_SHARE_THAT_AGREES) ??
      tried.find(({ name }) => isPerToken && TOKENS_COLUMN.test(joinedWords(name)));
    return tokens ? [{ column, is: 'tags', of: [tokens.name], witness: witnessOf(tokens.share) }] : [];
  });
}

/** `question_postag` beside `question` is made from it. `question_de` is its translation. */
function namesAView(...names: [string, string]): boolean {
  const [fewer, more] = names.map(wordsOf).sort((left, right) => left.length - right.length);
  const further = more!.filter((word) => !fewer!.includes(word));
  const isMadeFrom = fewer!.every((word) => more!.includes(word));
  return isMadeFrom && !further.some((word) => LANGUAGE.test(word) || SIDE.test(word) || word.startsWith('translat'));
}

/** A table of two texts, or of several languages. `texts` are its columns of prose. */
export function translationsIn(rows: FirstRows, texts: readonly string[]): ColumnMeaning[] {
  const languages = texts.filter((name) => name.startsWith(`${TRANSLATION}.`));
  const [source, ...others] = languages.length > 1 ? languages : texts;
  if (languages.length > 1)
    return others.map((column) => ({ column, is: 'translation', of: [source!], witness: BY_NAMES }));
  return others.flatMap((column): ColumnMeaning[] => {
    if (namesAView(source!, column)) return [];
    const [theirs, ours] = [textsIn(rows, source!), textsIn(rows, column)];
    const isNamed = wordsOf(column).some((word) => LANGUAGE.test(word));
    const witness = isNamed ? BY_NAMES : inferred(`Its texts' lengths follow those of ${quoted(source!)}.`);
    return lengthsAgree(ours, theirs) && !areMostlyShared(ours, theirs)
      ? [{ column, is: 'translation', of: [source!], witness }]
      : [];
  });
}
