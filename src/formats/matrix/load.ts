// Opens any file of arrays. Nothing in one is ever run.

import type { Content } from '../../model/content.ts';
import { LIMITS } from '../../shared/limits.ts';
import { Problem } from '../../shared/problem.ts';
import { type ByteReader, peekBytes, withReader } from '../byte-reader.ts';
import { contentWithoutFaults } from '../content.ts';
import type { Input } from '../input.ts';
import { MATLAB_MAGIC, matlabArrays } from './matlab.ts';
import { type Matrix, matrixIn, type NamedArrays } from './named-arrays.ts';
import { NdArray } from './nd-array.ts';
import { NPY_MAGIC, readNpy, takeNpyHeader } from './npy.ts';
import { npzArrays } from './npz.ts';
import { unpickle } from './pickle.ts';
import { arraysWithin } from './pickled-arrays.ts';
import { safetensorsArrays } from './safetensors.ts';
import { pairsOfDense, pairsOfSparse } from './sparse.ts';
import { Tensors } from './tensors.ts';
import { LEGACY_TORCH_MAGIC, legacyTorchArrays, torchRootOf, zippedTorchArrays } from './torch.ts';

const HEAD_BYTES = 32;
const ZIP_MAGIC = 'PK\x03\x04';
const NPY_OF_OBJECTS = /^\x93NUMPY.+'descr': '\|O'/s;
const PICKLE_MAGIC = /^\x80[\x02-\x05]/;

/** Each member is a read of its own. Until memory is wanted, they share one parse of their file. */
const lastParsed = new WeakMap<object, WeakRef<NamedArrays>>();

export const isSafetensors = ({ name }: Input): boolean => /\.safetensors$/i.test(name);

/** Whether a file holds arrays and no text, and the file again. */
export async function sniffArrays(file: Input): Promise<[holdsArrays: boolean, input: Input, head: string]> {
  const [bytes, chunks] = await peekBytes(file.chunks, HEAD_BYTES);
  const head = bytes.toString('latin1');
  const hasMagic =
    [ZIP_MAGIC, NPY_MAGIC, `${MATLAB_MAGIC} `].some((magic) => head.startsWith(magic)) || PICKLE_MAGIC.test(head);
  return [hasMagic || /\.(npy|npz|pth?|safetensors)$/i.test(file.name), { ...file, chunks }, head];
}

async function zippedArrays(input: Input): Promise<NamedArrays> {
  const zip = await (await import('../packed.ts')).openZip(input);
  const root = torchRootOf(zip);
  return (root === undefined ? npzArrays(zip, input.path) : zippedTorchArrays(zip, root, input.path)).finally(
    zip.close,
  );
}

async function streamedArrays(reader: ByteReader, input: Input, head: string, mostSteps: number): Promise<NamedArrays> {
  const { path } = input;
  if (isSafetensors(input)) return safetensorsArrays(reader, path);
  if (head.startsWith(MATLAB_MAGIC)) return matlabArrays(reader, path);
  // `numpy.save` pickles an array of objects.
  if (NPY_OF_OBJECTS.test(head)) await takeNpyHeader(reader, path);
  else if (head.startsWith(NPY_MAGIC) || /\.npy$/i.test(input.name))
    return new Map([['', await readNpy(reader, path)]]);
  if (LEGACY_TORCH_MAGIC.test(head)) return legacyTorchArrays(reader, path);
  return arraysWithin(await unpickle(reader, path, mostSteps), new Tensors(new Map(), path), path);
}

/** The array of a file that is no more than that has the empty name. */
export async function loadArrays(file: Input, mostSteps: number = LIMITS.pickleSteps): Promise<NamedArrays> {
  const [, input, head] = await sniffArrays(file);
  const known = file.notes && lastParsed.get(file.notes)?.deref();
  if (known) return known;
  const arrays = await (head.startsWith(ZIP_MAGIC)
    ? zippedArrays(input)
    : withReader(input.chunks, (reader) => streamedArrays(reader, input, head, mostSteps)));
  if (file.notes && arrays.size > 1) lastParsed.set(file.notes, new WeakRef(arrays));
  return arrays;
}

/** The array `member`, or the file's only one. A pickle with members may hold lists, in which each value is an instruction. */
export async function loadMatrix(input: Input, member?: string): Promise<Matrix> {
  const arrays = await loadArrays(input, member === undefined ? LIMITS.pickleSteps : LIMITS.pickledTableSteps);
  return matrixIn(arrays, member, input.path);
}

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
  const named = { [rowName]: rows, [columnName]: columns };
  return { ...contentWithoutFaults(rows.length, () => ({ path }), input.codebook, named), shape };
}
