// The forms that a graph's edges take among its arrays.
import type { Reading } from '../../../model/reading.ts';
import type { JoinSpec, TableSpec } from '../../tables/spec.ts';
import { type Arrays, type FoundArray, isSquare, named, tableOfArray } from './found-array.ts';
import { arrayOf, edgesAmong } from './shape.ts';
import { MOST_NODES_A_ROW } from './thresholds.ts';
import { ADJACENCY_NAME, EDGE_KIND_NAME, EDGE_LIST_NAME, END_NAMES, FEATURE_NAME } from './words.ts';

const ADJACENCY: Reading = { format: 'matrix', columns: ['source', 'target'] };

export function tableOfEdgeList(array: FoundArray, fields: Partial<TableSpec>): TableSpec {
  return tableOfArray(array, arrayOf('edges', { isTransposed: array.shape[0] === 2 }), fields);
}

export function tableOfAdjacency(array: FoundArray, nodes: TableSpec): TableSpec {
  const joins = ([0, 1] as const).map((axis): JoinSpec => ({ by: 'position', axis, to: nodes.name }));
  return tableOfArray(array, ADJACENCY, { holds: { kind: 'rows' }, joins });
}

export function edgeListIn(arrays: Arrays): FoundArray | undefined {
  return named(arrays, EDGE_LIST_NAME).find(
    ({ shape, isSparse }) => !isSparse && shape.length === 2 && shape.includes(2),
  );
}

/** A knowledge graph may describe one kind of its nodes, such as the drugs, and only number the others. */
export function linksOtherKinds(arrays: Arrays, describedNodes: number): boolean {
  const linkedNodes = edgeListIn(arrays)?.linkedNodes ?? 0;
  return named(arrays, EDGE_KIND_NAME).length > 0 && linkedNodes > MOST_NODES_A_ROW * describedNodes;
}

/** A square matrix of any name is one, where it is sparse and has a row for each node. */
export function adjacenciesIn(arrays: Arrays, nodeCount: number | undefined): FoundArray[] {
  const fits = ({ name, shape, isSparse }: FoundArray): boolean =>
    ADJACENCY_NAME.test(name) ||
    (shape[0] === (nodeCount ?? shape[0]) && (isSparse || /^[AW]$/.test(name)) && !FEATURE_NAME.test(name));
  return arrays.filter((array) => isSquare(array) && fits(array));
}

/** Edges whose two ends are arrays of their own, as CogDL's `_adj_full.row` and `_adj_full.col`. */
export function pairedEnds(arrays: Arrays, nodes: readonly TableSpec[]): TableSpec[] {
  const lists = arrays.filter(({ shape, member }) => shape.length === 1 && member !== undefined);
  return lists.flatMap((target) => {
    const [, prefix, last] = /^(.*\.|)(\w+)$/.exec(target.name) ?? [];
    const [source] = END_NAMES.flatMap(([first, second]) => (second === last ? named(lists, prefix + first) : []));
    if (!source) return [];
    const targets = { member: target.member!, followBounds: source.name.endsWith('_ptr') };
    return tableOfArray(source, arrayOf('edges', { targets }), edgesAmong(nodes));
  });
}
