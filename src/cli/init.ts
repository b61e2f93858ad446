import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import type { Command } from 'commander';
import { isFolder, relativePath, topOf } from '../shared/disk.ts';
import { CONFIG_NAMES } from '../shared/own-files.ts';
import { shellWord } from '../shared/paths.ts';
import { counted, listed, quoted } from '../shared/wording.ts';
import { emitTextOrJson, type OutputFlags, progress, replaceFile, withOutput } from './output.ts';

async function detectedConfig(folder: string): Promise<{ text: string; found: string[] }> {
  const { withRelease } = await import('../release/open-release.ts');
  const { proposeConfig } = await import('../init/propose-config.ts');
  const { text, sets, tables, described } = await withRelease(folder, { progress }, proposeConfig);
  const found = [
    ...(sets.length > 0 ? [`Found ${counted(sets.length, 'file set')}: ${listed(sets.map(quoted))}.`] : []),
    ...(tables.length > 0
      ? [
          `Proposed ${counted(tables.length, 'table')}: ${listed(tables.map(quoted))}. Each guess has its evidence above it, so check them.`,
        ]
      : []),
    ...(described.length > 0
      ? [`Left out what has a descriptor or a config of its own: ${listed(described.map(quoted))}.`]
      : []),
  ];
  return { text, found: found.length > 0 ? found : ['Found no file set and no table. Declare yours in the config.'] };
}

/** A folder gets its config and its workflows. An archive or a published version gets a config in the working directory. */
async function init(source: string, flags: OutputFlags): Promise<void> {
  const isLocal = isFolder(source);
  const folder = isLocal ? source : '.';
  // GitHub reads workflows only at the top of the repository.
  const top = topOf(resolve(folder), ['.git']);
  const ownConfig = CONFIG_NAMES.map((name) => join(folder, name)).find((path) => existsSync(path));
  const config = ownConfig && isLocal ? undefined : await detectedConfig(source);
  const configPath = ownConfig ?? join(folder, CONFIG_NAMES[0]);
  const { workflowsFor } = await import('../init/workflows.ts');
  const workflows = isLocal ? workflowsFor(relativePath(top, folder)) : [];
  const files = [
    { path: configPath, text: config?.text ?? '' },
    ...workflows.map(([name, text]) => ({ path: relative('.', join(top, '.github', 'workflows', name)), text })),
  ];
  const kept = files.filter(({ path }) => existsSync(path)).map(({ path }) => path);
  const fresh = files.filter(({ path }) => !kept.includes(path));
  for (const { path, text } of fresh) replaceFile(path, text);
  const written = fresh.map(({ path }) => path);
  const lines = [
    ...(config?.found ?? []),
    ...written.map((path) => `Wrote ${quoted(path)}.`),
    ...kept.map((path) => `Kept ${quoted(path)}, which is already there.`),
    `Next: benchlint check ${shellWord(source)}${isLocal ? '' : ` --config ${configPath}`}`,
  ];
  emitTextOrJson(lines, { schemaVersion: 1, written, kept }, flags);
}

export function register(program: Command): void {
  const command = program
    .command('init')
    .description('write the detected config and the workflow files; overwrites nothing')
    .argument('[source]', 'the release: a folder, an archive, or the address of a version', '.');
  withOutput(command, ['text', 'json']).action(init);
}
