import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chmodSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { openSource } from '../../src/sources/open.ts';
import { folderWith } from '../support/folders.ts';
import { bytesOf, contentsOf, failure, pathsOf, problem, refusalsOf, sha256, textOf } from './reading.ts';

const describePosix = process.platform === 'win32' ? describe.skip : describe;

test('lists files in order, without dot-folders and node_modules', async () => {
  const cwd = folderWith({
    'data/b.txt': 'bb',
    'data/a/z.txt': '',
    'data/a.txt': 'a',
    'data/.keep': '',
    'data/.git/config': '',
    'data/a/node_modules/x.json': '',
    'data/inner.zip': 'zip',
  });
  const source = await openSource('data', { cwd });
  expect(source.label).toBe('data');
  expect(source.files).toEqual([
    { path: '.keep', bytes: 0 },
    { path: 'a.txt', bytes: 1 },
    { path: 'a/z.txt', bytes: 0 },
    { path: 'b.txt', bytes: 2 },
    { path: 'inner.zip', bytes: 3 },
  ]);
});

test('reads a file of several chunks whole', async () => {
  const content = randomBytes(2.5 * 2 ** 20);
  const source = await openSource(folderWith({ 'big.bin': content }));
  expect(sha256(await bytesOf(source, 'big.bin'))).toBe(sha256(content));
});

test('two reads at once do not share a buffer', async () => {
  const source = await openSource(folderWith({ a: 'first', b: 'other' }));
  await textOf(source, 'a');
  for await (const chunk of source.read('a')) {
    expect(await textOf(source, 'b')).toBe('other');
    expect(Buffer.from(chunk).toString()).toBe('first');
  }
});

test('reads only what it listed', async () => {
  const source = await openSource('data', { cwd: folderWith({ 'data/a': '', secret: 'x' }) });
  await expect(textOf(source, '../secret')).rejects.toMatchObject(failure('missing', /is not in data/));
});

test('names a file that vanished after the listing', async () => {
  const folder = folderWith({ a: '' });
  const source = await openSource(folder);
  rmSync(join(folder, 'a'));
  await expect(textOf(source, 'a')).rejects.toMatchObject(problem(/^a: can't be read \(ENOENT\)/));
});

test('a folder that does not exist is missing', async () => {
  await expect(openSource('nope', { cwd: folderWith() })).rejects.toMatchObject(failure('missing', /`nope`/));
});

describePosix('links and special files', () => {
  function openWithLinks(files, links, address = '.') {
    const cwd = folderWith(files);
    for (const [path, target] of Object.entries(links)) symlinkSync(target, join(cwd, path));
    return openSource(address, { cwd });
  }

  test('follows links that stay inside', async () => {
    const source = await openWithLinks({ 'v1/a': 'x' }, { latest: 'v1', b: 'v1/a' });
    expect(await contentsOf(source)).toEqual({ b: 'x', 'latest/a': 'x', 'v1/a': 'x' });
  });

  test('the audited folder may itself be a link', async () => {
    expect(pathsOf(await openWithLinks({ 'v1/a': '' }, { latest: 'v1', 'v1/b': 'a' }, 'latest'))).toEqual(['a', 'b']);
  });

  test('refuses links that leave, loop or dangle', async () => {
    const links = { 'd/out': '../d2/secret', 'd/up': '..', 'd/self': 'self', 'd/s/back': '..', 'd/gone': 'nothing' };
    const source = await openWithLinks({ 'd/s/a': '', 'd2/secret': 'x' }, links, 'd');
    expect(refusalsOf(source)).toEqual({
      out: 'is a link that leaves the audited folder',
      up: 'is a link that leaves the audited folder',
      self: 'is a link that loops',
      's/back': 'is a link that loops',
      gone: 'is a link to nothing',
    });
    await expect(textOf(source, 'out')).rejects.toMatchObject(problem(/^out: is a link that leaves/));
  });

  test('ends where two folders link to each other', async () => {
    const source = await openWithLinks({ 'a/x': '', 'b/y': '' }, { 'a/b': '../b', 'b/a': '../a' });
    expect(Object.keys(refusalsOf(source))).toEqual(['a/b/a', 'b/a/b']);
  });

  test("refuses git's own files, but follows git-annex", async () => {
    const files = { '.git/config': 'token', '.git/annex/objects/k': 'data' };
    const source = await openWithLinks(files, { a: '.git/config', b: '.git/annex/objects/k', c: '.git' });
    expect(Object.keys(refusalsOf(source))).toEqual(['a', 'c']);
    expect(await contentsOf(source)).toEqual({ b: 'data' });
  });

  describe("in the Hub's cache", () => {
    const SNAPSHOT = 'datasets--o--n/snapshots/c';
    const files = {
      'datasets--o--n/blobs/ab12': 'data',
      'datasets--o--n/refs/main': 'c',
      'datasets--o--other/blobs/cd34': 'other',
      [`${SNAPSHOT}/kg/own`]: '',
      'elsewhere/own': '',
    };
    const links = {
      [`${SNAPSHOT}/kg/train.txt`]: '../../../blobs/ab12',
      [`${SNAPSHOT}/ref`]: '../../refs/main',
      [`${SNAPSHOT}/other`]: '../../../datasets--o--other/blobs/cd34',
      'elsewhere/blob': '../datasets--o--n/blobs/ab12',
    };

    test("a snapshot's links into its own blobs are followed, and no others", async () => {
      const source = await openWithLinks(files, links, SNAPSHOT);
      expect(await contentsOf(source)).toEqual({ 'kg/own': '', 'kg/train.txt': 'data' });
      expect(Object.keys(refusalsOf(source))).toEqual(['other', 'ref']);
      expect(await textOf(await openWithLinks(files, links, `${SNAPSHOT}/kg`), 'train.txt')).toBe('data');
    });

    test('a link from elsewhere into it is refused', async () => {
      expect(Object.keys(refusalsOf(await openWithLinks(files, links, 'elsewhere')))).toEqual(['blob']);
    });
  });

  test('never opens a pipe', async () => {
    const folder = folderWith();
    execFileSync('mkfifo', [join(folder, 'pipe')]);
    await expect(textOf(await openSource(folder), 'pipe')).rejects.toMatchObject(problem(/not a regular file/));
  });

  (process.getuid?.() === 0 ? test.skip : test)('lists a subfolder that it may not enter', async () => {
    const folder = folderWith();
    mkdirSync(join(folder, 'locked'), { mode: 0 });
    const source = await openSource(folder);
    chmodSync(join(folder, 'locked'), 0o700);
    expect(refusalsOf(source)).toEqual({ locked: "is a folder that can't be listed (EACCES)" });
  });
});
