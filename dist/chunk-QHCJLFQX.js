import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  NamedEdges,
  columnsHolding,
  compareByName,
  counterOf,
  declaredCounter,
  sizeOf,
  usedCounter
} from "./chunk-MU4DX2CQ.js";
import {
  MAPPING_COLUMNS,
  haveSameStructure,
  isListed,
  movedRows,
  numberingPairsOf,
  rowsPairsOf
} from "./chunk-YW2MIIVZ.js";
import {
  EdgeSet,
  RowIndex,
  matchedRows,
  signatureOf,
  structuresOf,
  userCountOf,
  usersWithoutCounterpart
} from "./chunk-ZQOTNQYN.js";
import {
  CodeIndex,
  ambiguityOf,
  densify,
  misalignedRows,
  overlapOf,
  ownEntityRows,
  sharedRows,
  soleRowsByName
} from "./chunk-C7RRNALL.js";
import {
  COUNTED_THINGS,
  ROLE_NOUNS,
  SPLIT_NAMES,
  factsOf,
  fileNameOf,
  hasNamedLikes,
  heldOutOf,
  isNamed,
  likesOf,
  partName,
  partOf,
  partsWithNames,
  pathOf,
  splitsOf
} from "./chunk-E7NKYF5O.js";
import {
  BLANK,
  IntColumn,
  NONE,
  Random,
  boundsOf,
  concatenate,
  gather,
  markRows,
  mix,
  outside,
  rowNumbers,
  rowsWhere,
  shortPlace
} from "./chunk-JPHKBJNO.js";
import {
  Problem
} from "./chunk-3YCPJSHE.js";
import {
  agreeing,
  compareText,
  counted,
  figure,
  listed,
  plural,
  quoted
} from "./chunk-OLVTG7TK.js";

// src/model/rule.ts
function defineRule(rule) {
  return rule;
}

// src/rules/judgement.ts
function judged(found, examined, noun, words) {
  const all = counted(examined, noun);
  const message = found.count > 0 ? `${figure(found.count)} of ${all} ${agreeing(found.count, words.fault)}.` : `${examined === 1 ? "The" : "All"} ${all} ${agreeing(examined, words.sound)}.`;
  return { examined, found, message };
}
function listSubjects({ sets }, applies) {
  return sets.flatMap(
    (set) => set.spaces.filter(applies).map((space) => ({ set, name: space.label, needs: [space.part], space }))
  );
}
function tallyListRows(data, list, rows2, describe3, found = data.tally()) {
  for (const row of rows2) if (found.add(list.ids[row], list.names[row])) found.show(list.locate(row), describe3(row));
  return found;
}
function tallyEdgeRows(data, edges, rows2, describe3, found = data.tally()) {
  for (const row of rows2) if (found.addRow(edges.columns, row)) found.show(edges.locate(row), describe3(row));
  return found;
}
function tallyNamedRows(data, named, rows2, fault, found = data.tally()) {
  const names = named.namesAt(rows2);
  rows2.forEach((row, at) => {
    if (found.addRow(names, at)) found.show(named.edges.locate(row), `${data.quoteEach(named.namesOf(row))} ${fault}.`);
  });
  return found;
}
function tallyWhole(data, declared) {
  const rows2 = data.tally();
  for (const { columns, rows: count } of declared.map((edges) => data.edges(edges))) {
    for (let row = 0; row < count; row++) rows2.addRow(columns, row);
  }
  const found = data.tally();
  found.addText(rows2.fingerprint);
  return found;
}

// src/rules/encodings/same-copy.ts
var sameCopy = defineRule({
  id: "encodings/same-copy",
  severity: "error",
  docs: {
    title: "same copy",
    what: "A `.npy` copy of a text file, or an `.npz` copy of a pickle, holds the same rows.",
    counts: "distinct rows on one side only",
    why: "Loaders prefer the copy, so a stale one silently undoes every correction of the original.",
    fix: "Delete the copy, or write it again from the original.",
    waive: "If no loader reads the copy."
  },
  subjects: ({ sets }) => sets.flatMap(
    (set) => (set.copies ?? []).map((pair) => ({
      set,
      name: fileNameOf(pair.copy),
      needs: [pair.original.part, pair.copy.part],
      ...pair
    }))
  ),
  check({ original, copy }, data) {
    const [here, there] = [new NamedEdges(data.edges(copy), []), new NamedEdges(data.edges(original), [])];
    const { shared, onlyHere, onlyThere } = compareByName(here, there);
    const other = quoted(fileNameOf(original));
    const found = tallyNamedRows(data, here, onlyHere, `is not in ${other}`);
    tallyNamedRows(data, there, onlyThere(), `is not in ${quoted(fileNameOf(copy))}`, found);
    return judged(found, shared + found.count, "distinct row", {
      fault: `are only in the copy or only in ${other}`,
      sound: `are the same in ${other}`
    });
  }
});

// src/rules/encodings/same-facts.ts
var sameFacts = defineRule({
  id: "encodings/same-facts",
  severity: "error",
  docs: {
    title: "same facts",
    what: "Of a graph's facts whose three names the largest graph also lists, at least half are in that graph too.",
    counts: "of the smaller graph's facts whose three names the larger graph also lists, those it lacks; 0 while at least half agree",
    why: "It catches the half repair: a reordered entity list beside unchanged triples aligns every name and leaves every fact wrong.",
    fix: "Find which of the two graphs had its list and its triples renumbered apart, restore both files, and use `benchlint fix`.",
    waive: "If the graphs come from different sources that use the same names."
  },
  subjects: ({ sameData }) => sameData.flatMap(
    ({ sets, largestGraph: largest }) => sets.flatMap(
      (set) => largest && set !== largest && isNamed(set.graph) ? { set, name: "triples", needs: [set.graph, largest.graph].flatMap(partsWithNames), largest } : []
    )
  ),
  check({ set, largest }, data) {
    const facts = NamedEdges.of(data, set.graph);
    const { shared, contradicted } = compareByName(facts, NamedEdges.of(data, largest.graph));
    const lacking = contradicted();
    const examined = shared + lacking.length;
    const other = quoted(largest.name);
    const found = lacking.length > shared ? tallyNamedRows(data, facts, lacking, `is not in ${other}`) : data.tally();
    const message = examined === 0 ? `None of its facts has three names that ${other} lists, so none can disagree.` : `${other} lacks ${figure(lacking.length)} of the ${counted(examined, "fact")} whose names it lists.`;
    return { examined, found, message };
  }
});

// src/rules/encodings/reference.ts
var NOT_SAME_DATA = "If they are meant to differ, list the sets that do encode the same data under `same-data` in benchlint.yml.";
function againstReference({ sameData }) {
  return sameData.flatMap(
    ({ sets, reference }) => sets.filter((set) => set !== reference).map((set) => ({ set, reference }))
  );
}

// src/rules/encodings/same-interactions.ts
function compareNames({ name, set, reference }, data) {
  const [here, there] = [NamedEdges.of(data, set.splits[name]), NamedEdges.of(data, reference.splits[name])];
  const { shared, onlyHere, onlyThere } = compareByName(here, there);
  const found = tallyNamedRows(data, here, onlyHere, `is not in ${name} of ${quoted(reference.name)}`);
  tallyNamedRows(data, there, onlyThere(), `is not in ${name} of ${quoted(set.name)}`, found);
  const other = quoted(reference.name);
  return judged(found, shared + found.count, "pair", {
    fault: `are only here or only in ${other}`,
    sound: `are the same by name in ${other}`
  });
}
function structuresFor(name, sets, data) {
  if (sets.every(({ splits }) => splits.train)) {
    const all = sets.map(
      (set) => structuresOf(
        data.edges(set.splits.train),
        heldOutOf(set).map((split) => data.edges(split))
      )
    );
    if (name === "train" || signatureOf(all[0][0]) === signatureOf(all[1][0])) {
      return sets.map((set, side) => all[side][splitsOf(set).indexOf(set.splits[name])]);
    }
  }
  return sets.map((set) => structuresOf(data.edges(set.splits[name]))[0]);
}
function compareStructures({ name, set, reference }, data) {
  const [here, there] = structuresFor(name, [set, reference], data);
  const found = data.tally();
  for (let round = 0; round < here.rounds.length && found.count === 0 && signatureOf(here) !== signatureOf(there); round++) {
    const [ours, theirs] = [usersWithoutCounterpart(here, there, round), usersWithoutCounterpart(there, here, round)];
    const [users, owner, other] = ours.length >= theirs.length ? [ours, set, reference] : [theirs, reference, set];
    const path = pathOf(owner.splits[name]);
    for (const user of users)
      if (found.add(user))
        found.show({ path }, `User ${data.idText(user)} has no counterpart in ${quoted(other.name)}.`);
  }
  return judged(found, Math.max(userCountOf(here), userCountOf(there)), "user", {
    fault: `have no counterpart in ${quoted(reference.name)} under any numbering`,
    sound: `have likes that are consistent with ${quoted(reference.name)}, which is all that can be told without names`
  });
}
var sameInteractions = defineRule({
  id: "encodings/same-interactions",
  severity: "error",
  docs: {
    title: "same interactions",
    what: "File sets that encode the same data have the same pairs in each split. Matrices have no names, so they are compared by a signature that ignores numbering.",
    counts: "pairs, by name, on one side only; for a matrix, users with no counterpart",
    why: "Methods that read different file sets would be trained or scored on different likes.",
    fix: `Split once, and export every file set from that split. ${NOT_SAME_DATA}`,
    waive: "If results on the two file sets are never compared."
  },
  subjects: (release) => againstReference(release).flatMap(({ set, reference }) => {
    const byName = hasNamedLikes(set) && hasNamedLikes(reference);
    return SPLIT_NAMES.filter(
      (name) => [set, reference].every(({ splits }) => splits[name]?.columns.length === 2)
    ).map((name) => {
      const needs = [set, reference].flatMap(
        (side) => byName ? partsWithNames(side.splits[name]) : splitsOf(side).map(({ part }) => part)
      );
      return { set, name, needs, reference, byName };
    });
  }),
  check: (subject, data) => (subject.byName ? compareNames : compareStructures)(subject, data)
});

// src/rules/encodings/same-members.ts
function sidesOf(set, reference, role) {
  const [here, there] = [set[role], reference[role]];
  if (here?.nameColumn && there?.nameColumn) return { lists: [here, there] };
  for (const counterOf2 of [declaredCounter, usedCounter]) {
    const [ours, theirs] = [counterOf2(set, role), counterOf2(reference, role)];
    if (ours && theirs) return { counters: [ours, theirs] };
  }
  return void 0;
}
function compareNames2({ name, set, reference }, lists, data) {
  const [here, there] = [data.space(lists[0]), data.space(lists[1])];
  const { shared, sameId, onlyHere } = overlapOf(here, there);
  const found = data.tally();
  const sides = [
    { list: here, rows: onlyHere, other: reference },
    { list: there, rows: overlapOf(there, here).onlyHere, other: set }
  ];
  for (const { list, rows: rows2, other } of sides) {
    for (const row of rows2)
      if (found.add(list.names[row]))
        found.show(list.locate(row), `${data.quote(list.names[row])} is not in ${quoted(other.name)}.`);
  }
  const examined = shared + found.count;
  const all = counted(examined, ROLE_NOUNS[name]);
  const message = found.count > 0 ? `${figure(found.count)} of ${all} are only here or only in ${quoted(reference.name)}.` : `It has the same ${all} as ${quoted(reference.name)}. ${figure(shared - sameId)} of them have another ID, which is legal.`;
  return { examined, found, message };
}
function compareCounts({ name, reference }, counters, data) {
  const [here, there] = [counters[0].count(data).rows, counters[1].count(data).rows];
  const found = data.tally();
  const message = `It has ${counted(here, ROLE_NOUNS[name])}, and ${quoted(reference.name)} has ${figure(there)}.`;
  found.addMany(Math.abs(here - there), `${here} ${name}`);
  if (found.count > 0) found.show({ path: pathOf({ part: counters[0].needs[0] }) }, message);
  return { examined: Math.max(here, there), found, message };
}
var sameMembers = defineRule({
  id: "encodings/same-members",
  severity: "error",
  docs: {
    title: "same members",
    what: "File sets that encode the same data have the same users and the same items by name. Their numbering may differ.",
    counts: "names on one side only; for a matrix, the difference in count",
    why: "Methods that read different file sets are compared in one table, as if on the same data.",
    fix: `Export every file set from the same snapshot. ${NOT_SAME_DATA}`,
    waive: "If one encoding must leave some out, and the results say so."
  },
  subjects: (release) => againstReference(release).flatMap(
    ({ set, reference }) => ["users", "items"].flatMap((name) => {
      const sides = sidesOf(set, reference, name);
      if (!sides) return [];
      const needs = "lists" in sides ? sides.lists.map(({ part }) => part) : sides.counters.flatMap((counter) => counter.needs);
      return { set, name, needs, reference, sides };
    })
  ),
  check(subject, data) {
    const { sides } = subject;
    return "lists" in sides ? compareNames2(subject, sides.lists, data) : compareCounts(subject, sides.counters, data);
  }
});

// src/rules/identity/alignment.ts
function alignmentSubjects({ sets }, applies) {
  return sets.flatMap((set) => {
    const { alignment } = set;
    return alignment && applies(alignment, set) ? { set, name: "items", needs: [alignment.items.part, alignment.entities.part], alignment } : [];
  });
}
function mapSubjects({ sets }, applies, needsGraph) {
  return sets.flatMap((set) => {
    const map = set.itemMap;
    if (!map || !applies(map) || needsGraph && !map.graph) return [];
    return { set, name: "items", needs: [map.edges.part, ...needsGraph ? [map.graph.part] : []], map };
  });
}
function joinByName(alignment, data) {
  const items = data.space(alignment.items).joined;
  const entities = data.space(alignment.entities);
  const own = ownEntityRows(items, entities);
  if (own.some((row) => row >= 0) || items.rows === 0 || entities.rows === 0) return { items, entities, own };
  throw new Problem(
    `It has no name in common with ${quoted(fileNameOf(alignment.entities))}: an item is called ${data.quote(items.names[0])}, and an entity ${data.quote(entities.names[0])}.`,
    `Pick the column that names the entity with ${alignment.nameSetting} in benchlint.yml.`,
    { path: pathOf(alignment.items) }
  );
}

// src/rules/identity/map-links.ts
function isConverted([heads, , tails], targets) {
  if (outside(targets, 0, targets.length - 1).length * 2 <= targets.length) return false;
  let next = targets.length;
  for (let row = 0; row < heads.length; row++) {
    if (heads[row] === next) next++;
    if (tails[row] === next) next++;
    if (heads[row] >= next || tails[row] >= next) return false;
  }
  return true;
}
function unlinkedRows({ edges, graph, graphListsEntities, mayBeByRow }, data) {
  const stated = data.edges(edges).columns[1];
  const { columns } = data.edges(graph);
  const byRow = mayBeByRow === true && isConverted(columns, stated);
  const targets = byRow ? rowNumbers(stated.length) : stated;
  const index = new CodeIndex(targets);
  const linked = new Uint8Array(targets.length);
  for (const column of [columns[0], columns[2]]) markRows(index.rowsOf(column), linked);
  const unlinked = rowsWhere(targets.length, (row) => linked[index.rowOf(targets[row])] === 0);
  const largest = Math.max(boundsOf(columns[0])[1], boundsOf(columns[2])[1], targets.length - 1);
  const exists = (row) => !graphListsEntities && targets[row] >= 0 && targets[row] <= largest;
  return { dangling: unlinked.filter((row) => !exists(row)), factless: unlinked.filter(exists), byRow };
}

// src/rules/identity/item-has-entity.ts
function checkNames(alignment, data) {
  const { items, entities, own } = joinByName(alignment, data);
  const where = quoted(fileNameOf(alignment.entities));
  const found = tallyListRows(
    data,
    items,
    outside(own, 0, entities.rows),
    (row) => `No row of ${where} is called ${data.quote(items.names[row])}.`
  );
  return judged(found, items.rows, "item", {
    fault: `have a name that ${where} lacks`,
    sound: `are named in ${where}`
  });
}
function checkMap(map, data) {
  const links = data.edges(map.edges);
  const where = quoted(fileNameOf(map.graph));
  const { dangling, byRow } = unlinkedRows(map, data);
  const found = tallyEdgeRows(data, links, dangling, (row) => {
    return `The item ${data.quote(links.columns[0][row])} points to ${data.quote(links.columns[1][row])}, which ${where} lacks.`;
  });
  const sound = byRow ? `resolve by their row, as ${where} is numbered` : "resolve";
  const inDoubt = map.mayBeByRow && dangling.length * 2 > links.rows;
  return {
    ...judged(found, links.rows, "link", { fault: `point to no entity of ${where}`, sound }),
    onlyWarning: inDoubt,
    nextStep: inDoubt ? "If the graph is numbered by the map's rows, ship `kg.txt` too, so that the links can be checked." : "Export the map and the graph from the same run, or remove those links."
  };
}
var itemHasEntity = defineRule({
  id: "identity/item-has-entity",
  severity: "error",
  docs: {
    title: "item has entity",
    what: "Some entity has each item's name. Where a map links items to entities, each link resolves.",
    counts: "items whose name no entity has; links to an entity that the graph lacks",
    why: "An item without an entity still has an ID, and the model reads some other entity's facts at it.",
    fix: "Add the missing entities, or correct their spelling. Names are compared exactly.",
    waive: "If the graph is known not to cover those items, and their IDs are left free of facts."
  },
  subjects: (release) => [
    ...alignmentSubjects(release, ({ byName, partial }) => byName && !partial),
    ...mapSubjects(release, () => true, true)
  ],
  check: (subject, data) => "map" in subject ? checkMap(subject.map, data) : checkNames(subject.alignment, data)
});

// src/rules/identity/item-has-facts.ts
var WORDS = { fault: "have an entity that is in no triple", sound: "have facts wherever there is an entity" };
function checkNames2({ set, alignment }, data) {
  const { items, entities, own } = joinByName(alignment, data);
  const { columns } = data.edges(set.graph);
  const inTriple = new Uint8Array(entities.rows);
  for (const column of [columns[0], columns[2]]) markRows(entities.byId.rowsOf(column), inTriple);
  const factless = rowsWhere(
    items.rows,
    (row) => own[row] >= 0 && inTriple[entities.byId.rowOf(entities.ids[own[row]])] === 0
  );
  return judged(
    tallyListRows(data, items, factless, (row) => `${data.quote(items.names[row])} is in no triple.`),
    items.rows,
    "item",
    WORDS
  );
}
function checkMap2(map, data) {
  const links = data.edges(map.edges);
  const found = tallyEdgeRows(
    data,
    links,
    unlinkedRows(map, data).factless,
    (row) => `The entity ${data.quote(links.columns[1][row])} is in no triple.`
  );
  return judged(found, links.rows, "item", WORDS);
}
var itemHasFacts = defineRule({
  id: "identity/item-has-facts",
  severity: "warning",
  docs: {
    title: "item has facts",
    what: "Each item's own entity, found by name or through the map, is in at least one triple.",
    counts: "items whose own entity is in no triple",
    why: "The graph gives a model nothing for these items, and some samplers fail on an entity without neighbours.",
    fix: "Add their facts, or state the coverage in the dataset card.",
    waive: "If the source graph has nothing on them."
  },
  subjects: (release) => [
    ...alignmentSubjects(release, ({ byName }, { graph }) => byName && graph).map((subject) => ({
      ...subject,
      needs: [...subject.needs, subject.set.graph.part]
    })),
    ...mapSubjects(release, ({ graphListsEntities }) => !graphListsEntities, true)
  ],
  check: (subject, data) => "map" in subject ? checkMap2(subject.map, data) : checkNames2(subject, data)
});

// src/rules/identity/item-is-entity.ts
function describe({ items, entities, own }, row, noun, file, data) {
  const id = items.ids[row];
  const atId = entities.byId.rowOf(id);
  const here = `ID ${data.idText(id)} is ${data.quote(items.names[row])} in ${shortPlace(items.locate(row))}`;
  const there = atId < 0 ? `missing from ${quoted(file)}` : `${data.quote(entities.names[atId])} in ${shortPlace(entities.locate(atId))}`;
  const home = own[row] < 0 ? `No ${noun} has its name.` : `Its own ${noun} is ${data.idText(entities.ids[own[row]])}.`;
  return `${here}, but ${there}. ${home}`;
}
var itemIsEntity = defineRule({
  id: "identity/item-is-entity",
  severity: "error",
  docs: {
    title: "item is entity",
    what: "Entity i has the name of item i. The same holds for row i of a table that has `same-ids-as`.",
    counts: "items i whose name differs from the name of entity i",
    why: "Models use the item's ID as its entity's ID. Where the two differ, every key check passes and the model reads another item's facts.",
    fix: "Renumber the entities so that the items come first, in their own order, and rewrite the triples to match. Reordering the list alone leaves every fact wrong.",
    waive: "Never. If items reach entities through a map of your own, set `item-name-column: none`."
  },
  subjects: (release) => alignmentSubjects(release, ({ byName }) => byName),
  check({ set, alignment }, data) {
    const join = joinByName(alignment, data);
    const { items, entities } = join;
    const { noun } = alignment.entities;
    const found = data.tally();
    for (const row of misalignedRows(items, entities)) {
      const id = items.ids[row];
      const atId = entities.byId.rowOf(id);
      if (atId < 0 && alignment.partial) continue;
      if (!found.add(id, items.names[row], atId < 0 ? 0 : entities.names[atId])) continue;
      found.show(items.locate(row), describe(join, row, noun, fileNameOf(alignment.entities), data));
    }
    const words = {
      fault: `have another name than the ${noun} with the same ID`,
      sound: `have the name of the ${noun} with the same ID`
    };
    const nextStep = set.layout === "tables" ? "Join the table to the items by name, and write it again with their IDs." : void 0;
    return { ...judged(found, items.rows, "item", words), nextStep };
  }
});

// src/rules/identity/one-to-one.ts
var WORDS2 = { fault: "have several entities, or a shared one", sound: "have at most one entity, and no shared one" };
function checkNames3(alignment, data) {
  const { items, entities, own } = joinByName(alignment, data);
  const ambiguity = ambiguityOf(items, entities, own);
  const ambiguous = rowsWhere(items.rows, (row) => ambiguity(row) !== void 0);
  const found = tallyListRows(data, items, ambiguous, (row) => `${data.quote(items.names[row])} ${ambiguity(row)}.`);
  return judged(found, items.rows, "item", WORDS2);
}
function checkMap3({ edges }, data) {
  const links = data.edges(edges).distinct;
  const [items, entities] = [links.columns[0], links.columns[1]];
  const byItem = new CodeIndex(items);
  const [severalEntities, severalItems] = [sharedRows(items, byItem), sharedRows(entities, new CodeIndex(entities))];
  const ambiguous = rowsWhere(
    links.rows,
    (row) => byItem.rowOf(items[row]) === row && severalEntities[row] + severalItems[row] > 0
  );
  const found = tallyEdgeRows(data, links, ambiguous, (row) => {
    const fault = severalEntities[row] ? "several entities" : `${data.quote(entities[row])}, as another item does`;
    return `The item ${data.quote(items[row])} points to ${fault}.`;
  });
  return { ...judged(found, byItem.distinct, "item", WORDS2), nextStep: "Keep one link for each item and each entity." };
}
var oneToOne = defineRule({
  id: "identity/one-to-one",
  severity: "warning",
  docs: {
    title: "one to one",
    what: "Each item fits one entity, by name or through the map, and no two items claim the same one.",
    counts: "items whose name fits several entities, or whose entity other items claim too",
    why: "Among things of one name the join can't see a swap, and `benchlint fix` can't tell which is meant.",
    fix: "Ship an identifier as the name, or merge the rows that are one thing.",
    waive: "If different things share a name, as films share a title."
  },
  subjects: (release) => [
    ...alignmentSubjects(release, ({ byName }) => byName),
    ...mapSubjects(release, () => true, false)
  ],
  check: (subject, data) => "map" in subject ? checkMap3(subject.map, data) : checkNames3(subject.alignment, data)
});

// src/rules/keys/contiguous-ids.ts
var contiguousIds = defineRule({
  id: "keys/contiguous-ids",
  severity: "error",
  docs: {
    title: "contiguous IDs",
    what: "The IDs of a list with n rows are 0 to n - 1. A table is held to this only with `contiguous: true`.",
    counts: "IDs of 0..rows-1 that no row has",
    why: "Models size their embedding tables by the number of rows and index them by ID.",
    fix: "Restore the missing rows, or renumber the list from 0 together with every file that uses it.",
    waive: "If the loaders reserve an ID, such as 0 for padding."
  },
  subjects: (release) => listSubjects(release, (space) => space.contiguous),
  check({ space }, data) {
    const list = data.space(space);
    const found = data.tally();
    const missing = list.byId.distinct === list.rows && outside(list.ids, 0, list.rows - 1).length === 0 ? [] : list.byId.lacking(rowNumbers(list.rows));
    for (const id of missing) {
      if (!found.add(id)) continue;
      const next = list.byId.rowOf(id + 1);
      found.show(next < 0 ? { path: pathOf(space) } : list.locate(next), `No row has ID ${figure(id)}.`);
    }
    const range = `from 0 to ${figure(list.rows - 1)}`;
    return judged(found, list.rows, "ID", { fault: `${range} are missing`, sound: `${range} are there` });
  }
});

// src/rules/keys/in-range.ts
function strayRows(values, domain, data) {
  if ("matrix" in domain) return outside(values, 0, sizeOf(domain, data) - 1);
  return data.space(domain.space).byId.lacking(values).filter((row) => values[row] !== BLANK);
}
function describe2(domain, data) {
  if ("space" in domain) return quoted(fileNameOf(domain.space));
  return `the ${counted(sizeOf(domain, data), domain.axis === 0 ? "row" : "column")} of ${quoted(fileNameOf(domain.matrix))}`;
}
var inRange = defineRule({
  id: "keys/in-range",
  severity: "error",
  docs: {
    title: "in range",
    what: "Every ID in a split, a graph or a referring column is in its list. In a matrix, it lies inside the training matrix.",
    counts: "values that their list lacks; for a matrix, that lie outside the training matrix",
    why: "An unlisted ID crashes an embedding lookup, or reads another table's row.",
    fix: "Add the missing rows to the list, or export both files from the same run.",
    waive: "If a list is known to cover only some IDs, as a table of optional features does."
  },
  subjects: ({ sets }) => sets.flatMap(
    (set) => set.edges.flatMap(
      (edges) => edges.columns.flatMap(
        ({ name, label = name, domain }, at) => domain ? { set, name: `${edges.label} ${label}`, needs: [edges.part, partOf(domain)], edges, at, label, domain } : []
      )
    )
  ),
  check({ edges, at, label, domain }, data) {
    const rows2 = data.edges(edges);
    const values = rows2.columns[at];
    const where = describe2(domain, data);
    const found = data.tally();
    for (const row of strayRows(values, domain, data)) {
      if (found.addRow(rows2.columns, row))
        found.show(rows2.locate(row), `The ${label} ${data.quote(values[row])} is not in ${where}.`);
    }
    return judged(found, rows2.rows, "value", { fault: `are not in ${where}`, sound: `are in ${where}` });
  }
});

// src/rules/keys/item-is-legal-entity.ts
var itemIsLegalEntity = defineRule({
  id: "keys/item-is-legal-entity",
  severity: "error",
  docs: {
    title: "item is legal entity",
    what: "Every item ID is also an entity ID, or an ID of the table that has `same-ids-as`.",
    counts: "item IDs that are no entity ID",
    why: "Models look an item up in the entities' table by its own ID.",
    fix: "Add an entity for each item, at the ID of the item.",
    waive: "If the loaders give items without an entity a row of their own."
  },
  subjects: (release) => alignmentSubjects(release, ({ entities, partial }) => entities.idColumn && !partial),
  check({ alignment }, data) {
    const items = data.space(alignment.items);
    const where = quoted(fileNameOf(alignment.entities));
    const strays = data.space(alignment.entities).byId.lacking(items.ids);
    const found = tallyListRows(
      data,
      items,
      strays,
      (row) => `No row of ${where} has ID ${data.quote(items.ids[row])}.`
    );
    return judged(found, items.rows, "item ID", { fault: `are not in ${where}`, sound: `are in ${where}` });
  }
});

// src/rules/keys/matrix-shape.ts
function shapeText(sizes) {
  return sizes.length === 1 ? counted(sizes[0], "row") : `shape ${sizes.map(figure).join(" by ")}`;
}
var matrixShape = defineRule({
  id: "keys/matrix-shape",
  severity: "error",
  docs: {
    title: "matrix shape",
    what: "Held-out matrices have the shape of the training matrix, a trust matrix is users by users, and a category or embedding matrix has one row for each item.",
    counts: "matrices whose shape doesn't fit the training matrix, or the table whose IDs they share",
    why: "Another shape means that the matrix was built from other users or items, so its rows may mean other things.",
    fix: "Export the matrices from one run, and pass `shape=` explicitly.",
    waive: "If the only difference is empty rows or columns at the end."
  },
  subjects: ({ sets }) => sets.flatMap(
    (set) => (set.shapes ?? []).map((promise) => ({
      set,
      name: promise.label,
      needs: [...promise.matrices, ...promise.fits.map(partOf)],
      promise
    }))
  ),
  check({ promise: { matrices, fits } }, data) {
    const wanted = fits.map((domain) => sizeOf(domain, data));
    const where = quoted(fileNameOf({ part: partOf(fits[0]) }));
    const found = data.tally();
    for (const part of matrices) {
      const { shape, records } = data.content(part);
      const actual = (shape ?? [records]).slice(0, wanted.length);
      if (actual.join() === wanted.join() || !found.addText(`${fileNameOf({ part })} ${actual} ${wanted}`)) continue;
      found.show(
        { path: pathOf({ part }) },
        `It has ${shapeText(actual)}, and ${where} calls for ${shapeText(wanted)}.`
      );
    }
    return judged(found, matrices.length, "matrix", { fault: `don't fit ${where}`, sound: `fit ${where}` });
  }
});

// src/rules/keys/non-blank-names.ts
var nonBlankNames = defineRule({
  id: "keys/non-blank-names",
  severity: "warning",
  docs: {
    title: "non-blank names",
    what: "Every row of a list or a table has a name.",
    counts: "rows with a blank name",
    why: "A row without a name can't be traced to its source or joined by name.",
    fix: "Fill in the names from the source data.",
    waive: "If the source has no name for them."
  },
  subjects: (release) => listSubjects(release, (space) => space.nameColumn),
  check({ space }, data) {
    const list = data.space(space);
    const blanks = list.names.includes(BLANK) ? rowsWhere(list.rows, (row) => list.names[row] === BLANK) : new Int32Array(0);
    const found = tallyListRows(data, list, blanks, (row) => `ID ${data.quote(list.ids[row])} has no name.`);
    return judged(found, list.rows, "row", { fault: "have a blank name", sound: "have a name" });
  }
});

// src/rules/keys/unique-ids.ts
var uniqueIds = defineRule({
  id: "keys/unique-ids",
  severity: "error",
  docs: {
    title: "unique IDs",
    what: "No two rows of a list or a table have the same ID.",
    counts: "rows whose ID an earlier row has",
    why: "Loaders keep whichever row they read last, so one name silently takes the place of another.",
    fix: "Give each row its own ID, or remove the repeated rows.",
    waive: "Only if the repeated rows are identical and the file is frozen."
  },
  subjects: (release) => listSubjects(release, (space) => space.idColumn),
  check({ space }, data) {
    const list = data.space(space);
    const found = tallyListRows(data, list, list.byId.repeats, (row) => {
      const id = list.ids[row];
      return `ID ${data.quote(id)} is already in ${shortPlace(list.locate(list.byId.rowOf(id)))}.`;
    });
    return judged(found, list.rows, "row", { fault: "repeat an earlier ID", sound: "have a distinct ID" });
  }
});

// src/rules/keys/unique-names.ts
var uniqueNames = defineRule({
  id: "keys/unique-names",
  severity: "warning",
  docs: {
    title: "unique names",
    what: "No two rows of a list or a table have the same name. Blank names are left to `keys/non-blank-names`.",
    counts: "rows whose name an earlier row has",
    why: "A name that two IDs share can be one thing listed twice, and it makes a join by name ambiguous.",
    fix: "Merge the rows that are one thing, or ship a name that tells them apart.",
    waive: "If the names are labels and not identifiers, as titles are."
  },
  subjects: (release) => listSubjects(release, (space) => space.nameColumn),
  check({ space }, data) {
    const list = data.space(space);
    const repeats = list.byName.repeats.filter((row) => list.names[row] !== BLANK);
    const found = tallyListRows(data, list, repeats, (row) => {
      const name = list.names[row];
      return `${data.quote(name)} is already in ${shortPlace(list.locate(list.byName.rowOf(name)))}.`;
    });
    return judged(found, list.rows, "row", { fault: "repeat an earlier name", sound: "have a distinct name" });
  }
});

// src/rules/keys/unique-rows.ts
var uniqueRows = defineRule({
  id: "keys/unique-rows",
  severity: "warning",
  docs: {
    title: "unique rows",
    what: "No pair, triple or key occurs twice in one split, graph or table.",
    counts: "pairs or triples that repeat an earlier one",
    why: "A repeat is sampled twice in training, inflates the stated counts, and changes recall when it is held out.",
    fix: "Remove the repeats.",
    waive: "If a repeat is meant, as when a user buys the same item twice."
  },
  subjects: ({ sets }) => sets.flatMap(
    (set) => set.edges.filter(({ mayRepeat }) => !mayRepeat).map((edges) => ({ set, name: edges.label, needs: [edges.part], edges }))
  ),
  check({ edges }, data) {
    const rows2 = data.edges(edges);
    const found = tallyEdgeRows(data, rows2, rows2.repeats, (row) => `${data.quoteRow(rows2, row)} is a repeat.`);
    return judged(found, rows2.rows, edges.noun, { fault: "repeat an earlier one", sound: "are distinct" });
  }
});

// src/rules/plausibility/figures.ts
function percent(share, decimals = 0) {
  return `${(100 * share).toFixed(decimals)}%`;
}
function zText(z) {
  return `z = ${Number(z.toFixed(Math.abs(z) < 10 ? 1 : 0))}`;
}

// src/rules/plausibility/groups.ts
var Groups = class {
  count;
  starts;
  values;
  constructor(keys, values, count) {
    this.count = count;
    this.starts = startsOf(keys, count);
    this.values = placed(keys, values, this.starts.slice());
  }
  sizeOf(key) {
    return this.starts[key + 1] - this.starts[key];
  }
};
function startsOf(keys, count) {
  const starts = new Int32Array(count + 1);
  for (let row = 0; row < keys.length; row++) starts[keys[row] + 1]++;
  for (let key = 0; key < count; key++) starts[key + 1] += starts[key];
  return starts;
}
function placed(keys, values, next) {
  const grouped = new Int32Array(keys.length);
  for (let row = 0; row < keys.length; row++) grouped[next[keys[row]]++] = values[row];
  return grouped;
}

// src/rules/plausibility/audiences.ts
var Audiences = class {
  users;
  codeOf;
  /** By user, the pooled audience of some items. All zero between calls. */
  #pool;
  constructor(likes) {
    const users = densify([likes[0]]);
    const items = densify([likes[1]]);
    this.users = new Groups(items.columns[0], users.columns[0], items.size);
    this.codeOf = items.codeOf;
    this.#pool = new Float64Array(users.size);
  }
  /** For each candidate, the sum of the cosines between its users and those of each of `others`. */
  similarities(candidates, others) {
    for (const other of others) this.#addToPool(other);
    const sums = candidates.map((candidate) => this.#overlapWithPool(candidate));
    for (const other of others) this.#clearPool(other);
    return sums;
  }
  #addToPool(item) {
    const { starts, values } = this.users;
    const pool = this.#pool;
    const weight = 1 / Math.sqrt(this.users.sizeOf(item));
    for (let at = starts[item], end = starts[item + 1]; at < end; at++) pool[values[at]] += weight;
  }
  #overlapWithPool(item) {
    const { starts, values } = this.users;
    const pool = this.#pool;
    let sum = 0;
    for (let at = starts[item], end = starts[item + 1]; at < end; at++) sum += pool[values[at]];
    return Math.fround(sum / Math.sqrt(this.users.sizeOf(item)));
  }
  #clearPool(item) {
    const { starts, values } = this.users;
    const pool = this.#pool;
    for (let at = starts[item], end = starts[item + 1]; at < end; at++) pool[values[at]] = 0;
  }
};

// src/rules/plausibility/contests.ts
var PEERS = 10;
var LEAST_SKEW = 1e-3;
var Score = class {
  /** Items with at least one comparison that could have gone either way. */
  items = 0;
  /** Comparisons that were no tie. */
  comparisons = 0;
  #tried = 0;
  #lead = 0;
  #variance = 0;
  #thirdMoment = 0;
  /**
   * The item's similarity comes first, then those of its peers. If the graph has nothing to do with the likes, the
   * item is as likely to have any of them, which gives the variance of its wins less its losses.
   */
  add(similarities) {
    this.#tried += similarities.length - 1;
    let [squares, cubes] = [0, 0];
    for (let at = 0; at < similarities.length; at++) {
      let lead = 0;
      for (const other of similarities) lead += Math.sign(similarities[at] - other);
      squares += lead * lead;
      cubes += lead * lead * lead;
      if (at === 0) this.#lead += lead;
    }
    if (squares === 0) return;
    for (const other of similarities) if (other !== similarities[0]) this.comparisons++;
    this.#variance += squares / similarities.length;
    this.#thirdMoment += cubes / similarities.length;
    this.items++;
  }
  /** Chance gives one half. */
  get winShare() {
    return 0.5 + this.#lead / (2 * this.comparisons);
  }
  get tieShare() {
    return 1 - this.comparisons / this.#tried;
  }
  /** The standard deviation of `winShare` by chance. */
  get error() {
    return Math.sqrt(this.#variance) / (2 * this.comparisons);
  }
  /**
   * How far the lead is from chance, on the normal scale. Where overlaps are rare, chance gives a large lead more often
   * than a normal curve does, which the Wilson-Hilferty transform corrects.
   */
  get z() {
    if (this.items === 0) return 0;
    const z = this.#lead / Math.sqrt(this.#variance);
    const skew = this.#thirdMoment / this.#variance ** 1.5;
    return skew < LEAST_SKEW ? z : 6 / skew * (Math.cbrt(1 + skew * z / 2) - 1) + skew / 6;
  }
};
var Contests = class {
  /** From the least liked to the most, with ties in random order. */
  ranked;
  graph;
  #audiences;
  #random;
  constructor(audiences, graph, random) {
    this.#audiences = audiences;
    this.graph = graph;
    this.#random = random;
    const { users } = audiences;
    const items = random.shuffle(rowNumbers(users.count).filter((item) => graph.hasRelatives(item)));
    const popularity = items.map((item) => users.sizeOf(item));
    this.ranked = new Groups(
      popularity,
      items,
      1 + popularity.reduce((most, likes) => Math.max(most, likes), 0)
    ).values;
  }
  /** Holds the contests of `most` random items, or of all that `view` relates to another. */
  hold(view, most) {
    const { ranked } = this;
    const score = new Score();
    const ranks = rowNumbers(ranked.length);
    for (let left = ranks.length, held = 0; left > 0 && held < most; left--) {
      const drawn = this.#random.below(left);
      const rank = ranks[drawn];
      ranks[drawn] = ranks[left - 1];
      const relatives = this.graph.drawRelatives(ranked[rank], view, this.#random);
      if (relatives.length === 0) continue;
      score.add(this.#audiences.similarities(this.#withPeers(rank, relatives), relatives));
      held++;
    }
    return score;
  }
  #withPeers(rank, relatives) {
    const { ranked } = this;
    const first = rank - rank % PEERS;
    const candidates = [ranked[rank]];
    for (let peer = first; peer < Math.min(first + PEERS, ranked.length); peer++) {
      if (peer !== rank && !relatives.includes(ranked[peer])) candidates.push(ranked[peer]);
    }
    return candidates;
  }
};

// src/rules/plausibility/neighbourhoods.ts
var DRAWS = 32;
var Links = class {
  items;
  relations;
  entities;
  constructor(triples, { items, entities }, tailsApart) {
    const [heads, relations, tails] = triples;
    this.items = new IntColumn(2 * heads.length);
    this.relations = new IntColumn(2 * heads.length);
    this.entities = new IntColumn(2 * heads.length);
    const byEntity = new CodeIndex(entities);
    for (let row = 0; row < heads.length; row++) {
      const head = byEntity.rowOf(heads[row]);
      const tail = tailsApart ? -1 : byEntity.rowOf(tails[row]);
      if (head >= 0) this.#add(items[head], relations[row], tails[row]);
      if (tail >= 0) this.#add(items[tail], relations[row], head >= 0 ? tails[row] : heads[row]);
    }
  }
  #add(item, relation, entity) {
    this.items.push(item);
    this.relations.push(relation);
    this.entities.push(entity);
  }
};
function withoutRepeats(groups, items) {
  const { count, starts, values } = groups;
  const lastGroup = new Int32Array(items).fill(-1);
  let kept = 0;
  for (let group = 0, at = 0; group < count; group++) {
    for (; at < starts[group + 1]; at++) {
      if (lastGroup[values[at]] === group) continue;
      lastGroup[values[at]] = group;
      values[kept++] = values[at];
    }
    starts[group + 1] = kept;
  }
  return groups;
}
function ownsPair(item, other) {
  return item < other === mix(mix(Math.min(item, other)) + Math.max(item, other)) < 0;
}
var Neighbourhoods = class {
  #linksByItem;
  #itemsByEntity;
  /** By link. */
  #entities;
  #relations;
  constructor(triples, linked, itemCount, tailsApart) {
    const links = new Links(triples, linked, tailsApart);
    const items = links.items.finish();
    const entities = densify([links.entities.finish()]);
    this.#entities = entities.columns[0];
    this.#relations = links.relations.finish();
    this.#linksByItem = new Groups(items, rowNumbers(items.length), itemCount);
    this.#itemsByEntity = withoutRepeats(new Groups(this.#entities, items, entities.size), itemCount);
  }
  hasRelatives(item) {
    const { starts, values } = this.#linksByItem;
    for (let at = starts[item]; at < starts[item + 1]; at++) if (this.#itemsAt(values[at]) > 1) return true;
    return false;
  }
  /** The relations by which items are related, with the most used first. */
  relations() {
    const uses = /* @__PURE__ */ new Map();
    this.#relations.forEach((relation, link) => {
      if (this.#itemsAt(link) > 1) uses.set(relation, (uses.get(relation) ?? 0) + 1);
    });
    return [...uses].sort(([, left], [, right]) => right - left).map(([relation]) => relation);
  }
  /** Some of the items that `view` relates to `item`. No pair is ever given for both of its items. */
  drawRelatives(item, view, random) {
    const entities = this.#entitiesInView(item, view);
    const members = this.#itemsByEntity;
    const relatives = [];
    for (let draw = 0; draw < DRAWS && entities.length > 0; draw++) {
      const entity = entities[random.below(entities.length)];
      const other = members.values[members.starts[entity] + random.below(members.sizeOf(entity))];
      if (other !== item && ownsPair(item, other) && !relatives.includes(other)) relatives.push(other);
    }
    return relatives;
  }
  #entitiesInView(item, { mostItems, relation }) {
    const { starts, values } = this.#linksByItem;
    const entities = [];
    for (let at = starts[item]; at < starts[item + 1]; at++) {
      const link = values[at];
      const items = this.#itemsAt(link);
      if (items < 2 || items > mostItems) continue;
      if (relation === void 0 || relation === this.#relations[link]) entities.push(this.#entities[link]);
    }
    return entities;
  }
  #itemsAt(link) {
    return this.#itemsByEntity.sizeOf(this.#entities[link]);
  }
};

// src/rules/plausibility/sampling.ts
var BLOCKS = 256;
function sampleRows(columns, most) {
  const rows2 = columns[0].length;
  if (rows2 <= most) return columns;
  const length = Math.floor(most / BLOCKS);
  const starts = Array.from({ length: BLOCKS }, (_, block) => Math.floor(block * rows2 / BLOCKS));
  return columns.map((column) => concatenate(starts.map((start) => column.subarray(start, start + length))));
}

// src/rules/plausibility/graph-fit.ts
var SEED = 1;
var GLANCE = { forEachLikes: 2 ** 20, likes: 2 ** 15, triples: 2 ** 13, items: 150, z: 6 };
var SECOND_LOOK = { triples: 2 ** 17, items: 2e3, z: 4 };
var CLOSE_LOOK = { triples: 2 ** 22, items: 2e3, z: 4 };
var RARE = 10;
var MOST_RELATIONS = 8;
var HINT_Z = 3.3;
var LEAST_WIN_SHARE = 0.55;
var WEAK_WIN_SHARE = { noTies: 0.6, allTies: 0.68 };
var MARGIN_IN_ERRORS = 2.33;
var FEWEST_ITEMS = { toFit: 20, toWarn: 50 };
var STRONG_WIN_SHARE = 0.8;
function linkedItems({ users, codeOf }, { entityOf }) {
  const [items, entities] = [new IntColumn(users.count), new IntColumn(users.count)];
  for (let item = 0; item < users.count; item++) {
    const entity = users.sizeOf(item) > 0 ? entityOf(codeOf(item)) : NONE;
    if (entity === NONE) continue;
    items.push(item);
    entities.push(entity);
  }
  return { items: items.finish(), entities: entities.finish() };
}
function holdBroadly(contests, items) {
  return contests.hold({ mostItems: Math.max(RARE, contests.ranked.length / 4) }, items);
}
function narrowViews({ ranked, graph }) {
  const relations = graph.relations().slice(0, MOST_RELATIONS);
  return [{ mostItems: RARE }, ...relations.map((relation) => ({ mostItems: ranked.length / 2, relation }))];
}
function shows(score, z) {
  return score.items >= FEWEST_ITEMS.toFit && score.z >= z && score.winShare >= LEAST_WIN_SHARE;
}
function contestsOf(join, audiences, triples) {
  const sample = sampleRows(join.triples, triples);
  const graph = new Neighbourhoods(sample, linkedItems(audiences, join), audiences.users.count, join.tailsApart);
  return new Contests(audiences, graph, new Random(SEED));
}
function lookClosely(contests) {
  const broad = holdBroadly(contests, CLOSE_LOOK.items);
  if (shows(broad, CLOSE_LOOK.z)) return { verdict: "fits", score: broad };
  let hint = shows(broad, HINT_Z) ? broad : void 0;
  for (const view of narrowViews(contests)) {
    const score = contests.hold(view, CLOSE_LOOK.items);
    if (shows(score, CLOSE_LOOK.z)) return { verdict: "fits", score };
    if (shows(score, HINT_Z)) hint ??= score;
  }
  if (hint) return { verdict: "unclear", score: hint };
  const weak = WEAK_WIN_SHARE.noTies + broad.tieShare * (WEAK_WIN_SHARE.allTies - WEAK_WIN_SHARE.noTies);
  const ruledOut = broad.winShare + MARGIN_IN_ERRORS * broad.error < weak;
  return { verdict: ruledOut && broad.items >= FEWEST_ITEMS.toWarn ? "misjoined" : "unclear", score: broad };
}
function glanceAt(join) {
  const scale = Math.ceil(join.likes[0].length / GLANCE.forEachLikes);
  const someUsers = new Audiences(sampleRows(join.likes, scale * GLANCE.likes));
  return holdBroadly(contestsOf(join, someUsers, scale * GLANCE.triples), scale * GLANCE.items);
}
function secondLook(join, audiences, by) {
  const shifted = (item) => item >= 0 && item + by >= 0 ? join.entityOf(item + by) : NONE;
  const contests = contestsOf(by === 0 ? join : { ...join, entityOf: shifted }, audiences, SECOND_LOOK.triples);
  return holdBroadly(contests, SECOND_LOOK.items);
}
function beats(challenger, score) {
  const lead = challenger.winShare - score.winShare;
  return shows(challenger, SECOND_LOOK.z) && lead > SECOND_LOOK.z * Math.hypot(challenger.error, score.error);
}
function judgeGraphFit(join) {
  const glance = glanceAt(join);
  if (shows(glance, GLANCE.z) && glance.winShare >= STRONG_WIN_SHARE) return { verdict: "fits", score: glance };
  const audiences = new Audiences(join.likes);
  const score = secondLook(join, audiences, 0);
  const [shift] = [-1, 1].map((by) => ({ by, score: secondLook(join, audiences, by) })).filter((shifted) => beats(shifted.score, score)).sort((left, right) => right.score.winShare - left.score.winShare);
  if (shift) return { verdict: "misjoined", score, shift };
  if (shows(score, SECOND_LOOK.z)) return { verdict: "fits", score };
  return lookClosely(contestsOf(join, audiences, CLOSE_LOOK.triples));
}

// src/rules/plausibility/joined-set.ts
function joinedSetsOf(set) {
  const { graph, itemMap, alignment } = set;
  const [likes] = likesOf(set);
  const map = itemMap?.graph === graph ? itemMap : void 0;
  if (!graph || !likes || set.layout === "recbole" && !map || map?.mayBeByRow) return [];
  const byName = alignment?.byName && !map ? alignment : void 0;
  const needs = [likes, graph, map?.edges, byName?.items, byName?.entities].flatMap((read) => read?.part ?? []);
  return [{ set, name: "graph", needs, likes, graph, map, byName }];
}
function entityLookup(map, data) {
  if (!map) return (item) => item;
  const [items, entities] = data.edges(map.edges).columns;
  if (map.itemsAreRows) return (item) => entities[item] ?? NONE;
  const byItem = new CodeIndex(items);
  return (item) => entities[byItem.rowOf(item)] ?? NONE;
}
function joinOf({ set, likes, graph, map }, data) {
  return {
    likes: data.edges(likes).columns,
    triples: data.edges(graph).columns,
    entityOf: entityLookup(map, data),
    tailsApart: set.tailsApart === true
  };
}

// src/rules/plausibility/graph-matches-interactions.ts
var EXPLAINING_SHARE = 0.1;
function isMisalignedByName(alignment, data) {
  const [items, entities] = [data.space(alignment.items), data.space(alignment.entities)];
  const own = ownEntityRows(items, entities);
  return misalignedRows(items, entities).filter((row) => own[row] >= 0).length > EXPLAINING_SHARE * items.rows;
}
function evidenceOf({ winShare, comparisons, items, z }) {
  return `In ${percent(winShare)} of ${figure(comparisons)} comparisons over ${counted(items, "item")}, an item shares more users with its relatives in the graph than an equally popular item does. Chance gives 50% (${zText(z)}).`;
}
var graphMatchesInteractions = defineRule({
  id: "plausibility/graph-matches-interactions",
  severity: "warning",
  docs: {
    title: "graph matches interactions",
    what: "Items that the graph relates, such as two films by one director, share more users than equally popular items that it does not relate. It reads IDs as a model would, through the map where there is one, and needs no names.",
    counts: "the graph as a whole",
    why: "If items point to the wrong entities, every key is still in range and every name may still match, but a model learns each item from another item's facts.",
    fix: "Look up a few well-known items in the graph. If their facts belong to other items, rebuild the graph, or the map from items to entities, with the interactions' item IDs.",
    waive: "The facts are right, and have nothing to do with what users choose, as in a graph that is random by design."
  },
  subjects: ({ sets }) => sets.flatMap(joinedSetsOf),
  check(subject, data) {
    const { graph, map, byName } = subject;
    if (byName && isMisalignedByName(byName, data)) {
      return { inconclusive: "Not tried, because the names already show that items are not their entities." };
    }
    const { verdict, score, shift } = judgeGraphFit(joinOf(subject, data));
    if (score.items === 0) {
      return {
        inconclusive: "Too little data to tell: few items have both a relative in the graph and users in common."
      };
    }
    const evidence = evidenceOf(score);
    if (verdict === "unclear") return { inconclusive: `Too little data to tell. ${evidence}` };
    if (verdict === "fits")
      return { examined: 1, found: data.tally(), message: `The graph fits the interactions. ${evidence}` };
    const found = tallyWhole(data, map ? [graph, map.edges] : [graph]);
    const place = { path: pathOf(map?.edges ?? graph) };
    if (shift) {
      const better = `item i takes the entity of item i ${shift.by < 0 ? "-" : "+"} 1`;
      found.show(place, `It fits better if ${better}.`);
      return {
        examined: 1,
        found,
        message: `Item IDs seem to be off by one. ${evidence} If ${better}, it is ${percent(shift.score.winShare)}.`,
        nextStep: "Check whether one file counts from 0 and another from 1, or a header or padding row took an ID."
      };
    }
    found.show(place, "Items that it relates are hardly more alike than any others.");
    return { examined: 1, found, message: `Items seem to have other items' facts. ${evidence}` };
  }
});

// src/rules/plausibility/tail-fit.ts
function relationShares({ count, starts, values }, relations) {
  const counts = new Float64Array(relations);
  let total = 0;
  for (let tail = 0; tail < count; tail++) {
    if (starts[tail + 1] - starts[tail] < 2) continue;
    for (let at = starts[tail]; at < starts[tail + 1]; at++, total++) counts[values[at]]++;
  }
  return { shares: counts.map((triples) => triples / total), total };
}
function agreementOf(byTail, relations) {
  const { shares, total } = relationShares(byTail, relations);
  const squares = shares.reduce((sum, share) => sum + share ** 2, 0);
  const cubes = shares.reduce((sum, share) => sum + share ** 3, 0);
  const { count, starts, values } = byTail;
  const seen = new Int32Array(relations);
  let [tails, score, squaredWeights] = [0, 0, 0];
  for (let tail = 0; tail < count; tail++) {
    const size = starts[tail + 1] - starts[tail];
    if (size < 2) continue;
    for (let at = starts[tail]; at < starts[tail + 1]; at++) {
      score += seen[values[at]]++ / (size - 1) - shares[values[at]] + squares / 2;
    }
    for (let at = starts[tail]; at < starts[tail + 1]; at++) seen[values[at]] = 0;
    squaredWeights += size / (size - 1) / 2;
    tails++;
  }
  const pairVariance = Math.max(0, squares + squares ** 2 - 2 * cubes);
  return {
    triples: total,
    tails,
    relations: shares.filter((share) => share > 0).length,
    observed: squares + 2 * score / total,
    chance: squares - (1 - squares) / (total - 1),
    error: 2 * Math.sqrt(pairVariance * squaredWeights) / total
  };
}
function measure(triples, most) {
  const { columns } = new EdgeSet(sampleRows(triples.slice(0, 3), most), () => ({ path: "" })).distinct;
  const relations = densify([columns[1]]);
  const tails = densify([columns[2]]);
  return agreementOf(new Groups(tails.columns[0], relations.columns[0], tails.size), relations.size);
}
var GLANCE2 = { triples: 2 ** 12, z: 10 };
var CLOSE_LOOK2 = { triples: 2 ** 21, z: 4 };
var LEAST_EFFECT = { ofTheWay: 0.01, ofChance: 0.1 };
var WEAK_GRAPH_EFFECT = 0.025;
var MARGIN_IN_ERRORS2 = 2.5;
var FEWEST_TAILS = 100;
var FEWEST_DISAGREEING_BY_CHANCE = 500;
function shows2({ observed, chance, error }, z) {
  const least = Math.min(LEAST_EFFECT.ofTheWay * (1 - chance), LEAST_EFFECT.ofChance * chance);
  return error > 0 && Math.abs(observed - chance) >= Math.max(z * error, least);
}
function judgeTailFit(triples) {
  const glance = measure(triples, GLANCE2.triples);
  if (shows2(glance, GLANCE2.z)) return { verdict: "fits", agreement: glance };
  const agreement = triples[0].length <= GLANCE2.triples ? glance : measure(triples, CLOSE_LOOK2.triples);
  if (shows2(agreement, CLOSE_LOOK2.z)) return { verdict: "fits", agreement };
  const { observed, chance, error, tails } = agreement;
  const ruledOut = Math.abs(observed - chance) + MARGIN_IN_ERRORS2 * error < WEAK_GRAPH_EFFECT * (1 - chance);
  const isEnough = tails >= FEWEST_TAILS && agreement.triples * (1 - chance) >= FEWEST_DISAGREEING_BY_CHANCE;
  return { verdict: ruledOut && isEnough ? "scrambled" : "unclear", agreement };
}

// src/rules/plausibility/relations-match-tails.ts
function subjectsOf(set) {
  const [graph] = factsOf(set);
  return graph ? [{ set, name: "graph", needs: [graph.part], graph }] : [];
}
function evidenceOf2({ observed, chance, error, triples }) {
  const decimals = Math.abs(observed - chance) < 0.02 ? 2 : 0;
  return `Among ${counted(triples, "triple")} tried, two with the same tail have the same relation ${percent(observed, decimals)} of the time. Shuffling the relations gives ${percent(chance, decimals)} (${zText((observed - chance) / error)}).`;
}
var relationsMatchTails = defineRule({
  id: "plausibility/relations-match-tails",
  severity: "warning",
  docs: {
    title: "relations match tails",
    what: 'The relation of a triple depends on its tail: a country is the tail of "born in", and not of "directed by". It compares how often two triples with the same tail have the same relation with what shuffled relations give, and needs no names.',
    counts: "the graph as a whole",
    why: "If one column was sorted, filtered or renumbered apart from the others, every ID is still in range and nearly every fact is false.",
    fix: "Read a few triples by name. If they make no sense, export the graph again, and keep each head, relation and tail together.",
    waive: "The facts are right, and any entity is as likely to be the tail of one relation as of another."
  },
  subjects: ({ sets }) => sets.flatMap(subjectsOf),
  check({ graph }, data) {
    const { verdict, agreement } = judgeTailFit(data.edges(graph).columns);
    if (agreement.tails === 0) return { inconclusive: "Too little data to tell: no two triples tried share a tail." };
    if (agreement.relations < 2) {
      return { inconclusive: "Too few relations to tell: the triples that share a tail all have the same one." };
    }
    const evidence = evidenceOf2(agreement);
    if (verdict === "unclear") return { inconclusive: `Too little data to tell. ${evidence}` };
    if (verdict === "fits")
      return { examined: 1, found: data.tally(), message: `Relations fit their tails. ${evidence}` };
    const found = tallyWhole(data, [graph]);
    found.show({ path: pathOf(graph) }, "A triple's tail says next to nothing about its relation.");
    const message = `The tails seem out of step with the relations. ${evidence} A sound graph shows a wider gap.`;
    return { examined: 1, found, message };
  }
});

// src/rules/provenance/checksums.ts
function faultOf(path, { onlyLineEnds }, before, now) {
  if (!now) return "It is in the lockfile, but missing.";
  if (!before) return "It is not in the lockfile.";
  return onlyLineEnds.has(path) ? "Only its line ends differ." : `It has changed: ${counted(now.bytes, "byte")}, and ${figure(before.bytes)} in the lockfile.`;
}
var checksums = defineRule({
  id: "provenance/checksums",
  severity: "error",
  docs: {
    title: "checksums",
    what: "With a `benchlint.lock.json`, the data files are exactly those that it lists.",
    counts: "changed, missing or unlisted data files",
    why: "Results are comparable only on the same bytes, and the lockfile makes every change a deliberate one.",
    fix: "If the change is meant, run `benchlint lock` and commit the lockfile. Otherwise restore the files.",
    waive: "Never. Lock again."
  },
  subjects: ({ provenance: { lock } }) => lock ? [{ set: { name: "." }, name: "files", needs: [], lock }] : [],
  check({ lock }, data) {
    const [locked, present] = [
      new Map(lock.locked.map((file) => [file.path, file])),
      new Map(lock.found.map((file) => [file.path, file]))
    ];
    const paths = [.../* @__PURE__ */ new Set([...locked.keys(), ...present.keys()])].sort(compareText);
    const found = data.tally();
    for (const path of paths) {
      const [before, now] = [locked.get(path), present.get(path)];
      if (before?.sha256 !== now?.sha256 && found.addText(`${path} ${now?.sha256}`))
        found.show({ path }, faultOf(path, lock, before, now));
    }
    const converted = lock.onlyLineEnds.size;
    const fault = `are changed, missing or unlisted${converted > 0 ? `. In ${figure(converted)} of them only the line ends differ` : ""}`;
    const nextStep = converted === found.count ? "Mark the data files `-text` in .gitattributes, so that git leaves their line ends alone." : void 0;
    return { ...judged(found, paths.length, "file", { fault, sound: "match the lockfile" }), nextStep };
  }
});

// src/rules/provenance/mappings.ts
var REWRITE_BETWEEN_SETS = "Take it anew from the folder that `benchlint fix DIR --out NEW` writes, or remove it.";
function bearsOut(list, id, name) {
  const listed2 = list.nameOf(id);
  return listed2 === name || listed2 === NONE && !list.byName.has(name);
}
function mismatchIn({ space }, id, name, data) {
  const listed2 = data.space(space).nameOf(id);
  if (listed2 === name) return void 0;
  return `ID ${data.idText(id)} is ${listed2 === NONE ? "not" : data.quote(listed2)} in ${quoted(pathOf(space))}, and ${data.quote(name)} here.`;
}
function tallyGaps(to, from, newIds, data, found) {
  const [list, mapped] = [data.space(to.space), new CodeIndex(newIds)];
  const [, last] = boundsOf(newIds);
  const partners = soleRowsByName(list, data.space(from.space));
  const gaps = rowsWhere(
    list.rows,
    (row) => partners[row] >= 0 && list.ids[row] < last && !mapped.has(list.ids[row])
  );
  tallyListRows(data, list, gaps, (row) => `${data.quote(list.names[row])} has no row in the mapping.`, found);
  return gaps.length;
}
var mappings = defineRule({
  id: "provenance/mappings",
  severity: "error",
  docs: {
    title: "mappings",
    what: "Each row of a shipped mapping agrees with the lists, and no old ID is mapped twice. A mapping between file sets leaves no name out. A row may outlive its name while its ID stays unused.",
    counts: "rows that can't be read or that a list contradicts, and names left out",
    why: "People carry embeddings and results over with a mapping, so a stale one spreads the very fault that it was meant to mend.",
    fix: "Write it again with `benchlint diff OLD NEW --write-mappings DIR`, or remove it.",
    waive: "If it is kept as a record of an older version. Listing it under `ignore` is simpler."
  },
  subjects: ({ provenance }) => provenance.mappings.map((mapping) => ({
    set: mapping.to?.set ?? { name: "." },
    name: pathOf(mapping),
    needs: [mapping.part, ...[mapping.to, mapping.from].flatMap((side) => side?.space.part ?? [])],
    mapping
  })),
  check({ mapping }, data) {
    const { part, to, from } = mapping;
    if (!to) {
      const remedy = "Rename it after the file set that it belongs to, or remove it.";
      throw new Problem(`The release has no list that fits the name ${quoted(fileNameOf(mapping))}.`, remedy, {
        path: pathOf(mapping)
      });
    }
    const { columns, rows: rows2, records, locate, badRows } = data.content(part);
    const [names, oldIds, newIds] = MAPPING_COLUMNS.map((name) => columns.get(name));
    const [newList, oldList] = [data.space(to.space), from && data.space(from.space)];
    const byOldId = new CodeIndex(oldIds);
    const found = data.tally().absorb(badRows);
    for (let row = 0; row < rows2; row++) {
      const [name, oldId, newId] = [names[row], oldIds[row], newIds[row]];
      const agrees = bearsOut(newList, newId, name) && (!oldList || bearsOut(oldList, oldId, name));
      if (agrees && byOldId.rowOf(oldId) === row || !found.add(name, oldId, newId)) continue;
      const mismatch = mismatchIn(to, newId, name, data) ?? (from && mismatchIn(from, oldId, name, data));
      found.show(locate(row), mismatch ?? `The old ID ${data.idText(oldId)} is mapped twice.`);
    }
    const gaps = from ? tallyGaps(to, from, newIds, data, found) : 0;
    const words = { fault: "are wrong or missing", sound: "agree with the lists" };
    return { ...judged(found, records + gaps, "row", words), nextStep: from && REWRITE_BETWEEN_SETS };
  }
});

// src/rules/provenance/stable-facts.ts
function renumberedTest(now, earlier) {
  const moved = now.spaces.map((space, at) => {
    const before = earlier.spaces[at];
    return space && before && new CodeIndex(gather(space.ids, movedRows(space, before)));
  });
  return (row) => moved.some((ids, at) => ids?.has(now.edges.columns[at][row]));
}
var stableFacts = defineRule({
  id: "provenance/stable-facts",
  severity: "error",
  docs: {
    title: "stable facts",
    what: "Facts and likes mean by name what they meant on the base. It fails when most of those that hold a renumbered ID have changed, or most of all the facts, or most of the likes while their structure is the same.",
    counts: "facts or likes that the base lacks though it lists their names; 0 while at least half agree",
    why: "It catches the half repair: a reordered list beside unchanged triples aligns every name and leaves every fact wrong.",
    fix: "Restore the files, and renumber each list together with the rows that use it, as `benchlint fix` does.",
    waive: "If this change corrects facts that were wrong on the base."
  },
  subjects: ({ provenance }) => provenance.base.flatMap(
    (pair) => rowsPairsOf(pair).filter(isListed).map((rows2) => ({
      set: pair.set,
      name: rows2.what,
      needs: [...rows2.now, ...rows2.earlier].flatMap(partsWithNames),
      rows: rows2
    }))
  ),
  check({ rows: rows2 }, data) {
    const [now, earlier] = [NamedEdges.of(data, ...rows2.now), NamedEdges.of(data, ...rows2.earlier)];
    const { shared, contradicted, onlyThere } = compareByName(now, earlier);
    const fresh = contradicted();
    const lost = fresh.length > 0 ? onlyThere().length : 0;
    const isRenumbered = renumberedTest(now, earlier);
    const freshRenumbered = Math.min(lost, fresh.filter(isRenumbered).length);
    const halfRepaired = freshRenumbered > 0 && freshRenumbered * 2 > rowsWhere(now.edges.rows, isRenumbered).length - now.edges.repeats.filter(isRenumbered).length;
    const replaced = Math.min(fresh.length, lost) > shared && (rows2.what === "facts" || haveSameStructure(rows2, data));
    const found = halfRepaired || replaced ? tallyNamedRows(data, now, fresh, "is not on the base") : data.tally();
    const examined = shared + fresh.length;
    const cause = halfRepaired ? " A list was renumbered, and the rows that use it were not." : replaced ? " The rows seem to have been renumbered without their list." : "";
    const message = `${figure(fresh.length)} of ${counted(examined, rows2.what.slice(0, -1))} whose names the base lists ${fresh.length === 1 ? "is" : "are"} not on it.${cause}`;
    return { examined, found, message };
  }
});

// src/rules/provenance/stable-ids.ts
function columnsOf(mapping, data) {
  const [names, oldIds, newIds] = MAPPING_COLUMNS.map((name) => data.content(mapping).columns.get(name));
  return [names, oldIds, newIds];
}
function startsAt(earlier, mapping, data) {
  const [names, oldIds] = columnsOf(mapping, data);
  return oldIds.every((id, row) => earlier.nameOf(id) === names[row] || earlier.nameOf(id) === NONE);
}
function unmapped(moved, earlier, now, mapping, data) {
  const [, oldIds, newIds] = columnsOf(mapping, data);
  const byOldId = new CodeIndex(oldIds);
  return moved.filter((row) => {
    const entry = byOldId.rowOf(earlier.ids[row]);
    return entry < 0 || now.nameOf(newIds[entry]) !== earlier.names[row];
  });
}
var stableIds = defineRule({
  id: "provenance/stable-ids",
  severity: "error",
  docs: {
    title: "stable IDs",
    what: "A name that both the base and this version have keeps its ID, unless a mapping for it ships. Appending is fine.",
    counts: "names whose ID changed with no mapping",
    why: "Saved embeddings, predictions and side files are keyed by ID, and would silently mean other things.",
    fix: "Keep the old IDs and append the new names. If the renumbering is meant, ship what `benchlint diff OLD NEW --write-mappings NEW/mappings` writes.",
    waive: "If the base was never published."
  },
  subjects: ({ provenance }) => provenance.base.flatMap(
    (pair) => numberingPairsOf(pair).filter(({ now }) => now.space.nameColumn).map(({ role, now, earlier }) => {
      const mappings2 = provenance.mappings.filter(({ to, from }) => to?.space === now.space && !from).map(({ part }) => part);
      return {
        set: pair.set,
        name: role,
        needs: [now.space.part, earlier.space.part, ...mappings2],
        space: now.space,
        before: earlier.space,
        mappings: mappings2
      };
    })
  ),
  check({ space, before, mappings: mappings2 }, data) {
    const [now, earlier] = [data.space(space), data.space(before)];
    const moved = movedRows(earlier, now);
    const fitting = moved.length > 0 ? mappings2.filter((mapping) => startsAt(earlier, mapping, data)) : [];
    const found = data.tally();
    for (const row of fitting.reduce((rows2, mapping) => unmapped(rows2, earlier, now, mapping, data), moved)) {
      const [name, oldId] = [earlier.names[row], earlier.ids[row]];
      if (!found.add(name, oldId, now.idOf(name))) continue;
      found.show(
        now.locate(now.byName.rowOf(name)),
        `${data.quote(name)} was ID ${data.idText(oldId)}, and is now ${data.idText(now.idOf(name))}.`
      );
    }
    const examined = earlier.rows - now.byName.lacking(earlier.names).length;
    const sound = moved.length > 0 ? `have the same ID, or a mapping as ${figure(moved.length)} do` : "have the same ID";
    const aside = fitting.length < mappings2.length ? ". The one that ships starts from other IDs than the base's" : "";
    const fault = `have another ID than on the base, and no mapping${aside}`;
    return judged(found, examined, "shared name", { fault, sound });
  }
});

// src/rules/runs/converged.ts
function unsettled(runs) {
  const { path, line, description } = runs[0];
  const keys = [...new Set(runs.flatMap(({ lacks }) => lacks))].sort().map((key) => `\`${key}\``);
  const cause = `The outcome of ${counted(runs.length, "run")} is unknown. ${description}`;
  return new Problem(cause, `Set ${listed(keys)} under \`runs\` in the config.`, { path, line });
}
function messageOf(runs) {
  const count = (wanted) => runs.filter(({ outcome }) => outcome === wanted).length;
  const ofAll = (outcome) => `${figure(count(outcome))} of ${counted(runs.length, "run")}`;
  return [
    count("cut-off") > 0 && `The epoch cap cut off ${ofAll("cut-off")} before patience ran out.`,
    count("interrupted") > 0 && `The log breaks off for ${ofAll("interrupted")}.`,
    count("cut-off") + count("interrupted") === 0 && `${ofAll("converged")} converged.`,
    count("unknown") > 0 && `The outcome of ${counted(count("unknown"), "run")} is unknown.`
  ].filter(Boolean).join(" ");
}
var converged = defineRule({
  id: "runs/converged",
  severity: "error",
  docs: {
    title: "runs converged",
    what: "Each run in the logs under `runs` in the config ended because its patience ran out.",
    counts: "Runs that reached the epoch cap with patience left, or whose log breaks off before either limit.",
    why: "A run that was stopped while it still improved understates its method, and slow learners lose the comparison.",
    fix: "Raise the epoch cap and repeat these runs. `benchlint runs LOG...` lists every run with its epochs.",
    waive: "When an equal budget for every method is the point of the experiment, and the paper says so."
  },
  subjects: ({ sets }) => sets.filter(({ layout }) => layout === "runs").map((set) => ({ set, name: "logs", needs: set.parts })),
  check({ needs }, data) {
    const runs = needs.flatMap(
      (part) => (data.content(part).runs ?? []).map((run) => ({ ...run, path: part.paths[0] }))
    );
    const judged2 = runs.filter(({ outcome }) => outcome !== "unknown");
    const found = data.tally();
    for (const { path, line, outcome, description } of judged2) {
      if (outcome !== "converged" && found.addText(`${path} ${description}`)) found.show({ path, line }, description);
    }
    const open = runs.filter(({ lacks }) => lacks.length > 0);
    if (found.count === 0 && open.length > 0) throw unsettled(open);
    if (judged2.length === 0) {
      const remedy = "Point `runs.logs` in the config at logs that hold validation scores.";
      throw new Problem(`No run can be judged, of ${figure(runs.length)} in the logs.`, remedy);
    }
    const cutOff = judged2.some(({ outcome }) => outcome === "cut-off");
    const nextStep = found.count > 0 && !cutOff ? "Finish these runs, or remove their logs and results." : void 0;
    return { examined: judged2.length, found, message: messageOf(runs), nextStep };
  }
});

// src/rules/schema/covers-items.ts
var coversItems = defineRule({
  id: "schema/covers-items",
  severity: "warning",
  docs: {
    title: "covers items",
    what: "A table that has `text` has a row with some text for every item.",
    counts: "items with no row, or with blank text",
    why: "Text models give all such items the same vector, which quietly lowers their scores.",
    fix: "Add the missing text, or state the coverage in the dataset card.",
    waive: "If the source has no text for them."
  },
  subjects: ({ sets }) => sets.flatMap(
    (set) => (set.texts ?? []).map((text) => ({ set, name: "items", needs: [text.items.part, text.table.part], text }))
  ),
  check({ text }, data) {
    const [items, table] = [data.space(text.items), data.space(text.table)];
    const filled = data.content(text.table.part).columns.get(text.filled);
    const found = data.tally();
    for (const row of rowsWhere(items.rows, (item) => filled[table.byId.rowOf(items.ids[item])] !== 1)) {
      const id = items.ids[row];
      if (!found.add(id)) continue;
      const own = table.byId.rowOf(id);
      if (own >= 0) found.show(table.locate(own), `Item ${data.idText(id)} has blank text.`);
      else found.show(items.locate(row), `Item ${data.idText(id)} has no row in ${quoted(fileNameOf(text.table))}.`);
    }
    return judged(found, items.rows, "item", { fault: "have no row or blank text", sound: "have text" });
  }
});

// src/rules/schema/expected-counts.ts
var TOLERATED_POINTS = 2;
function checkCount({ name, counter, expected, needs }, data) {
  const { rows: rows2, distinct } = counter.count(data);
  const message = `Expected ${figure(expected)} for ${name}. Found ${counted(rows2, "row")}, ${figure(distinct)} distinct.`;
  const found = data.tally();
  found.addMany(Math.abs(rows2 - expected), `${rows2} rows`);
  if (found.count > 0) found.show({ path: pathOf({ part: needs[0] }) }, message);
  const onlyRepeats = found.count > 0 && distinct === expected;
  return {
    examined: Math.max(rows2, expected),
    found,
    message,
    onlyWarning: onlyRepeats,
    nextStep: onlyRepeats ? "Remove the repeats." : void 0
  };
}
function percentages(sizes) {
  const total = sizes.reduce((sum, size) => sum + size, 0) || 1;
  return sizes.map((size) => Math.round(1e3 * size / total) / 10);
}
function checkRatio({ splits, ratio }, data) {
  const sets = splits.map((split) => data.edges(split));
  const [rows2, distinct] = [sets.map((set) => set.rows), sets.map((set) => set.rows - set.repeats.length)];
  const [wanted, actual] = [percentages(ratio), percentages(rows2)];
  const found = data.tally();
  if (splits.length !== ratio.length) found.addMany(Math.abs(splits.length - ratio.length), "splits");
  else {
    splits.forEach((split, at) => {
      if (Math.abs(actual[at] - wanted[at]) <= TOLERATED_POINTS || !found.addText(`${split.label} ${actual[at]}`))
        return;
      found.show({ path: pathOf(split) }, `It has ${actual[at]}% of the rows, not ${wanted[at]}%.`);
    });
  }
  const sizes = `${rows2.map(figure).join(" / ")} rows, ${distinct.map(figure).join(" / ")} distinct`;
  return {
    examined: Math.max(splits.length, ratio.length),
    found,
    message: `Expected a split of ${wanted.join("/")}. Found ${actual.join("/")}: ${sizes}.`
  };
}
var expectedCounts = defineRule({
  id: "schema/expected-counts",
  severity: "error",
  docs: {
    title: "expected counts",
    what: `The data has the counts under \`expect\`, and each split's share is within ${TOLERATED_POINTS} percentage points of the stated one. A count that only repeats exceed is a warning.`,
    counts: "the difference from the stated count; splits whose share is off",
    why: "A release whose counts differ from its paper or card is not the data that the results came from.",
    fix: "Export the release again, or correct `expect` and the dataset card together.",
    waive: "If the paper's figure is known to be wrong and can't be changed."
  },
  subjects: ({ expectations }) => expectations.flatMap(({ set, counts, split }) => [
    ...COUNTED_THINGS.flatMap((name) => {
      const [expected, counter] = [counts[name], counterOf(set, name)];
      return expected !== void 0 && counter ? { set, name, needs: counter.needs, counter, expected } : [];
    }),
    ...split ? [{ set, name: "split", needs: splitsOf(set).map(({ part }) => part), splits: splitsOf(set), ratio: split }] : []
  ]),
  check: (subject, data) => "counter" in subject ? checkCount(subject, data) : checkRatio(subject, data)
});

// src/rules/schema/rows.ts
var MOST_CAUSES_SHOWN = 10;
function hasSchema({ reading }) {
  return reading.format === "typed-table" || reading.format === "table" && reading.schema !== void 0;
}
function causesText(causes) {
  const commonest = [...causes].sort((left, right) => right[1] - left[1] || compareText(left[0], right[0]));
  const shown = commonest.slice(0, MOST_CAUSES_SHOWN).map(([cause, rows2]) => `${cause} (${figure(rows2)})`);
  return [...shown, ...causes.size > shown.length ? [`${figure(causes.size - shown.length)} more causes`] : []].join(
    "; "
  );
}
var rows = defineRule({
  id: "schema/rows",
  severity: "error",
  docs: {
    title: "rows",
    what: "Each row of a table, or a JSON document, fits the table's JSON Schema. The values of a RecBole file fit the types in its header, which is only a warning.",
    counts: "rows that don't fit, grouped by column and cause",
    why: "A wrong type or a value out of range is coerced or dropped by loaders without a word.",
    fix: "Correct those rows, or the schema if it is too strict.",
    waive: "If the rows are wrong at the source and must stay as they are."
  },
  subjects: ({ sets }) => sets.flatMap(
    (set) => set.parts.filter(hasSchema).map((part) => ({ set, name: partName(set, part), needs: [part], part }))
  ),
  check({ part }, data) {
    const misfits = data.content(part).misfits;
    if (misfits instanceof Problem) throw misfits;
    const { found, examined, causes, ignored } = misfits;
    const judgement = judged(found, examined, "row", {
      fault: `don't fit the schema: ${causesText(causes)}`,
      sound: "fit the schema"
    });
    const unknown = ignored.length > 0 ? ` Unknown, and so not checked: ${listed(ignored.slice(0, MOST_CAUSES_SHOWN).map(quoted))}.` : "";
    return { ...judgement, message: judgement.message + unknown, onlyWarning: part.reading.format === "typed-table" };
  }
});

// src/rules/schema/well-formed.ts
function folderSubject(set, { sameData }) {
  const siblings = sameData.find(({ sets }) => sets.includes(set))?.sets ?? [set];
  const hasValidation = siblings.some(({ splits }) => splits.valid);
  const usual = (set.usualFiles ?? []).filter(({ optional }) => !optional || hasValidation);
  return usual.length > 0 ? [{ set, name: "files", needs: [], usual }] : [];
}
function checkFolder({ set, usual }, data) {
  const missing = usual.filter(({ present }) => !present).map(({ name }) => name);
  const found = data.tally();
  for (const name of missing) found.addText(name);
  const message = missing.length > 0 ? `The ${set.layout} layout usually has ${listed(missing.map(quoted))}. The checks that need ${missing.length > 1 ? "them" : "it"} were not made.` : `It has the ${counted(usual.length, "file")} that the ${set.layout} layout usually has.`;
  return {
    examined: usual.length,
    found,
    message,
    onlyWarning: true,
    nextStep: "Ship what is missing, or waive this if the release has no such files."
  };
}
function checkFile({ part }, data) {
  const { records, badRows, quirks } = data.content(part);
  if (badRows.count > 0 || quirks.length === 0)
    return judged(badRows, records, "row", {
      fault: "can't be read. The other checks go on with the rest",
      sound: "were read"
    });
  return {
    examined: records,
    found: quirks.reduce((all, { found }) => all.absorb(found), data.tally()),
    message: [...new Set(quirks.map(({ message }) => message))].slice(0, 3).join(" "),
    nextStep: quirks[0].nextStep,
    onlyWarning: true
  };
}
var wellFormed = defineRule({
  id: "schema/well-formed",
  severity: "error",
  docs: {
    title: "well-formed",
    what: "Every row of every file can be read. An oddity that leaves the reading exact, and a file that the layout usually has and this set lacks, are only warnings.",
    counts: "rows that can't be read; odd rows; missing files",
    why: "Loaders crash on such rows, or worse, read them as something else.",
    fix: "Mend or remove those rows.",
    waive: "If the loaders are known to skip them."
  },
  subjects: (release) => release.sets.flatMap((set) => [
    ...set.parts.map((part) => ({ set, name: partName(set, part), needs: [part], part })),
    ...folderSubject(set, release)
  ]),
  check: (subject, data) => "part" in subject ? checkFile(subject, data) : checkFolder(subject, data)
});

// src/rules/splits/disjoint.ts
var disjoint = defineRule({
  id: "splits/disjoint",
  severity: "error",
  docs: {
    title: "disjoint",
    what: "No pair, triple or key is in two splits.",
    counts: "distinct pairs that are in both",
    why: "A model is scored on what it was trained or tuned on, or the pair is masked and can never be hit.",
    fix: "Remove repeats before splitting, and split again.",
    waive: "If the task is to predict repeats, such as repeat purchases."
  },
  subjects: ({ sets }) => sets.flatMap(
    (set) => splitsOf(set).flatMap(
      (earlier, at, splits) => splits.slice(at + 1).map((later) => ({
        set,
        name: `${earlier.label} and ${later.label}`,
        needs: [earlier.part, later.part],
        earlier,
        later
      }))
    )
  ),
  check({ earlier, later }, data) {
    const [first, second] = [data.edges(earlier), data.edges(later).distinct];
    const matches = first.index.match(second.columns);
    const found = tallyEdgeRows(data, second, matchedRows(matches), (row) => {
      return `${data.quoteRow(second, row)} is also in ${shortPlace(first.locate(matches[row]))}.`;
    });
    const words = { fault: `are also in ${earlier.label}`, sound: `are absent from ${earlier.label}` };
    return judged(found, second.rows, `distinct ${later.label} ${later.noun}`, words);
  }
});

// src/rules/splits/no-reversed-leak.ts
var noReversedLeak = defineRule({
  id: "splits/no-reversed-leak",
  severity: "warning",
  docs: {
    title: "no reversed leak",
    what: "For no held-out triple does training link the same two entities the other way round.",
    counts: "held-out triples whose reversed pair of entities is in training",
    why: "A rule that only inverts relations answers such a triple, so the score measures little.",
    fix: "Drop inverse relations, or hold out both directions of a pair together.",
    waive: "If symmetric relations are part of the task."
  },
  subjects: ({ sets }) => sets.flatMap((set) => {
    const { train } = set.splits;
    return train?.noun === "triple" ? heldOutOf(set).map((split) => ({ set, name: split.label, needs: [train.part, split.part], train, split })) : [];
  }),
  check({ train, split }, data) {
    const [trained, heldOut] = [data.edges(train), data.edges(split)];
    const matches = new RowIndex([trained.columns[0], trained.columns[2]]).match([
      heldOut.columns[2],
      heldOut.columns[0]
    ]);
    const found = tallyEdgeRows(data, heldOut, matchedRows(matches), (row) => {
      const match = matches[row];
      return `${data.quoteRow(heldOut, row)} is ${data.quoteRow(trained, match)} of ${shortPlace(trained.locate(match))} reversed.`;
    });
    const words = { fault: "have the reversed pair in train", sound: "lack a reversed pair in train" };
    return judged(found, heldOut.rows, `${split.label} triple`, words);
  }
});

// src/rules/splits/not-in-graph.ts
var MOST_RELATIONS_NAMED = 3;
var USER = 1;
var ITEM = 2;
function kindsOf(users, items, entities) {
  const kinds = new Uint8Array(entities.rows);
  const userRows = entities.byName.rowsOf(users.names);
  if (boundsOf(userRows)[1] < 0) return void 0;
  markRows(userRows, kinds, USER);
  markRows(entities.byName.rowsOf(Int32Array.of(BLANK)), kinds, 0);
  markRows(entities.byName.rowsOf(items.joined.names), kinds, 0);
  for (const row of entities.byName.repeats) kinds[row] = kinds[entities.byName.rowOf(entities.names[row])];
  markRows(ownEntityRows(items, entities), kinds, ITEM);
  return kinds;
}
function rowsJoiningBoth(heads, tails, kinds) {
  const rows2 = new IntColumn();
  for (let row = 0; row < heads.length; row++) {
    const head = heads[row];
    if (head >= 0 && kinds[head] !== 0 && tails[row] >= 0 && kinds[head] + kinds[tails[row]] === USER + ITEM)
      rows2.push(row);
  }
  return rows2.finish();
}
function statedLikes(graph, users, items, entities) {
  const kinds = kindsOf(users, items, entities);
  if (!kinds) return [0, 1, 2].map(() => new Int32Array(0));
  const [heads, tails] = [entities.byId.rowsOf(graph.columns[0]), entities.byId.rowsOf(graph.columns[2])];
  const rows2 = rowsJoiningBoth(heads, tails, kinds);
  const endOf = (row, kind) => kinds[heads[row]] === kind ? heads[row] : tails[row];
  const itemOf = (entity) => {
    const [id, name] = [entities.ids[entity], entities.names[entity]];
    return items.joined.nameOf(id) === name ? id : items.joined.idOf(name);
  };
  return [
    rows2.map((row) => users.idOf(entities.names[endOf(row, USER)])),
    rows2.map((row) => itemOf(endOf(row, ITEM))),
    rows2
  ];
}
function relationName(id, relations, data) {
  const list = relations && data.space(relations);
  return data.quote(list?.byId.has(id) ? list.nameOf(id) : id);
}
var notInGraph = defineRule({
  id: "splits/not-in-graph",
  severity: "warning",
  docs: {
    title: "not in graph",
    what: "No triple links a user to an item that they like in a held-out split. Users and items are matched to entities by name.",
    counts: "held-out likes that a triple states",
    why: "A model that reads the graph is told the answer.",
    fix: "Remove those triples from the graph, or those likes from the held-out splits.",
    waive: "If the relation is known before the like, and is fair to use."
  },
  subjects: ({ sets }) => sets.flatMap((set) => {
    const { users, alignment, graph, relations } = set;
    const heldOut = heldOutOf(set);
    if (!users || !alignment?.byName || !graph || heldOut.length === 0) return [];
    return {
      set,
      name: "held-out likes",
      needs: [graph, ...heldOut].flatMap(partsWithNames),
      users,
      alignment,
      graph,
      relations,
      heldOut
    };
  }),
  check({ users, alignment, graph, relations, heldOut }, data) {
    const triples = data.edges(graph);
    const [userList, itemList] = [data.space(users), data.space(alignment.items)];
    const [statedUsers, statedItems, tripleRows] = statedLikes(
      triples,
      userList,
      itemList,
      data.space(alignment.entities)
    );
    const found = data.tally();
    const byRelation = /* @__PURE__ */ new Map();
    const stated = new RowIndex([statedUsers, statedItems]);
    const splits = heldOut.map((split) => data.edges(split).distinct);
    for (const likes of statedUsers.length > 0 ? splits : []) {
      const matches = stated.match(likes.columns);
      for (const row of matchedRows(matches)) {
        const triple = tripleRows[matches[row]];
        const relation = triples.columns[1][triple];
        const [user, item] = [userList.nameOf(likes.columns[0][row]), itemList.nameOf(likes.columns[1][row])];
        byRelation.set(relation, (byRelation.get(relation) ?? 0) + 1);
        if (!found.add(user, item)) continue;
        const link = `${relationName(relation, relations, data)} links them in ${shortPlace(triples.locate(triple))}`;
        found.show(likes.locate(row), `${data.quote(user)} likes ${data.quote(item)}, and ${link}.`);
      }
    }
    const commonest = [...byRelation].sort((left, right) => right[1] - left[1]).slice(0, MOST_RELATIONS_NAMED);
    const through = listed(
      commonest.map(([relation, count]) => `${relationName(relation, relations, data)} (${figure(count)})`)
    );
    const examined = splits.reduce((sum, { rows: rows2 }) => sum + rows2, 0);
    return judged(found, examined, "held-out like", {
      fault: `are stated by a triple, through ${through}`,
      sound: "are absent from the graph"
    });
  }
});

// src/rules/splits/seen-in-training.ts
var UNSEEN = 1;
var TRAINED = 2;
var COUNTED = 3;
function countOf(states, state) {
  let count = 0;
  for (let id = 0; id < states.length; id++) if (states[id] === state) count++;
  return count;
}
var seenInTraining = defineRule({
  id: "splits/seen-in-training",
  severity: "warning",
  docs: {
    title: "seen in training",
    what: "Every user, item, entity and relation of a held-out split also occurs in training.",
    counts: "distinct IDs evaluated but never trained on",
    why: "Their embeddings stay random, so they cap the score of every model that learns from IDs alone.",
    fix: "Move one row of each into training, or drop them from the held-out splits.",
    waive: "If the benchmark means to measure cold starts."
  },
  subjects: ({ sets }) => sets.flatMap((set) => {
    const { train } = set.splits;
    const heldOut = heldOutOf(set);
    if (!train || heldOut.length === 0) return [];
    const needs = [train, ...heldOut].map(({ part }) => part);
    return [...new Set(train.columns.flatMap(({ noun }) => noun ?? []))].map((noun) => ({
      set,
      name: plural(noun),
      needs,
      train,
      heldOut,
      noun
    }));
  }),
  check({ train, heldOut, noun }, data) {
    const bySplit = [train, ...heldOut].map((split) => columnsHolding(noun, split, data));
    const { columns, size, codeOf } = densify(bySplit.flat());
    const [trainedColumns, ...heldOutColumns] = bySplit.map(({ length }) => columns.splice(0, length));
    const states = new Uint8Array(size);
    for (const column of heldOutColumns.flat()) markRows(column, states, UNSEEN);
    const evaluated = countOf(states, UNSEEN);
    for (const column of trainedColumns) markRows(column, states, TRAINED);
    const found = data.tally();
    const affected = (states.includes(UNSEEN) ? heldOut : []).flatMap((split, at) => {
      const { rows: rows2, locate } = data.edges(split);
      const own = heldOutColumns[at];
      const strays = rowsWhere(rows2, (row) => own.some((column) => states[column[row]] !== TRAINED));
      for (const row of strays) {
        for (const id of own.map((column) => column[row])) {
          if (states[id] !== UNSEEN) continue;
          states[id] = COUNTED;
          if (found.add(codeOf(id)))
            found.show(locate(row), `The ${noun} ${data.quote(codeOf(id))} is not in training.`);
        }
      }
      return strays.length > 0 ? counted(strays.length, `${split.label} ${split.noun}`) : [];
    });
    const words = { fault: `are never trained on, which affects ${listed(affected)}`, sound: "are in training" };
    return judged(found, evaluated, `held-out ${noun}`, words);
  }
});

// src/rules/registry.ts
var RULES = [
  wellFormed,
  rows,
  expectedCounts,
  coversItems,
  uniqueIds,
  contiguousIds,
  uniqueNames,
  nonBlankNames,
  uniqueRows,
  inRange,
  itemIsLegalEntity,
  matrixShape,
  disjoint,
  seenInTraining,
  notInGraph,
  noReversedLeak,
  sameMembers,
  sameInteractions,
  sameFacts,
  sameCopy,
  itemHasEntity,
  oneToOne,
  itemIsEntity,
  itemHasFacts,
  graphMatchesInteractions,
  relationsMatchTails,
  checksums,
  mappings,
  stableIds,
  stableFacts,
  converged
];
var RULE_IDS = RULES.map(({ id }) => id);

export {
  itemIsEntity,
  RULES,
  RULE_IDS
};
