// Which files are the splits of one table, by their names.

import { isPackedCopy } from '../formats/unwrap.ts';
import type { SplitName } from '../model/promises.ts';
import { groupBy } from '../shared/lists.ts';
import { getOrCreate } from '../shared/memo.ts';
import { naturalOrder } from '../shared/natural-order.ts';
import { folderOf } from '../shared/paths.ts';
import { mirroredTables, numberedExamples } from './split-folders.ts';
import {
  addSplit,
  firstPathOf,
  has,
  hasPlain,
  isComplete,
  isFold,
  isMadeFrom,
  isText,
  type SplitGroup,
} from './split-group.ts';
import { extensionOf, isNegativeWord, splitPathOf, tableStemOf } from './split-names.ts';

/** Training that has no split word: `links.dat` beside `links.dat.test`, and perhaps `data1.txt` beside `test1.txt`. */
function asTraining(path: string, present: ReadonlySet<string>): string | undefined {
  const named = (use: string): string[] => [`${path}.${use}`, path.replace(/(?<=^|\/)data(?=[^a-z/][^/]*$)/, use)];
  return named('train').find((name, at) => !present.has(name) && present.has(named('test')[at]!));
}

/** Only equal words pair, because `train1.txt` and `valid1.txt` may together make `train.txt`. */
function groupsByName(paths: readonly string[]): SplitGroup[] {
  const groups = new Map<string, SplitGroup>();
  const [present, moved, examples] = [new Set(paths), mirroredTables(paths), numberedExamples(paths)];
  // The first of a use is its main split, which `holdout` isn't beside a `test`.
  const rankOf = (path: string): number => Number(/h[eo]ldout/i.test(path));
  for (const path of paths.toSorted((left, right) => rankOf(left) - rankOf(right) || naturalOrder(left, right))) {
    const name = moved.get(path) ?? asTraining(path, present) ?? path;
    const named = splitPathOf(name);
    if (!named || examples.has(path) || isPackedCopy(path, present) || named.words.some(isNegativeWord)) continue;
    const { use, folder, words } = named;
    const extension = extensionOf(name);
    const key = JSON.stringify([folder, words, extension]);
    const group = getOrCreate(groups, key, () => ({ folder, words, extension, splits: [] }));
    const isSibling = (other: string): boolean =>
      folderOf(other) === folderOf(path) && tableStemOf(other) === tableStemOf(path);
    const sharded = group.splits.find((split) => isSibling(split.paths[0]!));
    if (sharded) sharded.paths.push(path);
    else addSplit(group, { use, paths: [path], isExtra: name !== path && !name.endsWith('.train') ? true : undefined });
  }
  return [...groups.values()];
}

/** Further words may be a size. `crimean-tatar-train` is of another language than `tatar-dev`. */
function startsWithWordsOf(training: SplitGroup, { words }: SplitGroup): boolean {
  return words.every((word, at) => training.words[at] === word);
}

/** Whether splits that have no training of their own go with that of `host`, as `test_ood.txt` does with `train.txt`. */
function belongsTo(stray: SplitGroup, host: SplitGroup): boolean {
  const further = stray.words.filter((word) => !host.words.includes(word));
  const isWrittenAlike = stray.extension === host.extension || (isText(stray) && isText(host));
  if (!has(host, 'train') || !isWrittenAlike || !host.words.every((word) => stray.words.includes(word))) return false;
  // The same split in a second format is a copy, and a number marks a fold.
  if (further.length === 0) return stray.splits.every(({ use }) => !has(host, use));
  return further.some((word) => !/^(\d+|fold)$/.test(word));
}

/** Training that has no partner by name, the likeliest first. Beside splits that have theirs, only `train_full.txt` is. */
function loneTraining(groups: readonly SplitGroup[]): SplitGroup[] {
  const training = groups.filter((one) => has(one, 'train'));
  const full = training.filter(({ words }) => words.includes('full'));
  const isLone = (one: SplitGroup): boolean => !isComplete(one) && one.words.length > 0 && !isFold(one);
  const lone = full.length > 0 ? full.slice(0, 1) : training;
  return lone.every(isLone) ? lone : [];
}

/** Whether two files hold rows of one form. */
type Fits = (path: string, other: string) => Promise<boolean>;

/** `test_id` and `test_ood` are the test splits. Beside a plain `test`, they may be anything. */
function isDoubtful(use: SplitName, host: SplitGroup): boolean {
  return hasPlain(host, use) || (use === 'valid' && host.words.includes('full'));
}

/** Moves the held-out splits that have no training of their own to the group that has it. */
async function adoptStrays(groups: readonly SplitGroup[], fits: Fits): Promise<void> {
  const ofFolder = loneTraining(groups);
  const byWords = (left: SplitGroup, right: SplitGroup): number => left.words.length - right.words.length;
  for (const stray of groups.filter((group) => !has(group, 'train')).sort(byWords)) {
    const [named] = groups.filter((one) => belongsTo(stray, one)).sort((left, right) => byWords(right, left));
    // `de-dev` goes with `de-train-high` and `de-train-low`.
    const own = loneTraining(groups.filter((one) => startsWithWordsOf(one, stray)));
    const [lone, ...further] = own.length > 0 ? own : ofFolder;
    const mayTakeLone = lone?.extension === stray.extension && (further.length === 0 || own.length > 0);
    const host = named ?? (mayTakeLone ? lone : undefined);
    if (!host || isMadeFrom(stray, host)) continue;
    if (stray.words.join() !== host.words.join() && !(await fits(firstPathOf(stray), firstPathOf(host)))) continue;
    const others = named ? [] : further;
    for (const other of others)
      if (other.splits.length === 1 && (await fits(firstPathOf(other), firstPathOf(host))))
        addSplit(host, other.splits.pop()!);
    for (const split of stray.splits.splice(0))
      addSplit(host, {
        ...split,
        isExtra: (others.length > 0 && split.use === 'valid') || isDoubtful(split.use, host),
      });
  }
}

/** A second file of one split that is like no other, as `test_gold.csv` with only IDs and labels, is a table of its own. */
async function releaseUnlike(group: SplitGroup, fits: Fits): Promise<void> {
  const main = group.splits.filter(({ isExtra }) => !isExtra);
  for (const split of main.length > 0 ? group.splits.filter(({ isExtra }) => isExtra) : []) {
    const alike = await Promise.all(main.map(({ paths }) => fits(split.paths[0]!, paths[0]!)));
    if (!alike.includes(true)) group.splits = group.splits.filter((other) => other !== split);
  }
}

export async function splitGroupsOf(paths: readonly string[], fits: Fits): Promise<SplitGroup[]> {
  const byFolder = groupBy(groupsByName(paths), ({ folder }) => folder);
  for (const group of byFolder.flat()) await releaseUnlike(group, fits);
  for (const groups of byFolder) await adoptStrays(groups, fits);
  return byFolder.flat().filter(({ splits }) => splits.length > 0);
}
