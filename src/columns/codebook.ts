import { randomInt } from 'node:crypto';
import { mix } from '../shared/random.ts';
import { IntColumn } from './int-column.ts';

/**
 * Every ID and name is one 32-bit code. A whole number up to 2,147,483,647, written plainly, is its own code.
 * Any other text (`007`, a 64-bit ID, a title) is interned as bytes and gets a negative code.
 * So equal codes mean equal text, in any file of an audit, and a join is a comparison of integers.
 */
export type Code = number;

/** The code of the empty text. */
export const BLANK: Code = -1;
/** Stands where a lookup found nothing. No text has this code. */
export const NONE: Code = -(2 ** 31);
export const LARGEST_PLAIN_CODE = 2 ** 31 - 1;

const PAGE_BITS = 20;
const PAGE_WORDS = 2 ** PAGE_BITS;
const ZERO = 0x30;
/** About where a stored name ends, which may be on the next cache line. */
const USUAL_WORDS = 8;
/** An estimate comes from the first lines of a file, which may mislead. */
const MOST_EXPECTED = 2 ** 24;
const RECENT_TEXTS = 64;
/** Up to this length, copying a text by hand costs less than a call into native code. */
const LONGEST_COPIED = 32;

/** Hash of a range of bytes that is the same in every run and release, because waivers store it. */
export function stableHash(bytes: Uint8Array, start = 0, end = bytes.length): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ bytes[at]!, 0x01000193);
  return hash;
}

function decode(bytes: Buffer, start: number, end: number): string {
  return bytes.toString('utf8', start, end);
}

function plainNumber(bytes: Uint8Array, start: number, end: number): Code {
  if (end - start > 10 || end === start || (bytes[start] === ZERO && end - start > 1)) return NONE;
  let value = 0;
  for (let at = start; at < end; at++) {
    const digit = bytes[at]! - ZERO;
    if (digit < 0 || digit > 9) return NONE;
    value = value * 10 + digit;
  }
  return value <= LARGEST_PLAIN_CODE ? value | 0 : NONE;
}

/** The one to three bytes from `start` to `end`, as a word. */
function lastWord(view: DataView, start: number, end: number): number {
  if (end >= 4) return view.getInt32(end - 4, true) >>> (32 - 8 * (end - start));
  let word = 0;
  for (let at = start; at < end; at++) word |= view.getUint8(at) << (8 * (at - start));
  return word;
}

/** Writes the text's length and words into `page` from `to` on, and returns its hash. */
function stage(view: DataView, start: number, end: number, seed: number, page: Int32Array, to: number): number {
  let hash = seed ^ (end - start);
  let next = to;
  page[next++] = end - start;
  for (let at = start; at < end; at += 4) {
    const word = at + 4 <= end ? view.getInt32(at, true) : lastWord(view, at, end);
    page[next++] = word;
    hash = Math.imul(hash ^ word, 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return mix(hash);
}

/** The words that a text takes up: its length, its bytes, and its code. */
function wordsFor(bytes: number): number {
  return 2 + ((bytes + 3) >> 2);
}

/** An open-addressing table over bytes: a `Map` of strings is slower, and ends at 16 million entries. */
export class Codebook {
  /** Each text is stored as its length in bytes, its bytes padded to whole words, and its code. */
  readonly #pages: Int32Array[] = [new Int32Array(PAGE_WORDS)];
  readonly #pageBytes: Buffer[] = [];
  #page: Int32Array = this.#pages[0]!;
  /** Word 0 stays free, so that no text has the address 0. */
  #used = 1;
  /** By token: the page in the high bits, and the word within it in the low bits. */
  readonly #addresses = new IntColumn(1024);
  /** Pairs of hash and address. An address of 0 marks a free slot. */
  #slots = new Int32Array(2 * 1024);
  /** Random, so that no file can be built to collide. Codes follow the order of reading, not the hash. */
  readonly #seed = randomInt(2 ** 30);
  #viewed: Uint8Array = new Uint8Array(0);
  #view: DataView = new DataView(new ArrayBuffer(0));
  #touched = 0;
  #scratch = Buffer.allocUnsafeSlow(1024);
  /** A row's cell is often asked for twice, as a declared column and as a value, and a label in row after row. */
  readonly #recentTexts = new Array<string | undefined>(RECENT_TEXTS).fill(undefined);
  readonly #recentCodes = new Int32Array(RECENT_TEXTS);

  constructor() {
    this.ofText('');
  }

  ofText(text: string): Code {
    const slot = text === '' ? 0 : (text.length + 7 * text.charCodeAt(0)) & (RECENT_TEXTS - 1);
    if (this.#recentTexts[slot] !== text) {
      this.#recentCodes[slot] = this.#ofEncoded(text);
      this.#recentTexts[slot] = text;
    }
    return this.#recentCodes[slot]!;
  }

  #ofEncoded(text: string): Code {
    if (text.length * 3 > this.#scratch.length) this.#scratch = Buffer.allocUnsafeSlow(text.length * 3);
    const scratch = this.#scratch;
    if (text.length > LONGEST_COPIED) return this.ofBytes(scratch, 0, scratch.write(text));
    for (let at = 0; at < text.length; at++) {
      const unit = text.charCodeAt(at);
      if (unit > 0x7f) return this.ofBytes(scratch, 0, scratch.write(text));
      scratch[at] = unit;
    }
    return this.ofBytes(scratch, 0, text.length);
  }

  ofInteger(value: number | bigint): Code {
    return value >= 0 && value <= LARGEST_PLAIN_CODE ? Number(value) : this.ofText(BigInt(value).toString());
  }

  ofBytes(bytes: Uint8Array, start: number, end: number): Code {
    const plain = plainNumber(bytes, start, end);
    if (plain !== NONE) return plain;
    this.#makeRoom(wordsFor(end - start));
    return this.#intern(this.#used, stage(this.#viewOf(bytes), start, end, this.#seed, this.#page, this.#used));
  }

  /**
   * Appends the codes of `count` texts, given in order as pairs of start and end. A large table misses the cache on every look-up.
   * Reading all their slots first lets the processor wait for those misses together.
   */
  ofRanges(bytes: Uint8Array, ranges: Int32Array, count: number, codes: IntColumn): void {
    if (count === 0) return;
    const mostWords = wordsFor(ranges[2 * count - 1]! - ranges[0]!) + 3 * count;
    if (mostWords > PAGE_WORDS) {
      for (let at = 0; at < count; at++) codes.push(this.ofBytes(bytes, ranges[2 * at]!, ranges[2 * at + 1]!));
      return;
    }
    this.#makeRoom(mostWords);
    codes.reserve(count);
    const values = codes.values.subarray(codes.length, codes.length + count);
    codes.length += count;
    this.#stageAll(this.#viewOf(bytes), ranges, values);
    this.#touched = this.#touch(values);
    for (let at = 0, staged = this.#used; at < count; at++) {
      const start = ranges[2 * at]!;
      const end = ranges[2 * at + 1]!;
      const plain = plainNumber(bytes, start, end);
      values[at] = plain === NONE ? this.#intern(staged, values[at]!) : plain;
      staged += wordsFor(end - start);
    }
  }

  /** Makes room for so many texts at once, which is cheaper than doubling again and again. */
  expect(texts: number): void {
    this.#addresses.reserve(Math.min(2 * texts, MOST_EXPECTED));
    if (texts * 3 > this.#slots.length) this.#grow(2 ** Math.ceil(Math.log2(Math.min(texts, MOST_EXPECTED) * 3)));
  }

  text(code: Code): string {
    return code >= 0 ? String(code) : this.#read(code, decode);
  }

  /** A number for the text that doesn't depend on the order in which files were read. */
  stableKey(code: Code): number {
    return this.keyOf(code, stableHash);
  }

  /** A hash of the text's bytes, which spares decoding them. A plain number is its own. */
  keyOf(code: Code, hash: (bytes: Uint8Array, start: number, end: number) => number): number {
    return code >= 0 ? code : this.#read(code, hash);
  }

  #read<Result>(code: Code, use: (bytes: Buffer, start: number, end: number) => Result): Result {
    const address = this.#addresses.values[~code]!;
    const number = address >>> PAGE_BITS;
    const word = address & (PAGE_WORDS - 1);
    this.#pageBytes[number] ??= Buffer.from(this.#pages[number]!.buffer);
    return use(this.#pageBytes[number], 4 * (word + 1), 4 * (word + 1) + this.#pages[number]![word]!);
  }

  #viewOf(bytes: Uint8Array): DataView {
    if (bytes !== this.#viewed) this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.#viewed = bytes;
    return this.#view;
  }

  #makeRoom(words: number): void {
    if (this.#used + words <= (this.#used === 0 ? this.#page.length : PAGE_WORDS)) return;
    this.#page = new Int32Array(Math.max(PAGE_WORDS, words));
    this.#pages.push(this.#page);
    this.#used = 0;
  }

  /** Lays the texts out at the free end of the page, and gives their hashes. */
  #stageAll(view: DataView, ranges: Int32Array, hashes: Int32Array): void {
    for (let at = 0, to = this.#used; at < hashes.length; at++) {
      hashes[at] = stage(view, ranges[2 * at]!, ranges[2 * at + 1]!, this.#seed, this.#page, to);
      to += wordsFor(this.#page[to]!);
    }
  }

  /** Reads what a look-up of each hash will read. The sum only keeps the reads from being optimised away. */
  #touch(hashes: Int32Array): number {
    const slots = this.#slots;
    const mask = slots.length - 2;
    let sum = this.#touched;
    for (let at = 0; at < hashes.length; at++) sum ^= slots[hashes[at]! & mask]!;
    for (let at = 0; at < hashes.length; at++) {
      let slot = hashes[at]! & mask;
      while (slots[slot + 1] !== 0 && slots[slot] !== hashes[at]) slot = (slot + 2) & mask;
      const address = slots[slot + 1]!;
      const page = this.#pages[address >>> PAGE_BITS]!;
      sum ^= page[address & (PAGE_WORDS - 1)]! ^ page[(address + USUAL_WORDS) & (PAGE_WORDS - 1)]!;
    }
    return sum & 0xffff;
  }

  /** The code of a text that is staged on the current page. It stays on the page only if it is new. */
  #intern(staged: number, hash: number): Code {
    const slots = this.#slots;
    const mask = slots.length - 2;
    let slot = hash & mask;
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      const known = slots[slot] === hash ? this.#codeIfEqual(slots[slot + 1]!, staged) : NONE;
      if (known !== NONE) return known;
    }
    const page = this.#page;
    const to = this.#used;
    const words = wordsFor(page[staged]!);
    if (to !== staged) for (let word = 0; word < words; word++) page[to + word] = page[staged + word]!;
    const code = ~this.#addresses.length;
    page[to + words - 1] = code;
    this.#used += words;
    slots[slot] = hash;
    slots[slot + 1] = ((this.#pages.length - 1) << PAGE_BITS) | to;
    this.#addresses.push(slots[slot + 1]!);
    if (this.#addresses.length * 3 > slots.length) this.#grow(slots.length * 2);
    return code;
  }

  #codeIfEqual(address: number, staged: number): Code {
    const stored = this.#pages[address >>> PAGE_BITS]!;
    const from = address & (PAGE_WORDS - 1);
    const page = this.#page;
    const last = wordsFor(page[staged]!) - 1;
    for (let word = 0; word < last; word++) if (stored[from + word] !== page[staged + word]) return NONE;
    return stored[from + last]!;
  }

  #grow(length: number): void {
    const old = this.#slots;
    if (length <= old.length) return;
    const slots = new Int32Array(length);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = old[from]! & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from]!;
      slots[slot + 1] = old[from + 1]!;
    }
    this.#slots = slots;
  }
}
