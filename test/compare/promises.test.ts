// What held for every row of the base.
import { describe, expect, test } from '@jest/globals';
import { range } from '../pairing/world.ts';
import { asCsv, csvOf, edited, errorsOf, inEach, jsonLinesOf, SPLITS } from './tickets.ts';

const one = (pattern) => [expect.stringMatching(pattern)];
const townsOf = (count) =>
  range(count).map((id) => ({
    town_id: id,
    name: `Town ${id}`,
    people: 1000 + 37 * id,
    founded: `19${10 + (id % 90)}-01-02`,
    story: `${'Once upon a time. '.repeat(6)}Café ${id}`,
  }));
const towns = (rows) => ({ 'towns.csv': csvOf(rows) });
const withCell = (rows, cell) => edited(rows, (_, at) => at === 3 && cell);

describe('a column', () => {
  test.each([
    [{ people: '#VALUE!' }, '`people` of `towns.csv`, 1 cell is not a number, such as `#VALUE!`'],
    [{ people: '' }, '`people` of `towns.csv`, 1 cell is blank'],
    [{ people: 'nan' }, '1 cell has lost its value, such as `nan`'],
    [{ name: '#NAME?' }, '1 cell has lost its value'],
    [{ name: 'King\u0092s Lynn' }, '1 cell is garbled'],
    [{ founded: '2/1/1913' }, '1 cell is not a date'],
    [{ story: `${'Once upon a time. '.repeat(6)}CafÃ© 3` }, '`story` of `towns.csv`, 1 cell is garbled'],
  ])('that gets %j breaks its promise', async (cell, message) => {
    expect(await errorsOf(towns(withCell(townsOf(30), cell)), towns(townsOf(30)))).toEqual(one(message));
  });

  test.each([{ people: 12.5 }, { name: 'Das „Groß“ à\u00a0«São Tomé»' }])('may get %j', async (cell) => {
    expect(await errorsOf(towns(withCell(townsOf(30), cell)), towns(townsOf(30)))).toEqual([]);
  });

  test.each([
    [19, 0],
    [20, 1],
  ])('of %i rows makes %i promises', async (count, errors) => {
    expect(await errorsOf(towns(withCell(townsOf(count), { people: '' })), towns(townsOf(count)))).toHaveLength(errors);
  });

  test.each([
    [3, 0],
    [4, 1],
  ])('that doubles, with %i blanks among the new rows, gives %i errors', async (blanks, errors) => {
    const rows = edited(townsOf(60), (_, at) => at >= 60 - blanks && { people: '' });
    expect(await errorsOf(towns(rows), towns(townsOf(30)))).toHaveLength(errors);
  });

  test('that had an exception promises nothing', async () => {
    const base = edited(townsOf(30), (_, at) => at === 9 && { people: 'many' });
    expect(await errorsOf(towns(withCell(base, { people: 'few' })), towns(base))).toEqual([]);
  });
});

describe('labels', () => {
  const { train, test: heldOut } = SPLITS;
  const relabelled = (rows, label, count) => edited(rows, (_, at) => at % 7 === 0 && at < 7 * count && { label });

  test.each([
    ['another spelling', { train, test: relabelled(heldOut, 'Billing', 1) }, 1],
    ['a class in one split', { train, test: relabelled(heldOut, 'praise', 6) }, 1],
    ['a class in every split', { train: relabelled(train, 'praise', 2), test: relabelled(heldOut, 'praise', 1) }, 0],
    ['two stray rows', { train: relabelled(train, 'praise', 1), test: relabelled(heldOut, 'praise', 1) }, 1],
    ['capitals throughout', inEach(SPLITS, ({ label }) => ({ label: label.toUpperCase() })), 0],
  ])('with %s give %i errors', async (_, splits, errors) => {
    expect(await errorsOf(asCsv(splits), asCsv(SPLITS))).toHaveLength(errors);
  });

  test('are the only column whose values are fixed', async () => {
    const sourced = (last) =>
      asCsv({
        train: edited(train, (_, at) => ({ source: at === 119 ? last : ['web', 'mail'][at % 2] })),
        test: edited(heldOut, () => ({ source: 'web' })),
      });
    expect([await errorsOf(sourced('phone'), sourced('web')), await errorsOf(sourced('Web'), sourced('web'))]).toEqual([
      [],
      one('`Web`'),
    ]);
  });
});

describe('a table', () => {
  const base = townsOf(100);

  test.each([
    ['cut to its first 89 rows', base.slice(0, 89), one('`towns.csv` has only the first 89 of its 100 rows')],
    ['cut to its first 90 rows', base.slice(0, 90), []],
    ['that loses every other row', base.filter((_, at) => at % 2), []],
  ])('%s', async (_, rows, errors) => {
    expect(await errorsOf(towns(rows), towns(base))).toEqual(errors);
  });

  test('that is only a header now does not pass', async () => {
    expect(
      await errorsOf(
        { ...asCsv(SPLITS), 'towns.csv': 'town_id,name,people,founded,story\n' },
        { ...asCsv(SPLITS), ...towns(base) },
      ),
    ).not.toEqual([]);
  });

  test('may lose the leaks at its end', async () => {
    const { train, test } = SPLITS;
    expect(await errorsOf(asCsv(SPLITS), asCsv({ train: [...train, ...test.slice(0, 40)], test }))).toEqual([]);
  });
});

describe('translations of one test set', () => {
  const inLanguage = (language, keep = () => true) => ({
    [`${language}/test.jsonl`]: jsonLinesOf(
      edited(SPLITS.test, ({ text }) => ({ text: `${language}: ${text}` })).filter((_, at) => keep(at)),
    ),
  });
  const base = { ...inLanguage('de'), ...inLanguage('en') };
  const notFifth = (at) => at !== 5;

  test('lose a row together, or not at all', async () => {
    expect(await errorsOf({ ...inLanguage('de', notFifth), ...inLanguage('en', notFifth) }, base)).toEqual([]);
    expect(await errorsOf({ ...base, ...inLanguage('de', notFifth) }, base)).toEqual(
      one('`de/test.jsonl` has 79 rows, and `en/test.jsonl` 80'),
    );
  });

  test('are not tasks that are only equally long', async () => {
    const other = { 'en/test.jsonl': jsonLinesOf(SPLITS.train.slice(0, 80)) };
    expect(await errorsOf({ ...inLanguage('de', notFifth), ...other }, { ...base, ...other })).toEqual([]);
  });
});
