import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  LIMITS
} from "./chunk-SWDVQTA7.js";
import {
  Problem
} from "./chunk-3YCPJSHE.js";
import {
  sizeText
} from "./chunk-OLVTG7TK.js";

// src/formats/byte-reader.ts
var ByteReader = class {
  #chunks;
  #pending = new Uint8Array(0);
  /** How many bytes have been taken. */
  offset = 0;
  constructor(chunks) {
    this.#chunks = chunks[Symbol.asyncIterator]();
  }
  /** The next `count` bytes, as a copy that starts its own buffer; fewer only where the stream ends. */
  async take(count) {
    let taken = Buffer.allocUnsafeSlow(Math.min(count, 2 ** 24));
    let length = 0;
    while (length < count && (this.#pending.length > 0 || await this.#refill())) {
      const piece = this.#pending.subarray(0, count - length);
      if (length + piece.length > taken.length) {
        const larger = Buffer.allocUnsafeSlow(Math.min(count, 4 * (length + piece.length)));
        taken.copy(larger, 0, 0, length);
        taken = larger;
      }
      taken.set(piece, length);
      length += piece.length;
      this.#pending = this.#pending.subarray(piece.length);
    }
    this.offset += length;
    return taken.subarray(0, length);
  }
  /** The next byte, or undefined at the end. */
  async byte() {
    while (this.#pending.length === 0) if (!await this.#refill()) return void 0;
    const byte = this.#pending[0];
    this.#pending = this.#pending.subarray(1);
    this.offset++;
    return byte;
  }
  /** `head`, then all that is left. */
  async *rest(head) {
    try {
      if (head?.length) yield head;
      while (this.#pending.length > 0 || await this.#refill()) {
        const chunk = this.#pending;
        this.#pending = new Uint8Array(0);
        yield chunk;
      }
    } finally {
      await this.close();
    }
  }
  async close() {
    await this.#chunks.return?.();
  }
  async #refill() {
    const next = await this.#chunks.next();
    if (!next.done) this.#pending = next.value;
    return !next.done;
  }
};
async function peekBytes(chunks, count) {
  const reader = new ByteReader(chunks);
  const head = await reader.take(count);
  return [head, reader.rest(head)];
}

// src/formats/text/encoding.ts
import { isUtf8 } from "node:buffer";
var WINDOWS_PUNCTUATION = "\u20AC\x81\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\x8D\u017D\x8F\x90\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153\x9D\u017E\u0178";
var SNIFFED_BYTES = 512;
function encodingOf(start) {
  const head = start.subarray(0, SNIFFED_BYTES);
  if (head[0] === 239 && head[1] === 187 && head[2] === 191) return { name: "utf-8", markBytes: 3 };
  if (head[0] === 255 && head[1] === 254) return { name: "utf-16le", markBytes: 2 };
  if (head[0] === 254 && head[1] === 255) return { name: "utf-16be", markBytes: 2 };
  const zerosAt = (parity) => head.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.max(even, odd) > head.length / 8 && Math.min(even, odd) * 8 < Math.max(even, odd)) {
    return { name: odd > even ? "utf-16le" : "utf-16be", markBytes: 0 };
  }
  return { name: "utf-8", markBytes: 0 };
}
async function* withoutUtf16(chunks, path) {
  const reader = new ByteReader(chunks);
  const head = await reader.take(SNIFFED_BYTES);
  const { name, markBytes } = encodingOf(head);
  const rest = reader.rest(head.subarray(markBytes));
  if (name === "utf-8") return yield* rest;
  const decoder = new TextDecoder(name, { fatal: true });
  const decode = (chunk) => {
    try {
      return Buffer.from(decoder.decode(chunk, { stream: chunk !== void 0 }));
    } catch {
      throw new Problem("This UTF-16 text is truncated or damaged.", "Save it again as UTF-8.", { path });
    }
  };
  for await (const chunk of rest) yield decode(chunk);
  yield decode();
}
function decodeWindows1252(bytes) {
  return bytes.toString("latin1").replace(/[\x80-\x9f]/g, (unit) => WINDOWS_PUNCTUATION[unit.charCodeAt(0) - 128]);
}
function asUtf8(lines) {
  if (isUtf8(lines)) return lines;
  const texts = [];
  for (let start = 0, end = 0; start < lines.length; start = end) {
    end = lines.indexOf(10, start) + 1 || lines.length;
    const line = lines.subarray(start, end);
    texts.push(isUtf8(line) ? line.toString() : decodeWindows1252(line));
  }
  return Buffer.from(texts.join(""));
}

// src/formats/text/lines.ts
var NEWLINE = 10;
var RETURN = 13;
var END_MARK = 26;
var SAMPLE_BYTES = 2 ** 16;
var SAMPLE_LINES = 1e3;
var LineBlocks = class {
  /** Set when the last block comes, if its line had no line end in the file. */
  endsMidLine = false;
  #chunks;
  #path;
  #buffer = Buffer.allocUnsafeSlow(2 ** 17);
  #length = 0;
  /** Carriage returns that may yet turn out to belong to a `\n`. */
  #returns = 0;
  constructor(chunks, path) {
    this.#chunks = chunks;
    this.#path = path;
  }
  async *[Symbol.asyncIterator]() {
    let sampled = false;
    let searchFrom = 0;
    for await (const chunk of withoutUtf16(this.#chunks, this.#path)) {
      this.#append(chunk);
      if (!sampled && this.#length < SAMPLE_BYTES) continue;
      const lastNewline = this.#buffer.subarray(searchFrom, this.#length).lastIndexOf(NEWLINE);
      if (lastNewline >= 0) {
        const end2 = searchFrom + lastNewline + 1;
        if (end2 > LIMITS.lineBytes && this.#buffer.indexOf(NEWLINE) > LIMITS.lineBytes) throw this.#tooLong();
        yield asUtf8(this.#buffer.subarray(0, end2));
        sampled = true;
        this.#buffer.copyWithin(0, end2, this.#length);
        this.#length -= end2;
      }
      searchFrom = this.#length;
      if (this.#length > LIMITS.lineBytes) throw this.#tooLong();
    }
    if (this.#returns > 0) this.#append(Buffer.of(NEWLINE));
    if (this.#buffer[this.#length - 1] === END_MARK) this.#length--;
    const end = this.#buffer.subarray(0, this.#length).lastIndexOf(NEWLINE) + 1;
    if (end < this.#length) {
      this.endsMidLine = true;
      this.#append(Buffer.of(NEWLINE));
    }
    if (this.#length > 0) yield asUtf8(this.#buffer.subarray(0, this.#length));
  }
  #append(chunk) {
    const needed = this.#length + chunk.length + 2;
    if (needed > this.#buffer.length) {
      const larger = Buffer.allocUnsafeSlow(Math.ceil(needed * 1.5));
      this.#buffer.copy(larger, 0, 0, this.#length);
      this.#buffer = larger;
    }
    const bytes = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
    if (this.#returns === 0 && !bytes.includes(RETURN)) this.#length += bytes.copy(this.#buffer, this.#length);
    else this.#appendWithReturns(bytes);
  }
  /** `\r`, `\r\n` and the `\r\r\n` that Python's csv module writes on Windows each end one line. */
  #appendWithReturns(bytes) {
    const buffer = this.#buffer;
    let length = this.#length;
    let returns = this.#returns;
    for (let at = 0; at < bytes.length; at++) {
      const byte = bytes[at];
      if (byte === RETURN) {
        if (returns === 2) buffer[length++] = NEWLINE;
        else returns++;
        continue;
      }
      if (byte !== NEWLINE) for (; returns > 0; returns--) buffer[length++] = NEWLINE;
      returns = 0;
      buffer[length++] = byte;
    }
    this.#length = length;
    this.#returns = returns;
  }
  #tooLong() {
    const cause = `A line is longer than the limit of ${sizeText(LIMITS.lineBytes)}.`;
    return new Problem(cause, "Check that this is a text file with line ends.", { path: this.#path });
  }
};
async function* textLines(chunks, path) {
  for await (const block of new LineBlocks(chunks, path))
    yield* block.toString("utf8", 0, block.length - 1).split("\n");
}
function sampleOf(block, path) {
  const end = block.lastIndexOf(NEWLINE, SAMPLE_BYTES - 1);
  const text = block.toString("utf8", 0, end >= 0 ? end : SAMPLE_BYTES);
  const controls = text.slice(0, 4096).match(/[\0-\x08\x0e-\x1a]/g)?.length ?? 0;
  if (controls > 2 && controls * 50 > Math.min(text.length, 4096)) {
    throw new Problem("This is binary data, not text.", "Export it again as text.", { path });
  }
  return text.split("\n", SAMPLE_LINES);
}
async function firstLines(chunks, path) {
  for await (const block of new LineBlocks(chunks, path)) return sampleOf(block, path);
  return [];
}

export {
  ByteReader,
  peekBytes,
  encodingOf,
  withoutUtf16,
  asUtf8,
  NEWLINE,
  LineBlocks,
  textLines,
  sampleOf,
  firstLines
};
