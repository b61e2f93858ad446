import type { CheckResult } from '../../report/report.ts';
import { traitsOf } from '../../rules/registry.ts';
import type { Check } from '../checks.ts';

/** A check that passes, and its failure on the base. */
export type Cure = [cured: Check, earlier: CheckResult];

/** Statistics see only a fault of many IDs. A verdict that turns on fewer was a near thing, and shows no repair. */
const LEAST_SHARE = 0.05;

/** Whether a check that failed on the base and passes now accounts for what moved. */
function accountsFor([cured, earlier]: Cure, { result, move }: Check, grownPaths: ReadonlySet<string>): boolean {
  const { examples, violations, examined } = result;
  const paths = cured.needs.flatMap((part) => part.paths);
  const hasMoved = (path: string): boolean => examples.some((example) => example.path === path);
  if (move?.fitsWorse || !paths.some(hasMoved)) return false;
  const { topic } = traitsOf(earlier.rule);
  if (topic === 'plausibility') return violations >= LEAST_SHARE * examined;
  // Files that had unequally many rows went together nowhere for sure.
  if (cured.joins?.kind === 'position') return true;
  // IDs may as well resolve because their list grew.
  const mendsReference =
    cured.joins?.kind === 'reference' &&
    !move?.takesMoreThanIds &&
    paths.every((path) => hasMoved(path) || !grownPaths.has(path));
  // Each ID or cell that is put right may displace one other.
  return (topic === 'identity' || topic === 'rows' || mendsReference) && violations <= 2 * earlier.violations;
}

export function curesAmong(twins: ReadonlyMap<Check, Check>): Cure[] {
  return [...twins].flatMap(([check, { result }]) =>
    check.result.status === 'passed' && result.status === 'failed' ? [[check, result]] : [],
  );
}

/** The result of a check that holds a join to the base, where the change mends a join that the base had wrong. */
export function asMended(
  check: Check,
  cures: readonly Cure[],
  grownPaths: ReadonlySet<string>,
): CheckResult | undefined {
  const { result } = check;
  const { topic, needsBase } = traitsOf(result.rule);
  if (result.status !== 'failed' || topic !== 'identity' || !needsBase) return undefined;
  const cure = cures.find((one) => accountsFor(one, check, grownPaths));
  if (!cure) return undefined;
  const { nextStep, fingerprint, fingerprintByName, ...rest } = result;
  const message = `The change mends a join: ${cure[0].result.rule} failed on the base, and passes now. ${result.message}`;
  return { ...rest, status: 'passed', violations: 0, examples: [], message, sinceBase: 'mended' };
}
