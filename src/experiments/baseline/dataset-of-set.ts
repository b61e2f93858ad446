import type { Data } from '../../model/data.ts';
import { type Edges, pathOf } from '../../model/declarations.ts';
import { type FileSet, promiseOf, splitOf } from '../../model/file-set.ts';
import { SPLIT_NAMES } from '../../model/promises.ts';
import type { OpenRelease } from '../../release/open-release.ts';
import { Problem } from '../../shared/problem.ts';
import { counted, quotedWhole } from '../../shared/wording.ts';
import { distinctPairs, type Sparse } from '../solver/sparse.ts';
import { isSplit, pairsOf } from './choose-set.ts';
import type { Dataset } from './dataset.ts';
import { itemsOfSet } from './items-of-set.ts';
import { Numbering } from './numbering.ts';
import { splitByUser } from './split.ts';
import { textOfSet } from './text-of-set.ts';
import { vectorsOfSet } from './vectors-of-set.ts';

type Splits = Pick<Dataset, 'train' | 'valid' | 'test' | 'isSplitHere'> & { notes: string[] };

function madeSplits(whole: Edges, interactions: Sparse): Splits {
  const splits = splitByUser(interactions);
  if (splits.test.indices.length === 0) {
    const cause = 'No user has 3 or more items, so none can be held out for validation and test.';
    throw new Problem(cause, 'Ship the interactions already split.', { path: pathOf(whole) });
  }
  const all = `${counted(interactions.indices.length, 'distinct pair')} of ${quotedWhole(pathOf(whole))}`;
  const rows = whole.only ? 'Only its positive rows count.' : 'Every row counts, whatever its rating, label or time.';
  const note = `The split is of the ${all}, and is the same on every run. ${rows} Scores on another split can't be compared with these.`;
  return { ...splits, isSplitHere: true, notes: [note] };
}

function splitsOfSet(set: FileSet, items: Numbering, data: Data): Splits {
  const pairs = pairsOf(set);
  const users = new Numbering(pairs.flatMap((edges) => data.edges(edges).by('user')));
  const matrixOf = (edges: Edges | undefined): Sparse | undefined => {
    if (!edges) return undefined;
    const [userIds, itemIds] = data.edges(edges).by('user', 'item');
    if (userIds.length === 0)
      throw new Problem('It holds no interaction.', 'Export it again.', { path: pathOf(edges) });
    return distinctPairs(users.all(userIds), items.all(itemIds), users.size, items.size);
  };
  if (!isSplit(set)) return madeSplits(pairs[0]!, matrixOf(pairs[0])!);
  const [train, valid, test] = SPLIT_NAMES.map((use) => matrixOf(splitOf(set, use)));
  return { train: train!, valid, test: test!, notes: [] };
}

const BY_ROW_NOTE =
  "The graph may be numbered by the map's rows or by its entities. It was joined by the entities, which may be wrong.";

/** Reads a set that has interactions. `typesPath` is a table of each item's type. */
export async function datasetOfSet(release: OpenRelease, set: FileSet, typesPath?: string): Promise<Dataset> {
  const items = await itemsOfSet(release, set, typesPath);
  const splits = splitsOfSet(set, items.numbering, release.data);
  const { text, notes: onText } = await textOfSet(release, set, items);
  const { vectors, notes: onVectors } = await vectorsOfSet(release, set, items);
  // The solver needs the memory.
  for (const part of items.parts) release.data.release(part);
  const notes = [
    ...splits.notes,
    ...onText,
    ...onVectors,
    ...(promiseOf(set, 'link')?.mayBeByRow ? [BY_ROW_NOTE] : []),
  ];
  return { name: set.name, ...splits, text, vectors, graph: items.graph, types: items.types, notes };
}
