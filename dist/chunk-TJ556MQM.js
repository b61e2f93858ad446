import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/sources/paths.ts
function isSkippedFolder(name) {
  return name.startsWith(".") || name === "node_modules" || name === "__MACOSX";
}
function inSkippedFolder(path) {
  return path.split("/").slice(0, -1).some(isSkippedFolder);
}
function childPath(folder, name) {
  return folder === "" || name === "" ? folder + name : `${folder}/${name}`;
}
function pathWithin(folder, path) {
  if (folder === "") return path;
  if (path === folder) return "";
  return path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : void 0;
}
function escapesFolder(path) {
  return /^([a-z]:)?[\\/]|\0/i.test(path) || path.split(/[\\/]/).includes("..");
}
function stepsOf(path) {
  return path.split("/").filter((step) => step !== "" && step !== ".");
}
var ARCHIVE_ENDING = /\.(zip|tar\.gz|tgz)$/i;
function isArchiveName(name) {
  return ARCHIVE_ENDING.test(name);
}
function archiveStem(path) {
  return path.replace(/^.*[\\/]/, "").replace(ARCHIVE_ENDING, "");
}

export {
  isSkippedFolder,
  inSkippedFolder,
  childPath,
  pathWithin,
  escapesFolder,
  stepsOf,
  isArchiveName,
  archiveStem
};
