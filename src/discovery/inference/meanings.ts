// What a table's values stand for, whoever declared the table.
import type { TableSpec } from '../tables/spec.ts';
import type { Candidate, Looking } from './candidate.ts';
import { choicesIn } from './choices.ts';
import { classesOf, classListsAmong } from './classes.ts';
import { columnNamed } from './columns.ts';

/** What was found of a table, for the next version to inherit. */
export type Meaning = Pick<TableSpec, 'name' | 'classes'> & Pick<TableSpec['dialect'], 'choices'>;

/** Gives the tables their classes and choices. `paths` are all the data files. */
export async function inferMeanings(
  looking: Looking,
  tables: readonly Candidate[],
  paths: readonly string[],
  earlier: readonly Meaning[] = [],
): Promise<Meaning[]> {
  const lists = tables.length > 0 ? await classListsAmong(looking, paths) : [];
  const before = new Map(earlier.map((meaning) => [meaning.name, meaning]));
  return tables.flatMap((table) => {
    const { spec } = table;
    const profile = table.profiles.find(Boolean)!;
    const { classes: known = [], choices: old } = before.get(spec.name) ?? {};
    const stillFits = old && [old.answer, ...old.options].every((name) => columnNamed(profile, name));
    const choices = stillFits ? old : choicesIn(profile, looking.codebook);
    const classes = classesOf(table, lists, known).filter(({ column }) => column !== choices?.answer);
    if (!choices && classes.length === 0) return [];
    spec.classes = [...(spec.classes ?? []), ...classes];
    spec.dialect.choices = choices;
    return { name: spec.name, classes, choices };
  });
}
