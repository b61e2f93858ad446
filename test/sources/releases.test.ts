import { beforeEach, describe, expect, test } from '@jest/globals';
import { listVersions, openSource } from '../../src/sources/open.ts';
import { folderWith } from '../support/folders.ts';
import { startReleases } from '../support/releases-mock.ts';
import { zipOf } from './packing.ts';
import { contentsOf, failure, sha256 } from './reading.ts';

const FILES = { a: '1', b: '2', c: '3' };

let github = null;
let cacheDir = '';
const open = (rest = '', more = {}) => openSource(github.address + rest, { cacheDir, ...more });
const names = async () => (await listVersions(github.address)).map(({ name }) => name);

beforeEach(async () => {
  github = await startReleases();
  cacheDir = folderWith();
  Object.assign(process.env, github.env, { BENCHLINT_RETRY_MS: '1' });
});

test.each([true, false])('assets come over several pages, with redirects %s', async (redirects) => {
  github.redirects = redirects;
  github.publish(FILES, 'data/v1');
  const source = await open('@data/v1');
  expect(source.files[0]).toEqual({ path: 'a', bytes: 1, sha256: sha256('1') });
  expect(await contentsOf(source)).toEqual(FILES);
});

test('no tag means the latest full release, whose archive is unpacked', async () => {
  github.publish({ 'bench-1.zip': zipOf({ 'bench-1/kg/a': 'full' }) }, 'v1');
  github.publish(FILES, 'v2-rc1', { prerelease: true });
  const source = await open();
  expect(await contentsOf(source).finally(source.close)).toEqual({ 'kg/a': 'full' });
});

test('the token reaches GitHub, and not the storage host', async () => {
  github.token = 'gh_secret';
  github.publish(FILES, 'v1');
  expect(await contentsOf(await open('', { githubToken: 'gh_secret', hfToken: 'hf_secret' }))).toEqual(FILES);
  expect(JSON.stringify(github.requests)).not.toContain('hf_secret');
  expect(github.storage.requests).toHaveLength(3);
  expect(JSON.stringify(github.storage.requests)).not.toContain('secret');
});

describe('an asset with a null digest', () => {
  beforeEach(() => void github.publish({ a: 'old' }, 'v1', { digests: false }));

  test('is downloaded once, and again when it is replaced', async () => {
    for (const _ of [1, 2]) expect(await contentsOf(await open())).toEqual({ a: 'old' });
    expect(github.storage.requests).toHaveLength(1);
    github.publish({ a: 'new' }, 'v1', { digests: false });
    expect(await contentsOf(await open())).toEqual({ a: 'new' });
  });

  test('is still held to its size', async () => {
    github.storage.override(/./, { body: 'ol' }, Infinity);
    await expect(contentsOf(await open())).rejects.toMatchObject(failure('corrupt', /doesn't match the size/));
  });
});

describe('versions', () => {
  test('are in the order of their numbers, without drafts', async () => {
    for (const tag of ['v1.9', 'v2.0', 'v1.10']) github.publish({}, tag);
    github.publish({}, 'next', { draft: true, published_at: null });
    expect(await names()).toEqual(['v1.9', 'v1.10', 'v2.0']);
  });

  test('are in the order of publication where a tag has no number', async () => {
    for (const tag of ['submission', 'camera-ready', 'v2']) github.publish({}, tag);
    expect(await names()).toEqual(['submission', 'camera-ready', 'v2']);
  });
});

test.each([
  ['its headers', { headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1' } }],
  ['its message', { json: { message: 'You have exceeded a secondary rate limit.' } }],
])('a 403 is a rate limit where %s say so', async (_, reply) => {
  github.publish(FILES, 'v1');
  github.override(/releases/, { status: 403, ...reply });
  expect(await names()).toEqual(['v1']);
});

test('refusals are told apart', async () => {
  github.publish(FILES, 'v1').assets[0].state = 'starter';
  await expect(open('@v1')).rejects.toMatchObject(failure('corrupt', /upload of `a`.* has not finished/));
  await expect(open('@v9')).rejects.toMatchObject(failure('missing', /no release `v9`/));
  github.override(/./, { status: 403, json: { message: 'Resource not accessible by integration' } });
  await expect(open('@v1', { githubToken: 'weak' })).rejects.toMatchObject(failure('private', /./, /contents: read/));
  github.token = 'gh_secret';
  await expect(open('@v1')).rejects.toMatchObject(failure('private', /private, or doesn't exist/));
});
