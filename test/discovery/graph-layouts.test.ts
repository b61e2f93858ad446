import { describe, expect, test } from '@jest/globals';
import { instance, integer, pickled, text, tuple } from '../../scripts/generator/opcodes.ts';
import { proposeConfig } from '../../src/init/propose-config.ts';
import { openRelease } from '../../src/release/open-release.ts';
import { dictionary, fieldsOf, listOf, npzOf, pygOf, torchOf, transposed } from '../formats/array-files.ts';
import { times } from '../plausibility/releases.ts';
import { auditFiles, failuresOf, memorySource } from '../support/audit.ts';
import {
  COLLECTION_LAYOUTS,
  collection,
  graph,
  NODE_LAYOUTS,
  NODES,
  redrawn,
  renumbered,
  slipped,
} from './graph-releases.ts';

const [GRAPH, COLLECTION] = [graph(), collection()];

/** The rules of the checks that did not pass, with `!` after those that fail the build. */
async function faultsOf(files, base) {
  const { checks } = await auditFiles(files, { base });
  const faults = checks.filter(({ status }) => status === 'failed' || status === 'blocked');
  return [...new Set(faults.map(({ rule, severity }) => rule + (severity === 'error' ? '!' : '')))];
}

async function expectAllRead(files) {
  const report = await auditFiles(files);
  expect(report.files.filter(({ checked }) => checked)).toHaveLength(Object.keys(files).length);
  expect(report.notes).toEqual([]);
  expect(await faultsOf(files)).toEqual([]);
}

const AN_ERROR = expect.arrayContaining([expect.stringMatching(/!$/)]);

describe.each(Object.entries(NODE_LAYOUTS))('nodes in the layout %s', (name, write) => {
  const changed = (changes) => write({ ...GRAPH, ...changes });

  test('are read, and pass', () => expectAllRead(write(GRAPH)));

  test.each([
    ['a label too few', { labels: GRAPH.labels.slice(0, -1) }, 'keys/matrix-shape!'],
    [
      'an edge past the last node',
      { edges: [...GRAPH.edges, [0, NODES]] },
      name === 'matlab' ? 'keys/matrix-shape!' : 'keys/in-range!',
    ],
    ['a test node that is trained on', { test: [...GRAPH.test, GRAPH.train[0]] }, 'splits/disjoint!'],
  ])('fail for %s', async (_, changes, rule) => {
    expect(await faultsOf(changed(changes))).toEqual([rule]);
  });

  test.each([
    ['labels', { labels: slipped(GRAPH.labels) }],
    ['features', { features: slipped(GRAPH.features) }],
    ['labels and features', { labels: slipped(GRAPH.labels), features: slipped(GRAPH.features) }],
    ['edges', { edges: GRAPH.edges.map((ends) => ends.map((node) => (node + 1) % NODES)) }],
    ["edges' targets", { edges: transposed(transposed(GRAPH.edges).map((ends, at) => (at ? slipped(ends) : ends))) }],
    [
      'splits',
      name === 'planetoid'
        ? { index: slipped(GRAPH.test) }
        : Object.fromEntries(
            ['train', 'valid', 'test'].map((use) => [use, GRAPH[use].map((node) => (node + 1) % NODES)]),
          ),
    ],
  ])('fail against the base where the %s slipped by one', async (_, changes) => {
    expect(await faultsOf(changed(changes), write(GRAPH))).toEqual(AN_ERROR);
  });

  test.each([
    [
      'corrected labels',
      { labels: GRAPH.labels.with(3, (GRAPH.labels[3] + 1) % 4).with(90, (GRAPH.labels[90] + 1) % 4) },
    ],
    ['splits that were drawn again', redrawn(GRAPH)],
    ['all nodes renumbered alike', renumbered(GRAPH)],
    ['edges in another order', { edges: GRAPH.edges.toReversed() }],
    ['lists of nodes in another order', { train: GRAPH.train.toReversed(), test: GRAPH.test.toReversed() }],
    ['new features', { features: GRAPH.features.map((row) => row.map((value) => value + 0.5)) }],
  ])('pass against the base with %s', async (_, changes) => {
    expect(await faultsOf(changed(changes), write(GRAPH))).not.toEqual(AN_ERROR);
  });
});

describe.each(Object.entries(COLLECTION_LAYOUTS))('graphs in the layout %s', (_, write) => {
  const changed = (changes) => write({ ...COLLECTION, ...changes });
  const { sizes, indicator, edges, labels, atoms } = COLLECTION;

  test('are read, and pass', () => expectAllRead(write(COLLECTION)));

  test.each([
    ['a label without a graph', { labels: [...labels, 0] }, 'keys/all-used!'],
    ['an edge into the next graph', { edges: edges.with(0, [...edges[0], [0, sizes[0]]]) }, 'keys/within-graph!'],
    [
      'graphs that slipped against their nodes',
      { sizes: slipped(sizes), indicator: slipped(indicator) },
      'keys/within-graph!',
    ],
  ])('fail for %s', async (_, changes, rule) => {
    expect(await faultsOf(changed(changes))).toContain(rule);
  });

  test.each([
    ['graphs', { labels: slipped(labels) }],
    ['nodes', { atoms: slipped(atoms) }],
  ])('fail against the base where the labels of the %s slipped by one', async (_, changes) => {
    expect(await faultsOf(changed(changes), write(COLLECTION))).toEqual(AN_ERROR);
  });

  test.each([
    ['a corrected label', { labels: labels.with(5, (labels[5] + 1) % 3) }],
    ['an edge fewer', { edges: edges.with(3, edges[3].slice(1)) }],
    ['the graphs in another order', collection((graphs) => graphs.toReversed())],
    ['a new graph in place of the first', collection((graphs) => [...graphs.slice(1), { atoms: [1, 2, 3], label: 0 }])],
  ])('pass against the base with %s', async (_, changes) => {
    expect(await faultsOf(changed(changes), write(COLLECTION))).not.toEqual(AN_ERROR);
  });
});

test.each(['pyg', 'cogdl', 'matlab', 'index files', 'ogb'])(
  'a class that only test nodes have is reported in %s',
  async (name) => {
    expect(await faultsOf(NODE_LAYOUTS[name]({ ...GRAPH, labels: GRAPH.labels.with(100, 4) }))).toEqual([
      'splits/seen-classes',
    ]);
  },
);

test('edges between kinds of nodes refer to the nodes of each kind', async () => {
  const fileOf = (paper) => {
    const stores = (tensor) => ({
      _node_store_dict: fieldsOf({
        author: fieldsOf({ num_nodes: integer(5) }),
        paper: fieldsOf({ y: tensor([0, 1, 0]) }),
      }),
      _edge_store_dict: dictionary([
        [
          tuple(text('author'), text('writes'), text('paper')),
          fieldsOf({
            edge_index: tensor([
              [4, 0, 1],
              [0, 1, paper],
            ]),
          }),
        ],
      ]),
    });
    return {
      'data.pt': torchOf((tensor) => instance('torch_geometric.data.hetero_data', 'HeteroData', stores(tensor))),
    };
  };
  expect(await faultsOf(fileOf(2))).toEqual([]);
  expect(await faultsOf(fileOf(3))).toEqual(['keys/in-range!']);
});

describe("OGB's link prediction", () => {
  const { edges } = GRAPH;
  const SPLITS = { train: edges.slice(0, 200), valid: edges.slice(200, 260), test: edges.slice(260) };
  const releaseOf = (changes = {}, arraysOf = (edge) => ({ edge, edge_neg: edge.map(([from]) => [from, from]) })) => {
    const saved = (pairs) =>
      torchOf((tensor) =>
        fieldsOf(Object.fromEntries(Object.entries(arraysOf(pairs)).map(([name, array]) => [name, tensor(array)]))),
      );
    const splits = Object.entries({ ...SPLITS, ...changes }).map(([use, pairs]) => [
      `split/time/${use}.pt`,
      saved(pairs),
    ]);
    const raw = Object.entries(NODE_LAYOUTS.ogb(GRAPH)).filter(([path]) => path.startsWith('raw/'));
    return Object.fromEntries([...raw, ...splits]);
  };
  const LEAKED = { test: [...SPLITS.test, edges[0]] };
  const ends = (pairs) => ({ source_node: transposed(pairs)[0], target_node: transposed(pairs)[1] });

  test('is read, and passes', () => expectAllRead(releaseOf()));

  test.each([
    ['an edge past the last node', releaseOf({ test: [[0, NODES], ...SPLITS.test] }), 'keys/in-range!'],
    ['a test edge that is trained on', releaseOf(LEAKED), 'splits/disjoint!'],
    ['the same, with an array for each end', releaseOf(LEAKED, ends), 'splits/disjoint!'],
    ['the same, with years', releaseOf(LEAKED, (edge) => ({ edge, year: edge.map(() => 2020) })), 'splits/disjoint'],
  ])('reports %s', async (_, files, rule) => {
    expect(await faultsOf(files)).toEqual([rule]);
  });

  test('fails against the base where the targets slipped by one', async () => {
    const [sources, targets] = transposed(SPLITS.test);
    const report = await auditFiles(releaseOf({ test: transposed([sources, slipped(targets)]) }), {
      base: releaseOf(),
    });
    expect(failuresOf(report, /stable-pairing/)).not.toEqual([]);
  });
});

describe.each(Object.entries({ ...NODE_LAYOUTS, tu: () => COLLECTION_LAYOUTS.tu(COLLECTION) }))(
  'the config',
  (name, write) => {
    test(`that init writes names the layout of ${name}, and keeps its checks`, async () => {
      const files = write(GRAPH);
      const { text } = await proposeConfig(await openRelease(memorySource(files)));
      const checksOf = async (all) =>
        (await auditFiles(all)).checks.map(({ rule, subject, status }) => [rule, subject, status]);
      expect(text).toMatch(/layout: (arrays|ogb|planetoid|tu)/);
      expect(await checksOf({ ...files, 'benchlint.yml': text })).toEqual(await checksOf(files));
    });
  },
);

test('features and labels without edges go together', async () => {
  const fileOf = (y) => ({ 'nodes.npz': npzOf({ x: GRAPH.features, y }) });
  await expectAllRead(fileOf(GRAPH.labels));
  expect(await faultsOf(fileOf(slipped(GRAPH.labels)), fileOf(GRAPH.labels))).toEqual(AN_ERROR);
});

describe('features for only some nodes', () => {
  const kinds = { edge_type: GRAPH.edges.map((_, at) => at % 3) };
  const fileOf = (rows, others = kinds) => ({
    'graph.pt': pygOf({ x: GRAPH.features.slice(0, rows), edge_index: transposed(GRAPH.edges), ...others }),
  });

  test('pass where edges of several kinds link over twice as many', () => expectAllRead(fileOf(NODES / 2 - 1)));

  test.each([
    ['half of the nodes have them', fileOf(NODES / 2)],
    ['the edges have no kinds', fileOf(20, {})],
    ['one edge leads far away', fileOf(NODES, { ...kinds, edge_index: transposed(GRAPH.edges.with(0, [0, 9999])) })],
  ])('fail where %s', async (_, files) => {
    expect(await faultsOf(files)).toEqual(['keys/in-range!']);
  });

  test('fail against a base that had them for all', async () => {
    expect(await faultsOf(fileOf(20), fileOf(NODES))).toEqual(AN_ERROR);
  });
});

test("Planetoid's test index goes with its features where no labels ship", async () => {
  const unlabelled = (graph) =>
    Object.fromEntries(Object.entries(NODE_LAYOUTS.planetoid(graph)).filter(([path]) => !path.endsWith('y')));
  await expectAllRead(unlabelled(GRAPH));
  expect(await faultsOf(unlabelled({ ...GRAPH, index: slipped(GRAPH.test) }), unlabelled(GRAPH))).toEqual(AN_ERROR);
});

test("Planetoid's directed graphs need no key for a node that leads nowhere", async () => {
  const entries = times(NODES / 2, (at) => [integer(2 * at), listOf([2 * at + 1])]);
  const files = { ...NODE_LAYOUTS.planetoid(GRAPH), 'ind.a.graph': pickled(2, dictionary(entries)) };
  expect(await faultsOf(files)).toEqual([]);
});

describe('splits as arrays', () => {
  const masks = (folds, holds) => times(300, (node) => times(folds, (fold) => holds((node + fold) % 3, fold)));
  const reportOf = (arrays) =>
    auditFiles({
      'g.npz': npzOf({
        y: times(300, (node) => node % 2),
        edges: [
          [0, 1],
          [1, 2],
          [2, 0],
        ],
        ...arrays,
      }),
    });

  test.each([
    ['a column', (rows) => rows],
    ['a row', transposed],
  ])('have %s for each fold, which is checked by itself', async (_, turn) => {
    const arrays = {
      train_mask: turn(masks(3, (rest) => rest === 0)),
      test_mask: turn(masks(3, (rest, fold) => rest === (fold === 2 ? 0 : 1))),
    };
    const { checks } = await auditFiles({ 'g.npz': npzOf(arrays) });
    const leaks = checks.filter(({ rule }) => rule === 'splits/disjoint');
    expect(leaks.map(({ set, violations }) => `${set} ${violations}`)).toEqual([
      '.#g.npz-mask-0 0',
      '.#g.npz-mask-1 0',
      '.#g.npz-mask-2 100',
    ]);
  });

  test.each([
    [100, 101],
    [101, 1],
  ])('with %i columns make %i sets', async (folds, sets) => {
    expect((await reportOf({ train_mask: masks(folds, (rest) => rest === 0) })).sets).toHaveLength(sets);
  });

  test('may list nodes under the name of a mask', async () => {
    expect(
      await faultsOf({
        'g.npz': npzOf({ y: GRAPH.labels, train_mask: GRAPH.train, test_mask: [...GRAPH.test, NODES] }),
      }),
    ).toEqual(['keys/in-range!']);
  });

  test.each([
    [600, true],
    [601, false],
  ])('of %i values beside 300 nodes are splits: %s', async (length, isSplit) => {
    const { notes } = await reportOf({ train: times(length, (at) => at) });
    expect(notes).toEqual(isSplit ? [] : [expect.stringContaining('No check reads its other arrays: `train`.')]);
  });
});
