import { type Dirent, lstatSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Source } from '../model/source.ts';
import { isInside, relativePath, systemCodeOf } from '../shared/disk.ts';
import { once } from '../shared/memo.ts';
import { pathIn } from '../shared/paths.ts';
import { Problem } from '../shared/problem.ts';
import { quoted } from '../shared/wording.ts';
import { type Entry, limitLinkedEntries, REFUSALS, type Refusal, refusedEntry, sourceOf } from './entries.ts';
import { fileChunks } from './file-chunks.ts';
import { isBlobOfSnapshot } from './hub-cache.ts';
import { isSkippedFolder } from './paths.ts';

// A checkout keeps its token under .git, and a finding would quote it. git-annex keeps data there too.
const GIT_INTERNALS = /(^|\/)\.git(?!\/annex\/objects\/)(\/|$)/i;

const GIT_LINK: Refusal = { reason: "is a link into git's own files", remedy: 'Remove the link.' };

interface Folder {
  /** Holds no link. */
  location: string;
  path: string;
  parent?: Folder;
  behindLink: boolean;
}

export function openDirectory(location: string, label: string): Source {
  try {
    const root = realpathSync.native(location);
    const { entries, skipped } = listingOf(root);
    const paths = once(() =>
      skipped.flatMap((path) => (GIT_INTERNALS.test(path) ? [] : pathsBelow(root, path))).sort(),
    );
    return sourceOf(entries, { label, hidden: { folders: skipped.sort(), paths } });
  } catch (error) {
    const code = systemCodeOf(error);
    if (code === undefined) throw error;
    throw new Problem(`The folder ${quoted(label)} can't be read (${code}).`, 'Check its permissions.');
  }
}

/** It follows no link. A folder that can't be listed counts as one file. */
function pathsBelow(root: string, folder: string): string[] {
  try {
    return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((child) =>
      child.isDirectory() ? pathsBelow(root, pathIn(folder, child.name)) : pathIn(folder, child.name),
    );
  } catch {
    return [folder];
  }
}

/** The files below `root`, and the hidden folders that were passed over. */
function listingOf(root: string): { entries: Entry[]; skipped: string[] } {
  const [entries, skipped]: [Entry[], string[]] = [[], []];
  let seenBehindLinks = 0;

  function walk(folder: Folder): void {
    for (const child of readdirSync(folder.location, { withFileTypes: true })) {
      const path = pathIn(folder.path, child.name);
      if (folder.behindLink) limitLinkedEntries(++seenBehindLinks, path);
      try {
        visit(child, path, folder);
      } catch (error) {
        const code = systemCodeOf(error);
        if (code === undefined) throw error;
        entries.push(refusedEntry(path, refusalForError(code, child)));
      }
    }
  }

  function visit(child: Dirent, path: string, parent: Folder): void {
    const named = join(parent.location, child.name);
    if (isSkippedFolder(child.name) && statSync(named, { throwIfNoEntry: false })?.isDirectory()) {
      if (child.isDirectory()) skipped.push(path);
      return;
    }
    const isLink = child.isSymbolicLink();
    const location = isLink ? realpathSync.native(named) : named;
    const refusal = isLink ? refusalForLink(location, parent) : undefined;
    if (refusal) {
      entries.push(refusedEntry(path, refusal));
      return;
    }
    const stats = lstatSync(location);
    if (stats.isDirectory()) walk({ location, path, parent, behindLink: parent.behindLink || isLink });
    else if (!stats.isFile()) entries.push(refusedEntry(path, REFUSALS.special));
    else entries.push({ file: { path, bytes: stats.size }, read: () => fileChunks(location, path) });
  }

  function refusalForLink(target: string, parent: Folder): Refusal | undefined {
    if (!isInside(root, target)) return isBlobOfSnapshot(target, root) ? undefined : REFUSALS.leavingLink;
    if (GIT_INTERNALS.test(relativePath(root, target))) return GIT_LINK;
    for (let folder: Folder | undefined = parent; folder; folder = folder.parent) {
      if (isInside(target, folder.location)) return REFUSALS.loopingLink;
    }
    return undefined;
  }

  walk({ location: root, path: '.', behindLink: false });
  return { entries, skipped };
}

function refusalForError(code: string, child: Dirent): Refusal {
  if (code === 'ELOOP') return REFUSALS.loopingLink;
  if (child.isSymbolicLink() && (code === 'ENOENT' || code === 'ENOTDIR')) return REFUSALS.danglingLink;
  const what = child.isDirectory() ? "is a folder that can't be listed" : "can't be read";
  return { reason: `${what} (${code})`, remedy: 'Check its permissions, and that its name is valid UTF-8.' };
}
