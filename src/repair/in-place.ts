import { chmodSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Source } from '../model/source.ts';
import type { OpenRelease } from '../release/open-release.ts';
import { ReleaseFiles } from '../release/release-files.ts';
import { clearingUp } from '../shared/clearing-up.ts';
import { Problem } from '../shared/problem.ts';
import { quoted } from '../shared/wording.ts';
import { openDirectory } from '../sources/directory.ts';
import { entriesOf, sourceOf } from '../sources/entries.ts';
import type { RepairPlan } from './plan.ts';
import { scratchFoldersIn, unwritable } from './staging.ts';
import { Swap, stampOf } from './swap.ts';
import { WorkTree } from './work-tree.ts';
import { type Fill, removedBy, writtenBy } from './write-release.ts';

const SCRATCH_PREFIX = '.benchlint-fix-';

/** The input, with the staged files in place of its own. */
function overlay(input: Source, staged: Source, removed: readonly string[]): Source {
  const gone = new Set([...removed, ...staged.files.map(({ path }) => path)]);
  const kept = entriesOf(input).filter(({ file }) => !gone.has(file.path));
  return sourceOf([...kept, ...entriesOf(staged)], { label: input.label });
}

/** The release's own folder, in a git work tree. */
export class InPlace {
  /** Whether a run that was killed halfway had to be undone first. */
  undidEarlierRun = false;
  /** The files that were written or removed. */
  changed: string[] = [];
  /** Those of them whose uncommitted edits were staged beforehand. */
  staged: string[] = [];
  readonly #tree: WorkTree;
  readonly #stamps = new Map<string, string | undefined>();

  private constructor(tree: WorkTree) {
    this.#tree = tree;
  }

  /** Call it before the release is read. A dry run touches nothing, and so can't look behind an unfinished run. */
  static async at(folder: string, { hasBase, dryRun }: { hasBase: boolean; dryRun?: boolean }): Promise<InPlace> {
    const place = new InPlace(await WorkTree.at(folder));
    const { root } = place.#tree;
    for (const left of dryRun ? [] : scratchFoldersIn(root, SCRATCH_PREFIX)) {
      if (left.isInUse)
        throw new Problem(`Another run is at work in ${quoted(left.folder)}.`, 'Wait for it, and run it again.');
      await place.#tree.requireUntracked(left.folder);
      if (new Swap(root, left.folder).close()) place.undidEarlierRun = true;
    }
    await place.#tree.requireClean(hasBase);
    for (const { path } of openDirectory(root, folder).files) place.#stamps.set(path, stampOf(join(root, path)));
    return place;
  }

  async write<Result>(release: OpenRelease, plan: RepairPlan, fill: Fill<Result>): Promise<Result> {
    const [{ root }, { source }] = [this.#tree, release.files];
    const removed = removedBy(plan, release);
    await this.#tree.requireRestorable([...writtenBy(plan), ...removed], source);
    const swap = new Swap(root, join(root, `${SCRATCH_PREFIX}${process.pid}`));
    const staged = (): Source => openDirectory(swap.staged, source.label);
    const work = async (): Promise<Result> => {
      await swap.open();
      const result = await fill(swap.staged, () => overlay(source, staged(), removed));
      this.changed = [...(await this.#differing(staged(), release)), ...removed];
      await this.#replace(swap, source);
      return result;
    };
    return clearingUp(() => swap.close(), work).catch((error) => {
      throw unwritable(error, source.label, 'nothing was changed');
    });
  }

  async #differing(source: Source, { files }: OpenRelease): Promise<string[]> {
    const staged = new ReleaseFiles(source, files.codebook);
    const paths: string[] = [];
    for (const { path } of source.files)
      if (!files.get(path) || (await files.checksum(path)) !== (await staged.checksum(path))) paths.push(path);
    return paths;
  }

  async #replace(swap: Swap, source: Source): Promise<void> {
    const { root } = this.#tree;
    const replaced = this.changed.filter((path) => this.#stamps.has(path));
    await this.#tree.requireRestorable(this.changed, source);
    for (const path of replaced.filter((one) => stampOf(join(swap.staged, one))))
      chmodSync(join(swap.staged, path), statSync(join(root, path)).mode);
    this.staged = await this.#tree.stage(replaced);
    await swap.prepare(this.changed);
    const edited = this.changed.find((path) => stampOf(join(root, path)) !== this.#stamps.get(path));
    if (edited)
      throw new Problem('It was edited during the repair, so nothing was changed.', 'Run it again.', { path: edited });
    swap.commit();
  }
}
