import { densify } from '../../columns/code-index.ts';
import { NONE } from '../../columns/codebook.ts';
import { differing } from '../../columns/int-column.ts';
import type { SplitRows } from '../lined-up.ts';

/** One column over some rows in their order. A value is NONE in the version that lacks the row. */
export interface Cells {
  now: Int32Array;
  base: Int32Array;
}

/** The positions that have a value in both versions, and not the same. */
export function changedAmong({ now, base }: Cells): Int32Array {
  return differing(now, base).filter((at) => now[at] !== NONE && base[at] !== NONE);
}

export function cellsIn({ now, base }: Cells, { start, end }: SplitRows): Cells {
  return { now: now.subarray(start, end), base: base.subarray(start, end) };
}

/** Numbers the values of some columns from 0, and counts each in each column. */
export function countValues(columns: readonly Int32Array[]): { numbers: Int32Array[]; counts: Int32Array[] } {
  const { columns: numbers, size } = densify(columns);
  const counts = numbers.map((column) => {
    const own = new Int32Array(size);
    for (let at = 0; at < column.length; at++) own[column[at]!]!++;
    return own;
  });
  return { numbers, counts };
}

export function rowsIn({ start, end }: Pick<SplitRows, 'start' | 'end'>, rows: Int32Array): Int32Array {
  return rows.filter((row) => row >= start && row < end);
}

/** Splits of these sizes, one after another. */
export function splitsOfSizes(named: readonly { label: string }[], sizes: readonly number[]): SplitRows[] {
  let end = 0;
  return sizes.map((size, at) => {
    end += size;
    return { label: named[at]!.label, start: end - size, end };
  });
}
