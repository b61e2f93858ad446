import { isUtf8 } from 'node:buffer';
import { hash } from 'node:crypto';
import { BLANK, type Code, type Codebook, LARGEST_PLAIN_CODE, NONE } from '../../columns/codebook.ts';
import type { TableColumn } from '../../model/reading.ts';
import { isObject } from '../../shared/objects.ts';
import { composed, withoutFloatSpelling } from '../text/spelling.ts';

const ZERO = 0x30;
const NINE = 0x39;
const LABEL = /^[-+]?(\d+([.,]\d*)?|\.\d+)(e[-+]?\d+)?$/i;

const LONGEST_BINARY_ID = 64;

/**
 * Bytes are text where that loses nothing. Others are hex, or a digest when as long as an image.
 * Short ones may be a packed number or a hash, which trimming would merge with another.
 */
function textOfBytes(bytes: Buffer): string {
  const text = isUtf8(bytes) ? bytes.toString() : undefined;
  if (bytes.length > LONGEST_BINARY_ID) return text ?? `sha256:${hash('sha256', bytes)}`;
  return text !== undefined && text.trim() === text && !/\p{Cc}/u.test(text) ? text : `0x${bytes.toString('hex')}`;
}

/** A number that is exactly a 32-bit float, as its writer would print it: 0.1 for 0.10000000149011612. */
export function asPrinted(value: number): number {
  if (Number.isInteger(value) || Math.fround(value) !== value) return value;
  let digits = 6;
  while (digits < 9 && Math.fround(Number(value.toPrecision(digits))) !== value) digits++;
  return Number(value.toPrecision(digits));
}

/** A value as the text that a CSV file would hold for it; undefined for a list or an object. */
export function textOf(value: unknown): string | undefined {
  if (typeof value === 'string') return value;
  if (value === null || value === undefined || Number.isNaN(value)) return '';
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? '' : value.toISOString();
  if (value instanceof Uint8Array) return textOfBytes(Buffer.from(value.buffer, value.byteOffset, value.length));
  return typeof value === 'object' ? undefined : String(value);
}

/**
 * The one rule for IDs: a number is its plain decimal text, and a zero fraction is dropped.
 * So the integer 12, the float 12.0 and the texts `12` and `12.0` are one ID, and `012` is another.
 */
export function idCode(value: unknown, codebook: Codebook): Code {
  const plain = plainCode(value);
  if (plain !== NONE) return plain;
  // Past 2^53 a float has lost digits, and stands for no one ID.
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) return NONE;
  const text = textOf(value)?.trim();
  if (text === undefined) return NONE;
  return codebook.ofText(composed(text.charCodeAt(0) <= NINE ? withoutFloatSpelling(text) : text));
}

/** The code of a small whole number, which most IDs are; else NONE. */
export function plainCode(value: unknown): Code {
  if (typeof value === 'number') return value >= 0 && value === (value | 0) ? value | 0 : NONE;
  if (typeof value === 'bigint') return value >= 0 && value <= LARGEST_PLAIN_CODE ? Number(value) : NONE;
  if (typeof value !== 'string' || value === '' || value.length > 10) return NONE;
  let code = 0;
  for (let at = 0; at < value.length; at++) {
    const digit = value.charCodeAt(at) - ZERO;
    if (digit < 0 || digit > 9 || (code === 0 && at > 0)) return NONE;
    code = code * 10 + digit;
  }
  return code <= LARGEST_PLAIN_CODE ? code | 0 : NONE;
}

/** 1 for a number above zero, 0 for any other number, and NONE for what is no number. */
export function labelCode(value: unknown): Code {
  const text = textOf(value)?.trim() ?? '';
  return LABEL.test(text) ? Number(Number(text.replace(',', '.')) > 0) : NONE;
}

function speakerOf(turn: unknown): string {
  return isObject(turn)
    ? String(turn.role ?? turn.from)
        .trim()
        .toLowerCase()
    : '';
}

function isReply(turn: unknown): boolean {
  return /^(assistant|gpt|model)$/.test(speakerOf(turn));
}

function isAsking(turn: unknown): boolean {
  return /^(user|human|system)$/.test(speakerOf(turn));
}

/** A chat as what is asked and what is answered; undefined for any other value. */
export function sidesOfChat(value: unknown): Record<string, unknown> | undefined {
  if (!Array.isArray(value) || !isObject(value[0]) || !(value.some(isAsking) || value.some(isReply))) return undefined;
  return { prompt: value.filter((turn) => !isReply(turn)), reply: value.filter(isReply) };
}

/** A chat without its replies, which test may lack and training have otherwise. Any other value stays as it is. */
export function promptOf(value: unknown): unknown {
  if (!Array.isArray(value) || !isObject(value[0])) return value;
  const given = value.filter((turn) => !isReply(turn));
  return given.length > 0 ? given : value;
}

export function isSystemTurn(turn: unknown): boolean {
  return /^(system|developer)$/.test(speakerOf(turn));
}

function withoutSystemTurns(value: unknown): unknown {
  return Array.isArray(value) ? value.filter((turn) => !isSystemTurn(turn)) : value;
}

/** What is said in a turn that holds nothing else but its speaker. */
function wordsOfTurn(turn: unknown): unknown {
  if (!isObject(turn) || Object.keys(turn).length !== 2) return turn;
  return isAsking(turn) ? (turn.content ?? turn.value ?? turn) : turn;
}

function proseOf(value: unknown): string {
  return Array.isArray(value)
    ? (promptOf(value) as unknown[]).map(wordsOfTurn).map(proseOf).join(' ')
    : (textOf(value) ?? JSON.stringify(value, (_, inner) => textOf(inner) ?? inner));
}

/** Each run of white space becomes one blank. Nearly every text has only such, which two quick searches show. */
function singleSpaced(text: string): string {
  return /[^\S ]/.test(text) || / {2}/.test(text) ? text.replace(/\s+/g, ' ') : text;
}

function proseAt(cells: readonly unknown[], positions: readonly number[]): string {
  if (positions.length === 1) return proseOf(cells[positions[0]!]).trim();
  // pandas writes 1400 as `1400.0` in a split that has a blank among them.
  const partAt = (at: number): string => withoutFloatSpelling(proseOf(cells[at]));
  return positions.map(partAt).join(' ').trim();
}

/** The code for a column that is made of the cells at these positions. NONE makes the row a bad one. */
export function codeOf(
  kind: TableColumn['kind'],
  cells: readonly unknown[],
  positions: readonly number[],
  codebook: Codebook,
): Code {
  const value = cells[positions[0]!];
  if (kind === 'id' || kind === 'reference') {
    const code = idCode(value, codebook);
    return code === BLANK && kind === 'id' ? NONE : code;
  }
  if (kind === 'label') return labelCode(value);
  if (kind === 'name') {
    const text = textOf(value);
    return text === undefined ? NONE : codebook.ofText(composed(text.trim()));
  }
  const prose = proseAt(kind === 'chat' ? cells.map(withoutSystemTurns) : cells, positions);
  return kind === 'filled' ? Number(prose !== '') : codebook.ofText(composed(singleSpaced(prose)));
}

/** Bytes are one value. */
export function isList(cell: unknown): cell is ArrayLike<unknown> {
  return Array.isArray(cell) || (ArrayBuffer.isView(cell) && !(cell instanceof Uint8Array));
}
