import type { CheckResult } from '../../report/report.ts';
import { traitsOf } from '../../rules/registry.ts';
import type { Check } from '../checks.ts';

/** Statistics see only a fault of many IDs. A verdict that turns on fewer was a near thing, and shows no repair. */
const LEAST_SHARE = 0.05;

/** Whether a check that failed on the base and passes now accounts for the IDs that moved. */
function accountsFor(cured: Check, earlier: CheckResult, { examples, violations, examined }: CheckResult): boolean {
  if (!cured.needs.some(({ paths }) => examples.some(({ path }) => paths.includes(path)))) return false;
  const { topic } = traitsOf(earlier.rule);
  // Each ID that is put right may displace one other.
  if (topic === 'identity') return violations <= 2 * earlier.violations;
  // IDs that joined nothing have become ones that do.
  if (cured.joins?.kind === 'reference') return violations <= earlier.violations;
  return topic === 'plausibility' && violations >= LEAST_SHARE * examined;
}

/** The result of a check that holds a join to the base, where the change mends a join that the base had wrong. */
export function asMended({ result }: Check, twins: ReadonlyMap<Check, Check>): CheckResult | undefined {
  const { topic, needsBase } = traitsOf(result.rule);
  if (result.status !== 'failed' || topic !== 'identity' || !needsBase) return undefined;
  const cure = [...twins].find(
    ([check, twin]) =>
      check.result.status === 'passed' && twin.result.status === 'failed' && accountsFor(check, twin.result, result),
  );
  if (!cure) return undefined;
  const { nextStep, fingerprint, fingerprintByName, ...rest } = result;
  const message = `The change mends a join: ${cure[0].result.rule} failed on the base, and passes now. ${result.message}`;
  return { ...rest, status: 'passed', violations: 0, examples: [], message, sinceBase: 'mended' };
}
