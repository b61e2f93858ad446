import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  escapesFolder,
  stepsOf
} from "./chunk-TJ556MQM.js";
import {
  Problem
} from "./chunk-3YCPJSHE.js";

// src/sources/address.ts
var HUB_FORM = "hf://datasets/OWNER/NAME[@REV][/PATH]";
var RELEASE_FORM = "gh-release://OWNER/REPO[@TAG]";
var HUB = /^hf:\/\/datasets\/([\w.-]+\/[\w.-]+)(?:@(refs\/(?:pr|convert)\/[^/]+|[^/]+))?(?:\/(.*))?$/;
var RELEASE = /^gh-release:\/\/([\w.-]+\/[\w.-]+)(?:@(.+)|\/)?$/;
function parseAddress(text) {
  const scheme = /^([a-z][a-z\d+.-]+):\/\//i.exec(text)?.[1];
  if (scheme === "hf") return parseHub(text);
  if (scheme === "gh-release") return parseRelease(text);
  if (scheme !== void 0) {
    throw new Problem(
      `A source can't start with ${scheme}://.`,
      `Give a folder, a .zip or .tar.gz, git:REF, ${HUB_FORM} or ${RELEASE_FORM}.`
    );
  }
  if (!text.startsWith("git:")) return { kind: "local", path: text };
  const [, revision, ...path] = text.split(":");
  return { kind: "git", revision: revision || void 0, path: path.join(":") };
}
function addressAt(address, revision) {
  if (address.kind === "git") return `git:${revision}${address.path && `:${address.path}`}`;
  if (address.kind === "release") return `gh-release://${address.repository}@${revision}`;
  const spelled = revision.replace(/[%/]/g, encodeURIComponent);
  return `hf://datasets/${address.repository}@${spelled}${address.path && `/${address.path}`}`;
}
function parseHub(text) {
  const [, repository, spelled, path = ""] = HUB.exec(text) ?? [];
  const revision = spelled?.replace(/%2[f5]/gi, decodeURIComponent);
  if (!repository || hasDotStep(repository, revision) || escapesFolder(path)) throw malformed("Hub", HUB_FORM);
  return { kind: "hub", repository, revision, path: stepsOf(path).join("/") };
}
function parseRelease(text) {
  const [, repository, revision] = RELEASE.exec(text) ?? [];
  if (!repository || hasDotStep(repository, revision)) throw malformed("release", RELEASE_FORM);
  return { kind: "release", repository, revision };
}
function hasDotStep(repository, revision = "") {
  return /(^|\/)\.\.?(\/|$)/.test(`${repository}/${revision}`);
}
function malformed(what, form) {
  return new Problem(`The ${what} address is malformed.`, `Write it as ${form}.`);
}
function withoutUrl(address) {
  return address.replace(/^(https?:\/\/).*/is, "$1\u2026");
}

export {
  parseAddress,
  addressAt,
  withoutUrl
};
