// How grave a finding is: by itself, and where a change brought it.
import type { CheckResult, Severity } from '../report/report.ts';
import type { Judgement, Rule } from '../rules/rule.ts';

/** All that has a say in the severity of one check's finding. */
export interface Grounds extends Pick<Judgement, 'onlyWarning' | 'isCertain' | 'isGuess'> {
  rule: Rule;
  /** What the config sets for the rule. */
  configured?: Severity;
  isInferred: boolean;
}

/** Whether neither the config nor the finding itself has settled its severity. */
function mayRise({ configured, onlyWarning }: Grounds): boolean {
  return !configured && !onlyWarning;
}

/** The severity if nothing were guessed. */
function fullSeverityOf(grounds: Grounds): Severity {
  if (grounds.onlyWarning) return 'warning';
  return grounds.configured ?? (grounds.isCertain ? 'error' : grounds.rule.severity);
}

/** A guess never fails a build by itself. */
export function severityOf(grounds: Grounds): Severity {
  return grounds.isInferred || grounds.isGuess ? 'warning' : fullSeverityOf(grounds);
}

/** Whether new violations make an error. What held on the base is no guess any more. */
export function isErrorIfNew(
  grounds: Grounds,
  [now, earlier]: [CheckResult, CheckResult | undefined],
  heldOnBase: boolean,
): boolean {
  const { rule } = grounds;
  const isGrave = mayRise(grounds) && rule.errorIfNew?.(now, earlier) === true;
  if (!heldOnBase) return isGrave && !grounds.isInferred;
  return isGrave || fullSeverityOf(grounds) === 'error' || (mayRise(grounds) && rule.errorIfHeldOnBase === true);
}
