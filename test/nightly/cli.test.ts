import { expect, test } from '@jest/globals';
import { tarGzOf, zipOf } from '../sources/packing.ts';
import { folderWith } from '../support/folders.ts';
import { repositoryWith } from '../support/git.ts';
import { startHub } from '../support/hub-mock.ts';
import { startReleases } from '../support/releases-mock.ts';
import { benchlint } from '../support/run.ts';
import { SOUND } from './releases.ts';

const hub = await startHub({ largeFrom: 30 });
const releases = await startReleases();
const commit = hub.dataset.publish({ ...SOUND, 'figure.png': 'never read' }, 'v1');
releases.publish({ 'bench.tar.gz': await tarGzOf(SOUND) }, 'v1', { digests: false });

const settings = () => ({ ...hub.env, ...releases.env, BENCHLINT_CACHE: folderWith(), BENCHLINT_RETRY_MS: '1' });

test('every kind of source gives the same digest, through setbacks, and a second audit downloads nothing', async () => {
  const repository = repositoryWith(SOUND);
  repository.git('tag', 'v1');
  const zip = `${folderWith({ 'bench.zip': zipOf(SOUND) })}/bench.zip`;
  hub.override(/tree/, { status: 429, headers: { ratelimit: '"api";r=0;t=0' } });
  hub.storage.override(/./, async (usual) => ({ ...(await usual()), cutAfter: 5 }));
  hub.storage.override(/./, { body: 'corrupt' });
  const options = { cwd: repository.folder, env: { ...settings(), HF_TOKEN: 'hf_secret', GITHUB_TOKEN: 'gh_secret' } };
  const published = [`${hub.address}@v1`, `${releases.address}@v1`];
  const { code, stdout } = await benchlint(['check', '.', 'git:v1', zip, ...published, '--format', 'json'], options);
  const digests = JSON.parse(stdout).sources.map(({ digest }) => digest);
  expect(code).toBe(0);
  expect(digests).toEqual(Array(5).fill(digests[0]));
  expect(JSON.stringify([hub.storage.requests, releases.storage.requests])).not.toContain('secret');
  expect(hub.downloads()).not.toContain('figure.png');

  const downloads = () => hub.downloads().length + releases.storage.requests.length;
  const before = downloads();
  expect((await benchlint(['nightly', hub.address, releases.address], options)).code).toBe(0);
  expect(downloads()).toBe(before);
});

test('a download that stays corrupt makes the audit incomplete', async () => {
  const end = hub.storage.override(/./, { body: 'corrupt' }, Infinity);
  const { code, stdout } = await benchlint(['check', hub.address], { env: settings() }).finally(end);
  expect(code).toBe(2);
  expect(stdout).toContain("doesn't match the checksum");
});

test('versions prints addresses, or JSON for a matrix', async () => {
  const versions = (...args) => benchlint(['versions', ...args], { env: settings() });
  expect(JSON.parse((await versions(hub.address, '--format', 'json')).stdout)).toEqual({
    schemaVersion: 1,
    source: hub.address,
    versions: [
      { name: 'v1', source: `${hub.address}@v1`, kind: 'tag', revision: commit },
      { name: 'main', source: `${hub.address}@main`, kind: 'branch', revision: commit },
    ],
  });
  expect((await versions(releases.address)).stdout).toBe(`release  ${releases.address}@v1\n`);
  expect(await versions('hf://datasets/acme/other')).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining("is private, or doesn't exist"),
  });
});
