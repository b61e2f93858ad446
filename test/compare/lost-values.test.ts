// Changes that leave a sound file, and take from a column what it said.
import { describe, expect, test } from '@jest/globals';
import { range } from '../pairing/world.ts';
import { auditFiles, checkOf } from '../support/audit.ts';
import { asCsv, csvOf, edited, errorsOf, inEach, SPLITS } from './tickets.ts';

const one = (pattern) => [expect.stringMatching(pattern)];
const CUSTOMERS = range(300).map((at) => ({
  customer_id: 9000 + 7 * at,
  balance: (at * 37) % 211,
  exited: Number(at % 3 === 0),
  exported: at % 2 ? '2024-01-05' : '2024-01-06',
}));
const sheet = (rows) => ({ 'customers.csv': csvOf(rows) });

describe('a column that has one value left', () => {
  test.each([
    ['fails in place of many', () => ({ balance: 999 }), 'error'],
    ['fails for labels', () => ({ label: 'stays' }), 'error'],
    ['fails beside blanks', (_, at) => ({ label: at === 1 ? '' : 'stays' }), 'error'],
    ['warns for a flag', () => ({ exited: 0 }), 'warning'],
    ['warns for a new date in place of a few', () => ({ exported: '2024-02-01' }), 'warning'],
  ])('%s', async (_, edit, severity) => {
    const base = edited(CUSTOMERS, (_, at) => ({ label: at % 4 ? 'stays' : 'leaves' }));
    const report = await auditFiles(sheet(edited(base, edit)), { base: sheet(base) });
    const message = expect.stringContaining('has one value left');
    expect(checkOf(report, 'provenance/stable-pairing')).toMatchObject({ status: 'failed', severity, message });
  });
});

test.each([
  [20, []],
  [21, one('cells were filled down with one value')],
])('a run of %i equal values, where the longest had two', async (length, errors) => {
  const base = edited(CUSTOMERS, (_, at) => (at === 299 ? { balance: CUSTOMERS[298].balance } : {}));
  const filled = edited(base, (_, at) => (at < length ? { balance: 0 } : {}));
  expect(await errorsOf(sheet(filled), sheet(base))).toEqual(errors);
});

describe('a column that is gone', () => {
  const without = (column, rows) => rows.map(({ [column]: _, ...rest }) => rest);
  const lossIn = async (files, base) => checkOf(await auditFiles(files, { base }), 'provenance/stable-values');

  test('warns', async () => {
    const loss = await lossIn(sheet(without('exited', CUSTOMERS)), sheet(CUSTOMERS));
    expect(loss).toMatchObject({ severity: 'warning', message: '`customers.csv` has lost the column `exited`.' });
  });

  test('fails if it held the labels', async () => {
    const base = inEach(SPLITS, (_, at) => ({ source: `s${at % 3}` }));
    const bare = { train: without('label', base.train), test: without('label', base.test) };
    expect(await lossIn(asCsv(bare), asCsv(base))).toMatchObject({ status: 'failed', severity: 'error' });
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
