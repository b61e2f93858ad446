import { reportOf } from '../engine/report-of.ts';
import { mergeReports, rejudgedSources } from '../report/merge.ts';
import type { CheckResult, Obstacle, Report, SourceSummary } from '../report/report.ts';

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
  const { verdict, digest, summary } = NO_AUDITS;
  const own = [...named].map((source) => rows.get(source) ?? { source, digest, verdict, summary });
  const rejudged = rejudgedSources(own, { checks, obstacles });
  const others = (report.sources ?? []).filter(({ source }) => !named.has(source));
  return mergeReports([{ ...report, checks, obstacles, sources: [...others, ...rejudged] }]);
}
