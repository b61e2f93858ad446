// Changes that give the same rows other files, names or codes, beside the faults that they could hide.
import { describe, expect, test } from '@jest/globals';
import { range } from '../pairing/world.ts';
import { auditFiles } from '../support/audit.ts';
import {
  asCsv,
  asJsonLines,
  CLASSES,
  csvOf,
  edited,
  errorsOf,
  jsonLinesOf,
  newErrorsOf,
  one,
  SPLITS,
} from './tickets.ts';

const { train, test: held } = SPLITS;

describe('rows that go to another file', () => {
  const base = asCsv({ train: train.slice(0, 90), valid: train.slice(90), test: held });

  test('may be merged into training, and not be dropped', async () => {
    expect(await newErrorsOf(asCsv(SPLITS), base)).toEqual([]);
    expect(await newErrorsOf(asCsv({ train: train.slice(0, 90), test: held }), base)).toEqual(['coverage/complete']);
  });

  test('may not be those of test', async () => {
    const merged = asCsv({ train: [...train.slice(0, 90), ...held], valid: train.slice(90) });
    expect(await newErrorsOf(merged, base)).toEqual(['coverage/complete']);
  });

  test('are not those of a new file that is only as large', async () => {
    const beside = { 'tickets.csv': csvOf(train.slice(0, 80)), 'other.csv': csvOf(held.slice(0, 40)) };
    expect(await errorsOf(beside, { 'tickets.csv': csvOf(train) })).toEqual(one('has only the first 80'));
  });

  test.each([
    [80, 0],
    [110, 1],
  ])('cut nothing where the new file starts at row %i of 120, or make %i errors', async (from, errors) => {
    const divided = { 'tickets.csv': csvOf(train.slice(0, 80)), 'later.csv': csvOf(train.slice(from)) };
    expect(await errorsOf(divided, { 'tickets.csv': csvOf(train) })).toHaveLength(errors);
  });
});

test('folders that are renamed together are each held to their earlier self', async () => {
  const folder = (name, word, rows = 120) => {
    const own = (some) => csvOf(edited(some, ({ text }) => ({ text: `${word} ${text}` })));
    return { [`${name}/train.csv`]: own(train.slice(0, rows)), [`${name}/test.csv`]: own(held) };
  };
  const base = { ...folder('english', 'hello'), ...folder('german', 'guten tag') };
  const renamed = { ...folder('eng', 'hello', 50), ...folder('deu', 'guten tag') };
  expect(await errorsOf(renamed, base)).toEqual(one('has only the first 50'));
});

test('a repeat may be removed from one of two translations', async () => {
  const rows = (word) => range(101).map((id) => ({ id, text: `${word} ${word === 'one' ? id % 100 : id} is late` }));
  const base = { 'en_cases.csv': csvOf(rows('one')), 'de_cases.csv': csvOf(rows('eins')) };
  expect(await errorsOf({ ...base, 'en_cases.csv': csvOf(rows('one').slice(0, 100)) }, base)).toEqual([]);
});

describe('answers', () => {
  const question = ({ text, label }, at) => ({
    question: text,
    choice1: `yes ${at}`,
    choice2: `no ${at}`,
    answer: label.length % 2,
  });
  const quiz = (ofTrain, ofTest) =>
    asJsonLines({
      valid: edited(train.map(question), ({ answer }) => ({ answer: ofTrain(answer) })),
      test: edited(held.map(question), ({ answer }) => ({ answer: ofTest(answer) })),
    });
  const [fromOne, flipped] = [(answer) => answer + 1, (answer) => 1 - answer];

  test('may count from 1 in all splits, and not in one', async () => {
    expect(await errorsOf(quiz(fromOne, fromOne), quiz(Number, Number))).toEqual([]);
    expect(await errorsOf(quiz(Number, fromOne), quiz(Number, Number))).toEqual(one('that the base lacks'));
  });

  test('may not all be flipped', async () => {
    expect(await errorsOf(quiz(flipped, flipped), quiz(Number, Number))).toEqual(one('changed places'));
  });

  test('must follow options that carry their letters', async () => {
    const saved = (order) => ({
      'exam.jsonl': jsonLinesOf(
        held.map(({ text }, at) => ({
          question: text,
          options: order.map((option, place) => `(${'ABC'[place]})${3 * at + option}`),
          label: 'ABC'[at % 3],
        })),
      ),
    });
    expect(await errorsOf(saved([1, 2, 0]), saved([0, 1, 2]))).toEqual(one('dealt anew'));
  });
});

test.each([
  [6, 0],
  [4, 1],
])('with %i new classes in every split, one that is rare makes %i errors', async (common, errors) => {
  const labelOf = (at) => (at < 2 ? 'lost parcel' : `topic ${'abcdef'[at % common]}`);
  const revised = (rows, from) => edited(rows, (row, at) => (at < 60 ? { label: labelOf(from + at) } : row));
  const now = asCsv({ train: revised(train, 0), test: revised(held, 2) });
  expect(await errorsOf(now, asCsv(SPLITS))).toHaveLength(errors);
});

test('lists may be joined into texts, of which one starts with a bracket', async () => {
  const saved = (write) =>
    asJsonLines({ all: edited(train, (_, at) => ({ facts: write([at ? 'it' : '[old]', `was ${at}`]) })) });
  expect(
    await errorsOf(
      saved((facts) => facts.join(' ')),
      saved((facts) => facts),
    ),
  ).toEqual([]);
});

test('a column may be named for one of its classes', async () => {
  const rows = train.map(
    ({ text }, at) =>
      `${text.replace(/\d/g, 'x')}\t${at % 2 ? 'yes' : 'no'}\t${at % 3 ? 'none' : 'age'}\t${at % 5 ? 'none' : 'hate'}\n`,
  );
  const { checks } = await auditFiles({ 'posts.tsv': `comments\tgendered\tbias\thate\n${rows.join('')}` });
  expect(checks.find(({ rule }) => rule === 'schema/well-formed').examined).toBe(120);
});

test.each([
  [20, 0],
  [21, 1],
])('a class of %i rows in 400 may be merged into another in one split, or makes %i errors', async (rare, errors) => {
  const rows = (from, name) =>
    range(400).map((at) => ({
      text: `ticket ${from + at} is open`,
      label: (at * 7) % 400 < rare ? name : CLASSES[at % 4],
    }));
  const saved = (name) => asCsv({ train: rows(0, 'other'), test: rows(400, name) });
  expect(await errorsOf(saved('billing'), saved('other'))).toHaveLength(errors);
});

describe.each([
  ['csv', 'coming soon\n', csvOf],
  ['csv', 'text,label\n', csvOf],
  ['json', '[]', JSON.stringify],
  ['json', '{"note": "soon"}', JSON.stringify],
])('a .%s file that held %j', (extension, placeholder, write) => {
  const release = (train, test) => ({
    'books.csv': csvOf(range(30).map((at) => ({ book_id: `b${at}`, year: 1990 + at }))),
    [`train.${extension}`]: train ? write(train) : placeholder,
    [`test.${extension}`]: test ? write(test) : placeholder,
  });

  test.each([
    ['beside training', SPLITS.train],
    ['as did training', undefined],
  ])('%s, had none of the leaks that it is filled with', async (_, before) => {
    const errorsWith = (test) => newErrorsOf(release(SPLITS.train, test), release(before));
    expect(await errorsWith(SPLITS.train.slice(0, 80))).toEqual(['splits/no-shared-text']);
    expect(await errorsWith(SPLITS.test)).toEqual([]);
  });
});
