import { expect, test } from '@jest/globals';
import { auditSource } from '../../src/engine/audit.ts';
import { auditFiles, checkOf, memorySource, TINY } from '../support/audit.ts';

const lines = (count, line) => Array.from({ length: count }, (_, at) => `${line(at)}\n`).join('');
const example = (at, label = at % 3) =>
  JSON.stringify({ id: `x${at}`, text: `the text of example ${at}`, label: `class ${label}` });
/** The test split repeats eight texts of training. */
const LABELLED = { 'train.jsonl': lines(200, (at) => example(at)), 'test.jsonl': lines(50, (at) => example(192 + at)) };
const RELABELLED = { ...LABELLED, 'train.jsonl': lines(200, (at) => example(at, at === 7 ? 0 : at % 3)) };

const RATINGS = {
  'benchlint.yml': 'tables: { ratings: { path: ratings.csv, id: id, schema: row.json } }',
  'row.json': '{ "properties": { "stars": { "type": "number", "maximum": 5 } } }',
  'ratings.csv': `id,stars\n${lines(100, (at) => `r${at},${at % 10}`)}`,
};
const misfitsIn = (report) => checkOf(report, 'schema/rows').versusBase;

test.each([
  ['a table that inference found', RELABELLED, LABELLED, 'test.jsonl'],
  ['a list of a changed set', { ...TINY, 'kg_final.txt': `${TINY['kg_final.txt']}2 1 1\n` }, TINY, 'entity_list.txt'],
])('%s is read on the base only to be hashed, if it has the same bytes', async (_, files, before, path) => {
  const base = memorySource(before, 'base');
  const report = await auditSource(memorySource(files), { base });
  expect(report.base.changes).toHaveLength(1);
  // The layout of lists looks at its first lines.
  expect(base.reads.filter((read) => read === path).length).toBeLessThanOrEqual(path.endsWith('.txt') ? 2 : 1);
});

test('the findings are those against a base that shares no line', async () => {
  const spaced = Object.fromEntries(
    Object.entries(LABELLED).map(([path, text]) => [path, text.replaceAll('":', '": ')]),
  );
  const [shared, apart] = [
    await auditFiles(RELABELLED, { base: LABELLED }),
    await auditFiles(RELABELLED, { base: spaced }),
  ];
  expect(checkOf(shared, 'splits/no-shared-text').versusBase).toEqual({ new: 0, mended: 0, old: 8 });
  expect([shared.checks, shared.base.changes]).toEqual([apart.checks, apart.base.changes]);
});

test('an edit far into a text is quoted from just before it', async () => {
  const ending = (word) => ({
    ...LABELLED,
    'test.jsonl': LABELLED['test.jsonl'].replace('example 230', `${'long '.repeat(30)}${word}`),
  });
  const [{ change }] = checkOf(
    await auditFiles(ending('cat'), { base: ending('dog') }),
    'provenance/stable-test',
  ).examples;
  expect([change.base, change.now]).toEqual(['`…long long long long dog`', '`…long long long long cat`']);
});

test('a check of unchanged files keeps its old findings beside a changed file', async () => {
  const base = { ...TINY, 'test.txt': '0 1\n1 3\n2 1\n' };
  const report = await auditFiles({ ...base, 'kg_final.txt': `${TINY['kg_final.txt']}2 1 1\n` }, { base });
  expect(checkOf(report, 'splits/disjoint')).toMatchObject({ sinceBase: 'existing', versusBase: { new: 0, old: 1 } });
});

test('the same bytes are judged anew under another schema', async () => {
  const base = { ...RATINGS, 'row.json': RATINGS['row.json'].replace('5', '8') };
  expect(misfitsIn(await auditFiles(RATINGS, { base }))).toEqual({ new: 30, mended: 0, old: 10 });
});

test('the same bytes are read anew under another config', async () => {
  const base = {
    ...RATINGS,
    'benchlint.yml': RATINGS['benchlint.yml'].replace('id: id', "id: id, missing-values: ['9']"),
  };
  expect(misfitsIn(await auditFiles(RATINGS, { base }))).toEqual({ new: 10, mended: 0, old: 30 });
});

test('an audit tells which file it reads, how far it is in a long one, and which step it is at', async () => {
  const told = [];
  const files = { ...TINY, 'benchlint.yml': 'checksum-only: [big.bin]', 'big.bin': Buffer.alloc(2 ** 23) };
  await auditFiles(files, { progress: (activity) => told.push(activity) });
  expect(told).toEqual(expect.arrayContaining(['Reading train.txt', 'Reading big.bin: 8 MiB of 8 MiB']));
  expect(told.findLast((activity) => activity.startsWith('Checking'))).toMatch(/^Checking \.: step (\d+) of \1$/);
});
