// DVC keeps data outside git, and leaves a small YAML file that names it. Data that is named and absent is listed
// as a refused entry, so that it can't pass for data that was never there.

import { readFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import type { Source, SourceFile } from '../model/source.ts';
import { relativePath, topOf } from '../shared/disk.ts';
import { liesIn, pathFrom } from '../shared/paths.ts';
import { Problem } from '../shared/problem.ts';
import { quoted } from '../shared/wording.ts';
import { entriesOf, REFUSALS, type Refusal, refusedEntry, sourceOf } from './entries.ts';
import { inSkippedFolder, stepsOf } from './paths.ts';

const LOCK = 'dvc.lock';
const ABSENT: Refusal = {
  reason: 'is tracked by DVC, and is not here',
  remedy: 'Run `dvc pull` first. If it is no part of the release, list it under `ignore` in the config.',
};

const BROKEN: Refusal = {
  reason: "can't be read as DVC's YAML, so the data that it tracks may be absent",
  remedy:
    'Mend its syntax, or that of the `dvc.yaml` beside it. Look for the marks of a merge conflict, also in the folders above.',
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

/** A file or a folder that DVC tracks. */
interface Output<Path = unknown> {
  path: Path;
  hash?: unknown;
  md5?: unknown;
  size?: unknown;
  nfiles?: unknown;
}

interface Stage {
  wdir?: unknown;
  outs?: Output[];
  foreach?: unknown;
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

/** Why an entry keeps an audit from being complete, if it stands for absent data or for a broken pointer. */
export function absenceOf({ path, refused }: SourceFile): Problem | undefined {
  const refusal = [ABSENT, BROKEN, REFUSALS.leftOut].find(({ reason }) => reason === refused);
  return refusal && new Problem(`${refusal.reason}.`, refusal.remedy, { path });
}

export function surroundingsOnDisk(location: string): Surroundings {
  const top = topOf(location, ['.git', '.dvc']);
  const read = (path: string): Promise<string | undefined> => readFile(join(top, path), 'utf8').catch(() => undefined);
  return { folder: relativePath(top, location), read };
}

/** The lock keeps a stage that the pipeline has lost, or a round of it such as `train@small`, and DVC ignores those. */
function isStillRun(definition: Stage | undefined, round: string): boolean {
  const rounds = definition?.foreach;
  const isPlainList = Array.isArray(rounds) && rounds.every((one) => typeof one === 'string' && !one.includes('${'));
  return isPlainList ? rounds.includes(round) : definition !== undefined;
}

/** What a pointer tracks. Undefined where DVC itself couldn't read it. */
export async function outputsOf(pointer: string, read: Surroundings['read']): Promise<Output<string>[] | undefined> {
  const text = await read(pointer);
  if (text === undefined) return [];
  const { parse } = await import('yaml');
  const here = posix.dirname(pointer);
  const within = (wdir: unknown, { outs = [] }: Stage): Output<string>[] =>
    outs.flatMap(({ path, ...stated }) =>
      typeof path === 'string' && !/^\/|:\/\//.test(path)
        ? { ...stated, path: posix.join(here, String(wdir ?? '.'), path, '.') }
        : [],
    );
  const pipeline = pointer.endsWith('.dvc') ? undefined : await read(posix.join(here, 'dvc.yaml'));
  try {
    const [file, declared] = [text, pipeline ?? ''].map((yaml): DvcFile => parse(yaml, { logLevel: 'error' }) ?? {});
    const locked = Object.entries(file!.stages ?? {}).flatMap(([name, stage]) => {
      const [own, ...round] = name.split('@');
      const definition = declared!.stages?.[own!];
      if (pipeline !== undefined && !isStillRun(definition, round.join('@'))) return [];
      return within((definition?.do ?? definition)?.wdir, stage);
    });
    // A `wdir` with a variable in it can't be followed.
    return [...within(file!.wdir, file!), ...locked].filter(({ path }) => !path.includes('${'));
  } catch {
    return undefined;
  }
}

/** The source, with a refused entry for each tracked file or folder that it lacks, and for each broken pointer in or above it. */
export async function withAbsentData(source: Source, around: Surroundings): Promise<Source> {
  const { folder, read, remedy = ABSENT.remedy } = around;
  const root = folder || '.';
  const inside = source.files.filter(({ path, refused }) => !refused && isDvcPointer(path));
  const refused = new Map<string, Refusal>();
  for (const pointer of [...dvcPointersAbove(root), ...inside.map(({ path }) => posix.join(root, path))]) {
    const outputs = await outputsOf(pointer, read);
    // One above the folder has no path in it, and goes by its name.
    if (!outputs) refused.set(pathFrom(root, pointer) ?? posix.basename(pointer), BROKEN);
    for (const { path: output } of outputs ?? []) {
      if (source.files.length === 0 && liesIn(output, root))
        throw new Problem(`${quoted(output)} ${ABSENT.reason}.`, remedy);
      const path = pathFrom(root, output);
      if (path === undefined || path.startsWith('.') || inSkippedFolder(path)) continue;
      if (!source.files.some((file) => liesIn(path, file.path))) refused.set(path, { ...ABSENT, remedy });
    }
  }
  if (refused.size === 0) return source;
  const present = entriesOf(source).filter(({ file }) => !refused.has(file.path));
  return sourceOf([...present, ...[...refused].map(([path, refusal]) => refusedEntry(path, refusal))], source);
}
