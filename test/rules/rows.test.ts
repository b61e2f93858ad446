import { describe, expect, test } from '@jest/globals';
import { touchingPath } from '../../src/release/touched.ts';
import { auditFiles, checkOf, failuresOf, listOf } from '../support/audit.ts';
import { folderWith } from '../support/folders.ts';
import {
  jsonLines,
  labelled,
  lines,
  postIds,
  posts,
  questions,
  recordings,
  scans,
  sentence,
  sentences,
  times,
} from './row-tables.ts';

/** Each failed check as `severity rule violations`. */
async function findings(files, options) {
  const { checks } = await auditFiles(files, options);
  const failed = checks.filter(({ status, rule }) => status === 'failed' && rule !== 'coverage/read');
  return failed.map(({ severity, rule, violations }) => `${severity} ${rule} ${violations}`);
}

const statusesOf = async (rule, files) =>
  (await auditFiles(files)).checks.filter((one) => one.rule === rule).map(({ status }) => status);

describe('an answer is one of the choices', () => {
  const quiz = (answerOf) => ({ 'quiz.jsonl': jsonLines(questions(answerOf)) });

  test.each([
    ['a letter', (at) => 'ABC'[at % 3], 'D'],
    ['an index from 0', (at) => at % 3, 3],
    ['an index from 1', (at) => 1 + (at % 3), 0],
    ['a text', (at) => `green ${at}`, 'Green 0'],
    ['a list', () => ['A', 'C'], ['A', 'D']],
    ['several letters', () => 'AC', 'AD'],
    ['either of two letters', () => 'a or c', 'a or d'],
  ])('as %s', async (_, answerOf, wrong) => {
    expect(await statusesOf('rows/consistent', quiz(answerOf))).toEqual(['passed']);
    expect(await findings(quiz((at) => (at === 0 ? wrong : answerOf(at))))).toEqual(['error rows/consistent 1']);
  });

  test('in a list that a CSV cell spells out, and in the lines of the question', async () => {
    const rows = times(20, (at) => `${sentence(at)},"['it\\'s ${at}', ""a, b""]",${at === 0 ? 'c' : `it's ${at}`}`);
    expect(await findings({ 'quiz.csv': lines(['question,options,answer', ...rows]) })).toEqual([
      'error rows/consistent 1',
    ]);
    const listed = times(20, (at) => ({
      input: `${sentence(at)}\n(A) yes\n(B)${at % 2 ? '' : ' '}no`,
      target: at === 0 ? '(C)' : '(B)',
    }));
    expect(await findings({ 'quiz.jsonl': jsonLines(listed) })).toEqual(['error rows/consistent 1']);
  });

  test('in a question whose first options follow it on its line', async () => {
    const input = (at) => `${sentence(at)}${at === 0 ? ' (A) yes (B) no' : '\n(A) yes\n(B) no'}\n(C) unclear`;
    expect(
      await findings({ 'quiz.jsonl': jsonLines(times(20, (at) => ({ input: input(at), target: '(B)' }))) }),
    ).toEqual([]);
  });

  test('in the longer list of a question whose premises are lettered too', async () => {
    const input = (at) => `${sentence(at)}\n(A) All birds fly.\n(B) Owls are birds.\nA. yes\nB. no\nC. unclear`;
    const quiz = (first) => jsonLines(times(20, (at) => ({ input: input(at), target: at === 0 ? first : 'B' })));
    expect(await findings({ 'quiz.jsonl': quiz('C') })).toEqual([]);
    expect(await findings({ 'quiz.jsonl': quiz('D') })).toEqual(['error rows/consistent 1']);
  });

  const ways = (at) => (at === 0 ? 'D' : 'ABC'[at % 3]);
  const options = ['red', 'green', 'blue'];
  test.each([
    ['an object of records', 'quiz.json', JSON.stringify({ ...questions(ways) })],
    [
      'passages with several questions',
      'quiz.jsonl',
      jsonLines(times(20, (at) => ({ article: sentence(at), options: [options, options], answers: ['B', ways(at)] }))),
    ],
    [
      '`answers` beside `solution`',
      'quiz.jsonl',
      jsonLines(times(20, (at) => ({ question: sentence(at), answers: { A: 1, B: 2, C: 3 }, solution: ways(at) }))),
    ],
    ['a file without a header', 'quiz.csv', lines(times(20, (at) => `${sentence(at)},${options},${ways(at)}`))],
  ])('in %s', async (_, path, text) => {
    expect(await findings({ [path]: text })).toEqual(['error rows/consistent 1']);
  });

  test('is promised where over half of the rows keep it, where the base did, or where the config says so', async () => {
    const keeping = (rows) => quiz((at) => (at < rows ? 'blue' : `pink ${at}`));
    expect(await findings(keeping(11))).toEqual(['error rows/consistent 9']);
    expect(await findings(keeping(10))).toEqual(['warning rows/consistent 10']);
    expect(await findings(keeping(2))).toEqual([]);
    expect(await findings(keeping(0), { base: keeping(20) })).toContain('error rows/consistent 20');
    const config = 'tables: { quiz: { path: quiz.jsonl, columns: { answer: { is: choice, of: choices } } } }';
    expect(await findings({ ...keeping(0), 'benchlint.yml': config })).toEqual(['error rows/consistent 20']);
  });

  test.each([[-1], ['hidden'], [undefined]])('unless a split withholds its answers, as %s', async (answer) => {
    const held = questions(() => answer, 40).slice(20);
    const files = { 'train.jsonl': jsonLines(questions((at) => at % 3)), 'test.jsonl': jsonLines(held) };
    expect((await statusesOf('rows/consistent', files)).filter((status) => status !== 'skipped')).toEqual(['passed']);
  });
});

describe('an offset points at its answer', () => {
  const spans = (shiftOf, shape) => ({
    'qa.jsonl': jsonLines(
      times(20, (at) => ({ context: `🙂 the key ${sentence(at)}`, ...shape('key', 6 + shiftOf(at)) })),
    ),
  });
  const flat = (text, start) => ({ answer_text: text, answer_start: start });

  test.each([
    ['two columns', flat],
    ['a list of objects', (text, start) => ({ answers: [{ text, answer_start: start }] })],
    ['an object of lists', (text, start) => ({ answers: { text: [text], answer_start: [start] } })],
  ])('in code points, as %s', async (_, shape) => {
    const check = checkOf(await auditFiles(spans((at) => Number(at === 4), shape)), 'rows/consistent');
    expect(check).toMatchObject({ severity: 'error', examined: 20, violations: 1 });
    expect(check.examples[0]).toMatchObject({ line: 5, message: '`key` starts at 6, and its offset is 7.' });
  });

  test('and a fault of every row still warns', async () => {
    expect(await findings(spans(() => 1, flat))).toEqual(['warning rows/consistent 20']);
  });
});

describe('there are as many tags as tokens', () => {
  const tagsFor = (id, extra = 0) =>
    times(sentence(id).split(' ').length + extra, (at) => (at === id % 4 ? 'B-x' : 'O'));

  test('in a row, where topics are no tags', async () => {
    const rows = times(20, (at) => ({
      tokens: sentence(at).split(' '),
      ner_tags: tagsFor(at, Number(at < 2)),
      tags: ['a', 'b'],
    }));
    expect(await findings({ 'ner.jsonl': jsonLines(rows) })).toEqual(['error rows/consistent 2']);
  });

  test('in parallel files', async () => {
    const split = (name, first) => ({
      [`${name}/seq.in`]: lines(sentences(30, 'en', first)),
      [`${name}/seq.out`]: lines(times(30, (at) => tagsFor(first + at, Number(first + at === 7)).join(' '))),
    });
    expect(await findings({ ...split('train', 0), ...split('test', 100) })).toEqual(['error rows/consistent 1']);
  });
});

describe('parallel text', () => {
  test('two language pairs may differ in length, and the sides of one may not', async () => {
    const pair = (other, rows, lost = 0) => ({
      [`dev.en_${other}.en`]: lines(sentences(rows, 'en')),
      [`dev.en_${other}.${other}`]: lines(sentences(rows - lost, other)),
      [`test.en_${other}.en`]: lines(sentences(100, 'en', 1000)),
      [`test.en_${other}.${other}`]: lines(sentences(100, other, 1000)),
    });
    expect(await findings({ ...pair('de', 90), ...pair('ru', 70) })).toEqual([]);
    expect(await findings({ ...pair('de', 90), ...pair('ru', 70, 1) })).toEqual(['error keys/matrix-shape 1']);
  });

  const english = { 'news.en': lines(sentences(200, 'en')) };
  const slipped = (start, length, offset) =>
    times(200, (at) => sentence(at >= start && at < start + length ? at + offset : at, 'de'));
  const withGerman = (german) => ({ ...english, 'news.de': lines(german) });

  test('says where a stretch slipped, and fails where the base was in step', async () => {
    const files = withGerman(slipped(60, 50, 1));
    const check = checkOf(await auditFiles(files), 'rows/in-step');
    expect(check).toMatchObject({ severity: 'warning', violations: 50, examples: [{ path: 'news.de', line: 61 }] });
    expect(check.examples[0].message).toContain('to news.de:110, each line goes with the one 1 line further on');
    expect(await findings(files, { base: withGerman(slipped(0, 0, 0)) })).toContain('error rows/in-step 50');
  });

  test.each([
    ['15 lines', 15, 1, 1],
    ['14 lines', 14, 1, 0],
    ['a slip by 15', 60, -15, 1],
    ['a slip by 16', 60, -16, 0],
  ])('%s', async (_, length, offset, found) => {
    expect(await findings(withGerman(slipped(60, length, offset)))).toHaveLength(found);
  });

  test('blames the one file of another length, and leaves a filtered copy alone', async () => {
    const files = { ...withGerman(sentences(200, 'de')), 'news.fr': lines(sentences(199, 'fr')) };
    const report = await auditFiles({ ...files, 'news.filtered.de': lines(sentences(150, 'de')) });
    expect(failuresOf(report, /^keys|^rows/)).toEqual(['keys/matrix-shape news.fr news.fr 1']);
  });

  test('is found under any names, and in the columns of a table', async () => {
    const german = slipped(60, 50, 1);
    expect(await findings({ 'original.txt': english['news.en'], 'rendering.txt': lines(german) })).toEqual([
      'warning rows/in-step 50',
    ]);
    const rows = german.map((de, at) => ({ English: sentence(at), German: de }));
    expect(await findings({ 'news.jsonl': jsonLines(rows) })).toEqual(['warning rows/in-step 50']);
  });

  test('tells a copy of the source from a few lines that stay, and from a dialogue', async () => {
    const copying = (rows) => withGerman(times(200, (at) => sentence(at, at < rows ? 'en' : 'de')));
    expect(await findings(copying(191))).toEqual(['warning rows/in-step 191']);
    expect(await findings(copying(190))).toEqual([]);
    expect(await findings(withGerman(sentences(200, 'en', 1)))).toEqual([]);
  });

  test('holds a language that only one split has to that split', async () => {
    const files = { 'train.en': english['news.en'], 'test.en': lines(sentences(40, 'en', 300)) };
    const report = await auditFiles({ ...files, 'test.fr': lines(sentences(39, 'fr', 300)) });
    expect(failuresOf(report)).toEqual(['keys/matrix-shape test.fr test 1']);
  });

  test.each([
    ['news.en', 'news.wo', 210, ['warning keys/matrix-shape 1']],
    ['news.en', 'news.wo', 211, []],
    ['law.txt', 'art.txt', 210, []],
  ])('beside %s, a %s of %i lines that agrees nowhere', async (one, other, length, expected) => {
    const files = { [one]: english['news.en'], [other]: lines(sentences(length, 'wo', 900)) };
    expect(await findings(files)).toEqual(expected);
  });

  test('lists that share most of their lines in another place are no translations', async () => {
    const own = [sentence(900), ...sentences(60, 'en')];
    expect(await findings({ 'mar.txt': lines(own), 'bho.txt': lines(sentences(70, 'en')) })).toEqual([]);
  });

  test('keeps the texts of other language pairs apart', async () => {
    const pairs = Object.fromEntries(['de', 'fr', 'cs'].map((name) => [`en-x.${name}`, lines(sentences(200, name))]));
    expect(await findings({ ...pairs, 'ja-x.en': lines(sentences(198, 'en', 900)) })).toEqual([]);
  });

  test('has each language checked for leaks', async () => {
    const files = {
      'train.en': lines(sentences(40, 'en')),
      'train.de': lines(sentences(40, 'de')),
      'test.en': lines(sentences(40, 'en', 100)),
      'test.de': lines(sentences(40, 'de', 100).with(3, sentence(5, 'de'))),
    };
    expect(failuresOf(await auditFiles(files))).toEqual(['splits/no-shared-text de train and test 1']);
  });
});

describe('labels and groups', () => {
  test('a sentence may have a label for each aspect, or for each of many judges', async () => {
    const rows = labelled(40, 0).map((row) => ({ ...row, aspect: 'food' }));
    expect(
      await findings({ 'reviews.jsonl': jsonLines([...rows, { ...rows[0], aspect: 'price', label: 'dog' }]) }),
    ).toEqual([]);
    const judged = (twice) => ({
      'reviews.jsonl': jsonLines([...labelled(196, 0), ...labelled(twice, 0, () => 'eel')]),
    });
    expect(await statusesOf('rows/one-label', judged(4))).toEqual(['failed']);
    expect(await statusesOf('rows/one-label', judged(5))).toEqual([]);
  });

  test.each([
    [2, ['failed']],
    [3, ['skipped']],
  ])('200 labels of which %i are single are classes: %s', async (singles, statuses) => {
    const train = labelled(200, 0, (at) => (at < singles ? `rare${at}` : 'cat'));
    const files = { 'train.jsonl': jsonLines(train), 'test.jsonl': jsonLines(labelled(30, 300)) };
    expect(await statusesOf('splits/seen-classes', files)).toEqual(statuses);
  });

  test('shared patients warn where the column is inferred, and fail where it is declared', async () => {
    const among = (patients) => ({
      'train.csv': scans(
        times(40, (at) => 100 + (at % patients)),
        0,
      ),
      'test.csv': scans([100, 300], 100),
    });
    expect(await findings(among(10))).toEqual(['warning splits/groups-apart 1']);
    expect(await findings(among(9))).toEqual([]);
    const config =
      'tables: { scans: { splits: { train: train.csv, test: test.csv }, key: scan, columns: { patient_id: { is: group } } } }';
    expect(await findings({ ...among(9), 'benchlint.yml': config })).toEqual(['error splits/groups-apart 1']);
  });

  test('the config says what a meaning lacks', async () => {
    const config = 'tables: { qa: { path: qa.jsonl, columns: { start: { is: offset } } } }';
    const { obstacles } = await auditFiles({ 'qa.jsonl': '{"start":1}\n', 'benchlint.yml': config });
    expect(obstacles[0].message).toContain('the column `start` needs `context`');
  });
});

describe("a fault can't erase its own promise", () => {
  const counties = lines(['fips,county', ...times(30, (at) => `0${1001 + 2 * at},name${at}`)]);

  test('a join that lost its zeros says so, and mending it is a repair', async () => {
    const cases = (zero) => ({
      'counties.csv': counties,
      'cases.csv': lines(['day,fips', ...times(60, (at) => `${at >> 5},${zero}${1001 + 2 * (at % 30)}`)]),
    });
    const check = checkOf(await auditFiles(cases('')), 'keys/in-range');
    expect(check.violations).toBe(60);
    expect(check.message).toMatch(/would match with their leading zeros.*`1001` is `01001` there/);
    const answers = (mark) => ({
      'tasks.jsonl': jsonLines(times(30, (at) => ({ id: `task_${at}`, question: sentence(at) }))),
      'answers/tasks.jsonl': jsonLines(times(30, (at) => ({ id: `task${mark}${at}`, truth: sentence(at + 100) }))),
    });
    expect(await findings(answers('__'))).toEqual(['warning keys/in-range 30']);
    expect(await findings(answers('_'), { base: answers('__') })).toEqual([]);
  });

  test.each([
    [10, 8, 1],
    [10, 7, 0],
    [9, 9, 0],
  ])('of %i codes that match nothing, %i would match', async (codes, respelled, joins) => {
    const rows = times(60, (at) => `${at},${(at % codes < respelled ? 1001 : 7001) + 2 * (at % codes)}`);
    const files = { 'counties.csv': counties, 'cases.csv': lines(['day,fips', ...rows]) };
    expect(await statusesOf('keys/in-range', files)).toHaveLength(joins);
  });

  test('one ID for all rows, and IDs that a spreadsheet padded with zeros', async () => {
    expect(
      await findings({ 'docs.jsonl': jsonLines(times(20, (at) => ({ id: 'a1', body: sentence(at) }))) }),
    ).toContain('warning rows/intact-ids 20');
    const padded = (rows) =>
      posts(postIds(100).map((id, at) => (at < rows ? `${9100 + at}${id.slice(4, 15)}0000` : id)));
    expect(await findings(padded(6))).toEqual(['error rows/intact-ids 6']);
    expect(await findings(padded(5))).toEqual([]);
  });

  test.each([
    ['text', 'B', '.0', ['warning rows/intact-ids 2']],
    ['text', 'B', '', []],
    ['numbers', '9', '.0', ['warning rows/intact-ids 2']],
    ['versions', '1.', '.0', []],
  ])('among IDs that are %s (%s7), 12%s', async (_, prefix, fraction, expected) => {
    const ids = times(40, (at) => (at % 2 ? `${prefix}${at}` : `${at}`));
    const orders = times(80, (at) => `o${at},${ids[at % 40]}${at % 40 === 12 ? fraction : ''}`);
    const files = {
      'products.csv': lines(['product_id,price', ...ids.map((id) => `${id},1.5`)]),
      'orders.csv': lines(['order_id,product_id', ...orders]),
    };
    expect(await findings(files)).toEqual(expected);
  });
});

describe('files', () => {
  test.each([
    [11, ['error rows/files-exist 9']],
    [10, ['warning rows/files-exist 10']],
    [2, ['warning rows/files-exist 18']],
    [1, []],
  ])('of 20 that are listed, with %i shipped: %s', async (present, expected) => {
    expect(await findings(recordings(20, present))).toEqual(expected);
  });

  test('the same bytes in two splits are a leak, by their folders or by their lists, unless they are masks', async () => {
    const images = (kind) => ({
      [`train/${kind}/a.png`]: 'one',
      [`train/${kind}/b.png`]: 'two',
      [`test/${kind}/c.png`]: 'two',
    });
    expect(await findings(images('cat'))).toEqual(['error splits/disjoint 1']);
    expect(await findings({ ...images('masks'), 'train/cat/a.png': 'three', 'test/cat/c.png': 'four' })).toEqual([]);
    const listed = {
      'train.txt': lines(times(10, (at) => `frames/${at}.png`)),
      'test.txt': lines(times(10, (at) => `.\\frames\\${10 + at}.png`)),
      ...Object.fromEntries(times(20, (at) => [`frames/${at}.png`, `bytes ${at % 18}`])),
    };
    expect(await findings(listed)).toEqual(['error splits/disjoint 2']);
  });
});

describe('a table of texts goes with the items by name', () => {
  const names = times(40, (at) => `org/model-${at}`);
  const release = (described) => ({
    'kg/item_list.txt': listOf(names),
    'kg/train.txt': lines(times(40, (at) => `${at} ${at} ${(at + 1) % 40}`)),
    'kg/test.txt': lines(times(40, (at) => `${at} ${(at + 2) % 40}`)),
    'texts/models.json': JSON.stringify(described.toReversed().map((id, at) => ({ id, description: sentence(at) }))),
  });

  test('with no config', async () => {
    expect(await findings(release([...names.slice(3), 'org/other']))).toEqual(['warning schema/covers-items 3']);
  });

  test.each([
    ['references: { id: kg }', 'error keys/in-range 1'],
    ['same-ids-as: kg, text: description', 'warning schema/covers-items 3'],
  ])('with %s', async (join, finding) => {
    const config = { 'benchlint.yml': `tables: { models: { path: texts/models.json, id: id, ${join} } }` };
    expect(await findings({ ...release(names), ...config })).toEqual([]);
    expect(await findings({ ...release([...names.slice(3), 'org/other']), ...config })).toContain(finding);
  });
});

test('deleting an image calls for an audit only where images are data', async () => {
  const deleted = { paths: ['test/b.png'], earlierText: async () => undefined };
  const images = { 'train/a.png': 'one', 'test/c.png': 'two' };
  expect(await touchingPath(folderWith(images), deleted)).toBe('test/b.png');
  expect(await touchingPath(folderWith({ 'logo.png': 'one' }), deleted)).toBeUndefined();
});
