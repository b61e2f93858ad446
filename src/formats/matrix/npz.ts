import { attempt, Problem } from '../../shared/problem.ts';
import { withReader } from '../byte-reader.ts';
import type { ZippedFiles } from '../packed.ts';
import { ArrayAllowance, type NamedArrays } from './named-arrays.ts';
import { NdArray, valueCount, valueReader } from './nd-array.ts';
import { readNpyHeader, takeExactly } from './npy.ts';
import { sparseOf } from './sparse.ts';

const SPARSE_FIELDS = ['format', 'shape', 'data', 'row', 'col', 'coords', 'indices', 'indptr', '_is_array'];

/** Puts one matrix in place of its fields, whose names start with `prefix`. */
async function joinSparse(arrays: NamedArrays, prefix: string, path: string): Promise<void> {
  const fields = new Map(SPARSE_FIELDS.map((field) => [field, arrays.get(prefix + field)]));
  for (const field of SPARSE_FIELDS) arrays.delete(prefix + field);
  const matrix = await attempt(() => {
    for (const field of fields.values()) if (field instanceof Problem) throw field;
    const stated = fields.get('format');
    const format = stated instanceof NdArray ? stated.bytes.length && valueReader(stated.type, stated.bytes)(0) : 'csr';
    if (format === 'coo' || format === 'csr' || format === 'csc') return sparseOf(format, fields, path);
    throw new Problem('It holds no COO, CSR or CSC matrix.', 'Save one with `scipy.sparse.save_npz`.', { path });
  });
  arrays.set(prefix.slice(0, -1), matrix);
}

/** What `numpy.savez` or `scipy.sparse.save_npz` wrote. `adj_data`, `adj_indptr` and their kin are the CSR matrix `adj`. */
export async function npzArrays(zip: ZippedFiles, path: string): Promise<NamedArrays> {
  const arrays: NamedArrays = new Map();
  const allowance = new ArrayAllowance(path);
  for (const entry of zip.names) {
    const array = await withReader(zip.read(entry), async (reader) => {
      const header = await attempt(() => readNpyHeader(reader, path));
      if (header instanceof Problem) return header;
      const bytes = valueCount(header.shape) * header.type.size;
      allowance.take(bytes);
      return Object.assign(header, { stored: await takeExactly(reader, bytes, path) });
    });
    arrays.set(entry.replace(/\.npy$/, ''), array);
  }
  if (arrays.has('format') && arrays.has('shape')) await joinSparse(arrays, '', path);
  for (const name of [...arrays.keys()]) {
    const prefix = /^(.+[._])indptr$/.exec(name)?.[1];
    if (prefix && arrays.has(`${prefix}shape`)) await joinSparse(arrays, prefix, path);
  }
  return arrays;
}
