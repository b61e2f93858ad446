import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { Source } from '../model/source.ts';
import { liesIn } from '../shared/paths.ts';
import { Problem } from '../shared/problem.ts';
import { quoted, someOf } from '../shared/wording.ts';
import { git, recordsOf, tryGit } from '../sources/git/command.ts';

const USE_A_COPY = 'Write a mended copy with `--out` instead.';
const MOST_PATHS_SHOWN = 3;

function refuse(paths: readonly string[], cause: string, remedy: string): void {
  if (paths.length > 0)
    throw new Problem(
      `Nothing was changed, because ${cause}: ${someOf([...new Set(paths)], MOST_PATHS_SHOWN)}.`,
      remedy,
    );
}

/** A release's folder in a git work tree. A file there is replaced only if git can give it back. */
export class WorkTree {
  /** Holds no link. */
  readonly root: string;

  private constructor(root: string) {
    this.root = root;
  }

  static async at(folder: string): Promise<WorkTree> {
    const { output, complaint, ok } = await tryGit(folder, ['rev-parse', '--is-inside-work-tree']);
    if (output.toString().trim() === 'true') return new WorkTree(realpathSync.native(folder));
    throw new Problem(
      `${quoted(folder)} is no folder of a git work tree${ok ? '' : ` (${complaint})`}, so what \`--in-place\` replaces could not be brought back.`,
      USE_A_COPY,
    );
  }

  /**
   * Without a base, the mappings start from the files as they are, so those must be a commit that others can have.
   * With one, uncommitted edits are the very change that is to be completed.
   */
  async requireClean(hasBase: boolean): Promise<void> {
    const unmerged = await this.#paths('ls-files', '--unmerged', '-z');
    refuse(
      unmerged.map((entry) => entry.slice(entry.indexOf('\t') + 1)),
      'a merge has left conflicts',
      'Resolve them, and run it again.',
    );
    if (hasBase) return;
    const diff = ['diff', '--name-only', '--relative', '--no-ext-diff', '-z'];
    refuse(
      [...(await this.#paths(...diff)), ...(await this.#paths(...diff, '--cached'))],
      'the work tree has uncommitted changes',
      'Commit them, or add `--base git:HEAD`, so that the mappings start from the last commit.',
    );
  }

  /** Refuses files that git doesn't keep, and files that another name leads to as well. */
  async requireRestorable(paths: readonly string[], { files }: Source): Promise<void> {
    if (paths.length === 0) return;
    // H marks a tracked file and ? a new one. Other tags mark files whose changes git is told not to look at.
    const listing = ['ls-files', '-v', '--cached', '--others', '--exclude-standard', '-z'];
    const entries = await this.#paths(...listing, '--', ...paths);
    const kept = new Set(entries.filter((entry) => /^[H?]/.test(entry)).map((entry) => entry.slice(2)));
    const unkept = files.flatMap(({ path }) => (paths.includes(path) && !kept.has(path) ? path : []));
    const replaced = new Set(paths.map((path) => join(this.root, path)));
    const linked = files.filter(({ path, refused }) => {
      const named = join(this.root, path);
      if (refused) return paths.some((one) => liesIn(path, one));
      const real = realpathSync.native(named);
      return real !== named && (replaced.has(named) || replaced.has(real));
    });
    refuse(
      linked.map(({ path }) => path),
      'links lead to what would be replaced',
      USE_A_COPY,
    );
    refuse(unkept, 'git ignores what would be replaced', USE_A_COPY);
  }

  /** A scratch folder that came with a commit is somebody's data, and no journal to act on. */
  async requireUntracked(folder: string): Promise<void> {
    refuse(
      await this.#paths('ls-files', '-z', '--', folder),
      'git tracks what looks like an unfinished run',
      'Remove that folder.',
    );
  }

  /** Stages what git doesn't hold yet of these files, so that `git restore` brings it back. Returns those files. */
  async stage(paths: readonly string[]): Promise<string[]> {
    if (paths.length === 0) return [];
    const edited = await this.#paths('ls-files', '--modified', '--others', '-z', '--', ...paths);
    if (edited.length === 0) return [];
    const { ok, complaint } = await tryGit(this.root, ['add', '--', ...edited]);
    if (ok) return edited;
    throw new Problem(
      `Nothing was changed, because git could not stage your edits: ${complaint}.`,
      'Check the free space, and that no other git command is running.',
    );
  }

  async #paths(...args: string[]): Promise<string[]> {
    return recordsOf(await git(this.root, args), '\0');
  }
}
