// Marks each finding as new, as one that the base has too, or as mended.

import { pathsBehind } from '../../model/declarations.ts';
import type { FileSet } from '../../model/file-set.ts';
import { partsIn } from '../../release/inventory.ts';
import type { OpenRelease } from '../../release/open-release.ts';
import { areSameFiles } from '../../release/same-files.ts';
import type { CheckResult } from '../../report/report.ts';
import { traitsOf } from '../../rules/registry.ts';
import { MOST_GROWTH, NATURAL_LEAKS } from '../../rules/thresholds.ts';
import { LOCK_NAME } from '../../shared/own-files.ts';
import { pathIn } from '../../shared/paths.ts';
import { type Problem, Unavailable } from '../../shared/problem.ts';
import type { Check } from '../checks.ts';
import { asMended, type Cure, curesAmong } from './mended.ts';
import type { PlaceOnBase } from './places.ts';
import { allOld, type BaseRows, examplesOf, mendedRowsOf, unreadRowsOf, versusBase } from './versus-base.ts';

/** Both versions, once all their checks have run. */
interface Audited {
  head: OpenRelease;
  base: OpenRelease;
  twins: ReadonlyMap<Check, Check>;
  addedSets: readonly FileSet[];
  grownPaths: ReadonlySet<string>;
  /** What could not be read of the base. */
  problems: readonly Problem[];
  placeOnBase: PlaceOnBase;
  pathsOfOldCells: ReadonlySet<string>;
  refilledPaths: ReadonlySet<string>;
}

/** The base's files that it couldn't read or make sense of, so that it may show no promise of theirs. */
function obscurePathsOf({ base, problems }: Audited, cures: readonly Cure[]): Set<string | undefined> {
  const declared = new Set(partsIn(base).flatMap(pathsBehind));
  const malformed = cures.filter(([, { rule }]) => traitsOf(rule).topic === 'form');
  return new Set([
    ...base.paths.filter((path) => !declared.has(path)),
    ...[...base.problems, ...problems].map(({ place }) => place?.path),
    ...malformed.flatMap(([{ needs }]) => needs.flatMap(pathsBehind)),
  ]);
}

export class SinceBase {
  readonly #audited: Audited;
  readonly #cures: Cure[];
  readonly #obscurePaths: ReadonlySet<string | undefined>;
  readonly #rows: BaseRows;

  constructor(audited: Audited) {
    const { twins, placeOnBase } = audited;
    const onBase = [...twins].flatMap(([check, twin]) => (twin === check ? [] : twin));
    this.#audited = audited;
    this.#cures = curesAmong(twins);
    this.#obscurePaths = obscurePathsOf(audited, this.#cures);
    this.#rows = { placeOf: placeOnBase, unread: unreadRowsOf(onBase), mended: mendedRowsOf(twins) };
  }

  /** The check's result with its mark. A finding that the base couldn't be asked about gets none. */
  async marked(check: Check): Promise<CheckResult> {
    const { base, twins } = this.#audited;
    const twin = twins.get(check);
    if (twin && twin.result.examined > 0) check.dropExcuse();
    const { result } = check;
    const repair = asMended(check, this.#cures, this.#audited.grownPaths);
    if (repair) return repair;
    if (twin?.problems.some((problem) => problem instanceof Unavailable)) return result;
    // Mending a file that couldn't be read uncovers its old faults.
    const isUncovered = result.violations > 0 && this.#wasHidden(check) && (await this.#isOnlyMended(check));
    if (isUncovered) return { ...result, sinceBase: 'existing' };
    if (twin?.result.status === 'blocked' || base.sets.length === 0)
      return result.violations > 0 ? this.#asNew(check, undefined, result.violations) : result;

    const isSame = result.violations > 0 && (await this.#restsOnSameFiles(check));
    const versus = isSame ? allOld(result) : versusBase(check, twin, this.#rows);
    const { counts } = versus;
    if (result.violations === 0)
      return counts.mended > 0 ? { ...result, sinceBase: 'mended', versusBase: counts } : result;
    check.newOnes = versus.newOnes;
    if (counts.new === 0) return { ...result, sinceBase: 'existing', versusBase: counts };
    return {
      ...this.#asNew(check, twin?.result, counts.new),
      examples: examplesOf(check, versus),
      sinceBase: 'new',
      versusBase: counts,
    };
  }

  #asNew(check: Check, earlier: CheckResult | undefined, fresh: number): CheckResult {
    return this.#startsAfresh(check, earlier, fresh) ? check.result : check.resultIfNew(earlier, fresh);
  }

  /**
   * A set that the base lacks is judged by itself, unless it leaks more than texts recur by nature. So are splits
   * that the base couldn't compare, and those that were dealt anew where the base's leaked too.
   */
  #startsAfresh(check: Check, earlier: CheckResult | undefined, fresh: number): boolean {
    const { set, needs, result } = check;
    const { addedSets, refilledPaths } = this.#audited;
    const isAdded = addedSets.some(({ name }) => name === set);
    if (traitsOf(result.rule).topic !== 'leaks') return isAdded;
    const isRefilled = needs.flatMap(pathsBehind).some((path) => refilledPaths.has(path));
    const isNatural = fresh <= Math.max(NATURAL_LEAKS.count, NATURAL_LEAKS.share * result.examined);
    return isNatural && (isAdded || this.#wasHidden(check) || (isRefilled && earlier?.status === 'failed'));
  }

  /** Whether each file is as it was, or is one that the base couldn't read. One that has grown much was a placeholder, and held no faults. */
  async #isOnlyMended({ needs }: Check): Promise<boolean> {
    const { head, base, pathsOfOldCells } = this.#audited;
    const isMended = (path: string): boolean =>
      (this.#obscurePaths.has(path) || pathsOfOldCells.has(path)) &&
      (head.files.get(path)?.bytes ?? 0) <= MOST_GROWTH * (base.files.get(path)?.bytes ?? 0);
    const others = needs.flatMap(pathsBehind).filter((path) => !isMended(path));
    return areSameFiles(others, head.files, base.files);
  }

  /** Whether the base has all the check's files, and one of them kept it from making the check. */
  #wasHidden(check: Check): boolean {
    const { needs, result, isStated } = check;
    const twin = this.#audited.twins.get(check);
    if (twin) return twin.result.status === 'blocked';
    if (traitsOf(result.rule).needsBase) return false;
    const [{ base, pathsOfOldCells }, paths] = [this.#audited, needs.flatMap(pathsBehind)];
    // A new header may show what the same cells mean. What a change states of them, it has to keep.
    const isOfOldCells =
      traitsOf(result.rule).judgesValues && !isStated && paths.every((path) => pathsOfOldCells.has(path));
    return (
      paths.every((path) => base.files.get(path)) && paths.some((path) => isOfOldCells || this.#obscurePaths.has(path))
    );
  }

  /** The base's mappings and lockfile are not checked, since that would read every set. Their files tell instead. */
  async #restsOnSameFiles({ result: { rule, set, subject, examples, violations }, needs }: Check): Promise<boolean> {
    const { head, base } = this.#audited;
    if (traitsOf(rule).topic === 'mappings') return areSameFiles(needs.flatMap(pathsBehind), head.files, base.files);
    if (traitsOf(rule).topic !== 'lock' || subject !== 'files') return false;
    const paths =
      examples.length === violations ? examples.map(({ path }) => path) : [...head.dataPaths(), ...base.dataPaths()];
    return areSameFiles([pathIn(set, LOCK_NAME), ...paths], head.files, base.files);
  }
}
