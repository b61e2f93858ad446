import type { Data } from '../../model/data.ts';
import { Problem } from '../../model/problem.ts';
import type { FileSet, Part } from '../../model/release.ts';
import { counted } from '../../model/wording.ts';

/** What the baseline needs of a release that the engine has opened. */
export interface OpenedRelease {
  sets: readonly FileSet[];
  data: Data;
  load(part: Part): Promise<unknown>;
}

/** A score on part of the data would pass for a score on all of it, so a row that can't be read is an error. */
export async function loadWhole(release: OpenedRelease, parts: readonly Part[]): Promise<void> {
  for (const part of parts) {
    await release.load(part);
    const { count, examples } = release.data.content(part).badRows;
    if (count === 0) continue;
    const cause = `${counted(count, 'row')} can't be read. ${examples[0]?.message ?? ''}`.trim();
    throw new Problem(cause, 'Mend the rows that `benchlint check` lists.', examples[0] ?? { path: part.paths[0]! });
  }
}
