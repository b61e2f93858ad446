import { loadArrays } from '../../../formats/matrix/load.ts';
import type { Witness } from '../../../model/promises.ts';
import { baseNameOf } from '../../../shared/paths.ts';
import { unlessUnreadable } from '../../../shared/problem.ts';
import type { SetSpec } from '../../tables/set-spec.ts';
import { type TableSpec, tableOf } from '../../tables/spec.ts';
import type { Folder } from '../folder.ts';
import type { Layout } from '../layout.ts';
import { splitsAt } from '../usual-tables.ts';
import {
  arrayOf,
  EDGE_LINES,
  edgesAmong,
  FEATURES,
  type Fold,
  graphSets,
  groupedInto,
  LABELS,
  tablesAt,
  together,
} from './shape.ts';

const SIZES = arrayOf('sizes');
const WITHIN_GRAPHS = { ofNodes: 'num-node-list', ofEdges: 'num-edge-list' };
const BY_YEAR: Witness = { by: 'inferred', evidence: 'Two nodes may be linked again in another year.' };

function foldsIn(folder: Folder): Fold[] {
  return folder
    .below('split')
    .subfolders.map((split) => ({
      name: baseNameOf(split.path),
      files: splitsAt((use) => split.find(`${use}.csv`), arrayOf('ids')),
    }))
    .filter(({ files }) => files.length > 0);
}

/** Link prediction keeps each split's edges in a dictionary of arrays, with the pairs that are no edges beside them. */
async function linkSplitsIn(folder: Folder, nodes: readonly TableSpec[]): Promise<TableSpec[]> {
  const [split] = folder.below('split').subfolders;
  const { holds, ...ends } = edgesAmong(nodes);
  const splits = tableOf('splits', [], { ...ends, roles: {} });
  const negatives: TableSpec[] = [];
  for (const files of splitsAt((use) => split?.find(`${use}.pt`), arrayOf('edges'))) {
    const arrays = await unlessUnreadable(folder.files.open(files.paths[0]!, loadArrays));
    // ogbl-citation2 has an array for each end. A file that can't be read is declared all the same, so that the audit says so.
    if (arrays?.has('source_node')) {
      const reading = arrayOf('edges', { targets: { member: 'target_node', followBounds: false } });
      splits.files.push({ ...files, member: 'source_node', reading });
    } else if (arrays?.has('edge') ?? true) splits.files.push({ ...files, member: 'edge' });
    if (arrays?.has('year')) splits.why.key = BY_YEAR;
    if (arrays?.has('edge_neg')) {
      const own = { paths: files.paths, member: 'edge_neg', reading: files.reading };
      negatives.push(tableOf(`${files.split} negatives`, [own], edgesAmong(nodes)));
    }
  }
  return splits.files.length > 0 ? [splits, ...negatives] : [];
}

/** The Open Graph Benchmark: `raw/` has a line for each node, edge and graph, and `split/NAME/` lists nodes, edges or graphs. */
export const ogb: Layout = {
  name: 'ogb',
  looksFor: 'raw/num-node-list.csv',

  async find(folder: Folder): Promise<SetSpec[]> {
    const raw = folder.below('raw');
    const sizes = raw.find('num-node-list.csv');
    if (sizes === undefined) return [];
    const at = tablesAt((stem) => raw.find(`${stem}.csv`));
    // Such as the year of each paper, or the species of each protein.
    const further = (kind: string): TableSpec[] =>
      raw.matching(new RegExp(`^(?<stem>${kind}_\\w+)\\.csv$`)).flatMap(({ groups }) => at({ [groups.stem!]: LABELS }));

    const nodes = together(
      at({ 'num-node-list': SIZES, 'node-label': LABELS, 'node-feat': FEATURES }),
      further('node'),
    );
    const graphs = groupedInto(at({ 'graph-label': LABELS }), nodes[0]);
    const graphOfEdge = at({ 'num-edge-list': SIZES });
    const areSeveral = graphOfEdge.length > 0 && (graphs.length > 0 || (await folder.sample(sizes)).rows.length > 1);
    const ends = at({ edge: EDGE_LINES }, edgesAmong(nodes, areSeveral ? WITHIN_GRAPHS : undefined));
    const edges = together(ends, graphOfEdge, at({ 'edge-feat': FEATURES }), further('edge'));
    const split = graphs.length > 0 ? graphs : nodes;
    const folds = foldsIn(folder);
    const links = folds.length > 0 ? [] : await linkSplitsIn(folder, nodes);
    return graphSets(folder, 'ogb', { tables: [...nodes, ...edges, ...graphs, ...links], split, folds });
  },
};
