import { existsSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import picomatch from 'picomatch';
import type { Config } from '../config/config-schema.ts';
import type { Source } from '../model/source.ts';
import { configOnDisk } from '../release/load-config.ts';
import type { OpenOptions } from '../release/options.ts';
import { CONFIG_NAMES } from '../shared/own-files.ts';
import { parseAddress } from '../sources/address.ts';

export interface NightlyOptions extends OpenOptions {
  /** `config`, else the checkout's. It says what is published, and serves each version that has no other. */
  checkout?: { path: string; config: Config };
}

/** `folder` is where the checkout's config lies, from the working directory. */
export async function withCheckoutConfig(folder: string, options: OpenOptions): Promise<NightlyOptions> {
  const paths = CONFIG_NAMES.map((name) => posix.join(folder, name));
  const path = options.config ?? paths.find((candidate) => existsSync(resolve(options.cwd ?? '.', candidate)));
  if (path === undefined) return options;
  const { config } = await configOnDisk(path, options.cwd);
  return { ...options, checkout: { path, config } };
}

/** What was asked for, else `published` in the config. */
export function publishedOf(given: readonly string[], { checkout }: NightlyOptions): readonly string[] {
  return given.length > 0 ? given : (checkout?.config.published ?? []);
}

/** The first of `published-configs` whose pattern fits the version's address or its name. */
function assignedConfig(source: string, { checkout }: NightlyOptions): string | undefined {
  const address = parseAddress(source);
  const names = address.kind === 'local' || !address.revision ? [source] : [source, address.revision];
  const fits = (pattern: string): boolean =>
    names.some((name) => name === pattern || picomatch.isMatch(name, pattern, { bash: true, nonegate: true }));
  const path = Object.entries(checkout?.config['published-configs'] ?? {}).find(([pattern]) => fits(pattern))?.[1];
  return path && posix.join(posix.dirname(checkout!.path.replaceAll('\\', '/')), path);
}

export function optionsFor({ label, files }: Source, options: NightlyOptions): OpenOptions {
  const hasOwn = files.some(({ path }) => CONFIG_NAMES.some((name) => name === path));
  const usual = options.config ?? (hasOwn ? undefined : options.checkout?.path);
  return { ...options, config: assignedConfig(label, options) ?? usual };
}
