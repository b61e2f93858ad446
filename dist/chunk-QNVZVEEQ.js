import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  loadAll
} from "./chunk-EVBTPVWF.js";
import {
  NamedEdges,
  declaredCounter
} from "./chunk-MU4DX2CQ.js";
import {
  signatureOf,
  structuresOf
} from "./chunk-ZQOTNQYN.js";
import {
  overlapOf
} from "./chunk-C7RRNALL.js";
import {
  hasNamedLikes,
  heldOutOf,
  isNamed,
  likesOf,
  partsWithNames,
  splitsOf
} from "./chunk-E7NKYF5O.js";
import {
  suggestionFor
} from "./chunk-ZVJR33EM.js";
import {
  sumOfMixed
} from "./chunk-JPHKBJNO.js";
import {
  quoted
} from "./chunk-OLVTG7TK.js";

// src/engine/reference.ts
function signatureByName(set, data) {
  const splits = splitsOf(set).map((split) => [split.label, NamedEdges.of(data, split)]);
  const [users, items] = splits[0][1].spaces;
  const checksums = splits.map(([label, { checksum }]) => [label, checksum ?? Number.NaN]);
  return new Map([
    ["users", sumOfMixed(users.names)],
    ["items", sumOfMixed(items.names)],
    ...checksums
  ]);
}
function signatureByStructure(set, data) {
  const structures = structuresOf(
    data.edges(set.splits.train),
    heldOutOf(set).map((split) => data.edges(split))
  );
  return new Map(splitsOf(set).map(({ label }, at) => [label, signatureOf(structures[at])]));
}
function remembered(compute) {
  const known = /* @__PURE__ */ new Map();
  return (set) => known.get(set) ?? known.set(set, compute(set)).get(set);
}
function mostAgreed(candidates, data) {
  const byName = remembered((set) => signatureByName(set, data));
  const byStructure = remembered((set) => signatureByStructure(set, data));
  const agreement = (left, right) => {
    const signatureFor = hasNamedLikes(left) && hasNamedLikes(right) ? byName : byStructure;
    const [ours, theirs] = [signatureFor(left), signatureFor(right)];
    return [...ours].filter(([key, value]) => theirs.get(key) === value).length / Math.max(ours.size, theirs.size);
  };
  const ordered = [...candidates.filter(hasNamedLikes), ...candidates.filter((set) => !hasNamedLikes(set))];
  let best;
  for (const set of ordered) {
    let score = 0;
    let allies = 1;
    for (const other of ordered.filter((one) => one !== set)) {
      if (allies * 2 > ordered.length) break;
      const share = agreement(set, other);
      score += share;
      if (share === 1) allies++;
    }
    if (allies * 2 > ordered.length) return set;
    if (!best || score > best.score) best = { set, score };
  }
  return best?.set;
}
async function largestGraphOf(sets, load, data) {
  const graphs = sets.filter(({ graph }) => isNamed(graph));
  if (graphs.length < 2) return void 0;
  await loadAll(
    graphs.map(({ graph }) => graph.part),
    load
  );
  const size = ({ graph }) => data.has(graph.part) ? data.content(graph.part).rows : -1;
  return graphs.reduce((largest, set) => size(set) > size(largest) ? set : largest);
}
async function withReference(sets, load, data) {
  const readable = [];
  for (const set of sets.filter(({ splits }) => splits.train?.columns.length === 2)) {
    if ((await loadAll(splitsOf(set).flatMap(partsWithNames), load)).length === 0) readable.push(set);
  }
  return {
    sets,
    reference: mostAgreed(readable, data) ?? sets[0],
    largestGraph: await largestGraphOf(sets, load, data)
  };
}

// src/engine/same-data.ts
var SHARED_MEMBERS = 0.9;
var MEMBERS = ["users", "items"];
function hasNamedMembers({ users, items }) {
  return users?.nameColumn !== void 0 && items?.nameColumn !== void 0;
}
function memberParts(set) {
  return MEMBERS.flatMap((role) => declaredCounter(set, role)?.needs ?? []);
}
function shareMembers(left, right, data) {
  return MEMBERS.every((role) => {
    const [here, there] = [data.space(left[role]), data.space(right[role])];
    return overlapOf(here, there).shared >= SHARED_MEMBERS * Math.max(here.byName.distinct, there.byName.distinct);
  });
}
function sizeRatio(left, right, data) {
  const ratios = MEMBERS.map((role) => {
    const sizes = [left, right].map((set) => declaredCounter(set, role).count(data).rows);
    return Math.min(...sizes) / Math.max(...sizes);
  });
  return Math.min(...ratios);
}
async function inferGroups(sets, load, data, notes) {
  const named = sets.filter((set) => !set.fold && hasNamedMembers(set));
  const matrices = sets.filter((set) => !set.fold && set.layout === "matrices" && set.splits.train);
  if (named.length === 0 || named.length + matrices.length < 2) return [];
  const groups = [];
  const unreadable = [];
  for (const set of [...named, ...matrices]) {
    if ((await loadAll(memberParts(set), load)).length > 0) {
      unreadable.push(set);
      continue;
    }
    const isNamed2 = named.includes(set);
    const fits = (other) => isNamed2 ? shareMembers(set, other, data) : sizeRatio(set, other, data) === 1;
    const group = groups.find((members) => members.some(fits));
    if (group) group.push(set);
    else if (isNamed2) groups.push([set]);
    else {
      const near = groups.flat().find((other) => sizeRatio(set, other, data) >= SHARED_MEMBERS);
      if (near)
        notes.push(
          `${quoted(set.name)} has nearly the size of ${quoted(near.name)}, but not quite, so the two were not compared. If they should be the same data, list them under \`same-data\` in benchlint.yml.`
        );
    }
  }
  if (groups.length <= 1) groups[0] = [...groups[0] ?? [], ...unreadable];
  return groups.map((members) => sets.filter((set) => members.includes(set))).filter((members) => members.length > 1);
}
function declaredGroups(groups, sets, problemAt) {
  const seen = /* @__PURE__ */ new Set();
  return groups.map(
    (names, group) => names.map((name, at) => {
      const set = sets.find((one) => one.name === name) ?? sets.find((one) => one.folder === name && !one.variant);
      const keys = ["same-data", group, at];
      if (!set)
        throw problemAt(
          keys,
          `There is no file set ${quoted(name)}.`,
          suggestionFor(
            name,
            sets.map((one) => one.name)
          )
        );
      if (seen.has(set)) throw problemAt(keys, `${quoted(name)} is listed twice.`, "Put each file set into one group.");
      if (likesOf(set).length === 0 && !set.users && !set.items && !set.graph)
        throw problemAt(
          keys,
          `${quoted(name)} has no users, items or graph to compare.`,
          "Remove it from `same-data`."
        );
      seen.add(set);
      return set;
    })
  );
}
async function findSameData({ sets, config, problemAt, data }, load) {
  const notes = [];
  const declared = config["same-data"];
  const groups = declared ? declaredGroups(declared, sets, problemAt) : await inferGroups(sets, load, data, notes);
  for (const { name } of groups.flat().filter(({ interactions }) => interactions))
    notes.push(`${quoted(name)} ships its interactions unsplit, and those are not compared with other file sets.`);
  const sameData = [];
  for (const group of groups) sameData.push(await withReference(group, load, data));
  return { sameData, notes };
}

export {
  findSameData
};
