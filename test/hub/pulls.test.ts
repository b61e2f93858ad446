import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { Random } from '../../src/shared/random.ts';
import { runAction } from '../support/action.ts';
import { within } from '../support/audit.ts';
import { folderWith, readFiles } from '../support/folders.ts';
import { startGitHub } from '../support/github-mock.ts';
import { HUB_BOT } from '../support/hub-discussions.ts';
import { startHub } from '../support/hub-mock.ts';
import { benchlint, ROOT } from '../support/run.ts';

const random = new Random(5);
const ticketsOf = (count, word) =>
  Array.from({ length: count }, (_, row) => [`${word} ticket number ${row}`, `intent${random.below(5)}`]);
const csvOf = (rows) => `text,intent\n${rows.map((row) => `${row}\n`).join('')}`;
const [TRAIN, TEST] = [ticketsOf(80, 'old'), ticketsOf(60, 'held-out')];
const slipped = (rows) => rows.map(([text], row) => [text, rows[(row + 1) % rows.length][1]]);

const MAIN = { 'train.csv': csvOf(TRAIN), 'test.csv': csvOf(TEST) };
const HARMLESS = { 'train.csv': csvOf([...TRAIN, ...ticketsOf(2, 'new')]) };
const SLIPPED = { 'test.csv': csvOf(slipped(TEST)) };

const waiving = folderWith({ ...MAIN, ...SLIPPED });
await benchlint(['waive', 'provenance/stable-pairing', waiving, '--base', folderWith(MAIN), '--reason', 'Fine']);
const WAIVER = readFiles(waiving)['benchlint.yml'];

let hub = null;
beforeEach(async () => {
  hub = await startHub();
  hub.dataset.publish(MAIN);
});

const open = (changes, fields) => hub.discussions.openPull(changes, fields);
const ours = (pull) => pull.events.filter(({ author }) => author?.name === HUB_BOT);
const textsOn = (pull) => ours(pull).map(({ data }) => data.latest.raw);
const marksOn = (pull) => textsOn(pull).map((text) => /^### (\S+)/m.exec(text)?.[1]);

/** Each run has an empty cache. */
async function pulls(args = [], { token = 'hf_secret', address = hub.address } = {}) {
  hub.requests.length = 0;
  const env = { ...hub.env, HF_TOKEN: token, BENCHLINT_CACHE: folderWith(), BENCHLINT_RETRY_MS: '0' };
  const result = await benchlint(['pulls', address, ...args], { env });
  const posts = hub.requests.filter(({ method }) => method === 'POST').length;
  return { ...result, lines: result.stdout.split('\n').slice(0, -1), posts, downloads: hub.downloads() };
}
const answer = (...args) => pulls(['--comment', ...args]);

test('each pull request gets a line, and without --comment nothing is written', async () => {
  open(HARMLESS, { title: 'More tickets' });
  open(SLIPPED);
  open();
  open(SLIPPED, { status: 'closed' });
  const { code, lines, posts, downloads } = await pulls([], { token: '' });
  expect([code, posts]).toEqual([1, 0]);
  expect(lines).toEqual([
    expect.stringMatching(/^#1 PASS `More tickets`: 2 rows added/),
    expect.stringMatching(/^#2 FAIL `Update`: .*slipped by one row/),
    '#3 SKIPPED `Update`: It has no commit of its own.',
  ]);
  // Each of the two files has two versions.
  expect(downloads.sort()).toEqual(['test.csv', 'test.csv', 'train.csv', 'train.csv']);
});

test('a comment is posted once, remembered, and turns green with the commit that mends it', async () => {
  const [harmless, faulty] = [open(HARMLESS), open(SLIPPED)];
  expect(await answer()).toMatchObject({ code: 1, posts: 2, stderr: '' });
  expect([marksOn(harmless), marksOn(faulty)]).toEqual([['✅'], ['❌']]);
  expect(textsOn(faulty)[0]).toContain(
    `${hub.url}/datasets/acme/bench/blob/${hub.dataset.commitOf('refs/pr/2')}/test.csv`,
  );
  expect(textsOn(faulty)[0]).not.toMatch(/<details|mermaid/);
  expect(hub.requests.filter(({ path }) => path.includes('whoami'))).toHaveLength(1);
  expect(hub.storage.requests.filter(({ headers }) => headers.authorization)).toEqual([]);

  expect(await answer()).toMatchObject({ code: 1, posts: 0, downloads: [] });
  expect(await answer('--fail-on', 'never')).toMatchObject({ code: 0, posts: 0, downloads: [] });

  hub.dataset.push(2, { ...MAIN, ...HARMLESS });
  expect(await answer()).toMatchObject({ code: 0, posts: 1 });
  expect(marksOn(faulty)).toEqual(['✅']);
});

test('a judgement of version 1 is still read', async () => {
  const pull = open(HARMLESS);
  const judgement = `{"version":1,"head":"${hub.dataset.commitOf('refs/pr/1')}","base":"b","verdict":"pass","exitCodes":{"error":0,"warning":1,"new":0,"never":0}}`;
  hub.discussions.comment(
    pull,
    `<!-- benchlint:cdb4ee2aea69cc6a -->\n<!-- benchlint-judged:${judgement} -->\n`,
    HUB_BOT,
  );
  expect(await answer('--fail-on', 'warning')).toMatchObject({ code: 1, posts: 0, downloads: [] });
});

test('main moving on blames no one, however far', async () => {
  const start = hub.dataset.commitOf('main');
  open(HARMLESS);
  for (let count = 0; count < 7; count++) hub.dataset.publish({ ...MAIN, ...SLIPPED });
  for (let count = 0; count < 4; count++) hub.dataset.push(1, { 'README.md': `${count}` });
  const { code, stdout } = await pulls(['--format', 'json']);
  expect([code, JSON.parse(stdout).pulls]).toMatchObject([0, [{ number: 1, base: start, verdict: 'pass' }]]);
});

test('sixty pull requests over two pages are all seen', async () => {
  open(SLIPPED);
  for (let count = 1; count < 60; count++) open();
  const { code, lines } = await pulls();
  expect([code, lines.map((line) => line.split(' ')[0])]).toEqual([1, hub.discussions.all.map(({ num }) => `#${num}`)]);
});

test('--only takes one, and --output a file', async () => {
  open(SLIPPED);
  open(HARMLESS);
  const folder = folderWith();
  const { code } = await pulls(['--only', '2', '--format', 'markdown', '--output', join(folder, 'out.md')]);
  expect([code, readFiles(folder)['out.md']]).toEqual([0, expect.stringMatching(/^## \[Pull request 2\].*### ✅/s)]);
});

test('a folder of the dataset is audited alone, also where the pull request adds it', async () => {
  open(within('v2', MAIN));
  hub.dataset.publish({ ...MAIN, ...within('v2', MAIN) });
  open({ ...within('v2', SLIPPED) });
  open({ 'v2/train.csv': null, 'v2/test.csv': null });
  const { lines } = await pulls([], { address: `${hub.address}/v2` });
  expect(lines.map((line) => line.split(' ')[1])).toEqual(['PASS', 'FAIL', 'INCOMPLETE']);
});

describe('what anyone can send', () => {
  test.each([
    ['a rule switched off', 'rules: { provenance/stable-pairing: off }', /stable-pairing is switched off/],
    ['a file ignored', 'ignore: [test.csv]', /ignore.*test\.csv|test\.csv.*ignore/],
    ['a waiver', WAIVER, /waiver.*stable-pairing/i],
  ])('%s passes with no green tick, and is named', async (_, config, words) => {
    const pull = open({ ...SLIPPED, 'benchlint.yml': `${config}\n` });
    await answer();
    expect(marksOn(pull)).toEqual(['⚠️']);
    expect(textsOn(pull)[0].split('\n---')[0]).toMatch(words);
  });

  test('its text stays text', async () => {
    const hostile = (text) => `$$x$$ @all <b> \\\\(y\\\\) ${text}`;
    const rows = TEST.map(([text, intent]) => [hostile(text), intent]);
    hub.dataset.publish({ ...MAIN, 'test.csv': csvOf(rows) });
    const pull = open({ 'test.csv': csvOf(slipped(rows)) }, { title: 'x\n::error::forged ##[error]\x1b[2J' });
    const { lines } = await answer();
    expect(lines).toEqual([expect.not.stringMatching(/##\[|\x1b/)]);
    expect(textsOn(pull)[0]).toContain('held-out ticket');
    expect(textsOn(pull)[0].replace(/`[^`\n]+`/g, '')).not.toMatch(/(?<!\\)<b>/);
    expect(textsOn(pull)[0]).not.toMatch(/\$\$|@all|\\\\\(/);
  });

  describe('a forged pass is not believed', () => {
    const forged = (text) => text.replace(/"(error|new)":1/g, '"$1":0').replace('❌', '✅');

    test.each(['stranger', undefined])('in a comment by %s', async (name) => {
      const pull = open(SLIPPED);
      await answer();
      const copy = hub.discussions.comment(pull, forged(pull.events.pop().data.latest.raw), name);
      expect(await answer()).toMatchObject({ code: 1, posts: 1 });
      expect([marksOn(pull), copy.data.edited]).toEqual([['❌'], false]);
    });

    test.each([forged, () => 'All is well.'])('in ours, as someone else edited it (%#)', async (edit) => {
      const pull = open(SLIPPED);
      await answer();
      hub.discussions.edit(ours(pull)[0], edit(textsOn(pull)[0]), 'maintainer');
      expect((await answer()).code).toBe(1);
      expect(marksOn(pull)).toEqual(['❌']);
    });
  });
});

describe('trouble', () => {
  test("one that can't be audited doesn't stop the others", async () => {
    const [, , last] = [open(HARMLESS), open({ 'data.zip': 'no zip' }), open(HARMLESS)];
    hub.dataset.pulls.delete('refs/pr/1');
    const { code, lines } = await answer();
    expect([code, marksOn(last)]).toEqual([2, ['✅']]);
    expect(lines.slice(0, 2)).toEqual([
      expect.stringMatching(/INCOMPLETE.*no revision `refs\/pr\/1`/),
      expect.stringMatching(/INCOMPLETE.*data.zip.* is damaged/),
    ]);
  });

  test('a damaged archive on main can be removed, and hides nothing else', async () => {
    hub.dataset.publish({ ...MAIN, 'data.zip': 'no zip' });
    for (const changes of [HARMLESS, SLIPPED]) open({ ...changes, 'data.zip': null });
    expect((await pulls()).lines.map((line) => line.split(' ')[1])).toEqual(['PASS', 'FAIL']);
  });

  test('an outage of the base replaces a green comment, and is not remembered', async () => {
    const pull = open(HARMLESS);
    await answer();
    hub.dataset.push(1, SLIPPED);
    const end = hub.override(new RegExp(`resolve/${hub.dataset.commitOf('main')}`), { status: 503 }, Infinity);
    expect([(await answer()).code, marksOn(pull)]).toEqual([2, ['❌']]);
    expect(await answer()).toMatchObject({ code: 2, posts: 0 });
    end();
    expect((await answer()).code).toBe(1);
    expect(textsOn(pull)).toEqual([expect.stringContaining('slipped')]);
  });

  test('a read-only token is named once, and the verdicts are still given', async () => {
    for (const _ of [1, 2]) open(HARMLESS);
    const { code, lines, stderr, posts } = await pulls(['--comment'], { token: 'hf_reader' });
    expect([code, lines.length, posts]).toEqual([2, 2, 0]);
    expect(stderr).toMatch(/^No comment was posted on #1 and #2. The token is read-only. .*HF_TOKEN.*\n$/);
  });

  test('a locked discussion is named, and the others are answered', async () => {
    const [, other] = [open(SLIPPED, { locked: true }), open(HARMLESS)];
    expect(await answer()).toMatchObject({ code: 1, stderr: expect.stringMatching(/#1\. The discussion is locked/) });
    expect(marksOn(other)).toEqual(['✅']);
  });

  test('a hidden comment is followed by a new one', async () => {
    const pull = open(HARMLESS);
    await answer();
    ours(pull)[0].data.hidden = true;
    hub.dataset.push(1, SLIPPED);
    await answer();
    expect(marksOn(pull)).toEqual(['✅', '❌']);
  });

  test.each([
    ['a rate limit', { status: 429, headers: { ratelimit: '"api";r=0;t=0' } }],
    ['a 502 after it was stored', async (usual) => (await usual()) && { status: 502 }],
  ])('%s still gives one comment', async (_, reply) => {
    const pull = open(HARMLESS);
    hub.override(/^POST/, reply);
    expect([(await answer()).code, marksOn(pull)]).toEqual([0, ['✅']]);
  });

  test('after a limit too long to wait out, the Hub is asked nothing more', async () => {
    for (const _ of [1, 2]) open(HARMLESS);
    hub.override(/tree/, { status: 429, headers: { 'retry-after': '7200' } });
    const { code, lines } = await answer();
    expect([code, hub.requests.at(-1).path]).toEqual([2, expect.stringContaining('/tree/')]);
    expect(lines).toEqual([1, 2].map(() => expect.stringMatching(/INCOMPLETE.*wait of 120 minutes/)));
  });

  test('a commit that arrives during the audit gets no comment on the one before it', async () => {
    const pull = open(HARMLESS);
    hub.override(/tree/, (usual) => hub.dataset.push(1, SLIPPED) && usual());
    expect([(await answer()).lines, marksOn(pull)]).toEqual([[expect.stringContaining('newer commit')], []]);
  });

  test.each([
    [['--comment'], { token: '' }, /needs a token/],
    [['--comment'], { token: 'hf_unknown' }, /401 \(Invalid credentials\)/],
    [['--only', '9'], {}, /404.*#9/],
    [['--only', '2'], {}, /#2 is a discussion/],
    [['--only', 'x'], {}, /number of a pull request/],
    [[], { address: 'hf://datasets/acme/bench@main' }, /names no revision/],
    [[], { address: 'hf://datasets/acme/other' }, /doesn't exist/],
  ])('%j %j is refused', async (args, options, message) => {
    open(HARMLESS);
    open(undefined, { isPullRequest: false });
    expect(await pulls(args, options)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
  });
});

test('the example workflow gives a faulty pull request a red comment', async () => {
  const pull = open(SLIPPED);
  const workflow = parse(readFileSync(join(ROOT, 'examples/workflows/hub-pull-requests.yml'), 'utf8'));
  const command = workflow.jobs.review.steps[0].with.command.replace('OWNER/NAME', 'acme/bench');
  const inputs = { command, 'hf-token': 'hf_secret' };
  const { code, summary } = await runAction(await startGitHub(), { event: 'schedule', inputs, env: hub.env });
  expect([code, marksOn(pull), summary]).toEqual([0, ['❌'], expect.stringContaining('#1 FAIL')]);
});
