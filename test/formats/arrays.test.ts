import { describe, expect, test } from '@jest/globals';
import { CompressionType, setCompressionCodec, tableFromArrays, tableToIPC } from '@uwdata/flechette';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import lz4 from 'lz4js';
import { instance, named, REDUCE, tuple } from '../../scripts/generator/opcodes.ts';
import { Problem } from '../../src/shared/problem.ts';
import { folderWith } from '../support/folders.ts';
import { rounds } from '../support/rounds.ts';
import { benchlint } from '../support/run.ts';
import {
  fieldsOf,
  matOf,
  npyOf,
  npzOf,
  pickledNeighbours,
  pygOf,
  safetensorsOf,
  torchOf,
  transposed,
} from './array-files.ts';
import { ITEMS, MATRIX, read, refusal, table } from './reading.ts';

const PAIRS = [
  [0, 1],
  [1, 2],
  [2, 0],
];
const ROWS = ['0|1', '1|2', '2|0'];
const ARRAYS = {
  x: [
    [0.5, 1],
    [2, 3],
    [4, 5],
  ],
  edges: PAIRS,
};
const EDGES = { format: 'array', holds: 'edges', member: 'edges' };
const ITEM_ROWS = ['0|a', '1|b', '9007199254740993|c'];

function arrowOf(options) {
  setCompressionCodec(CompressionType.LZ4_FRAME, { encode: (bytes) => lz4.compress(bytes), decode: null });
  const columns = {
    id: BigInt64Array.of(0n, 1n, 2n ** 53n + 1n),
    name: ['a', 'b', 'c'],
    pad: ['-'.repeat(99), '', ''],
  };
  return Buffer.from(tableToIPC(tableFromArrays(columns, { maxBatchRows: 2 }), options));
}

const FILES = [
  ['zipped.pt', pygOf(ARRAYS), EDGES, ROWS],
  ['legacy.pt', pygOf(ARRAYS, { legacy: true }), EDGES, ROWS],
  ['plain.mat', matOf(ARRAYS), EDGES, ROWS],
  ['packed.mat', matOf(ARRAYS, { compressed: true }), EDGES, ROWS],
  ['struct.mat', matOf({ graph: ARRAYS }), { ...EDGES, member: 'graph.edges' }, ROWS],
  ['sparse.mat', matOf({ A: { size: 3, pairs: PAIRS } }), { ...MATRIX, member: 'A' }, ['2|0', '0|1', '1|2']],
  ['arrays.npz', npzOf(ARRAYS), EDGES, ROWS],
  ['arrays.safetensors', safetensorsOf(ARRAYS), EDGES, ROWS],
  ['ind.a.graph', pickledNeighbours([[1], [2], [0]]), { ...EDGES, isTransposed: true }, ROWS],
  ['stream.arrow', arrowOf({ format: 'stream' }), ITEMS, ITEM_ROWS],
  ['packed.feather', arrowOf({ format: 'file', codec: CompressionType.LZ4_FRAME }), ITEMS, ITEM_ROWS],
];

const rowsOf = async (bytes, reading, path) =>
  (await read(bytes, reading, { path })).texts.map((cells) => cells.join('|'));

describe.each(FILES)('%s', (path, bytes, reading, rows) => {
  test('is read', async () => {
    expect(await rowsOf(bytes, reading, path)).toEqual(rows);
  });

  test('is refused wherever it is cut', async () => {
    const isRefused = async (length) => {
      expect(await refusal(read(bytes.subarray(0, length), reading, { path }))).toContain(path);
    };
    await fc.assert(fc.asyncProperty(fc.nat(bytes.length - 1), isRefused), { seed: 1, numRuns: 40 });
  });

  // Damage can send Arrow's library past the heap, so that test needs the bundle's guarded process.
  if (reading === ITEMS) return;

  test('gives whole columns or a Problem, whichever bytes are wrong', async () => {
    const changes = fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { minLength: 1, maxLength: 3 });
    const isSound = async (changed) => {
      const damaged = Buffer.from(bytes);
      for (const [at, byte] of changed) damaged[at] = byte;
      const content = await read(damaged, reading, { path }).catch((error) => error);
      if (content instanceof Problem) return;
      if (content.stack) throw content;
      for (const column of content.columns.values()) expect(column).toHaveLength(content.rows);
    };
    await fc.assert(fc.asyncProperty(changes, isSound), {
      seed: 1,
      numRuns: rounds(80),
      endOnFailure: true,
    });
  });
});

test('damaged Arrow files are read or refused, and the audit goes on', async () => {
  const files = {};
  for (const [path, bytes] of FILES.filter(([, , reading]) => reading === ITEMS))
    for (const [at, byte] of fc.sample(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), {
      seed: 1,
      numRuns: rounds(8),
    }))
      files[`${at}-${byte}-${path}`] = Uint8Array.from(bytes).with(at, byte);
  const tables = Object.fromEntries(Object.keys(files).map((path) => [path, { path, id: 'id', name: 'name' }]));
  const folder = folderWith({ ...files, 'benchlint.yml': JSON.stringify({ version: 1, tables }) });
  const { stdout } = await benchlint(['check', folder, '--format', 'json'], { spawned: true });
  const outcomes = JSON.parse(stdout).checks.filter(({ rule }) => rule === 'schema/well-formed');
  expect(outcomes).toHaveLength(Object.keys(files).length);
  expect(outcomes.map(({ message }) => message)).toContainEqual(
    expect.stringContaining('The Arrow file is truncated or damaged'),
  );
});

test('a file that is a zip itself may lie in another', async () => {
  expect(await rowsOf(zipSync({ 'a.pt': pygOf(ARRAYS) }), EDGES, 'a.pt.zip')).toEqual(ROWS);
});

test('an object of an unknown class beside the tensors stays inert', async () => {
  const scaler = instance('sklearn.preprocessing', 'StandardScaler', {
    made: [named('pandas', 'Index'), ...tuple(), REDUCE],
  });
  expect(
    await rowsOf(
      torchOf((tensor) => fieldsOf({ scaler, edges: tensor(PAIRS) })),
      EDGES,
      'a.pt',
    ),
  ).toEqual(ROWS);
});

describe('a tensor', () => {
  const saved = (array, view) => torchOf((tensor) => fieldsOf({ edges: tensor(array, view) }));

  test.each([
    ['transposed', transposed(PAIRS), { shape: [3, 2], strides: [1, 3] }],
    ['a slice', [[9, 9], ...PAIRS, [9, 9]], { offset: 2, shape: [3, 2] }],
  ])('that is %s follows its offset and strides', async (_, array, view) => {
    expect(await rowsOf(saved(array, view), EDGES, 'a.pt')).toEqual(ROWS);
  });

  test.each([
    ['reaches past its storage', { offset: 1 }, /damaged/],
    ['repeats one value a billion times', { shape: [2 ** 29, 2], strides: [0, 0] }, /past the limit/],
  ])('that %s is refused', async (_, view, cause) => {
    expect(await refusal(read(saved(PAIRS, view), EDGES, { path: 'a.pt' }))).toMatch(cause);
  });
});

test.each([
  ['a.pt', torchOf(() => [named('torch', 'load'), ...tuple(), REDUCE]), EDGES, /no array/],
  ['a.mat', matOf({}, { version: '\0\x02' }), EDGES, /7.3 is HDF5.*-v7/],
  ['a.npz', npzOf(ARRAYS), { ...EDGES, member: 'y' }, /no array `y`. It holds 2 arrays: `x` and `edges`/],
  ['sizes.csv', `${2 ** 27}\n1\n`, { format: 'array', holds: 'sizes' }, /more than the limit of 134,217,728/],
  ['sizes.csv', '3\nmany\n', { format: 'array', holds: 'sizes' }, /sizes.csv:2: A graph's size is no whole number/],
])('%s is refused with its cause', async (path, bytes, reading, cause) => {
  expect(await refusal(read(bytes, reading, { path }))).toMatch(cause);
});

test.each(['a.npz', 'a.safetensors', 'a.mat', 'a.pt'])(
  'a member of %s is vectors or a table, as its own .npy is',
  async (path) => {
    const bytes = { npz: npzOf, safetensors: safetensorsOf, mat: matOf, pt: pygOf }[path.slice(2)]({
      y: [1],
      ...ARRAYS,
    });
    const { vectors } = await read(npyOf(ARRAYS.x), { format: 'vectors' }, { path: 'a.npy' });
    expect((await read(bytes, { format: 'vectors', member: 'x' }, { path })).vectors).toEqual(vectors);
    expect(await rowsOf(bytes, table({ 0: 'id', 1: 'id' }, { member: 'edges' }), path)).toEqual(ROWS);
  },
);

test.each([
  ['numbers', npyOf([2, 0, -1]), ['2|2|0', '0|0|1', '-1|-1|2']],
  [
    'one-hot rows',
    npyOf([
      [0, 0, 1],
      [1, 0, 0],
      [0, 0, 0],
    ]),
    ['2|2|0', '0|0|1', '||2'],
  ],
  [
    'several to a row, which are no classes',
    npyOf([
      [0, 1, 1],
      [1, 0, 0],
    ]),
    ['1 2||0', '0||1'],
  ],
  ['lines, of which a blank one keeps its place', '2.0\r\n\r\nnan\r\n1\r\n\r\n', ['2|2|0', '||1', '||2', '1|1|3']],
])('labels may be %s', async (_, bytes, rows) => {
  expect(await rowsOf(bytes, { format: 'array', holds: 'labels' }, 'labels')).toEqual(rows);
});
