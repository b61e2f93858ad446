export interface SourceFile {
  /** From the source's root, with forward slashes. */
  path: string;
  bytes: number;
  /** Present where the source knows it without a read, so that a file that is only checksummed is not downloaded. */
  sha256?: string;
  /** The git object ID, where the source is a commit. For an LFS file it is the pointer's. */
  blob?: string;
  /** Why this entry is never read, as in "is a link that leaves the audited folder". */
  refused?: string;
}

/** Where bytes live: a list of files, and a stream of bytes for each. */
export interface Source {
  /** What the user called it. Holds no secret. */
  readonly label: string;
  /** The commit that the source is pinned to, where it has one. */
  readonly revision?: string;
  /** Sorted by path. */
  readonly files: readonly SourceFile[];
  /** For a folder on disk: its hidden folders, and the files in all but `.git`. They are counted, and never read. */
  readonly hidden?: { folders: string[]; paths(): string[] };
  /** A chunk is valid only until the next one is asked for, so that a source can reuse its buffer. */
  read(path: string): AsyncIterable<Uint8Array>;
  /** Removes whatever the source unpacked. */
  close(): Promise<void>;
}

/** Hears what a long task is doing. Each call replaces the last. */
export type Progress = (activity: string) => void;
