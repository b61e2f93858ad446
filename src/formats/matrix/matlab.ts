// MATLAB's files of version 5, which are also what `save -v7` and `scipy.io.savemat` write.
import { inflateSync } from 'node:zlib';
import { LIMITS, mostUnpacked } from '../../shared/limits.ts';
import { Problem } from '../../shared/problem.ts';
import { sizeText } from '../../shared/wording.ts';
import type { ByteReader } from '../byte-reader.ts';
import { ArrayAllowance, type NamedArrays, nameWithin } from './named-arrays.ts';
import { dataTypeOf, isShape, NdArray, numbersOf, valueCount } from './nd-array.ts';
import { takeExactly, truncated } from './npy.ts';
import { type Sparse, sparseOf } from './sparse.ts';

export const MATLAB_MAGIC = 'MATLAB';
const HEADER_BYTES = 128;
const TAG_BYTES = 8;
const VERSION_5 = 0x0100;
/** NumPy's names for the types of elements, by their number. */
const NUMBER_TYPES = [
  undefined,
  'i1',
  'u1',
  'i2',
  'u2',
  'i4',
  'u4',
  'f4',
  undefined,
  'f8',
  undefined,
  undefined,
  'i8',
  'u8',
];
const [MATRIX, COMPRESSED] = [14, 15];
/** The classes of matrices. Text, objects and functions hold no arrays, and are passed over. */
const [CELL, STRUCT, SPARSE, FIRST_NUMERIC, LAST_NUMERIC] = [1, 2, 5, 6, 15];
const [LOGICAL, COMPLEX] = [0x200, 0x800];

interface Element {
  type: number;
  data: Buffer;
}

type Elements = Generator<Element, undefined>;

class MatlabFile {
  readonly arrays: NamedArrays = new Map();
  readonly #path: string;
  readonly #bigEndian: boolean;
  readonly #allowance: ArrayAllowance;
  #inflatedBytes = 0;

  constructor(path: string, bigEndian: boolean) {
    this.#path = path;
    this.#bigEndian = bigEndian;
    this.#allowance = new ArrayAllowance(path);
  }

  async read(reader: ByteReader): Promise<void> {
    for (let tag = await reader.take(TAG_BYTES); tag.length > 0; tag = await reader.take(TAG_BYTES)) {
      if (tag.length < TAG_BYTES) throw truncated(this.#path);
      const [type, data] = [this.#word(tag, 0), await takeExactly(reader, this.#word(tag, 4), this.#path)];
      const variable =
        type === COMPRESSED ? this.#elementsIn(this.#inflate(data, reader.offset)).next().value : { type, data };
      this.#allowance.take(variable?.data.length ?? 0);
      this.#add(variable, undefined, 0);
    }
  }

  #word(bytes: Buffer, at: number): number {
    return this.#bigEndian ? bytes.readUInt32BE(at) : bytes.readUInt32LE(at);
  }

  #inflate(data: Buffer, packedBytes: number): Buffer {
    const limit = Math.min(LIMITS.pickleBytes, mostUnpacked(packedBytes));
    try {
      const inflated = inflateSync(data, { maxOutputLength: Math.max(1, limit - this.#inflatedBytes) });
      this.#inflatedBytes += inflated.length;
      return inflated;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_BUFFER_TOO_LARGE') throw this.#damaged();
      const cause = `It unpacks to more than the limit of ${sizeText(limit)}.`;
      throw new Problem(cause, 'Save its large matrices as sparse ones.', { path: this.#path });
    }
  }

  *#elementsIn(bytes: Buffer): Elements {
    for (let at = 0; at + TAG_BYTES <= bytes.length; ) {
      const first = this.#word(bytes, at);
      // Up to four bytes of data share the tag, with their length in the upper half of its first word.
      const [start, length] = first >>> 16 ? [at + 4, first >>> 16] : [at + TAG_BYTES, this.#word(bytes, at + 4)];
      if (start + length > bytes.length) throw this.#damaged();
      yield { type: first & 0xffff, data: bytes.subarray(start, start + length) };
      at = Math.ceil((start + length) / TAG_BYTES) * TAG_BYTES;
    }
    return undefined;
  }

  /** The element's own type counts, since MATLAB stores doubles in the smallest type that holds them. */
  #numbers(element: Element | undefined, most = Number.POSITIVE_INFINITY): NdArray {
    const description = element && NUMBER_TYPES[element.type];
    if (!description) throw this.#damaged();
    const type = dataTypeOf((this.#bigEndian ? '>' : '<') + description, this.#path);
    const count = Math.min(most, Math.floor(element.data.length / type.size));
    return NdArray.of(type, [count], element.data.subarray(0, count * type.size));
  }

  /** `given` names what lies in a cell or a struct. A variable has a name of its own. */
  #add(element: Element | undefined, given: string | undefined, depth: number): void {
    if (element?.type !== MATRIX || depth > LIMITS.nesting) throw this.#damaged();
    this.#allowance.take(0);
    if (element.data.length === 0) return;
    const inner = this.#elementsIn(element.data);
    const [flags = 0] = numbersOf(this.#numbers(inner.next().value, 1));
    const kind = flags & 0xff;
    if (kind > LAST_NUMERIC || flags & COMPLEX) return;
    const shape = [...numbersOf(this.#numbers(inner.next().value, LIMITS.nesting))];
    const own = inner.next().value?.data.toString('latin1');
    if (!isShape(shape) || own === undefined) throw this.#damaged();
    const name = given ?? own;
    if (kind === CELL || kind === STRUCT) {
      const fields = kind === STRUCT ? this.#fieldNames(inner) : [];
      let at = 0;
      for (const child of inner) this.#add(child, nameWithin(name, fields[at++] ?? at), depth + 1);
    } else if (kind === SPARSE) this.arrays.set(name, this.#sparse(inner, shape, flags));
    else if (kind >= FIRST_NUMERIC) this.arrays.set(name, this.#dense(inner, shape, flags));
  }

  #fieldNames(inner: Elements): string[] {
    const [width = 0] = numbersOf(this.#numbers(inner.next().value, 1));
    const names = inner.next().value?.data;
    if (!names || !(width >= 1) || names.length > width * LIMITS.archiveEntries) throw this.#damaged();
    return Array.from(
      { length: names.length / width },
      (_, at) => names.toString('latin1', at * width, (at + 1) * width).split('\0')[0]!,
    );
  }

  #dense(inner: Elements, shape: number[], flags: number): NdArray {
    const array = this.#numbers(inner.next().value);
    if (array.shape[0] !== valueCount(shape)) throw this.#damaged();
    if (flags & LOGICAL && array.type.size === 1) array.type.kind = 'b';
    return Object.assign(array, { shape, columnMajor: true });
  }

  #sparse(inner: Elements, shape: number[], flags: number): Sparse {
    const [rows, starts] = [inner.next().value, this.#numbers(inner.next().value)];
    // There may be room for more values than are stored.
    const stored = Math.max(0, numbersOf(starts).at(-1) || 0);
    const values = inner.next().value;
    // MATLAB marks the bytes of a logical matrix as doubles.
    const isBytes = values && flags & LOGICAL && values.data.length < stored * Float64Array.BYTES_PER_ELEMENT;
    const data = this.#numbers(isBytes ? { ...values, type: NUMBER_TYPES.indexOf('u1') } : values, stored);
    const fields = { shape, data, indices: this.#numbers(rows, stored), indptr: starts };
    return sparseOf('csc', new Map(Object.entries(fields)), this.#path);
  }

  #damaged(): Problem {
    return new Problem('The MATLAB file is damaged.', 'Save or download it again.', { path: this.#path });
  }
}

/** A struct's fields and a cell's entries, from 1, are named after it: `split.train`, `folds.1`. */
export async function matlabArrays(reader: ByteReader, path: string): Promise<NamedArrays> {
  const header = await takeExactly(reader, HEADER_BYTES, path);
  const bigEndian = header.toString('latin1', 126) === 'MI';
  if ((bigEndian ? header.readUInt16BE(124) : header.readUInt16LE(124)) !== VERSION_5) {
    const cause = "It is not in version 5 of MATLAB's format. Version 7.3 is HDF5, which is not read.";
    throw new Problem(cause, "Save it with `save(…, '-v7')`.", { path });
  }
  const file = new MatlabFile(path, bigEndian);
  await file.read(reader);
  return file.arrays;
}
