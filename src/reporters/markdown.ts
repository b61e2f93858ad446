// The comment: what a reviewer decides from stands above the first fold.
import type { Report } from '../report/report.ts';
import { counted } from '../shared/wording.ts';
import { markdownPage } from './markdown/page.ts';
import type { RenderOptions } from './options.ts';
import { footer, heading, outlineOf } from './outline/outline.ts';
import { type Room, viewOf } from './outline/view.ts';
import { type Block, unfolded } from './page.ts';

/** What a reviewer takes in at a glance, in characters. */
const GLANCE = 1500;

/** Tried in turn until the text fits. */
const LENGTHS = [
  { rows: Infinity, files: Infinity, hasMap: true },
  { rows: 200, files: 5000, hasMap: true },
  { rows: 30, files: 1000, hasMap: true },
  { rows: 30, files: 300, hasMap: true },
  { rows: 30, files: 100, hasMap: true },
  { rows: 10, files: 30, hasMap: true },
  { rows: 3, files: 3, hasMap: false },
  { rows: 1, files: 1, hasMap: false },
];

function shortest(report: Report, options: RenderOptions): Block[] {
  const reductions = report.reductions.length;
  const warning = { strong: `⚠️ This audit looks at less, in ${counted(reductions, 'way')}.` };
  return [
    // Without its base, the headline holds nothing from the data, and so is short.
    heading({ ...report, base: undefined }, options),
    ...(reductions > 0 ? [{ paragraph: warning }] : []),
    { paragraph: 'The details are too long to show here. They are in the JSON report.' },
    footer(report, { ...options, root: undefined }),
  ];
}

export function renderMarkdown(report: Report, options: RenderOptions): string {
  const hasFolds = options.host !== 'hub';
  const brief: Partial<Room> = { isBrief: true, examples: [3, 1], glance: hasFolds ? GLANCE : Infinity };
  for (const { rows, ...room } of LENGTHS) {
    const blocks = outlineOf(report, viewOf(report, options, { ...brief, ...room }));
    const text = markdownPage(hasFolds ? blocks : unfolded(blocks), rows);
    if (Buffer.byteLength(text) <= (options.maxBytes ?? Infinity)) return text;
  }
  return markdownPage(shortest(report, options), 1);
}
