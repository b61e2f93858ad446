import { createReadStream, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { ParsedConfig } from '../config/parse-config.ts';
import { NotText } from '../formats/text/decode.ts';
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

/** Version 1 of the config is Unicode or, as older Windows editors save it, Windows-1252. */
async function configIn(path: string, textIn: (encoding?: string) => Promise<string>): Promise<ParsedConfig> {
  const text = await textIn().catch((error) =>
    error instanceof NotText ? textIn('windows-1252') : Promise.reject(error),
  );
  return configFrom(text, path);
}

export async function readConfigText(path: string, cwd = '.', encoding?: string): Promise<string> {
  const location = resolve(cwd, path);
  if (!statSync(location, { throwIfNoEntry: false })?.isFile())
    throw new Problem(`There is no config file ${quoted(path)}.`, 'Check the path.');
  return textOf({ path, encoding, chunks: createReadStream(location) }, LIMITS.configBytes);
}

export function configOnDisk(path: string, cwd?: string): Promise<ParsedConfig> {
  return configIn(path, (encoding) => readConfigText(path, cwd, encoding));
}

export async function configAmong(files: ReleaseFiles, path: string | undefined): Promise<ParsedConfig> {
  if (path === undefined || !files.get(path)) return NO_CONFIG;
  return configIn(path, (encoding) => textOf({ path, encoding, chunks: files.read(path) }, LIMITS.configBytes));
}

export async function ownConfigOf(files: ReleaseFiles, folder = '.'): Promise<ParsedConfig> {
  const [path, second] = CONFIG_NAMES.map((name) => pathIn(folder, name)).filter((name) => files.get(name));
  if (second) throw new Problem(`It stands beside ${path}.`, 'Keep one of the two.', { path: second });
  return configAmong(files, path);
}

export async function loadConfig(files: ReleaseFiles, { config, cwd }: OpenOptions): Promise<ParsedConfig> {
  return config === undefined ? ownConfigOf(files) : configOnDisk(config, cwd);
}
