import { readdirSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { FIXTURES, fixture, MATRIX, read, refusal } from './reading.ts';
import { PAIRS } from './samples.ts';

const matrix = (path) => read(fixture(path), MATRIX, { path });
const pickle = (text) => read(Buffer.from(text, 'latin1'), MATRIX, { path: 'a.pkl' });

const SAVED = ['old', 'new'].flatMap((folder) =>
  readdirSync(new URL(folder, FIXTURES)).map((name) => `${folder}/${name}`),
);

test.each(SAVED)('%s gives the places of the values that are not zero', async (path) => {
  const { texts, shape } = await matrix(path);
  expect([shape, texts.map((cells) => cells.join('|')).sort()]).toEqual([[4, 5], PAIRS]);
});

test('the fixtures have both generations of names', () => {
  expect(fixture('old/coo-matrix-4.pkl').toString('latin1')).toMatch(
    /scipy\.sparse\.coo.*row.*numpy\.core\.multiarray/s,
  );
  expect(fixture('new/coo-array-5.pkl').toString('latin1')).toMatch(
    /scipy\.sparse\._coo.*coords.*numpy\._core\.numeric/s,
  );
});

test('a huge shape costs nothing, and its indices stay exact', async () => {
  expect(await matrix('odd/huge-shape.pkl')).toMatchObject({
    shape: [4e9, 4e9],
    texts: [
      ['0', '1'],
      ['3999999999', '2'],
    ],
  });
});

test.each([
  ['no-values.pkl', /holds no values/],
  ['protocol-0.pkl', /protocol 2 or later/],
  ['lil.pkl', /names `scipy.sparse._lil.lil_matrix`/],
  ['complex.pkl', /type `c8`/],
  ['falling-pointers.pkl', /index pointers/],
  ['not-sparse.npz', /an array of 1 dimension/],
  ['hostile-2.pkl', /names `__builtin__.eval`.*Nothing in it was run/],
  ['hostile-inside-5.pkl', /names `builtins.eval`.*Nothing in it was run/],
])('%s is refused', async (name, cause) => {
  expect(await refusal(matrix(`odd/${name}`))).toMatch(cause);
});

describe('a global outside the allow-list is refused by name', () => {
  test.each([
    ['GLOBAL', "cos\nsystem\n(S'true'\ntR.", 'os.system'],
    ['INST', '(ios\nsystem\n.', 'os.system'],
    ['STACK_GLOBAL from the memo', '\x80\x04\x8c\x02os\x94\x8c\x06system\x94h\x00h\x01\x93.', 'os.system'],
    ['a function of NumPy', 'cnumpy\nload\n.', 'numpy.load'],
    ['an attribute of an allowed name', 'cnumpy\ndtype.__init__\n.', 'numpy.dtype.__init__'],
    ['a module that ends like an allowed one', 'cmy_numpy\ndtype\n.', 'my_numpy.dtype'],
  ])('%s', async (_, text, name) => {
    expect(await refusal(pickle(text))).toContain(`names \`${name}\`, which is not on the allow-list`);
  });

  test.each([
    ['an extension code', '\x80\x02\x82\x01.'],
    ['a persistent ID', '\x80\x02K\x01Q.'],
    ['a call of a string', '\x80\x04\x8c\x04eval)R.'],
  ])('and %s is no way around it', async (_, text) => {
    expect(await refusal(pickle(text))).toMatch(/damaged/);
  });
});

test('a matrix in a pickled dictionary is a member, named by its key', async () => {
  const member = (name) => read(fixture('odd/dictionary.pkl'), { ...MATRIX, member: name });
  expect((await member('train')).shape).toEqual([4, 5]);
  expect(await refusal(member('test'))).toMatch(/no array `test`. It holds 1 array: `train`/);
});
