import { describe, expect, test } from '@jest/globals';
import { candidatesAmong } from '../../src/discovery/data-files.ts';
import { auditFiles, failuresOf } from '../support/audit.ts';
import { times } from './families/made-up.ts';

const lines = (rows) => `${rows.join('\n')}\n`;
const slipped = (rows) => [...rows.slice(1), rows[0]];

describe.each([
  ['a list', 'test.json', (passages) => JSON.stringify(passages)],
  ['JSON Lines', 'test.jsonl', (passages) => lines(passages.map((one) => JSON.stringify(one)))],
  ['arrays', 'test.json', (passages) => JSON.stringify(passages.map((one, at) => [`p${at}`, [one]]))],
  ['a wrapper', 'test.json', (passages) => JSON.stringify({ version: 1, data: passages })],
  ['articles', 'test.json', (passages) => JSON.stringify(passages.map((one) => ({ title: 'T', paragraphs: [one] })))],
])('questions inside the passages of %s', (_, path, write) => {
  const ANSWERS = times(40, (at) => ({ text: `town ${at}`, answer_start: at % 2 ? 17 : 3 }));
  const fileOf = (answers) => ({
    [path]: write([
      { context: 'Nothing is asked of this one.', items: [] },
      ...times(20, (at) => ({
        context: `${`In town ${2 * at}`.padEnd(13)}and town ${2 * at + 1} it rained.`,
        items: [2 * at, 2 * at + 1].map((row) => ({
          question: `Which town is number ${row}?`,
          answers: [answers[row]],
        })),
      })),
    ]),
  });

  test('are rows, whose offsets are checked', async () => {
    expect(failuresOf(await auditFiles(fileOf(ANSWERS)))).toEqual([]);
    const wrong = ANSWERS.with(7, { text: 'town 7', answer_start: 16 });
    expect(failuresOf(await auditFiles(fileOf(wrong)))).toEqual([expect.stringMatching(/^rows.consistent .* 1$/)]);
  });

  test('fail against the base where the answers slipped', async () => {
    const report = await auditFiles(fileOf(slipped(ANSWERS)), { base: fileOf(ANSWERS) });
    expect(failuresOf(report, /stable-pairing/)).toHaveLength(1);
  });
});

test('a lone file of texts with lists of intents is read', async () => {
  const rows = times(20, (at) => ({ text: `Please block card number ${at}`, intents: ['card', 'block'] }));
  const { files } = await auditFiles({ 'fold0.json': JSON.stringify(rows) });
  expect(files).toMatchObject([{ checked: true }]);
});

describe('files without IDs fail against the base where they slipped', () => {
  const letter = (at) => 'ABCD'[((at * at * 7) % 31) % 4];
  const answers = (rows) => times(rows, (at) => times(4, (question) => letter(at + 5 * question)).join('\t'));
  const stories = (split, rows) =>
    lines(times(rows, (at) => `${split}.${at}\tThe ${split} story number ${at} is short.`));
  const features = lines(times(120, (at) => times(8, (column) => ((at * 8 + column) * 37) % 1009).join(' ')));

  test.each([
    [
      'the answers to several questions a row',
      { 'train.tsv': stories('train', 40), 'test.tsv': stories('test', 30), 'train.ans': lines(answers(40)) },
      'test.ans',
      answers(30),
    ],
    ['sorted labels beside a matrix', { 'a.feature': features }, 'a.label', times(120, (at) => Math.floor(at / 40))],
  ])('%s', async (_, others, path, rows) => {
    const report = await auditFiles(
      { ...others, [path]: lines(slipped(rows)) },
      { base: { ...others, [path]: lines(rows) } },
    );
    expect(failuresOf(report, /stable-pairing/)).toHaveLength(1);
  });
});

test('two documents on one form are no parallel text', async () => {
  const lengthAt = (at, seed) => 2 + (((at + 3) * (at + 3) * (at < 25 ? 7 : seed)) % 37);
  const document = (rows, seed) => lines(times(rows, (at) => `${'la '.repeat(lengthAt(at, seed))}${seed} ${at}`));
  const { checks } = await auditFiles({ 'ed1court.txt': document(300, 11), 'ac1court.txt': document(400, 29) });
  expect(checks.filter(({ rule }) => rule === 'keys/matrix-shape')).toEqual([]);
});

test('options inside `question`, as ARC has them, hold the answer', async () => {
  const choices = ['A', 'B', 'C'].map((label) => ({ label, text: `the option ${label}` }));
  const row = (at) => ({
    id: `q${at}`,
    question: { stem: `What is ${at}?`, choices },
    answerKey: at === 5 ? 'D' : 'B',
  });
  const report = await auditFiles({ 'test.jsonl': lines(times(30, (at) => JSON.stringify(row(at)))) });
  expect(failuresOf(report)).toEqual([expect.stringMatching(/^rows.consistent .* 1$/)]);
});

test('judgments without their documents still refer to the queries', async () => {
  const queries = lines(times(5, (at) => `${at}\twhat is thing ${at}`));
  const report = await auditFiles({
    'queries.tsv': queries,
    'qrels.tsv': lines(times(6, (at) => `${at}\tdoc_${at}\t1`)),
  });
  expect(failuresOf(report)).toEqual([expect.stringMatching(/^keys.in-range .* 1$/)]);
});

describe('a lone file of tagged sentences', () => {
  const sentence = (at) => `Flight O\nLH${at} B-FLIGHT\nleft O\nRome B-LOC\n`;

  test('is read', async () => {
    expect((await auditFiles({ 'pud.conll': lines(times(30, sentence)) })).files).toMatchObject([{ checked: true }]);
  });

  test('is read beside other tables', async () => {
    const files = { 'pud.conll': lines(times(30, sentence)), 'items.csv': 'id,name\n1,a\n2,b\n' };
    expect((await auditFiles(files)).files).toMatchObject([{ checked: true }, { checked: true }]);
  });
});

test.each([
  [4, ['rows/consistent']],
  [2, []],
])('`answers` are the options beside a label of %i values', async (labels, rules) => {
  const row = (at) => ({
    question: `What is thing ${at}?`,
    answers: times(at === 5 ? 1 : 4, (option) => `the option ${option}`),
    label: at % labels,
  });
  const report = await auditFiles({ 'val.json': JSON.stringify(times(30, row)) });
  expect(failuresOf(report).map((failure) => failure.split(' ')[0])).toEqual(rules);
});

describe('`12.0` for the ID 12', () => {
  const movies = lines(['movie_id,title', ...times(30, (at) => `${at},The film ${at}`)]);
  const csv = lines(['user_id,movie_id', ...times(90, (at) => `u${at % 7},${at % 29}.0`)]);
  const json = (quote) =>
    lines(times(90, (at) => `{"user_id": "u${at % 7}", "movie_id": ${quote}${at % 29}.0${quote}}`));
  const tables = {
    movies: { path: 'movies.csv', id: 'movie_id' },
    seen: { path: 'seen.csv', references: { movie_id: 'movies' }, columns: { movie_id: { is: 'id' } } },
  };

  test.each([
    ['is reported in CSV', { 'seen.csv': csv }, 1],
    ['passes as a number in JSON', { 'seen.jsonl': json('') }, 0],
    ['is reported as a string in JSON', { 'seen.jsonl': json('"') }, 1],
    [
      'is reported where the config declares the ID',
      { 'seen.csv': csv, 'benchlint.yml': JSON.stringify({ version: 1, tables }) },
      1,
    ],
  ])('%s', async (_, files, count) => {
    expect(failuresOf(await auditFiles({ 'movies.csv': movies, ...files }), /intact-ids/)).toHaveLength(count);
  });
});

test.each([
  [['test/dev.en', 'test/dev.cs', 'train/dev.en'], 'test/dev.cs', true],
  [['dev.java-cs.txt.java', 'dev.java-cs.txt.cs'], 'dev.java-cs.txt.cs', true],
  [['dev.csv', 'dev.pl'], 'dev.pl', false],
  [['dev.en', 'dev.de', 'dev.py'], 'dev.py', false],
])('among %j, %s is data: %s', (paths, path, isData) => {
  expect(candidatesAmong(paths).includes(path)).toBe(isData);
});

describe('a file for each example', () => {
  const record = (at, answer = 'ABC'[((at * at) % 17) % 3]) =>
    JSON.stringify({ article: `The story number ${at} is short.`, options: ['a b', 'c d', 'e f'], answer });
  const folder = (name, count, from) => times(count, (at) => [`${name}/${name}_${at}.txt`, record(from + at)]);
  const release = Object.fromEntries([...folder('train', 201, 0), ...folder('test', 201, 201)]);

  test('is a row of its split, in a folder of over 200', async () => {
    const report = await auditFiles({ ...release, 'test/test_7.txt': record(3), 'test/test_9.txt': record(999, 'D') });
    expect(failuresOf(report).sort()).toEqual([
      expect.stringMatching(/^rows.consistent .* 1$/),
      expect.stringMatching(/^splits.no-shared-text .* 1$/),
    ]);
  });
});

test('tagged sentences are compared between splits, even where most repeat', async () => {
  const sentence = (at) => `Flight O\nLH${at} B-FLIGHT\nleft O\nRome B-LOC\n`;
  const split = (from) => lines(times(60, (at) => sentence(from + (at % 20))));
  const report = await auditFiles({ 'train.conll': split(0), 'test.conll': split(19) });
  expect(failuresOf(report)).toEqual([expect.stringMatching(/^splits.no-shared-text .* 1$/)]);
});

test('labels beside a parallel text fail against the base where they slipped', async () => {
  const side = (word) => lines(times(120, (at) => `${`${word} `.repeat(2 + ((at * at * 7) % 23))}${at}`));
  const labels = times(120, (at) => (((at * at) % 13) % 2 ? 'OK' : 'BAD'));
  const release = (rows) => ({ 'test.src': side('la'), 'test.mt': side('lo'), 'test.label': lines(rows) });
  const report = await auditFiles(release(slipped(labels)), { base: release(labels) });
  expect(failuresOf(report, /stable-pairing/)).toHaveLength(1);
});

test('a table is not taken for the labels of a column that has its name', async () => {
  const rows = (from) =>
    lines(
      times(
        40,
        (at) => `${from + at}.json\tThe claim with the number ${from + at} is here\t${at % 3 ? 'true' : 'false'}`,
      ),
    );
  const { checks } = await auditFiles({ 'val2.tsv': rows(0), 'test2.tsv': rows(100) });
  expect(checks.filter(({ status }) => status === 'blocked')).toEqual([]);
  expect(checks.some(({ rule }) => rule === 'splits/no-shared-text')).toBe(true);
});
