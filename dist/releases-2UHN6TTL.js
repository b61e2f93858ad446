import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  getJson,
  getList,
  openPublication
} from "./chunk-G5ZTDHJF.js";
import "./chunk-QO2WAKNH.js";
import {
  compareVersionNames
} from "./chunk-MRFRE7II.js";
import "./chunk-BZUATCUF.js";
import {
  checkedToken,
  endpointFrom
} from "./chunk-43ROH7PG.js";
import "./chunk-J6YF4WKJ.js";
import {
  boolean,
  int,
  object,
  string,
  unknown
} from "./chunk-E7LYREJL.js";
import "./chunk-RDK5NXKL.js";
import "./chunk-4OIXIRP6.js";
import {
  addressAt
} from "./chunk-SL3PI5SC.js";
import "./chunk-G327IBVG.js";
import "./chunk-4OSIWGCT.js";
import "./chunk-TJ556MQM.js";
import {
  SourceFailure
} from "./chunk-PNCR7D2G.js";
import "./chunk-SWDVQTA7.js";
import "./chunk-3YCPJSHE.js";
import {
  printable,
  quoted
} from "./chunk-OLVTG7TK.js";
import "./chunk-LQK3ML4U.js";

// src/sources/remote/releases.ts
var ReleaseShape = object({
  id: int(),
  tag_name: string(),
  draft: boolean().optional(),
  published_at: string().nullish()
});
var AssetShape = object({
  id: int(),
  name: string(),
  size: int().nonnegative(),
  state: string().default("uploaded"),
  digest: string().nullish(),
  updated_at: string().optional()
});
async function openRelease(address, label, options) {
  const github = githubService(address, options);
  options.progress?.(`Listing ${printable(label)}`);
  const { id, tag_name: tag } = await releaseOf(github, address);
  const service = missingMeans(github, `The release ${quoted(tag)} changed while it was read.`, "Try again.");
  const releases = `/repos/${address.repository}/releases`;
  const assets = await getList(service, `${releases}/${id}/assets?per_page=100`, AssetShape);
  const unfinished = assets.find(({ state }) => state !== "uploaded");
  if (unfinished) {
    const cause = `The upload of ${quoted(unfinished.name)} to the release ${quoted(tag)} has not finished.`;
    throw new SourceFailure("corrupt", cause, "Wait for it, or delete the asset and upload it again.");
  }
  const files = assets.map((asset) => publishedFile(service.endpoint + releases, asset));
  return openPublication({ service, label, folder: "", files }, options);
}
async function listReleaseVersions(address, options) {
  const service = githubService(address, options);
  const releases = address.revision === void 0 ? await getList(service, `/repos/${address.repository}/releases?per_page=100`, ReleaseShape) : [await releaseOf(service, address)];
  const published = releases.filter(({ draft }) => !draft);
  published.sort(published.every(({ tag_name: tag }) => /^v?\d/i.test(tag)) ? byNumber : byPublication);
  const names = new Set(published.map((release) => release.tag_name));
  return [...names].map((name) => ({ name, source: addressAt(address, name), kind: "release" }));
}
function byNumber(left, right) {
  return compareVersionNames(left.tag_name, right.tag_name);
}
function byPublication(left, right) {
  const gap = Date.parse(left.published_at ?? "") - Date.parse(right.published_at ?? "");
  return gap || byNumber(left, right);
}
async function releaseOf(service, { repository, revision }) {
  const which = revision === void 0 ? "latest" : `tags/${encodeURIComponent(revision)}`;
  const lack = revision === void 0 ? "no full release" : `no release ${quoted(revision)}`;
  const cause = `The repository ${quoted(repository)} has ${lack}.`;
  try {
    const asked = missingMeans(service, cause, "See what it has with `benchlint versions`.");
    return await getJson(asked, `/repos/${repository}/releases/${which}`, ReleaseShape);
  } catch (error) {
    if (error instanceof SourceFailure && error.kind === "missing") {
      await getJson(service, `/repos/${repository}/releases?per_page=1`, unknown());
    }
    throw error;
  }
}
function publishedFile(base, asset) {
  const url = new URL(`${base}/assets/${asset.id}`);
  const sha256 = /^sha256:([0-9a-f]{64})$/.exec(asset.digest ?? "")?.[1];
  return { path: asset.name, url, bytes: asset.size, sha256, identity: `${url.href} ${asset.updated_at}` };
}
function missingMeans(service, cause, remedy) {
  return {
    ...service,
    explain: (status, headers) => status === 404 ? new SourceFailure("missing", cause, remedy) : service.explain(status, headers)
  };
}
function githubService({ repository }, { githubToken, progress }) {
  const token = checkedToken(githubToken || process.env.GITHUB_TOKEN || process.env.GH_TOKEN, "GITHUB_TOKEN");
  return {
    name: "GitHub",
    endpoint: endpointFrom("GITHUB_API_URL", "https://api.github.com"),
    token,
    progress,
    explain: (status) => refusalOf(repository, status, token !== void 0)
  };
}
function refusalOf(repository, status, hasToken) {
  const subject = `The repository ${quoted(repository)}`;
  const remedy = "Check the name, and set GITHUB_TOKEN, or the Action's github-token, to a token with `contents: read`.";
  if (status === 404 && hasToken) {
    return new SourceFailure("missing", `${subject} doesn't exist, or is hidden from this token.`, remedy);
  }
  if (![401, 403, 404].includes(status)) return void 0;
  const cause = hasToken ? "can't be read with this token" : "is private, or doesn't exist";
  return new SourceFailure("private", `${subject} ${cause}.`, remedy);
}
export {
  listReleaseVersions,
  openRelease
};
