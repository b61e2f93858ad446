import { describe, expect, test } from '@jest/globals';
import { Codebook } from '../../src/columns/codebook.ts';
import { joinShards } from '../../src/formats/shards.ts';
import { clean, fixture, ITEMS, read, refusal, summary, TRIPLES, table } from './reading.ts';

const CSV = { path: 'items.csv' };
const IDS = table({ id: 'id' });

describe('CSV', () => {
  test.each([
    ['quotes', 'id,name\n1,"a, ""b"""\n2,12" single\n', ['1|a, "b"', '2|12" single']],
    ['a line break in a cell', 'id,name\r\n1,"a\r\nb, c"\r\n2,d\r\n', ['1|a\nb, c', '2|d']],
    ['columns in another order and spelling', 'Extra;NAME;I_D\nx;a,b;1\n', ['1|a,b']],
    ['a header behind a #', '# id,name\n1,a\n', ['1|a']],
    ['two header rows', 'Keys,,Values\nid,name,price\n1,a,2\n', ['1|a']],
    ["R's unnamed row names", 'id name\n1 7 a\n2 8 b\n', ['7|a', '8|b']],
    ['a quote that closes inside a cell', 'id,name\n1,"Up" 2\n2,"b"\n', ['1|"Up" 2', '2|b']],
    ['a line break in quoted TSV', 'id\tname\n1\t"a\nb"\n', ['1|a\nb']],
    ['names that look like comments or rules', 'name,id\n# a,1\n---,2\n', ['1|# a', '2|---']],
    ['a row of punctuation', 'id\tname\nthe\tDT\n,\t,\n,,\n# end\n', ['the|DT', ',|,']],
  ])('%s', async (_, text, rows) => {
    expect(await summary(text, ITEMS, CSV)).toEqual(clean(rows));
  });

  test.each([
    ['numbers', (row) => `${row},Town ${row}`],
    ['addresses', (row) => `a.org/${row},b.org/${row}`],
  ])('a header with more names than rows of %s have cells is no title', async (_, write) => {
    const rows = Array.from({ length: 9 }, (_, row) => write(row)).join('\n');
    const { header, badRows } = await read(`code,place,time zone\n${rows}`, table({}), CSV);
    expect([header, badRows.count]).toEqual([['code', 'place', 'time zone'], 9]);
  });

  test.each([
    [20, 'posi', true],
    [19, 'posi', false],
    [20, 'posi\n', false],
    [20, 'positive', false],
    [20, 'neutral', false],
    [20, 'very', false],
  ])('below %i rows of two classes, the end %j is a cut: %s', async (count, end, isCut) => {
    const rows = Array.from({ length: count }, (_, row) => `${row},${row % 2 ? 'positive' : 'very bad'}\n`);
    const outcome = await read(`id,name\n${rows.join('')}99,${end}`, ITEMS, CSV).catch((error) => error);
    expect(/truncated/.test(outcome.message)).toBe(isCut);
  });

  test('a quoted cell may span many blocks', async () => {
    const long = 'word\n'.repeat(60_000);
    const { texts, locate } = await read(`id,name\n1,"${long}end"\n2,b\n`, ITEMS, { ...CSV, size: 999 });
    expect([texts[0][1] === `${long}end`, texts[1], locate(1).line]).toEqual([true, ['2', 'b'], 60_003]);
  });

  test.each([2, 7])(
    'a row at line %i that lost a field and starts with a hashtag is bad, and no comment',
    async (line) => {
      const rows = Array.from({ length: 9 }, (_, row) => (row + 2 === line ? '#rain again' : `${row}\tpost ${row}`));
      expect((await summary(`id\tname\n${rows.join('\n')}\n`, ITEMS, CSV)).badLines).toEqual([line]);
    },
  );

  test('where a descriptor says that it has comments, they need no blank after their mark', async () => {
    const text = 'id,name\n#first\n1,a\n#note\n2,b\n';
    expect(await summary(text, { ...ITEMS, hasComments: true }, CSV)).toEqual(clean(['1|a', '2|b']));
  });

  test('bad rows keep their lines, below a cell of two lines', async () => {
    const { texts, badRows } = await read('id,name\n1,"a\nb"\n2\n3,c,d\n,e\nid,name\n5,f\n', ITEMS, CSV);
    expect(texts.map(([id]) => id)).toEqual(['1', '5']);
    expect(badRows.examples.map(({ line, message }) => `${line} ${message}`)).toEqual([
      '4 `2` has 1 field, and the header has 2.',
      '5 `3,c,d` has 3 fields, and the header has 2.',
      '6 `id` is blank.',
      '7 `id,name` repeats the header, as when files are joined end to end.',
    ]);
  });

  test.each([
    ['no header', '1,a\n2,b\n', /No header names `id` or `name`.*`header:`/],
    ['a missing column', 'id,title\n1,a\n', /no column `name`. Its columns are `id` and `title`/],
    ['a column twice', 'id,name,id\n1,a,2\n', /`id` twice/],
    ['an end inside a row', 'id,name\n1,a\n2', /items.csv:3: .*truncated/],
    ['an end inside quotes', 'id,name\n1,a\n2,"b', /items.csv:3: .*truncated/],
  ])('%s is refused', async (_, text, cause) => {
    expect(await refusal(read(text, ITEMS, CSV))).toMatch(cause);
  });

  test.each([
    ['1,a\n2,name\n', clean(['1|a', '2|name'])],
    ['Our items\n1,a\n', clean(['1|a'])],
    ['name,id\na,1\n', clean(['1|a'])],
    ['1,a,x\n2,b\n', { ...clean(['2|b']), badLines: [1] }],
  ])('`header` names the columns of %j', async (text, expected) => {
    expect(await summary(text, { ...ITEMS, header: ['id', 'name'] }, CSV)).toEqual(expected);
  });

  test('`delimiter` settles a file that splits both ways', async () => {
    const reading = { ...ITEMS, header: ['id', 'name'] };
    expect(await summary('1,a;b\n', reading, CSV)).toEqual(clean(['1,a|b']));
    expect(await summary('1,a;b\n', { ...reading, delimiter: ',' }, CSV)).toEqual(clean(['1|a;b']));
  });

  test.each(['0.1,0.2\n0.3,0.4\n', '0,1\n0.1,0.2\n0.3,0.4\n', 'x,y\n1,2\n3,4\n', '1e-1 2 3\n4 5 6\n'])(
    'the embedding %j has two rows',
    async (text) => {
      const { rows, badRows } = await read(text, table({}), CSV);
      expect([rows, badRows.count]).toEqual([2, 0]);
    },
  );

  test('a reference may be blank, and text is told from none', async () => {
    const reading = table({ item: 'reference', title: 'filled', body: 'text' });
    expect(await summary('item,title,body\n,a, b \n3, ,\n', reading, CSV)).toEqual(clean(['|1|b', '3|0|']));
  });
});

describe('the one rule for IDs', () => {
  test.each([
    ['7', '7'],
    ['007', '007'],
    ['7.0', '7'],
    ['-7.00', '-7'],
    ['7.000000e+00', '7'],
    ['1e+05', '100000'],
    ['12e3', '12e3'],
    ['7.5', '7.5'],
    ['"1,000"', '1,000'],
    ['1.23457E+11', '1.23457E+11'],
    ['9007199254740993', '9007199254740993'],
  ])('%s is %s', async (cell, id) => {
    expect(await summary(`id,other\n${cell},x\n`, IDS, CSV)).toEqual(clean([id]));
  });

  test('Parquet, JSON, NumPy and CSV give a 64-bit ID one code', async () => {
    const codebook = new Codebook();
    const second = async (data, reading, path, row = 1) =>
      [...(await read(data, reading, { path, codebook })).columns.values()][0][row];
    const csv = await second('id\n9007199254740992\n9007199254740993\n', IDS, 'a.csv');
    expect(await second(fixture('parquet/ids.parquet'), table({ signed: 'id' }), 'a.parquet')).toBe(csv);
    expect(await second('[{"id": 1}, {"id": 9007199254740993}]', IDS, 'a.json')).toBe(csv);
    expect(await second(fixture('arrays/long-ids.npy'), table({ 0: 'id' }), 'a.npy', 0)).toBe(csv);
    expect(await second('id\n1\n9007199254740992\n', IDS, 'a.csv')).not.toBe(csv);
  });
});

describe('JSON', () => {
  test.each([
    ['a.json', '{"id": 1, "name": "a"}'],
    ['a.json', '[{"ID": 1, "Name": "a", "score": NaN, "most": -Infinity}]'],
    ['a.jsonl', '[{"id": 1, "name": "a"}]'],
    ['a.txt', '{"id": "1", "name": "\\u0061"}\n'],
  ])('%s: %s', async (path, text) => {
    expect(await summary(text, ITEMS, { path })).toEqual(clean(['1|a']));
  });

  test('what looks like a number inside a string is left alone', async () => {
    const name = 'NaN 12345678901234567890';
    expect(await summary(`{"id": 1, "name": "${name}"}\n`, ITEMS, { path: 'a.jsonl' })).toEqual(clean([`1|${name}`]));
  });

  test.each([
    ['a.jsonl', '{"id": 1}\n{"id": }\n5\n{"id": null}\n{"id": [1]}\n{"id": 1e300}\n{"id": 2}\n'],
    ['a.json', '[{"id": 1},\n{"id": },\n5,\n{},\n{"id": [1]},\n{"id": 1e300},\n{"id": 2}]\n'],
  ])('bad records of %s keep their lines', async (path, text) => {
    expect(await summary(text, IDS, { path })).toEqual({ rows: ['1', '2'], badLines: [2, 3, 4, 5, 6], quirks: [] });
  });

  test.each([
    ['a.json', '[]', /no rows/],
    ['a.json', '[{"id": 1},\n{"id": 2}', /a.json:2: .*truncated/],
    ['a.json', '[{"id": 1}] [{"id": 2}]', /not a JSON array or object/],
    ['a.json', '{"data": [{"id": 1}]}', /no column `id`. Its columns are `data`/],
    ['a.jsonl', '{"id": 1}\n{"id": 2', /a.jsonl:2: .*truncated/],
  ])('%s: %j is refused', async (path, text, cause) => {
    expect(await refusal(read(text, IDS, { path }))).toMatch(cause);
  });
});

describe('Parquet', () => {
  const parquet = (name, reading) => read(fixture(`parquet/${name}.parquet`), reading, { path: 'a.parquet' });

  test.each(['none', 'snappy', 'gzip', 'zstd', 'brotli', 'lz4', 'groups'])('%s', async (name) => {
    const { texts, locate } = await parquet(
      `items-${name}`,
      table({ name: 'name', id: 'id', tags: 'text', added: 'name' }),
    );
    expect(texts.map((cells) => cells.join('|'))).toEqual([
      '007|7|x|2024-02-29',
      'Café|8||2024-02-29',
      'a, b|9|y z|2024-02-29',
    ]);
    expect(locate(2)).toEqual({ path: 'a.parquet', row: 2 });
  });

  test.each([
    ['signed', ['7', '9007199254740993', '-9223372036854775808'], []],
    ['unsigned', ['7', '4294967303', '18446744073709551615'], []],
    ['text', ['7', '007', '7'], []],
    ['double', ['7'], ['Row 1: `double` is blank.', expect.stringMatching(/^Row 2: .*too large to be an exact ID/)]],
  ])('%s IDs', async (column, ids, faults) => {
    const { texts, badRows } = await parquet('ids', table({ [column]: 'id' }));
    expect([texts.flat(), badRows.examples.map(({ message }) => message)]).toEqual([ids, faults]);
  });

  test('rows are counted with no column read', async () => {
    expect((await parquet('items-groups', table({}))).rows).toBe(3);
  });

  test('no rows, or no such column', async () => {
    expect(await refusal(parquet('no-rows', ITEMS))).toMatch(/no rows/);
    expect(await refusal(parquet('ids', ITEMS))).toMatch(/no column `id`. Its columns are `signed`, `unsigned`/);
  });
});

describe('NumPy', () => {
  const array = (name, reading) => read(fixture(`arrays/${name}.npy`), reading, { path: 'a.npy' });

  test.each(['int64', 'float64', 'fortran'])('triples as %s', async (name) => {
    expect((await array(`triples-${name}`, TRIPLES)).texts.join(' ')).toBe('0,1,7 2,0,300 5,1,0');
  });

  test('strings', async () => {
    expect((await array('names', table({ name: 'name' }, { header: ['name'] }))).texts.flat()).toEqual([
      '007',
      'Café 😀',
    ]);
  });

  test('an embedding gives its shape, unless it is cut', async () => {
    expect(await array('embedding', table({}))).toMatchObject({ rows: 6, shape: [6, 4] });
    const cut = fixture('arrays/embedding.npy').subarray(0, -1);
    expect(await refusal(read(cut, table({}), { path: 'a.npy' }))).toMatch(/truncated/);
  });

  test('objects that make no table are refused', async () => {
    expect(await refusal(array('objects', table({})))).toMatch(/holds no table/);
  });
});

test('shards join into one table whose rows know their file', async () => {
  const codebook = new Codebook();
  const shards = [
    await read('id,name\n1,a\n2\n', ITEMS, { path: 'a.csv', codebook }),
    await read('id,name\n,b\n', ITEMS, { path: 'b.csv', codebook }),
    await read('\n{"name": "c", "id": 3}\n', ITEMS, { path: 'c.jsonl', codebook }),
    await read(fixture('parquet/items-none.parquet'), ITEMS, { path: 'd.parquet', codebook }),
  ];
  const { columns, locate, records, badRows } = joinShards(shards, codebook);
  expect([[...columns.get('id')], records, badRows.count]).toEqual([[1, 3, 7, 8, 9], 7, 2]);
  expect([0, 1, 4].map(locate)).toEqual([
    { path: 'a.csv', line: 2 },
    { path: 'c.jsonl', line: 2 },
    { path: 'd.parquet', row: 2 },
  ]);
});
