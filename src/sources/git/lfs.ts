import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { once } from '../../shared/memo.ts';
import { fileMatches } from '../digests.ts';
import { SourceFailure } from '../failure.ts';
import { fileChunks } from '../file-chunks.ts';
import { tryGit } from './command.ts';
import type { Repository } from './repository.ts';

const POINTER =
  /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\noid sha256:([0-9a-f]{64})\r?\nsize (\d{1,15})\s*$/;

export interface Pointer {
  sha256: string;
  bytes: number;
}

export function mayBePointer(bytes: number): boolean {
  return bytes > 120 && bytes < 1024;
}

export function parsePointer(text: Buffer): Pointer | undefined {
  const [, sha256, size] = POINTER.exec(text.toString('latin1')) ?? [];
  return sha256 === undefined ? undefined : { sha256, bytes: Number(size) };
}

/** Gives the content that a pointer names. */
export type LfsReader = (pointer: Pointer, path: string) => AsyncIterable<Uint8Array>;

/** For the pointers of one tree. */
export function lfsReader({ location, commonDir }: Repository, tree: string): LfsReader {
  // Given the commit, git-lfs would want every blob of it, which a sparse checkout lacks.
  const fetch = once(() => tryGit(location, ['lfs', 'fetch', '--include=', 'origin', tree]));
  return async function* (pointer, path) {
    const { sha256 } = pointer;
    const { output } = await tryGit(location, ['config', '--get', 'lfs.storage']);
    const objects = resolve(commonDir, output.toString().trim() || 'lfs', 'objects');
    const object = join(objects, sha256.slice(0, 2), sha256.slice(2, 4), sha256);
    // A checkout holds only its own commit's objects. One that has no store doesn't want any.
    const fetched = !existsSync(object) && existsSync(objects) ? await fetch() : undefined;
    if (fetched?.ok === false && !existsSync(object)) {
      const remedy = 'Check that git-lfs is installed, that origin has the file, and that git may read from origin.';
      const cause = `is in Git LFS, and fetching it failed: ${fetched.complaint}.`;
      throw new SourceFailure('unreachable', cause, remedy, { path });
    }
    if (await fileMatches(object, pointer)) return yield* fileChunks(object, path);
    const remedy = 'Run `git lfs pull`, or set `lfs: true` on actions/checkout.';
    throw new SourceFailure('unreachable', 'This is a Git LFS pointer, not the data.', remedy, { path });
  };
}
