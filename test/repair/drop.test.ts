import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { parquetReadObjects } from 'hyparquet';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { fix } from '../../src/repair/fix.ts';
import { auditFiles, checkOf, TINY, within } from '../support/audit.ts';
import { folderWith, readFiles } from '../support/folders.ts';
import { repositoryWith } from '../support/git.ts';
import { benchlint } from '../support/run.ts';
import { newFolder, npyOf } from './support.ts';

const [DISJOINT, TEXT, UNIQUE] = ['splits/disjoint', 'splits/no-shared-text', 'keys/unique-rows'];

/** The files that `--drop` changes, as Latin-1 text. */
async function changedBy(drop, files) {
  const [input, out] = [folderWith(files), newFolder()];
  await fix(input, { out, drop: [drop].flat() });
  const [before, after] = [input, out].map((folder) => readFiles(folder, 'latin1'));
  return Object.fromEntries(Object.entries(after).filter(([path, text]) => path in before && before[path] !== text));
}

const splits = (settings, extension = 'csv') =>
  `tables:\n  t: { splits: { train: train.${extension}, test: test.${extension} }, ${settings} }\n`;
const sentence = (at) => `the ${at} lies beyond the hill`;
const linesOf = (rows) => rows.map((row) => `${row}\n`).join('');

test('an adjacency line loses only the item, each time it has it, and goes with its last one', async () => {
  const files = { ...TINY, 'train.txt': '0 2 0  1 2\r\n1 1 3 2 \r\n2 1\r\n2 3 0' };
  expect(await changedBy(DISJOINT, files)).toEqual({ 'train.txt': '0 0  1\r\n1 1 2 \r\n2 3 0' });
});

test('what validation and test share leaves validation', async () => {
  expect(await changedBy(DISJOINT, { ...TINY, 'valid.txt': '0 2 3\n1 0\n' })).toEqual({ 'valid.txt': '0 3\n1 0\n' });
});

test('every spelling of a text goes, with all its lines, and other bytes stay', async () => {
  const files = {
    'benchlint.yml': splits('text: text'),
    'train.csv': '\ufefftext,n\r\n"Red\r\nsky at night",1\r\n"blue sea" ,2\r\n\r\nred sky at night.,3\r\n.,4\r\n',
    'test.csv': 'text,n\nred sky at night,1\ngreen hill far away,2\nwhite sail ahead,3\n.,4\n',
  };
  expect(await changedBy(TEXT, files)).toEqual({ 'train.csv': '\xef\xbb\xbftext,n\r\n"blue sea" ,2\r\n\r\n.,4\r\n' });
});

test.each([false, true])('labels, features and copies lose the same row (by column: %s)', async (columnMajor) => {
  const rows = Array.from({ length: 40 }, (_, at) => at);
  const split = (name, own) => ({
    [`${name}/seq.in`]: linesOf(own.map(sentence)),
    [`${name}/label`]: linesOf(own.map((at) => ['north', 'south', 'east'][at % 3])),
    [`${name}/feat.npy`]: npyOf(
      own.map((at) => [at, at / 2, 1]),
      { columnMajor },
    ),
  });
  const left = split('train', rows.toSpliced(7, 1));
  const files = { ...split('train', rows), ...split('test', [7, ...rows.map((at) => at + 100)]) };
  const changed = await changedBy(TEXT, { ...files, 'train/seq.in.gz': gzipSync(files['train/seq.in']) });
  const { 'train/seq.in.gz': packed, ...plain } = changed;
  expect(plain).toEqual({ ...left, 'train/feat.npy': left['train/feat.npy'].toString('latin1') });
  expect(gunzipSync(Buffer.from(packed, 'latin1')).toString()).toBe(left['train/seq.in']);
});

test('files of the split that the audit did not join follow too, but no fold of the same size', async () => {
  const fold = (from) => linesOf([0, 1, 2].map((at) => sentence(from + at)));
  const files = {
    'benchlint.yml': splits('form: lines, text: text', 'en'),
    'train.en': fold(0),
    'test.en': fold(2),
    'train.weights': '0.1\n0.2\n0.3\n',
    'train_ids.csv': 'source\na\na\nb\n',
    'train_2.en': fold(10),
    'test_2.en': fold(20),
  };
  expect(await changedBy(TEXT, files)).toEqual({
    'train.en': linesOf([0, 1].map(sentence)),
    'train.weights': '0.1\n0.2\n',
    'train_ids.csv': 'source\na\na\n',
  });
});

test('where a column names the split, the training row goes', async () => {
  const files = {
    'benchlint.yml':
      'tables:\n  t: { path: all.csv, key: [u, i], split-by: { column: s, train: [train], test: [test] } }\n',
    'all.csv': 'u,i,s\n1,1,test\n1,2,train\n1,1,train\n1,2,train\n',
  };
  expect(await changedBy([DISJOINT, UNIQUE], files)).toEqual({ 'all.csv': 'u,i,s\n1,1,test\n1,2,train\n' });
});

test('a count of rows on top follows', async () => {
  const files = { 'train2id.txt': '4\n0 1 0\n1 2 0\n0 1 0\n2 3 1\n', 'test2id.txt': '1\n3 0 1\n' };
  expect(await changedBy(UNIQUE, files)).toEqual({ 'train2id.txt': '3\n0 1 0\n1 2 0\n2 3 1\n' });
});

test('a sentence of CoNLL goes whole', async () => {
  const conll = (ids) => ids.map((at) => `${sentence(at).replaceAll(' ', ' O\n')} B-LOC\n\n`).join('');
  const files = { 'train.conll': conll([1, 2, 3, 4]), 'test.conll': conll([2, 4, 5, 6, 7]) };
  expect(await changedBy(TEXT, files)).toEqual({ 'train.conll': conll([1, 3]) });
});

test('a list in JSON keeps its layout', async () => {
  const json = (ids) =>
    `${JSON.stringify(
      ids.map((u) => ({ u, tags: ['é', ']'] })),
      null,
      2,
    )}\n`;
  const files = {
    'benchlint.yml': splits('key: [u]', 'json'),
    'train.json': json([1, 2, 3, 4]),
    'test.json': json([1, 4]),
  };
  expect(await changedBy(DISJOINT, files)).toEqual({ 'train.json': Buffer.from(json([2, 3])).toString('latin1') });
});

test('Parquet keeps its other rows', async () => {
  const parquet = (items) =>
    Buffer.from(parquetWriteBuffer({ columnData: ['u', 'i'].map((name) => ({ name, type: 'INT32', data: items })) }));
  const files = {
    'benchlint.yml': splits('key: [u, i]', 'parquet'),
    'train.parquet': parquet([1, 2, 3]),
    'test.parquet': parquet([2]),
  };
  const file = Uint8Array.from(Buffer.from((await changedBy(DISJOINT, files))['train.parquet'], 'latin1')).buffer;
  expect((await parquetReadObjects({ file })).map(({ i }) => i)).toEqual([1, 3]);
});

const questions = (from, end) =>
  `text,label\n${Array.from({ length: end - from }, (_, at) => `what is the answer to question ${from + at},${at % 2}\n`).join('')}`;

test('an inferred table may lose half of its rows', async () => {
  const changed = await changedBy('splits/no-shared-text', {
    'train.csv': questions(0, 30),
    'test.csv': questions(15, 30),
  });
  expect(changed).toEqual({ 'train.csv': questions(0, 15) });
});

test('the finding gives the command', async () => {
  const report = await auditFiles({ ...TINY, 'train.txt': '0 0 1 2\n1 1 2\n2 3 0\n' });
  expect(checkOf(report, DISJOINT).nextStep).toMatch(/`benchlint fix \S+ --drop splits\/disjoint --out fixed`/);
});

test('a rule that is off removes nothing', async () => {
  const files = { ...TINY, 'train.txt': '0 0 1 2\n1 1 2\n2 3 0\n', 'benchlint.yml': `rules: { ${DISJOINT}: off }` };
  expect(await changedBy(DISJOINT, files)).toEqual({});
});

test.each([
  ['another rule', 'keys/in-range', TINY, /doesn't mend `keys\/in-range`/],
  ['all of training', DISJOINT, { ...TINY, 'train.txt': TINY['test.txt'] }, /no row left/],
  [
    'most rows of a table that is only inferred',
    'splits/no-shared-text',
    { 'train.csv': questions(0, 30), 'test.csv': questions(14, 30) },
    /most of its rows, by a reading that is only inferred/,
  ],
  [
    'a format that it cannot write',
    DISJOINT,
    {
      'benchlint.yml': splits('key: [u], member: rows', 'json'),
      'train.json': '{"rows": [{"u":1},{"u":2}]}',
      'test.json': '{"rows": [{"u":1}]}',
    },
    /can't write its format/,
  ],
  [
    'rows whose places are IDs',
    UNIQUE,
    {
      'benchlint.yml':
        'tables:\n  items: { path: items.csv, unique: [[title]] }\n  r: { path: r.csv, references: { item: items } }\n',
      'items.csv': 'title\nx\nx\ny\n',
      'r.csv': 'item,n\n2,1\n',
    },
    /by their places/,
  ],
])('it refuses %s', async (_, rule, files, cause) => {
  await expect(changedBy(rule, files)).rejects.toThrow(cause);
});

test('in place, it says what went, records it and renews the lockfile', async () => {
  const repository = repositoryWith(within('data', { ...TINY, 'train.txt': '0 0 1 2\n1 1 2 2\n2 3 0\n' }));
  const cwd = repository.folder;
  await benchlint(['lock', 'data'], { cwd });
  repository.commit();
  const { code, stdout } = await benchlint(['fix', 'data', '--in-place', '--drop', DISJOINT, '--drop', UNIQUE], {
    cwd,
  });
  expect([code, stdout]).toEqual([0, expect.stringMatching(/1 row goes from `?train.txt`?, for splits\/disjoint/)]);
  const files = readFiles(join(cwd, 'data'));
  expect(files['train.txt']).toBe(TINY['train.txt']);
  expect(JSON.parse(files['benchlint.provenance.json']).dropped.map(({ rule }) => rule)).toEqual([DISJOINT, UNIQUE]);
  const report = JSON.parse((await benchlint(['check', 'data', '--format', 'json'], { cwd })).stdout);
  expect(checkOf(report, 'provenance/checksums').status).toBe('passed');
});

test('a leak leaves each of the training files that share it', async () => {
  const rows = (from, count) => Array.from({ length: count }, (_, at) => sentence(from + at));
  const files = {
    'de-train-high': linesOf(rows(0, 40)),
    'de-train-low': linesOf(rows(20, 20)),
    'de-test': linesOf(rows(39, 20)),
  };
  expect(await changedBy(TEXT, files)).toEqual({
    'de-train-high': linesOf(rows(0, 39)),
    'de-train-low': linesOf(rows(20, 19)),
  });
});
