// What the files below a split's folder are, where that takes a look at their siblings.

import { countEach, groupBy } from '../shared/lists.ts';
import { baseNameOf, folderOf } from '../shared/paths.ts';
import { isNamedAsTable } from './data-files.ts';
import { splitPathOf, useOf, useOfWord, wordsOf } from './split-names.ts';

/** Cross-validation seldom has more. */
const MOST_FOLDS = 10;

/** Deeper than `train/de/`, or under a name such as `shop_train`, several tables are left to join each other. */
function withSplitFolderLast(path: string, isOnlyTable: boolean): string | undefined {
  const folders = path.split('/').slice(0, -1);
  const plain = folders.findLastIndex((folder) => useOfWord(folder.toLowerCase()));
  const at = plain < 0 ? folders.findLastIndex((folder) => useOf(folder)) : plain;
  if (at < 0 || !(isOnlyTable || plain === Math.max(0, folders.length - 2))) return undefined;
  const rest = wordsOf(folders[at]!).filter((word) => !useOfWord(word));
  return [...folders.with(at, rest.join('-')).filter(Boolean), useOf(folders[at]!), baseNameOf(path)].join('/');
}

function liesInSplitFolder(path: string): boolean {
  return folderOf(path) !== '.' && splitPathOf(path)?.folder === folderOf(folderOf(path));
}

/**
 * Gives `de/train/news.csv` for `train/de/news.csv` or `deTrain/news.csv`, where another split has that table too.
 * Other files in such folders are examples.
 */
export function mirroredTables(paths: readonly string[]): Map<string, string> {
  const tables = paths.filter((path) => (isNamedAsTable(path) || useOf(baseNameOf(path))) && !liesInSplitFolder(path));
  const tablesIn = countEach(tables.map(folderOf));
  const moved = tables.flatMap((path) => {
    const name = withSplitFolderLast(path, tablesIn.get(folderOf(path)) === 1);
    return name && liesInSplitFolder(name) ? { path, name, ...splitPathOf(name)! } : [];
  });
  const alike = groupBy(moved, ({ folder, words }) => JSON.stringify([folder, words]));
  const mirrored = alike.filter((files) => files.some(({ use }) => use !== files[0].use));
  return new Map(mirrored.flat().map(({ path, name }) => [path, name]));
}

/** Files such as `train/7.json` are examples where there are more than folds. A number that two splits have pairs nothing. */
export function numberedExamples(paths: readonly string[]): Set<string> {
  const numbered = paths.filter((path) => /^\d{1,3}\.json$/.test(baseNameOf(path)));
  return new Set(groupBy(numbered, folderOf).flatMap((own) => (own.length > MOST_FOLDS ? own : [])));
}
