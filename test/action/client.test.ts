import { beforeEach, describe, expect, test } from '@jest/globals';
import * as z from 'zod';
import { GitHub } from '../../src/github/client.ts';
import { REPOSITORY, startGitHub, TOKEN } from '../support/github-mock.ts';
import { startServer } from '../support/mock-server.ts';

const Comment = z.object({ body: z.string(), user: z.object({ login: z.string() }) });
const COMMENTS = 'GET /repos/{owner}/{repo}/issues/1/comments';
const LISTING = /^GET .*comments$/;
let mock: Awaited<ReturnType<typeof startGitHub>>;
let github: GitHub;

beforeEach(async () => {
  mock = await startGitHub();
  Object.assign(process.env, mock.env, { BENCHLINT_RETRY_MS: '1', BENCHLINT_TIMEOUT_MS: '30000' });
  github = await GitHub.connect(TOKEN, REPOSITORY);
  mock.addComment(1, 'first');
});

const list = () => github.list(Comment, COMMENTS, {});
const request = { findDone: async () => (await list()).find(({ body }) => body === 'new') };
const create = () =>
  github.read(
    Comment,
    github.rest.issues.createComment({ ...github.repository, issue_number: 1, body: 'new', request }),
  );

test('a list has every page', async () => {
  for (let count = 0; count < 250; count++) mock.addComment(1, `comment ${count}`);
  expect(await list()).toHaveLength(251);
  expect(mock.requests).toHaveLength(3);
});

test('a link to another origin is not followed', async () => {
  const elsewhere = await startServer(() => ({ json: [] }));
  mock.override(LISTING, async (usual, { path }) => ({
    ...(await usual()),
    headers: { link: `<${elsewhere.url}${path}?page=2>; rel="next"` },
  }));
  expect(await list()).toHaveLength(1);
  expect(elsewhere.requests).toEqual([]);
});

test('pages in a circle are refused', async () => {
  mock.override(LISTING, (_, { url }) => ({ json: [], headers: { link: `<${url}>; rel="next"` } }), Infinity);
  await expect(list()).rejects.toThrow(/circle/);
});

test.each([
  ['a 403 with only retry-after', { status: 403, headers: { 'retry-after': '0' } }],
  ['a 502', { status: 502, body: 'Bad gateway' }],
  ['a 429', { status: 429, headers: { 'retry-after': '0' } }],
  ['a used-up hourly limit', { status: 403, headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1' } }],
  ['a secondary limit with no header', { status: 403, json: { message: 'You have exceeded a secondary rate limit' } }],
  ['a reply that is cut short', { json: [{ body: 'first' }], cutAfter: 5 }],
  ['a page that is not JSON', { body: '<html>' }],
])('a request is repeated after %s', async (_, reply) => {
  mock.override(LISTING, reply, 2);
  expect(await list()).toHaveLength(1);
  expect(mock.requests).toHaveLength(3);
});

test('a request that stalls is repeated', async () => {
  process.env.BENCHLINT_TIMEOUT_MS = '1000';
  mock.override(LISTING, { json: [], stallAfter: 1 });
  expect(await list()).toHaveLength(1);
});

test('retry-after is obeyed', async () => {
  mock.override(LISTING, { status: 429, headers: { 'retry-after': '1' } });
  const start = performance.now();
  await list();
  expect(performance.now() - start).toBeGreaterThan(900);
});

test.each([
  ['private', { status: 403, json: { message: 'Resource not accessible by integration' } }, 1],
  ['missing', { status: 404 }, 1],
  ['unreachable', { status: 409 }, 1],
  ['unreachable', { status: 422 }, 1],
  ['unreachable', { status: 429, headers: { 'retry-after': '3600' } }, 1],
  ['unreachable', { status: 503 }, 5],
])('a lasting failure is %s', async (kind, reply, requests) => {
  mock.override(LISTING, reply, Infinity);
  await expect(list()).rejects.toMatchObject({ kind });
  expect(mock.requests).toHaveLength(requests);
});

test.each([
  ['was carried out', async (usual) => (await usual()) && { status: 502 }],
  ['was not carried out', { status: 502 }],
])('a failed POST that %s creates once', async (_, reply) => {
  mock.override(/^POST .*comments$/, reply);
  expect(await create()).toMatchObject({ body: 'new' });
  expect(mock.comments.map(({ body }) => body)).toEqual(['first', 'new']);
});

test("only what the token's account wrote is its own", async () => {
  mock.login = 'release-manager';
  mock.addComment(1, 'mine');
  expect(await github.ownAmong(await list())).toMatchObject([{ body: 'mine' }]);
});

test('without GraphQL, the account is taken to be the Actions bot', async () => {
  mock.override(/graphql/, { status: 403 });
  mock.addComment(1, 'theirs', 'someone');
  expect(await github.ownAmong(await list())).toMatchObject([{ body: 'first' }]);
});

describe('while GraphQL is rate limited', () => {
  const errors = [{ type: 'RATE_LIMITED', message: 'API rate limit exceeded' }];
  const limitFor = (seconds, times) =>
    mock.override(/graphql/, { headers: { 'retry-after': `${seconds}` }, json: { errors } }, times);
  const own = async () => (await github.ownAmong(await list())).map(({ body }) => body);

  test('a person is named by REST', async () => {
    Object.assign(mock, { login: 'release-manager', isPerson: true });
    mock.addComment(1, 'mine');
    limitFor(3000, Infinity);
    expect(await own()).toEqual(['mine']);
  });

  test('an app waits for it', async () => {
    mock.login = 'data-bot';
    mock.addComment(1, 'mine', 'data-bot[bot]');
    limitFor(0, 2);
    expect(await own()).toEqual(['mine']);
  });

  test("the workflow's comment is still found, and no other is disowned", async () => {
    limitFor(3000, Infinity);
    expect(await own()).toEqual(['first']);
    mock.comments[0].user.login = 'data-bot[bot]';
    await expect(own()).rejects.toThrow(/rate limit is used up/);
  });
});
