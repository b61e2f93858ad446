import { dirname, posix, resolve } from 'node:path';
import { isFolder, relativePath } from '../../shared/disk.ts';
import { Problem } from '../../shared/problem.ts';
import { quoted } from '../../shared/wording.ts';
import { SourceFailure } from '../failure.ts';
import { stepsOf } from '../paths.ts';
import { recordsOf, tryGit } from './command.ts';

export const FETCH = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules'];

export interface Repository {
  /** An existing folder in which to run git. */
  location: string;
  /** The folder that was asked for, from the repository's top. It may not exist. */
  folder: string;
  /** The .git folder that all worktrees share. */
  commonDir: string;
  shallow: boolean;
}

export async function findRepository(cwd: string, path = ''): Promise<Repository> {
  let location = resolve(cwd);
  while (!isFolder(location) && location !== dirname(location)) location = dirname(location);
  const questions = ['--is-shallow-repository', '--git-common-dir', '--show-prefix'];
  const { ok, output, complaint } = await tryGit(location, ['rev-parse', ...questions]);
  if (!ok) {
    throw new Problem(
      `git can't read a repository at ${quoted(cwd)}: ${complaint}.`,
      'Run benchlint in a git checkout that git trusts. In a workflow, run actions/checkout first.',
    );
  }
  const [shallow, commonDir = '', prefix = ''] = recordsOf(output, '\n');
  const steps = stepsOf(posix.join(prefix, relativePath(location, resolve(cwd, path))));
  if (steps[0] === '..' || /[\r\n\0]/.test(steps.join(''))) {
    throw new Problem(`${quoted(path || cwd)} is not a folder of the repository.`, 'Name a folder inside it.');
  }
  return { location, folder: steps.join('/'), commonDir: resolve(location, commonDir), shallow: shallow === 'true' };
}

export async function findCommit({ location }: Repository, revision: string): Promise<string | undefined> {
  if (/^[-^]|\0/.test(revision)) {
    throw new Problem(`${quoted(revision)} is not a git revision.`, 'Name a branch, a tag or a commit.');
  }
  const { ok, output } = await tryGit(location, ['rev-parse', '--verify', '--quiet', `${revision}^{commit}`]);
  return ok ? output.toString().trim() : undefined;
}

export async function commitOf(repository: Repository, revision: string): Promise<string> {
  const commit = await findCommit(repository, revision);
  if (commit !== undefined) return commit;
  const cause = `The repository has no commit, branch or tag ${quoted(revision)}.`;
  if (!repository.shallow) throw new SourceFailure('missing', cause, 'Check the name, or fetch it.');
  // It may well exist where the checkout came from, so it has not vanished.
  throw new SourceFailure('unreachable', cause, 'The checkout is shallow: fetch it, or set `fetch-depth: 0`.');
}
