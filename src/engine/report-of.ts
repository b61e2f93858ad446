import type { Obstacle, Report } from '../report/report.ts';
import { digestOf, summarize, verdictOf } from '../report/verdict.ts';
import { interruptible } from '../shared/escapes.ts';
import { messageOf, Problem } from '../shared/problem.ts';
import { TOOL } from '../shared/tool.ts';

type Findings = Partial<
  Pick<Report, 'sets' | 'files' | 'checks' | 'joins' | 'notes' | 'reductions' | 'base' | 'coverage'>
> & {
  problems: readonly Problem[];
  /** The messages of the problems that the base has too. */
  old?: ReadonlySet<string>;
};

/** One cause is one obstacle, however many checks it blocks. */
export function obstaclesOf({ problems, old }: Findings): Obstacle[] {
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

const REPORT_IT = 'If this looks like a bug, run it again with BENCHLINT_DEBUG=1 and report what it prints.';

/** Any error as a cause and a remedy. That of a bug keeps its stack from the user, unless asked for. */
export function problemOf(error: unknown): Problem {
  if (error instanceof Problem) return error;
  const stack = process.env.BENCHLINT_DEBUG && error instanceof Error && error.stack?.replace(/\s+/g, ' ');
  return new Problem(`benchlint stopped: ${(stack || messageOf(error)).replace(/\.?$/, '.')}`, REPORT_IT);
}

/** For a run that stopped before it had a report. */
export function stoppedReport(label: string, error: unknown): Report {
  return reportOf({ label }, { problems: [problemOf(error)] });
}

/** The audit's report or, whatever stops it, an incomplete one that says why. */
export function reportInAnyCase(label: string, auditing: Promise<Report>): Promise<Report> {
  return interruptible(auditing).catch((error) => stoppedReport(label, error));
}
