import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  baseNameOf
} from "./chunk-5UTDECC3.js";

// src/model/release.ts
var SPLIT_NAMES = ["train", "valid", "test"];
var SPACE_ROLES = ["users", "items", "entities", "relations"];
var ROLE_NOUNS = { users: "user", items: "item", entities: "entity", relations: "relation" };
var COUNTED_THINGS = [...SPACE_ROLES, "interactions", "triples", "rows", ...SPLIT_NAMES];
function splitsOf(set) {
  return SPLIT_NAMES.flatMap((name) => set.splits[name] ?? []);
}
function heldOutOf(set) {
  return [set.splits.valid, set.splits.test].filter((split) => split !== void 0);
}
function likesOf(set) {
  if (set.interactions) return [set.interactions];
  return splitsOf(set).filter((split) => split.noun !== "triple" && split.columns.length >= 2);
}
function factsOf(set) {
  return set.graph ? [set.graph] : splitsOf(set).filter((split) => split.noun === "triple");
}
function partOf(domain) {
  return "space" in domain ? domain.space.part : domain.matrix.part;
}
function namedSpaceOf({ domain }) {
  return domain && "space" in domain && domain.space.nameColumn ? domain.space : void 0;
}
function partsWithNames(edges) {
  return [edges.part, ...edges.columns.flatMap((column) => namedSpaceOf(column)?.part ?? [])];
}
function pathOf({ part }) {
  return part.paths[0];
}
function fileNameOf(declared) {
  return baseNameOf(pathOf(declared));
}
function isNamed(edges) {
  return edges?.columns.every(namedSpaceOf) ?? false;
}
function hasNamedLikes(set) {
  return isNamed(likesOf(set)[0]);
}
function partName(set, part) {
  if (set.layout === "runs") return pathOf({ part });
  if (set.layout !== "tables") return fileNameOf({ part });
  return [...set.spaces, ...set.edges].find((declared) => declared.part === part).label;
}
function goesByName(edges) {
  const { reading } = edges.part;
  if (reading.format === "rows") return isNamed(edges) || reading.columns[0].kind === "name";
  return isNamed(edges) || reading.format === "typed-table" || reading.format === "table";
}
function partsOf(set) {
  const domains = [
    ...set.edges.flatMap(({ columns }) => columns.flatMap(({ domain }) => domain ?? [])),
    ...(set.shapes ?? []).flatMap(({ fits }) => fits)
  ];
  return [.../* @__PURE__ */ new Set([...set.parts, ...domains.map(partOf), ...set.alignment ? [set.alignment.items.part] : []])];
}

export {
  SPLIT_NAMES,
  SPACE_ROLES,
  ROLE_NOUNS,
  COUNTED_THINGS,
  splitsOf,
  heldOutOf,
  likesOf,
  factsOf,
  partOf,
  namedSpaceOf,
  partsWithNames,
  pathOf,
  fileNameOf,
  isNamed,
  hasNamedLikes,
  partName,
  goesByName,
  partsOf
};
