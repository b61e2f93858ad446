import { posix } from 'node:path';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { LIMITS, mayUnpack } from '../shared/limits.ts';
import { messageOf, Problem } from '../shared/problem.ts';
import { counted, figure, quoted, sizeText } from '../shared/wording.ts';
import type { Input } from './input.ts';
import { spool } from './spool.ts';
import { openZipFile, type ZipEntry } from './zip.ts';

/** Text of IDs packs to about a third. */
const USUAL_RATIO = 3;

const LITTER = /^__MACOSX\/|(^|\/)\.DS_Store$/;

/** The files in a zip that stands for one data file. */
export interface ZippedFiles {
  names: string[];
  sizeOf(name: string): number;
  read(name: string): AsyncIterable<Uint8Array>;
  close(): Promise<void>;
}

function damaged(error: unknown, path: string): Problem {
  if (error instanceof Problem) return error;
  return new Problem(`The archive is truncated or damaged (${messageOf(error)}).`, 'Pack or download it again.', {
    path,
  });
}

function tooLarge(path: string): Problem {
  const limit = `${sizeText(LIMITS.unpackedBytes)}, or ${LIMITS.unpackRatio} times the packed size`;
  return new Problem(`It unpacks to more than the limit of ${limit}.`, 'Ship it unpacked.', { path });
}

/** What packs too well is held back until it proves sound, since parsing a bomb takes far longer than inflating it. */
export function gunzip(input: Input): Input {
  async function* copies(): AsyncGenerator<Buffer> {
    for await (const chunk of input.chunks) yield Buffer.from(chunk);
  }
  async function* chunks(): AsyncGenerator<Uint8Array> {
    const inflated = createGunzip({ chunkSize: 2 ** 18 });
    const held: Buffer[] = [];
    let unpacked = 0;
    try {
      // An error on either side ends the loop below, so the callback has nothing to do.
      for await (const chunk of pipeline(copies, inflated, () => {})) {
        const packed = inflated.bytesWritten;
        unpacked += chunk.length;
        if (!mayUnpack(unpacked, packed)) throw tooLarge(input.path);
        held.push(chunk);
        if (unpacked <= packed * LIMITS.unpackRatio) yield* held.splice(0);
      }
      yield* held;
    } catch (error) {
      throw damaged(error, input.path);
    }
  }
  return { ...input, bytes: input.bytes * USUAL_RATIO, chunks: chunks() };
}

function filesAmong(entries: readonly ZipEntry[]): Map<string, ZipEntry> {
  const files = new Map<string, ZipEntry>();
  for (const entry of entries.filter(({ kind, path }) => kind !== 'folder' && !LITTER.test(path))) {
    if (files.has(entry.path)) throw new Error(`it holds ${quoted(entry.path)} twice`);
    files.set(entry.path, entry);
  }
  return files;
}

export async function openZip({ chunks, path }: Input): Promise<ZippedFiles> {
  const admit = (entries: number): void => {
    if (entries <= LIMITS.archiveEntries) return;
    const cause = `The zip holds more than the limit of ${figure(LIMITS.archiveEntries)} entries.`;
    throw new Problem(cause, 'Zip each data file by itself.', { path });
  };
  const spooled = await spool(chunks);
  const opening = openZipFile(spooled.file, admit);
  const close = async (): Promise<void> => {
    await opening.then(
      (zip) => zip.close(),
      () => {},
    );
    await spooled.remove();
  };
  try {
    const files = filesAmong((await opening).entries);
    let unpacked = 0;
    async function* read(name: string): AsyncGenerator<Uint8Array> {
      unpacked += files.get(name)!.bytes;
      if (!mayUnpack(unpacked, spooled.bytes)) throw tooLarge(path);
      try {
        yield* files.get(name)!.read();
      } catch (error) {
        throw damaged(error, path);
      }
    }
    return { names: [...files.keys()], sizeOf: (name) => files.get(name)!.bytes, read, close };
  } catch (error) {
    await close();
    throw damaged(error, path);
  }
}

/** The only entry, else those that have the zip's own name. */
function fittingAmong(names: readonly string[], ownName: string): readonly string[] {
  return names.length === 1 ? names : names.filter((name) => posix.basename(name) === ownName);
}

function dataEntryOf(names: readonly string[], ownName: string, path: string): string | Problem {
  const fitting = fittingAmong(names, ownName);
  if (fitting.length === 1) return fitting[0]!;
  if (names.includes('xl/workbook.xml'))
    return new Problem('This is an Excel workbook.', 'Save the sheet as CSV.', { path });
  const cause =
    fitting.length > 1
      ? `The zip holds ${quoted(ownName)} more than once.`
      : `The zip holds ${counted(names.length, 'file')}, and none is ${quoted(ownName)}.`;
  return new Problem(cause, 'Zip each data file by itself.', { path });
}

/** Whether the readers can take a zip of these files for one. */
export function standsForOneFile(names: readonly string[], ownName: string): boolean {
  const kept = names.filter((name) => !LITTER.test(name));
  return fittingAmong(kept, ownName).length === 1;
}

export async function unzipOnlyFile(input: Input): Promise<Input> {
  const zip = await openZip(input);
  const ownName = posix.basename(input.name);
  const name = dataEntryOf(zip.names, ownName, input.path);
  if (name instanceof Problem) {
    await zip.close();
    throw name;
  }
  async function* chunks(entry: string): AsyncGenerator<Uint8Array> {
    try {
      yield* zip.read(entry);
    } finally {
      await zip.close();
    }
  }
  return {
    ...input,
    name: ownName.includes('.') ? input.name : name,
    bytes: input.bytes * USUAL_RATIO,
    chunks: chunks(name),
  };
}
