import { NONE } from '../columns/codebook.ts';
import { boundsOf, gatherOr, isWithin, rowNumbers } from '../columns/int-column.ts';
import type { Data } from '../model/data.ts';
import type { LoadedSpace } from '../model/loaded-space.ts';
import type { Position } from '../model/promises.ts';
import { usedBounds } from './counts.ts';

/** Whether row i is for ID i: the IDs are 0 to n - 1 in any order, or there are spare rows and the last is the largest ID's. */
function goesById({ ids, rows, byId }: LoadedSpace, ownRows: number): boolean {
  if (byId.distinct === rows && isWithin(ids, 0, rows - 1)) return true;
  const [least, most] = boundsOf(ids);
  return ownRows > rows && least >= 0 && most === ownRows - 1;
}

/** The ID that each row belongs to. It is NONE for a row that the owner has no ID for, such as padding. */
export function ownersOfRows(
  { part, owner, keyed, inOwnRow }: Pick<Position, 'part' | 'owner' | 'keyed' | 'inOwnRow'>,
  data: Data,
): Int32Array {
  if (keyed) return data.space(keyed).ids;
  const { rows } = data.content(part);
  const positions = rowNumbers(rows);
  if ('matrix' in owner) return positions;
  if ('usedIn' in owner) {
    const [least, most] = usedBounds(owner, data);
    const countsFromOneUnpadded = least > 0 && most === rows;
    return countsFromOneUnpadded ? positions.map((row) => row + 1) : positions;
  }
  const list = data.space(owner.space);
  if (!inOwnRow && goesById(list, rows)) return gatherOr(list.ids, list.byId.rowsOf(positions), NONE);
  return positions.map((row) => list.ids[row] ?? NONE);
}
