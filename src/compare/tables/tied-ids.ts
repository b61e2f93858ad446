// A renumbering that was read off pairs of IDs is arbitrary among IDs with the same partners. Their other cells settle it.
import { CodeIndex } from '../../columns/code-index.ts';
import { gather } from '../../columns/int-column.ts';
import { RowPairing } from '../../columns/row-pairing.ts';
import { mix } from '../../shared/random.ts';
import { indexOf, pairColumns } from '../columns/pair-columns.ts';
import { hashRows } from '../values.ts';
import { bothOf, type Versions } from '../versions.ts';
import type { LoadedTable, TableColumn } from './load.ts';

/** Each ID once, and a number that stands for all its rows. */
function rowSumsOf(column: TableColumn, rows: Int32Array): [ids: Int32Array, sums: Int32Array] {
  const [{ values }, index] = [column, indexOf(column)];
  const sums = new Int32Array(values.length);
  for (const [row, first] of index.rowsOf(values).entries()) sums[first]! += mix(rows[row]!);
  const firsts = index.firstRows();
  return [gather(values, firsts), gather(sums, firsts)];
}

function settled(column: Versions<TableColumn>, others: readonly Versions<TableColumn>[]): TableColumn {
  const [ours, theirs] = bothOf(column, (own, at) => rowSumsOf(own, hashRows(others.map((one) => one[at]!.values))));
  const pairing = new RowPairing(ours[0].length, theirs[0].length);
  const { partners } = pairing.inOrder(ours, theirs).inOrder([ours[1]], [theirs[1]]);
  const places = new CodeIndex(ours[0]).rowsOf(column[0].values);
  return { ...column[0], values: column[0].values.map((id, row) => theirs[0][partners[places[row]!]!] ?? id) };
}

/** The table in which each renumbered ID is the one that had all its rows on the base, if any had. */
export function withTiesSettled(tables: Versions<LoadedTable>): LoadedTable {
  const { pairs } = pairColumns(tables);
  const columns = tables[0].columns.map((column) => {
    const own = pairs.find(([now]) => now === column);
    const others = pairs.filter((pair) => pair !== own);
    return own && column.ids && column.written && others.some(([{ ids }]) => !ids) ? settled(own, others) : column;
  });
  return { ...tables[0], columns };
}
