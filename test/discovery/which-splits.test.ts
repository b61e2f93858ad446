import { EMPTY_DICT, integer, pickled, tuple } from '../../scripts/generator/opcodes.ts';
import { overviewOf } from '../../src/reporters/review/overview.ts';
import { matOf } from '../formats/array-files.ts';
import { auditFiles, checkOf, failuresOf } from '../support/audit.ts';
import { lines, texts, warningsOn, wordFor } from '../support/small-tables.ts';

test.each([
  ['sample-test.csv', []],
  ['test_predictions.csv', []],
  ['test_hard.csv', ['splits/no-shared-text splits train and test_hard 10']],
])('%s beside a plain test, with rows of training, gives %j', async (name, expected) => {
  const files = { 'train.csv': texts(0, 100), 'test.csv': texts(100, 40), [name]: texts(90, 40) };
  expect(await warningsOn(files)).toEqual(expected);
});

test('`test_sample` is the test split where there is no other', async () => {
  const found = await warningsOn({ 'train.csv': texts(0, 100), 'test_sample.csv': texts(90, 40) });
  expect(found).toEqual(['splits/no-shared-text splits train and test 10']);
});

test('a file without the header of the splits is read as a table of its own', async () => {
  const split = (from) =>
    `Right one1,Wrong one1\n${lines(30, (at) => `It is ${from + at} now,It is not ${from + at}`)}`;
  const answers = lines(30, (at) => `It is ${at + 900} now,So it is ${at}`);
  const { coverage } = await auditFiles({ 'train.csv': split(0), 'test.csv': split(50), 'test_key.csv': answers });
  expect(coverage).toMatchObject({ read: 3, unread: 0 });
});

describe.each(['csv', 'tsv', 'txt'])('a .%s split that is only a header of unusual names', (ending) => {
  const row = (...cells) => cells.join(ending === 'csv' ? ',' : '\t');
  const header = `${row('src', 'tgt', 'tgt_aug')}\n`;
  const full =
    header + lines(50, (at) => row(...['this is one', 'das ist', 'dies ist'].map((one) => `${one} ${at} a b c d e`)));

  test('warns as training', async () => {
    const report = await auditFiles({ [`train.${ending}`]: header, [`test.${ending}`]: full });
    expect(report.checks.filter(({ status }) => status === 'failed').map(({ message }) => message)).toEqual([
      'The training split is only a header.',
    ]);
  });

  test('is empty as a test split', async () => {
    const { obstacles } = await auditFiles({ [`train.${ending}`]: full, [`test.${ending}`]: header });
    expect(obstacles[0].message).toMatch(/holds no rows/);
  });
});

test('training without rows may lack a column', async () => {
  const held = (from) => `ID,tweet,label\n${lines(30, (at) => `t${from + at},This is text ${from + at},l${at % 3}`)}`;
  const report = await auditFiles({ 'train.csv': 'tweet,label\n', 'dev.csv': held(0), 'test.csv': held(30) });
  expect([report.verdict, failuresOf(report)]).toEqual(['pass', ['schema/well-formed splits train 1']]);
});

test('named triples without training are no labelled texts', async () => {
  const triples = (from) =>
    lines(60, (at) => `Drug ${(from + at) % 31}\t${['TREATS', 'CAUSES'][at % 2]}\tDrug ${(from + at) % 37} acid`);
  const found = await warningsOn({ 'valid_names.tsv': triples(0), 'test_names.tsv': triples(58) });
  expect(found).toEqual(['splits/disjoint . valid and test 2']);
});

test('a pickled dictionary that groups quadruples by their head keeps their times', async () => {
  const rowsOf = (head, from) =>
    [0, 1, 2].map((time) => tuple(...[head, head % 4, (head * 7 + 1) % 60, from + 24 * time].map(integer)));
  const grouped = (from) =>
    pickled(2, [
      EMPTY_DICT,
      ...Array.from({ length: 60 }, (_, head) => [...integer(head), ...tuple(...rowsOf(head, from)), 's']).flat(),
    ]);
  const report = await auditFiles({ 'kg_train.pkl': grouped(1000), 'kg_test.pkl': grouped(2000) });
  expect([failuresOf(report), report.coverage.read]).toEqual([[], 2]);
});

test("a split's folder may have one for each language, which are compared apart", async () => {
  const files = {
    'train/de/news.csv': texts(0, 100),
    'test/de/news.csv': texts(95, 40),
    'train/fr/news.csv': texts(100, 100),
    'test/fr/news.csv': texts(300, 40),
  };
  expect(await warningsOn(files)).toEqual(['splits/no-shared-text de/news train and test 5']);
});

test.each([
  [20, ['splits/no-shared-text splits train and test 20']],
  [19, []],
])('a test split that is training over again, with %i distinct rows', async (distinct, expected) => {
  const events = `unused,kind,level\n${lines(400, (at) => `,k${(at % distinct) % 5},l${Math.floor((at % distinct) / 5)}`)}`;
  const report = await auditFiles({ 'train.csv': events, 'test.csv': events, 'a.csv': texts(0, 30) });
  expect(failuresOf(report, /^splits/)).toEqual(expected);
});

test('a further split stays one where a small split shows its header only beside the others', async () => {
  const said = (from, count) =>
    `utt\tpol\n${lines(count, (at) => `This is text ${from + at}\t${['up', 'down'][at % 2]}`)}`;
  const files = { 'train.tsv': said(0, 100), 'dev.tsv': said(100, 4), 'test.tsv': said(200, 40) };
  expect(await warningsOn({ ...files, 'test_hard.tsv': said(98, 2) + said(300, 40).slice(8) })).toEqual([
    'splits/no-shared-text splits train and test_hard 2',
  ]);
});

test('a test split may withhold its target, also where its only text is a caption', async () => {
  const split = (from, hasTarget) =>
    lines(40, (at) =>
      JSON.stringify({
        target: hasTarget ? `B${at}x` : undefined,
        candidate: `A${from + at}`,
        captions: [`is red ${at}`],
      }),
    );
  expect(await warningsOn({ 'train.jsonl': split(0, true), 'test.jsonl': split(50, false) })).toEqual([]);
});

test.each([
  [49, {}, 3],
  [50, {}, 0],
  [49, { 'relation2id.txt': `100\n${lines(100, (at) => `r${at}\t${at}`)}` }, 0],
])("OpenKE's names with second IDs up to %i of 99, beside %j", async (largest, lists, reversed) => {
  const row = (at) => [at % 100, at % (largest + 1), (at * 7 + Math.floor(at / 100)) % 100];
  const test = lines(3, (at) =>
    row(at + 1)
      .reverse()
      .join(' '),
  );
  const report = await auditFiles({
    ...lists,
    'train2id.txt': lines(300, (at) => row(at).join(' ')),
    'test2id.txt': test,
  });
  expect(checkOf(report, 'splits/no-reversed-leak', 'test').violations).toBe(reversed);
});

test.each([
  ['60\t90\t11', 40, []],
  ['60\t90\t10', 40, ['splits/disjoint . train and test 1']],
  ['60\t90\t11', 39, ['splits/disjoint . train and test 1']],
])('%j above %i ratings of each split states their sizes, or gives %j', async (first, rows, expected) => {
  const rated = (from) => `${first}\n${lines(rows, (at) => `${at % 20}\t${(at + from) % 80}\t${1 + (at % 5)}`)}`;
  const report = await auditFiles({ 'train.txt': rated(0), 'test.txt': rated(1) });
  expect(failuresOf(report, /disjoint|well-formed/)).toEqual(expected);
});

test('a dataset in a folder that is named like a split keeps its own splits', async () => {
  const files = { 'eval/news/train.csv': texts(0, 100), 'eval/news/test.csv': texts(95, 40) };
  expect(await warningsOn(files)).toEqual(['splits/no-shared-text eval/news train and test 5']);
});

test('splits that nothing tells apart are not said to be absent', async () => {
  const tokens = (from) => `sentence_id,word,tag\n${lines(90, (at) => `${from + (at >> 3)},w${at % 11},O`)}`;
  const report = await auditFiles({ 'train.csv': tokens(0), 'test.csv': tokens(50), 'a.csv': texts(0, 30) });
  expect(overviewOf(report)).toContainEqual(['Leaks', 'not checked']);
});

test('sizes may stand below comments, and be written as floats', async () => {
  const edges = lines(60, (at) => `${at % 20} ${at} 1`);
  const { sets } = await auditFiles({ 'train.txt': `% general\n20.0 60.0 60.0\n${edges}`, 'test.txt': '1 2 1\n' });
  expect(sets[0].counts.train).toBe(60);
});

test.each([
  ['News2013Train/news.csv', 'News2013Test/news.csv', 'news-2013/news'],
  ['train/web_development/news.csv', 'test/web_development/news.csv', 'web_development/news'],
  ['datatraining.csv', 'datatest.csv', 'splits'],
  ['train/europe/de/news.csv', 'test/europe/de/news.csv', 'europe/de/news'],
])('%s and %s are the splits of one table', async (training, test, set) => {
  expect(await warningsOn({ [training]: texts(0, 100), [test]: texts(95, 40) })).toEqual([
    `splits/no-shared-text ${set} train and test 5`,
  ]);
});

test('the tables of a folder such as `shop_train` join each other, and are no splits', async () => {
  const shop = (folder, strays) => ({
    [`${folder}/products.csv`]: `product_id,name\n${lines(50, (at) => `p${at},${wordFor(at)}`)}`,
    [`${folder}/orders.csv`]: `product_id,amount\n${lines(200, (at) => `p${at < strays ? 900 : at % 50},${at}`)}`,
  });
  expect(await warningsOn({ ...shop('shop_train', 0), ...shop('shop_test', 2) })).toEqual([
    'keys/in-range shop_test/orders shop_test/orders product_id 2',
  ]);
});

test.each([
  [10, 10],
  [11, 0],
])('%i numbered graphs in each split give %i pairs of splits', async (count, pairs) => {
  const graph = (step) =>
    JSON.stringify({ edges: Array.from({ length: 60 }, (_, at) => [at % 30, (step * at + 1) % 31]) });
  const split = (name, step) => Array.from({ length: count }, (_, at) => [`${name}/${at}.json`, graph(step)]);
  const report = await auditFiles({
    ...Object.fromEntries([...split('train', 3), ...split('test', 7)]),
    'a.csv': texts(0, 30),
  });
  expect(report.checks.filter(({ rule }) => /disjoint|shared-text/.test(rule))).toHaveLength(pairs);
});

test('splits that MATLAB saved are not read as text', async () => {
  const pairs = (step) => matOf({ list: Array.from({ length: 60 }, (_, at) => [at % 30, (step * at) % 31]) });
  const report = await auditFiles({ 'a.csv': texts(0, 30), 'train_list.mat': pairs(3), 'test_list.mat': pairs(7) });
  expect(report.obstacles).toEqual([]);
});
