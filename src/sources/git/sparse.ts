import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Source } from '../../model/source.ts';
import { isFolder, topOf } from '../../shared/disk.ts';
import { entriesOf, REFUSALS, refusedEntry, sourceOf } from '../entries.ts';
import { inSkippedFolder } from '../paths.ts';
import { recordsOf, tryGit } from './command.ts';

/** The files below `folder` that git tracks and leaves out of the checkout. */
async function leftOutPaths(folder: string): Promise<string[]> {
  const own = join(topOf(folder, ['.git']), '.git');
  // Most checkouts are whole, which shows without starting git. In a linked work tree, `.git` is a file.
  if (!existsSync(isFolder(own) ? join(own, 'info', 'sparse-checkout') : own)) return [];
  // The repository's own config may name a monitor, which is a program.
  const { output } = await tryGit(folder, ['-c', 'core.fsmonitor=false', 'ls-files', '-t', '-z']);
  return recordsOf(output, '\0')
    .flatMap((record) => (record.startsWith('S ') ? record.slice(2) : []))
    .filter((path) => !inSkippedFolder(path) && !existsSync(join(folder, path)));
}

/** The source of `folder`, with a refused entry for each file that a sparse checkout lacks, so that none seems removed. */
export async function withLeftOutFiles(source: Source, folder: string): Promise<Source> {
  const absent = (await leftOutPaths(folder)).map((path) => refusedEntry(path, REFUSALS.leftOut));
  return absent.length > 0 ? sourceOf([...entriesOf(source), ...absent], source) : source;
}
