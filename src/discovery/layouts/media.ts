// Images, recordings and videos as the rows of a split: by the folders that hold them, or by the tables that name them.
import { textOf } from '../../formats/tables/cell-codes.ts';
import { SPLIT_NAMES, type SplitName } from '../../model/promises.ts';
import type { FileReading } from '../../model/reading.ts';
import { FileFinder, mediumOf } from '../../shared/file-names.ts';
import { groupBy } from '../../shared/lists.ts';
import { baseNameOf, folderOf, foldersAbove, liesIn, pathIn } from '../../shared/paths.ts';
import { Problem } from '../../shared/problem.ts';
import { compareText } from '../../shared/wording.ts';
import { isHidden, sideFolders } from '../data-files.ts';
import { scanFirstRows } from '../sample.ts';
import { useOf, useOfWord, wordsOf } from '../split-names.ts';
import { isLoneTable, type SetSpec } from '../tables/set-spec.ts';
import { pathsOf, type TableFiles, type TableSpec, tableOf } from '../tables/spec.ts';
import type { Files, Tree } from '../tree.ts';

/** What is drawn over an example, and is often the same for many, as an empty mask is. */
const ANNOTATION = /^(masks?|labels?|annot\w*|gt|gts|groundtruth|truth|seg\w*|depth|targets?)$/;

type MediaSplit = Pick<TableFiles, 'paths' | 'split' | 'use' | 'witness'>;

export function isExample(path: string, files: Files): boolean {
  const isThere = files.get(path) !== undefined && !files.get(path)!.refused;
  return mediumOf(path) >= 0 && isThere && !isHidden(path) && !wordsOf(path).some((word) => ANNOTATION.test(word));
}

/** A file's bytes are its key. */
function mediaSet(name: string, folder: string, splits: readonly MediaSplit[], reading: FileReading): SetSpec[] {
  const filled = splits.filter(({ paths }) => paths.length > 0);
  if (filled.length === 0) return [];
  const files = filled.map((split): TableFiles => ({ ...split, reading }));
  return [{ name, layout: 'media', folder, tables: [tableOf(name, files, { key: ['bytes'] })] }];
}

/** The innermost folder that is named for a split and nothing else, but for a mark such as that of `trainA` or `val2017`. */
function placeOf(path: string): { folder: string; marks: string; use: SplitName } | undefined {
  for (const folder of foldersAbove(path)) {
    const name = baseNameOf(folder);
    const [use, marks] = [useOf(name), wordsOf(name).filter((word) => !useOfWord(word))];
    if (use && marks.length <= 1) return { folder: folderOf(folder), marks: marks.join(), use };
  }
  return undefined;
}

/** The folder of a split is no class, since files may be dealt to the splits anew. */
function liesInClassFolder(path: string): boolean {
  return !useOf(baseNameOf(folderOf(path)));
}

/** By name, so that a file which is given another class keeps its place among the rows. */
function byBaseName(left: string, right: string): number {
  return compareText(baseNameOf(left), baseNameOf(right)) || compareText(left, right);
}

/** `naming` are the paths of the tables that name any files. */
function byFolders(paths: readonly string[], naming: readonly string[]): SetSpec[] {
  const placed = paths.toSorted(byBaseName).flatMap((path) => {
    const place = placeOf(path);
    return place ? { path, ...place } : [];
  });
  return groupBy(placed, ({ folder, marks }) => pathIn(folder, marks)).flatMap((group) => {
    const [{ folder, marks }] = group;
    const pathsFor = (use: SplitName): string[] => group.filter((one) => one.use === use).map(({ path }) => path);
    const splits = SPLIT_NAMES.map((use) => ({ split: use, use, paths: pathsFor(use) }));
    const isHeldApart = pathsFor('train').length > 0 && group.some(({ use }) => use !== 'train');
    if (!isHeldApart) return [];
    const namedIn = naming.filter((table) => liesIn(folder, table) || liesIn(folderOf(table), folder));
    const reading: FileReading =
      namedIn.length > 0
        ? { format: 'file', namedIn }
        : { format: 'file', hasClassFolders: group.every(({ path }) => liesInClassFolder(path)) };
    return mediaSet(`${folder}#files${marks && `-${marks}`}`, folder, splits, reading);
  });
}

async function namesIn(
  files: Files,
  { dialect }: TableSpec,
  { paths, member }: TableFiles,
  column: string,
): Promise<string[]> {
  const names: string[] = [];
  for (const path of paths) {
    const how = { member, ...dialect };
    const header = await scanFirstRows(files, path, how, 1, () => 0);
    const at = header instanceof Problem ? -1 : header.names.indexOf(column);
    if (at >= 0)
      await scanFirstRows(files, path, how, Infinity, (cells) => names.push(textOf(cells[at])?.trim() ?? ''));
  }
  return names;
}

/** A name that several files have is left out. So is a file that was `seen`, since two splits may list parts of one. */
async function byNames(
  files: Files,
  name: string,
  table: TableSpec,
  column: string,
  finder: FileFinder,
  seen: Set<string>,
): Promise<SetSpec[]> {
  const splits: MediaSplit[] = [];
  for (const own of table.files) {
    const found = (await namesIn(files, table, own, column)).map((file) => finder.named(file));
    const paths = [...new Set(found.filter(({ length }) => length === 1).flat())].filter((path) => !seen.has(path));
    for (const path of paths) seen.add(path);
    splits.push({ split: own.split, use: own.use, witness: own.witness, paths: paths.sort() });
  }
  return mediaSet(`${name}#files`, folderOf(table.files[0]!.paths[0]!), splits, {
    format: 'file',
    namedIn: pathsOf([table]),
  });
}

/** `specs` are all that were declared or found. A file that its folder puts into a split needs no table for that. */
export async function mediaSets({ paths, files }: Tree, specs: readonly SetSpec[]): Promise<SetSpec[]> {
  const media = paths.filter((path) => isExample(path, files));
  if (media.length === 0) return [];
  const side = sideFolders(paths);
  const naming = specs.flatMap((set) =>
    set.tables.flatMap((table) => {
      const named = table.columns?.find(({ is }) => is === 'file');
      return named ? { set, table, column: named.column } : [];
    }),
  );
  const apart = media.filter((path) => !foldersAbove(path).some((folder) => side.has(folder)));
  const sets = byFolders(apart, pathsOf(naming.map(({ table }) => table)));
  const taken = new Set(sets.flatMap((set) => set.tables[0]!.files).flatMap((split) => split.paths));
  if (media.length === taken.size) return sets;
  const finder = new FileFinder(media);
  for (const { set, table, column } of naming.sort(
    (left, right) => right.table.files.length - left.table.files.length,
  )) {
    const name = isLoneTable(set) ? set.name : `${set.name}-${wordsOf(table.name).join('-')}`;
    sets.push(...(await byNames(files, name, table, column, finder, taken)));
  }
  return sets;
}
