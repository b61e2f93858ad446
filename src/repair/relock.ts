import { join } from 'node:path';
import { lockText, parseLock } from '../config/lockfile.ts';
import { runLockChecks } from '../engine/lock-check.ts';
import { lockOf } from '../lock/lock.ts';
import type { Source } from '../model/source.ts';
import { dataPathsIn } from '../release/inventory.ts';
import { type OpenRelease, openRelease } from '../release/open-release.ts';
import type { OpenOptions } from '../release/options.ts';
import { LIMITS } from '../shared/limits.ts';
import { LOCK_NAME } from '../shared/own-files.ts';
import { liesIn, pathFrom, pathIn } from '../shared/paths.ts';
import { sourceOf } from '../sources/entries.ts';
import { writeChunks } from './staging.ts';

async function checksumIn({ files }: OpenRelease, path: string): Promise<string | undefined> {
  return files.get(path) && files.checksum(path);
}

/** Whether each file that differs from the folder's lockfile was as locked on the base. */
async function differsOnlySince(base: OpenRelease, input: OpenRelease, folder: string): Promise<boolean> {
  const lockPath = pathIn(folder, LOCK_NAME);
  const { files } = parseLock(await input.files.text(lockPath, LIMITS.savedReportBytes), lockPath);
  const locked = new Map(files.map(({ path, sha256 }) => [pathIn(folder, path), sha256]));
  for (const path of new Set([...locked.keys(), ...dataPathsIn(input, folder)])) {
    const sha256 = locked.get(path);
    if (sha256 !== (await checksumIn(input, path)) && sha256 !== (await checksumIn(base, path))) return false;
  }
  return true;
}

/**
 * The folders whose lockfile may be written again without blessing anything unseen: it holds, or all that breaks it is
 * the change since the base, which is the one being repaired. One that holds and has nothing `written` under it stays.
 */
export async function foldersToLock(
  input: OpenRelease,
  written: readonly string[],
  base?: OpenRelease,
): Promise<string[]> {
  const folders: string[] = [];
  for (const { result } of (await runLockChecks(input)).checks) {
    const folder = result.set;
    const isDue =
      result.status === 'passed'
        ? written.some((path) => liesIn(folder, path))
        : result.status === 'failed' && base && written.length > 0 && (await differsOnlySince(base, input, folder));
    if (isDue) folders.push(folder);
  }
  return folders;
}

function within(folder: string, source: Source): Source {
  const entries = source.files.flatMap((file) => {
    const path = pathFrom(folder, file.path);
    return path === undefined ? [] : { file: { ...file, path }, read: () => source.read(file.path) };
  });
  return sourceOf(entries, { label: join(source.label, folder) });
}

/** Writes into `target` what `benchlint lock` would write for each of the output's folders. */
export async function writeLocks(
  folders: readonly string[],
  output: Source,
  target: string,
  options: OpenOptions,
): Promise<void> {
  for (const folder of folders) {
    const config = folder === '.' ? options.config : undefined;
    const release = await openRelease(within(folder, output), { ...options, config, archives: true });
    const lock = await lockOf(release).finally(() => release.close());
    await writeChunks(join(target, folder, LOCK_NAME), [lockText(lock)]);
  }
}
