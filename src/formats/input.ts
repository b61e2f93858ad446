import type { Codebook } from '../columns/codebook.ts';
import type { Content } from '../model/content.ts';
import type { TextNotes } from './dialect/text-notes.ts';

/** A file on its way into a reader. */
export interface Input {
  path: string;
  /** The path without a wrapper's extension: `a.csv` for `a.csv.gz`. It picks the format. */
  name: string;
  /** About how many bytes will come. Only a hint for sizing columns. */
  bytes: number;
  /** A chunk is valid only until the next one is asked for. */
  chunks: AsyncIterable<Uint8Array>;
  codebook: Codebook;
  /** Of text that is not UTF-8, as the config, a descriptor or a layout states it. */
  encoding?: string;
  /** Whether to pass over bytes that are no text, as discovery's first look does. The reading that follows refuses them. */
  isLenient?: boolean;
  /** Outlives the reading, so that a file's dialect is told once. */
  notes?: TextNotes;
  /** Another version of the file, and what the same reading made of it. */
  twin?: { file: Input; content: Content };
}
