import { lines, warningsOn, wordFor } from '../support/small-tables.ts';

test.each([
  ['terms.csv', 'birth', []],
  ['terms.csv', 'id', [expect.stringMatching(/^keys\/unique-ids .* 1$/)]],
  ['term_list.csv', 'birth', [expect.stringMatching(/^keys\/unique-ids .* 1$/)]],
])('a number that two rows of %s share under `%s` gives %j', async (path, column, expected) => {
  const rows = lines(44, (at) => `${at === 30 ? 29 : at},${wordFor(at)}`);
  expect(await warningsOn({ [path]: `${column},person\n${rows}` })).toEqual(expected);
});

test.each([
  ['video', []],
  ['video_id', [expect.stringMatching(/^keys\/in-range .* 60$/)]],
])('a column `%s` that has nothing of videos.csv gives %j', async (column, expected) => {
  const videos = `id,fps\n${lines(30, (at) => `v${at},${24 + (at % 2)}`)}`;
  const clips = `${column},events\n${lines(60, (at) => `take${at % 20}x,${at}`)}`;
  expect(await warningsOn({ 'videos.csv': videos, 'clips.csv': clips })).toEqual(expected);
});

test.each([
  ['lost.bin', [expect.stringMatching(/^rows\/files-exist .* 5$/)]],
  ['_to_do', []],
])('five lines that end in `%s` among the names of files give %j', async (end, expected) => {
  const names = Array.from({ length: 30 }, (_, at) => `${wordFor(at)}.py`);
  const files = {
    ...Object.fromEntries(names.map((name) => [name, ''])),
    'progress.txt': `${names.join('\n')}\n${lines(5, (at) => `${wordFor(at)}${end}`)}`,
  };
  expect(await warningsOn(files)).toEqual(expected);
});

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
