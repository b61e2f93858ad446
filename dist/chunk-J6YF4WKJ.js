import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  tryGit
} from "./chunk-RDK5NXKL.js";
import {
  fileChunks
} from "./chunk-G327IBVG.js";
import {
  Problem
} from "./chunk-3YCPJSHE.js";

// src/sources/digests.ts
import { createHash } from "node:crypto";
var SHA256 = /^[0-9a-f]{64}$/;
var ContentCheck = class {
  bytes = 0;
  expected;
  sha256 = createHash("sha256");
  blob;
  constructor(expected) {
    this.expected = expected;
    this.blob = expected.blob === void 0 ? void 0 : createHash("sha1").update(`blob ${expected.bytes}\0`);
  }
  add(chunk) {
    this.bytes += chunk.length;
    this.sha256.update(chunk);
    this.blob?.update(chunk);
  }
  /** The content's SHA-256, or undefined where the content is not the expected one. */
  finish() {
    const sha256 = this.sha256.digest("hex");
    const { expected } = this;
    const sameHashes = (expected.sha256 ?? sha256) === sha256 && expected.blob === this.blob?.digest("hex");
    return sameHashes && this.bytes === expected.bytes ? sha256 : void 0;
  }
};
async function fileMatches(location, expected) {
  const check = new ContentCheck(expected);
  try {
    for await (const chunk of fileChunks(location, location)) {
      check.add(chunk);
      if (check.bytes > expected.bytes) return false;
    }
  } catch (error) {
    if (error instanceof Problem) return false;
    throw error;
  }
  return check.finish() !== void 0;
}

// src/sources/git/lfs.ts
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
var POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\noid sha256:([0-9a-f]{64})\r?\nsize (\d{1,15})\s*$/;
function mayBePointer(bytes) {
  return bytes > 120 && bytes < 1024;
}
function parsePointer(text) {
  const [, sha256, size] = POINTER.exec(text.toString("latin1")) ?? [];
  return sha256 === void 0 ? void 0 : { sha256, bytes: Number(size), text };
}
async function objectsOf({ location, commonDir }) {
  const { output } = await tryGit(location, ["config", "--get", "lfs.storage"]);
  return resolve(commonDir, output.toString().trim() || "lfs", "objects");
}
async function fetchLfsObjects(repository, commit) {
  if (!existsSync(await objectsOf(repository))) return void 0;
  const only = /^[\w./-]+$/.test(repository.folder) ? [`--include=/${repository.folder}`] : [];
  const { ok, complaint } = await tryGit(repository.location, ["lfs", "fetch", ...only, "origin", commit]);
  return ok ? void 0 : complaint;
}
async function* pointedChunks(repository, pointer, path) {
  const { sha256 } = pointer;
  const location = join(await objectsOf(repository), sha256.slice(0, 2), sha256.slice(2, 4), sha256);
  if (await fileMatches(location, pointer)) yield* fileChunks(location, path);
  else yield pointer.text;
}

export {
  SHA256,
  ContentCheck,
  fileMatches,
  mayBePointer,
  parsePointer,
  fetchLfsObjects,
  pointedChunks
};
