import { mappingRowsOf } from '../../analysis/mapping-cells.ts';
import { NONE } from '../../columns/codebook.ts';
import { RowPairing } from '../../columns/row-pairing.ts';
import type { Data } from '../../model/data.ts';
import type { Part } from '../../model/declarations.ts';
import type { LoadedSpace } from '../../model/loaded-space.ts';
import type { Versions } from '../versions.ts';

/** A mapping from some other version would mislead whoever holds this one, even if it is right about what moved. */
export function startsAt(base: LoadedSpace, mapping: Part, data: Data): boolean {
  const { names, oldIds } = mappingRowsOf(mapping, data);
  return oldIds.every((id, row) => base.nameOf(id) === names[row] || base.nameOf(id) === NONE);
}

/** For each row of a list, the row of the base that a shipped mapping says it was, or -1. */
export function mappedRows([now, base]: Versions<LoadedSpace>, mappings: readonly Part[], data: Data): Int32Array {
  const pairing = new RowPairing(now.rows, base.rows);
  for (const mapping of mappings.filter((one) => startsAt(base, one, data))) {
    const { oldIds, newIds } = mappingRowsOf(mapping, data);
    newIds.forEach((id, entry) => {
      const [row, other] = [now.byId.rowOf(id), base.byId.rowOf(oldIds[entry]!)];
      if (now.names[row] === base.names[other]) pairing.pair(row, other);
    });
  }
  return pairing.partners;
}
