import { readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { FIXTURES, fixture, read, refusal, table } from './reading.ts';
import { PAIRS } from './samples.ts';

const TWO_COLUMNS = table({ 0: 'id', 1: 'id' });
const pickle = (text) => read(Buffer.from(text, 'latin1'), TWO_COLUMNS, { path: 'a.pkl' });

test.each(readdirSync(new URL('pickled', FIXTURES)))('%s gives a row for each user and item', async (name) => {
  const { texts } = await read(fixture(`pickled/${name}`), TWO_COLUMNS, { path: name });
  expect(texts.map((cells) => cells.join('|')).sort()).toEqual(PAIRS);
});

test('rows of two lengths that start with IDs of their own are lists of items', async () => {
  const { texts } = await pickle('\x80\x02](K\x00K\x02\x86K\x01K\x02K\x03\x87e.');
  expect(texts.join(' ')).toBe('0,2 1,2 1,3');
});

test("NumPy's strings and long integers keep their values", async () => {
  const scalar = (type, bytes) =>
    `cnumpy.core.multiarray\nscalar\ncnumpy\ndtype\n\x8c\x02${type}\x85RC\x08${bytes}\x86R`;
  const long = '\x01\0\0\0\0\0\0\x40';
  const { texts } = await pickle(
    `\x80\x04}(${scalar('U2', 'a\0\0\0b\0\0\0')}${scalar('i8', long)}K\x07\x8a\x08${long}u.`,
  );
  expect(texts.join(' ')).toBe('ab,4611686018427387905 7,4611686018427387905');
});

test('a few long lists of one length are columns', async () => {
  const { texts } = await pickle(`\x80\x02](${'K\x01'.repeat(6)}e](${'K\x02'.repeat(6)}e\x86.`);
  expect(texts).toEqual(Array(6).fill(['1', '2']));
});

test.each([
  ['rows of two lengths that start alike', '\x80\x02](K\x01K\x02\x86K\x01K\x02K\x03\x87e.', /holds no table/],
  ['a list that holds itself', '\x80\x02]q\x00h\x00h\x00\x86a.', /holds no table/],
  ['an empty dictionary', '\x80\x02}.', /no rows/],
  ['a call of anything else', '\x80\x02cos\nsystem\n.', /not on the allow-list/],
])('%s is refused', async (_, text, cause) => {
  expect(await refusal(pickle(text))).toMatch(cause);
});

test('a dictionary that names one list of one long row for each key is refused at the limit', async () => {
  const keys = Array.from({ length: 2000 }, (_, key) => `M${String.fromCharCode(key & 255, key >> 8)}`);
  const rows = `]q\x01(]q\x00(${keys.join('')}e${'h\x00'.repeat(200_000)}e`;
  const entries = keys.map((key, at) => key + (at === 0 ? rows : 'h\x01'));
  expect(await refusal(pickle(`\x80\x02}(${entries.join('')}u.`))).toMatch(/past the limit of 20,000,000 cells/);
});
