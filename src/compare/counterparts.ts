import { RowPairing } from '../columns/row-pairing.ts';
import type { Data } from '../model/data.ts';
import { type Edges, listOf, namedSpaceOf, type Part, partsWithNames } from '../model/declarations.ts';
import { interactionsOf, triplesOf } from '../model/file-set.ts';
import type { LoadedSpace } from '../model/loaded-space.ts';
import type { Numbering } from '../model/provenance.ts';
import { mix } from '../shared/random.ts';
import { contentColumnsOf } from './tables/load.ts';

function edgesUsing({ set, space }: Numbering): Edges[] {
  return [...interactionsOf(set), ...triplesOf(set)].filter(({ columns }) =>
    columns.some((column) => listOf(column) === space),
  );
}

/** The parts by which `counterpartsOf` tells rows of one name apart. */
export function partsToTellApart(numbering: Numbering): Part[] {
  return edgesUsing(numbering).flatMap(partsWithNames);
}

export function hasRepeatedNames({ byName, rows }: LoadedSpace): boolean {
  return byName.distinct < rows;
}

/** For each row of a list, one number for the interactions and triples that it is in, by name and in any order. */
function usesOf(numbering: Numbering, data: Data): Int32Array {
  const list = data.space(numbering.space);
  const uses = new Int32Array(list.rows);
  for (const declared of edgesUsing(numbering)) {
    const { columns, rows } = data.edges(declared);
    const hashes = new Int32Array(rows);
    declared.columns.forEach((column, at) => {
      const space = namedSpaceOf(column);
      const names = space ? data.space(space).namesOf(columns[at]!) : columns[at]!;
      for (let row = 0; row < rows; row++) hashes[row] = mix(Math.imul(hashes[row]!, 31) + mix(names[row]!));
    });
    declared.columns.forEach((column, at) => {
      if (listOf(column) !== numbering.space) return;
      list.byId.rowsOf(columns[at]!).forEach((listed, row) => {
        if (listed >= 0) uses[listed]! += mix(hashes[row]! + at);
      });
    });
  }
  return uses;
}

/**
 * Pairs the rows of a list's earlier version with those that stand for the same thing now. Rows of one name are told
 * apart by their interactions and triples, if `partsToTellApart` are loaded, then by the rest of their row in a
 * table, then by their ID, then by elimination.
 */
export function counterpartsOf(earlier: Numbering, now: Numbering, data: Data): RowPairing {
  const [before, after] = [data.space(earlier.space), data.space(now.space)];
  const pairing = new RowPairing(before.rows, after.rows);
  const parts = [earlier, now].flatMap(partsToTellApart);
  if ([before, after].some(hasRepeatedNames) && parts.length > 0 && parts.every((part) => data.has(part))) {
    const [usedBefore, usedAfter] = [usesOf(earlier, data), usesOf(now, data)];
    pairing
      .inOrder([before.names, usedBefore, before.ids], [after.names, usedAfter, after.ids])
      .inOrder([before.names, usedBefore], [after.names, usedAfter]);
  }
  const cells = [before, after].some(hasRepeatedNames) ? contentColumnsOf([now.space, earlier.space], data) : [];
  if (cells.length > 1)
    pairing.ifSole(
      cells.map(([, column]) => column),
      cells.map(([column]) => column),
    );
  return pairing.inOrder([before.names, before.ids], [after.names, after.ids]).ifSole([before.names], [after.names]);
}
