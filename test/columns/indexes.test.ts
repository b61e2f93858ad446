import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { CodeIndex } from '../../src/columns/code-index.ts';
import { Codebook } from '../../src/columns/codebook.ts';
import { IntColumn } from '../../src/columns/int-column.ts';
import { RowIndex } from '../../src/columns/row-index.ts';

const SEEDED = { seed: 7, numRuns: 400 };
const EXTREMES = [-(2 ** 31), -1, 70_000, 2 ** 31 - 1];

// Compact values take the direct paths, and extreme ones the hashed paths.
const values = fc.constantFrom(
  fc.nat(3),
  fc.integer({ min: -4, max: 40 }),
  fc.oneof(fc.nat(3), fc.constantFrom(...EXTREMES)),
);
const tablesOf = (width) =>
  values.chain((value) =>
    fc.array(fc.array(value, { minLength: width, maxLength: width }), { maxLength: 300, size: 'max' }),
  );
const columnsOf = (rows, width) => Array.from({ length: width }, (_, at) => Int32Array.from(rows, (row) => row[at]));
const firstEqual = (rows, row) => rows.findIndex((other) => other.every((value, at) => value === row[at]));

test.each([1, 2, 3, 4])('rows of %i columns are found as a search finds them', (width) => {
  const property = fc.property(tablesOf(width), tablesOf(width), fc.boolean(), (held, asked, sorted) => {
    if (sorted) held.sort(([left], [right]) => left - right);
    const index = new RowIndex(columnsOf(held, width));
    expect([...index.repeats]).toEqual([...held.keys()].filter((row) => firstEqual(held, held[row]) < row));
    expect([...index.match(columnsOf(asked, width))]).toEqual(asked.map((row) => firstEqual(held, row)));
  });
  fc.assert(property, { ...SEEDED, numRuns: 80 });
});

test('codes are found as a search finds them', () => {
  const column = fc.oneof(
    values.chain((value) => fc.array(value)),
    fc.nat(9).map((length) => [...Array(length).keys()]),
  );
  const property = fc.property(column, column, (held, asked) => {
    const index = new CodeIndex(Int32Array.from(held));
    expect(index.distinct).toBe(new Set(held).size);
    expect([...index.repeats]).toEqual([...held.keys()].filter((row) => held.indexOf(held[row]) < row));
    expect([...index.rowsOf(Int32Array.from(asked))]).toEqual(asked.map((code) => held.indexOf(code)));
    expect([...index.lacking(Int32Array.from(asked))]).toEqual(
      [...asked.keys()].filter((at) => !held.includes(asked[at])),
    );
  });
  fc.assert(property, SEEDED);
});

test('a text has one code, whether it comes alone or among many', () => {
  const codebook = new Codebook();
  const text = fc.oneof(fc.string({ unit: 'grapheme' }), fc.stringMatching(/^\d{1,11}$/));
  const property = fc.property(fc.array(text, { size: 'large' }), (texts) => {
    const offsetOf = (count) => Buffer.byteLength(texts.slice(0, count).join(''));
    const ranges = Int32Array.from(texts.flatMap((_, at) => [offsetOf(at), offsetOf(at + 1)]));
    const codes = new IntColumn();
    codebook.ofRanges(Buffer.from(texts.join('')), ranges, texts.length, codes);
    expect([...codes.finish()]).toEqual(texts.map((one) => codebook.ofText(one)));
    expect([...codes.finish()].map((code) => codebook.text(code))).toEqual(texts);
  });
  fc.assert(property, { ...SEEDED, numRuns: 60 });
});
