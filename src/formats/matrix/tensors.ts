// Turns what a pickle says of a tensor into an array.
import { mayUnpack } from '../../shared/limits.ts';
import { Problem } from '../../shared/problem.ts';
import { ArrayAllowance, type Matrix } from './named-arrays.ts';
import { BFLOAT, type DataType, dataTypeOf, isShape, NdArray, valueCount } from './nd-array.ts';
import { Call, Global } from './pickle-objects.ts';
import { sparseOf } from './sparse.ts';

const STORAGE_TYPES = new Map(
  Object.entries({
    Double: 'f8',
    Float: 'f4',
    Half: 'f2',
    Long: 'i8',
    Int: 'i4',
    Short: 'i2',
    Char: 'i1',
    Byte: 'u1',
    Bool: 'b1',
  }),
);

export function damagedTorch(path: string): Problem {
  return new Problem('The file of `torch.save` is damaged.', 'Save or download it again.', { path });
}

/** A pickle refers to values that lie outside it as `("storage", TYPE, KEY, …)`. */
export function storageOf(reference: unknown, path: string): { key: string; type: DataType } {
  const [, storage, key] = Array.isArray(reference) ? reference : [];
  const name = storage instanceof Global ? storage.name.replace(/Storage$/, '') : '';
  const description = STORAGE_TYPES.get(name);
  if (typeof key !== 'string' || !(description ?? name === 'BFloat16')) throw damagedTorch(path);
  return { key, type: description ? dataTypeOf(description, path) : BFLOAT };
}

function isPacked(shape: readonly number[], strides: readonly number[]): boolean {
  return shape.every((length, axis) => length === 1 || strides[axis] === valueCount(shape.slice(axis + 1)));
}

/** Copies the values in the order of their rows. */
function gathered(from: Buffer, size: number, shape: readonly number[], strides: readonly number[]): Buffer {
  const to = Buffer.alloc(valueCount(shape) * size);
  let end = 0;
  const copy = (axis: number, start: number): void => {
    if (axis === shape.length) for (let at = 0; at < size; at++) to[end++] = from[start * size + at]!;
    else for (let index = 0; index < shape[axis]!; index++) copy(axis + 1, start + index * strides[axis]!);
  };
  copy(0, 0);
  return to;
}

/** The tensors of one file. */
export class Tensors {
  readonly #storages: ReadonlyMap<string, Buffer>;
  readonly #path: string;
  readonly #allowance: ArrayAllowance;
  readonly #storedBytes: number;
  #viewedBytes = 0;

  constructor(storages: ReadonlyMap<string, Buffer>, path: string) {
    this.#storages = storages;
    this.#path = path;
    this.#allowance = new ArrayAllowance(path);
    this.#storedBytes = [...storages.values()].reduce((sum, { length }) => sum + length, 0);
  }

  /** Undefined for a call that makes no tensor. */
  of({ name, parameters }: Call): Matrix | undefined {
    const kind = /^torch\._utils\._rebuild_(\w+)$/.exec(name)?.[1];
    if (kind === 'tensor_v2' || kind === 'tensor') return this.#dense(parameters);
    if (kind === 'parameter') return this.#inner(parameters[0]);
    if (kind !== 'sparse_tensor') return undefined;
    const [layout, parts] = parameters;
    if (!(layout instanceof Call) || !Array.isArray(parts)) throw damagedTorch(this.#path);
    const format = String(layout.parameters[0]).replace('torch.sparse_', '');
    if (!['coo', 'csr', 'csc'].includes(format)) return undefined;
    const names = format === 'coo' ? ['coords', 'data'] : ['indptr', 'indices', 'data'];
    const fields = new Map<string, unknown>(names.map((field, at) => [field, this.#inner(parts[at])]));
    const size: unknown = parts[names.length];
    return sparseOf(format, fields.set('shape', size instanceof Call ? size.parameters[0] : size), this.#path);
  }

  #inner(tensor: unknown): NdArray {
    if (!(tensor instanceof Call)) throw damagedTorch(this.#path);
    return this.#dense(tensor.parameters);
  }

  /** A slice shares its storage with other tensors, and a transposed tensor has its strides exchanged. */
  #dense([reference, offset, shape, strides]: readonly unknown[]): NdArray {
    const path = this.#path;
    const { key, type } = storageOf(reference, path);
    const storage = this.#storages.get(key);
    if (!storage || !isShape([offset]) || !isShape(shape) || !isShape(strides) || strides.length !== shape.length)
      throw damagedTorch(path);
    const bytes = valueCount(shape) * type.size;
    if (bytes === 0) return NdArray.of(type, shape);
    const from = storage.subarray((offset as number) * type.size);
    const last = shape.reduce((sum, length, axis) => sum + (length - 1) * strides[axis]!, 0);
    if ((last + 1) * type.size > from.length) throw damagedTorch(path);
    // With a stride of 0, a few bytes may stand for any number of values.
    this.#viewedBytes += bytes;
    if (!mayUnpack(this.#viewedBytes, this.#storedBytes)) {
      const cause = 'Its tensors repeat their stored values past the limit on unpacking.';
      throw new Problem(cause, 'Save them after `.contiguous()`.', { path });
    }
    const isView = isPacked(shape, strides);
    this.#allowance.take(isView ? 0 : bytes);
    return NdArray.of(type, shape, isView ? from.subarray(0, bytes) : gathered(from, type.size, shape, strides));
  }
}
