import { renderJson } from '../reporters/json.ts';
import { bullets, paragraphs, table, titled } from '../reporters/markdown/blocks.ts';
import { prose } from '../reporters/markdown/escape.ts';
import { inert } from '../reporters/terminal.ts';
import type { Block, PageFormat, Table } from './page.ts';

/** Keeps a page within the 1 MiB that a job summary may have. */
const MOST_MARKDOWN_ROWS = 500;

function markdownOf(block: Block): string {
  if ('heading' in block) return `### ${prose(block.heading)}`;
  if ('paragraph' in block) return prose(block.paragraph);
  if ('points' in block) return titled(block.title, bullets(block.points, MOST_MARKDOWN_ROWS, prose));
  const { header, rows, figures } = block.table;
  const columns = header.map((title, at) => {
    const numeric = figures.includes(at);
    return { title, numeric, value: (row: string[]): string => (numeric ? row[at]! : prose(row[at]!)) };
  });
  const body = table(rows, MOST_MARKDOWN_ROWS, columns);
  return block.title ? titled(block.title, body) : body;
}

function alignedLines({ header, rows, figures }: Table): string[] {
  if (rows.length === 0) return [];
  // The columns set the user's text apart, so it needs no backticks.
  const lines = [header, ...rows].map((row) => row.map((cell) => inert(cell.replaceAll('`', ''))));
  const widths = header.map((_, at) => lines.reduce((widest, row) => Math.max(widest, row[at]!.length), 0));
  const padded = (cell: string, at: number): string =>
    figures.includes(at) ? cell.padStart(widths[at]!) : cell.padEnd(widths[at]!);
  return lines.map((row) => row.map(padded).join('  ').trimEnd());
}

function textOf(block: Block): string {
  if ('heading' in block) return inert(block.heading);
  if ('paragraph' in block) return inert(block.paragraph);
  const lines = 'points' in block ? block.points.map(inert) : alignedLines(block.table);
  if (lines.length === 0) return '';
  return [...(block.title ? [block.title] : []), ...lines.map((line) => `  ${line}`)].join('\n');
}

/** JSON is the result itself. The other formats show its page. */
export function renderResult<Result extends object>(
  format: PageFormat,
  result: Result,
  pageOf: (result: Result) => Block[],
): string {
  if (format === 'json') return renderJson(result);
  return `${paragraphs(pageOf(result).map(format === 'markdown' ? markdownOf : textOf))}\n`;
}
