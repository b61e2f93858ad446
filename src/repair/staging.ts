import { existsSync, mkdirSync, readdirSync, realpathSync, renameSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { clearingUp } from '../shared/clearing-up.ts';
import { isInside, systemCodeOf } from '../shared/disk.ts';
import { Problem } from '../shared/problem.ts';
import { quoted } from '../shared/wording.ts';

export type Chunks = AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>;

/** Where a path leads, through any links among the folders that exist. */
function realLocation(path: string): string {
  const location = resolve(path);
  return existsSync(location) || dirname(location) === location
    ? realpathSync.native(location)
    : join(realLocation(dirname(location)), basename(location));
}

export function refuseUnsafeOutput(out: string, input: string, flag = '--out'): void {
  const stats = existsSync(out) ? statSync(out) : undefined;
  if (stats && !(stats.isDirectory() && readdirSync(out).length === 0)) {
    throw new Problem(
      `${quoted(out)} already holds files, and nothing is ever overwritten.`,
      `Name a new or an empty folder with ${flag}.`,
    );
  }
  if (existsSync(input) && isInside(realLocation(input), realLocation(out))) {
    throw new Problem(
      `${quoted(out)} lies inside the input, which is never touched.`,
      `Name a folder beside it, as in \`${flag} ../fixed\`.`,
    );
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return systemCodeOf(error) === 'EPERM';
  }
}

export async function writeChunks(location: string, chunks: Chunks, mode?: number): Promise<void> {
  mkdirSync(dirname(location), { recursive: true });
  const file = await open(location, 'w', mode);
  try {
    for await (const chunk of chunks) await file.writeFile(chunk);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** The folders in `parent` that runs have made for themselves under this prefix. */
export function scratchFoldersIn(parent: string, prefix: string): { folder: string; isInUse: boolean }[] {
  return readdirSync(parent).flatMap((name) => {
    const pid = name.startsWith(prefix) ? Number(name.slice(prefix.length)) : 0;
    return pid > 0 ? { folder: join(parent, name), isInUse: pid !== process.pid && isRunning(pid) } : [];
  });
}

export function discard(folder: string): void {
  if (existsSync(folder)) rmSync(folder, { recursive: true, force: true });
}

/** Words an error of the file system. Any other goes on. */
export function unwritable(error: unknown, place: string, outcome: string): unknown {
  const code = systemCodeOf(error);
  if (code === undefined) return error;
  return new Problem(
    `${quoted(place)} can't be written (${code}), so ${outcome}.`,
    'Check the free space and the permissions, and run it again.',
  );
}

/**
 * Lets `fill` write a hidden folder beside `out`, which takes that name in one step once `fill` has returned.
 * So `out` is whole or absent, whatever happens. What a killed run left is removed by the next.
 */
export async function withStaging<Result>(out: string, fill: (folder: string) => Promise<Result>): Promise<Result> {
  const target = realLocation(out);
  const prefix = `.${basename(target)}.incomplete-`;
  const folder = join(dirname(target), `${prefix}${process.pid}`);
  const work = async (): Promise<Result> => {
    mkdirSync(dirname(target), { recursive: true });
    for (const left of scratchFoldersIn(dirname(target), prefix)) if (!left.isInUse) discard(left.folder);
    mkdirSync(folder);
    const result = await fill(folder);
    // This fails if files have appeared there meanwhile.
    if (existsSync(target)) rmdirSync(target);
    renameSync(folder, target);
    return result;
  };
  return clearingUp(() => discard(folder), work).catch((error) => {
    throw unwritable(error, out, 'nothing was kept');
  });
}
