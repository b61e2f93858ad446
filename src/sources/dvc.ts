// DVC keeps data outside git, and leaves a small YAML file that names it. Data that is named and absent is listed
// as a refused entry, so that it can't pass for data that was never there.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import type { Source, SourceFile } from '../model/source.ts';
import { relativePath } from '../shared/disk.ts';
import { pathFrom } from '../shared/paths.ts';
import { Problem } from '../shared/problem.ts';
import { quoted } from '../shared/wording.ts';
import { type Refusal, refusedEntry, sourceOf } from './entries.ts';
import { inSkippedFolder, stepsOf } from './paths.ts';

const LOCK = 'dvc.lock';
const ABSENT: Refusal = {
  reason: 'is tracked by DVC, and is not here',
  remedy: 'Run `dvc pull` first. If it is no part of the release, list it under `ignore` in the config.',
};

/** The repository that a source is a folder of. */
export interface Surroundings {
  /** The source's root, from the repository's top. */
  folder: string;
  /** The text of a file, from the top. Undefined where there is none. */
  read(path: string): Promise<string | undefined>;
  /** Where `dvc pull` is not all it takes. */
  remedy?: string;
}

interface Stage {
  wdir?: unknown;
  outs?: { path?: unknown }[];
  /** What a stage with `foreach` repeats. */
  do?: Stage;
}

type DvcFile = Stage & { stages?: Record<string, Stage> };

export function isDvcPointer(path: string): boolean {
  return path.endsWith('.dvc') || posix.basename(path) === LOCK;
}

/** The files outside a folder that can track it, or something in it. */
export function dvcPointersAbove(folder: string): string[] {
  return stepsOf(folder).flatMap((step, depth, steps) =>
    [LOCK, `${step}.dvc`].map((name) => posix.join(...steps.slice(0, depth), name)),
  );
}

export function isAbsentData({ refused }: SourceFile): boolean {
  return refused === ABSENT.reason;
}

export function absenceOf(path: string): Problem {
  return new Problem(`${ABSENT.reason}.`, ABSENT.remedy, { path });
}

export function surroundingsOnDisk(location: string): Surroundings {
  const topFrom = (folder: string): string => {
    if (['.git', '.dvc'].some((name) => existsSync(join(folder, name)))) return folder;
    return folder === dirname(folder) ? location : topFrom(dirname(folder));
  };
  const top = topFrom(location);
  const read = (path: string): Promise<string | undefined> => readFile(join(top, path), 'utf8').catch(() => undefined);
  return { folder: relativePath(top, location), read };
}

/** The paths that a pointer names. One that DVC itself couldn't read names none. */
async function outputsOf(pointer: string, read: Surroundings['read']): Promise<string[]> {
  const text = await read(pointer);
  if (text === undefined) return [];
  const { parse } = await import('yaml');
  const here = posix.dirname(pointer);
  const within = (wdir: unknown, { outs = [] }: Stage): string[] =>
    outs.flatMap(({ path }) =>
      typeof path === 'string' && !/^\/|:\/\//.test(path) ? posix.join(here, String(wdir ?? '.'), path, '.') : [],
    );
  const pipeline = pointer.endsWith('.dvc') ? undefined : await read(posix.join(here, 'dvc.yaml'));
  try {
    const [file, declared] = [text, pipeline ?? ''].map((yaml): DvcFile => parse(yaml, { logLevel: 'error' }) ?? {});
    const locked = Object.entries(file!.stages ?? {}).flatMap(([name, stage]) => {
      const definition = declared!.stages?.[name.split('@')[0]!];
      // The lock keeps a stage that the pipeline has lost, and DVC no longer looks at it.
      if (pipeline !== undefined && !definition) return [];
      return within((definition?.do ?? definition)?.wdir, stage);
    });
    // A `wdir` with a variable in it can't be followed.
    return [...within(file!.wdir, file!), ...locked].filter((path) => !path.includes('${'));
  } catch {
    return [];
  }
}

/** The source, with a refused entry for each tracked file or folder that it lacks. */
export async function withAbsentData(source: Source, around: Surroundings): Promise<Source> {
  const { folder, read, remedy = ABSENT.remedy } = around;
  const root = folder || '.';
  const inside = source.files.filter(({ path, refused }) => !refused && isDvcPointer(path));
  const absent = new Set<string>();
  for (const pointer of [...dvcPointersAbove(root), ...inside.map(({ path }) => posix.join(root, path))]) {
    for (const output of await outputsOf(pointer, read)) {
      if (source.files.length === 0 && pathFrom(output, root) !== undefined)
        throw new Problem(`${quoted(output)} ${ABSENT.reason}.`, remedy);
      const path = pathFrom(root, output);
      if (path === undefined || path.startsWith('.') || inSkippedFolder(path)) continue;
      if (!source.files.some((file) => pathFrom(path, file.path) !== undefined)) absent.add(path);
    }
  }
  if (absent.size === 0) return source;
  const present = source.files.map((file) => ({ file, read: () => source.read(file.path) }));
  const { label, revision, close } = source;
  return sourceOf([...present, ...[...absent].map((path) => refusedEntry(path, { ...ABSENT, remedy }))], {
    label,
    revision,
    close,
  });
}
