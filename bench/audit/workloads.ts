import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BENCHMARK_SIZE, streamRelease, writeRelease } from '../../scripts/generator/index.ts';
import { faultyRelease } from './faulty.ts';
import { writeRatings } from './ratings.ts';

export interface Workload {
  title: string;
  /** Which of the plans in sql.js applies. */
  kind: 'release' | 'table';
  write(folder: string): void;
}

const FOLDER = '.bench/audit';
const WRITERS = ['scripts/generator', 'bench/audit/workloads.ts', 'bench/audit/ratings.ts', 'bench/audit/faulty.ts'];

function release(title: string, scale: number, misaligned = false): Workload {
  const { users, items, likes } = BENCHMARK_SIZE;
  const options = { users: scale * users, items: scale * items, likes: scale * likes, misaligned };
  return { title, kind: 'release', write: (folder) => writeRelease(streamRelease(options), folder) };
}

export const WORKLOADS = {
  base: release('Base size', 1),
  '10x': release('Ten times', 10),
  misaligned: release('Base size, misaligned', 1, true),
  csv: { title: 'CSV of 5 million rows', kind: 'table', write: (folder) => writeRatings(folder, 5_000_000) },
  faulty: {
    title: 'Small, with every fault',
    kind: 'release',
    write: (folder) => writeRelease(faultyRelease(), folder),
  },
} satisfies Record<string, Workload>;

export type WorkloadName = keyof typeof WORKLOADS;

function filesUnder(path: string): string[] {
  if (statSync(path).isFile()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

export function bytesIn(folder: string): number {
  return filesUnder(folder).reduce((sum, path) => sum + statSync(path).size, 0);
}

/** The folder of a workload's data. It is kept between runs, until the code that writes it changes. */
export function prepare(name: WorkloadName): string {
  const folder = join(FOLDER, name);
  const stampPath = `${folder}.stamp`;
  const hash = createHash('sha256');
  for (const path of WRITERS.flatMap(filesUnder)) hash.update(readFileSync(path));
  const stamp = hash.digest('hex');
  if (existsSync(folder) && existsSync(stampPath) && readFileSync(stampPath, 'utf8') === stamp) return folder;
  console.error(`Writing ${folder}`);
  for (const path of [stampPath, folder]) rmSync(path, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  WORKLOADS[name].write(folder);
  writeFileSync(stampPath, stamp);
  return folder;
}
