import { createReadStream, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { ParsedConfig } from '../config/parse-config.ts';
import { RULE_IDS } from '../rules/registry.ts';
import { LIMITS } from '../shared/limits.ts';
import { CONFIG_NAMES } from '../shared/own-files.ts';
import { pathIn } from '../shared/paths.ts';
import { Problem } from '../shared/problem.ts';
import { quoted } from '../shared/wording.ts';
import type { OpenOptions } from './options.ts';
import { type ReleaseFiles, textOf } from './release-files.ts';

export const NO_CONFIG: ParsedConfig = { config: {}, problemAt: (_, cause, remedy) => new Problem(cause, remedy) };

/** The YAML and zod libraries load only when there is a config. */
export async function configFrom(text: string, path: string): Promise<ParsedConfig> {
  return (await import('../config/parse-config.ts')).parseConfig(text, path, RULE_IDS);
}

export async function readConfigText(path: string, cwd = '.'): Promise<string> {
  const location = resolve(cwd, path);
  if (!statSync(location, { throwIfNoEntry: false })?.isFile())
    throw new Problem(`There is no config file ${quoted(path)}.`, 'Check the path.');
  return textOf({ path, chunks: createReadStream(location) }, LIMITS.configBytes);
}

export async function ownConfigOf(files: ReleaseFiles, folder = '.'): Promise<ParsedConfig> {
  const [path, second] = CONFIG_NAMES.map((name) => pathIn(folder, name)).filter((name) => files.get(name));
  if (second) throw new Problem(`It stands beside ${path}.`, 'Keep one of the two.', { path: second });
  return path ? configFrom(await files.text(path, LIMITS.configBytes), path) : NO_CONFIG;
}

export async function loadConfig(files: ReleaseFiles, { config, cwd }: OpenOptions): Promise<ParsedConfig> {
  return config === undefined ? ownConfigOf(files) : configFrom(await readConfigText(config, cwd), config);
}
