import { NONE } from '../../columns/codebook.ts';
import { boundsOf, marksOf, rowsWhere } from '../../columns/int-column.ts';
import { slipsOf } from '../columns/shift.ts';
import { bothOf } from '../versions.ts';
import type { TableChange } from './compared-table.ts';
import { writtenIn } from './rows.ts';

/** It bounds the memory: IDs that are further apart than this, on average, are no row numbers. */
const MOST_SPACING = 1000;
const IN_NO_SPLIT = 0;

/**
 * Splits that are only lists of row numbers say of each row which split it is in. That is a column, and may slip as one.
 * Gives the rows of the table whose IDs did, and by how much.
 */
export function slippedIds({ tables }: TableChange): { rows: Int32Array; offset: number } | undefined {
  if (tables.some(({ columns, splits }) => columns.length !== 1 || !columns[0]!.ids?.domain || !splits[0]!.label))
    return undefined;
  const ids = bothOf(tables, ({ columns }) => writtenIn(columns[0]!));
  const [least, most] = boundsOf(Int32Array.from(ids.flatMap(boundsOf)));
  if (least < 0 || most > MOST_SPACING * ids[0].length) return undefined;
  const labels = tables[1].splits.map(({ label }) => label);
  const [now, base] = bothOf(tables, ({ splits }, at) => {
    const column = new Int32Array(most + 1).fill(IN_NO_SPLIT);
    for (const { label, start, end } of splits)
      for (const id of ids[at]!.subarray(start, end))
        column[id] = labels.includes(label) ? labels.indexOf(label) + 1 : NONE;
    return column;
  });
  const [slip] = slipsOf({ now, base });
  if (!slip) return undefined;
  const hasSlipped = marksOf(now.length, slip.rows);
  return { rows: rowsWhere(ids[0].length, (row) => hasSlipped[ids[0][row]!] === 1), offset: slip.offset };
}
