import { type Code, type Codebook, NONE } from '../../columns/codebook.ts';
import { grown } from '../../columns/int-column.ts';
import { composed, integerDigits, mayHoldLooseMark } from './spelling.ts';

export const TAB = 0x09;
export const NEWLINE = 0x0a;
export const SPACE = 0x20;
export const QUOTE = 0x22;
export const ZERO = 0x30;

export function isBlank(byte: number | undefined): boolean {
  return byte === SPACE || byte === TAB;
}

function isQuoted(bytes: Uint8Array, start: number, end: number): boolean {
  return end - start >= 2 && bytes[start] === QUOTE && bytes[end - 1] === QUOTE;
}

function mayBeNumber(bytes: Buffer, start: number, end: number): boolean {
  for (let at = start; at < end; at++) if (bytes[at]! > 0x39 && (bytes[at]! | 0x20) !== 0x65) return false;
  return end > start && end - start < 90 && bytes[start] !== 0x2d;
}

/** Reads a cell strictly as a whole number: `127abc` is not 127. NONE if it is none. */
export function integerCode(bytes: Buffer, from: number, to: number, codebook: Codebook): Code {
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
    const digit = bytes[at]! - ZERO;
    if (digit < 0 || digit > 9) break;
    value = value * 10 + digit;
  }
  if (at > start && (at === end || (at === end - 2 && bytes[at] === 0x2e && bytes[at + 1] === ZERO))) return value;
  if (!mayBeNumber(bytes, start, end)) return NONE;
  const digits = integerDigits(bytes.toString('latin1', start, end));
  return digits === undefined ? NONE : codebook.ofText(digits);
}

/**
 * A name is exact text, less the blanks around it. Quotes go only where they stand at both ends, and then two such
 * layers go, because one file of a release may escape a quoted title that another leaves bare.
 */
export function nameCode(bytes: Buffer, from: number, to: number, codebook: Codebook): Code {
  let start = from;
  let end = to;
  while (end > start && isBlank(bytes[end - 1])) end--;
  while (start < end && isBlank(bytes[start])) start++;
  if (!isQuoted(bytes, start, end)) {
    // A no-break space is C2 A0, and a blank to the readers of tables too.
    const mayBePadded = bytes[start] === 0xc2 || bytes[end - 2] === 0xc2;
    if (!mayBePadded && !mayHoldLooseMark(bytes, start, end)) return codebook.ofBytes(bytes, start, end);
  } else if (bytes.indexOf(QUOTE, start + 1) === end - 1) return nameCode(bytes, start + 1, end - 1, codebook);
  let text = bytes.toString('utf8', start, end).replace(/^\xa0|\xa0$/g, '');
  for (let layer = 0; layer < 2 && /^".*"$/s.test(text); layer++) text = text.slice(1, -1).replaceAll('""', '"').trim();
  return codebook.ofText(composed(text));
}

/** Whether one pair of quotes holds the whole line, as when a spreadsheet takes it for a single cell. */
export function isWhollyQuoted(bytes: Uint8Array, start: number, end: number): boolean {
  return isQuoted(bytes, start, end) && closingQuote(bytes, start, end) === end - 1;
}

/** Where the quoted text that opens at `start` closes, or -1. A doubled quote doesn't close it. */
export function closingQuote(bytes: Uint8Array, start: number, end: number): number {
  for (let at = start + 1; at < end; at++) {
    if (bytes[at] !== QUOTE) continue;
    if (at + 1 === end || bytes[at + 1] !== QUOTE) return at;
    at++;
  }
  return -1;
}

/** The cells of one line, as ranges of its bytes. One instance serves a whole file. */
export class Cells {
  count = 0;
  starts = new Int32Array(64);
  ends = new Int32Array(64);

  /** Splits at any byte that `separators` marks. Runs of them count once, and quotes are only punctuation. */
  splitNumbers(bytes: Uint8Array, start: number, end: number, separators: Uint8Array): void {
    this.count = 0;
    for (let at = start; at < end; at++) {
      if (separators[bytes[at]!] === 1) continue;
      const from = at;
      while (at < end && separators[bytes[at]!] === 0) at++;
      this.#add(from, at);
    }
  }

  /** Splits at one delimiter, outside quotes. Runs of spaces count once, and blank cells at the end are dropped. */
  split(bytes: Uint8Array, start: number, to: number, mark: string): void {
    const delimiter = mark.charCodeAt(0);
    const doubling = mark === '::' ? 1 : 0;
    let end = to;
    while (end > start && (isBlank(bytes[end - 1]) || (bytes[end - 1] === delimiter && !doubling))) end--;
    if (isWhollyQuoted(bytes, start, end) && bytes.subarray(start, end).includes(delimiter)) {
      this.split(bytes, start + 1, end - 1, mark);
      return;
    }
    this.count = 0;
    for (let at = start; at < end; at += 1 + doubling) {
      if (delimiter !== TAB) while (at < end && bytes[at] === SPACE) at++;
      const from = at;
      const closing = bytes[at] === QUOTE && delimiter !== TAB ? closingQuote(bytes, at, end) : -1;
      if (closing > 0) at = closing;
      while (at < end && (bytes[at] !== delimiter || bytes[at + doubling] !== delimiter)) at++;
      this.#add(from, at);
    }
  }

  text(bytes: Buffer, cell: number): string {
    return bytes.toString('utf8', this.starts[cell], this.ends[cell]);
  }

  #add(start: number, end: number): void {
    if (this.count === this.starts.length)
      [this.starts, this.ends] = [grown(this.starts, 2 * this.count), grown(this.ends, 2 * this.count)];
    this.starts[this.count] = start;
    this.ends[this.count++] = end;
  }
}

export function unquoted(cell: string): string {
  return cell.trim().replace(/^"(.*)"$/s, (_, text: string) => text.replaceAll('""', '"'));
}

/** Marks the bytes that part numbers. */
export function separatorTable(separators: string): Uint8Array {
  const table = new Uint8Array(256);
  for (const byte of Buffer.from(separators)) table[byte] = 1;
  return table;
}

/** The cells of a line, trimmed and unquoted. */
export function cellsOf(line: string, delimiter: string): string[] {
  if (delimiter === ' ' && !line.includes('"')) return line.trim().split(/ +/);
  const bytes = Buffer.from(line);
  const cells = new Cells();
  cells.split(bytes, 0, bytes.length, delimiter);
  return Array.from({ length: cells.count }, (_, cell) => unquoted(cells.text(bytes, cell)));
}
