import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  MAPPING_COLUMNS
} from "./chunk-YW2MIIVZ.js";
import {
  soleRowsByName
} from "./chunk-C7RRNALL.js";
import {
  systemCodeOf
} from "./chunk-PNCR7D2G.js";
import {
  NONE
} from "./chunk-JPHKBJNO.js";
import {
  Problem
} from "./chunk-3YCPJSHE.js";
import {
  quoted
} from "./chunk-OLVTG7TK.js";

// src/repair/mapping-text.ts
var CHUNK_LENGTH = 2 ** 18;
function cell(text) {
  return /[\t\r\n"]|^#/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
function* mappingText(old, newIds, codebook) {
  let text = `${MAPPING_COLUMNS.join("	")}
`;
  for (let row = 0; row < old.rows; row++) {
    if (newIds[row] === NONE) continue;
    text += `${[old.names[row], old.ids[row], newIds[row]].map((code) => cell(codebook.text(code))).join("	")}
`;
    if (text.length < CHUNK_LENGTH) continue;
    yield text;
    text = "";
  }
  yield text;
}
function idsByName(old, now) {
  return soleRowsByName(old, now).map((row) => row < 0 ? NONE : now.ids[row]);
}

// src/repair/staging.ts
import { existsSync, mkdirSync, readdirSync, realpathSync, renameSync, rmdirSync, rmSync, statSync } from "node:fs";
import { open } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
var SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
function realLocation(path) {
  const location = resolve(path);
  return existsSync(location) || dirname(location) === location ? realpathSync.native(location) : join(realLocation(dirname(location)), basename(location));
}
function refuseUnsafeOutput(out, input) {
  const stats = existsSync(out) ? statSync(out) : void 0;
  if (stats && !(stats.isDirectory() && readdirSync(out).length === 0)) {
    throw new Problem(
      `${quoted(out)} already holds files, and nothing is ever overwritten.`,
      "Name a new or an empty folder with --out."
    );
  }
  const fromInput = relative(realLocation(input), realLocation(out));
  if (existsSync(input) && fromInput.split(sep)[0] !== ".." && !isAbsolute(fromInput)) {
    throw new Problem(
      `${quoted(out)} lies inside the input, which is never touched.`,
      "Name a folder beside it, as in `--out ../fixed`."
    );
  }
}
function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return systemCodeOf(error) === "EPERM";
  }
}
async function writeChunks(location, chunks, mode) {
  mkdirSync(dirname(location), { recursive: true });
  const file = await open(location, "w", mode);
  try {
    for await (const chunk of chunks) await file.writeFile(chunk);
    await file.sync();
  } finally {
    await file.close();
  }
}
async function withStaging(out, fill) {
  const target = realLocation(out);
  const prefix = `.${basename(target)}.incomplete-`;
  const folder = join(dirname(target), `${prefix}${process.pid}`);
  const discard = (location = folder) => rmSync(location, { recursive: true, force: true });
  const onSignal = (signal) => {
    discard();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, onSignal);
  try {
    mkdirSync(dirname(target), { recursive: true });
    for (const name of readdirSync(dirname(target))) {
      const pid = name.startsWith(prefix) ? Number(name.slice(prefix.length)) : 0;
      if (pid > 0 && (pid === process.pid || !isRunning(pid))) discard(join(dirname(target), name));
    }
    mkdirSync(folder);
    const result = await fill(folder);
    if (existsSync(target)) rmdirSync(target);
    renameSync(folder, target);
    return result;
  } catch (error) {
    if (existsSync(folder)) discard();
    const code = systemCodeOf(error);
    if (code === void 0) throw error;
    throw new Problem(
      `${quoted(out)} can't be written (${code}), so nothing was kept.`,
      "Check the free space and the permissions, and run it again."
    );
  } finally {
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
}

export {
  mappingText,
  idsByName,
  refuseUnsafeOutput,
  writeChunks,
  withStaging
};
