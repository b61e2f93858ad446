import { describe, expect, test } from '@jest/globals';
import { lineUp } from '../../src/compare/line-up.ts';
import { Random } from '../../src/shared/random.ts';
import { range } from '../pairing/world.ts';

/** Rows are objects of codes. `was` is the row of the base, and no column. */
function versionOf(rows, key) {
  const columns = Object.keys(rows[0])
    .filter((name) => name !== 'was')
    .map((name) => ({
      name,
      values: Int32Array.from(rows, (row) => row[name]),
      isKey: name === key,
      isNumeric: !['text', 'title'].includes(name),
    }));
  return { rows: rows.length, columns, splits: [{ label: '', start: 0, end: rows.length }] };
}

const linedUp = (now, base, key) => lineUp([versionOf(now, key), versionOf(base, key)]);
const changeOf = ({ columns }, name) => columns.find(({ now, base }) => (now ?? base).name === name);
const kindsOf = ({ columns }) => Object.fromEntries(columns.map(({ now, base, kind }) => [(now ?? base).name, kind]));
const withColumn = (rows, name, values) => rows.map((row, at) => ({ ...row, [name]: values[at] }));
const columnOf = (rows, name) => rows.map((row) => row[name]);
const rotated = (values, by) => values.map((_, at) => values[(at + by + values.length) % values.length]);

const rowOf = (random, at, was = at) => ({
  was,
  id: 1000 + 3 * at,
  text: -10 - at,
  title: -100_000 - at,
  label: random.below(4),
  score: 10_000 + random.below(1e6),
  size: 10_000 + random.below(1e6),
});

/** Each gives the rows and what `lineUp` must say of the columns. */
const COLUMN_EDITS = {
  none: (rows) => [rows, {}],
  edited(rows, random) {
    const picked = new Set(range(8).map(() => random.below(rows.length)));
    return [rows.map((row, at) => (picked.has(at) ? { ...row, score: 5 + at } : row)), { score: 'edited' }];
  },
  recoded: (rows) => [rows.map((row) => ({ ...row, label: [2, 0, 3, 1][row.label] })), { label: 'recoded' }],
  ...Object.fromEntries(
    ['label', 'text', 'score'].flatMap((name) => [
      [
        `${name} shifted`,
        (rows, random) => [
          withColumn(rows, name, rotated(columnOf(rows, name), [1, -1, 2][random.below(3)])),
          { [name]: 'shifted' },
        ],
      ],
      [
        `${name} shuffled`,
        (rows, random) => [withColumn(rows, name, random.shuffle(columnOf(rows, name))), { [name]: 'shuffled' }],
      ],
    ]),
  ),
  exchanged: (rows) => [
    rows.map((row) => ({ ...row, score: row.size, size: row.score })),
    { score: 'exchanged', size: 'exchanged' },
  ],
};

const ROW_EDITS = {
  removed: (rows, random) => rows.filter(() => random.next() > 0.05),
  added: (rows, random) =>
    rows.flatMap((row, at) => (random.next() < 0.05 ? [row, rowOf(random, 5000 + at, -1)] : [row])),
  reordered: (rows, random) => random.shuffle([...rows]),
};

describe.each(['id', undefined])('with the key %s', (key) => {
  test.each(Object.keys(COLUMN_EDITS))('known edits come back: %s, alone and amid changes of the rows', (edit) => {
    for (const seed of range(16)) {
      const random = new Random(seed);
      const base = range(150 + random.below(200)).map((at) => rowOf(random, at));
      const [edited, kinds] = COLUMN_EDITS[edit](base, random);
      const made = Object.keys(ROW_EDITS).filter((_, bit) => (seed >> bit) & 1);
      const rows = made.reduce((some, name) => ROW_EDITS[name](some, random), edited);
      const now = key ? rows : rows.map(({ id, ...row }) => row);
      const result = linedUp(now, key ? base : base.map(({ id, ...row }) => row), key);
      const same = Object.fromEntries(Object.keys(kindsOf(result)).map((name) => [name, 'same']));
      expect([seed, kindsOf(result)]).toEqual([seed, { ...same, ...kinds }]);
      expect([...result.baseRow]).toEqual(columnOf(now, 'was'));
      expect(result.removed.length).toBe(base.length - now.filter(({ was }) => was >= 0).length);
      for (const name of Object.keys(kinds)) {
        const changed = range(now.length).filter((at) => now[at].was >= 0 && now[at][name] !== base[now[at].was][name]);
        expect([...changeOf(result, name).rows]).toEqual(changed);
      }
    }
  });
});

test('a column that slips after the rows took another order is a slip too', () => {
  const random = new Random(1);
  const base = range(200).map((at) => rowOf(random, at));
  const rows = random.shuffle([...base]);
  const change = changeOf(linedUp(withColumn(rows, 'label', rotated(columnOf(rows, 'label'), 1)), base), 'label');
  expect([change.kind, change.offset]).toEqual(['shifted', 1]);
});

test('labels that are corrected at random never count as moved, however many and however sorted', () => {
  for (const seed of range(150)) {
    const random = new Random(seed);
    const classes = [2, 3, 10, 60][seed % 4];
    const labels = range(100 + random.below(400)).map(() => random.below(classes));
    if (seed % 3 === 0) labels.sort((left, right) => left - right);
    const base = labels.map((label, at) => ({ text: -10 - at, label }));
    const share = [0.01, 0.05, 0.2][seed % 3];
    const now = base.map((row) => (random.next() < share ? { ...row, label: random.below(classes) } : row));
    expect([seed, changeOf(linedUp(now, base), 'label').kind]).toEqual([seed, expect.stringMatching(/edited|same/)]);
  }
});

test('columns pair by their values under new names', () => {
  const base = range(50).map((at) => rowOf(new Random(at), at));
  const now = base.map(({ text, size, ...row }) => ({ extra: 1, other: 2, sentence: text, ...row }));
  const { columns } = linedUp(now, base);
  expect(columns.find(({ now: own }) => own?.name === 'sentence')).toMatchObject({
    base: { name: 'text' },
    kind: 'same',
  });
  expect(kindsOf({ columns })).toMatchObject({ extra: 'added', other: 'added', size: 'removed' });
});

describe('on either side of a threshold', () => {
  const labelled = (labels) => labels.map((label, at) => ({ text: -10 - at, title: -5000 - at, label }));
  const kindOf = (now, base) => changeOf(linedUp(labelled(now), labelled(base)), 'label').kind;
  const drawn = (count, classes) => {
    const random = new Random(count);
    return range(count).map(() => random.below(classes));
  };

  test.each([
    [9, 'edited'],
    [10, 'recoded'],
  ])('a class of %i rows that gets a new number is %s', (rows, kind) => {
    const base = range(100).map((at) => (at < rows ? 7 : at % 2));
    expect(
      kindOf(
        base.map((label) => (label === 7 ? 8 : label)),
        base,
      ),
    ).toBe(kind);
  });

  test.each([
    [15, 'edited'],
    [16, 'recoded'],
  ])('a class of which %i of 20 rows get a new number is %s', (rows, kind) => {
    const base = range(100).map((at) => (at < 20 ? 7 : at % 2));
    expect(
      kindOf(
        base.map((label, at) => (at < rows ? 8 : label)),
        base,
      ),
    ).toBe(kind);
  });

  test.each([
    [3, 'shifted'],
    [4, 'shuffled'],
  ])('common values that are rotated by %i are %s', (by, kind) => {
    expect(kindOf(rotated(drawn(200, 4), by), drawn(200, 4))).toBe(kind);
  });

  test('rare values show a slip of any length', () => {
    const base = range(200).map((at) => 1000 + ((at * 37) % 211));
    expect(changeOf(linedUp(labelled(rotated(base, 25)), labelled(base)), 'label').offset).toBe(25);
  });

  // Among 100 rows of two even classes, a shuffle changes 50.
  test.each([
    [50, 28, 'edited'],
    [50, 30, 'shuffled'],
    [100, 36, 'edited'],
    [100, 38, 'shuffled'],
  ])('of %i rows of two classes, %i that change places are %s', (count, changed, kind) => {
    const base = new Random(3).shuffle(range(count).map((at) => at % 2));
    const left = [changed / 2, changed / 2];
    const now = [...base];
    for (const row of [0, count - 1, ...range(count).slice(1, -1)]) if (left[base[row]]-- > 0) now[row] = 1 - base[row];
    expect(kindOf(now, base)).toBe(kind);
  });

  test.each([
    [60, 'edited'],
    [400, 'shifted'],
  ])('%i sorted rows of two classes that are rotated by one are %s', (count, kind) => {
    const base = range(count).map((at) => Number(at >= count / 2));
    expect(kindOf(rotated(base, 1), base)).toBe(kind);
  });
});
