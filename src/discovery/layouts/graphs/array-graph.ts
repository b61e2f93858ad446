// Tells from their names and shapes what the arrays of a graph are.
import { valueCount } from '../../../formats/matrix/nd-array.ts';
import type { Witness } from '../../../model/promises.ts';
import type { Reading } from '../../../model/reading.ts';
import { someOf } from '../../../shared/wording.ts';
import type { TableSpec } from '../../tables/spec.ts';
import { couldBeDistinct, foldsAmong, isMask, isSplitArray } from './array-splits.ts';
import { type FoundArray, isWide, lengthOf, tableOfArray } from './found-array.ts';
import { arrayOf, edgesAmong, FEATURES, type GraphData, groupInto, together } from './shape.ts';
import { MOST_SPLIT_LENGTH } from './thresholds.ts';
import {
  ABOUT_EDGES,
  ADJACENCY_NAME,
  EDGE_LIST_NAME,
  EDGE_VALUE_NAME,
  END_NAMES,
  FEATURE_NAME,
  LABEL_NAME,
  NODE_COUNT_NAME,
} from './words.ts';

const ADJACENCY: Reading = { format: 'matrix', columns: ['source', 'target'] };
const BOUNDS = arrayOf('bounds');

const BY_SIZE: Witness = { by: 'inferred', evidence: 'It has a row for each node.' };

type Arrays = readonly FoundArray[];

const rowsOf = (array: FoundArray): number => (array.shape[0] === 1 ? lengthOf(array) : array.shape[0]!);
const isSquare = ({ shape }: FoundArray): boolean => shape.length === 2 && shape[0] === shape[1] && shape[0]! > 1;

function named(arrays: Arrays, name: RegExp | string): FoundArray[] {
  const fits = (own: string): boolean => (typeof name === 'string' ? own === name : name.test(own));
  return arrays.filter((array) => fits(array.name) && valueCount(array.shape) > 0);
}

/** One value or one label for each row. */
function columnOf(array: FoundArray, isTransposed = array.shape[0] === 1 && isWide(array)): TableSpec {
  return tableOfArray(array, arrayOf('labels', { isTransposed }));
}

function valuesOf(array: FoundArray): TableSpec {
  return array.shape.length > 1 && !array.shape.includes(1) ? tableOfArray(array, FEATURES) : columnOf(array);
}

function edgeListIn(arrays: Arrays): FoundArray | undefined {
  return named(arrays, EDGE_LIST_NAME).find(
    ({ shape, isSparse }) => !isSparse && shape.length === 2 && shape.includes(2),
  );
}

/** A square matrix of any name is one, where it is sparse and has a row for each node. */
function adjacenciesIn(arrays: Arrays, nodeCount: number | undefined): FoundArray[] {
  const fits = ({ name, shape, isSparse }: FoundArray): boolean =>
    ADJACENCY_NAME.test(name) ||
    (shape[0] === (nodeCount ?? shape[0]) && (isSparse || /^[AW]$/.test(name)) && !FEATURE_NAME.test(name));
  return arrays.filter((array) => isSquare(array) && fits(array));
}

/** Edges whose two ends are arrays of their own, as CogDL's `_adj_full.row` and `_adj_full.col`. */
function pairedEnds(arrays: Arrays, nodes: readonly TableSpec[]): TableSpec[] {
  const lists = arrays.filter(({ shape, member }) => shape.length === 1 && member !== undefined);
  return lists.flatMap((target) => {
    const [, prefix, last] = /^(.*\.|)(\w+)$/.exec(target.name) ?? [];
    const [source] = END_NAMES.flatMap(([first, second]) => (second === last ? named(lists, prefix + first) : []));
    if (!source) return [];
    const targets = { member: target.member!, followBounds: source.name.endsWith('_ptr') };
    return tableOfArray(source, arrayOf('edges', { targets }), edgesAmong(nodes));
  });
}

/** PyG keeps a collection as one graph, and `slices` say where each graph's part of an array starts. */
function slicesIn(arrays: Arrays): { ofNodes?: FoundArray; ofEdges: FoundArray } | undefined {
  const [ofEdges] = named(arrays, 'slices.edge_index');
  return ofEdges && ofEdges.shape[0]! > 2 ? { ofNodes: named(arrays, /^slices\.(x|pos)$/)[0], ofEdges } : undefined;
}

/** Labels belong to whichever of the nodes, the graphs and the edges number nearest to them. So a row too few stays a fault. */
function ownerOf(array: FoundArray, counts: Record<string, number | undefined>): string | undefined {
  const distance = (count = Number.POSITIVE_INFINITY): number => Math.abs(Math.log(count / rowsOf(array)));
  return Object.keys(counts).sort((left, right) => distance(counts[left]) - distance(counts[right]) || 0)[0];
}

function withNote(graph: GraphData, arrays: Arrays): GraphData {
  const files = [...graph.tables, ...(graph.folds ?? [])].flatMap((table) => table.files);
  const read = new Set(
    files.flatMap(({ member, reading }) => [member, reading?.format === 'array' && reading.targets?.member]),
  );
  const others = arrays.filter(
    (array) => valueCount(array.shape) > 1 && !array.name.startsWith('slices.') && !read.has(array.member),
  );
  return others.length === 0
    ? graph
    : { ...graph, notes: [`No check reads its other arrays: ${someOf(others.map(({ name }) => name))}.`] };
}

/** Undefined unless there are splits, or edges and something of each node. */
export function graphAmong(arrays: Arrays): GraphData | undefined {
  const [splits, slices, edgeList] = [arrays.filter(isSplitArray), slicesIn(arrays), edgeListIn(arrays)];
  const masks = splits.filter(isMask);
  const square = named(arrays, ADJACENCY_NAME).find(isSquare);
  // MATLAB's users often keep a column for each node. Such features and labels aren't read.
  const isUpright = ({ shape: [rows, columns] }: FoundArray): boolean =>
    rows === 1 || rows === square?.shape[0] || columns === undefined || columns !== square?.shape[0];
  const listed = (name: RegExp): FoundArray[] =>
    named(arrays, name).filter((array) => array.shape.length > 0 && rowsOf(array) > 1 && isUpright(array));
  const [features, labels] = [listed(FEATURE_NAME), listed(LABEL_NAME)];
  const stated = slices ? [] : named(arrays, NODE_COUNT_NAME).filter(({ shape }) => valueCount(shape) === 1);
  const [first] = [...features, ...(slices ? [] : labels)];
  const statedCount = first ? rowsOf(first) : masks[0] && lengthOf(masks[0]);
  const adjacencies = adjacenciesIn(arrays, statedCount);
  const nodeCount = statedCount ?? adjacencies[0]?.shape[0];
  const counts = {
    nodes: nodeCount,
    graphs: slices && slices.ofEdges.shape[0]! - 1,
    edges: edgeList && lengthOf(edgeList),
  };
  const labelsOf = (owner: string): TableSpec[] =>
    labels.filter((array) => ownerOf(array, counts) === owner).map((array) => columnOf(array));

  const known = [...features, ...labels, ...splits, ...adjacencies];
  const further = arrays.filter(
    (array) => array.shape[0] === nodeCount && !known.includes(array) && !ABOUT_EDGES.test(array.name),
  );
  const graphOfNode = slices?.ofNodes ? [tableOfArray(slices.ofNodes, BOUNDS)] : [];
  const nodes = together(
    features.map((array) => tableOfArray(array, FEATURES)),
    stated.map((array) => tableOfArray(array, arrayOf('sizes'))),
    labelsOf('nodes'),
    slices ? graphOfNode : masks.map((array) => columnOf(array, isWide(array))),
    further.map((array) => ({ ...valuesOf(array), witness: BY_SIZE })),
  );
  const graphs = together(labelsOf('graphs'));
  groupInto(graphs, graphOfNode[0]);

  const withinGraphs = slices?.ofNodes && { ofNodes: slices.ofNodes.name, ofEdges: slices.ofEdges.name };
  const ends = slices ? { ...edgesAmong([]), withinGraphs } : edgesAmong(nodes);
  const edges = !edgeList
    ? pairedEnds(arrays, nodes)
    : together(
        [tableOfArray(edgeList, arrayOf('edges', { isTransposed: edgeList.shape[0] === 2 }), ends)],
        slices ? [tableOfArray(slices.ofEdges, BOUNDS)] : [],
        listed(EDGE_VALUE_NAME).map(valuesOf),
        labelsOf('edges'),
      );
  const matrices = (nodes[0] ? adjacencies : []).map((array) =>
    tableOfArray(array, ADJACENCY, {
      holds: { kind: 'rows' },
      joins: ([0, 1] as const).map((axis) => ({ by: 'position', axis, to: nodes[0]!.name })),
    }),
  );
  const folds = slices
    ? []
    : foldsAmong(splits.filter((array) => lengthOf(array) <= MOST_SPLIT_LENGTH * (nodeCount ?? lengthOf(array))));
  const isJoined = nodes.length + graphs.length > 0 && edges.length + matrices.length + folds.length > 0;
  // With no nodes to refer to, two splits that could each name a row once are still splits.
  if (!isJoined)
    return splits.every(couldBeDistinct) && folds.some(({ files }) => files.length > 1)
      ? { tables: [], folds }
      : undefined;
  return withNote({ tables: [...nodes, ...edges, ...matrices, ...graphs], split: nodes, folds }, arrays);
}
