import type { SetSettings } from '../../config/config-schema.ts';
import type { SetSpec } from '../tables/set-spec.ts';
import type { Folder } from './folder.ts';

export type FolderSettings = Omit<SetSettings, 'layout' | 'path'>;

/** The config, descriptors or a convention. A layout says which tables the files are, and checks nothing. */
export interface Layout {
  name: string;
  /** What it looks for, for the message when the config gives it a folder that has none of it. Without this, the config can't name it. */
  looksFor?: string;
  /** The sets in the folder, which may reach into those below it. `settings` are given where the config names the layout. */
  find(folder: Folder, settings?: FolderSettings): Promise<SetSpec[]>;
}

/** A set that is named after its folder, and then after its `variant`. */
export function setIn({ path }: Folder, layout: string, fields: Partial<SetSpec> & Pick<SetSpec, 'tables'>): SetSpec {
  return { name: path, layout, folder: path, ...fields };
}
