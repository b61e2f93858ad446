// What the rows of a group of splits hold, by their values and by the files beside them.

import { type Expected, namesTriples, type RowForm } from '../../formats/dialect/row-form.ts';
import { tableFormOf } from '../../formats/dialect/table-form.ts';
import { RELATION_FIRST, triplesForm } from '../../formats/dialect/triples-form.ts';
import { most } from '../../formats/dialect/values.ts';
import { baseNameOf } from '../../shared/paths.ts';
import type { SplitFiles, SplitGroup } from '../split-group.ts';
import type { Folder } from './folder.ts';

const FEWEST_CANDIDATES = 50;
const OF_A_GRAPH = /^(kg|kb|graph|triples?|triplets?|facts?)$/;
const GRAPH_LIST = /^((rel|relation|ent|entity)s?(2|_|_to_)ids?|id2(rel|relation)|relations?|entities|[er]_map)(\.|$)/;
const OF_INTERACTIONS = /^(users?|items?|ratings?|interactions?|inter)$/;

/** Lists and names settle what three columns of numbers are, where there are any. */
function expectedIn(folder: Folder, words: readonly string[]): Expected {
  if (words.some((word) => OF_A_GRAPH.test(word))) return 'triples';
  if (words.some((word) => OF_INTERACTIONS.test(word)) || folder.matching(/^(user|item)_list\./).length > 0)
    return 'interactions';
  const hasGraphLists = folder.matching(GRAPH_LIST).length > 0;
  const isGraphFolder = OF_A_GRAPH.test(baseNameOf(folder.path).toLowerCase());
  return (hasGraphLists || isGraphFolder) && folder.matching(/user|item|rating|^[ui]_map|^kg[-_.]/).length === 0
    ? 'triples'
    : undefined;
}

export async function formOf(folder: Folder, group: SplitGroup, told: Expected): Promise<RowForm | undefined> {
  const expected = told ?? expectedIn(folder, group.words);
  const paths = group.splits.map((split) => split.paths[0]!);
  const samples = await Promise.all(paths.map((path) => folder.sample(path)));
  // A lone line may be a header.
  const telling = paths.find((_, at) => samples[at]!.rows.length > 1) ?? paths.find((_, at) => samples[at]!.rows[0]);
  const form = telling === undefined ? undefined : await folder.formOf(telling, expected);
  if (form?.kind !== 'pairs' || expected) return form;
  // Typed edges, as in `type from to`, look like one user's items until a held-out split shows more types.
  const rows = samples.flatMap((sample) => sample.rows).map((cells) => cells.slice(0, 3));
  const pooled = rows.every(({ length }) => length === 3) ? triplesForm(rows, true) : undefined;
  return pooled?.order === RELATION_FIRST ? pooled : form;
}

/** Other columns than a triple's in a header, tagged sentences, blank cells, or a split of another kind: inference reads such a table. */
export async function isTable(folder: Folder, { splits }: SplitGroup): Promise<boolean> {
  const { header, rows } = await folder.sample(splits[0]!.paths[0]!);
  if (header.length > 0 && !(header.length === 3 && namesTriples(header))) return true;
  const dialect = await folder.files.dialect(splits[0]!.paths[0]!);
  if (dialect && !dialect.isAllNumbers && tableFormOf(dialect, '') === 'sentences') return true;
  const forms = await Promise.all(splits.map(({ paths }) => folder.formOf(paths[0]!)));
  const hasOtherKind = forms[0]?.kind !== 'other' && forms.some((form) => form?.kind === 'other');
  return hasOtherKind || most(rows, (cells) => cells.slice(0, 3).includes(''), 0.1);
}

/** A held-out split may hold training items by design: each user's whole history, or candidates to rank. */
export async function doubtHeldOut(
  folder: Folder,
  { splits: [first, ...rest] }: SplitGroup,
  isUsual: boolean,
): Promise<void> {
  const bytesOf = ({ paths }: SplitFiles): number => folder.files.get(paths[0]!)!.bytes;
  for (const split of rest) {
    const width = await folder.widthOf(split.paths[0]!);
    const hasCandidates = width > FEWEST_CANDIDATES && width !== (await folder.widthOf(first!.paths[0]!));
    split.isExtra ||= hasCandidates || (!isUsual && bytesOf(split) > bytesOf(first!));
  }
}
