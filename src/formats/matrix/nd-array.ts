import { Problem } from '../../shared/problem.ts';
import { quoted } from '../../shared/wording.ts';

export interface DataType {
  /** NumPy's kind: boolean, signed, unsigned, float, bytes or Unicode. `bf` is the upper half of a float. */
  kind: 'b' | 'i' | 'u' | 'f' | 'bf' | 'S' | 'U';
  /** Bytes for each value. */
  size: number;
  bigEndian: boolean;
}

/** A NumPy array. */
export class NdArray {
  type: DataType = { kind: 'u', size: 1, bigEndian: false };
  shape: readonly number[] = [0];
  columnMajor = false;
  /** Older pickles hold the bytes as text. It stays text until it is read, so that no pickle can ask for many copies. */
  stored: Buffer | string = '';
  /** What an array of Python objects holds in place of bytes. */
  objects?: unknown[];

  static of(type: DataType, shape: readonly number[], stored: Buffer | string = ''): NdArray {
    return Object.assign(new NdArray(), { type, shape, stored });
  }

  get bytes(): Buffer {
    if (typeof this.stored === 'string') this.stored = Buffer.from(this.stored, 'latin1');
    return this.stored;
  }
}

export const BFLOAT: DataType = { kind: 'bf', size: 2, bigEndian: false };
const MOST_AXES = 64;
const NUMBER_TYPES = /^(b1|[iu][1248]|f[248])$/;

export function dataTypeOf(description: string, path: string): DataType {
  const [, order, kind, size] = /^([<>|=]?)([biufSU])(\d{1,6})$/.exec(description) ?? [];
  if (!kind || Number(size) === 0 || !(NUMBER_TYPES.test(kind + size) || kind === 'S' || kind === 'U')) {
    const cause = `It holds values of the type ${quoted(description)}, which can't be read.`;
    throw new Problem(cause, 'Save it with plain numbers, as after `astype("float32")`.', { path });
  }
  return { kind: kind as DataType['kind'], size: Number(size) * (kind === 'U' ? 4 : 1), bigEndian: order === '>' };
}

export const holdsText = ({ kind }: DataType): boolean => kind === 'S' || kind === 'U';

export function isShape(value: unknown): value is number[] {
  return (
    Array.isArray(value) &&
    value.length <= MOST_AXES &&
    value.every((length) => Number.isSafeInteger(length) && length >= 0)
  );
}

export function valueCount(shape: readonly number[]): number {
  return shape.reduce((count, length) => count * length, 1);
}

function halfFloat(bits: number): number {
  const sign = bits >> 15 ? -1 : 1;
  const exponent = (bits >> 10) & 31;
  const fraction = bits & 1023;
  if (exponent === 31) return fraction === 0 ? sign * Number.POSITIVE_INFINITY : Number.NaN;
  return sign * (exponent === 0 ? fraction * 2 ** -24 : (1024 + fraction) * (1 << exponent) * 2 ** -25);
}

const WORD = new DataView(new ArrayBuffer(4));

function upperHalfFloat(bits: number): number {
  WORD.setUint16(0, bits);
  return WORD.getFloat32(0);
}

/** Reads the value at an index. 64-bit integers come as `bigint`, and so stay exact. */
export function valueReader(
  { kind, size, bigEndian }: DataType,
  bytes: Buffer,
): (index: number) => number | bigint | string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const little = !bigEndian;
  if (kind === 'S') return (index) => bytes.toString('utf8', index * size, (index + 1) * size).replace(/\0+$/, '');
  if (kind === 'U') {
    return (index) => {
      const points = Array.from({ length: size / 4 }, (_, at) => view.getUint32(index * size + at * 4, little));
      return points
        .map((point) => (point > 0x10ffff ? '\ufffd' : String.fromCodePoint(point)))
        .join('')
        .replace(/\0+$/, '');
    };
  }
  const readers: Record<string, (index: number) => number | bigint> = {
    b1: (index) => view.getUint8(index),
    u1: (index) => view.getUint8(index),
    i1: (index) => view.getInt8(index),
    u2: (index) => view.getUint16(index * 2, little),
    i2: (index) => view.getInt16(index * 2, little),
    u4: (index) => view.getUint32(index * 4, little),
    i4: (index) => view.getInt32(index * 4, little),
    u8: (index) => view.getBigUint64(index * 8, little),
    i8: (index) => view.getBigInt64(index * 8, little),
    f2: (index) => halfFloat(view.getUint16(index * 2, little)),
    bf2: (index) => upperHalfFloat(view.getUint16(index * 2, little)),
    f4: (index) => view.getFloat32(index * 4, little),
    f8: (index) => view.getFloat64(index * 8, little),
  };
  return readers[kind + size]!;
}

/** All values as numbers. The usual types are viewed in place. */
export function numbersOf({ type, bytes }: Pick<NdArray, 'type' | 'bytes'>): Int32Array | Float32Array | Float64Array {
  const count = bytes.length / type.size;
  const buffer = bytes.buffer as ArrayBuffer;
  const views = { i4: Int32Array, f4: Float32Array, f8: Float64Array };
  const View = views[(type.kind + type.size) as keyof typeof views];
  if (View && !type.bigEndian && bytes.byteOffset % type.size === 0) return new View(buffer, bytes.byteOffset, count);
  const read = valueReader(type, bytes);
  const numbers = new Float64Array(count);
  for (let index = 0; index < count; index++) numbers[index] = Number(read(index));
  return numbers;
}
