import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { afterAll, beforeEach, expect, test } from '@jest/globals';
import { SOUND } from '../nightly/releases.ts';
import { pullRequestEvent, runAction } from '../support/action.ts';
import { folderWith } from '../support/folders.ts';
import { startGitHub } from '../support/github-mock.ts';
import { startHub } from '../support/hub-mock.ts';
import { startReleases } from '../support/releases-mock.ts';
import { benchlint } from '../support/run.ts';
import { zipOf } from './packing.ts';

const hub = await startHub({ largeFrom: 30 });
const releases = await startReleases();
const github = await startGitHub();
hub.dataset.publish(SOUND);
releases.publish({ 'bench.zip': zipOf(SOUND) }, 'v1');

const hostOf = ({ url }) => new URL(url).host;
/** Octokit takes no proxy to 127.0.0.1, and doesn't know this spelling of it. */
const behindProxy = { url: github.url.replace('127.0.0.1', 'localhost.') };
const MOCKS = [hub, hub.storage, releases, releases.storage, behindProxy].map(hostOf);
const tunnels = new Set();
const proxy = createServer().on('connect', ({ url }, client) => {
  tunnels.add(url);
  if (!MOCKS.includes(url)) return void client.end('HTTP/1.1 502 Bad Gateway\r\n\r\n');
  const server = connect(Number(url.split(':')[1]), '127.0.0.1', () => client.write('HTTP/1.1 200 OK\r\n\r\n'));
  for (const socket of [client, server]) socket.on('error', () => [client.destroy(), server.destroy()]);
  client.pipe(server).pipe(client);
});
await once(proxy.listen(0, '127.0.0.1'), 'listening');
const PROXY = `127.0.0.1:${proxy.address().port}`;
afterAll(() => void proxy.close());
beforeEach(() => tunnels.clear());

// A process reads its proxy once.
const check = (env, ...sources) =>
  benchlint(['check', ...sources], {
    env: { ...hub.env, ...releases.env, BENCHLINT_CACHE: folderWith(), BENCHLINT_RETRY_MS: '1', ...env },
    spawned: true,
  });

test('listings and downloads go through the proxy, but for the hosts in NO_PROXY', async () => {
  const env = { HTTP_PROXY: `http://${PROXY}`, NO_PROXY: hostOf(releases.storage) };
  expect(await check(env, hub.address, releases.address)).toMatchObject({ code: 0, stderr: '' });
  expect(tunnels).toEqual(new Set([hub, hub.storage, releases].map(hostOf)));
});

test('HTTPS_PROXY, with or without a scheme, is for https alone', async () => {
  expect((await check({ HTTPS_PROXY: PROXY }, hub.address)).code).toBe(0);
  expect(tunnels.size).toBe(0);
  // The mock speaks no TLS, so the tunnel is all there is to see.
  await check({ HTTPS_PROXY: PROXY, HF_ENDPOINT: `https://${hostOf(hub)}` }, hub.address);
  expect(tunnels).toEqual(new Set([hostOf(hub)]));
});

test('a malformed proxy is named, and its password is not', async () => {
  const { code, stdout } = await check({ HTTP_PROXY: 'http://me:secret@' }, hub.address);
  expect([code, stdout]).toEqual([2, expect.stringContaining('HTTP_PROXY is not the address of a proxy')]);
  expect(stdout).not.toContain('secret');
});

test('the Action reads the Hub and comments through it', async () => {
  const env = { ...hub.env, GITHUB_API_URL: behindProxy.url, http_proxy: `http://${PROXY}` };
  const { code } = await runAction(github, {
    ...pullRequestEvent(github.addPull()),
    inputs: { path: hub.address },
    env,
    spawned: true,
  });
  expect([code, github.comments.length]).toEqual([0, 1]);
  expect(tunnels).toEqual(new Set([hub, hub.storage, behindProxy].map(hostOf)));
});
