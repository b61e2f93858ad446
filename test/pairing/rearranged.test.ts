// Faults and harmless changes at which no single ID shows what happened, and releases whose files moved.
import { describe, expect, test } from '@jest/globals';
import { Random } from '../../src/shared/random.ts';
import { auditFiles, checkOf, listOf, within } from '../support/audit.ts';
import { filesOf, range, worldOf } from './world.ts';

const random = new Random(3);
const WORLD = worldOf(random);
const COUNT = WORLD.items.length;
const ROTATED = range(COUNT).map((id) => (id + 1) % COUNT);
const written = (layout, ids, world = WORLD) => filesOf(layout, world, new Random(2), { ids });
const rowsOf = (text, separator) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => line.split(separator));
const textOf = (rows, separator) => rows.map((row) => `${row.join(separator)}\n`).join('');

/** Moves one column down by a row, within the rows `from` to `to`. */
function slipped(text, separator, column, from, to) {
  const rows = rowsOf(text, separator);
  const end = to ?? rows.length;
  const above = (at) => rows[at === from ? end - 1 : at - 1][column];
  return textOf(
    rows.map((row, at) => (at >= from && at < end ? row.with(column, above(at)) : row)),
    separator,
  );
}

async function findingsOf(files, base, severity = 'error') {
  const { checks } = await auditFiles(files, { base });
  return checks
    .filter((check) => check.status === 'failed' && check.severity === severity && /stable-[^t]/.test(check.rule))
    .map(({ rule, subject }) => `${rule.split('/')[1]} ${subject}`);
}

describe('a column of IDs that slips by a row', () => {
  test.each([
    ['kgat without lists', 'kg_final.txt', ' ', 2, 0, undefined, 'triples by entity'],
    ['kgat with lists', 'kg_final.txt', ' ', 2, 40, 60, 'triples by entity'],
    ['recbole', 'd.kg', '\t', 2, 1, undefined, 'links'],
    ['recbole', 'd.inter', '\t', 1, 1, undefined, 'interactions by item'],
    ['kgcn', 'ratings_final.txt', '\t', 1, 0, undefined, 'interactions by item'],
  ])('fails in %s, in %s', async (layout, path, separator, column, from, to, subject) => {
    const base = written(layout);
    const files = { ...base, [path]: slipped(base[path], separator, column, from, to) };
    expect(await findingsOf(files, base)).toEqual([`stable-pairing ${subject}`]);
  });

  test('is counted by its rows', async () => {
    const base = written('kgat without lists');
    const triples = slipped(textOf(random.shuffle(rowsOf(base['kg_final.txt'], ' ')), ' '), ' ', 2, 0);
    const known = new Set(base['kg_final.txt'].split('\n'));
    const report = await auditFiles({ ...base, 'kg_final.txt': triples }, { base });
    const { violations, message } = checkOf(report, 'provenance/stable-pairing', 'triples by entity');
    expect(violations).toBe(triples.split('\n').filter((line) => !known.has(line)).length);
    expect(message).toContain('`tail` of `kg_final.txt` slipped by one row from line 1');
  });

  test('is not two genres that were corrected into each other', async () => {
    const world = structuredClone(WORLD);
    const genres = world.facts.filter(([, relation]) => relation === 0);
    const other = genres.find(([, , genre]) => genre !== genres[0][2]);
    [genres[0][2], other[2]] = [other[2], genres[0][2]];
    const base = written('kgat without lists');
    expect(await findingsOf(written('kgat without lists', {}, world), base)).toEqual([]);
  });
});

test('a split of triples under a numbering of its own fails, and one that is drawn anew does not', async () => {
  const draw = (count) =>
    textOf(
      range(count).map(() => [`e${random.below(200)}`, `r${random.below(4)}`, `e${random.below(200)}`]),
      '\t',
    );
  const base = { 'train.txt': draw(2000), 'test.txt': draw(200) };
  const ids = random.permutation(200);
  const renumbered = base['test.txt'].replace(/e(\d+)/g, (_, id) => `e${ids[id]}`);
  expect(await findingsOf({ ...base, 'test.txt': renumbered }, base)).toEqual(['stable-pairing triples by entity']);
  expect(await findingsOf({ ...base, 'test.txt': draw(200) }, base)).toEqual([]);
});

describe('a table without IDs', () => {
  const pairs = WORLD.interactions.map(([user, item]) => [user, item]);
  const ratingsOf = (rows) => ({
    'benchlint.yml': 'tables: { ratings: { path: ratings.csv, key: [user_id, item_id] } }',
    'ratings.csv': `user_id,item_id,rating\n${textOf(rows, ',')}`,
  });

  test('fails where its only other column is shuffled, though a key repeats and rows are appended', async () => {
    const rows = [...pairs, ...pairs.slice(0, 9)].map((pair) => [...pair, 1 + random.below(5)]);
    const ratings = random.shuffle(rows.map((row) => row[2]));
    const changed = [...rows.map((row, at) => row.with(2, ratings[at])), [999, 0, 5]];
    expect(await findingsOf(ratingsOf(changed), ratingsOf(rows))).toEqual(['stable-pairing columns of ratings']);
  });

  test('fails where a column of its key slips', async () => {
    const base = {
      'benchlint.yml': 'tables: { tags: { path: tags.csv, key: [user_id, item_id, tag] } }',
      'tags.csv': `user_id,item_id,tag\n${textOf(
        pairs.map((pair) => [...pair, `tag ${random.below(80)}`]),
        ',',
      )}`,
    };
    const files = { ...base, 'tags.csv': slipped(base['tags.csv'], ',', 2, 1) };
    expect(await findingsOf(files, base)).toEqual(['stable-pairing columns of tags']);
  });
});

test('numbers that pass round in a ring are found amid corrections', async () => {
  const tableOf = (codes) => ({
    'benchlint.yml': 'tables: { t: { path: t.csv, id: id } }',
    't.csv': `id,code\n${textOf([...codes.entries()], ',')}`,
  });
  const codes = range(300).map((row) => 5000 + 37 * row);
  const changed = codes.map((code, row) => (row < 5 ? codes[(row + 1) % 5] : row > 280 ? code + 1 : code));
  const report = await auditFiles(tableOf(changed), { base: tableOf(codes) });
  expect(checkOf(report, 'provenance/stable-pairing', 'columns of t').violations).toBe(5);
});

describe('parallel files', () => {
  const rows = range(300).map((row) => [`please play song ${row} now`, `O O B-${row} I-${row} O`, `intent${row % 5}`]);
  const filesWith = (train) =>
    Object.fromEntries(
      Object.entries({ train, test: rows.slice(250) }).flatMap(([split, some]) =>
        ['seq.in', 'seq.out', 'label'].map((name, at) => [
          `${split}/${name}`,
          some.map((row) => `${row[at]}\n`).join(''),
        ]),
      ),
    );
  const train = rows.slice(0, 250);

  test('fail where two texts change places alone', async () => {
    const swapped = train.with(0, train[0].with(0, train[1][0])).with(1, train[1].with(0, train[0][0]));
    expect(await findingsOf(filesWith(swapped), filesWith(train))).toEqual(['stable-pairing lines of train']);
  });

  test('may take another order together, which is no change', async () => {
    const [files, base] = [filesWith(random.shuffle([...train])), filesWith(train)];
    const report = await auditFiles(files, { base });
    expect([report.verdict, report.base.changes]).toEqual(['pass', []]);
    expect(await findingsOf(files, base, 'warning')).toEqual([]);
  });
});

describe("KGCN's map before the ratings are converted", () => {
  const mapOf = (entities) =>
    textOf(
      entities.map((entity, item) => [100 + item, entity]),
      '\t',
    );
  const playsOf = (ids, rows = WORLD.interactions) =>
    `userID\tartistID\tweight\n${textOf(
      rows.map(([user, item]) => [user, 100 + ids[item], 7]),
      '\t',
    )}`;
  const base = {
    'item_index2entity_id.txt': mapOf(range(COUNT)),
    'kg.txt': textOf(rowsOf(written('kgat without lists')['kg_final.txt'], ' '), '\t'),
    'user_artists.dat': playsOf(range(COUNT)),
  };
  const movedFacts = written('kgat without lists', { facts: ROTATED })['kg_final.txt'].replaceAll(' ', '\t');

  test.each([
    ['the map', { 'item_index2entity_id.txt': mapOf(ROTATED) }, 'map'],
    ['the graph', { 'kg.txt': movedFacts }, 'map'],
    ['the interactions', { 'user_artists.dat': playsOf(ROTATED) }, 'interactions by artistID'],
  ])('fails where %s moved', async (_, change, subject) => {
    expect(await findingsOf({ ...base, ...change }, base)).toEqual([`stable-pairing ${subject}`]);
  });

  test.each([
    ['a link is deleted', { 'item_index2entity_id.txt': mapOf(range(COUNT)).replace(/.*\n/, '') }],
    [
      'an item loses its last interaction',
      {
        'user_artists.dat': playsOf(
          range(COUNT),
          WORLD.interactions.filter(([, item]) => item !== 5),
        ),
      },
    ],
  ])('passes where %s', async (_, change) => {
    expect((await auditFiles({ ...base, ...change }, { base })).verdict).toBe('pass');
  });
});

describe('users without names are renumbered', () => {
  const users = [...random.permutation(WORLD.users.length)];

  test('beside items that have names, with a warning', async () => {
    const [files, base] = [written('kgcn', { users }), written('kgcn')];
    expect(await findingsOf(files, base)).toEqual([]);
    expect(await findingsOf(files, base, 'warning')).toEqual(['stable-pairing interactions by user']);
  });
});

describe('tables with no config', () => {
  const tablesOf = (ids) => {
    const { 'items.csv': items, 'ratings.csv': ratings } = written('tables', ids);
    return { 'items.csv': items, 'ratings.csv': ratings };
  };

  test('may be renumbered alike, though a column looks like names', async () => {
    expect(await findingsOf(tablesOf({ all: ROTATED }), tablesOf())).toEqual([]);
  });

  test('are compared after a move to another folder and a renaming', async () => {
    const { 'items.csv': items, 'ratings.csv': ratings } = tablesOf({ interactions: ROTATED });
    const files = within('data', { 'items.csv': items, 'plays.csv': ratings });
    expect((await auditFiles(files, { base: tablesOf() })).verdict).toBe('fail');
  });

  test('keep an old finding, and every check, through a move', async () => {
    const items = tablesOf()['items.csv'];
    const base = { ...tablesOf(), 'items.csv': `${items}${items.split('\n')[3]}\n` };
    const report = await auditFiles(within('data', base), { base });
    expect(checkOf(report, 'keys/unique-ids', 'data/items').sinceBase).toBe('existing');
    expect(report.reductions).toEqual([]);
  });
});

describe('names that move alone are one error', () => {
  test('in a list', async () => {
    const base = written('kgat with lists');
    const files = { ...base, 'user_list.txt': listOf(WORLD.users.map(({ name }) => name).reverse()) };
    const report = await auditFiles(files, { base });
    expect(await findingsOf(files, base)).toEqual(['stable-facts likes']);
    expect(checkOf(report, 'provenance/stable-ids', 'users')).toMatchObject({
      status: 'failed',
      severity: 'warning',
      nextStep: 'Mend what provenance/stable-facts reports, which causes this.',
    });
  });

  test('in a table', async () => {
    const plain = written('tables');
    const base = {
      ...plain,
      'benchlint.yml': plain['benchlint.yml'].replace('id: item_id', 'id: item_id, name: title'),
    };
    const files = { ...base, 'items.csv': slipped(base['items.csv'], ',', 1, 1) };
    expect(await findingsOf(files, base)).toEqual(['stable-pairing columns of items']);
  });
});

test('a renumbering of items edits no rating, and changes no held-out split', async () => {
  const filesWith = (ids) => {
    const rated = (split) =>
      WORLD.interactions.flatMap(([user, item, own], at) => (own === split ? [[user, ids[item], at % 5]] : []));
    return {
      'benchlint.yml': 'tables: { ratings: { splits: { train: train.csv, test: test.csv }, key: [user_id, item_id] } }',
      'train.csv': `user_id,item_id,rating\n${textOf(rated('train'), ',')}`,
      'test.csv': `user_id,item_id,rating\n${textOf(rated('test'), ',')}`,
    };
  };
  const report = await auditFiles(filesWith(ROTATED), { base: filesWith(range(COUNT)) });
  expect(report.base.changes.filter(({ edited }) => edited)).toEqual([]);
  expect(checkOf(report, 'provenance/stable-test', 'test').status).toBe('passed');
});

test('a statistical finding that the base has is not new after an edit', async () => {
  const draw = (count, row) => textOf(range(count).map(row), ' ');
  const base = {
    'train.txt': draw(1500, (_, user) => [user, ...new Set(range(12).map(() => random.below(600)))]),
    'kg_final.txt': draw(2400, (_, at) => [at % 600, at % 3, 600 + random.below(200)]),
  };
  const report = await auditFiles({ ...base, 'kg_final.txt': `${base['kg_final.txt']}0 0 800\n` }, { base });
  expect(checkOf(report, 'plausibility/graph-matches-interactions', 'graph')).toMatchObject({
    status: 'failed',
    sinceBase: 'existing',
  });
});
