import { randomBytes } from 'node:crypto';
import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { findBaseCommit } from '../../src/sources/git/base.ts';
import { changedPaths } from '../../src/sources/git/changes.ts';
import { listVersions, openSource, openVersion } from '../../src/sources/open.ts';
import { folderWith } from '../support/folders.ts';
import { repositoryWith } from '../support/git.ts';
import { bytesOf, contentsOf, failure, pathsOf, problem, refusalsOf, sha256, textOf } from './reading.ts';

const testPosix = process.platform === 'win32' ? test.skip : test;

describe('a commit as a source', () => {
  const big = randomBytes(300_000);
  const repository = repositoryWith({
    'data/kg/é x.txt': 'old',
    'data/big.bin': big,
    'data/.cache/x': '',
    'other/a': 'a',
  });
  const first = repository.head();
  repository.commit({ 'data/kg/é x.txt': 'new', 'later/a': '' });
  const cwd = repository.folder;

  test('lists and reads the tree at the working folder', async () => {
    const source = await openSource('git:HEAD~1', { cwd: join(cwd, 'data') });
    expect(source).toMatchObject({ label: 'git:HEAD~1', revision: first });
    expect(source.files).toEqual([
      { path: 'big.bin', bytes: big.length, blob: repository.git('rev-parse', 'HEAD:data/big.bin') },
      { path: 'kg/é x.txt', bytes: 3, blob: repository.git('rev-parse', 'HEAD~1:data/kg/é x.txt') },
    ]);
    expect(await textOf(source, 'kg/é x.txt')).toBe('old');
    expect(sha256(await bytesOf(source, 'big.bin'))).toBe(sha256(big));
  });

  test('a reader may stop early', async () => {
    const chunks = (await openSource('git:HEAD', { cwd })).read('data/big.bin')[Symbol.asyncIterator]();
    expect((await chunks.next()).value[0]).toBe(big[0]);
    expect(await chunks.return()).toMatchObject({ done: true });
  });

  test('PATH starts at the working folder', async () => {
    expect(await contentsOf(await openSource('git:main:../other', { cwd: join(cwd, 'data') }))).toEqual({ a: 'a' });
  });

  test.each(['later', 'never/existed', 'data/never'])('%s, which the commit lacks, has no files', async (folder) => {
    expect(pathsOf(await openSource(`git:${first}`, { cwd: join(cwd, folder) }))).toEqual([]);
  });

  test.each([
    ['git:nope', failure('missing', /no commit, branch or tag `nope`/)],
    ['git:--output=x', problem(/not a git revision/)],
    ['git:', problem(/names no revision/)],
    ['git:HEAD:..', problem(/not a folder of the repository/)],
    ['git:HEAD:other/a', problem(/not a plain folder/)],
  ])('refuses %s', async (address, expected) => {
    await expect(openSource(address, { cwd })).rejects.toMatchObject(expected);
  });

  test('says so outside a repository', async () => {
    await expect(openSource('git:HEAD', { cwd: folderWith() })).rejects.toMatchObject(problem(/not a git repository/));
  });
});

test('a submodule is never taken for an empty folder', async () => {
  const repository = repositoryWith();
  repository.git('update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},sub`);
  repository.git('commit', '--message', 'Add');
  const cwd = repository.folder;
  expect(refusalsOf(await openSource('git:HEAD', { cwd }))).toEqual({ sub: 'is a submodule' });
  await expect(openSource('git:HEAD:sub/data', { cwd })).rejects.toMatchObject(problem(/plain folder/, /submodule/));
});

test('a lost object is an error, not an empty file', async () => {
  const repository = repositoryWith({ a: 'content' });
  const source = await openSource('git:HEAD', { cwd: repository.folder });
  const { blob } = source.files[0];
  rmSync(join(repository.folder, '.git/objects', blob.slice(0, 2), blob.slice(2)), { force: true });
  await expect(textOf(source, 'a')).rejects.toMatchObject(problem(/git cat-file failed/));
  await expect(openSource('git:HEAD', { cwd: repository.folder })).rejects.toMatchObject(problem(/object/));
});

testPosix('links mean in a commit what they mean on disk', async () => {
  const repository = repositoryWith({ 'd/v1/a': 'x', secret: 's' });
  const links = {
    latest: 'v1',
    b: 'latest/a',
    round: '../d/b',
    out: '../secret',
    self: 'self',
    'v1/up': '..',
    no: 'x',
  };
  for (const [path, target] of Object.entries(links)) symlinkSync(target, join(repository.folder, 'd', path));
  repository.commit();
  const cwd = join(repository.folder, 'd');
  const [committed, onDisk] = [await openSource('git:HEAD', { cwd }), await openSource('.', { cwd })];
  expect(await contentsOf(committed)).toEqual({ b: 'x', round: 'x', 'latest/a': 'x', 'v1/a': 'x' });
  expect(refusalsOf(committed)).toEqual(refusalsOf(onDisk));
  expect(pathsOf(await openSource('git:HEAD:latest', { cwd }))).toContain('a');
});

describe('LFS', () => {
  const content = '0 1\n'.repeat(50);
  const oid = sha256(content);
  const ABSENT = expect.stringMatching(/^train.txt: This is a Git LFS pointer/);
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${oid}\nsize 200\n`;

  test.each([
    ['holds the object', content, content],
    ['lacks it', undefined, ABSENT],
    ['holds a damaged one', content.replace('0', '9'), ABSENT],
  ])('where the store %s', async (_, stored, expected) => {
    const repository = repositoryWith({ 'data/train.txt': pointer, 'data/plain.txt': content });
    if (stored) repository.write({ [`.git/lfs/objects/${oid.slice(0, 2)}/${oid.slice(2, 4)}/${oid}`]: stored });
    const source = await openSource('git:HEAD', { cwd: join(repository.folder, 'data') });
    expect(source.files[1]).toMatchObject({ bytes: 200, sha256: oid });
    expect(await textOf(source, 'plain.txt')).toBe(content);
    expect(await textOf(source, 'train.txt').catch(({ message }) => message)).toEqual(expected);
  });
});

describe('tags as versions', () => {
  test('come in natural order, and open at their listed commit after a move', async () => {
    const repository = repositoryWith({ 'data/a': 'nine' });
    const nine = repository.head();
    repository.git('tag', '--annotate', '--message', 'Nine', 'v1.9');
    repository.git('tag', 'key', 'HEAD:data/a');
    const ten = repository.commit({ 'data/a': 'ten' });
    repository.git('tag', 'v1.10');
    const cwd = repository.folder;
    const versions = await listVersions('git::data', { cwd });
    expect(versions).toEqual([
      { name: 'v1.9', source: 'git:v1.9:data', kind: 'tag', revision: nine },
      { name: 'v1.10', source: 'git:v1.10:data', kind: 'tag', revision: ten },
    ]);
    expect(await listVersions('git:v1.9:data', { cwd })).toEqual([versions[0]]);
    expect(await listVersions('git:main', { cwd })).toMatchObject([{ kind: 'branch', revision: ten }]);
    repository.git('tag', '--force', 'v1.9');
    expect(await contentsOf(await openVersion(versions[0], { cwd }))).toEqual({ a: 'nine' });
  });

  test('none is an empty list in a full clone, and an error in a shallow one', async () => {
    const origin = repositoryWith();
    expect(await listVersions('git:', { cwd: origin.folder })).toEqual([]);
    await expect(listVersions('git:', { cwd: origin.checkout().folder })).rejects.toMatchObject(
      failure('unreachable', /shallow and has no tags/, /fetch-depth: 0/),
    );
  });
});

describe('the base commit', () => {
  const origin = repositoryWith({ 'data/a': 'base' });
  const pull = origin.pullRequest({ 'data/a': 'head' }, { meanwhile: { 'data/b': 'meanwhile' } });

  test("is the merge commit's first parent, fetched into a one-commit checkout", async () => {
    const checkout = origin.checkout('refs/pull/1/merge');
    const cwd = join(checkout.folder, 'data');
    expect(await findBaseCommit(cwd, pull)).toBe(pull.mergedInto);
    expect(await contentsOf(await openSource(`git:${pull.mergedInto}`, { cwd }))).toEqual({
      a: 'base',
      b: 'meanwhile',
    });
    expect(checkout.git('rev-list', '--count', pull.mergedInto)).toBe('1');
  });

  test('is the merge base where the head itself is checked out, even if that is a merge', async () => {
    const { folder } = origin.checkout('refs/pull/1/merge');
    expect(await findBaseCommit(folder, { baseSha: pull.baseSha, headSha: pull.mergeSha })).toBe(pull.baseSha);
  });

  test('leaves a full clone full', async () => {
    const checkout = origin.checkout('refs/pull/1/head', { depth: 0 });
    expect(await findBaseCommit(checkout.folder, { ...pull, baseSha: pull.mergedInto })).toBe(pull.baseSha);
    expect(checkout.git('rev-list', '--count', pull.mergedInto)).toBe('2');
    expect(checkout.git('rev-parse', '--is-shallow-repository')).toBe('false');
  });

  test('says why a fetch failed', async () => {
    const checkout = origin.checkout('refs/pull/1/merge');
    checkout.git('remote', 'set-url', 'origin', join(folderWith(), 'gone'));
    await expect(findBaseCommit(checkout.folder, pull)).rejects.toMatchObject(
      failure('unreachable', /fetching it failed: .*gone/, /fetch-depth/),
    );
  });

  test.each([undefined, '0'.repeat(40), '--upload-pack=x'])('is not %s', async (baseSha) => {
    await expect(findBaseCommit(origin.folder, { baseSha })).rejects.toMatchObject(problem(/names no base/));
  });
});

describe('changed paths', () => {
  test('are the edited, added, removed, untracked and ignored files under the folder', async () => {
    const files = { 'd/same': '1', 'd/edited': '1', 'd/dirty': '1', 'd/moved': 'm', 'd/touched': '1', outside: '1' };
    const repository = repositoryWith({ ...files, '.gitignore': 'ignored\n' });
    repository.commit({ 'd/edited': '2', 'd/moved': null, 'd/s/moved': 'm', outside: '2' });
    repository.write({ 'd/dirty': '2', 'd/touched': '1', 'd/new': '', 'd/ignored': '', 'd/node_modules/x': '' });
    const changed = await changedPaths(join(repository.folder, 'd'), 'HEAD~1');
    expect([...changed]).toEqual(['dirty', 'edited', 'ignored', 'moved', 'new', 's/moved']);
  });

  test('are all of a folder that was deleted', async () => {
    const repository = repositoryWith({ 'd/a': '' });
    repository.write({ d: null });
    expect([...(await changedPaths(join(repository.folder, 'd'), 'HEAD'))]).toEqual(['a']);
  });

  testPosix('include files that changed behind a link', async () => {
    const repository = repositoryWith({ 'v1/a': '1', 'v1/b': '1' });
    mkdirSync(join(repository.folder, 'sets'));
    symlinkSync('../v1', join(repository.folder, 'sets/latest'));
    repository.commit();
    repository.write({ 'v1/a': '2' });
    expect([...(await changedPaths(repository.folder, 'HEAD'))]).toEqual(['sets/latest/a', 'v1/a']);
  });
});
