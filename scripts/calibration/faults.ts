import { NONE } from '../../src/columns/codebook.ts';
import { gather, rowNumbers } from '../../src/columns/int-column.ts';
import type { Features } from '../../src/rules/plausibility/features/feature-probe.ts';
import type { Join } from '../../src/rules/plausibility/graph/graph-probe.ts';
import { mix, type Random } from '../../src/shared/random.ts';

export type Columns = readonly Int32Array[];

export function columnsOf(rows: Iterable<readonly number[]>, width: number): Columns {
  const held = [...rows];
  return Array.from({ length: width }, (_, at) => Int32Array.from(held, (row) => row[at]!));
}

/** `values`, with a random `share` of them passed round one ring, so that none of those stays in place. */
function passedRound(values: Int32Array, share: number, random: Random): Int32Array {
  const ring = random.permutation(values.length).subarray(0, Math.round(share * values.length));
  const moved = values.slice();
  for (let at = 0; at < ring.length; at++) moved[ring[at]!] = values[ring[(at + 1) % ring.length]!]!;
  return moved;
}

/** Gives `share` of the linked items another item's entity. */
export function misalignItems(join: Join, share: number, random: Random): Join {
  const items = Int32Array.from(new Set(join.interactions[1])).filter((item) => join.entityOf(item) !== NONE);
  const entities = passedRound(items.map(join.entityOf), share, random);
  const entityByItem = new Map(Array.from(items, (item, at) => [item, entities[at]!]));
  return { ...join, entityOf: (item) => entityByItem.get(item) ?? NONE };
}

/** Gives the last `share` of the linked items the entity of the next ID. */
export function shiftItems(join: Join, share: number): Join {
  const items = Int32Array.from(new Set(join.interactions[1]))
    .filter((item) => join.entityOf(item) !== NONE)
    .sort();
  const from = items[Math.floor((1 - share) * items.length)]!;
  return { ...join, entityOf: (item) => join.entityOf(item < from ? item : item + 1) };
}

/** `orderOf` gives, for each new row, the old one that it holds. */
export function reorderRows(features: Features, orderOf: (rows: number) => ArrayLike<number>): Features {
  const { sketch, sketchWidth } = features.vectors;
  const order = orderOf(features.owners.length);
  const moved = sketch.map((_, at) => sketch[order[Math.floor(at / sketchWidth)]! * sketchWidth + (at % sketchWidth)]!);
  return { ...features, vectors: { sketch: moved, sketchWidth } };
}

/** The distinct items of pairs, or the entities of triples whose columns are head, tail and relation. */
function idsIn([lefts, rights, relations]: Columns): number[] {
  return [...new Set(relations ? [...lefts!].flatMap((head, row) => [head, rights![row]!]) : rights)];
}

function renumbered(columns: Columns, from: readonly number[], to: readonly number[]): Columns {
  const newIds = new Map(from.map((id, at) => [id, to[at]!]));
  const isRenumbered = (at: number): boolean => at === 1 || (at === 0 && columns.length === 3);
  return columns.map((column, at) => (isRenumbered(at) ? column.map((id) => newIds.get(id) ?? id) : column));
}

/** Gives the held-out items, or entities, the IDs of others in training. */
export function shuffleIds(training: Columns, heldOut: Columns, random: Random): Columns {
  return renumbered(heldOut, idsIn(training), random.shuffle(idsIn(training)));
}

/** Gives the held-out items, or entities, the lowest IDs, as an encoder that saw only this file would. */
export function numberAfresh(training: Columns, heldOut: Columns, how: 'as met' | 'in order'): Columns {
  const sorted = (ids: Iterable<number>): number[] => [...ids].sort((left, right) => left - right);
  const own = idsIn(heldOut);
  return renumbered(heldOut, how === 'as met' ? own : sorted(own), sorted(new Set([...idsIn(training), ...own])));
}

/** Gives `share` of the triples another triple's tail. */
export function scrambleTails([heads, relations, tails]: Columns, share: number, random: Random): Columns {
  return [heads!, relations!, passedRound(tails!, share, random)];
}

/** The rows of a random `share` of the keys. Without `keys`, each row is drawn by itself. */
export function thin(columns: Columns, share: number, random: Random, keys?: Int32Array): Columns {
  const salt = random.below(2 ** 31);
  const isKept = (row: number): boolean => mix(mix(keys?.[row] ?? row) ^ salt) >>> 0 < share * 2 ** 32;
  const rows = rowNumbers(columns[0]!.length).filter(isKept);
  return columns.map((column) => gather(column, rows));
}
