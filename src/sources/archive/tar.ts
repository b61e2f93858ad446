import { createReadStream, statSync } from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import { createGunzip } from 'node:zlib';
import tar from 'tar-stream';
import { temporaryFile } from '../../shared/temporary.ts';
import { type Entry, movedEntry, REFUSALS, refusedEntry } from '../entries.ts';
import { fileChunks } from '../file-chunks.ts';
import { escapesFolder, stepsOf } from '../paths.ts';
import { type Archive, memberPath, type Unpacked } from './members.ts';

const INFLATE_BYTES = 2 ** 18;

interface Header {
  name: string;
  type?: string | null;
  linkname?: string | null;
  pax?: unknown;
}

/** A tar can't be read out of order, so its files go end to end into one temporary file. No name reaches the disk. */
export async function openTar(archive: Archive): Promise<Unpacked> {
  const { location, remove: close } = temporaryFile();
  try {
    const handle = await open(location, 'wx');
    const spool = new Spool(archive, location, handle);
    await spool.fill().finally(() => handle.close());
    return { members: spool.members, spentBytes: spool.bytes, close };
  } catch (error) {
    await close();
    throw error;
  }
}

class Spool {
  readonly members: Unpacked['members'] = [];
  bytes = 0;
  private readonly files = new Map<string, Entry>();
  private readonly archive: Archive;
  private readonly location: string;
  private readonly handle: FileHandle;

  constructor(archive: Archive, location: string, handle: FileHandle) {
    this.archive = archive;
    this.location = location;
    this.handle = handle;
  }

  async fill(): Promise<void> {
    const { size } = statSync(this.archive.location);
    const packed = createReadStream(this.archive.location);
    const inflated = createGunzip({ chunkSize: INFLATE_BYTES });
    const entries = tar.extract();
    packed.on('error', (error) => entries.destroy(error));
    inflated.on('error', (error) => entries.destroy(error));
    // Headers and padding count too: a bomb needs no file.
    inflated.on('data', (chunk: Buffer) => {
      try {
        this.archive.allowance.spendBytes(this.archive.name, chunk.length, size - packed.bytesRead);
      } catch (error) {
        inflated.destroy(error as Error);
      }
    });
    packed.pipe(inflated).pipe(entries as unknown as NodeJS.WritableStream);
    try {
      for await (const entry of entries) await this.add(entry.header, entry as AsyncIterable<Uint8Array>);
    } finally {
      packed.destroy();
      inflated.destroy();
    }
  }

  private async add(header: Header, content: AsyncIterable<Uint8Array>): Promise<void> {
    this.archive.allowance.spendEntries(this.archive.name, 1);
    const path = memberPath(this.archive, header.name);
    const start = this.bytes;
    for await (const chunk of content) {
      await this.handle.writeFile(chunk);
      this.bytes += chunk.length;
    }
    const range = { start, bytes: this.bytes - start };
    const target = header.linkname ?? '';
    if (header.type === 'symlink') this.members.push({ path, target });
    else if (header.type === 'link') this.members.push(this.hardLink(path, target));
    else if (isPlainFile(header)) {
      const entry = { file: { path, bytes: range.bytes }, read: () => fileChunks(this.location, path, range) };
      this.files.set(path, entry);
      this.members.push(entry);
    } else if (header.type !== 'directory') this.members.push(refusedEntry(path, REFUSALS.special));
  }

  /** A hard link names an earlier file, from the archive's top. */
  private hardLink(path: string, target: string): Entry {
    if (escapesFolder(target)) return refusedEntry(path, REFUSALS.leavingLink);
    const earlier = this.files.get(stepsOf(target).join('/'));
    return earlier ? movedEntry(earlier, path) : refusedEntry(path, REFUSALS.danglingLink);
  }
}

/** A sparse file's stored bytes are a map of its content, not the content. */
function isPlainFile({ type, pax }: Header): boolean {
  const sparse = Object.keys(pax ?? {}).some((key) => key.startsWith('GNU.sparse.'));
  return (type === 'file' || type === 'contiguous-file') && !sparse;
}
