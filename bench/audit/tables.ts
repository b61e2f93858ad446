import { pipeTable } from '../../src/reporters/table.ts';
import { figure } from '../../src/shared/wording.ts';
import type { Cost } from './measure.ts';
import { PROGRAMS, type ProgramName } from './programs.ts';
import type { Figure, Workload } from './workloads.ts';

export interface Result {
  workload: Workload;
  bytes: number;
  costs: Map<ProgramName, Cost>;
}

interface Ratio extends Pick<Figure, 'target'> {
  title: string;
  value: number;
}

const COST_NAMES = { cpuSeconds: 'CPU time', wallSeconds: 'wall time', peakBytes: 'peak memory' };

export function ratiosOf({ workload, costs }: Result): Ratio[] {
  return workload.figures.map(({ cost, of = 'benchlint', over, target }) => ({
    title: `${workload.title}: ${COST_NAMES[cost]} of ${PROGRAMS[of].title} over ${PROGRAMS[over].title}`,
    value: costs.get(of)![cost] / costs.get(over)![cost],
    target,
  }));
}

export function isMissed({ value, target: [mustReach] }: Ratio): boolean {
  return value > mustReach;
}

export function costTable(results: readonly Result[]): string {
  const rows = results.flatMap(({ workload, bytes, costs }) =>
    [...costs].map(([program, { cpuSeconds, wallSeconds, peakBytes }], at) => [
      at === 0 ? `${workload.title} (${figure(Math.ceil(bytes / 1e6))} MB)` : '',
      PROGRAMS[program].title,
      `${cpuSeconds.toFixed(2)} s`,
      `${wallSeconds.toFixed(2)} s`,
      `${figure(Math.round(peakBytes / 2 ** 20))} MiB`,
    ]),
  );
  return pipeTable({ header: ['Data', 'Program', 'CPU', 'Wall', 'Peak memory'], rows, figures: [2, 3, 4] });
}

export function ratioTable(ratios: readonly Ratio[]): string {
  const rows = ratios.map((ratio) => {
    const { title, value, target } = ratio;
    const outcome = isMissed(ratio) ? `missed by ${Math.ceil(100 * (value / target[0] - 1))}%` : 'met';
    return [title, value.toFixed(2), ...target.map(String), outcome];
  });
  return pipeTable({ header: ['Figure', 'Measured', 'Must reach', 'Aim', 'Outcome'], rows, figures: [1, 2, 3] });
}
