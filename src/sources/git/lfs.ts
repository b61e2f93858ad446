import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileMatches } from '../digests.ts';
import { fileChunks } from '../file-chunks.ts';
import { tryGit } from './command.ts';
import type { Repository } from './repository.ts';

const POINTER =
  /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\noid sha256:([0-9a-f]{64})\r?\nsize (\d{1,15})\s*$/;

export interface Pointer {
  sha256: string;
  bytes: number;
  text: Buffer;
}

export function mayBePointer(bytes: number): boolean {
  return bytes > 120 && bytes < 1024;
}

export function parsePointer(text: Buffer): Pointer | undefined {
  const [, sha256, size] = POINTER.exec(text.toString('latin1')) ?? [];
  return sha256 === undefined ? undefined : { sha256, bytes: Number(size), text };
}

async function objectsOf({ location, commonDir }: Repository): Promise<string> {
  const { output } = await tryGit(location, ['config', '--get', 'lfs.storage']);
  return resolve(commonDir, output.toString().trim() || 'lfs', 'objects');
}

/**
 * Fetches the folder's LFS objects at a commit, since a checkout has only its own. One that has none doesn't want any.
 * Gives git's complaint if that fails.
 */
export async function fetchLfsObjects(repository: Repository, commit: string): Promise<string | undefined> {
  if (!existsSync(await objectsOf(repository))) return undefined;
  // Other characters would be read as a pattern or a list.
  const only = /^[\w./-]+$/.test(repository.folder) ? [`--include=/${repository.folder}`] : [];
  const { ok, complaint } = await tryGit(repository.location, ['lfs', 'fetch', ...only, 'origin', commit]);
  return ok ? undefined : complaint;
}

/** The content that a pointer names where the local store holds it intact, and else the pointer itself. */
export async function* pointedChunks(
  repository: Repository,
  pointer: Pointer,
  path: string,
): AsyncGenerator<Uint8Array> {
  const { sha256 } = pointer;
  const location = join(await objectsOf(repository), sha256.slice(0, 2), sha256.slice(2, 4), sha256);
  if (await fileMatches(location, pointer)) yield* fileChunks(location, path);
  else yield pointer.text;
}
