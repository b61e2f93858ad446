// A check's twin is the same check on the base. It runs only where it may come out differently.
import { isDeepStrictEqual } from 'node:util';
import type { Codebook } from '../../columns/codebook.ts';
import { type Part, pathsBehind } from '../../model/declarations.ts';
import { isSameFinding } from '../../report/verdict.ts';
import { traitsOf } from '../../rules/registry.ts';
import type { Check } from '../checks.ts';
import { unworded } from '../each-violation.ts';
import type { Task } from '../tasks.ts';

export type Twins = readonly (readonly [check: Check, twin: Check])[];

const partsOf = ({ needs, wants }: Check): Part[] => [...needs, ...wants];

/** Whether the two checks look at the very same parts, which they do where a set stands in for its earlier self. */
export function haveSameParts(one: Check, other: Check): boolean {
  const { needs } = one;
  return needs.length > 0 && needs.length === other.needs.length && needs.every((part, at) => part === other.needs[at]);
}

/** The files of two checks that read the same paths in the same way; else undefined. */
export function commonPathsOf(one: Check, other: Check): string[] | undefined {
  const areAlike = one.needs.length > 0 && isDeepStrictEqual(partsOf(one), partsOf(other));
  return areAlike ? partsOf(one).flatMap(pathsBehind) : undefined;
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
