import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  NamedEdges,
  compareByName
} from "./chunk-MU4DX2CQ.js";
import {
  haveSameStructure,
  isListed,
  movedRows,
  numberingPairsOf,
  rowsPairsOf
} from "./chunk-YW2MIIVZ.js";
import {
  overlapOf
} from "./chunk-C7RRNALL.js";
import {
  goesByName,
  partsWithNames
} from "./chunk-E7NKYF5O.js";
import {
  NONE,
  rowNumbers,
  rowsWhere
} from "./chunk-JPHKBJNO.js";
import {
  figure,
  quoted
} from "./chunk-OLVTG7TK.js";

// src/engine/changes.ts
var EXAMPLES_OF_EACH = 2;
function subjectOf({ set, what }) {
  return set === "." ? `The ${what}` : `The ${what} of ${quoted(set)}`;
}
function examplesOf(rows, describe) {
  return Array.from(rows.subarray(0, EXAMPLES_OF_EACH), describe);
}
function listConflict({ shared, sameId, reused }) {
  if (sameId < shared) return `have another ID for ${figure(shared - sameId)} of ${figure(shared)} shared names`;
  return reused > 0 ? `have another name at ${figure(reused)} of their IDs` : void 0;
}
function compareLists({ role, now, earlier }, data) {
  const [after, before] = [data.space(now.space), data.space(earlier.space)];
  const { shared, sameId, onlyHere: removed } = overlapOf(before, after);
  const added = overlapOf(after, before).onlyHere;
  const moved = movedRows(before, after);
  const reused = removed.filter((row) => after.nameOf(before.ids[row]) !== NONE).length;
  const moveText = (row) => {
    const name = before.names[row];
    return `${data.quote(name)} went from ID ${data.idText(before.ids[row])} to ${data.idText(after.idOf(name))}`;
  };
  const [set, counts] = [now.set.name, { added: added.length, removed: removed.length }];
  const examples = [
    ...examplesOf(added, (row) => `added ${data.quote(after.names[row])}`),
    ...examplesOf(removed, (row) => `removed ${data.quote(before.names[row])}`),
    ...examplesOf(moved, moveText)
  ];
  const change = { set, what: role, ...counts, renumbered: moved.length, examples };
  const space = { set, space: role, shared, sameId, ...counts, reused };
  const conflict = listConflict(space);
  return { change, space, conflict: conflict && `${subjectOf(change)} ${conflict}.` };
}
function movedBetweenSplits({ now, earlier }, before, data) {
  return now.reduce((sum, split) => {
    const counterpart = earlier.find(({ label }) => label === split.label);
    const here = NamedEdges.of(data, split);
    const fresh = counterpart ? compareByName(here, NamedEdges.of(data, counterpart)).onlyHere : here.distinctRows(rowNumbers(here.edges.rows));
    if (fresh.length === 0) return sum;
    const matches = before.edges.index.match(here.numberedAs(before));
    return sum + rowsWhere(fresh.length, (at) => matches[fresh[at]] >= 0).length;
  }, 0);
}
function isByName({ now, earlier }) {
  return goesByName(now[0]) && goesByName(earlier[0]);
}
function rowsConflict(rows, replaced, shared, data) {
  const mostly = replaced > shared;
  if (mostly && isListed(rows)) return "mostly differ by name, as when a list and its rows are renumbered apart";
  const renumbered = isByName(rows) ? mostly && haveSameStructure(rows, data) : mostly || replaced > 0 && haveSameStructure(rows, data);
  return renumbered ? `differ by ID in ${figure(replaced)} of their rows, in a way that points to a renumbering` : void 0;
}
function compareRows(set, rows, data) {
  const [after, before] = [NamedEdges.of(data, ...rows.now), NamedEdges.of(data, ...rows.earlier)];
  const { shared, onlyHere: added, onlyThere, contradicted } = compareByName(after, before);
  const removed = onlyThere();
  const isSplit = rows.now.length > 1 && rows.earlier.length > 1;
  const suffix = isByName(rows) ? "" : `, ${isListed(rows) ? "partly " : ""}by ID`;
  const change = {
    set,
    what: rows.what,
    added: added.length,
    removed: removed.length,
    ...isSplit ? { moved: movedBetweenSplits(rows, before, data) } : {},
    examples: [
      ...examplesOf(added, (row) => `added ${data.quoteEach(after.namesOf(row))}${suffix}`),
      ...examplesOf(removed, (row) => `removed ${data.quoteEach(before.namesOf(row))}${suffix}`)
    ]
  };
  const conflict = rowsConflict(rows, Math.min(contradicted().length, removed.length), shared, data);
  if (conflict) return { change, conflict: `${subjectOf(change)} ${conflict}.` };
  if (isByName(rows)) return { change };
  const lack = isListed(rows) ? "have a column without names" : "have no names";
  const caveat = `${subjectOf(change)} ${lack}. They are consistent with one numbering, which can't be verified by name.`;
  return { change, caveat };
}
function comparisonsOf(pair) {
  const set = pair.set.name;
  return [
    ...numberingPairsOf(pair).map((lists) => ({
      set,
      needs: [lists.now.space.part, lists.earlier.space.part],
      lists,
      compare: (data) => compareLists(lists, data)
    })),
    ...rowsPairsOf(pair).map((rows) => ({
      set,
      needs: [...rows.now, ...rows.earlier].flatMap(partsWithNames),
      compare: (data) => compareRows(set, rows, data)
    }))
  ];
}
function changesAmong(differences) {
  return differences.map(({ change }) => change).filter(isChange);
}
function isChange({ added, removed, renumbered, moved }) {
  return added + removed + (renumbered ?? 0) + (moved ?? 0) > 0;
}

export {
  comparisonsOf,
  changesAmong
};
