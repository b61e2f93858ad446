import { createHash } from 'node:crypto';
import type { Codebook } from '../columns/codebook.ts';
import { rowNumbers } from '../columns/int-column.ts';
import type { Lock } from '../config/lockfile.ts';
import { checksumsOf } from '../engine/checksums.ts';
import { summaryOf } from '../engine/set-summaries.ts';
import { runTasks, type Task } from '../engine/tasks.ts';
import { spacesOf } from '../model/file-set.ts';
import type { LoadedSpace } from '../model/loaded-space.ts';
import { nothingToAudit, type OpenRelease } from '../release/open-release.ts';
import { digestOf } from '../report/verdict.ts';
import type { Problem } from '../shared/problem.ts';
import { compareText } from '../shared/wording.ts';

/** SHA-256 over a line of `ID<tab>NAME` for each row, in the order of the IDs: the same in any dialect and row order. */
function numberingDigest({ ids, names, rows }: LoadedSpace, codebook: Codebook): string {
  const byId = (left: number, right: number): number => {
    const [first, second] = [ids[left]!, ids[right]!];
    if (first >= 0 && second >= 0) return first - second;
    return Number(first < 0) - Number(second < 0) || compareText(codebook.text(first), codebook.text(second));
  };
  const hash = createHash('sha256');
  for (const row of rowNumbers(rows).sort(byId))
    hash.update(`${codebook.text(ids[row]!)}\t${codebook.text(names[row]!)}\n`);
  return hash.digest('hex');
}

/** Throws if any file can't be read, since a lock on an LFS pointer would be a lock on the wrong bytes. */
export async function lockOf(release: OpenRelease): Promise<Lock> {
  const { data, config } = release;
  const problems: Problem[] = [...release.problems, ...(release.sets.length === 0 ? [nothingToAudit(release)] : [])];
  const tasks: Task[] = [];
  const sets = release.sets.map((set) => {
    const { summary, tasks: counting } = summaryOf(set, data);
    const numberings: Record<string, string> = {};
    for (const space of spacesOf(set).filter(({ idColumn, nameColumn }) => idColumn || nameColumn)) {
      const run = (): void => {
        numberings[space.role] = numberingDigest(data.space(space), data.codebook);
      };
      tasks.push({ set: set.name, needs: [space.part], run });
    }
    tasks.push(...counting, {
      set: set.name,
      needs: set.parts,
      run: () => {},
      blocked: (causes) => problems.push(...causes),
    });
    return { name: set.name, layout: set.layout, counts: summary.counts, numberings };
  });
  await runTasks(tasks, (part) => release.load(part), data);
  const checksums = await checksumsOf(release);
  const [problem] = [...problems, ...checksums.problems];
  if (problem) throw problem;
  const files = checksums.files.map(({ path, bytes, sha256 }) => ({ path, bytes, sha256 }));
  sets.sort((left, right) => compareText(left.name, right.name));
  const { upstream, script } = config;
  return { version: 1, dataFiles: 3, upstream, script, digest: digestOf(files), sets, files };
}
