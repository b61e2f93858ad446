import type { Part, Space } from './declarations.ts';
import { type FileSet, spacesOf } from './file-set.ts';

/** One numbering of one file set. */
export interface Numbering {
  set: FileSet;
  space: Space;
}

/** A shipped table of name, old ID and new ID. */
export interface Mapping {
  part: Part;
  /** The numbering of its new IDs; absent if the release has no list that fits the file's name. */
  to?: Numbering;
  /** The numbering of its old IDs, when that is another file set and not an earlier version. */
  from?: Numbering;
}

export interface LockedFile {
  path: string;
  bytes: number;
  sha256: string;
}

/** Read only after every other check, when each file has been hashed on its way in. */
export interface LockState {
  path: string;
  locked: readonly LockedFile[];
  found: readonly LockedFile[];
  /** Changed files whose content would match the lock with other line ends. */
  onlyLineEnds: ReadonlySet<string>;
}

/** A file set, and its earlier version. */
export interface SetPair {
  set: FileSet;
  earlier: FileSet;
  /** Sets that only one version has, and whose files go with that version's by line. */
  followers?: [now: FileSet[], earlier: FileSet[]];
}

/** What a release is held to besides its own files. */
export interface Provenance {
  mappings: readonly Mapping[];
  lock?: LockState;
  /** The file sets that changed since the base. */
  base: readonly SetPair[];
  /** The others that the base has. Each stands in for its earlier self. */
  unchanged?: readonly SetPair[];
  /** The files of the base's file sets that have other bytes now. */
  edited?: ReadonlySet<string>;
  /** By their path, the base's mappings that changed though their lists didn't. */
  editedMappings?: ReadonlyMap<string, Part>;
  /** From an edited file to one that didn't change, and has the same bytes now. */
  copies?: ReadonlyMap<string, string>;
  /** The files of the base that gave their rows, or some of them, to others. */
  handedOn?: ReadonlySet<string>;
  /** Files that the base can't read. The others are compared without them. */
  unreadable?: ReadonlySet<string>;
}

/** The numberings that a set owns. */
export function numberingsOf(set: FileSet): Numbering[] {
  return spacesOf(set).map((space) => ({ set, space }));
}
