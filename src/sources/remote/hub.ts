import * as z from 'zod';
import type { Source } from '../../model/source.ts';
import { encodePath } from '../../shared/paths.ts';
import { printable, quoted } from '../../shared/wording.ts';
import { addressAt, type HubAddress } from '../address.ts';
import { SHA256 } from '../digests.ts';
import { isMissing, SourceFailure } from '../failure.ts';
import type { SourceOptions } from '../options.ts';
import { compareVersionNames, namesCommit, type Version } from '../version.ts';
import { getJson, getList } from './api.ts';
import type { PublishedFile } from './download.ts';
import { openPublication } from './published.ts';
import { checkedToken, endpointFrom, type Refusal, type Service } from './service.ts';

const DEFAULT_BRANCH = 'main';
const SHA1 = /^[0-9a-f]{40}$/;
const GIVE_A_TOKEN = "HF_TOKEN, or the Action's hf-token,";

export const CommitId = z.string().regex(SHA1);
const Ref = z.object({ name: z.string(), targetCommit: CommitId });
const Refs = z.object({ branches: z.array(Ref), tags: z.array(Ref) });
const TreeFile = z.object({
  type: z.literal('file'),
  path: z.string(),
  size: z.int().nonnegative(),
  oid: z.string(),
  lfs: z.object({ oid: z.string(), size: z.int().nonnegative().optional() }).nullish(),
});
const OtherItem = z.object({ type: z.string().refine((type) => type !== 'file'), path: z.string().optional() });
const TreeItem = z.union([TreeFile, OtherItem]);
type TreeItem = z.infer<typeof TreeItem>;

export async function openHub(address: HubAddress, label: string, options: SourceOptions): Promise<Source> {
  const service = hubService(address, options);
  options.progress?.(`Listing ${printable(label)}`);
  const revision = await commitOf(service, address);
  const tree = await treeAround(service, `/api/datasets/${address.repository}/tree/${revision}`, address.path);
  const base = `${service.endpoint}/datasets/${address.repository}/resolve/${revision}`;
  const files = tree.filter((item) => 'oid' in item).map((item) => publishedFile(base, item));
  const others = tree.flatMap(({ type, path }) => (type === 'file' || type === 'directory' ? [] : (path ?? [])));
  return openPublication({ service, label, revision, folder: address.path || '.', files, others }, options);
}

/** All below `folder`. A path that is no folder may lead into an archive, which the nearest folder above it lists. */
async function treeAround(service: Service, root: string, folder: string, recursive = true): Promise<TreeItem[]> {
  const path = `${root}${folder && `/${encodePath(folder)}`}?recursive=${recursive}`;
  const items = await getList(service, path, TreeItem).catch((error) => {
    if (folder !== '' && isMissing(error)) return [];
    throw error;
  });
  return items.length > 0 || folder === '' ? items : treeAround(service, root, folder.replace(/\/?[^/]+$/, ''), false);
}

export async function listHubVersions(address: HubAddress, options: SourceOptions): Promise<Version[]> {
  const service = hubService(address, options);
  const { branches, tags } = await getJson(service, `/api/datasets/${address.repository}/refs`, Refs);
  const version = (kind: Version['kind'], { name, targetCommit }: z.infer<typeof Ref>): Version => ({
    name,
    source: addressAt(address, name),
    kind,
    revision: targetCommit,
  });
  const name = address.revision;
  if (name === undefined) {
    tags.sort((left, right) => compareVersionNames(left.name, right.name));
    const defaults = branches.filter((branch) => branch.name === DEFAULT_BRANCH);
    return [...tags.map((tag) => version('tag', tag)), ...defaults.map((branch) => version('branch', branch))];
  }
  const tag = tags.find((candidate) => candidate.name === name);
  if (tag) return [version('tag', tag)];
  const targetCommit = await commitOf(service, address);
  return [version(namesCommit(name, targetCommit) ? 'tag' : 'branch', { name, targetCommit })];
}

export async function commitOf(
  service: Service,
  { repository, revision = DEFAULT_BRANCH }: HubAddress,
): Promise<string> {
  const path = `/api/datasets/${repository}/revision/${encodeURIComponent(revision)}`;
  return (await getJson(service, path, z.object({ sha: CommitId }))).sha;
}

function publishedFile(base: string, { path, size, oid, lfs }: z.infer<typeof TreeFile>): PublishedFile {
  const url = new URL(`${base}/${encodePath(path)}`);
  // A large file's top-level oid is that of its pointer, and says nothing checkable about the content.
  const blob = !lfs && SHA1.test(oid) ? oid : undefined;
  const sha256 = lfs && SHA256.test(lfs.oid) ? lfs.oid : undefined;
  return { path, url, bytes: lfs?.size ?? size, sha256, blob, identity: SHA1.test(oid) ? oid : url.href };
}

export function hubService(address: HubAddress, { hfToken, progress }: SourceOptions): Service {
  const token = checkedToken(hfToken || process.env.HF_TOKEN, 'HF_TOKEN');
  return {
    name: 'the Hugging Face Hub',
    endpoint: endpointFrom('HF_ENDPOINT', 'https://huggingface.co'),
    token,
    progress,
    explain: (refusal) => failureOf(address, refusal, token !== undefined),
  };
}

function failureOf(address: HubAddress, { status, code }: Refusal, hasToken: boolean): SourceFailure | undefined {
  const dataset = `The dataset ${quoted(address.repository)}`;
  if (code === 'GatedRepo') {
    const remedy = `Accept its terms on the Hub, and set ${GIVE_A_TOKEN} to a token of that account.`;
    return new SourceFailure('gated', `${dataset} is gated.`, remedy);
  }
  if (code === 'RevisionNotFound') {
    const cause = `${dataset} has no revision ${quoted(address.revision ?? DEFAULT_BRANCH)}.`;
    return new SourceFailure('missing', cause, 'See what it has with `benchlint versions`.');
  }
  if (code === 'EntryNotFound') {
    return new SourceFailure('missing', `${dataset} lacks a file that it lists.`, 'Upload the file again.');
  }
  const remedy = `Check the name, and set ${GIVE_A_TOKEN} to a token that may read it.`;
  if (status === 401 || status === 403) {
    const cause = hasToken ? "can't be read with this token" : "is private, or doesn't exist";
    return new SourceFailure('private', `${dataset} ${cause}.`, remedy);
  }
  // A 404 with no code may come from a proxy, and must not pass for a vanished dataset.
  if (code !== 'RepoNotFound') return undefined;
  return new SourceFailure('missing', `${dataset} doesn't exist, or is hidden from you.`, remedy);
}
