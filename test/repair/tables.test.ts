import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { parquetMetadata, parquetReadObjects } from 'hyparquet';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { Random } from '../../src/shared/random.ts';
import { auditFiles, checkOf, failuresOf, listOf, TINY, TINY_MISALIGNED } from '../support/audit.ts';
import { fixed, npyOf, rowsOf } from './support.ts';

const range = (length) => [...Array(length).keys()];
const configFor = (settings) => ({ 'benchlint.yml': `tables: { texts: { same-ids-as: ., ${settings} } }` });
const withTable = (path, content, settings = 'id: id, name: title') => ({
  ...TINY,
  ...configFor(`path: '${path}', ${settings}`),
  ...(typeof content === 'object' && !Buffer.isBuffer(content) ? content : { [path]: content }),
});

async function mended(...table) {
  const { files, report } = await fixed(withTable(...table), { encoding: null });
  expect(report.verdict).toBe('pass');
  return files;
}

describe('a table that is out of order by name', () => {
  test.each([
    [
      'CSV',
      't.csv',
      'id,title,plot\n0,dune,"a, b"\n1,brazil,c\n2,alien,d\n3,casino,e\n',
      'id,title,plot\n0,alien,d\n1,brazil,c\n2,casino,e\n3,dune,"a, b"\n',
    ],
    [
      'CSV with line breaks in its cells, and no last line end',
      't.csv',
      'title,plot,id\r\ndune,"a\n\nb ""c""",0\r\nbrazil,"x\ny",1\r\nalien,12" disc,2\r\ncasino,"e\nf",3',
      'title,plot,id\r\nalien,12" disc,0\r\nbrazil,"x\ny",1\r\ncasino,"e\nf",2\r\ndune,"a\n\nb ""c""",3',
    ],
    [
      'TSV whose lines are in another order',
      't.tsv',
      'id\ttitle\n3\talien\n1\tbrazil\n2\tcasino\n0\tdune\n',
      'id\ttitle\n3\tdune\n1\tbrazil\n2\tcasino\n0\talien\n',
    ],
    [
      'JSON Lines',
      't.jsonl',
      '{"title": "brazil", "id": 0}\n{"id":"1","title":"alien","n":1e400}\n{"id":2,"title":"casino"}\n{"id":3,"title":"dune"}\n',
      '{"id":"0","title":"alien","n":1e400}\n{"title": "brazil", "id": 1}\n{"id":2,"title":"casino"}\n{"id":3,"title":"dune"}\n',
    ],
  ])('%s', async (_, path, before, after) => {
    expect(
      checkOf(await auditFiles(withTable(path, before)), 'identity/item-is-entity', 'items', 'texts').nextStep,
    ).toContain('`benchlint fix data --out fixed`');
    expect(String((await mended(path, before))[path])).toBe(after);
  });

  test('with no IDs, in packed shards', async () => {
    const shards = {
      't-0.csv.gz': gzipSync('title\ndune\nalien\n'),
      't-1.csv.gz': gzipSync('title\nbrazil\ncasino\n'),
    };
    const files = await mended('t-*.csv.gz', shards, 'name: title');
    expect(Object.keys(shards).map((path) => String(gunzipSync(files[path])))).toEqual([
      'title\nalien\nbrazil\n',
      'title\ncasino\ndune\n',
    ]);
  });

  test('with text for only some items', async () => {
    const { files } = await fixed(
      withTable('t.csv', 'id,title,plot\n0,alien,a\n1,casino,b\n2,dune,c\n', 'id: id, name: title, text: [plot]'),
    );
    expect(files['t.csv']).toBe('id,title,plot\n0,alien,a\n2,casino,b\n3,dune,c\n');
  });

  test('Parquet keeps its schema, its metadata and its values', async () => {
    const schema = [
      { name: 'root', num_children: 4 },
      { name: 'id', type: 'INT64', repetition_type: 'REQUIRED' },
      { name: 'title', type: 'BYTE_ARRAY', converted_type: 'UTF8', repetition_type: 'OPTIONAL' },
      {
        name: 'seen',
        type: 'INT64',
        logical_type: { type: 'TIMESTAMP', isAdjustedToUTC: false, unit: 'NANOS' },
        repetition_type: 'OPTIONAL',
      },
      { name: 'vector', converted_type: 'LIST', num_children: 1, repetition_type: 'OPTIONAL' },
      { name: 'list', num_children: 1, repetition_type: 'REPEATED' },
      { name: 'element', type: 'FLOAT', repetition_type: 'OPTIONAL' },
    ];
    const columns = {
      id: [0n, 1n, 2n, 3n],
      title: ['dune', 'brazil', 'casino', 'alien'],
      seen: [1000000001n, null, 3n, 4n],
      vector: [
        [0.5, 1],
        [2, 3],
        [4, 5],
        [6, 7],
      ],
    };
    const kvMetadata = [{ key: 'pandas', value: '{}' }];
    const table = parquetWriteBuffer({
      schema,
      kvMetadata,
      columnData: Object.entries(columns).map(([name, data]) => ({ name, data })),
    });
    const file = Uint8Array.from((await mended('t.parquet', Buffer.from(table)))['t.parquet']).buffer;
    expect(parquetMetadata(file)).toMatchObject({ schema, key_value_metadata: kvMetadata });
    const rows = await parquetReadObjects({ file, parsers: { timestampFromNanoseconds: (stored) => stored } });
    expect(rows.map((row) => Object.values(row).join(' '))).toEqual([
      '0 alien 4 6,7',
      '1 brazil  2,3',
      '2 casino 3 4,5',
      '3 dune 1000000001 0.5,1',
    ]);
  });
});

describe('a table that would take a guess', () => {
  const RENAMED = withTable('t.csv', 'id,title\n0,Alien\n1,brazil\n2,casino\n3,dune\n');

  test('stops a repair that has nothing else to do', async () => {
    await expect(fixed(RENAMED)).rejects.toMatchObject({
      details: [expect.stringContaining('`alien` is the name of no row')],
    });
    await expect(
      fixed(
        withTable('t.json', JSON.stringify(['dune', 'brazil', 'casino', 'alien'].map((title, id) => ({ id, title })))),
      ),
    ).rejects.toMatchObject({ details: [expect.stringContaining('Its format is not rewritten')] });
  });

  test('is left as it is beside a graph that is mended', async () => {
    const { files, notes, report } = await fixed({ ...RENAMED, ...TINY_MISALIGNED });
    expect([files['t.csv'], files['kg_final.txt'], report.verdict]).toEqual([
      RENAMED['t.csv'],
      TINY['kg_final.txt'],
      'fail',
    ]);
    expect(notes).toEqual([expect.stringContaining('left as it is')]);
  });
});

describe('rows that are out of order since the base', () => {
  const ROWS = [
    [0.1, 1],
    [0.2, 2],
    [0, 0],
    [0.4, 4],
  ];
  const withVectors = (rows, options) => withTable('v.npy', npyOf(rows, options), '');
  const inOrder = (order, rows = ROWS) => order.map((at) => rows[at]);
  const adviceFor = async (files, base) =>
    (await auditFiles(files, { base })).checks.find(
      ({ rule, status }) => rule === 'provenance/stable-pairing' && status === 'failed',
    ).nextStep;

  test.each([{}, { type: '<f8', columnMajor: true }])(
    'a matrix %j gets its order back, byte for byte',
    async (options) => {
      const [base, shuffled] = [withVectors(ROWS, options), withVectors(inOrder([3, 0, 2, 1]), options)];
      expect(await adviceFor(shuffled, base)).toContain('`benchlint fix data --base base --out fixed`');
      const { files, report, reordered } = await fixed(shuffled, { base, encoding: null });
      expect([files['v.npy'], report.verdict]).toEqual([base['v.npy'], 'pass']);
      expect(reordered).toEqual([{ set: 'texts', rows: 4, moved: 3, rewritten: ['v.npy'] }]);
    },
  );

  test('a matrix follows items that were renumbered without it, and its one new row goes to the new item', async () => {
    const renumbered = {
      ...withVectors([...ROWS, [9, 9]]),
      'item_list.txt': listOf(['new', 'alien', 'brazil', 'casino', 'dune']),
      'entity_list.txt': listOf(['new', 'alien', 'brazil', 'casino', 'dune', 'scifi', 'crime']),
      'kg_final.txt': '1 0 5\n2 0 5\n3 0 6\n4 0 5\n4 1 1\n0 0 6\n',
      'train.txt': '0 1 2 0\n1 2 3\n2 4 1\n',
      'test.txt': '0 3\n1 4\n2 2\n',
    };
    const { files, report } = await fixed(renumbered, { base: withVectors(ROWS), encoding: null });
    expect([files['v.npy'], report.verdict]).toEqual([npyOf([[9, 9], ...ROWS]), 'pass']);
  });

  test('two rows that the base lacks are not placed by a guess', async () => {
    const shuffled = withVectors([[7, 7], [8, 8], ROWS[0], ROWS[1]]);
    expect(await adviceFor(shuffled, withVectors(ROWS))).toContain('where that is no guess');
    await expect(fixed(shuffled, { base: withVectors(ROWS) })).rejects.toThrow('guessing in 2 places');
  });

  test('a change that is waived as a correction stays', async () => {
    const [base, shuffled] = [withVectors(ROWS), withVectors(inOrder([3, 0, 2, 1]))];
    const { rule, set, subject, fingerprint } = checkOf(
      await auditFiles(shuffled, { base }),
      'provenance/stable-pairing',
      'rows of texts',
    );
    const waiver = { rule, set, subject, reason: 'It corrects the base.', digest: fingerprint };
    shuffled['benchlint.yml'] += `\nwaivers: [${JSON.stringify(waiver)}]`;
    const { reordered, report } = await fixed(shuffled, { base });
    expect([reordered, report.verdict]).toEqual([[], 'pass']);
  });

  test.each([
    ['with IDs', 'id: id', (rows) => `id,plot,year\n${rows.map((row, id) => `${id},${row}\n`).join('')}`],
    ['without IDs', '', (rows) => `plot,year\n${rows.join('\n')}\n`],
  ])('a table %s and with no names', async (_, settings, save) => {
    const plots = ['space,1979', 'ducts,1985', 'cards,1995', 'sand,1984'];
    const [base, shuffled] = [plots, inOrder([1, 2, 3, 0], plots)].map((rows) =>
      withTable('t.csv', save(rows), settings),
    );
    const { files, report } = await fixed(shuffled, { base });
    expect([files['t.csv'], report.verdict]).toEqual([base['t.csv'], 'pass']);
  });

  test('a column that slipped comes back in the packed copy of its file too', async () => {
    const tickets = (split, slip) =>
      `text,label\n${range(60)
        .map((row) => `ticket ${row} of ${split} is late,${'abcd'[new Random(row + slip).below(4)]}\n`)
        .join('')}`;
    const [base, slipped] = [0, 1].map((slip) => ({
      'train.csv': tickets('train', 0),
      'test.csv': tickets('test', slip),
      'test.csv.gz': gzipSync(tickets('test', slip)),
    }));
    const { files, reordered } = await fixed(slipped, { base, encoding: null });
    expect(reordered[0].rewritten).toEqual(['test.csv', 'test.csv.gz']);
    expect([files['test.csv'], gunzipSync(files['test.csv.gz'])].map(String)).toEqual([
      base['test.csv'],
      base['test.csv'],
    ]);
  });
});

describe('what goes with a renumbering of the entities', () => {
  const vectorsOf = (files) =>
    npyOf(
      rowsOf(files['entity_list.txt'])
        .slice(1)
        .map(([name]) => [name.charCodeAt(0), name.charCodeAt(1) / 7]),
    );
  const withExtras = (files) => ({
    ...files,
    'kg_final.npy': npyOf(rowsOf(files['kg_final.txt']), { type: '<i8' }),
    'entity_emb.npy': vectorsOf(files),
    'item_emb.npy': npyOf([
      [1, 2],
      [3, 4],
      [5, 6],
      [7, 8],
    ]),
  });

  test('an array of the triples and the vectors of the entities, but not those of the items', async () => {
    const [before, after] = [withExtras(TINY_MISALIGNED), withExtras(TINY)];
    const { files, report, renumbered } = await fixed(before, { base: before, encoding: null });
    for (const path of ['kg_final.npy', 'entity_emb.npy', 'item_emb.npy']) expect(files[path]).toEqual(after[path]);
    expect([renumbered[0].copiedUnread, failuresOf(report, /provenance|encodings|identity/)]).toEqual([[], []]);
  });

  test('a table that is inferred to have their IDs', async () => {
    const names = Array.from({ length: 40 }, (_, at) => `e${at}`);
    const filesFor = (order) => ({
      'item_list.txt': listOf(names.slice(0, 2)),
      'entity_list.txt': listOf(order),
      'kg_final.txt': `${order.indexOf('e0')} 0 1\n`,
      'about.csv': `entity_id,description\n${order.map((name, id) => `${id},a few words about ${name}\n`).join('')}`,
    });
    const { files } = await fixed(filesFor(names.with(0, 'e39').with(39, 'e0')));
    expect(files).toMatchObject(filesFor(names));
  });

  test('tables that the config ties to them', async () => {
    const config = `tables:
  items: { path: items.csv, id: id, name: name }
  entities: { path: entities.csv, id: id, name: name, same-ids-as: items }
  triples: { path: triples.csv, key: [head, relation, tail], references: { head: entities, tail: entities } }
  notes: { path: notes.csv, id: id, same-ids-as: entities, references: { id: entities } }
  vectors: { path: vectors.npy, same-ids-as: entities }`;
    const { files } = await fixed(
      {
        'benchlint.yml': config,
        'items.csv': 'id,name\n0,alien\n1,brazil\n',
        'entities.csv': 'id,name\n0,scifi\n1,brazil\n2,alien\n',
        'triples.csv': 'tail,relation,head\n0,0,2\n0,0,1\n',
        'notes.csv': 'id,note\n2,a film\n0,a genre\n',
        'vectors.npy': npyOf([[0], [1], [2]]),
      },
      { encoding: null },
    );
    expect(['entities.csv', 'triples.csv', 'notes.csv'].map((path) => String(files[path]))).toEqual([
      'id,name\n0,alien\n1,brazil\n2,scifi\n',
      'tail,relation,head\n2,0,0\n2,0,1\n',
      'id,note\n2,a genre\n0,a film\n',
    ]);
    expect(files['vectors.npy']).toEqual(npyOf([[2], [1], [0]]));
  });
});

describe('a table with names, against its base', () => {
  const filmsOf = (rows, rated) => ({
    'benchlint.yml': `tables:
  films: { path: films.csv, id: id, name: title }
  ratings: { path: ratings.csv, key: [user_id, item_id], references: { item_id: films } }`,
    'films.csv': `id,title,year\n${rows.map((row, id) => `${id},${row}\n`).join('')}`,
    'ratings.csv': `user_id,item_id\n${rated.map((item, user) => `u${user},${item}\n`).join('')}`,
  });
  const base = filmsOf(['emma,1996', 'emma,2009', 'alien,1979', 'dune,1984'], [0, 1, 2, 3]);
  const reversed = ['dune,1984', 'alien,1979', 'emma,2009', 'emma,1996'];

  test('gets a mapping in which the rest of the row tells repeated names apart', async () => {
    const { files, report } = await fixed(filmsOf(reversed, [3, 2, 1, 0]), { base });
    expect(files['mappings/films.rows.idmap-v1.tsv']).toContain('emma\t0\t3\nemma\t1\t2\n');
    expect(report.verdict).toBe('pass');
  });

  test('gets none where the names moved alone', async () => {
    await expect(fixed(filmsOf(reversed, [0, 1, 2, 3]), { base })).rejects.toThrow('Nothing was written');
  });
});
