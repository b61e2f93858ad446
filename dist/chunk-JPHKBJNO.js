import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  baseNameOf
} from "./chunk-5UTDECC3.js";
import {
  placeText
} from "./chunk-3YCPJSHE.js";
import {
  printable
} from "./chunk-OLVTG7TK.js";

// src/model/int-column.ts
var MOST_EXPECTED = 2 ** 29;
var IntColumn = class {
  values;
  length = 0;
  constructor(expected = 0) {
    this.values = new Int32Array(Math.min(Math.max(16, Math.ceil(expected)), MOST_EXPECTED));
  }
  push(value) {
    if (this.length === this.values.length) this.reserve(1);
    this.values[this.length++] = value;
  }
  /** Makes room for `count` more values, for loops that write to `values` themselves. */
  reserve(count) {
    if (this.length + count <= this.values.length) return;
    const larger = new Int32Array(Math.max(this.length + count, Math.ceil(this.values.length * 1.6)));
    larger.set(this.finish());
    this.values = larger;
  }
  finish() {
    return this.values.subarray(0, this.length);
  }
};
function rowNumbers(count) {
  const numbers = new Int32Array(count);
  for (let row = 0; row < count; row++) numbers[row] = row;
  return numbers;
}
function gather(column, rows) {
  const picked = new Int32Array(rows.length);
  for (let at = 0; at < rows.length; at++) picked[at] = column[rows[at]];
  return picked;
}
function concatenate(columns) {
  if (columns.length === 1) return columns[0];
  const whole = new Int32Array(columns.reduce((sum, column) => sum + column.length, 0));
  let offset = 0;
  for (const column of columns) {
    whole.set(column, offset);
    offset += column.length;
  }
  return whole;
}
function findBounds(column) {
  let least = column[0];
  let most = least;
  for (let row = 1; row < column.length; row++) {
    const value = column[row];
    if (value < least) least = value;
    if (value > most) most = value;
  }
  return [least, most];
}
var knownBounds = /* @__PURE__ */ new WeakMap();
function boundsOf(column) {
  if (column.length === 0) return [0, -1];
  if (!knownBounds.has(column)) knownBounds.set(column, findBounds(column));
  return knownBounds.get(column);
}
function isWithin(column, least, most) {
  const [smallest, largest] = boundsOf(column);
  return column.length === 0 || smallest >= least && largest <= most;
}
function outside(column, least, most) {
  return isWithin(column, least, most) ? new Int32Array(0) : rowsWhere(column.length, (at) => column[at] < least || column[at] > most);
}
function differing(left, right) {
  const positions = new IntColumn();
  for (let at = 0; at < left.length; at++) if (left[at] !== right[at]) positions.push(at);
  return positions.finish();
}
function positionsOf(column, value) {
  const positions = new IntColumn();
  for (let at = column.indexOf(value); at >= 0; at = column.indexOf(value, at + 1)) positions.push(at);
  return positions.finish();
}
function gatherOr(column, rows, absent) {
  const picked = new Int32Array(rows.length);
  for (let at = 0; at < rows.length; at++) picked[at] = rows[at] < 0 ? absent : column[rows[at]];
  return picked;
}
function markRows(rows, marks, mark = 1) {
  for (let at = 0; at < rows.length; at++) if (rows[at] >= 0) marks[rows[at]] = mark;
}
function rowsWhere(count, holds) {
  const rows = new IntColumn();
  for (let row = 0; row < count; row++) if (holds(row)) rows.push(row);
  return rows.finish();
}

// src/model/codebook.ts
import { randomInt } from "node:crypto";

// src/model/random.ts
function mix(value) {
  let bits = Math.imul(value ^ value >>> 16, 2246822507);
  bits = Math.imul(bits ^ bits >>> 13, 3266489909);
  return bits ^ bits >>> 16;
}
function sumOfMixed(values) {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum = sum + mix(values[at]) | 0;
  return sum;
}
var Random = class {
  #state;
  constructor(seed) {
    this.#state = mix(seed);
  }
  /** In [0, 1). */
  next() {
    this.#state = this.#state + 2654435769 | 0;
    return (mix(this.#state) >>> 0) / 2 ** 32;
  }
  below(limit) {
    return Math.floor(this.next() * limit);
  }
  shuffle(values) {
    for (let last = values.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const held = values[last];
      values[last] = values[other];
      values[other] = held;
    }
    return values;
  }
  permutation(size) {
    return this.shuffle(new Int32Array(size).map((_, index) => index));
  }
};

// src/model/codebook.ts
var BLANK = -1;
var NONE = -(2 ** 31);
var LARGEST_PLAIN_CODE = 2 ** 31 - 1;
var PAGE_BITS = 20;
var PAGE_WORDS = 2 ** PAGE_BITS;
var ZERO = 48;
var USUAL_WORDS = 8;
var MOST_EXPECTED2 = 2 ** 24;
function stableHash(bytes, start = 0, end = bytes.length) {
  let hash = 2166136261 | 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ bytes[at], 16777619);
  return hash;
}
function decode(bytes, start, end) {
  return bytes.toString("utf8", start, end);
}
function plainNumber(bytes, start, end) {
  if (end - start > 10 || end === start || bytes[start] === ZERO && end - start > 1) return NONE;
  let value = 0;
  for (let at = start; at < end; at++) {
    const digit = bytes[at] - ZERO;
    if (digit < 0 || digit > 9) return NONE;
    value = value * 10 + digit;
  }
  return value <= LARGEST_PLAIN_CODE ? value | 0 : NONE;
}
function lastWord(view, start, end) {
  if (end >= 4) return view.getInt32(end - 4, true) >>> 32 - 8 * (end - start);
  let word = 0;
  for (let at = start; at < end; at++) word |= view.getUint8(at) << 8 * (at - start);
  return word;
}
function stage(view, start, end, seed, page, to) {
  let hash = seed ^ end - start;
  let next = to;
  page[next++] = end - start;
  for (let at = start; at < end; at += 4) {
    const word = at + 4 <= end ? view.getInt32(at, true) : lastWord(view, at, end);
    page[next++] = word;
    hash = Math.imul(hash ^ word, 2654435761);
    hash ^= hash >>> 15;
  }
  return mix(hash);
}
function wordsFor(bytes) {
  return 2 + (bytes + 3 >> 2);
}
var Codebook = class {
  /** Each text is stored as its length in bytes, its bytes padded to whole words, and its code. */
  #pages = [new Int32Array(PAGE_WORDS)];
  #pageBytes = [];
  #page = this.#pages[0];
  /** Word 0 stays free, so that no text has the address 0. */
  #used = 1;
  /** By token: the page in the high bits, and the word within it in the low bits. */
  #addresses = new IntColumn(1024);
  /** Pairs of hash and address. An address of 0 marks a free slot. */
  #slots = new Int32Array(2 * 1024);
  /** Random, so that no file can be built to collide. Codes follow the order of reading, not the hash. */
  #seed = randomInt(2 ** 30);
  #viewed = new Uint8Array(0);
  #view = new DataView(new ArrayBuffer(0));
  #touched = 0;
  #scratch = Buffer.allocUnsafeSlow(1024);
  constructor() {
    this.ofText("");
  }
  ofText(text) {
    if (text.length * 3 > this.#scratch.length) this.#scratch = Buffer.allocUnsafeSlow(text.length * 3);
    const scratch = this.#scratch;
    for (let at = 0; at < text.length; at++) {
      const unit = text.charCodeAt(at);
      if (unit > 127) return this.ofBytes(scratch, 0, scratch.write(text));
      scratch[at] = unit;
    }
    return this.ofBytes(scratch, 0, text.length);
  }
  ofInteger(value) {
    return value >= 0 && value <= LARGEST_PLAIN_CODE ? Number(value) : this.ofText(BigInt(value).toString());
  }
  ofBytes(bytes, start, end) {
    const plain = plainNumber(bytes, start, end);
    if (plain !== NONE) return plain;
    this.#makeRoom(wordsFor(end - start));
    return this.#intern(this.#used, stage(this.#viewOf(bytes), start, end, this.#seed, this.#page, this.#used));
  }
  /**
   * Appends the codes of `count` texts, given in order as pairs of start and end. A large table misses the cache on every look-up.
   * Reading all their slots first lets the processor wait for those misses together.
   */
  ofRanges(bytes, ranges, count, codes) {
    if (count === 0) return;
    const mostWords = wordsFor(ranges[2 * count - 1] - ranges[0]) + 3 * count;
    if (mostWords > PAGE_WORDS) {
      for (let at = 0; at < count; at++) codes.push(this.ofBytes(bytes, ranges[2 * at], ranges[2 * at + 1]));
      return;
    }
    this.#makeRoom(mostWords);
    codes.reserve(count);
    const values = codes.values.subarray(codes.length, codes.length + count);
    codes.length += count;
    this.#stageAll(this.#viewOf(bytes), ranges, values);
    this.#touched = this.#touch(values);
    for (let at = 0, staged = this.#used; at < count; at++) {
      const start = ranges[2 * at];
      const end = ranges[2 * at + 1];
      const plain = plainNumber(bytes, start, end);
      values[at] = plain === NONE ? this.#intern(staged, values[at]) : plain;
      staged += wordsFor(end - start);
    }
  }
  /** Makes room for so many texts at once, which is cheaper than doubling again and again. */
  expect(texts) {
    this.#addresses.reserve(Math.min(2 * texts, MOST_EXPECTED2));
    if (texts * 3 > this.#slots.length) this.#grow(2 ** Math.ceil(Math.log2(Math.min(texts, MOST_EXPECTED2) * 3)));
  }
  text(code) {
    return code >= 0 ? String(code) : this.#read(code, decode);
  }
  /** A number for the text that doesn't depend on the order in which files were read. */
  stableKey(code) {
    return code >= 0 ? code : this.#read(code, stableHash);
  }
  #read(code, use) {
    const address = this.#addresses.values[~code];
    const number = address >>> PAGE_BITS;
    const word = address & PAGE_WORDS - 1;
    this.#pageBytes[number] ??= Buffer.from(this.#pages[number].buffer);
    return use(this.#pageBytes[number], 4 * (word + 1), 4 * (word + 1) + this.#pages[number][word]);
  }
  #viewOf(bytes) {
    if (bytes !== this.#viewed) this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.#viewed = bytes;
    return this.#view;
  }
  #makeRoom(words) {
    if (this.#used + words <= (this.#used === 0 ? this.#page.length : PAGE_WORDS)) return;
    this.#page = new Int32Array(Math.max(PAGE_WORDS, words));
    this.#pages.push(this.#page);
    this.#used = 0;
  }
  /** Lays the texts out at the free end of the page, and gives their hashes. */
  #stageAll(view, ranges, hashes) {
    for (let at = 0, to = this.#used; at < hashes.length; at++) {
      hashes[at] = stage(view, ranges[2 * at], ranges[2 * at + 1], this.#seed, this.#page, to);
      to += wordsFor(this.#page[to]);
    }
  }
  /** Reads what a look-up of each hash will read. The sum only keeps the reads from being optimised away. */
  #touch(hashes) {
    const slots = this.#slots;
    const mask = slots.length - 2;
    let sum = this.#touched;
    for (let at = 0; at < hashes.length; at++) sum ^= slots[hashes[at] & mask];
    for (let at = 0; at < hashes.length; at++) {
      let slot = hashes[at] & mask;
      while (slots[slot + 1] !== 0 && slots[slot] !== hashes[at]) slot = slot + 2 & mask;
      const address = slots[slot + 1];
      const page = this.#pages[address >>> PAGE_BITS];
      sum ^= page[address & PAGE_WORDS - 1] ^ page[address + USUAL_WORDS & PAGE_WORDS - 1];
    }
    return sum & 65535;
  }
  /** The code of a text that is staged on the current page. It stays on the page only if it is new. */
  #intern(staged, hash) {
    const slots = this.#slots;
    const mask = slots.length - 2;
    let slot = hash & mask;
    for (; slots[slot + 1] !== 0; slot = slot + 2 & mask) {
      const known = slots[slot] === hash ? this.#codeIfEqual(slots[slot + 1], staged) : NONE;
      if (known !== NONE) return known;
    }
    const page = this.#page;
    const to = this.#used;
    const words = wordsFor(page[staged]);
    if (to !== staged) for (let word = 0; word < words; word++) page[to + word] = page[staged + word];
    const code = ~this.#addresses.length;
    page[to + words - 1] = code;
    this.#used += words;
    slots[slot] = hash;
    slots[slot + 1] = this.#pages.length - 1 << PAGE_BITS | to;
    this.#addresses.push(slots[slot + 1]);
    if (this.#addresses.length * 3 > slots.length) this.#grow(slots.length * 2);
    return code;
  }
  #codeIfEqual(address, staged) {
    const stored = this.#pages[address >>> PAGE_BITS];
    const from = address & PAGE_WORDS - 1;
    const page = this.#page;
    const last = wordsFor(page[staged]) - 1;
    for (let word = 0; word < last; word++) if (stored[from + word] !== page[staged + word]) return NONE;
    return stored[from + last];
  }
  #grow(length) {
    const old = this.#slots;
    if (length <= old.length) return;
    const slots = new Int32Array(length);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = old[from] & mask;
      while (slots[slot + 1] !== 0) slot = slot + 2 & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
    this.#slots = slots;
  }
};

// src/model/row-origins.ts
var RowLines = class {
  #rows = new IntColumn();
  #lines = new IntColumn();
  #linesPerRow;
  #offset = Number.NaN;
  /** With `linesPerRow` 0, rows share the line that was last marked, as the items of an adjacency line do. */
  constructor(linesPerRow) {
    this.#linesPerRow = linesPerRow;
  }
  mark(row, line) {
    const offset = line - row * this.#linesPerRow;
    if (offset === this.#offset) return;
    this.#offset = offset;
    this.#rows.push(row);
    this.#lines.push(line);
  }
  locator(path) {
    return (row) => {
      const mark = lastAtMost(this.#rows.finish(), row);
      return { path, line: this.#lines.values[mark] + (row - this.#rows.values[mark]) * this.#linesPerRow };
    };
  }
};
function lastAtMost(ascending, value) {
  let low = 0;
  let high = ascending.length - 1;
  while (low < high) {
    const middle = low + high + 1 >>> 1;
    if (ascending[middle] <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}
function shortPlace({ path, line }) {
  return placeText({ path: printable(baseNameOf(path)).replaceAll("`", "\u02CB"), line });
}

export {
  IntColumn,
  rowNumbers,
  gather,
  concatenate,
  boundsOf,
  isWithin,
  outside,
  differing,
  positionsOf,
  gatherOr,
  markRows,
  rowsWhere,
  mix,
  sumOfMixed,
  Random,
  BLANK,
  NONE,
  LARGEST_PLAIN_CODE,
  stableHash,
  Codebook,
  RowLines,
  lastAtMost,
  shortPlace
};
