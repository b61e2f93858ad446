// A check's twin is the same check on the base. It runs only where it may come out differently.
import { isDeepStrictEqual } from 'node:util';
import type { Codebook } from '../../columns/codebook.ts';
import type { Part } from '../../model/declarations.ts';
import type { CheckResult } from '../../report/report.ts';
import { checkKey, isSameFinding } from '../../report/verdict.ts';
import { traitsOf } from '../../rules/registry.ts';
import { groupsByKey } from '../../shared/lists.ts';
import type { Check } from '../checks.ts';
import { unworded } from '../each-violation.ts';
import type { Task } from '../tasks.ts';

export type Twins = readonly (readonly [check: Check, twin: Check])[];

/** The key that a check of the base has now. A table's subjects hold its name, and follow a renaming. */
function keyNow({ rule, set, subject }: CheckResult, nameNow: ReadonlyMap<string, string>): string {
  const name = nameNow.get(set) ?? set;
  const words = subject.split(' ').map((word) => (word === set ? name : word));
  return checkKey({ rule, set: name, subject: words.join(' ') });
}

/**
 * Each check with its twin. `namesNow` leads from a set's name on the base to its name now. A renamed column or split
 * changes a subject, so where a rule has equally many checks of a set left in both versions, they pair in order.
 */
export function pairChecks(
  checks: readonly Check[],
  earlier: readonly Check[],
  namesNow: ReadonlyMap<string, string>,
): Map<Check, Check> {
  const byKey = new Map(checks.map((check) => [checkKey(check.result), check]));
  const [twins, left] = [new Map<Check, Check>(), [] as Check[]];
  for (const twin of earlier) {
    const check = byKey.get(keyNow(twin.result, namesNow));
    if (check) twins.set(check, twin);
    else if (namesNow.has(twin.set)) left.push(twin);
  }
  const waiting = groupsByKey(left, ({ result, set }) => `${result.rule} ${namesNow.get(set)}`);
  const unpaired = checks.filter((check) => !twins.has(check));
  for (const [key, own] of groupsByKey(unpaired, ({ result, set }) => `${result.rule} ${set}`)) {
    const theirs = waiting.get(key);
    if (theirs?.length === own.length) for (const [at, check] of own.entries()) twins.set(check, theirs[at]!);
  }
  return twins;
}

const partsOf = ({ needs, wants }: Check): Part[] => [...needs, ...wants];

/** Whether the two checks look at the very same parts, which they do where a set stands in for its earlier self. */
export function haveSameParts(one: Check, other: Check): boolean {
  const { needs } = one;
  return needs.length > 0 && needs.length === other.needs.length && needs.every((part, at) => part === other.needs[at]);
}

/** The parts of two checks that read the same paths in the same way; else undefined. */
export function commonPartsOf(one: Check, other: Check): Part[] | undefined {
  return one.needs.length > 0 && isDeepStrictEqual(partsOf(one), partsOf(other)) ? partsOf(one) : undefined;
}

/**
 * Runs the twins. Putting every violation into words costs more than finding it, so both checks of a pair first word
 * only their examples. They run again, in full, where it takes the words to tell which violations are new.
 */
export function twinTasks(twins: Twins, codebook: Codebook, areChecksWorded: boolean): Task[] {
  const needsWords = ({ result }: Check, { result: earlier }: Check): boolean =>
    result.violations > 0 &&
    traitsOf(result.rule).topic !== 'plausibility' &&
    !isSameFinding(result, earlier) &&
    (earlier.violations > 0 || twins.some(([, twin]) => twin.unreadRows));
  const again = twins.flatMap(([check, twin]) => {
    // Of the base's violations, only bad values are looked up by their place.
    const placed = [...(areChecksWorded ? [] : [check]), ...(traitsOf(twin.result.rule).judgesValues ? [twin] : [])];
    return placed.map((one): Task => {
      const run = (): void => {
        if (one.result.violations > one.result.examples.length && needsWords(check, twin)) one.run();
      };
      return { set: twin.set, needs: one.needs, wants: one.wants, run };
    });
  });
  return [...twins.map(([, twin]) => unworded(twin, codebook)), ...again];
}
