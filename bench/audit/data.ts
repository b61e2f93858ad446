import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type ReleaseModel, type Storage, writeRelease } from '../../scripts/generator/index.ts';
import { faultyRelease } from './faulty.ts';
import { writeLabelled } from './labelled.ts';
import { writeRatings } from './ratings.ts';
import { groupedRelease, inRandomOrder, withChanged, withoutFacts } from './releases.ts';
import { writeSmallTables } from './small-tables.ts';
import { writeUndeclared } from './undeclared.ts';

/** `writer` is the file in this folder that makes the data. A scale of 1 is the size that the targets are set for. */
type Recipe = [writer: string, write: (folder: string, scale: number) => void];

function release(make: (scale: number) => ReleaseModel<Storage>): Recipe {
  return ['releases.ts', (folder, scale) => writeRelease(make(scale), folder)];
}

function ratings(rows: number, isEdited = false): Recipe {
  return ['ratings.ts', (folder, scale) => writeRatings(folder, Math.ceil(scale * rows), isEdited)];
}

const RECIPES = {
  random: release((scale) => inRandomOrder(groupedRelease(scale))),
  grouped: release(groupedRelease),
  misaligned: release((scale) => inRandomOrder(groupedRelease(scale, { misaligned: true }))),
  'fewer-facts': release((scale) => withoutFacts(Math.ceil(scale * 1000), inRandomOrder(groupedRelease(scale)))),
  'changed-set': release((scale) => withChanged('1hop', inRandomOrder(groupedRelease(scale)))),
  'changed-largest': release((scale) => withChanged('2hop', inRandomOrder(groupedRelease(scale)))),
  labelled: ['labelled.ts', (folder, scale) => writeLabelled(folder, scale, 'head')],
  'labelled-base': ['labelled.ts', (folder, scale) => writeLabelled(folder, scale, 'base')],
  csv: ratings(5_000_000),
  'edited-cell': ratings(3_150_000, true),
  'edited-cell-base': ratings(3_150_000),
  'no-config': ['undeclared.ts', writeUndeclared],
  'small-tables': ['small-tables.ts', (folder, scale) => writeSmallTables(folder, Math.ceil(scale * 800))],
  faulty: ['faulty.ts', (folder) => writeRelease(faultyRelease(), folder)],
} satisfies Record<string, Recipe>;

export type DataName = keyof typeof RECIPES;

function filesUnder(path: string): string[] {
  if (statSync(path).isFile()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

export function bytesIn(folder: string): number {
  return filesUnder(folder).reduce((sum, path) => sum + statSync(path).size, 0);
}

/** The folder of some data, under `root`. It is kept between runs, until the code that writes it changes. */
export function prepare(root: string, name: DataName, scale: number): string {
  const [writer, write]: Recipe = RECIPES[name];
  const folder = join(root, `${name}-x${Number(scale.toPrecision(6))}`);
  const stampPath = `${folder}.stamp`;
  const hash = createHash('sha256');
  const sources = ['scripts/generator', 'bench/audit/data.ts', join('bench/audit', writer)];
  for (const path of sources.flatMap(filesUnder)) hash.update(readFileSync(path));
  const stamp = hash.digest('hex');
  if (existsSync(folder) && existsSync(stampPath) && readFileSync(stampPath, 'utf8') === stamp) return folder;
  for (const path of [stampPath, folder]) rmSync(path, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  write(folder, scale);
  writeFileSync(stampPath, stamp);
  return folder;
}
