import type { Run } from '../../formats/logs/judge.ts';
import type { Block } from '../../reporters/page.ts';
import { counted, figure, listed, quoted, quotedWhole } from '../../shared/wording.ts';
import { runCharts } from './charts.ts';
import type { RunsReport } from './report.ts';

const numberText = (value: number | null): string => (value === null ? '-' : figure(value));
const placeOf = ({ path, line }: Run): string => quotedWhole(`${path}:${line}`);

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
