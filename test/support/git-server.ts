import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startServer } from './mock-server.ts';

export const basicLogin = (token) => `Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;

/** Serves a `TestRepository` over HTTP, by git's own backend and a mock of the LFS API, to those who have `token`. */
export async function serveGit(repository, token) {
  repository.git('config', 'uploadpack.allowFilter', 'true');
  repository.git('config', 'uploadpack.allowAnySHA1InWant', 'true');
  // It answers while an entry point that runs in this process has variables of its own.
  const serverEnv = { ...process.env };

  function backend({ method, path, url, headers, bytes }) {
    const env = {
      ...serverEnv,
      GIT_PROJECT_ROOT: repository.folder,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: headers['git-protocol'],
      REQUEST_METHOD: method,
      PATH_INFO: path.replace('/bench.git', '/.git'),
      QUERY_STRING: url.search.slice(1),
      CONTENT_TYPE: headers['content-type'],
      HTTP_CONTENT_ENCODING: headers['content-encoding'],
    };
    const { stdout } = spawnSync('git', ['http-backend'], { env, input: bytes });
    const end = stdout.indexOf('\r\n\r\n');
    const [, type] = /content-type: (.*)/i.exec(stdout.subarray(0, end).toString());
    return { headers: { 'content-type': type }, body: stdout.subarray(end + 4) };
  }

  function batch({ body, headers }) {
    const download = (oid) => ({ href: `${server.url}/lfs/${oid}`, header: { Authorization: headers.authorization } });
    const objects = body.objects.map(({ oid, size }) => ({ oid, size, actions: { download: download(oid) } }));
    return { headers: { 'content-type': 'application/vnd.git-lfs+json' }, json: { objects } };
  }

  const server = await startServer((request) => {
    if (request.headers.authorization !== basicLogin(token))
      return { status: 401, headers: { 'www-authenticate': 'Basic realm="git"' } };
    if (request.path.endsWith('/objects/batch')) return batch(request);
    const [oid] = /(?<=^\/lfs\/)[0-9a-f]{64}$/.exec(request.path) ?? [];
    if (!oid) return backend(request);
    return { body: readFileSync(join(repository.folder, '.git/lfs/objects', oid.slice(0, 2), oid.slice(2, 4), oid)) };
  });
  return { ...server, remote: `${server.url}/bench.git` };
}
