import { describe, expect, test } from '@jest/globals';
import { filesOf, generateRelease, pickleOf } from '../../scripts/generator/index.ts';
import { auditFiles, CATALOGUE, checkOf, failuresOf, listOf, TINY, TINY_MISALIGNED, within } from '../support/audit.ts';

const withConfig = (config, files = TINY) => ({ ...files, 'benchlint.yml': config });

const RECBOLE = {
  'ml.inter': 'user_id:token\titem_id:token\trating:float\nu1\t007\t4\nu2\t7\t5\n',
  'ml.item': 'item_id:token\ttitle:token_seq\n007\tDr No\n7\tSeven\n8\tUnlinked\n',
  'ml.kg': 'head_id:token\trelation_id:token\ttail_id:token\nm.a\tgenre\tm.x\nm.b\tgenre\tm.y\n',
  'ml.link': 'item_id:token\tentity_id:token\n007\tm.a\n7\tm.b\n',
};
const KGCN = {
  'item_index2entity_id.txt': '10\t0\n20\t1\n30\t2\n',
  'kg_final.txt': '0\t0\t3\n1\t0\t4\n2\t1\t4\n',
  'ratings_final.txt': '0\t0\t1\n0\t1\t0\n1\t2\t1\n1\t0\t0\n',
};
const TRIPLES = { 'train.txt': 'a\tlikes\tb\nb\tlikes\tc\nc\tknows\td\n', 'test.txt': 'a\tknows\tc\n' };

function npyOf(rows) {
  const header = `{'descr': '<i4', 'fortran_order': False, 'shape': (${rows.length}, ${rows[0].length}), }`.padEnd(117);
  return Buffer.concat([
    Buffer.from(`\x93NUMPY\x01\x00\x76\x00${header}\n`, 'latin1'),
    Buffer.from(Int32Array.from(rows.flat()).buffer),
  ]);
}

const ITEMS = 'id,sku\n007,a\n7,b\n9007199254740993,c\n';
const tables = (config, files) =>
  withConfig(`tables:\n  items: { path: items.csv, id: id, name: sku }\n  ${config}`, { 'items.csv': ITEMS, ...files });
const numbered = (config, files) => tables(config, { 'items.csv': 'id,sku\n0,a\n1,b\n2,c\n', ...files });
const SCHEMA = JSON.stringify({ type: 'object', required: ['n'], properties: { n: { type: 'integer', minimum: 0 } } });

/** Files, and every failure that they must give outside `plausibility/*`. */
const CASES = [
  ['a sound release', TINY, []],
  ['a pure renumbering fails one check alone', TINY_MISALIGNED, ['identity/item-is-entity . items 3']],
  [
    'a bad row is counted, and the others are still checked',
    { ...TINY, 'test.txt': '0 2\n1 x3\n2 1 3\n' },
    ['schema/well-formed . test.txt 1', 'splits/disjoint . train and test 1'],
  ],
  [
    'a huge ID is one violation',
    { ...TINY, 'kg_final.txt': `${TINY['kg_final.txt']}0 0 4000000000\n` },
    ['keys/in-range . triples tail 1'],
  ],
  ['missing lists are no finding', { 'train.txt': TINY['train.txt'], 'test.txt': TINY['test.txt'] }, []],
  [
    'the third column names the entity',
    { ...TINY, 'item_list.txt': 'org_id remap_id freebase_id\nA1 0 alien\nB2 1 brazil\nC3 2 casino\nD4 3 dune\n' },
    [],
  ],
  [
    'the config picks the first column',
    withConfig('sets: { s: { layout: kgat, item-name-column: 1 } }', {
      ...TINY,
      'item_list.txt': 'org_id remap_id year\nalien 0 y1\nbrazil 1 y2\ncasino 2 y3\ndune 3 y4\n',
    }),
    [],
  ],
  [
    'repeated names are compared at the ID first',
    {
      ...TINY,
      'item_list.txt': listOf(['x', 'x', 'casino', 'dune']),
      'entity_list.txt': listOf(['x', 'x', 'casino', 'dune', 'scifi', 'crime']),
    },
    ['keys/unique-names . items 1', 'keys/unique-names . entities 1', 'identity/one-to-one . items 2'],
  ],
  ['a user named like an item is not that item', { ...TINY, 'user_list.txt': listOf(['ann', 'alien', 'cyd']) }, []],
  [
    'halves of the training split are no leak',
    { ...TINY, 'train1.txt': '0 0\n1 1\n2 3\n', 'valid1.txt': '0 1\n1 3\n2 0\n' },
    [],
  ],
  [
    'a fold is checked within itself',
    { ...TINY, 'train_1.txt': '0 0 1\n', 'test_1.txt': '0 1\n' },
    ['splits/disjoint .#1 train and test 1'],
  ],

  [
    'recbole: a log of clicks has only types',
    { 'c.inter': 'label:float\tC1:token\tC2:token\n1\t\ta\n1\t\ta\nno\tb\t\n' },
    ['schema/rows . c.inter 1'],
  ],
  [
    'kgcn: a map of names with an index column',
    { ...KGCN, 'item_index2entity_id.txt': 'Unnamed: 0,item_id,entity_id\n0,a,0\n1,b,1\n2,c,2\n' },
    [],
  ],
  ['recbole: unlinked items and differing IDs are normal', RECBOLE, []],
  [
    'recbole: a link to no entity',
    { ...RECBOLE, 'ml.link': `${RECBOLE['ml.link']}8\tm.gone\n` },
    ['identity/item-has-entity . items 1'],
  ],
  [
    'recbole: two items with one entity',
    { ...RECBOLE, 'ml.link': `${RECBOLE['ml.link']}8\tm.a\n` },
    ['identity/one-to-one . items 2'],
  ],
  [
    'recbole: an unlisted item',
    { ...RECBOLE, 'ml.inter': `${RECBOLE['ml.inter']}u1\t07\t3\n` },
    ['keys/in-range . interactions item 1'],
  ],
  [
    'recbole: a value of the wrong type',
    { ...RECBOLE, 'ml.inter': `${RECBOLE['ml.inter']}u1\t8\thigh\n` },
    ['schema/rows . ml.inter 1'],
  ],
  [
    'recbole: split files',
    { 'ml.train.inter': RECBOLE['ml.inter'], 'ml.test.inter': 'user_id:token\titem_id:token\nu1\t007\nu1\t7\n' },
    ['splits/disjoint . train and test 1'],
  ],
  [
    'kgcn: a sound release with a fresh copy',
    {
      ...KGCN,
      'kg_final.npy': npyOf([
        [0, 0, 3],
        [1, 0, 4],
        [2, 1, 4],
      ]),
    },
    [],
  ],
  [
    'kgcn: a stale copy',
    {
      ...KGCN,
      'kg_final.npy': npyOf([
        [0, 0, 3],
        [1, 0, 4],
        [2, 0, 4],
      ]),
    },
    ['encodings/same-copy . kg_final.npy 2'],
  ],
  ['kgcn: the map need not be the identity', { ...KGCN, 'item_index2entity_id.txt': '10\t2\n20\t0\n30\t1\n' }, []],
  [
    'kgcn: the map points past the graph',
    { ...KGCN, 'item_index2entity_id.txt': '10\t0\n20\t1\n30\t99\n' },
    ['identity/item-has-entity . items 1'],
  ],
  [
    'kgcn: an entity without triples',
    { ...KGCN, 'kg_final.txt': '0\t0\t3\n2\t1\t4\n' },
    ['identity/item-has-facts . items 1'],
  ],
  [
    'kgcn: a negative for an unmapped item',
    { ...KGCN, 'ratings_final.txt': `${KGCN['ratings_final.txt']}1\t3\t0\n` },
    ['keys/in-range . ratings item 1'],
  ],
  ['triples: a sound release', TRIPLES, []],
  [
    'triples: a reversed pair',
    { ...TRIPLES, 'test.txt': 'b\tknows\ta\nb\tlikes\ta\na\tknows\tb\n' },
    ['splits/no-reversed-leak . test 2'],
  ],
  [
    'triples: a negative that is true is no leak, but a wrong negative',
    { ...TRIPLES, 'test.txt': 'a\tknows\tc\t1\na\tlikes\tb\t-1\n' },
    ['splits/negatives . test negatives 1'],
  ],
  [
    'openke: the relation comes last',
    {
      'entity2id.txt': '3\na\t0\nb\t1\nc\t2\n',
      'relation2id.txt': '1\nr\t0\n',
      'train2id.txt': '2\n0 1 0\n1 2 0\n',
      'test2id.txt': '2\n0 2 0\n0 1 0\n',
    },
    ['splits/disjoint . train and test 1'],
  ],
  [
    'libkge: the ID comes first',
    {
      'entity_ids.del': '0\t10\n1\t11\n2\t12\n',
      'relation_ids.del': '0\tr\n',
      'train.del': '0\t0\t1\n1\t0\t2\n',
      'test.del': '0\t0\t2\n',
    },
    [],
  ],

  [
    'tables: 007 is not 7, and 64-bit IDs are exact',
    tables('uses: { path: u.csv, references: { item: items } }', {
      'u.csv': 'item,n\n007,1\n7.0,2\n07,3\n9007199254740992,4\n,5\n',
    }),
    ['keys/in-range uses uses item 2', 'rows/intact-ids uses uses item 1'],
  ],
  [
    'tables: IDs are contiguous only on demand',
    tables('other: { path: o.csv, id: id, contiguous: true }', { 'o.csv': 'id\n0\n2\n' }),
    ['keys/contiguous-ids other other 1'],
  ],
  [
    'tables: a re-sorted table',
    numbered('f: { path: f.csv, id: row, name: sku, same-ids-as: items }', { 'f.csv': 'row,sku\n0,c\n1,b\n2,a\n' }),
    ['identity/item-is-entity f items 2'],
  ],
  [
    'tables: shards in natural order are one table',
    numbered('f: { path: "f/*.jsonl", name: sku, same-ids-as: items }', {
      'f/2.jsonl': '{"sku":"a"}\n{"sku":"b"}\n',
      'f/10.jsonl': '{"sku":"c"}\n',
    }),
    [],
  ],
  [
    'tables: an embedding with a row for each ID',
    numbered('e: { path: e.npy, same-ids-as: items }', { 'e.npy': npyOf([[1], [2], [3]]) }),
    [],
  ],
  [
    'tables: an embedding a row short',
    numbered('e: { path: e.npy, same-ids-as: items }', { 'e.npy': npyOf([[1], [2]]) }),
    ['keys/matrix-shape e e 1'],
  ],
  [
    'tables: splits that share a key',
    numbered('r: { splits: { train: a.csv, test: b.csv }, key: [u, i], references: { i: items } }', {
      'a.csv': 'u,i,stars\nx,0,1\ny,1,2\n',
      'b.csv': 'i;u\n0;x\n1;x\n',
    }),
    ['schema/same-columns r splits 1', 'splits/disjoint r train and test 1'],
  ],
  [
    'tables: text is missing or blank',
    numbered('t: { path: t.csv, id: id, text: [a, b], same-ids-as: items }', { 't.csv': 'id,a,b\n0,,x\n1, ,\n' }),
    ['schema/covers-items t items 2'],
  ],
  [
    'tables: rows against a schema',
    tables('t: { path: t.csv, schema: s.json }', { 't.csv': 'n,m\n1,a\n-1,b\nx,c\n,d\n', 's.json': SCHEMA }),
    ['schema/rows t t 3'],
  ],
  [
    "tables: the IDs of a file set's items",
    withConfig('sets: { kg: { layout: kgat } }\ntables: { t: { path: t.csv, id: id, name: title, same-ids-as: kg } }', {
      ...TINY,
      't.csv': 'id,title\n0,alien\n1,casino\n2,brazil\n3,dune\n',
    }),
    ['identity/item-is-entity t items 2'],
  ],

  [
    'expect: the stated counts',
    withConfig('expect: { users: 3, items: 4, entities: 6, interactions: 9, triples: 5, train: 6, split: [2, 1] }'),
    [],
  ],
  [
    'expect: other counts',
    withConfig('expect: { users: 5, split: [80, 20] }'),
    ['schema/expected-counts . users 2', 'schema/expected-counts . split 2'],
  ],
  [
    'expect: a split that is missing',
    withConfig('expect: { split: [60, 20, 20] }'),
    ['schema/expected-counts . split 1'],
  ],
  [
    "expect: a set's own overrules",
    withConfig('expect: { users: 5 }\nsets: { s: { layout: kgat, expect: { users: 3 } } }'),
    [],
  ],
];

test.each(CASES)('%s', async (_, files, failures) => {
  const report = await auditFiles(files);
  expect(report.obstacles).toEqual([]);
  expect(failuresOf(report, /^(?!plausibility)/)).toEqual(failures);
});

describe('what a finding says', () => {
  test('a misalignment names both lines and the right entity', async () => {
    expect(checkOf(await auditFiles(TINY_MISALIGNED), 'identity/item-is-entity').examples[0]).toEqual({
      path: 'item_list.txt',
      line: 2,
      message: 'ID 0 is `alien` in item_list.txt:2, but `scifi` in entity_list.txt:2. Its own entity is 2.',
      pairing: { id: '0', item: '`alien`', entity: '`scifi`' },
    });
  });

  test('an interaction in the graph names its relation', async () => {
    const files = {
      ...TINY,
      'entity_list.txt': `${TINY['entity_list.txt']}ann 6\n`,
      'kg_final.txt': `${TINY['kg_final.txt']}6 1 2\n6 1 0\n`,
    };
    expect(checkOf(await auditFiles(files), 'splits/not-in-graph').message).toBe(
      '1 of 3 held-out interactions is stated by a triple, through `inspired` (1).',
    );
  });

  test('a count that only repeats exceed is a warning that shows both figures', async () => {
    const report = await auditFiles(withConfig('expect: { test: 3 }', { ...TINY, 'test.txt': '0 2 2\n1 3\n2 1\n' }));
    expect(checkOf(report, 'schema/expected-counts')).toMatchObject({
      severity: 'warning',
      message: expect.stringContaining('4 rows, 3 distinct'),
    });
  });

  test('schema misfits are grouped by column and cause', async () => {
    const report = await auditFiles(
      tables('t: { path: t.csv, schema: s.json }', { 't.csv': 'n\n-1\n-2\nx\n', 's.json': SCHEMA }),
    );
    expect(checkOf(report, 'schema/rows').message).toMatch(/`n` must be >= 0 \(2\); `n` must be integer \(1\)/);
  });
});

describe('file sets that encode the same data', () => {
  const release = () => generateRelease({ users: 40, items: 30 });
  const comparisons = async (model) =>
    failuresOf(await auditFiles(filesOf(model)), /^encodings/).map((line) => line.replace(/ \d+$/, ''));

  test('the blame falls on the odd one, also when it comes first', async () => {
    const model = release();
    model.graphs['1hop'].test.pop();
    expect(await comparisons(model)).toEqual(['encodings/same-interactions kg/1hop test']);
  });

  test('matrices can outvote the only set with names', async () => {
    const model = generateRelease({ users: 40, items: 30, graphs: ['homo'] });
    model.graphs.homo.test.pop();
    expect(await comparisons(model)).toEqual(['encodings/same-interactions kg/homo test']);
  });

  test('two users of a matrix who swap an item keep their degrees, and are caught', async () => {
    const model = release();
    const { pairs } = model.matrices.general.train;
    const has = (user, item) => pairs.some((pair) => pair[0] === user && pair[1] === item);
    const [first] = pairs;
    const second = pairs.find(([user, item]) => !has(user, first[1]) && !has(first[0], item));
    [first[1], second[1]] = [second[1], first[1]];
    expect(await comparisons(model)).toEqual(['encodings/same-interactions general train']);
  });

  test('a test matrix under another numbering than its training matrix is caught', async () => {
    const model = release();
    const { test: matrix } = model.matrices.social;
    matrix.pairs = matrix.pairs.map(([user, item]) => [(user + 1) % 40, item]);
    expect(await comparisons(model)).toEqual(['encodings/same-interactions social test']);
  });

  test('the half repair aligns the names and is caught by its facts', async () => {
    const model = generateRelease({ users: 40, items: 30, misaligned: true, graphs: ['publish', '1hop', '2hop'] });
    const aligned = generateRelease({ users: 40, items: 30, graphs: ['publish', '1hop', '2hop'] });
    aligned.graphs['1hop'].triples = model.graphs['1hop'].triples;
    expect(failuresOf(await auditFiles(filesOf(aligned)), /^(encodings|identity\/item-is)/)).toEqual([
      expect.stringMatching(/^encodings\/same-facts kg\/1hop/),
    ]);
  });

  test('unrelated datasets in one folder are not compared', async () => {
    const other = { ...TINY, 'user_list.txt': listOf(['dee', 'eve', 'fay']) };
    const matrix = pickleOf({ shape: [9, 9], pairs: [[0, 0]] });
    const report = await auditFiles({ ...within('a', TINY), ...within('b', other), 'c/train_mat.pkl': matrix });
    expect(report.checks.filter(({ rule }) => rule.startsWith('encodings'))).toEqual([]);
    expect(report.verdict).toBe('pass');
  });

  test('a matrix of nearly the same size is said not to be compared', async () => {
    const model = release();
    for (const split of ['train', 'valid', 'test']) model.matrices.general[split].shape = [41, 30];
    expect((await auditFiles(filesOf(model))).notes).toEqual([expect.stringMatching(/^`general` has nearly the size/)]);
  });

  test('a missing validation split is a warning only beside a sibling that has one', async () => {
    const model = release();
    delete model.graphs.homo.valid;
    expect(failuresOf(await auditFiles(filesOf(model)), /^schema/)).toEqual(['schema/well-formed kg/homo files 1']);
  });

  test('a category matrix has a row for each item', async () => {
    const model = release();
    model.matrices.social.category = { shape: [29, 3], pairs: [[0, 0]] };
    expect(failuresOf(await auditFiles(filesOf(model)), CATALOGUE)).toEqual(['keys/matrix-shape social category 1']);
  });
});
