import { commonLength } from './lists.ts';

const LONGEST_QUOTE = 80;
/** Characters on either side of a difference. */
const CONTEXT = 20;
/** What follows it in a value is the digest of a long text, which says nothing to a reader. */
export const DIGEST_MARK = '…\u001f';

/** Digits in groups of three. `toLocaleString` would load ICU data, which costs more than a small audit. */
export function figure(value: number): string {
  return String(value).replace(/^-?\d+/, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, ','));
}

export function plural(noun: string): string {
  if (noun === 'matrix') return 'matrices';
  if (noun.endsWith('ss')) return `${noun}es`;
  return /[^aeiou]y$/.test(noun) ? `${noun.slice(0, -1)}ies` : `${noun}s`;
}

export function counted(count: number, noun: string): string {
  return `${figure(count)} ${count === 1 ? noun : plural(noun)}`;
}

export function listed(words: readonly string[], conjunction = 'and'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}`;
}

/** The user's names, of which a long list gives the first few. `count` is for names that are only a sample. */
export function someOf(names: readonly string[], most = 8, count = names.length): string {
  const shown = names.slice(0, most).map(quoted);
  return listed(count > shown.length ? [...shown, `${figure(count - shown.length)} more`] : shown);
}

export function sizeText(bytes: number): string {
  const power = Math.min(3, Math.floor(Math.log2(Math.max(bytes, 1)) / 10));
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${['bytes', 'KiB', 'MiB', 'GiB'][power]}`;
}

/** As JSON and JavaScript write a character by its code. */
export function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Spells out what would move the cursor, break the line, reorder the text around it or pass for a space. */
export function printable(text: string): string {
  return text.replace(/[\u0000-\u001f\u007f-\u00a0\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g, unicodeEscape);
}

/** A path or a command inside a message, never shortened. Backticks mark it, so it can hold none itself. */
export function quotedWhole(text: string): string {
  return text === '' ? '(blank)' : `\`${printable(text).replaceAll('`', 'ˋ')}\``;
}

/** The user's text inside a message. */
export function quoted(text: string): string {
  const short = text.length > LONGEST_QUOTE ? `${[...text.slice(0, LONGEST_QUOTE + 1)].slice(0, -1).join('')}…` : text;
  return quotedWhole(short);
}

/** Two versions of a text, each cut down to where they differ and a little on either side. */
export function quotedApart(one: string, other: string): [string, string] {
  const keptOf = (text: string): string[] => [...text.replace(new RegExp(`${DIGEST_MARK}.*`), '…')];
  const [ours, theirs] = [keptOf(one), keptOf(other)];
  if (one === other || Math.max(ours.length, theirs.length) <= 3 * CONTEXT) return [quoted(one), quoted(other)];
  const start = commonLength(ours, theirs);
  const endsThere = (text: string): boolean => text.includes(DIGEST_MARK) && keptOf(text).length === start + 1;
  if (ours.join('') === theirs.join('') || [one, other].some(endsThere))
    return [quoted(`${ours.slice(0, 2 * CONTEXT).join('')}…`), '(differs further on)'];
  const end = commonLength(ours.slice(start).reverse(), theirs.slice(start).reverse());
  const cut = (marks: string[]): string => {
    const shown = marks.slice(Math.max(0, start - CONTEXT), marks.length - end + CONTEXT).join('');
    return quoted(`${start > CONTEXT ? '…' : ''}${shown}${end > CONTEXT ? '…' : ''}`);
  };
  return [cut(ours), cut(theirs)];
}

/** Orders by code unit, which is the same in every locale. */
export function compareText(left: string, right: string): number {
  return left < right ? -1 : left > right ? 1 : 0;
}

/** The form that fits a count. Both are written out, since no pattern conjugates English. */
export function forCount(count: number, one: string, many: string): string {
  return count === 1 ? one : many;
}

export const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);
