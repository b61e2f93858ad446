import { SPLIT_NAMES, type SplitName } from '../model/promises.ts';
import { baseNameOf, folderOf } from '../shared/paths.ts';
import { splitPathOf, tableStemOf } from './split-names.ts';

export interface SplitFiles {
  use: SplitName;
  /** Its use, or its file's name where another split of the group has that use. */
  label: string;
  /** The shards, in order. */
  paths: string[];
  /** Set for a further split, such as `test_hard` beside `test`, which may be a view and not a split at all. */
  isExtra?: boolean;
}

/** The splits of one table. */
export interface SplitGroup {
  folder: string;
  /** What tells it from the other groups of its folder. None for `train.txt` and `test.txt`. */
  words: string[];
  extension: string;
  /** Training first. */
  splits: SplitFiles[];
}

const MADE_FROM_A_SPLIT = /^(pred(ict(ion|ed)?)?s?|submission|cached|sample)$/;
const TEXT_EXTENSIONS = ['txt', 'tsv', 'csv', 'dat', 'data', 'tab', ''];

export function isText({ extension }: Pick<SplitGroup, 'extension'>): boolean {
  return TEXT_EXTENSIONS.includes(extension);
}

export function isFold({ words }: SplitGroup): boolean {
  return /^(fold )?\d{1,2}$/.test(words.join(' '));
}

export function has({ splits }: SplitGroup, use: SplitName): boolean {
  return splits.some((split) => split.use === use);
}

/** Whether it has something to hold apart. */
export function isComplete(group: SplitGroup): boolean {
  return SPLIT_NAMES.filter((use) => has(group, use)).length > 1;
}

/** Whether it has that split under no further words. */
export function hasPlain({ splits, words }: SplitGroup, use: SplitName): boolean {
  return splits.some((split) => split.use === use && splitPathOf(split.paths[0]!)?.words.length === words.length);
}

/** Whether a group is named as something made from splits that `host` has, as `test_predictions` and `sample-test` are. */
export function isMadeFrom({ words, splits }: SplitGroup, host: SplitGroup): boolean {
  const isNamedSo = words.some((word) => MADE_FROM_A_SPLIT.test(word) && !host.words.includes(word));
  return isNamedSo && splits.every(({ use }) => hasPlain(host, use));
}

export function firstPathOf({ splits }: SplitGroup): string {
  return splits[0]!.paths[0]!;
}

export function addSplit(group: SplitGroup, { use, paths, isExtra }: Omit<SplitFiles, 'label'>): void {
  const isSecond = has(group, use);
  const stem = tableStemOf(paths[0]!) || folderOf(paths[0]!);
  // A copy in a second format has the stem of the first.
  const label = isSecond ? (stem === use ? baseNameOf(paths[0]!) : stem) : use;
  group.splits.push({ use, label, paths, isExtra: isExtra ?? isSecond });
  group.splits.sort((left, right) => SPLIT_NAMES.indexOf(left.use) - SPLIT_NAMES.indexOf(right.use));
}
