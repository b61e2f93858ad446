import { execSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from '@jest/globals';
import { TOOL } from '../src/model/tool.ts';
import { TINY_MISALIGNED, within } from './support/audit.ts';
import { folderWith } from './support/folders.ts';
import { repositoryWith } from './support/git.ts';
import { ROOT, runNode } from './support/run.ts';

const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

const TIERS = [
  ['model'],
  ['rules', 'layouts', 'formats', 'sources', 'config'],
  ['engine', 'reporters'],
  ['github'],
  ['repair', 'experiments', 'init', 'nightly'],
  ['cli', 'action', 'index.ts'],
];
const ONLY_MODEL = ['rules', 'layouts', 'reporters'];

/** Each import of ours as the two top folders under src, with the file that has it. */
function imports() {
  const files = readdirSync(join(ROOT, 'src'), { recursive: true }).filter((path) => path.endsWith('.ts'));
  return files.flatMap((file) =>
    [...readFileSync(join(ROOT, 'src', file), 'utf8').matchAll(/(from |import\()'(\.[^']+\.ts)'/g)].map(
      ([, how, target]) => ({
        file: file.replaceAll(sep, '/'),
        from: file.split(sep)[0],
        to: join(dirname(file), target).split(sep)[0],
        lazy: how !== 'from ',
      }),
    ),
  );
}

test('imports point one way', () => {
  const tierOf = (folder) => TIERS.findIndex((tier) => tier.includes(folder));
  const isAllowed = ({ from, to, lazy }) => {
    if (to === from || to === 'model') return tierOf(from) >= 0;
    // The engine reads training logs with the experiments' reader, which it loads only when the config has `runs`.
    if (from === 'engine' && to === 'experiments') return lazy;
    return !ONLY_MODEL.includes(from) && tierOf(to) >= 0 && tierOf(to) < tierOf(from);
  };
  expect(imports().length).toBeGreaterThan(100);
  expect(
    imports()
      .filter((one) => !isAllowed(one))
      .map(({ file, to }) => `${file} imports ${to}`),
  ).toEqual([]);
});

test('the tool knows its version', () => {
  expect(TOOL).toEqual({ name: manifest.name, version: manifest.version });
});

describe('installed outside the checkout', () => {
  const npm = (command, cwd) =>
    execSync(`npm ${command}`, {
      cwd,
      encoding: 'utf8',
      stdio: 'pipe',
      env: {
        ...process.env,
        npm_config_offline: 'true',
        npm_config_audit: 'false',
        npm_config_update_notifier: 'false',
      },
    });

  function packed() {
    const folder = folderWith();
    return join(folder, npm(`pack --silent --pack-destination "${folder}"`, ROOT).trim());
  }

  function gitUrl() {
    const repository = repositoryWith();
    for (const path of ['package.json', 'package-lock.json', ...manifest.files])
      cpSync(join(ROOT, path), join(repository.folder, path), { recursive: true });
    repository.commit();
    return `git+${pathToFileURL(repository.folder)}`;
  }

  test.each([
    ['npm pack', packed],
    ['a git URL', gitUrl],
  ])('from %s, the command and the library work', async (_, spec) => {
    const cwd = folderWith({ 'package.json': '{}', ...within('data', TINY_MISALIGNED) });
    npm(`install "${spec()}"`, cwd);
    expect(JSON.parse(npm('exec --no -- benchlint check data --format json --fail-on never', cwd)).verdict).toBe(
      'fail',
    );
    const script =
      "import * as library from 'benchlint'; console.log(Object.keys(library).join(), (await library.audit('data')).verdict)";
    expect((await runNode(['--input-type=module', '--eval', script], { cwd })).stdout).toBe('audit fail\n');
  });
});
