import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  SourceFailure
} from "./chunk-PNCR7D2G.js";
import {
  LIMITS
} from "./chunk-SWDVQTA7.js";
import {
  Problem
} from "./chunk-3YCPJSHE.js";
import {
  compareText,
  figure,
  printable
} from "./chunk-OLVTG7TK.js";

// src/sources/entries.ts
var PUT_THE_FILE = "Put the file itself in its place.";
var REFUSALS = {
  leavingLink: { reason: "is a link that leaves the audited folder", remedy: PUT_THE_FILE },
  loopingLink: { reason: "is a link that loops", remedy: "Remove the link." },
  danglingLink: { reason: "is a link to nothing", remedy: PUT_THE_FILE },
  special: { reason: "is not a regular file", remedy: "Put a regular file in its place." }
};
function refusedEntry(path, { reason, remedy }) {
  return {
    file: { path, bytes: 0, refused: reason },
    read: () => failingRead(new Problem(`${reason}.`, remedy, { path }))
  };
}
function movedEntry({ file, read }, path) {
  return { file: { ...file, path }, read };
}
function limitLinkedEntries(count, path) {
  if (count <= LIMITS.archiveEntries) return;
  const cause = `links to folders repeat more than ${figure(LIMITS.archiveEntries)} entries, which is the limit.`;
  throw new Problem(cause, "Remove the links.", { path });
}
function failingRead(problem) {
  return { [Symbol.asyncIterator]: () => ({ next: () => Promise.reject(problem) }) };
}
function sourceOf(entries, details) {
  const byPath = new Map(entries.map((entry) => [entry.file.path, entry]));
  const unlisted = (path) => new SourceFailure("missing", `is not in ${printable(details.label)}.`, "Check the path.", { path });
  return {
    close: () => Promise.resolve(),
    ...details,
    files: entries.map(({ file }) => file).sort((left, right) => compareText(left.path, right.path)),
    read: (path) => byPath.get(path)?.read() ?? failingRead(unlisted(path))
  };
}

export {
  REFUSALS,
  refusedEntry,
  movedEntry,
  limitLinkedEntries,
  sourceOf
};
