import { isDeepStrictEqual } from 'node:util';
import type { Config, Waiver } from '../config/config-schema.ts';
import type { ParsedConfig } from '../config/parse-config.ts';
import { isHidden, outsideSideFolders } from '../discovery/data-files.ts';
import { traitsOf } from '../rules/registry.ts';
import { matcherOf } from '../shared/globs.ts';
import { CONFIG_NAMES, LOCK_NAME } from '../shared/own-files.ts';
import { baseNameOf, folderOf, foldersAbove, liesIn, pathFrom, pathIn } from '../shared/paths.ts';
import { attempt, Problem } from '../shared/problem.ts';
import { NO_CONFIG, ownConfigOf } from './load-config.ts';
import type { OpenOptions } from './options.ts';
import type { ReleaseFiles } from './release-files.ts';

/** The audited folder, or a subfolder with a config or a lockfile of its own. Its config is as written, so from `folder`. */
export interface Scope extends ParsedConfig {
  folder: string;
}

const OWN_NAMES: readonly string[] = [...CONFIG_NAMES, LOCK_NAME];

/** The scopes that hold a file or a folder, from the outermost in. */
export function scopesOver(scopes: readonly Scope[], path: string): Scope[] {
  return scopes.filter(({ folder }) => liesIn(folder, path));
}

/** Sorts files by the innermost scope that holds each. */
export function pathsByScope(scopes: readonly Scope[], paths: readonly string[]): (scope: Scope) => string[] {
  const byFolder = new Map(scopes.map(({ folder }) => [folder, [] as string[]]));
  for (const path of paths) byFolder.get(foldersAbove(path).find((folder) => byFolder.has(folder))!)!.push(path);
  return ({ folder }) => byFolder.get(folder)!;
}

/** Tests a path against the globs of every config that is over it. */
export function scopedMatcher(scopes: readonly Scope[], key: 'ignore' | 'checksum-only'): (path: string) => boolean {
  const matchers = scopes.flatMap(({ folder, config }) => (config[key] ? matcherIn(folder, config[key]) : []));
  return (path) => matchers.some((matches) => matches(path));
}

/** Tests a path from the root against globs that start in a folder. */
export function matcherIn(folder: string, globs: readonly string[]): (path: string) => boolean {
  const matches = matcherOf(globs);
  return (path) => {
    const inside = pathFrom(folder, path);
    return inside !== undefined && matches(inside);
  };
}

/** The scopes, each before those inside it. A subfolder's config that can't be read stops no other folder's audit. */
export async function scopesOf(
  files: ReleaseFiles,
  root: ParsedConfig,
  options: OpenOptions,
): Promise<{ scopes: Scope[]; problems: Problem[] }> {
  const marks = outsideSideFolders(files.source.files.map(({ path }) => path))
    .filter((path) => OWN_NAMES.includes(baseNameOf(path)) && !isHidden(path))
    .sort((left, right) => foldersAbove(left).length - foldersAbove(right).length);
  const scopes: Scope[] = [{ ...root, folder: '.' }];
  const problems: Problem[] = [];
  for (const mark of marks) {
    const folder = folderOf(mark);
    if (scopes.some((scope) => scope.folder === folder) || scopedMatcher(scopes, 'ignore')(mark)) continue;
    const parsed = await attempt(() => ownConfigOf(files, folder));
    if (parsed instanceof Problem) problems.push(parsed);
    // A config that was named for the whole audit is not applied a second time where it lies.
    const applies =
      !(parsed instanceof Problem) && !(options.config !== undefined && isDeepStrictEqual(parsed.config, root.config));
    const { config, problemAt } = applies ? parsed : NO_CONFIG;
    const { infer } = scopesOver(scopes, folder).at(-1)!.config;
    scopes.push({ folder, config: { infer, ...config }, problemAt });
  }
  return { scopes, problems };
}

/** What the root calls a file set that `folder` calls `name`. */
export function setNameFromRoot(folder: string, name: string): string {
  if (folder === '.') return name;
  return /^\.(#|$)/.test(name) ? folder + name.slice(1) : pathIn(folder, name);
}

function waiverFromRoot(folder: string, waiver: Waiver): Waiver {
  const subject = traitsOf(waiver.rule).topic === 'mappings' ? pathIn(folder, waiver.subject) : waiver.subject;
  return { ...waiver, set: setNameFromRoot(folder, waiver.set), subject };
}

/** The root's config with the lists of the others added, as the root would write them. */
export function combinedConfig([root, ...inner]: readonly Scope[]): Config {
  const combined = { ...root!.config };
  for (const { folder, config } of inner) {
    for (const key of ['ignore', 'checksum-only'] as const)
      if (config[key]) combined[key] = [...(combined[key] ?? []), ...config[key].map((glob) => pathIn(folder, glob))];
    if (config.waivers)
      combined.waivers = [...(combined.waivers ?? []), ...config.waivers.map((one) => waiverFromRoot(folder, one))];
  }
  return combined;
}

/** The rules' settings in a folder. The nearest config wins. */
export function rulesIn(scopes: readonly Scope[], folder: string): Config['rules'] {
  return Object.assign({}, ...scopesOver(scopes, folder).map(({ config }) => config.rules));
}
