import { posix } from 'node:path';
import { candidatesAmong, isDataFile, isMetadata, nonDataKindOf } from '../discovery/data-files.ts';
import { isOfFiles, type Part, pathsBehind } from '../model/declarations.ts';
import { partsOf, promisesOf } from '../model/file-set.ts';
import { LIMITS } from '../shared/limits.ts';
import { folderOf, foldersAbove, liesIn } from '../shared/paths.ts';
import { attempt, Problem } from '../shared/problem.ts';
import { compareText } from '../shared/wording.ts';
import { isArchiveName } from '../sources/paths.ts';
import type { OpenRelease } from './open-release.ts';
import type { ReleaseFiles } from './release-files.ts';
import { scopesOver } from './scopes.ts';

const SCHEMA_REFERENCE = /"\$ref"\s*:\s*"([^"#]+)/g;

/** The archive that holds a file, since nothing else is both a file and a folder. */
export function archiveOf(path: string, files: ReleaseFiles): string | undefined {
  return foldersAbove(path).find((folder) => files.get(folder));
}

export function partsIn({ sets, mappings }: OpenRelease): Part[] {
  return [...sets.flatMap(partsOf), ...mappings.map(({ part }) => part)];
}

/** The files that count by their name or because a promise covers them, with archives' members. */
function countedPaths(release: OpenRelease): string[] {
  const { files, paths, sets, readPaths } = release;
  const stated = sets.flatMap((set) => promisesOf(set, 'checksum')).map(({ path }) => path);
  const covered = [...partsIn(release).flatMap(pathsBehind), ...stated, ...readPaths];
  const all = new Set([...candidatesAmong(paths).filter(isDataFile), ...covered]);
  return [...all].filter((path) => files.get(path) && !files.get(path)!.refused);
}

/** The files that make up the release in a folder. An archive in it stands for its members. */
export function dataPathsIn(release: OpenRelease, folder: string): string[] {
  const isInside = (path: string): boolean => path !== folder && liesIn(folder, path);
  const shipped = countedPaths(release)
    .filter(isInside)
    .map((path) => {
      const archive = archiveOf(path, release.files);
      return archive !== undefined && isInside(archive) ? archive : path;
    });
  return [...new Set(shipped)].sort(compareText);
}

/** The tables' schemas, and the files that those refer to. */
export async function schemaPathsOf(parts: readonly Part[], files: ReleaseFiles): Promise<Set<string>> {
  const paths = new Set(parts.flatMap((part) => pathsBehind(part).slice(part.paths.length)));
  for (const path of paths) {
    const text = await attempt(() => files.text(path, LIMITS.configBytes));
    if (text instanceof Problem) continue;
    for (const [, target] of text.matchAll(SCHEMA_REFERENCE)) paths.add(posix.join(folderOf(path), target!));
  }
  return paths;
}

/** Each file is read, or unread for a cause, or no data for a reason. The maps go by path. */
export interface FileAccounts {
  read: string[];
  /** Those of them that checks know only by their bytes. */
  hashed: Set<string>;
  unread: Map<string, string>;
  notData: Map<string, string>;
}

function whyUnread(path: string, { files, unreadCauses, scopes }: OpenRelease): string {
  const { refused, bytes } = files.get(path)!;
  if (refused) return `It ${refused}.`;
  if (bytes === 0) return 'It is empty.';
  if (scopesOver(scopes, folderOf(path)).at(-1)?.config.infer === false) return 'The config switches inference off.';
  const cause =
    unreadCauses.get(path) ??
    (isArchiveName(path) ? 'No file in it is read.' : 'No layout takes it, and it was not tried as a table.');
  return isDataFile(path) ? cause : `Its extension is of no known format. ${cause}`;
}

/** Accounts for every file. An archive is one file, unless some of it is read. */
export async function accountsOf(release: OpenRelease): Promise<FileAccounts> {
  const { files } = release;
  const read = new Set(partsIn(release).flatMap(({ paths }) => paths));
  const schemas = await schemaPathsOf(partsIn(release), files);
  const opened = new Set([...read].map((path) => archiveOf(path, files)));
  const heeded = new Set(release.paths);
  const data = new Set([...candidatesAmong(release.paths), ...countedPaths(release)]);
  const whyNotData = (path: string): string | undefined => {
    if (schemas.has(path) || isMetadata(path)) return 'descriptions of the data';
    if (data.has(path)) return undefined;
    if (!heeded.has(path)) return 'ignored by the config';
    return nonDataKindOf(path) ?? 'in folders of results, logs, docs and tests';
  };
  const hashed = new Set(
    partsIn(release)
      .filter(isOfFiles)
      .flatMap(({ paths }) => paths),
  );
  const accounts: FileAccounts = { read: [], hashed, unread: new Map(), notData: new Map() };
  for (const path of files.source.files.map((file) => file.path).sort(compareText)) {
    if (release.excluded.has(path)) continue;
    const archive = archiveOf(path, files);
    if (archive === undefined ? opened.has(path) : !opened.has(archive)) continue;
    const reason = whyNotData(path);
    if (read.has(path) && !files.get(path)!.refused) accounts.read.push(path);
    else if (reason) accounts.notData.set(path, reason);
    else accounts.unread.set(path, whyUnread(path, release));
  }
  return accounts;
}
