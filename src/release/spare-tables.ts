// A table that promises nothing is left unread, unless it changed: then it is lined up with its other version.
import { pairSets, type VersionSets } from '../compare/sets.ts';
import { pathsIn } from '../model/file-set.ts';
import type { OpenRelease } from './open-release.ts';
import { areSameFiles } from './same-files.ts';

/** Adds to a version's sets those of its spare tables that the other version has too, with other bytes. */
export async function declareChangedTables(own: OpenRelease, other: OpenRelease): Promise<void> {
  const allOf = ({ sets, spareSets, files }: OpenRelease): VersionSets => ({
    sets: [...new Set([...sets, ...spareSets])],
    files,
  });
  const { pairs } = own.spareSets.length > 0 ? pairSets(allOf(own), allOf(other)) : { pairs: [] };
  const theirs = new Map(pairs.map(({ set, earlier }) => [set, earlier]));
  const taken = new Set(pathsIn(own.sets));
  for (const set of own.spareSets) {
    const [counterpart, paths] = [theirs.get(set), pathsIn([set])];
    // The other version may have the file, and be unable to read it.
    const isShared = counterpart !== undefined || paths.every((path) => other.files.get(path));
    if (!isShared || paths.some((path) => taken.has(path))) continue;
    for (const path of paths) taken.add(path);
    if (!(await areSameFiles(pathsIn([set, counterpart ?? set]), own.files, other.files)))
      own.sets = [...own.sets, set];
  }
}
