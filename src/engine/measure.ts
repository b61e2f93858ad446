import { createHash, getHashes, type Hash } from 'node:crypto';
import type { Measure } from '../model/inventory.ts';
import type { StatedChecksum } from '../model/promises.ts';
import { archiveOf } from '../release/inventory.ts';
import type { ReleaseFiles } from '../release/release-files.ts';
import { sumOf } from '../shared/lists.ts';
import { pathFrom } from '../shared/paths.ts';
import { Problem } from '../shared/problem.ts';
import { quoted, unicodeEscape } from '../shared/wording.ts';
import { hashOf } from '../sources/digests.ts';

type Stated = Pick<StatedChecksum, 'path' | 'hash' | 'bytes'>;

function hasherFor({ path, hash }: Stated): Hash | undefined {
  if (!hash) return undefined;
  const plain = (name: string): string => name.toLowerCase().replaceAll(/[-_]/g, '');
  const algorithm = getHashes().find((name) => plain(name) === plain(hash.algorithm));
  if (algorithm) return createHash(algorithm);
  const cause = `Its checksum is stated in ${quoted(hash.algorithm)}, which can't be computed here.`;
  throw new Problem(cause, 'State its SHA-256.', { path });
}

/** Whether the file would be as stated with every line end as LF, or as CRLF. */
export async function matchesWithOtherLineEnds(files: ReleaseFiles, stated: Stated): Promise<boolean> {
  const variants = ['\n', '\r\n'].map((end) => ({ end, hasher: hasherFor(stated), bytes: 0 }));
  const take = (text: string): void => {
    for (const variant of variants) {
      const converted = text.replaceAll(/\r?\n/g, variant.end);
      variant.hasher?.update(converted, 'latin1');
      variant.bytes += converted.length;
    }
  };
  let held = '';
  for await (const chunk of files.read(stated.path)) {
    const text = held + Buffer.from(chunk).toString('latin1');
    held = text.endsWith('\r') ? '\r' : '';
    take(text.slice(0, text.length - held.length));
  }
  take(held);
  return variants.some(({ hasher, bytes }) => isAsStated(stated, bytes, hasher?.digest('hex')));
}

function isAsStated(stated: Stated, bytes: number, hex: string | undefined): boolean {
  return (stated.bytes ?? bytes) === bytes && stated.hash?.hex.toLowerCase() === hex;
}

async function hexOf(files: ReleaseFiles, stated: Stated): Promise<string | undefined> {
  if (stated.hash?.algorithm === 'sha256') return files.checksum(stated.path);
  const hasher = hasherFor(stated);
  return hasher && hashOf(files.read(stated.path), hasher);
}

/** DVC hashes a folder by the list of its files' hashes, as Python writes that in JSON. */
async function measureFolder(files: ReleaseFiles, stated: StatedChecksum): Promise<Measure> {
  const nameOf = (path: string): string | undefined => pathFrom(stated.path, path);
  const members = files.source.files.filter(({ path }) => nameOf(path) && !archiveOf(path, files));
  const entries: string[] = [];
  for (const { path } of stated.hash ? members : [])
    entries.push(`{"md5": "${await hexOf(files, { ...stated, path })}", "relpath": ${JSON.stringify(nameOf(path))}}`);
  const list = `[${entries.join(', ')}]`.replace(/[^ -~]/g, unicodeEscape);
  return {
    bytes: sumOf(members, ({ bytes }) => bytes),
    hex: hasherFor(stated)?.update(list).digest('hex'),
    onlyLineEnds: false,
    mayHoldOtherFiles: members.length > stated.files! || files.source.hidden?.paths().some(nameOf),
  };
}

/** Undefined for a file that is missing. */
export async function measure(files: ReleaseFiles, stated: StatedChecksum): Promise<Measure | undefined> {
  const bytes = files.get(stated.path)?.bytes;
  if (bytes === undefined) return stated.files ? measureFolder(files, stated) : undefined;
  const hex = await hexOf(files, stated);
  const onlyLineEnds = !isAsStated(stated, bytes, hex) && (await matchesWithOtherLineEnds(files, stated));
  return { bytes, hex, onlyLineEnds };
}
