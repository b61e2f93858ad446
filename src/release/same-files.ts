import { getOrCreate } from '../shared/memo.ts';
import { attempt, type Problem } from '../shared/problem.ts';
import { blobHash, hashOf } from '../sources/digests.ts';
import type { ReleaseFiles } from './release-files.ts';

/** Whether a file has the same bytes in both. It spares the base a read wherever its source knows a hash. */
async function isSameFile(path: string, head: ReleaseFiles, base: ReleaseFiles): Promise<boolean> {
  const [now, earlier] = [head.get(path), base.get(path)];
  if (!now || !earlier) return now === earlier;
  if (now.refused || earlier.refused || now.bytes !== earlier.bytes) return false;
  const haveSameHash = async (): Promise<boolean> =>
    earlier.blob === undefined || earlier.sha256
      ? (await head.checksum(path)) === (await base.checksum(path))
      : earlier.blob === (now.blob ?? (await hashOf(head.read(path), blobHash(now.bytes, earlier.blob))));
  return (await attempt(haveSameHash)) === true;
}

export async function areSameFiles(paths: readonly string[], head: ReleaseFiles, base: ReleaseFiles): Promise<boolean> {
  for (const path of new Set(paths)) if (!(await isSameFile(path, head, base))) return false;
  return true;
}

/** Whether the same bytes are also decoded in the same way. */
export async function areReadAlike(paths: readonly string[], head: ReleaseFiles, base: ReleaseFiles): Promise<boolean> {
  if (!(await areSameFiles(paths, head, base))) return false;
  const isDecodedAlike = async (path: string): Promise<boolean> =>
    (await head.encodingOf(path)) === (await base.encodingOf(path));
  for (const path of new Set(paths)) if ((await attempt(() => isDecodedAlike(path))) === false) return false;
  return true;
}

export function haveSamePaths({ source }: ReleaseFiles, base: ReleaseFiles): boolean {
  return source.files.length === base.source.files.length && source.files.every(({ path }) => base.get(path));
}

/** Those of the paths that both versions have, with other bytes. */
export async function editedAmong(paths: readonly string[], head: ReleaseFiles, base: ReleaseFiles): Promise<string[]> {
  const edited: string[] = [];
  for (const path of new Set(paths)) if (head.get(path) && !(await isSameFile(path, head, base))) edited.push(path);
  return edited;
}

/** For each file that was edited, one that has the same bytes now and had others. Only files of equal size are read. */
export async function newCopiesAmong(
  edited: readonly string[],
  head: ReleaseFiles,
  base: ReleaseFiles,
): Promise<Map<string, string>> {
  const sizes = new Set(edited.map((path) => head.get(path)!.bytes));
  const checksum = (files: ReleaseFiles, path: string): Promise<string | Problem> =>
    attempt(() => files.checksum(path));
  const alike = new Map<string | Problem, string[]>();
  for (const { path, bytes } of head.source.files)
    if (sizes.has(bytes) && base.get(path)) getOrCreate(alike, await checksum(head, path), () => []).push(path);
  const copies = new Map<string, string>();
  for (const path of edited) {
    const original = alike.get(await checksum(head, path))?.find((other) => other !== path);
    if (original && (await checksum(base, path)) !== (await checksum(base, original))) copies.set(path, original);
  }
  return copies;
}
