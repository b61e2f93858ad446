import { createHash, type Hash } from 'node:crypto';
import { Problem } from '../shared/problem.ts';
import { fileChunks } from './file-chunks.ts';

/** What a service or a pointer says about a file's content. */
export interface Expected {
  bytes: number;
  sha256?: string;
  /** The SHA-1 that git gives the content. */
  blob?: string;
}

export const SHA256 = /^[0-9a-f]{64}$/;

export async function hashOf(chunks: AsyncIterable<Uint8Array>, hash = createHash('sha256')): Promise<string> {
  for await (const chunk of chunks) hash.update(chunk);
  return hash.digest('hex');
}

/** Starts the hash by which git knows a file of that size. `id` is one of the same repository, whose length tells the algorithm. */
export function blobHash(bytes: number, id: string): Hash {
  return createHash(id.length === 40 ? 'sha1' : 'sha256').update(`blob ${bytes}\0`);
}

export class ContentCheck {
  bytes = 0;
  readonly #expected: Expected;
  readonly #sha256 = createHash('sha256');
  readonly #blob: Hash | undefined;

  constructor(expected: Expected) {
    this.#expected = expected;
    this.#blob = expected.blob === undefined ? undefined : blobHash(expected.bytes, expected.blob);
  }

  add(chunk: Uint8Array): void {
    this.bytes += chunk.length;
    this.#sha256.update(chunk);
    this.#blob?.update(chunk);
  }

  /** The content's SHA-256, or undefined where the content is not the expected one. */
  finish(): string | undefined {
    const sha256 = this.#sha256.digest('hex');
    const expected = this.#expected;
    const sameHashes = (expected.sha256 ?? sha256) === sha256 && expected.blob === this.#blob?.digest('hex');
    return sameHashes && this.bytes === expected.bytes ? sha256 : undefined;
  }
}

/** False also where the file is absent or unreadable. */
export async function fileMatches(location: string, expected: Expected): Promise<boolean> {
  const check = new ContentCheck(expected);
  try {
    for await (const chunk of fileChunks(location, location)) {
      check.add(chunk);
      if (check.bytes > expected.bytes) return false;
    }
  } catch (error) {
    if (error instanceof Problem) return false;
    throw error;
  }
  return check.finish() !== undefined;
}
