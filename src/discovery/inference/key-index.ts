// Which keys a column may refer to, without trying every key for every column.

import type { Code } from '../../columns/codebook.ts';
import { spreadOver } from '../../columns/int-column.ts';
import { getOrCreate } from '../../shared/memo.ts';
import { folderOf } from '../../shared/paths.ts';
import type { End, Key } from './ends.ts';
import type { Column } from './profile.ts';
import { MOST_KEYS_TRIED } from './thresholds.ts';

/** A reference needs half of its values in the key, so that so many of them all miss it once in 65,000 times. */
const PROBES = 16;

function probesOf({ values: { distinct } }: End): Code[] {
  return [...spreadOver(distinct, PROBES)];
}

/** Keys are filed under their folder, and as lying below its parent. */
export function shelvesOf({ folder }: Pick<Key, 'folder'>): string[] {
  return folder === '.' ? ['in .'] : [`in ${folder}`, `below ${folderOf(folder)}`];
}

export function shelvesNear({ folder }: Pick<End, 'folder'>): string[] {
  return [`in ${folder}`, `below ${folder}`, ...(folder === '.' ? [] : [`in ${folderOf(folder)}`])];
}

/** The words and values under which keys are filed. A value is a number, so that it can't be taken for a word. */
type Shelf = Map<string | Code, Key[]>;

export class KeyIndex {
  readonly #shelves = new Map<string, Shelf>();
  readonly #places: ReadonlyMap<Key, number>;
  readonly #byColumn: ReadonlyMap<Column | undefined, Key>;
  readonly #closed = new Set<Key>();

  constructor(referrers: readonly End[], keys: readonly Key[]) {
    this.#places = new Map(keys.map((key, at) => [key, at]));
    this.#byColumn = new Map(keys.map((key) => [key.column, key]));
    const probed = new Set(referrers.flatMap(probesOf));
    const likeliestFirst = keys.toSorted(
      (left, right) => right.rank - left.rank || right.values.distinct.length - left.values.distinct.length,
    );
    for (const key of likeliestFirst) {
      const words = [key.thing, key.listed[0], key.role].filter((word) => word !== undefined);
      const entries = new Set([...words, ...key.values.distinct.filter((code) => probed.has(code))]);
      for (const name of shelvesOf(key)) this.#file(key, name, entries);
    }
  }

  /** The open keys near the referrer that have its name, its role or one of its values, in their given order. */
  candidatesFor(from: End): Key[] {
    const entries = [from.thing, from.role, ...probesOf(from)].filter((entry) => entry !== undefined);
    const shelves = shelvesNear(from).flatMap((name) => this.#shelves.get(name) ?? []);
    const found = new Set(shelves.flatMap((shelf) => entries.flatMap((entry) => shelf.get(entry) ?? [])));
    return [...found].filter((key) => !this.#closed.has(key)).sort((left, right) => this.order(left, right));
  }

  /** The key that the referrer's own column is, if any. */
  keyIn({ column }: End): Key | undefined {
    const key = column && this.#byColumn.get(column);
    return key && !this.#closed.has(key) ? key : undefined;
  }

  order(left: Key, right: Key): number {
    return this.#places.get(left)! - this.#places.get(right)!;
  }

  /** Nothing more may refer to these. */
  close(keys: readonly Key[]): void {
    for (const key of keys) this.#closed.add(key);
  }

  #file(key: Key, name: string, entries: ReadonlySet<string | Code>): void {
    const shelf = getOrCreate(this.#shelves, name, () => new Map());
    for (const entry of entries) {
      const filed = getOrCreate(shelf, entry, () => []);
      if (filed.length < MOST_KEYS_TRIED) filed.push(key);
    }
  }
}
