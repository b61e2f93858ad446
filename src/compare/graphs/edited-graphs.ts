// Two graphs that disagree mostly do so by corrections of single triples. This tells them from the rest, by list rows and not by names.
import type { NamedEdges } from '../../analysis/named-edges.ts';
import { boundsOf, gather, isWithin, markRows, positionsOf } from '../../columns/int-column.ts';
import { LoadedEdges } from '../../model/loaded-edges.ts';
import type { LoadedSpace } from '../../model/loaded-space.ts';
import { ComparedRows } from './compared-rows.ts';

export const ROLES = ['head', 'relation', 'tail'] as const;
export const SIDES = [0, 1, 0];

/** Whether the smaller graph has a name, and whether it was met in the larger yet. */
const ABSENT = 0;
const PRESENT = 1;
const MET = 2;

/** For each row of `from`, the row of `to` with its name, or else a number of its own past those. */
function rowsOrBeyond(from: LoadedSpace, to: LoadedSpace): Int32Array {
  const rows = to.byName.rowsOf(from.names).slice();
  for (const row of positionsOf(rows, -1)) rows[row] = to.rows + row;
  return rows;
}

/** The triples, with a row of one of the lists of `there` for each name. Undefined if its own list lacks an ID. */
function triplesByRow(own: NamedEdges, there: NamedEdges): LoadedEdges | undefined {
  const columns: Int32Array[] = [];
  for (const role of ROLES) {
    const [from, to] = [own, there].map(({ edges, spaces }) => spaces[edges.roles.indexOf(role)]!);
    const rows = from!.byId.rowsOf(own.edges.by(role)[0]);
    if (!isWithin(rows, 0, from!.rows)) return undefined;
    columns.push(own === there ? rows : gather(rowsOrBeyond(from!, to!), rows));
  }
  return new LoadedEdges(columns, own.edges.locate);
}

/** For each of the columns, what the other graph has of each value. Heads and tails share their marks. */
function presenceOf(columns: readonly Int32Array[], other: readonly Int32Array[]): Uint8Array[] {
  const mostIn = (at: number): number => Math.max(boundsOf(columns[at]!)[1], boundsOf(other[at]!)[1]);
  const bySide = [Math.max(mostIn(0), mostIn(2)), mostIn(1)].map((most) => new Uint8Array(most + 1));
  const marks = SIDES.map((side) => bySide[side]!);
  for (const [at, column] of other.entries()) markRows(column, marks[at]!, PRESENT);
  return marks;
}

/**
 * The triples that bear on a smaller graph. One of which that graph has a single name gives no ID a value, and is
 * needed only once, to show that the name occurs.
 */
function bearingOn(ours: LoadedEdges, theirs: LoadedEdges): LoadedEdges {
  const [heads, relations, tails] = theirs.columns as [Int32Array, Int32Array, Int32Array];
  const [entityMarks, relationMarks] = presenceOf(theirs.columns, ours.columns) as [Uint8Array, Uint8Array];
  const weigh = (marks: Uint8Array, value: number): number => {
    if (marks[value] === ABSENT) return 0;
    if (marks[value] === MET) return 1;
    marks[value] = MET;
    return 2;
  };
  return theirs.where(
    (row) =>
      weigh(entityMarks, heads[row]!) + weigh(relationMarks, relations[row]!) + weigh(entityMarks, tails[row]!) >= 2,
  );
}

/** Whether the graphs plainly differ by single triples. That takes far less time to tell than who has whose facts. */
export function differByEdits(here: NamedEdges, there: NamedEdges): boolean {
  const [ours, theirs] = [triplesByRow(here, there), triplesByRow(there, there)];
  if (!ours || !theirs) return false;
  const compared = new ComparedRows([ours, bearingOn(ours, theirs)], SIDES, () => ({ guesses: [] }));
  return compared.isEdited && !compared.showsMovesIn([0]) && !compared.showsMovesIn([2]);
}
