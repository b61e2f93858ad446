import { posix } from 'node:path';
import { baseNameOf, pathFrom, pathIn } from '../../../shared/paths.ts';
import { candidatesAmong, isDataFile, isMetadata } from '../../data-files.ts';
import type { CardConfig } from './card-document.ts';
import { type Descriptor, isRemote } from './descriptor.ts';
import { hasWildcard } from './globs.ts';
import { splitsByPath, type TableKind, tableKindOf } from './table-files.ts';

const NO_DATA = /^(config|dataset_(infos?|dict)|state)\.json$|^dummy_data\.zip$/;
const MEDIA = /\.(jpe?g|png|webp|tiff?|bmp|gif|wav|mp3|flac|ogg|opus|mp4|pdf)$/i;

const isLoaded = (path: string): boolean => (isDataFile(path) || MEDIA.test(path)) && !NO_DATA.test(baseNameOf(path));

export interface CardFiles {
  /** By split, from the release's root. A split whose globs match nothing has no paths. */
  splits: Map<string, string[]>;
  /** Undefined where most files are no tables, or there are none. */
  kind: TableKind | undefined;
}

/** The loader reads the commonest kind of file, and passes over the others. */
function commonestKindOf(paths: readonly string[]): TableKind | undefined {
  const count = (kind: TableKind | undefined): number => paths.filter((path) => tableKindOf(path) === kind).length;
  const kinds = ['parquet', 'json', 'text', undefined] as const;
  return paths.length === 0 ? undefined : kinds.reduce((most, kind) => (count(kind) > count(most) ? kind : most));
}

/** A pattern reaches a hidden file, or a folder such as `__pycache__`, only by spelling out its start. */
const specialStepsIn = (path: string): number => path.match(/(?<=^|\/)(\.(?!\.?\/)|__(?=.*\/))/g)?.length ?? 0;

function statedSplits(
  descriptor: Descriptor,
  { data_dir: folder, data_files: stated }: CardConfig,
): Map<string, string[]> {
  const splits = new Map<string, string[]>();
  for (const { split, path: globs } of stated) {
    if (globs.some(isRemote)) continue;
    const paths = globs.flatMap((glob) => {
      const whole = posix.join(folder, glob);
      const matches = hasWildcard(glob)
        ? descriptor.matching(glob, 'fsspec', folder)
        : descriptor.find(whole)
          ? [whole]
          : [];
      return matches.filter((path) => specialStepsIn(path) === specialStepsIn(whole) && isLoaded(path));
    });
    splits.set(split, [...new Set([...(splits.get(split) ?? []), ...paths])]);
  }
  return splits;
}

/** The paths that a configuration names outright, and that are no files. The loader minds no glob that matches nothing. */
export function absentPathsOf(descriptor: Descriptor, { data_dir: folder, data_files: stated }: CardConfig): string[] {
  return stated
    .flatMap(({ path }) => path.filter((one) => !hasWildcard(one) && !isRemote(one)))
    .map((path) => posix.join(folder, path))
    .filter((path) => !descriptor.files.get(descriptor.pathOf(path)));
}

/** The tables below a card that none of its configurations loads. */
export function unclaimedTables(descriptor: Descriptor, claimed: readonly CardFiles[]): string[] {
  const taken = new Set(claimed.flatMap(({ splits }) => [...splits.values()].flat()));
  return candidatesAmong(descriptor.neighbours).filter(
    (path) => tableKindOf(path) && isLoaded(path) && !isMetadata(path) && !taken.has(descriptor.pathOf(path)),
  );
}

function impliedSplits(descriptor: Descriptor, config: CardConfig): Map<string, string[]> {
  const folder = config.data_dir.replace(/^\.?\/+|\/+$/g, '') || '.';
  const paths = descriptor.neighbours.flatMap((path) => pathFrom(folder, path) ?? []).filter(isLoaded);
  return new Map([...splitsByPath(paths)].map(([split, own]) => [split, own.map((path) => pathIn(folder, path))]));
}

/** The files that the Hub's loader would read for a configuration. */
export function filesOf(descriptor: Descriptor, config: CardConfig): CardFiles {
  const found = (config.data_files.length > 0 ? statedSplits : impliedSplits)(descriptor, config);
  const kind = commonestKindOf([...found.values()].flat());
  const ofKind = (paths: string[]): string[] =>
    paths.filter((path) => tableKindOf(path) === kind).map((path) => descriptor.pathOf(path));
  return { splits: new Map([...found].map(([split, paths]) => [split, ofKind(paths)])), kind };
}
