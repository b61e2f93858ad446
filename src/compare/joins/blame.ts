import { type Agreement, agreementOn } from './agreement.ts';
import type { ColumnMoves } from './column-moves.ts';
import type { JoinedTable } from './joined-table.ts';

export interface Fault {
  moving: ColumnMoves;
  ids: Int32Array;
  other?: ColumnMoves;
}

type Opinion = Agreement & { moving: ColumnMoves };

const isList = ({ table }: ColumnMoves): boolean => table.name === undefined;

/** Files vote, and within one file its columns do. In a tie, the one that moved is at fault. */
function prevails(own: JoinedTable, along: readonly Opinion[], against: readonly Opinion[]): boolean {
  const [allies, opponents] = [along, against].map(
    (some) => new Set(some.map(({ moving }) => moving.table).filter((table) => table !== own)).size,
  ) as [number, number];
  return opponents > 0 ? allies >= opponents : allies > 0 || along.length >= against.length;
}

/** Whether it moved in one file while the others stand as they were, though they can't tell those IDs apart. */
function isUnaccompanied(mover: ColumnMoves, columns: readonly ColumnMoves[]): boolean {
  const { table, column, moves } = mover;
  const others = columns.filter((moving) => moving.table !== table);
  const standsStill = ({ moves: theirs, hasMoved }: ColumnMoves): boolean =>
    !hasMoved && moves.moved.every((id) => theirs.now.sizeOf(id) === 0 || theirs.originOf(id) === id);
  if (isList(mover) || !others.every(standsStill)) return false;
  // Lines that take their IDs from a bare list have nothing to be renumbered along with.
  const owner = table.promise?.kind === 'position' ? table.promise.owner : undefined;
  const followsList = owner !== undefined && 'space' in owner && owner.space.idColumn !== undefined;
  return column.mayNotMove === true || (others.length > 0 ? table.spaces === undefined : followsList);
}

/** Who is at fault for the moves of one column. Nobody, where they are a renumbering. A list of names never is. */
export function faultsOf(mover: ColumnMoves, columns: readonly ColumnMoves[]): Fault[] {
  const opinions = columns
    .filter((moving) => moving !== mover)
    .map((moving) => ({ moving, ...agreementOn(mover.moves, moving.moves) }));
  const against = opinions.filter(({ apart }) => apart.length > 0).reverse();
  const along = opinions.filter(({ agrees, apart }) => agrees && apart.length === 0);
  if (against.length === 0) return isUnaccompanied(mover, columns) ? [{ moving: mover, ids: mover.moves.moved }] : [];
  const isRight = prevails(mover.table, along, against);
  // A file that moved along with a list is blamed in its own turn.
  if (isList(mover) && !isRight && along.length > 0) return [];
  return against.map(({ moving, apart }) =>
    (isRight || isList(mover)) && !isList(moving)
      ? { moving, ids: apart.filter((id) => moving.moves.now.sizeOf(id) > 0), other: mover }
      : { moving: mover, ids: apart, other: moving },
  );
}
