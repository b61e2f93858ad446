import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  mayBePointer,
  parsePointer,
  pointedChunks
} from "./chunk-J6YF4WKJ.js";
import {
  commitOf,
  findRepository
} from "./chunk-XFGJQJB7.js";
import {
  git,
  gitChunks,
  recordsOf
} from "./chunk-RDK5NXKL.js";
import {
  LONGEST_PATH,
  entriesOfTree
} from "./chunk-4OIXIRP6.js";
import {
  refusedEntry,
  sourceOf
} from "./chunk-4OSIWGCT.js";
import {
  SourceFailure
} from "./chunk-PNCR7D2G.js";
import {
  Problem
} from "./chunk-3YCPJSHE.js";
import {
  quoted
} from "./chunk-OLVTG7TK.js";

// src/sources/git/objects.ts
var LINK_MODE = "120000";
var SUBMODULE_MODE = "160000";
async function rowsAt(repository, commit) {
  const { location, folder } = repository;
  const question = `${commit}:${folder}
`;
  const answer = (await git(location, ["cat-file", "--batch-check", "--follow-symlinks"], question)).toString();
  const tree = /^([0-9a-f]+) tree \d+\n$/.exec(answer)?.[1];
  if (tree !== void 0) return listTree(location, ["-r", tree]);
  if (answer.endsWith(" missing\n") && await isAbsent(repository, commit)) return [];
  throw new Problem(
    `${quoted(folder)} is not a plain folder of commit ${commit.slice(0, 7)}.`,
    "Name a folder, not a file or a broken link. For a submodule, run benchlint inside it."
  );
}
async function isAbsent({ location, folder }, commit) {
  const way = folder.split("/").map((_, depth, steps) => steps.slice(0, depth + 1).join("/"));
  for (const path of way) {
    const [row] = await listTree(location, [commit, "--", path]);
    if (row === void 0) return true;
    if (row.mode === SUBMODULE_MODE) return false;
  }
  return false;
}
async function listTree(location, args) {
  const output = await git(location, ["ls-tree", "--long", "--full-tree", "-z", ...args]);
  return recordsOf(output, "\0").map((record) => {
    const tab = record.indexOf("	");
    const [mode = "", type, id = "", size] = record.slice(0, tab).split(/ +/);
    const path = record.slice(tab + 1);
    if (type === "blob" && Number.isNaN(Number(size))) throw lostObject(id);
    return { mode, id, bytes: Number(size) || 0, path };
  });
}
async function readBlobs({ location }, rows) {
  const blobs = /* @__PURE__ */ new Map();
  if (rows.length === 0) return blobs;
  const output = await git(location, ["cat-file", "--batch"], rows.map(({ id }) => `${id}
`).join(""));
  let position = 0;
  for (const { id, bytes } of rows) {
    const header = `${id} blob ${bytes}
`;
    const start = position + header.length;
    if (output.toString("latin1", position, start) !== header) throw lostObject(id);
    blobs.set(id, output.subarray(start, start + bytes));
    position = start + bytes + 1;
  }
  return blobs;
}
function lostObject(id) {
  return new SourceFailure("corrupt", `The repository lacks the object ${id}.`, "Clone it again.");
}

// src/sources/git/source.ts
var SUBMODULE = { reason: "is a submodule", remedy: "Run benchlint inside the submodule." };
async function openGit(address, label, options) {
  if (address.revision === void 0) {
    throw new Problem("The git address names no revision.", "Write git:REF or git:REF:PATH, as in git:HEAD.");
  }
  const repository = await findRepository(options.cwd ?? ".", address.path);
  const revision = await commitOf(repository, address.revision);
  return sourceOf(await entriesAt(repository, revision), { label, revision });
}
async function entriesAt(repository, commit) {
  const rows = await rowsAt(repository, commit);
  const small = rows.filter(({ mode, bytes }) => mode === LINK_MODE ? bytes <= LONGEST_PATH : mayBePointer(bytes));
  const blobs = await readBlobs(repository, small);
  const members = rows.map((row) => memberOf(repository, row, blobs.get(row.id)));
  return entriesOfTree(members, repository.folder);
}
function memberOf(repository, row, content) {
  const { mode, id: blob, bytes, path } = row;
  if (mode === SUBMODULE_MODE) return refusedEntry(path, SUBMODULE);
  if (mode === LINK_MODE) return { path, target: content?.toString() ?? "" };
  const pointer = content && parsePointer(content);
  if (pointer) {
    const file = { path, bytes: pointer.bytes, sha256: pointer.sha256, blob };
    return { file, read: () => pointedChunks(repository, pointer, path) };
  }
  return { file: { path, bytes, blob }, read: () => gitChunks(repository.location, ["cat-file", "blob", blob]) };
}

export {
  openGit,
  entriesAt
};
