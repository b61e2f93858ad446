import { expect, test } from '@jest/globals';
import { Codebook } from '../../src/columns/codebook.ts';
import { joinShards } from '../../src/formats/shards.ts';
import { VectorBuilder } from '../../src/formats/tables/vector-builder.ts';
import { Random } from '../../src/shared/random.ts';
import { fixture, read, refusal } from './reading.ts';

const ROWS = [
  [1, -2, 0],
  [0, 0, 0],
  [3, 4, 96],
  [1, -2, 0],
];
const vectorsIn = (data, path, column) => read(data, { format: 'vectors', keepValues: true, column }, { path });
const saved = (name) => [name, fixture(`vectors/${name}`)];

function built(rows, keepValues) {
  const builder = new VectorBuilder(rows[0].length, keepValues);
  for (const [at, row] of rows.entries()) for (const [column, value] of row.entries()) builder.add(at, column, value);
  return builder.finish(rows.length);
}

function brainFloats() {
  const header = Buffer.from(JSON.stringify({ w: { dtype: 'BF16', shape: [4, 3], data_offsets: [0, 24] } }));
  const halves = new Uint16Array(Float32Array.from(ROWS.flat()).buffer).filter((_, at) => at % 2 === 1);
  return Buffer.concat([
    Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer),
    header,
    Buffer.from(halves.buffer),
  ]);
}

test.each(
  [
    ...['float32.npy', 'half-fortran.npy', 'int64-big-endian.npy', 'dense.npz', 'sparse.npz'].map(saved),
    ...['dense.pkl', 'savetxt.txt', 'float32.safetensors'].map(saved),
    ['brain.safetensors', brainFloats()],
    ['pandas.csv', `,0,1,2\n${ROWS.map((row, at) => `${at},${row}\n`).join('')}`],
    ['lists.json', JSON.stringify(ROWS)],
    [...saved('lists.parquet'), 'vector'],
    ['lists.jsonl', ROWS.map((vector) => `${JSON.stringify({ id: 1, vector })}\n`).join(''), 'vector'],
    ['lists.csv', `id,vector\n${ROWS.map((row) => `1,"[${row.join(', ')}]"\n`).join('')}`, 'vector'],
  ].map(([path, data, column]) => ({ path, data, column })),
)('$path gives the same vectors', async ({ path, data, column }) => {
  const { shape, vectors, badRows } = await vectorsIn(data, path, column);
  expect([shape, badRows.count, [...vectors.values]]).toEqual([[4, 3], 0, ROWS.flat()]);
  expect(vectors).toEqual(built(ROWS, true));
});

test('a row that spans two batches of a large array is whole', async () => {
  const rows = Array.from({ length: 900 }, (_, row) =>
    Array.from({ length: 301 }, (_, column) => (row * 7 + column) % 251),
  );
  const header = "{'descr': '|u1', 'fortran_order': False, 'shape': (900, 301), }";
  const data = Buffer.concat([
    Buffer.from(`\x93NUMPY\x01\0${String.fromCharCode(header.length)}\0${header}`, 'latin1'),
    Buffer.from(rows.flat()),
  ]);
  expect((await vectorsIn(data, 'a.npy')).vectors.fingerprints).toEqual(built(rows).fingerprints);
});

test('fingerprints are equal only where rows are', () => {
  const { fingerprints } = built([
    [1, 2],
    [2, 1],
    [1, 2],
    [0, 0],
    [-0, 0],
    [1, 2.000001],
  ]);
  const prints = [0, 1, 2, 3, 4, 5].map((row) => fingerprints.slice(2 * row, 2 * row + 2).join());
  expect(prints.map((print) => prints.indexOf(print))).toEqual([0, 1, 0, 3, 3, 5]);
});

test('the sketch of wide rows keeps their cosines', () => {
  const random = new Random(1);
  const noise = () => Array.from({ length: 768 }, () => random.below(2001) - 1000);
  const first = noise();
  const { sketch, sketchWidth } = built([first, noise().map((value, at) => first[at] + value / 4), noise()]);
  const dot = (left, right) =>
    sketch.subarray(left * 64, left * 64 + 64).reduce((sum, value, at) => sum + value * sketch[right * 64 + at], 0);
  const cosine = (row) => dot(0, row) / Math.sqrt(dot(0, 0) * dot(row, row));
  expect(sketchWidth).toBe(64);
  expect(cosine(1)).toBeGreaterThan(0.9);
  expect(Math.abs(cosine(2))).toBeLessThan(0.4);
});

test('a missing, short or wordy vector keeps its place', async () => {
  const lines = ['null', '[1, 2]', '[3]', '[4, "x"]', '[NaN, 5]'].map((vector) => `{"v": ${vector}}\n`);
  const { vectors, badRows } = await vectorsIn(lines.join(''), 'a.jsonl', 'v');
  expect([[...vectors.sketch], [...vectors.notFinite]]).toEqual([[0, 0, 1, 2, 0, 0, 0, 0, 0, 5], [4]]);
  expect(badRows.examples.map(({ line, message }) => `${line} ${message}`)).toEqual([
    '3 The vector has 1 value, and the first has 2.',
    '4 The vector holds `x`, which is no number.',
  ]);
});

test('a first row that holds NaN is no header', async () => {
  const { rows, vectors } = await vectorsIn('nan nan nan\n0.5 1.5 2.5\n1.5 inf 2.5\n', 'a.txt');
  expect([rows, [...vectors.notFinite]]).toEqual([3, [0, 2]]);
});

test('shards are joined, unless they differ in width', async () => {
  const shard = (text, path) => vectorsIn(text, path);
  const [first, second] = [await shard('[[1, 2]]', 'a.json'), await shard('[[3, 4], [5, NaN]]', 'b.json')];
  const rows = [
    [1, 2],
    [3, 4],
    [5, Number.NaN],
  ];
  expect(joinShards([first, second], new Codebook()).vectors).toEqual(built(rows, true));
  const wider = await shard('[[1, 2, 3]]', 'c.json');
  expect(() => joinShards([first, wider], new Codebook())).toThrow('c.json: Its rows have 3 values');
});

test.each([
  [...saved('two.npz'), /2 arrays: `users` and `items`/],
  ['cut.safetensors', fixture('vectors/float32.safetensors').subarray(0, -4), /truncated/],
  ['text.safetensors', 'no tensors here', /not a safetensors file/],
  ['words.json', '[["a", "b"]]', /no row of numbers/],
])('%s is refused', async (path, data, cause) => {
  expect(await refusal(vectorsIn(data, path))).toMatch(cause);
});
