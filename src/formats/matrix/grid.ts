import { LIMITS } from '../../shared/limits.ts';
import { Problem } from '../../shared/problem.ts';
import { figure } from '../../shared/wording.ts';
import type { Matrix } from './named-arrays.ts';
import { NdArray, valueCount, valueReader } from './nd-array.ts';
import { forEachStored } from './sparse.ts';

type Visit = (row: number, column: number, value: number | string) => unknown;

/** A matrix as rows and columns, however it is stored. */
export interface Grid {
  rows: number;
  width: number;
  /** Visits the values that are not zero. */
  eachValue(use: Visit): void;
}

function forEachValue({ type, bytes, columnMajor }: NdArray, rows: number, width: number, use: Visit): void {
  const read = valueReader(type, bytes);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < width; column++) {
      const stored = read(columnMajor ? column * rows + row : row * width + column);
      const value = typeof stored === 'bigint' ? Number(stored) : stored;
      if (value !== 0) use(row, column, value);
    }
  }
}

/** A lone number is one row, and further axes count as columns. */
export function gridOf(matrix: Matrix, path: string, isTransposed = false): Grid {
  const [rows = 1, ...rest] = matrix.shape;
  const width = valueCount(rest);
  if (Math.max(rows, width) > LIMITS.declaredRows) {
    const cause = `It declares an array past the limit of ${figure(LIMITS.declaredRows)} rows or columns.`;
    throw new Problem(cause, 'If the file is sound, ship it as text.', { path });
  }
  const eachValue = (use: Visit): void =>
    matrix instanceof NdArray
      ? forEachValue(matrix, rows, width, use)
      : forEachStored(matrix, path, (row, column, value) => value !== 0 && use(row, column, value));
  if (!isTransposed) return { rows, width, eachValue };
  return { rows: width, width: rows, eachValue: (use) => eachValue((row, column, value) => use(column, row, value)) };
}
