import type { Data } from '../model/data.ts';
import type { FileSet, SameData } from '../model/file-set.ts';
import type { CheckResult, Join, JoinState } from '../report/report.ts';
import { checkKey } from '../report/verdict.ts';
import { traitsOf } from '../rules/registry.ts';
import { groupsByKey } from '../shared/lists.ts';
import type { Check } from './checks.ts';
import { type DeclaredJoin, declaredJoins } from './declared-joins.ts';
import type { Task } from './tasks.ts';

/** A check that bears on a join, with its last word: after the base and the waivers. */
interface Evidence {
  result: CheckResult;
  joined: Check['joined'];
}

function bearsOn(check: Check, { promises }: DeclaredJoin): boolean {
  if (check.joins) return promises.includes(check.joins);
  return promises.length === 0 && traitsOf(check.result.rule).topic === 'agreement';
}

function isAboutOtherFiles({ examples }: CheckResult, { isOneOfSeveral = false, from }: DeclaredJoin): boolean {
  return isOneOfSeveral && examples.length > 0 && examples.every(({ path }) => path !== from);
}

/** Keys that resolve and shapes that fit prove nothing of what an ID means, so not every pass supports a join. */
function supports({ result, joined }: Evidence): boolean {
  const { topic, needsBase = false } = traitsOf(result.rule);
  return result.status === 'passed' && (joined !== undefined || needsBase || topic === 'agreement');
}

function stateOf(evidence: readonly Evidence[]): JoinState {
  const failures = evidence.map(({ result }) => result).filter(({ status }) => status === 'failed');
  if (failures.length > 0) return failures.some(({ severity }) => severity === 'error') ? 'wrong' : 'suspect';
  const support = evidence.filter(supports);
  if (support.some(({ joined }) => joined?.verified)) return 'verified';
  const isWaived = evidence.some(({ result }) => result.status === 'waived');
  return support.length > 0 && !isWaived ? 'consistent' : 'unverified';
}

function joinOf({ set, kind, from, to, through, witness }: DeclaredJoin, size: number, evidence: Evidence[]): Join {
  const measures = evidence.flatMap(({ joined }) => joined ?? []).sort((left, right) => right.verified - left.verified);
  const { ids = size, verified = 0 } = measures[0] ?? {};
  const faulty = evidence.filter(({ result }) => result.violations > 0);
  const points = [...faulty, ...evidence].find(({ joined }) => joined?.points?.length)?.joined?.points;
  return {
    set,
    kind,
    from,
    to,
    ...(through && { through }),
    witness: evidence.some(({ result }) => result.witness === 'base') ? 'base' : witness.by,
    state: stateOf(evidence),
    ids,
    verified,
    ...(points && { points }),
  };
}

/** The joins that a release relies on, and what its checks show of each. */
export class Joins {
  /** They count each join's IDs while its data is loaded. */
  readonly tasks: Task[];
  readonly #declared: DeclaredJoin[];
  readonly #sizes = new Map<DeclaredJoin, number>();

  constructor(sets: readonly FileSet[], sameData: readonly SameData[], data: Data) {
    this.#declared = declaredJoins(sets, sameData);
    this.tasks = this.#declared.map((join) => ({
      set: join.set,
      needs: join.size?.needs ?? [],
      run: () => this.#sizes.set(join, join.size?.count(data).rows ?? 0),
    }));
  }

  judge(checks: readonly Check[], results: readonly CheckResult[]): Join[] {
    const final = new Map(results.map((result) => [checkKey(result), result]));
    const bySet = groupsByKey(checks, ({ set }) => set);
    return this.#declared.map((join) => {
      const evidence = (bySet.get(join.set) ?? [])
        .filter((check) => bearsOn(check, join))
        .map(({ result, joined }) => ({ result: final.get(checkKey(result)) ?? result, joined }))
        .filter(({ result }) => !isAboutOtherFiles(result, join));
      return joinOf(join, this.#sizes.get(join) ?? 0, evidence);
    });
  }
}
