import { existsSync, type Stats, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Source } from '../model/source.ts';
import { systemCodeOf } from '../shared/disk.ts';
import { Problem } from '../shared/problem.ts';
import { quoted } from '../shared/wording.ts';
import { type Address, parseAddress } from './address.ts';
import { openDirectory } from './directory.ts';
import { surroundingsOnDisk, withAbsentData } from './dvc.ts';
import { sourceOf } from './entries.ts';
import { SourceFailure } from './failure.ts';
import { withLeftOutFiles } from './git/sparse.ts';
import type { SourceOptions } from './options.ts';
import { isArchiveName } from './paths.ts';
import type { Version } from './version.ts';

export type { SourceOptions } from './options.ts';
export type { Version } from './version.ts';

export async function openSource(address: string, options: SourceOptions = {}): Promise<Source> {
  return openAddress(parseAddress(address), address, options);
}

/** Opens a version at the commit it was listed with, wherever its tag or branch has moved since. */
export async function openVersion({ source, revision }: Version, options: SourceOptions = {}): Promise<Source> {
  const address = parseAddress(source);
  const pinned = revision !== undefined && (address.kind === 'git' || address.kind === 'hub');
  return openAddress(pinned ? { ...address, revision } : address, source, options);
}

/** Oldest first. */
export async function listVersions(text: string, options: SourceOptions = {}): Promise<Version[]> {
  const address = parseAddress(text);
  switch (address.kind) {
    case 'git':
      return (await import('./git/versions.ts')).listGitVersions(address, options);
    case 'hub':
      return (await import('./remote/hub.ts')).listHubVersions(address, options);
    case 'release':
      return (await import('./remote/releases.ts')).listReleaseVersions(address, options);
    case 'local':
      throw new Problem(
        `${quoted(text)} is a local path, which has no versions.`,
        'Give git:, git::PATH, hf://datasets/OWNER/NAME or gh-release://OWNER/REPO.',
      );
  }
}

/** All but the directory source load on demand, to keep the start quick. */
async function openAddress(address: Address, label: string, options: SourceOptions): Promise<Source> {
  switch (address.kind) {
    case 'git':
      return (await import('./git/source.ts')).openGit(address, label, options);
    case 'hub':
      return (await import('./remote/hub.ts')).openHub(address, label, options);
    case 'release':
      return (await import('./remote/releases.ts')).openRelease(address, label, options);
    case 'local':
      return openLocal(resolve(options.cwd ?? '.', address.path), label, options);
  }
}

async function openLocal(location: string, label: string, options: SourceOptions): Promise<Source> {
  const around = surroundingsOnDisk(location);
  // That DVC tracks a missing folder says more than that it is missing.
  const tracked = existsSync(location) ? undefined : await withAbsentData(sourceOf([], { label }), around);
  if (tracked?.files.length) return tracked;
  const stats = statsOf(location, label);
  if (stats.isDirectory())
    return withLeftOutFiles(await withAbsentData(openDirectory(location, label), around), location);
  if (stats.isFile() && isArchiveName(label)) {
    return (await import('./archive/source.ts')).openLocalArchive(location, label, options);
  }
  throw new Problem(
    `${quoted(label)} is not a folder, a .zip or a .tar.gz.`,
    'Name the folder that holds the release.',
  );
}

function statsOf(location: string, label: string): Stats {
  try {
    return statSync(location);
  } catch (error) {
    const code = systemCodeOf(error);
    if (code === 'ENOENT' || code === 'ENOTDIR') {
      throw new SourceFailure('missing', `There is no folder or archive ${quoted(label)}.`, 'Check the path.');
    }
    throw new Problem(`${quoted(label)} can't be read (${code}).`, 'Check the path and its permissions.');
  }
}
