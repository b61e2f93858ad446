import { describe, expect, test } from '@jest/globals';
import { tableFromArrays, tableToIPC } from '@uwdata/flechette';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { times } from '../plausibility/releases.ts';
import { auditFiles, failuresOf } from '../support/audit.ts';
import { slipped } from './graph-releases.ts';

const failures = async (files, base) => failuresOf(await auditFiles(files, { base }));
const SLIP = [expect.stringMatching(/^provenance\/stable-pairing/)];
const scattered = (count, limit) => times(count, (at) => (at * at * 7 + at * 3) % limit);

describe('COCO', () => {
  const IMAGE_IDS = scattered(60, 23);
  const document = ({
    firstFile = 0,
    imageIds = IMAGE_IDS,
    categoryIds = scattered(60, 3),
    names = ['boat', 'car', 'silo'],
  } = {}) =>
    JSON.stringify({
      images: times(23, (id) => ({ id, file_name: `${firstFile + id}.jpg` })),
      categories: names.map((name, id) => ({ id, name })),
      annotations: imageIds.map((image, id) => ({
        id,
        image_id: image,
        category_id: categoryIds[id],
        bbox: [id, 2, 3, 4],
      })),
    });
  const release = (changes) => ({
    'train/_annotations.json': document(),
    'valid/_annotations.json': document({ firstFile: 23, ...changes }),
  });

  test('splits may share their categories and their IDs', async () => {
    expect(await failures(release())).toEqual([]);
  });

  test('annotations refer to the images of their own document', async () => {
    expect(await failures(release({ imageIds: IMAGE_IDS.with(4, 23) }))).toEqual([
      'keys/in-range .#annotations valid annotations image_id 1',
    ]);
  });

  test('an image in two splits is a leak', async () => {
    expect(await failures(release({ firstFile: 20 }))).toEqual(['splits/disjoint .#annotations train and valid 3']);
  });

  test('a leak is an error where the names can be no coincidence, and `fix` is not offered for it', async () => {
    const leakOf = async (files) => (await auditFiles(files)).checks.find(({ rule }) => rule === 'splits/disjoint');
    const withDigests = (files) =>
      Object.fromEntries(
        Object.entries(files).map(([path, text]) => [path, text.replaceAll('.jpg', `.${'0f'.repeat(16)}.jpg`)]),
      );
    expect(await leakOf(release({ firstFile: 0, imageIds: slipped(IMAGE_IDS) }))).toMatchObject({
      severity: 'warning',
    });
    expect(await leakOf(withDigests(release({ firstFile: 20 })))).toMatchObject({ severity: 'error', violations: 3 });
    expect(await leakOf(release({ firstFile: 0 }))).toMatchObject({
      severity: 'error',
      violations: 23,
      nextStep: 'Remove repeats before splitting, and split again.',
    });
  });

  test('images exist, and no two splits have the same bytes', async () => {
    const images = Object.fromEntries(times(46, (at) => [`images/${at}.jpg`, `pixels ${at}`]));
    const rulesOf = async (changes) =>
      (await failures({ ...release(), ...images, ...changes })).map((one) => one.split(' ')[0]);
    expect(await rulesOf({})).toEqual([]);
    expect(await rulesOf({ 'images/30.jpg': undefined })).toEqual(['rows/files-exist']);
    expect(await rulesOf({ 'images/30.jpg': 'pixels 3' })).toEqual(['splits/disjoint']);
  });

  test('a category has one name in all splits', async () => {
    expect(await failures(release({ names: ['car', 'boat', 'silo'] }))).toEqual([
      expect.stringMatching(/^splits\/same-classes .* 2$/),
    ]);
  });

  test.each([{ imageIds: slipped(IMAGE_IDS) }, { categoryIds: slipped(scattered(60, 3)) }])(
    'references that slipped fail against the base',
    async (changes) => {
      expect(await failures(release(changes), release())).toEqual(expect.arrayContaining(SLIP));
    },
  );
});

const QUERIES = times(60, (at) => Math.floor(at / 3) + 1);
const DOCUMENTS = times(60, (at) => `d${(at * 7) % 60}`);
const parquet = (columns) =>
  parquetWriteBuffer({ columnData: Object.entries(columns).map(([name, data]) => ({ name, data })) });

describe.each(
  Object.entries({
    TREC: (documents) => ({
      'topics.1-20': times(20, (at) => `<top>\n<num> Number: ${at + 1}\n<title> Topic ${at}\n</top>\n`).join(''),
      news: times(60, (at) => `<DOC>\n<DOCNO> d${at} </DOCNO>\n<TEXT>Text ${at}</TEXT>\n</DOC>\n`).join(''),
      'qrels.1-20': documents.map((document, at) => `${QUERIES[at]} 0 ${document} 1\n`).join(''),
    }),
    MTEB: (documents) => ({
      'corpus/test-00000-of-00001.parquet': parquet({
        _id: times(60, (at) => `d${at}`),
        text: times(60, (at) => `Text ${at}`),
      }),
      'queries/test-00000-of-00001.parquet': parquet({
        _id: times(20, (at) => `${at + 1}`),
        text: times(20, (at) => `Topic ${at}`),
      }),
      'data/test-00000-of-00001.parquet': parquet({
        'query-id': QUERIES.map(String),
        'corpus-id': documents,
        score: times(60, () => 1),
      }),
    }),
  }),
)('the judgments of %s', (_, write) => {
  test('name queries and documents that exist', async () => {
    expect(await failures(write(DOCUMENTS))).toEqual([]);
    expect(await failures(write(DOCUMENTS.with(9, 'd60')))).toEqual([
      expect.stringMatching(/^keys\/in-range qrels .* 1$/),
    ]);
  });

  test('fail against the base where their documents slipped', async () => {
    expect(await failures(write(slipped(DOCUMENTS)), write(DOCUMENTS))).toEqual(expect.arrayContaining(SLIP));
  });
});

test('judgments are read without their topics, and a pair is judged once', async () => {
  const qrels = (documents) =>
    documents.map((document, at) => `law-${1 + (at % 20)} ${at % 2} ${document} 1\n`).join('');
  const many = times(400, (at) => `d${at % 399}`);
  expect(await failures({ 'qrels.2011.txt': qrels(many), 'qrels.2012.txt': qrels([...many, 'd0']) })).toEqual([
    expect.stringMatching(/^keys\/unique-rows qrels.2012 .* 1$/),
  ]);
});

describe('save_to_disk', () => {
  const texts = (from, count) => times(count, (at) => `The review with the number ${from + at}`);
  const LABELS = scattered(60, 3);
  const split = (name, text, label) => ({
    [`${name}/state.json`]: JSON.stringify({ _data_files: [{ filename: 'data-00000-of-00001.arrow' }] }),
    [`${name}/dataset_info.json`]: JSON.stringify({
      features: { label: { _type: 'ClassLabel', names: ['bad', 'fair', 'good'] } },
    }),
    [`${name}/data-00000-of-00001.arrow`]: tableToIPC(tableFromArrays({ text, label }), { format: 'stream' }),
  });
  const release = ({ from = 60, labels = LABELS } = {}) => ({
    'dataset_dict.json': JSON.stringify({ splits: ['train', 'test'] }),
    ...split('train', texts(0, 60), LABELS),
    ...split('test', texts(from, 60), labels),
  });

  test('splits share no text', async () => {
    expect(await failures(release())).toEqual([]);
    expect(await failures(release({ from: 57 }))).toEqual(['splits/no-shared-text dataset train and test 3']);
  });

  test('a shard that its state lists must be there', async () => {
    const report = await auditFiles({ ...release(), 'test/data-00000-of-00001.arrow': undefined });
    expect(JSON.stringify(report)).toContain('data that is not here: `test/data-00000-of-00001.arrow`');
  });

  test('labels that slipped fail against the base', async () => {
    expect(await failures(release({ labels: slipped(LABELS) }), release())).toEqual(expect.arrayContaining(SLIP));
  });
});

test('a CoNLL file that is not parsed may have -1 for every head', async () => {
  const sentence = (id) =>
    times(3, (at) => `${at + 1}\tword${id}${at}\t_\t${at ? 'NOUN' : 'VERB'}\t_\t_\t-1\t_\t_\t_\n`).join('');
  expect(await failures({ 'dev.conll': times(20, sentence).join('\n') })).toEqual([]);
});
