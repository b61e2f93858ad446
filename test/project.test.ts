import { execSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from '@jest/globals';
import { RULE_IDS } from '../src/rules/registry.ts';
import { TOOL } from '../src/shared/tool.ts';
import { TINY_MISALIGNED, within } from './support/audit.ts';
import { folderWith } from './support/folders.ts';
import { repositoryWith } from './support/git.ts';
import { ROOT, runNode } from './support/run.ts';

const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

/** From the bottom up. A folder imports only from those of earlier rows. */
const TIERS = [
  ['shared'],
  ['columns'],
  ['model', 'report'],
  ['analysis'],
  ['compare'],
  ['formats', 'config'],
  ['sources'],
  ['rules', 'discovery'],
  ['release'],
  ['engine'],
  ['comment'],
  ['github', 'reporters'],
  ['diff', 'lock'],
  ['repair', 'init', 'nightly', 'hub'],
  ['experiments'],
  ['cli', 'action', 'index.ts'],
];
/** Rules see promises, and never a file. */
const CLOSED_TO_RULES = ['formats', 'sources', 'config'];

const SOURCES = readdirSync(join(ROOT, 'src'), { recursive: true })
  .filter((path) => path.endsWith('.ts'))
  .map((path) => ({ file: path.replaceAll(sep, '/'), text: readFileSync(join(ROOT, 'src', path), 'utf8') }));

/** The lines that match, in the files outside a folder. */
function linesOutside(folder, pattern) {
  return SOURCES.filter(({ file }) => !file.startsWith(`${folder}/`)).flatMap(({ file, text }) =>
    text.split('\n').flatMap((line) => (pattern.test(line) ? `${file}: ${line.trim()}` : [])),
  );
}

test('imports point down', () => {
  const tierOf = (folder) => TIERS.findIndex((tier) => tier.includes(folder));
  const imports = SOURCES.flatMap(({ file, text }) =>
    [...text.matchAll(/(?:from |import\()'(\.[^']+\.ts)'/g)].map(([, target]) => ({
      file,
      from: file.split('/')[0],
      to: join(dirname(file), target).split(sep)[0],
    })),
  );
  const isAllowed = ({ from, to }) =>
    to === from ||
    (tierOf(to) >= 0 && tierOf(to) < tierOf(from) && !(from === 'rules' && CLOSED_TO_RULES.includes(to)));
  expect(imports.length).toBeGreaterThan(100);
  expect(imports.filter((one) => !isAllowed(one)).map(({ file, to }) => `${file} imports ${to}`)).toEqual([]);
});

test("only discovery tests a layout's name", () => {
  expect(
    linesOutside(
      'discovery',
      /\blayout\s*[!=]==?\s*['"`]|['"`]\s*[!=]==?\s*[\w.]*\blayout\b|\((\w+\.)?layout\)\s*\{|\]\.includes\([\w.]*layout\)/,
    ),
  ).toEqual([]);
});

test("only the rules test a rule's ID", () => {
  const families = [...new Set(RULE_IDS.map((id) => id.split('/')[0]))].join('|');
  const tested = String.raw`([!=]== |= |case |With\(|includes\(|\[)'(${families})/|/\^?\(?(${families})\\/|\brule [!=]== \w+\.id\b`;
  expect(linesOutside('rules', new RegExp(tested))).toEqual([]);
  expect(linesOutside('rules', new RegExp(`/rules/(${families})/`))).toEqual([]);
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
