import { LIMITS } from '../../shared/limits.ts';
import { endsMidRow } from '../text/line-reader.ts';
import { pastLimit } from './json-limits.ts';
import { endOfPlainText, notJson } from './json-splitter.ts';

const [QUOTE, BACKSLASH, COLON] = [0x22, 0x5c, 0x3a];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];
/** A longer string is prose, and is not kept in case a colon follows. */
const LONGEST_KEY_BYTES = 256;

/** Takes the bytes of one list, with its brackets, a piece at a time. */
export type ListReader = (piece: Uint8Array) => void;

function keyOf(bytes: number[]): string {
  const text = Buffer.from(bytes).toString();
  try {
    return JSON.parse(`"${text}"`) as string;
  } catch {
    return text;
  }
}

/** Finds the lists that a JSON document has under its keys, and holds nothing of it. Lists inside lists are not sought. */
export class JsonLists {
  readonly #path: string;
  readonly #open: (keys: readonly string[], line: number) => ListReader | undefined;
  /** The key that each open object is at. */
  readonly #keys: string[] = [];
  /** How deep it is inside a list; 0 outside. */
  #listDepth = 0;
  #reader: ListReader | undefined;
  #lastString: number[] = [];
  #inString = false;
  #escaped = false;
  #previous = 0;
  #line = 1;
  /** How many values stand at the top. JSON Lines have many. */
  documents = 0;

  constructor(path: string, open: (keys: readonly string[], line: number) => ListReader | undefined) {
    this.#path = path;
    this.#open = open;
  }

  scan(chunk: Uint8Array): void {
    let start = 0;
    for (let at = 0; at < chunk.length; at++) {
      const byte = chunk[at]!;
      if (byte === 0x0d || (byte === 0x0a && this.#previous !== 0x0d)) this.#line++;
      this.#previous = byte;
      if (this.#inString) at = this.#passString(chunk, at);
      else if (this.#listDepth === 0) {
        start = at;
        if (byte > 0x20) this.#betweenLists(byte);
      } else if (byte === QUOTE) this.#inString = true;
      else if (byte === OPEN_LIST || byte === OPEN_OBJECT) this.#checkDepth(++this.#listDepth);
      else if ((byte === CLOSE_LIST || byte === CLOSE_OBJECT) && --this.#listDepth === 0)
        this.#reader?.(chunk.subarray(start, at + 1));
    }
    if (this.#listDepth > 0) this.#reader?.(chunk.subarray(start));
  }

  finish(): void {
    if (this.#listDepth + this.#keys.length > 0) throw endsMidRow(this.#path, this.#line);
  }

  /** Returns the last byte that it dealt with. */
  #passString(chunk: Uint8Array, at: number): number {
    const byte = chunk[at]!;
    this.#inString = this.#escaped || byte !== QUOTE;
    this.#escaped = !this.#escaped && byte === BACKSLASH;
    if (!this.#inString) return at;
    if (this.#listDepth > 0 || this.#lastString.length >= LONGEST_KEY_BYTES)
      return this.#escaped ? at : endOfPlainText(chunk, at + 1) - 1;
    this.#lastString.push(byte);
    return at;
  }

  #betweenLists(byte: number): void {
    const keys = this.#keys;
    const opens = byte === OPEN_LIST || byte === OPEN_OBJECT;
    if (byte === CLOSE_LIST || (keys.length === 0 && !opens)) throw notJson(this.#path, this.#line);
    if (keys.length === 0) this.documents++;
    if (byte === OPEN_OBJECT) keys.push('');
    else if (byte === CLOSE_OBJECT) keys.pop();
    else if (byte === COLON) keys[keys.length - 1] = keyOf(this.#lastString);
    else if (byte === QUOTE) [this.#inString, this.#lastString] = [true, []];
    else if (byte === OPEN_LIST) [this.#listDepth, this.#reader] = [1, this.#open(keys, this.#line)];
    this.#checkDepth(this.#listDepth);
  }

  #checkDepth(listDepth: number): void {
    if (listDepth + this.#keys.length > LIMITS.nesting)
      throw pastLimit('nesting', { path: this.#path, line: this.#line });
  }
}
