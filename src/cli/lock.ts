import { join } from 'node:path';
import type { Command } from 'commander';
import { LOCK_NAME } from '../shared/own-files.ts';
import { Problem } from '../shared/problem.ts';
import { counted, quoted } from '../shared/wording.ts';
import { requireFolder } from './folders.ts';
import { emitTextOrJson, type OutputFlags, progress, replaceFile, withOutput } from './output.ts';

async function lock(folder: string, flags: OutputFlags & { config?: string }): Promise<void> {
  requireFolder(folder);
  const { withRelease } = await import('../release/open-release.ts');
  const { lockOf } = await import('../lock/lock.ts');
  const { lockText } = await import('../config/lockfile.ts');
  const path = join(folder, LOCK_NAME);
  const locked = await withRelease(folder, { config: flags.config, progress }, (release) => {
    // No audit would read it, and writing through a stranger's link could hit any file.
    const refused = release.files.get(LOCK_NAME)?.refused;
    if (refused) throw new Problem(`${refused}.`, 'Remove it, and lock again.', { path });
    return lockOf(release);
  });
  const text = lockText(locked);
  replaceFile(path, text);
  const done = `Wrote ${quoted(path)}: ${counted(locked.files.length, 'file')}, release ${locked.digest.slice(0, 12)}. Commit it with the data.`;
  emitTextOrJson([done], JSON.parse(text), flags);
}

export function register(program: Command): void {
  const command = program
    .command('lock')
    .description(`write ${LOCK_NAME}, which later audits hold the files to`)
    .argument('[dir]', 'the release', '.')
    .option('--config <file>', 'the config (default: benchlint.yml in the release)');
  withOutput(command, ['text', 'json']).action(lock);
}
