import type { Report } from '../report/report.ts';
import { interruptible } from '../shared/escapes.ts';
import { messageOf, Problem } from '../shared/problem.ts';
import { reportOf } from './report-of.ts';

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
