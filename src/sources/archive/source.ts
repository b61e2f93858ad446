import { statSync } from 'node:fs';
import type { Source } from '../../model/source.ts';
import { printable } from '../../model/wording.ts';
import { type Entry, sourceOf } from '../entries.ts';
import { entriesOfTree } from '../link-tree.ts';
import type { SourceOptions } from '../options.ts';
import { UnpackAllowance } from './allowance.ts';
import { type Archive, type Unpacked, unpackingProblem } from './members.ts';

// What macOS adds beside each file that has extended attributes.
const APPLE_DOUBLE = /(^|\/)\._[^/]*$/;

export interface OpenedArchive {
  entries: Entry[];
  close: () => Promise<void>;
}

export async function openLocalArchive(location: string, label: string, options: SourceOptions): Promise<Source> {
  const allowance = new UnpackAllowance();
  allowance.addArchive(label, statSync(location).size);
  const { entries, close } = await openArchive({ location, name: label, allowance }, options);
  return sourceOf(entries, { label, close });
}

export async function openArchive(archive: Archive, { progress }: SourceOptions): Promise<OpenedArchive> {
  progress?.(`Unpacking ${printable(archive.name)}`);
  let unpacked: Unpacked | undefined;
  try {
    const open = /\.zip$/i.test(archive.name) ? (await import('./zip.ts')).openZip : (await import('./tar.ts')).openTar;
    unpacked = await open(archive);
    const entries = entriesOfTree(unpacked.members).filter(({ file }) => !APPLE_DOUBLE.test(file.path));
    // A file costs its size again for each link to it.
    const listedBytes = entries.reduce((sum, { file }) => sum + file.bytes, 0);
    archive.allowance.spendBytes(archive.name, Math.max(0, listedBytes - unpacked.spentBytes));
    return { entries, close: unpacked.close };
  } catch (error) {
    await unpacked?.close();
    throw unpackingProblem(archive.name, error);
  }
}
