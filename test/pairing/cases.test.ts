import { describe, expect, test } from '@jest/globals';
import { pickleOf } from '../../scripts/generator/pickle.ts';
import { diffReleases } from '../../src/diff/diff.ts';
import { openRelease } from '../../src/release/open-release.ts';
import { Random } from '../../src/shared/random.ts';
import { npyOf } from '../plausibility/releases.ts';
import { auditFiles, checkOf, failuresOf, listOf, memorySource, TINY, within } from '../support/audit.ts';
import { filesOf, range, worldOf } from './world.ts';

const PAIRING = /stable-pairing/;
const random = new Random(1);
const WORLD = worldOf(random);
const COUNT = WORLD.items.length;
const swapped = (one, other) => range(COUNT).map((id) => (id === one ? other : id === other ? one : id));
const ROTATED = range(COUNT).map((id) => (id + 1) % COUNT);
const written = (layout, ids) => filesOf(layout, WORLD, new Random(2), { ids });
const changesOf = ({ base }) =>
  base.changes.map(({ examples, ...change }) =>
    Object.fromEntries(Object.entries(change).filter(([, value]) => value)),
  );

async function diffOf(earlier, later) {
  const a = await openRelease(memorySource(earlier));
  return diffReleases(a, await openRelease(memorySource(later), {}, a.data));
}

test.each([
  ['recbole', 'links', '. links'],
  ['recbole', 'facts', '. links'],
  ['recbole', 'plot', '. columns of items'],
  ['recbole', 'interactions', '. interactions by item'],
  ['kgcn', 'links', '. map'],
  ['kgat without lists', 'facts', '. triples by entity'],
  ['tables', 'vectors', 'vectors rows of vectors'],
  ['tables', 'interactions', 'ratings interactions by item_id'],
])(
  'in %s, two items swapped in %s are one finding of two, and no compatible version',
  async (layout, file, subject) => {
    const [base, files] = [written(layout), written(layout, { [file]: swapped(3, 10) })];
    expect(failuresOf(await auditFiles(files, { base }), PAIRING)).toEqual([`provenance/stable-pairing ${subject} 2`]);
    expect((await diffOf(base, files)).conflicts).toContainEqual(expect.stringMatching(/ 2 of \d+ /));
  },
);

test('a swapped link names its line and both items, and makes the join wrong', async () => {
  const report = await auditFiles(written('recbole', { links: swapped(3, 10) }), { base: written('recbole') });
  expect(checkOf(report, 'provenance/stable-pairing', 'links').examples[0]).toEqual({
    path: 'd.link',
    line: 5,
    message: 'ID 3 has the entity that 10 had: `m.10`.',
    pairing: { id: '3', item: '3', entity: 'that of 10: `m.10`' },
  });
  expect(report.joins.find(({ kind }) => kind === 'identity')).toMatchObject({
    state: 'wrong',
    points: expect.arrayContaining([[3, 10]]),
  });
});

test('the one file that a renumbering missed is blamed, and not the many that it reached', async () => {
  const report = await auditFiles(written('tables', { all: ROTATED, vectors: range(COUNT) }), {
    base: written('tables'),
  });
  expect(failuresOf(report, PAIRING)).toEqual([`provenance/stable-pairing vectors rows of vectors ${COUNT}`]);
});

test('a renumbering of all files alike is one warning', async () => {
  const { checks } = await auditFiles(written('matrices', { all: ROTATED }), { base: written('matrices') });
  const found = checks.filter(({ rule, status }) => rule.startsWith('provenance/') && status === 'failed');
  expect(found).toMatchObject([{ severity: 'warning', message: expect.stringContaining('in all files alike') }]);
});

test('a side matrix that a renumbering of the users missed fails', async () => {
  const friends = new Set(
    range(300).map(() => `${random.below(WORLD.users.length)} ${random.below(WORLD.users.length)}`),
  );
  const shape = [WORLD.users.length, WORLD.users.length];
  const trust = {
    'trust_mat.pkl': pickleOf({ shape, pairs: [...friends].map((pair) => pair.split(' ').map(Number)) }),
  };
  const files = { ...written('matrices', { users: [...random.permutation(WORLD.users.length)] }), ...trust };
  expect((await auditFiles(files, { base: { ...written('matrices'), ...trust } })).verdict).toBe('fail');
});

test('entities of one name may move up together', async () => {
  const films = ['alien', 'brazil', 'casino', 'dune'];
  const base = { ...TINY, 'entity_list.txt': listOf([...films, 'x', 'x']), 'kg_final.txt': '0 0 4\n1 0 5\n' };
  const files = {
    ...TINY,
    'entity_list.txt': listOf([...films, 'new', 'x', 'x']),
    'kg_final.txt': '0 0 5\n1 0 6\n2 0 4\n',
  };
  expect(failuresOf(await auditFiles(files, { base }), PAIRING)).toEqual([]);
});

describe('a column', () => {
  const ROWS = 400;
  const draws = (kinds) => range(ROWS).map(() => random.below(kinds));
  const [genres, flags, counts] = [draws(8).map((kind) => `genre ${kind}`), draws(2), draws(300)];
  const shuffled = (values) => random.shuffle([...values]);
  const exchanged = (values) => {
    const other = values.findIndex((value) => value !== values[0]);
    return values.with(0, values[other]).with(other, values[0]);
  };
  const tableOf = (name, values) => ({
    'benchlint.yml': 'tables: { t: { path: t.csv, id: id } }',
    't.csv': `id,title,${name}\n${values.map((value, id) => `${2 * id},Film ${id},${value}\n`).join('')}`,
  });
  const balanced = range(ROWS).map((row) => row % 10);
  const codes = range(ROWS).map((row) => `code ${row}`);

  test.each([
    ['of genres that is shuffled', 'fail', 'genre', genres, shuffled(genres)],
    ['of two labels that is shuffled', 'fail', 'label', flags, shuffled(flags)],
    [
      'that counted the rows, and is rotated',
      'fail',
      'entity',
      range(ROWS),
      range(ROWS).map((row) => (row + 1) % ROWS),
    ],
    [
      'with two rare values exchanged amid corrections',
      'fail',
      'code',
      codes,
      exchanged(codes).map((code, row) => (row > 300 ? `${code}b` : code)),
    ],
    ['with two genres exchanged', 'pass', 'genre', genres, exchanged(genres)],
    ['of genres that are all drawn anew', 'pass', 'genre', genres, draws(8).map((kind) => `genre ${kind}`)],
    ['of counts that grew', 'pass', 'views', counts, counts.map((count) => count + random.below(3))],
    ['of classes with new numbers', 'pass', 'class', balanced, balanced.map((kind) => (kind + 3) % 10)],
    ['of folds that are dealt anew', 'pass', 'fold', balanced, shuffled(balanced)],
    ["in which one row takes over another's value", 'pass', 'code', codes, codes.with(0, codes[1]).with(1, 'new')],
  ])('%s: %s', async (_, verdict, name, before, now) => {
    expect((await auditFiles(tableOf(name, now), { base: tableOf(name, before) })).verdict).toBe(verdict);
  });

  test('of a table without IDs may be reordered with its rows, and not without them', async () => {
    const rows = range(ROWS).map((row) => [`Sentence ${row % 390}`, genres[row]]);
    const filesWith = (some) => ({
      'benchlint.yml': 'tables: { t: { path: t.csv } }',
      't.csv': `text,label\n${some.join('\n')}\n`,
    });
    const labels = shuffled(genres);
    const base = filesWith(rows);
    expect(failuresOf(await auditFiles(filesWith(shuffled(rows).slice(9)), { base }), /^provenance/)).toEqual([
      'provenance/stable-test t t 9',
    ]);
    expect((await auditFiles(filesWith(rows.map(([text], row) => [text, labels[row]])), { base })).verdict).toBe(
      'fail',
    );
  });
});

describe('a join that was suspect on the base', () => {
  const [ITEMS, TASTES] = [240, 8];
  const interactions = range(600).flatMap((user) =>
    [...new Set(range(12).map(() => (user % TASTES) + TASTES * random.below(ITEMS / TASTES)))].map(
      (item) => `${user},${item}\n`,
    ),
  );
  const vectors = range(ITEMS).map((item) =>
    range(TASTES).map((taste) => Number(taste === item % TASTES) + random.next() / 10),
  );
  const withVectors = (rows) => ({
    'benchlint.yml': `tables:
  items: { path: items.csv, id: id }
  ratings: { path: ratings.csv, key: [user_id, item_id], references: { item_id: items } }
  vectors: { path: vectors.npy, same-ids-as: items }`,
    'items.csv': `id\n${range(ITEMS).join('\n')}\n`,
    'ratings.csv': `user_id,item_id\n${interactions.join('')}`,
    'vectors.npy': npyOf(rows),
  });
  const base = withVectors(random.shuffle([...vectors]));

  test('is reported as mended by the change that puts it right', async () => {
    const report = await auditFiles(withVectors(vectors), { base });
    expect(report.verdict).toBe('pass');
    expect(checkOf(report, 'provenance/stable-pairing', 'rows of vectors')).toMatchObject({
      status: 'passed',
      sinceBase: 'mended',
    });
  });

  test('is no licence for another shuffle', async () => {
    const report = await auditFiles(withVectors(random.shuffle([...vectors])), { base });
    expect(checkOf(report, 'provenance/stable-pairing', 'rows of vectors').status).toBe('failed');
  });
});

describe('two graphs of one dataset', () => {
  const graphOf = (facts, ids) => ({
    ...filesOf('kgat with lists', { ...WORLD, facts }, random, { ids }),
    'relation_list.txt': listOf(range(6).map((relation) => `r${relation}`)),
  });
  const failuresWith = async (smaller) =>
    failuresOf(
      await auditFiles({ ...within('large', graphOf(WORLD.facts)), ...within('small', smaller) }),
      /same-facts/,
    );
  const fewer = WORLD.facts.filter(([, relation]) => relation < 3);

  test("fail where a few items have each other's facts", async () => {
    expect(await failuresWith(graphOf(fewer, { facts: swapped(3, 10) }))).toEqual([
      expect.stringMatching(/ small triples [4-6]$/),
    ]);
  });

  test('may hold different facts', async () => {
    const others = fewer.map(([item, relation, value]) => [
      item,
      relation,
      random.next() < 0.3 ? random.below(WORLD.values) : value,
    ]);
    expect(await failuresWith(graphOf(others))).toEqual([]);
  });
});

describe('the smallest change is told', () => {
  const base = written('tables');
  const named = (files) => ({
    ...files,
    'benchlint.yml': files['benchlint.yml'].replace('id: item_id', 'id: item_id, name: title'),
  });

  test('an edited title is one edit, and the versions are compatible', async () => {
    const files = named({ ...base, 'items.csv': base['items.csv'].replace(',film3,', ',Film Three,') });
    const report = await auditFiles(files, { base: named(base) });
    expect(changesOf(report)).toEqual([{ set: 'items', what: 'rows', edited: 1, column: 'title' }]);
    expect(report.base.counts).toEqual([{ set: 'items', what: 'rows', base: COUNT, now: COUNT }]);
    expect((await diffOf(named(base), files)).compatible).toBe(true);
  });

  test('a change of the config alone is none', async () => {
    expect((await auditFiles(named(base), { base })).base).toMatchObject({ changes: [], counts: [] });
  });

  test('a change of the map leaves the triples out of it', async () => {
    const report = await auditFiles(written('kgcn', { links: swapped(3, 10) }), { base: written('kgcn') });
    expect(changesOf(report)).toEqual([{ set: '.', what: 'links', edited: 2, column: 'entity' }]);
  });

  test('a renumbering without names is no replacement of every row', async () => {
    const report = await auditFiles(written('kgat without lists', { all: ROTATED }), {
      base: written('kgat without lists'),
    });
    expect(changesOf(report)).toEqual(['likes', 'facts'].map((what) => ({ set: '.', what, renumbered: COUNT })));
  });
});
