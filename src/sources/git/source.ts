import { posix } from 'node:path';
import type { Source } from '../../model/source.ts';
import { Problem } from '../../shared/problem.ts';
import type { GitAddress } from '../address.ts';
import { openListedArchive } from '../archive/source.ts';
import { withAbsentData } from '../dvc.ts';
import { type Entry, type Refusal, refusedEntry, sourceOf } from '../entries.ts';
import { entriesOfTree, type Link, LONGEST_PATH } from '../link-tree.ts';
import type { SourceOptions } from '../options.ts';
import { isArchiveName } from '../paths.ts';
import { gitChunks } from './command.ts';
import { type LfsReader, lfsReader, mayBePointer, parsePointer } from './lfs.ts';
import { LINK_MODE, readBlobs, rowsOf, SUBMODULE_MODE, type TreeRow, textAt, treeAt } from './objects.ts';
import { commitOf, findRepository, type Repository } from './repository.ts';

const SUBMODULE: Refusal = { reason: 'is a submodule', remedy: 'Run benchlint inside the submodule.' };
const PULL_ELSEWHERE =
  "Run `dvc pull` in a checkout of that commit, and name its folder: for a base, in `--base` or the Action's `base`.";

export async function openGit(address: GitAddress, label: string, options: SourceOptions): Promise<Source> {
  if (address.revision === undefined) {
    throw new Problem('The git address names no revision.', 'Write git:REF or git:REF:PATH, as in git:HEAD.');
  }
  const repository = await findRepository(options.cwd ?? '.', address.path);
  const revision = await commitOf(repository, address.revision);
  const archive = await archiveAt(repository, revision);
  if (archive) {
    const { entries, close } = await openListedArchive(archive, options);
    return sourceOf(entries, { label, revision, close });
  }
  const source = sourceOf(await entriesAt(repository, revision), { label, revision });
  return withAbsentData(source, {
    folder: repository.folder,
    read: (path) => textAt(repository.location, revision, path),
    remedy: PULL_ELSEWHERE,
  });
}

/** The file that was asked for in place of a folder, if it is an archive. */
async function archiveAt(repository: Repository, commit: string): Promise<Entry | undefined> {
  if (!isArchiveName(repository.folder)) return undefined;
  const { dir, base } = posix.parse(repository.folder);
  return (await entriesAt({ ...repository, folder: dir }, commit)).find(({ file }) => file.path === base);
}

export async function entriesAt(repository: Repository, commit: string): Promise<Entry[]> {
  const tree = await treeAt(repository, commit);
  if (tree === undefined) return [];
  const rows = await rowsOf(repository, tree);
  const lfs = lfsReader(repository, tree);
  const small = rows.filter(({ mode, bytes }) => (mode === LINK_MODE ? bytes <= LONGEST_PATH : mayBePointer(bytes)));
  const blobs = await readBlobs(repository, small);
  const members = rows.map((row) => memberOf(repository, lfs, row, blobs.get(row.id)));
  return entriesOfTree(members, repository.folder);
}

function memberOf(repository: Repository, lfs: LfsReader, row: TreeRow, content: Buffer | undefined): Entry | Link {
  const { mode, id: blob, bytes, path } = row;
  if (mode === SUBMODULE_MODE) return refusedEntry(path, SUBMODULE);
  if (mode === LINK_MODE) return { path, target: content?.toString() ?? '' };
  const pointer = content && parsePointer(content);
  if (pointer) {
    const file = { path, bytes: pointer.bytes, sha256: pointer.sha256, blob };
    return { file, read: () => lfs(pointer, path) };
  }
  return { file: { path, bytes, blob }, read: () => gitChunks(repository.location, ['cat-file', 'blob', blob]) };
}
