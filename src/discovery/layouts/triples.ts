import { extname } from 'node:path/posix';
import { RELATION_BETWEEN, RELATION_LAST, type TriplesForm } from '../../formats/dialect/triples-form.ts';
import { cellsAt } from '../../formats/dialect/values.ts';
import type { SplitName } from '../../model/promises.ts';
import type { ListColumns } from '../../model/reading.ts';
import { spreadRows } from '../sample.ts';
import type { SetSpec } from '../tables/set-spec.ts';
import type { Folder } from './folder.ts';
import { besideMain, type IdSplits, idSplitsIn, mainOf } from './id-splits.ts';
import { type FolderSettings, type Layout, setIn } from './layout.ts';
import { furtherTrainingIn, mayBeWholeGraph, readingOf, tripleSplitsOf } from './triple-files.ts';
import { keyedBy, listAt, splitsAt, splitsOf, TRIPLE, usualSplits } from './usual-tables.ts';
import { wholeAmong } from './whole.ts';

/** A toolkit's file names for triples of IDs. */
interface Toolkit {
  variant: string;
  splitName(use: SplitName): string;
  /** What older releases call their training split. */
  formerTraining: readonly string[];
  entities: string;
  relations: string;
  listColumns: ListColumns;
  order: TriplesForm['order'];
}

const TOOLKITS: readonly Toolkit[] = [
  {
    variant: 'openke',
    splitName: (use) => `${use}2id.txt`,
    formerTraining: ['triple2id.txt'],
    entities: 'entity2id.txt',
    relations: 'relation2id.txt',
    listColumns: 'name id',
    order: RELATION_LAST,
  },
  {
    variant: 'libkge',
    splitName: (use) => `${use}.del`,
    formerTraining: [],
    entities: 'entity_ids.del',
    relations: 'relation_ids.del',
    listColumns: 'id name',
    order: RELATION_BETWEEN,
  },
];

const PAIRS_SETTING = '`layout: kgat` and `split-rows: pairs`';
const GUESS_NOTE = `Its rows of numbers were read as triples. If they are users and items, declare the set with ${PAIRS_SETTING}.`;
const NAMES: TriplesForm = { kind: 'triples', numbered: false, order: RELATION_BETWEEN };

/** A graph is often shipped for training alone. */
const NEEDED = ['train'] as const;

/** Heads and tails reach about the same IDs. */
const FEWEST_ENTITIES_A_RELATION = 2;
const BY_FORMER_NAME = { by: 'inferred', evidence: 'It was taken for training, and may be the whole graph.' } as const;

/** Other loaders borrow a toolkit's names, and put the relation second. With the toolkit's list of relations, that is a fault. */
async function orderIn(folder: Folder, { splitName, relations, order }: Toolkit): Promise<TriplesForm['order']> {
  const training = folder.find(splitName('train'));
  if (order === RELATION_BETWEEN || !training || folder.find(relations)) return order;
  const rows = await spreadRows(folder.files, training);
  const largestAt = (at: number): number => Math.max(...cellsAt(rows, at).map((cell) => Number(cell) || 0));
  const hasFewSeconds = FEWEST_ENTITIES_A_RELATION * largestAt(1) < Math.min(largestAt(0), largestAt(2));
  return hasFewSeconds ? RELATION_BETWEEN : order;
}

async function toolkitSets(folder: Folder, toolkit: Toolkit, settings?: FolderSettings): Promise<SetSpec[]> {
  const { variant, splitName, listColumns: usualColumns } = toolkit;
  const reading = readingOf({ kind: 'triples', numbered: true, order: await orderIn(folder, toolkit) });
  const splits = splitsAt((use) => folder.find(splitName(use)), reading);
  if (splits.length === 0) return [];
  const has = (wanted: SplitName): boolean => splits.some(({ use }) => use === wanted);
  const former = has('test') && !has('train') ? folder.find(...toolkit.formerTraining) : undefined;
  if (former) splits.unshift({ paths: [former], split: 'train', use: 'train', reading, witness: BY_FORMER_NAME });
  const lists = (['entities', 'relations'] as const).flatMap((role) => {
    const path = folder.find(toolkit[role]);
    return path ? listAt(role, path, { format: 'id-list', usualColumns, columns: settings?.lists?.[role] }) : [];
  });
  const tables = [...lists, ...splitsOf(splits, keyedBy(TRIPLE, lists))];
  return [
    setIn(folder, 'triples', {
      variant,
      tables,
      usualFiles: usualSplits(folder.paths, splitName, has('train') ? [] : NEEDED),
    }),
  ];
}

async function groupsIn(folder: Folder, mustBeTriples: boolean): Promise<IdSplits[]> {
  const groups = await idSplitsIn(folder, mustBeTriples ? 'triples' : undefined);
  return groups.filter(
    ({ form, isUsual, looksLikeIds }) => (form?.kind === 'triples' && looksLikeIds) || (mustBeTriples && isUsual),
  );
}

async function setOfGroup(folder: Folder, group: IdSplits, isMain: boolean): Promise<SetSpec> {
  const { form, key, splits } = await tripleSplitsOf(
    folder,
    group,
    group.form?.kind === 'triples' ? group.form : NAMES,
  );
  // Qualifiers are read as one cell, so an ID that training has only there seems new.
  const bringsNewIds = form.fourth === 'qualifiers' || undefined;
  const fields = { key, bringsNewIds, pairsSetting: form.isGuess ? PAIRS_SETTING : undefined };
  if (!isMain) return setIn(folder, 'triples', { ...besideMain(group), tables: splitsOf(splits, fields) });
  const first = splits[0]!;
  const further = first.use === 'train' ? await furtherTrainingIn(folder, first, form) : [];
  const usual = usualSplits(folder.paths, (use) => `${use}${extname(first.paths[0]!)}`, NEEDED);
  const whole = wholeAmong(await mayBeWholeGraph(folder, first, form), splits, folder, { key });
  return setIn(folder, 'triples', {
    tables: [...splitsOf(splits.toSpliced(1, 0, ...further), fields), ...whole],
    usualFiles: usual.filter(({ present }) => present || group.isUsual),
    notes: form.isGuess ? [GUESS_NOTE] : [],
  });
}

/** Link prediction: splits of triples, by name, by number, or in the files of OpenKE or LibKGE. */
export const triples: Layout = {
  name: 'triples',
  looksFor: 'train.txt, train2id.txt or train.del',

  async find(folder: Folder, settings?: FolderSettings): Promise<SetSpec[]> {
    const numbered = (await Promise.all(TOOLKITS.map((toolkit) => toolkitSets(folder, toolkit, settings)))).flat();
    const seen = await groupsIn(folder, false);
    // Beside a graph's own splits, `train.txt` may hold interactions, whatever the config calls the folder.
    const isOverruled = settings && numbered.length === 0 && seen.every(({ isUsual }) => isUsual);
    const groups = isOverruled ? await groupsIn(folder, true) : seen;
    const plain: SetSpec[] = [];
    for (const group of groups)
      plain.push(await setOfGroup(folder, group, group === mainOf(groups) && (group.isUsual || numbered.length === 0)));
    if (numbered[0] && !groups.some(({ isUsual }) => isUsual)) numbered[0].variant = undefined;
    return [...plain, ...numbered];
  },
};
