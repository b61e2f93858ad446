import type { TableSettings } from '../config/config-schema.ts';
import { useOf } from '../discovery/split-names.ts';
import { isSplit, joinsBy, type TableSpec } from '../discovery/tables/spec.ts';
import type { Witness } from '../model/promises.ts';
import { shardsMatching } from '../shared/globs.ts';

/** One pattern that matches exactly these files. With a star for their numbers, it takes later shards too. */
function patternOf(shards: readonly string[], paths: readonly string[]): string {
  const starred = shards[0]!.replace(/\d+(-of-\d+[^/.]*)?(?=[^/\d]*$)/, '*');
  const isSharded = shards.length > 1 || /\d-of-\d/.test(shards[0]!);
  if (isSharded && shardsMatching(paths, starred).join() === shards.join()) return starred;
  return shards.length === 1 ? shards[0]! : `{${shards.join(',')}}`;
}

/** A table as the config has it. `renamed` has the new name of each file set that it may point at. */
export function tableEntry(
  table: TableSpec,
  paths: readonly string[],
  renamed: ReadonlyMap<string, string>,
): TableSettings {
  const target = (name: string): string => {
    const [, set = '', role = ''] = /^(.*)(\.[a-z]+)$/s.exec(name) ?? [];
    return renamed.has(set) ? renamed.get(set)! + role : name;
  };
  // The config has one name for a column in all splits, so it leaves a split with its own to inference.
  const splits = table.files
    .filter(({ header, ownNames }) => !header && !ownNames)
    .map(({ split: label = '', use, paths: shards }) => [
      useOf(label) === use ? label : `${use}-${label}`,
      patternOf(shards, paths),
    ]);
  const { dialect, id, nameColumn: name, contiguous, key, roles, unique, text, label, negatives, vectors } = table;
  const references = joinsBy(table, 'key').map(({ columns, to }) => [columns.join(', '), target(to)]);
  const columns = (table.columns ?? []).map(({ column, witness, is, of, ...rest }) => [
    column,
    { is, of: of.length > 0 ? of : undefined, ...rest },
  ]);
  const [sameAs] = joinsBy(table, 'position');
  return {
    ...(isSplit(table) ? { splits: Object.fromEntries(splits) } : { path: splits[0]![1] }),
    member: table.files[0]!.member,
    form: dialect.form,
    header: dialect.header && [...dialect.header],
    ...{ id, name, contiguous, key, roles, unique, text, label: table.labelsIn ?? label, negatives, vectors },
    'split-by': table.splitBy,
    columns: columns.length > 0 ? Object.fromEntries(columns) : undefined,
    references: references.length > 0 ? Object.fromEntries(references) : undefined,
    'same-ids-as': sameAs && target(sameAs.to),
  };
}

/** Why each setting of the entry is believed, by the keys that lead to it. */
export function witnessesOf({
  why: { splitBy, ...why },
  joins,
  columns = [],
}: TableSpec): [keys: string[], witness?: Witness][] {
  type Entry = [string[], Witness?];
  return [
    ...Object.entries({ ...why, 'split-by': splitBy }).map(([setting, witness]): Entry => [[setting], witness]),
    ...columns.map(({ column, witness }): Entry => [['columns', column], witness]),
    ...joins.map(
      (join): Entry => [join.by === 'key' ? ['references', join.columns.join(', ')] : ['same-ids-as'], join.witness],
    ),
  ];
}
