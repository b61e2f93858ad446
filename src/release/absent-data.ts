import { candidatesAmong } from '../discovery/data-files.ts';
import type { Source, SourceFile } from '../model/source.ts';
import { baseNameOf } from '../shared/paths.ts';
import type { Problem } from '../shared/problem.ts';
import { absenceOf, isAbsentData, isDvcPointer } from '../sources/dvc.ts';

/** A folder that DVC tracks is judged as a table in it would be, so that absent results and checkpoints raise nothing. */
function standInFor(file: SourceFile): string {
  return isAbsentData(file) && !baseNameOf(file.path).includes('.') ? `${file.path}/rows.csv` : file.path;
}

/** The data among `paths` that is tracked and absent, or may be, which keeps an audit from being complete. */
export function absentData({ files }: Source, paths: readonly string[]): Problem[] {
  const audited = new Set(paths);
  const own = files.filter((file) => audited.has(file.path) && absenceOf(file));
  const data = new Set(own.length > 0 ? candidatesAmong([...paths, ...own.map(standInFor)]) : []);
  return own.filter((file) => isDvcPointer(file.path) || data.has(standInFor(file))).map((file) => absenceOf(file)!);
}
