import { createHash } from 'node:crypto';
import type { SourceFile } from '../model/source.ts';
import { Problem } from '../shared/problem.ts';
import type { ReleaseFiles } from './release-files.ts';

async function blobIdOf(files: ReleaseFiles, { path, bytes }: SourceFile, digits: number): Promise<string> {
  const hash = createHash(digits === 40 ? 'sha1' : 'sha256').update(`blob ${bytes}\0`);
  for await (const chunk of files.read(path)) hash.update(chunk);
  return hash.digest('hex');
}

/** Whether a file has the same bytes in both. It spares the base a read wherever its source knows a hash. */
async function isSameFile(path: string, head: ReleaseFiles, base: ReleaseFiles): Promise<boolean> {
  const [now, earlier] = [head.get(path), base.get(path)];
  if (!now || !earlier) return now === earlier;
  if (now.refused || earlier.refused || now.bytes !== earlier.bytes) return false;
  try {
    if (earlier.blob === undefined || earlier.sha256)
      return (await head.checksum(path)) === (await base.checksum(path));
    return earlier.blob === (now.blob ?? (await blobIdOf(head, now, earlier.blob.length)));
  } catch (error) {
    if (error instanceof Problem) return false;
    throw error;
  }
}

export async function areSameFiles(paths: readonly string[], head: ReleaseFiles, base: ReleaseFiles): Promise<boolean> {
  for (const path of new Set(paths)) if (!(await isSameFile(path, head, base))) return false;
  return true;
}
