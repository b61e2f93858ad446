import { describe, expect, test } from '@jest/globals';
import { auditFiles, failuresOf } from '../support/audit.ts';
import { times } from './families/made-up.ts';

const lines = (rows) => `${rows.join('\n')}\n`;
const faultsOf = async (files, rule, base) => failuresOf(await auditFiles(files, base && { base }), rule);
const ONE = [expect.stringMatching(/ 1$/)];

describe('documents above the folders of the splits, with an index for their IDs', () => {
  const texts = (name, count) => lines([`\t${name}`, ...times(count, (at) => `${3 * at}\tThis is ${name} ${at}.`)]);
  const release = (last) => ({
    'claims.docs.tsv': texts('claim', 30),
    ...Object.fromEntries(
      ['train', 'dev'].flatMap((split) => [
        [`${split}/tweets.queries.tsv`, texts('tweet', 10)],
        [
          `${split}/pairs.qrels`,
          lines(times(10, (at) => `${3 * at}\t0\t${at === 9 && split === 'dev' ? last : 6}\t1`)),
        ],
      ]),
    ),
  });

  test('are what the judgments refer to', async () => {
    expect(await faultsOf(release(87))).toEqual([]);
    expect(await faultsOf(release(90), /in-range/)).toEqual(ONE);
  });
});

describe('a list of tags above the folders of the splits', () => {
  const TAGS = times(10, (at) => `B-${'abcdefghij'[at]}`);
  const release = (listed) => ({
    'slot_label.txt': lines(listed),
    'train/words/seq.in': lines(times(10, (at) => `fly to town number ${at} ${'now '.repeat(at)}`.trim())),
    'train/words/seq.out': lines(TAGS.map((tag, at) => `${tag} ${'B-a '.repeat(4 + at)}`.trim())),
  });

  test.each([
    ['all tags', 10, []],
    ['nine tags of ten', 9, ONE],
    ['eight, and so belongs to another task', 8, []],
  ])('that has %s', async (_, count, faults) => {
    expect(await faultsOf(release(TAGS.slice(0, count)), /in-range/)).toEqual(faults);
  });
});

describe('a table without IDs beside a parallel text', () => {
  const side = (word) => lines(times(120, (at) => `${word} ${at} ${`${word} `.repeat(3 + ((at * at) % 17))}end.`));
  const release = (rows, cell = (at) => `topic${at % 7}`) => ({
    'data/eng.txt': side('word'),
    'data/som.txt': side('eray'),
    'metadata.tsv': lines(['Scope\tTopic', ...times(rows, (at) => `${at % 3 ? 'Global' : 'Local'}\t${cell(at)}`)]),
  });

  test('keeps a row for each line', async () => {
    expect(await faultsOf(release(120), /./, release(120))).toEqual([]);
    expect(await faultsOf(release(100), /matrix-shape/, release(120))).toHaveLength(1);
  });

  test('stands alone where it has texts of its own', async () => {
    const text = (at) => `A report on case ${at}`;
    expect(await faultsOf(release(100, text), /matrix-shape/, release(120, text))).toEqual([]);
  });
});

test('the ends of edges refer to the nodes, whatever their header', async () => {
  const release = (last) => ({
    'graph_edges.txt': lines(['node_id\tnode_id', ...times(60, (at) => `${at % 25}\t${at === 59 ? last : at % 31}`)]),
    'node_labels.txt': lines(['node_id\tlabel', ...times(50, (at) => `${at}\t${at % 3}`)]),
  });
  expect(await faultsOf(release(49))).toEqual([]);
  expect(await faultsOf(release(50), /in-range/, release(49))).toEqual(ONE);
});

test("a system's run ranks a document once for a query", async () => {
  const run = (last) => ({
    'bm25.run': lines(times(60, (at) => `${at % 3} Q0 D${at === 59 ? last : at} ${at} ${100 - at}.5 bm25`)),
  });
  expect(await faultsOf(run(59))).toEqual([]);
  expect(await faultsOf(run(56), /unique-rows/)).toEqual(ONE);
});

test('chats without IDs have one label each', async () => {
  const chat = (at, ideal) => JSON.stringify({ input: [{ role: 'user', content: `Is ${at} an even number?` }], ideal });
  const chats = times(60, (at) => chat(at, at % 2 ? 'no' : 'yes'));
  expect(await faultsOf({ 'parity.jsonl': lines(chats) })).toEqual([]);
  expect(await faultsOf({ 'parity.jsonl': lines([...chats, chat(0, 'no')]) }, /one-label/)).toEqual(ONE);
});
