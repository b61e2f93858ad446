import { existsSync, realpathSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { SourceFile } from '../../model/source.ts';
import { relativePath } from '../../shared/disk.ts';
import { countEach } from '../../shared/lists.ts';
import { foldersAbove, pathFrom } from '../../shared/paths.ts';
import { compareText } from '../../shared/wording.ts';
import { openDirectory } from '../directory.ts';
import { git, recordsOf } from './command.ts';
import { commitOf, findRepository } from './repository.ts';
import { entriesAt } from './source.ts';

/** Of a file's size. Many datasets have a `train.csv`. */
const MOST_CHANGE_IN_A_MOVE = 0.1;
const DIFF = ['diff', '--name-only', '-z', '--no-renames', '--no-ext-diff', '--relative'];

/**
 * The paths, from `cwd`, at which the directory source and the git source of `revision` differ.
 * It compares the two listings, so untracked and ignored files count, and so does a file behind a link.
 */
export async function changedPaths(cwd: string, revision: string): Promise<Set<string>> {
  const repository = await findRepository(cwd);
  const commit = await commitOf(repository, revision);
  const before = new Map((await entriesAt(repository, commit)).map(({ file }) => [file.path, file]));
  if (!existsSync(cwd)) return new Set(before.keys());
  const root = realpathSync.native(cwd);
  const edited = new Set(recordsOf(await git(root, [...DIFF, commit, '--', '.']), '\0'));

  function isUnchanged({ path, refused }: SourceFile): boolean {
    const old = before.get(path);
    if (old === undefined || old.refused !== refused) return false;
    if (refused !== undefined) return !edited.has(path);
    const target = relativePath(root, realpathSync.native(join(root, path)));
    return !edited.has(target) && before.get(target)?.blob === old.blob;
  }

  const { files } = openDirectory(root, cwd);
  const unchanged = new Set(files.filter(isUnchanged).map(({ path }) => path));
  const paths = [...before.keys(), ...files.map(({ path }) => path)];
  return new Set(paths.filter((path) => !unchanged.has(path)).sort(compareText));
}

/**
 * Where the folder `cwd` was at a commit that lacks it, as a path from there: the folder that lost most of its files'
 * names, at about their sizes. Git's own search for renames misses a file of which most lines changed.
 */
export async function formerPlaceOf(cwd: string, commit: string): Promise<string | undefined> {
  const repository = await findRepository(cwd);
  const sizes = new Map(openDirectory(cwd, cwd).files.map(({ path, bytes }) => [path, bytes]));
  const gone = recordsOf(await git(cwd, [...DIFF, '--no-relative', '--diff-filter=D', commit]), '\0');
  const places = gone.flatMap((path) => foldersAbove(path).filter((above) => sizes.has(pathFrom(above, path)!)));
  const [place, named = 0] = [...countEach(places)].sort((left, right) => right[1] - left[1])[0] ?? [];
  if (place === undefined || named * 2 < sizes.size) return undefined;
  const entries = await entriesAt({ ...repository, folder: place === '.' ? '' : place }, commit);
  const alike = entries.filter(
    ({ file }) => Math.abs(sizes.get(file.path)! - file.bytes) <= MOST_CHANGE_IN_A_MOVE * file.bytes,
  );
  return alike.length * 2 >= named ? posix.relative(`/${repository.folder}`, `/${place}`) : undefined;
}
