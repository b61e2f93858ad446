import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  parseAddress
} from "./chunk-SL3PI5SC.js";
import {
  fileChunks
} from "./chunk-G327IBVG.js";
import {
  REFUSALS,
  limitLinkedEntries,
  refusedEntry,
  sourceOf
} from "./chunk-4OSIWGCT.js";
import {
  childPath,
  isArchiveName,
  isSkippedFolder
} from "./chunk-TJ556MQM.js";
import {
  SourceFailure,
  systemCodeOf
} from "./chunk-PNCR7D2G.js";
import {
  Problem
} from "./chunk-3YCPJSHE.js";
import {
  quoted
} from "./chunk-OLVTG7TK.js";

// src/sources/open.ts
import { statSync as statSync2 } from "node:fs";
import { resolve } from "node:path";

// src/sources/directory.ts
import { lstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
var HUB_CACHE_BLOB = /[\\/](datasets|models)--[^\\/]+[\\/]blobs[\\/][0-9a-f]+$/;
var GIT_INTERNALS = /(^|\/)\.git(?!\/annex\/objects\/)(\/|$)/i;
var HUB_CACHE_LINK = {
  reason: "is a link that leaves the audited folder, as every file in a Hugging Face cache does",
  remedy: "Audit hf://datasets/OWNER/NAME instead, or download real files with `hf download --local-dir`."
};
var GIT_LINK = { reason: "is a link into git's own files", remedy: "Remove the link." };
function openDirectory(location, label) {
  try {
    return sourceOf(new DirectoryWalk(realpathSync.native(location)).entries, { label });
  } catch (error) {
    const code = systemCodeOf(error);
    if (code === void 0) throw error;
    throw new Problem(`The folder ${quoted(label)} can't be read (${code}).`, "Check its permissions.");
  }
}
var DirectoryWalk = class {
  entries = [];
  root;
  seenBehindLinks = 0;
  constructor(root) {
    this.root = root;
    this.walk({ location: root, path: "", behindLink: false });
  }
  walk(folder) {
    for (const child of readdirSync(folder.location, { withFileTypes: true })) {
      const path = childPath(folder.path, child.name);
      if (folder.behindLink) limitLinkedEntries(++this.seenBehindLinks, path);
      try {
        this.visit(child, path, folder);
      } catch (error) {
        const code = systemCodeOf(error);
        if (code === void 0) throw error;
        this.entries.push(refusedEntry(path, refusalForError(code, child)));
      }
    }
  }
  visit(child, path, parent) {
    const named = join(parent.location, child.name);
    if (isSkippedFolder(child.name) && statSync(named, { throwIfNoEntry: false })?.isDirectory()) return;
    const isLink = child.isSymbolicLink();
    const location = isLink ? realpathSync.native(named) : named;
    const refusal = isLink ? this.refusalForLink(location, parent) : void 0;
    if (refusal) {
      this.entries.push(refusedEntry(path, refusal));
      return;
    }
    const stats = lstatSync(location);
    if (stats.isDirectory()) this.walk({ location, path, parent, behindLink: parent.behindLink || isLink });
    else if (!stats.isFile()) this.entries.push(refusedEntry(path, REFUSALS.special));
    else this.entries.push({ file: { path, bytes: stats.size }, read: () => fileChunks(location, path) });
  }
  refusalForLink(target, parent) {
    if (!holds(this.root, target)) return HUB_CACHE_BLOB.test(target) ? HUB_CACHE_LINK : REFUSALS.leavingLink;
    if (GIT_INTERNALS.test(relative(this.root, target).replaceAll(sep, "/"))) return GIT_LINK;
    for (let folder = parent; folder; folder = folder.parent) {
      if (holds(target, folder.location)) return REFUSALS.loopingLink;
    }
    return void 0;
  }
};
function holds(folder, location) {
  const way = relative(folder, location);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}
function refusalForError(code, child) {
  if (code === "ELOOP") return REFUSALS.loopingLink;
  if (child.isSymbolicLink() && (code === "ENOENT" || code === "ENOTDIR")) return REFUSALS.danglingLink;
  const what = child.isDirectory() ? "is a folder that can't be listed" : "can't be read";
  return { reason: `${what} (${code})`, remedy: "Check its permissions, and that its name is valid UTF-8." };
}

// src/sources/open.ts
async function openSource(address, options = {}) {
  return openAddress(parseAddress(address), address, options);
}
async function openVersion({ source, revision }, options = {}) {
  const address = parseAddress(source);
  const pinned = revision !== void 0 && (address.kind === "git" || address.kind === "hub");
  return openAddress(pinned ? { ...address, revision } : address, source, options);
}
async function listVersions(text, options = {}) {
  const address = parseAddress(text);
  switch (address.kind) {
    case "git":
      return (await import("./versions-3N52U3ZM.js")).listGitVersions(address, options);
    case "hub":
      return (await import("./hub-E7RS3Q2J.js")).listHubVersions(address, options);
    case "release":
      return (await import("./releases-2UHN6TTL.js")).listReleaseVersions(address, options);
    case "local":
      throw new Problem(
        `${quoted(text)} is a local path, which has no versions.`,
        "Give git:, git::PATH, hf://datasets/OWNER/NAME or gh-release://OWNER/REPO."
      );
  }
}
async function openAddress(address, label, options) {
  switch (address.kind) {
    case "git":
      return (await import("./source-23XO34YF.js")).openGit(address, label, options);
    case "hub":
      return (await import("./hub-E7RS3Q2J.js")).openHub(address, label, options);
    case "release":
      return (await import("./releases-2UHN6TTL.js")).openRelease(address, label, options);
    case "local":
      return openLocal(resolve(options.cwd ?? ".", address.path), label, options);
  }
}
async function openLocal(location, label, options) {
  const stats = statsOf(location, label);
  if (stats.isDirectory()) return openDirectory(location, label);
  if (stats.isFile() && isArchiveName(label)) {
    return (await import("./source-Y3GUVCGM.js")).openLocalArchive(location, label, options);
  }
  throw new Problem(
    `${quoted(label)} is not a folder, a .zip or a .tar.gz.`,
    "Name the folder that holds the release."
  );
}
function statsOf(location, label) {
  try {
    return statSync2(location);
  } catch (error) {
    const code = systemCodeOf(error);
    if (code === "ENOENT" || code === "ENOTDIR") {
      throw new SourceFailure("missing", `There is no folder or archive ${quoted(label)}.`, "Check the path.");
    }
    throw new Problem(`${quoted(label)} can't be read (${code}).`, "Check the path and its permissions.");
  }
}

export {
  openDirectory,
  openSource,
  openVersion,
  listVersions
};
