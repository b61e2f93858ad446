import type { Obstacle, Report } from '../report/report.ts';
import { digestOf, summarize, verdictOf } from '../report/verdict.ts';
import type { Problem } from '../shared/problem.ts';
import { TOOL } from '../shared/tool.ts';

type Findings = Partial<
  Pick<Report, 'sets' | 'files' | 'checks' | 'joins' | 'notes' | 'reductions' | 'base' | 'coverage'>
> & {
  problems: readonly Problem[];
  /** The messages of the problems that the base has too. */
  old?: ReadonlySet<string>;
};

/** One cause is one obstacle, however many checks it blocks. */
function obstaclesOf({ problems, old }: Findings): Obstacle[] {
  const distinct = new Map(problems.map((problem) => [problem.message, problem])).values();
  return [...distinct].map(({ message, remedy, place }) => ({
    message,
    remedy,
    ...place,
    ...(old?.has(message) && { sinceBase: 'existing' }),
  }));
}

export function reportOf({ label, revision }: { label: string; revision?: string }, findings: Findings): Report {
  const { sets = [], files = [], checks = [], joins = [], notes = [], reductions = [], base, coverage } = findings;
  const obstacles = obstaclesOf(findings);
  const summary = summarize(checks);
  return {
    schemaVersion: 1,
    tool: { ...TOOL },
    source: label,
    ...(revision === undefined ? {} : { revision }),
    verdict: verdictOf(summary, obstacles),
    digest: digestOf(files),
    summary,
    sets,
    files,
    checks,
    joins,
    obstacles,
    notes,
    reductions,
    ...(coverage ? { coverage } : {}),
    ...(base ? { base } : {}),
  };
}
