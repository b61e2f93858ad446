import { lines, warningsOn } from '../support/small-tables.ts';

test.each([
  ['differ', (at) => at, []],
  ['are equal', () => 0, [expect.stringMatching(/^keys\/unique-rows .* 1$/)]],
])('two rows with one text whose objects %s', async (_, setup, expected) => {
  const task = (at) => ({ task: `Count the files of user ${Math.max(1, at)}.`, level: 1, create: { seed: setup(at) } });
  expect(await warningsOn({ 'tasks.jsonl': lines(26, (at) => JSON.stringify(task(at))) })).toEqual(expected);
});

test('the labels of two series that differ by a row are not aligned', async () => {
  const labels = (count) => lines(count, (at) => Number(at % 9 === 0));
  expect(await warningsOn({ 'machine-1.txt': labels(201), 'machine-2.txt': labels(200) })).toEqual([]);
});
