import { isUtf8 } from 'node:buffer';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import yauzl from 'yauzl';
import { type Entry, REFUSALS, type Refusal, refusedEntry } from '../entries.ts';
import { type Link, LONGEST_PATH } from '../link-tree.ts';
import { type Archive, admitMember, type Unpacked, unpackingProblem } from './members.ts';

const UTF8_FLAG = 0x800;
const UNIX_TYPE = { unstated: 0, folder: 0o04, file: 0o10, link: 0o12 };
const UNDECODABLE: Refusal = {
  reason: 'is encrypted, or compressed by a method other than deflate',
  remedy: 'Pack it again as a plain zip, or unpack it yourself.',
};

/** Inflates an entry only when it is read, and stops where it passes its declared size, so declared sizes bind. */
export async function openZip(archive: Archive): Promise<Unpacked> {
  const options = { autoClose: false, decodeStrings: false, validateEntrySizes: true };
  const zip = await yauzl.openPromise(archive.location, options);
  const close = (): Promise<void> =>
    new Promise((resolve) => (zip.isOpen ? zip.once('close', resolve).close() : resolve()));
  try {
    const members: Unpacked['members'] = [];
    for await (const entry of zip.eachEntry()) {
      const member = await memberOf(archive, zip, entry);
      if (member) members.push(member);
    }
    return { members, spentBytes: 0, close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function memberOf(archive: Archive, zip: yauzl.ZipFile, entry: yauzl.Entry): Promise<Entry | Link | undefined> {
  // macOS writes UTF-8 names without saying so.
  const flags = entry.generalPurposeBitFlag | (isUtf8(entry.fileNameRaw) ? UTF8_FLAG : 0);
  const rawPath = yauzl.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false);
  const path = admitMember(archive, rawPath);
  const type = entry.externalFileAttributes >>> 28;
  if (rawPath.endsWith('/') || type === UNIX_TYPE.folder) return undefined;
  if (!entry.canDecodeFileData()) return refusedEntry(path, UNDECODABLE);
  const read = (): AsyncIterable<Uint8Array> => entryChunks(zip, entry, `${archive.name}/${path}`);
  if (type === UNIX_TYPE.link) {
    return { path, target: entry.uncompressedSize > LONGEST_PATH ? '' : (await buffer(read())).toString() };
  }
  if (type !== UNIX_TYPE.file && type !== UNIX_TYPE.unstated) return refusedEntry(path, REFUSALS.special);
  return { file: { path, bytes: entry.uncompressedSize }, read };
}

async function* entryChunks(zip: yauzl.ZipFile, entry: yauzl.Entry, name: string): AsyncGenerator<Uint8Array> {
  try {
    let checksum = 0;
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    if (checksum !== entry.crc32) throw new Error('its CRC-32 is wrong');
  } catch (error) {
    throw unpackingProblem(name, error);
  }
}
