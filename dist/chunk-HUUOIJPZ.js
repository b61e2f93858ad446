import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  LineBlocks,
  NEWLINE,
  sampleOf
} from "./chunk-4FU4FMTK.js";
import {
  IntColumn,
  RowLines,
  mix,
  stableHash
} from "./chunk-JPHKBJNO.js";
import {
  Problem
} from "./chunk-3YCPJSHE.js";
import {
  counted,
  figure,
  quoted
} from "./chunk-OLVTG7TK.js";

// src/model/tally.ts
var MOST_EXAMPLES = 5;
var Tally = class {
  count = 0;
  examples = [];
  #codebook;
  #sums = new Int32Array(2);
  #mostExamples;
  constructor(codebook, mostExamples = MOST_EXAMPLES) {
    this.#mostExamples = mostExamples;
    this.#codebook = codebook;
  }
  /** Counts the violation that these codes identify. True while an example is wanted, so that no other is worded. */
  add(first, second = 0, third = 0) {
    const codebook = this.#codebook;
    return this.#addKeys(codebook.stableKey(first), codebook.stableKey(second), codebook.stableKey(third));
  }
  addRow(columns, row) {
    let key = 0;
    for (let at = 1; at < columns.length; at++) key = mix(key) ^ this.#codebook.stableKey(columns[at][row]);
    return this.#addKeys(this.#codebook.stableKey(columns[0][row]), key, 0);
  }
  addBytes(bytes, start, end) {
    return this.#addKeys(stableHash(bytes, start, end), end - start, 0);
  }
  addText(text) {
    let hash = 0;
    for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 16777619);
    return this.#addKeys(hash, text.length, 0);
  }
  /** Counts violations that have no identity of their own, such as a difference in size. */
  addMany(count, key) {
    if (count === 0) return;
    this.addText(`${count} ${key}`);
    this.count += count - 1;
  }
  show({ path, line, row }, message) {
    if (this.examples.length >= this.#mostExamples) return;
    if (line !== void 0) this.examples.push({ path, line, message });
    else this.examples.push({ path, message: row === void 0 ? message : `Row ${figure(row)}: ${message}` });
  }
  absorb(other) {
    this.count += other.count;
    this.#sums[0] += other.#sums[0];
    this.#sums[1] += other.#sums[1];
    this.examples.push(...other.examples.slice(0, this.#mostExamples - this.examples.length));
    return this;
  }
  get fingerprint() {
    return [...this.#sums].map((sum) => (sum >>> 0).toString(16).padStart(8, "0")).join("");
  }
  #addKeys(first, second, third) {
    this.#sums[0] += mix(mix(mix(first ^ 608135816) ^ second) ^ third);
    this.#sums[1] += mix(mix(mix(third ^ 320440878) + second) + first);
    this.count++;
    return this.examples.length < this.#mostExamples;
  }
};

// src/formats/text/preamble.ts
var LONGEST_PREAMBLE = 30;
function isEmptyLine(line) {
  return /^[\s,;|"]*$/.test(line);
}
function isComment(line) {
  return /^\s*"?(#(?!N\/A|[A-Z/0]+[!?])|\/\/|%)/.test(line);
}
function isRuler(line) {
  return /^[-=\s,;|+]+$/.test(line) && /[-=]{3}/.test(line);
}
function isFence(line) {
  return /^```\w*\s*$/.test(line);
}
function isDecoration(line) {
  return isEmptyLine(line) || isRuler(line) || isFence(line);
}
function headerWords(header) {
  const line = header.replace(/^"?Unnamed: 0"?/i, "").replaceAll('"', "").trim();
  const spaced = /^(\S+ id( |$)){2,}$/i.test(line) ? line.replace(/ (?=id( |$))/gi, "_") : line;
  const words = spaced.split(/[^\s,;|] *[\t,;|]+ *[^\s,;|]/.test(line) ? /[\t,;|]/ : /[\s,;|]/);
  return words.map((word) => word.trim()).filter(Boolean);
}
function startsWithIndexColumn(header) {
  return /^(""|"?Unnamed: 0"?)?[\t,;|] ?[^\s,;|]|^(""|"Unnamed: 0")? [^ ]/i.test(header);
}
function countsUp(cells) {
  const first = Number(cells[0]);
  return (first === 0 || first === 1) && cells.every((cell, row) => cell === String(first + row));
}
function mostCommon(values) {
  const counts = /* @__PURE__ */ new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((left, right) => right[1] - left[1])[0]?.[0];
}

// src/formats/text/line-reader.ts
var SLICE_BYTES = 2 ** 13;
var DECORATION_STARTS = [...Buffer.from("`,;|=")];
var LineReader = class {
  path;
  codebook;
  names;
  columns;
  rowLines;
  /** The line being read. */
  line = 0;
  records = 0;
  #badRows;
  #preamble;
  #lastShortLine = 0;
  constructor(input, names, preamble, expectedRows2, linesPerRow = 1) {
    this.path = input.path;
    this.codebook = input.codebook;
    this.names = names;
    this.columns = names.map(() => new IntColumn(expectedRows2));
    this.rowLines = new RowLines(linesPerRow);
    this.#badRows = new Tally(input.codebook);
    this.#preamble = preamble;
  }
  /** Reads as many lines of the usual form as it can, fast, and returns where it stopped. */
  readPlainLines(_block, start) {
    return start;
  }
  /** Accounts for rows that `readPlainLines` read, one from each line. */
  countPlainRows(firstRow) {
    const endRow = this.columns[0].length;
    if (endRow === firstRow) return;
    this.rowLines.mark(firstRow, this.line + 1);
    this.line += endRow - firstRow;
    this.records += endRow - firstRow;
  }
  quirks() {
    return [];
  }
  scan(block) {
    for (let start = 0; start < block.length; ) {
      const inData = this.line >= this.#preamble.lines;
      if (inData) start = this.readPlainLines(block, start);
      if (start === block.length) return;
      let end = start;
      while (block[end] !== NEWLINE) end++;
      this.line++;
      if (inData) this.readLine(block, start, end);
      start = end + 1;
    }
  }
  /** Counts the record as a bad row, unless it is only decoration. True if an example is wanted, which `explain` then words. */
  reject(block, start, end, short = false) {
    if (DECORATION_STARTS.includes(block[start]) && isDecoration(block.toString("latin1", start, end))) {
      this.records--;
      return false;
    }
    if (short) this.#lastShortLine = this.line;
    return this.#badRows.addBytes(block, start, end);
  }
  explain(block, start, end, reason) {
    const text = block.toString("utf8", start, Math.min(end, start + 400));
    this.#badRows.show({ path: this.path, line: this.line }, `${quotedRow(text)} ${reason}`);
  }
  finish(endsMidLine) {
    const { path, records } = this;
    if (records === 0) throw noRows(path);
    if (endsMidLine && this.#lastShortLine === this.line && records > this.#badRows.count)
      throw endsMidRow(path, this.line);
    return {
      rows: this.columns[0]?.length ?? 0,
      columns: new Map(this.names.map((name, at) => [name, this.columns[at].finish()])),
      locate: this.rowLines.locator(path),
      records,
      badRows: this.#badRows,
      quirks: [...this.quirks(), ...this.#checkStatedRows()].filter(({ found }) => found.count > 0)
    };
  }
  #checkStatedRows() {
    const { statedRows, lines } = this.#preamble;
    if (statedRows === void 0 || statedRows === this.records) return [];
    const place = { path: this.path, line: lines };
    const cause = `It states ${counted(statedRows, "row")} and holds ${figure(this.records)}`;
    if (statedRows > this.records) {
      throw new Problem(
        `${cause}, so it looks truncated.`,
        "Export or download it again, or correct the count.",
        place
      );
    }
    const found = new Tally(this.codebook);
    found.addMany(this.records - statedRows, "rows past the count");
    found.show(place, `${cause}.`);
    return [
      { found, message: `${cause}. A loader that trusts the count drops the rest.`, nextStep: "Correct the count." }
    ];
  }
};
function quotedRow(text) {
  return quoted(text.slice(0, 400).replaceAll("	", "\\t"));
}
function noRows(path) {
  return new Problem("The file is empty: it holds no rows.", "Export it again, or remove it.", { path });
}
function endsMidRow(path, line) {
  return new Problem("The file ends in the middle of a row, so it looks truncated.", "Export or download it again.", {
    path,
    line
  });
}
function expectedRows({ bytes }, sample) {
  const sampledBytes = sample.reduce((sum, line) => sum + line.length + 1, 0);
  return 1.2 * bytes / Math.max(4, sampledBytes / sample.length);
}
async function readLines(input, begin) {
  const blocks = new LineBlocks(input.chunks, input.path);
  let reader;
  for await (const block of blocks) {
    reader ??= begin(sampleOf(block, input.path));
    for (let start = 0, end = 0; start < block.length; start = end) {
      end = block.indexOf(NEWLINE, start + SLICE_BYTES) + 1 || block.length;
      reader.scan(block.subarray(start, end));
    }
  }
  if (!reader) throw noRows(input.path);
  return reader.finish(blocks.endsMidLine);
}

export {
  Tally,
  LONGEST_PREAMBLE,
  isEmptyLine,
  isComment,
  isRuler,
  isFence,
  isDecoration,
  headerWords,
  startsWithIndexColumn,
  countsUp,
  mostCommon,
  LineReader,
  quotedRow,
  noRows,
  endsMidRow,
  expectedRows,
  readLines
};
