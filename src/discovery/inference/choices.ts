// Rows that are multiple choice, by the names of their columns.
import type { Codebook } from '../../columns/codebook.ts';
import type { TableReading } from '../../model/reading.ts';
import { wordsOf } from '../split-names.ts';
import { hasHeader, isProse, namesOf } from './columns.ts';
import type { Column, Profile } from './profile.ts';
import { QUESTION_COLUMN } from './rows/words.ts';
import { MOST_OPTIONS } from './thresholds.ts';
import { ANSWER_COLUMNS, OPTION_COLUMN, OPTIONS_COLUMN } from './words.ts';

type Choices = NonNullable<TableReading['choices']>;

/** A column's name as the word lists have it: `answerKey` and `answer_key` are `answerkey`. */
export const joinedWords = (name: string): string => wordsOf(name).join('');

/** Columns such as `option_a` and `option_b`, which count up from A, 0 or 1 without a gap. */
export function optionColumns(names: readonly string[]): string[] {
  const marked = names.flatMap((name) => {
    const { word, mark } = OPTION_COLUMN.exec(joinedWords(name))?.groups ?? {};
    return mark === undefined ? [] : { name, word, place: mark.charCodeAt(0) };
  });
  const options = marked.filter(({ word }) => word === marked[0]!.word).sort((left, right) => left.place - right.place);
  const first = options[0]?.place ?? 0;
  const countsUp = 'a01'.includes(String.fromCharCode(first)) && options.every(({ place }, at) => place === first + at);
  return countsUp && options.length > 1 ? options.map(({ name }) => name) : [];
}

/** A question, its options, and the letter of one of them. */
function withoutHeader({ columns }: Profile, codebook: Codebook): Choices[] {
  const [answer, options] = [columns.at(-1), namesOf(columns.slice(1, -1))];
  if (!answer || options.length < 2 || !isProse(columns[0]!)) return [];
  const letters = options.map((_, at) => String.fromCharCode(65 + at));
  const areLetters = answer.values.distinct.some((code) => letters.includes(codebook.text(code)));
  return areLetters ? [{ answer: answer.name, options }] : [];
}

/** Beside a label of two values, `answers` are those that count as right. Beside a text, they are its other spellings. */
function mayHoldOptions({ name, type }: Column, { values: { distinct } }: Column): boolean {
  if (name === 'answers') return distinct.length > 2 && distinct.length <= MOST_OPTIONS;
  return OPTIONS_COLUMN.test(joinedWords(name)) && type !== 'integer' && type !== 'number';
}

/** The columns that may be an answer and its options, the likelier first. Last, the options may stand in the question. */
export function possibleChoicesIn(profile: Profile, codebook: Codebook): Choices[] {
  if (!hasHeader(profile)) return withoutHeader(profile, codebook);
  const { columns } = profile;
  const named = (pattern: RegExp): Column[] => columns.filter(({ name }) => pattern.test(joinedWords(name)));
  return ANSWER_COLUMNS.flatMap(named).flatMap((answer) => {
    const lists = namesOf(columns.filter((column) => column !== answer && mayHoldOptions(column, answer)));
    const questions = namesOf(named(QUESTION_COLUMN));
    return [...lists, optionColumns(namesOf(columns)), ...questions]
      .map((options) => ({ answer: answer.name, options: [options].flat() }))
      .filter(({ options }) => options.length > 0);
  });
}
