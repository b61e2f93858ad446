import { describe, expect, test } from '@jest/globals';
import { typedTable } from '../../src/model/reading.ts';
import { ADJACENCY, clean, INTERACTIONS, NAMED_TRIPLES, RATINGS, read, refusal, summary, TRIPLES } from './reading.ts';

const lines = (count, write) => Array.from({ length: count }, (_, row) => `${write(row)}\n`).join('');

describe('adjacency', () => {
  test.each([
    ['whole lines in quotes', '"7 748 516"\n"16 3"\n', ['7|748', '7|516', '16|3']],
    ['a tab, then commas', '0\t1,2\n1\t3\n2\t4\n', ['0|1', '0|2', '1|3', '2|4']],
    ['one pair a line', 'user_id,item_id\n0,1\n0,2\n', ['0|1', '0|2']],
    ['a first line that counts up', '0 1 2\n1 0\n', ['0|1', '0|2', '1|0']],
    ['indented rows', '\t0\t1\n\t1\t2\n', ['0|1', '1|2']],
    ['a ragged frame from pandas', ',0,1,2\n0,7,5.0,6.0\n1,8,9.0,\n2,9,4.0,\n', ['7|5', '7|6', '8|9', '9|4']],
    ['an index below a header in words', ',User Id,Item Id\n0,7,5\n1,8,6\n', ['7|5', '8|6']],
    ['a named index', 'index,user,item\n0,7,5\n1,8,6\n', ['7|5', '8|6']],
    ['IDs past 32 bits', '4000000000 2147483647 2147483648\n', ['4000000000|2147483647', '4000000000|2147483648']],
    ["zeros in front, and R's exponent", '007 1e+05 3.2466e+05\n', ['7|100000', '7|324660']],
    ['a comment among the rows', '0 1\n# second half\n1 2\n', ['0|1', '1|2']],
  ])('%s', async (_, text, rows) => {
    expect(await summary(text, ADJACENCY)).toEqual(clean(rows));
  });

  test('a header may put the item first', async () => {
    const { columns } = await read('item_id\tuser_id\n7\t0\n', ADJACENCY);
    expect([columns.get('user')[0], columns.get('item')[0]]).toEqual([0, 7]);
  });

  test('a user with no items is a warning', async () => {
    const { rows, quirks } = await summary('88 \n0 1\n89\n', ADJACENCY);
    expect([rows, quirks]).toEqual([['0|1'], [expect.stringContaining('2 users with no items')]]);
  });

  test.each([
    ['a bad item, whose neighbours are kept', '0 1\n1 2 3x -4 5\n', ['0|1', '1|2', '1|5'], [2]],
    ['a bad user in the first line', 'abc 5\n1 2\n', ['1|2'], [1]],
    ['a lost user', '0,1\n,5,6\n2,3\n', ['0|1', '2|3'], [2]],
    ["a spreadsheet's error", '#N/A 5 6\n0 1\n#REF! 7\n', ['0|1'], [1, 3]],
    ['thousands commas', '0 1,234 5\n1 2,000\n', ['0|5'], [1, 2]],
    ['a stray comma', '0 1,5\n1 2\n2 3\n3 4\n', ['1|2', '2|3', '3|4'], [1]],
  ])('%s', async (_, text, rows, badLines) => {
    expect(await summary(text, ADJACENCY)).toEqual({ rows, badLines, quirks: [] });
  });

  test('IDs with a prefix are bad rows, from the first line on', async () => {
    const { badRows } = await read(
      lines(50, (row) => `u${row} i${row}`),
      ADJACENCY,
    );
    expect(badRows.count).toBe(50);
  });

  test('a column that the header calls a rating is not read as items', async () => {
    expect(await refusal(read('user item rating\n0 1 5\n', ADJACENCY))).toMatch(/`rating`.*`split-rows: pairs`/);
  });
});

describe('triples of numbers', () => {
  test.each([
    ['a row count', '2\n0\t1\t7\n2\t0\t3\n'],
    ['a header in another order', 'head tail relation\n0 7 1\n2 3 0\n'],
    ['such a header in words', 'Tail Id,Relation Id,Head Id\n7,1,0\n3,0,2\n'],
    ['weights', '0 1 7 3.2466e+05\n2 0 3 0.5\n'],
    ['an index and no header', '0,0,1,7\n1,2,0,3\n'],
    ['an index above numbered columns', ' 0 1 2\n0 0 1 7\n1 2 0 3\n'],
    ['aligned columns', '   0   1   7\n   2   0   3\n'],
    ['whole lines in quotes', '"0\t1\t7"\t\n"2\t0\t3"\t\n'],
  ])('%s', async (_, text) => {
    expect(await summary(text, TRIPLES)).toEqual(clean(['0|1|7', '2|0|3']));
  });

  test('users that count up are no index when their rows are known to end in values', async () => {
    const reading = { ...RATINGS, columns: RATINGS.columns.slice(0, 2), endsInValues: true };
    expect(await summary('0 40 5\n1 17 3\n', reading)).toEqual(clean(['0|40', '1|17']));
  });

  test('heads that count up are no index when a weight follows', async () => {
    expect(await summary('0 4 7 1\n1 4 8 1\n', TRIPLES)).toEqual(clean(['0|4|7', '1|4|8']));
  });

  test.each([
    ['1 2', 'has 2 fields, and a row needs 3.'],
    ['1 2 3 4', 'has 4 fields, and a row needs 3.'],
    ['1 2 3x', 'has `3x` where the tail, a whole number from 0, belongs.'],
    ['-1 2 3', 'has `-1` where the head, a whole number from 0, belongs.'],
    ['nan nan 3', 'has `nan` where the head, a whole number from 0, belongs.'],
  ])('%s is a bad row, even as the first', async (row, reason) => {
    const { texts, badRows } = await read(`${row}\n0 1 7\n2 0 3\n${row}\n5 1 1\n`, TRIPLES);
    expect(texts).toHaveLength(3);
    expect(badRows.examples).toEqual(
      [1, 4].map((line) => ({ path: 'data.txt', line, message: `\`${row}\` ${reason}` })),
    );
  });

  test('a first row that lost its first cell is no row count', async () => {
    const reading = { ...TRIPLES, columns: TRIPLES.columns.slice(1) };
    expect(await summary('\t0\n5\t1\n', reading)).toEqual({ rows: ['5|1'], badLines: [1], quirks: [] });
  });

  test('names in place of numbers are all bad rows', async () => {
    expect((await read('a likes b\n'.repeat(50), TRIPLES)).badRows.count).toBe(50);
  });

  test('an end inside a row is truncation', async () => {
    expect(await refusal(read('0 1 7\n2 0', TRIPLES))).toMatch(/^data.txt:2: .*truncated/);
  });

  test('binary data is refused', async () => {
    expect(await refusal(read(Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)), TRIPLES))).toMatch(/binary/);
  });

  test('a label is 1 above zero', async () => {
    const { rows, badLines } = await summary('0 1 -1\n0 2 0.5\n0 3 0.0\n0 4 yes\n0 5 4\n', RATINGS);
    expect([rows, badLines]).toEqual([['0|1|0', '0|2|1', '0|3|0', '0|5|1'], [4]]);
  });
});

describe('a first line of 0,1,2', () => {
  const mixed = (second) => (row) => `${row === 0 ? second : (row * 37) % 50},${row % 3},${row}`;

  test.each([
    ['rows in no order', 39, mixed(11), 39],
    ['too few rows to tell', 37, mixed(11), 38],
    ['IDs that were given out as they came', 39, mixed(10), 40],
    ['sorted rows', 39, (row) => `${20 + row},1,${row}`, 40],
    ['a column of large numbers', 39, (row) => `${row},1,${1001 + row}`, 39],
    ['a column that comes nearer', 39, (row) => `${row},1,${1000 + row}`, 40],
  ])('above %s', async (_, count, write, rows) => {
    expect((await read(`0,1,2\n${lines(count, write)}`, TRIPLES)).rows).toBe(rows);
  });
});

describe('triples of names', () => {
  test.each([
    ['spaces and commas in names', 'New York, NY\tin\tU S A\n"Up\tby\tP\n', undefined],
    ['names that keep their zeros', '00260881\t_hypernym\t2.0\n260881\t_hypernym\t2\n', undefined],
    ['single letters', 'h\tr\ta\nb\tr\tt\n', undefined],
    ['a fact that looks like a header', 'cat\ttype\tanimal\nsource\ttype\tobject\n', undefined],
    ['names that start with #', '#1\tr\tb\n#N/A\tr\tb\n', undefined],
    ['a header in another order', 'subject,object,predicate\na,b,r\n', ['a|r|b']],
    ['a title above rows with spaces', 'Our graph\na r b\nb r c\n', ['a|r|b', 'b|r|c']],
    ['a label after each triple', 'a\tr\tb\t1\nb\tr\tc\t-1\n', ['a|r|b', 'b|r|c']],
    ['an index above numbered columns', ',0,1,2\n5,a,r,b\n3,b,r,c\n', ['a|r|b', 'b|r|c']],
  ])('%s', async (_, text, rows = text.trim().replaceAll('\t', '|').split('\n')) => {
    expect(await summary(text, NAMED_TRIPLES)).toEqual(clean(rows));
  });

  test.each(['a r z', 'a\tr', 'a\t\tz'])('%j is a bad row, even as the first', async (row) => {
    expect(await summary(`${row}\na\tr\tb\nb\tr\tc\n`, NAMED_TRIPLES)).toEqual({
      rows: ['a|r|b', 'b|r|c'],
      badLines: [1],
      quirks: [],
    });
  });
});

describe('RecBole', () => {
  const HEADER = 'item_id:token\tuser_id:token\trating:float\tvector:float_seq\n';

  test('columns go by name, and values are checked against their types', async () => {
    const { texts, misfits } = await read(`${HEADER}a\t1\tfive\t1 2\nb\t2\t\t1 x\nc\t3\t-1e3\n`, INTERACTIONS);
    expect(texts).toEqual([
      ['1', 'a'],
      ['2', 'b'],
      ['3', 'c'],
    ]);
    expect([misfits.examined, ...misfits.causes]).toEqual([
      3,
      ['`rating` must be a float', 1],
      ['`vector` must be a sequence of floats', 1],
    ]);
  });

  test('a line break inside a value is a warning, and a blank last field is none', async () => {
    const reading = typedTable(['item']);
    const { quirks } = await summary('item_id:token\ttitle:token_seq\n1\t"a\nb"\n2\t\n', reading);
    expect(quirks).toEqual([expect.stringContaining('1 row with more or fewer fields')]);
  });

  test('other names go by their place', async () => {
    expect(await summary('uid:token\tiid:token\n1\t2\n', INTERACTIONS)).toEqual(clean(['1|2']));
  });

  test('a row with an extra field is kept with a warning, and one with no ID is bad', async () => {
    expect(await summary(`${HEADER}a\t1\t5\t1\textra\n\t2\t5\t1\n`, INTERACTIONS)).toEqual({
      rows: ['1|a'],
      badLines: [3],
      quirks: [expect.stringContaining('1 row with more or fewer fields')],
    });
  });

  test.each([
    ['1\t2\n', /no typed header/],
    ['user_id:token\trating:float\n1\t2\n', /no column `item_id:token`/],
  ])('%j is refused', async (text, cause) => {
    expect(await refusal(read(text, INTERACTIONS))).toMatch(cause);
  });
});
