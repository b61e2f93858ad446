import { describe, expect, test } from '@jest/globals';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { Codebook } from '../../src/columns/codebook.ts';
import { readShards } from '../../src/formats/shards.ts';
import { quoted } from '../../src/shared/wording.ts';
import { clean, fixture, ITEMS, MATRIX, read, refusal, summary, table } from './reading.ts';

describe('every column', () => {
  async function cellsOf(data, path, settings, kinds = {}) {
    const codebook = new Codebook();
    const { cells } = await read(data, table(kinds, { everyColumn: true, ...settings }), { path, codebook });
    return Object.fromEntries([...cells].map(([name, codes]) => [name, [...codes].map((code) => codebook.text(code))]));
  }
  const parquet = parquetWriteBuffer({
    columnData: [
      { name: 'n', data: [4, 0.1, null], type: 'FLOAT' },
      { name: 'on', data: [true, false, null], type: 'BOOLEAN' },
      { name: 'code', data: ['007', '9007199254740993', 'a'], type: 'STRING' },
    ],
  });

  test.each([
    ['a.csv', 'n,on,code\n4.0,True,007\n1e-1,False,9007199254740993\n,,a\n'],
    ['a.jsonl', '{"n":"4","on":true,"code":"007"}\n{"n":0.1,"on":false,"code":9007199254740993}\n{"code":"a"}\n'],
    ['a.parquet', parquet],
  ])('%s spells its values as the other formats do', async (path, data) => {
    expect(await cellsOf(data, path)).toEqual({
      n: ['4', '0.1', ''],
      on: ['true', 'false', ''],
      code: ['007', '9007199254740993', 'a'],
    });
  });

  test('long values and lists stay short, and apart', async () => {
    const values = [`${'a'.repeat(500)}1`, `${'a'.repeat(500)}2`, [...Array(500).keys()], [...Array(501).keys()]];
    const { v } = await cellsOf(JSON.stringify(values.map((value) => ({ v: value }))), 'a.json');
    expect([new Set(v).size, Math.max(...v.map(({ length }) => length)) <= 120]).toEqual([4, true]);
  });

  test('no message shows the digest of a long text', async () => {
    const { v } = await cellsOf(`v\n${'a'.repeat(400)}\n${'a'.repeat(401)}\n`, 'a.csv');
    expect([v[0].length, v[1].length < 400, quoted(v[1])]).toEqual([400, true, `\`${'a'.repeat(80)}…\``]);
  });

  test.each([
    ['beside semicolons', 'id;n\n1;0,5\n2;-4,0\n3;0.50\n4;a,5\n', {}, ['0.5', '-4', '0.5', 'a,5']],
    ['where it is stated', 'id\tn\n1\t0,5\n2\t1,250\n', { decimal: ',' }, ['0.5', '1.25']],
    ['not beside tabs', 'id\tn\n1\t0,5\n2\t0,50\n', {}, ['0,5', '0,50']],
    ['not where a point is stated', 'id;n\n1;0,5\n2;0,50\n', { decimal: '.' }, ['0,5', '0,50']],
  ])('a comma is a decimal mark %s', async (_, text, settings, values) => {
    expect((await cellsOf(text, 'a.csv', settings)).n).toEqual(values);
  });

  test('a column has the same values before and after it has too many to remember', async () => {
    const halves = Array.from({ length: 600 }, (_, at) => (at % 300) + 0.5);
    expect((await cellsOf(`n\n${halves.join('0\n')}0\n`, 'a.csv')).n).toEqual(halves.map(String));
  });

  test('a late key is blank above, and a bad row is in no column', async () => {
    const cells = await cellsOf('{"id":1}\n{"id":null,"a":8}\n{"id":2,"b":9}\n', 'a.jsonl', {}, { id: 'id' });
    expect(cells).toEqual({ id: ['1', '2'], a: ['', ''], b: ['', '9'] });
  });

  test('a new key in each record gives a bounded number of columns', async () => {
    const records = Array.from({ length: 1000 }, (_, at) => ({ [`k${at}`]: 1 }));
    const cells = await cellsOf(JSON.stringify(records), 'a.json');
    expect([Object.keys(cells).length, cells['(other keys)'].at(-1)]).toEqual([257, '{k999: 1}']);
  });

  test('missing values are blank', async () => {
    expect(await cellsOf('a,b\n?,x\n', 'a.csv', { missingValues: ['?'] })).toEqual({ a: [''], b: ['x'] });
  });
});

describe('as pandas and Arrow write them', () => {
  test.each([
    ['bytes', ['0xff01', '0xfe01', 'café']],
    ['packed', ['0x00000009', '0x0000000a', '0x20202037']],
    ['broken', ['0xff', '0xfe', 'a']],
    ['decimal', ['9007199254740993', `-1${'0'.repeat(37)}`, '7']],
  ])('IDs in the Parquet column %s stay apart', async (column, ids) => {
    expect(await summary(fixture('parquet/kinds.parquet'), table({ [column]: 'id' }))).toEqual(clean(ids));
  });

  test.each([
    ['MICROS', ['1970-01-01T00:00:00.000001Z', '1970-01-01T00:00:01.000Z', '1969-12-31T23:59:59.999999Z']],
    ['NANOS', ['1970-01-01T00:00:00.000000001Z', '1970-01-01T00:00:00.001Z', '1969-12-31T23:59:59.999999999Z']],
  ])('Parquet times in %s keep every digit', async (unit, times) => {
    const logical_type = { type: 'TIMESTAMP', isAdjustedToUTC: true, unit };
    const file = parquetWriteBuffer({
      columnData: [{ name: 'at', data: [1n, 1_000_000n, -1n] }],
      schema: [
        { name: 'root', num_children: 1 },
        { name: 'at', type: 'INT64', repetition_type: 'REQUIRED', logical_type },
      ],
    });
    expect(await summary(Buffer.from(file), table({ at: 'id' }))).toEqual(clean(times));
  });

  test.each(['parquet/range-index.parquet', 'pandas-columns.json', 'pandas-split.json'])('%s', async (path) => {
    expect(await summary(fixture(path), ITEMS, { path })).toEqual(clean(['10|a', '12|b', '14|c']));
  });

  test('a frame whose index is text is named', async () => {
    const { badRows } = await read('{"id":{"x":1},"name":{"x":"a"}}', ITEMS, { path: 'a.json' });
    expect(badRows.examples[0].message).toContain('orient="records"');
  });

  test.each([
    ['records by ID', '{"0": {"title": "a"}, "1": {"title": "b"}}', 1],
    ['ratings by user', '{"7": {"1": 5, "2": 3}, "8": {"1": 4, "2": 1}}', 1],
    ['a sequence of records', '{"a": {"0": 1, "1": 2, "2": 3}}\n{"a": {"0": 1}}', 2],
  ])('%s are no frame', async (_, text, rows) => {
    expect((await read(text, table({}), { path: 'a.json' })).rows).toBe(rows);
  });

  test('values at one place of a matrix that add up to zero are absent', async () => {
    expect(await summary(fixture('odd/cancelling.npz'), MATRIX, { path: 'a.npz' })).toEqual(
      clean(['0|2', '0|2', '2|0']),
    );
  });

  test('a 32-bit 0.1 is no more than 0.1', async () => {
    const reading = table({}, { schema: { properties: { single: { maximum: 0.1 } } } });
    const { found } = (await read(fixture('parquet/kinds.parquet'), reading)).misfits;
    expect(found.examples.map(({ message }) => message.slice(0, 31))).toEqual(['Row 2: `single` must be <= 0.1,']);
  });
});

test('texts that differ in white space or in how an accent is stored are one', async () => {
  const text = JSON.stringify([{ t: 'un  caf\u00e9 ' }, { t: 'un\tcafe\u0301' }]);
  expect(await summary(text, table({ t: 'text' }), { path: 'a.json' })).toEqual(clean(['un café', 'un café']));
});

describe('shards', () => {
  const EMPTY = { 'a.parquet': fixture('parquet/no-rows.parquet'), 'b.csv': 'id,name\n', 'c.json': '[]' };
  function shardsOf(files) {
    const codebook = new Codebook();
    return readShards(
      Object.keys(files),
      (path) => read(files[path], table({ id: 'id' }), { path, codebook }),
      codebook,
    );
  }

  test('some may be empty, but not all', async () => {
    expect((await shardsOf({ ...EMPTY, 'd.csv': 'id,name\n1,a\n' })).locate(0)).toEqual({ path: 'd.csv', line: 2 });
    expect(await refusal(shardsOf(EMPTY))).toMatch(/^a.parquet: The file is empty/);
  });

  test('other columns are reported, and another order or an index is not', async () => {
    const { quirks } = await shardsOf({
      'a.csv': 'id,name\n1,a\n',
      'b.csv': ',Name,id\n0,b,2\n',
      'c.csv': 'id,title\n3,c\n',
    });
    expect(quirks.flatMap(({ found }) => found.examples)).toEqual([
      { path: 'c.csv', message: 'It lacks `name`, and adds `title`.' },
    ]);
  });
});

describe('a text cell takes its type from the whole schema', () => {
  async function misfitLines(text, schema, others) {
    const files = { 's.json': schema, ...others };
    const { misfits } = await read(text, table({}, { schema: 's.json' }), { path: 'a.csv', files });
    return misfits.found.examples.map(({ line }) => line);
  }
  const SMALL = { properties: { c: { maximum: 5 } } };
  // biome-ignore lint/suspicious/noThenProperty: it is a keyword of JSON Schema
  const conditional = { if: { properties: { id: { const: 1 } } }, then: SMALL };

  test.each([
    ['patternProperties', { patternProperties: { '^c': { maximum: 5 } } }],
    ['additionalProperties', { additionalProperties: { type: 'integer', maximum: 5 } }],
    ['unevaluatedProperties', { properties: { id: { type: 'string' } }, unevaluatedProperties: { maximum: 5 } }],
    ['if', conditional],
    ['not', { not: { properties: { c: { minimum: 6 } } } }],
    ['dependentSchemas', { dependentSchemas: { id: SMALL } }],
  ])('under %s', async (_, schema) => {
    expect(await misfitLines('id,c\n0,1\n1,50\n', schema)).toEqual([3]);
  });

  test('multipleOf is decimal', async () => {
    expect(await misfitLines('p\n19.99\n0.07\n1e21\n0.075\n', { properties: { p: { multipleOf: 0.01 } } })).toEqual([
      5,
    ]);
  });

  test('uniqueItems names each repeat among 60,000 rows', async () => {
    const text = `id\n${[...Array(60_000).keys(), 7, 8].join('\n')}\n`;
    expect(await misfitLines(text, { type: 'array', uniqueItems: true })).toEqual([60_002, 60_003]);
  });

  test('an unknown format in another file checks nothing', async () => {
    const others = { 'url.json': { type: 'string', format: 'iri', maxLength: 3 } };
    expect(await misfitLines('url\na\nlong\n', { properties: { url: { $ref: 'url.json' } } }, others)).toEqual([3]);
  });
});
