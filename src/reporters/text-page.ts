import { textLine } from './line.ts';
import { type Block, type FindingBlock, hasContent, type Style } from './page.ts';
import { stackedTable, type Table, textTable } from './table.ts';
import { columnsOf } from './terminal.ts';

/** A wider table would wrap in most terminals and logs, and lose its columns. */
const WIDEST_TABLE = 120;

const ANSI: Record<Style, number> = { bold: 1, red: 31, green: 32, yellow: 33, cyan: 36 };

type Paint = (text: string, style?: Style) => string;

export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

function findingLines({ severity, heading, blocks }: FindingBlock, paint: Paint): string[] {
  const title = paint(`${severity}  ${textLine(heading)}`, severity === 'error' ? 'red' : 'yellow');
  return [
    title,
    ...indented(
      blocks
        .filter(hasContent)
        .flatMap((block) => paragraphsOf(block, paint))
        .flat(),
    ),
  ];
}

function tableLines(table: Table): string[] {
  const lines = textTable(table);
  return lines.some((line) => columnsOf(line) > WIDEST_TABLE) ? stackedTable(table) : lines;
}

/** Each paragraph as its lines. */
function paragraphsOf(block: Block, paint: Paint): string[][] {
  if ('heading' in block) return [[paint(textLine(block.heading), block.style)]];
  if ('section' in block) return [[paint(block.section, 'bold')]];
  if ('findings' in block) return block.findings.map((finding) => findingLines(finding, paint));
  if ('paragraph' in block) return [[textLine(block.paragraph).replace(/^Fix: .*/, (step) => paint(step, 'cyan'))]];
  if (!('points' in block || 'table' in block)) return [];
  const lines = 'points' in block ? block.points.map(textLine) : tableLines(block.table);
  return [[...(block.title ? [paint(block.title, 'bold')] : []), ...indented(lines)]];
}

/** Shows all but folds and pictures. A heading with a style starts the closing lines, so no gap follows it. */
export function textPage(blocks: readonly Block[], colour = false): string {
  const paint: Paint = (text, style) => (colour && style ? `\u001b[${ANSI[style]}m${text}\u001b[0m` : text);
  const texts = blocks
    .filter(hasContent)
    .flatMap((block) =>
      paragraphsOf(block, paint).map((lines) => `${lines.join('\n')}\n${'style' in block ? '' : '\n'}`),
    );
  return `${texts.join('').trimEnd()}\n`;
}
