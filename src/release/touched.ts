import { Codebook } from '../columns/codebook.ts';
import type { Config } from '../config/config-schema.ts';
import { mayBeData, translationsAmong, wasAlwaysData } from '../discovery/data-files.ts';
import { frontMatterOf, isCard, isDescriptor } from '../discovery/layouts/descriptors/index.ts';
import { Data } from '../model/data.ts';
import type { Source } from '../model/source.ts';
import { mediumOf } from '../shared/file-names.ts';
import { matcherOf } from '../shared/globs.ts';
import { LIMITS } from '../shared/limits.ts';
import { CONFIG_NAMES, LOCK_NAME } from '../shared/own-files.ts';
import { baseNameOf } from '../shared/paths.ts';
import { isDvcPointer } from '../sources/dvc.ts';
import { openSource } from '../sources/open.ts';
import { loadConfig } from './load-config.ts';
import { OpenRelease } from './open-release.ts';
import type { OpenOptions } from './options.ts';
import { ReleaseFiles } from './release-files.ts';

/** In any folder, these change what is checked out or how it is audited. */
const SETTINGS: readonly string[] = ['.gitattributes', '.lfsconfig', '.gitmodules', ...CONFIG_NAMES, LOCK_NAME];

/** Most are only prose, so their text decides. */
const isReadme = (path: string): boolean => isDescriptor(path) && path.endsWith('.md');
const isPlainDescriptor = (path: string): boolean => isDescriptor(path) && !isReadme(path);
const cardIn = (text = ''): string => (isCard(text) ? frontMatterOf(text) : '');

export interface Changes {
  /** From the audited root. */
  paths: readonly string[];
  /** Undefined where the base lacks the file, or can't be read. */
  earlierText(path: string): Promise<string | undefined>;
}

/** By name alone, so that it holds for a file that was deleted too. */
function nameTest(
  { tables = {}, runs, ignore = [] }: Config,
  { files }: Source,
  changed: readonly string[],
): (path: string) => boolean {
  const declared = Object.values(tables).flatMap(({ path, splits = {}, schema }) => [
    path,
    schema,
    ...Object.values(splits),
  ]);
  const isDeclared = matcherOf([...declared.filter((path) => path !== undefined), ...(runs?.logs ?? [])]);
  const isIgnored = matcherOf(ignore);
  // A link or a submodule changes as one path, with all the data below it.
  const holdsData = (path: string): boolean =>
    files.some((file) => (file.path === path ? file.refused : file.path.startsWith(`${path}/`)));
  const translations = translationsAmong([...changed, ...files.map(({ path }) => path)]);
  const isTranslation = (path: string): boolean => translations.has(path);
  const kinds = [mayBeData, isTranslation, wasAlwaysData, isDvcPointer, isPlainDescriptor, holdsData];
  return (path) =>
    isDeclared(path) || SETTINGS.includes(baseNameOf(path)) || (!isIgnored(path) && kinds.some((is) => is(path)));
}

/** One of the changed paths that can change the audit. */
export async function touchingPath(
  address: string,
  { paths: changed, earlierText }: Changes,
  options: OpenOptions = {},
): Promise<string | undefined> {
  const source = await openSource(address, options);
  try {
    const files = new ReleaseFiles(source, new Codebook());
    const parsed = await loadConfig(files, options);
    const named = changed.find(nameTest(parsed.config, source, changed));
    if (named !== undefined || changed.length === 0) return named;
    for (const path of changed.filter(isReadme)) {
      const text = files.get(path) && (await files.text(path, LIMITS.descriptorBytes, { isLenient: true }));
      if (cardIn(text) !== cardIn(await earlierText(path))) return path;
    }
    // A promise can cover a file of any name. Only now is discovery worth its time.
    const covered = new Set((await OpenRelease.of(files, new Data(files.codebook), parsed, options)).dataPaths());
    // An image that was deleted is covered no more, and a row may still name it.
    const media = new Set([...covered].map(mediumOf).filter((medium) => medium >= 0));
    return changed.find(
      (path) => (covered.has(path) && !isReadme(path)) || (!files.get(path) && media.has(mediumOf(path))),
    );
  } finally {
    await source.close();
  }
}
