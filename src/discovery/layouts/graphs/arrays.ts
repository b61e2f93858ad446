import { loadArrays, loadMatrix } from '../../../formats/matrix/load.ts';
import { isArrayArchive } from '../../../formats/matrix/named-arrays.ts';
import { unwrappedName } from '../../../formats/unwrap.ts';
import { baseNameOf } from '../../../shared/paths.ts';
import { Problem, unlessUnreadable } from '../../../shared/problem.ts';
import { type SetSpec, tablesIn } from '../../tables/set-spec.ts';
import { pathsOf } from '../../tables/spec.ts';
import type { Folder } from '../folder.ts';
import type { Layout } from '../layout.ts';
import { graphAmong } from './array-graph.ts';
import { isSplitName } from './array-splits.ts';
import { type FoundArray, foundArray } from './found-array.ts';
import { graphSets } from './shape.ts';
import { ADJACENCY_NAME, EDGE_LIST_NAME, FEATURE_NAME, LABEL_NAME } from './words.ts';

const NAME = 'arrays';
const ARRAY_FILE = /^(?<stem>.+)\.(npy|npz|pt|pkl)$/;
const PICKLED_SPLITS = /split[^/]*\.(npy|pkl)$/i;

/** A graph in one file. One that can't be read is left to the report of unread files. */
async function setsInFile(folder: Folder, path: string): Promise<SetSpec[]> {
  const graph = await unlessUnreadable(
    folder.files.open(path, async (input) => {
      const members = [...(await loadArrays(input))];
      return graphAmong(
        members.flatMap(([name, one]) => (one instanceof Problem ? [] : foundArray(one, name, path, name))),
      );
    }),
  );
  return graph ? graphSets(folder, NAME, { ...graph, name: baseNameOf(unwrappedName(path)) }) : [];
}

/** Sparse matrices are mostly features or further kinds of edges, which their shapes show. */
const isOfNodes = ({ path, name }: { path: string; name: string }): boolean =>
  LABEL_NAME.test(name) || FEATURE_NAME.test(name) || /\.npz$/i.test(path);

/** A file for each array. They share what stands before the word for labels, as in `cora_label.npy` and `cora_adj.npy`. */
async function setsOfFiles(folder: Folder): Promise<SetSpec[]> {
  const files = folder.matching(ARRAY_FILE).map(({ path, groups }) => ({ path, stem: groups.stem! }));
  const prefixes = files.flatMap(({ stem }) => {
    const prefix = LABEL_NAME.test(stem) ? '' : stem.replace(/[^-_.]+$/, '');
    return LABEL_NAME.test(stem.slice(prefix.length)) ? [prefix] : [];
  });
  const sets: SetSpec[] = [];
  for (const prefix of new Set(prefixes)) {
    const own = files.flatMap(({ path, stem }) =>
      stem.startsWith(prefix) ? { path, name: stem.slice(prefix.length) } : [],
    );
    const joining = own.filter(
      ({ name }) => isSplitName(name) || EDGE_LIST_NAME.test(name) || ADJACENCY_NAME.test(name),
    );
    const described = joining.length > 0 ? own.filter((file) => !joining.includes(file) && isOfNodes(file)) : [];
    const arrays: FoundArray[] = [];
    for (const { path, name } of [...described, ...joining]) {
      const array = await unlessUnreadable(
        folder.files.open(path, async (input) => foundArray(await loadMatrix(input), name, path)),
      );
      if (array && !arrays.some((other) => other.name === name)) arrays.push(array);
    }
    const graph = graphAmong(arrays);
    if (graph) sets.push(...graphSets(folder, NAME, { ...graph, name: prefix.slice(0, -1) || undefined, notes: [] }));
  }
  return sets;
}

/** A graph as named arrays, as PyG, CogDL, MATLAB and NumPy save it. */
export const graphArrays: Layout = {
  name: NAME,
  looksFor: 'arrays such as x, y and edge_index',

  async find(folder: Folder): Promise<SetSpec[]> {
    const sets = await setsOfFiles(folder);
    for (const path of folder.without(pathsOf(tablesIn(sets))).paths)
      if (isArrayArchive(unwrappedName(path)) || PICKLED_SPLITS.test(path))
        sets.push(...(await setsInFile(folder, path)));
    return sets;
  },
};
