import { columnsOf } from '../../scripts/calibration/faults.ts';
import { Random } from '../../src/shared/random.ts';

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const lines = (rows, delimiter = ' ') => `${rows.map((row) => row.join(delimiter)).join('\n')}\n`;

/** Just enough interactions for the checks to start with a sample. */
export const LARGE = { users: 13_200, items: 3000, tastes: 30 };

/** Users who mostly choose items of one taste. Tastes are spread over the IDs at random, and low IDs are popular. */
export function tastefulWorld({ users = 500, items = 400, each = 12, tastes = 10, seed = 1 } = {}) {
  const random = new Random(seed);
  const tasteOf = times(items, () => random.below(tastes));
  const ofTaste = times(tastes, (taste) => times(items, (item) => item).filter((item) => tasteOf[item] === taste));
  const itemsOf = times(users, (user) => {
    const own = ofTaste[user % tastes];
    const chosen = new Set([user % items]);
    while (chosen.size < each)
      chosen.add(random.next() < 0.8 ? own[Math.floor(own.length * random.next() ** 3)] : random.below(items));
    return [...chosen];
  });
  const pairs = (from, to) => itemsOf.flatMap((chosen, user) => chosen.slice(from, to).map((item) => [user, item]));
  const centres = times(tastes, () => times(8, () => random.next()));
  return {
    train: pairs(0, -2),
    test: pairs(-2),
    vectors: tasteOf.map((taste) => centres[taste].map((value) => value + random.next() / 3)),
    userVectors: times(users, (user) => centres[user % tastes].map((value) => value + random.next() / 3)),
    triples: tasteOf.map((taste, item) => [item, 0, items + taste]),
  };
}

export function featuresOf(train, vectors) {
  const [users, items] = columnsOf(train, 2);
  return {
    vectors: { sketch: Float32Array.from(vectors.flat()), sketchWidth: vectors[0].length },
    owners: Int32Array.from(vectors.keys()),
    interactions: [items, users],
    offsets: [],
  };
}

export function npyOf(rows) {
  const header = `{'descr': '<f4', 'fortran_order': False, 'shape': (${rows.length}, ${rows[0].length}), }`;
  const start = Buffer.from(`\x93NUMPY\x01\x00\x76\x00${header.padEnd(117)}\n`, 'latin1');
  return Buffer.concat([start, Buffer.from(Float32Array.from(rows.flat()).buffer)]);
}

/** Ratings that refer to a table of items, whose vectors are in a file of their own. */
export function tablesWith(train, ids, vectors) {
  return {
    'benchlint.yml': [
      'tables:',
      '  items: { path: items.csv, id: item }',
      '  ratings: { path: ratings.csv, key: [user, item], references: { item: items } }',
      '  vectors: { path: vectors.npy, same-ids-as: items }',
    ].join('\n'),
    'items.csv': lines([['item', 'title'], ...ids.map((id) => [id, `Film ${id}`])], ','),
    'ratings.csv': lines([['user', 'item'], ...train], ','),
    'vectors.npy': npyOf(vectors),
  };
}

/** Pairs as lines of `user item item ...`. */
export function adjacencyOf(pairs) {
  const byUser = new Map();
  for (const [user, item] of pairs) byUser.set(user, [...(byUser.get(user) ?? [user]), item]);
  return lines([...byUser.values()]);
}
