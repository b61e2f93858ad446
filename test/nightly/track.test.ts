import { beforeEach, describe, expect, test } from '@jest/globals';
import { GitHub } from '../../src/github/client.ts';
import { TrackingIssue } from '../../src/github/tracking-issue.ts';
import { auditPlan } from '../../src/nightly/audit-plan.ts';
import { memoryLine, readMemory } from '../../src/nightly/memory.ts';
import { Plan } from '../../src/nightly/plan.ts';
import { track } from '../../src/nightly/track.ts';
import { sha256Of } from '../../src/report/verdict.ts';
import { zipOf } from '../sources/packing.ts';
import { folderWith } from '../support/folders.ts';
import { REPOSITORY, startGitHub, TOKEN } from '../support/github-mock.ts';
import { startHub } from '../support/hub-mock.ts';
import { releasesMock } from '../support/releases-mock.ts';
import { failuresOf, MISALIGNED, SOUND } from './releases.ts';

const EDITED = { ...SOUND, 'README.md': 'edited' };

let [hub, releases, github] = [];
beforeEach(async () => {
  hub = await startHub({ perPage: 100, largeFrom: 30 });
  releases = await releasesMock();
  github = await startGitHub(releases.handle);
  Object.assign(process.env, github.env, hub.env, { BENCHLINT_RETRY_MS: '0' });
});

/** With an empty cache. Unless `published` says otherwise, it audits the Hub's tags. */
async function night({ published = [hub.address, `!${hub.address}@main`], failOn = 'error', ...more } = {}) {
  github.requests.length = 0;
  const options = { cacheDir: folderWith(), ...more };
  const plan = await Plan.of(published, options);
  const tracker = new TrackingIssue(await GitHub.connect(TOKEN, REPOSITORY), '.');
  const { report, save } = await track(tracker, { plan, report: await auditPlan(plan, options), failOn, view: {} });
  await save();
  return { failures: failuresOf(report), state: issue()?.state, wrote: github.writes().length > 0 };
}

const issue = () => github.issues.at(-1);
const tick = () => Object.assign(issue(), { body: issue().body.replaceAll('[ ]', '[x]').replaceAll('\n', '\r\n') });

describe('a version that was seen', () => {
  beforeEach(async () => {
    hub.dataset.publish(SOUND, 'v1');
    hub.dataset.publish(SOUND, 'v2');
    await night();
  });

  test('may move to another commit with the same files, and may be audited with another config', async () => {
    hub.dataset.publish(SOUND, 'v1');
    const cwd = folderWith({ 'other.yml': 'ignore: [kg/relation_list.txt]' });
    expect(await night({ cwd, config: 'other.yml' })).toEqual({ failures: [], state: 'closed', wrote: false });
  });

  test('has not changed when its digest takes in more files', async () => {
    const files = { ...SOUND, 'extra/rows.unusual': 'id,name\n0,a\n' };
    hub.dataset.publish(files, 'v3');
    await night({ cwd: folderWith({ 'narrow.yml': 'ignore: [extra]' }), config: 'narrow.yml' });
    hub.dataset.publish(files, 'v3');
    const cwd = folderWith({ 'wide.yml': 'tables: { rows: { path: extra/rows.unusual } }' });
    expect((await night({ cwd, config: 'wide.yml' })).failures).toEqual([]);
  });

  test('stays changed until the change is accepted, and a tick accepts no later change', async () => {
    const changed = { failures: ['v1 published/same-content'], state: 'open' };
    hub.dataset.publish(EDITED, 'v1');
    expect(await night()).toMatchObject(changed);
    issue().state = 'closed';
    expect(await night()).toMatchObject(changed);
    tick();
    hub.dataset.publish({ ...SOUND, 'README.md': 'again' }, 'v1');
    expect(await night()).toMatchObject(changed);
    tick();
    expect(await night()).toMatchObject({ failures: [], state: 'closed' });
    expect(github.issues).toHaveLength(1);
  });

  test('stays vanished until that is accepted', async () => {
    hub.dataset.tags.delete('v1');
    expect(await night()).toMatchObject({ failures: ['v1 published/still-available'], state: 'open' });
    expect(await night()).toMatchObject({ failures: ['v1 published/still-available'], wrote: false });
    tick();
    expect(await night()).toMatchObject({ failures: [], state: 'closed' });
  });

  test('has vanished with its dataset, but not when a token is refused', async () => {
    hub.dataset.access = 'private';
    expect(await night()).toEqual({ failures: [], state: 'closed', wrote: false });
    expect((await night({ hfToken: 'hf_other' })).failures).toHaveLength(2);
  });

  test('is remembered while it is not asked for', async () => {
    hub.dataset.publish(EDITED, 'v1');
    expect(await night({ published: [`${hub.address}@v2`] })).toMatchObject({ failures: [], wrote: false });
    expect((await night()).failures).toEqual(['v1 published/same-content']);
  });

  test('is still known to another token', async () => {
    github.login = 'maintainer';
    hub.dataset.publish(EDITED, 'v1');
    expect((await night()).failures).toEqual(['v1 published/same-content']);
  });

  test.each([
    ['damaged', (body) => body.replace('memory:1 ', 'memory:1 AAAA'), /missing or damaged/],
    ['removed', (body) => body.replace(/<!-- benchlint-memory.*/, ''), /missing or damaged/],
    ['of a later format', (body) => body.replace('memory:1', 'memory:2'), /has version 2/],
  ])('is not forgotten in silence when the memory is %s', async (_, edit, message) => {
    issue().body = edit(issue().body);
    await expect(night()).rejects.toThrow(message);
    expect(github.writes()).toEqual([]);
  });
});

test('a release with a null digest has changed only when its files have', async () => {
  const published = [releases.address];
  releases.publish({ 'bench.zip': zipOf(SOUND), 'notes.md': '1' }, 'v1', { digests: false });
  await night({ published });
  releases.publish({ 'bench.zip': zipOf(SOUND, 0), 'notes.md': '1' }, 'v1');
  expect((await night({ published })).failures).toEqual([]);
  releases.publish({ 'bench.zip': zipOf(SOUND), 'notes.md': '2' }, 'v1', { digests: false });
  expect((await night({ published })).failures).toEqual(['v1 published/same-content']);
});

test('a branch may move, and its findings still count', async () => {
  const published = [hub.address];
  hub.dataset.publish(SOUND);
  expect(await night({ published })).toEqual({ failures: [], state: undefined, wrote: false });
  hub.dataset.publish(MISALIGNED);
  expect(await night({ published })).toMatchObject({ state: 'open' });
  hub.dataset.publish({ ...MISALIGNED, 'README.md': 'edited' });
  expect(await night({ published })).toMatchObject({ wrote: false });
  hub.dataset.publish({ ...MISALIGNED, 'kg/test.txt': SOUND['kg/train.txt'] });
  expect(await night({ published })).toMatchObject({ state: 'open', wrote: true });
});

test('warnings open the issue only where they fail the run', async () => {
  hub.dataset.publish({ ...SOUND, 'kg/kg_final.txt': SOUND['kg/kg_final.txt'].repeat(2) }, 'v1');
  expect(await night()).toMatchObject({ state: 'closed' });
  expect(await night({ failOn: 'warning' })).toMatchObject({ state: 'open' });
});

describe('an outage', () => {
  beforeEach(async () => {
    hub.dataset.publish(MISALIGNED, 'v1');
    await night();
  });

  test.each([
    ['the list', () => hub.override(/refs/, { status: 503 }, Infinity)],
    ['one version', () => hub.override(/tree/, { status: 503 }, Infinity)],
    ['the downloads', () => hub.storage.override(/./, { status: 503 }, Infinity)],
  ])('of %s neither closes nor edits the issue, nor does its end', async (_, begin) => {
    const end = begin();
    expect(await night()).toEqual({ failures: [], state: 'open', wrote: false });
    end();
    expect(await night()).toMatchObject({ state: 'open', wrote: false });
  });

  test("does not hold back another source's findings, and leaves the text when it ends", async () => {
    const published = [`${hub.address}@v1`, releases.address];
    releases.publish({ 'bench.zip': zipOf(MISALIGNED) }, 'r1');
    const end = hub.override(/./, { status: 503 }, Infinity);
    await night({ published });
    expect(issue().body).toMatch(/`r1` \| ❌.*Had findings when last audited in full.*@v1`/s);
    end();
    await night({ published });
    expect(issue().body).not.toContain('Had findings');
  });
});

describe('the issue', () => {
  beforeEach(() => void hub.dataset.publish(MISALIGNED, 'v1'));

  test("is found among many, and a stranger's copy is not ours", async () => {
    await night();
    const own = github.issues.pop();
    github.addIssue({ body: own.body }, 'stranger');
    for (let count = 0; count < 120; count++) github.addIssue({ body: 'Another matter' });
    await night();
    expect(github.issues).toHaveLength(122);
    expect(await night()).toMatchObject({ wrote: false });
  });

  test('is not doubled by a 502 after it was made', async () => {
    github.override(/POST .*issues$/, (usual) => usual().then(() => ({ status: 502 })));
    await night();
    expect(github.issues).toHaveLength(1);
  });

  test("shows a tag's name as text", async () => {
    const name = 'x--><!--`@everyone';
    hub.dataset.publish(SOUND, name);
    await night();
    hub.dataset.tags.delete(name);
    expect((await night()).failures).toContain(`${name} published/still-available`);
    expect(issue().body).not.toMatch(/@everyone|x--><!--/);
  });
});

describe('the memory', () => {
  const memoryOf = (versions) => ({
    seen: Array.from({ length: versions }, (_, at) => ({
      source: `hf://datasets/acme/bench@v${1000 + at}`,
      since: '2026-01-01',
      content: sha256Of(`content ${at}`).slice(0, 32),
      commit: sha256Of(`commit ${at}`).slice(0, 12),
    })),
    findings: [],
    interrupted: false,
  });

  test('holds 1,000 versions, and says when it is full', () => {
    expect(readMemory(memoryLine(memoryOf(1000)))).toEqual(memoryOf(1000));
    expect(() => memoryLine(memoryOf(2000))).toThrow(/no room to remember 2,000 versions/);
  });

  test('of format 1 stays readable, and its content hashes keep their meaning', async () => {
    // Other commits than the remembered ones, so that the content decides.
    for (const tag of ['v1', 'v2']) hub.dataset.publish({}, tag);
    hub.dataset.publish(SOUND, 'v1');
    hub.dataset.publish(SOUND, 'v2');
    const body = [
      '<!-- benchlint-nightly:cdb4ee2aea69cc6a -->',
      '<!-- benchlint-memory:1 jc4xjsMgEEDRu0xNZAYE2FS5h5WCGYYN0ppEhqSJfPdVUm2Z/unrv6CLNIjrC/rtsbNAhGuJ05TTSF1GnxJvMpE0vp6fCAp6bR9ltPEnNCfjQAHf2pA2IEJyrMkTBeRgMc3aMftMdk6WkAN+8LbVtyXv5qWwT6QzHOqrBfPFAmuHNpC2IpLfdY3FZc6LQXLG/F+wzidcDIUFLRwXBaW2XNtPh7heFNQ2ZN8f9yEZYkm/XY4/ -->',
    ].join('\n');
    github.addIssue({ state: 'closed', body });
    expect((await night()).failures).toEqual(['v2 published/same-content']);
  });
});
