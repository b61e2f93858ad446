// A fault of the base, or its repair, excuses no other fault that the change brings.
import { describe, expect, test } from '@jest/globals';
import { Random } from '../../src/shared/random.ts';
import { asCsv, csvOf, edited, newErrorsOf, SPLITS, slipped } from '../compare/tickets.ts';
import { range } from '../pairing/world.ts';
import { lines } from '../support/small-tables.ts';

const MOVED = 'provenance/stable-pairing';
const LEAK = 'splits/no-shared-text';
const random = new Random(11);
const BOOKS = range(100).map((at) => ({ book_id: `b${at}`, title: `Book ${at}`, year: 1900 + random.below(100) }));
const LOANS = range(90).map((at) => ({ loan_id: 5000 + 3 * at, book_id: `b${at % 60}`, days: random.below(50) }));
const library = (books, loans) => ({ 'books.csv': csvOf(books), 'loans.csv': csvOf(loans) });

describe('labels that get as many lines as their texts', () => {
  const topics = range(300).map(() => ['rain', 'goal', 'vote'][random.below(3)]);
  const asLines = (labels) => lines(labels.length, (at) => labels[at]);
  const release = (tell, labels) => ({
    'train/seq.in': lines(300, (at) => `an earlier report number ${at}`),
    'train/label': asLines(topics.toReversed()),
    'test/seq.in': lines(300, (at) => `a report on ${tell(at)} with number ${at}`),
    'test/label': asLines(labels),
  });
  const [telling, silent] = [(at) => topics[at], () => 'something'];

  test.each([
    ['pass with a slip where no words tell', silent, ['vote', ...topics], topics, []],
    [
      'pass where lines went from all over',
      silent,
      topics.flatMap((one, at) => (at % 40 ? one : ['vote', one])),
      topics,
      [],
    ],
    ['fail with a shuffle', telling, [...topics, 'vote'], new Random(2).shuffle([...topics]), [MOVED]],
    ['fail with a slip away from their texts', telling, [...topics, 'vote'], [...topics.slice(1), 'vote'], [MOVED]],
  ])('%s', async (_, tell, before, after, errors) => {
    expect(await newErrorsOf(release(tell, after), release(tell, before))).toEqual(errors);
  });
});

describe('a reference that resolves once its list is whole', () => {
  const loans = edited(LOANS, (_, at) => (at < 60 ? { book_id: 'b0' } : {}));
  const base = library(BOOKS.slice(1), loans);

  test.each([
    ['passes', BOOKS, loans, []],
    ['excuses no slip in the list', slipped(BOOKS, 'year'), loans, [MOVED]],
    ['excuses no slip in its own table', BOOKS, slipped(loans, 'days'), [MOVED]],
  ])('%s', async (_, books, after, errors) => {
    expect(await newErrorsOf(library(books, after), base)).toEqual(errors);
  });
});

test.each([
  [10, []],
  [11, ['keys/in-range']],
])('one old broken reference in a small table is joined by %i', async (more, errors) => {
  const broken = (count) =>
    library(
      BOOKS,
      edited(LOANS, (_, at) => (at < count ? { book_id: `gone${at}` } : {})),
    );
  expect(await newErrorsOf(broken(1 + more), broken(1))).toEqual(errors);
});

test.each([
  ['stays so', true],
  ['is mended', false],
])('a list that is no UTF-8 and %s hides no slip in a table that refers to it', async (_, stays) => {
  const books = csvOf(edited(BOOKS, (_, at) => (at === 50 ? { title: 'Café' } : {})));
  const base = { 'books.csv': Buffer.from(books, 'latin1'), 'loans.csv': csvOf(LOANS) };
  const release = (loans) => ({ 'books.csv': stays ? base['books.csv'] : books, 'loans.csv': csvOf(loans) });
  expect(await newErrorsOf(release(slipped(LOANS, 'days')), base)).toEqual([MOVED]);
  expect(await newErrorsOf(release(LOANS.slice(1)), base)).toEqual([]);
});

describe.each([
  ['a first release', { 'README.md': 'Soon.\n' }],
  ['a split that was empty', { ...asCsv({ train: SPLITS.train }), 'test.csv': '' }],
])('%s', (_, base) => {
  test.each([
    [4, []],
    [5, [LEAK]],
  ])('with %i of 80 texts in training', async (shared, errors) => {
    const test = [...SPLITS.train.slice(0, shared), ...SPLITS.test.slice(shared)];
    expect(await newErrorsOf(asCsv({ train: SPLITS.train, test }), base)).toEqual(errors);
  });
});

test('two classes that were shuffled within a stretch of rows fail', async () => {
  const rows = range(1000).map((at) => ({ name: `Passenger number ${at}`, survived: random.below(2) }));
  const dealt = new Random(5).shuffle(rows.slice(200, 500));
  const after = edited(rows, (_, at) => ({ survived: (dealt[at - 200] ?? rows[at]).survived }));
  expect(await newErrorsOf({ 'ship.csv': csvOf(after) }, { 'ship.csv': csvOf(rows) })).toEqual([MOVED]);
});
