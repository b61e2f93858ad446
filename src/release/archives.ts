import { candidatesAmong, isDataFile, mayBeData } from '../discovery/data-files.ts';
import { spool } from '../formats/spool.ts';
import type { Source } from '../model/source.ts';
import { pathIn } from '../shared/paths.ts';
import { attempt, Problem } from '../shared/problem.ts';
import { UnpackAllowance } from '../sources/archive/allowance.ts';
import { type OpenedArchive, openArchive } from '../sources/archive/source.ts';
import { entriesOf, movedEntry, sourceOf } from '../sources/entries.ts';
import type { SourceOptions } from '../sources/options.ts';
import { archiveStem, isArchiveName } from '../sources/paths.ts';

/** `train.txt.zip` is one packed file, which the readers unwrap by themselves. */
function mayHoldRelease(path: string): boolean {
  return isArchiveName(path) && !(/\.zip$/i.test(path) && isDataFile(archiveStem(path)));
}

/** Undefined for an archive that can't be opened, or that holds at most one file of data. */
async function unpack(
  source: Source,
  name: string,
  allowance: UnpackAllowance,
  options: SourceOptions,
): Promise<OpenedArchive | undefined> {
  const copy = await spool(source.read(name)).catch(() => undefined);
  if (!copy) return undefined;
  const opened = await attempt(() => {
    allowance.addArchive(name, copy.bytes);
    return openArchive({ location: copy.file, name, allowance }, options);
  });
  const close = async (): Promise<void> => {
    if (!(opened instanceof Problem)) await opened.close();
    await copy.remove();
  };
  const entries = opened instanceof Problem ? [] : opened.entries;
  if (entries.filter(({ file }) => mayBeData(file.path)).length > 1)
    return { entries: entries.map((entry) => movedEntry(entry, pathIn(name, entry.file.path))), close };
  await close();
  return undefined;
}

/**
 * The source with the members of its archives beside them, as if each were a folder too.
 * Closing it removes what was unpacked, and leaves `source` open. Undefined if no archive holds anything.
 */
export async function mountArchives(
  source: Source,
  isWanted: (path: string) => boolean,
  options: SourceOptions,
): Promise<Source | undefined> {
  const allowance = new UnpackAllowance();
  const archives: OpenedArchive[] = [];
  for (const path of candidatesAmong(source.files.map((file) => file.path))) {
    const archive = mayHoldRelease(path) && isWanted(path) && (await unpack(source, path, allowance, options));
    if (archive) archives.push(archive);
  }
  if (archives.length === 0) return undefined;
  return sourceOf([...entriesOf(source), ...archives.flatMap(({ entries }) => entries)], {
    ...source,
    close: async () => {
      for (const { close } of archives) await close();
    },
  });
}
