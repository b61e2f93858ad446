// Whether some values are IDs of a key. Ratings, counts and other numberings fit inside any counter, so inclusion is not enough.
import { boundsOf } from '../../columns/int-column.ts';
import { figure } from '../../shared/wording.ts';
import type { Values } from './profile.ts';

/** `same`: one header, or one that names the other file. `list`: the key is the list of entities, say, by its name. `kind`: both speak of users, say. */
export type NameMatch = 'same' | 'list' | 'kind' | undefined;

/** From the weakest to the strongest. */
export const SIGNALS = ['blocks', 'range', 'values', 'kind', 'name'] as const;

export interface Evidence {
  signal: (typeof SIGNALS)[number];
  /** Of the distinct values, those that the key has. */
  share: number;
  missed: number;
  text: string;
}

const FEWEST_MATCHES = 5;
const FEWEST_IN_A_COUNTER = 100;

/** IDs with gaps fit each other only as they are. */
function fitsOnlyUnshifted(values: Values, key: Values, matches: number): boolean {
  const shifted = Math.max(...[1, 2].map((shift) => values.countIn(key, shift)));
  const [missed, missedShifted] = [values.distinct.length - matches, values.distinct.length - shifted];
  return missedShifted >= 3 * missed + 2 * FEWEST_MATCHES;
}

/** They use nearly all of it, up to its largest. */
function fillsCounter(values: Values, key: Values, matches: number): boolean {
  const size = key.distinct.length;
  const largest = boundsOf(key.distinct)[1];
  return (
    size >= FEWEST_IN_A_COUNTER &&
    matches >= 0.95 * size &&
    (values.index.has(largest) || values.index.has(largest - 1))
  );
}

/** The key's numbers come in blocks, or start far from 0, and no value falls outside them. */
function skipsItsGaps(values: Values, key: Values, matches: number): boolean {
  const [least, largest] = boundsOf(values.distinct);
  const inRange = key.distinct.filter((code) => code >= 0 && code <= largest).length;
  return least >= 0 && matches >= FEWEST_IN_A_COUNTER / 2 && inRange < 0.7 * (largest + 1);
}

export function evidenceFor(values: Values, key: Values, names: NameMatch, isKeyWhole: boolean): Evidence | undefined {
  const matches = values.countIn(key);
  const share = matches / Math.max(1, values.distinct.length);
  const counts = `${figure(matches)} of its ${figure(values.distinct.length)} distinct values are there`;
  const found = (signal: Evidence['signal'], why: string): Evidence => ({
    signal,
    share,
    missed: values.distinct.length - matches,
    text: `${why}, and ${counts}.`,
  });
  // Only a name survives a badly broken reference.
  if (names === 'same' && (matches > 0 || !isKeyWhole)) return found('name', 'The names agree');
  if ((names === 'kind' && share >= 0.9) || (names === 'list' && share >= 0.5))
    return found('kind', 'The names speak of the same things');
  if (matches < FEWEST_MATCHES) return undefined;
  const isText = values.distinct.filter((code) => code < 0).length * 2 > values.distinct.length;
  if (isText) return share >= 0.8 ? found('values', 'Both hold the same texts') : undefined;
  if (share >= 0.9 && fitsOnlyUnshifted(values, key, matches)) return found('values', 'The numbers fit its gaps');
  // One side may count from 0 and the other from 1, which says nothing of whether they are the same things.
  if (share < 0.99 || [-1, 1].some((shift) => values.countIn(key, shift) > matches)) return undefined;
  if (fillsCounter(values, key, matches)) return found('range', 'The numbers cover its range');
  return skipsItsGaps(values, key, matches) ? found('blocks', 'The numbers skip its gaps') : undefined;
}
