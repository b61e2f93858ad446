import type { FileSet, Part, Space, SpaceRole } from './release.ts';

/** A shipped table of name, old ID and new ID for one numbering. */
export interface Mapping {
  part: Part;
  /** The numbering that its new IDs belong to; absent if the release has no such list. */
  to?: { set: FileSet; space: Space };
  /** The numbering that its old IDs belong to, when that is another file set and not an earlier version. */
  from?: { set: FileSet; space: Space };
  /** Whether it maps between file sets. */
  betweenSets: boolean;
}

export interface LockedFile {
  path: string;
  bytes: number;
  sha256: string;
}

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
  /** Whether no file of it changed, so that nothing needs to be read. */
  unchanged: boolean;
}

/** What a release is held to besides its own files. */
export interface Provenance {
  mappings: readonly Mapping[];
  lock?: LockState;
  base: readonly SetPair[];
}

export const MAPPING_COLUMNS = ['name', 'old_id', 'new_id'] as const;

export interface SpacePair {
  role: SpaceRole;
  space: Space;
  earlier: Space;
}
