import type { Source, SourceFile } from '../model/source.ts';
import type { FileChecksum } from '../report/report.ts';
import { digestOf } from '../report/verdict.ts';
import { hashOf } from '../sources/digests.ts';
import { isAbsentData } from '../sources/dvc.ts';

/**
 * Identifies all the files of a version. Unlike a report's digest, it doesn't depend on the config.
 * A file is read only where neither its source nor the audit has a hash of it. The tracking issue stores the result.
 */
export async function contentOf(source: Source, audited: readonly FileChecksum[]): Promise<string> {
  const known = new Map(audited.map(({ path, sha256 }) => [path, sha256]));
  const hashes: { path: string; sha256: string }[] = [];
  for (const file of source.files.filter((listed) => !isAbsentData(listed))) {
    const sha256 = listedHash(file) ?? known.get(file.path) ?? (await hashOf(source.read(file.path)));
    hashes.push({ path: file.path, sha256 });
  }
  return digestOf(hashes);
}

function listedHash({ refused, sha256, blob }: SourceFile): string | undefined {
  return refused === undefined ? (sha256 ?? blob) : 'refused';
}
