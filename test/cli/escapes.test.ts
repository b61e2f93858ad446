import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { tarGzOf } from '../sources/packing.ts';
import { pullRequestEvent, runAction } from '../support/action.ts';
import { TINY } from '../support/audit.ts';
import { folderWith } from '../support/folders.ts';
import { startGitHub } from '../support/github-mock.ts';
import { benchlint } from '../support/run.ts';

/** Loaded before the bundle. The first write to a temporary file never ends, and `FAULT` comes of it. */
const INJECTOR = `
import files from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
const fail = () => { throw new TypeError('out of the blue'); };
const faults = {
  callback: () => [1, 2].map(() => setImmediate(fail)),
  rejection: () => Promise.resolve().then(fail),
  silence: () => {},
};
for (const signal of ['SIGINT', 'SIGTERM']) faults[signal] = () => setTimeout(() => {}, 60_000, process.kill(process.pid, signal));
files.writeFile = () => (faults[process.env.FAULT](), new Promise(() => {}));
syncBuiltinESMExports();`;
const nodeFlags = ['--import', pathToFileURL(join(folderWith({ 'inject.mjs': INJECTOR }), 'inject.mjs')).href];
const cwd = folderWith({ 'data.tgz': await tarGzOf(TINY) });

function faulty(FAULT) {
  const temp = folderWith();
  return { options: { nodeFlags, env: { FAULT, TMPDIR: temp, TEMP: temp } }, leftOver: () => readdirSync(temp) };
}

test.each([
  ['callback', 'out of the blue'],
  ['rejection', 'out of the blue'],
  ['silence', 'never came'],
])('a %s that no code awaits ends as an incomplete report, with no file left', async (fault, cause) => {
  const { options, leftOver } = faulty(fault);
  const { code, stdout, stderr } = await benchlint(['check', 'data.tgz', '--format', 'json'], { cwd, ...options });
  expect([code, stderr, leftOver()]).toEqual([2, '', []]);
  expect(JSON.parse(stdout)).toMatchObject({
    verdict: 'incomplete',
    obstacles: [{ message: expect.stringContaining(cause) }],
  });
});

// Windows ends a process on a signal without letting it clear up.
(process.platform === 'win32' ? test.skip : test).each(['SIGINT', 'SIGTERM'])('%s leaves no file', async (fault) => {
  const { options, leftOver } = faulty(fault);
  const { signal } = await benchlint(['check', 'data.tgz'], { cwd, ...options });
  expect([signal, leftOver()]).toEqual([fault, []]);
});

test('a command without a report says why it stopped, with no stack', async () => {
  const { options, leftOver } = faulty('callback');
  const { code, stderr } = await benchlint(['diff', 'data.tgz', 'data.tgz'], { cwd, ...options });
  expect([code, leftOver()]).toEqual([2, []]);
  expect(stderr).toMatch(/^benchlint stopped: out of the blue\.\n.*BENCHLINT_DEBUG.*\n$/);
});

test('the Action still sets its outputs, and its comment turns red', async () => {
  const { options, leftOver } = faulty('callback');
  const github = await startGitHub();
  const event = pullRequestEvent(github.addPull({ files: ['data.tgz'] }));
  const { code, outputs, report } = await runAction(github, {
    workspace: cwd,
    ...event,
    inputs: { path: 'data.tgz' },
    ...options,
  });
  expect([code, outputs.verdict, report.verdict, leftOver()]).toEqual([1, 'incomplete', 'incomplete', []]);
  expect(github.comments).toMatchObject([{ body: expect.stringMatching(/❌.*out of the blue/s) }]);
});
