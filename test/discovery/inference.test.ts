import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { proposeConfig } from '../../src/init/propose-config.ts';
import { openRelease } from '../../src/release/open-release.ts';
import { fixture } from '../formats/reading.ts';
import { auditFiles, CATALOGUE, checkOf, failuresOf, listOf, memorySource, TINY, within } from '../support/audit.ts';
import { npyOf, text, times } from './families/made-up.ts';

const movies = (count) =>
  text(
    times(count, (id) => [id, `Film ${id}`]),
    ',',
    'movie_id,title',
  );
const RATED = {
  'movies.csv': movies(40),
  'ratings.csv': text(
    times(200, (at) => [at % 23, at % 40, 1 + (at % 5)]),
    ',',
    'user_id,movie_id,rating',
  ),
};
const referencesIn = ({ checks }) =>
  checks.filter(({ rule }) => rule === 'keys/in-range').map(({ subject }) => subject);
const configOf = async (files) => (await proposeConfig(await openRelease(memorySource(files)))).text;

test('a broken reference that is only inferred warns, with its evidence', async () => {
  const report = await auditFiles({ ...RATED, 'movies.csv': movies(30) });
  expect(report.verdict).toBe('pass');
  expect(checkOf(report, 'keys/in-range')).toMatchObject({
    violations: 50,
    severity: 'warning',
    witness: 'inferred',
    evidence: expect.stringContaining('30 of its 40 distinct values'),
  });
});

test('it fails once it held on the base, and else warns, even where only its name is left to infer it from', async () => {
  const renamed = text(
    times(40, (id) => [id + 1000, `Film ${id}`]),
    ',',
    'movie_id,title',
  );
  const alone = await auditFiles({ ...RATED, 'movies.csv': renamed });
  expect(checkOf(alone, 'keys/in-range')).toMatchObject({ violations: 200, severity: 'warning' });
  const report = await auditFiles({ ...RATED, 'movies.csv': renamed }, { base: RATED });
  expect(checkOf(report, 'keys/in-range')).toMatchObject({ violations: 200, severity: 'error', witness: 'base' });
});

test('it fails once the config confirms it, and is not checked once the config drops it', async () => {
  const config = await configOf(RATED);
  expect(config).toMatch(/# It seems to refer to `movies.csv`.*\n +movie_id: movies/);
  const broken = { ...RATED, 'movies.csv': movies(30) };
  expect((await auditFiles({ ...broken, 'benchlint.yml': config })).verdict).toBe('fail');
  const dropped = config.replace(/ +references:\n.*\n.*\n/, '');
  expect(referencesIn(await auditFiles({ ...broken, 'benchlint.yml': dropped }))).toEqual([]);
});

test('`infer: false` leaves loose tables unread', async () => {
  expect((await auditFiles({ ...RATED, 'benchlint.yml': 'infer: false' })).sets).toEqual([]);
});

test.each([
  [
    'ratings and counts fit inside any counter',
    {
      'things.csv': text(
        times(300, (id) => [id, `t${id}`]),
        ',',
        'id,name',
      ),
      'votes.csv': text(
        times(200, (at) => [`v${at}`, 1 + (at % 5), at % 150]),
        ',',
        'id,stars,count',
      ),
    },
  ],
  [
    '`org_id` names no kind of thing',
    {
      'a.csv': text(
        times(30, (id) => [id, `a${id}`]),
        ',',
        'org_id,x',
      ),
      'b.csv': text(
        times(20, (id) => [id, `b${id}`]),
        ',',
        'org_id,y',
      ),
    },
  ],
  [
    "a sample's references are not meant to resolve",
    { 'movies_sample.csv': movies(10), 'ratings.csv': RATED['ratings.csv'] },
  ],
  ['datasets in sibling folders stay apart', { 'a/movies.csv': movies(30), 'b/ratings.csv': RATED['ratings.csv'] }],
])('%s', async (_, files) => {
  expect(referencesIn(await auditFiles(files))).toEqual([]);
});

test('init keeps years apart, joins unequal shards, and eats no first row', async () => {
  const pairs = (from) =>
    text(
      times(3, (at) => [from + at, at]),
      ',',
      'user_id,item_id',
    );
  const files = {
    'sales_2019.csv': 'id\n1\n',
    'sales_2020.csv': 'id\n1\n',
    'data/train-00000-of-00002.csv': pairs(0),
    'data/train-00001-of-00002.csv': pairs(3),
    'data/test-00000-of-00001.csv': pairs(6),
    'bare/codes.tsv': text(times(9, (at) => [`c${at}`, at % 2, 5])),
  };
  const config = await configOf(files);
  expect(parse(config).tables).toEqual({
    data: { splits: { train: 'data/train-*.csv', test: 'data/test-*.csv' }, key: ['user_id', 'item_id'] },
    'bare/codes': { path: 'bare/codes.tsv', id: '0' },
    sales_2019: { path: 'sales_2019.csv', id: 'id' },
    sales_2020: { path: 'sales_2020.csv', id: 'id' },
  });
  expect(
    (await auditFiles({ ...files, 'benchlint.yml': config })).sets.find(({ name }) => name === 'bare/codes').counts,
  ).toEqual({ 'bare/codes': 9 });
});

test('a table keyed by head, relation and tail is told of entities, and not of users', async () => {
  const files = { 'a.csv': 'head,relation,tail\na,r,b\n', 'b.csv': 'head,relation,tail\na,r,c\n' };
  const config = 'tables: { kg: { splits: { train: a.csv, test: b.csv }, key: [head, relation, tail] } }';
  expect(failuresOf(await auditFiles({ ...files, 'benchlint.yml': config }))).toEqual([
    'splits/seen-in-training kg entities 1',
  ]);
});

test('a reference may span columns, and a table may have any number of splits', async () => {
  const config = `tables:
    months: { path: months.csv, key: [year, month], roles: {} }
    sales: { splits: { train: a.csv, test-easy: b.csv, test-hard: c.csv }, key: id, references: { "y, m": months } }`;
  const files = {
    'months.csv': 'year,month\n1,2\n2,1\n',
    'a.csv': 'id,y,m\n1,1,2\n',
    'b.csv': 'id,y,m\n2,1,1\n',
    'c.csv': 'id,y,m\n1,2,1\n',
  };
  expect(failuresOf(await auditFiles({ ...files, 'benchlint.yml': config }))).toEqual([
    'keys/in-range sales test-easy y and m 1',
    'splits/disjoint sales train and test-hard 1',
  ]);
});

test('shared texts say how many have another label, and fail when they are over a third of a split', async () => {
  const rows = (numbers, flipped = -1) =>
    text(
      numbers.map((at) => [`text  number ${at}`, (at + Number(at === flipped)) % 2]),
      ',',
      'text,label',
    );
  const train = rows(times(20, (at) => at));
  const few = checkOf(
    await auditFiles({ 'train.csv': train, 'test.csv': rows([1, 2, 30, 31, 32, 33], 2).replaceAll('  ', ' ') }),
    'splits/no-shared-text',
  );
  expect([few.severity, few.message]).toEqual([
    'warning',
    '2 of 6 distinct test texts are also in train. 1 of them has another label there.',
  ]);
  expect((await auditFiles({ 'train.csv': train, 'test.csv': rows([1, 2, 30]) })).verdict).toBe('fail');
});

test('three columns of numbers that would leak under one reading show both, and name the setting', async () => {
  const rows = (count, step) =>
    text(
      times(count, (at) => [at >> 3, (at * 37) % 101, (at * step) % 293]),
      ' ',
    );
  const files = { 'train.txt': rows(200, 911), 'test.txt': rows(31, 613).split('\n').slice(1).join('\n') };
  const { verdict, obstacles } = await auditFiles(files);
  expect([verdict, obstacles[0].message, obstacles[0].remedy]).toEqual([
    'incomplete',
    expect.stringMatching(/none of the 30 rows.*the number is 30/),
    expect.stringContaining('split-rows: pairs'),
  ]);
  expect((await auditFiles({ ...files, 'benchlint.yml': 'sets: { s: { layout: triples } }' })).verdict).toBe('pass');
  expect(
    failuresOf(await auditFiles({ ...files, 'benchlint.yml': 'sets: { s: { layout: kgat, split-rows: pairs } }' })),
  ).toEqual(['splits/disjoint s train and test 30']);
});

test('a release that was converted to tables keeps its checks, and is compared with its base', async () => {
  const records = (name, ...keys) => {
    const rows = TINY[`${name}.txt`]
      .trim()
      .split('\n')
      .map((line) => line.split(' '))
      .filter(([first]) => first !== 'org_id');
    const flat = keys[0] === 'user_id' ? rows.flatMap(([user, ...items]) => items.map((item) => [user, item])) : rows;
    return [
      `${name}.jsonl`,
      text(flat.map((cells) => JSON.stringify(Object.fromEntries(keys.map((key, at) => [key, cells[at]]))))),
    ];
  };
  const converted = Object.fromEntries([
    ...['user', 'item', 'entity', 'relation'].map((noun) => records(`${noun}_list`, 'org_id', 'remap_id')),
    ...['train', 'test'].map((split) => records(split, 'user_id', 'item_id')),
    records('kg_final', 'h', 'r', 't'),
  ]);
  const catalogue = ({ checks }) =>
    checks
      .filter(({ rule }) => CATALOGUE.test(rule))
      .map(({ rule, subject, status, examined }) => [rule, subject, status, examined]);
  const report = await auditFiles(converted, { base: TINY });
  expect(catalogue(report)).toEqual(catalogue(await auditFiles(TINY)));
  expect([report.verdict, report.base.changes]).toEqual(['pass', []]);
});

test('a reversed pair at another time is no leak', async () => {
  const files = {
    'train.txt': 'a\tr\tb\t2014-01-01\nb\tr\tc\t2014-01-02\n',
    'test.txt': 'b\tr\ta\t2014-02-01\nc\tr\tb\t2014-01-02\n',
  };
  expect(failuresOf(await auditFiles(files))).toEqual(['splits/no-reversed-leak . test 1']);
});

test.each([
  [9, true],
  [8, false],
])('sets that share %i of 10 users are compared: %s', async (shared, isCompared) => {
  const set = (own) => ({
    'user_list.txt': listOf(times(10, (at) => (at < shared ? `u${at}` : `${own}${at}`))),
    'item_list.txt': listOf(['x', 'y']),
    'train.txt': '0 0 1\n',
  });
  const { checks } = await auditFiles({ ...within('a', set('a')), ...within('b', set('b')) });
  expect(checks.some(({ rule }) => rule === 'encodings/same-members')).toBe(isCompared);
});

test('sparse matrices are splits under any split names, unless their shapes differ', async () => {
  const [matrix, other] = [fixture('new/csr-matrix.npz'), fixture('odd/cancelling.npz')];
  expect(checkOf(await auditFiles({ 'Rtrain.npz': matrix, 'Rtest.npz': matrix }), 'splits/disjoint').violations).toBe(
    4,
  );
  expect((await auditFiles({ 'Rtrain.npz': matrix, 'Rtest.npz': other })).sets).toEqual([]);
});

test('held-out lines of many candidates may hold training items, and only warn', async () => {
  const report = await auditFiles({
    'train.txt': text(
      times(200, (at) => [at >> 2, at % 70]),
      ' ',
    ),
    'test.txt': text(
      times(50, (user) => [user, ...times(60, (item) => item)]),
      ' ',
    ),
  });
  expect(checkOf(report, 'splits/disjoint')).toMatchObject({ status: 'failed', severity: 'warning' });
});

test('features need no rows for the users, where items are numbered after them', async () => {
  const lists = (from) =>
    text(
      times(100, (user) => [user, ...times(3, (at) => 100 + ((user + from + at) % 120))]),
      ' ',
    );
  const report = await auditFiles({
    'train.txt': lists(0),
    'test.txt': lists(20),
    'image_feat.npy': npyOf(times(120, (row) => [row, 1])),
  });
  expect(report.verdict).toBe('pass');
});

test('`references-of` names the sets that there are, if it has another', async () => {
  const config = 'sets:\n  data: { layout: kgat, path: ., references-of: { dta: { item: movies } } }\n';
  const { obstacles } = await auditFiles({ 'train.txt': '0 1\n', 'test.txt': '0 2\n', 'benchlint.yml': config });
  expect(obstacles).toMatchObject([
    { line: 2, message: expect.stringContaining('`dta`'), remedy: expect.stringContaining('`data`') },
  ]);
});

test('a file for each example is no table, though two splits have files of one name', async () => {
  const labels = times(201, (at) =>
    ['train', 'test'].map((use) => [`${use}/img${at}.txt`, 'a cat on a mat\nand a dog\n']),
  );
  expect((await auditFiles(Object.fromEntries(labels.flat()))).sets).toEqual([]);
});

test('triples that are sorted by their relation are no labelled pairs', async () => {
  const triples = times(3000, (at) => [at % 500, (at * 7) % 499, Math.floor(at / 600)]);
  const report = await auditFiles({
    'train.txt': text(triples),
    'test.txt': text(times(40, (at) => [at, at + 501, at % 5])),
  });
  expect(report.sets).toMatchObject([{ layout: 'triples' }]);
});

test('counts of plays are no tails, so a pair leaks whatever its count', async () => {
  const plays = times(900, (at) => [Math.floor(at / 30), (at * 7) % 2003, 1 + ((at * at) % 90001)]);
  const report = await auditFiles({
    'train.txt': text(plays),
    'test.txt': text([
      [0, 7, 5000],
      [1, 400, 3],
    ]),
  });
  expect(checkOf(report, 'splits/disjoint').violations).toBe(1);
});

test('two versions of a table of texts are not parallel, so one may be sorted alone', async () => {
  const write = (rows, answer) =>
    text(rows.map((at) => JSON.stringify({ question: `what is ${at} and one`, answer: `${answer} ${at + 1}` })));
  const [train, held] = [times(60, (at) => at), times(30, (at) => at + 60)];
  const base = {
    'train.jsonl': write(train, 'it is'),
    'test.jsonl': write(held, 'it is'),
    'train_long.jsonl': write(train, 'let us see'),
    'test_long.jsonl': write(held, 'let us see'),
  };
  expect((await auditFiles({ ...base, 'train.jsonl': write(train.toReversed(), 'it is') }, { base })).verdict).toBe(
    'pass',
  );
});

test('a reference follows its table to a new name', async () => {
  const { 'movies.csv': films, ...rest } = RATED;
  const report = await auditFiles({ ...rest, 'films.csv': films }, { base: RATED });
  expect(referencesIn(report)).toEqual(referencesIn(await auditFiles(RATED)));
});
