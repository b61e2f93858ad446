import type { DataName } from './data.ts';
import type { Cost } from './measure.ts';
import type { ProgramName } from './programs.ts';

/** One program's cost over another's, on one workload. The first is benchlint unless it is named. */
export interface Figure {
  cost: keyof Cost;
  of?: ProgramName;
  over: ProgramName;
  target: [mustReach: number, aim: number];
}

export interface Workload {
  title: string;
  data: DataName;
  /** Given as `--base`. */
  base?: DataName;
  /** Which of the plans in sql.js DuckDB runs. */
  plan?: 'release' | 'ratings' | 'undeclared' | 'labelled';
  /** They decide which programs run. */
  figures: Figure[];
}

const cpuOver = (over: ProgramName, ...target: Figure['target']): Figure => ({ cost: 'cpuSeconds', over, target });

/** Any workload can be asked for it. */
export const GROWTH: Figure = { ...cpuOver('benchlint', 12, 10), of: 'tenfold' };

export const WORKLOADS: Record<string, Workload> = {
  labelled: {
    title: 'Labelled pull request',
    data: 'labelled',
    base: 'labelled-base',
    plan: 'labelled',
    figures: [cpuOver('duckdb', 3, 1.5)],
  },
  misaligned: {
    title: 'Misaligned release',
    data: 'misaligned',
    plan: 'release',
    figures: [cpuOver('duckdb', 0.8, 0.5)],
  },
  random: {
    title: 'Sound release',
    data: 'random',
    plan: 'release',
    figures: [
      cpuOver('duckdb', 0.6, 0.4),
      { cost: 'wallSeconds', over: 'duckdb', target: [1, 0.6] },
      { cost: 'peakBytes', over: 'duckdb', target: [0.85, 0.5] },
      cpuOver('floor', 12, 8),
      cpuOver('grouped', 1.15, 1),
    ],
  },
  'no-config': {
    title: 'Tables and features, no config',
    data: 'no-config',
    plan: 'undeclared',
    figures: [cpuOver('duckdb', 2, 1)],
  },
  'added-facts': {
    title: 'Facts added to the largest graph',
    data: 'random',
    base: 'fewer-facts',
    figures: [cpuOver('alone', 1.5, 1.2)],
  },
  'edited-cell': {
    title: 'One edited cell in a CSV',
    data: 'edited-cell',
    base: 'edited-cell-base',
    figures: [cpuOver('alone', 2.5, 1.5), { cost: 'peakBytes', over: 'alone', target: [2, 1.5] }],
  },
  'small-tables': { title: 'Small tables', data: 'small-tables', figures: [cpuOver('quarter', 5, 4)] },
  'changed-set': {
    title: 'New tails in the second largest graph',
    data: 'changed-set',
    base: 'random',
    figures: [cpuOver('alone', 1.7, 1.3)],
  },
  'changed-largest': {
    title: 'New tails in the largest graph',
    data: 'changed-largest',
    base: 'random',
    figures: [cpuOver('alone', 1.7, 1.3)],
  },
  csv: { title: 'One large CSV', data: 'csv', plan: 'ratings', figures: [cpuOver('duckdb', 1.6, 1)] },
};

/** Never timed. It shows that DuckDB's checks can fail, and fail as benchlint's do. */
export const FAULTY: Workload = { title: 'Small, with every fault', data: 'faulty', plan: 'release', figures: [] };
