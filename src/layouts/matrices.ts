import type { Domain, EdgeColumn, Edges, FileSet, Part, ShapePromise } from '../model/release.ts';
import { draftOf, integerGraph, mapSplits, partAt } from './declarations.ts';
import type { Draft, Folder, Layout } from './layout.ts';
import { SPLIT_WORD, type SplitPaths, splitsByVariant, usualSplits } from './split-files.ts';

const splitPattern = (extensions: string): RegExp =>
  new RegExp(`^${SPLIT_WORD}_?mat(?:rix)?(?:_(?<variant>\\w+))?\\.(?:${extensions})$`);
const PICKLED = splitPattern('pkl|pickle');
const SAVED = splitPattern('npz');

function matrixAt(path: string): Part {
  return partAt(path, { format: 'matrix', columns: ['user', 'item'] });
}

function splitsAt(paths: SplitPaths): FileSet['splits'] {
  const splits = mapSplits(paths, (path, label): Edges => ({ label, noun: 'pair', part: matrixAt(path), columns: [] }));
  const { train } = splits;
  const axis = (noun: string, at: 0 | 1): EdgeColumn => ({
    name: noun,
    noun,
    domain: train && { matrix: train, axis: at },
  });
  for (const split of Object.values(splits)) split.columns = [axis('user', 0), axis('item', 1)];
  return splits;
}

function shapesOf({ train, valid, test }: FileSet['splits'], folder?: Folder): ShapePromise[] {
  if (!train) return [];
  const users: Domain = { matrix: train, axis: 0 };
  const items: Domain = { matrix: train, axis: 1 };
  const side = (stem: string): Part[] =>
    (folder?.matching(new RegExp(`^${stem}(_?mat)?\\.(pkl|pickle|npz)$`)) ?? []).map(({ path }) => matrixAt(path));
  return [
    { label: 'splits', matrices: [valid, test].flatMap((split) => split?.part ?? []), fits: [users, items] },
    { label: 'trust', matrices: side('trust'), fits: [users, users] },
    { label: 'category', matrices: side('category'), fits: [items] },
  ].filter(({ matrices }) => matrices.length > 0);
}

function copiesOf(splits: FileSet['splits'], saved: SplitPaths): FileSet['copies'] {
  const copies = mapSplits(saved, (path, name) => {
    const original = splits[name]!;
    return original.part.paths[0] === path ? [] : { original, copy: { ...original, part: matrixAt(path) } };
  });
  return Object.values(copies).flat();
}

/** A pickled or saved SciPy matrix for each split. */
export const matrices: Layout = {
  name: 'matrices',
  looksFor: 'train_mat.pkl, trn_mat.pkl, trnMat.pkl or the same as .npz',

  async detect(folder: Folder): Promise<boolean> {
    return [PICKLED, SAVED].some((pattern) => folder.matching(pattern).length > 0);
  },

  async declare(folder: Folder): Promise<Draft[]> {
    const [pickled, saved] = [splitsByVariant(folder, PICKLED), splitsByVariant(folder, SAVED)];
    const variants = [...new Set([...pickled.keys(), ...saved.keys()])].sort();
    return variants.map((variant) => {
      const paths = { ...saved.get(variant), ...pickled.get(variant) };
      const splits = splitsAt(paths);
      const copies = copiesOf(splits, saved.get(variant) ?? {});
      if (variant !== '') return draftOf({ variant, fold: true, splits, copies, shapes: shapesOf(splits) });
      // Beside text splits or lists, the graph is theirs.
      const graphPath = folder.find('train.txt', 'item_list.txt', 'kg_final.txt') ? undefined : folder.find('kg.txt');
      return draftOf({
        splits,
        copies,
        shapes: shapesOf(splits, folder),
        graph: graphPath === undefined ? undefined : integerGraph(graphPath),
        tailsApart: true,
        usualFiles: variants.length > 1 && paths.train ? [] : usualSplits(paths, (split) => `${split}_mat.pkl`),
      });
    });
  },
};
