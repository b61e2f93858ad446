// A table that promises nothing is left unread, unless it changed: then it is lined up with its other version.
import { type FileSet, partsOf, pathsIn } from '../model/file-set.ts';
import { attempt } from '../shared/problem.ts';
import type { OpenRelease } from './open-release.ts';

type Versions = readonly [OpenRelease, OpenRelease];

async function isAnyChanged(sets: readonly FileSet[], [now, base]: Versions): Promise<boolean> {
  for (const path of new Set(sets.flatMap(partsOf).flatMap(({ paths }) => paths))) {
    if (now.files.get(path)?.bytes !== base.files.get(path)?.bytes) return true;
    if ((await attempt(() => now.files.checksum(path))) !== (await attempt(() => base.files.checksum(path))))
      return true;
  }
  return false;
}

/** Adds to a version's sets those of its spare tables that the other version has too, with other bytes. */
export async function declareChangedTables(own: OpenRelease, other: OpenRelease): Promise<void> {
  const theirs = new Map([...other.spareSets, ...other.sets].map((set) => [set.name, set]));
  const taken = new Set(pathsIn(own.sets));
  for (const set of own.spareSets) {
    const [counterpart, paths] = [theirs.get(set.name), pathsIn([set])];
    // The other version may have the file, and be unable to read it.
    const isShared = counterpart !== undefined || paths.every((path) => other.files.get(path));
    if (!isShared || paths.some((path) => taken.has(path))) continue;
    for (const path of paths) taken.add(path);
    if (await isAnyChanged([set, counterpart ?? set], [own, other])) own.sets = [...own.sets, set];
  }
}
