// The ways in which real workflows check a repository out.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { MISALIGNED, RENUMBERED, SOUND } from '../nightly/releases.ts';
import { runAction } from '../support/action.ts';
import { within } from '../support/audit.ts';
import { folderWith, readFiles } from '../support/folders.ts';
import { repositoryWith } from '../support/git.ts';
import { basicLogin, serveGit } from '../support/git-server.ts';
import { startGitHub, TOKEN } from '../support/github-mock.ts';
import { messagesOf } from './scene.ts';

const [sound, renumbered, misaligned] = [SOUND, RENUMBERED, MISALIGNED].map((files) => within('data', files));
const UNRELATED = Object.fromEntries(Array.from({ length: 100 }, (_, at) => [`src/${at}.py`, `print(${at})\n`]));
const testWithLfs = spawnSync('git', ['lfs', 'version']).status === 0 ? test : test.skip;

const failedRules = ({ checks }) =>
  checks.filter(({ status, severity }) => status === 'failed' && severity === 'error').map(({ rule }) => rule);

/** A pull request to a private repository, checked out with no credentials left behind. */
async function pullRequest(origin, changes, { meanwhile, ref = 'refs/pull/1/merge', ...how } = {}) {
  const { baseSha, headSha } = origin.pullRequest(changes, { meanwhile });
  const server = await serveGit(origin, TOKEN);
  const checkout = origin.checkout(ref, how);
  checkout.git('remote', 'set-url', 'origin', server.remote);
  const github = await startGitHub();
  const { number, head } = github.addPull({ headSha, files: Object.keys(changes) });
  const run = ({ inputs, env } = {}) =>
    runAction(github, {
      workspace: checkout.folder,
      event: 'pull_request',
      payload: { pull_request: { number, head, base: { sha: baseSha, ref: 'main' } } },
      inputs: { path: 'data', ...inputs },
      env: { GITHUB_SERVER_URL: server.url, ...env },
    });
  return { run, server, checkout, baseSha };
}

test('a workspace of another owner, as in a container, is compared with its base', async () => {
  const { run, checkout } = await pullRequest(repositoryWith(sound), renumbered);
  const env = { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' };
  const refused = spawnSync('git', ['status'], { cwd: checkout.folder, env: { ...process.env, ...env } });
  expect(refused.status).toBe(128);
  expect(failedRules((await run({ env })).report)).toEqual(['provenance/stable-ids']);
});

describe('the token', () => {
  test('fetches the base, and stands in no log, argument or file', async () => {
    const { run, checkout } = await pullRequest(repositoryWith(sound), renumbered);
    const traces = folderWith();
    const result = await run({ env: { GIT_TRACE: join(traces, 'trace'), RUNNER_TEMP: traces } });
    expect(failedRules(result.report)).toEqual(['provenance/stable-ids']);
    expect(readFiles(traces).trace).toContain('git fetch');
    const written = JSON.stringify([result, readFiles(traces), readFiles(checkout.folder)]);
    for (const secret of [TOKEN, basicLogin(TOKEN)]) expect(written).not.toContain(secret);
  });

  test('is not given to another server', async () => {
    const { run, server } = await pullRequest(repositoryWith(sound), renumbered);
    const { report } = await run({ env: { GITHUB_SERVER_URL: (await startGitHub()).url } });
    expect(report.base.state).toBe('unreadable');
    expect(new Set(server.requests.map(({ headers }) => headers.authorization))).toEqual(new Set([undefined]));
  });

  test('does not double the login that the checkout left', async () => {
    const { run, server, checkout } = await pullRequest(repositoryWith(sound), renumbered);
    checkout.git('config', `http.${server.url}/.extraheader`, `AUTHORIZATION: ${basicLogin(TOKEN)}`);
    expect((await run({ inputs: { 'github-token': 'another' } })).report.base.state).toBe('compared');
  });
});

describe('a sparse checkout', () => {
  const fetches = ({ requests }) =>
    requests.filter(({ method, path }) => method === 'POST' && /upload-pack/.test(path));

  test('gets the blobs that it lacks in one fetch', async () => {
    const origin = repositoryWith({ ...sound, ...UNRELATED });
    const { run, server } = await pullRequest(origin, renumbered, { sparse: 'data' });
    expect(failedRules((await run({ inputs: { path: '.' } })).report)).toEqual(['provenance/stable-ids']);
    // The commit, then the blobs. Each may ask for the refs first.
    expect(fetches(server).length).toBeLessThanOrEqual(4);
  });

  async function withLfs() {
    const origin = repositoryWith({ '.gitattributes': '*.txt filter=lfs -text\n', ...UNRELATED });
    origin.git('lfs', 'install', '--local');
    origin.commit(sound);
    return pullRequest(origin, renumbered, { sparse: 'data', lfs: true });
  }

  testWithLfs("gets the base's LFS files, and no blob from outside the release", async () => {
    const { run, checkout, baseSha } = await withLfs();
    const { report } = await run();
    expect([report.base.unread, failedRules(report)]).toEqual([[], ['provenance/stable-ids']]);
    const missing = checkout.git('rev-list', '--objects', '--missing=print', `${baseSha}:src`).match(/^\?/gm);
    expect(missing).toHaveLength(100);
  });

  testWithLfs('says why they could not be fetched', async () => {
    const { run, server } = await withLfs();
    server.override(/batch/, { status: 403, json: { message: 'Over quota' } }, Infinity);
    const { report } = await run();
    expect(report.base.unread.join()).toMatch(/fetching it failed: .*Over quota/);
    expect(report.base.unread.join()).not.toContain('lfs: true');
  });
});

test.each([1, 0])("a branch that is behind is not blamed for main's changes, at depth %i", async (depth) => {
  const origin = repositoryWith(sound);
  const fork = origin.head();
  const headSha = origin.commit({ 'data/kg/notes.txt': 'a b\n' });
  origin.git('update-ref', 'refs/pull/1/head', headSha);
  origin.git('reset', '--quiet', '--hard', fork);
  for (let count = 0; count < 12; count++) origin.commit(renumbered);
  const github = await startGitHub();
  const { number, head } = github.addPull({ headSha, files: ['data/kg/notes.txt'] });
  const { report } = await runAction(github, {
    workspace: origin.checkout('refs/pull/1/head', { depth }).folder,
    event: 'pull_request',
    payload: { pull_request: { number, head, base: { sha: origin.head(), ref: 'main' } } },
    inputs: { path: 'data' },
  });
  expect([report.base.source, failedRules(report)]).toEqual([`git:${fork}:data`, []]);
});

test('an entry of a merge queue answers for the entries before it', async () => {
  const origin = repositoryWith(sound);
  const main = origin.head();
  origin.git('checkout', '--quiet', '-b', 'queue');
  const before = origin.commit(misaligned);
  const head = origin.commit({ 'README.md': 'News.\n' });
  const github = await startGitHub();
  github.override(/compare/, (_, { path }) => ({
    json: {
      files: origin
        .git('diff', '--name-only', path.split('/compare/')[1])
        .split('\n')
        .map((filename) => ({ filename })),
    },
  }));
  const { report } = await runAction(github, {
    workspace: origin.checkout('queue').folder,
    event: 'merge_group',
    payload: { merge_group: { base_sha: before, base_ref: 'refs/heads/main', head_sha: head } },
    inputs: { path: 'data', 'fail-on': 'new' },
  });
  expect([report.verdict, report.base.source]).toEqual(['fail', `git:${main}:data`]);
  expect(github.requests[0].path).toContain(`/compare/main...${head}`);
});

test('fail-on: new fails only for an error that the base lacks', async () => {
  const inputs = { 'fail-on': 'new' };
  const old = await pullRequest(repositoryWith(misaligned), within('data/other', SOUND));
  expect(await old.run({ inputs })).toMatchObject({ code: 0, outputs: { verdict: 'fail' }, errors: [] });
  const fresh = await pullRequest(repositoryWith(sound), misaligned);
  expect((await fresh.run({ inputs })).code).toBe(1);
});

describe('a README', () => {
  const card = (rows, prose = '') =>
    `---\ndataset_info:\n  splits: [{ name: train, num_examples: ${rows} }]\n---\n${prose}`;

  test.each([
    ['whose card changes starts the audit', card(3), undefined],
    ['whose card is removed starts the audit', 'Prose.\n', undefined],
    ['whose prose changes does not', card(2, 'Prose.\n'), true],
  ])('%s', async (_, text, untouched) => {
    const origin = repositoryWith({ ...sound, 'data/README.md': card(2) });
    expect((await (await pullRequest(origin, { 'data/README.md': text })).run()).report.untouched).toBe(untouched);
  });
});

describe('data in DVC', () => {
  const pointer = (path, md5) => `outs:\n- md5: ${md5}\n  path: ${path}\n`;
  const lock = (md5) => `schema: '2.0'\nstages:\n  make:\n    outs:\n    - path: data/kg\n      md5: ${md5}.dir\n`;
  const TRACKING = [
    ['data.dvc', (md5) => pointer('data', md5)],
    ['data/kg.dvc', (md5) => pointer('kg', md5)],
    ['dvc.lock', lock],
  ];
  const changing = (path, text) => pullRequest(repositoryWith({ [path]: text('a') }), { [path]: text('b') });

  test.each(TRACKING)('is touched by %s, and is incomplete until it is pulled', async (path, text) => {
    const { code, outputs, errors } = await (await changing(path, text)).run();
    expect([code, outputs.verdict]).toEqual([1, 'incomplete']);
    expect(messagesOf(errors)).toMatch(/tracked by DVC.*dvc pull/);
  });

  test.each(TRACKING)('under %s is compared only through the input `base`, and says so', async (path, text) => {
    const { run, checkout } = await changing(path, text);
    checkout.write(renumbered);
    const alone = await run();
    expect([alone.outputs.verdict, alone.report.base.state]).toEqual(['incomplete', 'unreadable']);
    expect(messagesOf(alone.errors)).toContain('DVC');
    const { report } = await run({ inputs: { base: folderWith(SOUND) } });
    expect(failedRules(report)).toEqual(['provenance/stable-ids']);
  });

  test('beside a sound set is not passed over, unless the config ignores it', async () => {
    const origin = repositoryWith({ ...sound, 'data/results.dvc': pointer('results', 'a') });
    const { run, checkout } = await pullRequest(origin, { 'data/raw.dvc': pointer('raw', 'a') });
    expect((await run()).outputs.verdict).toBe('incomplete');
    checkout.write({ 'data/benchlint.yml': 'ignore: [raw]\n' });
    expect((await run()).outputs.verdict).toBe('pass');
  });
});

test('a tag is compared with the input `base`, which must be readable', async () => {
  const origin = repositoryWith(sound);
  origin.git('tag', 'v1');
  origin.commit(renumbered);
  const github = await startGitHub();
  const run = (base) => runAction(github, { workspace: origin.folder, inputs: { path: 'data', base } });
  expect(failedRules((await run('git:v1')).report)).toEqual(['provenance/stable-ids']);
  expect(await run('git:v0')).toMatchObject({ code: 1, outputs: { verdict: 'incomplete' } });
});
