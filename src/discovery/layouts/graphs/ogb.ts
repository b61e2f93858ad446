import type { Reading } from '../../../model/reading.ts';
import { baseNameOf } from '../../../shared/paths.ts';
import type { SetSpec } from '../../tables/set-spec.ts';
import type { TableSpec } from '../../tables/spec.ts';
import type { Folder } from '../folder.ts';
import type { Layout } from '../layout.ts';
import { splitsAt, tableAt } from '../usual-tables.ts';
import {
  arrayOf,
  EDGE_LINES,
  edgesAmong,
  FEATURES,
  type Fold,
  graphSets,
  groupedInto,
  LABELS,
  together,
} from './shape.ts';

const SIZES = arrayOf('sizes');

function foldsIn(folder: Folder): Fold[] {
  return folder
    .below('split')
    .subfolders.map((split) => ({
      name: baseNameOf(split.path),
      files: splitsAt((use) => split.find(`${use}.csv`), arrayOf('ids')),
    }))
    .filter(({ files }) => files.length > 0);
}

/** The Open Graph Benchmark: `raw/` has a line for each node, edge and graph, and `split/NAME/` lists nodes or graphs. */
export const ogb: Layout = {
  name: 'ogb',

  async find(folder: Folder): Promise<SetSpec[]> {
    const raw = folder.below('raw');
    const sizes = raw.find('num-node-list.csv');
    if (sizes === undefined) return [];
    const at = (stem: string, reading: Reading, fields?: Partial<TableSpec>): TableSpec[] =>
      tableAt(stem, raw.find(`${stem}.csv`), reading, fields);
    // Such as the year of each paper, or the species of each protein.
    const further = (kind: string): TableSpec[] =>
      raw.matching(new RegExp(`^(?<stem>${kind}_\\w+)\\.csv$`)).flatMap(({ groups }) => at(groups.stem!, LABELS));

    const nodes = together(
      at('num-node-list', SIZES),
      at('node-label', LABELS),
      at('node-feat', FEATURES),
      further('node'),
    );
    const graphs = groupedInto(at('graph-label', LABELS), nodes[0]);
    const graphOfEdge = at('num-edge-list', SIZES);
    // Each of several graphs numbers its own nodes from 0.
    const areSeveral = graphOfEdge.length > 0 && (graphs.length > 0 || (await folder.sample(sizes)).rows.length > 1);
    const ends = areSeveral
      ? { ...edgesAmong([]), withinGraphs: { ofNodes: 'num-node-list', ofEdges: 'num-edge-list' } }
      : edgesAmong(nodes);
    const edges = together(at('edge', EDGE_LINES, ends), graphOfEdge, at('edge-feat', FEATURES), further('edge'));
    const split = graphs.length > 0 ? graphs : nodes;
    return graphSets(folder, 'ogb', { tables: [...nodes, ...edges, ...graphs], split, folds: foldsIn(folder) });
  },
};
