import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  unpackingProblem
} from "./chunk-BZUATCUF.js";
import {
  mayBePointer,
  parsePointer
} from "./chunk-J6YF4WKJ.js";
import {
  entriesOfTree
} from "./chunk-4OIXIRP6.js";
import {
  movedEntry,
  sourceOf
} from "./chunk-4OSIWGCT.js";
import {
  archiveStem,
  pathWithin
} from "./chunk-TJ556MQM.js";
import {
  LIMITS,
  mayUnpack
} from "./chunk-SWDVQTA7.js";
import {
  Problem
} from "./chunk-3YCPJSHE.js";
import {
  figure,
  printable,
  quoted,
  sizeText
} from "./chunk-OLVTG7TK.js";

// src/sources/archive/source.ts
import { readFileSync, statSync } from "node:fs";

// src/sources/archive/allowance.ts
var REMEDY = "Unpack it yourself and audit the folder, or give an address that leaves it out.";
var UnpackAllowance = class {
  packedBytes = 0;
  unpackedBytes = 0;
  entries = 0;
  addArchive(name, bytes) {
    this.packedBytes += bytes;
    if (this.packedBytes > LIMITS.unpackedBytes) throw tooLarge(name);
  }
  /** Packed bytes that are still `unread` earn nothing yet, so that a large bomb is refused as soon as a small one. */
  spendBytes(name, bytes, unread = 0) {
    this.unpackedBytes += bytes;
    if (!mayUnpack(this.unpackedBytes, this.packedBytes - unread)) throw tooLarge(name);
  }
  spendEntry(name) {
    if (++this.entries <= LIMITS.archiveEntries) return;
    throw new Problem(`${quoted(name)} passes the limit of ${figure(LIMITS.archiveEntries)} archive entries.`, REMEDY);
  }
};
function tooLarge(name) {
  const ratio = `${LIMITS.unpackRatio} times the packed size once past ${sizeText(LIMITS.unpackRatioFromBytes)}`;
  const limit = `${sizeText(LIMITS.unpackedBytes)} in all, and ${ratio}`;
  return new Problem(`${quoted(name)} passes the limit on unpacking, which is ${limit}.`, REMEDY);
}

// src/sources/archive/source.ts
var MACOS_LITTER = /(^|\/)(\._[^/]*|\.DS_Store)$/;
var ROOT_FILE = /^[^/]+\/benchlint\.(ya?ml|lock\.json)$/;
async function openLocalArchive(location, label, options) {
  const allowance = new UnpackAllowance();
  allowance.addArchive(label, statSync(location).size);
  const { entries, close } = await openArchive({ location, name: label, allowance }, options);
  return sourceOf(entries, { label, close });
}
async function openArchive(archive, { progress }) {
  progress?.(`Unpacking ${printable(archive.name)}`);
  let unpacked;
  try {
    refusePointer(archive);
    const open = /\.zip$/i.test(archive.name) ? (await import("./zip-SHN4HZI4.js")).openZip : (await import("./tar-MYULWCVA.js")).openTar;
    unpacked = await open(archive);
    const entries = entriesOfTree(unpacked.members).filter(({ file }) => !MACOS_LITTER.test(file.path));
    const listedBytes = entries.reduce((sum, { file }) => sum + file.bytes, 0);
    archive.allowance.spendBytes(archive.name, Math.max(0, listedBytes - unpacked.spentBytes));
    return { entries: withoutWrapper(entries, archive.name), close: unpacked.close };
  } catch (error) {
    await unpacked?.close();
    throw unpackingProblem(archive.name, error);
  }
}
function refusePointer({ location, name }) {
  if (!mayBePointer(statSync(location).size) || !parsePointer(readFileSync(location))) return;
  const remedy = "Run `git lfs pull`, or set `lfs: true` on actions/checkout.";
  throw new Problem(`${quoted(name)} is a Git LFS pointer, not the archive.`, remedy);
}
function withoutWrapper(entries, archiveName) {
  const top = entries[0]?.file.path.split("/")[0];
  if (top === void 0 || !entries.every(({ file }) => file.path.startsWith(`${top}/`))) return entries;
  if (top !== archiveStem(archiveName) && !entries.some(({ file }) => ROOT_FILE.test(file.path))) return entries;
  return entries.map((entry) => movedEntry(entry, pathWithin(top, entry.file.path)));
}

export {
  UnpackAllowance,
  openLocalArchive,
  openArchive
};
