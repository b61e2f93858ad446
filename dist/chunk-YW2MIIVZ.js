import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  signatureOf,
  structuresOf,
  unionOf
} from "./chunk-ZQOTNQYN.js";
import {
  overlapOf
} from "./chunk-C7RRNALL.js";
import {
  SPACE_ROLES,
  factsOf,
  likesOf,
  namedSpaceOf
} from "./chunk-E7NKYF5O.js";
import {
  BLANK
} from "./chunk-JPHKBJNO.js";
import {
  baseNameOf,
  folderOf,
  pathFrom
} from "./chunk-5UTDECC3.js";

// src/model/versions.ts
function roleOf({ set, space }) {
  return set.layout === "tables" ? "rows" : space.label;
}
function numberingsOf(set) {
  const spaces = set.fold ? [] : /* @__PURE__ */ new Set([...SPACE_ROLES.flatMap((role) => set[role] ?? []), ...set.spaces]);
  return [...spaces].map((space) => ({ set, space }));
}
function numberingPairsOf({ set, earlier }) {
  return numberingsOf(set).flatMap((now) => {
    const before = numberingsOf(earlier).find((other) => roleOf(other) === roleOf(now));
    const comparable = before && now.space.nameColumn === before.space.nameColumn && (now.space.nameColumn || now.space.idColumn);
    return comparable ? { role: roleOf(now), now, earlier: before } : [];
  });
}
function rowsPairsOf({ set, earlier }) {
  const pairs = [
    { what: "likes", now: likesOf(set), earlier: likesOf(earlier) },
    { what: "facts", now: factsOf(set), earlier: factsOf(earlier) }
  ];
  return pairs.filter((pair) => pair.now[0] && pair.now[0].columns.length === pair.earlier[0]?.columns.length);
}
function isListed({ now, earlier }) {
  return now[0].columns.some((column, at) => namedSpaceOf(column) && namedSpaceOf(earlier[0].columns[at]));
}
function haveSameStructure({ what, now, earlier }, data) {
  const signature = (splits) => {
    const loaded = splits.map((split) => data.edges(split));
    return signatureOf(structuresOf(unionOf(loaded, 2))[0]);
  };
  return what === "likes" && signature(now) === signature(earlier);
}
function movedRows(earlier, now) {
  return overlapOf(earlier, now).moved.filter((row) => earlier.names[row] !== BLANK);
}
function pairSets(now, earlier) {
  if (now.length === 1 && earlier.length === 1)
    return { pairs: [{ set: now[0], earlier: earlier[0] }], added: [], removed: [] };
  const added = new Set(now);
  const removed = new Set(earlier);
  const partners = /* @__PURE__ */ new Map();
  const isOnly = (set, among, key) => [...among].every((other) => other === set || key(other) !== key(set));
  const keys = [
    (set) => `${set.layout} ${set.name}`,
    (set) => `${set.layout} ${set.parts[0]?.paths[0]}`,
    (set) => `${set.layout} ${baseNameOf(set.folder)} ${set.variant}`,
    (set) => set.layout
  ];
  for (const key of keys) {
    for (const set of added) {
      const partner = [...removed].find((other) => key(other) === key(set));
      if (!partner || !isOnly(set, added, key) || !isOnly(partner, removed, key)) continue;
      partners.set(set, partner);
      added.delete(set);
      removed.delete(partner);
    }
  }
  const pairs = now.flatMap((set) => partners.has(set) ? { set, earlier: partners.get(set) } : []);
  return { pairs, added: [...added], removed: [...removed] };
}

// src/model/mapping-files.ts
var SUFFIX = ".idmap-v1.tsv";
var MAPPING_COLUMNS = ["name", "old_id", "new_id"];
var READING = {
  format: "table",
  delimiter: "	",
  columns: MAPPING_COLUMNS.map((name) => ({ as: name, from: [name], kind: name === "name" ? "name" : "id" }))
};
function slugOf(text) {
  const escaped = text.replace(/[^\w./#-]/gu, (character) => `%${Buffer.from(character).toString("hex")}`);
  return escaped.replace(/^\.(?=#|$)/, "root").replace(/^\./, "%2e").replaceAll("/", "+");
}
function placeOf(set, root) {
  if (set.layout === "tables") return set.name;
  const folder = pathFrom(root, set.folder);
  return folder && (set.variant ? `${folder}#${set.variant}` : folder);
}
function mappingName(to, from, root = ".") {
  const places = [to.set, ...from ? [from] : []].map((set) => placeOf(set, root));
  if (places.includes(void 0)) return void 0;
  const [here, there] = places.map((place) => slugOf(place));
  return `${here}.${roleOf(to)}${there ? `.from-${there}` : ""}${SUFFIX}`;
}
function resolve(path, numberings) {
  const name = baseNameOf(path);
  for (let root = folderOf(path); ; root = folderOf(root)) {
    for (const to of numberings) {
      const own = mappingName(to, void 0, root);
      if (own === name) return { to };
      if (own === void 0 || !name.startsWith(own.slice(0, -SUFFIX.length))) continue;
      const from = numberings.find(
        (other) => roleOf(other) === roleOf(to) && mappingName(to, other.set, root) === name
      );
      if (from) return { to, from };
    }
    if (root === ".") return {};
  }
}
function mappingsIn(paths, sets) {
  const numberings = sets.flatMap(numberingsOf);
  return paths.filter((path) => path.endsWith(SUFFIX)).map((path) => ({ part: { paths: [path], reading: READING }, ...resolve(path, numberings) }));
}

export {
  roleOf,
  numberingsOf,
  numberingPairsOf,
  rowsPairsOf,
  isListed,
  haveSameStructure,
  movedRows,
  pairSets,
  MAPPING_COLUMNS,
  mappingName,
  mappingsIn
};
