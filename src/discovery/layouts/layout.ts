// What a release's files are: tables, joined by key or by position. A layout declares them, and checks nothing.
import type { SetSettings } from '../../config/config-schema.ts';
import type { Role } from '../../model/declarations.ts';
import type { Witness } from '../../model/promises.ts';
import type { Reading } from '../../model/reading.ts';
import type { Tree } from '../tree.ts';

/** By position, row i belongs to ID i where the other table's IDs are 0 to n - 1, else to its i-th row, split by split. */
export type JoinSpec = { to: string; witness: Witness } & (
  | { by: 'key'; columns: string[]; sameNames?: boolean }
  | { by: 'position'; axis?: 0 | 1 }
);

export interface TableSpec {
  name: string;
  /** One entry, or one for each split. `paths` are its shards, and `member` is an array or a list inside the file. */
  files: { paths: string[]; member?: string; split?: string }[];
  reading: Reading;
  /** Without one, a row is known by its position. */
  key?: string[];
  roles: Record<string, Role>;
  joins: JoinSpec[];
  witness: Witness;
}

export interface SetSpec {
  name: string;
  tables: TableSpec[];
  notes: string[];
}

/** The config, a descriptor or a convention. */
export interface Layout {
  name: string;
  find(tree: Tree, settings: Partial<SetSettings>): Promise<SetSpec[]>;
}
