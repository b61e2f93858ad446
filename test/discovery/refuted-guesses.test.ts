import { auditFiles, checkOf } from '../support/audit.ts';
import { lines, warningsOn, wordFor } from '../support/small-tables.ts';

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

test('a word that its sentence has twice is no repeated row', async () => {
  const rows = lines(600, (at) => `${Math.floor(at / 20)},${wordFor((at * at) % 41)},x`);
  expect(await warningsOn({ 'words.csv': `sentence,token,kind\n${rows}` })).toEqual([]);
});

describe('lines that name programs', () => {
  const names = Array.from({ length: 30 }, (_, at) => `${wordFor(at)}.py`);
  const release = (shipped) => ({
    ...Object.fromEntries(shipped.map((name) => [name, ''])),
    'progress.txt': `${names.join('\n')}\n`,
  });

  test.each([
    [1, [expect.stringMatching(/^rows\/files-exist .* 1$/)]],
    [2, []],
  ])('of which %i are absent give %j', async (absent, expected) => {
    expect(await warningsOn(release(names.slice(absent)))).toEqual(expected);
  });

  test('promise them all where the base had them', async () => {
    const report = await auditFiles(release(names.slice(2)), { base: release(names) });
    expect(checkOf(report, 'rows/files-exist')).toMatchObject({ violations: 2, sinceBase: 'new' });
  });
});

test('a file that was not taken for a table names the line that spoke against it', async () => {
  const row = (at) => `${at},${at * 2},${wordFor(at)},${at === 2500 ? 'late' : ''},`;
  const { checks } = await auditFiles({ 'items.csv': 'id,name\n1,a\n2,b\n', 'talk.dadb': lines(3000, row) });
  expect(checkOf({ checks }, 'coverage/read').examples[0].message).toMatch(
    /line 2501 has a value past its first 3 fields/,
  );
});
