import { describe, expect, test } from '@jest/globals';
import { splitAtRandom } from '../../scripts/calibration/derived.ts';
import { columnsOf, numberAfresh, shuffleIds } from '../../scripts/calibration/faults.ts';
import { generatedJoin } from '../../scripts/calibration/generated.ts';
import { filesOf, generateRelease } from '../../scripts/generator/index.ts';
import { judgeSplit } from '../../src/rules/plausibility/splits/split-probe.ts';
import { Random } from '../../src/shared/random.ts';
import { auditFiles, checkOf } from '../support/audit.ts';
import { adjacencyOf, tastefulWorld, times } from './releases.ts';

const RULE = 'plausibility/splits-match-training';

describe('held-out interactions', () => {
  const { train, test: heldOut } = tastefulWorld();
  const [users, items] = [new Random(1).permutation(500), new Random(2).permutation(400)];
  const random = new Random(3);
  const verdictOf = (rows, training = train) => judgeSplit(columnsOf(training, 2), columnsOf(rows, 2)).verdict;

  test.each([
    ['as they are', heldOut, 'fits'],
    ['one for each user', heldOut.filter((_, row) => row % 2 === 0), 'fits'],
    ['of the first users alone', heldOut.slice(0, 300), 'fits'],
    ['half of them at random', heldOut.map(([user, item], row) => [user, row % 2 ? item : random.below(400)]), 'fits'],
    ['with other item IDs', heldOut.map(([user, item]) => [user, items[item]]), 'wrong'],
    ['with other user IDs', heldOut.map(([user, item]) => [users[user], item]), 'wrong'],
    ['of new users', heldOut.map(([user, item]) => [user + 500, item]), 'cold'],
    ['of new items', heldOut.map(([user, item]) => [user, item + 400]), 'cold'],
    ['of items shown at random', times(5000, (row) => [row % 500, random.below(400)]), 'sampled'],
    [
      'as 50 candidates for each user, drawn by popularity',
      times(25_000, (row) => [row % 500, train[random.below(train.length)][1]]),
      'sampled',
    ],
    ['too few to tell', heldOut.slice(0, 20).map(([user, item]) => [user, items[item]]), 'unclear'],
    ['none at all', [], 'unclear'],
  ])('%s', (_, rows, verdict) => {
    expect(verdictOf(rows)).toBe(verdict);
  });

  test('are not blamed where training shows no taste either', () => {
    const drawn = (count) => times(count, () => [random.below(500), random.below(400)]);
    expect(verdictOf(drawn(1000), drawn(5000))).toBe('unclear');
  });

  test('under another numbering are a warning, and an error if they fitted on the base', async () => {
    const base = { 'train.txt': adjacencyOf(train), 'test.txt': adjacencyOf(heldOut) };
    const files = { ...base, 'test.txt': adjacencyOf(heldOut.map(([user, item]) => [user, items[item]])) };
    expect(checkOf(await auditFiles(files), RULE)).toMatchObject({
      subject: 'test',
      status: 'failed',
      severity: 'warning',
    });
    expect(checkOf(await auditFiles(files, { base }), RULE).severity).toBe('error');
  });
});

test('sets with the same pairs by name are measured once, and a set that differs by itself', async () => {
  const { graphs } = generateRelease({ users: 400, items: 300, graphs: ['homo', 'publish'] });
  const checksOf = async () => {
    const report = await auditFiles(filesOf({ graphs, matrices: {} }));
    return ['kg/homo', 'kg/publish'].map((set) => checkOf(report, RULE, 'test', set));
  };
  const [first, second] = await checksOf();
  expect([first.status, second.status]).toEqual(['passed', 'passed']);
  expect(second.message).toBe(`${first.message} It was measured on the same pairs in \`kg/homo\`.`);

  const users = new Random(1).permutation(400);
  graphs.publish.test = graphs.publish.test.map(([user, item]) => [users[user], item]);
  expect((await checksOf()).map(({ status }) => status)).toEqual(['passed', 'failed']);
});

describe('held-out triples', () => {
  const [heads, relations, tails] = generatedJoin('1hop', { users: 300, items: 200 }).triples;
  const [training, heldOut] = splitAtRandom([heads, tails, relations], new Random(1));
  const moved = (columns, by) => [columns[0].map((id) => id + by), columns[1].map((id) => id + by), columns[2]];
  const kinds = new Set(relations).size;

  test.each([
    ['as they are', heldOut, 'fits'],
    ['with other entity IDs', shuffleIds(training, heldOut, new Random(2)), 'wrong'],
    ['numbered as they are met', numberAfresh(training, heldOut, 'as met'), 'wrong'],
    [
      'with other relation IDs',
      heldOut.with(
        2,
        heldOut[2].map((relation) => (relation + 3) % kinds),
      ),
      'wrong',
    ],
    ['about new entities', moved(heldOut, 100_000), 'cold'],
  ])('%s', (_, rows, verdict) => {
    expect(judgeSplit(training, rows).verdict).toBe(verdict);
  });

  test('packed in their own order are found, though close IDs stay close', () => {
    const random = new Random(4);
    const drawn = (count) =>
      columnsOf(
        times(count, () => random.below(1000)).map((head) => [head, head - (head % 20) + random.below(20), 0]),
        3,
      );
    const [trained, tested] = [drawn(8000), drawn(400)];
    expect(judgeSplit(trained, tested).verdict).toBe('fits');
    expect(judgeSplit(trained, numberAfresh(trained, tested, 'in order'))).toMatchObject({ isPacked: true });
  });

  test('pass if one numbering was made by reading the held-out split first', () => {
    const heldOutFirst = numberAfresh(
      heldOut,
      [0, 1, 2].map((at) => Int32Array.from([...heldOut[at].subarray(0, 300), ...training[at]])),
      'as met',
    );
    const part = (from, to?) => heldOutFirst.map((column) => column.slice(from, to));
    expect(judgeSplit(part(300), part(0, 300)).verdict).toBe('fits');
  });
});
