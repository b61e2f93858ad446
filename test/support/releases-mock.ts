import { createHash } from 'node:crypto';
import { pageOf, startServer } from './mock-server.ts';

const ROUTE = /^\/repos\/acme\/bench\/releases(?:\/(.+))?$/;

/**
 * GitHub's releases of acme/bench, as the REST API describes them. `handle` is for a server that serves more.
 * Assets come by a redirect to `storage`, which is another origin, or directly once `redirects` is false.
 */
export async function releasesMock({ perPage = 2 } = {}) {
  let lastId = 0;
  const contents = new Map();
  const storage = await startServer(({ path }) => ({ body: contents.get(Number(path.slice(1))) }));

  function assetOf(name, text, digests) {
    const content = Buffer.from(text);
    contents.set(++lastId, content);
    const digest = digests ? `sha256:${createHash('sha256').update(content).digest('hex')}` : null;
    return { id: lastId, name, size: content.length, state: 'uploaded', digest, updated_at: '2026-01-01T00:00:00Z' };
  }

  function download(id, { accept }) {
    if (accept !== 'application/octet-stream') return { json: { id } };
    if (!mock.redirects) return { body: contents.get(id) };
    return { status: 302, headers: { location: `${storage.url}/${id}?signature=signed` } };
  }

  const mock = {
    address: 'gh-release://acme/bench',
    storage,
    redirects: true,
    /** Once set, the repository is private. */
    token: undefined,
    releases: new Map(),

    /** Makes a release, or replaces the one with this tag. Without `digests`, its assets are like older uploads. */
    publish(files, tag, { digests = true, ...fields } = {}) {
      const assets = Object.entries(files).map(([name, content]) => assetOf(name, content, digests));
      const published = new Date(Date.UTC(2026, 0, ++lastId)).toISOString();
      const release = { id: lastId, tag_name: tag, draft: false, published_at: published, assets, ...fields };
      mock.releases.set(tag, release);
      return release;
    },

    handle(request) {
      const [matched, rest] = ROUTE.exec(request.path) ?? [];
      if (!matched || (mock.token && request.headers.authorization !== `Bearer ${mock.token}`)) return undefined;
      const newestFirst = [...mock.releases.values()].reverse();
      if (rest === undefined) return pageOf(newestFirst, request, perPage);
      const [first, second] = rest.split('/').map(decodeURIComponent);
      if (first === 'assets') return download(Number(second), request.headers);
      const release = newestFirst.find(({ id, tag_name: tag, draft, prerelease }) => {
        if (first === 'latest') return !draft && !prerelease;
        return first === 'tags' ? !draft && tag === second : id === Number(first);
      });
      if (!release) return undefined;
      return first !== 'tags' && second === 'assets' ? pageOf(release.assets, request, perPage) : { json: release };
    },
  };
  return mock;
}

export async function startReleases(options) {
  const releases = await releasesMock(options);
  const server = await startServer(releases.handle);
  return Object.assign(releases, server, {
    env: { GITHUB_API_URL: server.url, GITHUB_GRAPHQL_URL: `${server.url}/graphql` },
  });
}
