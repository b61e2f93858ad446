// A badly broken promise no longer looks like one. So what was inferred on the base is promised here too.
import type { SetReference } from '../tables/set-spec.ts';
import { addJoin, isSplit, isTargetIn, type JoinSpec, joinsBy, listColumnOf, type TableSpec } from '../tables/spec.ts';
import type { Candidate } from './candidate.ts';
import { hasHeader, isCountedPerSplit, namesOf } from './columns.ts';
import type { Meaning } from './meanings.ts';

/** `byPosition` is set where no header names the columns, or the table is read as lines. */
type ColumnsByTable = ReadonlyMap<string, { names: string[]; byPosition: boolean }>;

/** What inference found. */
export interface Inferred {
  tables: TableSpec[];
  references: SetReference[];
  meanings: Meaning[];
  columns?: ColumnsByTable;
}

export const NOTHING_INFERRED: Inferred = { tables: [], references: [], meanings: [] };

/** Evidence has figures, which differ between versions that promise the same. */
const NO_PROMISE = ['files', 'witness', 'why'];

/** Whether the base had a promise that this version lacks. */
export function hasMore(earlier: Inferred, now: Inferred | undefined): boolean {
  const promisesIn = ({ tables, references, meanings }: Inferred): string[] =>
    [...tables, ...references, ...meanings].map((one) =>
      JSON.stringify(one, (key, value) => (NO_PROMISE.includes(key) ? undefined : value)),
    );
  const known = new Set(now && promisesIn(now));
  return promisesIn(earlier).some((promise) => !known.has(promise));
}

export function columnsOf(tables: readonly Candidate[]): ColumnsByTable {
  return new Map(
    tables.flatMap(({ spec, profiles: [first] }) => {
      const byPosition = !first || !hasHeader(first) || spec.dialect.form === 'lines';
      return first ? [[spec.name, { names: namesOf(first.columns), byPosition }]] : [];
    }),
  );
}

/**
 * Without the joins whose target is gone, so that they don't replace those found to a table or a column that was
 * renamed. A table whose columns go by position is gone too once it has others.
 */
export function stillJoinable(earlier: Inferred, names: readonly string[], columns: ColumnsByTable): Inferred {
  const { tables, references, meanings } = earlier;
  const isAlike = (name: string): boolean => {
    const [before, now] = [earlier.columns?.get(name), columns.get(name)];
    return !before || !(before.byPosition || now?.byPosition) || before.names.join() === now?.names.join();
  };
  const isLost = (table: string, column: string): boolean =>
    !!earlier.columns?.get(table)?.names.includes(column) && columns.get(table)?.names.includes(column) === false;
  const exists = (target: string): boolean =>
    names.some((name) => isTargetIn(target, name) && isAlike(name) && !isLost(name, target.slice(name.length + 1)));
  return {
    tables: tables
      .filter(({ name }) => isAlike(name))
      .map((table) => ({ ...table, joins: table.joins.filter(({ to }) => exists(to)) })),
    references: references.filter(({ target }) => exists(target)),
    meanings,
    columns: earlier.columns,
  };
}

export function inheritFields(
  { spec, profiles }: Candidate,
  earlier: TableSpec,
  { tables: all, columns }: Inferred,
): void {
  const hadColumns = columns?.get(spec.name)?.names ?? [];
  const has = (...columns: string[]): boolean =>
    profiles.every((profile) =>
      columns.every((column) => profile?.columns.some(({ name }) => name === column) ?? true),
    );
  const { id, nameColumn, key, roles, text, vectors, why } = earlier;
  if (id !== undefined && has(id) && !isSplit(spec) && (spec.id !== id || spec.nameColumn === undefined)) {
    const isNamed = nameColumn !== undefined && has(nameColumn);
    Object.assign(spec, { id, nameColumn: isNamed ? nameColumn : undefined, namesAreLabels: earlier.namesAreLabels });
    spec.why.id = why.id;
  } else if (key && has(...key) && (spec.id ?? spec.key) === undefined && !isCountedPerSplit(profiles, key.join())) {
    Object.assign(spec, { key, roles });
    spec.why.key = why.key;
  }
  // A new split may keep columns back. One that had them must still have them.
  if (spec.files.length === earlier.files.length)
    spec.optional &&= spec.optional.filter((name) => earlier.optional?.includes(name) || !hadColumns.includes(name));
  if (isSplit(spec) && !spec.unique && earlier.unique && has(...earlier.unique.flat())) {
    spec.unique = earlier.unique;
    spec.why.unique = why.unique;
  }
  for (const join of joinsBy(earlier, 'key'))
    if (join.witness && has(...join.columns.map((column) => listColumnOf(column) ?? column))) addJoin(spec, join);
  for (const join of has(...(text ?? [])) ? joinsBy(earlier, 'position') : []) {
    addJoin(spec, join);
    Object.assign(spec, { text, vectors }, isSplit(spec) && { key, label: earlier.label });
  }
  // A table that others followed line by line stays the one that they follow.
  const followers = all
    .filter((other) => joinsBy(other, 'position').some(({ to }) => to === spec.name))
    .map(({ name }) => name);
  spec.joins = spec.joins.filter(({ by, to }) => by === 'key' || !followers.includes(to));
  // Held to another of their texts, the splits would seem to have other leaks.
  if (isSplit(spec) && text && has(...text) && !earlier.areWholeRows && !spec.areWholeRows) {
    spec.text = text;
    spec.why.text = why.text;
    if (followers.includes(earlier.labelsIn!)) spec.labelsIn = earlier.labelsIn;
  }
  // Fingerprints follow the order of the joins, which must not depend on which of them were inherited.
  const placeOf = (join: JoinSpec): number =>
    profiles[0]?.columns.findIndex(
      ({ name }) => join.by === 'key' && name === (listColumnOf(join.columns[0]!) ?? join.columns[0]),
    ) ?? 0;
  spec.joins.sort((left, right) => placeOf(left) - placeOf(right));
}

export function inheritReferences(own: readonly SetReference[], earlier: readonly SetReference[]): SetReference[] {
  const isKnown = ({ set, noun }: SetReference): boolean =>
    earlier.some((other) => other.set === set && other.noun === noun);
  return [...earlier, ...own.filter((reference) => !isKnown(reference))];
}
