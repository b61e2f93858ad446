// Tells from their names and shapes what the arrays of a graph are.
import { valueCount } from '../../../formats/matrix/nd-array.ts';
import type { Witness } from '../../../model/promises.ts';
import { someOf } from '../../../shared/wording.ts';
import type { TableSpec } from '../../tables/spec.ts';
import {
  adjacenciesIn,
  edgeListIn,
  linksOtherKinds,
  pairedEnds,
  tableOfAdjacency,
  tableOfEdgeList,
} from './array-edges.ts';
import { couldBeDistinct, foldsAmong, isMask, isSplitArray } from './array-splits.ts';
import {
  type Arrays,
  columnOf,
  type FoundArray,
  isSquare,
  isWide,
  lengthOf,
  named,
  rowsOf,
  tableOfArray,
  valuesOf,
} from './found-array.ts';
import { arrayOf, edgesAmong, FEATURES, type GraphData, groupedInto, referringTo, together } from './shape.ts';
import { MOST_SPLIT_LENGTH } from './thresholds.ts';
import { ABOUT_EDGES, ADJACENCY_NAME, EDGE_VALUE_NAME, FEATURE_NAME, LABEL_NAME, NODE_COUNT_NAME } from './words.ts';

const BOUNDS = arrayOf('bounds');
const BY_SIZE: Witness = { by: 'inferred', evidence: 'It has a row for each node.' };
/** PyG's `HeteroData` names each kind of edges for its source, its relation and its target. */
const TYPED_EDGES = /^(?<source>[^.]+?)__[^.]+__(?<target>[^.]+)\.edge_index$/;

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

/** Whatever is found, with no judgement of whether it is a graph. `split` are the tables of the nodes. */
function partsAmong(arrays: Arrays): Required<Pick<GraphData, 'tables' | 'split' | 'folds'>> & { hasEdges: boolean } {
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
    graphs: slices ? slices.ofEdges.shape[0]! - 1 : 1,
    edges: edgeList && lengthOf(edgeList),
  };
  const labelsOf = (owner: string): TableSpec[] =>
    labels.filter((array) => ownerOf(array, counts) === owner).map((array) => columnOf(array));

  const known = [...features, ...labels, ...splits, ...adjacencies];
  const further = arrays.filter(
    (array) => array.shape[0] === (nodeCount ?? -1) && !known.includes(array) && !ABOUT_EDGES.test(array.name),
  );
  const graphOfNode = slices?.ofNodes ? [tableOfArray(slices.ofNodes, BOUNDS)] : [];
  const nodes = together(
    features.map((array) => tableOfArray(array, FEATURES)),
    stated.map((array) => tableOfArray(array, arrayOf('sizes'))),
    labelsOf('nodes'),
    slices ? graphOfNode : masks.map((array) => tableOfArray(array, arrayOf('rows', { isTransposed: isWide(array) }))),
    further.map((array) => ({ ...valuesOf(array), witness: BY_SIZE })),
  );
  const graphs = slices ? groupedInto(labelsOf('graphs'), graphOfNode[0]) : [];

  const withinGraphs = slices?.ofNodes && { ofNodes: slices.ofNodes.name, ofEdges: slices.ofEdges.name };
  const areSomeNodes = stated.length === 0 && nodeCount !== undefined && linksOtherKinds(arrays, nodeCount);
  const ends = edgesAmong(slices || areSomeNodes ? [] : nodes, withinGraphs);
  const edges = !edgeList
    ? pairedEnds(arrays, nodes)
    : together(
        [tableOfEdgeList(edgeList, ends)],
        slices ? [tableOfArray(slices.ofEdges, BOUNDS)] : [],
        listed(EDGE_VALUE_NAME).map(valuesOf),
        labelsOf('edges'),
      );
  const matrices = nodes[0] ? adjacencies.map((array) => tableOfAdjacency(array, nodes[0]!)) : [];
  const folds = slices
    ? []
    : foldsAmong(splits.filter((array) => lengthOf(array) <= MOST_SPLIT_LENGTH * (nodeCount ?? lengthOf(array))));
  return {
    tables: [...nodes, ...edges, ...matrices, ...graphs],
    split: nodes,
    folds,
    hasEdges: edges.length + matrices.length > 0,
  };
}

/** Each kind of nodes has arrays of its own, as in `paper.x`. The splits of the first that has any are the graph's. */
function typedGraphAmong(arrays: Arrays): GraphData {
  const edges = named(arrays, TYPED_EDGES).map(
    (array) =>
      ({ array, ...TYPED_EDGES.exec(array.name)!.groups }) as { array: FoundArray; source: string; target: string },
  );
  const kinds = [...new Set(edges.flatMap(({ source, target }) => [source, target]))];
  const parts = new Map(
    kinds.map((kind) => {
      const own = arrays.filter(({ name }) => name.startsWith(`${kind}.`));
      return [kind, partsAmong(own.map((array) => ({ ...array, name: array.name.slice(kind.length + 1) })))];
    }),
  );
  const endsOf = (end: string, kind: string): TableSpec['joins'] => referringTo(parts.get(kind)!.split, end);
  const tables = edges.map(({ array, source, target }) =>
    tableOfEdgeList(array, { ...edgesAmong([]), joins: [...endsOf('source', source), ...endsOf('target', target)] }),
  );
  const all = [...parts.values()];
  return { ...all.find(({ folds }) => folds.length > 0), tables: [...all.flatMap(({ split }) => split), ...tables] };
}

/** A graph's edges may be in another file. Without them, only equal lengths show that the arrays go together. */
function areFeaturesAndLabels(arrays: Arrays): boolean {
  const [[features], [labels]] = [named(arrays, FEATURE_NAME), named(arrays, LABEL_NAME)];
  return (
    features?.member !== undefined &&
    labels !== undefined &&
    (features.shape[0] ?? 0) > 1 &&
    rowsOf(features) === rowsOf(labels)
  );
}

/** Undefined unless there are splits, features and their labels, or edges. */
export function graphAmong(arrays: Arrays): GraphData | undefined {
  if (named(arrays, TYPED_EDGES).length > 0 && !arrays.some(({ name }) => name.startsWith('slices.')))
    return withNote(typedGraphAmong(arrays), arrays);
  const { hasEdges, ...graph } = partsAmong(arrays);
  const { split, folds } = graph;
  if (hasEdges || (split.length > 0 && folds.length > 0)) return withNote(graph, arrays);
  if (areFeaturesAndLabels(arrays))
    return withNote({ tables: split.map((one) => ({ ...one, witness: BY_SIZE })) }, arrays);
  // With no nodes to refer to, two splits that could each name a row once are still splits.
  const areSplits = arrays.filter(isSplitArray).every(couldBeDistinct) && folds.some(({ files }) => files.length > 1);
  return areSplits ? { tables: [], folds } : undefined;
}
