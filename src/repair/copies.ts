import { isDeepStrictEqual } from 'node:util';
import { isRewritable } from '../analysis/rewritable.ts';
import { unwrappedName } from '../formats/unwrap.ts';
import type { Content } from '../model/content.ts';
import { type Part, pathOf } from '../model/declarations.ts';
import { promisesOf } from '../model/file-set.ts';
import type { OpenRelease } from '../release/open-release.ts';
import type { PartChange } from './change.ts';

interface Twin {
  part: Part;
  /** For each column of the changed part, its name in this one. */
  names: ReadonlyMap<string, string>;
}

/** The promised copies, in either direction, and the same file in another packing. */
function twinsOf(part: Part, release: OpenRelease): Twin[] {
  const promised = release.sets
    .flatMap((set) => promisesOf(set, 'copy'))
    .flatMap(({ original, copy }) => [[original, copy] as const, [copy, original] as const])
    .filter(([one]) => one.part === part)
    .map(([one, other]) => ({
      part: other.part,
      names: new Map(one.columns.map(({ name }, at) => [name, other.columns[at]!.name])),
    }));
  const names = new Map([...release.data.content(part).columns.keys()].map((name) => [name, name]));
  const packed = release
    .dataPaths()
    .filter((path) => part.paths.length === 1 && unwrappedName(path) === unwrappedName(pathOf({ part })))
    .map((path) => ({ part: { ...part, paths: [path] }, names }));
  return [...promised, ...packed].filter((twin) => isRewritable(twin.part));
}

function haveSameOrder(one: Content, other: Content, { names }: Twin): boolean {
  return (
    one.rows === other.rows &&
    isDeepStrictEqual(one.vectors?.fingerprints, other.vectors?.fingerprints) &&
    [...names].every(([name, there]) => isDeepStrictEqual(one.columns.get(name), other.columns.get(there)))
  );
}

/** The same change for each copy of a changed file, since loaders often prefer the copy. Keyed by the original. */
export async function changesToCopies(
  changes: readonly PartChange[],
  release: OpenRelease,
): Promise<Map<Part, PartChange[]>> {
  const taken = new Set(changes.flatMap(({ part }) => part.paths));
  const found = new Map<Part, PartChange[]>();
  for (const original of changes) {
    // The loop also visits what it adds, and so reaches the copies of copies.
    const family = [original];
    for (const { part, newIds, order, kept } of family) {
      for (const twin of twinsOf(part, release)) {
        if (taken.has(pathOf(twin)) || [...newIds.keys()].some((name) => !twin.names.has(name))) continue;
        await release.loadWhole([twin.part]);
        const isParallel = haveSameOrder(release.data.content(part), release.data.content(twin.part), twin);
        // Rows with no IDs, in an order of their own, can't be told from each other.
        if (newIds.size === 0 && !isParallel) continue;
        for (const path of twin.part.paths) taken.add(path);
        family.push({
          part: twin.part,
          newIds: new Map([...newIds].map(([name, newId]) => [twin.names.get(name)!, newId])),
          order: isParallel ? order : undefined,
          kept,
        });
      }
    }
    found.set(original.part, family.slice(1));
  }
  return found;
}
