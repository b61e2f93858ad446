import { reportOf } from '../engine/report-of.ts';
import { mergeReports } from '../report/merge.ts';
import type { CheckResult, Obstacle, Report, SourceSummary } from '../report/report.ts';
import { summarize, verdictOf } from '../report/verdict.ts';

/** A merged report of no source. */
export const NO_AUDITS: Report = { ...reportOf({ label: '' }, { problems: [] }), sources: [] };

interface Additions {
  checks?: CheckResult[];
  obstacles?: Obstacle[];
}

/** Adds to a merged report. Each source that an addition names is judged again, and gets a row if it has none. */
export function amended(report: Report, additions: Additions): Report {
  const checks = [...report.checks, ...(additions.checks ?? [])];
  const obstacles = [...report.obstacles, ...(additions.obstacles ?? [])];
  const rows = new Map<string, SourceSummary>(report.sources?.map((row) => [row.source, row]));
  const named = new Set(
    [...(additions.checks ?? []), ...(additions.obstacles ?? [])].flatMap(({ source }) => source ?? []),
  );
  const rejudged = [...named].map((source): SourceSummary => {
    const own = <Item extends { source?: string }>(items: Item[]): Item[] =>
      items.filter((item) => item.source === source);
    const summary = summarize(own(checks));
    const row = rows.get(source) ?? { source, digest: NO_AUDITS.digest };
    return { ...row, verdict: verdictOf(summary, own(obstacles)), summary };
  });
  const others = (report.sources ?? []).filter(({ source }) => !named.has(source));
  return mergeReports([{ ...report, checks, obstacles, sources: [...others, ...rejudged] }]);
}
