import { hasCells } from '../compare/tables/table.ts';
import { listOf, type Part, type Space } from '../model/declarations.ts';
import { edgesOf, type FileSet, interactionsOf, promisesOf, spacesOf, vectorsOf } from '../model/file-set.ts';
import type { OpenRelease } from '../release/open-release.ts';
import { folderOf } from '../shared/paths.ts';
import type { PartChange } from './change.ts';

/** The parts that are known to hold no entity IDs: interactions, the other lists, and the vectors of users and items. */
function partsWithoutEntities(set: FileSet): Part[] {
  const isOfOthers = (list: Space | undefined): boolean => ['users', 'items', 'relations'].includes(list?.role ?? '');
  // A table may have more columns than those that are declared.
  const rows = edgesOf(set).filter(({ part, columns }) => !hasCells(part) && columns.map(listOf).every(isOfOthers));
  const vectors = vectorsOf(set).filter(
    ({ of, owner, inOwnRow }) =>
      !inOwnRow && (of === 'user' || of === 'item' || ('space' in owner && isOfOthers(owner.space))),
  );
  const parts = [...interactionsOf(set), ...rows, ...spacesOf(set).filter(isOfOthers), ...vectors].map(
    ({ part }) => part,
  );
  const copies = promisesOf(set, 'copy').filter(({ original }) => parts.includes(original.part));
  // A map is a list of items too.
  const maps = promisesOf(set, 'link').map(({ edges }) => edges.part);
  return [...parts, ...copies.map(({ copy }) => copy.part)].filter((part) => !maps.includes(part));
}

/** The data files beside a renumbered graph that are not rewritten, and that may yet be keyed by its entities. */
export function leftBehind(set: FileSet, changes: readonly PartChange[], release: OpenRelease): string[] {
  const parts = [
    ...release.sets.flatMap(partsWithoutEntities),
    ...[...changes, ...release.mappings].map(({ part }) => part),
  ];
  const known = new Set(parts.flatMap(({ paths }) => paths));
  return release.dataPaths().filter((path) => folderOf(path) === set.folder && !known.has(path));
}
