import { describe, expect, test } from '@jest/globals';
import { rowNumbers } from '../../src/columns/int-column.ts';
import { runBaseline } from '../../src/experiments/baseline/run.ts';
import { binOf, strataOf, typesFromTriples } from '../../src/experiments/baseline/shuffle.ts';
import { graphVectors, wordsOf } from '../../src/experiments/baseline/tf-idf.ts';
import { Countdown } from '../../src/experiments/baseline/time-left.ts';
import { shuffleWithin } from '../../src/shared/random.ts';
import { cosineOf, sparseOf } from './matrices.ts';
import {
  easeInverse,
  easeScores,
  largestGap,
  naiveMetrics,
  TASTES,
  tastefulInteractions,
  tfIdfCosine,
} from './naive.ts';

const ITEMS = 101;
const interactions = tastefulInteractions(300, ITEMS, 12);
const words = Array.from({ length: ITEMS }, (_, item) => [`taste${item % TASTES}`, `size${item % 5}`, `no${item}`]);
/** Each item has a topic and two tags. */
const tails = words.map((_, item) => [ITEMS + (item % TASTES), 120 + (item % 7), 130 + (item % 11)]);

function graphOf(triples, items) {
  const [heads, relations, ends] = [0, 1, 2].map((at) => Int32Array.from(triples, (triple) => triple[at]));
  return { entities: 150, heads, relations, tails: ends, released: rowNumbers(items) };
}

function datasetOf({ train, valid, test }, items = ITEMS) {
  const splits = { train: sparseOf(train, items), valid: valid && sparseOf(valid, items), test: sparseOf(test, items) };
  return { name: 'toys', ...splits };
}

const sides = {
  text: { source: 'the item names', byItem: words.map((own) => own.join('-')) },
  graph: graphOf(
    tails.flatMap((own, item) => own.map((tail, relation) => [item, relation, tail])),
    ITEMS,
  ),
};
const run = (dataset, options) => runBaseline(dataset, { metric: 'recall@10', ...options });
const modelOf = ({ models }, name) => models.find((model) => model.name === name);

test('all five models match a naive version in double precision', async () => {
  const { models } = await run({ ...datasetOf(interactions), ...sides }, { lambdas: [20], weights: [6] });
  const [byText, byGraph] = [tfIdfCosine(words), tfIdfCosine(tails)];
  const ease = (similarity) => easeScores(easeInverse(interactions.train, ITEMS, 20, 6, similarity));
  const counts = words.map((_, item) => interactions.train.filter((own) => own.includes(item)).length);
  const expected = {
    popularity: () => counts,
    ease: ease(() => 0),
    'ease+text': ease(byText),
    'ease+graph': ease(byGraph),
    'ease+text+graph': ease((i, j) => (byText(i, j) + byGraph(i, j)) / 2),
  };
  expect(models.map(({ name }) => name)).toEqual(Object.keys(expected));
  for (const { name, test: metrics } of models) {
    expect(largestGap(metrics, naiveMetrics(expected[name], interactions.train, interactions.test))).toBeLessThan(1e-4);
  }
});

describe('settings', () => {
  test('are chosen on validation, whatever the test split holds', async () => {
    const lambdas = [0.1, 30, 10_000];
    const naive = lambdas.map((lambda) => {
      return naiveMetrics(
        easeScores(easeInverse(interactions.train, ITEMS, lambda)),
        interactions.train,
        interactions.valid,
      )['recall@10'];
    });
    for (const test of [interactions.test, interactions.test.toReversed()]) {
      const ease = modelOf(await run(datasetOf({ ...interactions, test }), { lambdas }), 'ease');
      expect(ease.tried.map(({ score }) => score)).toEqual(naive.map((score) => expect.closeTo(score, 4)));
      const alone = modelOf(await run(datasetOf({ ...interactions, test }), { lambdas: [ease.lambda] }), 'ease');
      expect(ease.test).toEqual(alone.test);
      expect(ease.lambda).toBe(lambdas[naive.indexOf(Math.max(...naive))]);
    }
  });

  test('without validation, the final model is fitted on all of training', async () => {
    const dataset = datasetOf({ ...interactions, valid: undefined });
    const chosen = modelOf(await run(dataset, { lambdas: [3, 30] }), 'ease');
    expect(chosen.test).toEqual(modelOf(await run(dataset, { lambdas: [chosen.lambda] }), 'ease').test);
  });

  test.each([
    ['with validation', interactions.valid, 2 + 3 * 2 + 2 * 2 + 2],
    ['without', undefined, 3 + 3 * 3 + 2 * 3 + 2],
  ])('the solves are counted before the first starts, %s', async (_, valid, solves) => {
    const said = [];
    const graph = { ...sides.graph, repaired: sides.graph.released.toReversed() };
    const options = { lambdas: [3, 30], weights: [1, 2], controls: true };
    const hear = (text) => said.push(text);
    await run(
      { ...datasetOf({ ...interactions, valid }), ...sides, graph },
      { ...options, announce: hear, progress: hear },
    );
    expect(said[0]).toContain(`takes ${solves} solves of 101 items`);
    expect(said.at(-1)).toContain(`Solve ${solves} of ${solves}, 100%`);
  });

  test('one that cannot be solved is skipped, and a model with no other has no result', async () => {
    const text = { source: 'the item names', byItem: ['twin', 'twin', 'other'] };
    const dataset = { ...datasetOf({ train: [[2]], valid: [[1]], test: [[0]] }, 3), text };
    const skipped = [{ name: 'ease+text', lambda: 4, weight: 4 }];
    const withAnother = await run(dataset, { lambdas: [4], weights: [4, 1] });
    expect(withAnother).toMatchObject({ verdict: 'pass', skipped, models: [{}, {}, { weight: 1 }] });
    const alone = await run(dataset, { lambdas: [4], weights: [4] });
    expect(alone).toMatchObject({ verdict: 'incomplete', skipped, unsolved: ['ease+text'], models: [{}, {}] });
  });
});

test('hit rates are by the training interactions of the test item', async () => {
  const counts = [100, 99, 10, 9, 5, 4, 1, 0];
  const train = Array.from({ length: 101 }, (_, user) => [...counts.keys()].filter((item) => user < counts[item]));
  const test = train.map((_, user) => (user === 100 ? [...counts.keys()] : []));
  const { byPopularity } = modelOf(await run(datasetOf({ train, test }, 8), { lambdas: [1] }), 'popularity');
  expect(byPopularity.map((band) => [band.likes, band.pairs, band['hit@5']])).toEqual([
    ['0', 1, 0],
    ['1-4', 2, 0],
    ['5-9', 2, 1],
    ['10-99', 2, 1],
    ['100+', 1, 1],
  ]);
});

test('a method beats the baseline if its mean does on any graph, and a tie is not enough', async () => {
  const bar = modelOf(await run(datasetOf(interactions), { lambdas: [20] }), 'ease').test['recall@10'];
  const reported = (method, graph, ...scores) => ({ method, graph, scores: new Map(scores.entries()) });
  const against = [
    reported('a', 'g', 0),
    reported('a', 'h', 1),
    reported('b', 'g', bar),
    reported('c', 'g', bar + 0.01, 0),
  ];
  expect(await run(datasetOf(interactions), { lambdas: [20], against })).toMatchObject({
    verdict: 'fail',
    against: { baseline: { name: 'ease', score: bar }, notBeating: ['b', 'c'] },
  });
});

test('items are similar by a link or by a shared neighbour, in either direction', () => {
  const graph = graphOf(
    [
      [0, 0, 1],
      [2, 1, 9],
      [9, 2, 3],
      [4, 1, 8],
    ],
    5,
  );
  const vectors = graphVectors(graph, graph.released);
  const cosines = [
    [0, 1],
    [2, 3],
    [0, 2],
    [3, 4],
  ].map(([one, other]) => cosineOf(vectors, one, other));
  expect(cosines).toEqual([expect.closeTo(1), expect.closeTo(1), 0, 0]);
});

describe('a shuffle', () => {
  test('has bins of 0, 1, 2–4, 5–9 and so on', () => {
    expect([0, 1, 2, 4, 5, 9, 10, 19, 20, 49, 50, 100].map(binOf)).toEqual([0, 1, 2, 2, 5, 5, 10, 10, 20, 20, 50, 100]);
  });

  test('moves entities only among items of one type and one bin', () => {
    const triplesOf = (item) => [0, 1, 3][item % 3];
    const triples = [...rowNumbers(60)].flatMap((item) =>
      [100, 101, 102].slice(0, triplesOf(item)).map((tail) => [item, item % 2, tail]),
    );
    const graph = graphOf(triples, 60);
    const strata = strataOf(graph, graph.released, typesFromTriples(graph, graph.released));
    const shuffled = shuffleWithin(strata, graph.released, 1);
    const kindOf = (item) => (triplesOf(item) === 0 ? -1 : item % 6);
    expect(shuffled.map(kindOf)).toEqual(graph.released.map(kindOf));
    expect(shuffled.toSorted()).toEqual(graph.released);
    expect(shuffled.filter((entity, item) => entity !== item).length).toBeGreaterThan(40);
    expect(shuffleWithin(strata, graph.released, 2)).not.toEqual(shuffled);
  });
});

test.each([
  ['Acme/Llama-3_8B.gguf', ['acme', 'llama', '3', '8b', 'gguf']],
  ['Ｃafé 变压器x', ['café', '变压', '压器', 'x']],
])('the words of %s', (text, expected) => {
  expect(wordsOf(text)).toEqual(expected);
});

test('the time left follows from the time so far', () => {
  let [now, said] = [0, ''];
  const countdown = new Countdown(
    4,
    (text) => (said = text),
    () => now,
  );
  countdown.begin('ease');
  now = 60_000;
  countdown.reach(0.5);
  expect(said).toBe('Solve 1 of 4, 50%, about 7 min left: ease');
});
