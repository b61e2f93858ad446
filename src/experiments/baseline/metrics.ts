import { sumOf } from '../../shared/lists.ts';
import { rowLength, rowOf, type Sparse } from '../solver/sparse.ts';
import type { TopItems } from '../solver/top-items.ts';

const CUTOFFS = [5, 10, 20, 40] as const;
export const DEPTH = Math.max(...CUTOFFS);

type Cutoff = (typeof CUTOFFS)[number];
export type Metric = `${'recall' | 'ndcg'}@${Cutoff}`;
export type Metrics = Record<Metric, number>;

export const METRICS: readonly Metric[] = [
  ...CUTOFFS.map((cutoff) => `recall@${cutoff}` as const),
  ...CUTOFFS.map((cutoff) => `ndcg@${cutoff}` as const),
];

const BANDS = [
  { name: '0', least: 0 },
  { name: '1-4', least: 1 },
  { name: '5-9', least: 5 },
  { name: '10-99', least: 10 },
  { name: '100+', least: 100 },
];

/** The test pairs whose item has so many training interactions (stored as `likes`), and the share that the ranking found. */
export type Band = { likes: string; pairs: number } & Record<`hit@${Cutoff}`, number | null>;

export const bandName = ({ likes }: Band): string => likes.replace('-', '–');
export const cutoffOf = (metric: Metric): Cutoff => Number(metric.split('@')[1]) as Cutoff;

/** Single precision supports no more digits. */
export const rounded = (value: number): number => Number(value.toFixed(6));

const gainAt = (place: number): number => 1 / Math.log2(place + 2);

/** Where each wanted item stands in the user's list, counted from 0. Infinity for one that isn't in it. */
function placesOf({ depth, items }: TopItems, wanted: Sparse, user: number): number[] {
  const list = items.subarray(user * depth, (user + 1) * depth);
  return Array.from(rowOf(wanted, user), (item) => list.indexOf(item)).map((place) => (place < 0 ? Infinity : place));
}

/** Averages over the users who have wanted items. */
export function metricsOf(top: TopItems, wanted: Sparse): Metrics {
  const sums = Object.fromEntries(METRICS.map((metric) => [metric, 0])) as Metrics;
  let users = 0;
  for (let user = 0; user < wanted.rows; user++) {
    if (rowLength(wanted, user) === 0) continue;
    users++;
    const places = placesOf(top, wanted, user);
    for (const cutoff of CUTOFFS) {
      const hits = places.filter((place) => place < cutoff);
      let ideal = 0;
      for (let place = 0; place < Math.min(cutoff, places.length); place++) ideal += gainAt(place);
      sums[`recall@${cutoff}`] += hits.length / places.length;
      sums[`ndcg@${cutoff}`] += hits.reduce((gain, place) => gain + gainAt(place), 0) / ideal;
    }
  }
  return Object.fromEntries(METRICS.map((metric) => [metric, rounded(sums[metric] / users)])) as Metrics;
}

export function bandsOf(top: TopItems, wanted: Sparse, interactionsOfItem: Int32Array): Band[] {
  const placesByBand = BANDS.map((): number[] => []);
  for (let user = 0; user < wanted.rows; user++) {
    const items = rowOf(wanted, user);
    for (const [at, place] of placesOf(top, wanted, user).entries()) {
      placesByBand[BANDS.findLastIndex(({ least }) => interactionsOfItem[items[at]!]! >= least)]!.push(place);
    }
  }
  return placesByBand.map((places, band) => {
    const rate = (cutoff: number): number | null =>
      places.length === 0 ? null : rounded(places.filter((place) => place < cutoff).length / places.length);
    const rates = Object.fromEntries(CUTOFFS.map((cutoff) => [`hit@${cutoff}`, rate(cutoff)]));
    return { likes: BANDS[band]!.name, pairs: places.length, ...rates } as Band;
  });
}

export function meanOf(all: readonly Metrics[]): Metrics {
  const mean = (metric: Metric): number => sumOf(all, (metrics) => metrics[metric]) / all.length;
  return Object.fromEntries(METRICS.map((metric) => [metric, rounded(mean(metric))])) as Metrics;
}
