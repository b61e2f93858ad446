import type { CellColumn } from '../../model/reading.ts';
import { cellsOf } from './cells.ts';
import type { Preamble } from './line-reader.ts';
import { numberDialectOf } from './number-dialect.ts';
import { countsUp, isEmptyLine, isRuler, LONGEST_PREAMBLE, mostCommon, startsWithIndexColumn } from './preamble.ts';

/** How a file with a fixed number of columns is written. */
export interface RowsDialect {
  preamble: Preamble;
  /** Numbers are split at any separator. Names are split at one delimiter, since they may hold the others. */
  splitting: { separators: Uint8Array } | { delimiter: string };
  /** How many cells a row has, with an index column and any columns that no check reads. */
  width: number;
  /** The cell that holds each declared column. */
  cellOf: number[];
  header: string[];
  /** The sampled rows, without an index column. */
  rows: string[][];
}

const HEADER_WORDS: Record<string, RegExp> = {
  head: /^(h|s|e1|head|subj(ect)?|source|src|from|entity_?1)([ _]?(id|entity|name))?$/i,
  relation: /^(r|p|rel(ation)?|pred(icate)?|property|type)([ _]?(id|name|type))?$/i,
  tail: /^(t|o|e2|tail|obj(ect)?|target|dst|to|entity_?2)([ _]?(id|entity|name))?$/i,
  user: /^(u|user)[ _]?(id|idx|index)?$/i,
  item: /^(i|item)[ _]?(id|idx|index)?$/i,
  entity: /^(e|entity)[ _]?(id|idx|index)?$/i,
};

function isNamedHeader(cells: readonly string[]): boolean {
  const roles = Object.values(HEADER_WORDS).filter((word) => cells.some((cell) => word.test(cell)));
  // Single letters are also what toy graphs call their entities.
  const spelledOut = cells.some((cell) => cell.length > 2) || /^(hrt|htr|spo)$/i.test(cells.join(''));
  return spelledOut && roles.length >= Math.min(3, Math.max(2, cells.filter(Boolean).length));
}

function delimiterOf(lines: readonly string[], width: number): string {
  const fitting = (delimiter: string): number => {
    const widths = lines.map((line) => cellsOf(line, delimiter).length).filter((count) => count >= width);
    const usual = mostCommon(widths);
    return widths.filter((count) => count === usual).length;
  };
  const candidates = ['\t', ';', ',', '|', ' '];
  const scores = candidates.map(fitting);
  return candidates.find((_, at) => scores[at]! * 2 > lines.length) ?? candidates[scores.indexOf(Math.max(...scores))]!;
}

type Sniffed = Pick<RowsDialect, 'preamble' | 'splitting' | 'header' | 'rows'> & { indexColumn: boolean };

function sniffNames(sample: readonly string[], width: number): Sniffed {
  const delimiter = delimiterOf(
    sample.filter((line) => !isEmptyLine(line)),
    width,
  );
  const cells = sample.map((line) => cellsOf(line, delimiter));
  const headerAt = cells.slice(0, LONGEST_PREAMBLE).findIndex(isNamedHeader);
  const usualWidth = Math.max(width, mostCommon(cells.map((row) => row.length).filter(Boolean)) ?? 0);
  const preamble: Preamble = { lines: headerAt + 1 };
  for (const line of sample.slice(preamble.lines, LONGEST_PREAMBLE)) {
    const row = cells[preamble.lines]!;
    const isTitle = headerAt < 0 && (row.length <= 1 || (delimiter === ' ' && row.length > usualWidth));
    if (!isEmptyLine(line) && !isRuler(line) && !/^(#|\/\/) /.test(line) && !isTitle) break;
    if (/^\d+$/.test(line.trim())) preamble.statedRows = Number(line);
    preamble.lines++;
  }
  const rows = cells.slice(preamble.lines).filter((row) => row.length > 0);
  const announced = headerAt >= 0 && startsWithIndexColumn(sample[headerAt]!);
  const indexColumn = usualWidth > width && (announced || (rows.length > 1 && countsUp(rows.map((row) => row[0]))));
  const header = cells[headerAt] ?? [];
  return {
    preamble,
    splitting: { delimiter },
    indexColumn,
    header: indexColumn && header.length === usualWidth ? header.slice(1) : header,
    rows: indexColumn ? rows.map((row) => row.slice(1)) : rows,
  };
}

function sniffNumbers(sample: readonly string[], width: number): Sniffed {
  const { separators, ...dialect } = numberDialectOf(sample, width);
  return { ...dialect, splitting: { separators } };
}

/** A header that names the columns overrules the layout's usual order. */
function orderOf(columns: readonly CellColumn[], header: readonly string[], width: number): number[] {
  const named = columns.map(({ name }) => header.findIndex((word) => HEADER_WORDS[name]?.test(word)));
  const known = columns.every(({ name }, at) => named[at]! >= 0 || !(name in HEADER_WORDS));
  if (!known || header.length !== width) return columns.map((_, at) => at);
  const others = header.map((_, at) => at).filter((at) => !named.includes(at));
  return named.map((at) => (at >= 0 ? at : others.shift()!));
}

export function rowsDialectOf(sample: readonly string[], columns: readonly CellColumn[]): RowsDialect {
  const hasNames = columns.some(({ kind }) => kind === 'name');
  const { indexColumn, ...sniffed } = (hasNames ? sniffNames : sniffNumbers)(sample, columns.length);
  const width = Math.max(columns.length, mostCommon(sniffed.rows.map((row) => row.length)) ?? 0);
  const skipped = indexColumn ? 1 : 0;
  return {
    ...sniffed,
    width: width + skipped,
    cellOf: orderOf(columns, sniffed.header, width).map((at) => at + skipped),
  };
}
