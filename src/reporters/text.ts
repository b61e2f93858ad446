import type { Report } from '../report/report.ts';
import { exitCodeOf } from '../report/verdict.ts';
import type { RenderOptions } from './options.ts';
import { outlineOf } from './outline/outline.ts';
import { viewOf } from './outline/view.ts';
import { unfolded } from './page.ts';
import { reviewOf } from './review/attention.ts';
import { headline } from './review/headline.ts';
import { textPage } from './text-page.ts';

const MARK_STYLE = { pass: 'green', look: 'yellow', fail: 'red' } as const;

/** The headline comes last, just above the footer, where a terminal leaves the reader. */
export function renderText(report: Report, { colour, root, failOn }: RenderOptions): string {
  const [, ...blocks] = unfolded(
    outlineOf(report, viewOf(report, { root, failOn }, { examples: [3, 1], warningsOfARule: 3, hasMap: false })),
  );
  const { mark } = reviewOf(report, failOn);
  const word = mark !== 'fail' ? 'PASS' : exitCodeOf(report, failOn ?? 'error') === 2 ? 'INCOMPLETE' : 'FAIL';
  const verdict = `${word}  ${headline(report, failOn)}`;
  return textPage(blocks.toSpliced(-1, 0, { heading: verdict, style: MARK_STYLE[mark] }), colour);
}
