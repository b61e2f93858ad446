import type { Codebook } from '../columns/codebook.ts';
import type { Dialect } from '../formats/dialect/dialect.ts';
import type { Input } from '../formats/input.ts';
import type { SourceFile } from '../model/source.ts';

/** What discovery may ask of a release's files. */
export interface Files {
  readonly codebook: Codebook;
  /** For the values that inference sees. */
  readonly sampleCodebook: Codebook;
  /** What `look` gives, or gave for the same `question` about the same bytes in another version. It must not be changed. */
  sampled<Answer>(paths: readonly string[], question: unknown, look: () => Promise<Answer>): Promise<Answer>;
  get(path: string): SourceFile | undefined;
  /** Undefined for a file that can't be read as text, whose fault is reported when a check needs it. */
  dialect(path: string): Promise<Dialect | undefined>;
  /** Runs `use` on the data inside a file, of which it may read as much as it likes. */
  open<Result>(path: string, use: (input: Input) => Promise<Result>): Promise<Result>;
  /** Has the file read in the encoding that a descriptor states. */
  stateEncoding(path: string, encoding: string): void;
  text(path: string, mostBytes: number): Promise<string>;
}

/** A whole release: every path that its config doesn't ignore, sorted. */
export interface Tree {
  paths: readonly string[];
  files: Files;
}
