import { describe, expect, test } from '@jest/globals';
import { featureProbe } from '../../src/rules/plausibility/features/feature-probe.ts';
import { judge } from '../../src/rules/plausibility/judge.ts';
import { Random } from '../../src/shared/random.ts';
import { auditFiles, checkOf } from '../support/audit.ts';
import { adjacencyOf, featuresOf, LARGE, npyOf, tablesWith, tastefulWorld, times } from './releases.ts';

const RULE = 'plausibility/features-match-interactions';
const { train, test: heldOut, vectors, userVectors } = tastefulWorld();
const ids = [...vectors.keys()];
const zeros = vectors[0].map(() => 0);
const shuffled = (rows) => new Random(3).shuffle([...rows]);
const dropped = (rows, at) => [...rows.toSpliced(at, 1), rows[at]];
const checkWith = async (files, options?) => checkOf(await auditFiles(files, options), RULE);
const judgeRows = (pairs, rows) => judge(featureProbe(featuresOf(pairs, rows)));
const checkRows = (rows) => checkWith(tablesWith(train, ids, rows));

describe('rows that belong to a table of items', () => {
  test('pass when sound, and give the same result each time', async () => {
    const check = await checkRows(vectors);
    expect(check).toMatchObject({ status: 'passed', subject: 'vectors' });
    expect(await checkRows(vectors)).toEqual(check);
  });

  test('follow the order of a table whose IDs are not 0 to n - 1', async () => {
    const order = shuffled(ids);
    const named = train.map(([user, item]) => [user, `film${item}`]);
    const files = (rows) =>
      tablesWith(
        named,
        order.map((id) => `film${id}`),
        rows,
      );
    expect((await checkWith(files(order.map((id) => vectors[id])))).status).toBe('passed');
    expect((await checkWith(files(vectors))).status).toBe('failed');
  });

  test('are a warning when shuffled, and an error if they fitted on the base', async () => {
    const files = tablesWith(train, ids, shuffled(vectors));
    expect(await checkWith(files)).toMatchObject({ status: 'failed', severity: 'warning' });
    expect(await checkWith(files, { base: tablesWith(train, ids, vectors) })).toMatchObject({ severity: 'error' });
  });

  test('fail no build when they say nothing about taste', async () => {
    const random = new Random(2);
    for (const rows of [vectors.map((row) => row.map(() => random.next())), vectors.map(() => zeros)])
      expect((await auditFiles(tablesWith(train, ids, rows))).verdict).toBe('pass');
  });

  test.each([
    ['sorted as text', [...ids].sort().map((id) => vectors[id]), /in the order of their IDs as text/],
    ['all one row late', [vectors.at(-1), ...vectors.slice(0, -1)], /off by one\. .* the row after its own/],
    ['all one row early', dropped(vectors, 0), /off by one\. .* the row before its own/],
    ['early from a dropped row on', dropped(vectors, 250), /off by one from about row 2(4[7-9]|5[0-3]) on\./],
    ['late from an added row on', vectors.toSpliced(90, 0, zeros).slice(0, -1), /from about row (8[7-9]|9[0-3]) on\./],
    [
      'early between the two places of a moved row',
      vectors.toSpliced(100, 1).toSpliced(300, 0, vectors[100]),
      /from about row (9[7-9]|10[0-3]) to about row (29[7-9]|30[0-3])\./,
    ],
  ])('are an error when %s', async (_, rows, message) => {
    expect(await checkRows(rows)).toMatchObject({
      status: 'failed',
      severity: 'error',
      message: expect.stringMatching(message),
    });
  });

  test('have a fingerprint for each order', async () => {
    const checks = [await checkRows(dropped(vectors, 200)), await checkRows(dropped(vectors, 201))];
    expect(checks[0].fingerprint).not.toBe(checks[1].fingerprint);
  });

  const fromOne = [train.map(([user, item]) => [user, item + 1]), ids.map((id) => id + 1)];
  test.each([
    ['IDs from 1', tablesWith(...fromOne, vectors)],
    ['IDs from 1 and padding first', tablesWith(...fromOne, [zeros, ...vectors])],
    ['IDs from 1 and padding last', tablesWith(...fromOne, [...vectors, zeros])],
    ['IDs from 0 and padding first', tablesWith(train, ids, [zeros, ...vectors])],
    ['IDs from 0 and padding last', tablesWith(train, ids, [...vectors, zeros])],
  ])('pass with %s', async (_, files) => {
    expect((await checkWith(files)).status).toBe('passed');
  });
});

test.each([
  ['image_feat.npy', vectors],
  ['user_emb.npy', userVectors],
])('%s beside splits is judged by position', async (name, rows) => {
  const splits = { 'train.txt': adjacencyOf(train), 'test.txt': adjacencyOf(heldOut) };
  expect((await checkWith({ ...splits, [name]: npyOf(rows) })).status).toBe('passed');
  expect((await checkWith({ ...splits, [name]: npyOf(dropped(rows, 200)) })).message).toMatch(
    /off by one .* about row (19|20)\d\b/,
  );
});

describe('the statistic', () => {
  test('is not drowned by one column of large values', () => {
    const random = new Random(4);
    const priced = vectors.map((row) => [...row, 1e6 * random.next()]);
    expect(judgeRows(train, priced).measure.winShare).toBeGreaterThan(0.8);
  });

  test('finds no shift in rows that merely drift with the ID, as the interactions do', () => {
    const random = new Random(5);
    const local = times(6000, (at) => [at >> 3, ((at >> 3) + random.below(30)) % 750]);
    const drifting = times(750, (item) => times(4, (at) => Math.sin((item * (at + 1)) / 40)));
    const { verdict, rival } = judgeRows(local, drifting);
    expect([verdict, rival]).toEqual(['fits', undefined]);
  });

  test('sees a row dropped near the end of a release that is large enough for a sample', () => {
    const large = tastefulWorld(LARGE);
    expect(judgeRows(large.train, large.vectors).measure.trials).toBeLessThanOrEqual(300);
    const { shift } = judgeRows(large.train, dropped(large.vectors, 2650)).rival.order;
    expect([shift.by, Math.abs(shift.from - 2650) < 10, shift.to]).toEqual([-1, true, Infinity]);
  });
});

test('rows that hold NaN or an infinity are counted once each', async () => {
  const rows = vectors
    .with(
      3,
      zeros.map(() => Number.NaN),
    )
    .with(7, zeros.with(1, -Infinity));
  const report = await auditFiles(tablesWith(train, ids, rows));
  expect(checkOf(report, 'vectors/finite')).toMatchObject({ severity: 'error', examined: 400, violations: 2 });
  expect(checkOf(report, RULE).status).toBe('passed');
});
