import type { Progress } from '../model/source.ts';

export interface SourceOptions {
  /** Where relative paths and `git:` addresses start. Defaults to the working directory. */
  cwd?: string;
  /** Defaults to HF_TOKEN. */
  hfToken?: string;
  /** Defaults to GITHUB_TOKEN, then GH_TOKEN. */
  githubToken?: string;
  /** Defaults to BENCHLINT_CACHE, then the user's cache folder. */
  cacheDir?: string;
  /** For a base: a damaged archive counts as empty, so that a change can mend it. */
  toleratesDamage?: boolean;
  progress?: Progress;
}
