import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { filesOf, generateRelease } from '../../scripts/generator/index.ts';
import { Random } from '../../src/shared/random.ts';
import { auditFiles, CATALOGUE, checkOf } from '../support/audit.ts';
import { rounds } from '../support/rounds.ts';

const SEEDED = { seed: 20_261, numRuns: rounds(60) };

// Few values, so that repeats and overlaps are common; one past 32 bits, which takes the readers' slow path.
const id = fc.oneof({ weight: 12, arbitrary: fc.nat(6) }, fc.constantFrom(900_000, 4_000_000_000));
const list = fc.array(fc.record({ name: fc.constantFrom('a', 'b', 'c', 'd', 'é', 'f g'), id }), {
  minLength: 1,
  maxLength: 8,
});
const rows = (width) => fc.array(fc.tuple(...Array(width).fill(id)), { minLength: 1, maxLength: 25 });
const graphSet = fc.record({
  users: list,
  items: list,
  entities: list,
  relations: list,
  train: rows(2),
  test: rows(2),
  triples: rows(3),
});

const distinct = (values) => [...new Set(values.map(String))];
const repeats = (values) => values.length - distinct(values).length;
const column = (table, key) => table.map((row) => row[key]);
const nameAt = (table, wanted) => table.find((row) => row.id === wanted)?.name;
const unlisted = (values, table) => values.filter((value) => nameAt(table, value) === undefined).length;
const ownEntity = ({ entities }, item) =>
  nameAt(entities, item.id) === item.name ? item : entities.find(({ name }) => name === item.name);

const NAIVE = [
  ['keys/unique-ids', 'entities', (set) => repeats(column(set.entities, 'id'))],
  ['keys/unique-names', 'users', (set) => repeats(column(set.users, 'name'))],
  ['keys/contiguous-ids', 'items', (set) => unlisted([...set.items.keys()], set.items)],
  ['keys/unique-rows', 'train', (set) => repeats(set.train)],
  ['keys/unique-rows', 'triples', (set) => repeats(set.triples)],
  ['keys/in-range', 'test user', (set) => unlisted(column(set.test, 0), set.users)],
  ['keys/in-range', 'triples tail', (set) => unlisted(column(set.triples, 2), set.entities)],
  ['keys/item-is-legal-entity', 'items', (set) => unlisted(column(set.items, 'id'), set.entities)],
  [
    'splits/disjoint',
    'train and test',
    (set) => distinct(set.test).filter((pair) => distinct(set.train).includes(pair)).length,
  ],
  [
    'splits/seen-in-training',
    'items',
    (set) => distinct(column(set.test, 1)).filter((item) => !distinct(column(set.train, 1)).includes(item)).length,
  ],
  ['identity/item-has-entity', 'items', (set) => set.items.filter((item) => !ownEntity(set, item)).length],
  [
    'identity/item-is-entity',
    'items',
    (set) => set.items.filter((item) => nameAt(set.entities, item.id) !== item.name).length,
  ],
  [
    'identity/one-to-one',
    'items',
    (set) => {
      const count = (table, item) => table.filter(({ name }) => name === item.name).length;
      return set.items.filter(
        (item) => count(set.entities, item) > 1 || (count(set.entities, item) > 0 && count(set.items, item) > 1),
      ).length;
    },
  ],
  [
    'identity/item-has-facts',
    'items',
    (set) => {
      const linked = [...column(set.triples, 0), ...column(set.triples, 2)];
      return set.items.filter((item) => ownEntity(set, item) && !linked.includes(ownEntity(set, item).id)).length;
    },
  ],
];

test('the fast rules count what naive ones count', async () => {
  const property = fc.asyncProperty(graphSet, async (set) => {
    fc.pre(set.items.some((item) => ownEntity(set, item)));
    const report = await auditFiles(filesOf({ graphs: { homo: set }, matrices: {} }));
    const counts = (count) =>
      NAIVE.map(([rule, subject, naive]) => `${rule} ${subject} ${count(rule, subject, naive)}`);
    expect(counts((rule, subject) => checkOf(report, rule, subject).violations)).toEqual(
      counts((_rule, _subject, naive) => naive(set)),
    );
  });
  await fc.assert(property, SEEDED);
});

test('the comparison by name counts what a naive one counts', async () => {
  const named = fc
    .shuffledSubarray(['a', 'b', 'c', 'd', 'e', 'f'], { minLength: 4 })
    .map((names) => names.map((name, at) => ({ name, id: at })));
  const side = fc.record({
    users: named,
    items: named,
    train: fc.array(fc.tuple(fc.nat(3), fc.nat(3)), { minLength: 1, maxLength: 14 }),
  });
  const oneSided = (left, right) =>
    left.filter((one) => !right.includes(one)).length + right.filter((one) => !left.includes(one)).length;
  const likes = (set) => distinct(set.train.map(([user, item]) => [set.users[user].name, set.items[item].name]));
  const property = fc.asyncProperty(side, side, async (homo, publish) => {
    const files = filesOf({ graphs: { homo, publish }, matrices: {} });
    const report = await auditFiles({ ...files, 'benchlint.yml': 'same-data: [[kg/homo, kg/publish]]' });
    expect(checkOf(report, 'encodings/same-members', 'users').violations).toBe(
      oneSided(column(homo.users, 'name'), column(publish.users, 'name')),
    );
    expect(checkOf(report, 'encodings/same-interactions', 'train').violations).toBe(
      oneSided(likes(homo), likes(publish)),
    );
  });
  await fc.assert(property, SEEDED);
});

function renumberGraphSet(set, random) {
  const [users, items, relations] = [set.users, set.items, set.relations].map(({ length }) =>
    random.permutation(length),
  );
  const others = random.permutation(set.entities.length - items.length);
  const entities = [...items, ...others.map((at) => at + items.length)];
  for (const [role, ids] of Object.entries({ users, items, entities, relations }))
    for (const row of set[role]) row.id = ids[row.id];
  for (const split of ['train', 'valid', 'test'])
    set[split] = set[split].map(([user, item]) => [users[user], items[item]]);
  set.triples = set.triples.map(([head, relation, tail]) => [entities[head], relations[relation], entities[tail]]);
}

function renumberMatrixSet(set, random) {
  const [users, items] = set.train.shape.map((size) => random.permutation(size));
  for (const split of ['train', 'valid', 'test'])
    set[split].pairs = set[split].pairs.map(([user, item]) => [users[user], items[item]]);
}

test('renumbering whole file sets consistently changes no count', async () => {
  const countsOf = async (model) =>
    (await auditFiles(filesOf(model))).checks
      .filter(({ rule }) => CATALOGUE.test(rule))
      .map(({ rule, set, subject, status, examined, violations }) =>
        [rule, set, subject, status, examined, violations].join(' '),
      );
  const property = fc.asyncProperty(fc.nat(10_000), fc.boolean(), async (seed, misaligned) => {
    const model = generateRelease({ users: 30, items: 20, seed, misaligned });
    model.graphs.publish.test.push(model.graphs.publish.train[0]);
    model.matrices.social.valid.pairs.pop();
    const before = await countsOf(model);
    const random = new Random(seed);
    for (const set of Object.values(model.graphs)) renumberGraphSet(set, random);
    for (const set of Object.values(model.matrices)) renumberMatrixSet(set, random);
    expect(await countsOf(model)).toEqual(before);
  });
  await fc.assert(property, { ...SEEDED, numRuns: rounds(4) });
});
