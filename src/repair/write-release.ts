import { statSync } from 'node:fs';
import { join } from 'node:path';
import { sniffTable } from '../formats/tables/table.ts';
import { pathOf } from '../model/declarations.ts';
import type { Source } from '../model/source.ts';
import { archiveOf } from '../release/inventory.ts';
import type { OpenRelease } from '../release/open-release.ts';
import type { ReleaseFiles } from '../release/release-files.ts';
import { baseNameOf } from '../shared/paths.ts';
import { openDirectory } from '../sources/directory.ts';
import type { PartChange, Rewriter } from './change.ts';
import { lineDropper } from './drop-lines.ts';
import type { RepairPlan } from './plan.ts';
import { repack } from './repack.ts';
import { arrayRewriter } from './rewrite-array.ts';
import { textRewriter } from './rewrite-text.ts';
import { withStaging, writeChunks } from './staging.ts';

async function firstBytesOf(files: ReleaseFiles, path: string): Promise<Uint8Array> {
  for await (const chunk of files.read(path)) return Uint8Array.from(chunk.subarray(0, 4));
  return new Uint8Array(0);
}

async function rewriterFor(change: PartChange, release: OpenRelease): Promise<Rewriter> {
  const [format] = await release.files.open(pathOf(change), sniffTable);
  if (format === 'parquet') return (await import('./rewrite-parquet.ts')).parquetRewriter(change, release);
  if (format === 'npy') return arrayRewriter(change, release);
  return change.kept ? lineDropper(change.part, change.kept, release) : textRewriter(change, release);
}

/** A script that ships with the data stays executable. */
function modeOf({ source }: ReleaseFiles, path: string): number | undefined {
  try {
    return statSync(join(source.label, path)).mode & 0o111 ? 0o777 : undefined;
  } catch {
    return undefined;
  }
}

/** The input's files that the output lacks: mappings that give way to one in the format's other version. */
export function removedBy({ mappings }: RepairPlan, { files }: OpenRelease): string[] {
  return mappings.map(({ otherPath }) => otherPath).filter((path) => files.get(path));
}

export function writtenBy({ changes, mappings }: RepairPlan): string[] {
  return [...new Set([...changes.flatMap(({ part }) => part.paths), ...mappings.map(({ path }) => path)])];
}

/** Writes the files that change into `folder`, each packed as it was, and the mappings. */
export async function writeChanged(release: OpenRelease, plan: RepairPlan, folder: string): Promise<void> {
  const { files } = release;
  for (const change of plan.changes) {
    const rewrite = await rewriterFor(change, release);
    for (const path of change.part.paths) {
      files.progress?.(`Writing ${path}`);
      const start = await firstBytesOf(files, path);
      await files.open(path, (input) =>
        writeChunks(join(folder, path), repack(rewrite(input), start, baseNameOf(input.name)), modeOf(files, path)),
      );
    }
  }
  for (const { path, text } of plan.mappings) await writeChunks(join(folder, path), text());
}

/** Copies every other file of the release into `folder`, byte for byte. */
async function copyUnchanged(release: OpenRelease, plan: RepairPlan, folder: string): Promise<void> {
  const { files } = release;
  const others = new Set([...writtenBy(plan), ...removedBy(plan, release)]);
  for (const { path, refused } of files.source.files) {
    if (refused || others.has(path) || archiveOf(path, files)) continue;
    files.progress?.(`Writing ${path}`);
    await writeChunks(join(folder, path), files.read(path), modeOf(files, path));
  }
}

/** Writes the files that change into `folder`. `view` opens the whole release as it would be with them. */
export type Fill<Result> = (folder: string, view: () => Source) => Promise<Result>;

/** Writes the whole release into a new folder. Nothing appears there unless `fill` returns. */
export function writeCopy<Result>(
  release: OpenRelease,
  plan: RepairPlan,
  out: string,
  fill: Fill<Result>,
): Promise<Result> {
  return withStaging(out, async (folder) => {
    await copyUnchanged(release, plan, folder);
    return fill(folder, () => openDirectory(folder, out));
  });
}
