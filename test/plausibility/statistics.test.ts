import { describe, expect, test } from '@jest/globals';
import { derive, featuresFromGraph, splitAtRandom } from '../../scripts/calibration/derived.ts';
import { columnsOf, misalignItems, scrambleTails } from '../../scripts/calibration/faults.ts';
import { generatedJoin } from '../../scripts/calibration/generated.ts';
import { FEATURE_STUDY, GRAPH_STUDY, SPLIT_STUDY, TAIL_STUDY } from '../../scripts/calibration/studies.ts';
import { runTrials } from '../../scripts/calibration/trials.ts';
import { NONE } from '../../src/columns/codebook.ts';
import { graphProbe } from '../../src/rules/plausibility/graph/graph-probe.ts';
import { tailProbe } from '../../src/rules/plausibility/graph/tail-probe.ts';
import { judge } from '../../src/rules/plausibility/judge.ts';
import { Score } from '../../src/rules/plausibility/statistics/score.ts';
import { Random } from '../../src/shared/random.ts';
import { LARGE, tastefulWorld, times } from './releases.ts';

const ITEMS = 600;
const base = generatedJoin('1hop', { users: 900, items: ITEMS });
const judgeGraph = (join) => judge(graphProbe(join));
const judgeTails = (triples) => judge(tailProbe(triples));
const rowsOf = (columns) => Array.from(columns[0], (_, row) => columns.map((column) => column[row]));
const all = rowsOf(base.triples);
const withInverses = (rows) => [...rows, ...rows.map(([head, relation, tail]) => [tail, relation + 100, head])];
const meanOf = (values) => values.reduce((sum, value) => sum + value) / values.length;
const spreadOf = (values) => Math.sqrt(meanOf(values.map((value) => (value - meanOf(values)) ** 2)));

describe('whether the graph fits the interactions', () => {
  const only = (...relations) => all.filter(([, relation]) => relations.includes(relation));
  const [lineage, publishing, tasks] = [only(0, 1, 2), only(3), only(4)];
  const ofItems = all.filter(([head, , tail]) => head < ITEMS && tail >= ITEMS);
  const noise = (count) => {
    const random = new Random(5);
    return times(count, () => [random.below(ITEMS), 50, 100_000 + random.below(count / 4)]);
  };
  const joinWith = (rows, changes = {}) => ({ ...base, triples: columnsOf(rows, 3), ...changes });

  test.each([
    ['many relations', joinWith(all)],
    ['inverse relations', joinWith(withInverses(ofItems))],
    ['links between items alone', joinWith(lineage)],
    ['items as tails alone', joinWith(publishing)],
    ['common neighbours alone', joinWith(tasks)],
    ['a dominant relation that says nothing', joinWith([...noise(20_000), ...tasks])],
    ['a third of the items linked', joinWith(all, { entityOf: (item) => (item % 3 === 0 ? item : NONE) })],
    [
      'names for entities',
      joinWith(
        all.map((row) => row.map((id) => -2 - id)),
        { entityOf: (item) => -2 - item },
      ),
    ],
    [
      'IDs in the billions',
      joinWith(
        all.map((row) => row.map((id) => id * 200_000)),
        { entityOf: (item) => item * 200_000 },
      ),
    ],
    [
      'tails numbered apart',
      joinWith(
        ofItems.map(([head, relation, tail]) => [head, relation, tail - ITEMS]),
        { tailsApart: true },
      ),
    ],
  ])('tells a right join from a wrong one, with %s', (_, join) => {
    expect(judgeGraph(join).verdict).toBe('fits');
    const wrong = judgeGraph(misalignItems(join, 1, new Random(1)));
    expect([wrong.verdict, wrong.rival]).toEqual(['wrong', undefined]);
  });

  test.each([
    ['no triples', joinWith([])],
    ['no interactions', joinWith(all, { interactions: columnsOf([], 2) })],
    ['no linked item', joinWith(all, { entityOf: () => NONE })],
    ['tails that each occur once', joinWith(times(ITEMS, (item) => [item, 0, ITEMS + item]))],
    ['one neighbour for all items', joinWith(times(ITEMS, (item) => [item, 0, ITEMS]))],
    [
      'one interaction for each user',
      joinWith(all, {
        interactions: columnsOf(
          times(5000, (user) => [user, user % ITEMS]),
          2,
        ),
      }),
    ],
    ['a few unrelated triples', joinWith(noise(40))],
  ])("can't tell with %s", (_, join) => {
    expect(judgeGraph(join).verdict).toBe('unclear');
  });

  test.each([-1, 1])('finds a join that is off by %i, even where items with close IDs are alike', (by) => {
    // Each pair of items has fans of its own. In half the catalogue, a fan also takes the next pair.
    const interactionsOfFan = (user, pair) =>
      times(pair < ITEMS / 4 && user % 3 === 0 ? 4 : 2, (at) => [user, 2 * pair + 1 + at]);
    const random = new Random(4);
    const interactions = times(3 * ITEMS, (user) => [
      ...interactionsOfFan(user, Math.floor(user / 6)),
      ...times(15, () => [user, 1 + random.below(ITEMS)]),
    ]);
    const triples = times(ITEMS, (item) => [item + 1, 0, 5000 + (item >> 1)]);
    const join = joinWith(triples, { interactions: columnsOf(interactions.flat(), 2) });
    expect(judgeGraph(join).verdict).toBe('fits');
    const { verdict, rival, measure } = judgeGraph({ ...join, entityOf: (item) => item - by });
    expect([verdict, Math.abs(rival.order.by)]).toEqual(['wrong', 1]);
    expect(measure.z).toBeGreaterThan(4);
  });

  test.each([
    ['a small release', {}, 250],
    ['a release that is large enough for a sample', LARGE, 2650],
  ])('names the item from which the join is off by one, in %s', (_, size, from) => {
    const { train, triples } = tastefulWorld(size);
    const join = joinWith(triples, { interactions: columnsOf(train, 2) });
    expect(judgeGraph(join).verdict).toBe('fits');
    const shift = judgeGraph({ ...join, entityOf: (item) => (item < from ? item : item + 1) }).rival.order;
    expect([shift.by, Math.abs(shift.from - from) < 10, shift.to]).toEqual([-1, true, Infinity]);
  });

  test('takes no comfort from related items that are merely as popular as each other', () => {
    const random = new Random(3);
    const interactions = times(30_000, () => [random.below(2000), Math.floor(ITEMS * random.next() ** 3)]);
    const triples = times(ITEMS, (item) => [item, 0, ITEMS + (item >> 3)]);
    expect(judgeGraph(joinWith(triples, { interactions: columnsOf(interactions, 2) })).verdict).toBe('wrong');
  });

  test('counts wins, and leaves ties out', () => {
    const score = new Score();
    for (const similarities of [
      [2, 1, 1, 2],
      [0, 0, 0],
      [1, 0, 3],
    ])
      score.add(similarities);
    expect(score).toMatchObject({ trials: 2, comparisons: 4, winShare: 0.75 });
    expect(score.tieShare).toBeCloseTo(3 / 7);
    expect(score.z).toBeCloseTo(2 / Math.sqrt(4 + 8 / 3));
  });

  test('gives the z of the exact binomial tail where overlaps are rare', () => {
    // In each of 50 trials one of ten items has an overlap. Chance gives it to the item 13 times or more with
    // p = 0.0010, and 14 times or more with p = 0.0003. Halfway, z is 3.2, where the plain formula gives 3.8.
    const score = new Score();
    for (let trial = 0; trial < 50; trial++) score.add(times(10, (at) => Number(at === (trial < 13 ? 0 : 1))));
    expect(score.z).toBeCloseTo(3.2, 1);
  });
});

describe('whether relations fit their tails', () => {
  const verdictOf = (rows) => judgeTails(columnsOf(rows, 3)).verdict;
  const random = new Random(2);

  test.each([
    ['many relations', all],
    ['inverse relations', withInverses(all)],
    [
      'one dominant relation',
      times(40_000, (head) => (head % 25 ? [head, 0, random.below(900)] : [head, 1, 900 + random.below(50)])),
    ],
    [
      'items as the tail of one triple of each relation',
      times(12_000, (row) => [5000 + random.below(900), row % 6, Math.floor(row / 6)]),
    ],
    ['most tails occurring once', [...all, ...times(80_000, (row) => [row % ITEMS, 50 + (row % 3), 100_000 + row])]],
  ])('tells a sound graph from a scrambled one, with %s', (_, rows) => {
    expect(verdictOf(rows)).toBe('fits');
    expect(judgeTails(scrambleTails(columnsOf(rows, 3), 1, new Random(1))).verdict).toBe('wrong');
  });

  test.each([
    ['no triples', []],
    ['one relation', all.map(([head, , tail]) => [head, 0, tail])],
    ['tails that each occur once', times(5000, (row) => [row, row % 7, row])],
    ['a few entities in every relation', times(4000, () => [random.below(30), random.below(50), random.below(30)])],
    ['a handful of triples beside a dominant relation', times(20_000, (row) => [row, row < 10 ? 1 : 0, row % 400])],
    ['a few random triples', times(400, (head) => [head, random.below(3), random.below(150)])],
  ])("can't tell with %s", (_, rows) => {
    expect(verdictOf(rows)).toBe('unclear');
  });

  test('is not fooled by repeats, or by a trace of order', () => {
    const scrambled = rowsOf(scrambleTails(columnsOf(all, 3), 1, new Random(1)));
    expect(verdictOf([...scrambled, ...scrambled])).toBe('wrong');
    expect(judgeTails(scrambleTails(columnsOf(all, 3), 0.95, new Random(1))).verdict).toBe('wrong');
  });

  test('knows the mean and the spread that real shuffles give', () => {
    const [heads, relations, tails] = columnsOf(
      all.slice(0, 600).map(([, ...rest], row) => [row, ...rest]),
      3,
    );
    const distances = times(300, (seed) => {
      const { observed, chance, z } = judgeTails([heads, new Random(seed).shuffle(relations.slice()), tails]).measure;
      return Math.sign(observed - chance) * z;
    });
    expect(Math.abs(meanOf(distances))).toBeLessThan(0.2);
    expect(Math.abs(spreadOf(distances) - 1)).toBeLessThan(0.15);
  });
});

test.each([
  [GRAPH_STUDY, 'All moved', (join) => join],
  [TAIL_STUDY, 'All moved', ({ triples }) => triples],
  [FEATURE_STUDY, 'Shuffled', featuresFromGraph],
  [SPLIT_STUDY, 'IDs shuffled', ({ interactions }, random) => splitAtRandom(interactions, random)],
])('calibration finds no false alarm and every whole fault in a generated release (%#)', (study, fault, inputOf) => {
  const [specimen] = derive([{ name: 'generated', variant: () => base }], '', inputOf);
  const faults = { sound: study.faults.Sound, faulty: study.faults[fault] };
  expect(runTrials({ ...study, faults }, specimen, 1)).toMatchObject([{ passed: 1 }, { found: 1 }]);
});
