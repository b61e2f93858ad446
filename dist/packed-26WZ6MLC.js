import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  spool
} from "./chunk-CNMOMLSH.js";
import {
  require_yauzl
} from "./chunk-UJV7LIJY.js";
import {
  LIMITS,
  mayUnpack
} from "./chunk-SWDVQTA7.js";
import {
  Problem,
  messageOf
} from "./chunk-3YCPJSHE.js";
import {
  counted,
  figure,
  quoted,
  sizeText
} from "./chunk-OLVTG7TK.js";
import {
  __toESM
} from "./chunk-LQK3ML4U.js";

// src/formats/packed.ts
var import_yauzl = __toESM(require_yauzl(), 1);
import { posix } from "node:path";
import { pipeline } from "node:stream";
import { promisify } from "node:util";
import { crc32, createGunzip } from "node:zlib";
var USUAL_RATIO = 3;
function damaged(error, path) {
  if (error instanceof Problem) return error;
  return new Problem(`The archive is truncated or damaged (${messageOf(error)}).`, "Pack or download it again.", {
    path
  });
}
function unpackingMeter({ path, bytes: packed }) {
  let unpacked = 0;
  return (bytes) => {
    unpacked += bytes;
    if (mayUnpack(unpacked, packed)) return;
    const limit = `${sizeText(LIMITS.unpackedBytes)}, or ${LIMITS.unpackRatio} times the packed size`;
    throw new Problem(`It unpacks to more than the limit of ${limit}.`, "Ship it unpacked.", { path });
  };
}
function gunzip(input) {
  async function* copies() {
    for await (const chunk of input.chunks) yield Buffer.from(chunk);
  }
  async function* chunks() {
    const meter = unpackingMeter(input);
    try {
      for await (const chunk of pipeline(copies, createGunzip({ chunkSize: 2 ** 18 }), () => {
      })) {
        meter(chunk.length);
        yield chunk;
      }
    } catch (error) {
      throw damaged(error, input.path);
    }
  }
  return { ...input, bytes: input.bytes * USUAL_RATIO, chunks: chunks() };
}
function listEntries(zip, path) {
  const entries = /* @__PURE__ */ new Map();
  return new Promise((resolve, reject) => {
    if (zip.entryCount > LIMITS.archiveEntries) {
      const cause = `The zip holds more than the limit of ${figure(LIMITS.archiveEntries)} entries.`;
      throw new Problem(cause, "Zip each data file by itself.", { path });
    }
    zip.on("error", reject).on("end", () => resolve(entries));
    zip.on("entry", (entry) => {
      if (entries.has(entry.fileName)) reject(new Error(`it holds ${quoted(entry.fileName)} twice`));
      if (!/\/$|^__MACOSX\/|(^|\/)\.DS_Store$/.test(entry.fileName)) entries.set(entry.fileName, entry);
      zip.readEntry();
    });
    zip.readEntry();
  });
}
async function openZip(input) {
  const spooled = await spool(input.chunks);
  const meter = unpackingMeter({ ...input, bytes: spooled.bytes });
  let zip;
  const close = () => {
    zip?.close();
    return spooled.remove();
  };
  try {
    const open = promisify(import_yauzl.default.open);
    const opened = await open(spooled.file, { lazyEntries: true, autoClose: false });
    zip = opened;
    const entries = await listEntries(opened, input.path);
    const openEntry = promisify(opened.openReadStream.bind(opened));
    async function* read(name) {
      const entry = entries.get(name);
      let checksum = 0;
      try {
        for await (const chunk of await openEntry(entry)) {
          meter(chunk.length);
          checksum = crc32(chunk, checksum);
          yield chunk;
        }
        if (checksum !== entry.crc32) throw new Error("wrong checksum");
      } catch (error) {
        throw damaged(error, input.path);
      }
    }
    return { names: [...entries.keys()], read, close };
  } catch (error) {
    await close();
    throw damaged(error, input.path);
  }
}
function dataEntryOf(names, ownName, path) {
  const fitting = names.length === 1 ? names : names.filter((name) => posix.basename(name) === ownName);
  if (fitting.length === 1) return fitting[0];
  if (names.includes("xl/workbook.xml"))
    return new Problem("This is an Excel workbook.", "Save the sheet as CSV.", { path });
  const cause = fitting.length > 1 ? `The zip holds ${quoted(ownName)} more than once.` : `The zip holds ${counted(names.length, "file")}, and none is ${quoted(ownName)}.`;
  return new Problem(cause, "Zip each data file by itself.", { path });
}
async function unzipOnlyFile(input) {
  const zip = await openZip(input);
  const ownName = posix.basename(input.name);
  const name = dataEntryOf(zip.names, ownName, input.path);
  if (name instanceof Problem) {
    await zip.close();
    throw name;
  }
  async function* chunks(entry) {
    try {
      yield* zip.read(entry);
    } finally {
      await zip.close();
    }
  }
  return {
    ...input,
    name: ownName.includes(".") ? input.name : name,
    bytes: input.bytes * USUAL_RATIO,
    chunks: chunks(name)
  };
}
export {
  gunzip,
  openZip,
  unzipOnlyFile
};
