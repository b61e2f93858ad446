import type { Writing } from '../../model/content.ts';
import { NUMBER } from '../../shared/literals.ts';

/** An object with more places is a map, whose keys are data. */
const MOST_PLACES = 64;

function writingOf(value: unknown): Writing {
  if (typeof value === 'string') return NUMBER.test(value.trim()) || /^(true|false)$/i.test(value) ? 'numeral' : 'text';
  if (typeof value !== 'object') return 'number';
  return Array.isArray(value) ? 'list' : 'object';
}

function addWritings(value: unknown, place: string, lines: Set<string>): void {
  if (value === null || value === '' || lines.size > MOST_PLACES) return;
  if (place !== '') lines.add(`${writingOf(value)} ${place}`);
  if (Array.isArray(value)) for (const item of value) addWritings(item, `${place}[]`, lines);
  else if (typeof value === 'object')
    for (const [key, member] of Object.entries(value)) addWritings(member, `${place}.${key}`, lines);
}

/** A cell's entry in `Content.writings`. `isTyped` is set where each value has a type of its own, as in JSON. */
export function writingsIn(value: unknown, isTyped: boolean): string {
  if (value === null || value === undefined) return '';
  if (typeof value === 'string') {
    // Loaders keep the blank beside a word, so `billing ` is another class to them. They drop that beside a number.
    const { length } = value.trim();
    const isPadded = length > 0 && length < value.length;
    if ((isTyped || isPadded) && writingOf(value) === 'numeral') return isTyped ? 'numeral' : '';
    return isPadded ? 'padded' : '';
  }
  if (!isTyped) return '';
  if (typeof value !== 'object') return 'number';
  const lines = new Set<string>();
  addWritings(value, '', lines);
  return [...lines].sort().join('\n');
}
