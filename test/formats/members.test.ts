import { expect, test } from '@jest/globals';
import { auditFiles, failuresOf } from '../support/audit.ts';

const times = (from, to, make) => Array.from({ length: to - from }, (_, at) => make(from + at));
const question = (at) => ({ id: `q${at}`, question: `what is kept in box number ${at} of the attic` });
const squad = (from, to) =>
  JSON.stringify({
    version: '1.1',
    data: times(from, to, (at) => ({
      title: `Attic ${at}`,
      paragraphs: [{ context: `the attic ${at} has two boxes`, qas: [question(2 * at), question(2 * at + 1)] }],
    })),
  });
const wrapper = (from, to) =>
  JSON.stringify({ name: 'a', about: 'b', year: 1, by: 'c', tags: ['d'], examples: times(from, to, question) });

test.each([
  ['a wrapper', wrapper, 5],
  ['a wrapper below a comment', (from, to) => `// exported\n${wrapper(from, to)}`, 5],
  ['SQuAD', squad, 10],
])('the rows of %s are found with no config', async (_, document, leaks) => {
  const report = await auditFiles({ 'train.json': document(0, 40), 'test.json': document(35, 45) });
  expect(failuresOf(report, /no-shared-text/)).toEqual([expect.stringMatching(new RegExp(` ${leaks}$`))]);
});

test.each([
  ['cut short', wrapper(40, 50).slice(0, -9), /truncated/],
  ['empty', '', /is empty/],
])('a test split that is %s makes the audit incomplete', async (_, text, cause) => {
  const { verdict, obstacles } = await auditFiles({ 'train.json': wrapper(0, 40), 'test.json': text });
  expect([verdict, obstacles[0].message]).toEqual(['incomplete', expect.stringMatching(cause)]);
});

test('a split that starts with junk is blamed alone', async () => {
  const list = (from, to) => JSON.stringify(times(from, to, question));
  const { obstacles } = await auditFiles({ 'train.json': `xx${list(0, 40)}`, 'test.json': list(40, 50) });
  expect(obstacles.map(({ message }) => message)).toEqual([expect.stringMatching(/^train.json:1: /)]);
});

test('the config names the members of one document', async () => {
  const report = await auditFiles({
    'all.json': JSON.stringify({ shelves: [{ id: 1 }, { id: 2 }], books: [{ id: 1, shelf: 3 }] }),
    'benchlint.yml': `tables:
  shelves: { path: all.json, member: shelves, id: id }
  books: { path: all.json, member: books, id: id, references: { shelf: shelves } }
`,
  });
  expect(failuresOf(report)).toEqual([expect.stringMatching(/^keys\/in-range books .* 1$/)]);
});
