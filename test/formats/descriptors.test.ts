import { createHash } from 'node:crypto';
import { expect, describe as group, test } from '@jest/globals';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { stringify } from 'yaml';
import { Codebook } from '../../src/columns/codebook.ts';
import { descriptors, isCard, isDescriptor } from '../../src/discovery/layouts/descriptors/index.ts';
import { Folders } from '../../src/discovery/layouts/folder.ts';
import { ReleaseFiles } from '../../src/release/release-files.ts';
import { memorySource } from '../support/audit.ts';
import { read, table } from './reading.ts';

/** The one description, with each misfit of its tables as `path:line cause`. */
async function described(files) {
  const source = memorySource(files);
  const tree = { paths: Object.keys(files).sort(), files: new ReleaseFiles(source, new Codebook()) };
  const sets = await descriptors.find(new Folders(tree).at('.'));
  const [description, ...others] = sets.filter(({ documents }) => documents);
  const tables = sets.flatMap((set) => set.tables);
  expect(others).toEqual([]);
  const misfits = [];
  for (const { files: own, dialect } of tables) {
    for (const path of own.flatMap(({ paths }) => paths)) {
      const content = await read(files[path], table({}, dialect), { path });
      expect(content.misfits?.ignored ?? []).toEqual([]);
      for (const { line, message } of content.misfits?.found.examples ?? [])
        misfits.push(`${path}:${line} ${message.split(', but')[0]}`);
    }
  }
  return (
    description && { ...description, tables, misfits, problems: description.problems.map(({ message }) => message) }
  );
}

const digest = (algorithm, text, encoding = 'hex') => createHash(algorithm).update(text).digest(encoding);

test('a descriptor that is not valid JSON is an obstacle, with its line', async () => {
  const { problems } = await described({ 'datapackage.json': '{\n"resources": [],\n}' });
  expect(problems).toEqual([expect.stringMatching(/^datapackage.json:3: .*not valid JSON/)]);
});

test('so is YAML with an alias of itself', async () => {
  const { problems } = await described({ 'README.md': '---\nconfigs: &a [*a]\n---\n' });
  expect(problems).toEqual([expect.stringContaining('not valid YAML')]);
});

test('an LFS pointer is no broken descriptor', async () => {
  expect(await described({ 'dataset_infos.json': 'version https://git-lfs.github.com/spec/v1\n' })).toBeUndefined();
});

test('a file that only has the name is no descriptor', async () => {
  const files = { 'README.md': '---\nlicense: mit\n---\nconfigs: none', 'metadata.json': '[{"id": 1}]' };
  expect([Object.keys(files).every(isDescriptor), isCard(files['README.md']), await described(files)]).toEqual([
    true,
    false,
    undefined,
  ]);
  expect(['train.json', 'node_modules/a/datapackage.json'].some(isDescriptor)).toBe(false);
});

group('a dataset card', () => {
  const card = (matter) => `---\n${stringify(matter)}---\n# Title\n`;
  const LABEL = { class_label: { names: { 0: 'bad', 1: 'good' } } };
  const features = [
    { name: 'text', dtype: 'string' },
    { name: 'label', dtype: LABEL },
  ];
  const info = {
    features,
    splits: [
      { name: 'train', num_examples: 2 },
      { name: 'test', num_examples: 1 },
    ],
  };
  const configs = [
    {
      config_name: 'default',
      data_files: [
        { split: 'train', path: 'a/**/*.csv' },
        { split: 'test', path: ['b.csv'] },
      ],
    },
  ];
  const CSV = 'text,label\nx,0\n';

  test('gives splits, counts and labels, wherever it lies', async () => {
    const files = {
      'd[1]/README.md': card({ configs, dataset_info: info }),
      'd[1]/a/x/1.csv': CSV,
      'd[1]/a/2.csv': CSV,
      'd[1]/b.csv': CSV,
    };
    expect(await described(files)).toMatchObject({
      notes: [],
      problems: [],
      tables: [
        {
          name: 'd[1]/default',
          label: 'label',
          classes: [{ column: 'label', names: ['bad', 'good'], path: 'd[1]/README.md' }],
          files: [
            { split: 'train', use: 'train', rows: 2, paths: ['d[1]/a/2.csv', 'd[1]/a/x/1.csv'] },
            { split: 'test', use: 'test', rows: 1, paths: ['d[1]/b.csv'] },
          ],
        },
      ],
    });
  });

  test('holds rows to what the loader accepts', async () => {
    const files = {
      'README.md': card({ configs, dataset_info: info }),
      'a/1.csv': 'text,label\n1,-1\n,good\nx,NA\nx,2\nx,fine\n',
      'b.csv': 'text,extra\nx,1\n',
    };
    expect((await described(files)).misfits).toEqual([
      'a/1.csv:5 `label` must be <= 1',
      'a/1.csv:6 `label` must be integer',
      'b.csv:2 `extra` is not in the schema.',
    ]);
  });

  test('follows nested features, and leaves images alone', async () => {
    const nested = [
      { name: 'tags', sequence: LABEL },
      { name: 'turns', list: [{ name: 'n', dtype: 'uint8' }] },
      { name: 'answers', sequence: [{ name: 'text', dtype: 'string' }] },
      { name: 'image', dtype: 'image' },
    ];
    const rows = [
      { tags: [0, 1], turns: [{ n: null }], answers: { text: ['a'] }, image: { path: 'a' } },
      { tags: [2] },
      { turns: [{ n: 256 }] },
    ];
    const files = {
      'README.md': card({ configs: [{ data_files: '*.jsonl' }], dataset_info: { features: nested } }),
      'a.jsonl': rows.map((row) => JSON.stringify(row)).join('\n'),
    };
    expect((await described(files)).misfits).toEqual([
      'a.jsonl:2 `tags.*` must be <= 1',
      'a.jsonl:3 `turns.*.n` must be <= 255',
    ]);
  });

  test('a float may be infinite, and may not be a word', async () => {
    const README = card({
      configs: [{ data_files: 'a.*' }],
      dataset_info: { features: [{ name: 'x', dtype: 'float64' }] },
    });
    const parquet = parquetWriteBuffer({
      columnData: [{ name: 'x', data: [1, Number.POSITIVE_INFINITY], type: 'DOUBLE' }],
    });
    expect(await described({ 'README.md': README, 'a.parquet': parquet })).toMatchObject({ tables: [{}], misfits: [] });
    expect((await described({ 'README.md': README, 'a.csv': 'x\n-inf\n.5\ntrue\n' })).misfits).toEqual([
      'a.csv:4 `x` must be number',
    ]);
  });

  test('keeps configurations apart, each with its folder and reader', async () => {
    const two = [
      { config_name: 2019, data_files: 'a.csv', sep: ';' },
      { config_name: 'b', data_dir: 'b/', data_files: [{ split: 'dev_2', path: '*' }] },
    ];
    const { tables } = await described({
      'README.md': card({ configs: two }),
      'a.csv': 'x;y\n1;2\n',
      'b/c.csv': CSV,
      'b/LICENSE': 'MIT',
    });
    expect(tables).toMatchObject([
      { name: '2019', dialect: { delimiter: ';' }, files: [{ paths: ['a.csv'] }] },
      { name: 'b', files: [{ paths: ['b/c.csv'] }] },
    ]);
  });

  test('a split without files leaves the audit incomplete', async () => {
    const { problems } = await described({ 'README.md': card({ configs, dataset_info: info }), 'a/1.csv': CSV });
    expect(problems).toEqual(['README.md: It describes data that is not here: `b.csv`.']);
  });

  test('the older JSON gives counts and checksums', async () => {
    const infos = {
      'me--x': {
        features: { text: { _type: 'Value', dtype: 'string' }, label: { _type: 'ClassLabel', names: ['a'] } },
        splits: { train: { num_examples: 1 } },
        download_checksums: { 'x.csv': { checksum: digest('sha256', CSV) }, 'https://example.com/y': { num_bytes: 1 } },
      },
    };
    expect(await described({ 'dataset_infos.json': JSON.stringify(infos), 'x.csv': CSV })).toMatchObject({
      tables: [{ files: [{ paths: ['x.csv'], rows: 1 }], classes: [{ names: ['a'], path: 'dataset_infos.json' }] }],
      checksums: [{ path: 'x.csv', hash: { hex: digest('sha256', CSV) } }],
    });
  });

  test.each([
    [
      'a loading script',
      { dataset_info: info },
      { 'train.csv': CSV, 'test.csv': CSV, 'x.py': 'class X(datasets.GeneratorBasedBuilder):' },
      /`x.py` makes/,
    ],
    [
      'other columns',
      { dataset_info: info },
      { 'train.csv': 'a,b\nx,y\n', 'test.csv': CSV },
      /other splits or columns/,
    ],
    ['other splits', { dataset_info: info }, { 'all.csv': CSV }, /other splits or columns/],
    ['no data', { configs, dataset_info: info }, {}, /no files here/],
    ['remote data', { configs: [{ data_files: 'https://example.com/a.csv' }] }, {}, /never fetched/],
    [
      'images',
      { dataset_info: info },
      { 'train/1.png': 'x', 'train/2.png': 'x', 'train/metadata.csv': CSV },
      /not stored as CSV/,
    ],
    ['some of the rows', { configs: [{ data_files: 'a.csv', nrows: 1 }] }, { 'a.csv': CSV }, /setting `nrows`/],
  ])('with %s it gives a note, and no promise', async (_, matter, files, note) => {
    const { tables, problems, notes } = await described({ 'README.md': card(matter), ...files });
    expect([tables, problems, notes[0]]).toEqual([[], [], expect.stringMatching(note)]);
  });
});

group('Croissant', () => {
  const croissant = (distribution, recordSet) =>
    JSON.stringify({ '@context': { cr: 'http://mlcommons.org/croissant/' }, distribution, recordSet });
  const field = (id, file, column, more) => ({
    '@id': id,
    source: { fileObject: { '@id': file }, extract: { column } },
    ...more,
  });
  const to = (id) => ({ references: { field: { '@id': id } } });
  const FILMS = 'Film,year\n1,1999\n2,soon\n';

  test('gives checksums, keys, references and types', async () => {
    const distribution = [
      { '@id': 'f', contentUrl: './films.csv', md5: digest('md5', FILMS, 'base64') },
      { '@id': 'r', contentUrl: 'ratings.csv', sha256: 'main' },
      { '@id': 'x', contentUrl: 'https://example.com/films.csv', sha256: digest('sha256', '') },
    ];
    const sets = [
      {
        '@id': 'films',
        key: { '@id': 'id' },
        field: [field('films/id', 'f', 'Film'), field('films/year', 'f', 'year', { dataType: 'sc:Integer' })],
      },
      { '@id': 'stars', field: { '@id': 'stars/n' }, data: [{ 'stars/n': 1 }, { 'stars/n': 2 }] },
      {
        '@id': 'ratings',
        field: [
          field('ratings/film', 'r', 'film', to('films/id')),
          field('ratings/stars', 'r', 'stars', to('stars/n')),
        ],
      },
    ];
    expect(
      await described({
        'metadata.json': croissant(distribution, sets),
        'films.csv': FILMS,
        'ratings.csv': 'film,stars\n1,2\n1,3\n',
      }),
    ).toMatchObject({
      checksums: [{ path: 'films.csv', hash: { algorithm: 'md5', hex: digest('md5', FILMS) } }],
      tables: [{ name: 'films', id: 'Film' }, { joins: [{ by: 'key', columns: ['film'], to: 'films.Film' }] }],
      misfits: [
        'films.csv:3 `year` must be integer',
        'ratings.csv:3 `stars` must be equal to one of the allowed values',
      ],
      notes: [expect.stringContaining('never fetched')],
      problems: [],
    });
  });

  test('a file set has splits, and a column that is gone is a fault', async () => {
    const split = {
      '@id': 't/split',
      source: { fileSet: 's', extract: { fileProperty: 'filename' }, transform: { regex: '(a+)+$' } },
    };
    const text = croissant(
      [{ '@id': 's', includes: '*.csv', excludes: 'old*' }],
      [{ '@id': 't', field: [split, field('t/a', 's', 'a'), field('t/b', 's', 'b')] }],
    );
    const { tables, misfits } = await described({
      'croissant.json': text,
      'train.csv': 'a,b\n1,2\n',
      'test.csv': 'a,c\n1,2\n',
      'old.csv': 'x\n',
    });
    expect([tables[0].files.map(({ use }) => use), misfits]).toEqual([
      ['test', 'train'],
      ['test.csv:2 `b` is missing or blank.'],
    ]);
  });
});

group('a data package', () => {
  const withResource = (resource, text) =>
    described({
      'datapackage.json': JSON.stringify({ resources: [{ name: 't', path: 't.csv', ...resource }] }),
      't.csv': text,
    });

  test.each([
    [{ type: 'integer', constraints: { minimum: '1' } }, ['1', ''], ['0', '1.5', '1.0', 'NA']],
    [{ type: 'number' }, ['1e3', 'NaN', '-INF', 'Infinity'], ['"1,5"']],
    [{ type: 'number', decimalChar: ',', constraints: { maximum: 2 } }, ['"1,234"'], ['"2,5"']],
    [{ type: 'number', bareNumber: false, constraints: { maximum: 100 } }, ['95%', '$1.5'], ['101%', 'none']],
    [{ type: 'integer', missingValues: ['-'] }, ['-'], ['?']],
    [{ type: 'boolean', trueValues: ['yes'] }, ['yes', 'False', '1'], ['maybe']],
    [{ type: 'date' }, ['2024-02-29', '2024-2-5'], ['2023-02-29', '2024']],
    [{ type: 'date', format: '%d/%m/%Y' }, ['29/02/2024', '1/2/2024'], ['02/29/2024', '2024-02-01']],
    [{ type: 'date', format: '%b %d (%y)' }, ['jan 5 (20)'], ['Foo 05 (20)']],
    [{ type: 'date', format: '%d/%m/%Y', constraints: { minimum: '01/06/2020' } }, ['1/6/2020'], ['31/05/2020']],
    [{ type: 'date', constraints: { enum: ['2020-01-01'] } }, ['2020-1-1'], ['2020-01-02']],
    [{ type: 'datetime' }, ['2020-01-31 10:00:00.5+02:00'], ['2020-01-31', '2020-01-31T25:00:00']],
    [
      { type: 'datetime', constraints: { maximum: '2020-01-01T00:00:00Z' } },
      ['2020-01-01T01:00:00+02:00'],
      ['2020-01-01T00:00:01Z'],
    ],
    [{ type: 'time', format: '%I:%M %p', constraints: { maximum: '11:00 AM' } }, ['12:30 AM'], ['1:00 PM', '13:00 AM']],
    [{ type: 'yearmonth' }, ['2020-12'], ['2020-13']],
    [{ type: 'year' }, ['2020'], ['20201', '2020.0']],
    [{ type: 'duration' }, ['P1Y2DT0.5S'], ['P', '1 day']],
    [{ type: 'geopoint' }, ['"-180, 45.5"'], ['"10, 100"', '10']],
    [{ type: 'geopoint', format: 'object' }, ['"{""lat"": 1, ""lon"": 120}"'], ['"{""lat"": 120, ""lon"": 1}"']],
    [{ type: 'geojson' }, ['"{""type"": ""Point""}"'], ['{}']],
    [{ type: 'array', arrayItem: { type: 'integer' }, constraints: { minLength: 1 } }, ['[1]'], ['[]', '[1.5]']],
    [{ type: 'string', format: 'uri' }, ['urn:a'], ['example.org']],
    [{ type: 'string', constraints: { enum: ['01'] } }, ['01'], ['1']],
    [{ type: 'string', constraints: { required: true, enum: ['1', 'a'] } }, ['1', 'a'], ['2', '']],
    [{ type: 'string', constraints: { pattern: '\\w|b+', maxLength: 2 } }, ['é', 'bb'], ['ab', 'bbb']],
    [{ type: 'string', constraints: { pattern: '(?P<python>a)\\Z' } }, ['a'], ['b']],
  ])('the field %j', async (field, sound, faulty) => {
    const text = `id,v\n${[...sound, ...faulty].map((cell) => `1,${cell}\n`).join('')}`;
    const { misfits } = await withResource({ schema: { fields: [{ name: 'id' }, { name: 'v', ...field }] } }, text);
    expect(misfits.map((misfit) => misfit.split(' ')[0])).toEqual(
      faulty.map((_, at) => `t.csv:${2 + sound.length + at}`),
    );
  });

  test('gives checksums, keys and references, also from YAML and a schema file', async () => {
    const text = 'id;up;code\n1;NA;a\n';
    const schema = {
      fields: [{ name: 'id' }, { name: 'parent', type: 'integer' }, { name: 'code', constraints: { unique: true } }],
      primaryKey: 'id',
      missingValues: ['NA'],
      foreignKeys: [{ fields: 'parent', reference: { resource: '', fields: 'id' } }],
    };
    const resources = [
      {
        name: 't',
        path: 't.csv',
        schema: 's.json',
        bytes: 18,
        hash: `sha256:${digest('sha256', text)}`,
        primary_key: 'code',
      },
    ];
    expect(
      await described({ 'datapackage.yml': stringify({ resources }), 's.json': JSON.stringify(schema), 't.csv': text }),
    ).toMatchObject({
      documents: ['datapackage.yml', 's.json'],
      checksums: [{ path: 't.csv', bytes: 18, hash: { algorithm: 'sha256' } }],
      tables: [{ id: 'id', unique: [['code']], joins: [{ by: 'key', columns: ['up'], to: 't.id' }] }],
      notes: [expect.stringContaining('`primary_key` is misplaced')],
      descriptor: { faults: ['`t.csv` has the column `up` for the field `parent`.'] },
      misfits: [],
    });
  });

  test('names the columns of a file without a header', async () => {
    const schema = { fields: [{ name: 'a', type: 'integer' }, { name: 'b' }] };
    expect((await withResource({ schema, dialect: { header: false } }, 'x,1\n2,3\n')).misfits).toEqual([
      't.csv:1 `a` must be integer',
    ]);
  });

  test('an absent file is a fault only beside files that are here, and no path leaves the release', async () => {
    const resources = [{ path: '../gone.csv' }, { path: 't.csv', bytes: 2 }];
    const text = JSON.stringify({ resources });
    expect((await described({ 'datapackage.json': text, 't.csv': 'a\n' })).problems).toEqual([
      expect.stringContaining('`../gone.csv`'),
    ]);
    expect(await described({ 'datapackage.json': text })).toMatchObject({
      problems: [],
      notes: [expect.stringContaining('not here')],
    });
  });

  test.each(['null', '{"resources": [7, {"path": {}, "schema": 3}]}'])('%s promises nothing', async (text) => {
    expect(await described({ 'datapackage.json': text })).toMatchObject({ tables: [], checksums: [], problems: [] });
  });
});
