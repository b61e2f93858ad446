import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  CodeIndex,
  HASH_SEED,
  densify,
  isCompact
} from "./chunk-C7RRNALL.js";
import {
  IntColumn,
  boundsOf,
  concatenate,
  gather,
  lastAtMost,
  markRows,
  mix,
  outside,
  positionsOf,
  sumOfMixed
} from "./chunk-JPHKBJNO.js";

// src/model/row-groups.ts
function bucketsFor(keys, rowsPerBucket) {
  const [least, most] = boundsOf(keys);
  const range = Math.max(0, most - least);
  const shift = Math.min(31, Math.max(0, Math.ceil(Math.log2(range * rowsPerBucket / (keys.length + 1)))));
  return { least, shift, count: (range >>> shift) + 1 };
}
function bucketOf(value, least, shift, count) {
  const bucket = value - least >>> shift | 0;
  return bucket >= 0 && bucket < count ? bucket : count;
}
function countRows(keys, least, shift, count, starts) {
  let inOrder = true;
  let bucket = 0;
  let runStart = 0;
  for (let row = 0; row < keys.length; row++) {
    const own = bucketOf(keys[row], least, shift, count);
    if (own === bucket) continue;
    starts[bucket + 1] += row - runStart;
    if (own < bucket) inOrder = false;
    bucket = own;
    runStart = row;
  }
  starts[bucket + 1] += keys.length - runStart;
  return inOrder;
}
function orderOf(keys, least, shift, count, next) {
  const order = new Int32Array(keys.length);
  for (let row = 0; row < keys.length; row++) order[next[bucketOf(keys[row], least, shift, count)]++] = row;
  return order;
}
function group(columns, keys, { least, shift, count }) {
  const first = columns[0];
  const rest = columns.length > 3 ? columns.slice(2) : [];
  const hashed = rest.length > 0 ? first.map((_, row) => rest.reduce((hash, column) => mix(hash ^ column[row]), HASH_SEED)) : void 0;
  const starts = new Int32Array(count + 2);
  const inOrder = countRows(keys, least, shift, count, starts);
  for (let bucket = 1; bucket < starts.length; bucket++) starts[bucket] += starts[bucket - 1];
  const order = inOrder ? new Int32Array(0) : orderOf(keys, least, shift, count, starts.slice());
  return { first, second: columns[1] ?? first, third: hashed ?? columns[2] ?? first, rest, starts, order };
}

// src/model/row-scans.ts
function tableBits(rows) {
  return Math.max(12, 32 - Math.clz32(rows) + (rows < 2 ** 14 ? 3 : 1));
}
function sameRest(left, row, right, other) {
  return left.rest.every((column, at) => column[row] === right.rest[at][other]);
}
function scanBucket(held, asked, bucket, table, seed, repeats, matches) {
  const { first, second, third, order } = asked;
  const { first: heldFirst, second: heldSecond, third: heldThird, order: heldOrder } = held;
  const fills = held === asked;
  const isWide = held.rest.length > 0;
  const base = held.starts[bucket];
  const shift = 32 - tableBits(held.starts[bucket + 1] - base);
  const mask = -1 >>> shift;
  for (let at = asked.starts[bucket], end = asked.starts[bucket + 1]; at < end; at++) {
    const row = order.length > 0 ? order[at] : at;
    const a = first[row];
    const b = second[row];
    const c = third[row];
    let hash = Math.imul(a ^ seed, 2246822507);
    hash = Math.imul(hash ^ hash >>> 15 ^ b, 3266489909);
    let slot = Math.imul(hash ^ hash >>> 15 ^ c, 2654435761) >>> shift;
    let entry = table[slot];
    for (; entry > base; entry = table[slot]) {
      const other = heldOrder.length > 0 ? heldOrder[entry - 1] : entry - 1;
      if (heldSecond[other] === b && heldThird[other] === c && heldFirst[other] === a && (!isWide || sameRest(asked, row, held, other))) {
        if (fills) repeats.push(row);
        else matches[row] = other;
        break;
      }
      slot = slot + 1 & mask;
    }
    if (fills && entry <= base) table[slot] = at + 1;
  }
}
function tableFor({ starts }) {
  let largest = 0;
  for (let bucket = 1; bucket < starts.length; bucket++)
    largest = Math.max(largest, tableBits(starts[bucket] - starts[bucket - 1]));
  return new Int32Array(2 ** largest);
}
var HASHED = {
  repeats(held) {
    const [table, repeats] = [tableFor(held), new IntColumn()];
    for (let bucket = 0; bucket + 2 < held.starts.length; bucket++)
      scanBucket(held, held, bucket, table, HASH_SEED, repeats, table);
    return repeats.finish();
  },
  match(held, asked) {
    const [table, repeats] = [tableFor(held), new IntColumn()];
    const matches = new Int32Array(asked.first.length).fill(-1);
    for (let bucket = 0; bucket + 2 < held.starts.length; bucket++) {
      if (asked.starts[bucket] === asked.starts[bucket + 1]) continue;
      repeats.length = 0;
      scanBucket(held, held, bucket, table, HASH_SEED, repeats, matches);
      scanBucket(held, asked, bucket, table, HASH_SEED, repeats, matches);
    }
    return matches;
  }
};
function repeatedPairs(starts, order, seconds, least, table, repeats) {
  for (let bucket = 0; bucket + 2 < starts.length; bucket++) {
    const base = starts[bucket];
    for (let at = base, end = starts[bucket + 1]; at < end; at++) {
      const row = order.length > 0 ? order[at] : at;
      if (table[seconds[row] - least] > base) repeats.push(row);
      table[seconds[row] - least] = at + 1;
    }
  }
}
function matchPairs(held, asked, bucket, least, table, matches) {
  const { second: heldSeconds, order: heldOrder } = held;
  const { second: seconds, order } = asked;
  const base = held.starts[bucket];
  for (let at = held.starts[bucket + 1] - 1; at >= base; at--)
    table[heldSeconds[heldOrder.length > 0 ? heldOrder[at] : at] - least] = at + 1;
  for (let at = asked.starts[bucket], end = asked.starts[bucket + 1]; at < end; at++) {
    const row = order.length > 0 ? order[at] : at;
    const slot = seconds[row] - least | 0;
    const entry = slot >= 0 && slot < table.length ? table[slot] : 0;
    if (entry > base) matches[row] = heldOrder.length > 0 ? heldOrder[entry - 1] : entry - 1;
  }
}
var DIRECT = {
  repeats({ starts, order, second }) {
    const [least, most] = boundsOf(second);
    const repeats = new IntColumn();
    repeatedPairs(starts, order, second, least, new Int32Array(most - least + 1), repeats);
    return repeats.finish();
  },
  match(held, asked) {
    const [least, most] = boundsOf(held.second);
    const table = new Int32Array(most - least + 1);
    const matches = new Int32Array(asked.first.length).fill(-1);
    for (let bucket = 0; bucket + 2 < held.starts.length; bucket++)
      matchPairs(held, asked, bucket, least, table, matches);
    return matches;
  }
};

// src/model/row-index.ts
var ROWS_PER_BUCKET = 64;
function isAscending(column) {
  for (let row = 1; row < column.length; row++) if (column[row] < column[row - 1]) return false;
  return true;
}
function hasCompactRange(column) {
  const [least, most] = boundsOf(column);
  return isCompact(most - least, column.length);
}
var RowIndex = class {
  #scan;
  #buckets;
  #rows;
  /** Set where the key of a row is not its first value, but the first row that has that value. */
  #firsts;
  #repeats;
  constructor(columns) {
    this.#scan = columns.length <= 2 && columns.every(hasCompactRange) ? DIRECT : HASHED;
    this.#firsts = this.#scan === HASHED && !isAscending(columns[0]) ? new CodeIndex(columns[0]) : void 0;
    const keys = this.#keysOf(columns);
    this.#buckets = bucketsFor(keys, this.#scan === DIRECT ? 0 : ROWS_PER_BUCKET);
    this.#rows = group(columns, keys, this.#buckets);
  }
  /** Rows that equal an earlier row, ascending. */
  get repeats() {
    this.#repeats ??= this.#scan.repeats(this.#rows).sort();
    return this.#repeats;
  }
  /** For each row of `columns`, the first equal row of this index, or -1. */
  match(columns) {
    return this.#scan.match(this.#rows, group(columns, this.#keysOf(columns), this.#buckets));
  }
  #keysOf([first]) {
    return this.#firsts?.rowsOf(first) ?? first;
  }
};
function matchedRows(matches) {
  return outside(matches, -1, -1);
}

// src/model/edge-set.ts
var EdgeSet = class _EdgeSet {
  rows;
  columns;
  locate;
  #index;
  #distinct;
  constructor(columns, locate) {
    this.rows = columns[0].length;
    this.columns = columns;
    this.locate = locate;
  }
  static of({ columns, positiveIn }, content) {
    const all = new _EdgeSet(
      columns.map(({ name }) => content.columns.get(name)),
      content.locate
    );
    const labels = positiveIn === void 0 ? void 0 : content.columns.get(positiveIn);
    return labels ? all.where((row) => labels[row] !== 0) : all;
  }
  get index() {
    this.#index ??= new RowIndex(this.columns);
    return this.#index;
  }
  /** Rows that equal an earlier row, ascending. */
  get repeats() {
    return this.index.repeats;
  }
  /** The same set with each row once. */
  get distinct() {
    const { repeats } = this;
    if (repeats.length === 0) return this;
    let next = 0;
    this.#distinct ??= this.where((row) => {
      if (repeats[next] !== row) return true;
      next++;
      return false;
    });
    return this.#distinct;
  }
  /** Asks `keep` about each row, in order. */
  where(keep) {
    const kept = new IntColumn(this.rows);
    for (let row = 0; row < this.rows; row++) if (keep(row)) kept.push(row);
    const rows = kept.finish();
    const { locate } = this;
    return new _EdgeSet(
      this.columns.map((column) => gather(column, rows)),
      (row) => locate(rows[row])
    );
  }
};
function unionOf(sets, width) {
  if (sets.length === 1 && sets[0].columns.length === width) return sets[0];
  const starts = [0];
  for (const { rows } of sets) starts.push(starts.at(-1) + rows);
  const columns = Array.from({ length: width }, (_, at) => concatenate(sets.map((set) => set.columns[at])));
  return new EdgeSet(columns, (row) => {
    const at = lastAtMost(starts, row);
    return sets[at].locate(row - starts[at]);
  });
}

// src/model/structure.ts
var TRAINING_ROUNDS = 3;
var HELD_OUT_ROUNDS = 2;
function mixed(colours, salt) {
  const sent = new Int32Array(colours.length);
  for (let at = 0; at < colours.length; at++) sent[at] = mix(colours[at] + salt);
  return sent;
}
function refine(users, items, before) {
  const after = { users: before.users.slice(), items: before.items.slice() };
  addNeighbours(users, items, mixed(before.users, 1), mixed(before.items, 2), after.users, after.items);
  return after;
}
function coloursOfPresent(colours, present) {
  const kept = new Int32Array(colours.length);
  for (let user = 0; user < colours.length; user++) if (present[user] === 1) kept[user] = colours[user] || 1;
  return kept;
}
function addNeighbours(users, items, fromUser, fromItem, userSums, itemSums) {
  for (let row = 0; row < users.length; row++) {
    const user = users[row];
    const item = items[row];
    userSums[user] += fromItem[item];
    itemSums[item] += fromUser[user];
  }
}
function refineOver(users, items, start, count) {
  const present = new Uint8Array(start.users.length);
  markRows(users, present);
  const rounds = [];
  let colours = start;
  while (rounds.length < count) {
    colours = refine(users, items, colours);
    rounds.push(coloursOfPresent(colours.users, present));
  }
  return [rounds, colours];
}
var known = /* @__PURE__ */ new WeakMap();
function structuresOf(train, others = []) {
  const cached = known.get(train);
  if (cached && others.every((split, at) => split === cached.others[at])) return cached.structures;
  const splits = [train, ...others].map((split) => split.distinct);
  const users = densify(splits.map((split) => split.columns[0]));
  const items = densify(splits.map((split) => split.columns[1]));
  const uncoloured = { users: new Int32Array(users.size), items: new Int32Array(items.size) };
  const [first, trained] = refineOver(users.columns[0], items.columns[0], uncoloured, TRAINING_ROUNDS);
  const rest = others.map(
    (_, at) => refineOver(users.columns[at + 1], items.columns[at + 1], trained, HELD_OUT_ROUNDS)[0]
  );
  const structures = [first, ...rest].map((rounds) => ({ rounds, userOf: users.codeOf }));
  known.set(train, { others, structures });
  return structures;
}
function signatureOf({ rounds }) {
  return sumOfMixed(rounds.at(-1));
}
function userCountOf({ rounds }) {
  return rounds[0].length - positionsOf(rounds[0], 0).length;
}
function usersWithoutCounterpart(here, there, round) {
  const theirs = there.rounds[round].slice().sort();
  const taken = new Int32Array(theirs.length);
  const unmatched = [];
  here.rounds[round].forEach((colour, user) => {
    if (colour === 0) return;
    const last = lastAtMost(theirs, colour);
    if (theirs[last - taken[last]] === colour) taken[last]++;
    else unmatched.push(here.userOf(user));
  });
  return unmatched;
}

export {
  RowIndex,
  matchedRows,
  EdgeSet,
  unionOf,
  structuresOf,
  signatureOf,
  userCountOf,
  usersWithoutCounterpart
};
