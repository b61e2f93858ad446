import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  unwrap,
  unwrappedName
} from "./chunk-V5EDCHGJ.js";
import {
  systemCodeOf
} from "./chunk-PNCR7D2G.js";
import {
  Codebook
} from "./chunk-JPHKBJNO.js";
import {
  Problem
} from "./chunk-3YCPJSHE.js";

// src/experiments/local-file.ts
import { createReadStream, statSync } from "node:fs";
var CAUSES = /* @__PURE__ */ new Map([
  ["ENOENT", "There is no such file."],
  ["EISDIR", "This is a folder, not a file."]
]);
async function openLocalFile(path) {
  try {
    const bytes = statSync(path).size;
    const chunks = createReadStream(path);
    return await unwrap({ path, name: unwrappedName(path), bytes, chunks, codebook: new Codebook() });
  } catch (error) {
    const code = systemCodeOf(error);
    if (code === void 0) throw error;
    throw new Problem(CAUSES.get(code) ?? `It can't be read (${code}).`, "Check the path.", { path });
  }
}

export {
  openLocalFile
};
