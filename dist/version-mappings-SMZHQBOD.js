import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  idsByName,
  mappingText,
  writeChunks
} from "./chunk-3XHCFB47.js";
import {
  mappingName,
  movedRows
} from "./chunk-YW2MIIVZ.js";
import "./chunk-ZQOTNQYN.js";
import "./chunk-C7RRNALL.js";
import "./chunk-E7NKYF5O.js";
import {
  systemCodeOf
} from "./chunk-PNCR7D2G.js";
import {
  NONE
} from "./chunk-JPHKBJNO.js";
import "./chunk-5UTDECC3.js";
import {
  Problem
} from "./chunk-3YCPJSHE.js";
import {
  counted,
  quoted
} from "./chunk-OLVTG7TK.js";
import "./chunk-LQK3ML4U.js";

// src/repair/version-mappings.ts
import { existsSync } from "node:fs";
import { join } from "node:path";
async function writeVersionMapping({ role, now, earlier }, data, folder, written) {
  const [before, after] = [data.space(earlier.space), data.space(now.space)];
  const moved = movedRows(before, after);
  if (moved.length === 0) return;
  const newIds = idsByName(before, after).map(
    (id, row) => after.nameOf(before.ids[row]) === before.names[row] ? before.ids[row] : id
  );
  const unmapped = moved.filter((row) => newIds[row] === NONE).length;
  if (unmapped > 0)
    written.notes.push(
      `${quoted(now.set.name)} ${role}: the mapping leaves out ${counted(unmapped, "ID")} whose name repeats. Add their rows by hand.`
    );
  const path = join(folder, mappingName(now));
  if (existsSync(path)) written.notes.push(`${quoted(path)} replaces an earlier mapping of that name.`);
  await writeChunks(path, mappingText(before, newIds, data.codebook)).catch((error) => {
    throw new Problem(
      `${quoted(path)} can't be written (${systemCodeOf(error)}).`,
      "Check the path, its permissions and the free space."
    );
  });
  written.paths.push(path);
}
export {
  writeVersionMapping
};
