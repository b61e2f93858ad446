// Columns that said something of their rows, and are gone or now say the same of all.
import { BLANK } from '../../columns/codebook.ts';
import { indexOf } from '../../compare/columns/pair-columns.ts';
import { isCounter } from '../../compare/columns/row-numbers.ts';
import type { Column, ColumnChange } from '../../compare/lined-up.ts';
import type { TableChange } from '../../compare/tables/compared-table.ts';
import { holdsLabels, isSurelyLabels } from '../../compare/tables/rows.ts';
import { FEWEST_ALIKE } from '../../compare/thresholds.ts';
import { ROW_NUMBER } from '../../compare/words.ts';
import type { Data } from '../../model/data.ts';
import { counted, quoted, someOf } from '../../shared/wording.ts';
import type { Judgement } from '../rule.ts';
import { FEWEST_FOR_PROMISE } from './thresholds.ts';

function countFilledValues(column: Column): number {
  return indexOf(column).distinct - Number(indexOf(column).has(BLANK));
}

export function hasOneValueLeft({ now, base, rows }: ColumnChange): boolean {
  return !!now && !!base && rows.length >= FEWEST_ALIKE && countFilledValues(now) === 1 && countFilledValues(base) > 1;
}

function isTelling(column: Column): boolean {
  return indexOf(column).distinct > 1 && !column.isDerived && !isCounter(column) && !ROW_NUMBER.test(column.name);
}

export function judgeLostColumns({ tables: [now, base], columns }: TableChange, data: Data): Judgement {
  const changes = now.rows > 0 && base.rows >= FEWEST_FOR_PROMISE ? columns : [];
  const gone = changes
    .flatMap((change) => (change.now ? [] : change.base!))
    .filter((column) => isTelling(column) && !now.columns.some(({ name }) => name === column.name));
  // Labels with one class left are for the check of pairing to judge.
  const levelled = changes.flatMap((change) =>
    hasOneValueLeft(change) && !holdsLabels(change.now!) ? change.now! : [],
  );
  const [found, examined] = [data.tally(), base.columns.length];
  if (gone.length + levelled.length === 0)
    return { examined, found, message: 'No column is gone, or has one value left.' };
  const { path } = now.locate(0);
  for (const { name } of gone) if (found.addText(name)) found.show({ path }, `${quoted(name)} is gone.`);
  for (const { name } of levelled) if (found.addText(name)) found.show({ path }, `${quoted(name)} has one value left.`);
  const names = [...gone, ...levelled].map(({ name }) => name);
  const isRenamed = changes.some((change) => !change.base);
  return {
    examined,
    found,
    message: `${quoted(path)} has lost the values of ${counted(names.length, 'column')}: ${someOf(names, 3)}.`,
    // Without any labels a benchmark is none.
    isCertain: gone.some(isSurelyLabels) && !now.columns.some(isSurelyLabels) && !isRenamed,
    nextStep: 'Export it again with all its values, unless the loss is meant.',
  };
}
