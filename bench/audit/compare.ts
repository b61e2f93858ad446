import type { CheckResult, Report } from '../../src/report/report.ts';

export type Count = Pick<CheckResult, 'rule' | 'set' | 'subject' | 'violations'>;

const nameOf = ({ rule, set, subject }: Count): string => `${rule} on ${subject} of ${set}`;

/** Those of the checks that ran, and for each set the rows that changed since the base. */
export function countsIn({ checks, sets, base }: Report): Count[] {
  const changed = sets.flatMap(({ name: set }) =>
    (['added', 'removed', 'edited'] as const).map((subject) => {
      const own = base?.changes.filter((change) => change.set === set) ?? [];
      return {
        rule: 'changes',
        set,
        subject,
        violations: own.reduce((sum, change) => sum + (change[subject] ?? 0), 0),
      };
    }),
  );
  return [...checks.filter(({ status }) => status === 'passed' || status === 'failed'), ...changed];
}

/** Throws unless benchlint ran each check that DuckDB ran, and counted the same. */
export function requireEqualCounts(theirs: readonly Count[], ours: readonly Count[]): void {
  const counts = new Map(ours.map((check) => [nameOf(check), check.violations]));
  const differences = theirs
    .filter((check) => counts.get(nameOf(check)) !== check.violations)
    .map(
      (check) => `${nameOf(check)}: DuckDB ${check.violations}, benchlint ${counts.get(nameOf(check)) ?? 'not run'}`,
    );
  if (differences.length > 0) throw new Error(`The counts differ.\n${differences.join('\n')}`);
}

/** Throws unless each check found something in some file set. */
export function requireEachToFail(counts: readonly Count[]): void {
  const kindOf = ({ rule, subject }: Count): string => `${rule} on ${subject}`;
  const silent = new Set(counts.map(kindOf));
  for (const check of counts) if (check.violations > 0) silent.delete(kindOf(check));
  if (silent.size > 0) throw new Error(`No planted fault was found by:\n${[...silent].join('\n')}`);
}
