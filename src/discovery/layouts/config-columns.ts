import type { TableSettings } from '../../config/config-schema.ts';
import type { ProblemAt } from '../../shared/problem.ts';
import { quoted } from '../../shared/wording.ts';
import type { ColumnMeaning } from '../tables/spec.ts';

/** For the meanings that speak of other columns, what those hold. */
const NEEDS: Partial<Record<ColumnMeaning['is'], string>> = {
  choice: 'the choices',
  tags: 'the tokens',
  translation: 'the source',
  label: 'the example',
  'class name': "the class's number",
};

function faultOf(
  { is, of, context, table }: ColumnMeaning,
  isSplit: boolean,
): [cause: string, remedy: string] | undefined {
  if (NEEDS[is] && of.length === 0) return ['needs `of`', `Name the column that holds ${NEEDS[is]}.`];
  if (!NEEDS[is] && is !== 'offset' && of.length > 0) return ['takes no `of`', 'Remove it.'];
  if (is === 'offset' && context === undefined) return ['needs `context`', 'Name the column that it points into.'];
  if (is !== 'offset' && context !== undefined) return ['takes no `context`', 'Remove it.'];
  if (table !== undefined && is !== 'tags' && is !== 'translation') return ['takes no `table`', 'Remove it.'];
  const needsSplits = is === 'group' || is === 'class name';
  return needsSplits && !isSplit ? ['is compared between splits, and the table has none', 'Give `splits`.'] : undefined;
}

export function configuredColumns(name: string, table: TableSettings, problemAt: ProblemAt): ColumnMeaning[] {
  return Object.entries(table.columns ?? {}).map(([column, { of = [], ...rest }]) => {
    const meaning = { column, of, ...rest };
    const fault = faultOf(meaning, (table.splits ?? table['split-by']) !== undefined);
    if (!fault) return meaning;
    const cause = `As ${quoted(meaning.is)}, the column ${quoted(column)} ${fault[0]}.`;
    throw problemAt(['tables', name, 'columns', column], cause, fault[1]);
  });
}
