import { candidatesAmong } from '../discovery/data-files.ts';
import type { Source } from '../model/source.ts';
import { baseNameOf } from '../shared/paths.ts';
import type { Problem } from '../shared/problem.ts';
import { absenceOf, breakageOf, isAbsentData, isBrokenPointer } from '../sources/dvc.ts';

/** A tracked folder is judged as a table in it would be, so that absent results and checkpoints raise nothing. */
function standInFor(path: string): string {
  return baseNameOf(path).includes('.') ? path : `${path}/rows.csv`;
}

/** The data among `paths` that is tracked and absent, or may be, which keeps an audit from being complete. */
export function absentData({ files }: Source, paths: readonly string[]): Problem[] {
  const absent = files.filter((file) => isAbsentData(file) && paths.includes(file.path)).map(({ path }) => path);
  const broken = files
    .filter((file) => isBrokenPointer(file) && paths.includes(file.path))
    .map(({ path }) => breakageOf(path));
  if (absent.length === 0) return broken;
  const data = new Set(candidatesAmong([...paths, ...absent.map(standInFor)]));
  return [...broken, ...absent.filter((path) => data.has(standInFor(path))).map(absenceOf)];
}
