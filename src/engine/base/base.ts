import { isDeepStrictEqual } from 'node:util';
import { type Comparison, comparedPartsOf, comparisonOf } from '../../compare/comparison.ts';
import { pairSets } from '../../compare/sets.ts';
import { pathsOfTable } from '../../compare/tables/table.ts';
import { type Part, pathOf, pathsBehind } from '../../model/declarations.ts';
import { type FileSet, partsOf } from '../../model/file-set.ts';
import type { Provenance, SetPair } from '../../model/provenance.ts';
import { handedOnAmong } from '../../release/handed-on.ts';
import { archiveOf, partsIn, schemaPathsOf } from '../../release/inventory.ts';
import type { Load } from '../../release/load.ts';
import type { OpenRelease } from '../../release/open-release.ts';
import { areReadAlike, areSameFiles, editedAmong, haveSamePaths, newCopiesAmong } from '../../release/same-files.ts';
import type { BaseComparison, CheckResult } from '../../report/report.ts';
import { checkKey } from '../../report/verdict.ts';
import { traitsOf } from '../../rules/registry.ts';
import { getOrCreate } from '../../shared/memo.ts';
import { pathFrom } from '../../shared/paths.ts';
import { attempt, explanationOf, Problem, Unavailable } from '../../shared/problem.ts';
import { quoted } from '../../shared/wording.ts';
import { SourceFailure } from '../../sources/failure.ts';
import type { Check } from '../checks.ts';
import { planAudit } from '../plan.ts';
import type { Task } from '../tasks.ts';
import { baseNotes } from './base-notes.ts';
import { Differences } from './differences.ts';
import { fileChangesOf } from './file-changes.ts';
import { oldObstacles } from './old-obstacles.ts';
import { reductionsSince, vanishedChecks } from './reductions.ts';
import { SinceBase } from './since-base.ts';
import { commonPartsOf, haveSameParts, pairChecks, twinTasks } from './twins.ts';

/** What the audit learns from the base, once every task has run. */
export interface BaseOutcome {
  /** The checks' results, each finding marked as new, already on the base, or mended. */
  results: CheckResult[];
  /** By checkKey, the base's result of each check. */
  earlier?: ReadonlyMap<string, CheckResult>;
  /** What could not be read of the base. */
  problems: Problem[];
  /** The messages of the obstacles that are not new. */
  old?: ReadonlySet<string>;
  /** The files with such an obstacle that kept other files from being compared. */
  inTheWay?: string[];
  notes: string[];
  reductions: string[];
  comparison?: BaseComparison;
}

/** A set only seems new if the base holds it in a submodule or behind a link. */
function hiddenSets(added: readonly FileSet[], { files }: OpenRelease): Problem[] {
  const paths = added.flatMap(({ parts }) => parts).flatMap(pathsBehind);
  const remedy = "Compare with a folder that holds the earlier files, by `--base FOLDER` or the Action's `base`.";
  return files.source.files
    .filter(({ path, refused }) => refused && paths.some((inside) => pathFrom(path, inside) !== undefined))
    .map(({ path, refused }) => new SourceFailure('missing', `${quoted(path)} ${refused}, and was not read.`, remedy));
}

/** The comparison of a release with an earlier version. An unchanged file set stands in for its earlier self, unread. */
export class Base {
  /** The pairs of sets that differ. */
  readonly changed: SetPair[] = [];
  readonly #head: OpenRelease;
  readonly #release: OpenRelease;
  readonly #pairing: ReturnType<typeof pairSets>;
  /** From a set's name on the base to its name now. */
  readonly #namesNow: ReadonlyMap<string, string>;
  readonly #ownParts: ReadonlySet<Part>;
  readonly #problems: Set<Problem>;
  readonly #differences = new Differences();
  #files: Pick<Provenance, 'edited' | 'editedMappings' | 'copies' | 'handedOn' | 'unreadable'> = {};
  /** What a reviewer is told of the base's checks that are no longer made. */
  #vanished: string[] = [];
  /** For a check, the one that tells how it came out on the base. That is itself, where nothing has changed. */
  readonly #twins = new Map<Check, Check>();
  /** Several checks ask about each part, and the answer takes reading its schemas. */
  readonly #sameParts = new Map<Part, Promise<boolean>>();

  private constructor(head: OpenRelease, release: OpenRelease) {
    this.#head = head;
    this.#release = release;
    this.#pairing = pairSets(head, release);
    this.#namesNow = new Map(this.#pairing.pairs.map(({ set, earlier }) => [earlier.name, set.name]));
    this.#ownParts = new Set(partsIn(release));
    this.#problems = new Set(hiddenSets(this.#pairing.added, release));
  }

  static async of(head: OpenRelease, release: OpenRelease, unreadable?: ReadonlySet<string>): Promise<Base> {
    const base = new Base(head, release);
    const [hidden] = base.#problems;
    if (hidden && release.sets.length === 0) throw hidden;
    for (const pair of base.#pairing.pairs) if (!(await base.#isUnchanged(pair))) base.changed.push(pair);
    const awaited = base.changed.flatMap(({ earlier }) => partsOf(earlier));
    const paths = [...awaited, ...base.#pairing.removed.flatMap(partsOf)].flatMap(pathsBehind);
    const archives = paths.flatMap((path) => archiveOf(path, release.files) ?? []);
    const edited = await editedAmong([...paths, ...archives], head.files, release.files);
    base.#files = {
      editedMappings: await base.#editedMappings(),
      unreadable,
      edited: new Set(edited),
      handedOn: await handedOnAmong(paths, head.files, release.files),
      copies: await newCopiesAmong(edited, head.files, release.files),
    };
    head.compareWith(release, comparedPartsOf(base.#comparison), awaited);
    return base;
  }

  get removedSets(): FileSet[] {
    return this.#pairing.removed;
  }

  get #unchanged(): SetPair[] {
    const changed = new Set(this.changed);
    return this.#pairing.pairs.filter((pair) => !changed.has(pair));
  }

  get provenance(): Omit<Provenance, 'mappings'> {
    const unchanged = this.#unchanged.map(({ set }) => ({ set, earlier: set }));
    return { base: this.changed, unchanged, ...this.#files };
  }

  get #comparison(): Comparison {
    return comparisonOf({ ...this.provenance, mappings: this.#head.mappings });
  }

  /** Loads a part of either version. */
  readonly load: Load = (part) => {
    if (!this.#ownParts.has(part)) return this.#head.load(part);
    return this.#release.load(part).catch((error) => {
      this.#problems.add(error);
      throw error;
    });
  };

  /** The base's checks that may come out differently, and the lining up of its tables. */
  async tasks(checks: readonly Check[], areChecksWorded: boolean): Promise<Task[]> {
    await this.#findTwins(checks);
    const { data } = this.#head;
    const comparisons: Task[] = [];
    // The same bytes may be read in another way, but they have not changed.
    for (const task of this.changed.flatMap((pair) => this.#differences.ofSizes(pair, data)))
      if (!(await this.#areSame(task.needs.flatMap(pathsBehind)))) comparisons.push(task);
    for (const table of this.#comparison.tables)
      if (!(await this.#areSame(table.versions.flatMap(pathsOfTable))))
        comparisons.push(this.#differences.ofTable(table, data));
    const twins = [...this.#twins].filter(([check, twin]) => check !== twin);
    return [...twinTasks(twins, data.codebook, areChecksWorded), ...comparisons];
  }

  #areSame(paths: readonly string[]): Promise<boolean> {
    return areSameFiles(paths, this.#head.files, this.#release.files);
  }

  async #editedMappings(): Promise<Map<string, Part>> {
    const edited = new Map<string, Part>();
    for (const { part, to, from } of this.#release.mappings) {
      const isListKept = to && !from && (await this.#areSame(to.space.part.paths));
      if (isListKept && !(await this.#areSame(part.paths))) edited.set(pathOf({ part }), part);
    }
    return edited;
  }

  /** Whether the parts' files and all their schemas are the same, and are decoded alike. */
  async #holdTheSame(parts: readonly Part[]): Promise<boolean> {
    const [head, base] = [this.#head.files, this.#release.files];
    const isSame = async (part: Part): Promise<boolean> =>
      areReadAlike([...part.paths, ...(await schemaPathsOf([part], head))], head, base);
    for (const part of parts) if (!(await getOrCreate(this.#sameParts, part, () => isSame(part)))) return false;
    return true;
  }

  async #isUnchanged({ set, earlier }: SetPair): Promise<boolean> {
    return isDeepStrictEqual(set, earlier) && this.#holdTheSame(partsOf(set));
  }

  /** A check is its own twin where the config, its set's promises and its own files are all as on the base. */
  async #findTwins(checks: readonly Check[]): Promise<void> {
    const planned = await this.#plan();
    const paired = pairChecks(checks, planned, this.#namesNow);
    this.#vanished = vanishedChecks(checks, planned, paired, this.#namesNow);
    const sameConfig = isDeepStrictEqual(this.#head.config, this.#release.config);
    const alike = new Set(
      this.changed.flatMap(({ set, earlier }) => (isDeepStrictEqual(set, earlier) ? set.name : [])),
    );
    const sameListing = haveSamePaths(this.#head.files, this.#release.files);
    for (const [check, earlier] of paired) {
      const mayBeSame = sameConfig && (sameListing || !traitsOf(check.result.rule).needsListing);
      const parts = alike.has(check.set) && commonPartsOf(check, earlier);
      const isOwnTwin = mayBeSame && (haveSameParts(check, earlier) || (parts && (await this.#holdTheSame(parts))));
      this.#twins.set(check, isOwnTwin ? check : earlier);
    }
  }

  /** A check that only a faulty file of the base blocks is skipped, or that file could never be mended. */
  async outcome(checks: readonly Check[]): Promise<BaseOutcome> {
    const [head, base, { pairs, added, removed }] = [this.#head, this.#release, this.#pairing];
    const twins = [...this.#twins.values()];
    const old = await oldObstacles({ release: head, checks }, { release: base, checks: twins });
    const unreadPaths = new Set([...[...old.values()].flat(), ...[...this.#problems].map(({ place }) => place?.path)]);
    for (const problem of this.#problems) if (old.has(problem.message)) this.#problems.delete(problem);
    const marks = new SinceBase({
      head,
      base,
      twins: this.#twins,
      addedSets: added,
      grownPaths: this.#differences.grownPaths,
      problems: [...this.#problems],
      placeOnBase: this.#differences.placeOnBase,
      pathsOfOldCells: this.#differences.pathsOfOldCells,
      refilledPaths: this.#differences.refilledPaths,
    });
    const results: CheckResult[] = [];
    for (const check of checks) {
      const { result, problems } = check;
      if (problems.length > 0 && problems.every((problem) => this.#problems.has(problem))) {
        const message = `The base can't be read. ${result.message}`;
        results.push({
          ...result,
          status: problems.some((one) => one instanceof Unavailable) ? 'blocked' : 'skipped',
          message,
        });
      } else if (problems.length > 0 && problems.every((one) => old.has(one.message) || this.#problems.has(one))) {
        results.push({ ...result, sinceBase: 'existing' });
      } else {
        results.push(await marks.marked(check));
      }
    }
    return {
      results,
      earlier: new Map([...this.#twins].map(([check, twin]) => [checkKey(check.result), twin.result])),
      problems: [...this.#problems],
      old: new Set(old.keys()),
      inTheWay: this.#pathsInTheWay(unreadPaths),
      notes: await baseNotes({ head, base, pairs, compatibility: this.#differences.compatibility, results }),
      reductions: [...reductionsSince(head, base, removed), ...this.#vanished],
      comparison: {
        source: base.files.source.label,
        state: base.sets.length === 0 ? 'first-release' : 'compared',
        unread: [...this.#problems].map(explanationOf),
        changes: this.#differences.changes,
        files: base.sets.length === 0 ? undefined : await fileChangesOf(head, base, this.#differences.files),
        counts: this.#differences.counts,
        addedSets: added.map(({ name }) => name),
        removedSets: removed.map(({ name }) => name),
      },
    };
  }

  #pathsInTheWay(unread: ReadonlySet<string | undefined>): string[] {
    const { tables, numberings } = this.#comparison;
    return [...tables, ...numberings].flatMap(({ needs }) => {
      const isUnread = ({ paths }: Part): boolean => paths.some((path) => unread.has(path));
      return needs.every(isUnread) ? [] : needs.filter(isUnread).flatMap(({ paths }) => paths);
    });
  }

  async #plan(): Promise<Check[]> {
    const standIns = new Map(this.#unchanged.map(({ set, earlier }) => [earlier, set]));
    const sets = this.#release.sets.map((set) => standIns.get(set) ?? set);
    const plan = await attempt(() => planAudit(this.#release, this.load, { sets, mappings: [], base: [] }));
    if (!(plan instanceof Problem)) return plan.checks;
    this.#problems.add(plan);
    return [];
  }
}
