import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { crc32, createInflateRaw } from 'node:zlib';
import yauzl from 'yauzl';

const UTF8_FLAG = 0x800;
/** By the type in a Unix mode. Other systems state none. */
const KINDS = new Map<number, ZipEntry['kind']>([
  [0, 'file'],
  [0o10, 'file'],
  [0o04, 'folder'],
  [0o12, 'link'],
]);

export interface ZipEntry {
  /** As stored, and so never to be used on a disk. */
  path: string;
  kind: 'file' | 'folder' | 'link' | 'special';
  /** Reading fails where an entry passes this size, so it can be trusted. */
  bytes: number;
  /** False if it is encrypted, or compressed by a method other than deflate. */
  isReadable: boolean;
  /** Inflates it, and checks it at its end. */
  read(): AsyncIterable<Uint8Array>;
}

export interface Zip {
  entries: ZipEntry[];
  close(): Promise<void>;
}

/** Each read has a descriptor of its own. yauzl's streams share one, and throw from a callback if one is left half read. */
async function* contentOf(location: string, zip: yauzl.ZipFile, entry: yauzl.Entry): AsyncGenerator<Uint8Array> {
  if (!entry.canDecodeFileData()) throw new Error('it is encrypted, or compressed by a method other than deflate');
  const { fileDataStart: start } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
  if (entry.compressedSize === 0) return;
  const stored = createReadStream(location, { start, end: start + entry.compressedSize - 1 });
  // An error on either side ends the iteration, so the callback has nothing to do.
  yield* entry.compressionMethod === 0 ? stored : pipeline(stored, createInflateRaw({ chunkSize: 2 ** 16 }), () => {});
}

function entryOf(location: string, zip: yauzl.ZipFile, entry: yauzl.Entry): ZipEntry {
  // macOS writes UTF-8 names without saying so.
  const flags = entry.generalPurposeBitFlag | (isUtf8(entry.fileNameRaw) ? UTF8_FLAG : 0);
  const path = yauzl.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false);
  return {
    path,
    kind: path.endsWith('/') ? 'folder' : (KINDS.get(entry.externalFileAttributes >>> 28) ?? 'special'),
    bytes: entry.uncompressedSize,
    isReadable: entry.canDecodeFileData(),
    async *read() {
      let [checksum, bytes] = [0, 0];
      for await (const chunk of contentOf(location, zip, entry)) {
        bytes += chunk.length;
        if (bytes > entry.uncompressedSize) throw new Error('it holds too many bytes for its stated size');
        checksum = crc32(chunk, checksum);
        yield chunk;
      }
      if (bytes < entry.uncompressedSize) throw new Error('it holds too few bytes for its stated size');
      if (checksum !== entry.crc32) throw new Error('its CRC-32 is wrong');
    },
  };
}

/** `admit` may refuse the number of entries before any is listed. Damage is thrown as a plain error. */
export async function openZipFile(location: string, admit: (entries: number) => void): Promise<Zip> {
  const zip = await yauzl.openPromise(location, { autoClose: false, decodeStrings: false, validateEntrySizes: true });
  const close = (): Promise<void> =>
    new Promise((resolve) => (zip.isOpen ? zip.once('close', resolve).close() : resolve()));
  try {
    admit(zip.entryCount);
    const entries: ZipEntry[] = [];
    for await (const entry of zip.eachEntry()) entries.push(entryOf(location, zip, entry));
    return { entries, close };
  } catch (error) {
    await close();
    throw error;
  }
}
