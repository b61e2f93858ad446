// What a column's values may have in common. Where every row of the base has it, it is a promise.
import { distinctOf } from '../../columns/code-index.ts';
import { BLANK } from '../../columns/codebook.ts';
import { countOf } from '../../columns/int-column.ts';
import { indexOf } from '../../compare/columns/pair-columns.ts';
import type { Column } from '../../compare/lined-up.ts';
import type { Data } from '../../model/data.ts';
import { garbledAt } from '../../shared/garbled.ts';
import { once } from '../../shared/memo.ts';
import { DIGEST_MARK } from '../../shared/wording.ts';
import { RARE_EXCEPTIONS } from '../thresholds.ts';
import { FEWEST_FOR_PROMISE } from './thresholds.ts';

export interface ValuePromise {
  /** Completes "Every row of the base …". */
  held: string;
  /** Completes "3 of 10 cells …". */
  broken: [one: string, many: string];
  /** Whether the value keeps it. */
  isKeptBy(text: string): boolean;
  /** Whether a value of the base did, where that asks for more. */
  wasKeptBy?(text: string): boolean;
  /** Whether the value is evidence for it. A missing one shows no type. */
  isShownBy?(text: string): boolean;
  /** Set where a column may give it up as a whole, as when numbers become names. */
  mayBeConverted?: boolean;
  /** Set where a row that kept it in every cell of the base is held to it, whatever the other rows did. */
  holdsByRow?: boolean;
  /** Set where new rows may well bring other values. */
  sparesAddedRows?: boolean;
}

const EMPTY = /^(|\[\]|\{\})$/;
/** What loaders take for no value. */
const MISSING = /^(|NA|N\/A|n\/a|NaN|nan|NULL|null|None|<NA>)$/;
/** What a program or a spreadsheet leaves of a value that it lost. `NA` and `None` may be meant. */
const LOST = /^(nan|NaN|NULL|<NA>|#N\/A|#NAME\?|#(VALUE|REF|DIV\/0|NUM|NULL|ERROR)!)$/;
export const FIGURE = /^(?=.*\d).{1,24}$/;
/** With a capital, or with digits on both sides of a mark that no number has. */
const CODE = /^(?=.*([A-Z]|\d[^\d.,e]\d))[^\sa-z]+$/;
const MARK = /[^\p{L}\p{N}]/gu;
const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$|^[-+]?inf(inity)?$/i;

export const standsForNoValue = (text: string): boolean => MISSING.test(text) || LOST.test(text);

/** Of a long value only the start is kept. One that starts as a list is taken to end as one. */
const closed = (text: string): string => (text.includes(DIGEST_MARK) ? `${text}]` : text);

function ofType(noun: string, pattern: RegExp): ValuePromise {
  return {
    held: `has ${noun} there`,
    broken: [`is not ${noun}`, `are not ${noun}`],
    isKeptBy: (text) => pattern.test(closed(text)) || MISSING.test(text),
    isShownBy: (text) => !MISSING.test(text),
    mayBeConverted: true,
  };
}

const TYPES = [
  ofType('a number', NUMBER),
  ofType('a date', /^\d{4}-\d\d-\d\d($|[ T])/),
  ofType('a list', /^\[.*\]$/s),
  ofType('a single value', /^(?![[{].*[\]}]$)/s),
];

export const SOUND_TEXT: ValuePromise = {
  held: 'was sound there',
  broken: [
    'is garbled, as by a second encoding or a stray escape',
    'are garbled, as by a second encoding or a stray escape',
  ],
  isKeptBy: (text) => garbledAt(text) < 0,
  holdsByRow: true,
};

/** Whether the column holds figures, such as amounts or dates, and at most one word besides, such as `TBD`. */
function holdsFigures(column: Column, { codebook }: Data): boolean {
  const texts = Array.from(distinctOf(column.values), (code) => codebook.text(code));
  const shown = texts.filter((text) => !standsForNoValue(text));
  const words = shown.filter((text) => !FIGURE.test(text)).length;
  return words <= 1 && shown.length > 2 * words;
}

/** Codes such as `Q42` or `V;PST` have a syntax, which a mark that none of them had would break. */
function syntaxOf(base: Column, { codebook }: Data): ValuePromise[] {
  const firsts = indexOf(base).firstRows();
  const isCode = (row: number): boolean => CODE.test(codebook.text(base.values[row]!));
  // A few codes are classes, which may be given any name.
  if (firsts.length < FEWEST_FOR_PROMISE || !firsts.subarray(0, FEWEST_FOR_PROMISE).some(isCode)) return [];
  const marks = once(
    () => new Set(Array.from(firsts, (row) => codebook.text(base.values[row]!).match(MARK) ?? []).flat()),
  );
  return [
    {
      held: 'has a code without that mark there',
      broken: ['has a mark that its codes never had', 'have marks that their codes never had'],
      isKeptBy: (text) => (text.match(MARK) ?? []).every((mark) => marks().has(mark)),
      wasKeptBy: (text) => CODE.test(text),
      isShownBy: (text) => !MISSING.test(text),
      mayBeConverted: true,
    },
  ];
}

/** Among figures, anything else only marks a missing value, and one such mark may replace another. */
export function valuePromisesOf(base: Column, data: Data): ValuePromise[] {
  const isOfFigures = once(() => holdsFigures(base, data));
  const areBlanksRare = once(() => countOf(base.values, BLANK) <= RARE_EXCEPTIONS * base.values.length);
  const isMark = (text: string): boolean => LOST.test(text) || (isOfFigures() && !FIGURE.test(text));
  const filled: ValuePromise = {
    held: 'has a value there',
    broken: ['is blank', 'are blank'],
    isKeptBy: (text) => !EMPTY.test(text),
    wasKeptBy: (text) => !EMPTY.test(text) && !isMark(text),
  };
  const real: ValuePromise = {
    held: 'has a real value there',
    broken: ['has lost its value', 'have lost their values'],
    isKeptBy: (text) => !LOST.test(text),
    // Where nearly every row had a value, a blank had lost its own already.
    wasKeptBy: (text) => !isMark(text) && (text !== '' || !areBlanksRare()),
  };
  // One value throughout, such as -1, may only stand in for those to come.
  const types = indexOf(base).distinct > 1 ? TYPES : [];
  return [filled, ...types, ...syntaxOf(base, data), real, SOUND_TEXT];
}
