import type { SoundDescriptor, StatedChecksum, UsualFiles, Witness } from '../../model/promises.ts';
import { folderOf } from '../../shared/paths.ts';
import type { Problem } from '../../shared/problem.ts';
import type { TableSpec } from './spec.ts';

/** A file set's users, items, entities or relations are IDs of a table, wherever it has no list of them. */
export interface SetReference {
  set: string;
  noun: string;
  target: string;
  witness: Witness;
}

/** Tables that share their numberings, of which at most one has splits. It becomes the `FileSet` of that name. */
export interface SetSpec {
  name: string;
  layout: string;
  folder: string;
  variant?: string;
  fold?: boolean;
  tables: TableSpec[];
  /** Of a fold: the tables that its joins may name besides its own. By default, those of the first set in its folder. */
  shared?: TableSpec[];
  references?: SetReference[];
  usualFiles?: UsualFiles['files'];
  descriptor?: Omit<SoundDescriptor, 'kind' | 'witness'>;
  checksums?: Omit<StatedChecksum, 'kind'>[];
  /** The files that it was declared in, which are no data. */
  documents?: string[];
  /** Files of its kind that it leaves unread, and why. */
  strays?: [path: string, cause: string][];
  notes?: string[];
  /** What is declared and the files don't bear out. */
  problems?: Problem[];
}

/** A table that is a file set by itself, as each under the config's `tables` is. */
export function loneTable(table: TableSpec): SetSpec {
  return { name: table.name, layout: 'tables', folder: folderOf(table.files[0]!.paths[0]!), tables: [table] };
}

export function isLoneTable({ layout }: Pick<SetSpec, 'layout'>): boolean {
  return layout === 'tables';
}

export function tablesIn(sets: readonly SetSpec[]): TableSpec[] {
  return sets.flatMap(({ tables }) => tables);
}
