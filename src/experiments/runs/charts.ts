import type { Run } from '../../formats/logs/judge.ts';
import type { Block } from '../../reporters/page.ts';
import { type Chart, MOST_SERIES, type Point, type Series } from '../../reporters/pictures/chart.ts';
import { groupBy, inBatches } from '../../shared/lists.ts';
import { quoted, quotedWhole } from '../../shared/wording.ts';

/** About as many as a chart has pixels. */
const MOST_POINTS = 300;

function seriesOf({ path, line, seed, curve, bestEpoch, outcome }: Run): Series {
  const step = Math.ceil(curve.length / MOST_POINTS);
  const points = curve
    .filter(({ epoch }, at) => at % step === 0 || at === curve.length - 1 || epoch === bestEpoch)
    .map(({ epoch, score }): Point => [epoch, score]);
  const name = seed === null ? quotedWhole(`${path}:${line}`) : `seed ${quoted(seed)}`;
  return { name: `${name}: ${outcome}`, points, marked: points.find(([epoch]) => epoch === bestEpoch) };
}

/** Runs that differ only in their seed share a chart. */
export function runCharts(runs: readonly Run[]): Block {
  const charts = groupBy(runs, ({ setting }) => setting).flatMap((repeats) =>
    inBatches(repeats.map(seriesOf), MOST_SERIES).map((series): Chart => {
      const { name, selectedOn } = repeats[0];
      return { title: quoted(name), kind: 'lines', x: 'epoch', y: `${selectedOn ?? 'validation'} score`, series };
    }),
  );
  const legend =
    'The ring is the best epoch, which the trainer may have chosen by another metric. A curve that ends at its ring was still improving.';
  return { title: 'Validation curves', legend, charts };
}
