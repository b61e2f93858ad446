import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  BLANK,
  NONE,
  boundsOf,
  concatenate,
  differing,
  gather,
  gatherOr,
  isWithin,
  mix,
  outside,
  positionsOf,
  rowsWhere
} from "./chunk-JPHKBJNO.js";

// src/model/code-index.ts
import { randomInt } from "node:crypto";
var HASH_SEED = randomInt(2 ** 30);
function isCompact(range, rows) {
  return range <= 8 * rows + 2 ** 16;
}
function fillByCode(column, least, cells) {
  for (let row = column.length - 1; row >= 0; row--) cells[column[row] - least] = row + 1;
  let distinct = 0;
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] !== 0) distinct++;
  return distinct;
}
function lookUpByCode(codes, least, cells) {
  const rows = new Int32Array(codes.length);
  for (let at = 0; at < codes.length; at++) {
    const cell = codes[at] - least | 0;
    rows[at] = cell >= 0 && cell < cells.length ? cells[cell] - 1 : -1;
  }
  return rows;
}
function countsUpFromZero(column) {
  for (let row = 0; row < column.length; row++) if (column[row] !== row) return false;
  return true;
}
var CodeIndex = class {
  /** How many different codes there are. */
  distinct;
  #column;
  /** Row plus one, or 0: by code where the codes are compact, else by hash. */
  #cells;
  #least;
  #most;
  #compact;
  /** Whether row i holds i, as in most lists. It then needs no cells. */
  #isIdentity;
  #repeats;
  constructor(column) {
    this.#column = column;
    this.#isIdentity = countsUpFromZero(column);
    [this.#least, this.#most] = this.#isIdentity ? [0, column.length - 1] : boundsOf(column);
    const range = this.#most - this.#least + 1;
    this.#compact = isCompact(range, column.length);
    this.#cells = new Int32Array(
      this.#isIdentity ? 0 : this.#compact ? range : 2 ** Math.ceil(Math.log2(column.length * 1.5))
    );
    if (this.#isIdentity) this.distinct = column.length;
    else this.distinct = this.#compact ? fillByCode(column, this.#least, this.#cells) : this.#fillByHash();
  }
  /** Rows whose code an earlier row has. */
  get repeats() {
    const column = this.#column;
    this.#repeats ??= this.distinct === column.length ? new Int32Array(0) : rowsWhere(column.length, (row) => this.rowOf(column[row]) !== row);
    return this.#repeats;
  }
  /** The first row with the code, or -1. */
  rowOf(code) {
    if (code < this.#least || code > this.#most) return -1;
    if (this.#isIdentity) return code;
    return this.#cells[this.#compact ? code - this.#least : this.#hashedCellOf(code)] - 1;
  }
  has(code) {
    return this.rowOf(code) >= 0;
  }
  /** The first row of each of the codes, or -1. It may be `codes` itself. */
  rowsOf(codes) {
    if (this.#isIdentity && isWithin(codes, 0, this.#most)) return codes;
    if (this.#compact && !this.#isIdentity) return lookUpByCode(codes, this.#least, this.#cells);
    const rows = new Int32Array(codes.length);
    for (let at = 0; at < codes.length; at++) rows[at] = this.rowOf(codes[at]);
    return rows;
  }
  /** The positions in `codes` of those that no row has. */
  lacking(codes) {
    const isWholeRange = this.distinct === this.#most - this.#least + 1;
    return isWholeRange ? outside(codes, this.#least, this.#most) : positionsOf(this.rowsOf(codes), -1);
  }
  /** The first row of each distinct code, ascending. */
  firstRows() {
    const column = this.#column;
    return rowsWhere(column.length, (row) => this.rowOf(column[row]) === row);
  }
  #fillByHash() {
    const column = this.#column;
    let distinct = 0;
    for (let row = 0; row < column.length; row++) {
      const cell = this.#hashedCellOf(column[row]);
      if (this.#cells[cell] !== 0) continue;
      this.#cells[cell] = row + 1;
      distinct++;
    }
    return distinct;
  }
  #hashedCellOf(code) {
    const cells = this.#cells;
    const mask = cells.length - 1;
    let cell = mix(code ^ HASH_SEED) & mask;
    while (cells[cell] !== 0 && this.#column[cells[cell] - 1] !== code) cell = cell + 1 & mask;
    return cell;
  }
};
function numberByFirstRow(column, firstRows) {
  const numbers = new Int32Array(column.length);
  const codes = new Int32Array(column.length);
  let count = 0;
  for (let row = 0; row < column.length; row++) {
    if (firstRows[row] === row) codes[count] = column[row];
    numbers[row] = firstRows[row] === row ? count++ : numbers[firstRows[row]];
  }
  return [numbers, codes.subarray(0, count)];
}
function densify(columns) {
  const bounds = columns.map(boundsOf);
  const most = Math.max(-1, ...bounds.map(([, value]) => value));
  const rows = columns.reduce((sum, column) => sum + column.length, 0);
  if (bounds.every(([least]) => least >= 0) && isCompact(most, rows)) {
    return { columns: [...columns], size: most + 1, codeOf: (index) => index };
  }
  const all = concatenate(columns);
  const [numbers, codes] = numberByFirstRow(all, new CodeIndex(all).rowsOf(all));
  let end = 0;
  const parts = columns.map(({ length }) => {
    end += length;
    return numbers.subarray(end - length, end);
  });
  return { columns: parts, size: codes.length, codeOf: (at) => codes[at] };
}

// src/model/join.ts
function ownEntityRows(items, entities) {
  const { ids, names } = items.joined;
  const own = entities.byId.rowsOf(ids).slice();
  for (const row of misalignedRows(items, entities))
    own[row] = names[row] === BLANK ? -1 : entities.byName.rowOf(names[row]);
  return own;
}
function misalignedRows(items, entities) {
  return differing(items.joined.names, entities.namesOf(items.ids));
}
function sharedRows(column, index) {
  const shared = new Uint8Array(column.length);
  for (const row of index.repeats) {
    shared[row] = 1;
    shared[index.rowOf(column[row])] = 1;
  }
  return shared;
}
function ambiguityOf(items, entities, own) {
  const severalEntities = sharedRows(entities.names, entities.byName);
  const severalItems = sharedRows(items.joined.names, items.joined.byName);
  return (row) => {
    if (own[row] < 0 || items.joined.names[row] === BLANK) return void 0;
    if (severalEntities[own[row]]) return "is the name of several entities";
    return severalItems[row] ? "is the name of several items" : void 0;
  };
}
function soleRowsByName(here, there) {
  const [ours, theirs] = [sharedRows(here.names, here.byName), sharedRows(there.names, there.byName)];
  return here.names.map((name, row) => {
    const other = name === BLANK || ours[row] ? -1 : there.byName.rowOf(name);
    return other < 0 || theirs[other] ? -1 : other;
  });
}
var idsThere = /* @__PURE__ */ new WeakMap();
function translate(column, from, to) {
  const known = idsThere.get(from) ?? idsThere.set(from, /* @__PURE__ */ new WeakMap()).get(from);
  if (!known.has(to)) known.set(to, gatherOr(to.ids, to.byName.rowsOf(from.names), NONE));
  return gatherOr(known.get(to), from.byId.rowsOf(column), NONE);
}
function overlapOf(here, there) {
  const { names, byName } = here;
  const rowsThere = there.byName.rowsOf(names);
  const strangers = positionsOf(rowsThere, -1);
  const elsewhere = differing(names, there.namesOf(here.ids));
  const moved = strangers.length === 0 ? elsewhere : elsewhere.filter((row) => rowsThere[row] >= 0);
  const onlyHere = strangers.filter((row) => byName.rowOf(names[row]) === row);
  const shared = byName.distinct - onlyHere.length;
  const movedNames = byName.distinct === here.rows ? moved.length : new CodeIndex(gather(names, moved)).distinct;
  return { shared, sameId: shared - movedNames, onlyHere, moved };
}

export {
  HASH_SEED,
  isCompact,
  CodeIndex,
  densify,
  ownEntityRows,
  misalignedRows,
  sharedRows,
  ambiguityOf,
  soleRowsByName,
  translate,
  overlapOf
};
