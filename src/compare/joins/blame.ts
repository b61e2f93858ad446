import { IntColumn, marksOf } from '../../columns/int-column.ts';
import type { Moves } from '../moves/moves.ts';
import type { ColumnMoves } from './column-moves.ts';
import type { JoinedTable } from './joined-table.ts';

export interface Fault {
  moving: ColumnMoves;
  ids: Int32Array;
  other?: ColumnMoves;
}

type Opinion = Agreement & { moving: ColumnMoves };

const isList = ({ table }: ColumnMoves): boolean => table.name === undefined;

/** What one column says of the moves of another. */
interface Agreement {
  /** Whether it mostly moved along. */
  agrees: boolean;
  /** The moved IDs at which the two went apart. */
  apart: Int32Array;
}

type Vote = 'along' | 'apart' | 'changed' | 'nothing';

function voteOn(id: number, mover: Moves, other: Moves): Vote {
  const [source, own] = [mover.originOf(id), other.originOf(id)];
  if (other.now.sizeOf(id) === 0) return 'nothing';
  if (own < 0) return other.prefers(id, source, id) ? 'along' : 'changed';
  if (own === source) return 'along';
  if (!mover.prefers(id, source, own) || !other.prefers(id, own, source))
    return own !== id || other.prefers(id, source, id) ? 'along' : 'nothing';
  // Among twins the origin is a guess, and two guesses may differ.
  return mover.wasUnique(source) || other.wasUnique(own) ? 'apart' : 'nothing';
}

/** Amid a renumbering that both share, a disagreement must be beyond doubt: both sure, or two IDs in each other's place. */
function beyondDoubt(ids: Int32Array, mover: Moves, other: Moves): Int32Array {
  const clear = ids.filter((id) => mover.wasUnique(mover.originOf(id)) && other.wasUnique(other.originOf(id)));
  const [sources, owns] = [clear.map((id) => mover.originOf(id)), clear.map((id) => other.originOf(id))];
  const [isSource, isOwn] = [marksOf(mover.now.count, sources), marksOf(mover.now.count, owns)];
  const certain = clear.filter(
    (id, at) =>
      (isSource[owns[at]!] === 1 && isOwn[sources[at]!] === 1) ||
      (mover.isSure(id, sources[at]!) && other.isSure(id, owns[at]!)),
  );
  return certain.length > 1 ? certain : new Int32Array(0);
}

function agreementOn(mover: Moves, other: Moves): Agreement {
  const counts = { along: 0, apart: 0, changed: 0, nothing: 0 };
  const [apart, notAlong] = [new IntColumn(), new IntColumn()];
  for (const id of mover.moved) {
    const vote = voteOn(id, mover, other);
    counts[vote]++;
    if (vote === 'apart') apart.push(id);
    if (vote !== 'along') notAlong.push(id);
  }
  // A column that was computed anew agrees and disagrees by accident, and about as often.
  if (counts.apart > 2 * counts.along && counts.apart >= counts.changed)
    return { agrees: false, apart: notAlong.finish() };
  return { agrees: counts.along > counts.apart, apart: beyondDoubt(apart.finish(), mover, other) };
}

/** Files vote, and within one file its columns do. In a tie, the one that moved is at fault. */
function prevails(own: JoinedTable, along: readonly Opinion[], against: readonly Opinion[]): boolean {
  const [allies, opponents] = [along, against].map(
    (some) => new Set(some.map(({ moving }) => moving.table).filter((table) => table !== own)).size,
  ) as [number, number];
  return opponents > 0 ? allies >= opponents : allies > 0 || along.length >= against.length;
}

/** Whether the column moved while every other file stayed as it was. That is a fault even where none contradicts it. */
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
