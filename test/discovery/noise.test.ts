import { auditFiles, failuresOf } from '../support/audit.ts';

const lines = (count, make) => Array.from({ length: count }, (_, at) => `${make(at)}\n`).join('');
const warningsOn = async (files) => failuresOf(await auditFiles(files), /^(?!coverage)/);
const loans = (books) => `book_id,days\n${lines(2 * books, (at) => `b${at % books},${at % 9}`)}`;
const perBook = (header, make = (at) => at % 5) => `book_id,${header}\n${lines(100, (at) => `b${at},${make(at)}`)}`;

test.each([
  ['books.csv', 104, ['keys/in-range loans loans book_id 8']],
  ['library_books_data.csv', 104, ['keys/in-range loans loans book_id 8']],
  ['book_prizes.csv', 103, ['keys/in-range loans loans book_id 6']],
  ['book_prizes.csv', 104, []],
])('%s has 100 of %i books that are lent', async (path, lent, warnings) => {
  expect(await warningsOn({ [path]: perBook('year'), 'loans.csv': loans(lent) })).toEqual(warnings);
});

test('a reference that held on the base is not refuted', async () => {
  const base = { 'book_prizes.csv': perBook('year'), 'loans.csv': loans(100) };
  expect((await auditFiles({ ...base, 'loans.csv': loans(110) }, { base })).verdict).toBe('fail');
});

test('a shared name is no reference, unless it is the ID of the table', async () => {
  const table = (id, from) => `${id},postal_code\n${lines(30, (at) => `${at},P${from + at}`)}`;
  expect(await warningsOn({ 'shops.csv': table('shop_id', 0), 'farms.csv': table('farm_id', 28) })).toEqual([]);
});

test('a spelling of no value is no broken reference', async () => {
  expect(await warningsOn({ 'books.csv': perBook('year'), 'loans.csv': `${loans(100)}\\N,3\nNULL,3\n` })).toEqual([]);
});

test('a short row is one finding, and more missing IDs are another', async () => {
  const books = perBook('year,pages', (at) => `${at % 5},9`).replace('b7,2,9', 'b7');
  expect(await warningsOn({ 'books.csv': books, 'loans.csv': loans(100) })).toEqual([
    'schema/well-formed books books 1',
  ]);
  expect(await warningsOn({ 'books.csv': books, 'loans.csv': loans(101) })).toHaveLength(2);
});

test.each([
  ['title', 0],
  ['first_name', 0],
  ['sku', 2],
])('repeats in %s give %i violations', async (column, count) => {
  const books = perBook(`${column},year`, (at) => `n${at % 98},${at % 5}`);
  expect(await warningsOn({ 'books.csv': books })).toEqual(count ? [`keys/unique-names books books ${count}`] : []);
});

test('names that stand for IDs must not repeat', async () => {
  const aliases = lines(60, (at) => `Q${at}\tplace ${at % 56}`);
  expect(await warningsOn({ 'entity_aliases.txt': aliases })).toEqual([
    'keys/unique-names entity_aliases entity_aliases 4',
  ]);
});

test('a table of attributes may have several rows for a thing', async () => {
  expect(await warningsOn({ 'book_prizes.csv': `${perBook('year')}b1,7\nb2,7\n` })).toEqual([]);
  expect(await warningsOn({ 'books.csv': `${perBook('year')}b1,7\nb2,7\n` })).toEqual([
    'keys/unique-ids books books 2',
  ]);
});

test.each([
  ['after', 1_700_000_000, []],
  ['among', 1_600_000_050, ['splits/seen-in-training . items 5']],
])('new items in test rows that lie %s those of training', async (_, start, warnings) => {
  const ratings = (count, item, from) => lines(count, (at) => `${at % 20} ${item(at)} ${1 + (at % 5)} ${from + at}`);
  const files = {
    'train.txt': ratings(200, (at) => Math.floor(at / 20) + (at % 20), 1_600_000_000),
    'test.txt': ratings(20, (at) => 50 + (at % 5), start),
  };
  expect(await warningsOn(files)).toEqual(warnings);
});

test.each([
  [99, []],
  [100, ['keys/matrix-shape labels labels 1']],
])('%i labels for one row more', async (count, warnings) => {
  const books = `book_id,year\n${lines(count + 1, (at) => `b${at},${at % 5}`)}`;
  expect(await warningsOn({ 'books.csv': books, 'labels.txt': lines(count, (at) => at % 3) })).toEqual(warnings);
});

test('a document that is nearly as long as a table is no column of it', async () => {
  const notes = lines(101, (at) => (at % 4 ? `Remark ${at} on the data.` : ''));
  expect(await warningsOn({ 'books.csv': perBook('year'), 'books.names': notes })).toEqual([]);
});

test.each([
  ['', 1],
  [',stint', 0],
])('a pair that repeats, under the header player_id,team_id,won,lost%s', async (more, count) => {
  const row = (at) => `p${at % 20},t${Math.floor((at % 199) / 20)},${at},${at % 7}${more && `,${at % 2}`}`;
  expect(await warningsOn({ 'spells.csv': `player_id,team_id,won,lost${more}\n${lines(200, row)}` })).toHaveLength(
    count,
  );
});

test('two samples of one table need not have the same IDs', async () => {
  const sample = (from, count) => `id,age\n${lines(count, (at) => `case-${from + at},${at % 50}`)}`;
  expect(await warningsOn({ 'all.csv': sample(0, 200), 'violent.csv': sample(105, 100) })).toEqual([]);
});

test('a pair of records is one example', async () => {
  const pairs = (shift) => `left_song,right_song\n${lines(40, (at) => `Song number ${at},Song number ${at + shift}`)}`;
  expect(await warningsOn({ 'train.csv': pairs(1), 'test.csv': pairs(2) })).toEqual([]);
});

test.each([
  [2, ['schema/well-formed fungi fungi 1']],
  [3, []],
])('a first line above %i columns of classes that lack its words', async (width, warnings) => {
  const row = (at) => ['pe'[at % 2], 'xbs'[at % 3], 'nywgk'[at % 5]].slice(0, width).join();
  const header = ['kind', 'cap', 'colour'].slice(0, width).join();
  expect(await warningsOn({ 'books.csv': perBook('year'), 'fungi.csv': `${header}\n${lines(80, row)}` })).toEqual(
    warnings,
  );
});

test.each([
  ['case', []],
  ['note', ['schema/covers-items suite items 10']],
])('a table with a %s for 90 of 100 cases', async (word, warnings) => {
  const table = (rows, own) =>
    `case_id,sentence,remark\n${lines(rows, (at) => `c${at},This is ${own} ${at >> 1},a ${own} of kind ${at % 3}`)}`;
  expect(await warningsOn({ 'cases.csv': table(100, 'case'), 'suite.csv': table(90, word) })).toEqual(warnings);
});

test('an attribute that repeats is no translation', async () => {
  const words = (at) => 'la '.repeat(1 + ((at * at * 7) % 23));
  const row = (at) => `${at},${words(at >> 1)}song ${at},${words(at >> 1)}album ${at >> 1}`;
  const { checks } = await auditFiles({ 'songs.csv': `id,song,album\n${lines(200, row)}` });
  expect(checks.filter(({ rule }) => rule === 'rows/in-step')).toEqual([]);
});

describe('two splits that name the same recordings', () => {
  const listing = (from) => `file_name,label\n${lines(30, (at) => `${(from + at) % 30}.wav,${'ab'[at % 2]}`)}`;
  const recordings = (folder) => Array.from({ length: 30 }, (_, at) => [`${folder}/${at}.wav`, `${folder} ${at}`]);
  const LEAK = [expect.stringMatching(/^splits\/no-shared-text .* 30$/)];

  test.each([
    ['of their own folders', 8, ['train', 'test'], []],
    ['counted from the start in each folder', 0, [], []],
    ['of one folder', 8, ['audio'], LEAK],
    ['of one folder, in the same order', 0, ['audio'], LEAK],
  ])('%s', async (_, from, folders, warnings) => {
    const tables = { 'train/metadata.csv': listing(0), 'test/metadata.csv': listing(from) };
    const files = { ...tables, 'books.csv': perBook('year'), ...Object.fromEntries(folders.flatMap(recordings)) };
    expect(await warningsOn(files)).toEqual(warnings);
  });
});

describe.each([
  ['measurements', 'width,height,label', (at) => `${at}.5,${(at * 7) % 101}.25,${at % 2}`],
  ['measurements under new IDs', 'id,width,height', (at, row) => `r${row},${at}.5,${(at * 7) % 101}.25`],
  ['IDs', 'image_id,label', (at) => `i${at},${at % 2}`],
  ['pairs', 'drug_id,protein_id', (at) => `d${at % 97},p${at % 89}`],
  ['texts', 'text,label', (at) => `The parcel ${at} came late,${at % 2}`],
])('%s leak alike by a split column and in two files', (_, header, make) => {
  const leaksIn = ({ checks }) =>
    checks
      .filter(({ rule }) => /^splits.(disjoint|no-shared)/.test(rule))
      .map((one) => [one.rule, one.status, one.severity, one.violations]);

  test.each([0, 5, 150])('%i of them', async (leaked) => {
    const [train, held] = [(at) => make(at, at), (at) => make(300 - leaked + at, 300 + at)];
    const apart = { 'train.csv': `${header}\n${lines(300, train)}`, 'test.csv': `${header}\n${lines(150, held)}` };
    const rows = lines(300, (at) => `${train(at)},train`) + lines(150, (at) => `${held(at)},test`);
    const leaks = leaksIn(await auditFiles({ 'rows.csv': `${header},split\n${rows}` }));
    expect(leaks).toEqual(leaksIn(await auditFiles(apart)));
    expect(Math.max(...leaks.map((one) => one[3]))).toBe(leaked);
  });
});

test('the coordinates of a centroid are no pair of IDs', async () => {
  const row = (at) => `${at < 500 ? 'train' : 'test'},${at}.5,${(at % 997) % 101},${(at % 997) % 89}`;
  expect(await warningsOn({ 'cells.csv': `case,area,XCentroid,YCentroid\n${lines(1000, row)}` })).toEqual([]);
});

test('language pairs with equally long test splits are no parallel texts of each other', async () => {
  const files = {};
  for (const [pair, language] of ['ar', 'de', 'ru'].entries())
    for (const [split, rows] of Object.entries({ dev: 60 + pair, test: 100 }))
      for (const side of ['en', language]) {
        const words = (at) => `${side} `.repeat(2 + (((at + rows) ** 2 * (7 + 6 * pair)) % (23 + 4 * pair)));
        files[`${split}.en_${language}.${side}`] = lines(rows, (at) => `${words(at)}${split}${language}${at}`);
      }
  expect(await warningsOn(files)).toEqual([]);
});

test('prose with a comma in most lines is no table that breaks off', async () => {
  const prose = `${lines(9, (at) => `It rained ${'on and '.repeat(at)}on, and we stayed in`)}Then it stopped.\nThat was all.`;
  expect((await auditFiles({ 'books.csv': perBook('year'), 'sample.txt': prose })).obstacles).toEqual([]);
});
