import type { CellColumn, ListColumns } from '../model/reading.ts';
import type { Edges, FileSet, SplitName } from '../model/release.ts';
import { draftOf, idList, mapSplits, rowsAt, type Spaces, triples as tripleEdges } from './declarations.ts';
import type { Draft, Folder, FolderSettings, Layout } from './layout.ts';
import { rowFormIn, rowFormOf, type TriplesForm } from './row-form.ts';
import { pathsOf, type SplitPaths, type TextSplits, textSplitsIn, usualSplits } from './split-files.ts';

/** A toolkit's file names for triples of IDs. */
interface Convention {
  variant: string;
  splitName(split: SplitName): string;
  entities: string;
  relations: string;
  listColumns: ListColumns;
  relationLast: boolean;
}

const CONVENTIONS: readonly Convention[] = [
  {
    variant: 'openke',
    splitName: (split) => `${split}2id.txt`,
    entities: 'entity2id.txt',
    relations: 'relation2id.txt',
    listColumns: 'name id',
    relationLast: true,
  },
  {
    variant: 'libkge',
    splitName: (split) => `${split}.del`,
    entities: 'entity_ids.del',
    relations: 'relation_ids.del',
    listColumns: 'id name',
    relationLast: false,
  },
];

function splitAt(path: string, label: string, { numbered, relationLast, fourth }: TriplesForm, spaces?: Spaces): Edges {
  const kind = numbered ? 'integer' : 'name';
  const kinds: Record<string, CellColumn['kind']> = relationLast
    ? { head: kind, tail: kind, relation: kind }
    : { head: kind, relation: kind, tail: kind };
  if (fourth) kinds[fourth] = fourth === 'label' ? 'label' : kind;
  const edges = tripleEdges(label, rowsAt(path, kinds), spaces);
  if (fourth === 'time') return { ...edges, columns: [...edges.columns, { name: 'time' }] };
  return fourth === 'label' ? { ...edges, positiveIn: 'label' } : edges;
}

/** Held-out splits for triple classification have a label that training lacks. */
async function splitsAt(folder: Folder, paths: SplitPaths, form: TriplesForm): Promise<FileSet['splits']> {
  const forms = new Map<string, TriplesForm>();
  for (const path of Object.values(paths)) {
    const own = rowFormOf(await folder.peek(path));
    const labelled = form.fourth !== 'time' && own?.kind === 'triples' && own.fourth === 'label';
    forms.set(path, { ...form, fourth: labelled ? 'label' : form.fourth === 'time' ? 'time' : undefined });
  }
  return mapSplits(paths, (path, name) => splitAt(path, name, forms.get(path)!));
}

function pathsBy(folder: Folder, { splitName }: Convention): SplitPaths {
  return {
    train: folder.find(splitName('train')),
    valid: folder.find(splitName('valid')),
    test: folder.find(splitName('test')),
  };
}

function conventionsIn(folder: Folder): Convention[] {
  return CONVENTIONS.filter((convention) => Object.values(pathsBy(folder, convention)).some(Boolean));
}

function declareNumbered(folder: Folder, convention: Convention, { lists }: FolderSettings): Draft {
  const list = (role: 'entities' | 'relations'): Spaces['entities'] =>
    idList(role, folder.find(convention[role]), { usualColumns: convention.listColumns, columns: lists?.[role] });
  const spaces = { entities: list('entities'), relations: list('relations') };
  const paths = pathsBy(folder, convention);
  const form: TriplesForm = { kind: 'triples', numbered: true, relationLast: convention.relationLast };
  return draftOf({
    ...spaces,
    variant: convention.variant,
    splits: mapSplits(paths, (path, name) => splitAt(path, name, form, spaces)),
    usualFiles: [
      ...usualSplits(paths, convention.splitName),
      ...(['entities', 'relations'] as const).map((role) => ({
        name: convention[role],
        present: spaces[role] !== undefined,
      })),
    ],
  });
}

function plainSplitsIn(folder: Folder): TextSplits {
  const splits = textSplitsIn(folder);
  return pathsOf(splits).length > 0 ? splits : textSplitsIn(folder, 'tsv');
}

async function declarePlain(folder: Folder, mustBeTriples: boolean): Promise<Draft[]> {
  const found = plainSplitsIn(folder);
  const seen = await rowFormIn(folder, pathsOf(found), mustBeTriples);
  if (pathsOf(found).length === 0 || (seen?.kind !== 'triples' && !mustBeTriples)) return [];
  const form: TriplesForm = seen?.kind === 'triples' ? seen : { kind: 'triples', numbered: false, relationLast: false };
  const drafts = [
    draftOf({
      splits: await splitsAt(folder, found.main, form),
      usualFiles: usualSplits(found.main, (split) => `${split}.txt`),
      notes: form.numbered
        ? [
            'Its rows of numbers were read as triples. If they are users and items, declare the set with `layout: kgat` and `split-rows`.',
          ]
        : [],
    }),
  ];
  for (const [variant, paths] of found.folds)
    drafts.push(draftOf({ variant, fold: true, splits: await splitsAt(folder, paths, form) }));
  return drafts.filter(({ parts }) => parts.length > 0);
}

/** Link prediction: splits of triples, by name or in the files of OpenKE or LibKGE. */
export const triples: Layout = {
  name: 'triples',
  looksFor: 'train.txt, train2id.txt or train.del',

  async detect(folder: Folder): Promise<boolean> {
    return (
      conventionsIn(folder).length > 0 || (await rowFormIn(folder, pathsOf(plainSplitsIn(folder))))?.kind === 'triples'
    );
  },

  async declare(folder: Folder, settings: FolderSettings): Promise<Draft[]> {
    const numbered = conventionsIn(folder).map((convention) => declareNumbered(folder, convention, settings));
    const plain = await declarePlain(folder, numbered.length === 0);
    if (plain.length === 0 && numbered[0]) numbered[0].variant = undefined;
    return [...plain, ...numbered];
  },
};
