// What the counts of a column's values promise: that it has a few classes, or no value twice.
import { distance } from 'fastest-levenshtein';
import { distinctOf } from '../../columns/code-index.ts';
import { BLANK, type Code } from '../../columns/codebook.ts';
import { indexOf } from '../../compare/columns/pair-columns.ts';
import { areDistinctIn, isCounter } from '../../compare/columns/row-numbers.ts';
import type { Column, TableVersion } from '../../compare/lined-up.ts';
import type { TableColumn } from '../../compare/tables/load.ts';
import { holdsLabels } from '../../compare/tables/rows.ts';
import { NEARLY_ALL } from '../../compare/thresholds.ts';
import { bothOf, type Versions } from '../../compare/versions.ts';
import { ID_NAME, POSITIONAL } from '../../compare/words.ts';
import type { Data } from '../../model/data.ts';
import { once } from '../../shared/memo.ts';
import { figure } from '../../shared/wording.ts';
import {
  FEWEST_DISTINCT_IDS,
  FEWEST_OF_NEW_CLASS,
  LETTERS_PER_TYPO,
  MOST_CLASSES_WITH_TYPOS,
  MOST_LONE_VALUES,
  MOST_UNNAMED_CLASSES,
  ROWS_PER_CLASS,
} from './thresholds.ts';

import { FIGURE, type ValuePromise } from './value-promises.ts';

/** What marks a row that has no class yet. */
const NO_CLASS = /^[-_?]?$/;

const folded = (text: string): string => text.toLowerCase().replace(/[\s_.-]+/g, '') || text;

/** Figures, as in `level2` beside `level1`, and short words differ by a letter or two as a matter of course. */
function isTypoOf(text: string, known: string): boolean {
  return !/\d/.test(text) && distance(text, known) <= Math.min(2, Math.floor(known.length / LETTERS_PER_TYPO));
}

/** Tells how many rows have a value. */
function counterOf(column: Column): (value: Code) => number {
  const counts = once(() => {
    const byFirstRow = new Int32Array(column.values.length);
    for (const first of indexOf(column).rowsOf(column.values)) byFirstRow[first]!++;
    return byFirstRow;
  });
  return (value) => counts()[indexOf(column).rowOf(value)] ?? 0;
}

function isInEverySplit(value: Code, { values }: Column, { splits }: TableVersion): boolean {
  const own = splits.map(({ start, end }) => values.subarray(start, end));
  // A split of one value has its labels withheld.
  return own.every((some) => some.includes(value) || some.every((code) => code === some[0]));
}

/** A number that its list names has become that name. */
function isDeclared(value: Code, column: TableColumn): boolean {
  return column.namedIn !== undefined && column.written![indexOf(column).rowOf(value)] !== value;
}

/** A column whose values recur spells each in one way. A new one that is common may differ by a letter, as a name does. */
function spellingPromiseOf(columns: Versions<TableColumn>, { codebook }: Data): ValuePromise[] {
  const [now, base] = columns;
  if (now.isNumeric || indexOf(base).distinct * FEWEST_OF_NEW_CLASS > base.values.length) return [];
  const [count, countBefore] = bothOf(columns, counterOf);
  const spellings = once(() => {
    // A class that is gone was renamed.
    const classes = [...distinctOf(base.values)].filter((code) => indexOf(now).has(code));
    const rarestFirst = classes.sort((left, right) => countBefore(left) - countBefore(right));
    const usualOf = new Map(rarestFirst.map((code) => [folded(codebook.text(code)), code]));
    return { usualOf, common: [...usualOf].filter(([, code]) => countBefore(code) >= FEWEST_OF_NEW_CLASS) };
  });
  const isRespelling = (text: string, countOf: (value: Code) => number): boolean => {
    const [value, bare] = [codebook.ofText(text), folded(text)];
    if (NO_CLASS.test(text)) return false;
    const { usualOf, common } = spellings();
    if ((usualOf.get(bare) ?? value) !== value) return true;
    const mayBeTypo = countOf(value) < FEWEST_OF_NEW_CLASS && common.length <= MOST_CLASSES_WITH_TYPOS;
    return mayBeTypo && common.some(([other]) => other !== bare && isTypoOf(bare, other));
  };
  const isKnown = (value: Code): boolean => indexOf(base).has(value) || isDeclared(value, now);
  return [
    {
      held: 'has the usual spelling there',
      broken: ['spells a value in a second way', 'spell a value in a second way'],
      isKeptBy: (text) => isKnown(codebook.ofText(text)) || !isRespelling(text, count),
      wasKeptBy: (text) => !isRespelling(text, countBefore),
    },
  ];
}

/**
 * A column of labels keeps to its classes, and so does any other that has a few values or no name. There, a figure
 * such as `T12` or `4` goes on with a series, unless there are just two.
 */
function closedPromiseOf(columns: Versions<TableColumn>, table: TableVersion, { codebook }: Data): ValuePromise[] {
  const [now, base] = columns;
  if (indexOf(base).distinct * ROWS_PER_CLASS > base.values.length) return [];
  const classes = [...distinctOf(base.values)].filter((code) => !NO_CLASS.test(codebook.text(code)));
  const hasNoName = POSITIONAL.test(now.name);
  const isLabels = holdsLabels(now) && !hasNoName;
  if (classes.length < 2 || !(isLabels || hasNoName || classes.length <= MOST_UNNAMED_CLASSES)) return [];
  const [count, countBefore] = bothOf(columns, counterOf);
  // A value that stands alone shows that more of them are to be expected.
  const isOpen = classes.filter((code) => countBefore(code) === 1).length > MOST_LONE_VALUES * base.values.length;
  if (isOpen && !isLabels) return [];
  const isSettled = (value: Code): boolean => indexOf(now).has(value) && !(isOpen && countBefore(value) === 1);
  const isNewClass = (value: Code): boolean => count(value) >= FEWEST_OF_NEW_CLASS && isInEverySplit(value, now, table);
  // Of a new scheme, such as BIOES for BIO, some classes are too rare for every split.
  const isRevised = once(() => {
    const unknown = distinctOf(now.values).filter((value) => !indexOf(base).has(value));
    return unknown.filter(isNewClass).length * 2 > unknown.length && unknown.length > MOST_UNNAMED_CLASSES;
  });
  const isKeptBy = (text: string): boolean => {
    const value = codebook.ofText(text);
    if (value === BLANK || indexOf(base).has(value) || isDeclared(value, now)) return true;
    // One mark of a missing class may replace another.
    if (NO_CLASS.test(text) && classes.length < indexOf(base).distinct) return true;
    const isCommon = count(value) >= FEWEST_OF_NEW_CLASS;
    // Whether an answer is among its choices has a check of its own, which lets each split name them in its own way.
    if (now.choice) return !isCommon || isNewClass(value);
    return isLabels ? isNewClass(value) || isRevised() : isCommon || (classes.length > 2 && FIGURE.test(text));
  };
  return [
    {
      held: `has one of ${figure(classes.length)} values there`,
      broken: ['has a value that the base lacks', 'have values that the base lacks'],
      isKeptBy,
      // A class that is gone was renamed, or was itself a slip of the pen.
      wasKeptBy: (text) => isSettled(codebook.ofText(text)),
      // The `O` of most tokens says nothing of which tags there are.
      isShownBy: (text) => countBefore(codebook.ofText(text)) <= NEARLY_ALL * base.values.length,
      sparesAddedRows: now.choice !== undefined || (!isLabels && !hasNoName),
    },
  ];
}

/** A column of IDs beside the key, such as those of another catalogue, gives each to one row. */
function distinctPromiseOf(
  columns: Versions<TableColumn>,
  { splits }: TableVersion,
  { codebook }: Data,
): ValuePromise[] {
  const [now, base] = columns;
  if (now.isKey || !ID_NAME.test(now.name) || indexOf(base).distinct < FEWEST_DISTINCT_IDS) return [];
  // Each split may count its own rows.
  if (isCounter(now) && splits.every((split) => areDistinctIn(split, now))) return [];
  const [isKeptBy, wasKeptBy] = bothOf(columns, (column) => {
    const count = counterOf(column);
    return (text: string): boolean => text === '' || count(codebook.ofText(text)) === 1;
  });
  const broken: ValuePromise['broken'] = ['has the ID of another row', 'have the IDs of other rows'];
  return [{ held: 'has an ID of its own there', broken, isKeptBy, wasKeptBy, isShownBy: (text) => text !== '' }];
}

/** IDs that refer to another table have its rows for their classes, and checks of their own. */
export function classPromisesOf(columns: Versions<TableColumn>, table: TableVersion, data: Data): ValuePromise[] {
  if (columns[0].ids) return [];
  return [
    ...spellingPromiseOf(columns, data),
    ...closedPromiseOf(columns, table, data),
    ...distinctPromiseOf(columns, table, data),
  ];
}
