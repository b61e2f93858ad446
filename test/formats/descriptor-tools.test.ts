// Verdicts as the descriptors' own tools give them. None of them runs here.
import { createHash } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { stringify } from 'yaml';
import { globTest } from '../../src/discovery/layouts/descriptors/globs.ts';
import { LIMITS } from '../../src/shared/limits.ts';
import { auditFiles, checkOf, TINY } from '../support/audit.ts';

/** Each obstacle and each error, as one line. */
async function faultsOf(files) {
  const { obstacles, checks } = await auditFiles(files);
  const errors = checks.filter(({ status, severity }) => status === 'failed' && severity === 'error');
  return [
    ...obstacles.map(({ message }) => message),
    ...errors.map(({ rule, message, examples }) => `${rule} ${examples[0]?.message ?? message}`),
  ];
}

const utf16 = (content) => Buffer.from(`\ufeff${content}`, 'utf16le');
const expected = (fault) => (fault ? [expect.stringMatching(fault)] : []);

test.each([
  ['fold[!0].csv', ['fold1.csv'], ['fold1.csv']],
  ['fold[0-1].cs?', ['fold0.csv', 'fold1.csv'], ['fold0.csv', 'fold1.csv']],
  ['a/*', ['a/b.csv'], ['a/b.csv', 'a/x/b.csv']],
  ['a', [], []],
  ['**/b.csv', ['b.csv', 'a/b.csv', 'a/x/b.csv'], ['a/b.csv', 'a/x/b.csv']],
  ['a/**/b.csv', ['a/b.csv', 'a/x/b.csv'], ['a/x/b.csv']],
  ['*(1).csv', ['b(1).csv'], ['b(1).csv']],
  ['{b,fold0}.csv', [], []],
  [`${'*a'.repeat(40)}b`, [], []],
])('the glob %s', (glob, fsspec, fnmatch) => {
  const paths = ['fold0.csv', 'fold1.csv', 'b.csv', 'b(1).csv', 'a/b.csv', 'a/x/b.csv', 'a'.repeat(200)];
  expect(['fsspec', 'fnmatch'].map((dialect) => paths.filter(globTest(glob, dialect)))).toEqual([fsspec, fnmatch]);
});

describe('a card', () => {
  const text = { name: 'text', dtype: 'string' };
  const label = (...names) => ({ name: 'label', dtype: { class_label: { names } } });
  const split = (name, path) => ({ split: name, path });
  const TRAIN = split('train', 'a.csv');
  const ROWS = 'red sky,0\nblue sea,1\n';
  const files = (config, more = {}, features = [text, label('no', 'yes')]) => {
    const matter = {
      configs: [{ config_name: 'default', data_files: [TRAIN], ...config }],
      dataset_info: { features, splits: [{ name: 'train', num_examples: 2 }] },
    };
    return { 'README.md': `---\n${stringify(matter)}---\n`, 'a.csv': `text,label\n${ROWS}`, ...more };
  };
  const csv = (content) => ({ 'a.csv': content });

  test.each([
    ['an empty glob beside a file', files({ data_files: [split('train', ['a.csv', 'z*'])] })],
    ['a glob over a hidden folder', files({ data_files: '**/*.csv' }, { '__old/a.csv': `text,label\n${ROWS}` })],
    ['any separator', files({ sep: '^' }, csv(`text^label\n${ROWS.replaceAll(',', '^')}`))],
    ['an escaped tab', files({ sep: '\\t' }, csv(`text\tlabel\n${ROWS.replaceAll(',', '\t')}`))],
    ['names over a header', files({ names: ['text', 'label'], header: 0 }, csv(`p,q\n${ROWS}`))],
    ['names and no header', files({ column_names: ['text', 'label'] }, csv(ROWS))],
    ['skipped lines', files({ skiprows: 1 }, csv(`x,1\ntext,label\n${ROWS}`))],
    ['no quoting', files({ quoting: 3 }, csv('text,label\n"red sky,0\nblue sea",1\n'))],
    ['a label below 0', files({}, csv('text,label\nred sky,-100\nblue sea,1\n'))],
    ['a label that the files lack', files({}, csv('text\nred sky\nblue sea\n'))],
    [
      'its own words for values',
      files({ na_values: '?', true_values: ['Y'], thousands: ' ' }, csv('n,b\n1 000,Y\n?,?\n'), [
        { name: 'n', dtype: 'int32' },
        { name: 'b', dtype: 'bool' },
      ]),
    ],
    [
      'records under a key',
      files({ data_files: 'b.json', field: 'data' }, { 'b.json': '{"data": [{"text": "x"}, {"text": "y"}]}' }, [text]),
    ],
    [
      'labels as text, for features of its own',
      files({ features: [text, label('1', '2')] }, csv('text,label\nx,1\ny,2\n')),
    ],
  ])('with %s loads', async (_, release) => {
    expect(await faultsOf(release)).toEqual([]);
    expect((await auditFiles(release)).checks).toContainEqual(
      expect.objectContaining({ rule: 'schema/expected-counts', status: 'passed' }),
    );
  });

  const json = (feature, v) =>
    files({ data_files: 'b.jsonl' }, { 'b.jsonl': `${JSON.stringify({ v })}\n{"v": null}\n` }, [
      { name: 'v', ...feature },
    ]);
  const B = { 'b.csv': 'text,label\ngreen hill,0\n' };
  test.each([
    ['no name', files({ config_name: undefined }), /no `config_name`/],
    ['a split called all', files({ data_files: [TRAIN, split('all', 'b.csv')] }, B), /reserved/],
    ['a split twice', files({ data_files: [TRAIN, TRAIN] }), /twice/],
    ['splits as a mapping', files({ data_files: { train: 'a.csv' } }), /neither paths/],
    ['a partial `**`', files({ data_files: '**.csv' }), /stand alone/],
    ['a split with no count', files({ data_files: [TRAIN, split('test', 'b.csv')] }, B), /doesn't list/],
    ['one path of two absent', files({ data_files: ['a.csv', 'more.csv'] }), /not here: `more.csv`/],
    ['a folder for a path', files({ data_files: 'd' }, { 'd/a.csv': 'id,n\n1,2\n' }), /`d` matches none/],
    ['a column in another case', files({}, csv(`Text,label\n${ROWS}`)), /`Text` is not in the schema/],
    ['an unknown type', files({}, {}, [text, { name: 'label', dtype: 'int' }]), /unknown type `int`/],
    ['an index column', files({}, csv(',text,label\n0,x,0\n1,y,1\n')), /`Unnamed: 0` is not/],
    ['grouped digits', files({}, csv('n\n"1,000"\n2\n'), [{ name: 'n', dtype: 'int32' }]), /must be integer/],
    ['labels that count from 1', files({}, csv('text,label\nx,1\ny,2\n'), [text, label('1', '2')]), /must be <= 1/],
    ['features of its own', files({ features: [{ ...text, dtype: 'int64' }] }), /`text` must be integer/],
    ['a type in another case', files({}, {}, [text, { name: 'label', dtype: 'Int64' }]), /unknown type `Int64`/],
    ['a feature with no type', files({}, {}, [text, { name: 'label', type: 'int64' }]), /features\[1]` has no `dtype`/],
    ['a class name twice', files({}, {}, [text, label('no', 'no')]), /class name twice/],
    ['a day that no month has', files({}, csv('d\n2020-02-30\nNA\n'), [{ name: 'd', dtype: 'date32' }]), /be a date/],
    ['a list in a CSV file', files({}, csv('n\n[1]\n[2]\n'), [{ name: 'n', list: 'int8' }]), /`n` must be a list/],
    ['a word for a missing number in JSON', json({ dtype: 'int8' }, 'NA'), /must be integer/],
    ['a list of another length', json({ list: 'int8', length: 2 }, [1]), /fewer than 2/],
    ['a further member', json({ struct: [text] }, { text: 'a', more: 1 }), /`v.more` is not in/],
    ['a further language', json({ dtype: { translation: { languages: ['de'] } } }, { fr: 'a' }), /`v.fr` is not/],
    ['a struct of wrong lists', json({ sequence: [{ name: 'n', dtype: 'int8' }] }, { n: ['x'] }), /must be integer/],
    ['a version that is none', files({ version: 'v1' }), /`version`/],
  ])('with %s is refused', async (_, release, fault) => {
    expect(await faultsOf(release)).toEqual(expected(fault));
  });

  test.each([
    ['text\ngreen hill\n', ROWS, undefined],
    ['text,label\ngreen hill,True\n', ROWS, undefined],
    ['text,label,more\ngreen hill,0,1\n', ROWS, /has the column `more`, which is not in `a.csv`/],
    ['text,label\ngreen hill,0.5\n', ROWS, /has `0.5` in `label`, which holds whole numbers/],
    ['text,label\ngreen hill,0.5\n', `${ROWS}grey fog,\n`, undefined],
    ['text,label\ngreen hill,?\n', ROWS, /has `\?` in `label`, which holds whole numbers/],
    ['text,label\ngreen hill,?\n', `${ROWS.repeat(600)}grey fog,?\n`, undefined],
  ])('without features holds %j to the first file', async (test, rows, fault) => {
    const configs = [{ config_name: 'default', data_files: [TRAIN, split('test', 'b.csv')] }];
    const release = {
      'README.md': `---\n${stringify({ configs })}---\n`,
      'a.csv': `text,label\n${rows}`,
      'b.csv': test,
    };
    expect(await faultsOf(release)).toEqual(expected(fault));
  });

  test('has no feature for the column that a trailing comma adds', async () => {
    const trailing = csv(`text,label\n${ROWS}`.replaceAll('\n', ',\n'));
    expect(await faultsOf(files({}, trailing))).toEqual(expected(/`Unnamed: 2` is not in the schema/));
  });

  test('must state a blank after each comma', async () => {
    const padded = csv(`text,label\n${ROWS}`.replaceAll(',', ', '));
    expect(await faultsOf(files({}, padded))).toEqual(expected(/`skipinitialspace` must state/));
    expect(await faultsOf(files({ skipinitialspace: true }, padded))).toEqual([]);
  });

  test.each([
    [
      'csv',
      'text;label\nred sky;0\nblue, blue sea;1\n',
      'text;label\ngreen hill;0\n',
      /has 2 fields, and the header has 1/,
    ],
    ['csv', 'text;label\nred sky;0\n', 'text;label\ngreen hill;0\n', /is parted by `;`, which `sep` must state/],
    ['csv', `Our rows\ntext,label\n${ROWS}`, 'text,label\ngreen hill,0\n', /has its header on line 2/],
    ['jsonl', '# Our rows\n{"n": 1}\n', '{"n": 2}\n', /starts with a comment/],
    ['csv', utf16(`text,label\n${ROWS}`), 'text,label\ngreen hill,0\n', /`a.csv` is UTF-16/],
    ['jsonl', '{"note": null, "n": 1}\n', '{"note": "late", "n": 2}\n', /has `late` in `note`, which holds nothing/],
    ['jsonl', '{"tags": ["a"], "n": 1}\n', '{"tags": "b", "n": 2}\n', /has `b` in `tags`, which holds lists/],
    ['jsonl', '{"tags": "a", "n": 1}\n', '{"tags": ["b"], "n": 2}\n', /has lists in `tags`, which holds texts/],
  ])('without features refuses the %s %j as its loader does', async (extension, first, second, fault) => {
    const [a, b] = [`a.${extension}`, `b.${extension}`];
    const configs = [{ config_name: 'default', data_files: [split('train', a), split('test', b)] }];
    const release = { 'README.md': `---\n${stringify({ configs })}---\n`, [a]: first, [b]: second };
    expect(await faultsOf(release)).toContainEqual(expect.stringMatching(fault));
  });

  test.each([
    ['{"a": 1}', '{"a": 2}', '{"a": 1, "c": null}', /the column `m.c`, which is not in/],
    ['[{"a": 1}]', '[{"a": 2}]', '[{"a": 1, "c": 3}]', /the column `m\[\].c`/],
    ['[]', '[]', '["x"]', /`x` in `m\[\]`, which holds nothing/],
    ['1', '2', '0.5', /`0.5` in `m`, which holds whole numbers/],
    ['{"a": 1}', '{"a": 2}', '""', /in `m`, which holds objects/],
    ['1', '2.0', '0.5', undefined],
    ['1', 'NaN', '0.5', undefined],
    ['1', 'true', '0.5', undefined],
    ['"a"', '"b"', '{"c": 3}', undefined],
    ['{"a": 1}', '{"b": 2}', '{"c": 3}', undefined],
    ['{}', '{}', '{"c": 3}', undefined],
    ['"a"', '1', '{"c": 3}', undefined],
  ])('without features, after %s and %s, meets %s', async (first, second, later, fault) => {
    const configs = [{ config_name: 'default', data_files: [split('train', 'a.jsonl'), split('test', 'b.jsonl')] }];
    const rows = (...values) =>
      values.map((value) => `{"text": "a row with ${value.length}", "m": ${value}}\n`).join('');
    const release = {
      'README.md': `---\n${stringify({ configs })}---\n`,
      'a.jsonl': rows(first, second),
      'b.jsonl': rows(later),
    };
    expect((await faultsOf(release)).filter((line) => line.startsWith('schema/'))).toEqual(expected(fault));
  });

  test.each([
    [{ true_values: ['yes'] }, 'text,label\nred sky,True\n', 'text,label\ngreen hill,yes\n'],
    [{ sep: null, engine: 'python' }, 'text;label\nred sky;0\n', 'text;label\ngreen hill;1\n'],
  ])('without features follows %j', async (settings, first, second) => {
    const configs = [{ config_name: 'default', data_files: [TRAIN, split('test', 'b.csv')], ...settings }];
    const release = { 'README.md': `---\n${stringify({ configs })}---\n`, 'a.csv': first, 'b.csv': second };
    expect(await faultsOf(release)).toEqual([]);
  });

  test('without features takes digits in quotes for text', async () => {
    const configs = [{ config_name: 'default', data_files: [split('train', 'a.jsonl'), split('test', 'b.jsonl')] }];
    const rows = { 'a.jsonl': '{"answer": "12"}\n', 'b.jsonl': '{"answer": "a dozen"}\n' };
    expect(await faultsOf({ 'README.md': `---\n${stringify({ configs })}---\n`, ...rows })).toEqual([]);
  });

  const leaf = (name, more) => ({ name, type: 'INT32', repetition_type: 'REQUIRED', ...more });
  const group = (name, num_children, more) => ({ name, num_children, repetition_type: 'REQUIRED', ...more });
  const SCHEMAS = {
    struct: (keys) => [group('m', keys.length), ...keys.map((key) => leaf(key))],
    JSON: () => [leaf('m', { type: 'BYTE_ARRAY', converted_type: 'JSON' })],
    map: () => [
      group('m', 1, { converted_type: 'MAP' }),
      group('key_value', 2, { repetition_type: 'REPEATED' }),
      leaf('key', { type: 'BYTE_ARRAY', converted_type: 'UTF8' }),
      leaf('value'),
    ],
  };

  test.each([
    ['struct', { a: 2 }, undefined],
    ['struct', { a: 2, b: 3 }, /the column `m.b`, which is not in/],
    ['JSON', { b: 3 }, undefined],
    ['map', { a: 2 }, /has a map in `m`/],
  ])("without features meets Parquet's %s %j", async (type, later, fault) => {
    const parquet = (value) =>
      Buffer.from(
        parquetWriteBuffer({
          columnData: [{ name: 'm', data: [value] }],
          schema: [group('root', 1), ...SCHEMAS[type](Object.keys(value))],
        }),
      );
    const configs = [{ config_name: 'default', data_files: [split('train', 'a.parquet'), split('test', 'b.parquet')] }];
    const card = `---\n${stringify({ configs })}---\n`;
    const release = { 'README.md': card, 'a.parquet': parquet({ a: 1 }), 'b.parquet': parquet(later) };
    expect(await faultsOf(release)).toEqual(expected(fault));
  });

  test('may not train on a held-out file', async () => {
    const configs = [{ config_name: 'default', data_files: [split('train', '*.csv'), split('test', 'b.csv')] }];
    const release = { 'README.md': `---\n${stringify({ configs })}---\n`, 'a.csv': 'n\n1\n1\n', 'b.csv': 'n\n1\n1\n' };
    expect(await faultsOf(release)).toContainEqual(expect.stringMatching(/`b.csv` both in training and in `test`/));
  });
});

describe('a data package', () => {
  const [id, name] = [{ name: 'id', type: 'integer' }, { name: 'name' }];
  const to = (resource, fields = 'id') => [{ fields: 'up', reference: { resource, fields } }];
  const up = { name: 'up', type: 'integer', missingValues: ['-'] };

  test.each(
    [
      ['another quote', { dialect: { csv: { quoteChar: "'" } } }, {}, "id,name\n1,'a, b'\n"],
      ['a space after each comma', {}, {}, 'id, name\n1, "a, b"\n'],
      ['a title above the header', {}, {}, 'Our stock\nid,name\n1,a\n2,b\n'],
      ['a header on line 2', { dialect: { headerRows: [2] } }, {}, '7,8\nid,name\n1,a\n'],
      [
        'blanks where values are unique',
        {},
        { fields: [id, { ...name, constraints: { unique: true } }] },
        'id,name\n1,\n2,\n',
      ],
      [
        'keys in other spellings',
        {},
        { fields: [id, up], primaryKey: 'id', foreignKeys: to('') },
        'id,up\n1,-\n2,01\n',
      ],
      ['a subset of the columns', {}, { fieldsMatch: 'subset' }, 'name,n,id\na,5,1\n'],
      ['no schema, and a name twice', { schema: undefined }, {}, 'id,name,name\n1,a,b\n', /the column `name` twice/],
      ['no schema, and an index', { schema: undefined }, {}, ',id,name\n0,5,a\n1,7,b\n', /without a name/],
      [
        'an empty number that is not missing',
        {},
        { missingValues: ['NA'] },
        'id,name\n1,a\n,b\n',
        /must be integer, but .*empty/,
      ],
      ['an empty text that is not missing', {}, { missingValues: ['NA'] }, 'id,name\n1,\nNA,b\n'],
      ['UTF-16 that is called UTF-8', { encoding: 'utf-8' }, {}, utf16('id,name\n1,a\n'), /is UTF-16/],
      ['UTF-16 that is called so', { encoding: 'utf-16' }, {}, utf16('id,name\n1,a\n')],
      ['an empty line', {}, {}, 'id,name\n1,a\n\n2,b\n', /has 1 field, and the header has 2/],
      ['an empty line that may be skipped', { dialect: { skipBlankRows: true } }, {}, 'id,name\n1,a\n\n2,b\n'],
      ['a comma after each row', {}, {}, 'id,name\n1,a,\n2,b,\n', /has 3 fields/],
      ['a quote that never closes', {}, {}, 'id,name\n1,"a\n2,b\n', /opens a quote/],
      ['a blank after a boolean', {}, { fields: [id, { ...name, type: 'boolean' }] }, 'id,name\n1,true \n', /must be/],
      ['one key in two spellings', {}, { primaryKey: 'id' }, 'id,name\n1,a\n01,b\n', /^keys\//],
      ['a column that is no field', {}, {}, 'id,name,n\n1,a,5\n', /`n`, which is no field/],
      ['a column in another case', {}, {}, 'ID,name\n1,a\n', /`ID` for the field `id`/],
      ['columns in another order', {}, {}, 'name,id\na,1\n', /another order/],
      ['an unknown type', {}, { fields: [{ ...id, type: 'int' }, name] }, 'id,name\n1,a\n', /unknown type `int`/],
      ['a key that is no field', {}, { primaryKey: 'code' }, 'id,name\n1,a\n', /`code`, which is no field/],
      ['a key of two fields twice', {}, { primaryKey: ['id', 'name'] }, 'id,name\n1,a\n1,a\n', /^keys\/unique-rows/],
      ['a name with a space', { name: 'My table' }, {}, 'id,name\n1,a\n', /only small letters/],
      ['a size as text', { bytes: '12' }, {}, 'id,name\n1,a\n', /`resources\[0].bytes` must be a number/],
      ['an absent schema', { schema: 's.json' }, {}, 'id,name\n1,a\n', /`s.json`, which is not here/],
      ['its file under another name', { path: 'T.csv' }, {}, 'id,name\n1,a\n', /not here, though `t.csv` is/],
      [
        'a pattern for numbers',
        {},
        { fields: [{ ...id, constraints: { pattern: '1' } }, name] },
        'id,name\n1,a\n',
        /type may not have/,
      ],
      ['a reference to nothing', {}, { fields: [id, up], foreignKeys: to('u') }, 'id,up\n1,1\n', /package lacks/],
    ].map(([title, resource, schema, csv, fault]) => ({ title, resource, schema, csv, fault })),
  )('with $title', async ({ resource, schema, csv, fault }) => {
    const resources = [{ name: 't', path: 't.csv', schema: { fields: [id, name], ...schema }, ...resource }];
    expect(await faultsOf({ 'datapackage.json': JSON.stringify({ resources }), 't.csv': csv })).toEqual(
      expected(fault),
    );
  });

  test('with a licence that has no name fails, since its tool opens none of it', async () => {
    const resources = [{ name: 't', path: 't.csv', schema: { fields: [id, name] } }];
    const stated = JSON.stringify({ licenses: [{ id: 'MIT' }], resources });
    const check = checkOf(
      await auditFiles({ 'datapackage.json': stated, 't.csv': 'id,name\n1,a\n' }),
      'schema/descriptor',
    );
    expect([check.severity, check.examples.at(-1).message]).toEqual(['error', expect.stringMatching(/needs a `name`/)]);
  });
});

test('Croissant finds files below a folder, and follows each of several references', async () => {
  const field = (id, file, more) => ({ '@id': id, source: { fileSet: file, extract: { column: 'n' } }, ...more });
  const metadata = {
    '@context': { cr: 'http://mlcommons.org/croissant/' },
    distribution: [
      { '@id': 'folder', contentUrl: 'items/' },
      { '@id': 'i', containedIn: { '@id': 'folder' }, includes: '*.csv' },
      ...['o', 's'].map((name) => ({ '@id': name, contentUrl: `${name}.csv` })),
    ],
    recordSet: [
      { '@id': 'stock', key: 'stock/n', field: field('stock/n', 's') },
      { '@id': 'items', key: 'items/n', field: field('items/n', 'i') },
      { '@id': 'orders', field: field('orders/n', 'o', { references: [{ '@id': 'stock/n' }, { '@id': 'items/n' }] }) },
    ],
  };
  const files = { 'items/a.csv': 'n\n1\n', 'items/later/b.csv': 'n\n9\n', 'o.csv': 'n\n1\n9\n', 's.csv': 'n\n1\n' };
  const { checks } = await auditFiles({ 'metadata.json': JSON.stringify(metadata), ...files });
  const references = checks.filter(({ rule }) => rule === 'keys/in-range');
  expect(references.map(({ violations }) => violations)).toEqual([1, 0]);
  expect(new Set(references.map(({ subject }) => subject)).size).toBe(2);
});

test.each([
  [{ distribution: { '@type': 'cr:FileObject', '@id': 'f', contentUrl: 'a.csv' } }, /no `encodingFormat`/],
  [{ distribution: { '@id': 'f', containedIn: { '@id': 'zip' } } }, /`zip`, which is not in the distribution/],
  [{ recordSet: { '@type': 'cr:Field', '@id': 'r' } }, /must be a `RecordSet`/],
  [{ recordSet: { '@id': 'r', field: { '@id': 'r/n' } } }, /neither a `source` nor a `value`/],
  [{ recordSet: { '@id': 'r', field: { '@id': 'r/n', value: 1, references: 's/n' } } }, /`s\/n`, which is no field/],
  [
    {
      distribution: { '@id': 'f', contentUrl: 'a.csv' },
      recordSet: {
        '@id': 'r',
        field: ['n', 'tags'].map((column, at) => ({
          '@id': `r/${column}`,
          repeated: at > 0,
          source: { fileObject: 'f', extract: { column } },
        })),
      },
    },
    /`tags`, which its file lacks/,
  ],
])('Croissant refuses %j', async (nodes, fault) => {
  const metadata = JSON.stringify({ '@context': { cr: 'http://mlcommons.org/croissant/' }, name: 'a', ...nodes });
  expect(await faultsOf({ ...TINY, 'metadata.json': metadata, 'a.csv': 'n\n1\n' })).toEqual(expected(fault));
});

test.each([
  [{}, /needs a `name`/],
  [{ name: 'my data' }, /needs a `name`/],
  [{ name: 'my-data_1.0' }, undefined],
  [{ name: 'my data', conformsTo: 'http://mlcommons.org/croissant/1.0' }, undefined],
  [{ 'dct:conformsTo': ['http://mlcommons.org/croissant/1.1'] }, undefined],
])('the name of a Croissant dataset with %j', async (own, fault) => {
  const distribution = { '@id': 'f', contentUrl: 'a.csv' };
  const metadata = JSON.stringify({ '@context': { cr: 'http://mlcommons.org/croissant/' }, distribution, ...own });
  expect(await faultsOf({ ...TINY, 'metadata.json': metadata, 'a.csv': 'n\n1\n' })).toEqual(expected(fault));
});

describe("DVC's checksums", () => {
  const md5 = createHash('md5').update(TINY['test.txt']).digest('hex');
  const out = { path: 'test.txt', hash: 'md5', md5, size: TINY['test.txt'].length };
  const EDITED = { ...TINY, 'test.txt': '0 3\n1 3\n2 1\n' };

  test.each([
    ['test.txt.dvc', { outs: [out] }],
    ['dvc.lock', { stages: { cut: { outs: [out] } } }],
  ])('in %s hold', async (path, pointer) => {
    expect(await faultsOf({ ...TINY, [path]: stringify(pointer) })).toEqual([]);
    expect(await faultsOf({ ...EDITED, [path]: stringify(pointer) })).toEqual(expected(/^provenance\/checksums/));
  });

  test.each([
    ['as it was', {}, ['passed', 'error']],
    ['with an edited file', { 'data/test.txt': '0 3\n1 3\n2 1\n' }, ['failed', 'error']],
    ['with a lost file', { 'data/a-b/z.md': undefined }, ['failed', 'error']],
    ['with a further file, which DVC may ignore', { 'data/b.md': 'b' }, ['failed', 'warning']],
  ])('cover a folder %s', async (_, change, result) => {
    // As DVC 3.67 wrote it for these files.
    const folder = { md5: '54af5c9e9294c24eaed0557419c2f579.dir', size: 37, nfiles: 5, hash: 'md5', path: 'data' };
    const files = {
      'data.dvc': stringify({ outs: [folder] }),
      'data/train.txt': TINY['train.txt'],
      'data/test.txt': TINY['test.txt'],
      'data/a/é😀.md': 'x\r\n',
      'data/a-b/z.md': 'y\n',
      'data/.keep': 'z\n',
    };
    const { status, severity } = checkOf(await auditFiles({ ...files, ...change }), 'provenance/checksums');
    expect([status, severity]).toEqual(result);
  });

  test('say nothing where their stage is gone', async () => {
    const pointers = { 'dvc.lock': stringify({ stages: { cut: { outs: [out] } } }), 'dvc.yaml': 'stages: {}' };
    expect(await faultsOf({ ...EDITED, ...pointers })).toEqual([]);
  });
});

describe('a descriptor that is hard to read', () => {
  const padding = ' '.repeat(LIMITS.descriptorBytes);
  const CARD = '---\nconfigs:\n- config_name: a/b\n';

  test.each([
    ['past the limit', 'datapackage.json', `{}${padding}`, /larger than the limit/],
    ['past the limit, and no descriptor', 'metadata.json', `{}${padding}`, undefined],
    ['with prose past the limit', 'README.md', `${CARD}---\n${padding}`, /no folder may have/],
    ['in broken YAML', 'README.md', `${CARD}tags: [a\n---\n`, /^README.md:\d: .*not valid YAML/],
    ['in YAML that only Python takes', 'README.md', `${CARD}note: "a\nb"\ntags: [\na,\n]\n---\n`, /no folder may have/],

    ['with front matter that never ends', 'README.md', '---\nconfigs: []\n', /lacks the line/],
  ])('%s', async (_, path, content, fault) => {
    expect(await faultsOf({ ...TINY, [path]: content })).toEqual(expected(fault));
  });
});

const TERMS = ['field', 'source', 'dataType'];

test.each([
  [TERMS, 'a', {}, undefined],
  [['field', 'dataType'], 'a', {}, /doesn't define `source`/],
  [['field', 'source'], 'a', {}, /doesn't define `dataType`/],
  [TERMS, 'b', {}, /reads `a` and `b`, which no `references` joins/],
  [TERMS, 'b', { references: { fileObject: { '@id': 'a' }, extract: { column: 'm' } } }, undefined],
  [TERMS, 'a', { isArray: true, arrayShape: '-1,3' }, undefined],
  [TERMS, 'a', { description: ['A count', 42] }, /is no text/],
  [TERMS, 'a', { arrayShape: '3' }, /beside `isArray: true`/],
  [TERMS, 'a', { '@id': undefined, '@type': 'cr:Field' }, /neither an `@id` nor a `name`/],
])('Croissant with the terms %j, and a second field from %s with %j', async (terms, second, more, fault) => {
  const field = (column, fileObject) => ({
    '@id': `rows/${column}`,
    dataType: 'sc:Integer',
    source: { fileObject, extract: { column } },
  });
  const metadata = {
    '@context': {
      cr: 'http://mlcommons.org/croissant/',
      ...Object.fromEntries(terms.map((one) => [one, `cr:${one}`])),
    },
    name: 'rows',
    distribution: ['a', 'b'].map((name) => ({ '@id': name, contentUrl: `${name}.csv` })),
    recordSet: [{ '@id': 'rows', field: [field('n', 'a'), { ...field('m', second), ...more }] }],
  };
  const release = { 'croissant.json': JSON.stringify(metadata), 'a.csv': 'n,m\n1,2\n', 'b.csv': 'n,m\n3,4\n' };
  expect(await faultsOf(release)).toEqual(expected(fault));
});
