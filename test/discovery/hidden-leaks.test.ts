// Leaks that the names of the files, or the shape of the rows, would hide.

import { describe, expect, test } from '@jest/globals';
import { audit } from '../../src/index.ts';
import { csvOf, jsonLinesOf } from '../compare/tickets.ts';
import { auditFiles, failuresOf } from '../support/audit.ts';
import { folderWith } from '../support/folders.ts';
import { benchlint } from '../support/run.ts';

const times = (count, make, from = 0) => Array.from({ length: count }, (_, at) => make(from + at));
const sentence = (at) => `The parcel number ${at} came late`;
const example = (at) => ({ text: sentence(at), label: at % 2 });
const [TRAIN, TEST] = [csvOf(times(60, example)), csvOf(times(30, example, 100))];

async function errorsIn(files, base) {
  const { checks } = await auditFiles(files, { base });
  const errors = checks.filter(({ status, severity }) => status === 'failed' && severity === 'error');
  return errors.map(({ subject, violations }) => `${subject}: ${violations}`);
}

describe('all of test is in training', () => {
  const resource = (name) => ({
    name,
    path: `${name}.csv`,
    schema: { fields: [{ name: 'text' }, { name: 'label', type: 'integer' }] },
  });

  test.each([
    ['in a further file', { 'train.csv': TRAIN, 'train_extra.csv': TEST, 'test.csv': TEST }, 'train_extra'],
    ['in a numbered file', { 'train_1.csv': TRAIN, 'train_2.csv': TEST, 'test.csv': TEST }, 'train_2'],
    ['in one of two sizes', { 'train_large.csv': TEST, 'train_small.csv': TRAIN, 'test.csv': TEST }, 'train'],
    ['and a holdout is not', { 'train.csv': TEST, 'holdout.csv': TRAIN, 'test.csv': TEST }, 'train'],
    ['and called holdout', { 'train.csv': TEST, 'holdout.csv': TEST }, 'train'],
    [
      'under a data package',
      {
        'train.csv': TEST,
        'test.csv': TEST,
        'datapackage.json': JSON.stringify({ name: 'parcels', resources: ['train', 'test'].map(resource) }),
      },
      'train',
    ],
  ])('%s', async (_, files, training) => {
    expect(await errorsIn(files)).toEqual([`${training} and test: 30`]);
  });

  test('under a data package, whose checks `init` leaves to it', async () => {
    const folder = folderWith({
      'train.csv': `${TEST}${sentence(7)},many\n`,
      'test.csv': TEST,
      'datapackage.json': JSON.stringify({ name: 'parcels', resources: ['train', 'test'].map(resource) }),
    });
    await benchlint(['init', folder]);
    const rules = failuresOf(await audit(folder)).map((failure) => failure.split(' ')[0]);
    expect(rules).toEqual(expect.arrayContaining(['schema/rows', 'splits/no-shared-text']));
  });

  const asked = (at) => ({ role: 'user', content: sentence(at) });
  const titled = (at, from) => ({ title: `Review ${from + at} of the shop`, content: sentence(at) });
  test.each([
    [
      'with replies that test lacks',
      times(60, (at) => ({ messages: [asked(at), { role: 'assistant', content: `Sorry for ${at}` }] })),
      times(30, (at) => ({ messages: [asked(at)] })),
    ],
    [
      'with several completions for each prompt',
      times(180, (at) => ({ prompt: sentence(at % 60), completion: `We regret case ${at}` })),
      times(30, (at) => ({ prompt: sentence(at), completion: `It is on its way ${at}` })),
    ],
    ['under other titles', times(60, (at) => titled(at, 0)), times(30, (at) => titled(at, 900))],
  ])('%s', async (_, train, held) => {
    expect(await errorsIn({ 'train.jsonl': jsonLinesOf(train), 'test.jsonl': jsonLinesOf(held) })).toEqual([
      'train and test: 30',
    ]);
  });

  test.each([
    ['is_test', 0, 1],
    ['training', true, false],
  ])('and flagged by %s', async (name, ofTrain, ofTest) => {
    const rows = times(90, (at) => ({ ...example(at % 60), [name]: at < 60 ? ofTrain : ofTest }));
    expect(await errorsIn({ 'parcels.jsonl': jsonLinesOf(rows) })).toEqual(['train and test: 30']);
  });
});

test('a further file with other columns is a table of its own', async () => {
  const notes = csvOf(times(30, (at) => ({ ...example(at), by: `agent${at % 3}` }), 100));
  expect(await errorsIn({ 'train.csv': TRAIN, 'train_notes.csv': notes, 'test.csv': TEST })).toEqual([]);
});

describe('rows without a text', () => {
  const measured = (ending) => (at) => ({ kelvin: `${300 + at}${ending}`, heat: at * 1.25 + 0.1 });
  const splits = (shared) => ({
    'train.csv': csvOf(times(100, measured('.0'))),
    'test.csv': csvOf(times(40, measured(''), 100 - shared)),
  });

  test.each([
    [20, ['train and test: 20']],
    [19, []],
  ])('fail where %i of 40 are in training, however their numbers are written', async (shared, errors) => {
    expect(await errorsIn(splits(shared))).toEqual(errors);
  });

  test.each([
    [25, 1],
    [15, 0],
  ])('under new IDs, %i copies of 100 make %i warnings', async (shared, warnings) => {
    const row = (from) => (at) => ({ id: `s${from + at}`, kelvin: 300 + (at % 997), alloy: `Fe${at % 401}` });
    const files = { 'train.csv': csvOf(times(2000, row(0))), 'test.csv': csvOf(times(100, row(9000), 2000 - shared)) };
    expect(failuresOf(await auditFiles(files), /no-shared-text/)).toHaveLength(warnings);
  });
});

describe('a change that adds', () => {
  const base = { 'en/train.csv': TRAIN, 'en/test.csv': TEST };

  test('a further test split fails for one leak', async () => {
    const hard = csvOf([example(0), ...times(29, example, 200)]);
    expect(await errorsIn({ ...base, 'en/test_hard.csv': hard }, base)).toEqual(['train and test_hard: 1']);
  });

  test.each([
    [3, ['train and test: 3']],
    [2, []],
  ])('a dataset with %i leaks in 40 gets the errors %j', async (leaks, errors) => {
    const added = { 'de/train.csv': TRAIN, 'de/test.csv': csvOf(times(40, example, 60 - leaks)) };
    expect(await errorsIn({ ...base, ...added }, base)).toEqual(errors);
  });

  test('a text of test in quotes fails', async () => {
    const train = `${TRAIN}"""${sentence(100)}""",0\n`;
    expect(await errorsIn({ ...base, 'en/train.csv': train }, base)).toEqual(['train and test: 1']);
  });
});

test.each([
  ['test.csv', '404: Not Found\n'],
  ['test.jsonl', '{"error":"Invalid username or password."}\n'],
  ['test.jsonl', ''],
])('%s with %j in place of a split makes the audit incomplete', async (path, text) => {
  const { verdict } = await auditFiles({ 'train.csv': TRAIN, 'valid.csv': TEST, [path]: text });
  expect(verdict).toBe('incomplete');
});

test('rows without a text are compared though test withholds its target', async () => {
  const row = (target) => (at) => ({ kelvin: 300 + at * 0.5, heat: at * 1.25, target: target ?? at % 7 });
  const files = { 'train.csv': csvOf(times(100, row())), 'test.csv': csvOf(times(40, row(''))) };
  expect(await errorsIn(files)).toEqual(['train and test: 40']);
});

test('a leak in another case counts once, though a sample of training has it too', async () => {
  const leaked = csvOf([{ text: sentence(100).toUpperCase(), label: 0 }, ...times(59, example)]);
  const report = await auditFiles({ 'train.csv': leaked, 'train_small.csv': leaked, 'test.csv': TEST });
  expect(failuresOf(report)).toEqual(['splits/no-shared-text splits train and test 1']);
});

test('splits in two folders are compared, as a guess', async () => {
  const report = await auditFiles({ 'data/train.csv': TEST, 'scoring/test.csv': TEST });
  expect([report.verdict, ...failuresOf(report)]).toEqual(['pass', 'splits/no-shared-text splits train and test 30']);
});

test.each([
  ['the file from before the split', { 'train.csv': TRAIN, 'train_original.csv': TEST, 'test.csv': TEST }],
  ["another task's training", { 'mood_train.csv': TRAIN, 'topic_train.csv': TEST, 'mood_test.csv': TEST }],
  ["an experiment's arm", { 'log.csv': csvOf(times(90, (at) => ({ ...example(at % 60), test: Number(at >= 60) }))) }],
])('%s is no leak', async (_, files) => {
  expect(await errorsIn(files)).toEqual([]);
});

test.each([['Be brief.'], [undefined]])('a chat leaks though test has the system prompt %j', async (other) => {
  const chat = (system) => (at) => ({
    messages: [...(system ? [{ role: 'system', content: system }] : []), { role: 'user', content: sentence(at) }],
  });
  const files = {
    'train.jsonl': jsonLinesOf(times(60, chat('Be kind.'))),
    'test.jsonl': jsonLinesOf(times(30, chat(other))),
  };
  expect(await errorsIn(files)).toEqual(['train and test: 30']);
});

test('one question about other documents in the system turn is no leak', async () => {
  const chat = (at) => ({
    messages: [
      { role: 'system', content: sentence(at) },
      { role: 'user', content: `What happened on day ${at % 100}?` },
    ],
  });
  expect(
    await errorsIn({ 'train.jsonl': jsonLinesOf(times(60, chat)), 'test.jsonl': jsonLinesOf(times(30, chat, 100)) }),
  ).toEqual([]);
});

test.each([
  ['csv', csvOf],
  ['jsonl', jsonLinesOf],
])('texts are compared though test.%s has another name for them', async (extension, write) => {
  const heldOut = times(30, (at) => ({ sentence: sentence(at), label: at % 2 }));
  const files = { [`train.${extension}`]: write(times(60, example)), [`test.${extension}`]: write(heldOut) };
  expect(await errorsIn(files)).toEqual(['train and test: 30']);
});

test('a split inside an object is a split column', async () => {
  const rows = times(90, (at) => ({ ...example(at % 60), meta: { split: at < 60 ? 'train' : 'test' } }));
  expect(await errorsIn({ 'parcels.jsonl': jsonLinesOf(rows) })).toEqual(['train and test: 30']);
});

test('features that are all in training fail', async () => {
  const row = (at) => ({ height: at * 1.25, weight: 80 - at * 0.5 });
  expect(await errorsIn({ 'X_train.csv': csvOf(times(60, row)), 'X_test.csv': csvOf(times(30, row)) })).toEqual([
    'train and test: 30',
  ]);
});

test('a molecule is one example, whatever was measured of it', async () => {
  const molecule = (base) => (at) => ({ smiles: `${'C'.repeat(at + 1)}O`, activity: base + at / 8 });
  const files = { 'train.csv': csvOf(times(60, molecule(1))), 'test.csv': csvOf(times(30, molecule(20))) };
  const { checks } = await auditFiles(files);
  expect(checks.find(({ rule }) => rule === 'splits/disjoint').violations).toBe(30);
});

test.each([
  ['another', 500, []],
  ['the same', 0, ['train and test: 30']],
])('a question that is asked of several reviews, and of %s one in test', async (_, first, errors) => {
  const asked = (from) => (at) => ({ question: `How is part ${at % 28}?`, review: sentence(from + at), label: at % 2 });
  const files = { 'train.csv': csvOf(times(60, asked(0))), 'test.csv': csvOf(times(30, asked(first))) };
  expect(await errorsIn(files)).toEqual(errors);
});

test('a list of objects for each subject and relation is no triple', async () => {
  const fact = (at) => ({ SubjectEntity: `town${at}`, Relation: 'borders', ObjectEntity: [`town${at + 1}`] });
  const report = await auditFiles({
    'train.jsonl': jsonLinesOf(times(60, fact)),
    'test.jsonl': jsonLinesOf(times(30, fact, 100)),
  });
  expect(failuresOf(report)).toEqual([]);
});

test('numbers with gaps are no vectors beside a file of their length', async () => {
  const sheet = times(
    100,
    (at) => `${times(9, (cell) => (cell === 4 && at % 25 === 0 ? '?' : (at * cell) % 10))}\n`,
  ).join('');
  expect(failuresOf(await auditFiles({ 'cells.csv': sheet, 'cells.data': sheet }))).toEqual([]);
});

test.each([
  [3, ['train and test: 30']],
  [4, []],
])('where %i of 60 questions are asked again with another prompt', async (again, errors) => {
  const asked = (prompt) => (at) => ({ question: sentence(at), prompt: `Answer ${prompt} if you can` });
  const train = [...times(60 - again, asked('briefly')), ...times(again, asked('at length'))];
  expect(await errorsIn({ 'train.csv': csvOf(train), 'test.csv': csvOf(times(30, asked('in French'))) })).toEqual(
    errors,
  );
});

test.each([
  [4, ['train and test: 15']],
  [5, []],
])('a text that test repeats beside %i further ones', async (further, errors) => {
  const row = (first, rest) =>
    Object.fromEntries(times(further + 1, (at) => [`in_${'uvwxyz'[at]}_land`, sentence(at ? rest * 9 + at : first)]));
  const files = {
    'train.csv': csvOf(times(60, (at) => row(at, at + 100))),
    'test.csv': csvOf(times(30, (at) => row(at % 15, at + 500))),
  };
  expect(await errorsIn(files)).toEqual(errors);
});

test('a table with the IDs of test alone is no list for training', async () => {
  const row = (at) => ({ parcel_id: `p${at}`, ...example(at) });
  const solutions = times(30, (at) => ({ parcel_id: `p${at}`, late: at % 3 }), 100);
  const files = {
    'train.csv': csvOf(times(5, row)),
    'test.csv': csvOf(times(30, row, 100)),
    'parcels.csv': csvOf(solutions),
  };
  const { checks } = await auditFiles(files);
  expect(checks.filter(({ rule }) => rule === 'keys/in-range')).toEqual([]);
});

test('of a bare pair of texts, one may recur often', async () => {
  const row = (at) => `${at}\t${sentence(at % 250)}\tIt was parcel ${at % 900} indeed\t${at % 2}\n`;
  expect(await errorsIn({ 'train.tsv': times(900, row).join(''), 'test.tsv': times(100, row, 900).join('') })).toEqual(
    [],
  );
});

test('a split with a token on each row fails where it is training over again', async () => {
  const tokens = (rows) =>
    `sentence_id,word,tag\n${Array.from({ length: rows }, (_, at) => `${at >> 3},w${at % 11},O\n`).join('')}`;
  const report = await auditFiles({ 'train.csv': tokens(400), 'test.csv': tokens(96) });
  expect([report.verdict, failuresOf(report)]).toEqual(['fail', ['splits/no-shared-text splits train and test 96']]);
});
