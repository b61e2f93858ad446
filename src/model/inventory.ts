import type { Problem } from '../shared/problem.ts';
import type { FileSet } from './file-set.ts';
import type { StatedChecksum } from './promises.ts';

/** The data files of the audited folder, or of a subfolder with a config or a lockfile of its own. */
export interface FolderFiles {
  folder: string;
  read: readonly string[];
  unread: readonly string[];
  /** Unread too, as a config says that they are meant to be. */
  checksumOnly: readonly string[];
}

/** A file as it is, for what a descriptor states of it. */
export interface Measure {
  bytes: number;
  /** Under the stated algorithm. */
  hex?: string;
  /** Whether it differs, and would not with other line ends. */
  onlyLineEnds: boolean;
  /** Set for a folder with further files, which `.dvcignore` may leave out, or with hidden folders, which aren't read. */
  mayHoldOtherFiles?: boolean;
}

/** What rules may know of the files themselves. */
export interface Inventory {
  folders: readonly FolderFiles[];
  /** By path, why a file is unread that may hold data. `folders` lack those that are named as notes or output. */
  unreadCauses: ReadonlyMap<string, string>;
  /** Every file, with those that a config ignores. */
  present: ReadonlySet<string>;
  /** The base's file sets that have no later version. */
  removedSets: readonly FileSet[];
  /** Undefined for a file that is missing. */
  measures: ReadonlyMap<StatedChecksum, Measure | Problem | undefined>;
}
