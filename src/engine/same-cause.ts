import type { CheckResult } from '../report/report.ts';
import { isError } from '../report/verdict.ts';
import { RULE_IDS } from '../rules/registry.ts';
import type { Check } from './checks.ts';

/**
 * Names that move alone break several rules. One error says so, and the others become warnings that point to it.
 * It comes after the waivers, so that waiving one finding never accepts another. `results` go with `checks` by position.
 */
export function withOneErrorPerCause(results: readonly CheckResult[], checks: readonly Check[]): CheckResult[] {
  const findings = checks.flatMap(({ movedLists = [] }, at) =>
    results[at]!.status === 'failed' ? movedLists.map((list) => ({ list, result: results[at]! })) : [],
  );
  const followers = new Map<CheckResult, string>();
  for (const { list, result } of findings) {
    const errors = findings
      .filter((other) => other.list === list && isError(other.result))
      .map((other) => other.result);
    // The registry has these rules in the order of how much they know of the cause.
    const cause = RULE_IDS.findLast((id) => errors.some(({ rule }) => rule === id));
    if (cause && cause !== result.rule) followers.set(result, cause);
  }
  return results.map((result) => {
    const cause = followers.get(result);
    if (!cause) return result;
    return { ...result, severity: 'warning', nextStep: `Mend what ${cause} reports, which causes this.` };
  });
}
