import type { CheckResult, Example, Obstacle, Report } from '../report/report.ts';
import { RULES } from '../rules/registry.ts';
import { groupBy } from '../shared/lists.ts';
import type { Located } from './places.ts';

export function byRule(checks: readonly CheckResult[]): [CheckResult, ...CheckResult[]][] {
  return groupBy(checks, ({ rule }) => rule);
}

export function familyOf({ rule }: CheckResult): string {
  return rule.split('/', 1)[0]!;
}

/** A finding that would be an error, had anybody stated its promise. Repeats and their like only ever warn. */
export function breaksInferredPromise({ rule, witness }: CheckResult): boolean {
  return witness === 'inferred' && RULES.find(({ id }) => id === rule)?.severity !== 'warning';
}

export function nextSteps(checks: readonly CheckResult[]): string[] {
  return [...new Set(checks.flatMap(({ nextStep }) => nextStep || []))];
}

export function examplesOf({ examples, source }: CheckResult): (Example & Located)[] {
  return examples.map((example) => ({ ...example, source }));
}

export function having(report: Report, status: CheckResult['status']): CheckResult[] {
  return report.checks.filter((check) => check.status === status);
}

export function mended(report: Report): CheckResult[] {
  return report.checks.filter(({ sinceBase }) => sinceBase === 'mended');
}

/** Why the audit is incomplete. Where the report names no cause, this supplies one, so that the reader always has it. */
export function obstaclesOf(report: Report): Obstacle[] {
  if (report.obstacles.length > 0) return report.obstacles;
  const blocked = groupBy(having(report, 'blocked'), ({ message }) => message);
  if (blocked.length > 0) {
    return blocked.map(([{ message, nextStep }]) => ({ message, remedy: nextStep ?? 'Mend that and audit again.' }));
  }
  if (report.verdict !== 'incomplete') return [];
  return [{ message: 'No check ran.', remedy: 'Check the path, and that the config leaves some rules on.' }];
}
