// Keeps what stands above the folds short, by moving the ends of its lists into a fold.

import { groupBy, sumOf } from '../../shared/lists.ts';
import { counted, listed } from '../../shared/wording.ts';
import { markdownPage } from '../markdown/page.ts';
import type { Block, ListBlock } from '../page.ts';

const MOST_ROWS = 10;

function sizeOf(list: ListBlock): number {
  return 'table' in list ? list.table.rows.length : list.points.length;
}

function sliced(list: ListBlock, start: number, end?: number): ListBlock {
  if ('points' in list) return { ...list, points: list.points.slice(start, end) };
  return { ...list, table: { ...list.table, rows: list.table.rows.slice(start, end) } };
}

/** In characters of Markdown, but for the addresses of links, which nobody reads. */
function lengthOf(blocks: readonly Block[]): number {
  return markdownPage(blocks, Infinity).replace(/\]\(\S+?\)/g, '').length;
}

function foldableLists(blocks: readonly Block[]): ListBlock[] {
  return blocks.flatMap((block) => {
    if ('findings' in block) return block.findings.flatMap((finding) => foldableLists(finding.blocks));
    return 'foldsAs' in block && block.foldsAs ? block : [];
  });
}

/**
 * A list that may fold shows ten rows. Then, until the blocks take less than `room` characters, the longest one gives
 * up its last row. Each keeps its first, and the fold at the end counts and holds the others.
 */
export function shortened(blocks: readonly Block[], room: number): Block[] {
  const lists = foldableLists(blocks);
  const kept = new Map<Block, number>(lists.map((list) => [list, Math.min(sizeOf(list), MOST_ROWS)]));
  const cut = (block: Block): Block => {
    if ('findings' in block)
      return { findings: block.findings.map((one) => ({ ...one, blocks: one.blocks.map(cut) })) };
    return 'foldsAs' in block ? sliced(block, 0, kept.get(block)) : block;
  };
  while (Number.isFinite(room) && lengthOf(blocks.map(cut)) >= room) {
    const [longest] = lists
      .filter((list) => kept.get(list)! > 1)
      .sort((left, right) => lengthOf([cut(right)]) - lengthOf([cut(left)]));
    if (!longest) break;
    kept.set(longest, kept.get(longest)! - 1);
  }
  const rests = lists.map((list) => sliced(list, kept.get(list)!)).filter((rest) => sizeOf(rest) > 0);
  const counts = groupBy(rests, ({ foldsAs }) => foldsAs!).map((alike) =>
    counted(sumOf(alike, sizeOf), `more ${alike[0].foldsAs}`),
  );
  return [...blocks.map(cut), { fold: listed(counts), blocks: rests }];
}
