import { type Part, pathsBehind } from '../../model/declarations.ts';
import type { OpenRelease } from '../../release/open-release.ts';
import { areSameFiles } from '../../release/same-files.ts';
import type { Problem } from '../../shared/problem.ts';
import type { Check } from '../checks.ts';

interface Audited {
  release: OpenRelease;
  checks: readonly Check[];
}

/** Each problem with the files that it leaves unread: its own and its further shards, or else all that its check reads. */
function problemsOf({ release, checks }: Audited): { problem: Problem; paths: readonly string[] }[] {
  const pathsOf = ({ place }: Problem, needs: readonly Part[]): readonly string[] =>
    place ? (needs.find(({ paths }) => paths.includes(place.path))?.paths ?? [place.path]) : needs.flatMap(pathsBehind);
  return [{ problems: release.problems, needs: [] }, ...checks].flatMap(({ problems, needs }) =>
    problems.map((problem) => ({ problem, paths: pathsOf(problem, needs) })),
  );
}

/** The obstacles that the base has too, in files that the change didn't touch: each one's message, and those files. */
export async function oldObstacles(head: Audited, base: Audited): Promise<Map<string, readonly string[]>> {
  const old = new Map<string, readonly string[]>();
  // An audit that read nothing at all says nothing of the change.
  if (!head.release.hasContent) return old;
  const known = new Set(problemsOf(base).map(({ problem }) => problem.message));
  const [files, baseFiles] = [head.release.files, base.release.files];
  for (const { problem, paths } of problemsOf(head)) {
    if (!known.delete(problem.message) || problem.name === 'SourceFailure') continue;
    // Data that is absent from both, as under DVC, may well have changed.
    const arePresent = paths.length > 0 && paths.every((path) => files.get(path));
    if (arePresent && (await areSameFiles(paths, files, baseFiles))) old.set(problem.message, paths);
  }
  return old;
}
