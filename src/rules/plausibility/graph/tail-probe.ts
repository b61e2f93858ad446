import { densify } from '../../../columns/code-index.ts';
import { Groups } from '../../../columns/groups.ts';
import { LoadedEdges } from '../../../model/loaded-edges.ts';
import type { Measure, Probe } from '../judge.ts';
import { sampleRows } from '../statistics/sampling.ts';
import { TAILS } from '../thresholds.ts';

/** How often two triples with the same tail have the same relation. Each triple weighs the same, not each pair. */
export interface TailAgreement extends Measure {
  /** Triples that share their tail with another. The other figures are about these alone. */
  trials: number;
  tails: number;
  relations: number;
  observed: number;
  /** What shuffling the relations gives on average. */
  chance: number;
}

/** In a large graph in random order, few triples of the first sample share a tail. */
const MOST_TRIPLES = { samples: [2 ** 12, 2 ** 16], fullPass: 2 ** 21 };

/** The gap between agreement and chance that is an effect of 1. */
function unitOf(chance: number): number {
  return Math.min(1 - chance, TAILS.longestWay * chance);
}

/** Each relation's share of the triples whose tail is shared. */
function relationShares({ count, starts, values }: Groups, relations: number): { shares: Float64Array; total: number } {
  const counts = new Float64Array(relations);
  let total = 0;
  for (let tail = 0; tail < count; tail++) {
    if (starts[tail + 1]! - starts[tail]! < 2) continue;
    for (let at = starts[tail]!; at < starts[tail + 1]!; at++, total++) counts[values[at]!]!++;
  }
  return { shares: counts.map((triples) => triples / total), total };
}

/**
 * A pair of relations r and s scores `[r = s] - share(r) - share(s) + sum of squared shares`. Under shuffling the
 * scores of different pairs are uncorrelated and their mean and variance are known, so no shuffle has to be run.
 */
function agreementOf(byTail: Groups, relations: number): TailAgreement {
  const { shares, total } = relationShares(byTail, relations);
  const squares = shares.reduce((sum, share) => sum + share ** 2, 0);
  const cubes = shares.reduce((sum, share) => sum + share ** 3, 0);
  const { count, starts, values } = byTail;
  const seen = new Int32Array(relations);
  let [tails, score, squaredWeights] = [0, 0, 0];
  for (let tail = 0; tail < count; tail++) {
    const size = starts[tail + 1]! - starts[tail]!;
    if (size < 2) continue;
    for (let at = starts[tail]!; at < starts[tail + 1]!; at++) {
      score += seen[values[at]!]!++ / (size - 1) - shares[values[at]!]! + squares / 2;
    }
    for (let at = starts[tail]!; at < starts[tail + 1]!; at++) seen[values[at]!] = 0;
    squaredWeights += size / (size - 1) / 2;
    tails++;
  }
  const pairVariance = Math.max(0, squares + squares ** 2 - 2 * cubes);
  const [observed, chance] = [squares + (2 * score) / total, squares - (1 - squares) / (total - 1)];
  const spread = (2 * Math.sqrt(pairVariance * squaredWeights)) / total;
  // Either side of chance counts: where an item is the tail of one triple of each relation, no two of its triples agree.
  const gap = Math.abs(observed - chance);
  return {
    z: spread > 0 ? gap / spread : 0,
    effect: gap / unitOf(chance),
    error: spread / unitOf(chance),
    trials: total,
    tails,
    relations: shares.filter((share) => share > 0).length,
    observed,
    chance,
  };
}

/** Looks at `most` triples at most. A repeated triple agrees with itself whatever went wrong, so it counts once. */
function measure(triples: readonly Int32Array[], most: number): TailAgreement {
  const { columns } = new LoadedEdges(sampleRows(triples.slice(0, 3), most), () => ({ path: '' })).distinct;
  const relations = densify([columns[1]!]);
  const tails = densify([columns[2]!]);
  return agreementOf(new Groups(tails.columns[0]!, relations.columns[0]!, tails.size), relations.size);
}

/** Whether a triple's relation has anything to do with its tail. */
export function tailProbe(triples: readonly Int32Array[]): Probe<TailAgreement> {
  return {
    bars: TAILS.bars,
    *samples() {
      for (const most of MOST_TRIPLES.samples) if (triples[0]!.length > most) yield measure(triples, most);
    },
    views: () => [measure(triples, MOST_TRIPLES.fullPass)],
    leastEffect({ tails, trials, chance }) {
      const isEnough = tails >= TAILS.fewestTails && trials * (1 - chance) >= TAILS.fewestDisagreeing;
      return isEnough ? (TAILS.leastEffect * (1 - chance)) / unitOf(chance) : 0;
    },
  };
}
