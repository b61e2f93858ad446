// Changes that leave a sound file, and take from a column what it said.
import { describe, expect, test } from '@jest/globals';
import { Random } from '../../src/shared/random.ts';
import { range } from '../pairing/world.ts';
import { auditFiles, checkOf } from '../support/audit.ts';
import { asCsv, csvOf, edited, errorsOf, inEach, one, SPLITS, slipped } from './tickets.ts';

const CUSTOMERS = range(300).map((at) => ({
  customer_id: 9000 + 7 * at,
  balance: (at * 37) % 211,
  exited: Number(at % 3 === 0),
}));
const sheet = (rows) => ({ 'customers.csv': csvOf(rows) });

const lossIn = async (files, base) =>
  (await auditFiles(files, { base })).checks.find(
    ({ rule, subject }) => rule === 'provenance/no-large-loss' && subject.startsWith('columns'),
  );

describe('a column that has one value left', () => {
  test.each([
    ['in place of many', () => ({ balance: 999 })],
    ['of its two', () => ({ exited: 0 })],
  ])('%s warns', async (_, edit) => {
    const [files, base] = [sheet(edited(CUSTOMERS, edit)), sheet(CUSTOMERS)];
    expect(await errorsOf(files, base)).toEqual([]);
    expect((await lossIn(files, base)).examples[0].message).toMatch('has one value left');
  });

  test.each([
    ['classes beside blanks', (at) => (at % 9 ? 'ABC'[at % 3] : ''), (at) => (at % 9 ? 'A' : '')],
    ['numbers', (at) => at * 3, () => 0],
  ])('fails for answers that were %s', async (_, before, after) => {
    const answered = (answerOf) => sheet(edited(CUSTOMERS, (_, at) => ({ answer: answerOf(at) })));
    expect(await errorsOf(answered(after), answered(before))).toEqual(one('`answer` .* has one value left'));
  });

  test.each([
    ['a version warns', 'v2', 'warning'],
    ['a word fails', 'good', 'error'],
  ])('with no header: %s', async (_, value, severity) => {
    const lines = (last) => ({
      'test.tsv': range(60)
        .map((at) => `the text number ${at} of all\t${last(at)}\n`)
        .join(''),
    });
    const loss = await lossIn(
      lines(() => value),
      lines((at) => ['good', 'bad'][at % 2]),
    );
    expect(loss).toMatchObject({ status: 'failed', severity });
  });

  test.each([
    ['texts', (at) => `remark ${at}`, 'remark 0', one('`note` .* has one value left: `remark 0`')],
    ['names', (at) => `Author ${at}`, '[redacted]', []],
    ['a few issues', (at) => (at % 9 ? 'None' : 'typo'), 'None', []],
    ['amounts', (at) => at + 0.5, 'nan', one('`note` .* has one value left: `nan`')],
    ['times', (at) => new Date(at * 1e9).toISOString(), '2024-05-01T00:00:00.000Z', []],
  ])('in place of %s', async (_, before, note, errors) => {
    const noted = (noteOf) => sheet(edited(CUSTOMERS, (_, at) => ({ note: noteOf(at) })));
    expect(
      await errorsOf(
        noted(() => note),
        noted(before),
      ),
    ).toEqual(errors);
  });
});

test('a column that is blank but for one of its values fails', async () => {
  const staying = (other) => sheet(edited(CUSTOMERS, (_, at) => ({ stance: at % 3 ? other : 'agree' })));
  expect(await errorsOf(staying(''), staying('object'))).toEqual(one('200 cells are blank'));
});

describe('a run of one label', () => {
  const labelled = edited(CUSTOMERS, (_, at) => ({ label: 'aaabbbccc'[at % 9] }));

  test.each([
    [24, []],
    [25, one('16 cells were filled down with one value')],
  ])('over %i rows, where the longest had three', async (length, errors) => {
    const filled = edited(labelled, (_, at) => (at < length ? { label: 'b' } : {}));
    expect(await errorsOf(sheet(filled), sheet(labelled))).toEqual(errors);
  });

  test('passes where the rows were sorted after corrections', async () => {
    const corrected = edited(labelled, (_, at) => (at % 10 === 0 ? { label: 'b' } : {}));
    const sorted = corrected.toSorted((left, right) => left.label.localeCompare(right.label));
    expect(await errorsOf(sheet(sorted), sheet(labelled))).toEqual([]);
  });
});

describe('a column that is gone', () => {
  const without = (column, rows) => rows.map(({ [column]: _, ...rest }) => rest);

  test('warns', async () => {
    expect(await lossIn(sheet(without('exited', CUSTOMERS)), sheet(CUSTOMERS))).toMatchObject({
      severity: 'warning',
      message: '`customers.csv` has lost the column `exited`.',
    });
  });

  test.each([
    ['the labels', () => ({ source: 'web' }), 'label', 'error'],
    ['predictions of them', (_, at) => ({ predicted_label: 'xyz'[at % 3] }), 'predicted_label', 'warning'],
  ])('and held %s', async (_, more, column, severity) => {
    const base = inEach(SPLITS, more);
    const bare = { train: without(column, base.train), test: without(column, base.test) };
    expect(await lossIn(asCsv(bare), asCsv(base))).toMatchObject({ status: 'failed', severity });
  });

  test.each([
    ['counted the rows', (_, at) => ({ extra: at })],
    ['had one value', () => ({ extra: 'v1' })],
  ])('passes if it only %s', async (_, extra) => {
    expect((await lossIn(sheet(CUSTOMERS), sheet(edited(CUSTOMERS, extra)))).status).toBe('passed');
  });
});

test('a column of edges that was sorted alone is no repair, though both ends are then equal', async () => {
  const pairs = range(200).map((at) => [at, (at * 17 + 5) % 200]);
  const edges = [...pairs, ...pairs.map((pair) => pair.toReversed())].sort(([left], [right]) => left - right);
  const fileOf = (rows) => ({ 'edges.csv': csvOf(rows.map(([id_1, id_2]) => ({ id_1, id_2 }))) });
  const sorted = edges.map(([first]) => [first, first]);
  expect(await errorsOf(fileOf(sorted), fileOf(edges))).toEqual(one('`id_2` of `edges.csv` was shuffled'));
});

test('a class that leaves training is not taken for out of scope', async () => {
  const base = inEach(SPLITS, (_, at) => ({ label: `intent ${'abcdefghij'[at % 10]}` }));
  const train = base.train.filter(({ label }) => label !== 'intent c');
  const verdictOn = async (options) =>
    checkOf(await auditFiles(asCsv({ ...base, train }), options), 'splits/seen-classes').status;
  expect([await verdictOn(), await verdictOn({ base: asCsv(base) })]).toEqual(['skipped', 'failed']);
});

test('labels slip in a table of many columns, none of which tells its rows apart', async () => {
  const random = new Random(7);
  const rows = range(200).map(() => ({
    ...Object.fromEntries(range(40).map((at) => [`feature_${at}`, random.below(3)])),
    label: 'xyz'[random.below(3)],
  }));
  expect(await errorsOf(sheet(slipped(rows, 'label')), sheet(rows))).toEqual(one('`label` .* slipped by one row'));
});
