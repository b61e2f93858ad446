import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Source } from '../model/source.ts';
import { quoted } from '../model/wording.ts';
import { openDirectory } from './directory.ts';
import { SourceFailure } from './failure.ts';
import type { SourceOptions } from './options.ts';

export type { SourceOptions } from './options.ts';

export async function openSource(address: string, options: SourceOptions = {}): Promise<Source> {
  const location = resolve(options.cwd ?? '.', address);
  if (statSync(location, { throwIfNoEntry: false })?.isDirectory()) return openDirectory(location, address);
  throw new SourceFailure('missing', `There is no folder ${quoted(address)}.`, 'Check the path.');
}
