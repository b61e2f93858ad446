import { createHash } from 'node:crypto';
import { Discussions } from './hub-discussions.ts';
import { contentFrom, pageOf, startServer } from './mock-server.ts';

const hash = (algorithm, content) => createHash(algorithm).update(content).digest('hex');
const blobId = (content) => hash('sha1', Buffer.concat([Buffer.from(`blob ${content.length}\0`), content]));
const refusal = (status, code) => ({ status, headers: { 'x-error-code': code }, json: { error: code } });

const API = /^\/api\/datasets\/([^/]+\/[^/]+)\/(refs|revision|tree|commits|discussions)(?:\/([^/]+)(?:\/(.+))?)?$/;
const CONTENT = /^\/datasets\/([^/]+\/[^/]+)\/(resolve)\/([^/]+)\/(.+)$/;

class Dataset {
  commits = new Map();
  parents = new Map();
  branches = new Map();
  tags = new Map();
  pulls = new Map();
  /** `private` and `gated` both need `token`. */
  access = 'public';
  token = 'hf_secret';

  /** Makes `files` the whole content of main, tags it where a tag is given, and returns the commit. */
  publish(files, tag) {
    const commit = hash('sha1', `${this.commits.size}`);
    this.commits.set(commit, new Map(Object.entries(files).map(([path, content]) => [path, Buffer.from(content)])));
    this.parents.set(commit, this.branches.get('main'));
    this.branches.set('main', commit);
    if (tag) this.tags.set(tag, commit);
    return commit;
  }

  /** Commits `changes` on a pull request, which starts at main. A content of null deletes the file. */
  push(number, changes) {
    const ref = `refs/pr/${number}`;
    const [parent, commit] = [this.commitOf(ref) || this.commitOf('main'), hash('sha1', `${this.commits.size}`)];
    const files = new Map(this.commits.get(parent));
    for (const [path, content] of Object.entries(changes)) {
      if (content === null) files.delete(path);
      else files.set(path, Buffer.from(content));
    }
    this.commits.set(commit, files);
    this.parents.set(commit, parent);
    this.pulls.set(ref, commit);
    return commit;
  }

  history(commit) {
    return commit ? [{ id: commit }, ...this.history(this.parents.get(commit))] : [];
  }

  commitOf(revision) {
    const branch = this.branches.get(revision.replace('refs/heads/', ''));
    return this.tags.get(revision) ?? branch ?? this.pulls.get(revision) ?? (this.commits.has(revision) && revision);
  }

  refs() {
    const listed = (refs, kind) =>
      [...refs].map(([name, targetCommit]) => ({ name, ref: `refs/${kind}/${name}`, targetCommit }));
    return { branches: listed(this.branches, 'heads'), tags: listed(this.tags, 'tags'), converts: [] };
  }
}

/**
 * The Hugging Face Hub as its documentation describes it, with the dataset acme/bench.
 * Files of `largeFrom` bytes or more are in LFS, and come from `storage`, which is another origin.
 */
export async function startHub({ perPage = 3, largeFrom = 100 } = {}) {
  const dataset = new Dataset();
  const discussions = new Discussions(dataset);
  const stored = new Map();
  const storage = await startServer((request) => contentFrom(stored.get(request.path), request));

  function treeOf(files) {
    const folders = new Set(
      [...files.keys()].flatMap((path) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))),
    );
    const entries = [...files].map(([path, content]) => {
      const size = content.length;
      if (size < largeFrom) return { type: 'file', path, size, oid: blobId(content) };
      const lfs = { oid: hash('sha256', content), size, pointerSize: 130 };
      return { type: 'file', path, size, oid: blobId(Buffer.from(lfs.oid)), lfs };
    });
    return [...[...folders].map((path) => ({ type: 'directory', path, size: 0, oid: hash('sha1', path) })), ...entries];
  }

  function listing(files, prefix, request) {
    const isListed = ({ path }) =>
      path.startsWith(prefix) && (request.query.recursive === 'true' || !path.includes('/', prefix.length));
    const entries = treeOf(files).filter(isListed);
    return prefix && entries.length === 0 ? refusal(404, 'EntryNotFound') : pageOf(entries, request, perPage);
  }

  function download(content, request) {
    if (content === undefined) return refusal(404, 'EntryNotFound');
    if (content.length < largeFrom) return contentFrom(content, request);
    const path = `/${hash('sha256', content)}`;
    stored.set(path, content);
    return { status: 302, headers: { location: `${storage.url}${path}?signature=signed` } };
  }

  const server = await startServer((request) => {
    if (request.path === '/api/whoami-v2') return discussions.whoami(request);
    const [, name, need, revision = '', path] = API.exec(request.path) ?? CONTENT.exec(request.path) ?? [];
    if (!name) return undefined;
    const { authorization } = request.headers;
    const allowed = dataset.access === 'public' || authorization === `Bearer ${dataset.token}`;
    if (name !== 'acme/bench' || (!allowed && dataset.access === 'private')) {
      return refusal(authorization ? 404 : 401, 'RepoNotFound');
    }
    if (need === 'refs') return { json: dataset.refs() };
    if (need === 'discussions') return discussions.answer(request, revision, path);
    const commit = dataset.commitOf(decodeURIComponent(revision));
    if (!commit) return refusal(404, 'RevisionNotFound');
    if (need === 'revision') return { json: { id: name, sha: commit } };
    if (need === 'commits') return pageOf(dataset.history(commit), request, perPage);
    const files = dataset.commits.get(commit);
    if (need === 'tree') return listing(files, path ? `${decodeURIComponent(path)}/` : '', request);
    return allowed
      ? download(files.get(decodeURIComponent(path)), request)
      : refusal(authorization ? 403 : 401, 'GatedRepo');
  });

  return {
    ...server,
    dataset,
    discussions,
    storage,
    address: 'hf://datasets/acme/bench',
    env: { HF_ENDPOINT: server.url },
    /** The path of each file that was asked for. */
    downloads: () => server.requests.flatMap(({ path }) => CONTENT.exec(path)?.[4] ?? []).map(decodeURIComponent),
  };
}
