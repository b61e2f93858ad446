import { createReadStream, statSync } from 'node:fs';
import { createGunzip } from 'node:zlib';
import tar from 'tar-stream';
import { spool } from '../../formats/spool.ts';
import { type Entry, movedEntry, REFUSALS, refusedEntry } from '../entries.ts';
import { fileChunks } from '../file-chunks.ts';
import { escapesFolder, stepsOf } from '../paths.ts';
import { type Archive, memberPath, type Unpacked } from './members.ts';

type Header = tar.Header;

const INFLATE_BYTES = 2 ** 18;

/** A tar can't be read out of order, so its files go end to end into one temporary file. No name reaches the disk. */
export async function openTar(archive: Archive): Promise<Unpacked> {
  const members: Unpacked['members'] = [];
  const files = new Map<string, Entry>();
  let spentBytes = 0;
  async function* contents(): AsyncGenerator<Uint8Array> {
    for await (const [header, content] of recordsIn(archive)) {
      archive.allowance.spendEntries(archive.name, 1);
      const [path, start] = [memberPath(archive, header.name), spentBytes];
      for await (const chunk of content) {
        spentBytes += chunk.length;
        yield chunk;
      }
      const range = { start, bytes: spentBytes - start };
      const target = header.linkname ?? '';
      if (header.type === 'symlink') members.push({ path, target });
      else if (header.type === 'link') members.push(hardLink(path, target, files));
      else if (isPlainFile(header)) {
        files.set(path, { file: { path, bytes: range.bytes }, read: () => fileChunks(spooled.file, path, range) });
        members.push(files.get(path)!);
      } else if (header.type !== 'directory') members.push(refusedEntry(path, REFUSALS.special));
    }
  }
  const spooled = await spool(contents());
  return { members, spentBytes, close: spooled.remove };
}

async function* recordsIn({ location, name, allowance }: Archive): AsyncGenerator<[Header, AsyncIterable<Uint8Array>]> {
  const { size } = statSync(location);
  const packed = createReadStream(location);
  const inflated = createGunzip({ chunkSize: INFLATE_BYTES });
  const entries = tar.extract();
  packed.on('error', (error) => entries.destroy(error));
  inflated.on('error', (error) => entries.destroy(error));
  // Headers and padding count too: a bomb needs no file.
  inflated.on('data', (chunk: Buffer) => {
    try {
      allowance.spendBytes(name, chunk.length, size - packed.bytesRead);
    } catch (error) {
      inflated.destroy(error as Error);
    }
  });
  packed.pipe(inflated).pipe(entries as unknown as NodeJS.WritableStream);
  try {
    for await (const entry of entries) yield [entry.header, entry as AsyncIterable<Uint8Array>];
  } finally {
    packed.destroy();
    inflated.destroy();
  }
}

/** A hard link names an earlier file, from the archive's top. */
function hardLink(path: string, target: string, files: ReadonlyMap<string, Entry>): Entry {
  if (escapesFolder(target)) return refusedEntry(path, REFUSALS.leavingLink);
  const earlier = files.get(stepsOf(target).join('/'));
  return earlier ? movedEntry(earlier, path) : refusedEntry(path, REFUSALS.danglingLink);
}

/** A sparse file's stored bytes are a map of its content, not the content. */
function isPlainFile({ type, pax }: Header): boolean {
  const sparse = Object.keys(pax ?? {}).some((key) => key.startsWith('GNU.sparse.'));
  return (type === 'file' || type === 'contiguous-file') && !sparse;
}
