import { candidatesAmong } from '../discovery/data-files.ts';
import type { Source } from '../model/source.ts';
import { baseNameOf } from '../shared/paths.ts';
import type { Problem } from '../shared/problem.ts';
import { dvcProblemOf, isAbsentData } from '../sources/dvc.ts';

/** A tracked folder is judged as a table in it would be, so that absent results and checkpoints raise nothing. */
function standInFor(path: string): string {
  return baseNameOf(path).includes('.') ? path : `${path}/rows.csv`;
}

/** The data among `paths` that is tracked and absent, or may be, which keeps an audit from being complete. */
export function absentData({ files }: Source, paths: readonly string[]): Problem[] {
  const own = files.filter((file) => dvcProblemOf(file) && paths.includes(file.path));
  const data = new Set(own.length > 0 ? candidatesAmong([...paths, ...own.map(({ path }) => standInFor(path))]) : []);
  return own
    .filter((file) => !isAbsentData(file) || data.has(standInFor(file.path)))
    .map((file) => dvcProblemOf(file)!);
}
