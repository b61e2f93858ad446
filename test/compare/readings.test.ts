// Changes after which the files alone would be read in another way than the base's.
import { expect, test } from '@jest/globals';
import { range } from '../pairing/world.ts';
import { auditFiles, checkOf } from '../support/audit.ts';
import { asCsv, asJsonLines, csvOf, edited, errorsOf, jsonLinesOf, newErrorsOf, SPLITS } from './tickets.ts';

const lines = (texts) => texts.map((text) => `${text}\n`).join('');

test('a sheet without a header whose rows lose their blank cells at the end is still a table', async () => {
  const rows = range(90).map((at) => [`w${at % 7}`, `word ${at}`, at % 2 ? 'a note' : '', at % 3 ? '' : 'more']);
  const sheet = (write) => ({ 'words.tsv': lines(rows.map((cells) => write(cells.join('\t')))), ...asCsv(SPLITS) });
  const [trimmed, whole] = [sheet((line) => line.trimEnd()), sheet(String)];
  expect(await newErrorsOf(trimmed, whole)).toContain('schema/well-formed');
});

test('lines that get their numbers are still lines', async () => {
  const files = (prefix) =>
    Object.fromEntries(
      Object.entries(SPLITS).map(([name, rows]) => [
        `${name}.txt`,
        lines(rows.map(({ text }, at) => `${prefix(at)}${text} and more`)),
      ]),
    );
  const { base } = await auditFiles(
    files((at) => `${at + 1}\t`),
    { base: files(() => '') },
  );
  expect(base.files.flatMap(({ columns }) => columns.map(({ name, kind }) => `${name} ${kind}`))).toEqual([
    'text edited',
    'text edited',
  ]);
});

test.each(['train', 'test'])('the list of %s alone may be wrapped in an object, and unwrapped', async (split) => {
  const bare = { 'train.json': JSON.stringify(SPLITS.train), 'test.json': JSON.stringify(SPLITS.test) };
  const wrapped = { ...bare, [`${split}.json`]: JSON.stringify({ version: 2, data: SPLITS[split] }) };
  expect([await newErrorsOf(wrapped, bare), await newErrorsOf(bare, wrapped)]).toEqual([[], []]);
});

test('a new split must be readable, as the others were', async () => {
  const base = asJsonLines({ train: SPLITS.train, test: SPLITS.test.slice(0, 40) });
  const valid = jsonLinesOf(SPLITS.test.slice(40));
  expect(await newErrorsOf({ ...base, 'valid.jsonl': valid }, base)).toEqual([]);
  const broken = valid.replace(/(2050.*?"),/, '$1');
  expect(await newErrorsOf({ ...base, 'valid.jsonl': broken }, base)).toEqual(['schema/well-formed']);
});

test('a column that one split loses is named as such', async () => {
  const now = asJsonLines({ ...SPLITS, train: SPLITS.train.map(({ text }) => ({ text })) });
  expect(await errorsOf(now, asJsonLines(SPLITS))).toContainEqual(
    expect.stringContaining('`train.jsonl` has lost the column `label`'),
  );
});

test('a name may go to a new column, while the old one stays under another', async () => {
  const rows = SPLITS.train.map(({ text, label }) => ({ text, topic: label, label: 'open' }));
  expect(await errorsOf(asCsv({ all: rows }), asCsv({ all: SPLITS.train }))).toEqual([]);
});

test.each([
  [28, 1],
  [32, 0],
])('IDs that are dealt anew while %i rows come to 120 give %i errors', async (added, errors) => {
  const withIds = (rows, idAt) => ({ 'all.csv': csvOf(edited(rows, (_, at) => ({ ticket_id: `T${idAt(at)}` }))) });
  const now = withIds([...SPLITS.train, ...SPLITS.test.slice(0, added)], (at) => (at < 120 ? (at * 7) % 120 : at));
  expect(
    await errorsOf(
      now,
      withIds(SPLITS.train, (at) => at),
    ),
  ).toHaveLength(errors);
});

test('an ending names the split, whatever the stem says', async () => {
  const texts = (rows) => lines(rows.map(({ text }) => text));
  const report = await auditFiles({
    'training_data.txt.train': texts(SPLITS.train),
    'training_data.txt.test': texts(SPLITS.train.slice(0, 30)),
  });
  expect(checkOf(report, 'splits/no-shared-text').violations).toBe(30);
});

test('a column of splits may have one value that names none', async () => {
  const rows = edited([...SPLITS.train, SPLITS.train[0]], (_, at) => ({
    part: at < 90 ? 'TRAIN' : at < 100 ? 'TRIAL' : 'TEST',
  }));
  expect(checkOf(await auditFiles(asCsv({ all: rows })), 'splits/no-shared-text').violations).toBe(1);
});
