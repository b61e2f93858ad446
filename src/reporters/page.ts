// What a command has to say, in a form that suits a terminal, Markdown and HTML alike.
import type { Severity } from '../report/report.ts';
import type { Line } from './line.ts';
import type { Chart } from './pictures/chart.ts';
import type { FileMap } from './pictures/file-map.ts';
import type { Table } from './table.ts';

export type ListBlock = ({ table: Table } | { points: Line[] }) & {
  /** Our own words, never the user's. */
  title?: string;
  /** Replaces the length to which Markdown shortens a list. */
  most?: number;
  /** What to call a row, if the last ones may move into a fold. */
  foldsAs?: string;
};

export interface FindingBlock {
  severity: Severity;
  heading: Line;
  /** The page's heading, just above, says the same. */
  isHeadline?: boolean;
  blocks: Block[];
}

export type Style = 'bold' | 'red' | 'green' | 'yellow' | 'cyan';

/** A block that holds nothing is left out, with its title. So is a picture that the format can't draw. */
export type Block =
  | { heading: Line; style?: Style }
  | { paragraph: Line }
  | ListBlock
  | { findings: FindingBlock[] }
  /** One that `isReference` is only there to be looked up. */
  | { fold: string; open?: boolean; isReference?: boolean; blocks: Block[] }
  /** The title of a fold, where nothing folds. */
  | { section: string }
  | { map: FileMap }
  | { title: string; legend?: string; charts: Chart[] };

export function hasContent(block: Block): boolean {
  if ('fold' in block) return block.blocks.some(hasContent);
  if ('paragraph' in block) return [block.paragraph].flat().some((span) => span !== '');
  if ('findings' in block) return block.findings.length > 0;
  if ('points' in block) return block.points.length > 0;
  return !('table' in block) || block.table.rows.length > 0;
}

/** For a format without folds: each becomes a section, or is left out if it is only for reference. */
export function unfolded(blocks: readonly Block[]): Block[] {
  return blocks.flatMap((block) => {
    if (!('fold' in block)) return block;
    return block.isReference || !hasContent(block) ? [] : [{ section: block.fold }, ...block.blocks];
  });
}
