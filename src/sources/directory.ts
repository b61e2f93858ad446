import { type Dirent, lstatSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Source } from '../model/source.ts';
import { isInside, relativePath } from '../shared/disk.ts';
import { once } from '../shared/memo.ts';
import { pathIn } from '../shared/paths.ts';
import { Problem } from '../shared/problem.ts';
import { quoted } from '../shared/wording.ts';
import { type Entry, limitLinkedEntries, REFUSALS, type Refusal, refusedEntry, sourceOf } from './entries.ts';
import { systemCodeOf } from './failure.ts';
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
    const { entries, skipped } = new DirectoryWalk(root);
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

class DirectoryWalk {
  readonly entries: Entry[] = [];
  readonly skipped: string[] = [];
  private readonly root: string;
  private seenBehindLinks = 0;

  constructor(root: string) {
    this.root = root;
    this.walk({ location: root, path: '.', behindLink: false });
  }

  private walk(folder: Folder): void {
    for (const child of readdirSync(folder.location, { withFileTypes: true })) {
      const path = pathIn(folder.path, child.name);
      if (folder.behindLink) limitLinkedEntries(++this.seenBehindLinks, path);
      try {
        this.visit(child, path, folder);
      } catch (error) {
        const code = systemCodeOf(error);
        if (code === undefined) throw error;
        this.entries.push(refusedEntry(path, refusalForError(code, child)));
      }
    }
  }

  private visit(child: Dirent, path: string, parent: Folder): void {
    const named = join(parent.location, child.name);
    if (isSkippedFolder(child.name) && statSync(named, { throwIfNoEntry: false })?.isDirectory()) {
      if (child.isDirectory()) this.skipped.push(path);
      return;
    }
    const isLink = child.isSymbolicLink();
    const location = isLink ? realpathSync.native(named) : named;
    const refusal = isLink ? this.refusalForLink(location, parent) : undefined;
    if (refusal) {
      this.entries.push(refusedEntry(path, refusal));
      return;
    }
    const stats = lstatSync(location);
    if (stats.isDirectory()) this.walk({ location, path, parent, behindLink: parent.behindLink || isLink });
    else if (!stats.isFile()) this.entries.push(refusedEntry(path, REFUSALS.special));
    else this.entries.push({ file: { path, bytes: stats.size }, read: () => fileChunks(location, path) });
  }

  private refusalForLink(target: string, parent: Folder): Refusal | undefined {
    if (!isInside(this.root, target)) return isBlobOfSnapshot(target, this.root) ? undefined : REFUSALS.leavingLink;
    if (GIT_INTERNALS.test(relativePath(this.root, target))) return GIT_LINK;
    for (let folder: Folder | undefined = parent; folder; folder = folder.parent) {
      if (isInside(target, folder.location)) return REFUSALS.loopingLink;
    }
    return undefined;
  }
}

function refusalForError(code: string, child: Dirent): Refusal {
  if (code === 'ELOOP') return REFUSALS.loopingLink;
  if (child.isSymbolicLink() && (code === 'ENOENT' || code === 'ENOTDIR')) return REFUSALS.danglingLink;
  const what = child.isDirectory() ? "is a folder that can't be listed" : "can't be read";
  return { reason: `${what} (${code})`, remedy: 'Check its permissions, and that its name is valid UTF-8.' };
}
