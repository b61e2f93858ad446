import { posix } from 'node:path';
import type { Lock } from '../config/lockfile.ts';
import { isDataFile, wasAlwaysData } from '../discovery/data-files.ts';
import { pathsBehind } from '../model/declarations.ts';
import { partsOfPromise } from '../model/file-set.ts';
import type { LockedFile, LockState } from '../model/provenance.ts';
import { dataPathsIn } from '../release/inventory.ts';
import type { OpenRelease } from '../release/open-release.ts';
import { EMPTY_RELEASE } from '../rules/rule.ts';
import { LIMITS } from '../shared/limits.ts';
import { LOCK_NAME } from '../shared/own-files.ts';
import { pathFrom, pathIn } from '../shared/paths.ts';
import { attempt, Problem } from '../shared/problem.ts';
import { type Check, planChecks } from './checks.ts';
import { matchesWithOtherLineEnds } from './measure.ts';

/** The files that the lockfile should list. An early one doesn't answer for those that didn't count when it was written. */
function owedPaths(release: OpenRelease, folder: string, { dataFiles, files }: Lock): string[] {
  const paths = dataPathsIn(release, folder);
  if (dataFiles > 2) return paths;
  const declared = release.sets.flatMap(({ promises }) => promises).filter(({ witness }) => witness.by === 'config');
  const inConfig = new Set(declared.flatMap(partsOfPromise).flatMap(pathsBehind));
  // Checks now read more kinds of files, such as images. The kinds that it lists were read then too.
  const kinds = new Set(files.map(({ path }) => posix.extname(path)));
  const wasCounted = (path: string): boolean => dataFiles === 2 && (isDataFile(path) || kinds.has(posix.extname(path)));
  return paths.filter((path) => wasAlwaysData(path) || inConfig.has(path) || wasCounted(path));
}

/** Its paths are from the lockfile's folder. A file that it lists is held to it, whether or not it counts as data now. */
async function lockStateOf(release: OpenRelease, folder: string): Promise<LockState> {
  const { files } = release;
  const { parseLock } = await import('../config/lockfile.ts');
  const lockPath = pathIn(folder, LOCK_NAME);
  const lock = parseLock(await files.text(lockPath, LIMITS.savedReportBytes), lockPath);
  const locked = new Map(lock.files.map((file) => [pathIn(folder, file.path), file]));
  const found: LockedFile[] = [];
  const onlyLineEnds = new Set<string>();
  for (const path of new Set([...owedPaths(release, folder, lock), ...locked.keys()])) {
    const sha256 = await attempt(() => files.checksum(path));
    if (sha256 instanceof Problem) continue;
    const file = { path: pathFrom(folder, path)!, bytes: files.get(path)!.bytes, sha256 };
    found.push(file);
    const before = locked.get(path);
    if (!before || before.bytes === file.bytes) continue;
    const hash = { algorithm: 'sha256', hex: before.sha256 };
    if (await matchesWithOtherLineEnds(files, { path, hash })) onlyLineEnds.add(file.path);
  }
  return { path: lockPath, locked: lock.files, found, onlyLineEnds };
}

/** Holds the files to each lockfile. It comes last, when most files have been hashed as they were read. */
export async function runLockChecks(release: OpenRelease): Promise<{ checks: Check[]; problems: Problem[] }> {
  const checks: Check[] = [];
  const problems: Problem[] = [];
  for (const { folder } of release.scopes.filter(({ folder }) => release.files.get(pathIn(folder, LOCK_NAME)))) {
    const lock = await attempt(() => lockStateOf(release, folder));
    if (lock instanceof Problem) {
      problems.push(lock);
      continue;
    }
    const provenance = { mappings: [], base: [], lock };
    checks.push(...planChecks({ ...EMPTY_RELEASE, provenance }, release));
  }
  for (const check of checks) check.run();
  return { checks, problems };
}
