import { expect, test } from '@jest/globals';
import { encodingNamed } from '../../src/formats/text/decode.ts';
import { auditFiles, checkOf } from '../support/audit.ts';
import { ITEMS, LIST, read, refusal, summary } from './reading.ts';

const bytes = (text) => Buffer.from(text, 'latin1');
const lines = (count, line) => Array.from({ length: count }, (_, at) => `${line(at)}\n`).join('');
const encodingOf = ({ files }, name) => files.find(({ path }) => path === name).reading.encoding;

const LISTS = {
  'train.txt': '0 0\n1 1\n',
  'test.txt': '0 1\n',
  'item_list.txt': bytes('org_id remap_id\n\xb5\xe7\xc0\xc2 0\n\xbf\xaa\xb9\xd8 1\n'),
  'entity_list.txt': 'org_id remap_id\n电缆 0\n开关 1\n',
};
const TOWNS = {
  'towns.csv': bytes(`town_id,name\n${lines(30, (id) => `${id},${id === 7 ? 'K\xf6ln' : `Town${id}`}`)}`),
};

test.each([
  ['of a layout', LISTS, 'item_list.txt:2'],
  [
    'that is only inferred to be a table',
    { ...TOWNS, 'ratings/train.txt': '0 0\n1 1\n', 'ratings/test.txt': '0 1\n' },
    'towns.csv:9',
  ],
])('a file %s makes the audit incomplete if it is not UTF-8', async (_, files, place) => {
  const { verdict, obstacles } = await auditFiles(files);
  expect(verdict).toBe('incomplete');
  expect(JSON.stringify(obstacles)).toMatch(new RegExp(`${place}: This line is not UTF-8.*\`encoding\``));
});

test.each(['gbk', '{ "item_*": gbk }'])('with `encoding: %s` names match those in UTF-8', async (encoding) => {
  const report = await auditFiles({ ...LISTS, 'benchlint.yml': `encoding: ${encoding}\n` });
  expect(checkOf(report, 'identity/item-is-entity').status).toBe('passed');
  expect(['item_list.txt', 'entity_list.txt'].map((path) => encodingOf(report, path))).toEqual(['gbk', 'utf-8']);
});

test.each([
  ['latin1', 'windows-1252'],
  ['utf8', 'utf-8'],
])("MovieLens's films in %s need no config", async (saved, encoding) => {
  const report = await auditFiles({
    'movies.dat': Buffer.from(
      lines(30, (id) => `${id + 1}::Misérables ${id} (1995)::Drama`),
      saved,
    ),
    'ratings.dat': lines(90, (row) => `${1 + (row % 7)}::${1 + (row % 30)}::4::${978_300_000 + row}`),
  });
  expect([report.verdict, encodingOf(report, 'movies.dat')]).toEqual(['pass', encoding]);
});

const CARD = '---\nconfigs:\n- config_name: default\n  data_files: towns.csv\n  encoding: latin-1\n---\nK\xf6ln\n';
const PACKAGE = {
  resources: [
    { name: 't', path: 'towns.csv', encoding: 'cp1252', schema: { fields: [{ name: 'town_id' }, { name: 'name' }] } },
  ],
};

test.each([
  ['README.md', bytes(CARD)],
  ['datapackage.json', JSON.stringify(PACKAGE)],
])('%s may state an encoding', async (path, descriptor) => {
  const report = await auditFiles({ ...TOWNS, [path]: descriptor });
  expect([report.verdict, encodingOf(report, 'towns.csv')]).toEqual(['pass', 'windows-1252']);
});

test('a config that was saved in Windows-1252 opens whole', async () => {
  const config = bytes('# gepr\xfcft\nchecksum-only: [St\xe4dte.csv]\n');
  const report = await auditFiles({
    'train.txt': '0 0\n1 1\n',
    'test.txt': '0 1\n',
    'Städte.csv': bytes('K\xf6ln'),
    'benchlint.yml': config,
  });
  expect([report.verdict, report.coverage.checksumOnly]).toEqual(['pass', 1]);
});

test('an encoding that is not known is refused by name', async () => {
  const { obstacles } = await auditFiles({ ...LISTS, 'benchlint.yml': 'encoding: klingon\n' });
  expect(JSON.stringify(obstacles)).toContain('`klingon`');
});

test.each([
  ['latin-1', 'windows-1252'],
  ['utf-8-sig', 'utf-8'],
  ['utf-16-be', 'utf-16be'],
  ['euc_kr', 'euc-kr'],
  ['Shift_JIS', 'shift_jis'],
])("Python's %s is %s", (stated, name) => expect(encodingNamed(stated, 'a.csv')).toBe(name));

test('bytes that are no text in the stated encoding are refused at their line', async () => {
  const data = bytes('\xb5\xe7 0\n\xbf\xaa 1\n\xbf 2\n');
  expect(await refusal(read(data, LIST, { encoding: 'gbk', size: 3 }))).toMatch(/:3: This line is not GBK text/);
});

test('one zero byte is part of a text', async () => {
  expect((await summary('id,name\n1,a\0b\n', ITEMS)).rows).toEqual(['1|a\0b']);
});

test('the second byte of a character is no backslash in JSON', async () => {
  const data = bytes('[{"id": 1, "name": "\x95\\"}]');
  expect((await summary(data, ITEMS, { path: 'a.json', encoding: 'shift_jis' })).rows).toEqual(['1|表']);
});
