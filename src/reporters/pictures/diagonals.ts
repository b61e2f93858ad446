import type { Join, Report } from '../../report/report.ts';
import { baseNameOf } from '../../shared/paths.ts';
import { counted, figure, quoted } from '../../shared/wording.ts';
import type { Block } from '../page.ts';
import { sourceNamer } from '../review/versions.ts';
import type { Chart } from './chart.ts';
import { gravestFirst, isAlarming, STATES } from './states.ts';

type Pair = NonNullable<Join['points']>[number];

const AXES: Record<Join['kind'], [x: string, y: string]> = {
  identity: ['item ID', 'own entity ID'],
  rows: ['ID', 'own row'],
  reference: ['ID', 'own ID'],
  'same-data': ['ID', 'own ID'],
};

/** An offset below this share of the IDs' range is a few pixels, and would pass for the diagonal. */
const VISIBLE_OFFSET = 0.05;

/** A plot of pairs that should lie on the diagonal. Where they are only just off it, a second one magnifies that. */
function diagonalCharts(
  chart: Pick<Chart, 'title' | 'caption' | 'x' | 'y'>,
  points: readonly Pair[],
  inPlace: string,
): Chart[] {
  const xs = points.map(([x]) => x).sort((left, right) => left - right);
  const [least, most] = [xs[0]!, xs.at(-1)!];
  const plotted = (yOf: (pair: Pair) => number): Pick<Chart, 'kind' | 'guide' | 'series'> => ({
    kind: 'dots',
    guide: [least, most].map((x) => [x, yOf([x, x])]),
    series: [inPlace, STATES.wrong.stroke].map((colour, isOff) => ({
      colour,
      points: points.filter(([x, y]) => Number(x !== y) === isOff).map((pair) => [pair[0], yOf(pair)]),
    })),
  });
  const whole = { ...chart, ...plotted(([, y]) => y) };
  const offsets = points.map(([x, y]) => Math.abs(y - x)).filter((offset) => offset > 0);
  const slight = offsets.filter((offset) => offset < VISIBLE_OFFSET * (most - least));
  if (slight.length <= offsets.length / 2) return [whole];
  const caption = 'The same, as the distance from the diagonal.';
  return [whole, { ...chart, caption, y: `${chart.y} − ${chart.x}`, ...plotted(([x, y]) => y - x) }];
}

function chartsOf(join: Join, source: string | undefined): Chart[] {
  const { set, from, to, state, ids, verified, points = [] } = join;
  const scope = [source, set].flatMap((name) => (name === undefined || name === '.' ? [] : quoted(name)));
  const [x, y] = AXES[join.kind];
  const size = verified > 0 ? `${figure(verified)} of ${counted(ids, 'ID')} verified by name` : counted(ids, 'ID');
  const isUnseen = isAlarming(state) && points.every(([id, own]) => id === own);
  const doubt = isUnseen ? " This plot doesn't show the fault: see the findings." : '';
  const title = [STATES[state].legend, ...scope].join(' · ');
  const caption = `${quoted(baseNameOf(from))} to ${quoted(baseNameOf(to))}: ${size}.${doubt}`;
  return diagonalCharts({ title, caption, x, y }, points, STATES[state === 'consistent' ? state : 'verified'].stroke);
}

/** A plot of each column that moved since the base. */
export function columnCharts({ base }: Report): Block[] {
  const charts = (base?.files ?? []).flatMap(({ path, columns = [] }) =>
    columns.flatMap(({ name, rows, points = [] }) => {
      const [title, caption] = [`${quoted(name)} of ${quoted(path)}`, `Another value in ${counted(rows, 'row')}.`];
      const chart = { title, caption, x: 'row', y: 'row on the base' };
      return points.length > 0 ? diagonalCharts(chart, points, STATES.verified.stroke) : [];
    }),
  );
  const legend =
    'Each row is set against the row whose value it now has. A slip is a line off the diagonal, and a shuffle is a cloud.';
  return [{ title: 'Columns that moved', legend, charts }];
}

/** A plot for each join that has a sample of its IDs. */
export function joinCharts(report: Report): Block[] {
  const nameOf = sourceNamer(report);
  const plotted = gravestFirst(report.joins ?? []).filter(({ points }) => points?.length);
  const legend = 'A sound join lies on the diagonal. Red is off it: a shift is a line, and a shuffle is a cloud.';
  return [
    { title: 'Joins', legend, charts: plotted.flatMap((join) => chartsOf(join, join.source && nameOf(join.source))) },
  ];
}
