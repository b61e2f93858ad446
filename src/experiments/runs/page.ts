import type { Run } from '../../formats/logs/judge.ts';
import type { Block } from '../../reporters/page.ts';
import { type Chart, MOST_SERIES, type Point, type Series } from '../../reporters/pictures/chart.ts';
import { groupBy, inBatches } from '../../shared/lists.ts';
import { counted, figure, listed, quoted, quotedWhole } from '../../shared/wording.ts';
import type { RunsReport } from './report.ts';

const numberText = (value: number | null): string => (value === null ? '-' : figure(value));
const placeOf = ({ path, line }: Run): string => quotedWhole(`${path}:${line}`);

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
function runCharts(runs: readonly Run[]): Block {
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

function headline({ summary: { runs, outcomes } }: RunsReport): string {
  if (runs === 0) return 'No run could be read';
  const rest = [
    outcomes.converged > 0 ? `${figure(outcomes.converged)} converged` : '',
    outcomes.interrupted > 0 ? `${figure(outcomes.interrupted)} interrupted` : '',
    outcomes.unknown > 0 ? `${figure(outcomes.unknown)} unknown` : '',
  ].filter(Boolean);
  const budget = `The budget ran out in ${figure(outcomes['cut-off'])} of ${counted(runs, 'run')}`;
  return rest.length > 0 ? `${budget} (${rest.join(', ')})` : budget;
}

function nextSteps({ runs, summary: { outcomes } }: RunsReport): string[] {
  const flags = [...new Set(runs.flatMap(({ lacks }) => lacks))].sort().map((name) => `--${name}`);
  return [
    outcomes['cut-off'] > 0 ? 'Raise the cap and repeat the cut-off runs: their scores may understate them.' : '',
    outcomes.interrupted > 0 ? 'Finish the interrupted runs, or leave them out of the results.' : '',
    flags.length > 0 ? `Pass ${listed(flags)} to settle the unknown runs.` : '',
  ].filter(Boolean);
}

export function runsPage(report: RunsReport): Block[] {
  const { runs, warnings, obstacles } = report;
  const rows = runs.map((run) => [
    placeOf(run),
    quoted(run.name),
    run.seed === null ? '-' : quoted(run.seed),
    ...[run.bestEpoch, run.lastEpoch, run.cap, run.patience].map(numberText),
    run.outcome,
  ]);
  const header = ['Log', 'Run', 'Seed', 'Best epoch', 'Last epoch', 'Cap', 'Patience', 'Outcome'];
  const unsettled = runs.filter(({ outcome }) => outcome !== 'converged');
  return [
    { heading: headline(report) },
    { table: { header, rows, figures: [3, 4, 5, 6] } },
    runCharts(runs),
    { title: 'Could not be read', points: obstacles.map(({ message, remedy }) => `${message} ${remedy}`) },
    { title: 'Not converged', points: unsettled.map((run) => `${placeOf(run)}: ${run.reason}`) },
    { title: 'Warnings', points: warnings.map(({ message }) => message) },
    { title: 'Next', points: nextSteps(report) },
  ];
}
