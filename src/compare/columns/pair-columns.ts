import { CodeIndex } from '../../columns/code-index.ts';
import { areEqual, gather } from '../../columns/int-column.ts';
import { Memo } from '../../shared/memo.ts';
import { looseName } from '../../shared/names.ts';
import type { Column, SplitRows, TableVersion } from '../lined-up.ts';
import { MOST_COLUMNS_LEFT_OUT } from '../thresholds.ts';
import { pairUp, type Versions } from '../versions.ts';
import { POSITIONAL } from '../words.ts';

/** Two versions of a table, and the columns that both have. */
export interface SharedColumns<Kind extends Column = Column> {
  tables: Versions<TableVersion<Kind>>;
  columns: Versions<Kind>[];
}

const indexes = new Memo<CodeIndex>();

export function indexOf({ values }: Column): CodeIndex {
  return indexes.of([values], () => new CodeIndex(values));
}

/** The share of the two columns' distinct values that both have. Equal columns outrank all that only share theirs. */
function likeness(now: Column, base: Column): number {
  if (areEqual(now.values, base.values)) return Number.POSITIVE_INFINITY;
  const [ours, theirs] = [indexOf(now), indexOf(base)];
  const shared = ours.distinct - theirs.lacking(gather(now.values, ours.firstRows())).length;
  return shared / Math.max(1, ours.distinct, theirs.distinct);
}

/** Pairs columns by name, then by role, then by their values. As many new names as old ones are renamings. */
export function pairColumns<Kind extends Column>([now, base]: Versions<TableVersion<Kind>>): {
  pairs: Versions<Kind>[];
  added: Kind[];
  removed: Kind[];
} {
  // Once a column came or went, a position says less than the values do.
  const isNamed = ({ name }: Kind): boolean => now.columns.length === base.columns.length || !POSITIONAL.test(name);
  const named = pairUp(
    [now.columns, base.columns],
    [
      (column) => (isNamed(column) ? column.name : undefined),
      (column) => (isNamed(column) ? looseName(column.name) : undefined),
      ({ role }) => role,
    ],
  );
  const [partners, removed] = [new Map(named.pairs), new Set(named.removed)];
  const take = (column: Kind, partner: Kind | undefined): void => {
    if (partner && removed.delete(partner)) partners.set(column, partner);
  };
  const left = (): Kind[] => now.columns.filter((column) => !partners.has(column));
  // So does a name that kept none of its values.
  for (const [column, before] of named.added.length > 0 ? named.pairs : [])
    if (likeness(column, before) === 0 && partners.delete(column)) removed.add(before);
  for (const column of removed.size > MOST_COLUMNS_LEFT_OUT ? [] : left()) {
    const alike = [...removed].map((other) => ({ other, share: likeness(column, other) }));
    take(column, alike.sort((one, another) => another.share - one.share).find(({ share }) => share > 0.5)?.other);
  }
  for (const column of left())
    take(
      column,
      [...removed].find(({ name }) => name === column.name),
    );
  if (left().length === removed.size) for (const column of left()) take(column, [...removed][0]);
  const pairs = now.columns.flatMap((one): Versions<Kind>[] => (partners.has(one) ? [[one, partners.get(one)!]] : []));
  return { pairs, added: left(), removed: [...removed] };
}

/** The splits that both versions have. A lone one is the other's, whatever it is called. */
export function sharedSplits([now, base]: Versions<TableVersion>): Versions<SplitRows>[] {
  return pairUp([now.splits, base.splits], [({ label }) => label, () => 'the only one left']).pairs;
}
