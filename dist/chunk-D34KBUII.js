import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  SPLIT_WORD,
  filesMatching,
  matcherOf,
  pathsOf,
  shardsMatching,
  splitsByVariant,
  textSplitsIn,
  usualSplits
} from "./chunk-JLFEZYK7.js";
import {
  openSource
} from "./chunk-MX6JPQZU.js";
import {
  ReleaseFiles,
  loadConfig
} from "./chunk-SGH77IWX.js";
import {
  mappingsIn
} from "./chunk-YW2MIIVZ.js";
import {
  EdgeSet
} from "./chunk-ZQOTNQYN.js";
import {
  CodeIndex
} from "./chunk-C7RRNALL.js";
import {
  ROLE_NOUNS,
  SPACE_ROLES,
  SPLIT_NAMES
} from "./chunk-E7NKYF5O.js";
import {
  countCause
} from "./chunk-ZVFRIKJ3.js";
import {
  NPY_MAGIC,
  NdArray,
  dataTypeOf,
  numbersOf,
  readNpy,
  takeExactly,
  truncated,
  valueCount,
  valueReader
} from "./chunk-BYWRAV34.js";
import {
  composed,
  idCode,
  integerDigits,
  labelCode,
  mayHoldLooseMark,
  withoutFloatSpelling
} from "./chunk-RKHJZ6VJ.js";
import {
  suggestionFor
} from "./chunk-ZVJR33EM.js";
import {
  findColumn,
  isIndexColumn
} from "./chunk-CEGW7JFQ.js";
import {
  LONGEST_PREAMBLE,
  LineReader,
  Tally,
  countsUp,
  expectedRows,
  headerWords,
  isComment,
  isDecoration,
  isEmptyLine,
  isFence,
  mostCommon,
  noRows,
  quotedRow,
  readLines,
  startsWithIndexColumn
} from "./chunk-HUUOIJPZ.js";
import {
  ByteReader,
  peekBytes
} from "./chunk-4FU4FMTK.js";
import {
  BLANK,
  Codebook,
  IntColumn,
  LARGEST_PLAIN_CODE,
  NONE,
  boundsOf,
  concatenate,
  gatherOr,
  lastAtMost,
  rowNumbers
} from "./chunk-JPHKBJNO.js";
import {
  baseNameOf,
  folderOf
} from "./chunk-5UTDECC3.js";
import {
  LIMITS
} from "./chunk-SWDVQTA7.js";
import {
  Problem
} from "./chunk-3YCPJSHE.js";
import {
  compareText,
  counted,
  figure,
  quoted,
  sizeText
} from "./chunk-OLVTG7TK.js";

// src/formats/matrix/pickle-objects.ts
var Global = class {
  name;
  constructor(name) {
    this.name = name;
  }
};
var SparseObject = class {
  format;
  fields = /* @__PURE__ */ new Map();
  constructor(format) {
    this.format = format;
  }
};
var TypeObject = class {
  type;
  constructor(type) {
    this.type = type;
  }
};
var MOST_AXES = 64;
var ALLOWED = [
  /^scipy\.sparse(?:\._?(?:coo|csr|csc|arrays))?\.(coo|csr|csc)_(?:matrix|array)$/,
  /^numpy\._?core\.multiarray\.(_reconstruct|scalar)$/,
  /^numpy\._?core\.numeric\.(_frombuffer)$/,
  /^numpy\.(ndarray|dtype|matrix)$/,
  /^copy_?reg\.(_reconstructor)$/,
  /^(?:builtins|__builtin__)\.(object|bytes)$/,
  /^_codecs\.(encode)$/
];
function malformed(path) {
  return new Problem(
    "The pickle is damaged, or holds no sparse matrix.",
    "Save a SciPy COO, CSR or CSC matrix again.",
    { path }
  );
}
function globalOf(module, name, path) {
  if (typeof module !== "string" || typeof name !== "string") throw malformed(path);
  const allowed = ALLOWED.map((pattern) => pattern.exec(`${module}.${name}`)?.[1]).find(Boolean);
  if (allowed) return new Global(allowed);
  throw new Problem(
    `The pickle names ${quoted(`${module}.${name}`)}, which is not on the allow-list. Nothing in it was run.`,
    "Pickle a plain SciPy COO, CSR or CSC matrix, or save it with `scipy.sparse.save_npz`.",
    { path }
  );
}
function fillArray(array, [shape, type, columnMajor, stored], path) {
  const isShape = Array.isArray(shape) && shape.length <= MOST_AXES && shape.every((length) => Number.isSafeInteger(length) && length >= 0);
  const isBytes = typeof stored === "string" || stored instanceof Uint8Array;
  if (!isShape || !isBytes || !(type instanceof TypeObject) || stored.length !== valueCount(shape) * type.type.size)
    throw malformed(path);
  return Object.assign(array, { shape: [...shape], type: type.type, columnMajor: Boolean(columnMajor), stored });
}
function construct(callable, parameters, path) {
  if (!(callable instanceof Global) || !Array.isArray(parameters)) throw malformed(path);
  const [first, second, third, fourth] = parameters;
  const sparse = callable.name === "_reconstructor" && first instanceof Global ? first.name : callable.name;
  if (["coo", "csr", "csc"].includes(sparse)) return new SparseObject(sparse);
  if (callable.name === "_reconstruct") return new NdArray();
  if (callable.name === "dtype" && typeof first === "string") return new TypeObject(dataTypeOf(first, path));
  if (callable.name === "_frombuffer") return fillArray(new NdArray(), [third, second, fourth === "F", first], path);
  if (callable.name === "bytes" && parameters.length === 0) return Buffer.alloc(0);
  if (callable.name === "encode" && typeof first === "string") return first;
  if (callable.name !== "scalar") throw malformed(path);
  const scalar = fillArray(new NdArray(), [[], first, false, second], path);
  return scalar.type.size <= 8 ? Number(valueReader(scalar.type, scalar.bytes)(0)) : Number.NaN;
}
function setState(target, state, path) {
  if (target instanceof SparseObject && state instanceof Map) target.fields = state;
  else if (target instanceof NdArray && Array.isArray(state) && target.stored.length === 0)
    fillArray(target, state.slice(-4), path);
  else if (target instanceof TypeObject && Array.isArray(state))
    target.type = { ...target.type, bigEndian: state[1] === ">" };
  else throw malformed(path);
}

// src/formats/matrix/pickle.ts
var LONGEST_NAME = 256;
var LONGEST_TEXT = 2 ** 28;
var Unpickler = class {
  #reader;
  #path;
  #stack = [];
  /** The stacks that each open mark has set aside. */
  #outer = [];
  #memo = /* @__PURE__ */ new Map();
  constructor(reader, path) {
    this.#reader = reader;
    this.#path = path;
  }
  async load() {
    for (let step = 0; step < LIMITS.pickleSteps; step++) {
      const opcode = String.fromCharCode(await this.#unsigned(1));
      if (opcode === ".") return this.#pop();
      const value = await this.#literal(opcode);
      if (value !== void 0) this.#stack.push(value);
      else if (!this.#combine(opcode)) await this.#remember(opcode);
    }
    throw this.#overLimit(`${figure(LIMITS.pickleSteps)} instructions`);
  }
  /** The value that an opcode spells out, or undefined for the other opcodes. */
  async #literal(opcode) {
    switch (opcode) {
      case "N":
        return null;
      case "\x88":
      case "\x89":
        return opcode === "\x88";
      case "K":
        return this.#unsigned(1);
      case "M":
        return this.#unsigned(2);
      case "J":
        return (await this.#bytes(4)).readInt32LE();
      case "\x8A":
        return signedOf(await this.#counted(1));
      case "G":
        return (await this.#bytes(8)).readDoubleBE();
      case "\x8C":
        return this.#text(1, "utf8");
      case "X":
        return this.#text(4, "utf8");
      case "U":
        return this.#text(1, "latin1");
      case "T":
        return this.#text(4, "latin1");
      case "C":
        return this.#counted(1);
      case "B":
        return this.#counted(4);
      case "\x8E":
      case "\x96":
        return this.#counted(8);
      case ")":
      case "]":
        return [];
      case "}":
        return /* @__PURE__ */ new Map();
      case "c":
      case "i":
        return globalOf(await this.#line(), await this.#line(), this.#path);
      default:
        return void 0;
    }
  }
  /** Carries out an opcode that works on the stack alone, and says whether it was one. */
  #combine(opcode) {
    const path = this.#path;
    if (opcode === "(") {
      if (this.#outer.push(this.#stack) > LIMITS.nesting) throw this.#overLimit(`${LIMITS.nesting} levels of nesting`);
      this.#stack = [];
    } else if (opcode === "t") {
      const values = this.#popToMark();
      this.#stack.push(values);
    } else if ("\x85\x86\x87".includes(opcode)) this.#stack.push(this.#popMany(opcode.charCodeAt(0) - 132));
    else if (opcode === "a" || opcode === "e") this.#append(opcode === "a" ? this.#popMany(1) : this.#popToMark());
    else if (opcode === "s" || opcode === "u") this.#setItems(opcode === "s" ? this.#popMany(2) : this.#popToMark());
    else if (opcode === "b") {
      const state = this.#pop();
      setState(this.#stack.at(-1), state, path);
    } else if ("\x93\x81R".includes(opcode)) {
      const [first, second] = this.#popMany(2);
      this.#stack.push((opcode === "\x93" ? globalOf : construct)(first, second, path));
    } else return opcode === "\x98";
    return true;
  }
  /** Carries out the opcodes of the memo and of framing, and refuses all others. */
  async #remember(opcode) {
    if (opcode === "\x80" || opcode === "\x95") await this.#bytes(opcode === "\x80" ? 1 : 8);
    else if (opcode === "\x94") this.#memo.set(this.#memo.size, this.#stack.at(-1));
    else if (opcode === "q" || opcode === "r")
      this.#memo.set(await this.#unsigned(opcode === "q" ? 1 : 4), this.#stack.at(-1));
    else if (opcode === "h" || opcode === "j")
      this.#stack.push(this.#memo.get(await this.#unsigned(opcode === "h" ? 1 : 4)));
    else if (opcode === "p")
      throw new Problem("The pickle uses protocol 0.", "Save it with protocol 2 or later.", { path: this.#path });
    else throw malformed(this.#path);
  }
  #append(values) {
    const list = this.#stack.at(-1);
    if (!Array.isArray(list)) throw malformed(this.#path);
    for (const value of values) list.push(value);
  }
  #setItems(keysAndValues) {
    const dictionary = this.#stack.at(-1);
    if (!(dictionary instanceof Map)) throw malformed(this.#path);
    for (let at = 0; at < keysAndValues.length; at += 2) dictionary.set(keysAndValues[at], keysAndValues[at + 1]);
  }
  #pop() {
    return this.#popMany(1)[0];
  }
  #popMany(count) {
    if (this.#stack.length < count) throw malformed(this.#path);
    return this.#stack.splice(-count);
  }
  #popToMark() {
    const values = this.#stack;
    const outer = this.#outer.pop();
    if (!outer) throw malformed(this.#path);
    this.#stack = outer;
    return values;
  }
  #bytes(count) {
    if (this.#reader.offset + count > LIMITS.pickleBytes) throw this.#overLimit(sizeText(LIMITS.pickleBytes));
    return takeExactly(this.#reader, count, this.#path);
  }
  async #unsigned(size) {
    if (size === 1) {
      const byte = await this.#reader.byte();
      if (byte === void 0) throw truncated(this.#path);
      return byte;
    }
    const bytes = await this.#bytes(size);
    return size === 8 ? Number(bytes.readBigUInt64LE()) : bytes.readUIntLE(0, size);
  }
  async #counted(countSize) {
    return this.#bytes(await this.#unsigned(countSize));
  }
  async #text(countSize, encoding) {
    const length = await this.#unsigned(countSize);
    if (length > LONGEST_TEXT) throw this.#overLimit(`${sizeText(LONGEST_TEXT)} for one string`);
    return (await this.#bytes(length)).toString(encoding);
  }
  async #line() {
    let line = "";
    while (!line.endsWith("\n")) {
      if (line.length > LONGEST_NAME) throw malformed(this.#path);
      line += String.fromCharCode(await this.#unsigned(1));
    }
    return line.slice(0, -1);
  }
  #overLimit(limit) {
    const remedy = "Check that it is one SciPy COO, CSR or CSC matrix. Ship a larger one as text.";
    return new Problem(`The pickle is past the limit of ${limit}.`, remedy, { path: this.#path });
  }
};
function signedOf(bytes) {
  if (bytes.length > 9) return Number.NaN;
  const unsigned = bytes.reduceRight((value, byte) => value * 256n + BigInt(byte), 0n);
  return Number(BigInt.asIntN(bytes.length * 8, unsigned));
}
function unpickle(reader, path) {
  return new Unpickler(reader, path).load();
}

// src/formats/matrix/sparse.ts
function inconsistent(what, path) {
  return new Problem(`The matrix is damaged: ${what}.`, "Export it again.", { path });
}
function numbersIn(value, kinds, name, path) {
  if (!(value instanceof NdArray) || !kinds.includes(value.type.kind))
    throw inconsistent(`its ${name} are missing or of the wrong type`, path);
  return numbersOf(value);
}
function expand(pointers, length, stored, path) {
  const ascends = pointers.every((pointer, at) => at === 0 ? pointer === 0 : pointer >= pointers[at - 1]);
  if (pointers.length !== length + 1 || !ascends || pointers[length] > stored) {
    throw inconsistent("its index pointers don't fit its shape and values", path);
  }
  const expanded = new Int32Array(pointers[length]);
  for (let at = 0; at < length; at++) expanded.fill(at, pointers[at], pointers[at + 1]);
  return expanded;
}
function presentOnly(indices, values, codebook) {
  let plain = indices instanceof Int32Array;
  for (let at = 0; plain && at < indices.length; at++) plain = values[at] !== 0 && indices[at] >= 0;
  if (plain) return indices;
  const codes = new IntColumn(indices.length);
  for (let at = 0; at < indices.length; at++) {
    const index = indices[at];
    if (values[at] !== 0) codes.push(index >= 0 && index <= LARGEST_PLAIN_CODE ? index : codebook.ofInteger(index));
  }
  return codes.finish();
}
function coordinatesOf(fields, path) {
  const coordinates = fields.get("coords") ?? [fields.get("row"), fields.get("col")];
  if (Array.isArray(coordinates)) return [0, 1].map((axis) => numbersIn(coordinates[axis], "iu", "indices", path));
  const both = numbersIn(coordinates, "iu", "indices", path);
  return [both.subarray(0, both.length / 2), both.subarray(both.length / 2)];
}
function pairsOfSparse(format, fields, codebook, path) {
  const declared = fields.get("_shape") ?? fields.get("shape");
  const shape = declared instanceof NdArray ? [...numbersOf(declared).subarray(0, 3)] : declared;
  if (!Array.isArray(shape) || shape.length !== 2 || !shape.every((length) => Number.isSafeInteger(length) && length >= 0)) {
    throw inconsistent("its shape is not two lengths", path);
  }
  const values = numbersIn(fields.get("data"), "biuf", "values", path);
  const stored = format === "coo" ? coordinatesOf(fields, path) : [numbersIn(fields.get("indices"), "iu", "indices", path)];
  if (stored.some(({ length }) => length !== values.length))
    throw inconsistent("it has more or fewer indices than values", path);
  let axes = stored;
  if (format !== "coo") {
    const major = expand(
      numbersIn(fields.get("indptr"), "iu", "index pointers", path),
      shape[format === "csr" ? 0 : 1],
      values.length,
      path
    );
    const minor = stored[0].subarray(0, major.length);
    axes = format === "csr" ? [major, minor] : [minor, major];
  }
  return { shape, rows: presentOnly(axes[0], values, codebook), columns: presentOnly(axes[1], values, codebook) };
}
function pairsOfDense(array, path) {
  const { shape, columnMajor } = array;
  if (shape.length !== 2) throw inconsistent("its shape is not two lengths", path);
  const inner = shape[columnMajor ? 0 : 1];
  const [major, minor] = [new IntColumn(), new IntColumn()];
  numbersIn(array, "biuf", "values", path).forEach((value, at) => {
    if (value === 0) return;
    major.push(Math.floor(at / inner));
    minor.push(at % inner);
  });
  return { shape, rows: (columnMajor ? minor : major).finish(), columns: (columnMajor ? major : minor).finish() };
}

// src/formats/matrix/matrix.ts
var NPZ_ARRAYS = /^(format|shape|data|row|col|coords|indices|indptr)\.npy$/;
async function withReader(chunks, use) {
  const reader = new ByteReader(chunks);
  try {
    const result = await use(reader);
    for await (const _ of reader.rest()) ;
    return result;
  } finally {
    await reader.close();
  }
}
async function readNpz(input) {
  const { path } = input;
  const { openZip } = await import("./packed-26WZ6MLC.js");
  const zip = await openZip(input);
  const fields = /* @__PURE__ */ new Map();
  try {
    for (const name of zip.names.filter((entry) => NPZ_ARRAYS.test(entry))) {
      fields.set(name.slice(0, -".npy".length), await withReader(zip.read(name), (reader) => readNpy(reader, path)));
    }
  } finally {
    await zip.close();
  }
  const stored = fields.get("format");
  const format = stored?.bytes.length ? String(valueReader(stored.type, stored.bytes)(0)) : "";
  if (!["coo", "csr", "csc"].includes(format)) {
    throw new Problem("It holds no COO, CSR or CSC matrix.", "Save one with `scipy.sparse.save_npz`.", { path });
  }
  return pairsOfSparse(format, fields, input.codebook, path);
}
async function readPairs(input) {
  const { path, codebook } = input;
  const [head, chunks] = await peekBytes(input.chunks, NPY_MAGIC.length);
  const magic = head.toString("latin1");
  if (magic.startsWith("PK")) return readNpz({ ...input, chunks });
  const value = await withReader(chunks, (reader) => (magic === NPY_MAGIC ? readNpy : unpickle)(reader, path));
  if (value instanceof SparseObject) return pairsOfSparse(value.format, value.fields, codebook, path);
  if (value instanceof NdArray) return pairsOfDense(value, path);
  throw malformed(path);
}
async function readMatrix(input, [rowName, columnName]) {
  const { shape, rows, columns } = await readPairs(input);
  const { path } = input;
  if (rows.length === 0)
    throw new Problem("The matrix is empty: it holds no values.", "Export it again, or remove it.", { path });
  return {
    rows: rows.length,
    columns: /* @__PURE__ */ new Map([
      [rowName, rows],
      [columnName, columns]
    ]),
    locate: () => ({ path }),
    records: rows.length,
    badRows: new Tally(input.codebook),
    quirks: [],
    shape
  };
}

// src/formats/text/cells.ts
var TAB = 9;
var SPACE = 32;
var QUOTE = 34;
var ZERO = 48;
var HASH = 35;
function isBlank(byte) {
  return byte === SPACE || byte === TAB;
}
function isQuoted(bytes, start, end) {
  return end - start >= 2 && bytes[start] === QUOTE && bytes[end - 1] === QUOTE;
}
function mayBeNumber(bytes, start, end) {
  for (let at = start; at < end; at++) if (bytes[at] > 57 && (bytes[at] | 32) !== 101) return false;
  return end > start && end - start < 90 && bytes[start] !== 45;
}
function integerCode(bytes, from, to, codebook) {
  let start = from;
  let end = to;
  while (start < end && isBlank(bytes[start])) start++;
  while (end > start && isBlank(bytes[end - 1])) end--;
  if (isQuoted(bytes, start, end)) {
    start++;
    end--;
  }
  let value = 0;
  let at = start;
  for (; at < end && at < start + 9; at++) {
    const digit = bytes[at] - ZERO;
    if (digit < 0 || digit > 9) break;
    value = value * 10 + digit;
  }
  if (at > start && (at === end || at === end - 2 && bytes[at] === 46 && bytes[at + 1] === ZERO)) return value;
  if (!mayBeNumber(bytes, start, end)) return NONE;
  const digits = integerDigits(bytes.toString("latin1", start, end));
  return digits === void 0 ? NONE : codebook.ofText(digits);
}
function nameCode(bytes, from, to, codebook) {
  let start = from;
  let end = to;
  while (end > start && isBlank(bytes[end - 1])) end--;
  while (start < end && isBlank(bytes[start])) start++;
  if (!isQuoted(bytes, start, end)) {
    if (!mayHoldLooseMark(bytes, start, end)) return codebook.ofBytes(bytes, start, end);
  } else if (bytes.indexOf(QUOTE, start + 1) === end - 1) return nameCode(bytes, start + 1, end - 1, codebook);
  let text = bytes.toString("utf8", start, end);
  for (let layer = 0; layer < 2 && /^".*"$/s.test(text); layer++) text = text.slice(1, -1).replaceAll('""', '"').trim();
  return codebook.ofText(composed(text));
}
function isWhollyQuoted(bytes, start, end) {
  return isQuoted(bytes, start, end) && closingQuote(bytes, start, end) === end - 1;
}
function closingQuote(bytes, start, end) {
  for (let at = start + 1; at < end; at++) {
    if (bytes[at] !== QUOTE) continue;
    if (at + 1 === end || bytes[at + 1] !== QUOTE) return at;
    at++;
  }
  return -1;
}
function doubled(values) {
  const larger = new Int32Array(2 * values.length);
  larger.set(values);
  return larger;
}
var Cells = class {
  count = 0;
  starts = new Int32Array(64);
  ends = new Int32Array(64);
  /** Splits at any byte that `separators` marks. Runs of them count once, and quotes are only punctuation. */
  splitNumbers(bytes, start, end, separators) {
    this.count = 0;
    for (let at = start; at < end; at++) {
      if (separators[bytes[at]] === 1) continue;
      const from = at;
      while (at < end && separators[bytes[at]] === 0) at++;
      this.#add(from, at);
    }
  }
  /** Splits at one delimiter, outside quotes. Runs of spaces count once, and blank cells at the end are dropped. */
  split(bytes, start, to, delimiter) {
    let end = to;
    while (end > start && (isBlank(bytes[end - 1]) || bytes[end - 1] === delimiter)) end--;
    if (isWhollyQuoted(bytes, start, end) && bytes.subarray(start, end).includes(delimiter)) {
      this.split(bytes, start + 1, end - 1, delimiter);
      return;
    }
    this.count = 0;
    for (let at = start; at < end; at++) {
      if (delimiter !== TAB) while (at < end && bytes[at] === SPACE) at++;
      const from = at;
      const closing = bytes[at] === QUOTE && delimiter !== TAB ? closingQuote(bytes, at, end) : -1;
      if (closing > 0) at = closing;
      while (at < end && bytes[at] !== delimiter) at++;
      this.#add(from, at);
    }
  }
  /** Whether the line that was just split is a `#` comment. `#N/A` is a lost value. */
  isComment(bytes) {
    return bytes[this.starts[0]] === HASH && isComment(this.text(bytes, 0));
  }
  text(bytes, cell) {
    return bytes.toString("utf8", this.starts[cell], this.ends[cell]);
  }
  texts(bytes) {
    return Array.from({ length: this.count }, (_, cell) => this.text(bytes, cell));
  }
  #add(start, end) {
    if (this.count === this.starts.length) [this.starts, this.ends] = [doubled(this.starts), doubled(this.ends)];
    this.starts[this.count] = start;
    this.ends[this.count++] = end;
  }
};
function cellsOf(line, delimiter) {
  const bytes = Buffer.from(line);
  const cells = new Cells();
  cells.split(bytes, 0, bytes.length, delimiter.charCodeAt(0));
  return cells.texts(bytes).map((text) => text.trim().replace(/^"(.*)"$/s, "$1"));
}

// src/formats/text/number-dialect.ts
var SAMPLED_LINES = 200;
var NUMBER = /^[-+]?\d+([.,]\d*)?(e[-+]?\d+)?$/i;
var THOUSANDS = /^[1-9]\d{0,2}(,\d{3})+$/;
var INDEX_HEADER = /^(index|idx|row|id)$/i;
function hasCommasInNumbers(lines, variableWidth) {
  const decimal = variableWidth ? /^\d+,0+$/ : /^-?\d+,\d+(e[-+]?\d+)?$/i;
  const rows = lines.filter((line) => line.includes(",")).map((line) => line.split(/[\s;|"]+/).filter(Boolean));
  const fits = (cells) => cells.length > 1 && cells.every((cell) => !cell.includes(",") || decimal.test(cell) || THOUSANDS.test(cell));
  return rows.filter(fits).length * 2 > rows.length;
}
function separatorsOf(sample, variableWidth) {
  const lines = sample.filter((line) => /^[\s",;|]*\d/.test(line) && !/^\s*\d+\s*$/.test(line));
  const isUsual = (mark) => lines.filter((line) => line.includes(mark)).length * 3 >= lines.length;
  const marks = [...";|,"].filter(
    (mark) => isUsual(mark) && !(mark === "," && hasCommasInNumbers(lines, variableWidth))
  );
  return ` 	"${marks.join("")}`;
}
function isHeading(cells, nextLine = "") {
  const words = cells.filter((cell) => !NUMBER.test(cell)).length;
  if (words === cells.length) return cells.some((cell) => !/\d/.test(cell)) || !new RegExp("\\p{L}\\d", "u").test(nextLine);
  const standsApart = !/^[\s"]*\d/.test(nextLine) && !/\d\W+\d/.test(nextLine);
  return words * 2 >= cells.length && (standsApart || words > 1 && words * 2 > cells.length && cells.length !== 3);
}
function namesColumnsByNumber(line, nextLine, split, width) {
  const cells = split(line);
  if (cells[0] !== "0" || cells.length < (width ?? 1) || !countsUp(cells) || !/^"?\d/.test(nextLine)) return false;
  return /^("")?[\t,;|]/.test(line) || line.startsWith(" ") && split(nextLine).length === (width ?? Number.NaN) + 1;
}
function preambleOf(sample, split, width) {
  const preamble = { lines: 0 };
  let headerLine = "";
  for (const line of sample.slice(0, LONGEST_PREAMBLE)) {
    if (!isDecoration(line) && !isComment(line)) {
      const cells = split(line);
      const nextLine = sample[preamble.lines + 1] ?? "";
      const isCount = width !== void 0 && cells.length === 1 && /^"?\d+\W*$/.test(line) && split(nextLine).length !== 1;
      if (isCount && preamble.statedRows === void 0) preamble.statedRows = Number(cells[0]);
      else if (isHeading(cells, nextLine) || namesColumnsByNumber(line, nextLine, split, width)) headerLine = line;
      else return [preamble, headerLine];
    }
    preamble.lines++;
  }
  const isAllHeading = sample.filter((line) => !isDecoration(line) && !isComment(line)).length <= 2;
  return isAllHeading ? [preamble, headerLine] : [{ lines: 0 }, ""];
}
function hasIndexColumn(headerLine, header, rows, width) {
  const usualWidth = mostCommon(rows.map((cells) => cells.length)) ?? 0;
  if (startsWithIndexColumn(headerLine) && (!headerLine.startsWith(" ") || usualWidth > header.length)) return true;
  if (rows.length < 2 || !countsUp(rows.map((cells) => cells[0]))) return false;
  if (width === void 0) return /^(index|idx|row)$/i.test(header[0] ?? "") && /^u(ser)?/i.test(header[1] ?? "");
  if (usualWidth !== width + 1) return false;
  if (header.length === usualWidth) return INDEX_HEADER.test(header[0]);
  const lasts = rows.map((cells) => cells.at(-1));
  return lasts.every((cell) => /^\d+([.,]0+)?$/.test(cell)) && !lasts.every((cell) => /^1([.,]0+)?$/.test(cell));
}
function numberDialectOf(firstLines, width) {
  const sample = firstLines.slice(0, SAMPLED_LINES);
  const marks = separatorsOf(sample, width === void 0);
  const separators = new Uint8Array(256);
  for (const mark of marks) separators[mark.charCodeAt(0)] = 1;
  const between = new RegExp(`[${marks}]+`);
  const split = (line) => line.split(between).filter(Boolean);
  const [preamble, headerLine] = preambleOf(sample, split, width);
  const lines = sample.slice(preamble.lines).filter((line) => !isEmptyLine(line) && !isComment(line));
  const rows = lines.map(split);
  const header = headerWords(headerLine);
  const indented = lines.filter((line) => /^[\t,;|]/.test(line)).length * 2 > lines.length;
  const indexColumn = !indented && hasIndexColumn(headerLine, header, rows, width);
  return {
    preamble,
    header: indexColumn && !startsWithIndexColumn(headerLine) && INDEX_HEADER.test(header[0] ?? "") ? header.slice(1) : header,
    separators,
    indexColumn,
    indented,
    rows: indexColumn ? rows.map((cells) => cells.slice(1)) : rows
  };
}

// src/formats/text/plain-lines.ts
var WAITING_RANGES = new Int32Array(2 * 256);
function readPlainTriples(block, from, separators, columns) {
  const firsts = columns[0].values;
  const seconds = columns[1].values;
  const thirds = columns[2].values;
  const length = block.length;
  let row = columns[0].length;
  let start = from;
  while (start < length && row < firsts.length) {
    let at = start;
    let byte = block[at];
    let first = 0;
    for (; byte >= 48 && byte <= 57; byte = block[++at]) first = Math.imul(first, 10) + byte - 48 | 0;
    if (at === start || at - start > 9 || separators[byte] === 0) break;
    const secondStart = ++at;
    let second = 0;
    for (byte = block[at]; byte >= 48 && byte <= 57; byte = block[++at])
      second = Math.imul(second, 10) + byte - 48 | 0;
    if (at === secondStart || at - secondStart > 9 || separators[byte] === 0) break;
    const thirdStart = ++at;
    let third = 0;
    for (byte = block[at]; byte >= 48 && byte <= 57; byte = block[++at])
      third = Math.imul(third, 10) + byte - 48 | 0;
    if (at === thirdStart || at - thirdStart > 9) break;
    while (byte !== 10 && separators[byte] === 1) byte = block[++at];
    if (byte !== 10) break;
    firsts[row] = first;
    seconds[row] = second;
    thirds[row++] = third;
    start = at + 1;
  }
  for (const column2 of columns) column2.length = row;
  return start;
}
function readPlainAdjacency(block, start, separators, userColumn, itemColumn) {
  const users = userColumn.values;
  const items = itemColumn.values;
  let at = start;
  let row = itemColumn.length;
  let user = -1;
  let byte = block[at];
  while (byte !== 10) {
    const first = at;
    let value = 0;
    for (; byte >= 48 && byte <= 57; byte = block[++at]) value = Math.imul(value, 10) + byte - 48 | 0;
    if (at - first > 9 || row === items.length) return start;
    if (at > first) {
      if (user < 0) user = value;
      else {
        users[row] = user;
        items[row++] = value;
      }
    }
    if (separators[byte] === 1) byte = block[++at];
    else if (byte !== 10) return start;
  }
  if (row === itemColumn.length) return start;
  userColumn.length = row;
  itemColumn.length = row;
  return at + 1;
}
function readPlainNames(block, view, from, delimiter, [ids, names], codebook) {
  const length = block.length;
  const ranges = WAITING_RANGES;
  let waiting = 0;
  let start = from;
  while (start < length) {
    let end = start;
    let allBits = 0;
    for (; end + 4 <= length; end += 4) {
      const word = view.getInt32(end, true);
      const differing = word ^ 168430090;
      allBits |= word;
      if (((differing - 16843009 | 0) & ~differing & 2155905152) !== 0) break;
    }
    for (; block[end] !== 10; end++) allBits |= block[end];
    let nameEnd = end - 1;
    let id = 0;
    for (let scale = 1; nameEnd > start && end - nameEnd <= 9; nameEnd--, scale = Math.imul(scale, 10)) {
      const digit = block[nameEnd] - 48;
      if (digit < 0 || digit > 9) break;
      id = id + Math.imul(digit, scale) | 0;
    }
    if (nameEnd <= start || nameEnd === end - 1 || block[nameEnd] !== delimiter) break;
    const isBareAscii = (allBits & 2155905152) === 0 && block[start] > 34 && block[nameEnd - 1] > 32;
    ids.push(id);
    if (isBareAscii) {
      ranges[waiting++] = start;
      ranges[waiting++] = nameEnd;
    }
    if (waiting === ranges.length || waiting > 0 && !isBareAscii) {
      codebook.ofRanges(block, ranges, waiting >> 1, names);
      waiting = 0;
    }
    if (!isBareAscii) names.push(nameCode(block, start, nameEnd, codebook));
    start = end + 1;
  }
  codebook.ofRanges(block, ranges, waiting >> 1, names);
  return start;
}

// src/formats/text/adjacency.ts
var USUAL_BYTES_PER_ITEM = 4;
var RATING_HEADER = /rating|label|score|weight|time|count/i;
var AdjacencyReader = class extends LineReader {
  #dialect;
  #cells = new Cells();
  #loneUsers;
  constructor(input, dialect) {
    const [first = "", second = ""] = dialect.header;
    const names = /^item/i.test(first) && /^user/i.test(second) ? ["item", "user"] : ["user", "item"];
    super(input, names, dialect.preamble, input.bytes / USUAL_BYTES_PER_ITEM, 0);
    this.#dialect = dialect;
    this.#loneUsers = new Tally(input.codebook);
  }
  readPlainLines(block, from) {
    const { separators, indexColumn } = this.#dialect;
    if (indexColumn) return from;
    const users = this.columns[0];
    const items = this.columns[1];
    let start = from;
    while (start < block.length && !this.#lacksUser(block[start])) {
      const firstRow = users.length;
      const next = readPlainAdjacency(block, start, separators, users, items);
      if (next === start) break;
      this.rowLines.mark(firstRow, ++this.line);
      this.records++;
      start = next;
    }
    return start;
  }
  readLine(block, start, end) {
    const cells = this.#cells;
    cells.splitNumbers(block, start, end, this.#dialect.separators);
    const first = this.#dialect.indexColumn ? 1 : 0;
    if (cells.count <= first || cells.isComment(block)) return;
    this.records++;
    if (this.#lacksUser(block[start])) {
      if (this.reject(block, start, end)) this.explain(block, start, end, "has no user.");
      return;
    }
    this.rowLines.mark(this.columns[0].length, this.line);
    const user = integerCode(block, cells.starts[first], cells.ends[first], this.codebook);
    let badCell = user === NONE ? first : -1;
    for (let cell = first + 1; cell < cells.count && user !== NONE; cell++) {
      const item = integerCode(block, cells.starts[cell], cells.ends[cell], this.codebook);
      if (item !== NONE) {
        this.columns[0].push(user);
        this.columns[1].push(item);
      } else if (badCell < 0) badCell = cell;
    }
    if (badCell >= 0) {
      if (!this.reject(block, start, end)) return;
      this.explain(
        block,
        start,
        end,
        `has ${quoted(cells.text(block, badCell))} where an ID, a whole number from 0, belongs.`
      );
    } else if (cells.count === first + 1 && this.#loneUsers.add(user)) {
      this.#loneUsers.show(
        { path: this.path, line: this.line },
        `User ${quoted(this.codebook.text(user))} has no items.`
      );
    }
  }
  /** In `,5,6` the first item must not pass for the user. */
  #lacksUser(firstByte) {
    const { separators, indented } = this.#dialect;
    return separators[firstByte] === 1 && firstByte !== SPACE && firstByte !== QUOTE && !indented;
  }
  quirks() {
    const message = `It has ${counted(this.#loneUsers.count, "user")} with no items. That is legal, but crashes some loaders.`;
    return [{ found: this.#loneUsers, message, nextStep: "Remove the lines that hold only a user." }];
  }
};
function readAdjacency(input) {
  return readLines(input, (sample) => {
    const dialect = numberDialectOf(sample);
    const rating = dialect.header.slice(2).find((word) => RATING_HEADER.test(word));
    if (rating === void 0 || !/^u(ser|id)/i.test(dialect.header[0])) return new AdjacencyReader(input, dialect);
    throw new Problem(
      `Its header names the column ${quoted(rating)}, whose values would be read as items.`,
      "Set `split-rows: pairs` on the file set in the config.",
      { path: input.path, line: dialect.preamble.lines }
    );
  });
}

// src/formats/text/list-row.ts
var ListRow = class {
  id = NONE;
  idStart = 0;
  idEnd = 0;
  nameStart = 0;
  nameEnd = 0;
  joinStart = 0;
  joinEnd = 0;
  /** Whether the separator before the third column is missing, as in `7abc 127abc`. */
  glued = false;
  /** Whether the line holds nothing but blanks and separators. */
  empty = false;
  /** Whether the last row continued the count, in a list whose names may hold the delimiter unquoted. */
  #inStep = false;
  #form;
  #codebook;
  constructor(form, codebook) {
    this.#form = form;
    this.#codebook = codebook;
  }
  /** Whether the line has an ID. */
  parse(bytes, from, to) {
    const { delimiter, columns, indexColumn } = this.#form;
    let start = from;
    let end = to;
    while (end > start && (isBlank(bytes[end - 1]) || bytes[end - 1] === delimiter)) end--;
    if (bytes[start] === QUOTE && isWhollyQuoted(bytes, start, end)) {
      start++;
      end--;
    }
    this.empty = end === start;
    this.glued = false;
    this.joinStart = this.joinEnd = end;
    if (indexColumn) start = Math.min(end, this.#cellEnd(bytes, start, end) + 1);
    if (columns === "id name") return this.#parseIdFirst(bytes, start, end);
    if (columns === "name id name" || this.#form.moreColumns) {
      if (this.#parseIdBetween(bytes, start, end) || this.#parseGlued(bytes, start, end)) return true;
    }
    if (delimiter === SPACE) return this.#parseIdLast(bytes, start, end, SPACE);
    const firstEnd = this.#cellEnd(bytes, start, to);
    if (firstEnd === to) return delimiter === TAB && this.#parseIdLast(bytes, start, end, SPACE);
    if (firstEnd >= end || !this.#parseIdLast(bytes, start, end, delimiter)) return false;
    return columns === "name id" || delimiter !== TAB || this.nameEnd === firstEnd;
  }
  #cellEnd(bytes, start, end) {
    let at = start;
    while (at < end && bytes[at] !== this.#form.delimiter) at++;
    return at;
  }
  /** Where the text of a cell starts, given where the delimiter before it is. Only a tab leaves blanks to the name. */
  #after(bytes, delimiterAt, end) {
    let at = Math.min(end, delimiterAt + 1);
    if (this.#form.delimiter !== TAB) while (at < end && bytes[at] === SPACE) at++;
    return at;
  }
  #lastCellEnd(bytes, start, end) {
    if (!this.#form.moreColumns) return end;
    return this.#cellEnd(bytes, bytes[start] === QUOTE ? Math.max(start, closingQuote(bytes, start, end)) : start, end);
  }
  #takeId(bytes, start, end) {
    const id = integerCode(bytes, start, end, this.#codebook);
    if (id === NONE) return false;
    this.id = id;
    this.idStart = start;
    this.idEnd = end;
    return true;
  }
  #parseIdLast(bytes, start, end, delimiter) {
    let at = end;
    while (at > start && bytes[at - 1] !== delimiter) at--;
    this.nameStart = start;
    this.nameEnd = Math.max(start, at - 1);
    return this.#takeId(bytes, at, end);
  }
  #parseIdFirst(bytes, from, end) {
    let start = from;
    while (start < end && bytes[start] === SPACE) start++;
    const idEnd = this.#cellEnd(bytes, start, end);
    this.nameStart = this.#after(bytes, idEnd, end);
    this.nameEnd = this.#lastCellEnd(bytes, this.nameStart, end);
    return this.#takeId(bytes, start, idEnd);
  }
  /** Of the numbers in the line, the ID is the one between equal names, else the next in order, else the first. */
  #parseIdBetween(bytes, start, end) {
    const expected = this.#form.inOrder ? Math.max(0, this.id + 1) : NONE;
    const closing = bytes[start] === QUOTE ? closingQuote(bytes, start, end) : -1;
    const nameIsQuoted = closing > 0 && bytes[closing + 1] === this.#form.delimiter;
    let best = 0;
    for (let before = this.#cellEnd(bytes, nameIsQuoted ? closing : start, end); before < end && best < 3; ) {
      const after = this.#cellEnd(bytes, before + 1, end);
      const id = after < end ? integerCode(bytes, before + 1, after, this.#codebook) : NONE;
      if (id !== NONE) {
        const joinStart = this.#after(bytes, after, end);
        const mirrored = before - start === end - joinStart && sameBytes(bytes, start, joinStart, before - start);
        const rank = mirrored ? 3 : id === expected ? 2 : 1;
        if (rank > best) {
          best = rank;
          this.#takeId(bytes, before + 1, after);
          this.nameEnd = before;
          this.joinStart = joinStart;
        }
      }
      before = after;
    }
    const lastIsId = best === 1 && this.#inStep && this.#lastNumber(bytes, start, end) === expected;
    this.#inStep = this.#form.delimiter === SPACE && (lastIsId || best > 0 && this.id === expected);
    if (lastIsId) {
      this.joinStart = end;
      return false;
    }
    this.nameStart = start;
    if (best > 0) this.joinEnd = this.#lastCellEnd(bytes, this.joinStart, end);
    return best > 0;
  }
  #lastNumber(bytes, start, end) {
    return integerCode(
      bytes,
      Math.max(start, bytes.lastIndexOf(this.#form.delimiter, end - 1) + 1),
      end,
      this.#codebook
    );
  }
  /** The reading is unambiguous only because the line ends with its own first column. */
  #parseGlued(bytes, start, end) {
    const nameEnd = this.#cellEnd(bytes, start, end);
    const joinStart = end - (nameEnd - start);
    if (nameEnd === start || joinStart <= nameEnd + 1 || !sameBytes(bytes, start, joinStart, nameEnd - start))
      return false;
    if (!this.#form.glued && integerCode(bytes, nameEnd + 1, end, this.#codebook) !== NONE) return false;
    if (!this.#takeId(bytes, nameEnd + 1, joinStart)) return false;
    this.nameEnd = nameEnd;
    this.joinStart = joinStart;
    this.glued = true;
    return true;
  }
};
function sameBytes(bytes, left, right, length) {
  for (let at = 0; at < length; at++) if (bytes[left + at] !== bytes[right + at]) return false;
  return true;
}

// src/formats/text/list-dialect.ts
var DELIMITERS = ["	", ";", ",", "|", " "];
var ORDERS = ["name id", "name id name", "id name"];
var SAMPLED_ROWS = 100;
var MOST_NUMBERED_TITLES = 2;
var HEADER_WORD = /(^|[^a-z]|user|item|entity|relation|org|remap)(id|idx|index|name)s?([^a-z]|$)/i;
var ID_HEADER = /^((remap|new|mapped|inner)[ _]?)?(id|idx|index)$/i;
function formOf(delimiter, columns, indexColumn = false) {
  return { delimiter: delimiter.charCodeAt(0), columns, indexColumn, inOrder: true, moreColumns: false, glued: true };
}
function idsOf(lines, form, codebook) {
  const row = new ListRow(form, codebook);
  return lines.map((line) => {
    if (!line.includes(String.fromCharCode(form.delimiter))) return NONE;
    const bytes = Buffer.from(line);
    if (!row.parse(bytes, 0, bytes.length)) return NONE;
    return form.columns === "name id name" && row.joinStart === row.joinEnd ? NONE : row.id;
  });
}
function delimiterOf(lines, codebook) {
  const present = DELIMITERS.filter((delimiter) => lines.some((line) => line.includes(delimiter)));
  if (present.length === 1 && present[0] === " ") return " ";
  const scores = present.map((delimiter) => {
    const forms = ORDERS.map((columns) => formOf(delimiter, columns));
    return Math.max(...forms.map((form) => (/* @__PURE__ */ new Set([NONE, ...idsOf(lines, form, codebook)])).size - 1));
  });
  const best = Math.max(...scores);
  return present.find((_, at) => scores[at] >= best * 0.6 && scores[at] > 0) ?? " ";
}
function hasNumber(line, delimiter) {
  return cellsOf(line, delimiter).some((cell) => new RegExp("^-?\\p{Nd}", "u").test(cell)) || /\s\d+\s*$/.test(line);
}
function headerRowOf(top, delimiter) {
  const startsData = (line) => cellsOf(line, delimiter).some((cell) => /^[01]([.,]0+)?$/.test(cell));
  let numberedTitles = 0;
  let headerAt = -1;
  for (const [at, line] of top.entries()) {
    if (isComment(line)) continue;
    const words = line.replace(/^"?Unnamed: 0/i, "");
    if (HEADER_WORD.test(line) && !/\d/.test(words) && cellsOf(line, delimiter).length > 1) {
      if (headerAt >= 0) break;
      headerAt = at;
    } else if (hasNumber(line, delimiter)) {
      if (headerAt >= 0 || startsData(line) || ++numberedTitles > MOST_NUMBERED_TITLES) break;
    }
  }
  return headerAt;
}
function isRemark(line, delimiter, belowHeader) {
  if (!isComment(line)) return false;
  if (!hasNumber(line, delimiter)) return true;
  return !belowHeader && /^\s*"?(#+|\/\/|%) /.test(line) && !/[\s,;|][01]([.,]0+)?\W*$/.test(line);
}
function preambleOf2(sample, delimiter) {
  const top = sample.slice(0, LONGEST_PREAMBLE);
  const headerAt = headerRowOf(top, delimiter);
  const preamble = { lines: headerAt + 1 };
  let header = top[headerAt] ?? "";
  for (const line of top.slice(preamble.lines)) {
    const cells = cellsOf(line, delimiter);
    const isCount = headerAt < 0 && /^"?[1-9]\d*"?[\s,;]*$/.test(line) && preamble.statedRows === void 0;
    if (isCount) preamble.statedRows = Number(/\d+/.exec(line)[0]);
    else if (!isDecoration(line) && !isRemark(line, delimiter, headerAt >= 0)) {
      const unnamedColumns = cells[0] === "" && cells.length > 2 && countsUp(cells.slice(1));
      if (headerAt >= 0 || hasNumber(line, delimiter) && !unnamedColumns) return { preamble, header };
      const next = sample[preamble.lines + 1] ?? "";
      const standsForZero = preamble.statedRows !== void 0 || cells.length > 1 && cellsOf(next, delimiter).filter((cell) => /^\d+$/.test(cell)).join() === "1";
      if (standsForZero && !unnamedColumns && !HEADER_WORD.test(line)) return { preamble, header };
      header = line;
    }
    preamble.lines++;
  }
  const isAllHeading = sample.filter((line) => !isDecoration(line) && !isComment(line)).length <= 2;
  return isAllHeading ? { preamble, header } : { preamble: { lines: headerAt + 1 }, header: top[headerAt] ?? "" };
}
function hasIndexColumn2(header, rows, delimiter, declared) {
  const leastWidth = 1 + (declared ?? "name id").split(" ").length;
  if (rows.filter((cells) => cells.length >= leastWidth).length * 2 <= rows.length) return false;
  if (startsWithIndexColumn(header) && rows.every((cells) => /^\d+$/.test(cells[0]))) return true;
  if (rows.length < 2 || !countsUp(rows.map((cells) => cells[0]))) return false;
  const words = headerWords(header);
  if (words.length > 2) return /^(index|idx|row)$/i.test(words[0]);
  if (delimiter === " " && words.length === 2 && !header.startsWith('"')) return false;
  if (!rows.every((cells) => cells.slice(2).some((cell) => integerDigits(cell) !== void 0))) return false;
  const seconds = rows.map((cells) => integerDigits(cells[1]));
  return seconds.includes(void 0) || !countsUp(seconds) && countsUp(rows.map((cells) => cells[2]));
}
function isInOrder(ids) {
  return ids.filter((id, row) => id === row || id === ids[row - 1] + 1).length * 2 >= ids.length;
}
function isGlued(rows) {
  return rows.filter(([name, last]) => last !== name && last?.endsWith(name)).length * 2 > rows.length;
}
function columnsOf(ids, words, width, usual) {
  const fitting = (columns) => ids(columns).filter((id) => id !== NONE).length;
  const [idLast, idBetween, idFirst] = [fitting("name id"), fitting("name id name"), fitting("id name")];
  const saysIdFirst = words.length >= 2 && ID_HEADER.test(words[0]) && !words.slice(1).some((word) => /id$|index|idx/i.test(word));
  const prefersIdFirst = saysIdFirst || /^remap/i.test(words[0] ?? "") || usual === "id name" && words.length === 0;
  if (idFirst > 0 && (prefersIdFirst ? idFirst >= idLast : idFirst > 2 * Math.max(idLast, idBetween))) return "id name";
  if (words.length >= 3 && idBetween * 3 > idLast) return "name id name";
  if (idBetween !== idLast || idLast === 0 || words.length === 2)
    return idBetween > idLast ? "name id name" : "name id";
  return width >= 3 ? "name id name" : "name id";
}
function widthOf(rows, delimiter, ids) {
  const isParted = delimiter !== " " || rows.every((cells) => cells.every((cell) => /^\d+$/.test(cell))) || isInOrder(ids("name id name")) && new Set(rows.map(([first]) => first)).size > 0.9 * rows.length;
  return isParted ? mostCommon(rows.map((cells) => cells.length)) ?? 0 : 0;
}
function listDialectOf(sample, reading, codebook) {
  const filled = (lines2) => lines2.filter((line) => !isEmptyLine(line)).slice(0, SAMPLED_ROWS);
  const delimiter = delimiterOf(filled(sample), codebook);
  const { preamble, header } = preambleOf2(sample, delimiter);
  const lines = filled(sample.slice(preamble.lines));
  const rows = lines.map((line) => cellsOf(line, delimiter));
  const indexColumn = hasIndexColumn2(header, rows, delimiter, reading.columns);
  const skipped = indexColumn ? 1 : 0;
  const words = headerWords(header).filter((word, at) => !(indexColumn && at === 0 && /^(index|idx|row)$/i.test(word)));
  const ids = (columns2) => idsOf(lines, formOf(delimiter, columns2, indexColumn), codebook);
  const cells = rows.map((row) => row.slice(skipped));
  const width = widthOf(cells, delimiter, ids);
  const found = columnsOf(ids, words, width, reading.usualColumns);
  const columns = reading.columns ?? found;
  const moreColumns = columns === "name id" ? found === "name id name" && (delimiter !== " " || words.length > 2 || ids(columns).includes(NONE)) : delimiter === "	" || words.length > columns.split(" ").length && (delimiter === " " || width >= words.length);
  return {
    ...formOf(delimiter, columns, indexColumn),
    preamble,
    inOrder: isInOrder(ids(columns === "name id" && moreColumns ? found : columns)),
    moreColumns,
    glued: isGlued(cells),
    rival: reading.columns || words.length > 0 ? void 0 : ORDERS.find((order) => order !== columns && !ids(order).includes(NONE)),
    joinNameFirst: !reading.columns && /^(freebase|entity|kg)/i.test(words[0] ?? "") && /^(org|item)/i.test(words[2] ?? "")
  };
}

// src/formats/text/id-list.ts
function columnNamesOf({ columns, joinNameFirst }) {
  if (columns !== "name id name") return ["id", "name"];
  return joinNameFirst ? ["id", "joinName", "name"] : ["id", "name", "joinName"];
}
var IdListReader = class extends LineReader {
  #dialect;
  #row;
  #glued;
  /** Set where the fast path applies. */
  #plainDelimiter;
  #block;
  #view = new DataView(new ArrayBuffer(0));
  constructor(input, reading, sample) {
    const dialect = listDialectOf(sample, reading, input.codebook);
    super(input, columnNamesOf(dialect), dialect.preamble, 2 * expectedRows(input, sample));
    this.#dialect = dialect;
    input.codebook.expect(expectedRows(input, sample));
    this.#row = new ListRow(dialect, input.codebook);
    this.#glued = new Tally(input.codebook);
    const plain = dialect.columns === "name id" && !dialect.indexColumn && !dialect.moreColumns;
    this.#plainDelimiter = plain ? dialect.delimiter : void 0;
  }
  /** Reads `name id`, the form in which entity lists reach millions of rows. */
  readPlainLines(block, from) {
    const delimiter = this.#plainDelimiter;
    if (delimiter === void 0) return from;
    if (block !== this.#block) this.#view = new DataView(block.buffer, block.byteOffset, block.length);
    this.#block = block;
    const firstRow = this.columns[0].length;
    const stop = readPlainNames(block, this.#view, from, delimiter, this.columns, this.codebook);
    this.countPlainRows(firstRow);
    return stop;
  }
  readLine(block, start, end) {
    const row = this.#row;
    if (!row.parse(block, start, end)) {
      if (row.empty) return;
      this.records++;
      if (this.reject(block, start, end, true)) this.explain(block, start, end, "has no ID, a whole number from 0.");
      return;
    }
    const { columns, codebook } = this;
    this.records++;
    this.rowLines.mark(columns[0].length, this.line);
    columns[0].push(row.id);
    columns[1].push(nameCode(block, row.nameStart, row.nameEnd, codebook));
    if (columns.length > 2) columns[2].push(nameCode(block, row.joinStart, row.joinEnd, codebook));
    if (row.glued && this.#glued.add(row.id)) {
      const reading = `${quotedRow(block.toString("utf8", start, end))} was read as ID ${quoted(codebook.text(row.id))}.`;
      this.#glued.show({ path: this.path, line: this.line }, reading);
    }
  }
  quirks() {
    const message = `The separator before the third column is missing in ${counted(this.#glued.count, "row")}. Each ends with its own first column, so they could be read.`;
    const nextStep = "Put a separator after each ID, since other loaders will misread them.";
    return [{ found: this.#glued, message, nextStep }, ...this.#doubts()];
  }
  /** A guess at the order of columns is proved by IDs that run from 0. Any other guess is worth a word. */
  #doubts() {
    const { columns, rival, preamble } = this.#dialect;
    if (rival === void 0) return [];
    const [least, most2] = boundsOf(this.columns[0].finish());
    if (least === 0 && most2 < this.records) return [];
    const message = `It has no header, and its rows fit both \`${columns}\` and \`${rival}\`. They were read as \`${columns}\`.`;
    const found = new Tally(this.codebook);
    found.addText(rival);
    found.show({ path: this.path, line: preamble.lines + 1 }, message);
    return [
      { found, message, nextStep: "Add a header, or state the order of its columns under `lists` on the file set." }
    ];
  }
};
function readIdList(input, reading) {
  return readLines(input, (sample) => {
    const lines = sample.filter((line) => !isEmptyLine(line));
    if (lines.length < 2 || lines.some((line) => /[\s,;|]/.test(line))) return new IdListReader(input, reading, sample);
    const remedy = "Write each name with its ID, as in `name 0`.";
    throw new Problem("It has one column, and a list needs a name and an ID.", remedy, { path: input.path, line: 1 });
  });
}

// src/formats/text/rows-dialect.ts
var HEADER_WORDS = {
  head: /^(h|s|e1|head|subj(ect)?|source|src|from|entity_?1)([ _]?(id|entity|name))?$/i,
  relation: /^(r|p|rel(ation)?|pred(icate)?|property|type)([ _]?(id|name|type))?$/i,
  tail: /^(t|o|e2|tail|obj(ect)?|target|dst|to|entity_?2)([ _]?(id|entity|name))?$/i,
  user: /^(u|user)[ _]?(id|idx|index)?$/i,
  item: /^(i|item)[ _]?(id|idx|index)?$/i,
  entity: /^(e|entity)[ _]?(id|idx|index)?$/i
};
function isNamedHeader(cells) {
  const roles = Object.values(HEADER_WORDS).filter((word) => cells.some((cell) => word.test(cell)));
  const spelledOut = cells.some((cell) => cell.length > 2) || /^(hrt|htr|spo)$/i.test(cells.join(""));
  return spelledOut && roles.length >= Math.min(3, Math.max(2, cells.filter((cell) => !isIndexColumn(cell)).length));
}
function isNumberedHeader(cells) {
  return cells[0] === "" && cells[1] === "0" && countsUp(cells.slice(1));
}
function delimiterOf2(lines, width) {
  const fitting = (delimiter) => {
    const widths = lines.map((line) => cellsOf(line, delimiter).length).filter((count) => count >= width);
    const usual = mostCommon(widths);
    return widths.filter((count) => count === usual).length;
  };
  const candidates = ["	", ";", ",", "|", " "];
  const scores = candidates.map(fitting);
  return candidates.find((_, at) => scores[at] * 2 > lines.length) ?? candidates[scores.indexOf(Math.max(...scores))];
}
function headerRowOf2(cells, usualWidth) {
  const at = cells.slice(0, LONGEST_PREAMBLE).findIndex(isNamedHeader);
  const isRow = (row) => row.filter(Boolean).length === usualWidth && !isComment(row[0]);
  const rowsAbove = cells.slice(0, Math.max(at, 0)).filter(isRow);
  const below = new Set(cells.slice(at).flat());
  return rowsAbove.length > 1 || rowsAbove.flat().some((cell) => below.has(cell)) ? -1 : at;
}
function sniffNames(sample, width) {
  const delimiter = delimiterOf2(
    sample.filter((line) => !isEmptyLine(line)),
    width
  );
  const cells = sample.map((line) => cellsOf(line, delimiter));
  const usualWidth = Math.max(width, mostCommon(cells.map((row) => row.length).filter(Boolean)) ?? 0);
  const headerAt = headerRowOf2(cells, usualWidth);
  const names = new Set(cells.filter((row) => row.length === usualWidth).flat());
  const isTitle = (line, row) => headerAt < 0 && names.size > 0 && (delimiter === " " ? row.length !== usualWidth : row.length <= 1) && !line.split(/[\s,;|]+/).some((word) => word !== "" && names.has(word));
  const preamble = { lines: headerAt + 1 };
  for (const line of sample.slice(preamble.lines, LONGEST_PREAMBLE)) {
    const row = cells[preamble.lines];
    if (row.length === 1 && /^\d+$/.test(row[0]) && preamble.statedRows === void 0)
      preamble.statedRows = Number(row[0]);
    else if (!isDecoration(line) && !/^(#|\/\/|%) /.test(line) && !isTitle(line, row) && !isNumberedHeader(row)) break;
    preamble.lines++;
  }
  const rows = cells.slice(preamble.lines).filter((row) => row.length > 0);
  const announced = startsWithIndexColumn(sample[headerAt < 0 ? preamble.lines - 1 : headerAt] ?? "");
  const header = cells[headerAt] ?? [];
  const firstIsDeclared = header.length === usualWidth && Object.values(HEADER_WORDS).some((word) => word.test(header[0]));
  const counts = !firstIsDeclared && rows.length > 1 && countsUp(rows.map((row) => row[0]));
  const indexColumn = usualWidth > width && (announced || counts);
  return {
    preamble,
    splitting: { delimiter },
    indexColumn,
    header: indexColumn && header.length === usualWidth ? header.slice(1) : header,
    rows: indexColumn ? rows.map((row) => row.slice(1)) : rows
  };
}
function sniffNumbers(sample, width) {
  const { separators, preamble, header, rows, indexColumn } = numberDialectOf(sample, width);
  return { preamble, header, rows, indexColumn, splitting: { separators } };
}
function orderOf(columns, header, width) {
  const named = columns.map(({ name }) => header.findIndex((word) => HEADER_WORDS[name]?.test(word)));
  const known = columns.every(({ name }, at) => named[at] >= 0 || !(name in HEADER_WORDS));
  if (!known || header.length !== width) return columns.map((_, at) => at);
  const others = header.map((_, at) => at).filter((at) => !named.includes(at));
  return named.map((at) => at >= 0 ? at : others.shift());
}
function rowsDialectOf(sample, columns) {
  const hasNames = columns.some(({ kind }) => kind === "name");
  const { indexColumn, ...sniffed } = (hasNames ? sniffNames : sniffNumbers)(sample, columns.length);
  const width = Math.max(columns.length, mostCommon(sniffed.rows.map((row) => row.length)) ?? 0);
  const skipped = indexColumn ? 1 : 0;
  const whole = sniffed.rows.filter((row) => row.length === width);
  const isFloatCell = (at) => hasNames && whole.length > 0 && at >= 0 && whole.every((row) => withoutFloatSpelling(row[at]) !== row[at]);
  return {
    ...sniffed,
    width: width + skipped,
    floatCells: Array.from({ length: width + skipped }, (_, cell) => isFloatCell(cell - skipped)),
    cellOf: orderOf(columns, sniffed.header, width).map((at) => at + skipped)
  };
}

// src/formats/text/rows.ts
function splitRow(cells, { splitting }, block, start, end) {
  if ("delimiter" in splitting) cells.split(block, start, end, splitting.delimiter.charCodeAt(0));
  else cells.splitNumbers(block, start, end, splitting.separators);
  if (cells.count > 0 && "separators" in splitting && cells.isComment(block)) cells.count = 0;
}
var RowsReader = class extends LineReader {
  #declared;
  #dialect;
  #cells = new Cells();
  #codes;
  /** Set where every row is three whole numbers, the form in which graphs reach gigabytes. */
  #tripleSeparators;
  constructor(input, { columns }, sample) {
    const dialect = rowsDialectOf(sample, columns);
    super(
      input,
      columns.map(({ name }) => name),
      dialect.preamble,
      expectedRows(input, sample)
    );
    this.#declared = columns;
    this.#dialect = dialect;
    this.#codes = new Int32Array(columns.length);
    const plain = dialect.width === 3 && dialect.cellOf.join() === "0,1,2" && columns.every(({ kind }) => kind === "integer");
    this.#tripleSeparators = plain && "separators" in dialect.splitting ? dialect.splitting.separators : void 0;
  }
  readPlainLines(block, from) {
    const separators = this.#tripleSeparators;
    if (!separators) return from;
    const firstRow = this.columns[0].length;
    const stop = readPlainTriples(block, from, separators, this.columns);
    this.countPlainRows(firstRow);
    return stop;
  }
  readLine(block, start, end) {
    const cells = this.#cells;
    const { width, cellOf } = this.#dialect;
    splitRow(cells, this.#dialect, block, start, end);
    if (cells.count === 0) return;
    this.records++;
    if (cells.count !== width) {
      if (!this.reject(block, start, end, cells.count < width)) return;
      this.explain(block, start, end, `has ${counted(cells.count, "field")}, and a row needs ${width}.`);
      return;
    }
    const codes = this.#codes;
    for (let at = 0; at < codes.length; at++) {
      codes[at] = this.#codeOf(block, cellOf[at], this.#declared[at]);
      if (codes[at] !== NONE) continue;
      if (this.reject(block, start, end)) this.explain(block, start, end, this.#reason(block, at));
      return;
    }
    this.rowLines.mark(this.columns[0].length, this.line);
    for (let at = 0; at < codes.length; at++) this.columns[at].push(codes[at]);
  }
  #codeOf(block, cell, { kind }) {
    const start = this.#cells.starts[cell];
    const end = this.#cells.ends[cell];
    if (kind === "name") {
      const name = nameCode(block, start, end, this.codebook);
      if (name === BLANK) return NONE;
      return this.#dialect.floatCells[cell] ? this.codebook.ofText(withoutFloatSpelling(this.codebook.text(name))) : name;
    }
    const integer = integerCode(block, start, end, this.codebook);
    if (kind === "integer") return integer;
    return integer >= 0 ? Number(integer > 0) : labelCode(this.#cells.text(block, cell));
  }
  #reason(block, at) {
    const { name, kind } = this.#declared[at];
    if (kind === "name") return `has no ${name}.`;
    const text = quoted(this.#cells.text(block, this.#dialect.cellOf[at]));
    return `has ${text} where the ${name}, ${kind === "label" ? "a number" : "a whole number from 0"}, belongs.`;
  }
};
function readRows(input, reading) {
  return readLines(input, (sample) => new RowsReader(input, reading, sample));
}

// src/formats/text/typed-table.ts
var BACKTICK = 96;
var TYPED_NAME = /^(.+):(token|token_seq|float|float_seq)$/i;
var FLOAT = /^([-+]?((\d+([.,]\d*)?|\.\d+)(e[-+]?\d+)?|nan|inf))?$/i;
function typedHeaderOf(sample, path) {
  for (const [at, line] of sample.slice(0, LONGEST_PREAMBLE).entries()) {
    const typedCount = (delimiter2) => cellsOf(line, delimiter2).filter((cell) => TYPED_NAME.test(cell)).length;
    const [delimiter] = ["	", ",", ";", "|", " "].sort((left, right) => typedCount(right) - typedCount(left));
    if (typedCount(delimiter) === 0 || isComment(line) && line[1] === " ") continue;
    const cells = cellsOf(line, delimiter).map((cell) => /^Unnamed: 0$/i.test(cell) ? "" : cell);
    const names = cells.map((cell) => cell.replace(/:[^:]*$/, ""));
    return {
      line: at + 1,
      delimiter,
      names,
      types: cells.map((cell) => TYPED_NAME.exec(cell)?.[2]?.toLowerCase())
    };
  }
  if (sample.every(isEmptyLine)) throw noRows(path);
  throw new Problem(
    "It has no typed header.",
    "Start it with a line such as `user_id:token`, with a tab between columns.",
    { path, line: 1 }
  );
}
function positionsOf({ names, types, line }, { columns, fields }, path) {
  const named = columns.map((name) => findColumn(names, fields?.[name] ?? `${name}_id`));
  const unclaimed = types.flatMap((type, at) => type === "token" && !named.includes(at) ? at : []);
  return named.map((position, at) => {
    const found = position >= 0 ? position : unclaimed.shift();
    if (found !== void 0) return found;
    throw new Problem(
      `It has no column ${quoted(`${columns[at]}_id:token`)}.`,
      "Add the column, or correct the header.",
      { path, line }
    );
  });
}
var TypedTableReader = class extends LineReader {
  #header;
  #positions;
  #floats;
  #cells = new Cells();
  #misfits;
  /** RecBole reads the columns that it wants by their place, so it takes these rows, and so do we. */
  #unevenRows = new Tally(this.codebook);
  constructor(input, reading, sample) {
    const header = typedHeaderOf(sample, input.path);
    super(input, reading.columns, { lines: header.line }, expectedRows(input, sample));
    this.#header = header;
    this.#positions = positionsOf(header, reading, input.path);
    this.#floats = header.types.flatMap((type, at) => type?.startsWith("float") ? at : []);
    const untyped = header.names.filter((name, at) => name !== "" && !header.types[at]);
    this.#misfits = { examined: 0, found: new Tally(input.codebook), causes: /* @__PURE__ */ new Map(), ignored: untyped };
  }
  readLine(block, start, end) {
    const cells = this.#cells;
    const { delimiter, names } = this.#header;
    cells.split(block, start, end, delimiter.charCodeAt(0));
    if (cells.count === 0) return;
    if (cells.count < names.length && block[start + 1] === SPACE && cells.isComment(block)) return;
    if (cells.count === 1 && block[start] === BACKTICK && isFence(cells.text(block, 0))) return;
    this.records++;
    const fields = cells.count < names.length ? this.#fieldsOf(block, start, end) : cells.count;
    const codes = this.#positions.map((position) => this.#tokenOf(block, position));
    if (codes.includes(NONE)) {
      const name = quoted(names[this.#positions[codes.indexOf(NONE)]]);
      if (this.reject(block, start, end, cells.count < names.length))
        this.explain(block, start, end, `has no ${name}.`);
      return;
    }
    if (fields !== names.length && this.#unevenRows.addBytes(block, start, end)) {
      const message = `It has ${counted(fields, "field")}, and the header has ${names.length}.`;
      this.#unevenRows.show({ path: this.path, line: this.line }, message);
    }
    this.rowLines.mark(this.columns[0]?.length ?? 0, this.line);
    for (let at = 0; at < codes.length; at++) this.columns[at].push(codes[at]);
    this.#checkTypes(block, start, end);
  }
  quirks() {
    const message = `It has ${counted(this.#unevenRows.count, "row")} with more or fewer fields than the header. They were read by the place of each field.`;
    return [{ found: this.#unevenRows, message, nextStep: "Look for a delimiter or a line break inside a value." }];
  }
  finish(endsMidLine) {
    return { ...super.finish(endsMidLine), misfits: this.#misfits };
  }
  /** Counts the blank fields at the end too, up to the header's number. */
  #fieldsOf(block, start, end) {
    const delimiter = this.#header.delimiter.charCodeAt(0);
    let fields = 1;
    for (let at = start; at < end; at++) if (block[at] === delimiter) fields++;
    return Math.min(fields, this.#header.names.length);
  }
  #tokenOf(block, position) {
    if (position >= this.#cells.count) return NONE;
    const start = this.#cells.starts[position];
    const code = nameCode(block, start, this.#cells.ends[position], this.codebook);
    if (code === BLANK) return NONE;
    const mayEndInFraction = code < 0 && block[start] <= ZERO + 9;
    return mayEndInFraction ? idCode(this.codebook.text(code), this.codebook) : code;
  }
  #checkTypes(block, start, end) {
    const { found, causes } = this.#misfits;
    let first;
    this.#misfits.examined++;
    for (const position of this.#floats) {
      const text = position < this.#cells.count ? this.#cells.text(block, position).replaceAll('"', "").trim() : "";
      const type = this.#header.types[position];
      if (type === "float" ? FLOAT.test(text) : text.split(/[\s,]+/).every((value) => FLOAT.test(value))) continue;
      const cause = `${quoted(this.#header.names[position])} must be ${type === "float" ? "a float" : "a sequence of floats"}`;
      countCause(causes, cause);
      first ??= `${cause}, but is ${quoted(text)}.`;
    }
    if (first && found.addBytes(block, start, end)) found.show({ path: this.path, line: this.line }, first);
  }
};
function readTypedTable(input, reading) {
  return readLines(input, (sample) => new TypedTableReader(input, reading, sample));
}

// src/formats/read.ts
function asTable({ columns }) {
  return {
    format: "table",
    header: columns.map(({ name }) => name),
    columns: columns.map(({ name, kind }) => ({ as: name, from: [name], kind: kind === "integer" ? "id" : kind }))
  };
}
async function readContent(input, reading, readText) {
  switch (reading.format) {
    case "id-list":
      return readIdList(input, reading);
    case "adjacency":
      return readAdjacency(input);
    case "rows":
      return /\.npy$/i.test(input.name) ? readContent(input, asTable(reading), readText) : readRows(input, reading);
    case "typed-table":
      return readTypedTable(input, reading);
    case "matrix":
      return readMatrix(input, reading.columns);
    case "table":
      return (await import("./table-HUTCR36A.js")).readTable(input, reading, readText);
  }
}

// src/formats/shards.ts
function joinMisfits(shards, codebook) {
  let all;
  for (const { misfits } of shards) {
    if (!misfits || misfits instanceof Problem) return misfits;
    all ??= { examined: 0, found: new Tally(codebook), causes: /* @__PURE__ */ new Map(), ignored: misfits.ignored };
    all.examined += misfits.examined;
    all.found.absorb(misfits.found);
    for (const [cause, rows] of misfits.causes) countCause(all.causes, cause, rows);
  }
  return all;
}
function joinShards(shards, codebook) {
  const first = shards[0];
  if (shards.length === 1) return first;
  const starts = [0];
  for (const { rows: rows2 } of shards) starts.push(starts.at(-1) + rows2);
  const locators = shards.map(({ locate }) => locate);
  const rows = starts.pop();
  return {
    rows,
    columns: new Map(
      [...first.columns.keys()].map((name) => [name, concatenate(shards.map(({ columns }) => columns.get(name)))])
    ),
    locate(row) {
      const shard = lastAtMost(starts, row);
      return locators[shard](row - starts[shard]);
    },
    records: shards.reduce((sum, { records }) => sum + records, 0),
    badRows: shards.reduce((all, { badRows }) => all.absorb(badRows), new Tally(codebook)),
    quirks: shards.flatMap(({ quirks }) => quirks),
    shape: first.shape && [rows, ...first.shape.slice(1)],
    misfits: joinMisfits(shards, codebook)
  };
}

// src/layouts/data-files.ts
var DATA_EXTENSION = /\.(txt|csv|tsv|dat|data|del|dict|json|jsonl|ndjson|parquet|arrow|feather|npy|npz|pkl|pickle|pt|pth|mat|h5|hdf5|safetensors|bin|inter|user|item|kg|link|ent|rel|net|nt|ttl|xlsx?|gz|zip|tgz|tar|bz2|xz|zst|7z)$/i;
var PROJECT_FILE = /^(benchlint[.-].*|package(-lock)?\.json|[jt]sconfig.*\.json|biome\.json|renovate\.json|(requirements|constraints).*\.txt|cmakelists\.txt|robots\.txt|(readme|licen[cs]e|notice|changelog|third-party-notices)\.txt)$/i;
function isHidden(path) {
  return /(^|\/)(\.|node_modules\/|__pycache__\/|__MACOSX\/|site-packages\/)/.test(path);
}
function isDataFile(path) {
  return DATA_EXTENSION.test(path) && !isHidden(path) && !PROJECT_FILE.test(baseNameOf(path));
}

// src/layouts/sampled-rows.ts
var NUMBER2 = /^[-+]?\d+([.,]\d*)?(e[-+]?\d+)?$/i;
var NO_ROW = /^[\s,;|"]*$|^\s*(#|\/\/) |^```|^sep=/;
var INDEX_HEADER2 = /^(""|"?Unnamed: 0"?)?[\t,;] ?"?[a-z]/i;
var DELIMITERS2 = [/\t/, /;/, /,(?=(?:[^"]*"[^"]*")*[^"]*$)/, /\|/, / +/];
var LONGEST_LINE = 2e3;
var FEWEST_TELLING_ROWS = 8;
function isNumber(cell) {
  return NUMBER2.test(cell);
}
function numberOf(cell) {
  return Number(cell.replace(",", "."));
}
function most(values, holds, share = 0.5) {
  return values.filter(holds).length > values.length * share;
}
function linesOf(sample) {
  return sample.map((line) => line.slice(0, LONGEST_LINE)).filter((line) => !NO_ROW.test(line));
}
function evenRows(rows) {
  const widths = rows.map((cells) => cells.length).sort((left, right) => left - right);
  const even = rows.filter((cells) => cells.length === widths[widths.length >> 1]);
  const mostOdd = Math.max(rows.length < FEWEST_TELLING_ROWS ? 1 : 3, rows.length / 10);
  return even.length > 0 && rows.length - even.length <= mostOdd ? even : void 0;
}
function countsUp2(rows, share) {
  return most(rows.slice(1), (cells, at) => numberOf(cells[0]) === numberOf(rows[at][0]) + 1, share);
}
function hasIndexHeader(lines) {
  return lines.slice(0, 5).some((line) => INDEX_HEADER2.test(line));
}
function wordsOf(line) {
  const decimalCommas = /^\s*\d+(,\d+)?([\s;]+\d+(,\d+)?)+[\s;]*$/.test(line);
  return line.split(decimalCommas ? /[\s;]+/ : /[\s,;|"]+/).filter(Boolean);
}
function numberRowsOf(lines, share) {
  const all = lines.map(wordsOf);
  const rows = all.filter((cells) => isNumber(cells[0] ?? "") && most(cells, isNumber, share));
  if (rows.length === 0 || rows.length * 2 < lines.length) return void 0;
  const above = lines[all.indexOf(rows[0]) - 1] ?? "";
  return {
    header: wordsOf(above.replace(/Unnamed: 0| (?=id\b)/gi, "")),
    rows: hasIndexHeader(lines) ? rows.map((cells) => cells.slice(1)) : rows
  };
}
function nameRowsOf(lines, width) {
  const bare = lines.map((line) => line.replace(/[\s,;]+$/, "").replace(/^"([^"]*)"$/, "$1"));
  return DELIMITERS2.flatMap((delimiter) => {
    const rows = evenRows(
      bare.map((line) => line.split(delimiter).map((cell) => cell.trim().replace(/^"(.*)"$/, "$1")))
    );
    if (!rows || rows[0].length < width) return [];
    const counts = rows[0].length === width + 1 && countsUp2(rows.slice(1).slice(-FEWEST_TELLING_ROWS), 0.99);
    const indexed = rows[0].length > width && (counts || hasIndexHeader(lines));
    return [indexed ? rows.map((cells) => cells.slice(1)) : rows];
  });
}
function columnsOf2(sample, width) {
  const lines = linesOf(sample);
  const rows = nameRowsOf(lines, width)[0] ?? numberRowsOf(lines, 0.99)?.rows ?? [];
  return Array.from({ length: width }, (_, at) => rows.map((cells) => cells[at] ?? ""));
}

// src/layouts/declarations.ts
function partAt(path, reading) {
  return { paths: [path], reading };
}
function rowsAt(path, kinds) {
  return partAt(path, { format: "rows", columns: Object.entries(kinds).map(([name, kind]) => ({ name, kind })) });
}
function idList(role, path, reading) {
  if (path === void 0) return void 0;
  const part = partAt(path, { format: "id-list", ...reading });
  return { label: role, noun: ROLE_NOUNS[role], part, idColumn: "id", nameColumn: "name", contiguous: true };
}
function column(name, noun, space) {
  return { name, noun, domain: space && { space } };
}
function pairs(label, part, { users, items }) {
  return { label, noun: "pair", part, columns: [column("user", "user", users), column("item", "item", items)] };
}
function triples(label, part, { entities, relations } = {}) {
  const columns = [
    column("head", "entity", entities),
    column("relation", "relation", relations),
    column("tail", "entity", entities)
  ];
  return { label, noun: "triple", part, columns };
}
function kindOf(values) {
  return most(values, (value) => !isNumber(value)) ? "name" : "integer";
}
function integerGraph(path, spaces, label = "triples") {
  return triples(label, rowsAt(path, { head: "integer", relation: "integer", tail: "integer" }), spaces);
}
function mapSplits(splits, convert) {
  return Object.fromEntries(
    SPLIT_NAMES.flatMap((name) => splits[name] === void 0 ? [] : [[name, convert(splits[name], name)]])
  );
}
function draftOf(given) {
  const splits = given.splits ?? {};
  const spaces = given.spaces ?? SPACE_ROLES.flatMap((role) => given[role] ?? []);
  const further = given.edges ?? [];
  const usual = [...Object.values(splits), given.interactions, given.graph].filter((one) => one !== void 0);
  const edges = [...usual.filter(({ part }) => !further.some((one) => one.part === part)), ...further];
  const parts = [
    ...[...spaces, ...edges, ...(given.copies ?? []).map(({ copy }) => copy)].map(({ part }) => part),
    ...(given.shapes ?? []).flatMap(({ matrices: matrices2 }) => matrices2),
    ...given.parts ?? []
  ];
  return { ...given, splits, spaces, edges, parts: [...new Set(parts)] };
}

// src/layouts/kgcn.ts
var MAP_NAME = "item_index2entity_id.txt";
var REHASHED_MAP_NAME = "item_index2entity_id_rehashed.txt";
var REHASHED_GRAPH = /^kg(_part\d+)?_rehashed\.txt$/;
var NUMBERING_NOTE = "Its map is not the identity, and `kg_final.txt` may be numbered by the map's rows or by its second column, so the graph was not compared with the ratings. Shipping `kg.txt` settles it.";
async function itemRowsAt(folder, path) {
  const [items, entities] = columnsOf2(await folder.peek(path), 2);
  const isCode = (item) => /^0\d/.test(item) || /\d/.test(item) && !isNumber(item);
  const entityKind = kindOf(entities);
  const part = rowsAt(path, { item: items.some(isCode) ? "name" : kindOf(items), entity: entityKind });
  return {
    items: { label: "items", noun: "item", part, nameColumn: "item", contiguous: false },
    edges: { label: "map", noun: "pair", part, columns: [column("item", "item"), column("entity", "entity")] },
    entityKind,
    isIdentity: most(entities.filter(isNumber), (entity, row) => numberOf(entity) === row)
  };
}
async function rawGraphIn(folder, label, map) {
  const rehashed = folder.matching(REHASHED_GRAPH).map(({ path }) => path);
  const paths = rehashed.length > 0 ? rehashed : [folder.find("kg.txt") ?? []].flat();
  if (paths.length === 0) return void 0;
  const kind = map?.entityKind ?? kindOf(columnsOf2(await folder.peek(paths[0]), 3)[0]);
  return triples(label, { ...rowsAt(paths[0], { head: kind, relation: "name", tail: kind }), paths });
}
function withCopy(folder, stem, declare) {
  const [original, copy] = [folder.find(`${stem}.txt`), folder.find(`${stem}.npy`)].flatMap(
    (path) => path ? declare(path) : []
  );
  return [original, original && copy ? [{ original, copy }] : []];
}
var kgcn = {
  name: "kgcn",
  looksFor: `${MAP_NAME} or ratings_final.txt`,
  async detect(folder) {
    return folder.find(MAP_NAME, REHASHED_MAP_NAME, "ratings_final.txt", "ratings_final.npy") !== void 0;
  },
  async declare(folder) {
    const mapPath = folder.find(REHASHED_MAP_NAME, MAP_NAME);
    const map = mapPath === void 0 ? void 0 : await itemRowsAt(folder, mapPath);
    const [ratings, ratingCopies] = withCopy(folder, "ratings_final", (path) => {
      const rated = pairs("ratings", rowsAt(path, { user: "integer", item: "integer", label: "label" }), {
        items: map?.items
      });
      return { ...rated, noun: "row", columns: [...rated.columns, { name: "label" }] };
    });
    const [final, graphCopies] = withCopy(folder, "kg_final", integerGraph);
    const raw = await rawGraphIn(folder, final ? "raw triples" : "triples", map);
    const graph = map?.isIdentity === false ? raw ?? final : final ?? raw;
    const other = graph === raw ? final : raw;
    const renumbered = map?.isIdentity === false && final !== void 0 && !raw;
    const mapped = renumbered && map.entityKind === "name" ? void 0 : graph;
    const mayBeByRow = renumbered && mapped !== void 0;
    return [
      draftOf({
        items: map?.items,
        spaces: [],
        // Negatives are no likes, but the file's checks cover them too.
        interactions: ratings && { ...pairs("positives", ratings.part, { items: map?.items }), positiveIn: "label" },
        graph,
        edges: [ratings, map?.edges, other && { ...other, mayRepeat: true }].filter((edges) => edges !== void 0),
        itemMap: map && { edges: map.edges, graph: mapped, itemsAreRows: true, graphListsEntities: false, mayBeByRow },
        notes: mayBeByRow ? [NUMBERING_NOTE] : [],
        copies: [...ratingCopies, ...graphCopies],
        usualFiles: [
          { name: MAP_NAME, present: map !== void 0 },
          { name: "kg_final.txt", present: graph !== void 0 },
          { name: "ratings_final.txt", present: ratings !== void 0 }
        ]
      })
    ];
  }
};

// src/layouts/row-form.ts
var MANY_ROWS = 20;
var LARGEST_RATING = 10;
var EARLIEST_TIMESTAMP = 1e8;
var PAIRS_HEADER = /^u(ser|id)\S* \S+ \S*(rat|label|score|weight|time|count|click|play)/i;
var TRIPLES_HEADER = /^(h|head|s|subj)\S* (\S+ )?(r|rel\S*|p|pred\S*)( |$)/i;
function distinctAt(rows, at) {
  return new Set(rows.map((cells) => cells[at]));
}
function isRelationLast(rows, numbered) {
  const [heads, second, third] = [distinctAt(rows, 0), distinctAt(rows, 1), distinctAt(rows, 2)];
  if (numbered) return third.size * 2 < second.size;
  const inHeads = (values) => [...values].filter((value) => heads.has(value)).length;
  const [secondShares, thirdShares] = [inHeads(second), inHeads(third)];
  if (secondShares > thirdShares)
    return third.size < second.size || thirdShares === 0 && secondShares * 2 > second.size;
  return thirdShares === 0 && rows.length >= MANY_ROWS && second.size * 2 > rows.length && third.size < second.size;
}
function triplesForm(rows, numbered) {
  const form = { kind: "triples", numbered, relationLast: isRelationLast(rows, numbered) };
  if (rows[0].length === 3) return form;
  const isLabel = most(rows, (cells) => /^(-?1|0)$/.test(cells[3]), 0.9) && rows.some((cells) => cells[3] === "1");
  return { ...form, fourth: isLabel ? "label" : "time" };
}
function guessedForm(rows) {
  const column2 = (at) => rows.map((cells) => numberOf(cells[at] ?? ""));
  const thirds = column2(2);
  const isTime = (at) => column2(at).every((value) => value > EARLIEST_TIMESTAMP);
  const isFew = (at) => rows.length > MANY_ROWS && distinctAt(rows, at).size * 2 < rows.length;
  const firstsRepeat = distinctAt(rows, 0).size < rows.length;
  if (thirds.every((value) => Math.abs(value) === 1 || value === 0) && (firstsRepeat || rows.length > MANY_ROWS))
    return { kind: "pairs", labelled: true };
  const mayBeRating = thirds.every((value) => value > 0 && value <= LARGEST_RATING);
  if (thirds.some((value) => !Number.isInteger(value)) || isTime(2) || mayBeRating && isTime(3))
    return { kind: "pairs", labelled: false };
  const hasLinePerUser = countsUp2(rows, 0.7) && distinctAt(rows, 0).size > rows.length * 0.8;
  if (hasLinePerUser || !(firstsRepeat || isFew(1) || isFew(2))) return { kind: "adjacency" };
  const form = triplesForm(rows, true);
  return mayBeRating || form.relationLast && !thirds.includes(0) ? { kind: "pairs", labelled: false } : form;
}
function numbersForm({ header, rows: all }, expectsTriples) {
  const isFraction = (cells) => !Number.isInteger(numberOf(cells[0] ?? "0"));
  if (all.every((cells) => cells.length === 1) || most(all, isFraction)) return { kind: "other" };
  const rows = evenRows(all);
  if (!rows || rows[0].length < 3) return { kind: "adjacency", oneItemEach: rows !== void 0 };
  if (PAIRS_HEADER.test(header.join(" ")))
    return { kind: "pairs", labelled: rows.every((cells) => [-1, 0, 1].includes(numberOf(cells[2]))) };
  if (rows[0].length > 5) return { kind: "adjacency" };
  if (expectsTriples || TRIPLES_HEADER.test(header.join(" "))) return triplesForm(rows, true);
  return all.length < FEWEST_TELLING_ROWS ? { kind: "adjacency" } : guessedForm(rows);
}
function namedTriplesForm(rows) {
  const width = rows[0].length;
  if (width > 5 || width > 3 && !most(rows, (cells) => /^-?\d/.test(cells[3]))) return void 0;
  if (most(rows, (cells) => isNumber(cells[2]) && !isNumber(cells[0]), 0.9)) return void 0;
  const form = triplesForm(rows, false);
  const at = form.relationLast ? 2 : 1;
  const recurs = rows.length < 50 || distinctAt(rows, at).size < rows.length * 0.9;
  return recurs && most(rows, (cells) => !isNumber(cells[at])) ? form : void 0;
}
function rowFormOf(sample, expectsTriples = false) {
  const lines = linesOf(sample);
  if (lines.length === 0) return void 0;
  const pure = numberRowsOf(lines, 0.99);
  const named = pure ? void 0 : nameRowsOf(lines, 3).map(namedTriplesForm).find(Boolean);
  const numbers = pure ?? numberRowsOf(lines, 0.7);
  return named ?? (numbers ? numbersForm(numbers, expectsTriples) : { kind: "other" });
}
function holdsOnlyAGraph(folder) {
  return folder.find("relation2id.txt", "relations.dict", "relation_ids.del") !== void 0 && folder.matching(/user|item|rating|^kg(_final)?\./).length === 0;
}
async function rowFormIn(folder, paths, expectsTriples = false) {
  for (const path of paths) {
    const form = rowFormOf(await folder.peek(path), expectsTriples || holdsOnlyAGraph(folder));
    if (form) return form;
  }
  return void 0;
}

// src/layouts/kgat.ts
var listName = (role) => `${ROLE_NOUNS[role]}_list.txt`;
function listsIn(folder, settings) {
  const list = (role) => idList(role, folder.find(listName(role)), { columns: settings.lists?.[role] });
  const items = list("items");
  const joinColumn = settings["item-name-column"] === 1 ? void 0 : "joinName";
  return {
    users: list("users"),
    items: items && { ...items, joinColumn },
    entities: list("entities"),
    relations: list("relations")
  };
}
function alignmentOf({ items, entities }, settings) {
  const nameSetting = "`item-name-column` (1, 3 or none) on the file set";
  return items && entities && { items, entities, byName: settings["item-name-column"] !== "none", nameSetting };
}
async function formsOf(folder, paths, seen, told) {
  const labelled = seen?.kind === "pairs" && seen.labelled;
  const usual = (told ?? seen?.kind) === "pairs" ? { kind: "pairs", labelled } : { kind: "adjacency" };
  const mayDiffer = told !== "adjacency" && seen?.kind === "adjacency" && seen.oneItemEach;
  const forms = /* @__PURE__ */ new Map();
  for (const path of paths) {
    const own = mayDiffer ? await rowFormIn(folder, [path]) : void 0;
    forms.set(path, own?.kind === "pairs" && own.labelled ? own : usual);
  }
  return forms;
}
function hasLists(folder) {
  const lists = ["users", "items", "entities"].filter((role) => folder.find(listName(role)));
  return lists.length >= (folder.find("kg_final.txt") ? 1 : 2);
}
async function graphIn(folder, lists) {
  const path = folder.find("kg_final.txt", "kg.txt");
  if (path === void 0) return void 0;
  if (path !== folder.find("kg.txt") || kindOf(columnsOf2(await folder.peek(path), 3)[1]) === "integer")
    return integerGraph(path, lists);
  const part = rowsAt(path, { head: "integer", relation: "name", tail: "integer" });
  return triples("triples", part, { entities: lists.entities });
}
function splitAt(path, label, form, lists) {
  if (form.kind !== "pairs") return pairs(label, partAt(path, { format: "adjacency" }), lists);
  if (!form.labelled) return pairs(label, rowsAt(path, { user: "integer", item: "integer" }), lists);
  return {
    ...pairs(label, rowsAt(path, { user: "integer", item: "integer", label: "label" }), lists),
    positiveIn: "label"
  };
}
function usualFilesOf({ main, folds }, lists, graph) {
  const optional = !graph && !lists.entities && !lists.relations;
  const list = (role) => ({
    name: listName(role),
    present: lists[role] !== void 0
  });
  return [
    ...folds.length > 0 && Object.keys(main).length === 0 ? [] : usualSplits(main, (split) => `${split}.txt`),
    list("users"),
    list("items"),
    ...optional ? [] : [{ name: "kg_final.txt", present: graph !== void 0 }, list("entities"), list("relations")]
  ];
}
var kgat = {
  name: "kgat",
  looksFor: "train.txt, kg_final.txt or item_list.txt",
  async detect(folder) {
    if (hasLists(folder)) return true;
    const paths = pathsOf(textSplitsIn(folder));
    const form = await rowFormIn(folder, paths);
    const graph = folder.find("kg_final.txt");
    if (paths.length === 0) return graph !== void 0 && !await kgcn.detect(folder);
    if (form === void 0 || graph) return true;
    return form.kind === "adjacency" || form.kind === "pairs";
  },
  async declare(folder, settings) {
    const all = textSplitsIn(folder);
    const seen = await rowFormIn(folder, pathsOf(all));
    const found = seen?.kind === "triples" && !seen.numbered && hasLists(folder) ? { main: {}, folds: [] } : all;
    const lists = listsIn(folder, settings);
    const forms = await formsOf(folder, pathsOf(found), seen, settings["split-rows"]);
    const splitsAt3 = (paths) => mapSplits(paths, (path, name) => splitAt(path, name, forms.get(path), lists));
    const graph = await graphIn(folder, lists);
    const guessedPairs = [...forms.values()].some(({ kind }) => kind === "pairs") && !settings["split-rows"];
    const main = draftOf({
      ...lists,
      splits: splitsAt3(found.main),
      graph,
      tailsApart: !folder.find("kg_final.txt") && !lists.entities,
      alignment: alignmentOf(lists, settings),
      usualFiles: usualFilesOf(found, lists, graph),
      notes: guessedPairs ? ["Each line of its splits was read as one user and one item. `split-rows: adjacency` says otherwise."] : []
    });
    const { users, items } = lists;
    const folds = found.folds.map(
      ([variant, paths]) => draftOf({ variant, fold: true, users, items, spaces: [], splits: splitsAt3(paths) })
    );
    return [main, ...folds];
  }
};

// src/layouts/layout.ts
var Folder = class _Folder {
  path;
  peek;
  #paths = /* @__PURE__ */ new Map();
  constructor(path, files, peek) {
    this.path = path;
    this.peek = peek;
    for (const file of files) {
      const name = baseNameOf(file).toLowerCase().replace(/(\.(gz|zip))+$/, "");
      if (!this.#paths.has(name)) this.#paths.set(name, file);
    }
  }
  without(paths) {
    return new _Folder(
      this.path,
      [...this.#paths.values()].filter((path) => !paths.includes(path)),
      this.peek
    );
  }
  /** The path of the first of these names that is here. */
  find(...names) {
    return names.map((name) => this.#paths.get(name)).find((path) => path !== void 0);
  }
  matching(pattern) {
    return [...this.#paths].flatMap(([name, path]) => {
      const match = pattern.exec(name);
      return match ? { path, groups: match.groups ?? {} } : [];
    });
  }
};

// src/layouts/matrices.ts
var splitPattern = (extensions) => new RegExp(`^${SPLIT_WORD}_?mat(?:rix)?(?:_(?<variant>\\w+))?\\.(?:${extensions})$`);
var PICKLED = splitPattern("pkl|pickle");
var SAVED = splitPattern("npz");
function matrixAt(path) {
  return partAt(path, { format: "matrix", columns: ["user", "item"] });
}
function splitsAt(paths) {
  const splits = mapSplits(paths, (path, label) => ({ label, noun: "pair", part: matrixAt(path), columns: [] }));
  const { train } = splits;
  const axis = (noun, at) => ({
    name: noun,
    noun,
    domain: train && { matrix: train, axis: at }
  });
  for (const split of Object.values(splits)) split.columns = [axis("user", 0), axis("item", 1)];
  return splits;
}
function shapesOf({ train, valid, test }, folder) {
  if (!train) return [];
  const users = { matrix: train, axis: 0 };
  const items = { matrix: train, axis: 1 };
  const side = (stem) => (folder?.matching(new RegExp(`^${stem}(_?mat)?\\.(pkl|pickle|npz)$`)) ?? []).map(({ path }) => matrixAt(path));
  return [
    { label: "splits", matrices: [valid, test].flatMap((split) => split?.part ?? []), fits: [users, items] },
    { label: "trust", matrices: side("trust"), fits: [users, users] },
    { label: "category", matrices: side("category"), fits: [items] }
  ].filter(({ matrices: matrices2 }) => matrices2.length > 0);
}
function copiesOf(splits, saved) {
  const copies = mapSplits(saved, (path, name) => {
    const original = splits[name];
    return original.part.paths[0] === path ? [] : { original, copy: { ...original, part: matrixAt(path) } };
  });
  return Object.values(copies).flat();
}
var matrices = {
  name: "matrices",
  looksFor: "train_mat.pkl, trn_mat.pkl, trnMat.pkl or the same as .npz",
  async detect(folder) {
    return [PICKLED, SAVED].some((pattern) => folder.matching(pattern).length > 0);
  },
  async declare(folder) {
    const [pickled, saved] = [splitsByVariant(folder, PICKLED), splitsByVariant(folder, SAVED)];
    const variants = [.../* @__PURE__ */ new Set([...pickled.keys(), ...saved.keys()])].sort();
    return variants.map((variant) => {
      const paths = { ...saved.get(variant), ...pickled.get(variant) };
      const splits = splitsAt(paths);
      const copies = copiesOf(splits, saved.get(variant) ?? {});
      if (variant !== "") return draftOf({ variant, fold: true, splits, copies, shapes: shapesOf(splits) });
      const graphPath = folder.find("train.txt", "item_list.txt", "kg_final.txt") ? void 0 : folder.find("kg.txt");
      return draftOf({
        splits,
        copies,
        shapes: shapesOf(splits, folder),
        graph: graphPath === void 0 ? void 0 : integerGraph(graphPath),
        tailsApart: true,
        usualFiles: variants.length > 1 && paths.train ? [] : usualSplits(paths, (split) => `${split}_mat.pkl`)
      });
    });
  }
};

// src/layouts/recbole.ts
var ATOMIC_FILE = /^(?<dataset>.+?)(\.(train|valid|dev|test)(?=\.inter))?\.(?<kind>inter|user|item|kg|link)$/;
function typedAt(path, columns, fields) {
  return partAt(path, { format: "typed-table", columns, fields });
}
async function tokenFieldsOf(folder, path) {
  const header = path === void 0 ? void 0 : (await folder.peek(path)).find((line) => /:token/i.test(line));
  return header?.toLowerCase().match(/[^\s,;|":]+(?=:token\b)/g) ?? [];
}
function idFieldsOf(inter, users, items) {
  const pick = (fields, noun, listed) => fields.find((field) => field === `${noun}_id`) ?? listed.find((field) => fields.includes(field));
  const user = pick(inter, "user", users);
  const others = inter.filter((field) => field !== user);
  const afterUser = user === void 0 ? [] : inter.slice(inter.indexOf(user) + 1);
  return { user, item: pick(others, "item", items) ?? afterUser.find((field) => field.endsWith("id")) };
}
async function datasetsIn(folder) {
  const datasets = /* @__PURE__ */ new Set();
  for (const { path, groups } of folder.matching(ATOMIC_FILE)) {
    if (datasets.has(groups.dataset)) continue;
    if (groups.kind === "inter" || (await folder.peek(path)).slice(0, 30).some((line) => /:token/i.test(line))) {
      datasets.add(groups.dataset);
    }
  }
  return [...datasets];
}
async function isSequential(folder, path) {
  return path !== void 0 && (await folder.peek(path)).slice(0, 30).some((line) => /_list:token_seq/i.test(line));
}
async function isClickLog(folder, path) {
  const isLabelled = (await folder.peek(path)).slice(0, 30).some((line) => /\b(label|click):float\b/i.test(line));
  return isLabelled && !(await tokenFieldsOf(folder, path)).some((field) => /user|session|^uid$/.test(field));
}
async function declareDataset(folder, dataset) {
  const find = (...endings) => folder.find(...endings.map((ending) => `${dataset}.${ending}`));
  const inter = find("inter");
  if (inter !== void 0 && !find("user", "link") && await isClickLog(folder, inter)) {
    const notes = ["Its interactions name no user, so only their types were checked."];
    return draftOf({ variant: dataset, parts: [typedAt(inter, [])], notes });
  }
  const splitPaths = { train: find("train.inter"), valid: find("valid.inter", "dev.inter"), test: find("test.inter") };
  const listed = { user: await tokenFieldsOf(folder, find("user")), item: await tokenFieldsOf(folder, find("item")) };
  const fields = idFieldsOf(await tokenFieldsOf(folder, inter ?? splitPaths.train), listed.user, listed.item);
  const tokens = (role) => {
    const noun = ROLE_NOUNS[role];
    const path = find(noun);
    const field = [fields[noun], `${noun}_id`, "id"].find((name) => name && listed[noun].includes(name));
    return path === void 0 ? void 0 : { label: role, noun, part: typedAt(path, [noun], { [noun]: field }), idColumn: noun, contiguous: false };
  };
  const spaces = { users: tokens("users"), items: tokens("items") };
  const likesAt = (path, label) => pairs(label, typedAt(path, ["user", "item"], fields), spaces);
  const splits = mapSplits(splitPaths, likesAt);
  const sequential = await isSequential(folder, splitPaths.train);
  const [kg, link] = [find("kg"), find("link")];
  const graph = kg === void 0 ? void 0 : triples("triples", typedAt(kg, ["head", "relation", "tail"]));
  const links = link === void 0 ? void 0 : {
    label: "links",
    noun: "pair",
    part: typedAt(link, ["item", "entity"]),
    columns: [column("item", "item", spaces.items), column("entity", "entity")]
  };
  return draftOf({
    ...spaces,
    variant: dataset,
    splits: sequential ? {} : splits,
    interactions: inter === void 0 ? void 0 : likesAt(inter, "interactions"),
    graph,
    edges: [
      ...sequential ? Object.values(splits).map((split) => ({ ...split, mayRepeat: true })) : [],
      ...links ? [links] : []
    ],
    itemMap: links && { edges: links, graph, itemsAreRows: false, graphListsEntities: true },
    usualFiles: [
      { name: `${dataset}.inter`, present: inter !== void 0 || splits.train !== void 0 },
      ...graph || links ? [
        { name: `${dataset}.kg`, present: !!graph },
        { name: `${dataset}.link`, present: !!links }
      ] : []
    ],
    notes: sequential ? ["Its splits hold sequences, so they were not compared with each other."] : []
  });
}
var recbole = {
  name: "recbole",
  looksFor: "NAME.inter, NAME.item or NAME.kg",
  async detect(folder) {
    return (await datasetsIn(folder)).length > 0;
  },
  async declare(folder) {
    const drafts = [];
    for (const dataset of await datasetsIn(folder)) drafts.push(await declareDataset(folder, dataset));
    return drafts.length === 1 ? [{ ...drafts[0], variant: void 0 }] : drafts;
  }
};

// src/layouts/tables.ts
var cellColumn = (name) => `cell:${name}`;
function readingOf(table) {
  const { id, name, key = [], references = {}, text, schema, header, delimiter, decimal } = table;
  const one = (as, from, kind) => from === void 0 ? [] : [{ as, from: [from], kind }];
  const columns = [
    ...one("id", id, "id"),
    ...one("name", name, "name"),
    ...[.../* @__PURE__ */ new Set([...key, ...Object.keys(references)])].flatMap(
      (from) => one(cellColumn(from), from, key.includes(from) ? "id" : "reference")
    ),
    ...text ? [{ as: "filled", from: text, kind: "filled" }] : []
  ];
  return { format: "table", columns, schema, header, delimiter, decimal };
}
function withUserFirst(key) {
  const [first = "", second = "", ...rest] = key;
  const isUser = (name) => /^(user|uid|customer)/i.test(name);
  return isUser(second) && !isUser(first) ? [second, first, ...rest] : [...key];
}
function faultOf(table) {
  const { path, splits, key, id } = table;
  if (path === void 0 === (splits === void 0))
    return ["needs either `path` or `splits`", "Give one of the two."];
  if (splits && !key && id === void 0)
    return ["has `splits` and no `key`", "Name the columns that identify a row, as in `key: [user_id, item_id]`."];
  const misplaced = ["name", "same-ids-as", "text", "contiguous"].find(
    (setting) => splits && setting in table
  );
  if (misplaced)
    return [
      `has \`splits\`, so \`${misplaced}\` can't apply`,
      "Declare the rows that have IDs as a table of their own."
    ];
  if (table.contiguous && id === void 0) return ["is `contiguous` and has no `id`", "Name its column of IDs."];
  return void 0;
}
var Tables = class {
  #tables;
  #paths;
  #problemAt;
  /** The rows of each table without splits, and the items of each file set. */
  #spaces = /* @__PURE__ */ new Map();
  constructor(tables, paths, sets, problemAt) {
    this.#tables = new Map(Object.entries(tables));
    this.#paths = paths;
    this.#problemAt = problemAt;
    for (const { name, items } of sets) if (items) this.#spaces.set(name, items);
    for (const [name, table] of this.#tables) {
      const fault = faultOf(table);
      if (fault) throw problemAt(["tables", name], `The table ${quoted(name)} ${fault[0]}.`, fault[1]);
      if (table.path !== void 0) this.#spaces.set(name, this.#rowsOf(name, table, table.path));
    }
  }
  declare() {
    return [...this.#tables].map(([name, table]) => {
      const draft = table.splits ? this.#splitTable(name, { ...table, key: table.key ?? [table.id], id: void 0 }) : this.#wholeTable(name, table);
      return { ...draft, name, layout: "tables", folder: folderOf(draft.parts[0].paths[0]) };
    });
  }
  /** A pattern that matches nothing stays as it is, so that the checks that need it are blocked by its absence. */
  #partOf(pattern, table) {
    const paths = shardsMatching(this.#paths, pattern);
    return { paths: paths.length > 0 ? paths : [pattern], reading: readingOf(table) };
  }
  #rowsOf(label, table, pattern) {
    return {
      label,
      noun: "row",
      part: this.#partOf(pattern, table),
      idColumn: table.id === void 0 ? void 0 : "id",
      nameColumn: table.name === void 0 ? void 0 : "name",
      contiguous: table.contiguous ?? false
    };
  }
  #target(keys, name) {
    const space = this.#spaces.get(name);
    if (space) return space;
    const remedy = suggestionFor(name, [...this.#spaces.keys()], "Declare the table that holds the IDs.");
    throw this.#problemAt(
      ["tables", ...keys],
      `No table with a \`path\`, and no file set with items, is called ${quoted(name)}.`,
      remedy
    );
  }
  #column(name, { references = {} }, from) {
    const target = Object.hasOwn(references, from) ? this.#target([name, "references", from], references[from]) : void 0;
    return { name: cellColumn(from), label: from, domain: target && { space: target } };
  }
  /** The key as one edge set, and the other references as another. */
  #edgesOf(name, table, label, part) {
    const { key = [], references = {} } = table;
    const others = Object.keys(references).filter((from) => !key.includes(from));
    const edges = (columns) => columns.length === 0 ? void 0 : { label, noun: "row", part, columns: columns.map((from) => this.#column(name, table, from)) };
    const keyed = edges(withUserFirst(key));
    if (keyed && key.length >= 2)
      keyed.columns = keyed.columns.map((one, at) => ({ ...one, noun: ["user", "item"][at] }));
    const referring = edges(others);
    return { keyed, referring: referring && { ...referring, mayRepeat: true } };
  }
  #splitTable(name, table) {
    const all = mapSplits(
      table.splits,
      (pattern, label) => this.#edgesOf(name, table, label, this.#partOf(pattern, table))
    );
    const splits = mapSplits(all, ({ keyed }) => keyed);
    if (Object.keys(splits).length === 0)
      throw this.#problemAt(["tables", name, "splits"], "`splits` is empty.", "Give `train`, `valid` or `test`.");
    const edges = Object.values(all).flatMap(({ keyed, referring }) => referring ? [keyed, referring] : [keyed]);
    return draftOf({ splits, edges });
  }
  #wholeTable(name, table) {
    const rows = this.#spaces.get(name);
    const { keyed, referring } = this.#edgesOf(name, table, name, rows.part);
    const sameAs = table["same-ids-as"];
    const items = sameAs === void 0 ? void 0 : this.#target([name, "same-ids-as"], sameAs);
    if (items === rows)
      throw this.#problemAt(
        ["tables", name, "same-ids-as"],
        "A table has the same IDs as itself.",
        "Name another table."
      );
    const byName = items?.nameColumn !== void 0 && rows.nameColumn !== void 0;
    const alignment = items && (rows.idColumn || byName) ? { items, entities: rows, byName, partial: table.text !== void 0, nameSetting: "`name` on both tables" } : void 0;
    const shapes = items && !rows.idColumn ? [{ label: name, matrices: [rows.part], fits: [{ space: items }] }] : [];
    return draftOf({
      spaces: [rows],
      interactions: keyed && keyed.columns.length >= 2 ? keyed : void 0,
      edges: [keyed, referring].filter((edges) => edges !== void 0),
      alignment,
      shapes,
      texts: table.text ? [{ items: items ?? rows, table: rows, filled: "filled", columns: table.text }] : [],
      notes: items && !byName ? [
        `Its rows and those of ${quoted(sameAs)} don't both have names, so their identity can't be verified by name.`
      ] : []
    });
  }
};

// src/layouts/triples.ts
var CONVENTIONS = [
  {
    variant: "openke",
    splitName: (split) => `${split}2id.txt`,
    entities: "entity2id.txt",
    relations: "relation2id.txt",
    listColumns: "name id",
    relationLast: true
  },
  {
    variant: "libkge",
    splitName: (split) => `${split}.del`,
    entities: "entity_ids.del",
    relations: "relation_ids.del",
    listColumns: "id name",
    relationLast: false
  }
];
function splitAt2(path, label, { numbered, relationLast, fourth }, spaces) {
  const kind = numbered ? "integer" : "name";
  const kinds = relationLast ? { head: kind, tail: kind, relation: kind } : { head: kind, relation: kind, tail: kind };
  if (fourth) kinds[fourth] = fourth === "label" ? "label" : kind;
  const edges = triples(label, rowsAt(path, kinds), spaces);
  if (fourth === "time") return { ...edges, columns: [...edges.columns, { name: "time" }] };
  return fourth === "label" ? { ...edges, positiveIn: "label" } : edges;
}
async function splitsAt2(folder, paths, form) {
  const forms = /* @__PURE__ */ new Map();
  for (const path of Object.values(paths)) {
    const own = rowFormOf(await folder.peek(path));
    const labelled = form.fourth !== "time" && own?.kind === "triples" && own.fourth === "label";
    forms.set(path, { ...form, fourth: labelled ? "label" : form.fourth === "time" ? "time" : void 0 });
  }
  return mapSplits(paths, (path, name) => splitAt2(path, name, forms.get(path)));
}
function pathsBy(folder, { splitName }) {
  return {
    train: folder.find(splitName("train")),
    valid: folder.find(splitName("valid")),
    test: folder.find(splitName("test"))
  };
}
function conventionsIn(folder) {
  return CONVENTIONS.filter((convention) => Object.values(pathsBy(folder, convention)).some(Boolean));
}
function declareNumbered(folder, convention, { lists }) {
  const list = (role) => idList(role, folder.find(convention[role]), { usualColumns: convention.listColumns, columns: lists?.[role] });
  const spaces = { entities: list("entities"), relations: list("relations") };
  const paths = pathsBy(folder, convention);
  const form = { kind: "triples", numbered: true, relationLast: convention.relationLast };
  return draftOf({
    ...spaces,
    variant: convention.variant,
    splits: mapSplits(paths, (path, name) => splitAt2(path, name, form, spaces)),
    usualFiles: [
      ...usualSplits(paths, convention.splitName),
      ...["entities", "relations"].map((role) => ({
        name: convention[role],
        present: spaces[role] !== void 0
      }))
    ]
  });
}
function plainSplitsIn(folder) {
  const splits = textSplitsIn(folder);
  return pathsOf(splits).length > 0 ? splits : textSplitsIn(folder, "tsv");
}
async function declarePlain(folder, mustBeTriples) {
  const found = plainSplitsIn(folder);
  const seen = await rowFormIn(folder, pathsOf(found), mustBeTriples);
  if (pathsOf(found).length === 0 || seen?.kind !== "triples" && !mustBeTriples) return [];
  const form = seen?.kind === "triples" ? seen : { kind: "triples", numbered: false, relationLast: false };
  const drafts = [
    draftOf({
      splits: await splitsAt2(folder, found.main, form),
      usualFiles: usualSplits(found.main, (split) => `${split}.txt`),
      notes: form.numbered ? [
        "Its rows of numbers were read as triples. If they are users and items, declare the set with `layout: kgat` and `split-rows`."
      ] : []
    })
  ];
  for (const [variant, paths] of found.folds)
    drafts.push(draftOf({ variant, fold: true, splits: await splitsAt2(folder, paths, form) }));
  return drafts.filter(({ parts }) => parts.length > 0);
}
var triples2 = {
  name: "triples",
  looksFor: "train.txt, train2id.txt or train.del",
  async detect(folder) {
    return conventionsIn(folder).length > 0 || (await rowFormIn(folder, pathsOf(plainSplitsIn(folder))))?.kind === "triples";
  },
  async declare(folder, settings) {
    const numbered = conventionsIn(folder).map((convention) => declareNumbered(folder, convention, settings));
    const plain = await declarePlain(folder, numbered.length === 0);
    if (plain.length === 0 && numbered[0]) numbered[0].variant = void 0;
    return [...plain, ...numbered];
  }
};

// src/layouts/declare.ts
var LAYOUTS = [[recbole], [kgat, kgcn], [triples2], [matrices]];
async function setsOf(layout, folder, settings, name, suffix) {
  const drafts = (await layout.declare(folder, settings)).filter(({ parts }) => parts.length > 0);
  return drafts.map((draft) => {
    const variant = [suffix, draft.variant].filter(Boolean).join("-") || void 0;
    return { ...draft, variant, name: variant ? `${name}#${variant}` : name, layout: layout.name, folder: folder.path };
  });
}
async function detectIn(folder, declared) {
  const here = declared.filter((set) => set.folder === folder.path);
  const sets = [];
  for (const rivals of LAYOUTS) {
    if (here.some((set) => rivals.some(({ name }) => name === set.layout))) continue;
    const unread = folder.without([...here, ...sets].flatMap(({ parts }) => parts.flatMap(({ paths }) => paths)));
    for (const layout of rivals) {
      if (!await layout.detect(unread)) continue;
      sets.push(
        ...await setsOf(layout, folder, {}, folder.path, here.length + sets.length > 0 ? layout.name : void 0)
      );
      break;
    }
  }
  return sets;
}
function runsSet({ logs, patience, "epoch-cap": epochCap }, paths) {
  const reading = { format: "log", epochCap, patience };
  const found = logs.flatMap((pattern) => {
    const matches = filesMatching(paths, pattern);
    return matches.length > 0 ? matches : pattern;
  });
  const parts = [...new Set(found)].map((path) => partAt(path, reading));
  return { ...draftOf({ parts }), name: "runs", layout: "runs", folder: "." };
}
function foldersOf(paths, peek) {
  const files = /* @__PURE__ */ new Map();
  for (const path of paths) files.get(folderOf(path))?.push(path) ?? files.set(folderOf(path), [path]);
  const sorted = [...files].sort(([left], [right]) => compareText(left, right));
  return new Map(sorted.map(([path, inside]) => [path, new Folder(path, inside, peek)]));
}
async function declareSets(paths, settings, peek, problemAt) {
  const tables = settings.tables ?? {};
  const tablePatterns = Object.values(tables).flatMap(({ path, splits }) => path ?? Object.values(splits ?? {}));
  const isSplit = (path) => new RegExp(`^${SPLIT_WORD}`, "i").test(baseNameOf(path));
  const inTables = new Set(tablePatterns.flatMap((pattern) => filesMatching(paths, pattern)).filter(isSplit));
  const folders = foldersOf(paths, peek);
  const declared = [];
  const problems = [];
  for (const [name, { layout: layoutName, path, ...rest }] of Object.entries(settings.sets ?? {})) {
    const layout = LAYOUTS.flat().find((one) => one.name === layoutName);
    const sets2 = await setsOf(layout, folders.get(path) ?? new Folder(path, [], peek), rest, name);
    declared.push(...sets2);
    if (sets2.length > 0) continue;
    const why = path !== "." && isHidden(`${path}/`) ? "is hidden, and so never read" : `holds no ${layout.looksFor}`;
    const cause = `The file set ${quoted(name)} has no files: ${quoted(path)} ${why}.`;
    problems.push(problemAt(["sets", name], cause, "Correct its `path` or `layout`, or remove it from the config."));
  }
  const sets = [...declared];
  const loose = paths.filter((path) => !isHidden(path) && !inTables.has(path));
  for (const folder of foldersOf(loose, peek).values()) sets.push(...await detectIn(folder, declared));
  const taken = [...declared.map(({ name }) => name), ...Object.keys(tables), ...settings.runs ? ["runs"] : []];
  const twice = taken.find((name, at) => taken.indexOf(name) !== at);
  if (twice !== void 0)
    throw problemAt(
      [Object.hasOwn(tables, twice) ? "tables" : "sets", twice],
      `The name ${quoted(twice)} is used twice.`,
      "Rename one of them."
    );
  for (const set of sets.slice(declared.length)) if (taken.includes(set.name)) set.name = `./${set.name}`;
  sets.push(...new Tables(tables, paths, sets, problemAt).declare());
  if (settings.runs) sets.push(runsSet(settings.runs, paths));
  return { sets, problems };
}

// src/model/id-space.ts
var IdSpace = class _IdSpace {
  rows;
  names;
  ids;
  locate;
  /** The same rows, named by the column on which they join another space. */
  joined;
  #byId;
  #byName;
  constructor(ids, names, locate, joinNames) {
    this.rows = ids.length;
    this.ids = ids;
    this.names = names;
    this.locate = locate;
    this.joined = joinNames ? new _IdSpace(ids, joinNames, locate) : this;
  }
  static of({ idColumn, nameColumn, joinColumn }, { columns, rows, locate }) {
    const ids = idColumn ? columns.get(idColumn) : rowNumbers(rows);
    const names = nameColumn ? columns.get(nameColumn) : ids;
    return new _IdSpace(ids, names, locate, joinColumn ? columns.get(joinColumn) : void 0);
  }
  get byId() {
    this.#byId ??= new CodeIndex(this.ids);
    return this.#byId;
  }
  get byName() {
    this.#byName ??= new CodeIndex(this.names);
    return this.#byName;
  }
  nameOf(id) {
    const row = this.byId.rowOf(id);
    return row < 0 ? NONE : this.names[row];
  }
  /** The name of each of the IDs; NONE where the list lacks it. */
  namesOf(ids) {
    return gatherOr(this.names, this.byId.rowsOf(ids), NONE);
  }
  /** The ID of the first row with that name. Names may repeat, so compare at the ID before looking one up. */
  idOf(name) {
    const row = this.byName.rowOf(name);
    return row < 0 ? NONE : this.ids[row];
  }
};

// src/model/data.ts
var Data = class {
  codebook;
  #held = /* @__PURE__ */ new Map();
  constructor(codebook) {
    this.codebook = codebook;
  }
  hold(part, content) {
    this.#held.set(part, { content, spaces: /* @__PURE__ */ new Map(), edges: /* @__PURE__ */ new Map() });
  }
  /** Lets go of a part's columns and of every index over them. */
  release(part) {
    this.#held.delete(part);
  }
  has(part) {
    return this.#held.has(part);
  }
  content(part) {
    return this.#heldOf(part).content;
  }
  space(space) {
    const { content, spaces } = this.#heldOf(space.part);
    if (!spaces.has(space)) spaces.set(space, IdSpace.of(space, content));
    return spaces.get(space);
  }
  edges(declared) {
    const { content, edges } = this.#heldOf(declared.part);
    if (!edges.has(declared)) edges.set(declared, EdgeSet.of(declared, content));
    return edges.get(declared);
  }
  tally() {
    return new Tally(this.codebook);
  }
  /** An ID or a name, ready for a message. */
  quote(code) {
    return quoted(this.codebook.text(code));
  }
  /** An ID for a message. A plain number needs no marks. */
  idText(id) {
    return id >= 0 ? figure(id) : this.quote(id);
  }
  quoteRow({ columns }, row) {
    return quoted(columns.map((column2) => this.codebook.text(column2[row])).join(" "));
  }
  /** The names of a pair or a triple, each marked on its own, since names may hold spaces. */
  quoteEach(names) {
    return names.map((name) => this.quote(name)).join(" \u2192 ");
  }
  #heldOf(part) {
    const held = this.#held.get(part);
    if (!held) throw new Error(`${part.paths[0]} was used by a check that doesn't list it in its needs`);
    return held;
  }
};

// src/engine/open-release.ts
var OpenRelease = class _OpenRelease {
  files;
  data;
  config;
  problemAt;
  /** Every file that the config doesn't ignore. */
  paths;
  sets = [];
  mappings = [];
  /** What the config declares and the files don't bear out. */
  problems = [];
  /** The files that a check has read or tried to. */
  readPaths = /* @__PURE__ */ new Set();
  #failures = /* @__PURE__ */ new Map();
  #progress;
  constructor(files, data, { config, problemAt }, { exclude = [], progress }) {
    this.files = files;
    this.data = data;
    this.config = config;
    this.problemAt = problemAt;
    const isIgnored = matcherOf(config.ignore ?? []);
    this.paths = files.source.files.map(({ path }) => path).filter((path) => !isIgnored(path) && !exclude.includes(path));
    this.#progress = progress;
  }
  /** Two releases that are to be compared share their `data`. */
  static async of(files, data, parsed, options) {
    const release = new _OpenRelease(files, data, parsed, options);
    const { sets, problems } = await declareSets(
      release.paths,
      parsed.config,
      (path) => files.peek(path),
      parsed.problemAt
    );
    release.sets = sets;
    release.problems = problems;
    release.mappings = mappingsIn(
      release.paths.filter((path) => !isHidden(path)),
      sets
    );
    return release;
  }
  /** The files that make up the release: what is checksummed, locked and digested. */
  dataPaths() {
    const declared = this.sets.flatMap(({ parts }) => parts).flatMap(pathsBehind);
    const paths = /* @__PURE__ */ new Set([...this.paths.filter(isDataFile), ...declared, ...this.readPaths]);
    return [...paths].filter((path) => this.files.get(path) && !this.files.get(path).refused).sort(compareText);
  }
  /** Puts the part into `data`. A part that can't be read throws the same `Problem` every time. */
  async load(part) {
    if (this.data.has(part)) return;
    if (this.#failures.has(part)) throw this.#failures.get(part);
    try {
      const shards = [];
      for (const path of part.paths) {
        this.#progress?.(`Reading ${path}`);
        this.readPaths.add(path);
        shards.push(await this.files.open(path, (input) => this.#read(input, part.reading)));
      }
      this.data.hold(part, joinShards(shards, this.data.codebook));
    } catch (error) {
      if (error instanceof Problem) this.#failures.set(part, error);
      throw error;
    }
  }
  async #read(input, reading) {
    if (reading.format === "log") return (await import("./runs-2HWFLQYK.js")).readLog(input, reading);
    return readContent(input, reading, (path) => {
      this.readPaths.add(path);
      return this.files.text(path, LIMITS.configBytes);
    });
  }
};
function pathsBehind({ paths, reading }) {
  return [...paths, ...reading.format === "table" && reading.schema ? [reading.schema] : []];
}
async function openRelease(source, options = {}, data = new Data(new Codebook())) {
  const files = new ReleaseFiles(source, data.codebook);
  return OpenRelease.of(files, data, await loadConfig(files, options), options);
}
async function withRelease(address, options, use, data) {
  const source = await openSource(address, options);
  try {
    return await use(await openRelease(source, options, data));
  } finally {
    await source.close();
  }
}
function nothingToAudit({ files }) {
  return new Problem(
    `There is nothing to audit in ${quoted(files.source.label)}: no folder of it has the files of a known layout.`,
    "Check the path. For tables of your own, `benchlint init` proposes a config."
  );
}

export {
  integerCode,
  Cells,
  ListRow,
  listDialectOf,
  rowsDialectOf,
  splitRow,
  isHidden,
  isDataFile,
  OpenRelease,
  pathsBehind,
  openRelease,
  withRelease,
  nothingToAudit
};
