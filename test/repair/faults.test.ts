import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { TINY_MISALIGNED } from '../support/audit.ts';
import { folderWith, readFiles } from '../support/folders.ts';
import { benchlint } from '../support/run.ts';

/** Loaded before the CLI. It runs `FAULT` in place of the write with the number `AT`, or of the write that matches `ON`. */
const INJECTOR = `
import { open } from 'node:fs/promises';
const probe = await open(process.execPath);
const prototype = Object.getPrototypeOf(probe);
await probe.close();
const { writeFile } = prototype;
let writes = 0;
const faults = {
  full: () => Promise.reject(Object.assign(new Error('no space left'), { code: 'ENOSPC' })),
  SIGKILL: () => process.kill(process.pid, 'SIGKILL'),
  SIGTERM: () => new Promise((resolve) => setTimeout(resolve, 60_000, process.kill(process.pid, 'SIGTERM'))),
  garble: (file, data) => writeFile.call(file, String(data).replace('2 0 5', '2 0 4')),
};
prototype.writeFile = function (data) {
  const isDue = ++writes === Number(process.env.AT) || (process.env.ON && String(data).includes(process.env.ON));
  return isDue ? faults[process.env.FAULT](this, data) : writeFile.call(this, data);
};`;
const injector = pathToFileURL(join(folderWith({ 'inject.mjs': INJECTOR }), 'inject.mjs')).href;

async function fixWith(env) {
  const [input, parent] = [folderWith(TINY_MISALIGNED), folderWith()];
  const args = ['fix', input, '--out', join(parent, 'out')];
  const result = await benchlint(args, { nodeFlags: ['--import', injector], env });
  expect(readFiles(input)).toEqual(TINY_MISALIGNED);
  return { ...result, parent, args };
}

const MOMENTS = [{ AT: '1' }, { AT: '6' }, { ON: 'old_id' }, { ON: '"renumbered"' }];

test.each(MOMENTS)('a full disk at %j leaves nothing', async (moment) => {
  const { code, stderr, parent } = await fixWith({ FAULT: 'full', ...moment });
  expect([code, readdirSync(parent)]).toEqual([2, []]);
  expect(stderr).toMatch(/ENOSPC.*nothing was kept/);
});

test.each(MOMENTS)('a kill at %j leaves no output, and the next run clears up', async (moment) => {
  const { code, parent, args } = await fixWith({ FAULT: 'SIGKILL', ...moment });
  expect(code).not.toBe(0);
  expect(readdirSync(parent)).toEqual([expect.stringMatching(/^\.out\.incomplete-/)]);
  expect([(await benchlint(args)).code, readdirSync(parent)]).toEqual([0, ['out']]);
});

// Windows ends a process on SIGTERM without letting it clear up.
(process.platform === 'win32' ? test.skip : test)('a request to stop leaves nothing', async () => {
  const { signal, parent } = await fixWith({ FAULT: 'SIGTERM', AT: '6' });
  expect([signal, readdirSync(parent)]).toEqual(['SIGTERM', []]);
});

test('a fact that is written wrong fails the proof', async () => {
  const { code, stderr, parent } = await fixWith({ FAULT: 'garble', ON: '2 0 5' });
  expect([code, existsSync(join(parent, 'out'))]).toEqual([2, false]);
  expect(stderr).toMatch(/kg_final.txt: .*did not verify/);
});
