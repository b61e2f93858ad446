import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from '@jest/globals';
import { listVersions, openSource, openVersion } from '../../src/sources/open.ts';
import { folderWith } from '../support/folders.ts';
import { startHub } from '../support/hub-mock.ts';
import { startServer } from '../support/mock-server.ts';
import { tarGzOf, zipOf } from './packing.ts';
import { contentsOf, failure, pathsOf, problem, refusalsOf, sha256, textOf } from './reading.ts';

const LARGE = '0 1 2\n'.repeat(50);
const FILES = { 'README.md': 'r', 'kg/a #1%.txt': 'a', 'kg/large.txt': LARGE, 'kg2/b': 'b', '.hidden/c': 'c' };
const LISTED = { 'README.md': 'r', 'kg/a #1%.txt': 'a', 'kg/large.txt': LARGE, 'kg2/b': 'b' };

let hub = null;
let options = {};
const open = (rest = '', more = {}) => openSource(hub.address + rest, { ...options, ...more });
const readLarge = async (more) => textOf(await open('', more), 'kg/large.txt');

beforeEach(async () => {
  hub = await startHub();
  hub.dataset.publish(FILES, 'v1');
  options = { cacheDir: folderWith() };
  Object.assign(process.env, hub.env, { BENCHLINT_RETRY_MS: '1', BENCHLINT_TIMEOUT_MS: '', BENCHLINT_CACHE_MIB: '' });
});

describe('a revision', () => {
  test('is listed over several pages, and only what is read is downloaded', async () => {
    const source = await open('@v1');
    expect(hub.requests.filter(({ path }) => path.includes('/tree/'))).toHaveLength(3);
    expect(source.files).toContainEqual({ path: 'kg/large.txt', bytes: 300, sha256: sha256(LARGE) });
    expect(await textOf(source, 'kg2/b')).toBe('b');
    expect(hub.downloads()).toEqual(['kg2/b']);
    expect(await contentsOf(source)).toEqual(LISTED);
  });

  test('stays at its commit when the tag moves', async () => {
    const [version] = await listVersions(hub.address);
    const source = await open('@v1');
    hub.dataset.publish({ 'kg2/b': 'moved' }, 'v1');
    expect(source.revision).toBe(version.revision);
    expect(await textOf(source, 'kg2/b')).toBe('b');
    expect(await contentsOf(await openVersion(version, options))).toEqual(LISTED);
  });

  test('may be a folder, and may have a slash in its name', async () => {
    hub.dataset.publish({ 'kg/x': 'x', 'kg2/y': 'y' }, 'paper/final');
    const [, version] = await listVersions(`${hub.address}/kg`);
    expect(version.source).toBe(`${hub.address}@paper%2Ffinal/kg`);
    expect(await contentsOf(await openSource(version.source, options))).toEqual({ x: 'x' });
  });

  test('is listed only below the folder that is asked for', async () => {
    expect(await contentsOf(await open('/kg'))).toEqual({ 'a #1%.txt': 'a', 'large.txt': LARGE });
    expect(hub.requests.flatMap(({ path }) => /tree\/\w+(.*)/.exec(path)?.[1] ?? [])).toEqual(['/kg']);
  });

  test('may list an entry of unknown type, which is never read', async () => {
    hub.override(/tree/, async (usual) => {
      const page = await usual();
      return { ...page, json: [...page.json, { type: 'unknown', path: 'odd', size: 0, oid: '' }] };
    });
    const source = await open();
    expect([refusalsOf(source), await contentsOf(source)]).toEqual([{ odd: 'is not a regular file' }, LISTED]);
  });

  test.each(['../up', '/root', 'a//b', 'README.md'])('is refused for listing %s', async (path) => {
    hub.override(/tree/, async (usual) => {
      const page = await usual();
      return { ...page, json: [...page.json, { type: 'file', path, size: 1, oid: '' }] };
    });
    await expect(open()).rejects.toMatchObject(failure('corrupt', /not a path inside the release|twice/));
  });
});

test('versions are the tags in natural order, then main', async () => {
  for (const tag of ['v1.10', 'v2', 'v2-rc1', 'v1.9']) hub.dataset.publish({}, tag);
  hub.dataset.branches.set('draft', hub.dataset.tags.get('v1'));
  const versions = await listVersions(hub.address);
  expect(versions.map(({ name }) => name)).toEqual(['v1', 'v1.9', 'v1.10', 'v2-rc1', 'v2', 'main']);
  expect(versions.map(({ kind }) => kind).slice(-2)).toEqual(['tag', 'branch']);
  expect(await listVersions(`${hub.address}@v1`)).toEqual([versions[0]]);
  expect(await listVersions(`${hub.address}@draft`)).toMatchObject([{ kind: 'branch' }]);
});

describe('archives among the files', () => {
  async function published(files, rest) {
    hub.dataset.publish(files);
    const source = await open(rest);
    return contentsOf(source).finally(source.close);
  }

  test('one alone is unpacked in place', async () => {
    const files = { 'README.md': 'outer', 'data-v2.zip': zipOf({ 'data-v2/kg/a': 'a', 'data-v2/README.md': 'inner' }) };
    expect(await published(files)).toEqual({ 'README.md': 'outer', 'data-v2.zip/README.md': 'inner', 'kg/a': 'a' });
  });

  test('one that would hide data stays a folder', async () => {
    const files = { a: 'outer', 'x.zip': zipOf({ a: 'inner', b: 'b' }) };
    expect(await published(files)).toEqual({ a: 'outer', 'x.zip/a': 'inner', 'x.zip/b': 'b' });
  });

  test('several are folders, and a path leaves the others undownloaded', async () => {
    const files = { 'x.zip': zipOf({ 'kg/a': 'x' }), 'y.tar.gz': await tarGzOf({ 'kg/a': 'y' }) };
    expect(await published(files, '/y.tar.gz/kg')).toEqual({ a: 'y' });
    expect(hub.downloads()).toEqual(['y.tar.gz']);
    expect(await published(files)).toEqual({ 'x.zip/kg/a': 'x', 'y.tar.gz/kg/a': 'y' });
  });

  test('a single zipped table stays a file, for its reader', async () => {
    hub.dataset.publish({ 'kg_final.txt.zip': zipOf({ 'kg_final.txt': '0 0 1' }) });
    expect(pathsOf(await open())).toEqual(['kg_final.txt.zip']);
  });
});

describe('the cache', () => {
  test('makes unchanged content free, in any version and under any name', async () => {
    await contentsOf(await open('@v1'));
    hub.dataset.publish({ moved: LARGE, small: 'a', fresh: 'new' }, 'v2');
    hub.requests.length = 0;
    expect(await contentsOf(await open('@v1'))).toEqual(LISTED);
    expect(await contentsOf(await open('@v2'))).toEqual({ moved: LARGE, small: 'a', fresh: 'new' });
    expect(hub.downloads()).toEqual(['fresh']);
  });

  test('is not trusted: a spoiled copy is downloaded again', async () => {
    await readLarge();
    writeFileSync(join(options.cacheDir, 'sha256', sha256(LARGE)), LARGE.replace('0', '9'));
    expect(await readLarge()).toBe(LARGE);
  });

  test('keeps within its bound what was used last', async () => {
    process.env.BENCHLINT_CACHE_MIB = '1';
    const files = Object.fromEntries(['a', 'b', 'c'].map((name) => [name, name.repeat(400_000)]));
    hub.dataset.publish(files);
    for (const name of ['a', 'b', 'a', 'c']) {
      const source = await open();
      await textOf(source, name).finally(source.close);
    }
    expect(readdirSync(join(options.cacheDir, 'sha256')).sort()).toEqual([files.a, files.c].map(sha256).sort());
  });

  test('may be pruned by another run, between two reads of a file', async () => {
    const source = await open();
    await textOf(source, 'kg/large.txt');
    process.env.BENCHLINT_CACHE_MIB = '0';
    await (await open()).close();
    expect(readdirSync(join(options.cacheDir, 'sha256'))).toEqual([]);
    expect(await textOf(source, 'kg/large.txt')).toBe(LARGE);
  });

  test("says so when it can't be written", async () => {
    const cacheDir = join(folderWith({ file: '' }), 'file');
    await expect(readLarge({ cacheDir })).rejects.toMatchObject(problem(/can't be written/, /BENCHLINT_CACHE/));
  });
});

describe('the token', () => {
  const hfToken = 'hf_secret';
  const tokensAt = (server) => [...new Set(server.requests.map(({ headers }) => headers.authorization))];

  test('reaches the Hub, and not the storage host', async () => {
    hub.dataset.access = 'private';
    expect(await readLarge({ hfToken, githubToken: 'gh_secret' })).toBe(LARGE);
    expect(tokensAt(hub)).toEqual(['Bearer hf_secret']);
    expect(tokensAt(hub.storage)).toEqual([undefined]);
  });

  test('does not follow a Link header to another origin, and the list is still whole', async () => {
    const other = await startServer(() => ({ json: [] }));
    const headers = { link: `<${other.url}/next?page=2>; rel="next"` };
    hub.override(/tree/, async (usual) => ({ ...(await usual()), headers }));
    expect(await contentsOf(await open('', { hfToken }))).toEqual(LISTED);
    expect(other.requests).toEqual([]);
  });

  test('is not quoted when it is malformed', async () => {
    const error = await open('', { hfToken: 'hf_secret\nmore' }).catch((thrown) => thrown);
    expect(error).toMatchObject(problem(/HF_TOKEN/));
    expect(error.stack).not.toContain('hf_secret');
  });

  test.each(['hf://datasets/a/..', 'hf://datasets/a/b@..', 'hf://datasets/a/b/../c', 'hf://host:1/a/b', 'hf://a/b'])(
    'is not steered by %s',
    async (address) => {
      await expect(openSource(address, { hfToken })).rejects.toMatchObject(problem(/malformed/));
      expect(hub.requests).toEqual([]);
    },
  );
});

describe('setbacks', () => {
  test.each([{ ratelimit: '"api";r=0;t=1' }, { 'retry-after': '1' }])(
    'a 429 with %j is waited out',
    async (headers) => {
      const heard = [];
      hub.override(/revision/, { status: 429, headers });
      expect(await readLarge({ progress: (text) => heard.push(text) })).toBe(LARGE);
      expect(heard).toContainEqual(expect.stringMatching(/rate limit is used up. Trying again in 1 second$/));
      expect(heard.at(-1)).toBe('Downloading kg/large.txt: 300 bytes of 300 bytes');
    },
  );

  test('a wait of hours is not begun', async () => {
    hub.override(/revision/, { status: 429, headers: { 'retry-after': '7200' } });
    await expect(open()).rejects.toMatchObject(failure('unreachable', /wait of 120 minutes/, /give a token/));
  });

  const FAULTS = [
    ['a cut connection', { body: LARGE, cutAfter: 10 }, 'unreachable', /connection failed/],
    ['a server error', { status: 503 }, 'unreachable', /answers 503/],
    ['an expired signature', { status: 403 }, 'unreachable', /answers 403/],
    ['other content', { body: LARGE.replace('0', '9') }, 'corrupt', /large.txt: .*doesn't match the checksum/],
    ['more content', { body: `${LARGE}0` }, 'corrupt', /doesn't match/],
  ];

  test.each(FAULTS)('%s is retried, and named where it lasts', async (_, reply, kind, message) => {
    const end = hub.storage.override(/./, reply, Infinity);
    const error = await readLarge().catch((thrown) => thrown);
    expect(error).toMatchObject(failure(kind, message));
    expect(error.message).not.toMatch(/signed/);
    expect(readdirSync(options.cacheDir, { recursive: true }).filter((path) => /[\\/]/.test(path))).toEqual([]);
    end();
    hub.storage.override(/./, reply, 2);
    expect(await readLarge()).toBe(LARGE);
  });

  const rangesAsked = () => hub.storage.requests.map(({ headers }) => headers.range);

  test('a download goes on where it broke, however often it breaks', async () => {
    hub.storage.override(/./, async (usual) => ({ ...(await usual()), cutAfter: 40 }), Infinity);
    expect(await readLarge()).toBe(LARGE);
    expect(rangesAsked()).toEqual([undefined, ...[40, 80, 120, 160, 200, 240, 280].map((start) => `bytes=${start}-`)]);
  });

  test('a host that knows no ranges sends the file again', async () => {
    hub.storage.override(/./, { body: LARGE, cutAfter: 40 });
    hub.storage.override(/./, { body: LARGE });
    expect([await readLarge(), rangesAsked()]).toEqual([LARGE, [undefined, 'bytes=40-']]);
  });

  test('a small file is checked against its git ID', async () => {
    hub.override(/resolve/, { body: 'x' }, Infinity);
    await expect(textOf(await open(), 'kg2/b')).rejects.toMatchObject(failure('corrupt', /checksum/));
  });

  test('a transfer that stalls times out', async () => {
    const source = await open();
    process.env.BENCHLINT_TIMEOUT_MS = '50';
    hub.storage.override(/./, { body: LARGE, stallAfter: 10 }, Infinity);
    await expect(textOf(source, 'kg/large.txt')).rejects.toMatchObject(failure('unreachable', /timed out/));
  });

  test.each([
    ['pages in a circle', ({ url }) => ({ json: [], headers: { link: `<${url}>; rel="next"` } }), /circle/],
    ['redirects in a circle', ({ url }) => ({ status: 307, headers: { location: `${url}` } }), /more than 10 times/],
    ['a web page', () => ({ body: '<html>' }), /not JSON/],
    ['other JSON', () => ({ json: {} }), /not what its API describes/],
    ["a proxy's 404", () => ({ status: 404 }), /answers 404/],
  ])('%s never passes for a list', async (_, reply, message) => {
    hub.override(/tree/, (_usual, request) => reply(request), Infinity);
    await expect(open()).rejects.toMatchObject(failure('unreachable', message));
  });
});

describe('refusals are told apart', () => {
  test.each([
    ['@v9', 'public', undefined, failure('missing', /no revision `v9`/)],
    ['/nothing', 'public', undefined, failure('missing', /folder doesn't exist/)],
    ['/kg2/b', 'public', undefined, problem(/is a file/)],
    ['', 'private', undefined, failure('private', /private, or doesn't exist/, /HF_TOKEN/)],
    ['', 'private', 'hf_other', failure('missing', /doesn't exist, or is hidden/)],
    ['', 'gated', 'hf_other', failure('gated', /is gated/, /Accept its terms/)],
  ])('%s of a %s dataset with the token %s', async (rest, access, hfToken, expected) => {
    hub.dataset.access = access;
    await expect(open(rest, { hfToken }).then(contentsOf)).rejects.toMatchObject(expected);
  });

  test('a Hub that is down', async () => {
    hub.override(/./, { status: 502 }, Infinity);
    await expect(listVersions(hub.address)).rejects.toMatchObject(failure('unreachable', /Hub failed: it answers 502/));
    expect(hub.requests).toHaveLength(5);
  });
});
