// What the counts of a column's values promise: that it has a few classes, or no value twice.
import { distance } from 'fastest-levenshtein';
import { distinctOf } from '../../columns/code-index.ts';
import { BLANK, type Code } from '../../columns/codebook.ts';
import { indexOf } from '../../compare/columns/pair-columns.ts';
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

/** At the first row of each value, how many rows have it. */
function countsByFirstRow(column: Column): Int32Array {
  const counts = new Int32Array(column.values.length);
  for (const first of indexOf(column).rowsOf(column.values)) counts[first]!++;
  return counts;
}

function isInEverySplit(value: Code, { values }: Column, { splits }: TableVersion): boolean {
  const own = splits.map(({ start, end }) => values.subarray(start, end));
  // A split of one value has its labels withheld.
  return own.every((some) => some.includes(value) || some.every((code) => code === some[0]));
}

/**
 * A column of labels keeps to its classes. Any other column of a closed set of values keeps their spelling and, if it
 * may hold labels, gets no stray word. A figure such as `T12` or `4` goes on with a series, unless there are just two.
 */
export function classPromisesOf(
  [now, base]: Versions<TableColumn>,
  table: TableVersion,
  { codebook }: Data,
): ValuePromise[] {
  const [known, present] = [indexOf(base), indexOf(now)];
  if (now.ids || known.distinct * ROWS_PER_CLASS > base.values.length) return [];
  const classes = [...distinctOf(base.values)].filter((code) => !NO_CLASS.test(codebook.text(code)));
  const hasNoName = POSITIONAL.test(now.name);
  const isLabels = holdsLabels(now) && !hasNoName;
  const earlier = countsByFirstRow(base);
  // A value that stands alone shows that more of them are to be expected.
  if (classes.length < 2 || (!isLabels && earlier.includes(1))) return [];
  // The `O` of most tokens says nothing of which tags there are.
  const usual = base.values[earlier.findIndex((count) => count > NEARLY_ALL * earlier.length)];
  const background = usual === undefined ? undefined : codebook.text(usual);
  // A number that its list names has become that name.
  const isDeclared = (code: Code): boolean => now.namedIn !== undefined && now.written![present.rowOf(code)] !== code;
  const isKnown = (code: Code): boolean => known.has(code) || code === BLANK || isDeclared(code);
  const counts = once(() => countsByFirstRow(now));
  const isNewClass = (code: Code): boolean => {
    const isCommon = counts()[present.rowOf(code)]! >= FEWEST_OF_NEW_CLASS;
    if (isLabels) return isCommon && isInEverySplit(code, now, table);
    return isCommon || (classes.length > 2 && FIGURE.test(codebook.text(code)));
  };
  const spellings = classes.flatMap((code) => (present.has(code) ? folded(codebook.text(code)) : []));
  const isRespelling = (text: string): boolean => {
    const isRare = counts()[present.rowOf(codebook.ofText(text))]! < FEWEST_OF_NEW_CLASS;
    return spellings.includes(folded(text)) || (isRare && spellings.some((other) => isTypoOf(folded(text), other)));
  };
  const held = `has one of ${figure(classes.length)} values there`;
  const spelling: ValuePromise = {
    held,
    broken: ['spells a value in a second way', 'spell a value in a second way'],
    isKeptBy: (text) => isKnown(codebook.ofText(text)) || !isRespelling(text),
  };
  const closed: ValuePromise = {
    held,
    broken: ['has a value that the base lacks', 'have values that the base lacks'],
    isKeptBy: (text) => isKnown(codebook.ofText(text)) || isNewClass(codebook.ofText(text)),
    // A class that is gone was renamed, or was itself a slip of the pen.
    wasKeptBy: (text) => present.has(codebook.ofText(text)),
    isShownBy: (text) => text !== background,
    sparesAddedRows: !isLabels && !hasNoName,
  };
  // Whether an answer is among its choices has a check of its own.
  const hasClasses = !now.choice && (isLabels || hasNoName || classes.length <= MOST_UNNAMED_CLASSES);
  return [...(now.isNumeric ? [] : [spelling]), ...(hasClasses ? [closed] : [])];
}

/** A column of IDs beside the key, such as those of another catalogue, gives each to one row. */
export function distinctPromiseOf(columns: Versions<TableColumn>, { codebook }: Data): ValuePromise[] {
  const [now, base] = columns;
  if (now.isKey || now.ids || !ID_NAME.test(now.name) || indexOf(base).distinct < FEWEST_DISTINCT_IDS) return [];
  const [isKeptBy, wasKeptBy] = bothOf(columns, (column) => {
    const counts = countsByFirstRow(column);
    return (text: string): boolean => text === '' || counts[indexOf(column).rowOf(codebook.ofText(text))] === 1;
  });
  const broken: ValuePromise['broken'] = ['has the ID of another row', 'have the IDs of other rows'];
  return [{ held: 'has an ID of its own there', broken, isKeptBy, wasKeptBy, isShownBy: (text) => text !== '' }];
}
