import { compareText } from '../../shared/wording.ts';
import { type Configuration, keyOf, meanScore } from '../tables/results.ts';

export interface Change {
  method: string;
  graph: string;
  /** Means over the seeds that both tables have. */
  before: number;
  after: number;
  change: number;
  /** The change as a share of `before`. Null when that is zero. */
  relative: number | null;
  seeds: number;
  changed: boolean;
}

export type Side = Pick<Configuration, 'method' | 'graph'>;

/** Two configurations that share a method or a graph. `first` led on average before. */
export interface Ordering {
  kind: 'method-on-two-graphs' | 'methods-on-one-graph';
  first: Side;
  second: Side;
  /** The mean lead of `first`. It is above zero while `first` is better, also where lower is better. */
  leadBefore: number;
  leadAfter: number;
  seeds: number;
  reversedSeeds: string[];
  reverses: 'every-seed' | 'some-seeds' | 'no-seed';
}

export interface Rankings {
  changes: Change[];
  /** Those with a changed configuration. */
  orderings: Ordering[];
  /** Only the first table has these, so their scores are taken to stand. */
  carriedOver: Side[];
  /** Only the second table has these, so they have no ordering to reverse. */
  added: Side[];
  /** Configurations, alone or in pairs, that have no seed in common. */
  withoutSharedSeed: Side[][];
}

interface Paired extends Side {
  before: Configuration['scores'];
  after: Configuration['scores'];
  seeds: string[];
}

/** Drops the noise that subtraction leaves, as in 0.3 − 0.1. */
const tidy = (value: number): number => Number(value.toFixed(12));
const sideOf = ({ method, graph }: Side): Side => ({ method, graph });
const isChanged = ({ before, after, seeds }: Paired): boolean =>
  seeds.some((seed) => before.get(seed) !== after.get(seed));

function changeOf(paired: Paired): Change {
  const before = tidy(meanScore(paired.before, paired.seeds));
  const after = tidy(meanScore(paired.after, paired.seeds));
  return {
    ...sideOf(paired),
    before,
    after,
    change: tidy(after - before),
    relative: before === 0 ? null : tidy((after - before) / Math.abs(before)),
    seeds: paired.seeds.length,
    changed: isChanged(paired),
  };
}

/** `sign` is -1 where lower is better. */
function orderingOf(one: Paired, other: Paired, seeds: string[], sign: number): Ordering {
  const meritOf = (scores: Paired['before'], among = seeds): number => sign * meanScore(scores, among);
  const [first, second] = meritOf(one.before) >= meritOf(other.before) ? [one, other] : [other, one];
  const lead = (when: 'before' | 'after', among: string[]): number =>
    meritOf(first[when], among) - meritOf(second[when], among);
  const reversedSeeds = seeds.filter((seed) => Math.sign(lead('before', [seed])) * lead('after', [seed]) < 0);
  // Seeds that flip in opposite directions show noise, not an ordering that turned round.
  const always = reversedSeeds.length === seeds.length && seeds.every((seed) => lead('before', [seed]) > 0);
  return {
    kind: one.method === other.method ? 'method-on-two-graphs' : 'methods-on-one-graph',
    first: sideOf(first),
    second: sideOf(second),
    leadBefore: tidy(lead('before', seeds)),
    leadAfter: tidy(lead('after', seeds)),
    seeds: seeds.length,
    reversedSeeds,
    reverses: always ? 'every-seed' : reversedSeeds.length > 0 ? 'some-seeds' : 'no-seed',
  };
}

export function compareRankings(before: readonly Configuration[], after: readonly Configuration[]): Rankings {
  const inOrder = (a: Side, b: Side): number => compareText(a.method, b.method) || compareText(a.graph, b.graph);
  const earlier = new Set(before.map(keyOf));
  const later = new Map(after.map((configuration) => [keyOf(configuration), configuration.scores]));
  const all = before.toSorted(inOrder).map((configuration): Paired => {
    const scores = later.get(keyOf(configuration)) ?? configuration.scores;
    const seeds = [...configuration.scores.keys()].filter((seed) => scores.has(seed)).sort(compareText);
    return { ...sideOf(configuration), before: configuration.scores, after: scores, seeds };
  });
  const paired = all.filter(({ seeds }) => seeds.length > 0);
  const withoutSharedSeed = all.filter(({ seeds }) => seeds.length === 0).map((side) => [sideOf(side)]);

  const sign = [...before, ...after].some(({ lowerIsBetter }) => lowerIsBetter) ? -1 : 1;
  const orderings: Ordering[] = [];
  for (const [at, one] of paired.entries()) {
    for (const other of paired.slice(at + 1)) {
      if (one.method !== other.method && one.graph !== other.graph) continue;
      if (!isChanged(one) && !isChanged(other)) continue;
      const seeds = one.seeds.filter((seed) => other.seeds.includes(seed));
      if (seeds.length > 0) orderings.push(orderingOf(one, other, seeds, sign));
      else withoutSharedSeed.push([sideOf(one), sideOf(other)]);
    }
  }
  return {
    changes: paired.map(changeOf),
    orderings,
    carriedOver: all.filter((side) => !later.has(keyOf(side))).map(sideOf),
    added: after
      .filter((side) => !earlier.has(keyOf(side)))
      .sort(inOrder)
      .map(sideOf),
    withoutSharedSeed,
  };
}
