// What the way in which a column's cells are written promises. A loader sees it, though the values mean the same.
import { distinctOf } from '../../columns/code-index.ts';
import { BLANK } from '../../columns/codebook.ts';
import { countOf } from '../../columns/int-column.ts';
import { indexOf } from '../../compare/columns/pair-columns.ts';
import type { TableColumn } from '../../compare/tables/load.ts';
import { bothOf, type Versions } from '../../compare/versions.ts';
import { ID_NAME } from '../../compare/words.ts';
import type { Writing } from '../../model/content.ts';
import type { Data } from '../../model/data.ts';
import { quoted } from '../../shared/wording.ts';
import { ROWS_PER_CLASS } from './thresholds.ts';
import type { ValuePromise } from './value-promises.ts';

const NO_PADDING: ValuePromise = {
  held: 'is without one, which to a loader makes another value',
  broken: ['has a blank at one end', 'have a blank at one end'],
  isKeptBy: (writings) => writings !== 'padded',
  mayBeConverted: true,
};

const NOUNS: Record<Exclude<Writing, 'padded'>, string> = {
  numeral: 'a value in quotes',
  number: 'a value without quotes',
  text: 'a text',
  list: 'a list',
  object: 'an object',
};

/** What follows the `Writing` in a line. It is empty for the cell itself. */
const placeIn = (line: string): string => line.replace(/^\w+ ?/, '');

/** That no cell has the type which this line names, at its place. */
function typePromiseAgainst(line: string): ValuePromise {
  const [place, writing] = [placeIn(line), line.split(' ', 1)[0] as keyof typeof NOUNS];
  const what = `${NOUNS[writing]}${place && ` at ${quoted(place)}`}`;
  return {
    held: 'has another type there',
    broken: [`has ${what}`, `have ${what}`],
    isKeptBy: (writings) => !writings.split('\n').includes(line),
    isShownBy: (writings) =>
      writings.split('\n').some((own) => own !== '' && own !== 'padded' && placeIn(own) === place),
    mayBeConverted: true,
  };
}

/** A blank only matters beside a label, an answer or an ID. */
function holdsNames(column: TableColumn): boolean {
  const filled = column.values.length - countOf(column.values, BLANK);
  return (
    ID_NAME.test(column.name) || column.choice !== undefined || indexOf(column).distinct * ROWS_PER_CLASS <= filled
  );
}

/** These promises are about the columns' `writings`. */
export function writingPromisesOf(columns: Versions<TableColumn>, { codebook }: Data): ValuePromise[] {
  const [now, base] = bothOf(columns, ({ writings = new Int32Array(0) }) => {
    return new Set([...distinctOf(writings)].flatMap((code) => codebook.text(code).split('\n')).filter(Boolean));
  });
  // Any text may happen to spell a number.
  const isText = (line: string): boolean => line.startsWith('numeral ') && base.has(`text ${placeIn(line)}`);
  const types = [...now].filter((line) => line !== 'padded' && !base.has(line) && !isText(line));
  return [...(now.has('padded') && holdsNames(columns[0]) ? [NO_PADDING] : []), ...types.map(typePromiseAgainst)];
}
