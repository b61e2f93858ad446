// The files of triples in a folder: its splits, and those beside them.

import type { TriplesForm } from '../../formats/dialect/triples-form.ts';
import type { CellColumn, Reading } from '../../model/reading.ts';
import { INPUT_GRAPH_WORDS, stemOf } from '../split-names.ts';
import type { TableFiles } from '../tables/spec.ts';
import type { Folder } from './folder.ts';
import { asSplit, type IdSplits } from './id-splits.ts';
import { rowsOf, TRIPLE } from './usual-tables.ts';

const MAY_BE_WHOLE = ['full_graph', 'kg_final', 'all', 'all_triples', 'full', 'triples', 'kg'];

const STATEMENTS: Reading = {
  format: 'table',
  form: 'statements',
  columns: [...TRIPLE, 'qualifiers'].map((as) => ({ as, from: [as], kind: as === 'qualifiers' ? 'name' : 'id' })),
};

export function readingOf({ numbered, order, fourth, hasDates, hasEnds }: TriplesForm): Reading {
  const kind = numbered ? 'integer' : 'name';
  const kinds: Record<string, CellColumn['kind']> = Object.fromEntries(order.map((role) => [role, kind]));
  if (fourth) kinds[fourth] = fourth === 'label' ? 'label' : hasDates ? 'name' : kind;
  if (hasEnds) kinds.end = 'name';
  return fourth === 'qualifiers' ? STATEMENTS : rowsOf(kinds);
}

function triplesAt(path: string, form: TriplesForm): TableFiles {
  return { paths: [path], reading: readingOf(form), isLabelled: form.fourth === 'label' };
}

/** Held-out splits for triple classification have a label that training lacks. The first times of training look like labels too. */
export async function tripleSplitsOf(
  folder: Folder,
  { splits }: IdSplits,
  seen: TriplesForm,
): Promise<{ form: TriplesForm; key: string[]; splits: TableFiles[] }> {
  const forms = await Promise.all(splits.map(({ paths }) => folder.formOf(paths[0]!, 'triples')));
  const fourths = forms.map((own) => (own?.kind === 'triples' ? own.fourth : undefined));
  const shared = seen.fourth === 'label' ? fourths.find((fourth) => fourth === 'time') : seen.fourth;
  const files = splits.map((split, at) => {
    const fourth = shared ?? (fourths[at] === 'label' ? 'label' : undefined);
    return asSplit(triplesAt(split.paths[0]!, { ...seen, fourth }), split);
  });
  return {
    form: { ...seen, fourth: shared ?? seen.fourth },
    key: shared ? [...TRIPLE, shared, ...(seen.hasEnds ? ['end'] : [])] : TRIPLE,
    splits: files,
  };
}

/** The files with these stems whose rows are written as those of `like` are. */
async function alike(folder: Folder, stems: readonly string[], like: string): Promise<string[]> {
  const usual = await folder.formOf(like, 'triples');
  const paths: string[] = [];
  for (const path of stems.flatMap((stem) => folder.findText(stem) ?? [])) {
    const form = await folder.formOf(path, 'triples');
    const isAlike = form?.kind === 'triples' && usual?.kind === 'triples' && form.numbered === usual.numbered;
    if (isAlike && (await folder.widthOf(path)) === (await folder.widthOf(like))) paths.push(path);
  }
  return paths;
}

/** What a model sees besides `train.txt`. Some releases call the whole `graph.txt`, so that one is only inferred. */
export async function furtherTrainingIn(folder: Folder, train: TableFiles, form: TriplesForm): Promise<TableFiles[]> {
  return (await alike(folder, INPUT_GRAPH_WORDS, train.paths[0]!)).map((path) =>
    asSplit(triplesAt(path, form), { label: stemOf(path), use: 'train', isExtra: path === folder.findText('graph') }),
  );
}

export async function mayBeWholeGraph(folder: Folder, first: TableFiles, form: TriplesForm): Promise<TableFiles[]> {
  return (await alike(folder, MAY_BE_WHOLE, first.paths[0]!)).map((path) => triplesAt(path, form));
}
