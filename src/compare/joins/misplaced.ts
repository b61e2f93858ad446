// Holds the files of one numbering against each other: which IDs moved in some of them, and not in the others?

import { gather, markRows } from '../../columns/int-column.ts';
import type { Data } from '../../model/data.ts';
import { Memo } from '../../shared/memo.ts';
import type { Values } from '../values.ts';
import { type Fault, faultsOf } from './blame.ts';
import { ColumnMoves, idsOf } from './column-moves.ts';
import type { JoinedColumn, JoinedTable } from './joined-table.ts';
import type { SharedNumbering } from './numberings.ts';

/** Some IDs at which one column went its own way. */
export interface Misplaced {
  table: JoinedTable;
  what: string;
  now: Values;
  ids: Int32Array;
  /** For each, the ID that held on the base what it now holds, and the ID that it was according to the other files. */
  holds: Int32Array;
  was: Int32Array;
  /** A column that says otherwise. */
  other?: { table: JoinedTable; what: string };
}

export interface Pairing {
  /** No ID is among those of one table twice. */
  misplaced: Misplaced[];
  /** The most IDs that moved in one column, and with which nothing disagrees. */
  renumbered?: Misplaced;
}

function misplacedOf({ moving, ids, other }: Fault, codes: Int32Array): Misplaced {
  const originsIn = (some: ColumnMoves | undefined): Int32Array =>
    ids.map((id) => codes[some && some.moves.originOf(id) >= 0 ? some.moves.originOf(id) : id]!);
  return {
    table: moving.table,
    what: moving.column.what,
    now: moving.column.versions()[0],
    ids: gather(codes, ids),
    holds: originsIn(moving),
    was: originsIn(other),
    other: other && { table: other.table, what: other.column.what },
  };
}

/** Each ID once for a table. Two files that both moved accuse each other, which is one fault too. */
function withoutRepeats(faults: readonly Fault[], tables: readonly JoinedTable[], size: number): Fault[] {
  const blamed = new Map(tables.map((table) => [table, new Uint8Array(size)]));
  return faults.flatMap((fault) => {
    const [own, theirs] = [fault.moving, fault.other ?? fault.moving].map(({ table }) => blamed.get(table)!);
    const ids = fault.ids.filter((id) => own![id] === 0 && theirs![id] === 0);
    markRows(ids, own!);
    return ids.length > 0 ? { ...fault, ids } : [];
  });
}

/** Whether its rows gave up IDs that no other file knew, for new ones that another has. That makes a join, and breaks none. */
function joinsAnew({ table, moves }: ColumnMoves, columns: readonly ColumnMoves[]): boolean {
  const others = columns.filter((moving) => moving.table !== table).map((moving) => moving.moves);
  const wasLoose = (id: number): boolean =>
    moves.base.sizeOf(id) === 0 && others.every(({ base }) => base.sizeOf(moves.originOf(id)) === 0);
  return moves.moved.every(wasLoose) && moves.moved.some((id) => others.some(({ base }) => base.sizeOf(id) > 0));
}

function compareIds({ tables }: SharedNumbering, data: Data): Pairing {
  const suspects = tables.map((table) => table.suspects?.(data));
  const quick = tables.map((table, at) => suspects[at] ?? table.columns(data));
  if (quick.flat().every(({ isStill }) => isStill)) return { misplaced: [] };
  const ids = idsOf(tables, data);
  const movesOf = (table: JoinedTable, some: JoinedColumn[]): ColumnMoves[] =>
    some.map((column) => new ColumnMoves(table, column, ids));
  const first = tables.map((table, at) => movesOf(table, quick[at]!));
  if (!first.flat().some(({ hasMoved }) => hasMoved)) return { misplaced: [] };
  const columns = tables.flatMap((table, at) => (suspects[at] ? movesOf(table, table.columns(data)) : first[at]!));
  const movers = columns.filter((moving) => moving.hasMoved && !joinsAnew(moving, columns));
  const faults = withoutRepeats(
    movers.flatMap((mover) => faultsOf(mover, columns)),
    tables,
    ids.codes.length,
  );
  if (faults.length > 0) return { misplaced: faults.map((fault) => misplacedOf(fault, ids.codes)) };
  const [most] = movers
    .filter(({ table }) => table.name !== undefined)
    .sort((left, right) => right.moves.moved.length - left.moves.moved.length);
  return { misplaced: [], renumbered: most && misplacedOf({ moving: most, ids: most.moves.moved }, ids.codes) };
}

const known = new Memo<Pairing>();

/** It reads the parts that the numbering needs, once for all its tables. */
export function pairingOf(numbering: SharedNumbering, data: Data): Pairing {
  return known.of([numbering], () => compareIds(numbering, data));
}
