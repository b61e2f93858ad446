// What a column's values may have in common. Where every row of the base has it, it is a promise.
import type { CodeIndex } from '../../columns/code-index.ts';
import { BLANK, type Code } from '../../columns/codebook.ts';
import { gather, positionsOf } from '../../columns/int-column.ts';
import { countValues } from '../../compare/columns/cells.ts';
import { indexOf } from '../../compare/columns/pair-columns.ts';
import type { Column, SplitRows, TableVersion } from '../../compare/lined-up.ts';
import type { TableColumn } from '../../compare/tables/load.ts';
import { holdsLabels } from '../../compare/tables/rows.ts';
import type { Versions } from '../../compare/versions.ts';
import { POSITIONAL } from '../../compare/words.ts';
import type { Data } from '../../model/data.ts';
import { garbledAt } from '../../shared/garbled.ts';
import { once } from '../../shared/memo.ts';
import { figure } from '../../shared/wording.ts';
import { FEWEST_OF_NEW_CLASS, MOST_UNNAMED_CLASSES, ROWS_PER_CLASS } from './thresholds.ts';

export interface ValuePromise {
  /** Completes "Every row of the base …". */
  held: string;
  /** Completes "3 of 10 cells …". */
  broken: [one: string, many: string];
  /** Whether the value keeps it. */
  isKeptBy(text: string): boolean;
  /** Whether a value of the base did, where that asks for more. */
  wasKeptBy?(text: string): boolean;
  /** Set where a column may give it up as a whole, as when numbers become names. */
  mayBeConverted?: boolean;
  /** Set where a row that kept it in every cell of the base is held to it, whatever the other rows did. */
  holdsByRow?: boolean;
  /** Set where new rows may well bring other values. */
  sparesAddedRows?: boolean;
}

/** What loaders take for no value. */
const MISSING = /^(|NA|N\/A|n\/a|NaN|nan|NULL|null|None|<NA>)$/;
/** What a program or a spreadsheet leaves of a value that it lost. `NA` and `None` may be meant. */
const LOST = /^(nan|NaN|NULL|<NA>|#N\/A|#NAME\?|#(VALUE|REF|DIV\/0|NUM|NULL|ERROR)!)$/;
/** What marks a row that has no class yet. */
const NO_CLASS = /^[-_?]?$/;
const FIGURE = /^\S*\d\S*$/;
const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$|^[-+]?inf(inity)?$/i;

function ofType(noun: string, pattern: RegExp): ValuePromise {
  return {
    held: `has ${noun} there`,
    broken: [`is not ${noun}`, `are not ${noun}`],
    isKeptBy: (text) => pattern.test(text) || MISSING.test(text),
    mayBeConverted: true,
  };
}

const TYPES = [ofType('a number', NUMBER), ofType('a date', /^\d{4}-\d\d-\d\d($|[ T])/), ofType('a list', /^\[/)];

const SOUND_TEXT: ValuePromise = {
  held: 'was sound there',
  broken: ['is garbled, as text that was encoded twice', 'are garbled, as text that was encoded twice'],
  isKeptBy: (text) => garbledAt(text) < 0,
  holdsByRow: true,
};

/** Whether the column holds figures, such as amounts or dates, and at most one word besides, such as `TBD`. */
function holdsFigures(column: Column, { codebook }: Data): boolean {
  const texts = distinctOf(column, indexOf(column)).map((code) => codebook.text(code));
  const shown = texts.filter((text) => !MISSING.test(text) && !LOST.test(text));
  const words = shown.filter((text) => !FIGURE.test(text)).length;
  return words <= 1 && shown.length > 2 * words;
}

/** Among figures, anything else only marks a missing value, and one such mark may replace another. */
export function valuePromisesOf(base: Column, data: Data): ValuePromise[] {
  const isOfFigures = once(() => holdsFigures(base, data));
  const isMark = (text: string): boolean => LOST.test(text) || (isOfFigures() && !FIGURE.test(text));
  const filled: ValuePromise = {
    held: 'has a value there',
    broken: ['is blank', 'are blank'],
    isKeptBy: (text) => text !== '',
    wasKeptBy: (text) => text !== '' && !isMark(text),
  };
  const real: ValuePromise = {
    held: 'has a real value there',
    broken: ['has lost its value', 'have lost their values'],
    isKeptBy: (text) => !LOST.test(text),
    wasKeptBy: (text) => !isMark(text),
  };
  return [filled, ...TYPES, real, SOUND_TEXT];
}

/** A missing value shows no type. */
export function isShownBy(promise: ValuePromise, text: string): boolean {
  return !promise.mayBeConverted || !MISSING.test(text);
}

const folded = (text: string): string => text.toLowerCase().replace(/[\s_.-]+/g, '') || text;

function distinctOf({ values }: Column, index: CodeIndex): Code[] {
  return [...gather(values, index.firstRows())];
}

/** Whether the value is a class that was added: to each of these splits that has classes, and to more than a stray row. */
function isNewClass(value: Code, { values }: Column, splits: readonly SplitRows[]): boolean {
  const own = splits
    .map(({ start, end }) => values.subarray(start, end))
    .filter((some) => some.some((code) => code !== some[0]));
  return own.every((some) => some.includes(value)) && positionsOf(values, value).length >= FEWEST_OF_NEW_CLASS;
}

/** A column of labels keeps to its classes, and so does any of very few values. One of more keeps their spelling. */
export function classPromisesOf(
  [now, base]: Versions<TableColumn>,
  table: TableVersion,
  { codebook }: Data,
): ValuePromise[] {
  const [known, present] = [indexOf(base), indexOf(now)];
  if (now.ids || known.distinct * ROWS_PER_CLASS > base.values.length) return [];
  const classes = distinctOf(base, known).filter((code) => !NO_CLASS.test(codebook.text(code)));
  // A value that stands alone shows that more of them are to be expected.
  const isClosed = !countValues([base.values]).counts[0]!.includes(1);
  const isLabels = POSITIONAL.test(now.name) ? isClosed : holdsLabels(now);
  if (classes.length < 2 || !(isLabels || isClosed)) return [];
  // A number that its list names has become that name.
  const isDeclared = (code: Code): boolean => now.namedIn !== undefined && now.written![present.rowOf(code)] !== code;
  const isKnown = (code: Code): boolean => known.has(code) || code === BLANK || isDeclared(code);
  const spellings = new Set(classes.flatMap((code) => (present.has(code) ? folded(codebook.text(code)) : [])));
  const held = `has one of ${figure(classes.length)} values there`;
  const spelling: ValuePromise = {
    held,
    broken: ['spells a value in a second way', 'spell a value in a second way'],
    isKeptBy: (text) => isKnown(codebook.ofText(text)) || !spellings.has(folded(text)),
  };
  const closed: ValuePromise = {
    held,
    broken: ['has a value that the base lacks', 'have values that the base lacks'],
    isKeptBy: (text) =>
      isKnown(codebook.ofText(text)) || isNewClass(codebook.ofText(text), now, isLabels ? table.splits : []),
    sparesAddedRows: !isLabels,
  };
  // Whether an answer is among its choices has a check of its own.
  const hasClasses = !now.choice && (isLabels || classes.length <= MOST_UNNAMED_CLASSES);
  return [...(now.isNumeric ? [] : [spelling]), ...(hasClasses ? [closed] : [])];
}
