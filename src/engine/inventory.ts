import { MOST_EXAMPLES } from '../columns/tally.ts';
import { type FileSet, promisesOf } from '../model/file-set.ts';
import type { FolderFiles, Inventory, Measure } from '../model/inventory.ts';
import type { StatedChecksum } from '../model/promises.ts';
import { accountsOf, type FileAccounts } from '../release/inventory.ts';
import type { OpenRelease } from '../release/open-release.ts';
import { pathsByScope, scopedMatcher } from '../release/scopes.ts';
import type { Coverage } from '../report/report.ts';
import { groupBy, sumOf } from '../shared/lists.ts';
import { attempt, type Problem } from '../shared/problem.ts';
import { measure } from './measure.ts';

function foldersOf({ scopes }: OpenRelease, { read, unread }: FileAccounts): FolderFiles[] {
  const isAccepted = scopedMatcher(scopes, 'checksum-only');
  const [readIn, unreadIn] = [pathsByScope(scopes, read), pathsByScope(scopes, [...unread.keys()])];
  return scopes.map((scope) => ({
    folder: scope.folder,
    read: readIn(scope),
    unread: unreadIn(scope).filter((path) => !isAccepted(path)),
    checksumOnly: unreadIn(scope).filter(isAccepted),
  }));
}

export async function inventoryOf(
  release: OpenRelease,
  sets: readonly FileSet[],
  removedSets: readonly FileSet[],
): Promise<Inventory> {
  const { files } = release;
  const measures = new Map<StatedChecksum, Measure | Problem>();
  for (const stated of sets.flatMap((set) => promisesOf(set, 'checksum')))
    if (files.get(stated.path)) measures.set(stated, await attempt(() => measure(files, stated)));
  const present = new Set(files.source.files.map(({ path }) => path));
  const accounts = await accountsOf(release);
  const { unread: unreadCauses, notData } = accounts;
  return { folders: foldersOf(release, accounts), unreadCauses, notData, present, removedSets, measures };
}

export function coverageOf({ folders, notData }: Inventory): Coverage {
  const count = (kind: 'read' | 'unread' | 'checksumOnly'): number => sumOf(folders, (folder) => folder[kind].length);
  return {
    read: count('read'),
    unread: count('unread'),
    checksumOnly: count('checksumOnly'),
    notData: groupBy([...notData], ([, reason]) => reason).map((alike) => ({
      reason: alike[0][1],
      files: alike.length,
      examples: alike.slice(0, MOST_EXAMPLES).map(([path]) => path),
    })),
  };
}
