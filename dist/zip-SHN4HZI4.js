import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  admitMember,
  unpackingProblem
} from "./chunk-BZUATCUF.js";
import {
  LONGEST_PATH
} from "./chunk-4OIXIRP6.js";
import {
  REFUSALS,
  refusedEntry
} from "./chunk-4OSIWGCT.js";
import "./chunk-TJ556MQM.js";
import "./chunk-PNCR7D2G.js";
import {
  require_yauzl
} from "./chunk-UJV7LIJY.js";
import "./chunk-SWDVQTA7.js";
import "./chunk-3YCPJSHE.js";
import "./chunk-OLVTG7TK.js";
import {
  __toESM
} from "./chunk-LQK3ML4U.js";

// src/sources/archive/zip.ts
var import_yauzl = __toESM(require_yauzl(), 1);
import { isUtf8 } from "node:buffer";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
var UTF8_FLAG = 2048;
var UNIX_TYPE = { unstated: 0, folder: 4, file: 8, link: 10 };
var UNDECODABLE = {
  reason: "is encrypted, or compressed by a method other than deflate",
  remedy: "Pack it again as a plain zip, or unpack it yourself."
};
async function openZip(archive) {
  const options = { autoClose: false, decodeStrings: false, validateEntrySizes: true };
  const zip = await import_yauzl.default.openPromise(archive.location, options);
  const close = () => new Promise((resolve) => zip.isOpen ? zip.once("close", resolve).close() : resolve());
  try {
    const members = [];
    for await (const entry of zip.eachEntry()) {
      const member = await memberOf(archive, zip, entry);
      if (member) members.push(member);
    }
    return { members, spentBytes: 0, close };
  } catch (error) {
    await close();
    throw error;
  }
}
async function memberOf(archive, zip, entry) {
  const flags = entry.generalPurposeBitFlag | (isUtf8(entry.fileNameRaw) ? UTF8_FLAG : 0);
  const rawPath = import_yauzl.default.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false);
  const path = admitMember(archive, rawPath);
  const type = entry.externalFileAttributes >>> 28;
  if (rawPath.endsWith("/") || type === UNIX_TYPE.folder) return void 0;
  if (!entry.canDecodeFileData()) return refusedEntry(path, UNDECODABLE);
  const read = () => entryChunks(zip, entry, `${archive.name}/${path}`);
  if (type === UNIX_TYPE.link) {
    return { path, target: entry.uncompressedSize > LONGEST_PATH ? "" : (await buffer(read())).toString() };
  }
  if (type !== UNIX_TYPE.file && type !== UNIX_TYPE.unstated) return refusedEntry(path, REFUSALS.special);
  return { file: { path, bytes: entry.uncompressedSize }, read };
}
async function* entryChunks(zip, entry, name) {
  try {
    let checksum = 0;
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    if (checksum !== entry.crc32) throw new Error("its CRC-32 is wrong");
  } catch (error) {
    throw unpackingProblem(name, error);
  }
}
export {
  openZip
};
