// The layouts that go by file names, and their turns at each folder.
import { compareText } from '../../shared/wording.ts';
import { isLoneTable, type SetSpec, tablesIn } from '../tables/set-spec.ts';
import { pathsOf } from '../tables/spec.ts';
import type { Tree } from '../tree.ts';
import { coco } from './coco.ts';
import { addCopies } from './copies.ts';
import { type Folder, Folders } from './folder.ts';
import { graphArrays } from './graphs/arrays.ts';
import { ogb } from './graphs/ogb.ts';
import { planetoid } from './graphs/planetoid.ts';
import { tu } from './graphs/tu.ts';
import { kgat } from './kgat.ts';
import { kgcn } from './kgcn.ts';
import type { FolderSettings, Layout } from './layout.ts';
import { matrices } from './matrices.ts';
import { addNegatives } from './negatives.ts';
import { recbole } from './recbole.ts';
import { retrieval } from './retrieval.ts';
import { triples } from './triples.ts';

/** Each sees the files that those before it left. The layouts of one row claim the same names, so a folder gets only one. */
const LAYOUTS: readonly (readonly Layout[])[] = [
  [planetoid],
  [tu],
  [ogb],
  [graphArrays],
  [coco],
  [recbole],
  [kgat, kgcn],
  [triples],
  [matrices],
  [retrieval],
];

/** Undefined for a set that the config can't declare by its layout and its folder. */
export function layoutNamed(name: string): Layout | undefined {
  return LAYOUTS.flat().find((layout) => layout.name === name && layout.looksFor !== undefined);
}

/** With the negatives and copies beside them. `suffix` tells the sets from those of another layout in the same folder. */
export async function setsOf(
  layout: Layout,
  folder: Folder,
  { name, suffix, settings }: { name: string; suffix?: string; settings?: FolderSettings },
): Promise<SetSpec[]> {
  const found = (await layout.find(folder, settings)).filter(({ tables }) => tables.length > 0);
  const sets = found.filter((set) => !isLoneTable(set));
  if (sets.length === 0) return found;
  await addNegatives(sets, folder);
  await addCopies(sets, folder);
  for (const set of sets) {
    set.variant = [suffix, set.variant].filter(Boolean).join('-') || undefined;
    set.name = set.variant ? `${name}#${set.variant}` : name;
  }
  return found;
}

/** The sets that file names show, besides those that the config declares. */
export async function detectedSets(tree: Tree, configured: readonly SetSpec[]): Promise<SetSpec[]> {
  const folders = new Folders(tree);
  const layoutsIn = new Map(folders.paths.map((path) => [path, [] as string[]]));
  const take = (sets: readonly SetSpec[]): void => {
    folders.take(pathsOf(tablesIn(sets)));
    for (const set of sets) if (!isLoneTable(set)) layoutsIn.get(set.folder)?.push(set.layout);
  };
  // A list or a graph that is declared as a table stays in its file set too, but is no second table.
  const declared = new Set(pathsOf(tablesIn(configured.filter(isLoneTable))));
  const isDeclared = (set: SetSpec): boolean =>
    isLoneTable(set) && pathsOf(set.tables).some((path) => declared.has(path));
  take(configured.filter((set) => !isLoneTable(set) && set.tables.length > 0));
  const found: SetSpec[] = [];
  for (const rivals of LAYOUTS) {
    for (const [path, here] of layoutsIn) {
      for (const layout of rivals) {
        if (rivals.some(({ name }) => here.includes(name))) break;
        const suffix = here.length > 0 ? layout.name : undefined;
        const sets = await setsOf(layout, folders.at(path), { name: path, suffix });
        if (sets.some(isDeclared)) continue;
        take(sets);
        found.push(...sets);
      }
    }
  }
  const byFolder = found
    .filter((set) => !isLoneTable(set))
    .sort((left, right) => compareText(left.folder, right.folder));
  return [...byFolder, ...found.filter(isLoneTable)];
}
