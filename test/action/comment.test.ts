import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { sha256Of } from '../../src/report/verdict.ts';
import { HOSTILE_NAMES } from '../reporters/reports.ts';
import { SERVER_URL } from '../support/action.ts';
import { writeFiles } from '../support/folders.ts';
import { REPOSITORY, TOKEN } from '../support/github-mock.ts';
import { ITEMS, messagesOf, release, scene } from './scene.ts';

const aligned = release();
const misaligned = release({ misaligned: true });
const ITEM_LIST = 'data/kg/1hop/item_list.txt';
const CREATING = /^POST .*comments$/;
const PASSING = /### ✅ /;

test('a misalignment fails the build, and its one comment turns green when it is mended', async () => {
  const { github, pull, workspace, run } = await scene(misaligned);
  const red = await run();
  expect(red.code).toBe(1);
  expect(red.outputs).toMatchObject({
    verdict: 'fail',
    failed: '1',
    violations: `${ITEMS}`,
    digest: red.report.digest,
  });
  expect(red.outputs.checks).toBe(`${red.report.checks.length}`);
  expect(readFileSync(red.outputs['violations-csv'], 'utf8').match(/item-is-entity/g)).toHaveLength(ITEMS);
  expect(red.errors[0]).toMatchObject({ file: ITEM_LIST, line: '2', title: 'identity/item-is-entity' });
  for (const text of [github.comments[0].body, red.summary]) {
    expect(text).toContain("### ❌ The graph gives items another entity's facts");
    expect(text).toContain(`${ITEMS} of ${ITEMS} items have another name`);
    expect(text).toContain(`(${SERVER_URL}/${REPOSITORY}/blob/${pull.head.sha}/${ITEM_LIST}#L2)`);
    expect(text).toContain('`benchlint fix data ');
    expect(text).toContain(sha256Of(misaligned[ITEM_LIST]));
    expect(text).toContain(red.report.digest);
  }
  expect(red.stdout + red.stderr + JSON.stringify(red.report)).not.toContain(TOKEN);

  writeFiles(workspace, aligned);
  const green = await run();
  expect([green.code, green.outputs.verdict, green.errors]).toEqual([0, 'pass', []]);
  expect(github.comments).toMatchObject([{ body: expect.stringMatching(PASSING) }]);
  expect(github.writes().map(({ method }) => method)).toEqual(['POST', 'PATCH']);
});

test("our comment is found on a later page, and another person's copy of it is left alone", async () => {
  const { github, workspace, run } = await scene(misaligned);
  await run();
  const [ours] = github.comments.splice(0);
  const copy = github.addComment(1, ours.body.replace(/run:\d+/, 'run:999999'), 'someone');
  const quote = github.addComment(1, `Another Action says:\n${ours.body}`);
  const before = [copy.body, quote.body];
  for (let count = 0; count < 230; count++) github.addComment(1, 'Looks good.', 'someone');
  github.comments.push(ours);

  writeFiles(workspace, aligned);
  await run();
  expect(github.comments).toHaveLength(233);
  expect(ours.body).toMatch(PASSING);
  expect([copy.body, quote.body]).toEqual(before);
});

test('each audited path has one comment, however it is spelled', async () => {
  const { github, workspace, run } = await scene({ ...aligned, ...release({ folder: 'other' }) });
  for (const path of ['./data/', 'other', `${workspace}/data`]) await run({ inputs: { path } });
  expect(github.comments.map(({ body }) => /in `(\w+)` ·/.exec(body)[1])).toEqual(['data', 'other']);
});

test('an older run neither overwrites a newer comment nor starts one for an old commit', async () => {
  const { github, pull, workspace, run } = await scene(aligned);
  await run({ env: { GITHUB_RUN_ID: '20' } });
  writeFiles(workspace, misaligned);
  expect((await run({ env: { GITHUB_RUN_ID: '9' } })).code).toBe(1);
  expect(github.comments).toMatchObject([{ body: expect.stringMatching(PASSING) }]);

  github.comments.length = 0;
  await run({ payload: { pull_request: { number: pull.number, head: { sha: 'd'.repeat(40) } } } });
  expect(github.comments).toEqual([]);
});

test('a comment that is deleted during the run is posted again', async () => {
  const { github, run } = await scene(aligned);
  await run();
  github.override(/^PATCH/, (usual) => github.comments.pop() && usual());
  await run();
  expect(github.comments).toHaveLength(1);
});

test('on-failure starts a comment only for a failure, and never posts none', async () => {
  const { github, workspace, run } = await scene(aligned);
  const inputs = { comment: 'on-failure' };
  await run({ inputs });
  writeFiles(workspace, misaligned);
  await run({ inputs: { comment: 'never' } });
  expect(github.writes()).toEqual([]);

  await run({ inputs });
  writeFiles(workspace, aligned);
  await run({ inputs });
  expect(github.comments).toMatchObject([{ body: expect.stringMatching(PASSING) }]);
});

test.each([
  ['pass', 0, aligned],
  ['fail', 1, misaligned],
])(
  'a read-only token is a warning that names the permission, and the verdict stays %s',
  async (verdict, code, files) => {
    const { github, run } = await scene(files);
    github.readOnly = true;
    const result = await run();
    expect([result.code, result.outputs.verdict]).toEqual([code, verdict]);
    expect(messagesOf(result.warnings)).toContain('`pull-requests: write`');
    expect(result.summary).toMatch(/^### /);
    expect(github.writes()).toHaveLength(1);
  },
);

test.each([
  ['a rate limit', { status: 403, headers: { 'retry-after': '0' }, json: { message: 'secondary rate limit' } }],
  ['a 502 that came before the comment was stored', { status: 502 }],
  ['a 502 that came after the comment was stored', async (usual) => (await usual()) && { status: 502 }],
])('%s still gives one comment', async (_, reply) => {
  const { github, run } = await scene(aligned);
  github.override(CREATING, reply);
  expect(messagesOf((await run()).warnings)).not.toContain('comment');
  expect(github.comments).toHaveLength(1);
});

test('a rate limit that lasts is not called a missing permission', async () => {
  const { github, run } = await scene(aligned);
  const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': `${Math.round(Date.now() / 1000) + 3000}` };
  github.override(/./, { status: 403, headers, json: { message: 'API rate limit exceeded' } }, Infinity);
  const { code, warnings } = await run();
  expect(code).toBe(0);
  expect(messagesOf(warnings)).toMatch(/not posted. .*rate limit is used up.*wait of \d+ minutes/);
  expect(messagesOf(warnings)).not.toContain('pull-requests');
});

test('an oversized report is shortened in the comment, and whole in the JSON', async () => {
  const extras = Array.from({ length: 700 }, (_, index) => [`data/extras/part-${index}.csv`, `id\n${index}\n`]);
  const { github, run } = await scene({ ...misaligned, ...Object.fromEntries(extras) }, [ITEM_LIST]);
  const { report, summary } = await run();
  expect(summary.length).toBeGreaterThan(65_536);
  expect(report.files.length).toBeGreaterThan(700);
  expect(github.comments[0].body).toMatch(/item-is-entity[\s\S]*benchlint fix[\s\S]*more in the JSON report/);
});

/** A misaligned release whose first items, which the examples show, have these names. */
function releaseNaming(names, folder) {
  function change({ graphs }) {
    const { items, entities } = graphs['1hop'];
    for (const [index, name] of names.entries()) {
      entities.find((entity) => entity.name === items[index].name).name = name;
      items[index].name = name;
    }
  }
  return release({ folder, misaligned: true, change });
}

test('hostile names stay text in the comment, the summary and the log', async () => {
  const names = HOSTILE_NAMES.filter((name) => !name.includes('\0')).map((name) => name.replace(/\s/g, ''));
  const releases = [0, 3, 6, 9, 12, 15].map((start) =>
    releaseNaming(names.slice(start, start + 3), `data/@team ##[error]\`${start}\``),
  );
  const { github, run } = await scene(Object.assign({}, ...releases));
  const { code, commands, summary, stdout } = await run();
  expect(code).toBe(1);
  expect(commands.filter(({ name }) => name !== 'error' && name !== 'warning')).toEqual([]);
  expect(stdout).not.toMatch(/##\[|\u001b\[2J|\u202e/);
  const comment = github.comments[0].body.split('\n').slice(2).join('\n');
  for (const text of [stdout, summary, comment]) {
    for (const word of ['octocat', 'onerror', 'forged', 'add-mask', 'benchlint-run']) expect(text).toContain(word);
  }
  for (const text of [summary, comment]) {
    expect(text).not.toMatch(/(?<![a-z0-9])@\w|<!--/i);
    expect(text.replace(/`[^`\n]+`/g, '')).not.toMatch(/<(img|h1|b)\b|evil\.example/);
  }
});
