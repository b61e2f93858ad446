import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  systemCodeOf
} from "./chunk-PNCR7D2G.js";
import {
  Problem
} from "./chunk-3YCPJSHE.js";

// src/sources/file-chunks.ts
import { closeSync, constants, openSync, readSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
var CHUNK_BYTES = 2 ** 20;
var CHUNKS_A_TURN = 16;
var OPEN_FLAGS = constants.O_RDONLY | (constants.O_NOFOLLOW ?? 0) | (constants.O_NONBLOCK ?? 0);
var spareBuffer;
async function* fileChunks(location, path, range) {
  const buffer = spareBuffer ?? Buffer.allocUnsafeSlow(CHUNK_BYTES);
  spareBuffer = void 0;
  let position = range?.start ?? 0;
  const end = range ? range.start + range.bytes : Number.POSITIVE_INFINITY;
  let descriptor;
  try {
    descriptor = openSync(location, OPEN_FLAGS);
    for (let chunks = 1; position < end; chunks++) {
      const length = readSync(descriptor, buffer, 0, Math.min(CHUNK_BYTES, end - position), position);
      if (length === 0) break;
      position += length;
      yield buffer.subarray(0, length);
      if (chunks % CHUNKS_A_TURN === 0) await nextTurn();
    }
    spareBuffer = buffer;
  } catch (error) {
    const code = systemCodeOf(error);
    if (code === void 0) throw error;
    throw new Problem(`can't be read (${code}).`, "Check that it exists and that you may read it.", { path });
  } finally {
    if (descriptor !== void 0) closeSync(descriptor);
  }
}

export {
  fileChunks
};
