import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  EdgeSet,
  unionOf
} from "./chunk-ZQOTNQYN.js";
import {
  CodeIndex,
  translate
} from "./chunk-C7RRNALL.js";
import {
  ROLE_NOUNS,
  SPACE_ROLES,
  factsOf,
  likesOf,
  namedSpaceOf
} from "./chunk-E7NKYF5O.js";
import {
  NONE,
  concatenate,
  gather,
  isWithin,
  markRows,
  mix,
  positionsOf,
  rowsWhere
} from "./chunk-JPHKBJNO.js";

// src/model/pair-checksum.ts
import { randomInt } from "node:crypto";
var KEYS = Int32Array.of(randomInt(2 ** 32), randomInt(2 ** 32));
function sumPairs(userRows, itemRows, users, items, keys, sums) {
  for (let at = 0; at < userRows.length; ) {
    const userRow = userRows[at];
    const firstKey = mix(users[userRow] ^ keys[0]);
    const secondKey = mix(users[userRow] ^ keys[1]);
    let first = sums[0];
    let second = sums[1];
    for (; at < userRows.length && userRows[at] === userRow; at++) {
      const item = items[itemRows[at]];
      first = first + mix(firstKey ^ item) | 0;
      second = second + mix(secondKey + item | 0) | 0;
    }
    sums[0] = first;
    sums[1] = second;
  }
}
var known = /* @__PURE__ */ new WeakMap();
function pairChecksum(pairs, users, items) {
  if (known.has(pairs)) return known.get(pairs);
  const [userRows, itemRows] = [users.byId.rowsOf(pairs.columns[0]), items.byId.rowsOf(pairs.columns[1])];
  const sums = new Int32Array(2);
  const isListed = isWithin(userRows, 0, users.rows) && isWithin(itemRows, 0, items.rows);
  if (isListed) sumPairs(userRows, itemRows, users.names, items.names, KEYS, sums);
  return known.set(pairs, isListed ? `${pairs.rows} ${sums}` : void 0).get(pairs);
}

// src/model/named-edges.ts
var NamedEdges = class _NamedEdges {
  /** Rows that are equal by name are equal here: a name that several IDs share is given the first of them. */
  edges;
  /** By column. Without a list, the IDs are the names. */
  spaces;
  constructor(edges, spaces) {
    const columns = edges.columns.map((column, at) => {
      const space = spaces[at];
      return space && space.byName.repeats.length > 0 ? translate(column, space, space) : column;
    });
    const unchanged = columns.every((column, at) => column === edges.columns[at]);
    this.edges = unchanged ? edges : new EdgeSet(columns, edges.locate);
    this.spaces = spaces;
  }
  /** Several edge sets, such as the splits of a file set, are read as one. */
  static of(data, ...declared) {
    const spaces = declared[0].columns.map(namedSpaceOf).map((space) => space && data.space(space));
    const sets = declared.map((edges) => data.edges(edges));
    return new _NamedEdges(unionOf(sets, spaces.length), spaces);
  }
  /** Equal where two sets of pairs are equal by name. Other sets have none. */
  get checksum() {
    const [users, items] = this.spaces;
    return users && items && this.spaces.length === 2 ? pairChecksum(this.edges, users, items) : void 0;
  }
  /** The names of a row; NONE for an ID that its list lacks. */
  namesOf(row) {
    return this.edges.columns.map((column, at) => this.spaces[at]?.nameOf(column[row]) ?? column[row]);
  }
  /** The names of many rows, as columns. */
  namesAt(rows) {
    return this.edges.columns.map((column, at) => {
      const [ids, space] = [gather(column, rows), this.spaces[at]];
      return space?.namesOf(ids) ?? ids;
    });
  }
  /** These rows under the numbering of `other`. A column is compared by ID unless both sides name it. */
  numberedAs(other) {
    return this.edges.columns.map((column, at) => {
      const [from, to] = [this.spaces[at], other.spaces[at]];
      return from && to ? translate(column, from, to) : column;
    });
  }
  /** The candidates that repeat no earlier row. A row with an ID that its list lacks has no name, and is left out. */
  distinctRows(candidates) {
    if (candidates.length === 0) return candidates;
    const { repeats, columns } = this.edges;
    const isRepeat = new Uint8Array(this.edges.rows);
    markRows(repeats, isRepeat);
    return candidates.filter((row) => isRepeat[row] === 0 && this.#isListed(columns, row));
  }
  #isListed(columns, row) {
    for (let at = 0; at < columns.length; at++)
      if (this.spaces[at]?.byId.has(columns[at][row]) === false) return false;
    return true;
  }
};
function compareByName(here, there) {
  if (here.checksum !== void 0 && here.checksum === there.checksum) {
    const none = () => new Int32Array(0);
    return {
      shared: here.edges.rows - here.edges.repeats.length,
      onlyHere: none(),
      onlyThere: none,
      contradicted: none
    };
  }
  const translated = here.numberedAs(there);
  const matches = there.edges.index.match(translated);
  const isComplete = (row) => !translated.some((column) => column[row] === NONE);
  if (there.spaces.some((space) => space && space.byName.repeats.length > 0)) {
    for (const column of translated) for (const row of positionsOf(column, NONE)) matches[row] = -1;
  }
  const unmatched = positionsOf(matches, -1);
  const shared = matches.length - unmatched.length - here.edges.repeats.filter((row) => matches[row] >= 0).length;
  const onlyHere = here.distinctRows(unmatched);
  const onlyThere = () => {
    if (shared === there.edges.rows - there.edges.repeats.length) return new Int32Array(0);
    const matched = new Uint8Array(there.edges.rows);
    markRows(matches, matched);
    return there.distinctRows(rowsWhere(matched.length, (row) => matched[row] === 0));
  };
  return { shared, onlyHere, onlyThere, contradicted: () => onlyHere.filter(isComplete) };
}

// src/model/counts.ts
var exactly = (size) => ({ rows: size, distinct: size });
function sizeOf(domain, data) {
  return "space" in domain ? data.space(domain.space).rows : data.content(domain.matrix.part).shape[domain.axis];
}
function listCounter(space) {
  return {
    needs: [space.part],
    count: (data) => ({ rows: data.space(space).rows, distinct: data.space(space).byName.distinct })
  };
}
function rowsCounter(declared) {
  if (declared.length === 0) return void 0;
  return {
    needs: declared.map(({ part }) => part),
    count(data) {
      const all = unionOf(
        declared.map((edges) => data.edges(edges)),
        declared[0].columns.length
      );
      return { rows: all.rows, distinct: all.rows - all.repeats.length };
    }
  };
}
function columnsHolding(noun, edges, data) {
  return data.edges(edges).columns.filter((_, at) => edges.columns[at].noun === noun);
}
function usedCounter(set, role) {
  const noun = ROLE_NOUNS[role];
  const declared = role === "users" || role === "items" ? likesOf(set) : factsOf(set);
  if (declared.length === 0) return void 0;
  return {
    needs: declared.map(({ part }) => part),
    count: (data) => exactly(new CodeIndex(concatenate(declared.flatMap((edges) => columnsHolding(noun, edges, data)))).distinct)
  };
}
function declaredCounter(set, role) {
  const domain = likesOf(set)[0]?.columns.find(({ noun }) => noun === ROLE_NOUNS[role])?.domain;
  const space = set[role] ?? (domain && "space" in domain ? domain.space : void 0);
  if (space) return listCounter(space);
  return domain && "matrix" in domain ? { needs: [domain.matrix.part], count: (data) => exactly(sizeOf(domain, data)) } : void 0;
}
function isRole(thing) {
  return SPACE_ROLES.some((role) => role === thing);
}
function counterOf(set, thing) {
  const table = set.layout === "tables" ? set.spaces[0] : void 0;
  if (table && (thing === "rows" || thing === set.name)) return listCounter(table);
  if (isRole(thing)) return declaredCounter(set, thing) ?? usedCounter(set, thing);
  if (thing === "interactions") return rowsCounter(likesOf(set));
  if (thing === "triples") return rowsCounter(factsOf(set));
  if (thing === "rows") return rowsCounter(set.layout === "tables" ? Object.values(set.splits) : []);
  return rowsCounter(set.splits[thing] ? [set.splits[thing]] : []);
}

export {
  NamedEdges,
  compareByName,
  sizeOf,
  columnsHolding,
  usedCounter,
  declaredCounter,
  counterOf
};
