import { expect, test } from '@jest/globals';
import { pickleOf } from '../../scripts/generator/index.ts';
import { textOf } from '../formats/samples.ts';
import { GRID_FORMS, HEADER_FORMS, TEXT_FORMS } from '../formats/saved-forms.ts';
import { auditFiles, checkOf, failuresOf, TINY_MISALIGNED } from '../support/audit.ts';

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const rows = (count, cells) => times(count, (at) => `${cells(at).join('\t')}\n`).join('');
const errorsOf = (report) => failuresOf({ checks: report.checks.filter(({ severity }) => severity === 'error') });
const LEAK = ['splits/disjoint . train and test 1'];

const mapOf = (entity, name = 'item_index2entity_id.txt') => ({ [name]: rows(6, (at) => [at + 10, entity(at)]) });
const RATED = { 'ratings_final.txt': rows(12, (at) => [at >> 1, at % 6, at % 2]) };
const BY_ROW = { ...RATED, 'kg_final.txt': rows(6, (at) => [at, 0, 6 + (at % 2)]) };
const BY_COLUMN = { ...RATED, 'kg_final.txt': rows(6, (at) => [20 + at, 0, at % 2]) };
const YELP = {
  'y.inter': 'review_id:token\tuser_id:token\tbusiness_id:token\nr1\tann\tcafe\n',
  'y.item': 'city:token\tbusiness_id:token\nRome\tcafe\nRome\tbar\n',
};
const ITEMS = 'items: { path: items.csv, id: item_id }';
const TABLES = {
  'items.csv': 'item_id\n0\n1\n2\n',
  'train.csv': 'user_id,item_id\n1,0\n1,1\n2,1\n',
  'test.csv': 'user_id,item_id\n2,0\n',
};
const ratingsBy = (key) => `ratings: { splits: { train: train.csv, test: test.csv }, key: [${key}] }`;

test.each([
  ['a graph numbered by the rows of the map', { ...BY_ROW, ...mapOf((at) => 900 + at) }, []],
  ['the same, with most raw IDs inside the graph', { ...BY_ROW, ...mapOf((at) => [7, 6, 90, 91, 0, 1][at]) }, []],
  ['the same, sorted afterwards', { ...mapOf((at) => 900 + at), 'kg_final.txt': '0 0 7\n1 0 6\n' }, []],
  ['a graph numbered by the second column', { ...BY_COLUMN, ...mapOf((at) => 25 - at) }, []],
  [
    'the same, with a link that dangles',
    { ...BY_COLUMN, ...mapOf((at) => (at ? 25 - at : 99)) },
    ['identity/item-has-entity . items 1'],
  ],
  ['a map to named entities', { ...BY_ROW, ...mapOf((at) => `b8-${at}`) }, []],
  [
    'a map to named entities, one not in the raw graph',
    { ...BY_ROW, ...mapOf((at) => `b8-${at}`), 'kg.txt': rows(5, (at) => [`b8-${at}`, 'author', 'f-1']) },
    ['identity/item-has-entity . items 1'],
  ],
  [
    "RippleNet's map, and its graph in two parts",
    {
      ...mapOf((at) => [5, 4, 3, 2, 1, 99][at], 'item_index2entity_id_rehashed.txt'),
      'kg_part1_rehashed.txt': '1\tgenre\t2\n',
      'kg_part2_rehashed.txt': '4\tgenre\t7\n',
    },
    ['identity/item-has-entity . items 1'],
  ],
  ['RecBole fields with other names', YELP, []],
  [
    'the same, with an unlisted item',
    { ...YELP, 'y.inter': `${YELP['y.inter']}r2\tann\tpub\n` },
    ['keys/in-range . interactions item 1'],
  ],
  ['a raw graph that spells its relations out', { 'train.txt': '0 1 2\n', 'kg.txt': '1\tgenre\t5\n2\tgenre\t5\n' }, []],
  [
    'misaligned lists beside splits of triples',
    { ...TINY_MISALIGNED, 'train.txt': 'alien\tgenre\tscifi\n', 'test.txt': 'dune\tgenre\tscifi\n' },
    ['identity/item-is-entity . items 3'],
  ],
  [
    'misaligned lists, one of them declared as a table too',
    { ...TINY_MISALIGNED, 'benchlint.yml': 'tables: { i: { path: item_list.txt, id: remap_id, delimiter: " " } }' },
    ['identity/item-is-entity . items 3'],
  ],
  [
    "OpenKE's files beside users and items",
    { 'train.txt': '0 1\n', 'train2id.txt': '1\n0 1 0\n', 'test2id.txt': '1\n0 1 0\n' },
    ['splits/disjoint .#triples train and test 1'],
  ],
  [
    'triples of two relations, which look like labels',
    {
      'train.txt': rows(30, (at) => [at % 7, at + 20, at % 2]),
      'test.txt': '0\t20\t0\n',
      'relation2id.txt': 'a\t0\nb\t1\n',
    },
    LEAK,
  ],
  [
    'triples of numbers whose heads differ',
    { 'train.txt': rows(30, (at) => [at * 13, at % 4, at + 200]), 'test.txt': '0 0 999\n' },
    [],
  ],
  [
    'WordNet with the relation last',
    { 'train.txt': rows(60, (at) => [`0${at}`, `05${at}`, `_r${at % 3}`]), 'test.txt': '00\t050\t_r0\n' },
    LEAK,
  ],
  [
    'play counts',
    { 'train.txt': rows(60, (at) => [at >> 2, at * 3, 1 + ((at * at) % 37)]), 'test.txt': '0 0 4\n' },
    LEAK,
  ],
  [
    'shuffled ratings with times',
    { 'train.txt': rows(12, (at) => [at * 7, at, 1 + (at % 5), 9e8 + at]), 'test.txt': '7 77 2 900000001\n' },
    [],
  ],
  [
    'labels in the test split alone',
    { 'train.txt': rows(20, (at) => [at, 1]), 'test.txt': rows(40, (at) => [at >> 1, at + 20, at % 2]) },
    [],
  ],
  [
    'a line that came twice',
    { 'train.txt': `${rows(10, (at) => [at, at + 20, at + 40])}9 29 49\n`, 'test.txt': '0 40\n' },
    LEAK,
  ],
  [
    'what Spark leaves among shards',
    {
      'f/a.csv': 'row\n0\n',
      'f/b.csv': 'row\n0\n',
      'f/_SUCCESS': '',
      'f/.a.csv.crc': 'x',
      'benchlint.yml': 'tables: { f: { path: f, id: row } }',
    },
    ['keys/unique-ids f f 1'],
  ],
  [
    'a key that starts with the item',
    {
      ...TABLES,
      'train.csv': `${TABLES['train.csv']}2,2\n`,
      'benchlint.yml': `tables: { ${ratingsBy('item_id, user_id')} }\nexpect: { users: 2, items: 3 }`,
    },
    [],
  ],
  [
    'stated counts beside a table of tags',
    {
      ...TABLES,
      'tags.csv': 'item_id,tag\n0,x\n',
      'benchlint.yml': `tables: { ${ITEMS}, ${ratingsBy('user_id, item_id')}, tags: { path: tags.csv, key: [item_id, tag] } }\nexpect: { users: 2, interactions: 5 }`,
    },
    ['schema/expected-counts ratings interactions 1'],
  ],
  [
    'stated counts of a set that has only folds',
    {
      'train_1.txt': '0 1\n',
      'test_1.txt': '0 2\n',
      'benchlint.yml': 'sets: { s: { layout: kgat, expect: { users: 5 } } }',
    },
    ['schema/expected-counts s#1 users 4'],
  ],
])('%s', async (_, files, errors) => {
  const report = await auditFiles(files);
  expect([report.verdict, errorsOf(report)]).toEqual([errors.length > 0 ? 'fail' : 'pass', errors]);
});

test.each([
  ['lists of image numbers', rows(30, (at) => [`00${at}`]), 'pass'],
  ['measurements', rows(30, (at) => [at + 0.5, 1.5, 2.5, 3, 4, 5, 1]), 'fail'],
  ['heights, weights and ages', rows(30, (at) => [150 + ((7 * at) % 23), 50 + (at % 17), 20 + (at % 7)]), 'fail'],
])('%s are a plain table, whose copy is a leak', async (_, text, verdict) => {
  const report = await auditFiles({ 'train.txt': text, 'test.txt': text });
  expect([report.verdict, report.sets[0].layout]).toEqual([verdict, 'tables']);
  expect(failuresOf(report)).toEqual([expect.stringMatching(/^splits\/\S+ splits train and test 30$/)]);
});

test('a test matrix says that it lacks its training matrix, even beside those of single behaviours', async () => {
  const matrix = pickleOf({ shape: [2, 2], pairs: [[0, 1]] });
  const report = await auditFiles({ 'train_mat_buy.pkl': matrix, 'test_mat.pkl': matrix });
  expect(checkOf(report, 'schema/well-formed', 'files').message).toContain('`train_mat.pkl`');
});

test('sets that have nothing to compare are refused under same-data', async () => {
  const files = { 'a/train.txt': 'a\tr\tb\n', 'b/train.txt': 'a\tr\tc\n', 'benchlint.yml': 'same-data: [[a, b]]' };
  expect((await auditFiles(files)).obstacles[0].message).toContain('no users, items or graph');
});

const grid = (header, cells, from = 0) => ({ header, delimiter: '\t', grid: times(12, (at) => cells(at + from)) });
const splitsOf = (header, cells) => ({ 'train.txt': grid(header, cells), 'test.txt': grid(header, cells, 11) });
const TRIPLE = ['head', 'relation', 'tail'];

test.each([
  ['ratings', splitsOf(['user_id', 'item_id', 'rating'], (at) => [at >> 1, at + 3, 1 + (at % 5)])],
  ['triples of names', splitsOf(TRIPLE, (at) => [`e${at}`, `r${at % 2}`, `e${at + 1}`])],
  ['triples of numbers', splitsOf(TRIPLE, (at) => [at >> 1, at % 3, at + 40])],
  ['triples of numbers with named relations', splitsOf(TRIPLE, (at) => [at + 100, `_r${at % 2}`, at + 101])],
  [
    'a map and its graphs',
    {
      'item_index2entity_id.txt': grid(['item_id', 'entity_id'], (at) => [at * 2 + 5, at]),
      'kg.txt': grid(TRIPLE, (at) => [at, 'genre', 12]),
      'kg_final.txt': grid(TRIPLE, (at) => [at, 0, 12], 1),
    },
  ],
])('%s give the same audit in every saved form', async (_, samples) => {
  const outcome = async (save) => {
    const report = await auditFiles(
      Object.fromEntries(Object.entries(samples).map(([path, one]) => [path, save(one)])),
    );
    return [report.sets, failuresOf(report)];
  };
  const clean = await outcome(textOf);
  const textForms = Object.entries(TEXT_FORMS).map(([name, save]) => [name, (sample) => save(textOf(sample))]);
  for (const [name, save] of [...textForms, ...Object.entries({ ...GRID_FORMS, ...HEADER_FORMS })])
    expect([name, await outcome(save)]).toEqual([name, clean]);
});
