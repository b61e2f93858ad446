import { basename, dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import type { ParsedConfig } from '../../config/parse-config.ts';
import type { Source } from '../../model/source.ts';
import { configAmong, loadConfig, NO_CONFIG, ownConfigOf } from '../../release/load-config.ts';
import { OpenRelease } from '../../release/open-release.ts';
import type { EngineOptions } from '../../release/options.ts';
import { ReleaseFiles } from '../../release/release-files.ts';
import type { BaseComparison } from '../../report/report.ts';
import { isFolder, relativePath } from '../../shared/disk.ts';
import { Problem } from '../../shared/problem.ts';
import { quoted } from '../../shared/wording.ts';
import { addressAt, type GitAddress, parseAddress } from '../../sources/address.ts';
import { SourceFailure } from '../../sources/failure.ts';
import { openSource } from '../../sources/open.ts';

/** The local folder at a commit. Where that lacks it, the folder that it was moved from, or else no files. */
async function openFolderAt(
  address: string,
  base: GitAddress,
  audited: string,
  options: EngineOptions,
): Promise<Source> {
  const cwd = resolve(options.cwd ?? '.');
  const folder = resolve(cwd, audited);
  const source = await openSource(address, base.path === '' ? { ...options, cwd: folder } : options);
  if (source.files.length > 0) return source;
  if (base.path !== '' && resolve(cwd, base.path) !== folder)
    throw new SourceFailure('missing', `That commit has no ${quoted(base.path)}.`, 'Check the path.');
  if (!isFolder(folder)) return source;
  const place = await (await import('../../sources/git/changes.ts')).formerPlaceOf(folder, source.revision!);
  if (place === undefined) return source;
  return openSource(addressAt({ ...base, path: relativePath(cwd, resolve(folder, place)) }, base.revision), options);
}

/** `git:REF` with no path means the audited folder at that commit. */
export async function openBaseSource(address: string, audited: string, options: EngineOptions): Promise<Source> {
  const [base, head] = [parseAddress(address), parseAddress(audited)];
  if (base.kind !== 'git' || base.revision === undefined) return openSource(address, options);
  if (head.kind === 'local') return openFolderAt(address, base, head.path, options);
  const isOfSamePath = head.kind === 'git' && base.path === '';
  return openSource(isOfSamePath ? addressAt({ ...base, path: head.path }, base.revision) : address, options);
}

export function unreadableBase(source: string, reason: string): BaseComparison {
  return { source, state: 'unreadable', unread: [reason], changes: [], addedSets: [], removedSets: [] };
}

/** The base's own version of the config, so that a change to the config shows as one. */
async function baseConfigOf(files: ReleaseFiles, head: OpenRelease, options: EngineOptions): Promise<ParsedConfig> {
  if (options.baseOptions) return loadConfig(files, options.baseOptions);
  if (options.config === undefined) return ownConfigOf(files);
  const location = resolve(options.cwd ?? '.', options.config);
  const inside = relative(resolve(options.cwd ?? '.', head.files.source.label), location);
  const path = inside.split(sep).join('/');
  if (!path.startsWith('../') && !isAbsolute(inside) && head.files.get(path))
    return files.get(path) ? configAmong(files, path) : ownConfigOf(files);
  const { label, revision } = files.source;
  if (!label.startsWith('git:')) return loadConfig(files, options);
  // A config that lies outside the repository has no earlier version.
  const folder = await openSource(`git:${revision}`, { cwd: dirname(location) }).catch(() => undefined);
  if (!folder) return loadConfig(files, options);
  return configAmong(new ReleaseFiles(folder, head.data.codebook), basename(location)).finally(() => folder.close());
}

async function openEarlier(source: Source, head: OpenRelease, options: EngineOptions): Promise<OpenRelease> {
  const files = new ReleaseFiles(source, head.data.codebook);
  const open = (parsed: ParsedConfig): Promise<OpenRelease> => OpenRelease.of(files, head.data, parsed, options);
  try {
    return await open(await baseConfigOf(files, head, options));
  } catch (error) {
    if (!(error instanceof Problem) || error.name === 'SourceFailure') throw error;
    // The change that mends a broken config must be able to pass.
    return open({ ...NO_CONFIG, config: { sets: head.config.sets, tables: head.config.tables } });
  }
}

/** Opens the base. What was inferred on it is promised of the head too, whose sets may change by that. */
export async function openBase(source: Source, head: OpenRelease, options: EngineOptions): Promise<OpenRelease> {
  const base = await openEarlier(source, head, options);
  await head.inheritFrom(base);
  return base;
}
