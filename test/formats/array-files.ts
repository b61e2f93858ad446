// Small writers of the binary formats. An array is a list of numbers or of rows, and booleans make a mask.
import { deflateSync } from 'node:zlib';
import { zipSync } from 'fflate';
import {
  BINPERSID,
  EMPTY_DICT,
  EMPTY_LIST,
  instance,
  integer,
  NONE,
  named,
  pickled,
  REDUCE,
  text,
  tuple,
} from '../../scripts/generator/opcodes.ts';

const shapeOf = (array) => (Array.isArray(array[0]) ? [array.length, array[0].length] : [array.length]);
const doubles = (array) => Buffer.from(Float64Array.from(array.flat(), Number).buffer);
const words = (...values) => Buffer.from(Int32Array.from(values).buffer);
const mapped = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => change(name, value)));
const zipped = (entries) => Buffer.from(zipSync(entries, { level: 0, mtime: new Date(2000, 0, 1) }));

export const transposed = (rows) => rows[0].map((_, column) => rows.map((row) => row[column]));

export function npyOf(array) {
  const header = `{'descr': '<f8', 'fortran_order': False, 'shape': (${shapeOf(array)},), }`;
  return Buffer.concat([Buffer.from(`\x93NUMPY\x01\0\x76\0${header.padEnd(117)}\n`, 'latin1'), doubles(array)]);
}

export const npzOf = (arrays) => zipped(mapped(arrays, (name, array) => [`${name}.npy`, npyOf(array)]));

export function safetensorsOf(arrays) {
  let end = 0;
  const entryOf = (name, array) => {
    const start = end;
    end += doubles(array).length;
    return [name, { dtype: 'F64', shape: shapeOf(array), data_offsets: [start, end] }];
  };
  const header = Buffer.from(JSON.stringify(mapped(arrays, entryOf)));
  return Buffer.concat([words(header.length, 0), header, ...Object.values(arrays).map(doubles)]);
}

const element = (type, data) => Buffer.concat([words(type, data.length), data, Buffer.alloc(-data.length & 7)]);

/** `{ size, pairs }` is a square sparse matrix, and any other object a struct. A list is a row vector. */
function matlabMatrix(name, value) {
  const matrix = (kind, shape, ...rest) =>
    element(
      14,
      Buffer.concat([element(6, words(kind, 0)), element(5, words(...shape)), element(1, Buffer.from(name)), ...rest]),
    );
  if (Array.isArray(value)) {
    const rows = Array.isArray(value[0]) ? value : [value];
    return matrix(6, shapeOf(rows), element(9, doubles(transposed(rows))));
  }
  if (!value.pairs) {
    const names = Buffer.from(
      Object.keys(value)
        .map((field) => field.padEnd(32, '\0'))
        .join(''),
    );
    return matrix(
      2,
      [1, 1],
      words(0x40005, 32),
      element(1, names),
      ...Object.values(value).map((inner) => matlabMatrix('', inner)),
    );
  }
  const pairs = value.pairs.toSorted((left, right) => left[1] - right[1] || left[0] - right[0]);
  const starts = Array.from({ length: value.size + 1 }, (_, column) => pairs.filter((pair) => pair[1] < column).length);
  const parts = [
    element(5, words(...pairs.map(([row]) => row))),
    element(5, words(...starts)),
    element(9, doubles(pairs.map(() => 1))),
  ];
  return matrix(5, [value.size, value.size], ...parts);
}

export function matOf(arrays, { compressed = false, version = '\0\x01' } = {}) {
  const packed = (bytes) => Buffer.concat([words(15, deflateSync(bytes).length), deflateSync(bytes)]);
  const variables = Object.entries(arrays).map(([name, value]) => matlabMatrix(name, value));
  return Buffer.concat([
    Buffer.from(`${'MATLAB 5.0 MAT-file'.padEnd(124)}${version}IM`),
    ...(compressed ? variables.map(packed) : variables),
  ]);
}

export const dictionary = (entries) => [EMPTY_DICT, '(', ...entries.flat(2), 'u'];
export const fieldsOf = (fields) => dictionary(Object.entries(fields).map(([key, value]) => [text(key), value]));
export const listOf = (numbers) => [EMPTY_LIST, '(', ...numbers.flatMap(integer), 'e'];

export function pickledArray(array) {
  const type = [named('numpy', 'dtype'), ...tuple(text('f8')), REDUCE];
  const bytes = ['B', words(doubles(array).length), doubles(array)];
  return pickled(3, [
    named('numpy.core.numeric', '_frombuffer'),
    ...tuple(bytes, type, tuple(...shapeOf(array).map(integer)), text('C')),
    REDUCE,
  ]);
}

export const pickledNeighbours = (lists) =>
  pickled(2, dictionary(lists.map((others, node) => [integer(node), listOf(others)])));

/** `make` builds the pickle's value with `tensor(array, view)`, where `view` may have another offset, shape and strides. */
export function torchOf(make, { legacy = false } = {}) {
  const storages = [];
  const tensor = (array, view = {}) => {
    const { offset = 0, shape = shapeOf(array), strides = [...shape.slice(1), 1] } = view;
    const key = text(String(storages.push(doubles(array)) - 1));
    const storage = tuple(
      text('storage'),
      named('torch', 'DoubleStorage'),
      key,
      text('cpu'),
      integer(array.flat().length),
    );
    const sizes = [shape, strides].map((numbers) => tuple(...numbers.map(integer)));
    return [
      named('torch._utils', '_rebuild_tensor_v2'),
      ...tuple(storage, BINPERSID, integer(offset), ...sizes),
      REDUCE,
    ];
  };
  const value = pickled(2, make(tensor));
  if (!legacy)
    return zipped({ 'saved/data.pkl': value, ...mapped(storages, (key, bytes) => [`saved/data/${key}`, bytes]) });
  const facts = [['\x8a\x0a\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19'], integer(1001), [EMPTY_DICT]].map((pieces) =>
    pickled(2, pieces),
  );
  const keys = pickled(2, tuple(...storages.map((_, key) => text(String(key)))));
  return Buffer.concat([...facts, value, keys, ...storages.flatMap((bytes) => [words(bytes.length / 8, 0), bytes])]);
}

const tensorsOf = (arrays, tensor) => fieldsOf(mapped(arrays, (name, array) => [name, tensor(array)]));

/** A PyG graph. Its store points back at itself, as a real one does at its graph. */
export function pygOf(arrays, options) {
  const store = (tensor) =>
    instance('torch_geometric.data.storage', 'GlobalStorage', {
      _mapping: tensorsOf(arrays, tensor),
      _parent: ['h', '\0'],
    }).toSpliced(4, 0, 'q', '\0');
  return torchOf((tensor) => instance('torch_geometric.data.data', 'Data', { _store: store(tensor) }), options);
}

export function pygDatasetOf(arrays, slices) {
  return torchOf((tensor) =>
    tuple(
      tensorsOf(arrays, tensor),
      slices ? tensorsOf(slices, tensor) : NONE,
      named('torch_geometric.data.data', 'Data'),
    ),
  );
}
