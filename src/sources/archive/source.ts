import { readFileSync, statSync } from 'node:fs';
import { spool } from '../../formats/spool.ts';
import type { Source } from '../../model/source.ts';
import { sumOf } from '../../shared/lists.ts';
import { pathFrom } from '../../shared/paths.ts';
import { Problem } from '../../shared/problem.ts';
import { printable, quoted } from '../../shared/wording.ts';
import { type Entry, movedEntry, sourceOf } from '../entries.ts';
import { SourceFailure } from '../failure.ts';
import { mayBePointer, parsePointer } from '../git/lfs.ts';
import { entriesOfTree } from '../link-tree.ts';
import type { SourceOptions } from '../options.ts';
import { archiveStem } from '../paths.ts';
import { type Archive, UnpackAllowance, type Unpacked, unpackingProblem } from './members.ts';

// What macOS adds to folders, and beside each file that has extended attributes.
const MACOS_LITTER = /(^|\/)(\._[^/]*|\.DS_Store)$/;
const ROOT_FILE = /^[^/]+\/benchlint\.(ya?ml|lock\.json)$/;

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

/** An archive among the files of a folder or a commit. It is read from a temporary copy, which closing removes. */
export async function openListedArchive(
  { file, read }: Entry,
  options: SourceOptions,
  allowance = new UnpackAllowance(),
): Promise<OpenedArchive> {
  allowance.addArchive(file.path, file.bytes);
  const copy = await spool(read());
  try {
    const { entries, close } = await openArchive({ location: copy.file, name: file.path, allowance }, options);
    return { entries, close: () => close().finally(copy.remove) };
  } catch (error) {
    await copy.remove();
    throw error;
  }
}

export async function openArchive(
  archive: Archive,
  { progress, toleratesDamage }: SourceOptions,
): Promise<OpenedArchive> {
  progress?.(`Unpacking ${printable(archive.name)}`);
  let unpacked: Unpacked | undefined;
  try {
    refusePointer(archive);
    const open = /\.zip$/i.test(archive.name) ? (await import('./zip.ts')).openZip : (await import('./tar.ts')).openTar;
    unpacked = await open(archive);
    const entries = entriesOfTree(unpacked.members).filter(({ file }) => !MACOS_LITTER.test(file.path));
    // A file costs its size again for each link to it.
    const listedBytes = sumOf(entries, ({ file }) => file.bytes);
    archive.allowance.spendBytes(archive.name, Math.max(0, listedBytes - unpacked.spentBytes));
    return { entries: withoutWrapper(entries, archive.name), close: unpacked.close };
  } catch (error) {
    await unpacked?.close();
    const problem = unpackingProblem(archive.name, error);
    if (toleratesDamage && problem instanceof SourceFailure) return { entries: [], close: () => Promise.resolve() };
    throw problem;
  }
}

function refusePointer({ location, name }: Archive): void {
  if (!mayBePointer(statSync(location).size) || !parsePointer(readFileSync(location))) return;
  const remedy = 'Run `git lfs pull`, or set `lfs: true` on actions/checkout.';
  throw new Problem(`${quoted(name)} is a Git LFS pointer, not the archive.`, remedy);
}

/**
 * `data-v2.zip` usually holds all in `data-v2/`. That folder is the release's root:
 * its config and lock lie there, and its paths are those of the next version.
 */
function withoutWrapper(entries: Entry[], archiveName: string): Entry[] {
  const top = entries[0]?.file.path.split('/')[0];
  if (top === undefined || !entries.every(({ file }) => file.path.startsWith(`${top}/`))) return entries;
  if (top !== archiveStem(archiveName) && !entries.some(({ file }) => ROOT_FILE.test(file.path))) return entries;
  return entries.map((entry) => movedEntry(entry, pathFrom(top, entry.file.path)!));
}
