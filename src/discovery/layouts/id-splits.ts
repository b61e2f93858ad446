// Splits whose rows are IDs, which `kgat` and `triples` share out by what the rows hold.

import { type Expected, holdsIds, type RowForm } from '../../formats/dialect/row-form.ts';
import { isArrayArchive } from '../../formats/matrix/named-arrays.ts';
import type { Witness } from '../../model/promises.ts';
import { baseNameOf } from '../../shared/paths.ts';
import { quoted } from '../../shared/wording.ts';
import { isComplete, isFold, isText, type SplitFiles, type SplitGroup } from '../split-group.ts';
import { isArrayFile, isSideName, stemOf, wordsOf } from '../split-names.ts';
import type { SetSpec } from '../tables/set-spec.ts';
import type { TableFiles } from '../tables/spec.ts';
import type { Folder } from './folder.ts';
import { doubtHeldOut, formOf, isTable } from './split-forms.ts';

export interface IdSplits extends SplitGroup {
  /** Of the first split that has rows to tell it by. */
  form: RowForm | undefined;
  /** `train.txt` and its folds, which are a file set even where they can't be read or have no partner. */
  isUsual: boolean;
  /** Whether the values look like IDs, and not like measurements or tokens. */
  looksLikeIds: boolean;
}

/** `train2id.txt`, `train.del` and `qrels.train.tsv`, whose names say what they hold. */
const OF_A_TOOLKIT = /^(2 id|del|qrels?\b.*)$/;
export async function idSplitsIn(folder: Folder, expected?: Expected): Promise<IdSplits[]> {
  const found: IdSplits[] = [];
  for (const group of await folder.splitGroups()) {
    const { words, extension, splits } = group;
    const first = splits[0]!.paths[0]!;
    const mayHoldRows = isArrayFile(first) || (isText(group) && !isArrayArchive(first));
    if (!mayHoldRows || splits.some(({ paths }) => paths.length > 1)) continue;
    if (OF_A_TOOLKIT.test(words.join(' ')) || baseNameOf(folder.path) === 'qrels') continue;
    const form = await formOf(folder, group, expected);
    // Numbers may be anything without their training, and named triples are still triples.
    const hasPartner =
      isComplete(group) && (splits[0]!.use === 'train' || (form?.kind === 'triples' && !form.numbered));
    const hasUsualEnding = extension === 'txt' || (extension === 'tsv' && form?.kind === 'triples');
    const isUsual =
      hasUsualEnding &&
      (splits.some(({ paths }) => wordsOf(stemOf(paths[0]!)).length === 1 && words.length === 0) ||
        (isFold(group) && hasPartner));
    const looksLikeIds = form === undefined || holdsIds(form, (await folder.sample(first)).rows);
    const isLikely = hasPartner && form && looksLikeIds && !isSideName(words) && !(await isTable(folder, group));
    if (form?.kind === 'adjacency') await doubtHeldOut(folder, group, isUsual);
    if (isUsual || isLikely) found.push({ ...group, form, isUsual, looksLikeIds });
  }
  // The same splits in a second format are copies.
  const isSame = (one: IdSplits, other: IdSplits): boolean =>
    one.words.join() === other.words.join() && one.form?.kind === other.form?.kind;
  const ranked = found.toSorted(
    (left, right) => Number(right.isUsual) - Number(left.isUsual) || Number(isText(right)) - Number(isText(left)),
  );
  return ranked.filter((group) => ranked.find((other) => isSame(group, other)) === group);
}

/** The group that the folder's lists and graph belong to: the one with plain names, else the only one. */
export function mainOf(groups: readonly IdSplits[]): IdSplits | undefined {
  return (
    groups.find(({ words }) => words.length === 0) ??
    (groups.length === 1 && !isFold(groups[0]!) ? groups[0] : undefined)
  );
}

/** What tells the set of a further group from the folder's main one. */
export function besideMain(group: IdSplits): Pick<SetSpec, 'variant' | 'fold'> {
  const stem = stemOf(group.splits[0]!.paths[0]!).toLowerCase();
  const variant = isFold(group) ? /(fold[-_]?)?\d+$/.exec(stem)?.[0] : undefined;
  return { variant: variant ?? group.words.join('-'), fold: true };
}

export function asSplit(files: TableFiles, { label, use, isExtra }: Omit<SplitFiles, 'paths'>): TableFiles {
  const witness: Witness = {
    by: 'inferred',
    evidence: `${quoted(baseNameOf(files.paths[0]!))} was taken for a split by its name, and may be a view of the others.`,
  };
  return { ...files, split: label, use, ...(isExtra && { witness }) };
}
