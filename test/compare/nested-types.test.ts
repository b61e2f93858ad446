// The types of the values within a list.
import { expect, test } from '@jest/globals';
import { edited, errorsOf, jsonLinesOf, SPLITS } from './tickets.ts';

const saved = (cellAt) => ({ 'tickets.jsonl': jsonLinesOf(edited(SPLITS.train, (_, at) => ({ parts: cellAt(at) }))) });
const tags = (at) => [at % 3, 0, 1];
const spans = (at) => [{ topic: `topic ${at}`, span: [String(at), String(at + 4)], start: at }];
const withRow = (cellAt, cell) => saved((at) => (at === 3 ? cell : cellAt(at)));

test.each([
  [tags, [0, 'O', 1], '1 cell has a text at `\\[\\]`'],
  [tags, [0, '0', 1], '1 cell has a value in quotes at `\\[\\]`'],
  [tags, [[0], 0, 1], '1 cell has a list at `\\[\\]`'],
  [spans, [{ topic: 'a', span: ['4. Refunds', '9'], start: 3 }], 'has a text at `\\[\\].span\\[\\]`'],
  [spans, [{ topic: 'a', span: ['4', '9'], start: '3' }], 'has a value in quotes at `\\[\\].start`'],
])('another type fails %#', async (cellAt, cell, message) => {
  expect(await errorsOf(withRow(cellAt, cell), saved(cellAt))).toEqual([expect.stringMatching(message)]);
});

test.each([
  ['a text that spells a number', [{ topic: '1984', span: ['4', '9'], start: 3 }]],
  ['a further member', [{ topic: 'a', span: ['4', '9'], start: 3, note: ['checked'] }]],
  ['a member with no value', [{ topic: 'a', span: ['4', '9'], start: null }]],
])('%s passes', async (_, cell) => {
  expect(await errorsOf(withRow(spans, cell), saved(spans))).toEqual([]);
});

test('the type may change in every row', async () => {
  expect(
    await errorsOf(
      saved((at) => tags(at).map(String)),
      saved(tags),
    ),
  ).toEqual([]);
});
