import type { Data } from '../../model/data.ts';
import { rowNumbers } from '../../model/int-column.ts';
import { Problem } from '../../model/problem.ts';
import { type Edges, type FileSet, pathOf, type Space, splitsOf } from '../../model/release.ts';
import { refuseWhatCannotFit } from '../solver/capacity.ts';
import { distinctPairs, type Sparse } from '../solver/sparse.ts';
import type { Dataset } from './dataset.ts';
import { graphOfSet } from './graph-of-set.ts';
import { readItemTypes } from './item-types.ts';
import { Numbering } from './numbering.ts';
import { loadWhole, type OpenedRelease } from './opened.ts';
import { textOfSet } from './text-of-set.ts';

function itemListOf({ items, splits }: FileSet): Space | undefined {
  const { domain } = splits.train!.columns[1]!;
  return domain && 'space' in domain ? domain.space : items;
}

/** The items that the release declares, liked or not: those of its list, or the columns of its matrix. */
function declaredItems({ splits }: FileSet, list: Space | undefined, data: Data): Int32Array {
  if (list) return data.space(list).ids;
  const { part } = splits.train!;
  const width = part.reading.format === 'matrix' ? (data.content(part).shape?.[1] ?? 0) : 0;
  refuseWhatCannotFit(width, 1);
  return rowNumbers(width);
}

/** Reads a set that has a training and a test split. `typesPath` is a table of each item's type. */
export async function datasetOfSet(release: OpenedRelease, set: FileSet, typesPath?: string): Promise<Dataset> {
  const { data } = release;
  const { splits, graph, alignment, itemMap } = set;
  const list = itemListOf(set);
  const joining = graph ? [graph, alignment?.items, alignment?.entities, itemMap?.edges] : [];
  const parts = [...splitsOf(set), list, ...joining].flatMap((declared) => declared?.part ?? []);
  await loadWhole(release, parts);

  const columnsAt = (at: number): Int32Array[] => splitsOf(set).map((split) => data.edges(split).columns[at]!);
  const users = new Numbering(columnsAt(0));
  const items = new Numbering([declaredItems(set, list, data), ...columnsAt(1)]);
  const matrixOf = (split: Edges): Sparse => {
    const { rows, columns } = data.edges(split);
    if (rows === 0) throw new Problem('This split holds no like.', 'Export it again.', { path: pathOf(split) });
    return distinctPairs(users.all(columns[0]!), items.all(columns[1]!), users.size, items.size);
  };
  const namedItems = list && data.space(list);
  const dataset: Dataset = {
    name: set.name,
    train: matrixOf(splits.train!),
    valid: splits.valid && matrixOf(splits.valid),
    test: matrixOf(splits.test!),
    text: list && (await textOfSet(release, list, items.codes)),
    graph: graphOfSet(set, items, data),
    types: typesPath === undefined ? undefined : await readItemTypes(typesPath, items.codes, namedItems, data.codebook),
  };
  // The solver needs the memory.
  for (const part of parts) data.release(part);
  return dataset;
}
