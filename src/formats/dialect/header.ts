import { countEach } from '../../shared/lists.ts';
import { findColumn, isIndexColumn } from '../tables/records.ts';
import { isComment } from '../text/preamble.ts';
import type { Body } from './body.ts';
import type { SampledRecord } from './delimiter.ts';
import { roleNamed } from './header-words.ts';
import {
  FEWEST_COLUMNS_OF_CLASSES,
  FEWEST_ROWS_A_CLASS,
  FEWEST_ROWS_UNLIKE_A_NUMBERING,
  LARGEST_SECOND_ID,
  LEAST_FAR_FROM_A_NUMBERING,
  MOST_BLANK_NAMES,
  TEXTS_BELOW_A_NAME,
} from './thresholds.ts';
import { cellsAt, countsUp, isNumeric, most, shareOf, withoutBlankEnd } from './values.ts';

export interface Header {
  line: number;
  /** With that of an index column, which may be blank. */
  names: string[];
  /** Whether the line could as well be a row of words. */
  isGuess: boolean;
}

const USUAL_NAME =
  /^((.*[ _-])?(id|idx|index|name|label|text|title)|[uis]id|user|item|rating|score|weight|count|time(stamp)?|date|sentence|question|answer|query|category|description)[s\d]?$|.:(token|float)(_seq)?$|:(label|type|(start_|end_)?id)(\(\w+\))?$/i;
const PLAIN_WORD = /^\p{L}[\p{L}_-]{0,30}$/u;
const YEAR = /^(19|20)\d\d$/;
/** A questionnaire numbers its questions. */
const PHRASE = /^(\d+[.)] )?\p{L}[\p{L} _?()/.'"-]{0,60}\d*$/u;
/** It ends as one does, or has four words. */
const SENTENCE = /[.?]$|( .+){3}/;

export function isUsualName(name: string): boolean {
  return USUAL_NAME.test(name) || /[a-z](I[dD]|Name)$/.test(name) || roleNamed(name) !== undefined;
}

/** The names in a line. NumPy puts them behind a `#`, with spaces between them whatever parts the rows. */
function namesIn({ cells }: SampledRecord, body: Body): string[] {
  const filled = withoutBlankEnd(cells);
  // A wide sheet may leave its last column unnamed.
  const leavesFew = cells.length === body.width && cells.length - filled.length <= MOST_BLANK_NAMES * cells.length;
  const names = (leavesFew ? cells : filled).map((cell) => cell.replace(/^"(.*)"$/, '$1'));
  if (names[0] === '#' && names.length !== body.width) names.shift();
  else if (names[0]) names[0] = names[0].replace(/^#\s*/, '');
  const words = names.length === 1 && body.width > 1 ? names[0]!.split(/[\s,;|]+/) : names;
  const joined = words.join('\n').replace(/^Unnamed:\n0/, 'Unnamed: 0');
  // Between spaces, `User Id Item Id` is two names.
  if (/^(.+\nid(\n|$)){2,}$/i.test(joined)) return joined.replace(/\n(?=id$)/gim, ' ').split('\n');
  return words === names || words.every(isUsualName) ? words : names;
}

/** The share of a line's names that are usual for columns. Single letters are also what toy graphs call their entities. */
function usualShare(names: readonly string[], body: Body): number {
  const named = names.filter((name) => !isIndexColumn(name));
  const isSpelledOut = body.isTyped || named.some((name) => name.length > 1) || /^(hrt|htr|spo)$/i.test(named.join(''));
  return isSpelledOut && !named.some(isNumeric) ? shareOf(named, isUsualName) : 0;
}

function hasFewValues({ rows }: Body, at: number): boolean {
  return new Set(rows.map((cells) => cells[at] ?? '')).size * 4 <= rows.length;
}

/** Whether a new word would stand out in a column: it holds a few classes, or values that are no plain words. */
function isUnlikeWords(at: number, body: Body): boolean {
  const areFew = body.width > 1 && hasFewValues(body, at);
  return areFew || shareOf(body.rows, (cells) => PLAIN_WORD.test(cells[at] ?? '')) < 0.1;
}

/** A row would have a number where all others have one, and some of the classes that they have. */
function mayBeRow(record: SampledRecord, body: Body): boolean {
  const classColumns = record.cells.filter((_, at) => hasFewValues(body, at));
  return body.numbered < 1 && (classColumns.length < FEWEST_COLUMNS_OF_CLASSES || body.repeats(record));
}

/** The header that is known by its names: those that are wanted of the file, or usual ones. Titles may stand above it. */
export function namedHeader(top: readonly SampledRecord[], body: Body, wanted: readonly string[]): Header | undefined {
  let best: (Header & { score: number }) | undefined;
  let rowsAbove = 0;
  for (const record of top) {
    const names = namesIn(record, body);
    const fits = names.length === body.width;
    const isRemark = isComment(record.text);
    const usual = usualShare(names, body);
    const found = isRemark && !fits ? 0 : shareOf(wanted, (name) => findColumn(names, name) >= 0);
    const isPlausible =
      usual === 1
        ? rowsAbove < 2 && (names.length > 1 || body.width === 1)
        : usual >= 0.5 && rowsAbove === 0 && fits && !isRemark;
    const isNamed = found > 0 ? found === 1 || rowsAbove < 2 : isPlausible && (body.isTyped || !body.repeats(record));
    const score = 4 * found + usual + (fits ? 0.2 : 0) - (isRemark ? 0.1 : 0);
    if (isNamed && score > (best?.score ?? 0))
      best = { line: record.line, names, isGuess: found === 0 && usual < 1 && mayBeRow(record, body), score };
    else if (isRemark || (record.cells.length === 1 && body.width > 1)) continue;
    else if (best ? body.admits(record) : body.claims(record)) rowsAbove += 2;
    else if (body.admits(record) && !(body.isTyped && endsInYear(record.text))) rowsAbove++;
    if (found === 1 || (rowsAbove > 1 && (best || wanted.length === 0))) break;
  }
  return best;
}

export function endsInYear(line: string): boolean {
  return /\p{L},? (19|20)\d\d\W*$/u.test(line);
}

/** Rows of IDs open with `0,1,2` where they are sorted, or numbered as they come. Others would do so only by a rare chance. */
function couldOpen(next: readonly string[], { rows }: Body): boolean {
  const columnAt = (at: number): number[] => [next, ...rows].map((cells) => Number(cells[at]));
  if (rows.length < FEWEST_ROWS_UNLIKE_A_NUMBERING) return true;
  if (next.some((_, at) => columnAt(at).every((value) => value > LEAST_FAR_FROM_A_NUMBERING))) return false;
  const firsts = columnAt(0);
  return !(firsts[0]! > LARGEST_SECOND_ID && firsts.some((first, at) => first < firsts[at - 1]!));
}

/** `,0,1,2` or `id,0,1,2`, as pandas heads columns that have no names. A bare `0,1,2` must differ from its rows. */
function isNumbering({ text, cells }: SampledRecord, next: readonly string[], body: Body): boolean {
  const numbers = cells[0] === '0' ? cells : cells.slice(1);
  if (numbers[0] !== '0' || !countsUp(numbers)) return false;
  if (numbers !== cells)
    return (
      next[0] !== '' &&
      (cells[0] === '' ? cells.length > 2 || next[0] === '0' : isUsualName(cells[0]!) && cells.length > 2)
    );
  if (text.startsWith(' ') && body.isEven && body.width === cells.length + 1) return true;
  const isSheet = body.isEven && body.width === cells.length && /[,\t]/.test(text);
  if (isSheet && ((cells.length > 5 && text.includes(',')) || !couldOpen(next, body))) return true;
  return next.length > 1 && next.every((cell) => !/^\d+([.,]0+)?$|^$|e\+\d+$/.test(cell));
}

/** pandas leaves the cell above its index blank, and no row has a blank there. */
function isAboveIndex(names: readonly string[], next: readonly string[], { rows, width }: Body): boolean {
  if (names[0] !== '' || next[0] !== '0' || names.length !== width || width < 2) return false;
  const index = cellsAt(rows, 0).map(Number);
  return index.length > 1 && index.every((number, at) => number === index[0]! + at);
}

/** How many cells are unlike their columns, as those of a rare row may be: a new class, a lone word, or a mark that no row has. */
function countUnusual(names: readonly string[], body: Body): number {
  // An underscore, or all Latin above another script. A lone column may be a vocabulary that starts with `PAD`.
  const marks = body.width > 1 && /^[ -~]*$/.test(names.join()) ? [/_/, /[a-z]/i] : [/_/];
  const isUnusual = (name: string, at: number): boolean => {
    if (marks.some((mark) => mark.test(name) && !body.rows.some((cells) => mark.test(cells[at] ?? '')))) return true;
    return PLAIN_WORD.test(name) || isIndexColumn(name) ? isUnlikeWords(at, body) : hasFewValues(body, at);
  };
  return names.filter(isUnusual).length;
}

/** Whether all values of a column come again, so that a new one is no class. */
function holdsKnownClasses(cells: readonly string[]): boolean {
  return cells.length > 0 && [...countEach(cells).values()].every((rows) => rows >= FEWEST_ROWS_A_CLASS);
}

/** Whether the cells of some column are much longer than its name, in a line that has only short ones and no sentence. */
function standsAboveTexts(names: readonly string[], { rows }: Body): boolean {
  const { times, share, fewestRows } = TEXTS_BELOW_A_NAME;
  const isAbove = (name: string, at: number): boolean =>
    most(cellsAt(rows, at), ({ length }) => length > times * name.length, share);
  return rows.length >= fewestRows && !names.some((name) => SENTENCE.test(name)) && names.some(isAbove);
}

/** Above rows of words, a header shows in cells that are unlike their columns. */
function standsOut({ text }: SampledRecord, names: readonly string[], body: Body): boolean {
  const named = names.filter((name) => !isIndexColumn(name));
  const areWords = named.every((name) => PLAIN_WORD.test(name));
  if (!areWords && (body.width < 2 || !named.every((name) => PHRASE.test(name)))) return false;
  // Between tabs stand triples too, of which two words in three may be rare, and pairs of texts below their titles.
  const isSheet = /[,;]/.test(text);
  const isAboveClasses = (name: string, at: number): boolean => {
    const cells = cellsAt(body.rows, at);
    return (isSheet || (name.includes(' ') && !cells.some((cell) => cell.includes(' ')))) && holdsKnownClasses(cells);
  };
  if (body.width > 1 && names.some(isAboveClasses)) return true;
  if ((isSheet || body.width > 2) && standsAboveTexts(names, body)) return true;
  const unusual = countUnusual(names, body);
  // A phrase is more often a value than a word is.
  return isSheet ? unusual >= (areWords ? 1 : 2) : unusual > (2 * names.length) / 3;
}

/** Several cells are numbers where no row has one, or words or years where all have numbers. No row is like that. */
function standsAboveOtherKinds(record: SampledRecord, names: readonly string[], body: Body): boolean {
  const { rows, isAllNumbers } = body;
  const isFigure = (name: string): boolean => isNumeric(name) && !YEAR.test(name);
  const differs = (name: string, at: number): boolean =>
    rows.every(({ [at]: cell = '' }) => isNumeric(cell) !== isFigure(name) && !(YEAR.test(name) && YEAR.test(cell)));
  const areNames =
    new Set(names).size === names.length && names.every((name, at) => !isFigure(name) || differs(name, at));
  // One question may have numbers for options, where the others have words. Its answer then recurs.
  if (names.some(isFigure) && body.repeats(record)) return false;
  return areNames && !isAllNumbers && names.filter(differs).length > 1;
}

/** A line of more names than the rows have cells is no title, which has longer phrases. The rows lack a column. */
function namesMoreColumns(record: SampledRecord, names: readonly string[], next: SampledRecord, body: Body): boolean {
  const isName = (name: string): boolean => PLAIN_WORD.test(name.replace(' ', '_'));
  const areNames = body.width > 1 && names.length > body.width && names.every(isName);
  if (!areNames || !/\S[,;\t]\S/.test(record.text) || body.repeats(record)) return false;
  return body.isTyped
    ? next.cells.some(isNumeric)
    : names.slice(0, body.width).every((_, at) => isUnlikeWords(at, body));
}

/** A column may be named for one of its classes, as `hate` is. No row has unseen ones in two other columns. */
function hasUnseenClasses(names: readonly string[], body: Body): boolean {
  const isUnseen = (name: string, at: number): boolean =>
    hasFewValues(body, at) && !body.rows.some((cells) => cells[at] === name);
  return names.every((name) => PHRASE.test(name)) && names.filter(isUnseen).length > 1;
}

/** The header that is known by being unlike the rows below it. */
export function unlikeHeader(record: SampledRecord, next: SampledRecord | undefined, body: Body): Header | undefined {
  const names = namesIn(record, body);
  const header = { line: record.line, names, isGuess: mayBeRow(record, body) };
  if (!next) return undefined;
  if (isNumbering({ ...record, cells: names }, next.cells, body) || isAboveIndex(names, next.cells, body))
    return { ...header, isGuess: false };
  if (namesMoreColumns(record, names, next, body)) return header;
  const isAboveRowNames =
    names.length === body.width - 1 && names.length > 1 && (next.cells[0] === '1' || record.text.startsWith('"'));
  const isWhole =
    (names.length === body.width || isAboveRowNames) &&
    shareOf(names.slice(1), (name) => name === '') <= MOST_BLANK_NAMES;
  if (isWhole && standsAboveOtherKinds(record, names, body)) return header;
  if (!isWhole || (body.repeats(record) && !hasUnseenClasses(names, body))) return undefined;
  if (!body.isTyped) return standsOut(record, names, body) ? header : undefined;
  if (names.some(isNumeric))
    return isUsualName(names[0]!) && names.length > 2 && isNumeric(next.cells[0]!) ? header : undefined;
  // Above numbers, paths such as `m/07` and a second line of words are rows that were never numbered.
  const isUnnumbered = shareOf(names, (name) => name.includes('/')) > 0.5 || !next.cells.some(isNumeric);
  return body.isAllNumbers && isUnnumbered ? undefined : header;
}
