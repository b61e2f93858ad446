// A column gets a role only where the rest of its row bears that out.
import { npzOf } from '../formats/array-files.ts';
import { auditFiles, checkOf, failuresOf } from '../support/audit.ts';
import { lines, warningsOn, wordFor } from '../support/small-tables.ts';

const jsonLines = (count, make) => lines(count, (at) => JSON.stringify(make(at)));
const sentence = (at) => `the ${wordFor(at)} of ${wordFor(7 * at)} is here`;

describe('triples with qualifiers in lists', () => {
  const statements = (from, count) =>
    jsonLines(count, (at) => ({
      subject: `Q${at % 40}`,
      relation: `P${at % 4}`,
      object: `Q${(7 * at) % 40}`,
      P2: [`Q${1000 + ((from + at) % 700)}`],
    }));

  test('may share their main triple', async () => {
    expect(await warningsOn({ 'train.jsonl': statements(0, 400), 'test.jsonl': statements(400, 80) })).toEqual([]);
  });

  test('still leak as whole rows', async () => {
    const report = await auditFiles({ 'train.jsonl': statements(0, 400), 'test.jsonl': statements(0, 80) });
    expect([report.verdict, failuresOf(report)]).toEqual(['fail', ['splits/no-shared-text splits train and test 80']]);
  });
});

test('an item that training has only in its histories is no new one', async () => {
  const sessions = (from, count) =>
    `user_id\titem_id_list\titem_id\n${lines(count, (at) => `${at % 30}\t${at % 50} ${100 + (at % 20)}\t${from + (at % 19)}`)}`;
  expect(await warningsOn({ 'train.tsv': sessions(0, 200), 'test.tsv': sessions(100, 30) })).toEqual([]);
});

test.each([
  ['1\n1.0\n', []],
  [`${wordFor(3)}\n`, ['keys/unique-ids words words 1']],
])('a list of words that ends in %j', async (end, expected) => {
  const words = `${lines(300, (at) => `w${at}`).replace('w3\n', `${wordFor(3)}\n`)}${end}`;
  const uses = `word,count\n${lines(400, (at) => `w${10 + (at % 200)},${at}`)}`;
  expect(await warningsOn({ 'words.txt': words, 'uses.csv': uses })).toEqual(expected);
});

test.each([
  ['brand,label', ['rows/one-label offers offers label 1']],
  ['brand,category', ['rows/one-label offers offers category 1']],
  ['brand,size,label', ['rows/one-label offers offers label 1']],
  ['brand,size,category', []],
])('a title that a catalogue has twice, with two values in the last of `%s`', async (columns, expected) => {
  const attributes = columns.split(',').slice(1).fill('same');
  const rows = lines(101, (at) => [at, sentence(at % 100), ...attributes, 'abc'[at % 3]].join());
  expect(await warningsOn({ 'offers.csv': `id,title,${columns}\n${rows}` })).toEqual(expected);
});

test('a `title` of lists is no name', async () => {
  const papers = jsonLines(30, (at) => ({ id: `p${at}`, title: [sentence(at)] }));
  expect(await warningsOn({ 'papers.jsonl': papers })).toEqual([]);
});

test.each([
  [99, ['schema/well-formed all all 99']],
  [100, []],
])('a column of splits that is blank in %i of 200 rows', async (blanks, expected) => {
  const table = lines(200, (at) => `${sentence(at)},${at < 200 - blanks ? ['train', 'test'][at % 2] : ''}`);
  expect(await warningsOn({ 'all.csv': `text,task\n${table}` })).toEqual(expected);
});

describe('lists of fractions', () => {
  const clips = (lengthAt) =>
    jsonLines(50, (at) => ({ id: `c${at}`, scores: Array.from({ length: lengthAt(at) }, (_, i) => at + i + 0.5) }));

  test.each([
    [3, ['schema/well-formed clips clips scores 33']],
    [4, []],
  ])('of %i lengths give %j', async (lengths, expected) => {
    expect(await warningsOn({ 'clips.jsonl': clips((at) => 10 + (at % lengths)) })).toEqual(expected);
  });

  test('of which one is short only warn, unless the base was even', async () => {
    const files = { 'clips.jsonl': clips((at) => (at === 9 ? 11 : 12)) };
    const alone = await auditFiles(files);
    const changed = await auditFiles(files, { base: { 'clips.jsonl': clips(() => 12) } });
    expect(checkOf(alone, 'schema/well-formed', 'clips scores')).toMatchObject({ severity: 'warning', violations: 1 });
    expect(changed.verdict).toBe('fail');
  });
});

test('a row of `x` and a row of `y` are a curve, and no features with labels', async () => {
  const row = [Array.from({ length: 30 }, (_, at) => at / 2)];
  const files = { 'items.csv': `id,name\n${lines(30, (at) => `${at},${wordFor(at)}`)}` };
  expect(await warningsOn({ ...files, 'curve.npz': npzOf({ x: row, y: row }) })).toEqual([]);
});

test("beside a `target`, an `answer` may be a model's", async () => {
  const row = (at, target) =>
    JSON.stringify({ question: `Which is ${at}?`, choices: ['one', 'two'], answer: at % 9 ? 'A' : 'None', target });
  expect(await warningsOn({ 'traces.jsonl': lines(40, (at) => row(at, 'AB'[at % 2])) })).toEqual([]);
  expect(await warningsOn({ 'traces.jsonl': lines(40, (at) => row(at, 'one')) })).toEqual([
    'rows/consistent traces traces answer 5',
  ]);
});

test('a program in `buggy_code` is no ID, and so needs no name of its own', async () => {
  const row = (at) =>
    JSON.stringify({
      slug: `sum-${at % 37}`,
      level: at % 3,
      buggy_code: `int sum(int a) { return a + ${at}; } // adds`,
    });
  expect(await warningsOn({ 'bugs.jsonl': lines(40, row) })).toEqual([]);
});

test.each([
  ['category', []],
  ['label', ['splits/seen-classes splits test 3']],
])('a `%s` that only test fills gives %j', async (column, expected) => {
  const split = (from, valueAt) => jsonLines(60, (at) => ({ text: sentence(from + at), [column]: valueAt(at) }));
  const files = { 'train.jsonl': split(0, () => null), 'test.jsonl': split(100, (at) => `kind ${'abc'[at % 3]}`) };
  expect(await warningsOn(files)).toEqual(expected);
});

test('a row that is there twice is a repeat, with or without a blank cell', async () => {
  const film = (at) => `${sentence(at % 98)},${at % 98 === 0 ? '' : 1900 + (at % 98)},${(at % 98) % 7}`;
  const { checks } = await auditFiles({ 'films.csv': `plot,year,stars\n${lines(100, film)}` });
  expect(checks.find(({ rule }) => rule === 'keys/unique-rows')).toMatchObject({
    violations: 2,
    // What 1.1.0 gives for this file.
    formerFingerprint: '0641732967966ea2',
  });
});

test.each([
  [40, 10, []],
  [39, 10, ['splits/disjoint']],
  [40, 11, ['splits/disjoint']],
])('200 lines, of which %i start as an earlier one and each %ith returns to its start', async (again, step, rules) => {
  const line = (at, from) => {
    const first = at < 200 - again ? at : at - 100;
    const items = Array.from({ length: 2 + (at % 5) }, (_, place) => from + 7 * at + place);
    return [first, 999, ...items, ...(at % step === 0 || at === 1 ? [first] : [])].join(' ');
  };
  const report = await auditFiles({
    'train.txt': lines(200, (at) => line(at, 1000)),
    'test.txt': lines(200, (at) => line(at, 5000)),
  });
  expect(failuresOf(report, /disjoint|shared/).map((one) => one.split(' ')[0])).toEqual(rules);
});

test.each([
  ['', []],
  ['item_id,rating\n', ['rows/intact-ids']],
])('references that are all floats, below the header %j', async (header, rules) => {
  const files = {
    'items.csv': `item_id,name\n${lines(200, (at) => `${1000 + 7 * at},${wordFor(at)}`)}`,
    'uses.csv': header + lines(600, (at) => `${1000 + 7 * (at % 200)}.0,${at % 5}.5`),
  };
  const report = await auditFiles(files);
  expect(checkOf(report, 'keys/in-range').status).toBe('passed');
  expect(failuresOf(report).map((one) => one.split(' ')[0])).toEqual(rules);
});
