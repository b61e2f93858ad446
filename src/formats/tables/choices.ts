// Reads rows of multiple choice: which option an answer stands for, whether it gives its letter, its number or its text.
import { BLANK, type Codebook } from '../../columns/codebook.ts';
import { IntColumn, positionsOf } from '../../columns/int-column.ts';
import type { Content } from '../../model/content.ts';
import type { TableReading } from '../../model/reading.ts';
import { mix } from '../../shared/random.ts';
import { textOf } from './cell-codes.ts';
import { valueCode } from './every-column.ts';
import { findColumn, recordOf } from './records.ts';

type Choices = NonNullable<TableReading['choices']>;

interface Options {
  texts: unknown[];
  /** Where the row has its own, as in `{ label: ['A', 'B'], text: [...] }`. */
  labels?: unknown[];
}

function optionsIn(cells: readonly unknown[]): Options {
  if (cells.length > 1) return { texts: [...cells] };
  const [cell] = cells;
  if (typeof cell === 'string') return cell.trimStart().startsWith('[') ? { texts: listIn(cell) } : linesIn(cell);
  if (Array.isArray(cell) && cell.every((one) => one?.text !== undefined))
    return { texts: cell.map(({ text }) => text), labels: cell.map(({ label }) => label) };
  if (Array.isArray(cell)) return { texts: cell };
  const record = recordOf(cell ?? {});
  if (record.choices !== undefined) return optionsIn([record.choices]);
  if (Array.isArray(record.text)) return { texts: record.text, labels: [record.label].flat() };
  return { texts: Object.values(record), labels: Object.keys(record) };
}

const LIST_ITEM = /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|([^\s,[\]]+)/gs;
const ESCAPED: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

function unescaped(text: string): string {
  return text.replace(/\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gs, (_, unit, byte, mark) =>
    mark === undefined ? String.fromCharCode(Number.parseInt(unit ?? byte, 16)) : (ESCAPED[mark] ?? mark),
  );
}

/** The items of a list that a CSV cell spells out, as JSON, Python or NumPy does. */
export function listIn(cell: string): string[] {
  return [...cell.matchAll(LIST_ITEM)].map(([, double, single, bare]) => bare ?? unescaped(double ?? single!));
}

const BRACKETED_OPTION = /^\(([A-Z])\) ?(.*)$/gm;
const DOTTED_OPTION = /^([A-Z])\. (.*)$/gm;

/** Options that stand in the question, each on a line such as `(A) …`. Beside a longer list of `A. …`, those are its premises. */
function linesIn(question: string): Options {
  const startsMidLine = /^\([B-Z]\)/m.test(question) && !/^\(A\)/m.test(question);
  const text = startsMidLine ? question.replace(/ (?=\([A-Z]\))/g, '\n') : question;
  const bracketed = [...text.matchAll(BRACKETED_OPTION)];
  const dotted = bracketed.length > 0 ? [...text.matchAll(DOTTED_OPTION)] : [];
  const lines = dotted.length > bracketed.length ? dotted : bracketed;
  return { texts: lines.map(([, , option]) => option), labels: lines.map(([, label]) => label) };
}

/** The ways in which an answer may name its option. One of them holds for a whole file. */
const WAYS: readonly ((answer: string, options: Options) => number)[] = [
  (answer, { labels = [] }) => labels.findIndex((label) => textOf(label) === answer),
  (answer) => (/^\(?[a-z]\)?\.?$/i.test(answer) ? Number.parseInt(answer.replace(/\W/g, ''), 36) - 10 : -1),
  (answer, { texts }) => texts.findIndex((text) => textOf(text)?.trim() === answer),
  (answer) => (/^\d+(\.0)?$/.test(answer) ? Number(answer) : -1),
  (answer) => (/^\d+(\.0)?$/.test(answer) ? Number(answer) - 1 : -1),
];

/** What stands in the place of an answer that is withheld, or on which no one agreed. */
const NO_ANSWER = /^(|-1|-|\?|null)$/;
/** Several letters or numbers, as in `AC`, `A, C`, `a or c` and `[0, 2]`. */
const SEVERAL = /^[A-J]+$|^\W*\w\b(\W+((or|and) )?\w\b)*\W*$/;

/** A bit for each of the ways by which the answer, or each of several, names an option. `BLANK` without an answer or options. */
export function waysThatFit(given: unknown, listed: readonly unknown[]): number {
  const answers = [given].flat().map((one) => textOf(one)?.trim() ?? '');
  const [lists] = listed;
  // A passage has an answer and a list of options for each of its questions.
  if (Array.isArray(given) && Array.isArray(lists) && lists.length > 0 && lists.every(Array.isArray))
    return given.length === lists.length
      ? lists.reduce((bits, own, at) => bits & waysThatFit(given[at], [own]), BLANK)
      : 0;
  const options = optionsIn(listed);
  const isOpen = options.texts.every((text) => textOf(text) === '');
  if (isOpen || answers.every((answer) => NO_ANSWER.test(answer))) return BLANK;
  return WAYS.reduce((bits, way, at) => {
    const fits = (answer: string): boolean => textOf(options.texts[way(answer, options)]) !== '';
    const fitsAll = (answer: string): boolean =>
      fits(answer) ||
      (SEVERAL.test(answer) &&
        answer
          .replace(/or |and /g, '')
          .match(/\w/g)!
          .every(fits));
    return answers.every(fitsAll) ? bits | (1 << at) : bits;
  }, 0);
}

/** An option is the same under another letter, as when `(A) 12` becomes `(C) 12`. */
function withoutLetter(option: unknown, at: number): unknown {
  const letter = typeof option === 'string' ? /^\(?([A-Z])[).]\s*(?=\S)/.exec(option) : null;
  return letter?.[1] === String.fromCharCode(65 + at) ? letter.input.slice(letter[0].length) : option;
}

/** Collects `Content.choices`, a row at a time. */
export class ChoiceColumns {
  readonly #wanted: readonly string[];
  readonly #codebook: Codebook;
  readonly #among = new IntColumn();
  readonly #chosen = WAYS.map(() => new IntColumn());
  #positions: number[] = [];
  #knownNames = 0;

  constructor({ answer, options }: Choices, codebook: Codebook) {
    this.#wanted = [answer, ...options];
    this.#codebook = codebook;
  }

  /** `names` may grow, as when a JSON record brings a new key. */
  add(names: readonly string[], cells: readonly unknown[]): void {
    if (names.length !== this.#knownNames) this.#positions = this.#wanted.map((name) => findColumn(names, name));
    this.#knownNames = names.length;
    const [given, ...listed] = this.#positions.map((at) => cells[at]);
    const [answer, options] = [textOf(given)?.trim() ?? '', optionsIn(listed)];
    const codes = options.texts.map((text, at) => valueCode(withoutLetter(text, at), this.#codebook));
    this.#among.push(codes.reduce((sum, code) => (sum + mix(this.#codebook.stableKey(code))) | 0, 0) >>> 1);
    WAYS.forEach((way, at) => {
      this.#chosen[at]!.push(codes[way(answer, options)] ?? BLANK);
    });
  }

  finish(): NonNullable<Content['choices']> {
    const [text] = this.#chosen
      .map((column) => column.finish())
      .sort((left, right) => positionsOf(left, BLANK).length - positionsOf(right, BLANK).length);
    return { text: text!, among: this.#among.finish() };
  }
}
