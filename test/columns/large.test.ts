import { expect, test } from '@jest/globals';
import { sortedCopy } from '../../src/columns/radix-sort.ts';
import { RowIndex } from '../../src/columns/row-index.ts';
import { Frequencies } from '../../src/compare/moves/frequencies.ts';
import { Random } from '../../src/shared/random.ts';

const columnsOf = (rows, width, value) => Array.from({ length: width }, () => new Int32Array(rows).map(value));
const keysOf = (columns) => Array.from(columns[0], (_, row) => columns.map((column) => column[row]).join());
const firstDifference = (found, expected) => expected.findIndex((value, at) => value !== found[at]);

function expectAsByMap(held, asked) {
  const [firstRows, repeats] = [new Map(), []];
  for (const [row, key] of keysOf(held).entries()) {
    if (firstRows.has(key)) repeats.push(row);
    else firstRows.set(key, row);
  }
  const index = new RowIndex(held);
  const matches = keysOf(asked).map((key) => firstRows.get(key) ?? -1);
  expect(index.repeats.length).toBe(repeats.length);
  expect(firstDifference(index.repeats, repeats)).toBe(-1);
  expect(firstDifference(index.match(asked), matches)).toBe(-1);
}

test.each([
  ['compact pairs', 2, (random) => random.below(300)],
  ['triples', 3, (random) => random.below(40)],
  ['pairs of sparse and huge IDs', 2, (random) => 2 ** 31 - 1 - 7_000_003 * random.below(300)],
  ['rows of names and IDs', 4, (random) => 100_000_007 * (random.below(15) - 7)],
])('many %s, with repeats, are found as a Map finds them', (_, width, draw) => {
  const random = new Random(1);
  const [held, asked] = [40_000, 20_000].map((rows) => columnsOf(rows, width, () => draw(random)));
  expectAsByMap(held, asked);
  const fewAsked = asked.map((column) => column.subarray(0, 500));
  expectAsByMap(held, fewAsked);
});

// Among so many rows, about 20 pairs of different ones have the same 32-bit hash.
test('rows that share a hash are told apart', () => {
  const random = new Random(2);
  const held = columnsOf(400_000, 3, () => random.below(2 ** 31));
  const index = new RowIndex(held);
  expect(index.repeats.length).toBe(0);
  expect(index.match(held).findIndex((match, row) => match !== row)).toBe(-1);
  const strangers = columnsOf(400_000, 3, () => -1 - random.below(2 ** 30));
  expect(index.match(strangers).findIndex((match) => match >= 0)).toBe(-1);
});

test.each([2, 3])('one row of %i columns, a million times', (width) => {
  const rows = 1_000_000;
  const held = columnsOf(rows + 1, width, (_, row) => (row === 0 ? 3 : 7));
  const index = new RowIndex(held);
  expect([index.repeats.length, index.repeats[0], index.repeats.at(-1)]).toEqual([rows - 1, 2, rows]);
  expect(index.match(held).findIndex((match, row) => match !== Math.min(row, 1))).toBe(-1);
});

test('the same columns share an index, and no others do', () => {
  const [users, items, others] = [Int32Array.of(1, 1), Int32Array.of(2, 2), Int32Array.of(2, 3)];
  expect(RowIndex.of([users, items])).toBe(RowIndex.of([users, items]));
  const repeats = [[users, items], [users, others], [users]].map((columns) => [...RowIndex.of(columns).repeats]);
  expect(repeats).toEqual([[1], [], [1]]);
});

test('frequencies are those that a count finds', () => {
  const values = Int32Array.of(5, -3, 5, 2 ** 31 - 1, 0, 5, -3);
  const frequencies = new Frequencies(values);
  for (const value of [...values, -4, 1, 6])
    expect(frequencies.of(value)).toBe(values.filter((other) => other === value).length);
  expect(frequencies.summary()).toEqual({ once: 2, twice: 1 });
  expect(new Frequencies(new Int32Array(0)).of(0)).toBe(0);
});

test('a long column is sorted as the native sort does it', () => {
  const random = new Random(3);
  const values = new Int32Array(10_000).map((_, at) => random.below(at % 2 === 0 ? 2 ** 32 : 50));
  values.set([-(2 ** 31), 2 ** 31 - 1]);
  expect(firstDifference(sortedCopy(values), values.toSorted())).toBe(-1);
});
