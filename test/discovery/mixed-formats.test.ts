import { expect, test } from '@jest/globals';
import { auditFiles } from '../support/audit.ts';

const rows = (count) => Array.from({ length: count }, (_, at) => ({ text: `parcel ${at} came late`, label: at % 2 }));
const csv = (count, header = 'Text,Label') =>
  `${header}\n${rows(count)
    .map((row) => `${row.text},${row.label}\n`)
    .join('')}`;
const lines = (count) =>
  rows(count)
    .map((row) => `${JSON.stringify(row)}\n`)
    .join('');
const leaksIn = async (files) =>
  (await auditFiles(files)).checks
    .filter(({ rule }) => rule === 'splits/no-shared-text')
    .map(({ subject, violations }) => `${subject}: ${violations}`);

test.each([
  ['CSV and JSON Lines', { 'train.csv': csv(60), 'test.jsonl': lines(20) }],
  ['JSON Lines and JSON', { 'train.jsonl': lines(60), 'test.json': JSON.stringify(rows(20)) }],
  ['folders', { 'train/data.json': lines(60), 'test/data.csv': csv(20) }],
])('splits in %s are one table', async (_, files) => {
  expect(await leaksIn(files)).toEqual(['train and test: 20']);
});

test('files of two formats with other columns stay apart', async () => {
  expect(await leaksIn({ 'train.csv': csv(60, 'note,stars'), 'test.jsonl': lines(20) })).toEqual([]);
});

test('a copy in another format is compared too, and its leaks count once', async () => {
  const files = { 'train.csv': csv(60), 'test.csv': csv(20), 'test.jsonl': lines(20) };
  expect(await leaksIn(files)).toEqual(['train and test: 20', 'train and test.jsonl: 0']);
});
