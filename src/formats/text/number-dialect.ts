import type { Preamble } from './line-reader.ts';
import {
  countsUp,
  headerWords,
  isComment,
  isDecoration,
  isEmptyLine,
  LONGEST_PREAMBLE,
  mostCommon,
  startsWithIndexColumn,
} from './preamble.ts';

/** How a file of numbers is written. */
export interface NumberDialect {
  preamble: Preamble;
  /** The words of the header, without that of an index column. */
  header: string[];
  /** Marks the bytes that separate numbers. */
  separators: Uint8Array;
  indexColumn: boolean;
  /** Whether rows usually start with a separator other than a space. If not, one that does has lost a cell. */
  indented: boolean;
  /** The sampled rows, without an index column. */
  rows: string[][];
}

type Split = (line: string) => string[];

const SAMPLED_LINES = 200;
const NUMBER = /^[-+]?\d+([.,]\d*)?(e[-+]?\d+)?$/i;
const THOUSANDS = /^[1-9]\d{0,2}(,\d{3})+$/;
const INDEX_HEADER = /^(index|idx|row|id)$/i;

/** Whether the commas belong to the numbers, as in `12,0` and `1,234`. */
function hasCommasInNumbers(lines: readonly string[], variableWidth: boolean): boolean {
  const decimal = variableWidth ? /^\d+,0+$/ : /^-?\d+,\d+(e[-+]?\d+)?$/i;
  const rows = lines.filter((line) => line.includes(',')).map((line) => line.split(/[\s;|"]+/).filter(Boolean));
  const fits = (cells: string[]): boolean =>
    cells.length > 1 && cells.every((cell) => !cell.includes(',') || decimal.test(cell) || THOUSANDS.test(cell));
  return rows.filter(fits).length * 2 > rows.length;
}

/** Blanks always separate. A mark does only where many rows have it, so that a stray `1,5` is not two IDs. */
function separatorsOf(sample: readonly string[], variableWidth: boolean): string {
  const lines = sample.filter((line) => /^[\s",;|]*\d/.test(line) && !/^\s*\d+\s*$/.test(line));
  const isUsual = (mark: string): boolean => lines.filter((line) => line.includes(mark)).length * 3 >= lines.length;
  const marks = [...';|,'].filter(
    (mark) => isUsual(mark) && !(mark === ',' && hasCommasInNumbers(lines, variableWidth)),
  );
  return ` \t"${marks.join('')}`;
}

/** A title or a header is mostly words. A damaged row is mostly numbers, or IDs with a prefix such as `u12`. */
function isHeading(cells: readonly string[], nextLine = ''): boolean {
  const words = cells.filter((cell) => !NUMBER.test(cell)).length;
  if (words === cells.length) return cells.some((cell) => !/\d/.test(cell)) || !/\p{L}\d/u.test(nextLine);
  // `Export 2024` can't be told from a row with one bad cell, unless what follows is no row either.
  const standsApart = !/^[\s"]*\d/.test(nextLine) && !/\d\W+\d/.test(nextLine);
  return words * 2 >= cells.length && (standsApart || (words > 1 && words * 2 > cells.length && cells.length !== 3));
}

/** `,0,1,2`, which pandas writes above an index and columns that have no names. */
function namesColumnsByNumber(line: string, nextLine: string, split: Split, width?: number): boolean {
  const cells = split(line);
  if (cells[0] !== '0' || cells.length < (width ?? 1) || !countsUp(cells) || !/^"?\d/.test(nextLine)) return false;
  return /^("")?[\t,;|]/.test(line) || (line.startsWith(' ') && split(nextLine).length === (width ?? Number.NaN) + 1);
}

function preambleOf(sample: readonly string[], split: Split, width?: number): [Preamble, headerLine: string] {
  const preamble: Preamble = { lines: 0 };
  let headerLine = '';
  for (const line of sample.slice(0, LONGEST_PREAMBLE)) {
    if (!isDecoration(line) && !isComment(line)) {
      const cells = split(line);
      const nextLine = sample[preamble.lines + 1] ?? '';
      const isCount =
        width !== undefined && cells.length === 1 && /^"?\d+\W*$/.test(line) && split(nextLine).length !== 1;
      if (isCount && preamble.statedRows === undefined) preamble.statedRows = Number(cells[0]);
      else if (isHeading(cells, nextLine) || namesColumnsByNumber(line, nextLine, split, width)) headerLine = line;
      else return [preamble, headerLine];
    }
    preamble.lines++;
  }
  // No row came. More than a title and a header are rows that are all bad.
  const isAllHeading = sample.filter((line) => !isDecoration(line) && !isComment(line)).length <= 2;
  return isAllHeading ? [preamble, headerLine] : [{ lines: 0 }, ''];
}

function hasIndexColumn(headerLine: string, header: readonly string[], rows: string[][], width?: number): boolean {
  const usualWidth = mostCommon(rows.map((cells) => cells.length)) ?? 0;
  // A header that starts with a space may only be indented.
  if (startsWithIndexColumn(headerLine) && (!headerLine.startsWith(' ') || usualWidth > header.length)) return true;
  if (rows.length < 2 || !countsUp(rows.map((cells) => cells[0]))) return false;
  if (width === undefined) return /^(index|idx|row)$/i.test(header[0] ?? '') && /^u(ser)?/i.test(header[1] ?? '');
  if (usualWidth !== width + 1) return false;
  if (header.length === usualWidth) return INDEX_HEADER.test(header[0]!);
  // A column of weights also makes rows one wider, but weights are rarely all whole and unequal while heads count up.
  const lasts = rows.map((cells) => cells.at(-1)!);
  return lasts.every((cell) => /^\d+([.,]0+)?$/.test(cell)) && !lasts.every((cell) => /^1([.,]0+)?$/.test(cell));
}

/** `width` is the number of columns that each row must have, if that is fixed. */
export function numberDialectOf(firstLines: readonly string[], width?: number): NumberDialect {
  const sample = firstLines.slice(0, SAMPLED_LINES);
  const marks = separatorsOf(sample, width === undefined);
  const separators = new Uint8Array(256);
  for (const mark of marks) separators[mark.charCodeAt(0)] = 1;
  const between = new RegExp(`[${marks}]+`);
  const split: Split = (line) => line.split(between).filter(Boolean);

  const [preamble, headerLine] = preambleOf(sample, split, width);
  const lines = sample.slice(preamble.lines).filter((line) => !isEmptyLine(line) && !isComment(line));
  const rows = lines.map(split);
  const header = headerWords(headerLine);
  const indented = lines.filter((line) => /^[\t,;|]/.test(line)).length * 2 > lines.length;
  const indexColumn = !indented && hasIndexColumn(headerLine, header, rows, width);
  return {
    preamble,
    header:
      indexColumn && !startsWithIndexColumn(headerLine) && INDEX_HEADER.test(header[0] ?? '')
        ? header.slice(1)
        : header,
    separators,
    indexColumn,
    indented,
    rows: indexColumn ? rows.map((cells) => cells.slice(1)) : rows,
  };
}
