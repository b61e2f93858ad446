import { expect, test } from '@jest/globals';
import { zipSync } from 'fflate';
import { MANIFEST } from '../support/action.ts';
import { writeFiles } from '../support/folders.ts';
import { messagesOf, release, scene } from './scene.ts';

const aligned = release();
const misaligned = release({ misaligned: true });
const TRAIN = 'data/kg/1hop/train.txt';
const LFS_POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 12345\n`;
const unrelated = (count) => Array.from({ length: count }, (_, index) => `src/${index}.py`);
const mergeGroup = {
  event: 'merge_group',
  payload: { merge_group: { base_sha: 'b'.repeat(40), head_sha: 'c'.repeat(40) } },
};

test('an untouched release passes with no comment, and an earlier comment is brought up to date', async () => {
  const { github, pull, run } = await scene(misaligned, ['README.md', 'data/README.md', 'database/train.txt']);
  const { code, outputs, report, summary } = await run();
  expect(code).toBe(0);
  expect(outputs).toMatchObject({ verdict: 'pass', checks: '0', digest: '' });
  expect([...Object.keys(outputs), 'stdout'].sort()).toEqual(Object.keys(MANIFEST.outputs).sort());
  expect(report.untouched).toBe(true);
  expect(summary).toContain('leaves the release untouched');
  expect(github.writes()).toEqual([]);

  pull.files = [TRAIN];
  await run();
  pull.files = [];
  await run();
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('### ✅ This pull request leaves') }]);
});

test.each([
  ['a data file on a later page', [...unrelated(150), TRAIN]],
  [
    'a file renamed out of the release',
    [{ filename: 'old/x.md', previous_filename: 'data/kg/1hop/x.txt', status: 'renamed' }],
  ],
  ['a deleted file set', [{ filename: 'data/kg/gone/train.txt', status: 'removed' }]],
  ['a deleted config', [{ filename: 'data/benchlint.yml', status: 'removed' }]],
  ['the lockfile', ['data/benchlint.lock.json']],
  ['a lockfile in a subfolder', ['data/kg/benchlint.lock.json']],
  ['a config in a subfolder', ['data/kg/benchlint.yaml']],
  ...['datapackage.yml', 'u1.base', 'train/seq.in', 'x.test.rating'].map((name) => [name, [`data/${name}`]]),
  ['a config outside the release', ['ci/audit.yml'], { config: './ci/audit.yml' }],
  ['the workflow', ['.github/workflows/benchlint.yml']],
  ['the submodule that holds the release', ['data']],
  ['3,000 files', [...unrelated(3000), TRAIN]],
])('a pull request is audited when it changes %s', async (_, changed, inputs = {}) => {
  const { run } = await scene({ ...misaligned, 'ci/audit.yml': 'version: 1\n' }, changed);
  expect((await run({ inputs })).outputs.verdict).toBe('fail');
});

test.each([
  ['fails', { status: 500 }],
  ['is cut short', { json: [{ filename: TRAIN }], cutAfter: 1 }],
])('a pull request is audited when the list of files %s', async (_, reply) => {
  const { github, run } = await scene(misaligned, []);
  github.override(/files$/, reply, Infinity);
  expect((await run()).outputs.verdict).toBe('fail');
});

test('an archive is audited when it changes, and its members are not taken for files of the repository', async () => {
  const members = Object.entries(misaligned).map(([path, content]) => [path, Buffer.from(content)]);
  const { pull, run } = await scene({ 'data.zip': zipSync(Object.fromEntries(members)) });
  const inputs = { path: 'data.zip' };
  const { outputs, errors, summary } = await run({ inputs });
  expect([outputs.verdict, errors[0].file]).toEqual(['fail', undefined]);
  expect(summary).not.toContain('/blob/');
  pull.files = ['other.csv'];
  expect((await run({ inputs })).report.untouched).toBe(true);
});

test('without a token, the release is audited and the comment is a warning', async () => {
  const { github, run } = await scene(aligned, []);
  const { code, report, warnings } = await run({ inputs: { 'github-token': '' } });
  expect([code, report.untouched, github.requests]).toEqual([0, undefined, []]);
  expect(messagesOf(warnings)).toContain('`github-token` is empty');
});

test.each([
  ['pass', ['README.md']],
  ['fail', [TRAIN]],
  ['fail', unrelated(300)],
])('a merge group gives %s by its changed files, with no comment (%#)', async (verdict, compared) => {
  const { github, run } = await scene(misaligned);
  github.compared = compared;
  expect((await run(mergeGroup)).outputs.verdict).toBe(verdict);
  expect(github.writes()).toEqual([]);
});

test.each(['push', 'release', 'schedule', 'workflow_dispatch'])(
  '%s audits the checkout, and asks GitHub nothing',
  async (event) => {
    const { github, run } = await scene(misaligned);
    const { code, summary, errors } = await run({ event, payload: {}, inputs: { path: '' } });
    expect([code, github.requests]).toEqual([1, []]);
    expect(summary).toContain(`/blob/${'c'.repeat(40)}/data/kg/1hop/item_list.txt#L2`);
    expect(errors[0].file).toBe('data/kg/1hop/item_list.txt');
  },
);

test.each([
  ['pull_request_target', {}, /pull_request_target.*default branch/],
  ['workflow_run', { workflow_run: { id: 1, event: 'pull_request', head_sha: 'a' } }, /saved-report/],
])('%s is refused, even on a sound release', async (event, payload, reason) => {
  const { github, run } = await scene(aligned);
  const { code, outputs, errors } = await run({ event, payload, inputs: { 'fail-on': 'never' } });
  expect([code, outputs.verdict, github.requests]).toEqual([1, 'incomplete', []]);
  expect(messagesOf(errors)).toMatch(reason);
});

test('a wrong input is named, with its choices and no stack trace', async () => {
  const { run } = await scene(aligned);
  const { code, summary, stderr } = await run({ inputs: { comment: 'true' } });
  expect([code, stderr]).toEqual([1, '']);
  expect(summary).toMatch(/`comment` can't be `true`[\s\S]*`always`, `on-failure` or `never`/);
});

test('fail-on chooses the findings that fail the step, but an incomplete audit always does', async () => {
  const repeats = release({ change: ({ graphs }) => graphs['1hop'].triples.push(graphs['1hop'].triples[0]) });
  const { github, workspace, run } = await scene(repeats);
  const outcome = async (failOn) => {
    const { code, outputs } = await run({ inputs: { 'fail-on': failOn } });
    return [code, outputs.verdict];
  };
  expect(await outcome('error')).toEqual([0, 'pass']);
  expect(await outcome('warning')).toEqual([1, 'pass']);
  writeFiles(workspace, misaligned);
  expect(await outcome('never')).toEqual([0, 'fail']);
  writeFiles(workspace, { ...aligned, [TRAIN]: LFS_POINTER });
  expect(await outcome('never')).toEqual([1, 'incomplete']);
  expect(github.comments[0].body).toMatch(/### ❌ The audit is incomplete.*\n\n.*train\.txt.*LFS.*\n\n\*\*Fix:\*\*/);
});

test('annotations stay within the ten that GitHub keeps, and reach every failed check', async () => {
  const { run } = await scene(release({ misaligned: true, graphs: ['publish', '1hop', '2hop'] }));
  const { errors } = await run();
  expect(errors).toHaveLength(10);
  expect(new Set(errors.slice(0, 3).map(({ file }) => file)).size).toBe(3);
});
