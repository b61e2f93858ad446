import { type Alignment, type Edges, type FileSet, ROLE_NOUNS, type SpaceRole } from '../model/release.ts';
import { draftOf, idList, integerGraph, mapSplits, pairs, partAt, rowsAt, type Spaces } from './declarations.ts';
import type { Draft, Folder, FolderSettings, Layout } from './layout.ts';
import { type RowForm, rowFormIn } from './row-form.ts';
import { pathsOf, type SplitPaths, type TextSplits, textSplitsIn, usualSplits } from './split-files.ts';

const listName = (role: SpaceRole): string => `${ROLE_NOUNS[role]}_list.txt`;

function listsIn(folder: Folder, settings: FolderSettings): Spaces {
  const list = (role: SpaceRole): Spaces[SpaceRole] =>
    idList(role, folder.find(listName(role)), { columns: settings.lists?.[role] });
  const items = list('items');
  const joinColumn = settings['item-name-column'] === 1 ? undefined : 'joinName';
  return {
    users: list('users'),
    items: items && { ...items, joinColumn },
    entities: list('entities'),
    relations: list('relations'),
  };
}

function alignmentOf({ items, entities }: Spaces, settings: FolderSettings): Alignment | undefined {
  const nameSetting = '`item-name-column` (1, 3 or none) on the file set';
  return items && entities && { items, entities, byName: settings['item-name-column'] !== 'none', nameSetting };
}

async function formOf(folder: Folder, splits: TextSplits, settings: FolderSettings): Promise<RowForm> {
  const form = await rowFormIn(folder, pathsOf(splits));
  const rows = settings['split-rows'] ?? form?.kind;
  if (rows !== 'pairs') return { kind: 'adjacency' };
  return form?.kind === 'pairs' ? form : { kind: 'pairs', labelled: false };
}

function splitAt(path: string, label: string, form: RowForm, lists: Spaces): Edges {
  if (form.kind !== 'pairs') return pairs(label, partAt(path, { format: 'adjacency' }), lists);
  if (!form.labelled) return pairs(label, rowsAt(path, { user: 'integer', item: 'integer' }), lists);
  return {
    ...pairs(label, rowsAt(path, { user: 'integer', item: 'integer', label: 'label' }), lists),
    positiveIn: 'label',
  };
}

function usualFilesOf({ main, folds }: TextSplits, lists: Spaces, graph: Edges | undefined): FileSet['usualFiles'] {
  const optional = !graph && !lists.entities && !lists.relations;
  const list = (role: SpaceRole): { name: string; present: boolean } => ({
    name: listName(role),
    present: lists[role] !== undefined,
  });
  return [
    ...(folds.length > 0 && Object.keys(main).length === 0 ? [] : usualSplits(main, (split) => `${split}.txt`)),
    list('users'),
    list('items'),
    ...(optional ? [] : [{ name: 'kg_final.txt', present: graph !== undefined }, list('entities'), list('relations')]),
  ];
}

/** Splits of `user item item ...`, a graph of numbers, and lists that name the IDs. */
export const kgat: Layout = {
  name: 'kgat',
  looksFor: 'train.txt, kg_final.txt or item_list.txt',

  async detect(folder: Folder): Promise<boolean> {
    const paths = pathsOf(textSplitsIn(folder));
    const form = await rowFormIn(folder, paths);
    const graph = folder.find('kg_final.txt');
    const lists = (['users', 'items', 'entities'] as const).filter((role) => folder.find(listName(role)));
    if (lists.length >= 2 || (graph && lists.length > 0)) return form?.kind !== 'triples' || form.numbered;
    if (paths.length === 0)
      return graph !== undefined && !folder.find('item_index2entity_id.txt', 'ratings_final.txt', 'ratings_final.npy');
    // Splits that can't be read still belong to a release, whose checks must be blocked and not forgotten.
    if (form === undefined || graph) return true;
    return form.kind === 'adjacency' || form.kind === 'pairs';
  },

  async declare(folder: Folder, settings: FolderSettings): Promise<Draft[]> {
    const found = textSplitsIn(folder);
    const lists = listsIn(folder, settings);
    const form = await formOf(folder, found, settings);
    const splitsAt = (paths: SplitPaths): FileSet['splits'] =>
      mapSplits(paths, (path, name) => splitAt(path, name, form, lists));
    const graphPath = folder.find('kg_final.txt', 'kg.txt');
    const graph = graphPath === undefined ? undefined : integerGraph(graphPath, lists);
    const guessedPairs = form.kind === 'pairs' && !settings['split-rows'];
    const main = draftOf({
      ...lists,
      splits: splitsAt(found.main),
      graph,
      tailsApart: !folder.find('kg_final.txt') && !lists.entities,
      alignment: alignmentOf(lists, settings),
      usualFiles: usualFilesOf(found, lists, graph),
      notes: guessedPairs
        ? ['Each line of its splits was read as one user and one item. `split-rows: adjacency` says otherwise.']
        : [],
    });
    const { users, items } = lists;
    const folds = found.folds.map(([variant, paths]) =>
      draftOf({ variant, fold: true, users, items, spaces: [], splits: splitsAt(paths) }),
    );
    return [main, ...folds];
  },
};
