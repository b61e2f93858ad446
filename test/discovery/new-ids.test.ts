import { auditFiles } from '../support/audit.ts';
import { lines, warningsOn } from '../support/small-tables.ts';

test.each([
  [1, []],
  [2, [expect.stringMatching(/^splits\/seen-in-training .* users 100$/)]],
])('where training has each ID %i times, new ones give %j', async (uses, expected) => {
  const link = (at) => `${7 * Math.floor(at / uses) + 1000}\t${uses > 1 ? 11 * (at % 97) + 9000 : 11 * at + 9000}`;
  const files = { train_links: lines(300, link), test_links: lines(100 * uses, (at) => link(300 + at)) };
  expect(await warningsOn(files)).toEqual(expected);
});

test.each([
  ['test_graph.txt', []],
  ['test_tr.txt', [expect.stringMatching(/^splits\/seen-in-training .* entities /)]],
])('new entities beside %s give %j', async (name, expected) => {
  const facts = (kind, step) =>
    lines(90, (at) => `${kind}${at % 45}\tr${at % 4}\t${kind}${(at + step + (at >= 45)) % 45}`);
  const files = { 'train.txt': facts('e', 1), [name]: facts('n', 1), 'test.txt': facts('n', 5) };
  expect(await warningsOn(files)).toEqual(expected);
});

test('triples with qualifiers may start with their count, and name an entity only in a qualifier', async () => {
  const fact = (at) => `Q${at % 40}\tP${at % 4}\tQ${40 + (at % 41)}${at % 2 ? `\tP9\tQ${500 + at}` : ''}`;
  const held = lines(30, (at) => `Q${501 + 2 * at}\tP1\tQ${at}`);
  expect(await warningsOn({ 'train.txt': `120\n${lines(120, fact)}`, 'test.txt': `30\n${held}` })).toEqual([]);
});

test('IDs that test spells otherwise are all new, which warns', async () => {
  const pairs = (prefix, step) =>
    `user,item\n${lines(200, (at) => `${at % 20},${prefix}${Math.floor(at / 20) + step}`)}`;
  const found = await warningsOn({ 'train.csv': pairs('', 0), 'test.csv': pairs('00', 1) });
  expect(found).toEqual([expect.stringMatching(/^splits\/seen-in-training .* items 10$/)]);
});

test('a count above triples with qualifiers shows that the file was cut', async () => {
  const fact = (at) => `Q${at % 40}\tP${at % 4}\tQ${40 + (at % 41)}${at % 2 ? '\tP9\tQ500' : ''}`;
  const { obstacles } = await auditFiles({ 'train.txt': `121\n${lines(120, fact)}`, 'test.txt': 'Q1\tP0\tQ2\n' });
  expect(obstacles[0].message).toMatch(/states 121 rows and holds 120/);
});

test.each([
  [50, 1],
  [49, 51],
])('among %i rows that have each head once, %i new entities warn', async (rows, count) => {
  const typed = (from, length, types) => lines(length, (at) => `thing${from + at}\ttype\tclass${at % types}`);
  const found = await warningsOn({ 'train.txt': typed(0, rows, 9), 'test.txt': typed(200, 50, 10) });
  expect(found).toEqual([`splits/seen-in-training . entities ${count}`]);
});

test('in a graph of types, new heads are the design and a new type is not', async () => {
  const typed = (from, types) => lines(200, (at) => `thing${from + at}\ttype\tclass${at % types}`);
  const found = await warningsOn({ 'train.txt': typed(0, 9), 'test.txt': typed(200, 10) });
  expect(found).toEqual(['splits/seen-in-training . entities 1']);
});
