// What a table's values stand for, whoever declared the table.

import { FileFinder } from '../../shared/file-names.ts';
import { once } from '../../shared/memo.ts';
import { columnsBehind, type TableSpec } from '../tables/spec.ts';
import type { Candidate, Looking } from './candidate.ts';
import { joinedWords } from './choices.ts';
import { classesOf, classListsAmong } from './classes.ts';
import { columnNamed } from './columns.ts';
import type { Known } from './infer.ts';
import type { Column } from './profile.ts';
import { markJoinsByName } from './rows/by-name.ts';
import { inferColumnMeanings } from './rows/column-meanings.ts';
import { QUESTION_COLUMN } from './rows/words.ts';

/** What was found of a table, for the next version to inherit. */
export type Meaning = Pick<TableSpec, 'name' | 'classes' | 'columns'>;

/** By these, an answer is compared as the text of its option. A question that lists them is compared as it is. */
function choicesOf({ spec, profiles }: Candidate): TableSpec['dialect']['choices'] {
  const columnOf = (name: string): Column | undefined => columnNamed(profiles.find(Boolean), name);
  const found = spec.columns!.find((one) => one.is === 'choice' && columnsBehind(one).every(columnOf));
  const [list, other] = found?.of.map(columnOf) ?? [];
  const isQuestion = !other && list?.type === 'text' && QUESTION_COLUMN.test(joinedWords(list.name));
  return found && !isQuestion ? { answer: found.column, options: found.of } : undefined;
}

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
    const { classes: known = [], columns: meant } = before.get(spec.name) ?? {};
    const columns = await inferColumnMeanings(looking, table, findFiles, meant);
    spec.dialect.choices = choicesOf(table);
    const classes = classesOf(table, lists, known).filter(({ column }) => column !== spec.dialect.choices?.answer);
    spec.classes = [...(spec.classes ?? []), ...classes];
    markJoinsByName(table);
    if (classes.length + columns.length > 0) meanings.push({ name: spec.name, classes, columns });
  }
  return meanings;
}
