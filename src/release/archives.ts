import { candidatesAmong, isDataFile, mayBeData } from '../discovery/data-files.ts';
import { standsForOneFile } from '../formats/packed.ts';
import type { Source } from '../model/source.ts';
import { baseNameOf, pathIn } from '../shared/paths.ts';
import { UnpackAllowance } from '../sources/archive/members.ts';
import { type OpenedArchive, openListedArchive } from '../sources/archive/source.ts';
import { type Entry, entriesOf, movedEntry, sourceOf } from '../sources/entries.ts';
import type { SourceOptions } from '../sources/options.ts';
import { archiveStem, isArchiveName } from '../sources/paths.ts';

/** `train.txt.zip` is one packed file, which the readers unwrap by themselves. */
function mayHoldRelease(path: string): boolean {
  return isArchiveName(path) && !(/\.zip$/i.test(path) && isDataFile(archiveStem(path)));
}

function isFolderOfData(path: string, { entries }: OpenedArchive): boolean {
  const names = entries.map(({ file }) => file.path);
  const isPackedFile = /\.zip$/i.test(path) && standsForOneFile(names, baseNameOf(archiveStem(path)));
  return names.filter((name) => mayBeData(name)).length > Number(isPackedFile);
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
  const mounted: Entry[] = [];
  const own = new Map(entriesOf(source).map((entry) => [entry.file.path, entry]));
  for (const path of candidatesAmong([...own.keys()]).filter((one) => mayHoldRelease(one) && isWanted(one))) {
    // One that can't be opened, or that is no more than one packed file, stays a file.
    const archive = await openListedArchive(own.get(path)!, options, allowance).catch(() => undefined);
    if (archive && isFolderOfData(path, archive)) {
      archives.push(archive);
      for (const entry of archive.entries) mounted.push(movedEntry(entry, pathIn(path, entry.file.path)));
    } else await archive?.close();
  }
  if (archives.length === 0) return undefined;
  return sourceOf([...own.values(), ...mounted], {
    ...source,
    close: async () => {
      for (const { close } of archives) await close();
    },
  });
}
