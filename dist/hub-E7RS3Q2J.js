import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  getJson,
  getList,
  openPublication
} from "./chunk-G5ZTDHJF.js";
import "./chunk-QO2WAKNH.js";
import {
  compareVersionNames,
  namesCommit
} from "./chunk-MRFRE7II.js";
import "./chunk-BZUATCUF.js";
import {
  checkedToken,
  endpointFrom
} from "./chunk-43ROH7PG.js";
import {
  SHA256
} from "./chunk-J6YF4WKJ.js";
import {
  array,
  int,
  literal,
  object,
  string,
  union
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

// src/sources/remote/hub.ts
var DEFAULT_BRANCH = "main";
var SHA1 = /^[0-9a-f]{40}$/;
var GIVE_A_TOKEN = "HF_TOKEN, or the Action's hf-token,";
var Commit = string().regex(SHA1);
var Ref = object({ name: string(), targetCommit: Commit });
var Refs = object({ branches: array(Ref), tags: array(Ref) });
var TreeFile = object({
  type: literal("file"),
  path: string(),
  size: int().nonnegative(),
  oid: string(),
  lfs: object({ oid: string(), size: int().nonnegative().optional() }).nullish()
});
var TreeItem = union([TreeFile, object({ type: literal("directory") })]);
async function openHub(address, label, options) {
  const service = hubService(address, options);
  options.progress?.(`Listing ${printable(label)}`);
  const revision = await commitOf(service, address);
  const tree = await getList(service, `/api/datasets/${address.repository}/tree/${revision}?recursive=true`, TreeItem);
  const base = `${service.endpoint}/datasets/${address.repository}/resolve/${revision}`;
  const files = tree.filter((item) => item.type === "file").map((item) => publishedFile(base, item));
  return openPublication({ service, label, revision, folder: address.path, files }, options);
}
async function listHubVersions(address, options) {
  const service = hubService(address, options);
  const { branches, tags } = await getJson(service, `/api/datasets/${address.repository}/refs`, Refs);
  const version = (kind, { name: name2, targetCommit: targetCommit2 }) => ({
    name: name2,
    source: addressAt(address, name2),
    kind,
    revision: targetCommit2
  });
  const name = address.revision;
  if (name === void 0) {
    tags.sort((left, right) => compareVersionNames(left.name, right.name));
    const defaults = branches.filter((branch) => branch.name === DEFAULT_BRANCH);
    return [...tags.map((tag2) => version("tag", tag2)), ...defaults.map((branch) => version("branch", branch))];
  }
  const tag = tags.find((candidate) => candidate.name === name);
  if (tag) return [version("tag", tag)];
  const targetCommit = await commitOf(service, address);
  return [version(namesCommit(name, targetCommit) ? "tag" : "branch", { name, targetCommit })];
}
async function commitOf(service, { repository, revision = DEFAULT_BRANCH }) {
  const path = `/api/datasets/${repository}/revision/${encodeURIComponent(revision)}`;
  return (await getJson(service, path, object({ sha: Commit }))).sha;
}
function publishedFile(base, { path, size, oid, lfs }) {
  const url = new URL(`${base}/${path.split("/").map(encodeURIComponent).join("/")}`);
  const blob = !lfs && SHA1.test(oid) ? oid : void 0;
  const sha256 = lfs && SHA256.test(lfs.oid) ? lfs.oid : void 0;
  return { path, url, bytes: lfs?.size ?? size, sha256, blob, identity: blob ?? url.href };
}
function hubService(address, { hfToken, progress }) {
  const token = checkedToken(hfToken || process.env.HF_TOKEN, "HF_TOKEN");
  return {
    name: "the Hugging Face Hub",
    endpoint: endpointFrom("HF_ENDPOINT", "https://huggingface.co"),
    token,
    progress,
    explain: (status, headers) => refusalOf(address, status, headers.get("x-error-code"), token !== void 0)
  };
}
function refusalOf(address, status, code, hasToken) {
  const dataset = `The dataset ${quoted(address.repository)}`;
  if (code === "GatedRepo") {
    const remedy2 = `Accept its terms on the Hub, and set ${GIVE_A_TOKEN} to a token of that account.`;
    return new SourceFailure("gated", `${dataset} is gated.`, remedy2);
  }
  if (code === "RevisionNotFound") {
    const cause = `${dataset} has no revision ${quoted(address.revision ?? DEFAULT_BRANCH)}.`;
    return new SourceFailure("missing", cause, "See what it has with `benchlint versions`.");
  }
  if (code === "EntryNotFound") {
    return new SourceFailure("missing", `${dataset} lacks a file that it lists.`, "Upload the file again.");
  }
  const remedy = `Check the name, and set ${GIVE_A_TOKEN} to a token that may read it.`;
  if (status === 401 || status === 403) {
    const cause = hasToken ? "can't be read with this token" : "is private, or doesn't exist";
    return new SourceFailure("private", `${dataset} ${cause}.`, remedy);
  }
  if (code !== "RepoNotFound") return void 0;
  return new SourceFailure("missing", `${dataset} doesn't exist, or is hidden from you.`, remedy);
}
export {
  listHubVersions,
  openHub
};
