import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/model/paths.ts
function folderOf(path) {
  return path.includes("/") ? path.slice(0, path.lastIndexOf("/")) : ".";
}
function baseNameOf(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}
function pathIn(folder, name) {
  return folder === "." ? name : `${folder}/${name}`;
}
function pathFrom(folder, path) {
  if (folder === ".") return path;
  if (folder === path) return ".";
  return path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : void 0;
}
function shellWord(path) {
  return /^[\w./:@+,=][\w./:@+,=-]*$/.test(path) ? path : `'${path.replace(/^-/, "./-").replaceAll("'", "'\\''")}'`;
}

export {
  folderOf,
  baseNameOf,
  pathIn,
  pathFrom,
  shellWord
};
