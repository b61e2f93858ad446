import { CodeIndex } from '../columns/code-index.ts';
import { BLANK, NONE } from '../columns/codebook.ts';
import { areEqual, differing, gather, gatherOr, positionsOf, startsWith } from '../columns/int-column.ts';
import type { LoadedSpace } from '../model/loaded-space.ts';
import { Memo } from '../shared/memo.ts';

/**
 * For each row of `items`, the row of its own entity, or -1 if no entity has its name.
 * The entity with the item's ID comes first, because names may repeat. A blank name is never looked up.
 */
export function ownEntityRows(items: LoadedSpace, entities: LoadedSpace): Int32Array {
  const { ids, names } = items.joined;
  const own = entities.byId.rowsOf(ids).slice();
  for (const row of misalignedRows(items, entities))
    own[row] = names[row] === BLANK ? -1 : entities.byName.rowOf(names[row]!);
  return own;
}

/** The rows of `items` whose name is not that of the entity with their ID. */
export function misalignedRows(items: LoadedSpace, entities: LoadedSpace): Int32Array {
  return differing(items.joined.names, entities.namesOf(items.ids));
}

/** Marks each row whose code another row has too. */
export function sharedRows(column: Int32Array, index: CodeIndex): Uint8Array {
  const shared = new Uint8Array(column.length);
  for (const row of index.repeats) {
    shared[row] = 1;
    shared[index.rowOf(column[row]!)] = 1;
  }
  return shared;
}

/** Says of an item's row why its name leaves its entity in doubt, if it does. `own` is from `ownEntityRows`. */
export function ambiguityOf(
  items: LoadedSpace,
  entities: LoadedSpace,
  own: Int32Array,
): (row: number) => string | undefined {
  const severalEntities = sharedRows(entities.names, entities.byName);
  const severalItems = sharedRows(items.joined.names, items.joined.byName);
  return (row) => {
    if (own[row]! < 0 || items.joined.names[row] === BLANK) return undefined;
    if (severalEntities[own[row]!]) return 'is the name of several entities';
    return severalItems[row] ? 'is the name of several items' : undefined;
  };
}

/** For each row of `here`, the row of `there` with its name; -1 unless each side has that name exactly once. */
export function soleRowsByName(here: LoadedSpace, there: LoadedSpace): Int32Array {
  const [ours, theirs] = [sharedRows(here.names, here.byName), sharedRows(there.names, there.byName)];
  return here.names.map((name, row) => {
    const other = name === BLANK || ours[row] ? -1 : there.byName.rowOf(name);
    return other < 0 || theirs[other] ? -1 : other;
  });
}

/** Whether a list is its earlier version with rows added at the end, or none, as most changes leave it. */
export function isExtensionOf(now: LoadedSpace, base: LoadedSpace): boolean {
  return startsWith(now.ids, base.ids) && startsWith(now.names, base.names);
}

const idsThere = new Memo<Int32Array>();

/** Each ID of `column`, as the ID that its name has in `to`; NONE where either list lacks it. It may be `column` itself. */
export function translate(column: Int32Array, from: LoadedSpace, to: LoadedSpace): Int32Array {
  const byRow = idsThere.of([from, to], () => gatherOr(to.ids, to.byName.rowsOf(from.names), NONE));
  if (areEqual(byRow, from.ids) && from.byId.lacking(column).length === 0) return column;
  return gatherOr(byRow, from.byId.rowsOf(column), NONE);
}

export interface Overlap {
  /** Distinct names of the first space that the second has too. */
  shared: number;
  /** Of those, the names that have the same ID on both sides. */
  sameId: number;
  /** The first row of each name that only the first space has. */
  onlyHere: Int32Array;
  /** Rows whose name the second space has, but not at this ID. */
  moved: Int32Array;
}

export function overlapOf(here: LoadedSpace, there: LoadedSpace): Overlap {
  const { names, byName } = here;
  const rowsThere = there.byName.rowsOf(names);
  const lacking = positionsOf(rowsThere, -1);
  const elsewhere = differing(names, there.namesOf(here.ids));
  const moved = lacking.length === 0 ? elsewhere : elsewhere.filter((row) => rowsThere[row]! >= 0);
  const onlyHere = lacking.filter((row) => byName.rowOf(names[row]!) === row);
  const shared = byName.distinct - onlyHere.length;
  const movedNames = byName.distinct === here.rows ? moved.length : new CodeIndex(gather(names, moved)).distinct;
  return { shared, sameId: shared - movedNames, onlyHere, moved };
}
