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

/** The change as a twin must undergo it. Undefined where it can't, or has nothing to undergo. */
async function changeToTwin(change: PartChange, twin: Twin, release: OpenRelease): Promise<PartChange | undefined> {
  const { part, newIds, order, kept, restored } = change;
  if ([...newIds.keys()].some((name) => !twin.names.has(name))) return undefined;
  await release.loadWhole([twin.part]);
  const renamed = new Map([...newIds].map(([name, newId]) => [twin.names.get(name)!, newId]));
  // In an order of their own, rows can be told from each other only by their IDs.
  const isParallel = haveSameOrder(release.data.content(part), release.data.content(twin.part), twin);
  // Cells are copied as bytes, which suit only the same format.
  const isRepacked = unwrappedName(pathOf(twin)) === unwrappedName(pathOf(change));
  const byRow = isParallel ? { order, kept, restored: isRepacked ? restored : undefined } : {};
  return newIds.size > 0 || Object.values(byRow).some(Boolean)
    ? { part: twin.part, newIds: renamed, ...byRow }
    : undefined;
}

/**
 * The changes, and the same change for each copy of a changed file, since loaders often prefer the copy.
 * `withCopies` puts those copies after each of some parts.
 */
export async function extendedToCopies(
  originals: readonly PartChange[],
  release: OpenRelease,
): Promise<{ changes: PartChange[]; withCopies(parts: readonly Part[]): Part[] }> {
  const taken = new Set(originals.flatMap(({ part }) => part.paths));
  const families = new Map(originals.map((original) => [original.part, [original]]));
  for (const family of families.values()) {
    // The loop also visits what it adds, and so reaches the copies of copies.
    for (const change of family) {
      for (const twin of twinsOf(change.part, release)) {
        const own = !taken.has(pathOf(twin)) && (await changeToTwin(change, twin, release));
        if (!own) continue;
        for (const path of twin.part.paths) taken.add(path);
        family.push(own);
      }
    }
  }
  return {
    changes: [...families.values()].flat(),
    withCopies: (parts) => parts.flatMap((part) => families.get(part)?.map((change) => change.part) ?? part),
  };
}
