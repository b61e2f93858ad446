import type { CheckResult, Report, Summary } from '../../report/report.ts';
import { exitCodeOf, type FailOn, isError, isOld } from '../../report/verdict.ts';
import { traitsOf } from '../../rules/registry.ts';
import { sumOf } from '../../shared/lists.ts';
import { counted, figure, forCount, listed } from '../../shared/wording.ts';
import { headingOf, withShortQuotes } from '../phrases.ts';
import { inert } from '../terminal.ts';
import { isAboutAlignment, type Review, reviewOf, topicOf } from './attention.ts';
import { changeSummary } from './changes.ts';
import { sourceNoun } from './versions.ts';

const MOST_REASONS = 3;

function setKey(source: string | undefined, set: string): string {
  return JSON.stringify([source, set]);
}

function setsAmong(checks: readonly CheckResult[]): number {
  return new Set(checks.map(({ source, set }) => setKey(source, set))).size;
}

/** The checks that hold a graph's entities against the items. Two tables are joined likewise, and are no graph. */
function graphChecks({ checks, sets }: Report): CheckResult[] {
  const graphs = new Set(
    sets.filter(({ counts }) => 'triples' in counts).map(({ source, name }) => setKey(source, name)),
  );
  return checks.filter(
    (check) =>
      topicOf(check) === 'identity' &&
      traitsOf(check.rule).fixable &&
      check.subject === 'items' &&
      graphs.has(setKey(check.source, check.set)),
  );
}

/** Undefined unless graphs are all that is misaligned. */
function wrongGraphs(report: Report, errors: readonly CheckResult[]): string | undefined {
  const checks = graphChecks(report);
  const [graphs, wrong] = [setsAmong(checks), setsAmong(checks.filter((check) => errors.includes(check)))];
  if (wrong === 0 || wrong < setsAmong(errors.filter(isAboutAlignment))) return undefined;
  const share = graphs === 1 ? 'The graph' : `${figure(wrong)} of ${figure(graphs)} graphs`;
  return `${share} ${forCount(wrong, 'gives', 'give')} items another entity's facts`;
}

function andOthers(count: number): string {
  return count > 0 ? `, and ${counted(count, 'other check')} ${forCount(count, 'fails', 'fail')}` : '';
}

function failureHeadline(report: Report): string {
  const { checks, summary, sources = [] } = report;
  const failing = sources.filter(({ verdict }) => verdict === 'fail').length;
  if (failing > 0 && sources.length > 1) {
    return `${figure(failing)} of ${counted(sources.length, sourceNoun(report))} ${forCount(failing, 'fails', 'fail')} the audit`;
  }
  const errors = checks.filter(isError);
  const misaligned = errors.filter(isAboutAlignment);
  const sets = setsAmong(misaligned);
  const share = `${figure(summary.failed)} of ${counted(summary.checks, 'check')}`;
  const cause =
    wrongGraphs(report, errors) ?? `IDs are misaligned${sets > 1 ? ` in ${counted(sets, 'file set')}` : ''}`;
  const lead =
    sets > 0
      ? cause + andOthers(errors.length - misaligned.length)
      : `${share} ${forCount(summary.failed, 'fails', 'fail')}, with ${counted(summary.violations, 'violation')}`;
  return errors.every(isOld) ? `${lead}, as on the base` : lead;
}

function passHeadline({ checks, passed, warnings, waived }: Summary): string {
  if (passed === checks) return checks === 1 ? 'The one check passes' : `All ${figure(checks)} checks pass`;
  const caveats = [warnings > 0 && counted(warnings, 'warning'), waived > 0 && counted(waived, 'waived finding')];
  const rest = listed(caveats.filter((caveat) => caveat !== false));
  return `No errors in ${counted(checks, 'check')}${rest && `, with ${rest}`}`;
}

function incompleteHeadline({ blocked }: Summary): string {
  return `The audit is incomplete${blocked > 0 ? `: ${counted(blocked, 'check')} could not run` : ''}`;
}

function reasonsText(reasons: readonly string[]): string {
  return listed(reasons.length > MOST_REASONS ? [...reasons.slice(0, MOST_REASONS), 'more'] : reasons);
}

/** A finding's heading, to go on with a sentence. */
function asClause(check: CheckResult): string {
  return headingOf(check).replace(/^[A-Z](?![A-Z])/, (capital) => capital.toLowerCase());
}

function changeHeadline(report: Report, review: Review, failOn: FailOn): string {
  const { errors, concerns, standing, reasons } = review;
  const graphs = wrongGraphs(report, errors);
  if (graphs) return graphs + andOthers(errors.filter((check) => !isAboutAlignment(check)).length);
  if (errors[0]) return headingOf(errors[0]) + andOthers(errors.length - 1);
  const isHeldUp = exitCodeOf(report, 'new') === 2;
  if (isHeldUp || exitCodeOf(report, failOn) === 2)
    return `${incompleteHeadline(report.summary)}${isHeldUp ? '' : ', as on the base'}`;
  const old = `${counted(standing.length, 'check')} ${forCount(standing.length, 'fails', 'fail')} as on the base`;
  if (standing.length > 0) return `No new errors, but ${reasonsText([old, ...reasons])}`;
  if (concerns[0] && concerns.length + reasons.length === 2) return `No new errors, but ${asClause(concerns[0])}`;
  if (reasons.length > 0) return `No new errors, but ${reasonsText(reasons)}`;
  const mended = sumOf(report.checks, ({ versusBase }) => versusBase?.mended ?? 0);
  const gain = mended > 0 ? `: ${counted(mended, 'violation')} mended` : '';
  return `${changeSummary(report.base!)}${gain}, and nothing new is wrong`;
}

/** Of a change, it may hold text from the data, between backticks. */
export function headline(report: Report, failOn: FailOn = 'error'): string {
  if (report.untouched) return 'This pull request leaves the release untouched, so there was nothing to audit';
  const review = reviewOf(report, failOn);
  if (review.isChange) return inert(withShortQuotes(changeHeadline(report, review, failOn)));
  if (report.verdict === 'fail') return failureHeadline(report);
  if (report.verdict === 'incomplete') return incompleteHeadline(report.summary);
  return review.reasons.length === 0 ? passHeadline(report.summary) : `No errors, but ${reasonsText(review.reasons)}`;
}
