// The one place that lays tables out.
import { htmlLine, type Line, markdownLine, textLine } from './line.ts';
import { cell } from './markdown/escape.ts';
import { escaped, tag } from './markup.ts';
import { columnsOf, inert } from './terminal.ts';

export interface Table<Cell = Line> {
  /** Our own words, never the user's. */
  header: string[];
  rows: Cell[][];
  /** The positions of the columns that hold figures. */
  figures: number[];
}

export interface Column<Row> {
  title: string;
  value(row: Row): Line;
  numeric?: boolean;
  /** Leaves the column out where all its cells are empty. */
  optional?: boolean;
}

export function tableOf<Row>(rows: readonly Row[], columns: readonly Column<Row>[]): Table {
  const shown = columns.filter(({ optional, value }) => !optional || rows.some((row) => value(row) !== ''));
  return {
    header: shown.map(({ title }) => title),
    rows: rows.map((row) => shown.map(({ value }) => value(row))),
    figures: shown.flatMap(({ numeric }, at) => (numeric ? at : [])),
  };
}

/** Aligned lines that are safe to print, the header first. None for a table without rows. */
export function textTable({ header, rows, figures }: Table): string[] {
  if (rows.length === 0) return [];
  // The columns set the user's text apart, so it needs no backticks.
  const lines = [header, ...rows].map((row) => row.map((line) => inert(textLine(line).replaceAll('`', ''))));
  const widths = header.map((_, at) => lines.reduce((widest, row) => Math.max(widest, columnsOf(row[at]!)), 0));
  const padded = (text: string, at: number): string => {
    const padding = ' '.repeat(widths[at]! - columnsOf(text));
    return figures.includes(at) ? padding + text : text + padding;
  };
  return lines.map((row) => row.map(padded).join('  ').trimEnd());
}

/** Each row as lines of its own, with a cell on each, for a table that is too wide for a terminal. */
export function stackedTable({ header, rows }: Table): string[] {
  return rows.flatMap(([first = '', ...others]) => {
    const cells = others.flatMap((value, at) => (value === '' ? [] : [[`  ${header[at + 1]}:`, value]]));
    const [, ...lines] = textTable({ header: ['', ''], rows: cells, figures: [] });
    return [textTable({ header: [''], rows: [[first]], figures: [] })[1]!, ...lines];
  });
}

/** For cells that are Markdown already, as in the docs. */
export function pipeTable({ header, rows, figures }: Table<string>): string {
  const line = (cells: readonly string[]): string => `| ${cells.map(cell).join(' | ')} |`;
  const rule = `|${header.map((_, at) => (figures.includes(at) ? '--:' : '---')).join('|')}|`;
  return [line(header), rule, ...rows.map(line)].join('\n');
}

export function markdownTable(table: Table): string {
  return pipeTable({ ...table, rows: table.rows.map((row) => row.map(markdownLine)) });
}

export function htmlTable({ header, rows, figures }: Table): string {
  const line = (name: string, cells: string[]): string =>
    tag('tr', {}, cells.map((text, at) => tag(name, figures.includes(at) ? { class: 'figure' } : {}, text)).join(''));
  const lines = [line('th', header.map(escaped)), ...rows.map((row) => line('td', row.map(htmlLine)))];
  return tag('table', {}, lines.join('\n'));
}
