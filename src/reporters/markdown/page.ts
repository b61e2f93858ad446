import { figure } from '../../shared/wording.ts';
import { type Line, markdownLine } from '../line.ts';
import type { Block, FindingBlock, ListBlock } from '../page.ts';
import { mermaidOf } from '../pictures/mermaid.ts';
import { MARKS } from '../review/attention.ts';
import { markdownTable } from '../table.ts';
import { atLineStart } from './escape.ts';

// Markdown's building blocks. They take text that is already escaped, and give '' when there is nothing to show.

export function paragraphs(blocks: readonly string[]): string {
  return blocks.filter((block) => block !== '').join('\n\n');
}

/** At most `limit` items, and a word on how many are left out. */
function limited<Item>(items: readonly Item[], limit: number, show: (shown: Item[]) => string): string {
  const shown = items.slice(0, limit);
  const hidden = items.length - shown.length;
  return paragraphs([
    shown.length > 0 ? show(shown) : '',
    hidden > 0 ? `… ${figure(hidden)} more in the JSON report.` : '',
  ]);
}

export function bullets<Item>(items: readonly Item[], limit: number, text: (item: Item) => string): string {
  return limited(items, limit, (shown) => shown.map((item) => `- ${text(item)}`).join('\n'));
}

export function titled(title: string | undefined, body: string): string {
  return body && title ? `**${title}**\n\n${body}` : body;
}

function folded(title: string, body: string, open = false): string {
  return body && `<details${open ? ' open' : ''}><summary>${title}</summary>\n\n${body}\n\n</details>`;
}

function startOf(line: Line): string {
  return atLineStart(markdownLine(line));
}

function listOf(block: ListBlock, most: number): string {
  if ('points' in block) return bullets(block.points, most, startOf);
  return limited(block.table.rows, most, (rows) => markdownTable({ ...block.table, rows }));
}

interface Context {
  most: number;
  isHidden: boolean;
}

function findingOf({ severity, heading, isHeadline, blocks }: FindingBlock, context: Context): string {
  const title = `#### ${severity === 'error' ? MARKS.fail : MARKS.look} ${markdownLine(heading)}`;
  return paragraphs([isHeadline ? '' : title, allOf(blocks, context)]);
}

function markdownOf(block: Block, context: Context): string {
  const { most, isHidden } = context;
  if ('heading' in block) return `### ${startOf(block.heading)}`;
  if ('section' in block) return `---\n\n**${block.section}**`;
  if ('paragraph' in block) return startOf(block.paragraph);
  if ('findings' in block)
    return limited(block.findings, most, (shown) => paragraphs(shown.map((finding) => findingOf(finding, context))));
  if ('fold' in block) return folded(block.fold, allOf(block.blocks, { most, isHidden: !block.open }), block.open);
  // In a closed fold, GitHub is reported to draw no map whose arrows have labels.
  if ('map' in block) return `\`\`\`mermaid\n${mermaidOf(block.map, !isHidden)}\n\`\`\``;
  if ('charts' in block) return '';
  return titled(block.title, listOf(block, block.most ?? most));
}

function allOf(blocks: readonly Block[], context: Context): string {
  return paragraphs(blocks.map((block) => markdownOf(block, context)));
}

/** Lists and tables are shortened to `most` rows. */
export function markdownPage(blocks: readonly Block[], most: number): string {
  return `${allOf(blocks, { most, isHidden: false })}\n`;
}
