import { LOCK_NAME } from '../config/own-files.ts';
import { attempt, explanationOf, Problem } from '../model/problem.ts';
import type { SetPair } from '../model/provenance.ts';
import { type FileSet, type Part, partsOf } from '../model/release.ts';
import type { BaseComparison, Change, CheckResult } from '../model/report.ts';
import { checkKey } from '../model/verdict.ts';
import { pairSets } from '../model/versions.ts';
import { quoted } from '../model/wording.ts';
import { comparisonsOf, isChange } from './changes.ts';
import type { Check } from './checks.ts';
import { isSameFile } from './open-base.ts';
import { type OpenRelease, pathsBehind } from './open-release.ts';
import type { EngineOptions } from './options.ts';
import { planAudit } from './plan.ts';
import { configReductions, vanishedChecks, waiverReductions } from './reductions.ts';
import type { Load, Task } from './tasks.ts';

/** Whether the two are declared alike, and every file behind them is the same. */
async function isUnchanged({ set, earlier }: SetPair, head: OpenRelease, base: OpenRelease): Promise<boolean> {
  const declaration = (one: FileSet): string =>
    JSON.stringify([
      one.name,
      one.alignment,
      partsOf(one),
      one.edges.map(({ label, columns }) => [label, columns.length]),
    ]);
  if (declaration(set) !== declaration(earlier)) return false;
  for (const path of new Set(partsOf(set).flatMap(pathsBehind)))
    if (!(await isSameFile(path, head.files, base.files))) return false;
  return true;
}

/** The comparison of a release with an earlier version. An unchanged file set stands in for its earlier self, unread. */
export class Base {
  /** The pairs of sets that differ. */
  readonly changed: SetPair[] = [];
  /** What could not be read of the base. */
  readonly problems = new Set<Problem>();
  readonly #head: OpenRelease;
  readonly #release: OpenRelease;
  readonly #pairing: ReturnType<typeof pairSets>;
  readonly #ownParts: ReadonlySet<Part>;
  readonly #changes: Change[] = [];
  /** Every check of the base, and those among them that are run. */
  #planned: Check[] = [];
  #run: Check[] = [];

  private constructor(head: OpenRelease, release: OpenRelease) {
    this.#head = head;
    this.#release = release;
    this.#pairing = pairSets(head.sets, release.sets);
    this.#ownParts = new Set(release.sets.flatMap(partsOf));
  }

  static async of(head: OpenRelease, release: OpenRelease): Promise<Base> {
    const base = new Base(head, release);
    for (const pair of base.#pairing.pairs) if (!(await isUnchanged(pair, head, release))) base.changed.push(pair);
    return base;
  }

  /** Loads a part of either version. */
  readonly load: Load = (part) => {
    if (!this.#ownParts.has(part)) return this.#head.load(part);
    return this.#release.load(part).catch((error) => {
      this.problems.add(error);
      throw error;
    });
  };

  /** The base's checks that may come out differently, and the comparisons by name. */
  async tasks(checks: readonly Check[]): Promise<Task[]> {
    const unchanged = new Map(
      this.#pairing.pairs.filter((pair) => !this.changed.includes(pair)).map(({ set, earlier }) => [earlier, set]),
    );
    const sets = this.#release.sets.map((set) => unchanged.get(set) ?? set);
    const plan = await attempt(() => planAudit(this.#release, this.load, { sets, mappings: [], base: [] }));
    if (plan instanceof Problem) this.problems.add(plan);
    else this.#planned = plan.checks;
    const current = new Map(checks.map((check) => [checkKey(check.result), check]));
    const sameConfig = JSON.stringify(this.#head.config) === JSON.stringify(this.#release.config);
    this.#run = this.#planned.filter((check) => {
      const twin = current.get(this.#keyNow(check.result));
      const sameData =
        twin?.needs.length === check.needs.length &&
        check.needs.length > 0 &&
        twin.needs.every((part, at) => part === check.needs[at]);
      return twin && !(sameData && sameConfig);
    });
    const comparisons = this.changed.flatMap((pair) =>
      comparisonsOf(pair).map(({ needs, compare }) => ({
        set: pair.set.name,
        needs,
        run: () => this.#changes.push(compare(this.#head.data)),
      })),
    );
    return [...this.#run, ...comparisons];
  }

  /** Where the base is optional, a check that only the base blocks is skipped, or a broken base could never be mended. */
  excuse({ result, problems }: Check, { baseOptional }: EngineOptions): CheckResult {
    const onlyTheBase = problems.length > 0 && problems.every((problem) => this.problems.has(problem));
    if (!onlyTheBase) return result;
    return {
      ...result,
      status: baseOptional ? 'skipped' : 'blocked',
      message: `The base can't be read. ${result.message}`,
    };
  }

  /** Marks each finding as new, already on the base, or mended. One that the base couldn't be asked about stays unmarked. */
  mark(results: readonly CheckResult[]): CheckResult[] {
    const planned = new Map(this.#planned.map((check) => [this.#keyNow(check.result), check]));
    const run = new Set(this.#run);
    return results.map((result) => {
      const twin = planned.get(checkKey(result));
      const earlier = twin && (run.has(twin) ? twin.result : result);
      if (earlier?.status === 'blocked' || this.#release.sets.length === 0) return result;
      if (result.violations > 0)
        return { ...result, sinceBase: earlier?.fingerprint === result.fingerprint ? 'existing' : 'new' };
      return result.status === 'passed' && earlier?.violations ? { ...result, sinceBase: 'mended' } : result;
    });
  }

  reductions(checks: readonly Check[]): string[] {
    const [head, release] = [this.#head, this.#release];
    return [
      ...this.#pairing.removed.map(({ name }) => `The file set ${quoted(name)} is gone.`),
      ...configReductions(head.config, release.config),
      ...waiverReductions(head.config, release.config),
      ...(release.files.get(LOCK_NAME) && !head.files.get(LOCK_NAME) ? ['The lockfile is gone.'] : []),
      ...vanishedChecks(checks, this.#planned, this.#namesNow()),
    ];
  }

  comparison(): BaseComparison {
    return {
      source: this.#release.files.source.label,
      state: this.#release.sets.length === 0 ? 'first-release' : 'compared',
      unread: [...this.problems].map(explanationOf),
      changes: this.#changes.filter(isChange),
      addedSets: this.#pairing.added.map(({ name }) => name),
      removedSets: this.#pairing.removed.map(({ name }) => name),
    };
  }

  #namesNow(): Map<string, string> {
    return new Map(this.#pairing.pairs.map(({ set, earlier }) => [earlier.name, set.name]));
  }

  #keyNow(result: CheckResult): string {
    const pair = this.#pairing.pairs.find(({ earlier }) => earlier.name === result.set);
    return checkKey({ ...result, set: pair?.set.name ?? result.set });
  }
}
