import { LIMITS } from '../../shared/limits.ts';
import { Problem } from '../../shared/problem.ts';
import { endsMidRow } from '../text/line-reader.ts';
import { pastLimit } from './json-limits.ts';

/** Passes over the bytes of a string that can be neither a quote, an escape nor a line end. */
export function endOfPlainText(bytes: Uint8Array, from: number): number {
  let at = from;
  while (at < bytes.length && bytes[at]! >= 0x20 && bytes[at] !== 0x22 && bytes[at] !== 0x5c) at++;
  return at;
}

export function notJson(path: string, line: number): Problem {
  const remedy = 'Mend the JSON at this line, or export it again.';
  return new Problem('This is not a JSON array or object.', remedy, { path, line });
}

/** Cuts the elements out of an array that may be far longer than a string can be, or the values out of a sequence. */
export class JsonSplitter {
  readonly #path: string;
  readonly #take: (record: Buffer, line: number) => void;
  /** The depth at which records stand: 1 inside an array, 0 for a document or a sequence of them. */
  #recordDepth = -1;
  #depth = 0;
  #inString = false;
  #inComment = false;
  #escaped = false;
  #previous = 0;
  #line: number;
  /** The line on which the open record began, or 0. */
  #recordLine = 0;
  #pieces: Buffer[] = [];
  #heldBytes = 0;
  #parts = 0;
  #elements = 0;

  constructor(path: string, take: (record: Buffer, line: number) => void, firstLine = 1) {
    this.#line = firstLine;
    this.#path = path;
    this.#take = take;
  }

  get isInArray(): boolean {
    return this.#recordDepth === 1;
  }

  scan(chunk: Uint8Array): void {
    let start = 0;
    for (let at = 0; at < chunk.length; at++) {
      const byte = chunk[at]!;
      if (byte === 0x0d || (byte === 0x0a && this.#previous !== 0x0d)) this.#line++;
      this.#previous = byte;
      if (this.#inString) {
        this.#inString = this.#escaped || byte !== 0x22;
        this.#escaped = !this.#escaped && byte === 0x5c;
        if (this.#inString && !this.#escaped) at = endOfPlainText(chunk, at + 1) - 1;
        continue;
      }
      if (this.#recordDepth < 0 && this.#skipsAtTop(byte)) continue;
      if (byte <= 0x20) continue;
      const closes = byte === 0x5d || byte === 0x7d;
      if (
        this.#depth < this.#recordDepth ||
        (this.#depth === 0 && (closes || (this.#recordLine === 0 && byte !== 0x7b)))
      )
        throw notJson(this.#path, this.#line);
      if (this.#depth === this.#recordDepth && (closes || byte === 0x2c)) {
        if (this.#recordLine > 0) this.#finishRecord(chunk.subarray(start, at));
        if (closes) this.#depth--;
        continue;
      }
      if (this.#recordLine === 0) {
        this.#recordLine = this.#line;
        start = at;
      }
      if ((byte === 0x5b || byte === 0x7b || byte === 0x3a) && ++this.#parts > LIMITS.documentParts)
        throw pastLimit('parts', { path: this.#path, line: this.#recordLine });
      if (byte === 0x2c && ++this.#elements > LIMITS.documentElements)
        throw pastLimit('elements', { path: this.#path, line: this.#recordLine });
      if (byte === 0x22) this.#inString = true;
      else if ((byte === 0x5b || byte === 0x7b) && ++this.#depth > LIMITS.nesting)
        throw pastLimit('nesting', { path: this.#path, line: this.#line });
      else if (closes && --this.#depth === 0) this.#finishRecord(chunk.subarray(start, at + 1));
    }
    if (this.#recordLine > 0) this.#hold(chunk.subarray(start));
  }

  finish(): void {
    if (this.#depth > 0) throw endsMidRow(this.#path, this.#line);
  }

  /** Passes over comments and the array's own bracket, and learns from the first byte of JSON where records stand. */
  #skipsAtTop(byte: number): boolean {
    this.#inComment = this.#inComment ? byte !== 0x0a && byte !== 0x0d : byte === 0x23 || byte === 0x2f;
    if (this.#inComment || byte <= 0x20) return true;
    this.#recordDepth = this.#depth = byte === 0x5b ? 1 : 0;
    return byte === 0x5b;
  }

  #hold(piece: Uint8Array): void {
    this.#heldBytes += piece.length;
    if (this.#heldBytes > LIMITS.documentBytes) throw pastLimit('bytes', { path: this.#path, line: this.#recordLine });
    this.#pieces.push(Buffer.from(piece));
  }

  #finishRecord(piece: Uint8Array): void {
    this.#hold(piece);
    this.#take(Buffer.concat(this.#pieces), this.#recordLine);
    this.#pieces = [];
    this.#heldBytes = 0;
    this.#parts = 0;
    this.#elements = 0;
    this.#recordLine = 0;
  }
}
