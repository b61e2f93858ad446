import { auditFiles } from '../support/audit.ts';
import { lines, wordFor } from '../support/small-tables.ts';

const ITEMS = { 'items.csv': `id,name\n${lines(30, (at) => `${at},${wordFor(at)}`)}` };
const PROSE = 'Answer the question below.\nThink first, and then give one letter.\n';
const many = (count, pathAt, text) => Object.fromEntries(Array.from({ length: count }, (_, at) => [pathAt(at), text]));
const unreadAmong = async (files) => (await auditFiles({ ...ITEMS, ...files })).coverage.unread;

test.each([
  ['_prompt.txt', 0],
  ['_prompts.txt', 12],
])('of 12 short texts that end in `%s`, %i are unread data', async (end, unread) => {
  expect(await unreadAmong(many(12, (at) => `prompts/${wordFor(at)}${end}`, PROSE))).toBe(unread);
});

test.each([
  [3, 0],
  [4, 4],
])('of %i short texts with one ending, each in its own folder, %i are unread data', async (count, unread) => {
  expect(await unreadAmong(many(count, (at) => `album${at}/song.lyrics`, PROSE))).toBe(unread);
});

test.each([
  ['scores.fit', 10, 0],
  ['scores.fit', 11, 1],
  ['scores.txt', 1, 1],
  ['orca.out', 11, 0],
  ['dev.out', 11, 1],
])('`%s` with %i lines is %i unread file', async (path, count, unread) => {
  expect(await unreadAmong({ [path]: lines(count, () => '0.98') })).toBe(unread);
});

test.each(['s_pre_adj_mat.npz', 'LICENSE_CC_BY_4.0.txt', 'plot.py~', 'Dockerfile-test', 'pkg.egg-info/SOURCES.txt'])(
  '`%s` is no data',
  async (path) => {
    expect(await unreadAmong({ [path]: lines(40, () => 'x') })).toBe(0);
  },
);

test('scripts that are named for splits are no splits', async () => {
  const script = (mode) => `#!/bin/bash\n${lines(25, (at) => `export THE_${wordFor(at)} = some value`)}run ${mode}\n`;
  const report = await auditFiles({ ...ITEMS, 'train.cluster': script('fit'), 'test.cluster': script('score') });
  expect([report.verdict, report.coverage]).toMatchObject(['pass', { read: 1, unread: 0 }]);
});

test('XML that names its own type of document is no error page', async () => {
  const chords = `<?xml version="1.0"?>\n<!DOCTYPE chords>\n<chords>\n${lines(20, () => '<c/>')}</chords>\n`;
  const { checks } = await auditFiles({ ...ITEMS, 'song.svl': chords });
  const [{ message }] = checks.find(({ rule }) => rule === 'coverage/read').examples;
  expect(message).not.toContain('HTML');
});

test.each([
  ['scores.resource.json', 0],
  ['low_resource.json', 1],
  ['train.diff', 1],
])('`%s` is %i data file', async (path, count) => {
  const { coverage } = await auditFiles({ ...ITEMS, [path]: '{"name": "scores"}\n' });
  expect(coverage.read + coverage.unread).toBe(1 + count);
});
