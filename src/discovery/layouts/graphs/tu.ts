import type { Reading } from '../../../model/reading.ts';
import type { SetSpec } from '../../tables/set-spec.ts';
import type { TableSpec } from '../../tables/spec.ts';
import type { Folder } from '../folder.ts';
import type { Layout } from '../layout.ts';
import { tableAt } from '../usual-tables.ts';
import { EDGE_LINES, edgesAmong, FEATURES, graphSets, groupedInto, LABELS, together } from './shape.ts';

const FROM_ONE = { firstId: 1 } as const;

function setsNamed(folder: Folder, name: string): SetSpec[] {
  const at = (stem: string, reading: Reading, fields?: Partial<TableSpec>): TableSpec[] =>
    tableAt(stem, folder.find(`${name}_${stem.toLowerCase()}.txt`), reading, fields);
  const nodes = together(
    at('graph_indicator', LABELS, FROM_ONE),
    at('node_labels', LABELS),
    at('node_attributes', FEATURES),
  );
  const withinGraphs = { ofNodes: 'graph_indicator' };
  const edges = together(
    at('A', EDGE_LINES, { ...edgesAmong(nodes), withinGraphs }),
    at('edge_labels', LABELS),
    at('edge_attributes', FEATURES),
  );
  const graphs = groupedInto(
    [...at('graph_labels', LABELS, FROM_ONE), ...at('graph_attributes', LABELS, FROM_ONE)],
    nodes[0],
  );
  return graphSets(folder, 'tu', { name, tables: [...nodes, ...edges, ...graphs] });
}

/** The TU collection: `NAME_A.txt` has the edges of all graphs, and `NAME_graph_indicator.txt` the graph of each node. */
export const tu: Layout = {
  name: 'tu',
  looksFor: 'NAME_graph_indicator.txt',
  find: async (folder) =>
    folder.matching(/^(?<name>.+)_graph_indicator\.txt$/).flatMap(({ groups }) => setsNamed(folder, groups.name!)),
};
