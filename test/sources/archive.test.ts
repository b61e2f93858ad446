import { randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { LIMITS } from '../../src/shared/limits.ts';
import { UnpackAllowance } from '../../src/sources/archive/members.ts';
import { openSource } from '../../src/sources/open.ts';
import { folderWith } from '../support/folders.ts';
import { benchlint } from '../support/run.ts';
import { tarGzOf, tarOf, zipOf } from './packing.ts';
import { bytesOf, contentsOf, failure, pathsOf, problem, refusalsOf, sha256, textOf } from './reading.ts';

const link = (linkname) => ({ type: 'symlink', linkname });

async function opened(name, content, look) {
  const source = await openSource(name, { cwd: folderWith({ [name]: await content }) });
  try {
    return await look(source);
  } finally {
    await source.close();
  }
}

test.each([0, 6])('entries of a zip at level %i may be left half read, side by side', async (level) => {
  const content = randomBytes(600_000);
  await opened('x.zip', zipOf({ a: content, b: content, c: content }, level), async (source) => {
    const peek = async (path) => {
      for await (const chunk of source.read(path)) return chunk[0];
    };
    expect(await Promise.all([...'abcabc'].map(peek))).toEqual(Array(6).fill(content[0]));
    // This one is never ended, and must not keep the archive from closing.
    await source.read('a')[Symbol.asyncIterator]().next();
    expect(sha256(await bytesOf(source, 'b'))).toBe(sha256(content));
  });
});

describe.each([
  ['data.zip', zipOf],
  ['data.tar.gz', tarGzOf],
])('%s', (name, pack) => {
  test('gives each file exactly, in any order and more than once', async () => {
    const big = randomBytes(1_500_000);
    const long = `${'long/'.repeat(30)}name`;
    await opened(name, pack({ './kg/é x.txt': 'é', big, empty: '', [long]: 'l' }), async (source) => {
      expect(pathsOf(source)).toEqual(['big', 'empty', 'kg/é x.txt', long]);
      expect(source.files[0].bytes).toBe(big.length);
      for (const _ of [1, 2]) {
        expect([await textOf(source, 'kg/é x.txt'), await textOf(source, 'empty')]).toEqual(['é', '']);
        expect(sha256(await bytesOf(source, 'big'))).toBe(sha256(big));
      }
    });
  });

  test.each([
    ['is named like the archive', { 'data/kg/a': '' }, ['kg/a']],
    ['holds the config', { 'v2/benchlint.yml': '', 'v2/kg/a': '' }, ['benchlint.yml', 'kg/a']],
    ['has only litter beside it', { 'data/a': '', 'data/._a': '', '.DS_Store': '', '__MACOSX/data/._a': '' }, ['a']],
    ['is a part of the release', { 'kg/1hop/a': '' }, ['kg/1hop/a']],
    ['is not alone', { 'data/a': '', b: '' }, ['b', 'data/a']],
  ])('a top folder that %s', async (_, members, paths) => {
    expect(await opened(name, pack(members), pathsOf)).toEqual(paths);
  });

  test.each(['../up', 'a/../../up', '/absolute', 'C:/drive', '..\\up'])('is refused for holding %s', async (path) => {
    await expect(opened(name, pack({ fine: '', [path]: '' }), pathsOf)).rejects.toMatchObject(
      failure('corrupt', /leaves the archive/),
    );
  });

  test('follows links that stay inside, and never reads the others or special files', async () => {
    const members = {
      'v1/a': 'x',
      latest: link('v1'),
      out: link('../outside'),
      absolute: link('/outside'),
      ping: link('pong'),
      pong: link('ping'),
      pipe: { type: 'fifo' },
    };
    await opened(name, pack(members), async (source) => {
      expect(await contentsOf(source)).toEqual({ 'latest/a': 'x', 'v1/a': 'x' });
      expect(refusalsOf(source)).toEqual({
        out: 'is a link that leaves the audited folder',
        absolute: 'is a link that leaves the audited folder',
        ping: 'is a link that loops',
        pong: 'is a link that loops',
        pipe: 'is not a regular file',
      });
      await expect(textOf(source, 'out')).rejects.toMatchObject(problem(/^out: is a link that leaves/));
    });
  });

  test('links that multiply meet a limit', async () => {
    const members = { 'd30/a': '' };
    for (let at = 0; at < 30; at++) for (const side of 'lr') members[`d${at}/${side}`] = link(`../d${at + 1}`);
    await expect(opened(name, pack(members), pathsOf)).rejects.toMatchObject(problem(/more than 100,000 entries/));
  });

  test('nesting meets a limit', async () => {
    await expect(opened(name, pack({ [`${'d/'.repeat(101)}a`]: '' }), pathsOf)).rejects.toMatchObject(
      problem(/limit of 100 folders/),
    );
  });

  test.each([
    ['cut short', (whole) => whole.subarray(0, -6)],
    ['cut in half', (whole) => whole.subarray(0, whole.length / 2)],
    ['empty', () => ''],
    ['a web page', () => '<html>Sign in</html>'],
    ['changed in one byte', (whole) => Buffer.from(whole).fill(whole[2000] ^ 1, 2000, 2001)],
  ])('is damaged when %s', async (_, spoil) => {
    const spoiled = spoil(await pack({ a: randomBytes(5000) }));
    await expect(opened(name, spoiled, contentsOf)).rejects.toMatchObject(failure('corrupt', /data\..* is damaged/));
  });

  test('says so when it is an LFS pointer', async () => {
    const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${sha256('')}\nsize 200\n`;
    await expect(opened(name, pointer, pathsOf)).rejects.toMatchObject(problem(/Git LFS pointer/, /git lfs pull/));
  });
});

describe('a tar', () => {
  test('resolves hard links, and refuses a repeated path', async () => {
    const members = [
      ['a', 'x'],
      ['hard', { type: 'link', linkname: 'a' }],
      ['out', { type: 'link', linkname: '../a' }],
      ['twice', '1'],
      ['twice', '2'],
    ];
    await opened('x.tgz', tarGzOf(members), async (source) => {
      expect(await contentsOf(source)).toEqual({ a: 'x', hard: 'x' });
      expect(Object.keys(refusalsOf(source))).toEqual(['out', 'twice']);
    });
  });

  test('that was cut before it was compressed is damaged', async () => {
    const cut = (await tarOf({ a: 'x'.repeat(5000) })).subarray(0, 2000);
    await expect(opened('x.tgz', gzipSync(cut), pathsOf)).rejects.toMatchObject(failure('corrupt', /damaged/));
  });
});

describe('a zip', () => {
  function declaring(bytes) {
    const zip = zipOf({ a: 'x'.repeat(5000) });
    zip.writeUInt32LE(bytes, zip.indexOf('PK\x01\x02') + 24);
    return zip;
  }

  test('that declares too much is refused before anything is inflated', async () => {
    await expect(opened('x.zip', declaring(2 ** 31), pathsOf)).rejects.toMatchObject(problem(/limit on unpacking/));
  });

  test('that holds more than it declares is damaged', async () => {
    await expect(opened('x.zip', declaring(10), contentsOf)).rejects.toMatchObject(failure('corrupt', /too many/));
  });

  test('names an encrypted file', async () => {
    const zip = zipOf({ a: 'x'.repeat(5000) });
    zip[zip.indexOf('PK\x01\x02') + 8] |= 1;
    expect(await opened('x.zip', zip, refusalsOf)).toEqual({ a: expect.stringMatching(/encrypted/) });
  });
});

test('the archives of one source share their limits', () => {
  const allowance = new UnpackAllowance();
  allowance.spendBytes('a.zip', LIMITS.unpackRatioFromBytes);
  expect(() => allowance.spendBytes('b.zip', 1)).toThrow(/`b.zip` passes the limit on unpacking/);
  allowance.spendEntries('a.zip', LIMITS.archiveEntries);
  expect(() => allowance.spendEntries('b.zip', 1)).toThrow(/limit of 100,000 archive entries/);
});

describe('under a cap on memory and time', () => {
  const repeated = (part, times) => Buffer.concat(Array(times).fill(gzipSync(part)));
  const headerOf = async (member) => (await tarOf({ a: member })).subarray(0, 512);

  test.each([
    ['16 GiB of padding', () => repeated(Buffer.alloc(2 ** 24), 1024), /limit on unpacking/],
    [
      'a million entries',
      async () => repeated(Buffer.concat(Array(1000).fill(await headerOf(''))), 1000),
      /limit of 100,000 archive entries/,
    ],
  ])('a tar of %s is refused, and leaves nothing behind', async (_, bomb, message) => {
    const [cwd, temp] = [folderWith({ 'x.tgz': await bomb() }), folderWith()];
    const env = { TMPDIR: temp, TEMP: temp };
    const run = await benchlint(['check', 'x.tgz'], { cwd, env, nodeFlags: ['--max-old-space-size=128'] });
    expect(run).toMatchObject({ code: 2, stdout: expect.stringMatching(message) });
    expect(readdirSync(temp)).toEqual([]);
  });
});
