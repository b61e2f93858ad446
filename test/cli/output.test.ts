import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, lstatSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { MISALIGNED, RENUMBERED, SOUND } from '../nightly/releases.ts';
import { within } from '../support/audit.ts';
import { folderWith, writeFiles } from '../support/folders.ts';
import { benchlint, ROOT } from '../support/run.ts';

const testPosix = process.platform === 'win32' ? test.skip : test;
const testFullDisk = existsSync('/dev/full') ? test : test.skip;

function inShell(script) {
  const env = { ...process.env, NODE: process.execPath, CLI: join(ROOT, 'dist/cli.js') };
  const { status, stderr } = spawnSync('sh', ['-c', script], { cwd: folderWith(SOUND), env, encoding: 'utf8' });
  return [status, stderr];
}
const ONE_LINE = expect.stringMatching(/^benchlint: Standard output can't be written.*\n$/);

testFullDisk.each(['check', 'explain', 'check --help'])('%s onto a full disk exits with 2', (command) => {
  expect(inShell(`"$NODE" "$CLI" ${command} > /dev/full`)).toEqual([2, ONE_LINE]);
});

testPosix('a report that is cut short is no pass', () => {
  expect(inShell('ulimit -f 1; "$NODE" "$CLI" check --format json > .report')).toEqual([2, ONE_LINE]);
  expect(inShell('"$NODE" "$CLI" check --format json > .report')).toEqual([0, '']);
});

testPosix("waive writes through a link, and keeps the config's permissions", async () => {
  const cwd = folderWith({ ...MISALIGNED, 'ci/shared.yml': 'version: 1\n' });
  chmodSync(join(cwd, 'ci/shared.yml'), 0o640);
  symlinkSync('ci/shared.yml', join(cwd, 'benchlint.yml'));
  expect((await benchlint(['waive', 'identity/item-is-entity', '--reason', 'Known'], { cwd })).code).toBe(0);
  expect(lstatSync(join(cwd, 'benchlint.yml')).isSymbolicLink()).toBe(true);
  expect(readFileSync(join(cwd, 'ci/shared.yml'), 'utf8')).toContain('reason: Known');
  expect(statSync(join(cwd, 'ci/shared.yml')).mode & 0o777).toBe(0o640);
});

testPosix('lock writes through a link inside the release, and through no other', async () => {
  const outer = folderWith({ 'other.json': 'mine', 'data/.meta/lock.json': '{}' });
  const cwd = writeFiles(join(outer, 'data'), SOUND);
  const link = join(cwd, 'benchlint.lock.json');
  symlinkSync('../other.json', link);
  expect((await benchlint(['lock'], { cwd })).code).toBe(2);
  expect(readFileSync(link, 'utf8')).toBe('mine');
  rmSync(link);
  symlinkSync('.meta/lock.json', link);
  expect((await benchlint(['lock'], { cwd })).code).toBe(0);
  expect(JSON.parse(readFileSync(join(cwd, '.meta/lock.json'), 'utf8')).version).toBe(1);
});

testPosix("lock leaves the blobs of the Hub's cache as they are", async () => {
  const dataset = join(folderWith({ 'datasets--o--n/blobs/ab12': '{}' }), 'datasets--o--n');
  const cwd = writeFiles(join(dataset, 'snapshots/c'), SOUND);
  symlinkSync('../../blobs/ab12', join(cwd, 'benchlint.lock.json'));
  expect((await benchlint(['lock'], { cwd })).code).toBe(0);
  expect(readFileSync(join(dataset, 'blobs/ab12'), 'utf8')).toBe('{}');
});

test.each([
  ['diff', '.', '.'],
  ['lock', '.'],
  ['waive', 'identity/item-is-entity', '--reason', 'Known'],
])('the JSON of %s gives a runner no command, and keeps its names', async (...args) => {
  const cwd = folderWith(within('##[error]x', MISALIGNED));
  const { stdout } = await benchlint([...args, '--format', 'json'], { cwd });
  expect(stdout).not.toContain('##[');
  expect(JSON.stringify(JSON.parse(stdout))).toContain('##[error]x/kg');
});

test('what waive writes outlasts a renumbering', async () => {
  const leaking = (files) => ({ ...files, 'kg/test.txt': files['kg/train.txt'] });
  const cwd = folderWith(leaking(SOUND));
  await benchlint(['waive', 'splits/disjoint', '--reason', 'Known'], { cwd });
  writeFiles(cwd, leaking(RENUMBERED));
  const { checks } = JSON.parse((await benchlint(['check', '--format', 'json'], { cwd })).stdout);
  expect(checks.filter(({ rule }) => rule === 'splits/disjoint')).toMatchObject([{ status: 'waived' }]);
});
