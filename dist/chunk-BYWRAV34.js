import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  LIMITS
} from "./chunk-SWDVQTA7.js";
import {
  Problem
} from "./chunk-3YCPJSHE.js";
import {
  quoted,
  sizeText
} from "./chunk-OLVTG7TK.js";

// src/formats/matrix/nd-array.ts
var NdArray = class {
  type = { kind: "u", size: 1, bigEndian: false };
  shape = [0];
  columnMajor = false;
  /** Older pickles hold the bytes as text. It stays text until it is read, so that no pickle can ask for many copies. */
  stored = "";
  get bytes() {
    if (typeof this.stored === "string") this.stored = Buffer.from(this.stored, "latin1");
    return this.stored;
  }
};
var NUMBER_TYPES = /^(b1|[iu][1248]|f[248])$/;
function dataTypeOf(description, path) {
  const [, order, kind, size] = /^([<>|=]?)([biufSU])(\d{1,6})$/.exec(description) ?? [];
  if (!kind || Number(size) === 0 || !(NUMBER_TYPES.test(kind + size) || kind === "S" || kind === "U")) {
    const cause = `It holds values of the type ${quoted(description)}, which can't be read.`;
    throw new Problem(cause, 'Save it with plain numbers, as after `astype("float32")`.', { path });
  }
  return { kind, size: Number(size) * (kind === "U" ? 4 : 1), bigEndian: order === ">" };
}
function valueCount(shape) {
  return shape.reduce((count, length) => count * length, 1);
}
function halfFloat(bits) {
  const [sign, exponent, fraction] = [bits >> 15 ? -1 : 1, bits >> 10 & 31, bits & 1023];
  if (exponent === 31) return fraction === 0 ? sign * Number.POSITIVE_INFINITY : Number.NaN;
  return sign * (exponent === 0 ? fraction * 2 ** -24 : (1024 + fraction) * 2 ** (exponent - 25));
}
function valueReader({ kind, size, bigEndian }, bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const little = !bigEndian;
  if (kind === "S") return (index) => bytes.toString("utf8", index * size, (index + 1) * size).replace(/\0+$/, "");
  if (kind === "U") {
    return (index) => {
      const points = Array.from({ length: size / 4 }, (_, at) => view.getUint32(index * size + at * 4, little));
      return points.map((point) => point > 1114111 ? "\uFFFD" : String.fromCodePoint(point)).join("").replace(/\0+$/, "");
    };
  }
  const readers = {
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
    f4: (index) => view.getFloat32(index * 4, little),
    f8: (index) => view.getFloat64(index * 8, little)
  };
  return readers[kind + size];
}
function numbersOf({ type, bytes }) {
  const count = bytes.length / type.size;
  const buffer = bytes.buffer;
  const views = { i4: Int32Array, f4: Float32Array, f8: Float64Array };
  const View = views[type.kind + type.size];
  if (View && !type.bigEndian && bytes.byteOffset === 0) return new View(buffer, 0, count);
  const read = valueReader(type, bytes);
  const numbers = new Float64Array(count);
  for (let index = 0; index < count; index++) numbers[index] = Number(read(index));
  return numbers;
}

// src/formats/matrix/npy.ts
var NPY_MAGIC = "\x93NUMPY";
var LONGEST_HEADER = 2 ** 16;
function truncated(path) {
  return new Problem("The file ends before its data does, so it is truncated.", "Export or download it again.", {
    path
  });
}
async function takeExactly(reader, count, path) {
  if (count > LIMITS.pickleBytes) {
    const cause = `It declares an array past the limit of ${sizeText(LIMITS.pickleBytes)}.`;
    throw new Problem(cause, "If the file is sound, ship it as text, which has no such limit.", { path });
  }
  const bytes = await reader.take(count);
  if (bytes.length < count) throw truncated(path);
  return bytes;
}
async function readNpyHeader(reader, path) {
  const damaged = () => new Problem("This is not a NumPy array, or its header is damaged.", "Save it again with `numpy.save`.", { path });
  const start = await takeExactly(reader, 8, path);
  if (start.toString("latin1", 0, 6) !== NPY_MAGIC) throw damaged();
  const lengthBytes = start[6] === 1 ? 2 : 4;
  const length = (await takeExactly(reader, lengthBytes, path)).readUIntLE(0, lengthBytes);
  if (length > LONGEST_HEADER) throw damaged();
  const header = (await takeExactly(reader, length, path)).toString("latin1");
  const description = /'descr':\s*(?:'([^']*)'|(\[))/.exec(header);
  const shape = /'shape':\s*\(([\dL,\s]*)\)/.exec(header)?.[1];
  if (!description || shape === void 0) throw damaged();
  const array = new NdArray();
  array.type = dataTypeOf(description[1] ?? "record", path);
  array.shape = (shape.match(/\d+/g) ?? []).map(Number);
  array.columnMajor = /'fortran_order':\s*True/.test(header);
  if (!array.shape.every(Number.isSafeInteger)) throw damaged();
  return array;
}
async function readNpy(reader, path) {
  const array = await readNpyHeader(reader, path);
  array.stored = await takeExactly(reader, valueCount(array.shape) * array.type.size, path);
  return array;
}

export {
  NdArray,
  dataTypeOf,
  valueCount,
  valueReader,
  numbersOf,
  NPY_MAGIC,
  truncated,
  takeExactly,
  readNpyHeader,
  readNpy
};
