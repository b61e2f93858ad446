import { LIMITS } from '../../shared/limits.ts';
import { Problem } from '../../shared/problem.ts';
import { separatorTable } from '../text/cells.ts';
import { pastLimit } from './json-limits.ts';

const [QUOTE, BACKSLASH, COLON, COMMA, CR, LF, SPACE] = [0x22, 0x5c, 0x3a, 0x2c, 0x0d, 0x0a, 0x20];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];
const COMMENT_STARTS = [0x23, 0x2f];
/** Marks the bytes of the values that have no quotes. Python adds `NaN` and `Infinity` to JSON's. */
const BARE = separatorTable('0123456789+-.E true false null NaN Infinity'.replaceAll(' ', ''));
/** A longer string is prose, and is not kept in case a colon follows. */
const LONGEST_KEY_BYTES = 256;

export type TakeRecord = (record: Buffer, line: number) => void;

export interface ListReader {
  /** Gets each element for as long as it is set. */
  take?: TakeRecord;
  /** The scanner adds the bytes of the list as it passes them. */
  bytes: number;
}

/** Takes an object at the top as one record, or each of its entries, as in `"key": 1`, as one. */
export type TopReader = { takeObject?: TakeRecord; takeEntry?: TakeRecord };

/** Passes over the bytes of a string that can be neither a quote, an escape nor a line end. */
function endOfPlainText(bytes: Uint8Array, from: number): number {
  let at = from;
  while (at < bytes.length && bytes[at]! >= SPACE && bytes[at] !== QUOTE && bytes[at] !== BACKSLASH) at++;
  return at;
}

/** Whether a byte outside of strings may come after the `last` one. It shows a comma too many or too few, and stray text. */
function mayFollow(byte: number, last: number): boolean {
  const wantsValue = last === COMMA || last === COLON;
  if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) return !wantsValue;
  const isAfterValue = !wantsValue && last !== OPEN_LIST && last !== OPEN_OBJECT;
  if (byte === COMMA || byte === COLON) return isAfterValue;
  if (BARE[byte] === 1) return !isAfterValue || BARE[last] === 1;
  return !isAfterValue && (byte === QUOTE || byte === OPEN_LIST || byte === OPEN_OBJECT);
}

function keyOf(bytes: number[]): string {
  const text = Buffer.from(bytes).toString();
  try {
    return JSON.parse(`"${text}"`) as string;
  } catch {
    return text;
  }
}

/**
 * Cuts records out of JSON that may be far longer than a string can be, and holds only one at a time. `open` hears of
 * each list that is inside no other, with the keys that lead to it. An object at the top is looked into, unless `atTop` takes it.
 */
export class JsonScanner {
  /** How many values stand at the top. JSON Lines have many. */
  documents = 0;
  readonly #path: string;
  readonly #open: (keys: readonly string[]) => ListReader | undefined;
  readonly #atTop: TopReader;
  /** The key that each object around the list is at. */
  readonly #keys: string[] = [];
  #lastString: number[] = [];
  #reader: ListReader | undefined;
  /** How deep it is inside a list or a record; 0 outside. */
  #depth = 0;
  /** The depth at which records stand: 1 in a list, and 0 for objects at the top. */
  #recordDepth = 0;
  #inString = false;
  #inComment = false;
  #escaped = false;
  #previous = 0;
  /** The last byte that was no blank and in no string. */
  #lastMark = 0;
  #line = 1;
  /** Where the text around the records first was no JSON. It waits for `finish`, so that the file is still known by its records. */
  #faultLine = 0;
  /** The line on which the open record began, or 0. */
  #recordLine = 0;
  #pieces: Buffer[] = [];
  #heldBytes = 0;
  #parts = 0;
  #elements = 0;

  constructor(path: string, open: (keys: readonly string[]) => ListReader | undefined, atTop: TopReader = {}) {
    this.#path = path;
    this.#open = open;
    this.#atTop = atTop;
  }

  scan(chunk: Uint8Array): void {
    let [recordStart, listStart] = [0, 0];
    for (let at = 0; at < chunk.length; at++) {
      const byte = chunk[at]!;
      if (byte === CR || (byte === LF && this.#previous !== CR)) this.#line++;
      this.#previous = byte;
      if (this.#inString) {
        at = this.#passString(chunk, at);
        continue;
      }
      if (byte > SPACE) {
        // A record is left to its parser, and so is one bad row at worst.
        const isAroundRecords = this.#recordLine === 0 && this.#depth + this.#keys.length > 0;
        if (isAroundRecords && !mayFollow(byte, this.#lastMark)) this.#faultLine ||= this.#line;
        this.#lastMark = byte;
      }
      if (this.#depth === 0) {
        listStart = at;
        if (!this.#startsRecord(byte)) continue;
      }
      if (byte <= SPACE) continue;
      const closes = byte === CLOSE_LIST || byte === CLOSE_OBJECT;
      if (this.#depth === this.#recordDepth && (closes || byte === COMMA)) {
        if (byte === (this.#atTop.takeEntry ? CLOSE_LIST : CLOSE_OBJECT)) this.#faultLine ||= this.#line;
        if (this.#recordLine > 0) this.#finishRecord(chunk.subarray(recordStart, at));
        if (closes && --this.#depth === 0 && this.#reader) this.#reader.bytes += at + 1 - listStart;
        continue;
      }
      if (this.#recordLine === 0 && this.#reader?.take) [this.#recordLine, recordStart] = [this.#line, at];
      if (byte === QUOTE) this.#inString = true;
      else if (byte === COMMA || byte === COLON || byte === OPEN_LIST || byte === OPEN_OBJECT) this.#count(byte);
      else if (closes && --this.#depth === 0) this.#finishRecord(chunk.subarray(recordStart, at + 1));
    }
    if (this.#recordLine > 0) this.#hold(chunk.subarray(recordStart));
    if (this.#depth > 0 && this.#reader) this.#reader.bytes += chunk.length - listStart;
  }

  finish(): void {
    if (this.#faultLine > 0) throw this.#invalid();
    if (this.#depth + this.#keys.length === 0) return;
    throw new Problem(
      'The file ends inside a list or an object. It is truncated, or a bracket or a quote above has no partner.',
      'Mend the JSON, or export it again.',
      { path: this.#path, line: this.#line },
    );
  }

  #invalid(): Problem {
    const remedy = 'Look for a comma, a quote or a bracket too many or too few at this line, or export it again.';
    return new Problem('This is not a JSON array or object, since its syntax is broken.', remedy, {
      path: this.#path,
      line: this.#faultLine || this.#line,
    });
  }

  /** Returns the last byte that it dealt with. */
  #passString(chunk: Uint8Array, at: number): number {
    const byte = chunk[at]!;
    this.#inString = this.#escaped || byte !== QUOTE;
    this.#escaped = !this.#escaped && byte === BACKSLASH;
    if (!this.#inString) return at;
    if (this.#depth > 0 || this.#lastString.length >= LONGEST_KEY_BYTES)
      return this.#escaped ? at : endOfPlainText(chunk, at + 1) - 1;
    this.#lastString.push(byte);
    return at;
  }

  /** Deals with a byte outside of any list or record, unless a record starts with it. */
  #startsRecord(byte: number): boolean {
    const keys = this.#keys;
    if (this.documents === 0)
      this.#inComment = this.#inComment ? byte !== LF && byte !== CR : COMMENT_STARTS.includes(byte);
    if (this.#inComment || byte <= SPACE) return false;
    if (byte === CLOSE_LIST || (keys.length === 0 && !this.#mayStartDocument(byte))) throw this.#invalid();
    if (keys.length === 0) this.documents++;
    const { takeObject, takeEntry: take } = this.#atTop;
    if (byte === OPEN_OBJECT && takeObject) {
      this.#reader ??= { take: takeObject, bytes: 0 };
      return true;
    }
    if (byte === OPEN_OBJECT && take) [this.#depth, this.#recordDepth, this.#reader] = [1, 1, { take, bytes: 0 }];
    else if (byte === OPEN_OBJECT) keys.push('');
    else if (byte === CLOSE_OBJECT) keys.pop();
    else if (byte === COLON) keys[keys.length - 1] = keyOf(this.#lastString);
    else if (byte === QUOTE) [this.#inString, this.#lastString] = [true, []];
    else if (byte === OPEN_LIST) [this.#depth, this.#recordDepth, this.#reader] = [1, 1, this.#open(keys)];
    this.#checkNesting();
    return false;
  }

  /** Records stand in one list, or are all objects at the top. */
  #mayStartDocument(byte: number): boolean {
    if (this.#atTop.takeObject && this.documents > 0) return byte === OPEN_OBJECT && this.#recordDepth === 0;
    return byte === OPEN_OBJECT || byte === OPEN_LIST;
  }

  #count(mark: number): void {
    if (mark === OPEN_LIST || mark === OPEN_OBJECT) {
      this.#depth++;
      this.#checkNesting();
    }
    if (this.#recordLine === 0) return;
    if (mark === COMMA ? ++this.#elements > LIMITS.documentElements : ++this.#parts > LIMITS.documentParts)
      throw pastLimit(mark === COMMA ? 'elements' : 'parts', { path: this.#path, line: this.#recordLine });
  }

  #checkNesting(): void {
    if (this.#depth + this.#keys.length > LIMITS.nesting)
      throw pastLimit('nesting', { path: this.#path, line: this.#line });
  }

  #hold(piece: Uint8Array): void {
    this.#heldBytes += piece.length;
    if (this.#heldBytes > LIMITS.documentBytes) throw pastLimit('bytes', { path: this.#path, line: this.#recordLine });
    this.#pieces.push(Buffer.from(piece));
  }

  #finishRecord(piece: Uint8Array): void {
    this.#hold(piece);
    this.#reader!.take!(Buffer.concat(this.#pieces), this.#recordLine);
    this.#pieces = [];
    this.#recordLine = 0;
    // The entries of an object are kept together, so the limits hold for the whole of it.
    if (!this.#atTop.takeEntry) this.#heldBytes = this.#parts = this.#elements = 0;
  }
}
