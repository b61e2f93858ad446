import { dialectOf } from '../../src/formats/dialect/dialect.ts';
import { auditFiles, failuresOf } from '../support/audit.ts';
import { lines, warningsOn, wordFor } from '../support/small-tables.ts';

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

test('a column with a row more than a table may have a header', async () => {
  const files = { 'books.csv': perBook('year'), 'books.doc_ids': `doc\n${lines(100, (at) => `Shelf ${at % 3}`)}` };
  expect(await warningsOn(files)).toEqual([]);
});

test('a document that is nearly as long as a table is no column of it', async () => {
  const notes = lines(101, (at) => (at % 4 ? `Remark ${at} on the data.` : ''));
  expect(await warningsOn({ 'books.csv': perBook('year'), 'books.names': notes })).toEqual([]);
});

test.each([
  ['won,lost', 1000, 1],
  ['won,lost', 999, 0],
  ['won,lost,stint', 1000, 0],
])('a user and an item that come again with another %s, among %i rows', async (more, rows, count) => {
  const pair = (at) => `p${at % 20},t${Math.floor(at / 20)}`;
  const row = (at) => [pair(at % (rows - 1)), ...more.split(',').map(() => at % 7)];
  expect(await warningsOn({ 'spells.csv': `player_id,team_id,${more}\n${lines(rows, row)}` })).toHaveLength(count);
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
  ['txt', 2, ['schema/well-formed fungi fungi 1']],
  ['txt', 3, []],
  ['csv', 2, []],
])(
  'a first line in a .%s file, above %i columns of classes that lack its words',
  async (extension, width, warnings) => {
    const row = (at) => ['pe'[at % 2], 'xbs'[at % 3], 'nywgk'[at % 5]].slice(0, width).join();
    const header = ['kind', 'cap', 'colour'].slice(0, width).join();
    const files = { 'books.csv': perBook('year'), [`fungi.${extension}`]: `${header}\n${lines(80, row)}` };
    expect(await warningsOn(files)).toEqual(warnings);
  },
);

describe('a table of texts for some of 200 cases', () => {
  const table = (rows, own) =>
    `case_id,sentence,remark\n${lines(rows, (at) => `c${at},This is ${own} ${at >> 1},a ${own} of kind ${at % 3}`)}`;
  const release = (rows) => ({ 'cases.csv': table(200, 'case'), 'suite.csv': table(rows, 'note') });

  test('may be a selection', async () => {
    expect(await warningsOn(release(199))).toEqual([]);
  });

  test('is held to them all if the base had them', async () => {
    const report = await auditFiles(release(170), { base: release(200) });
    expect(failuresOf(report, /covers-items/)).toEqual(['schema/covers-items suite items 30']);
  });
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
    ['that are not shipped, so that the list may be a copy', 0, [], LEAK],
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

describe('a held-out split that lacks columns', () => {
  const cell = (name, at) => (name === 'id' ? `r${at}` : /text|sentence/i.test(name) ? `This is text ${at}` : at % 3);
  const split = (header, from) =>
    `${header}\n${lines(40, (at) => header.split(',').map((name) => cell(name, from + at)))}`;

  test.each([
    ['id,text,label,age', 'id,text,age', 0],
    ['id,text,Score', 'id,text', 0],
    ['id,Survived,text,age,fare', 'id,text,age,fare', 0],
    ['id,text,answer,explanation,topic', 'id,text,topic', 0],
    ['id,Survived,text,age,fare', 'id,Survived,text,fare', 0],
    ['id,text,label', 'id,text,gold', 0],
    ['id,text,label', 'id,sentence,label', 2],
    ['id,text,label', 'id,Text,label', 2],
    ['text,label', 'id,text,label', 0],
  ])('%s beside %s gives %i violations', async (train, test, count) => {
    const warnings = await warningsOn({ 'train.csv': split(train, 0), 'test.csv': split(test, 40) });
    expect(warnings).toEqual(count ? [`schema/same-columns splits splits ${count}`] : []);
  });

  const [train, valid, held] = [0, 40, 80].map((from) => split('id,text,label', from));
  test('may be added by a change', async () => {
    const base = { 'train.csv': train, 'dev.csv': valid };
    const report = await auditFiles({ ...base, 'test.csv': split('id,text', 80) }, { base });
    expect(failuresOf(report, /same-columns/)).toEqual([]);
  });

  test('is reported where the base had them', async () => {
    const base = { 'train.csv': train, 'dev.csv': valid, 'test.csv': held };
    const report = await auditFiles({ ...base, 'test.csv': split('id,text', 80) }, { base });
    expect(failuresOf(report, /^(?!coverage)/)).toContain('provenance/stable-values splits splits 40');
    expect(failuresOf(report, /same-columns/)).toEqual(['schema/same-columns splits splits 1']);
  });
});

describe('a test split without a header', () => {
  const CELLS = {
    id: (at) => `r${at}`,
    label: (at) => ['good news', 'bad news'][at % 2],
    topic: (at) => `Some topic ${at % 5}`,
    text: (at) => `The parcel ${at} came ${'very '.repeat(at % 7)}late by 2 days`,
  };
  const split = (names, from) =>
    lines(60, (at) =>
      names
        .split(' ')
        .map((name) => CELLS[name](from + at))
        .join('\t'),
    );

  describe.each([
    ['', 'id label text', 'id text'],
    ['', 'id topic label text', 'id topic text'],
    ['', 'id label topic text', 'id topic text'],
    ['', 'label text', 'text'],
    ['', 'text label', 'id text label'],
    ['id\tlabel\ttext\n', 'id label text', 'id text'],
  ])('beside training of %j and %s, with %s', (header, trained, held) => {
    test.each([0, 2])('has %i leaks', async (leaks) => {
      const report = await auditFiles({ 'train.tsv': header + split(trained, 0), 'test.tsv': split(held, 60 - leaks) });
      expect(failuresOf(report)).toEqual(leaks ? [`splits/no-shared-text splits train and test ${leaks}`] : []);
    });
  });
});

test('a bare test split that withholds a word is paired by its values', async () => {
  const tag = (at) => `V;${wordFor(at % 20)}`;
  const train = lines(400, (at) => `${wordFor(at)}\t${wordFor(at)}s\t${tag(at)}`);
  const held = lines(100, (at) => `${wordFor(398 + at)}\t${tag(398 + at)}`);
  const [failure, ...others] = failuresOf(await auditFiles({ 'xx.trn': train, 'xx.tst': held }));
  expect([failure, others]).toEqual([expect.stringMatching(/^splits.* train and test 2$/), []]);
});

test.each([
  [2, 100, 1],
  [3, 100, 0],
  [4, 2000, 1],
  [5, 2000, 0],
])('%i of %i rows have the ID of the unlike row above', async (shared, rows, count) => {
  const forms = `id,form,size\n${lines(rows, (at) => `${at < 2 * shared ? at >> 1 : at - shared},f${at % 11},${at % 13}`)}`;
  expect(await warningsOn({ 'forms.csv': forms, 'books.csv': perBook('year') })).toHaveLength(count);
});

test.each([
  [1, []],
  [0, ['splits/disjoint . train and test 1']],
])('a triple that starts again on one date and ends %i years later', async (more, leaks) => {
  const fact = (at, years) => `${at % 37}\t${at % 3}\t${at % 41}\t1990-##-##\t${1995 + years}-##-##`;
  const files = {
    'relation2id.txt': lines(3, (at) => `r${at}\t${at}`),
    'train.txt': lines(200, (at) => fact(at, 0)),
    'test.txt': lines(20, (at) => fact(199 + at, more)),
  };
  expect(failuresOf(await auditFiles(files), /disjoint/)).toEqual(leaks);
});

test('a no-break space is a blank around a name, in triples as in their list', async () => {
  const name = (at) => `place ${at}${at === 7 ? '\u00a0' : ''}`;
  const facts = (from, count) => lines(count, (at) => `${name((from + at) % 37)}\tnear\t${name((from + at) % 41)}`);
  const list = lines(41, (at) => `${name(at)}\t${at}`);
  const report = await auditFiles({ 'entity2id.txt': list, 'train.txt': facts(0, 200), 'test.txt': facts(200, 40) });
  expect(new Set(report.checks.filter(({ rule }) => rule === 'keys/in-range').map(({ status }) => status))).toEqual(
    new Set(['passed']),
  );
});

test('a last row with a space for its tab is a bad row, and no cut', async () => {
  const report = await auditFiles({ 'kinds.tsv': `kind\tsize\n${lines(30, (at) => `${wordFor(at)}\t${at}`)}last 30 ` });
  expect([report.obstacles, failuresOf(report)]).toEqual([[], ['schema/well-formed kinds kinds 1']]);
});

test.each([
  [11, true],
  [10, false],
])('a line of %i names with a blank one is a header: %s', (width, isHeader) => {
  const cells = (make) => Array.from({ length: width }, (_, at) => make(at)).join();
  const rows = Array.from({ length: 40 }, (_, row) => cells((at) => `${row + at}.5`));
  expect(dialectOf([cells((at) => (at === 4 ? '' : wordFor(at + 20))), ...rows]).header.length > 0).toBe(isHeader);
});

test('series that are split by time have the same names, and fewer columns', async () => {
  const split = (days, from) => {
    const cells = (make) => Array.from({ length: days }, (_, day) => make(day));
    return `name,${cells((day) => `V${day}`)}\n${lines(30, (at) => `H${at},${cells((day) => `${from + at + day}.5`)}`)}`;
  };
  expect(await warningsOn({ 'train.csv': split(1100, 0), 'test.csv': split(12, 2000) })).toEqual([]);
});

test('a list of JSON records is one, under any name', async () => {
  const split = (from, rows) =>
    JSON.stringify(
      Array.from({ length: rows }, (_, at) => ({ text: `This is text ${from + at}`, label: at % 2 })),
      null,
      2,
    );
  expect(failuresOf(await auditFiles({ 'train.txt': split(0, 60), 'test.txt': split(58, 40) }))).toEqual([
    'splits/no-shared-text splits train and test 2',
  ]);
});

test('a leak that two files of one split have is one finding', async () => {
  const texts = (from) => `text,label\n${lines(40, (at) => `This is text ${from + at},${at % 2}`)}`;
  const files = { 'train.csv': texts(0), 'test.csv': texts(38), 'test_gold.csv': texts(38) };
  expect(await warningsOn({ ...files, 'test_hard.csv': texts(37) })).toEqual([
    'splits/no-shared-text splits train and test 2',
    'splits/no-shared-text splits train and test_hard 1',
  ]);
});

test.each([
  ['letters.csv', []],
  ['letter_names.csv', []],
  ['letter_list.csv', ['keys/non-blank-names letter_list letter_list 1']],
])('a blank beside a number in %s', async (path, warnings) => {
  expect(await warningsOn({ [path]: lines(120, (at) => `${at},${at === 60 ? '' : wordFor(at)}`) })).toEqual(warnings);
});

test.each([
  [3, 1],
  [4, 0],
])('a short last line, after %i of 39 that are too long, gives %i obstacles', async (longer, count) => {
  const rules = `${lines(39, (at) => `${wordFor(at)},k,${at % 3}${at < 39 - longer ? '' : ',more'}`)}a,b`;
  expect((await auditFiles({ 'books.csv': perBook('year'), 'rules.txt': rules })).obstacles).toHaveLength(count);
});

test('two series that share most of their dates are not joined', async () => {
  const series = (from) => `date,value\n${lines(100, (at) => `${1900 + from + at}-01-01,${at}.5`)}`;
  expect(await warningsOn({ 'beer.csv': series(0), 'wine.csv': series(9) })).toEqual([]);
});

test.each([
  ['diagnostic', 20, []],
  ['diagnostic', 95, ['keys/in-range loans loans book_id 10']],
  ['books', 20, ['keys/in-range loans loans book_id 160']],
])('%s.csv has %i of 100 books that are lent', async (stem, listed, warnings) => {
  const some = `book_id,year\n${lines(listed, (at) => `b${at},${at % 5}`)}`;
  expect(await warningsOn({ [`${stem}.csv`]: some, 'loans.csv': loans(100) })).toEqual(warnings);
});

test('a few classes that are in a list of words refer to nothing', async () => {
  const animals = perBook('kind', (at) => (at % 7 ? wordFor(at % 7) : 'other'));
  expect(await warningsOn({ 'books.csv': animals, 'en.txt': lines(500, wordFor) })).toEqual([]);
});

test.each([
  ['author_name,editor_name', 0],
  ['editor_name,year', 1],
  ['book_name,author_name', 1],
])('a first cell under %s that became blank gives %i violations', async (header, count) => {
  const books = (blank) => ({ 'books.csv': perBook(header, (at) => (at === blank ? ',x' : `n${at},x${at}`)) });
  const report = await auditFiles(books(7), { base: books() });
  expect(failuresOf(report, /blank/)).toEqual(count ? ['keys/non-blank-names books books 1'] : []);
});

test.each([
  ['9,9', []],
  ['1,1', ['rows/one-label cells cells class 1']],
])('an ID that comes again with another class and the measurements %s', async (measurements, warnings) => {
  const cells = `id,size,shape,class\n${lines(60, (at) => `${at},${at % 7},${at % 5},${at % 2}`)}1,${measurements},0\n`;
  expect(await warningsOn({ 'cells.csv': cells })).toEqual(['keys/unique-ids cells cells 1', ...warnings]);
});

test.each([
  ['answer,qText', (at) => `Answer number ${at % 50},What is thing ${at}?`],
  ['video_id,caption', (at) => `v${at},An engine runs ${at % 50} times`],
])('examples with the columns %s may share what a model is to write', async (header, row) => {
  const split = (from) => `${header}\n${lines(50, (at) => row(from + at))}`;
  expect(await warningsOn({ 'train.csv': split(0), 'test.csv': split(50) })).toEqual([]);
});

test.each([
  ['0,2', []],
  ['0 2', []],
  ['0,7', ['splits/seen-classes splits test 1']],
])('a row with the classes %s', async (label, warnings) => {
  const split = (from) => `text\tlabel\n${lines(60, (at) => `This is text ${from + at}\t${at % 3}`)}`;
  expect(await warningsOn({ 'train.tsv': split(0), 'test.tsv': `${split(60)}A last text\t${label}\n` })).toEqual(
    warnings,
  );
});

describe('rows that are sound as their writer meant them', () => {
  const sentence = (at) => `${at % 9 ? '' : '<BODY>\t\t\n\n'}The\tO\tO\n${wordFor(at)}\tB-PER\tO\nran\tO\tO\n`;
  test.each([
    [
      'quotes that span a tab',
      'tsv',
      'text\tother\n',
      (at) => (at % 9 ? `Go ${at}\tOn ${at}` : `"Go ${at}.\tOn ${at}."`),
    ],
    ["R's row names, with gaps", 'tsv', '"text"\t"size"\n', (at) => `"${3 * at + 1}"\t"Text ${at}"\t${at % 4}`],
    [
      'a label, and a text that starts with a wide space',
      'txt',
      '',
      (at) => `${at % 3} ${at === 9 ? '\u00a0 ' : ''}It is ${'so '.repeat(at % 7)}${wordFor(at)}`,
    ],
    ['markup between sentences', 'txt', '', sentence],
    ['trees in brackets', 'txt', '', (at) => `(example (id n${at}) (ask "is it ${at}, or ${at + 1}?") (in x))`],
  ])('%s', async (_, extension, header, row) => {
    const split = (from) => header + lines(60, (at) => row(from + at));
    const report = await auditFiles({ [`train.${extension}`]: split(0), [`test.${extension}`]: split(60) });
    expect(failuresOf(report, /./)).toEqual([]);
    expect(report.coverage.read).toBe(2);
  });
});

test('a blank that a descriptor allows is no bad row, though its column is taken for the ID', async () => {
  const schema = { fields: [{ name: 'id', type: 'integer' }, { name: 'size' }], missingValues: ['NA'] };
  const descriptor = JSON.stringify({ resources: [{ name: 'rows', path: 'rows.csv', schema }] });
  expect(await warningsOn({ 'datapackage.json': descriptor, 'rows.csv': 'id,size\n1,5\n2,5\n3,6\nNA,6\n' })).toEqual(
    [],
  );
});

test.each([
  [24, 25, 1, []],
  [99, 99, 0, []],
  [100, 100, 0, ['keys/in-range b-questions b-questions question_id 1']],
])('files with one header and %i and %i rows each count their own', async (first, second, from, warnings) => {
  const story = (rows, start) => `question_id,kind\n${lines(rows, (at) => `${start + at},${at % 3}`)}`;
  const files = { 'a-questions.csv': story(first, 1), 'b-questions.csv': story(second, from) };
  expect(await warningsOn(files)).toEqual(warnings);
});

test('names that recur in the table of another year refer to nothing', async () => {
  const season = (from) => `Country,Laps\n${lines(22, (at) => `${wordFor(from + at)},${at % 4}`)}`;
  expect(await warningsOn({ 'season_2019_tracks.csv': season(0), 'calendar_2022.csv': season(2) })).toEqual([]);
});

test('IDs in blocks are not joined to those of a table with wider blocks', async () => {
  const table = (size) =>
    `id,power\n${lines(size, (at) => `${at + (at < size / 2 ? 1 : 10_001 - size / 2)},${at % 7}`)}`;
  const { checks } = await auditFiles({ 'moves.csv': table(200), 'monsters.csv': table(600) });
  expect(checks.filter(({ rule }) => rule === 'keys/in-range')).toEqual([]);
});

test('a time of day is one cell among numbers', () => {
  const rows = Array.from({ length: 40 }, (_, at) => `${at}\t555-01${at}\t2009-01-07 00:00:00`);
  expect(dialectOf(rows).rows[0]).toEqual(['0', '555-010', '2009-01-07 00:00:00']);
});

test('a file of IDs and labels beside a split hides no leak, and lacks no column', async () => {
  const texts = (from) => `id,text,label\n${lines(40, (at) => `r${from + at},This is text ${from + at},${at % 2}`)}`;
  const gold = `id,label\n${lines(40, (at) => `r${38 + at},${at % 2}`)}`;
  expect(await warningsOn({ 'train.csv': texts(0), 'test.csv': texts(38), 'test_gold.csv': gold })).toEqual([
    'splits/no-shared-text splits train and test 2',
  ]);
});

test.each([
  [40, []],
  [0, ['splits/disjoint splits train and test 40', 'splits/no-shared-text splits train and test 40']],
])('IDs that start again in each split are a leak only with the same content, from row %i', async (from, warnings) => {
  const split = (start) => `id,size,kind\n${lines(40, (at) => `q_${at},${start + at}.5,kind ${at % 3}`)}`;
  expect(await warningsOn({ 'train.csv': split(0), 'test.csv': split(from) })).toEqual(warnings);
});

test('labels whose IDs start anew in each split are no leak, and still have each ID once', async () => {
  const split = (from, step) =>
    lines(90, (at) => `${from + at}_a\t${['YES', 'NO', 'MAYBE'][Math.floor(at / step) % 3]}`);
  const files = { 'train_labels.tsv': split(0, 1), 'test_labels.tsv': split(5, 2) };
  expect(await warningsOn(files)).toEqual([]);
  files['test_labels.tsv'] += '9_a\tNO\n';
  expect(await warningsOn(files)).toEqual([expect.stringMatching(/^keys.unique-rows labels test .* 1$/)]);
});

test.each([
  [2, ['keys/unique-rows links.edgelist links.edgelist 2']],
  [3, []],
])('a bare list of 200 pairs has %i again', async (again, warnings) => {
  const links = lines(200 + again, (at) => `${at % 20} ${100 + Math.floor((at % 200) / 20) + (at % 20)}`);
  expect(await warningsOn({ 'links.edgelist': links, 'books.csv': perBook('year') })).toEqual(warnings);
});

test.each([
  [5, 'terms.txt', ['schema/well-formed terms terms 5']],
  [6, 'terms.txt', []],
  [9, 'terms.iob2', ['schema/well-formed terms.iob2 terms.iob2 9']],
])('%i of 10 sentences of %s break the form of CoNLL', async (broken, path, warnings) => {
  const sentence = (from) => lines(19, (at) => `${wordFor(from + at)}\tnews\t${at % 3 ? 'O' : 'B-Term'}`);
  const text = lines(10, (at) => sentence(20 * at).replace('\t', at < broken ? ' ' : '\t'));
  expect(await warningsOn({ [path]: text, 'books.csv': perBook('year') })).toEqual(warnings);
});

test('two tables with the same formulas may each correct their own', async () => {
  const table = (more, mark) => `no,formula,${more}\n${lines(60, (at) => `${at},C${wordFor(at)}${mark},${at % 7}`)}`;
  const base = { 'classes.csv': table('class', ''), 'scores.csv': table('score', '') };
  const report = await auditFiles({ ...base, 'scores.csv': table('score', 'O') }, { base });
  expect(failuresOf(report, /in-range/)).toEqual([]);
});

test('spans are not the text of their rows', async () => {
  const split = (from) => `spans,context\n${lines(40, (at) => `"${at}-50, 60-70",This is text ${from + at}`)}`;
  expect(await warningsOn({ 'train.csv': split(0), 'test.csv': split(39) })).toEqual([
    'splits/no-shared-text splits train and test 1',
  ]);
});

test('two tables of one form may spell their IDs in two ways', async () => {
  const table = (mark) => `puzzle_id,size\n${lines(30, (at) => `${wordFor(at)}${mark}0,${at % 7}`)}`;
  expect(await warningsOn({ 'old.csv': table('_'), 'new.csv': table(':') })).toEqual([]);
});

test('commas part the items after a colon, even where most users have one', async () => {
  const split = (from) => lines(60, (at) => `${at}:${from + at}${at % 9 ? '' : `,${from + at + 1000}`}`);
  const report = await auditFiles({ 'train.txt': split(1000), 'test.txt': split(1001) });
  expect(failuresOf(report, /well-formed/)).toEqual([]);
});

test('a release of KGCN that is still to be converted needs no ratings', async () => {
  const map = { 'item_index2entity_id.txt': '7\t0\n8\t1\n' };
  expect(await warningsOn({ ...map, 'kg.txt': '0\tby\t2\n1\tby\t2\n' })).toEqual([]);
  expect(await warningsOn({ ...map, 'kg_final.txt': '0\t0\t2\n1\t0\t2\n' })).toEqual(['schema/well-formed . files 1']);
});

test('settings such as fine_tune name no splits', async () => {
  const rows = lines(80, (at) => `r${at % 40},${at < 40 ? 'pre_train' : 'fine_tune'}`);
  expect(await warningsOn({ 'books.csv': perBook('year'), 'runs.csv': `ID,Setting\n${rows}` })).toEqual([]);
});

test('a ragged file of no known format is no damaged table', async () => {
  const notes = `${lines(30, (at) => `T${at}\tUnit ${at} 9\tsome ${wordFor(at)}`)}A1\tIsRange T1\n`;
  expect(await warningsOn({ 'books.csv': perBook('year'), 'page.ann': notes })).toEqual([]);
});

test('a lone file of tagged sentences is an audit', async () => {
  const report = await auditFiles({ 'corpus.tok': lines(30, (at) => `The\tO\n${wordFor(at)}\tB-PER\nran\tO\n`) });
  expect([report.verdict, report.coverage.read]).toEqual(['pass', 1]);
});

test('a summary that stands before its dialogue is not the example', async () => {
  const split = (from) =>
    `summary,dialogue\n${lines(50, (at) => `No pain ${at % 45},Doctor: how is day ${from + at}?`)}`;
  expect(await warningsOn({ 'train.csv': split(0), 'test.csv': split(49) })).toEqual([
    'splits/no-shared-text splits train and test 1',
  ]);
});

test('two customers may have one name, and a product may lack the name of its category', async () => {
  const customers = `id,name\n${lines(100, (at) => `c${at},Ann ${wordFor(at % 98)}`)}`;
  const books = perBook('category_name,year', (at) => `${at === 7 ? '' : wordFor(at % 5)},1`);
  expect(await warningsOn({ 'customers.csv': customers, 'books.csv': books })).toEqual([]);
});

test.each([
  [6, ['schema/well-formed log log 1']],
  [7, []],
])('h, r and t with a blank among %i columns', async (width, warnings) => {
  const header = ['h', 'r', 't', 'a', 'b', 'c', 'd'].slice(0, width);
  const rows = lines(60, (at) =>
    header.map((name) => (at === 9 && name === 't' ? '' : `${name}${at % (name === 'h' ? 7 : 11)}`)),
  );
  expect(await warningsOn({ 'books.csv': perBook('year'), 'log.csv': `${header}\n${rows}` })).toEqual(warnings);
});

test('a member that few records have may be missing from a split', async () => {
  const split = (from) =>
    lines(40, (at) => JSON.stringify({ text: `This is text ${from + at}`, ...(at === 3 && { [`note${from}`]: 'x' }) }));
  expect(await warningsOn({ 'train.jsonl': split(0), 'test.jsonl': split(40) })).toEqual([]);
});

test('a map from each example to its partner holds no users and items', async () => {
  const split = (from) =>
    JSON.stringify(Object.fromEntries(Array.from({ length: 60 }, (_, at) => [`a${from + at}`, `b${from + at}`])));
  expect(await warningsOn({ 'train.json': split(0), 'test.json': split(60) })).toEqual([]);
});

test('a column that has the name of a natural key does not refer to the surrogate', async () => {
  const table = (rows, more) => `key_id,cup_id,${more}\n${lines(rows, (at) => `${at + 1},WC-${at},${at % 3}`)}`;
  const { checks } = await auditFiles({
    'cups.csv': table(30, 'winner,year').replace(/\d$/gm, '$&,1'),
    'hosts.csv': table(30, 'team'),
  });
  expect(checks.filter(({ status }) => status === 'failed')).toEqual([]);
});

test('a map with a column more than its list still refers to it', async () => {
  const list = `eid,name,uri\n${lines(60, (at) => `${at},n${at},u${at}`)}`;
  const map = `eid,pid,name,uri\n${lines(30, (at) => `${at},p${at},n${at},u${at}`)}`;
  const { checks } = await auditFiles({ 'e_map.csv': list, 'links.csv': map });
  expect(checks.map(({ rule, subject }) => `${rule} ${subject}`)).toContain('keys/in-range links eid');
});

test('names with underscores are a header above words that have none', () => {
  const rows = Array.from({ length: 40 }, (_, at) => `${wordFor(at)},${wordFor(at + 50)}`);
  expect(dialectOf(['word,human_translation', ...rows]).header).toEqual(['word', 'human_translation']);
});

test('a semicolon inside quoted cells is no delimiter, though some rows are ragged', () => {
  const row = (at) => `What is ${wordFor(at)}?,"SELECT a, b FROM ${wordFor(at)};",shop${at % 9 ? '' : ',hard'}`;
  const { header, splitting } = dialectOf([
    'question,query,db_name',
    ...Array.from({ length: 40 }, (_, at) => row(at)),
  ]);
  expect([splitting.delimiter, header]).toEqual([',', ['question', 'query', 'db_name']]);
});

test.each([
  ['Remark,1. Is it rude?,2. Insult/nickname', (at) => `Some ${wordFor(at)},${['yes', 'no'][at % 2]},no`],
  ['CountryCode,CountryName', (at) => `${wordFor(at)},${wordFor(at + 50)}`],
])('%s is a header', (header, row) => {
  expect(dialectOf([header, ...Array.from({ length: 40 }, (_, at) => row(at))]).header).toEqual(header.split(','));
});

test('a lone sheet of texts is audited without a header', async () => {
  const rows = lines(40, (at) => `t${at % 3}\tThis is claim ${at % 39}\t${at % 13}`);
  expect(await warningsOn({ 'claims.tsv': rows })).toEqual(['keys/unique-rows claims claims rows by 0 1']);
});

test('one bad token in a short CoNLL file is a finding', async () => {
  const sentence = (from) => lines(9, (at) => `${wordFor(from + at)}\tnews\t${at % 3 ? 'O' : 'B-Term'}`);
  const text = `${sentence(0).replace('\t', ' ')}\n${sentence(20)}`;
  expect(await warningsOn({ 'terms.deft': text })).toEqual(['schema/well-formed terms.deft terms.deft 1']);
});

describe('the IDs beside texts', () => {
  const split = (from, idOf = (at) => at) => `id,text\n${lines(60, (at) => `q${idOf(at)},This is text ${from + at}`)}`;
  const release = (idOf) => ({ 'train.csv': split(0), 'test.csv': split(60, idOf) });

  test('may start again in each split, and are distinct within it', async () => {
    expect(await warningsOn(release())).toEqual([]);
    expect(await warningsOn(release((at) => at % 59))).toEqual(['keys/unique-rows splits test id 1']);
  });

  test('may repeat throughout, unless the base had each once', async () => {
    const halved = release((at) => at >> 1);
    expect(await warningsOn(halved)).toEqual([]);
    const report = await auditFiles(halved, { base: release() });
    expect(failuresOf(report, /unique-rows/)).toEqual(['keys/unique-rows splits test id 30']);
  });
});

test.each([
  [1, 'other', []],
  [3, 'usual', ['keys/unique-ids words words 3']],
])('a first column of 2,000 words has %i again, of the %s kind', async (again, kind, warnings) => {
  const rows = (count, own) => lines(count, (at) => `${wordFor(at)},${own},${at % 7}`);
  expect(
    await warningsOn({
      'words.csv': `word,kind,size\n${rows(2000, 'usual')}${rows(again, kind)}`,
      'books.csv': perBook('year'),
    }),
  ).toEqual(warnings);
});

test('names that a row lacks are an attribute, unless the base had them', async () => {
  const release = (blanks) => ({ 'books.csv': perBook('title,year', (at) => `${at < blanks ? '' : `Book ${at}`},1`) });
  expect(await warningsOn(release(1))).toEqual([]);
  const report = await auditFiles(release(9), { base: release(0) });
  expect(failuresOf(report, /blank/)).toEqual(['keys/non-blank-names books books 9']);
});

test('tables that each count their rows under one name refer to nothing', async () => {
  const table = (rows, own) => `entityId,${own}\n${lines(rows, (at) => `${at + 1},Some ${own} ${at % 7}`)}`;
  expect(await warningsOn({ 'customer.csv': table(90, 'city'), 'sale.csv': table(200, 'note') })).toEqual([]);
});

test.each([
  [1, ['schema/well-formed synonyms synonyms 1']],
  [3, []],
])('%i of 60 rows are longer, in a file without a header', async (longer, warnings) => {
  const rows = lines(60, (at) => `A sentence on ${at}\t${at % 5}\t${wordFor(at)}${at > 59 - longer ? '\tmore' : ''}`);
  expect(await warningsOn({ 'books.csv': perBook('year'), 'synonyms.tsv': rows })).toEqual(warnings);
});

test.each([
  ['other', 1, 1],
  ['other', 9, 0],
  ['CAT', 9, 1],
])('the further class %s in %i held-out rows gives %i warnings', async (label, rows, count) => {
  const split = (from, own) =>
    `text,label\n${lines(60, (at) => `This is text ${from + at},${at < own ? label : ['cat', 'dog', 'eel'][at % 3]}`)}`;
  expect(await warningsOn({ 'train.csv': split(0, 0), 'test.csv': split(60, rows) })).toHaveLength(count);
});

test('a column that is referred to may be renamed', async () => {
  const release = (name) => ({
    'states.csv': `rank,${name}\n${lines(40, (at) => `${at + 1},${wordFor(at)}`)}`,
    'exports.csv': `code,beef\n${lines(80, (at) => `${wordFor(at % 40)},${at}.5`)}`,
  });
  expect((await auditFiles(release('abbr'), { base: release('postal') })).obstacles).toEqual([]);
});

test("inference follows a descriptor's header", async () => {
  const fields = [{ name: 'Short' }, { name: 'Long' }];
  const report = await auditFiles({
    'datapackage.json': JSON.stringify({ resources: [{ name: 'words', path: 'words.csv', schema: { fields } }] }),
    'words.csv': `Short,Long\n${lines(40, (at) => `${wordFor(at)},${wordFor(at + 50)}`)}`,
  });
  expect(report.verdict).toBe('pass');
});

test.each([
  ['place_id', 10, ['keys/in-range visits visits place_id 10']],
  ['place_id', 11, []],
  ['place', 1, []],
])('a value of %s that a list of equal texts lacks is in %i of 200 rows', async (name, strays, warnings) => {
  const towns = `id,size\n${lines(50, (at) => `${wordFor(at)},${at % 4}`)}`;
  const visits = `day,${name}\n${lines(200, (at) => `${at % 7},${at < strays ? 'elsewhere' : wordFor(at % 50)}`)}`;
  expect(await warningsOn({ 'towns.csv': towns, 'visits.csv': visits })).toEqual(warnings);
});

test('blank lines at its end make no sentences of a table', async () => {
  const rows = lines(60, (at) => `${at + 1}\t${wordFor(at)}\t\tBank`);
  expect(await warningsOn({ 'drugs.tsv': `id\tname\tscore\tsource\n${rows}\n\n` })).toEqual([]);
});

test('a test split with one timed row for each user has no index', async () => {
  const row = (user, item) => `${user + 1}\t${item}\t1\t${880_000_000 + item}`;
  const train = lines(300, (at) => row(Math.floor(at / 5), (at * 7) % 61));
  const report = await auditFiles({ 'train.dat': train, 'test.dat': lines(60, (at) => row(at, 61 + (at % 30))) });
  expect(failuresOf(report, /unique|disjoint/)).toEqual([]);
});

test('rows that are tokens of numbered sentences are no examples', async () => {
  const split = (from) =>
    `words\tlabels\tsentence_id\n${lines(90, (at) => `${at % 9 ? wordFor(from + at) : 'the'}\tO\t${Math.floor(at / 9)}`)}`;
  const files = { 'train.txt': split(0), 'test.txt': split(90), 'books.csv': perBook('year') };
  expect(await warningsOn(files)).toEqual([]);
});

test.each([
  ['question_postag', 0],
  ['question_de', 1],
  ['verbalized_answer', 0],
])('%s repeats across splits', async (name, count) => {
  const words = (word, at) => `${word} `.repeat(2 + (((at * at * 7) % 211) % 23)) + wordFor(at);
  const split = (from) =>
    `question,${name}\n${lines(90, (at) => `${words('why', from + at)},${words('wie', at === 5 ? 5 : from + at)}`)}`;
  expect(await warningsOn({ 'train.csv': split(0), 'test.csv': split(92) })).toHaveLength(count);
});

test.each([
  ['its own options', (at) => at, []],
  ['the same options', () => 0, ['splits/no-shared-text splits train and test 1']],
])('a question that recurs with %s', async (_, variant, warnings) => {
  const row = (at) =>
    at % 20 ? `What is thing ${at}?,It is ${at},None of it,A` : `Which is true?,Claim ${variant(at)},None of it,A`;
  const split = (from) => `question,A,B,answer\n${lines(40, (at) => row(from + at))}`;
  expect(await warningsOn({ 'train.csv': split(0), 'test.csv': split(40) })).toEqual(warnings);
});

test.each([
  ['left_title,left_model,right_title', (at) => at, []],
  ['title_left,model_left,title_right', (at) => at, []],
  ['title_left,model_left,title_right', (at) => at % 40, ['splits/no-shared-text splits train and test 2']],
])('two records under %s are one example with all their attributes', async (header, modelOf, warnings) => {
  const row = (at) => `a lamp of type ${at % 20 && at},m${modelOf(at)},the lamp ${at % 20 && at},${at % 2}`;
  const split = (from) => `${header},label\n${lines(40, (at) => row(from + at))}`;
  expect(await warningsOn({ 'train.csv': split(0), 'test.csv': split(40) })).toEqual(warnings);
});

test('the turns of a dialogue are no triples', async () => {
  const turn = (at) => (at % 4 === 0 ? 'b|okay|acknowledge' : `a|pass the ${wordFor(at)}|instruct`);
  const report = await auditFiles({ 'train.txt': lines(200, turn), 'test.txt': lines(60, (at) => turn(at + 200)) });
  expect(report.sets.map(({ layout }) => layout)).not.toContain('triples');
});

test('short sentences in three columns are no triples', async () => {
  const split = (from) =>
    lines(60, (at) => `Is ${wordFor(from + at)} here?,Ask ${wordFor(from + at)}.,${at % 2 ? 'Yes' : 'No'}`);
  const report = await auditFiles({ 'dev.csv': split(0), 'test.csv': split(60) });
  expect(report.sets.map(({ layout }) => layout)).toEqual(['tables']);
});

test('a graph whose triples are all there twice is still one', async () => {
  const triple = (at) => `${wordFor(at % 30)}\tr${at % 7}x\t${wordFor((at * 7 + 1) % 29)}`;
  const report = await auditFiles({
    'train.txt': lines(400, (at) => triple(at >> 1)),
    'test.txt': lines(40, (at) => triple(at + 200)),
  });
  expect(report.sets.map(({ layout }) => layout)).toEqual(['triples']);
});

test('a split without its answers pairs its features with those of training, however few they share', async () => {
  const row = (at, tags) => [`w${at % 300}`, `form${at}`, `V;T${tags}`];
  const train = lines(900, (at) => row(at, at % 23).join('\t'));
  const test = lines(60, (at) =>
    row(at + 1, 22 + (at % 15))
      .toSpliced(1, 1)
      .join('\t'),
  );
  const { files } = await auditFiles({ 'xx.train': train, 'xx.test': test });
  expect(files.find(({ path }) => path === 'xx.test').reading.columns).toEqual(['0', '2']);
});

test('new lemmas that some forms of training equal are still lemmas', async () => {
  const train = lines(900, (at) => `w${at % 300}\tV;T${at % 23}\tform${at}`);
  const test = lines(60, (at) => `${at < 6 ? 'form' : 'new'}${at >> 1}\tV;T${at % 20}`);
  const { files } = await auditFiles({ 'xx.train': train, 'xx.test': test });
  expect(files.find(({ path }) => path === 'xx.test').reading).toEqual({ encoding: 'utf-8', delimiter: '\t' });
});

test.each([
  [200, 0, []],
  [202, 101, ['splits/no-shared-text splits train and test 101']],
  [202, 102, []],
])('of %i sentences that come three times each, %i are not in training', async (count, fresh, warnings) => {
  const sentence = (at) => `what a fine day it is for the ${wordFor(at)} to come`;
  const train = lines(3 * count, (at) => sentence(at % count));
  const test = lines(3 * count, (at) => sentence(fresh + Math.floor(at / 3)));
  expect(await warningsOn({ 'books.csv': perBook('year'), 'train.txt': train, 'test.txt': test })).toEqual(warnings);
});

test('a benchmark whose name ends in Eval has splits', async () => {
  const split = `text,label\n${lines(40, (at) => `comment number ${at},${at % 2}`)}`;
  const report = await auditFiles({ 'GermEval21_TrainData.csv': split, 'GermEval21_TestData.csv': split });
  expect(failuresOf(report)).toEqual([expect.stringMatching(/^splits\/no-shared-text .* 40$/)]);
});

test('a column refers to the table that is named for it, whatever word comes first', async () => {
  const files = {
    'raw_customers.csv': `id,age\n${lines(100, (at) => `${at + 1},${at % 7}`)}`,
    'raw_orders.csv': `id,size\n${lines(90, (at) => `${at + 1},${at % 5}`)}`,
    'raw_payments.csv': `order_id,amount\n${lines(198, (at) => `${1 + (at % 99)},${at % 4}`)}`,
  };
  expect(await warningsOn(files)).toEqual(['keys/in-range raw_payments raw_payments order_id 18']);
});

test('a short file of rewrite rules is no CoNLL', async () => {
  const rules = `::front:: = e|i\n::back:: = o|u\n\n${lines(9, (at) => `${wordFor(at)} -> k / _ #`)}`;
  expect(await warningsOn({ 'books.csv': perBook('year'), 'rules.txt': rules })).toEqual([]);
});

test('outputs that are equally long in one split go together only if they did on the base', async () => {
  const outputs = (name, rows) => ({
    [`${name}.dev.txt`]: lines(rows, (at) => at % 3),
    [`${name}.test.txt`]: lines(60, (at) => at % 2),
  });
  const [base, head] = [50, 49].map((rows) => ({ ...outputs('first', 50), ...outputs('second', rows) }));
  expect(await warningsOn(head)).toEqual([]);
  expect((await auditFiles(head, { base })).verdict).toBe('fail');
});

test.each(['COPYRIGHT', 'cc_by_4.0_legalcode.txt', 'tokenizer.pickle'])('%s is no unread data', async (path) => {
  const report = await auditFiles({ 'books.csv': perBook('year'), 'loans.csv': loans(100), [path]: 'Some words.\n' });
  expect(failuresOf(report)).toEqual([]);
});

test('a label that is lost beside its features warns with no base', async () => {
  const split = (name, rows, lost) => ({
    [`X_${name}.csv`]: lines(rows, (row) => Array.from({ length: 9 }, (_, at) => Math.sin(rows + 9 * row + at))),
    [`y_${name}.csv`]: lines(rows - lost, (row) => row % 2),
  });
  const files = { ...split('train', 200, 0), ...split('valid', 100, 1) };
  expect(await warningsOn(files)).toContain('keys/matrix-shape y valid 1');
});

test('blocks of ten numbers to a line are no CoNLL-U, which has tabs', async () => {
  const block = (at) => `%FLAG PART_${at}\n${lines(4, (row) => `   ${at + row}`.repeat(10))}\n`;
  const report = await auditFiles({ 'loans.csv': loans(100), 'books.csv': perBook('year'), 'a.top': lines(9, block) });
  expect(failuresOf(report)).toEqual(['coverage/read . files 1']);
});

test('measurements that follow from each other recur under other IDs, and are no leak', async () => {
  const row = (at) => `C${at}O,${at % 101}.5,${Math.log((at % 101) + 0.5)},${at % 5 ? 'train' : 'test'}`;
  expect(await warningsOn({ 'assay.csv': `smiles,nM,log,split\n${lines(1000, row)}` })).toEqual([]);
});

test.each([
  [3, 2],
  [4, 0],
])(
  'of %i files that are named as languages and differ in length, %i are taken for translations',
  async (files, sides) => {
    const text = (rows, own) => lines(rows, (at) => `${own} ${`${own}${wordFor(at)} `.repeat(1 + ((at * at) % 11))}`);
    const names = ['ard', 'bnu', 'cfy', 'gwu'].slice(0, files);
    const report = await auditFiles({
      'rows.csv': perBook('year'),
      ...Object.fromEntries(names.map((name, at) => [`${name}.cif`, text(100 + at, name)])),
    });
    expect(failuresOf(report, /keys\/matrix-shape/)).toHaveLength(sides);
  },
);

test("a matrix of 0 and 1 refers to no list of its features' names", async () => {
  const report = await auditFiles({
    'ratings.txt': lines(600, (at) => `${at % 30},${(at % 30) + Math.floor(at / 30)},${1 + (at % 5)}`),
    'user_features.txt': lines(30, (at) => [...Array(10).keys()].map((bit) => (at >> (bit % 5)) % 2).join(' ')),
    'user_features_map.txt': lines(10, (at) => `age:${wordFor(at)}`),
  });
  expect(report.verdict).toBe('pass');
});

test('words with their forms and features are no graph', async () => {
  const forms = (from, count) =>
    lines(count, (at) => `${wordFor(from + at)}\t${wordFor(from + at)}ed\tV;PST;${at % 3}`);
  expect(await warningsOn({ 'train.txt': forms(0, 200), 'dev.txt': forms(200, 50) })).toEqual([]);
});

test('an `instance_id` that is given twice is still the ID', async () => {
  const rows = lines(60, (at) => JSON.stringify({ instance_id: `q${at % 59}`, tables: [`t${at}`] }));
  expect(await warningsOn({ 'gold.jsonl': rows })).toEqual([expect.stringMatching(/^keys\/unique-ids/)]);
});

describe('a guessed reference', () => {
  const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
  const people = (...more) =>
    `id,born\n${[...times(30, (at) => `p${at}x`), ...more].map((id) => `${id},1950\n`).join('')}`;
  const papers = (last) =>
    `title,person_id\n${times(60, (at) => `On topic ${at},${at === 59 ? last : `p${at % 30}x`}\n`).join('')}`;

  test.each([
    ['an unlisted ID', 'p99x', [], 1],
    ['two listed IDs', 'p1x p2x', [], 0],
    ['a listed and an unlisted ID', 'p1x p99x', [], 1],
    ['an unlisted ID, where the list has a place for those', 'p99x', ['UNK'], 0],
  ])('with %s', async (_, last, more, violations) => {
    const { checks } = await auditFiles({ 'persons.csv': people(...more), 'papers.csv': papers(last) });
    expect(checks.find(({ rule }) => rule === 'keys/in-range').violations).toBe(violations);
  });
});

test('a subject, a relation and an object that many captions share are no triple', async () => {
  const row = (at) => ({
    image: `${at}.jpg`,
    caption: `Scene ${at} shows it`,
    subj: `thing${at % 3}`,
    relation: 'on',
    obj: 'table',
    by: 7,
    label: at % 2,
  });
  const rows = (first) => Array.from({ length: 40 }, (_, at) => `${JSON.stringify(row(first + at))}\n`).join('');
  const { checks } = await auditFiles({
    'train.jsonl': rows(0),
    'test.jsonl': rows(100),
    'LICENSE-CC-BY-4.0': 'Share it.\n',
  });
  expect(checks.filter(({ status }) => status === 'failed')).toEqual([]);
});

test('a line of numbers above columns of words is their header', () => {
  const rows = lines(30, (at) => `${at}-1\t${wordFor(at)}\t${wordFor(at + 50)} a\t${wordFor(at + 99)}`);
  expect(dialectOf(`COGID\t1\t10\t2\n${rows}`.split('\n')).header).toEqual(['COGID', '1', '10', '2']);
});

test('a column that is called a label goes before a target', async () => {
  const split = (from, targets) =>
    `text,target,label_gold\n${lines(90, (at) => `a post on ${wordFor(from + at)},${targets[at % 3]},${at % 2}`)}`;
  expect(await warningsOn({ 'train.csv': split(0, 'abc'), 'test.csv': split(90, 'xyz') })).toEqual([]);
});

test.each([
  ['evaluate.py', 2],
  ['parse_test.go', 1],
])('beside %s and `TestData`, %i files are read', async (code, read) => {
  const [books, others] = [perBook('year'), perBook('pages')];
  const report = await auditFiles({ [code]: '', 'Data/books.csv': books, 'TestData/books.csv': others });
  expect(report.coverage.read).toBe(read);
});

test('of `org_id` and `remap_id`, other files refer to the second', async () => {
  const files = {
    'users.txt': `org_id\tremap_id\n${lines(100, (at) => `${2 * at + 2}\t${at}`)}`,
    'user2tag.txt': `userID\ttagID\n${lines(300, (at) => `${at % 100}\t${at % 7}`)}`,
  };
  expect(await warningsOn(files)).toEqual([]);
  expect(await warningsOn({ ...files, 'user2tag.txt': `${files['user2tag.txt']}150\t1\n` })).toEqual([
    expect.stringMatching(/^keys\/in-range .* 1$/),
  ]);
});

test.each([
  ['random', 1],
  ['cold_start', 0],
])('in the folder %s, unseen users get %i warnings', async (folder, count) => {
  const pairs = (first) => `user,item\n${lines(200, (at) => `${first + (at % 20)},${Math.floor(at / 20)}`)}`;
  const files = { [`${folder}/train.csv`]: pairs(0), [`${folder}/test.csv`]: pairs(20) };
  expect(failuresOf(await auditFiles(files), /seen-in-training/)).toHaveLength(count);
});

test('a question with numbers for options is no header above others with words', () => {
  const rows = lines(
    30,
    (at) => `Which is ${wordFor(at)}?,${[1, 2, 3].map((one) => wordFor(9 * at + one))},${'ABC'[at % 3]}`,
  );
  expect(dialectOf(`What is 3 times 5?,12,15,18,B\n${rows}`.split('\n')).header).toEqual([]);
});

test.each([
  [12, 'skipped'],
  [40, 'failed'],
])('reversed pairs among %i entities are %s', async (entities, status) => {
  const fact = (head, step) => `e${head}\tr${step % 3}\te${(head + step + entities) % entities}`;
  const train = lines(9 * entities, (at) => fact(at % entities, 1 + Math.floor(at / entities)));
  const { checks } = await auditFiles({ 'train.txt': train, 'test.txt': lines(entities, (at) => fact(at, -1)) });
  expect(checks.find(({ rule }) => rule === 'splits/no-reversed-leak').status).toBe(status);
});

test.each([
  ['test1.txt', 0],
  ['valid.txt', 1],
  ['notes.md', 0],
])('beside `train.txt` and %s, %i warnings miss a test split', async (name, count) => {
  const facts = (first) => lines(60, (at) => `e${at % 30}\tr${at % 4}\te${(first + 7 * at) % 31}`);
  const report = await auditFiles({ 'train.txt': facts(0), [name]: facts(1) });
  expect(failuresOf(report, /well-formed/)).toHaveLength(count);
});

test('the marks that Windows leaves beside a download are no data', async () => {
  const files = {
    'items.csv': `id,name\n${lines(30, (at) => `${at},${wordFor(at)}`)}`,
    'items.csv_Zone.Identifier': '',
  };
  expect(await warningsOn(files)).toEqual([]);
});

test('measurements without an ID may repeat, unless a change doubles them', async () => {
  const trials = (count) => ({
    'trials.csv': `heat,flow\n${lines(count, (at) => `${(at % 50) * 1.5},${(at % 50) % 7}.5`)}`,
  });
  expect(await warningsOn(trials(100))).toEqual([]);
  const report = await auditFiles(trials(100), { base: trials(50) });
  expect(failuresOf(report, /stable-rows/)).toEqual(['provenance/stable-rows trials trials 50']);
});

test('the line above the index that pandas wrote is a header, whatever its names', async () => {
  const row = (at) => `${at};Physics;Waves and fields ${at};Light & matter, part ${at}`;
  const files = { 'topics.csv': `;Physics;Concept (short);Results & remarks\n${lines(30, row)}` };
  const { checks } = await auditFiles(files);
  expect(checks.find(({ rule }) => rule === 'schema/well-formed')).toMatchObject({ status: 'passed', examined: 30 });
});

test('inflections with their features in the middle are no triples', async () => {
  const forms = (from) => lines(60, (at) => `${wordFor(from + (at >> 2))}\tV;PST;${at % 4}\t${wordFor(from + at)}ed`);
  expect(await warningsOn({ 'train.txt': forms(0), 'test.txt': forms(500) })).toEqual([]);
});

test('namesakes in two tables of the same IDs are no fault', async () => {
  const people = (more) => `id,name,${more}\n${lines(120, (at) => `${at},Ann ${wordFor(at || 1)},${at % 5}`)}`;
  expect(await warningsOn({ 'people.csv': people('age'), 'scores.csv': people('score') })).toEqual([]);
});

test('what UCI says of a dataset in its `.names` file is no data', async () => {
  const about = lines(400, (at) => `${at}. Number of attributes: ${'many '.repeat(at % 9)}`);
  const { coverage } = await auditFiles({ 'books.csv': perBook('year'), 'books.names': about });
  expect(coverage.unread).toBe(0);
});

test('a short JSON document is data, and no note', async () => {
  const files = {
    'items.csv': `id,name\n${lines(30, (at) => `${at},${wordFor(at)}`)}`,
    'paper.json': JSON.stringify({ title: 'On the pockets of kinases', text: 'We found none', pockets: [] }, null, 1),
  };
  expect((await auditFiles(files)).coverage).toMatchObject({ read: 1, unread: 1 });
});

test.each(['best_hyperparameters.json', 'class_weights.json', 'curate.clj'])('`%s` is no data', async (name) => {
  const files = { 'items.csv': `id,name\n${lines(30, (at) => `${at},${wordFor(at)}`)}`, [name]: '{"depth": 3}' };
  expect((await auditFiles(files)).coverage).toMatchObject({ read: 1, unread: 0 });
});

test('a missing split is named as the others are', async () => {
  const facts = (step) => lines(60, (at) => `e${at % 30}\tr${at % 4}\te${(step + 7 * at) % 31}`);
  const { checks } = await auditFiles({ 'valid.tsv': facts(0), 'test.tsv': facts(1) });
  expect(checks.find(({ subject }) => subject === 'files').message).toContain('`train.tsv`');
});

test.each(['test_with_metadata.xml', 'bug_reports.xml'])('`%s` is data that no check read', async (name) => {
  const files = { 'items.csv': `id,name\n${lines(30, (at) => `${at},${wordFor(at)}`)}`, [name]: '<rows/>\n' };
  expect((await auditFiles(files)).coverage).toMatchObject({ read: 1, unread: 1 });
});
