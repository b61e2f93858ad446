// What a table's values stand for, whoever declared the table.

import { FileFinder } from '../../shared/file-names.ts';
import { once } from '../../shared/memo.ts';
import type { TableSpec } from '../tables/spec.ts';
import type { Candidate, Looking } from './candidate.ts';
import { choicesIn } from './choices.ts';
import { classesOf, classListsAmong } from './classes.ts';
import { columnNamed } from './columns.ts';
import type { Known } from './infer.ts';
import { markJoinsByName } from './rows/by-name.ts';
import { inferColumnMeanings } from './rows/column-meanings.ts';

/** What was found of a table, for the next version to inherit. */
export type Meaning = Pick<TableSpec, 'name' | 'classes' | 'columns'> & Pick<TableSpec['dialect'], 'choices'>;

/** Gives the tables their classes, choices and the meanings of their columns. */
export async function inferMeanings(
  looking: Looking,
  tables: readonly Candidate[],
  { dataPaths, allPaths }: Pick<Known, 'dataPaths' | 'allPaths'>,
  earlier: readonly Meaning[] = [],
): Promise<Meaning[]> {
  const lists = tables.length > 0 ? await classListsAmong(looking, dataPaths) : [];
  const before = new Map(earlier.map((meaning) => [meaning.name, meaning]));
  const findFiles = once(() => new FileFinder(allPaths));
  const meanings: Meaning[] = [];
  for (const table of tables) {
    const { spec } = table;
    const profile = table.profiles.find(Boolean)!;
    const { classes: known = [], choices: old, columns: meant } = before.get(spec.name) ?? {};
    const stillFits = old && [old.answer, ...old.options].every((name) => columnNamed(profile, name));
    const stated = spec.columns?.find(({ is }) => is === 'choice');
    const choices = stated
      ? { answer: stated.column, options: stated.of }
      : stillFits
        ? old
        : choicesIn(profile, looking.codebook);
    const classes = classesOf(table, lists, known).filter(({ column }) => column !== choices?.answer);
    spec.classes = [...(spec.classes ?? []), ...classes];
    spec.dialect.choices = choices;
    const columns = await inferColumnMeanings(looking, table, findFiles, meant);
    markJoinsByName(table);
    if (choices || classes.length + columns.length > 0) meanings.push({ name: spec.name, classes, choices, columns });
  }
  return meanings;
}
