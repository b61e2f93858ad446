import type { Part } from '../../model/declarations.ts';
import { type FileSet, promisesOf } from '../../model/file-set.ts';
import { groupBy } from '../../shared/lists.ts';
import { spaceName } from '../id-names.ts';
import type { JoinedTable } from './joined-table.ts';

/** The files that use the same IDs for the same things. The one that the others are measured by comes last. */
export interface SharedNumbering {
  tables: JoinedTable[];
  needs: Part[];
}

/** The IDs that promises declare to be one numbering. Where names tie two together, the identity rules judge them. */
function tiesOf(set: FileSet): string[][] {
  return promisesOf(set, 'aligned').flatMap(({ items, entities, byName }) =>
    byName ? [] : [[items, entities].map(spaceName)],
  );
}

/** Groups everything that is keyed by an ID by its numbering. */
export function numberingsAmong(tables: readonly JoinedTable[], sets: readonly FileSet[]): SharedNumbering[] {
  const parents = new Map<string, string>();
  const rootOf = (name: string): string => (parents.has(name) ? rootOf(parents.get(name)!) : name);
  for (const names of [...tables.map(({ idNames }) => idNames), ...sets.flatMap(tiesOf)]) {
    const [root, ...others] = new Set(names.map(rootOf));
    for (const other of others) parents.set(other, root!);
  }
  return groupBy(tables, ({ idNames }) => rootOf(idNames[0]!))
    .filter(([first, second]) => second ?? (first.name !== undefined && !first.isAside))
    .map((members) => ({ tables: members, needs: [...new Set(members.flatMap(({ needs }) => needs))] }));
}
