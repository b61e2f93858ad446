import { describe, expect, test } from '@jest/globals';
import { columnsOf } from '../../scripts/calibration/faults.ts';
import { featureProbe } from '../../src/rules/plausibility/features/feature-probe.ts';
import { graphProbe } from '../../src/rules/plausibility/graph/graph-probe.ts';
import { tailProbe } from '../../src/rules/plausibility/graph/tail-probe.ts';
import { judge } from '../../src/rules/plausibility/judge.ts';
import { followsPopularity, isPacked, isSampled } from '../../src/rules/plausibility/splits/id-counts.ts';
import { judgeSplit, leastEffectBeside, lostByPacking } from '../../src/rules/plausibility/splits/split-probe.ts';
import { proposeShifts } from '../../src/rules/plausibility/statistics/shift.ts';
import { SPLITS } from '../../src/rules/plausibility/thresholds.ts';
import { auditFiles, checkOf, listOf, TINY } from '../support/audit.ts';
import { featuresOf, times } from './releases.ts';

const PROBES = {
  graph: graphProbe({}),
  features: featureProbe(featuresOf([], [[0]])),
  tails: tailProbe([]),
  splits: { bars: SPLITS.bars, leastEffect: () => 0.1 },
};
const AT_CHANCE = { z: 0, effect: 0, error: 0, trials: 5000, tieShare: 0, tails: 1000, chance: 0.5 };
const measured = (figures) => ({ ...AT_CHANCE, ...figures });

/** The verdict of a probe, had it measured these figures. */
const verdictOf = (name, { samples = [], rivals = [], views = [{}] }) =>
  judge({
    ...PROBES[name],
    samples: () => samples.map(measured),
    rivals: () => rivals,
    views: () => views.map(measured),
  }).verdict;
const verdictsOf = (name, ...views) => views.map((view) => verdictOf(name, { views: [view] }));

describe('the judge', () => {
  test.each([
    ['graph', 'samples', 6, 0.3],
    ['graph', 'views', 4, 0.05],
    ['features', 'samples', 4, 0.05],
    ['features', 'views', 4, 0.02],
    ['tails', 'samples', 10, 0.01],
    ['tails', 'views', 4, 0.01],
    ['splits', 'samples', 5, 0.2],
    ['splits', 'views', 4, 0.05],
  ])('passes the %s by %s from z = %d, an effect of %d and 20 trials', (name, stage, z, effect) => {
    const fits = (less) => verdictOf(name, { [stage]: [{ z, effect, trials: 20, ...less }] }) === 'fits';
    expect([{}, { z: z - 0.01 }, { effect: effect - 0.001 }, { trials: 19 }].map(fits)).toEqual([
      true,
      false,
      false,
      false,
    ]);
  });

  test.each([
    ['graph', 3.3, 0.05],
    ['features', 2.5, 0],
    ['tails', 4, 0.01],
    ['splits', 3, 0],
  ])('blames no %s from z = %d and an effect of %d, nor as far below chance', (name, z, effect) => {
    const views = [{ z, effect }, { z: z - 0.01, effect }, { z, effect: effect - 0.001 }, { z: -z }, { z: 0.01 - z }];
    const blamed = verdictsOf(name, ...views).map((verdict) => verdict === 'wrong');
    expect(blamed).toEqual([false, true, true, false, true]);
  });

  test.each([
    ['the effect of a weak graph', 'graph', { effect: 0.099 }, { effect: 0.1 }],
    ['that effect where all comparisons tie', 'graph', { effect: 0.179, tieShare: 1 }, { effect: 0.181, tieShare: 1 }],
    ['the effect of weak features', 'features', { effect: 0.099 }, { effect: 0.1 }],
    ['the effect of noisy tails', 'tails', { effect: 0.0249 }, { effect: 0.0251 }],
    ['that effect among many relations', 'tails', { effect: 0.247, chance: 0.01 }, { effect: 0.248, chance: 0.01 }],
    ['a margin of 2.33 errors', 'features', { error: 0.0429 }, { error: 0.043 }],
    ['50 trials', 'features', { trials: 50 }, { trials: 49 }],
    ['100 shared tails', 'tails', { tails: 100 }, { tails: 99 }],
    ['500 triples that would disagree', 'tails', { trials: 1000 }, { trials: 999 }],
  ])('draws the line of a finding at %s', (_, name, wrong, unclear) => {
    expect(verdictsOf(name, wrong, unclear)).toEqual(['wrong', 'unclear']);
  });

  test('takes a fit or a hint from any view, and a finding from the first alone', () => {
    const others = [{ z: 4, effect: 0.05 }, { z: 3.5, effect: 0.05 }, { trials: 0 }];
    expect(others.map((other) => verdictOf('graph', { views: [{}, other] }))).toEqual(['fits', 'unclear', 'wrong']);
    expect(verdictOf('graph', { views: [{ trials: 0 }, {}] })).toBe('unclear');
  });

  test('prefers a rival that leads by 4 errors, even to a fit', () => {
    const asStored = measured({ z: 9, effect: 0.2, error: 0.003 });
    const beside = (effect) =>
      verdictOf('graph', {
        views: [asStored],
        rivals: [{ asStored, reordered: measured({ z: 9, effect, error: 0.004 }) }],
      });
    expect([0.2201, 0.2199].map(beside)).toEqual(['wrong', 'fits']);
  });
});

describe('a shift is proposed', () => {
  /** `rough` gives the gains of the first search, and `exact` those of the second. */
  const proposed = (rough, exact = rough) =>
    proposeShifts({
      positions: () => Int32Array.from(times(100, (at) => at)),
      gainAt: (at, by, others) => (by === 1 ? ((others.length > 1 ? rough : exact)[at] ?? 0) : 0),
    });
  const run = (length, gain = 1) => times(length, () => gain);

  test('from z = 3 in the rough search, and 4.5 in the exact one', () => {
    const tried = [proposed(run(9), run(21)), proposed(run(8), run(21)), proposed(run(9), run(20))];
    expect(tried.map(({ length }) => length)).toEqual([1, 0, 0]);
  });

  test('with a start of its own, where what comes before is against it by z = 2.5', () => {
    expect([7, 6].map((before) => proposed([...run(before, -1), ...run(30)])[0].from)).toEqual([7, -Infinity]);
  });
});

describe('a split', () => {
  const control = measured({ z: 6, effect: 0.3 });
  /** Each item occurs as often as its count says, with a user of its own. */
  const withCounts = (counts) => {
    const items = counts.flatMap((count, item) => times(count, () => item));
    return columnsOf(items.entries(), 2);
  };

  test('must keep a third of a clear control, or a sixth if it follows popularity', () => {
    expect([false, true].map((same) => leastEffectBeside(control, same).toFixed(3))).toEqual(['0.100', '0.050']);
    const controls = [{ effect: 0.1 }, { effect: 0.099 }, { z: 5.99 }].map((less) => ({ ...control, ...less }));
    expect(controls.map((one) => leastEffectBeside(one, false) > 0)).toEqual([true, false, false]);
  });

  test('must keep 80% of it if packed, with a margin if numbered as met', () => {
    const lost = (effect, isAsMet) => lostByPacking(measured({ effect, error: 0.01 }), control, isAsMet);
    expect([lost(0.239, false), lost(0.241, false), lost(0.216, true), lost(0.217, true)]).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });

  test('is cold if training knows under half of its rows', () => {
    const training = withCounts(times(100, () => 1));
    const verdictWith = (known) =>
      judgeSplit(
        training,
        columnsOf(
          times(100, (row) => [row, row < known ? row : 500 + row]),
          2,
        ),
      ).verdict;
    expect([50, 49].map(verdictWith)).toEqual(['unclear', 'cold']);
  });

  test.each([
    ['ends below 90% of the largest ID', [900, 0], [901, 0]],
    ['leaves under half the gaps of a sample', [100, 49], [100, 50]],
    ['would leave 20 gaps as a sample', [20, 0], [19, 0]],
  ])('is packed if it %s', (_, ...sides) => {
    const packed = ([items, gaps]) =>
      isPacked(columnsOf([[0, 1000]], 2), withCounts(times(items + gaps, (item) => Number(item >= gaps))));
    expect(sides.map(packed)).toEqual([true, false]);
  });

  test("is sampled if its counts vary under a third as much as training's", () => {
    // Half the items occur once and half so often: the variance is 3.06 and 2.90 times the mean.
    const trainings = [
      [1, 9, 1, 8, 1, 9],
      [1, 8, 1, 8, 1, 9],
    ].map(withCounts);
    const flat = (training) => withCounts(times(training[0].length, () => 1));
    expect(trainings.map((training) => isSampled(training, flat(training)))).toEqual([true, false]);
  });

  test('is a list of candidates from 20 rows for each user', () => {
    const candidates = (each) =>
      columnsOf(
        times(5 * each, (row) => [row % 5, row]),
        2,
      );
    expect([20, 19].map((each) => isSampled(withCounts([1, 1]), candidates(each)))).toEqual([true, false]);
  });

  test('follows popularity if its items are over 1.5 times as popular as the average', () => {
    expect(
      [
        [76, 24],
        [75, 25],
      ].map((counts) => followsPopularity(withCounts(counts), withCounts([1]))),
    ).toEqual([true, false]);
  });
});

test('the graph is left to the names where over a tenth of the items are misaligned', async () => {
  const names = times(30, (item) => `film${item}`);
  const isLeft = async (moved) => {
    const entities = names.map((name, id) => (id < moved ? names[(id + 1) % moved] : name));
    const report = await auditFiles({ ...TINY, 'item_list.txt': listOf(names), 'entity_list.txt': listOf(entities) });
    return checkOf(report, 'plausibility/graph-matches-interactions').message.startsWith('Not tried');
  };
  expect([await isLeft(4), await isLeft(3)]).toEqual([true, false]);
});
