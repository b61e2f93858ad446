// A sample shows what a column is. Whether it is another table's key, or how long it is, takes every row.
import { Problem } from '../../shared/problem.ts';
import { dialectIn } from '../tables/spec.ts';
import type { Candidate, Looking } from './candidate.ts';
import { columnNamed, namesOf } from './columns.ts';
import { type Column, type Profile, profileOf } from './profile.ts';

/** The table with all its rows counted, and with every value of the wanted columns. The others keep their sample. */
export async function withWholeColumns(
  { files, codebook }: Looking,
  table: Candidate,
  isWanted: (column: Column) => boolean,
): Promise<Candidate> {
  const profiles: (Profile | undefined)[] = [];
  for (const [at, sample] of table.profiles.entries()) {
    const own = table.spec.files[at]!;
    const wanted = new Set(namesOf(sample?.columns.filter(isWanted) ?? []));
    const isCut = sample && !sample.isWhole && !sample.breaksOff;
    const whole = isCut && (await profileOf(files, own.paths, dialectIn(table.spec, own), codebook, wanted));
    if (!whole || whole instanceof Problem) profiles.push(sample);
    else profiles.push({ ...whole, columns: sample.columns.map((one) => columnNamed(whole, one.name) ?? one) });
  }
  return { ...table, profiles };
}
