import { createHash } from 'node:crypto';
import { compareText } from '../shared/wording.ts';
import type { CheckResult, Obstacle, Report, Summary, Verdict } from './report.ts';

export const FAIL_ON = ['error', 'warning', 'new', 'never'] as const;
export type FailOn = (typeof FAIL_ON)[number];

export function isError({ status, severity }: CheckResult): boolean {
  return status === 'failed' && severity === 'error';
}

export function isWarning({ status, severity }: CheckResult): boolean {
  return status === 'failed' && severity === 'warning';
}

export function summarize(checks: readonly CheckResult[]): Summary {
  const having = (status: CheckResult['status']): number => checks.filter((check) => check.status === status).length;
  const errors = checks.filter(isError);
  return {
    checks: checks.length,
    passed: having('passed'),
    failed: errors.length,
    warnings: checks.filter(isWarning).length,
    waived: having('waived'),
    blocked: having('blocked'),
    skipped: having('skipped'),
    violations: errors.reduce((sum, check) => sum + check.violations, 0),
  };
}

function isIncomplete(summary: Summary, obstacles: readonly Obstacle[]): boolean {
  return summary.blocked > 0 || obstacles.length > 0 || summary.checks === summary.skipped;
}

/** Findings win over incomplete, and an audit that ran nothing is never a pass. */
export function verdictOf(summary: Summary, obstacles: readonly Obstacle[]): Verdict {
  if (summary.failed > 0) return 'fail';
  return isIncomplete(summary, obstacles) ? 'incomplete' : 'pass';
}

export function judgedBy(
  checks: readonly CheckResult[],
  obstacles: readonly Obstacle[],
): Pick<Report, 'summary' | 'verdict'> {
  const summary = summarize(checks);
  return { summary, verdict: verdictOf(summary, obstacles) };
}

/** Whether the finding fails the build. An error counts as new unless a base was read and has each of its violations. */
export function failsOn(check: CheckResult, failOn: FailOn): boolean {
  if (failOn === 'never') return false;
  if (failOn === 'new') return isError(check) && !isOld(check);
  return isError(check) || (failOn === 'warning' && isWarning(check));
}

export function isOld({ sinceBase }: CheckResult | Obstacle): boolean {
  return sinceBase === 'existing';
}

/** `failOn` decides which findings fail. An audit that couldn't look fails too, unless `new` finds every obstacle on the base. */
export function exitCodeOf({ summary, checks, obstacles, untouched }: Report, failOn: FailOn): 0 | 1 | 2 {
  if (untouched) return 0;
  if (checks.some((check) => failsOn(check, failOn))) return 1;
  if (failOn !== 'new') return isIncomplete(summary, obstacles) ? 2 : 0;
  const freshChecks = checks.filter((check) => check.status !== 'blocked' || !isOld(check));
  const freshObstacles = obstacles.filter((obstacle) => !isOld(obstacle));
  return isIncomplete(summarize(freshChecks), freshObstacles) ? 2 : 0;
}

/** The same as `sha256sum` of the sorted files, piped into `sha256sum`. */
export function digestOf(files: readonly { path: string; sha256: string }[]): string {
  const sorted = files.toSorted((left, right) => compareText(left.path, right.path));
  return sha256Of(sorted.map(({ path, sha256 }) => `${sha256}  ${path}\n`).join(''));
}

export function sha256Of(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

/** What identifies a check from one audit to the next. */
export function checkKey({ rule, set, subject }: Pick<CheckResult, 'rule' | 'set' | 'subject'>): string {
  return JSON.stringify([rule, set, subject]);
}

type Fingerprints = Pick<CheckResult, 'fingerprint' | 'fingerprintByName'>;

/** Whether two findings are the very same violations, by ID or by name. */
export function isSameFinding(one: Fingerprints, other: Fingerprints | undefined): boolean {
  return (['fingerprint', 'fingerprintByName'] as const).some(
    (key) => one[key] !== undefined && one[key] === other?.[key],
  );
}
