// Rows that are multiple choice, by the names of their columns.
import type { Codebook } from '../../columns/codebook.ts';
import type { TableReading } from '../../model/reading.ts';
import { wordsOf } from '../split-names.ts';
import { columnNamed, hasHeader, isProse, namesOf } from './columns.ts';
import type { Column, Profile } from './profile.ts';
import { ANSWER_COLUMNS, OPTION_COLUMN, OPTIONS_COLUMN } from './words.ts';

type Choices = TableReading['choices'];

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
function withoutHeader({ columns }: Profile, codebook: Codebook): Choices {
  const [answer, options] = [columns.at(-1), namesOf(columns.slice(1, -1))];
  if (!answer || options.length < 2 || !isProse(columns[0]!) || answer.values.distinct.length === 0) return undefined;
  const letters = options.map((_, at) => String.fromCharCode(65 + at));
  const isLetter = answer.values.distinct.every((code) => letters.includes(codebook.text(code)));
  return isLetter ? { answer: answer.name, options } : undefined;
}

export function answerColumnOf({ columns }: Profile): string | undefined {
  const filled = namesOf(columns.filter(({ values }) => values.distinct.length > 0));
  return ANSWER_COLUMNS.flatMap((pattern) => filled.filter((name) => pattern.test(joinedWords(name))))[0];
}

/** Columns whose names leave open whether they hold the options, which the answer's column then shows. */
function holdsOptionsFor(answer: Column, { name, type }: Column): boolean {
  // ARC and its kin keep the options inside `question`.
  if (name === 'question') return type === 'nested' && answer.name === 'answerKey';
  // Beside a label of two values, `answers` are those that count as right.
  return name === 'answers' && type === 'words' && answer.values.distinct.length > 2;
}

export function choicesIn(profile: Profile, codebook: Codebook): Choices {
  if (!hasHeader(profile)) return withoutHeader(profile, codebook);
  const { columns } = profile;
  const answer = columnNamed(profile, answerColumnOf(profile));
  if (!answer) return undefined;
  const list =
    columns.find(
      ({ name, type }) => OPTIONS_COLUMN.test(joinedWords(name)) && type !== 'integer' && type !== 'number',
    ) ?? columns.find((column) => holdsOptionsFor(answer, column));
  const options = list ? [list.name] : optionColumns(namesOf(columns));
  return options.length > 0 ? { answer: answer.name, options } : undefined;
}
