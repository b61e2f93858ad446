import { Tally } from '../../columns/tally.ts';
import type { Content } from '../../model/content.ts';
import { Problem } from '../../shared/problem.ts';
import type { Input } from '../input.ts';
import { loadMatrix } from './load.ts';
import { NdArray } from './nd-array.ts';
import { pairsOfDense, pairsOfSparse } from './sparse.ts';

/** Reads the places of a matrix's values that are not zero. */
export async function readMatrix(
  input: Input,
  [rowName, columnName]: readonly [string, string],
  member?: string,
): Promise<Content> {
  const matrix = await loadMatrix(input, member);
  const { shape, rows, columns } =
    matrix instanceof NdArray ? pairsOfDense(matrix, input.path) : pairsOfSparse(matrix, input.codebook);
  const { path } = input;
  if (rows.length === 0)
    throw new Problem('The matrix is empty: it holds no values.', 'Export it again, or remove it.', { path });
  return {
    rows: rows.length,
    columns: new Map([
      [rowName, rows],
      [columnName, columns],
    ]),
    locate: () => ({ path }),
    records: rows.length,
    badRows: new Tally(input.codebook),
    quirks: [],
    shape,
  };
}
