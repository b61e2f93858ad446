import type { Source } from '../model/source.ts';
import type { Violation } from '../report/report.ts';
import type { SourceOptions } from '../sources/options.ts';

export interface OpenOptions extends SourceOptions {
  /** A config file, from the working directory. Defaults to benchlint.yml at the source's root. */
  config?: string;
  /** Files that are no part of the release, such as the report being written, from the source's root. */
  exclude?: readonly string[];
  /** Whether archives among the files are read as folders too. The release must then be closed. */
  archives?: boolean;
}

export interface EngineOptions extends OpenOptions {
  /** An earlier version to compare with. */
  base?: string | Source;
  /** Gets every violation of one check after another, once all are judged. It must read them before it returns. */
  onViolations?: (violations: Iterable<Violation>) => void;
  /** Names the base's config, in place of the base's own version of `config`. */
  baseOptions?: OpenOptions;
}
