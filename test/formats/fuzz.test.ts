import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { Problem } from '../../src/shared/problem.ts';
import { Random } from '../../src/shared/random.ts';
import { rounds } from '../support/rounds.ts';
import { ADJACENCY, clean, LIST, read, summary, TRIPLES } from './reading.ts';
import { BINARIES, TEXTS } from './samples.ts';

const ROUNDS = rounds(40);
const PIECES = [
  ...'"\t,;| \n\r#%{}[]:\\\0\x1a\xff\x80(.e-0',
  ...['""', '\n\n', '4000000000', '1e+99', 'id', 'name', 'null', '__proto__', '\xff\xfe', '\xff\xff\xff\x7f'],
].map((piece) => Buffer.from(piece, 'latin1'));

const pick = (random, values) => values[random.below(values.length)];

function mutated(original, random) {
  let bytes = Buffer.from(original);
  for (let changes = 1 + random.below(5); changes > 0; changes--) {
    const at = random.below(bytes.length);
    const from = random.below(bytes.length);
    const piece = pick(random, [pick(random, PIECES), Buffer.of(random.below(256)), bytes.subarray(from, from + 12)]);
    const dropped = pick(random, [0, piece.length, piece.length, random.below(20)]);
    bytes = Buffer.concat([bytes.subarray(0, at), piece, bytes.subarray(at + dropped)]);
  }
  return bytes;
}

const GZIP = { ...TEXTS[0], name: 'gzip', data: gzipSync(TEXTS[0].data) };

test.each([...TEXTS, ...BINARIES, GZIP])('damaged $name gives sound columns or a Problem', async (sample) => {
  const random = new Random(1);
  for (let round = 0; round < ROUNDS; round++) {
    const bytes = mutated(sample.data, random);
    const content = await read(bytes, sample.reading, sample).catch((error) => error);
    if (content instanceof Problem) continue;
    if (content.stack) throw new Error(`${content.stack}\non the bytes ${bytes.toString('hex')}`);
    for (const column of content.columns.values()) expect(column).toHaveLength(content.rows);
    if (sample.reading !== ADJACENCY) expect(content.rows + content.badRows.count).toBe(content.records);
    if (content.rows > 0) expect(content.locate(content.rows - 1).line ?? 1).toBeGreaterThan(0);
  }
});

const WORDS = [
  'a',
  'Up',
  'id',
  'name',
  '7',
  '007',
  '13',
  '1.5',
  '0',
  '1',
  'x,y',
  'x;y',
  '#',
  '%',
  '12"',
  'é',
  '-',
  '=',
];

test('a list of awkward names comes back as it was written', async () => {
  const random = new Random(2);
  for (let round = 0; round < ROUNDS; round++) {
    const name = () => Array.from({ length: 1 + random.below(3) }, () => pick(random, WORDS)).join(' ');
    const delimiter = pick(random, [' ', '\t']);
    const rows = [...random.permutation(8 + random.below(30))].map((id) => [id, name()]);
    const text = `org_id${delimiter}remap_id\n${rows.map(([id, text]) => `${text}${delimiter}${id}\n`).join('')}`;
    expect([text, await summary(text, LIST)]).toEqual([text, clean(rows.map((cells) => cells.join('|')))]);
  }
});

test.each([
  ['triples', TRIPLES, () => 3, (cells) => [cells.join('|')]],
  [
    'adjacency',
    ADJACENCY,
    (random) => 2 + random.below(4),
    ([user, ...items]) => items.map((item) => `${user}|${item}`),
  ],
])('%s come back as they were written, on the fast path and off it', async (_, reading, widthOf, rowsOf) => {
  const random = new Random(3);
  for (let round = 0; round < ROUNDS; round++) {
    const delimiter = pick(random, [' ', '\t', ',', ';', '  ']);
    const number = () => random.below(10 ** (1 + random.below(10)));
    const grid = Array.from({ length: 1 + random.below(20) }, () => Array.from({ length: widthOf(random) }, number));
    const spelled = (cell) => cell + pick(random, ['', '', '', '', '.0']);
    const text = grid.map((cells) => `${cells.map(spelled).join(delimiter)}${pick(random, ['', ' '])}\n`).join('');
    expect([text, await summary(text, reading)]).toEqual([text, clean(grid.flatMap(rowsOf))]);
  }
});
