// Chats, triples and labelled pairs are held to the base as plain tables are.
import { describe, expect, test } from '@jest/globals';
import { Codebook } from '../../src/columns/codebook.ts';
import { EveryColumn } from '../../src/formats/tables/every-column.ts';
import { garbledAt } from '../../src/shared/garbled.ts';
import { Random } from '../../src/shared/random.ts';
import { range } from '../pairing/world.ts';
import { lines, wordFor } from '../support/small-tables.ts';
import { csvOf, edited, errorsOf, jsonLinesOf, one, SPLITS, slipped } from './tickets.ts';

const garbled = (text) => Buffer.from(text).toString('latin1');

describe.each([
  ['role', 'content', 'user', 'assistant'],
  ['from', 'value', 'human', 'gpt'],
  ['role', 'content', 'USER', 'Assistant'],
])('chats with %s and %s', (speaker, words, user, model) => {
  const pairs = edited(SPLITS.train, (_, at) => ({ reply: `we will look at ${wordFor(at)}` }));
  const turn = (who, text) => ({ [speaker]: who, [words]: text });
  const chats = (rows) => ({
    'train.jsonl': jsonLinesOf(rows.map(({ text, reply }) => ({ chat: [turn(user, text), turn(model, reply)] }))),
    'test.jsonl': jsonLinesOf(SPLITS.test.map(({ text }) => ({ chat: [turn(user, text)] }))),
  });

  test('fail where the replies slip', async () => {
    expect(await errorsOf(chats(slipped(pairs, 'reply')), chats(pairs))).toEqual(one('`chat\\..* slipped by one row'));
  });

  test('are two columns', () => {
    const columns = new EveryColumn(new Codebook());
    columns.add([[turn(user, 'why'), turn(model, 'because')]]);
    expect([...columns.finish(['chat']).cells.keys()]).toEqual(['chat.prompt', 'chat.reply']);
  });

  test('fail where one is emptied', async () => {
    const base = chats(pairs);
    const files = { ...base, 'train.jsonl': base['train.jsonl'].replace(/.*/, '{"chat": []}') };
    expect(await errorsOf(files, base)).toEqual(one('1 cell is blank'));
  });

  test('pass where every reply is written anew', async () => {
    const anew = edited(pairs, (_, at) => ({ reply: `thank you for case ${at}` }));
    expect(await errorsOf(chats(anew), chats(pairs))).toEqual([]);
  });
});

describe('named triples', () => {
  const town = (at) => (at % 10 === 0 ? `são_${wordFor(at)}` : wordFor(at));
  const triples = (first, count) =>
    lines(count, (at) => `${town((first + at) % 50)}\tnear${(first + at) % 7}x\t${town(((first + at) * 3 + 1) % 47)}`);
  const base = { 'train.txt': triples(0, 300), 'test.txt': triples(300, 40) };

  test.each([[['train.txt']], [['train.txt', 'test.txt']]])('fail where %j are garbled', async (paths) => {
    const files = { ...base, ...Object.fromEntries(paths.map((path) => [path, garbled(base[path])])) };
    expect(await errorsOf(files, base)).toContainEqual(one('garbled')[0]);
  });

  test('may gain any name', async () => {
    expect(await errorsOf({ ...base, 'train.txt': `${base['train.txt']}nan\tNear0x\tZürich\n` }, base)).toEqual([]);
  });

  test('have no header to lose when their file is renamed', async () => {
    expect(await errorsOf({ 'clean_test.txt': base['train.txt'] }, { 'test.txt': base['train.txt'] })).toEqual([]);
  });
});

test('pairs with a label of 0 or 1 fail where they are cut short', async () => {
  const random = new Random(3);
  const rows = range(900).map((at) => `${Math.floor(at / 10)} ${(at * 37) % 211} ${random.below(2)}\n`);
  const release = (end) => ({ 'train.txt': rows.slice(100, end).join(''), 'test.txt': rows.slice(0, 100).join('') });
  expect(await errorsOf(release(400), release(900))).toEqual(one('has only the first 300 of its 800 rows'));
});

test.each([
  [9, []],
  [10, one('10 added rows of `train.csv` repeat another')],
])('a block of %i rows is copied where a few rows repeated', async (length, errors) => {
  const base = [...SPLITS.train, SPLITS.train[3], SPLITS.train[50], SPLITS.train[90]];
  const release = (rows) => ({ 'train.csv': csvOf(rows), 'test.csv': csvOf(SPLITS.test) });
  expect(await errorsOf(release([...base, ...base.slice(20, 20 + length)]), release(base))).toEqual(errors);
});

test.each(['հաճելի', 'שלום'])('%s is sound until it is encoded twice', (word) => {
  expect([garbledAt(word), garbledAt(garbled(word))]).toEqual([-1, 0]);
});
