import type { Config, TableSettings } from '../../config/config-schema.ts';
import { shardsMatching } from '../../shared/globs.ts';
import type { ProblemAt } from '../../shared/problem.ts';
import { quoted } from '../../shared/wording.ts';
import { useOf } from '../split-names.ts';
import { columnsIn, type JoinSpec, type TableFiles, type TableSpec, tableOf } from '../tables/spec.ts';
import { configuredColumns } from './config-columns.ts';

function faultOf(table: TableSettings): [cause: string, remedy: string] | undefined {
  const { path, splits, key, id, text, form, schema } = table;
  if ((path === undefined) === (splits === undefined))
    return ['needs either `path` or `splits`', 'Give one of the two.'];
  if (table['split-by'] && (splits || !(key ?? text)))
    return ['has `split-by`, which needs `path`, and `key` or `text`', 'Give them.'];
  if (splits && !key && id === undefined && !text && !table['same-ids-as'] && !table.references)
    return [
      'has `splits` and no `key`',
      'Name the columns that identify a row, as in `key: [user_id, item_id]`, or give `text`.',
    ];
  const misplaced = (['name', 'contiguous', 'vectors'] as const).find((setting) => splits && setting in table);
  if (misplaced)
    return [
      `has \`splits\`, so \`${misplaced}\` can't apply`,
      'Declare the rows that have IDs as a table of their own.',
    ];
  const ofColumns = (['id', 'name', 'key', 'unique', 'references', 'text', 'columns'] as const).find(
    (one) => one in table,
  );
  if (table.vectors === true && ofColumns)
    return [
      `is one matrix, so it has no column for \`${ofColumns}\``,
      'Remove that, or name the columns that hold `vectors`.',
    ];
  if (table.contiguous && id === undefined) return ['is `contiguous` and has no `id`', 'Name its column of IDs.'];
  if (form && table.member !== undefined) return ['has both `form` and `member`', 'Remove one of them.'];
  return form && schema ? ['has both `form` and `schema`', 'Remove one of them.'] : undefined;
}

function fieldsOf(table: TableSettings): Partial<TableSpec> {
  const { id, name: nameColumn, contiguous, key, roles, unique, text, negatives, vectors } = table;
  const { form, schema, header, delimiter, decimal, 'missing-values': missingValues } = table;
  const { references = {}, 'same-ids-as': sameAs, 'split-by': splitBy } = table;
  const joins = Object.entries(references).map(([from, to]): JoinSpec => ({ by: 'key', columns: columnsIn(from), to }));
  return {
    ...{ id, nameColumn, contiguous, key, roles, unique, text, negatives, vectors, splitBy },
    dialect: { form, schema, header, delimiter, decimal, missingValues },
    joins: sameAs === undefined ? joins : [...joins, { by: 'position', to: sameAs }],
    witness: { by: 'config' },
  };
}

export function configuredTables({ tables = {} }: Config, paths: readonly string[], problemAt: ProblemAt): TableSpec[] {
  const shardsOf = (pattern: string): string[] => {
    const shards = shardsMatching(paths, pattern);
    return shards.length > 0 ? shards : [pattern];
  };
  return Object.entries(tables).map(([name, table]) => {
    const fault = faultOf(table);
    if (fault) throw problemAt(['tables', name], `The table ${quoted(name)} ${fault[0]}.`, fault[1]);
    const { path, splits = {}, member } = table;
    const files = Object.entries(splits).map(([label, pattern]): TableFiles => {
      const use = useOf(label);
      if (use) return { split: label, use, paths: shardsOf(pattern), member };
      const cause = `The name ${quoted(label)} doesn't say what the split is for.`;
      throw problemAt(
        ['tables', name, 'splits', label],
        cause,
        'Put `train`, `valid` or `test` in it, as in `test-hard`.',
      );
    });
    if (path !== undefined) files.push({ paths: shardsOf(path), member });
    if (files.length === 0)
      throw problemAt(['tables', name, 'splits'], '`splits` is empty.', 'Give `train`, `valid` or `test`.');
    const isLabelledApart = table.label !== name && tables[table.label ?? '']?.splits !== undefined;
    const labels = isLabelledApart ? { labelsIn: table.label } : { label: table.label };
    return tableOf(name, files, { ...fieldsOf(table), ...labels, columns: configuredColumns(name, table, problemAt) });
  });
}
