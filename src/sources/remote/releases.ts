import * as z from 'zod';
import type { Source } from '../../model/source.ts';
import { printable, quoted } from '../../shared/wording.ts';
import { addressAt, type ReleaseAddress } from '../address.ts';
import { isMissing, SourceFailure } from '../failure.ts';
import type { SourceOptions } from '../options.ts';
import { compareVersionNames, type Version } from '../version.ts';
import { getJson, getList } from './api.ts';
import type { PublishedFile } from './download.ts';
import { openPublication } from './published.ts';
import { checkedToken, endpointFrom, type Service } from './service.ts';

const ReleaseShape = z.object({
  id: z.int(),
  tag_name: z.string(),
  draft: z.boolean().optional(),
  published_at: z.string().nullish(),
});
const AssetShape = z.object({
  id: z.int(),
  name: z.string(),
  size: z.int().nonnegative(),
  state: z.string().default('uploaded'),
  digest: z.string().nullish(),
  updated_at: z.string().optional(),
});
type Release = z.infer<typeof ReleaseShape>;
type Asset = z.infer<typeof AssetShape>;

export async function openRelease(address: ReleaseAddress, label: string, options: SourceOptions): Promise<Source> {
  const github = githubService(address, options);
  options.progress?.(`Listing ${printable(label)}`);
  const { id, tag_name: tag } = await releaseOf(github, address);
  const service = missingMeans(github, `The release ${quoted(tag)} changed while it was read.`, 'Try again.');
  const releases = `/repos/${address.repository}/releases`;
  const assets = await getList(service, `${releases}/${id}/assets?per_page=100`, AssetShape);
  const unfinished = assets.find(({ state }) => state !== 'uploaded');
  if (unfinished) {
    const cause = `The upload of ${quoted(unfinished.name)} to the release ${quoted(tag)} has not finished.`;
    throw new SourceFailure('corrupt', cause, 'Wait for it, or delete the asset and upload it again.');
  }
  const files = assets.map((asset) => publishedFile(service.endpoint + releases, asset));
  return openPublication({ service, label, folder: '.', files }, options);
}

export async function listReleaseVersions(address: ReleaseAddress, options: SourceOptions): Promise<Version[]> {
  const service = githubService(address, options);
  const releases =
    address.revision === undefined
      ? await getList(service, `/repos/${address.repository}/releases?per_page=100`, ReleaseShape)
      : [await releaseOf(service, address)];
  const published = releases.filter(({ draft }) => !draft);
  // By date, a late fix to an old version would come between two newer ones.
  published.sort(published.every(({ tag_name: tag }) => /^v?\d/i.test(tag)) ? byNumber : byPublication);
  // A release made between two pages shifts the list, and repeats an entry.
  const names = new Set(published.map((release) => release.tag_name));
  return [...names].map((name) => ({ name, source: addressAt(address, name), kind: 'release' }));
}

function byNumber(left: Release, right: Release): number {
  return compareVersionNames(left.tag_name, right.tag_name);
}

function byPublication(left: Release, right: Release): number {
  const gap = Date.parse(left.published_at ?? '') - Date.parse(right.published_at ?? '');
  return gap || byNumber(left, right);
}

async function releaseOf(service: Service, { repository, revision }: ReleaseAddress): Promise<Release> {
  const which = revision === undefined ? 'latest' : `tags/${encodeURIComponent(revision)}`;
  const lack = revision === undefined ? 'no full release' : `no release ${quoted(revision)}`;
  const cause = `The repository ${quoted(repository)} has ${lack}.`;
  try {
    const asked = missingMeans(service, cause, 'See what it has with `benchlint versions`.');
    return await getJson(asked, `/repos/${repository}/releases/${which}`, ReleaseShape);
  } catch (error) {
    // A hidden repository gives the same 404. Then its list fails too, with the better message.
    if (isMissing(error)) {
      await getJson(service, `/repos/${repository}/releases?per_page=1`, z.unknown());
    }
    throw error;
  }
}

function publishedFile(base: string, asset: Asset): PublishedFile {
  const url = new URL(`${base}/assets/${asset.id}`);
  const sha256 = /^sha256:([0-9a-f]{64})$/.exec(asset.digest ?? '')?.[1];
  // An asset's content can't be edited: a new upload gets a new ID.
  return { path: asset.name, url, bytes: asset.size, sha256, identity: `${url.href} ${asset.updated_at}` };
}

function missingMeans(service: Service, cause: string, remedy: string): Service {
  return {
    ...service,
    explain: (refusal) =>
      refusal.status === 404 ? new SourceFailure('missing', cause, remedy) : service.explain(refusal),
  };
}

function githubService({ repository }: ReleaseAddress, { githubToken, progress }: SourceOptions): Service {
  const token = checkedToken(githubToken || process.env.GITHUB_TOKEN || process.env.GH_TOKEN, 'GITHUB_TOKEN');
  return {
    name: 'GitHub',
    endpoint: endpointFrom('GITHUB_API_URL', 'https://api.github.com'),
    token,
    progress,
    explain: ({ status }) => refusalOf(repository, status, token !== undefined),
  };
}

function refusalOf(repository: string, status: number, hasToken: boolean): SourceFailure | undefined {
  const subject = `The repository ${quoted(repository)}`;
  const remedy =
    "Check the name, and set GITHUB_TOKEN, or the Action's github-token, to a token with `contents: read`.";
  if (status === 404 && hasToken) {
    return new SourceFailure('missing', `${subject} doesn't exist, or is hidden from this token.`, remedy);
  }
  if (![401, 403, 404].includes(status)) return undefined;
  const cause = hasToken ? "can't be read with this token" : "is private, or doesn't exist";
  return new SourceFailure('private', `${subject} ${cause}.`, remedy);
}
