import type { Preamble } from './line-reader.ts';
import {
  countsUp,
  isComment,
  isEmptyLine,
  isRuler,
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
  /** The sampled rows, without an index column. */
  rows: string[][];
}

const NUMBER = /^[-+]?\d+([.,]\d*)?(e[-+]?\d+)?$/i;

function hasDecimalCommas(lines: readonly string[], variableWidth: boolean): boolean {
  const decimal = variableWidth ? /^\d+,0+$/ : /^-?\d+,\d+(e[-+]?\d+)?$/i;
  const rows = lines.filter((line) => /^[\s"]*\d.*,/.test(line)).map((line) => line.split(/[\s;|"]+/).filter(Boolean));
  const fits = (cells: string[]): boolean =>
    cells.length > 1 && cells.every((cell) => !cell.includes(',') || decimal.test(cell));
  return rows.length > 0 && rows.filter(fits).length * 2 > rows.length;
}

/** A title or a header has at least as many words as numbers. A row with one damaged cell has not. */
function isHeading(cells: readonly string[]): boolean {
  const numbers = cells.filter((cell) => NUMBER.test(cell)).length;
  if (/^\d/.test(cells[0]!)) return numbers * 3 < cells.length && cells.length > 3;
  return numbers * 2 <= cells.length;
}

/** `width` is the number of columns that each row must have, if that is fixed. */
export function numberDialectOf(sample: readonly string[], width?: number): NumberDialect {
  const marks = hasDecimalCommas(sample, width === undefined) ? ' \t;|"\x1a' : ' \t;|"\x1a,';
  const separators = new Uint8Array(256);
  for (const mark of marks) separators[mark.charCodeAt(0)] = 1;
  const between = new RegExp(`[${marks}]+`);
  const split = (line: string): string[] => line.split(between).filter(Boolean);

  const preamble: Preamble = { lines: 0 };
  let headerLine = '';
  for (const line of sample.slice(0, LONGEST_PREAMBLE)) {
    if (!isEmptyLine(line) && !isComment(line) && !isRuler(line)) {
      const cells = split(line);
      const unnamedColumns =
        /^[\t,;]/.test(line) && cells.length > 1 && countsUp(cells) && !/^\t/.test(sample[preamble.lines + 1] ?? '');
      if (width !== undefined && cells.length === 1 && /^\d+$/.test(cells[0]!) && preamble.statedRows === undefined) {
        preamble.statedRows = Number(cells[0]);
      } else if (isHeading(cells) || unnamedColumns) headerLine = line;
      else break;
    }
    preamble.lines++;
  }

  const lines = sample.slice(preamble.lines).filter((line) => !isEmptyLine(line) && !isComment(line));
  const rows = lines.map(split);
  const usualWidth = mostCommon(rows.map((cells) => cells.length)) ?? 0;
  const header = split(headerLine.replace(/^"?Unnamed: 0/i, ''));
  const announced = startsWithIndexColumn(headerLine) && usualWidth > header.length;
  // A column of weights also makes rows one wider, but weights are rarely all whole while heads count up.
  const unannounced =
    usualWidth === (width ?? Number.NaN) + 1 &&
    rows.length > 1 &&
    (header.length !== usualWidth || /^(index|idx|row|id)$/i.test(header[0]!)) &&
    countsUp(rows.map((cells) => cells[0])) &&
    rows.every((cells) => /^\d+([.,]0+)?$/.test(cells.at(-1)!));
  const indexColumn = announced || unannounced;
  return {
    preamble,
    header: indexColumn && header.length === usualWidth ? header.slice(1) : header,
    separators,
    indexColumn,
    rows: indexColumn ? rows.map((cells) => cells.slice(1)) : rows,
  };
}
