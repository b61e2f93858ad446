// Where names leave a split alone, its columns tell its table.

import { groupBy } from '../shared/lists.ts';
import { folderOf } from '../shared/paths.ts';
import { addSplit, firstPathOf, has, isComplete, isMadeFrom, type SplitGroup } from './split-group.ts';

/** Such training holds the other splits by design. */
const WHOLE = /^(full|all|whole|complete|orig(inal)?|raw)$/;

/** Whether two files have the same columns by name. With `mayDiffer`, one may lack some of the other's. */
type Alike = (path: string, other: string, mayDiffer: boolean) => Promise<boolean>;

function fillsGapOf(host: SplitGroup, { splits }: SplitGroup): boolean {
  return splits.length > 0 && !splits.some(({ use }) => has(host, use));
}

async function join(host: SplitGroup, stray: SplitGroup, areAlike: Alike, isGuess = false): Promise<boolean> {
  if (!(await areAlike(firstPathOf(host), firstPathOf(stray), fillsGapOf(host, stray)))) return false;
  for (const split of stray.splits.splice(0))
    addSplit(host, { ...split, isExtra: isGuess || split.isExtra || has(host, split.use) });
  return true;
}

/** The table with most of the stray's words and no others, numbers aside. Where none is complete yet, the first training. */
function hostOf(stray: SplitGroup, groups: readonly SplitGroup[]): SplitGroup | undefined {
  const tables = groups.filter(isComplete).sort((left, right) => right.words.length - left.words.length);
  if (tables.length === 0) return has(stray, 'train') ? undefined : groups.find((group) => has(group, 'train'));
  return tables.find(({ words }) => words.every((word) => /^\d+$/.test(word) || stray.words.includes(word)));
}

/** `train.csv` and `test.jsonl`; `train_extra.csv`; `train_1.csv`, `train_2.csv` and `test.csv`. */
async function joinWithinFolder(groups: readonly SplitGroup[], areAlike: Alike): Promise<void> {
  for (const [host, ...others] of groupBy(groups, ({ words }) => words.join()))
    for (const other of others) if (fillsGapOf(host, other)) await join(host, other, areAlike);
  const heldOutFirst = groups.toSorted((left, right) => Number(has(left, 'train')) - Number(has(right, 'train')));
  for (const stray of heldOutFirst) {
    const isStray = stray.splits.length > 0 && !isComplete(stray) && !stray.words.some((word) => WHOLE.test(word));
    const host = isStray ? hostOf(stray, groups) : undefined;
    if (host && !isMadeFrom(stray, host)) await join(host, stray, areAlike);
  }
}

/** `data/train.csv` and `scoring/test.csv`, where the release has no other training. */
async function joinAcrossFolders(groups: readonly SplitGroup[], areAlike: Alike): Promise<void> {
  const [host, second] = groups.filter((group) => has(group, 'train'));
  if (!host || second) return;
  const parent = folderOf(host.folder);
  for (const stray of groups.filter(({ folder }) => folderOf(folder) === parent))
    if (fillsGapOf(host, stray) && (await join(host, stray, areAlike, true))) host.folder = parent;
}

export async function joinByColumns(groups: readonly SplitGroup[], areAlike: Alike): Promise<void> {
  for (const own of groupBy(groups, ({ folder }) => folder)) await joinWithinFolder(own, areAlike);
  await joinAcrossFolders(groups, areAlike);
}
