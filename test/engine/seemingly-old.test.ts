// Faults that a change brings without editing the files that show them, or while it mends another.
import { zipOf } from '../sources/packing.ts';
import { auditFiles, checkOf, failuresOf, TINY, within } from '../support/audit.ts';
import { lines, wordFor } from '../support/small-tables.ts';

const row = (at, label = at) => `The parcel ${wordFor(at)} came late,l${(label * label) % 7}`;
const split = (from, count, make = row) => `text,label\n${lines(count, (at) => make(from + at))}`;
const damaged = (text) => Buffer.concat([Buffer.from(text), Buffer.from('Caf\xe9 late,l1\n', 'latin1')]);
const TRAIN = split(0, 150);

describe('where the base has a test split that can’t be read', () => {
  const leakIn = async (now, base) => checkOf(await auditFiles(now, { base }), 'splits/no-shared-text');
  const LEAKY = split(140, 60);

  test('a leak that its repair uncovers is old', async () => {
    const leak = await leakIn(
      { 'train.csv': TRAIN, 'test.csv': LEAKY },
      { 'train.csv': TRAIN, 'test.csv': damaged(LEAKY) },
    );
    expect(leak).toMatchObject({ violations: 10, sinceBase: 'existing' });
  });

  test.each([
    [10, 'existing'],
    [11, undefined],
  ])('and that grows %i times as large, a leak is %s', async (times, sinceBase) => {
    const before = damaged('text,label\n'.padEnd(300, '\n'));
    const test = LEAKY.padEnd(times * before.length, '\n');
    const leak = await leakIn({ 'train.csv': TRAIN, 'test.csv': test }, { 'train.csv': TRAIN, 'test.csv': before });
    expect([leak.violations, leak.sinceBase]).toEqual([10, sinceBase]);
  });

  test('a leak is not old if training changed too', async () => {
    const test = split(150, 60);
    const leak = await leakIn(
      { 'train.csv': split(0, 210), 'test.csv': test },
      { 'train.csv': TRAIN, 'test.csv': damaged(test) },
    );
    expect([leak.violations, leak.sinceBase]).toEqual([60, undefined]);
  });

  test('training is still lined up with the base', async () => {
    const [test, slipped] = [split(150, 60), split(0, 150, (at) => row(at, at + 1))];
    const report = await auditFiles(
      { 'train.csv': slipped, 'test.csv': test },
      { base: { 'train.csv': TRAIN, 'test.csv': damaged(test) } },
    );
    expect(checkOf(report, 'provenance/stable-pairing')).toMatchObject({ status: 'failed', sinceBase: 'new' });
  });
});

test('a file whose encoding the config no longer states is a new obstacle, and is not counted as read', async () => {
  const files = { 'train.csv': TRAIN, 'test.csv': damaged(split(150, 60)) };
  const base = { ...files, 'benchlint.yml': 'version: 1\nencoding: windows-1252\n' };
  const { obstacles, coverage } = await auditFiles(files, { base });
  expect(obstacles.map(({ sinceBase }) => sinceBase)).not.toContain('existing');
  expect([obstacles.length, coverage.read, coverage.unread]).toEqual([1, 1, 1]);
});

test.each([
  ['another split', 'test.csv', 'existing'],
  ['another of its shards', 'train-00001-of-00002.csv', undefined],
])('a shard that can’t be read, beside an edit to %s', async (_, edited, sinceBase) => {
  const base = {
    'train-00000-of-00002.csv': damaged(TRAIN),
    'train-00001-of-00002.csv': split(150, 60),
    'test.csv': split(300, 60),
  };
  const { obstacles } = await auditFiles({ ...base, [edited]: `${base[edited]}${row(999)}\n` }, { base });
  expect(obstacles.map((obstacle) => obstacle.sinceBase)).toEqual([sinceBase]);
});

test('a backup doesn’t stand in for a split that is gone', async () => {
  const [train, test] = [TRAIN, split(150, 60)];
  const report = await auditFiles(
    { 'train.csv': train, 'test.csv.bak': test },
    { base: { 'train.csv': train, 'test.csv': test } },
  );
  expect(checkOf(report, 'coverage/complete')).toMatchObject({ status: 'failed', violations: 1 });
});

test('rows that break an edit to a schema behind `$ref` are new faults', async () => {
  const release = (maximum) => ({
    'items.csv': `id,price\n${lines(20, (at) => `${at},${at}`)}`,
    'item.json': JSON.stringify({ properties: { price: { $ref: 'price.json' } } }),
    'price.json': JSON.stringify({ type: 'integer', maximum }),
    'benchlint.yml': 'version: 1\ntables: { items: { path: items.csv, id: id, schema: item.json } }\n',
  });
  const report = await auditFiles(release(9), { base: release(99) });
  expect(checkOf(report, 'schema/rows')).toMatchObject({ violations: 10, sinceBase: 'new' });
});

describe('rows that name images', () => {
  const names = Array.from({ length: 30 }, (_, at) => `${wordFor(at)}.png`);
  const list = { 'list.csv': `file,label\n${lines(30, (at) => `images/${names[at]},${at % 3}`)}` };
  const imagesIn = (folder) => Object.fromEntries(names.map((name) => [`${folder}/${name}`, `\x89PNG ${name}`]));

  test.each([
    ['deleted', {}],
    ['moved', imagesIn('img')],
  ])('fail where all of them were %s', async (_, images) => {
    const report = await auditFiles({ ...list, ...images }, { base: { ...list, ...imagesIn('images') } });
    expect(checkOf(report, 'rows/files-exist')).toMatchObject({ severity: 'error', violations: 30, sinceBase: 'new' });
  });
});

test('an archive of splits that breaks off fails, beside a dataset that is sound', async () => {
  const zip = zipOf({ 'train.csv': TRAIN, 'test.csv': split(150, 60) });
  const base = { 'parcels.zip': zip, ...within('films', TINY) };
  const report = await auditFiles({ ...base, 'parcels.zip': zip.subarray(0, zip.length >> 1) }, { base });
  expect(checkOf(report, 'coverage/complete')).toMatchObject({ status: 'failed', severity: 'error', violations: 2 });
});

test('labels go with parallel texts that repeat too often to be known by them', async () => {
  const sentence = (at) => 'word '.repeat(2 + ((at * at) % 13)) + wordFor(at % 13);
  const release = (slip) =>
    Object.fromEntries(
      Object.entries({ train: 150, test: 60 }).flatMap(([name, count]) => [
        [`${name}.txt`, lines(count, sentence)],
        [`tokens_${name}.txt`, lines(count, (at) => `${sentence(at)} .`)],
        [`labels_${name}.txt`, lines(count, (at) => ((at + slip) ** 3 % 11) % 2)],
      ]),
    );
  const failures = failuresOf(await auditFiles(release(1), { base: release(0) }), /stable-pairing/);
  expect(failures).toEqual([expect.stringContaining('labels columns of train'), expect.stringContaining('of test')]);
});
