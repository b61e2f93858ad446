import { describe, expect, test } from '@jest/globals';
import { proposeConfig } from '../../src/init/propose-config.ts';
import { promisesOf } from '../../src/model/file-set.ts';
import { openRelease } from '../../src/release/open-release.ts';
import { auditFiles, failuresOf, memorySource, within } from '../support/audit.ts';
import { times } from './families/made-up.ts';

const lines = (count, lineOf) => `${times(count, lineOf).join('\n')}\n`;
const records = (count, recordOf) => lines(count, (at) => JSON.stringify(recordOf(at)));

async function opened(files, base) {
  const release = await openRelease(memorySource(files));
  const earlier = base && (await openRelease(memorySource(base), {}, release.data));
  if (earlier) await release.inheritFrom(earlier);
  return { release, earlier, promised: (kind) => release.sets.flatMap((set) => promisesOf(set, kind)) };
}

const tickets = (classes = 3) => ({
  'train_text.txt': lines(40, (at) => `the parcel number ${at} came late`),
  'test_text.txt': lines(30, (at) => `my lamp number ${at} is broken`),
  'train_labels.txt': lines(40, (at) => at % classes),
  'test_labels.txt': lines(30, (at) => at % classes),
});
const NAMES = ['billing', 'late delivery', 'repair'];
const MAPPING = lines(3, (at) => `${at}\t${NAMES[at]}`);

describe('class names', () => {
  test.each([
    ['mapping.txt', MAPPING],
    ['classes.txt', NAMES.join('\n')],
    ['labels.csv', `name,id\n${lines(3, (at) => `${NAMES[at]},${at}`)}`],
    ['label2id.json', JSON.stringify(Object.fromEntries(NAMES.map((name, at) => [name, at])))],
    ['id2label.json', JSON.stringify({ ...NAMES })],
  ])('come from %s, and add no finding', async (path, list) => {
    const files = within('tickets', { ...tickets(), [path]: list });
    const { release, promised } = await opened(files);
    const [classes, ...others] = promised('classes');
    expect([classes, others]).toMatchObject([{ column: 'text', path: `tickets/${path}` }, []]);
    expect(classes.parts.map(({ paths }) => paths[0])).toEqual(['tickets/train_labels.txt', 'tickets/test_labels.txt']);
    const { part, idColumn, nameColumn } = classes.names;
    await release.load(part);
    const { columns } = release.data.content(part);
    expect(Array.from(columns.get(nameColumn), (code) => release.data.codebook.text(code))).toEqual(NAMES);
    expect(idColumn ? [...columns.get(idColumn)] : [0, 1, 2]).toEqual([0, 1, 2]);
    expect(failuresOf(await auditFiles(files))).toEqual([]);
  });

  test.each([
    ['lacks a number', 4, 3, 0],
    ['has twice as many classes', 3, 6, 1],
    ['has more than twice as many', 3, 7, 0],
  ])('with a list that %s', async (_, used, listed, promises) => {
    const { promised } = await opened({ ...tickets(used), 'mapping.txt': lines(listed, (at) => `${at}\tkind${at}`) });
    expect(promised('classes')).toHaveLength(promises);
  });

  test('come from the folder above, unless a nearer list has them', async () => {
    const files = {
      ...within('a', tickets()),
      ...within('b', { ...tickets(), 'mapping.txt': MAPPING }),
      'mapping.txt': MAPPING,
    };
    expect((await opened(files)).promised('classes').map(({ path }) => path)).toEqual(['mapping.txt', 'b/mapping.txt']);
  });

  test('are inherited, where the list no longer covers the labels', async () => {
    const { promised } = await opened(
      { ...tickets(5), 'mapping.txt': MAPPING },
      { ...tickets(), 'mapping.txt': MAPPING },
    );
    expect(promised('classes')).toHaveLength(1);
  });

  test('outlast `init`', async () => {
    const files = { ...tickets(), 'mapping.txt': MAPPING };
    const { text } = await proposeConfig((await opened(files)).release);
    expect((await opened({ ...files, 'benchlint.yml': text })).promised('classes')).toHaveLength(1);
  });
});

describe('multiple choice', () => {
  const choicesOf = async (extension, write) => {
    const { release } = await opened({ [`dev.${extension}`]: write('dev'), [`test.${extension}`]: write('test') });
    return release.sets[0].parts.map(({ reading }) => reading.choices);
  };

  test.each([
    [{ choices: ['x', 'y'], answer: 1 }, 'answer', ['choices']],
    [{ choices: { text: ['x', 'y'], label: ['A', 'B'] }, answerKey: 'A' }, 'answerKey', ['choices']],
    [{ B: 'y', A: 'x', C: 'z', answer: 'y', answer_idx: 'B' }, 'answer_idx', ['A', 'B', 'C']],
    [{ option_a: 'x', option_b: 'y', correct: 'a' }, 'correct', ['option_a', 'option_b']],
    [{ sol1: 'x', sol2: 'y', label: 0 }, 'label', ['sol1', 'sol2']],
    [{ sentence1: 'x', sentence2: 'y', label: 0 }],
    [{ choices: ['x', 'y'] }],
    [{ b: 1, d: 2, label: 0 }],
  ])('in %j', async (fields, answer = undefined, options = undefined) => {
    const write = (split) => records(30, (at) => ({ question: `what is ${split} number ${at}?`, ...fields }));
    expect(await choicesOf('jsonl', write)).toEqual(times(2, () => answer && { answer, options }));
  });

  test('without a header', async () => {
    const write = (split) =>
      lines(30, (at) => `what is ${split} plus ${at}?,${at},${at + 1},none,${at * 2},${'ABCD'[at % 4]}`);
    expect((await choicesOf('csv', write))[0]).toEqual({ answer: '5', options: ['1', '2', '3', '4'] });
  });
});

describe('parallel files', () => {
  const texts = (count, ...names) =>
    Object.fromEntries(names.map((name) => [name, lines(count, (at) => `a line of ${name} with the number ${at}`)]));

  test.each([
    [20, 'news.en', 'news.de', 1],
    [19, 'news.en', 'news.de', 0],
    [40, 'reviews.pos', 'reviews.neg', 0],
  ])('%i lines of %s and %s', async (count, one, other, joins) => {
    expect((await opened(texts(count, one, other))).promised('position')).toHaveLength(joins);
  });

  test('stay joined as on the base, however many lines are lost', async () => {
    const cut = {
      ...tickets(),
      'train_labels.txt': lines(9, (at) => at % 3),
      'test_labels.txt': lines(8, (at) => at % 3),
    };
    const { promised } = await opened(cut, tickets());
    expect(promised('position')).toHaveLength(2);
    expect(promised('splits').map(({ splits }) => splits[0].labelledBy.part.paths)).toEqual([['train_labels.txt']]);
  });
});

test('a table that promises nothing is declared in both versions, where it changed', async () => {
  const measured = (shift) => lines(30, (at) => `${at / 4 + 0.1},${((at + shift) % 30) + 0.5}`);
  const base = { ...tickets(), 'sea.dat': measured(0), 'lake.dat': measured(0) };
  const { release, earlier } = await opened({ ...base, 'sea.dat': measured(1) }, base);
  for (const { sets } of [release, earlier])
    expect(sets.map(({ name }) => name).sort()).toEqual(['labels', 'sea', 'text']);
});

test('a file that links two things has neither for its ID', async () => {
  const links = JSON.stringify(times(72, (at) => ({ model_id: `m${at % 60}`, task_id: `t${at % 7}` })));
  const { promised } = await opened({ 'model_task.json': links });
  expect(promised('list').filter(({ space }) => space.idColumn)).toEqual([]);
});
