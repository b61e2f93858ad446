import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  endsMidRow,
  isComment,
  isFence
} from "./chunk-HUUOIJPZ.js";
import {
  LineBlocks,
  asUtf8,
  withoutUtf16
} from "./chunk-4FU4FMTK.js";
import {
  LIMITS
} from "./chunk-SWDVQTA7.js";
import {
  Problem
} from "./chunk-3YCPJSHE.js";
import {
  sizeText
} from "./chunk-OLVTG7TK.js";

// src/formats/tables/json.ts
var STRING_OR_BARE = /"[^"\\]*(?:\\.[^"\\]*)*"?|-?Infinity|NaN|-?\d[\d.eE+-]*/g;
function tooDeep(path, line) {
  return new Problem(`The JSON nests deeper than the limit of ${LIMITS.nesting} levels.`, "Flatten it.", {
    path,
    line
  });
}
function nestsTooDeep(text) {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length && depth <= LIMITS.nesting; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === "\\" ? 1 : 0;
    else if (character === "[" || character === "{") depth++;
    else if (character === "]" || character === "}") depth--;
  }
  return depth > LIMITS.nesting;
}
function deliver(source, line, sink) {
  let value;
  let exact;
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    const text = /NaN|Infinity/.test(source) ? source.replace(STRING_OR_BARE, (token) => /^-?[IN]/.test(token) ? "null" : token) : source;
    value = JSON.parse(text);
    if (/\d{16}/.test(text))
      exact = JSON.parse(text.replace(STRING_OR_BARE, (token) => /^-?\d{16,}$/.test(token) ? `"${token}"` : token));
  } catch {
    value = void 0;
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
  if (value === void 0) sink.bad(source, "is not valid JSON.", line);
  else sink.value(value, line, exact);
  return value !== void 0;
}
async function scanJsonLines({ chunks, path }, sink) {
  const blocks = new LineBlocks(chunks, path);
  let line = 0;
  let lastBadLine = 0;
  for await (const block of blocks) {
    for (const text of block.toString("utf8", 0, block.length - 1).split("\n")) {
      line++;
      const isObject = text.trimStart().startsWith("{");
      if (!isObject && (text.trim() === "" || isComment(text) || isFence(text))) continue;
      if (text.length > LIMITS.nesting && nestsTooDeep(text)) throw tooDeep(path, line);
      if (!isObject) sink.bad(text, "is not a JSON object.", line);
      else if (!deliver(text.trimEnd().replace(/,$/, ""), line, sink)) lastBadLine = line;
    }
  }
  if (blocks.endsMidLine && lastBadLine === line) throw endsMidRow(path, line);
}
function endOfPlainText(bytes, from) {
  let at = from;
  while (at < bytes.length && bytes[at] >= 32 && bytes[at] !== 34 && bytes[at] !== 92) at++;
  return at;
}
var JsonSplitter = class {
  #path;
  #sink;
  /** The depth at which records stand: 1 inside an array, 0 for a document or a sequence of them. */
  #recordDepth = -1;
  #depth = 0;
  #inString = false;
  #inComment = false;
  #escaped = false;
  #previous = 0;
  #line = 1;
  /** The line on which the open record began, or 0. */
  #recordLine = 0;
  #pieces = [];
  #heldBytes = 0;
  constructor(path, sink) {
    this.#path = path;
    this.#sink = sink;
  }
  scan(chunk) {
    let start = 0;
    for (let at = 0; at < chunk.length; at++) {
      const byte = chunk[at];
      if (byte === 13 || byte === 10 && this.#previous !== 13) this.#line++;
      this.#previous = byte;
      if (this.#inString) {
        this.#inString = this.#escaped || byte !== 34;
        this.#escaped = !this.#escaped && byte === 92;
        if (this.#inString && !this.#escaped) at = endOfPlainText(chunk, at + 1) - 1;
        continue;
      }
      if (this.#recordDepth < 0 && this.#skipsAtTop(byte)) continue;
      if (byte <= 32) continue;
      const closes = byte === 93 || byte === 125;
      if (this.#depth < this.#recordDepth || this.#depth === 0 && (closes || this.#recordLine === 0 && byte !== 123))
        throw this.#invalid();
      if (this.#depth === this.#recordDepth && (closes || byte === 44)) {
        if (this.#recordLine > 0) this.#finishRecord(chunk.subarray(start, at));
        if (closes) this.#depth--;
        continue;
      }
      if (this.#recordLine === 0) {
        this.#recordLine = this.#line;
        start = at;
      }
      if (byte === 34) this.#inString = true;
      else if ((byte === 91 || byte === 123) && ++this.#depth > LIMITS.nesting)
        throw tooDeep(this.#path, this.#line);
      else if (closes && --this.#depth === 0) this.#finishRecord(chunk.subarray(start, at + 1));
    }
    if (this.#recordLine > 0) this.#hold(chunk.subarray(start));
  }
  finish() {
    if (this.#depth > 0) throw endsMidRow(this.#path, this.#line);
  }
  /** Passes over comments and the array's own bracket, and learns from the first byte of JSON where records stand. */
  #skipsAtTop(byte) {
    this.#inComment = this.#inComment ? byte !== 10 && byte !== 13 : byte === 35 || byte === 47;
    if (this.#inComment || byte <= 32) return true;
    this.#recordDepth = this.#depth = byte === 91 ? 1 : 0;
    return byte === 91;
  }
  #hold(piece) {
    this.#heldBytes += piece.length;
    if (this.#heldBytes > LIMITS.documentBytes) {
      const cause = `One JSON value is larger than the limit of ${sizeText(LIMITS.documentBytes)}.`;
      throw new Problem(cause, "Save the rows as an array or as JSON Lines.", {
        path: this.#path,
        line: this.#recordLine
      });
    }
    this.#pieces.push(Buffer.from(piece));
  }
  #finishRecord(piece) {
    this.#hold(piece);
    deliver(asUtf8(Buffer.concat(this.#pieces)).toString(), this.#recordLine, this.#sink);
    this.#pieces = [];
    this.#heldBytes = 0;
    this.#recordLine = 0;
  }
  #invalid() {
    const cause = "This is not a JSON array or object.";
    return new Problem(cause, "Mend the JSON at this line, or export it again.", {
      path: this.#path,
      line: this.#line
    });
  }
};
async function scanJson({ chunks, path }, sink) {
  const splitter = new JsonSplitter(path, sink);
  for await (const chunk of withoutUtf16(chunks, path)) splitter.scan(chunk);
  splitter.finish();
}

export {
  tooDeep,
  nestsTooDeep,
  scanJsonLines,
  scanJson
};
