import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { audit } from '../../src/engine/audit.ts';
import { zipOf } from '../sources/packing.ts';
import { pullRequestEvent, runAction } from '../support/action.ts';
import { failuresOf, listOf, TINY, within } from '../support/audit.ts';
import { folderWith } from '../support/folders.ts';
import { repositoryWith } from '../support/git.ts';
import { startGitHub } from '../support/github-mock.ts';
import { messagesOf, release, scene } from './scene.ts';

const aligned = release();
const misaligned = release({ misaligned: true });
const README = { 'README.md': 'A benchmark.\n' };

/** A real pull request from `before` to `changes`, checked out one commit deep as actions/checkout does. */
async function pullRequest(before, changes, options = {}) {
  const origin = repositoryWith({ ...README, ...before });
  const { baseSha, headSha, mergedInto } = origin.pullRequest(changes, options);
  const checkout = origin.checkout('refs/pull/1/merge');
  const github = await startGitHub();
  const pull = github.addPull({ headSha, files: origin.git('diff', '--name-only', baseSha, headSha).split('\n') });
  async function run({ path = 'data', workspace = checkout.folder, queued = false } = {}) {
    const group = { event: 'merge_group', payload: { merge_group: { base_sha: baseSha, head_sha: checkout.head() } } };
    const result = await runAction(github, {
      workspace,
      ...(queued ? group : pullRequestEvent(pull, baseSha)),
      inputs: { path },
    });
    return { ...result, comment: github.comments[0]?.body };
  }
  return { run, checkout, mergedInto };
}

test('a finding is new against the commit that was merged into, though the event names an older one', async () => {
  const { run, mergedInto } = await pullRequest(aligned, misaligned, { meanwhile: { 'NEWS.md': 'News.\n' } });
  const { report, comment, warnings } = await run();
  expect(report.base).toMatchObject({ state: 'compared', source: `git:${mergedInto}:data` });
  expect(comment).toMatch(/30 of 30 items.*\n\n`identity\/item-is-entity` .* · new\n/);
  expect(comment).toMatch(/entities: .*[\d,]+ renumbered/);
  expect(messagesOf(warnings)).not.toContain('base');
});

test('a finding that is already on the base is marked so, and still fails', async () => {
  const fewerFacts = release({ misaligned: true, change: ({ graphs }) => graphs['1hop'].triples.pop() });
  const { code, comment } = await (await pullRequest(misaligned, fewerFacts)).run();
  expect(code).toBe(1);
  expect(comment).toContain(' · already on the base\n');
  expect(comment).toMatch(/triples: [\d,]+ → [\d,]+, 1 removed/);
});

test('a finding that is gone is called mended', async () => {
  const { comment } = await (await pullRequest(misaligned, aligned)).run();
  expect(comment).toMatch(/\*\*Mended\*\*\n\n[\s\S]*identity\/item-is-entity/);
});

test('a merge group is compared with its base too', async () => {
  const { report, comment } = await (await pullRequest(aligned, misaligned)).run({ queued: true });
  expect([report.verdict, report.base.state, comment]).toEqual(['fail', 'compared', undefined]);
});

test.each([['old/'], ['']])('a release that moved from `%s` is compared with what it was there', async (place) => {
  const swapped = { ...TINY, 'user_list.txt': listOf(['bob', 'ann', 'cyd']) };
  const at = (folder, files, keeps = true) =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [folder + path, keeps ? text : null]));
  const changes = { ...at(place, TINY, false), ...at('data/', swapped) };
  const { report } = await (await pullRequest(at(place, TINY), changes)).run();
  expect(failuresOf(report)).toContain('provenance/stable-ids . users 2');
});

test('a dataset of other sizes that is deleted beside it was no earlier version', async () => {
  const other = Object.fromEntries(Object.entries(TINY).map(([path, text]) => [`other/${path}`, text.repeat(2)]));
  const { report } = await (await pullRequest(other, { other: null, ...within('data', TINY) })).run();
  expect(report.base.state).toBe('first-release');
});

test('a base path that its commit lacks is no first release', async () => {
  const { folder } = repositoryWith(within('data', TINY));
  const { verdict, obstacles } = await audit('data', { cwd: folder, base: 'git:HEAD:dat' });
  expect([verdict, obstacles[0].message]).toEqual(['incomplete', expect.stringContaining('has no `dat`')]);
});

test('a first release passes', async () => {
  const { code, report } = await (await pullRequest({}, aligned)).run();
  expect([code, report.base.state]).toEqual([0, 'first-release']);
});

test('a rule that the pull request switches off stands at the top', async () => {
  const config = { 'data/benchlint.yml': 'version: 1\nrules: { identity/item-is-entity: off }\n' };
  const { comment, warnings } = await (await pullRequest(misaligned, config)).run();
  expect(messagesOf(warnings)).toContain('look at less. The rule identity/item-is-entity is switched off.');
  expect(comment).toMatch(/### .*\n\n\*\*⚠️ This audit looks at less\*\*\n\n- .*identity\/item-is-entity/);
});

test.each(['data', '.'])('deleting the whole release fails, when the path is %s', async (path) => {
  const { code, outputs, comment } = await (await pullRequest(aligned, { data: null })).run({ path });
  expect([code, outputs.verdict]).toEqual([1, 'incomplete']);
  expect(comment).toContain('The audit is incomplete');
});

test('data is audited when a step has replaced it, though the pull request lists none', async () => {
  const { run, checkout } = await pullRequest(aligned, { 'make.py': 'print()\n' });
  expect((await run()).report.untouched).toBe(true);
  checkout.write(misaligned);
  expect((await run()).outputs.verdict).toBe('fail');
});

test('in a checkout below the workspace, paths are those of the repository', async () => {
  const { run, checkout } = await pullRequest(aligned, misaligned);
  const workspace = folderWith();
  cpSync(checkout.folder, join(workspace, 'main'), { recursive: true });
  const { report, errors } = await run({ workspace, path: 'main/data' });
  expect(report.base.state).toBe('compared');
  expect(errors.map(({ file }) => file)).toContain('data/kg/1hop/item_list.txt');
});

test("a base that can't be fetched makes the audit incomplete, with its remedy above the fold", async () => {
  const { run, checkout } = await pullRequest({}, aligned);
  checkout.git('remote', 'set-url', 'origin', folderWith());
  const { code, report, comment, errors } = await run();
  expect([code, report.verdict, report.base.state]).toEqual([1, 'incomplete', 'unreadable']);
  expect(messagesOf(errors)).toContain('fetch-depth: 0');
  expect(comment.split('<details>')[0]).toMatch(/### ❌.*fetch-depth: 0/s);
});

test('so does a workspace that is no repository, whatever fail-on says', async () => {
  const { code, report } = await (await scene(aligned)).run({ inputs: { base: '', 'fail-on': 'new' } });
  expect([code, report.verdict, report.summary.passed > 0]).toEqual([1, 'incomplete', true]);
});

test('a faulty file of the base that the change mends is no obstacle', async () => {
  const { code, report } = await (await pullRequest({ ...aligned, 'data/kg/1hop/user_list.txt': '' }, aligned)).run();
  expect([code, report.base.unread]).toEqual([0, [expect.stringContaining('user_list.txt')]]);
});

test('an archive is compared with the one that the base commit holds', async () => {
  const packed = (files) => ({ 'data.zip': zipOf(files) });
  const swapped = { ...TINY, 'user_list.txt': listOf(['bob', 'ann', 'cyd']) };
  const { report } = await (await pullRequest(packed(TINY), packed(swapped))).run({ path: 'data.zip' });
  expect(failuresOf(report)).toContain('provenance/stable-ids . users 2');
  for (const before of [{}, { 'data.zip': 'damaged' }]) {
    const first = await (await pullRequest(before, packed(TINY))).run({ path: 'data.zip' });
    expect([first.code, first.report.base.state]).toEqual([0, 'first-release']);
  }
});

const testWithLfs = spawnSync('git', ['lfs', 'version']).status === 0 ? test : test.skip;

testWithLfs("the base's LFS files are fetched, so that a renumbering is seen", async () => {
  const origin = repositoryWith({ '.gitattributes': '*.txt filter=lfs -text\n' });
  origin.git('lfs', 'install', '--local');
  origin.commit(misaligned);
  const { baseSha, headSha } = origin.pullRequest(aligned);
  const checkout = origin.checkout('refs/pull/1/merge');
  checkout.git('lfs', 'install', '--local');
  checkout.git('lfs', 'pull');
  const github = await startGitHub();
  const pull = github.addPull({ headSha, files: Object.keys(aligned) });
  const event = pullRequestEvent(pull, baseSha);
  const { report } = await runAction(github, { workspace: checkout.folder, ...event, inputs: { path: 'data' } });
  expect(report.base.unread).toEqual([]);
  expect(failuresOf(report, /^provenance/)).toEqual([expect.stringContaining('stable-ids kg/1hop entities')]);
});
