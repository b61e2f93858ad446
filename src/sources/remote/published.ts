import { existsSync } from 'node:fs';
import type { Source } from '../../model/source.ts';
import { folderOf, liesIn, pathFrom, pathIn } from '../../shared/paths.ts';
import { Problem } from '../../shared/problem.ts';
import { quoted } from '../../shared/wording.ts';
import { UnpackAllowance } from '../archive/members.ts';
import { type OpenedArchive, openArchive } from '../archive/source.ts';
import { type Entry, movedEntry, REFUSALS, refusedEntry, sourceOf } from '../entries.ts';
import { SourceFailure } from '../failure.ts';
import { fileChunks } from '../file-chunks.ts';
import type { SourceOptions } from '../options.ts';
import { escapesFolder, inSkippedFolder, isArchiveName, stepsOf } from '../paths.ts';
import { ContentCache, cacheFolder } from './cache.ts';
import { localCopy, type PublishedFile } from './download.ts';
import type { Service } from './service.ts';

/** It must not grow with the formats that are read: it decides the paths whose digest the nightly memory holds. */
const WRAPS_ONE_FILE = /\.(txt|dat|csv|tsv|json|jsonl|ndjson|parquet|npy|pkl|pickle|inter|item|user|kg|link)\.zip$/i;
const DOCUMENT = /(^|\/)(readme|licen[cs]e|citation|\.git)[^/]*$/i;

export class AbsentFolder extends SourceFailure {}

/** One version, as a service lists it. */
export interface Publication {
  service: Service;
  label: string;
  revision?: string;
  /** The part to audit, or `.` for all. It may be an archive, or lie inside one. */
  folder: string;
  files: PublishedFile[];
  /** The paths of entries that are neither a file nor a folder. */
  others?: string[];
}

export async function openPublication(publication: Publication, options: SourceOptions): Promise<Source> {
  const { service, label, revision, folder } = publication;
  checkListing(publication);
  const files = publication.files.filter(({ path }) => isWanted(path, folder));
  const packed = files.filter(({ path }) => opensAsFolder(path));
  const allowance = new UnpackAllowance();
  for (const { path, bytes } of packed) allowance.addArchive(path, bytes);

  const cache = new ContentCache(cacheFolder(options));
  const entries = files.filter(({ path }) => !opensAsFolder(path)).map((file) => lazyEntry(service, cache, file));
  for (const path of publication.others ?? [])
    if (isWanted(path, folder)) entries.push(refusedEntry(path, REFUSALS.special));
  const archives: OpenedArchive[] = [];
  const close = async (): Promise<void> => {
    await Promise.all(archives.map((archive) => archive.close()));
    await cache.prune();
  };
  try {
    for (const file of packed) {
      const location = await localCopy(service, cache, file);
      const archive = await openArchive({ location, name: file.path, allowance }, options);
      archives.push(archive);
      for (const entry of archive.entries) entries.push(movedEntry(entry, pathIn(file.path, entry.file.path)));
    }
    const inside = entriesInFolder(entries, publication);
    const lone = packed.length === 1 ? pathFrom(folder, packed[0]!.path) : undefined;
    return sourceOf(lone && lone !== '.' ? unpackedInPlace(inside, lone) : inside, { label, revision, close });
  } catch (error) {
    await close();
    throw error;
  }
}

function checkListing({ service, files }: Publication): void {
  const seen = new Set<string>();
  for (const { path } of files) {
    const plain = path !== '' && !escapesFolder(path) && stepsOf(path).join('/') === path;
    if (!plain || seen.has(path)) {
      const fault = plain ? ' twice' : ', which is not a path inside the release';
      const cause = `The list of files from ${service.name} has ${quoted(path)}${fault}.`;
      throw new SourceFailure('corrupt', cause, 'Try again. If it lasts, rename or remove that file.');
    }
    seen.add(path);
  }
}

function opensAsFolder(path: string): boolean {
  return isArchiveName(path) && !WRAPS_ONE_FILE.test(path);
}

function isWanted(path: string, folder: string): boolean {
  const inner = pathFrom(folder, path);
  if (inner !== undefined) return !inSkippedFolder(inner);
  return opensAsFolder(path) && liesIn(path, folder);
}

function lazyEntry(service: Service, cache: ContentCache, published: PublishedFile): Entry {
  const { path, bytes, sha256, blob } = published;
  let copy: Promise<string> | undefined;
  return {
    file: { path, bytes, ...(sha256 && { sha256 }), ...(blob && { blob }) },
    async *read() {
      copy ??= localCopy(service, cache, published);
      // Another run may have pruned the cache.
      if (!existsSync(await copy)) copy = localCopy(service, cache, published);
      yield* fileChunks(await copy, path);
    },
  };
}

function entriesInFolder(entries: Entry[], { folder, label }: Publication): Entry[] {
  const inside = entries.flatMap((entry) => {
    const path = pathFrom(folder, entry.file.path);
    if (path === '.') throw new Problem(`${quoted(folder)} is a file.`, 'Name the folder that holds it.');
    return path === undefined ? [] : [movedEntry(entry, path)];
  });
  if (inside.length > 0 || folder === '.') return inside;
  throw new AbsentFolder('missing', `${quoted(label)} has no files: its folder doesn't exist.`, 'Check the path.');
}

/** A version's only archive gives the paths that it gives on disk, whatever it is named, unless that hides a file. */
function unpackedInPlace(entries: Entry[], archive: string): Entry[] {
  const taken = new Set(entries.map(({ file }) => file.path));
  const moved = entries.map((entry) => {
    const inner = pathFrom(archive, entry.file.path);
    const path = inner === undefined ? undefined : pathIn(folderOf(archive), inner);
    return path === undefined || (taken.has(path) && DOCUMENT.test(path)) ? entry : movedEntry(entry, path);
  });
  return new Set(moved.map(({ file }) => file.path)).size === entries.length ? moved : entries;
}
