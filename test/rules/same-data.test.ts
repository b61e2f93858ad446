import { expect, test } from '@jest/globals';
import { auditFiles, listOf, within } from '../support/audit.ts';

const series = (prefix, length, first = 0) => Array.from({ length }, (_, at) => `${prefix}${first + at}`);

/** 100 users with four items each. Those before `resplit` are tested on their first item, and the others on their last. */
function setOf({ firstUser = 0, resplit = 0 }) {
  const users = [...Array(100).keys()].map((user) => {
    const items = [0, 1, 2, 3].map((step) => (user + step) % 100);
    return { user, items: user < resplit ? items : items.reverse() };
  });
  return {
    'user_list.txt': listOf(series('user', 100, firstUser)),
    'item_list.txt': listOf(series('item', 100)),
    'train.txt': users.map(({ user, items }) => `${user} ${items.slice(1).join(' ')}\n`).join(''),
    'test.txt': users.map(({ user, items }) => `${user} ${items[0]}\n`).join(''),
  };
}

async function checksOf(rule, other) {
  const { checks } = await auditFiles({ ...within('a', setOf({})), ...within('b', setOf(other)) });
  return checks.filter((check) => check.rule === `encodings/${rule}`);
}

test.each([
  [90, true],
  [89, false],
])('sets that share %i of 100 users are taken for the same data: %s', async (shared, areCompared) => {
  expect((await checksOf('same-members', { firstUser: 100 - shared })).length > 0).toBe(areCompared);
});

test.each([
  [11, 'error'],
  [12, 'warning'],
])(
  'another test item for %i of 100 users is an %s, since a fifth of the pairs takes another seed',
  async (resplit, severity) => {
    const checks = await checksOf('same-interactions', { resplit });
    expect(checks.find(({ subject }) => subject === 'test')).toMatchObject({ status: 'failed', severity });
  },
);
