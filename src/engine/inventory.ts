import { MOST_EXAMPLES } from '../columns/tally.ts';
import { asidesAmong } from '../discovery/asides.ts';
import { nonDataKindOf } from '../discovery/data-files.ts';
import { type FileSet, promisesOf } from '../model/file-set.ts';
import type { FolderFiles, Inventory, Measure } from '../model/inventory.ts';
import type { StatedChecksum } from '../model/promises.ts';
import { accountsOf, archiveOf, type FileAccounts } from '../release/inventory.ts';
import type { OpenRelease } from '../release/open-release.ts';
import type { ReleaseFiles } from '../release/release-files.ts';
import { pathsByScope, scopedMatcher } from '../release/scopes.ts';
import type { Coverage } from '../report/report.ts';
import { countEach, groupBy } from '../shared/lists.ts';
import { attempt, type Problem } from '../shared/problem.ts';
import { measure } from './measure.ts';

const ASIDES = 'unread, and taken for notes, scripts, or the models and output of a program';

/** Takes the files that checks were to read, and couldn't. */
export type CoverageOf = (unreadable: readonly string[]) => Coverage;

function foldersOf(
  { scopes }: OpenRelease,
  { read, unread }: FileAccounts,
  asides: ReadonlySet<string>,
): FolderFiles[] {
  const isAccepted = scopedMatcher(scopes, 'checksum-only');
  const [readIn, unreadIn] = [pathsByScope(scopes, read), pathsByScope(scopes, [...unread.keys()])];
  return scopes.map((scope) => ({
    folder: scope.folder,
    read: readIn(scope),
    unread: unreadIn(scope).filter((path) => !isAccepted(path) && !asides.has(path)),
    checksumOnly: unreadIn(scope).filter(isAccepted),
  }));
}

export async function inventoryOf(
  release: OpenRelease,
  sets: readonly FileSet[],
  removedSets: readonly FileSet[],
): Promise<[Inventory, CoverageOf]> {
  const { files } = release;
  const measures = new Map<StatedChecksum, Measure | Problem | undefined>();
  for (const stated of sets.flatMap((set) => promisesOf(set, 'checksum')))
    measures.set(stated, await attempt(() => measure(files, stated)));
  const present = new Set(files.source.files.map(({ path }) => path));
  const accounts = await accountsOf(release);
  const folders = foldersOf(release, accounts, await asidesAmong([...accounts.unread.keys()], files));
  return [
    { folders, unreadCauses: accounts.unread, present, removedSets, measures },
    (unreadable) => coverageOf(folders, accounts, files, unreadable),
  ];
}

/** Counts the files as they lie in the folder. So an archive is one file, which is unread if any of its data is. */
function coverageOf(
  folders: readonly FolderFiles[],
  accounts: FileAccounts,
  files: ReleaseFiles,
  unreadable: readonly string[],
): Coverage {
  const kinds = new Map<string, keyof Coverage>();
  for (const kind of ['read', 'checksumOnly', 'unread'] as const)
    for (const path of folders.flatMap((folder) => folder[kind])) kinds.set(archiveOf(path, files) ?? path, kind);
  for (const path of unreadable.map((one) => archiveOf(one, files) ?? one))
    if (kinds.has(path)) kinds.set(path, 'unread');
  const counts = countEach([...kinds.values()]);
  const hidden = (files.source.hidden?.paths() ?? []).map((path) => [path, nonDataKindOf(path)!] as const);
  const asides = [...accounts.unread.keys()].filter((path) => !kinds.has(path)).map((path) => [path, ASIDES] as const);
  const notData = [...accounts.notData, ...asides, ...hidden].filter(([path]) => !archiveOf(path, files));
  return {
    read: counts.get('read') ?? 0,
    hashed: [...accounts.hashed].filter((path) => kinds.get(path) === 'read').length || undefined,
    unread: counts.get('unread') ?? 0,
    checksumOnly: counts.get('checksumOnly') ?? 0,
    notData: groupBy(notData, ([, reason]) => reason).map((alike) => ({
      reason: alike[0][1],
      files: alike.length,
      examples: alike.slice(0, MOST_EXAMPLES).map(([path]) => path),
    })),
  };
}
