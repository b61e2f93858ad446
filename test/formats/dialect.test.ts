import { describe, expect, test } from '@jest/globals';
import { dialectOf } from '../../src/formats/dialect/dialect.ts';
import { clean, ITEMS, LIST, NAMED_TRIPLES, read, summary, TRIPLES, table } from './reading.ts';

const told = (text) => dialectOf(text.trimEnd().split('\n'));
const joined = (rows) => rows.map((cells) => cells.join('¦'));

/** A name, the text, its header and its rows. */
const TABLES = [
  ['quotes and a cell of two lines', 'id,plot\n1,"a, b\nc"\n2,"d ""e"""\n', 'id¦plot', ['1¦a, b\nc', '2¦d "e"']],
  ['TSV with unbalanced quotes', '1\t"Up\n2\tb\n3\t12"\n', '', ['1¦"Up', '2¦b', '3¦12"']],
  [
    'double colons',
    '1::Up: A Film, The::Drama|War\n2::Her::Drama\n',
    '',
    ['1¦Up: A Film, The¦Drama|War', '2¦Her¦Drama'],
  ],
  ['double colons between numbers', '1::20::5\n2::31::4\n', '', ['1¦20¦5', '2¦31¦4']],
  ['bars', '1|Up, The|0\n2|Her|\n3|It|1\n', '', ['1¦Up, The¦0', '2¦Her¦', '3¦It¦1']],
  ['runs of spaces', 'film   year\nUp     2009\nHer    2013\n', 'film¦year', ['Up¦2009', 'Her¦2013']],
  [
    'names with spaces before IDs',
    'New York City 0\nRome 1\nSan Jose 2\n',
    '',
    ['New York City¦0', 'Rome¦1', 'San Jose¦2'],
  ],
  ['one column of names', 'New York City\nRome\nSan Jose\nOslo\n', '', ['New York City', 'Rome', 'San Jose', 'Oslo']],
  ['one column of numbers', 'film\n12\n7\n', 'film', ['12', '7']],
  ['one column of sentences', 'text\nhello there\ngood day\n', 'text', ['hello there', 'good day']],
  ['a count', '2\n0 1 7\n2 0 3\n', '', ['0¦1¦7', '2¦0¦3']],
  ["word2vec's count", '2 5\n7 1 2 3 4 5\n9 5 4 3 2 1\n', '', ['7¦1¦2¦3¦4¦5', '9¦5¦4¦3¦2¦1']],
  ['a typed header', 'user_id:token\ttags:token_seq\na\tb c\n', 'user_id:token¦tags:token_seq', ['a¦b c']],
  ['words whose first row recurs', 'cat\tisa\tpet\ndog\tisa\tpet\n', '', ['cat¦isa¦pet', 'dog¦isa¦pet']],
  [
    'words below unusual names',
    'review,mood\nIt was good,up\nIt was bad,down\n',
    'review¦mood',
    ['It was good¦up', 'It was bad¦down'],
  ],
  ['an index', ',film,year\n0,Up,2009\n1,Her,2013\n', 'film¦year', ['Up¦2009', 'Her¦2013']],
  ["NumPy's header", '# head tail relation\n0,6,0\n1,7,0\n', 'head¦tail¦relation', ['0¦6¦0', '1¦7¦0']],
  ['a title and a comment', 'Our films\n# second release\nfilm;year\nUp;2009\n', 'film¦year', ['Up¦2009']],
  ['numbers parted in two ways', '0:5 6\n1:7 8\n', '', ['0¦5¦6', '1¦7¦8']],
  ['numbered columns', 'item,0,1\n7,0.5,0.1\n9,0.2,0.3\n', 'item¦0¦1', ['7¦0.5¦0.1', '9¦0.2¦0.3']],
];

describe.each(TABLES)('%s', (_, text, header, rows) => {
  test('is told with no hint', () => {
    const dialect = told(text);
    expect([dialect.header.join('¦'), joined(dialect.rows)]).toEqual([header, rows]);
  });

  test('is read as a table with the same cells', async () => {
    const names = header ? header.split('¦') : rows[0].split('¦').map((_, at) => at);
    const { texts, badRows } = await read(text, table(Object.fromEntries(names.map((name) => [name, 'name']))));
    // An object puts keys that are numbers first.
    const cellsOf = (row) => row.split('¦').sort();
    expect([joined(texts).map(cellsOf), badRows.count]).toEqual([rows.map(cellsOf), 0]);
  });
});

test.each([
  ['0 5 12 7\n1 300\n4\n', ['0¦5¦12¦7', '1¦300', '4']],
  ['0\t5,12,7\n1\t300\n', ['0¦5¦12¦7', '1¦300']],
  ['u1 i5 i12 i7\nu2 i3\nu3 i4 i5\n', ['u1¦i5¦i12¦i7', 'u2¦i3', 'u3¦i4¦i5']],
])('the ragged lines %j keep all their cells', (text, rows) => {
  expect(joined(told(text).rows)).toEqual(rows);
});

const doubtsOf = async (data, reading) =>
  (await read(data, reading)).quirks.map((quirk) => `${quirk.message} ${quirk.nextStep}`);

describe('the top of a file', () => {
  test('bad rows count there as they do lower down', async () => {
    const { badLines } = await summary('m/A by m/G\nfoo bar baz\nnan nan nan\n0 0 6\n1 0 7\n2 0 7\n', TRIPLES);
    expect(badLines).toEqual([1, 2, 3]);
  });

  test.each([
    ['a name that starts with #', '# of days\tr\tb\nb\ts\tc\n', NAMED_TRIPLES, ['# of days|r|b', 'b|s|c']],
    ["NumPy's header", '# head tail relation\n0 6 1\n', TRIPLES, ['0|1|6']],
    ['names that end in years', 'Up 1990 0\nHer 1991 1\n', LIST, ['0|Up 1990', '1|Her 1991']],
    ['double colons', 'a::r::b:c\nd::r::e\n', NAMED_TRIPLES, ['a|r|b:c', 'd|r|e']],
    ['text after the declared columns', '0,1,7,so it is\n2,0,3,no\n', TRIPLES, ['0|1|7', '2|0|3']],
  ])('%s', async (_, text, reading, rows) => {
    expect(await summary(text, reading)).toEqual(clean(rows));
  });

  test('a header may be longer than the usual sample', async () => {
    const row = (first, cell) => [first, ...Array.from({ length: 12_000 }, (_, at) => cell(at))].join();
    const text = `${row('id', (at) => `column${at}`)}\n${row(7, () => 1)}\n`;
    expect(await summary(text, table({ id: 'id' }), { size: 999 })).toEqual(clean(['7']));
  });

  test('a row with too many cells is bad, whatever it starts with', async () => {
    expect((await summary('name,id\na,0\n# 1, live,1\n', ITEMS)).badLines).toEqual([3]);
  });

  test.each([
    ['# 0 1 7\n2 0 3\n', TRIPLES],
    ['2 0 3\n# 0 1 7\n', TRIPLES],
    ['Our small graph\nhead relation tail\na r b\n', NAMED_TRIPLES],
  ])('a skipped line in the form of a row is a warning: %j', async (text, reading) => {
    expect(await doubtsOf(text, reading)).toEqual([expect.stringContaining('form of a row')]);
  });
});

test.each([
  ['1;a,b\n2;c,d\n', table({ 0: 'name' }), /both `;` and `,`.*`delimiter`/],
  ['review,mood\nIt was good,up\nIt was bad,down\n', table({}), /a header or a row.*`header`/],
  ['film,year\nUp,2009\n', table({ a: 'name' }, { header: ['a', 'b'] }), /looks like a header.*`header`/],
  ['id,name\n1,a\nTotal,\n', ITEMS, /spreadsheet's sum/],
])('the table %j can be read in two ways, and a warning says so', async (text, reading, doubt) => {
  expect(await doubtsOf(text, reading)).toEqual([expect.stringMatching(doubt)]);
});

test.each([
  [
    'Language\tSound\tPlace\tRemark',
    (at) => `l${at}\t${'pbtd'[at % 4]}${'aeiouy'[at % 6]}${'xyzvw'[at % 5]}\t/p${at}\t(${at}a)`,
    4,
  ],
  ['Paris\tnear\tRome', (at) => `m_${at}\t${'pbtd'[at % 4]}${'aeiouy'[at % 6]}${'xyzvw'[at % 5]}\tn_${at}`, 0],
])('between tabs, %j is a header where over two of its words in three stand out', (first, rowAt, names) => {
  expect(dialectOf([first, ...Array.from({ length: 60 }, (_, at) => rowAt(at))]).header).toHaveLength(names);
});
