import type { Report } from '../report/report.ts';
import { htmlPage } from './html/page.ts';
import type { RenderOptions } from './options.ts';
import { outlineOf } from './outline/outline.ts';
import { viewOf } from './outline/view.ts';

/** The report as one page, with every finding, the plots and the map. */
export function renderHtml(report: Report, options: RenderOptions = {}): Promise<string> {
  return htmlPage(outlineOf(report, viewOf(report, { ...options, openMap: true }, {})));
}
