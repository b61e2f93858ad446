import { createHash, randomUUID } from 'node:crypto';
import { statSync, unlinkSync } from 'node:fs';
import { mkdir, open, readdir, readFile, rename, rm, utimes, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { clearUpLater } from '../../shared/clearing-up.ts';
import { systemCodeOf } from '../../shared/disk.ts';
import { quoted } from '../../shared/wording.ts';
import { ContentCheck, type Expected, fileMatches, SHA256 } from '../digests.ts';
import { SourceFailure } from '../failure.ts';
import type { SourceOptions } from '../options.ts';
import { numberFrom } from './service.ts';

const ABANDONED_AFTER_MS = 24 * 60 * 60_000;
/** Half of what GitHub gives a repository for its caches. */
const DEFAULT_MIB = 5120;

export interface Content extends Expected {
  /** Changes whenever the content does. It finds the content again where no SHA-256 is published. */
  identity: string;
}

export type Append = (chunk: Uint8Array) => Promise<void>;

export function cacheFolder({ cacheDir, cwd = '.' }: SourceOptions): string {
  const { BENCHLINT_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const chosen = cacheDir || BENCHLINT_CACHE;
  if (chosen) return resolve(cwd, chosen);
  if (XDG_CACHE_HOME) return join(XDG_CACHE_HOME, 'benchlint');
  if (process.platform === 'win32' && LOCALAPPDATA) return join(LOCALAPPDATA, 'benchlint');
  return join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache', 'benchlint');
}

/** Downloads by SHA-256. Files arrive by rename and are checked on every use, so any number of runs can share it. */
export class ContentCache {
  readonly #folder: string;
  readonly #mostBytes = numberFrom('BENCHLINT_CACHE_MIB', 'MiB', DEFAULT_MIB) * 2 ** 20;
  #prepared: Promise<void> | undefined;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Where an intact copy lies. */
  async find(content: Content): Promise<string | undefined> {
    const sha256 = content.sha256 ?? (await readFile(this.#aliasOf(content), 'utf8').catch(() => ''));
    if (!SHA256.test(sha256)) return undefined;
    const location = join(this.#folder, 'sha256', sha256);
    if (!(await fileMatches(location, { ...content, sha256 }))) return undefined;
    const now = new Date();
    // `prune` goes by this time. A cache that can't be written still serves.
    for (const used of [location, this.#aliasOf(content)]) await utimes(used, now, now).catch(() => undefined);
    return location;
  }

  /** Keeps what `fill` appends and says where, unless that is not the expected content. */
  async store(content: Content, fill: (append: Append) => Promise<void>): Promise<string | undefined> {
    const partial = join(this.#folder, 'partial', randomUUID());
    const removePartial = clearUpLater(() => removeIfPossible(partial));
    try {
      this.#prepared ??= this.#prepare();
      await this.#prepared;
      const sha256 = await writeChecked(partial, content, fill);
      if (sha256 === undefined) return undefined;
      const location = join(this.#folder, 'sha256', sha256);
      await rename(partial, location).catch(async (error) => {
        // Windows refuses while another run reads its own copy of the same content.
        if (!(await fileMatches(location, { ...content, sha256 }))) throw error;
      });
      if (content.sha256 === undefined) {
        await writeFile(partial, sha256);
        await rename(partial, this.#aliasOf(content));
      }
      return location;
    } catch (error) {
      const code = systemCodeOf(error);
      if (code === undefined) throw error;
      throw new SourceFailure(
        'unreachable',
        `The cache at ${quoted(this.#folder)} can't be written (${code}).`,
        'Make room, or set BENCHLINT_CACHE to a folder that you may write.',
      );
    } finally {
      removePartial();
    }
  }

  /** Removes what was used longest ago, until the rest is within the bound. */
  async prune(): Promise<void> {
    const kept = [...(await this.#filesIn('sha256', SHA256)), ...(await this.#filesIn('aliases', SHA256))];
    let bytes = 0;
    for (const { location, size } of kept.sort((left, right) => right.mtimeMs - left.mtimeMs)) {
      if (bytes + size <= this.#mostBytes) bytes += size;
      else await rm(location).catch(() => undefined);
    }
  }

  /** Only files that are named as ours are, since the folder is the user's choice. */
  async #filesIn(part: string, names: RegExp): Promise<{ location: string; size: number; mtimeMs: number }[]> {
    const own = (await readdir(join(this.#folder, part)).catch(() => [])).filter((name) => names.test(name));
    return own.flatMap((name) => {
      const location = join(this.#folder, part, name);
      const stats = statSync(location, { throwIfNoEntry: false });
      return stats ? { location, size: stats.size, mtimeMs: stats.mtimeMs } : [];
    });
  }

  #aliasOf({ identity }: Content): string {
    return join(this.#folder, 'aliases', createHash('sha256').update(identity).digest('hex'));
  }

  /** Also clears away what killed runs left. */
  async #prepare(): Promise<void> {
    for (const part of ['sha256', 'aliases', 'partial']) await mkdir(join(this.#folder, part), { recursive: true });
    for (const { location, mtimeMs } of await this.#filesIn('partial', /^[0-9a-f-]{36}$/)) {
      if (Date.now() - mtimeMs > ABANDONED_AFTER_MS) await rm(location, { force: true });
    }
  }
}

function removeIfPossible(location: string): void {
  try {
    unlinkSync(location);
  } catch {
    // It has its final name by now, or a later run clears it away.
  }
}

async function writeChecked(
  location: string,
  expected: Expected,
  fill: (append: Append) => Promise<void>,
): Promise<string | undefined> {
  const check = new ContentCheck(expected);
  const handle = await open(location, 'wx');
  try {
    await fill((chunk) => {
      check.add(chunk);
      return handle.writeFile(chunk);
    });
  } finally {
    await handle.close();
  }
  return check.finish();
}
