import { expect, test } from '@jest/globals';
import { auditFiles } from '../support/audit.ts';

const rowsOf = (count) => Array.from({ length: count }, (_, at) => [at, `town ${at}`, 1000 + 7 * at]);
const release = (rows, header = 'id,name,people') => ({ 'towns.csv': `${[header, ...rows].join('\n')}\n` });
const changeTo = async (files) => (await auditFiles(files, { base: release(rowsOf(30)) })).base;

test('a changed file shows its edited cells, and then the rows that came and went', async () => {
  const rows = rowsOf(31).slice(1).with(0, [1, 'town 1', 5]);
  const { files } = await changeTo(release(rows));
  expect(files[0].examples).toMatchObject([
    { line: 2, change: { column: '`people`', row: '`town 1`', base: '`1007`', now: '`5`' } },
    { line: 31, message: '`town 30` is new.' },
    { message: '`town 0` is gone.' },
  ]);
});

test('a column that only has another name is renamed', async () => {
  const { files } = await changeTo(release(rowsOf(30), 'id,name,inhabitants'));
  expect(files[0].columns).toEqual([{ name: 'inhabitants', kind: 'renamed', rows: 0 }]);
});

test("no note speaks of a mapping where a row took another's name", async () => {
  const { notes = [] } = await changeTo(release(rowsOf(30).with(3, [3, 'town 9', 1021]).with(9, [9, 'village', 1063])));
  expect(notes.join()).not.toContain('mapping');
});
