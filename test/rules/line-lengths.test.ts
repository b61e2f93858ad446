import { describe, expect, test } from '@jest/globals';
import { lengthsAgree } from '../../src/discovery/inference/rows/first-rows.ts';
import { slipsOf } from '../../src/rules/rows/slips.ts';
import { mix } from '../../src/shared/random.ts';
import { times } from './row-tables.ts';

/** Evenly between -1 and 1, and unrelated between streams. */
const noise = (stream, at) => (mix(mix(stream + 1) ^ (at + 1)) | 0) / 2 ** 31;

describe('lengths agree', () => {
  const textsOf = (rows, lengthAt) => times(rows, (at) => 'x'.repeat(Math.round(200 + 80 * lengthAt(at))));
  const agreeBy = (share, rows) =>
    lengthsAgree(
      textsOf(rows, (at) => noise(0, at)),
      textsOf(rows, (at) => share * noise(0, at) + Math.sqrt(1 - share ** 2) * noise(1, at)),
    );

  test.each([
    [0.65, 300, true],
    [0.33, 300, false],
    [0.95, 20, true],
    [0.7, 20, false],
  ])('with a correlation of %d over %i lines: %s', (share, rows, expected) => {
    expect(agreeBy(share, rows)).toBe(expected);
  });

  test.each([
    [8, true],
    [7, false],
  ])('among %i different lengths: %s', (lengths, expected) => {
    const texts = times(300, (at) => 'x'.repeat(10 * ((mix(at + 1) >>> 0) % lengths)));
    expect(lengthsAgree(texts, texts)).toBe(expected);
  });

  test.each([
    [7, true],
    [6, false],
  ])('where records of %i lines have one of free text: %s', (period, expected) => {
    const texts = times(300, (at) => 'x'.repeat(at % period ? 3 * (at % period) : 30 + ((mix(at + 1) >>> 0) % 90)));
    expect(lengthsAgree(texts, texts)).toBe(expected);
  });

  test('not where both are only sorted', () => {
    const sorted = times(300, (at) => 'x'.repeat(at));
    expect(lengthsAgree(sorted, sorted)).toBe(false);
  });
});

describe('a slip', () => {
  const slipsIn = (rows, targetAt) =>
    slipsOf(Float32Array.from(times(rows, targetAt)), Float32Array.from(times(rows + 1, (at) => noise(0, at))));

  test.each([
    [0.3, 1],
    [0.7, 0],
  ])('with %d as much of the same line as of the next is found %i times', (share, found) => {
    expect(slipsIn(400, (at) => noise(0, at + 1) + share * noise(0, at))).toHaveLength(found);
  });

  test.each([
    [40, 1],
    [20, 0],
  ])('in a loose translation of %i lines is found %i times', (rows, found) => {
    expect(slipsIn(rows, (at) => noise(0, at + 1) + 0.6 * noise(1, at))).toHaveLength(found);
  });

  test('is not found between texts that have nothing to do with each other', () => {
    expect(slipsIn(20_000, (at) => noise(1, at))).toEqual([]);
  });
});
