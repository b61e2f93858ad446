import type { Report } from '../report/report.ts';
import { htmlPage } from './html/page.ts';
import { renderJson } from './json.ts';
import { renderJunit } from './junit.ts';
import { renderMarkdown } from './markdown.ts';
import type { RenderOptions } from './options.ts';
import { outlineOf } from './outline/outline.ts';
import { viewOf } from './outline/view.ts';
import { renderSarif } from './sarif.ts';
import { renderText } from './text.ts';

export type { RenderOptions } from './options.ts';

/** Those of `render`. A page needs the drawing libraries, so `renderHtml` must be awaited. */
export const FORMATS = ['text', 'json', 'markdown', 'sarif', 'junit'] as const;
export type Format = (typeof FORMATS)[number];

const REPORTERS: Record<Format, (report: Report, options: RenderOptions) => string> = {
  text: renderText,
  json: renderJson,
  markdown: renderMarkdown,
  sarif: renderSarif,
  junit: renderJunit,
};

/** The result ends with a newline. Every string of the report is treated as untrusted. */
export function render(report: Report, format: Format, options: RenderOptions = {}): string {
  return REPORTERS[format](report, options);
}

/** The report as one page, with every finding, the plots and the map. */
export function renderHtml(report: Report, options: RenderOptions = {}): Promise<string> {
  return htmlPage(outlineOf(report, viewOf(report, { ...options, openMap: true }, {})));
}
