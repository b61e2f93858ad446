import { join } from 'node:path';
import { type DataName, prepare } from './data.ts';
import { installDuckDb } from './install-duckdb.ts';
import { contenderPath } from './measure.ts';
import type { Workload } from './workloads.ts';

export interface Setup {
  /** Holds the data and DuckDB. */
  folder: string;
  scale: number;
  /** The bundle to time. */
  cli: string;
}

interface Program {
  title: string;
  /** Node's arguments. What they name is written or installed first. */
  argsFor(workload: Workload, setup: Setup): string[];
}

export function folderOf(data: DataName, { folder, scale }: Setup): string {
  return prepare(join(folder, 'audit'), data, scale);
}

function audit({ data, base }: Pick<Workload, 'data' | 'base'>, setup: Setup): string[] {
  return [
    setup.cli,
    'check',
    folderOf(data, setup),
    ...(base ? ['--base', folderOf(base, setup)] : []),
    '--format',
    'json',
  ];
}

function scaledBy(factor: number): Program['argsFor'] {
  return (workload, setup) => audit(workload, { ...setup, scale: factor * setup.scale });
}

function versionsOf({ data, base }: Workload, setup: Setup): string[] {
  return (base ? [data, base] : [data]).map((name) => folderOf(name, setup));
}

export const PROGRAMS = {
  floor: {
    title: 'reading and hashing',
    argsFor: (workload, setup) => [contenderPath('floor.js'), ...versionsOf(workload, setup)],
  },
  duckdb: {
    title: 'DuckDB',
    argsFor: (workload, setup) => [
      contenderPath('duckdb.js'),
      installDuckDb(setup.folder),
      workload.plan!,
      ...versionsOf(workload, setup),
    ],
  },
  benchlint: { title: 'benchlint', argsFor: audit },
  alone: { title: 'benchlint with no base', argsFor: ({ data }, setup) => audit({ data }, setup) },
  grouped: { title: 'benchlint on rows grouped by head', argsFor: (_, setup) => audit({ data: 'grouped' }, setup) },
  quarter: { title: 'benchlint at a quarter of the size', argsFor: scaledBy(1 / 4) },
  tenfold: { title: 'benchlint at ten times the size', argsFor: scaledBy(10) },
} satisfies Record<string, Program>;

export type ProgramName = keyof typeof PROGRAMS;

/** The floor comes first, and so brings the files into the page cache. */
export function programsOf({ figures }: Workload): ProgramName[] {
  return [
    ...new Set<ProgramName>(['floor', 'benchlint', ...figures.flatMap(({ of, over }) => (of ? [of, over] : over))]),
  ];
}
