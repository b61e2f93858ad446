import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileMatches } from '../digests.ts';
import { SourceFailure } from '../failure.ts';
import { fileChunks } from '../file-chunks.ts';
import { type GitResult, tryGit } from './command.ts';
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

/** The LFS objects that one tree points to. */
export class LfsStore {
  private readonly repository: Repository;
  private readonly tree: string;
  private fetched: Promise<GitResult> | undefined;

  constructor(repository: Repository, tree: string) {
    this.repository = repository;
    this.tree = tree;
  }

  /** The content that a pointer names. */
  async *chunksOf(pointer: Pointer, path: string): AsyncGenerator<Uint8Array> {
    const { sha256 } = pointer;
    const objects = await this.folder();
    const location = join(objects, sha256.slice(0, 2), sha256.slice(2, 4), sha256);
    // A checkout holds only its own commit's objects. One that has no store doesn't want any.
    if (!existsSync(location) && existsSync(objects)) await this.fetch(location, path);
    if (await fileMatches(location, pointer)) return yield* fileChunks(location, path);
    const remedy = 'Run `git lfs pull`, or set `lfs: true` on actions/checkout.';
    throw new SourceFailure('unreachable', 'This is a Git LFS pointer, not the data.', remedy, { path });
  }

  private async folder(): Promise<string> {
    const { location, commonDir } = this.repository;
    const { output } = await tryGit(location, ['config', '--get', 'lfs.storage']);
    return resolve(commonDir, output.toString().trim() || 'lfs', 'objects');
  }

  /** Given the commit, git-lfs would want every blob of it, which a sparse checkout lacks. */
  private async fetch(wanted: string, path: string): Promise<void> {
    this.fetched ??= tryGit(this.repository.location, ['lfs', 'fetch', '--include=', 'origin', this.tree]);
    const { ok, complaint } = await this.fetched;
    if (ok || existsSync(wanted)) return;
    const remedy = 'Check that git-lfs is installed, that origin has the file, and that git may read from origin.';
    throw new SourceFailure('unreachable', `is in Git LFS, and fetching it failed: ${complaint}.`, remedy, { path });
  }
}
