import { LIMITS } from '../../shared/limits.ts';
import { Problem } from '../../shared/problem.ts';
import { sizeText } from '../../shared/wording.ts';
import type { ByteReader } from '../byte-reader.ts';
import { dataTypeOf, NdArray, valueCount } from './nd-array.ts';

export const NPY_MAGIC = '\x93NUMPY';
const LONGEST_HEADER = 2 ** 16;

export function truncated(path: string): Problem {
  return new Problem('The file ends before its data does, so it is truncated.', 'Export or download it again.', {
    path,
  });
}

export async function takeExactly(reader: ByteReader, count: number, path: string): Promise<Buffer> {
  if (count > LIMITS.pickleBytes) {
    const cause = `It declares an array past the limit of ${sizeText(LIMITS.pickleBytes)}.`;
    throw new Problem(cause, 'If the file is sound, ship it as text, which has no such limit.', { path });
  }
  const bytes = await reader.take(count);
  if (bytes.length < count) throw truncated(path);
  return bytes;
}

function damaged(path: string): Problem {
  return new Problem('This is not a NumPy array, or its header is damaged.', 'Save it again with `numpy.save`.', {
    path,
  });
}

/** Reads up to the data. */
export async function takeNpyHeader(reader: ByteReader, path: string): Promise<string> {
  const start = await takeExactly(reader, 8, path);
  if (start.toString('latin1', 0, 6) !== NPY_MAGIC) throw damaged(path);
  const lengthBytes = start[6] === 1 ? 2 : 4;
  const length = (await takeExactly(reader, lengthBytes, path)).readUIntLE(0, lengthBytes);
  if (length > LONGEST_HEADER) throw damaged(path);
  return (await takeExactly(reader, length, path)).toString('latin1');
}

/** The array without its bytes. */
export async function readNpyHeader(reader: ByteReader, path: string): Promise<NdArray> {
  const header = await takeNpyHeader(reader, path);
  const description = /'descr':\s*(?:'([^']*)'|(\[))/.exec(header);
  const shape = /'shape':\s*\(([\dL,\s]*)\)/.exec(header)?.[1];
  if (!description || shape === undefined) throw damaged(path);
  const array = NdArray.of(dataTypeOf(description[1] ?? 'record', path), (shape.match(/\d+/g) ?? []).map(Number));
  array.columnMajor = /'fortran_order':\s*True/.test(header);
  if (!array.shape.every(Number.isSafeInteger)) throw damaged(path);
  return array;
}

export async function readNpy(reader: ByteReader, path: string): Promise<NdArray> {
  const array = await readNpyHeader(reader, path);
  array.stored = await takeExactly(reader, valueCount(array.shape) * array.type.size, path);
  return array;
}
