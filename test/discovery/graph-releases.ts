// One made-up graph and one collection of graphs, in each layout.
import { gzipSync } from 'node:zlib';
import { cogdlFileOf } from '../../scripts/generator/torch.ts';
import { Random } from '../../src/shared/random.ts';
import {
  matOf,
  npyOf,
  npzOf,
  pickledArray,
  pickledNeighbours,
  pygDatasetOf,
  pygOf,
  transposed,
} from '../formats/array-files.ts';
import { times } from '../plausibility/releases.ts';

export const NODES = 120;
const CLASSES = 4;

export const slipped = (rows) => [...rows.slice(1), rows[0]];
const lines = (rows) => `${rows.map((row) => [row].flat().join(',')).join('\n')}\n`;
const packed = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, rows]) => [`${path}.csv.gz`, gzipSync(lines(rows))]));
const maskOf = (ids) => times(NODES, (node) => ids.includes(node));
const oneHot = (labels) => labels.map((label) => times(CLASSES + 1, (at) => Number(at === label)));

/** The test nodes are the last 40 in a random order, as Planetoid needs. */
export function graph() {
  const random = new Random(1);
  const others = [...random.permutation(80)];
  const pairs = times(3 * NODES, (at) => [at % NODES, random.below(NODES)]);
  return {
    features: times(NODES, () => times(3, () => random.below(1000) / 8)),
    labels: times(NODES, () => random.below(CLASSES)),
    edges: [...new Map(pairs.map((pair) => [pair.join(), pair])).values()],
    train: others.slice(0, 50),
    valid: others.slice(50),
    test: [...random.permutation(40)].map((at) => 80 + at),
  };
}

export function redrawn({ train, valid }) {
  const nodes = new Random(3).shuffle([...train, ...valid]);
  return { train: nodes.slice(0, train.length), valid: nodes.slice(train.length) };
}

/** Each node gets the next number, and the test nodes stay the last. */
export function renumbered({ features, labels, edges, train, valid, test }) {
  const idOf = (node) => (node < 80 ? (node + 1) % 80 : 80 + ((node + 1) % 40));
  const moved = (rows) => times(NODES, (id) => rows.find((_, node) => idOf(node) === id));
  return {
    features: moved(features),
    labels: moved(labels),
    edges: edges.map((ends) => ends.map(idOf)),
    train: train.map(idOf),
    valid: valid.map(idOf),
    test: test.map(idOf),
  };
}

const arraysOf = ({ features, labels, edges, train, valid, test }) => ({
  x: features,
  y: labels,
  edge_index: transposed(edges),
  train_mask: maskOf(train),
  val_mask: maskOf(valid),
  test_mask: maskOf(test),
});

export const NODE_LAYOUTS = {
  pyg: (data) => ({ 'data.pt': pygOf(arraysOf(data)) }),
  'pyg dataset': (data) => ({ 'processed/data.pt': pygDatasetOf(arraysOf(data)) }),
  npz: (data) => ({ 'graph.npz': npzOf(arraysOf(data)) }),
  cogdl: ({ features, labels, edges, train, valid, test }) => ({
    'graph.pt': cogdlFileOf({
      features,
      labels: oneHot(labels),
      edges,
      masks: { train: maskOf(train), valid: maskOf(valid), test: maskOf(test) },
    }),
  }),
  matlab: ({ features, labels, edges, train, test }) => ({
    'graph.mat': matOf({
      Network: { size: Math.max(NODES, ...edges.flat().map((node) => node + 1)), pairs: edges },
      Attributes: features,
      Label: labels,
      split: { train: train.map((node) => node + 1), test: test.map((node) => node + 1) },
    }),
  }),
  'index files': ({ features, labels, edges, train, valid, test }) =>
    Object.fromEntries(
      Object.entries({ features, labels, edges, train_20: train, val_20: valid, test_20: test }).map(
        ([name, array]) => [`${name}.npy`, npyOf(array)],
      ),
    ),
  ogb: ({ features, labels, edges, train, valid, test }) =>
    packed({
      'raw/num-node-list': [NODES],
      'raw/num-edge-list': [edges.length],
      'raw/node-feat': features,
      'raw/node-label': labels,
      'raw/edge': edges,
      'split/time/train': train,
      'split/time/valid': valid,
      'split/time/test': test,
    }),
  planetoid: ({ features, labels, edges, test, index = test }) => ({
    'ind.a.graph': pickledNeighbours(
      times(NODES, (node) => edges.filter(([from]) => from === node).map(([, to]) => to)),
    ),
    'ind.a.test.index': lines(index),
    ...Object.fromEntries(
      Object.entries({ x: features, y: oneHot(labels) }).flatMap(([name, rows]) => [
        [`ind.a.${name}`, pickledArray(rows.slice(0, 20))],
        [`ind.a.all${name}`, pickledArray(rows.slice(0, 80))],
        [`ind.a.t${name}`, pickledArray(test.flatMap((node) => rows.slice(node, node + 1)))],
      ]),
    ),
  }),
};

/** 60 paths. Each numbers its own nodes from 0, and `starts` has where it lies among all of them. */
export function collection(change = (graphs) => graphs) {
  const random = new Random(2);
  const graphs = change(
    times(60, () => ({ atoms: times(3 + random.below(6), () => random.below(7)), label: random.below(3) })),
  );
  const sizes = graphs.map(({ atoms }) => atoms.length);
  const indicator = sizes.flatMap((size, graph) => times(size, () => graph));
  return {
    sizes,
    indicator,
    starts: sizes.map((_, graph) => indicator.indexOf(graph)),
    edges: sizes.map((size) => times(size - 1, (node) => [node, node + 1])),
    atoms: graphs.flatMap(({ atoms }) => atoms),
    labels: graphs.map(({ label }) => label),
  };
}

const boundsOf = (sizes) => [0, ...sizes].map((_, end) => sizes.slice(0, end).reduce((sum, size) => sum + size, 0));

export const COLLECTION_LAYOUTS = {
  tu: ({ indicator, starts, edges, atoms, labels }) => ({
    'M_A.txt': lines(
      edges.flatMap((own, graph) => own.map((ends) => ends.map((node) => node + starts[graph] + 1).join(', '))),
    ),
    'M_graph_indicator.txt': lines(indicator.map((graph) => graph + 1)),
    'M_node_labels.txt': lines(atoms),
    'M_graph_labels.txt': lines(labels),
  }),
  ogb: ({ sizes, edges, atoms, labels }) =>
    packed({
      'raw/num-node-list': sizes,
      'raw/num-edge-list': edges.map(({ length }) => length),
      'raw/node-feat': atoms.map((atom) => [atom, 1]),
      'raw/edge': edges.flat(),
      'raw/graph-label': labels,
      'split/scaffold/train': times(40, (at) => at),
      'split/scaffold/test': times(20, (at) => 40 + at),
    }),
  pyg: ({ sizes, edges, atoms, labels }) => ({
    'data.pt': pygDatasetOf(
      { x: atoms.map((atom) => [atom, 1]), edge_index: transposed(edges.flat()), y: labels },
      { x: boundsOf(sizes), edge_index: boundsOf(edges.map(({ length }) => length)), y: times(61, (at) => at) },
    ),
  }),
};
