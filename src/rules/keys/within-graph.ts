import { rowsWhere } from '../../columns/int-column.ts';
import type { Data } from '../../model/data.ts';
import type { Edges } from '../../model/declarations.ts';
import type { SeparateGraphs } from '../../model/promises.ts';
import { countEach } from '../../shared/lists.ts';
import { counted } from '../../shared/wording.ts';
import { judged, promised, tallyEdgeRows } from '../judgement.ts';
import { defineRule } from '../rule.ts';

interface Test {
  leaves(row: number): boolean;
  describe(row: number): string;
}

/** An end that is no node at all is out of range, which another rule reports. */
function acrossGraphs({ edges, nodes, graphOfNode }: SeparateGraphs, data: Data): Test {
  const [graphs, { byId }] = [data.edges(graphOfNode).columns[0]!, data.space(nodes)];
  const [sources, targets] = data.edges(edges).columns.map((ids) => byId.rowsOf(ids)) as [Int32Array, Int32Array];
  const graphAt = (node: number): string => data.idText(graphs[node]!);
  return {
    leaves: (row) => sources[row]! >= 0 && targets[row]! >= 0 && graphs[sources[row]!] !== graphs[targets[row]!],
    describe: (row) => `joins graph ${graphAt(sources[row]!)} to graph ${graphAt(targets[row]!)}`,
  };
}

function pastLastNode({ edges, graphOfNode }: SeparateGraphs, graphOfEdge: Edges, data: Data): Test {
  const sizes = countEach(data.edges(graphOfNode).columns[0]!);
  const [graphs, ends] = [data.edges(graphOfEdge).columns[0]!, data.edges(edges).columns];
  const sizeAt = (row: number): number => sizes.get(graphs[row]!) ?? 0;
  return {
    leaves: (row) => row < graphs.length && ends.some((ids) => ids[row]! < 0 || ids[row]! >= sizeAt(row)),
    describe: (row) => `is an edge of graph ${data.idText(graphs[row]!)}, which has ${counted(sizeAt(row), 'node')}`,
  };
}

export const withinGraph = defineRule({
  id: 'keys/within-graph',
  severity: 'error',
  docs: {
    title: 'within one graph',
    what: 'In a collection of graphs, both ends of each edge are nodes of the same graph.',
    counts: 'edges that leave their graph',
    why: 'The nodes or the edges have slipped against the list of graphs, so graphs get parts of their neighbours.',
    fix: "Export the edges and each node's graph from the same run.",
    waive: 'If the loader is known to drop such edges.',
  },
  subjects: (release) => promised(release, 'graphs').map((one) => ({ ...one, name: one.promise.edges.label })),
  check({ promise }, data) {
    const edges = data.edges(promise.edges);
    const { leaves, describe } = promise.graphOfEdge
      ? pastLastNode(promise, promise.graphOfEdge, data)
      : acrossGraphs(promise, data);
    const found = tallyEdgeRows(
      data,
      edges,
      rowsWhere(edges.rows, leaves),
      (row) => `${data.quoteRow(edges, row)} ${describe(row)}.`,
    );
    return judged(found, edges.rows, 'edge', {
      fault: (some, verb) => `${some} ${verb('leaves its', 'leave their')} graph.`,
      sound: (all, verb) => `${all} ${verb('stays', 'stay')} within one graph.`,
    });
  },
});
