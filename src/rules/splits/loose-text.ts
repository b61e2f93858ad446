// Texts that are the same to a reader: they differ only in case, spacing, the style of apostrophes or end punctuation.

import { CodeIndex } from '../../columns/code-index.ts';
import type { Code, Codebook } from '../../columns/codebook.ts';
import { boundsOf, grown } from '../../columns/int-column.ts';
import { LONGEST_SCRAP } from './thresholds.ts';

const END_PUNCTUATION = /[\p{Terminal_Punctuation}…"“”«»]/u;
const OPENING_QUOTES = /^["“„«]+(?=.)/;
/** With the one of Windows-1252, read as Latin-1. */
const APOSTROPHE = /[’\u0092]/g;
const SEVERAL_WORDS = /[\p{L}\p{N}]\S*\s.*[\p{L}\p{N}]|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}].{3}/u;
/** What each byte does to a hash. Tables spare the branches, which the processor would guess wrong in every word. */
const [FACTORS, TERMS] = [new Uint8Array(256).fill(1), new Uint8Array(256)];
for (const character of '0123456789abcdefghijklmnopqrstuvwxyz') {
  for (const byte of Buffer.from(character + character.toUpperCase())) {
    // The digits of a number add up to itself, which is its code.
    FACTORS[byte] = /\d/.test(character) ? 10 : 37;
    TERMS[byte] = Number.parseInt(character, 36);
  }
}
const TEXTS_SAMPLED = 100;

/** Reading has made each run of white space one blank. One between digits stays, since it parts two numbers. */
function looseForm(text: string): string {
  const tight = text
    .toLowerCase()
    .replace(/(?<!\d) | (?!\d)/g, '')
    .replace(APOSTROPHE, "'")
    .replace(OPENING_QUOTES, '');
  let end = tight.length;
  while (end > 1 && END_PUNCTUATION.test(tight[end - 1]!)) end--;
  return tight.slice(0, end);
}

/** Of the ASCII letters and digits alone, so that texts of one loose form agree in it. */
function roughHash(bytes: Uint8Array, start: number, end: number): number {
  let hash = 0;
  for (let at = start; at < end; at++) hash = (Math.imul(hash, FACTORS[bytes[at]!]!) + TERMS[bytes[at]!]!) | 0;
  return hash & 0x7fffffff;
}

/** By the complement of a text's code; 0 until it is known. Training meets each other split, in both versions. */
const knownHashes = new WeakMap<Codebook, Int32Array>();

function roughHashesOf(codes: Int32Array, codebook: Codebook): Int32Array {
  const before = knownHashes.get(codebook) ?? new Int32Array(0);
  const needed = -boundsOf(codes)[0];
  const known = needed > before.length ? grown(before, 2 * needed) : before;
  knownHashes.set(codebook, known);
  return codes.map((code) => {
    if (code >= 0) return code;
    known[~code] ||= codebook.keyOf(code, roughHash);
    return known[~code]!;
  });
}

/** For each text, the first row of `known` that has it in some spelling, or -1. Only likely ones are decoded. */
export function looseMatches(texts: Int32Array, known: Int32Array, codebook: Codebook): Int32Array {
  const hashes = roughHashesOf(texts, codebook);
  const wanted = new CodeIndex(hashes);
  const rowByForm = new Map<string, number>();
  const likely = new Set<number>();
  roughHashesOf(known, codebook).forEach((hash, row) => {
    if (!wanted.has(hash)) return;
    likely.add(hash);
    const form = looseForm(codebook.text(known[row]!));
    if (!rowByForm.has(form)) rowByForm.set(form, row);
  });
  return texts.map((code, at) =>
    likely.has(hashes[at]!) ? (rowByForm.get(looseForm(codebook.text(code))) ?? -1) : -1,
  );
}

/** Tells the texts of a split that are no examples. A lone word or number is one only where most of its texts are such. */
export function scrapTest(texts: Int32Array, codebook: Codebook): (text: Code) => boolean {
  const sample = Array.from(texts.subarray(0, TEXTS_SAMPLED), (code) => codebook.text(code));
  const areSentences = sample.filter((text) => SEVERAL_WORDS.test(text)).length * 2 > sample.length;
  const areNumbers = texts.subarray(0, TEXTS_SAMPLED).filter((code) => code >= 0).length * 2 > sample.length;
  return (code) => {
    const text = codebook.text(code);
    const saysNothing = !/[\p{L}\p{N}]/u.test(text) || (code >= 0 && !areNumbers);
    return saysNothing || (areSentences && text.length <= LONGEST_SCRAP && !SEVERAL_WORDS.test(text));
  };
}
