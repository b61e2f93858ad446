import type { FailOn } from '../report/verdict.ts';

export interface RenderOptions {
  /** With a base, old findings stand above the folds only if this fails the build on them. */
  failOn?: FailOn;
  /** For text. */
  colour?: boolean;
  /** The audited folder, from the working directory or the repository's root, so that paths are clickable. */
  root?: string;
  /** For markdown and html: where the repository's files are shown, as in `https://github.com/OWNER/REPO/blob/COMMIT`. */
  filesUrl?: string;
  /** For markdown and html: the commit to name, where the report has no revision of its own. */
  commit?: string;
  /** For markdown and html: the run that holds the whole report. */
  runUrl?: string;
  /** For markdown: where it is posted. The Hugging Face Hub gets no map, no folds and no HTML. */
  host?: 'github' | 'hub';
  /** For markdown: the map of the files starts unfolded, as in a job summary. */
  openMap?: boolean;
  /** For markdown: lists are shortened until the text fits in this many bytes. Give at least 2,000. */
  maxBytes?: number;
}
