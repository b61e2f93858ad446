import { describe, expect, test } from '@jest/globals';
import { fieldsOf, torchOf } from '../formats/array-files.ts';
import { auditFiles } from '../support/audit.ts';
import { times } from './families/made-up.ts';

const lines = (rows) => `${rows.join('\n')}\n`;
const STEMS = times(40, (at) => `shot.v2_${at}`);
const IMAGES = Object.fromEntries(STEMS.map((stem) => [`JPEGImages/${stem}.jpg`, `pixels of ${stem}`]));

async function errorsOf(files, base) {
  const { checks } = await auditFiles(files, { base });
  return checks.filter(({ status, severity }) => status === 'failed' && severity === 'error').map(({ rule }) => rule);
}

describe('lists that name images without their extension', () => {
  const release = (held = STEMS.slice(25)) => ({
    ...IMAGES,
    'ImageSets/Main/train.txt': lines(STEMS.slice(0, 25)),
    'ImageSets/Main/test.txt': lines(held),
  });

  test.each([
    ['pass when sound', release(), []],
    ['fail for a missing image', { ...release(), 'JPEGImages/shot.v2_30.jpg': undefined }, ['rows/files-exist']],
    ['fail for one name in two splits', release(STEMS.slice(24)), ['splits/disjoint']],
    [
      'fail for one image under two names',
      { ...release(), 'JPEGImages/shot.v2_30.jpg': 'pixels of shot.v2_3' },
      ['splits/disjoint'],
    ],
  ])('%s', async (_, files, errors) => {
    expect(await errorsOf(files)).toEqual(errors);
  });

  test.each([
    ['image_id', ['rows/files-exist']],
    ['product_id', []],
  ])('count in a wider table only under a name such as %s', async (name, errors) => {
    const table = lines([`${name},price`, ...[...STEMS, 'lost'].map((stem, at) => `${stem},${at}.5`)]);
    expect(await errorsOf({ ...IMAGES, 'prices.csv': table })).toEqual(errors);
  });
});

describe('a file of labels for each image', () => {
  const SHOTS = times(12, (at) => at);
  const release = (images = SHOTS, labels = images) =>
    Object.fromEntries([
      ...images.map((shot, at) => [`images/${10 + at}.jpg`, `pixels ${shot}`]),
      ...labels.map((shot, at) => [`labels/${10 + at}.txt`, `${shot % 3} 0.${shot}1 0.5 0.1 0.1\n`]),
      ['labels/classes.txt', 'cat\ndog\nowl\n'],
    ]);
  const moved = [...SHOTS.slice(1), 0];

  test.each([
    ['fails where the labels moved to other images', release(SHOTS, moved), ['provenance/stable-pairing']],
    ['passes where both were renamed', release(moved), []],
    ['passes where one was corrected', release(SHOTS, SHOTS.with(3, 77)), []],
    ['passes where an example was added in front', release([77, ...SHOTS]), []],
  ])('%s', async (_, files, errors) => {
    expect(await errorsOf(files, release())).toEqual(errors);
  });

  test.each([
    [6, []],
    [7, ['provenance/stable-rows']],
  ])('loses all labels in %i of 12 files', async (count, errors) => {
    const emptied = Object.fromEntries(times(count, (at) => [`labels/${10 + at}.txt`, '']));
    expect(await errorsOf({ ...release(), ...emptied }, release())).toEqual(errors);
  });

  test('warns where an image is gone', async () => {
    const report = await auditFiles({ ...release(), 'images/13.jpg': undefined });
    const { status, examples } = report.checks.find(({ rule }) => rule === 'coverage/read');
    expect(status).toBe('failed');
    expect(examples[0]).toMatchObject({ path: 'labels/13.txt', message: 'No image or recording has its name.' });
  });

  test.each([
    [9, false],
    [10, true],
  ])('is known from %i on: %s', async (count, isKnown) => {
    const { checks } = await auditFiles({ ...release(SHOTS.slice(0, count)), 'items.csv': 'id,name\n1,a\n2,b\n' });
    expect(checks.some(({ set }) => set === 'labels#txt')).toBe(isKnown);
  });
});

test.each([
  [200, false],
  [201, true],
])('%i tensors in many folders are taken for examples: %s', async (count, areExamples) => {
  const tensor = torchOf((of) => fieldsOf({ mel: of([1, 2]) }));
  const files = Object.fromEntries(times(count, (at) => [`speaker${at >> 1}/mel${at}.pt`, tensor]));
  const report = await auditFiles({ ...files, 'items.csv': 'id,name\n1,a\n2,b\n' });
  expect(JSON.stringify(report).includes('taken for one example')).toBe(areExamples);
});

test('a spelling of no value names no file', async () => {
  const table = (more) =>
    lines(['image,price', ...[...STEMS.map((stem) => `${stem}.jpg`), more].map((name) => `${name},1.5`)]);
  expect(await errorsOf({ ...IMAGES, 'prices.csv': table('NONE') })).toEqual([]);
  expect(await errorsOf({ ...IMAGES, 'prices.csv': table('lost.jpg') })).toEqual(['rows/files-exist']);
});

test.each([
  ['test', []],
  ['train', ['rows/files-exist']],
])('an image that the table in `test/` names lies in `%s/`', async (home, errors) => {
  const [training, held] = [STEMS.slice(0, 20), STEMS.slice(20)];
  const table = (stems) => lines(['file_name,price', ...stems.map((stem) => `${stem}.jpg,${stem.slice(8)}.5`)]);
  const folderOf = (at) => (at < 20 ? 'train' : at === 30 ? home : 'test');
  const images = Object.fromEntries(STEMS.map((stem, at) => [`${folderOf(at)}/${stem}.jpg`, `pixels of ${stem}`]));
  const tables = { 'train/metadata.csv': table(training), 'test/metadata.csv': table(held) };
  expect(await errorsOf({ ...images, ...tables })).toEqual(errors);
});

describe('a list that stays as it is', () => {
  const names = Array.from({ length: 40 }, (_, at) => `doc${at}.xml`);
  const release = (shipped) => ({
    ...Object.fromEntries(shipped.map((name) => [name, `<doc>${name}</doc>`])),
    'list.csv': `file,label\n${names.map((name, at) => `${name},${at % 3}\n`).join('')}`,
    'benchlint.yml': 'version: 1\ntables: { list: { path: list.csv, columns: { file: { is: file } } } }\n',
  });

  test.each([
    ['loses a file', 0, 1, { sinceBase: 'new', severity: 'error', violations: 1 }],
    ['loses one more', 1, 2, { sinceBase: 'new', versusBase: { new: 1, old: 1 } }],
    ['lacked it before', 1, 1, { sinceBase: 'existing' }],
    ['gets it back', 1, 0, { sinceBase: 'mended' }],
  ])('and %s', async (_, lackedBefore, lacks, expected) => {
    const report = await auditFiles(release(names.slice(lacks)), { base: release(names.slice(lackedBefore)) });
    expect(report.checks.find(({ rule }) => rule === 'rows/files-exist')).toMatchObject(expected);
  });
});

describe('images that a table names', () => {
  const SHOTS = times(40, (at) => at);
  const release = (shots = SHOTS, nameOf = (at) => `images/${100 + at}.png`) => {
    const table = (places) => lines(['image,label', ...places.map((at) => `${nameOf(at)},${(at * at) % 7}`)]);
    return {
      ...Object.fromEntries(shots.map((shot, at) => [nameOf(at), `pixels ${shot}`])),
      'train.csv': table(SHOTS.slice(0, 30)),
      'test.csv': table(SHOTS.slice(30)),
    };
  };

  test.each([
    ['fail where each has the next one’s name', release([...SHOTS.slice(1), 0]), ['provenance/stable-pairing']],
    ['fail where they were shuffled', release(SHOTS.map((at) => (at * 7) % 40)), ['provenance/stable-pairing']],
    ['pass under new names', release(SHOTS, (at) => `pictures/shot-${at}.png`), []],
    ['pass when all are encoded anew', release(SHOTS.map((at) => `small ${at}`)), []],
  ])('%s', async (_, files, errors) => {
    expect(await errorsOf(files, release())).toEqual(errors);
  });
});

describe('images in a folder for each class', () => {
  const release = ({ classOf = (at) => at % 3, isTest = (at) => at >= 90, nameOf = (at) => at } = {}) =>
    Object.fromEntries(
      times(120, (at) => [
        `${isTest(at) ? 'test' : 'train'}/${['cat', 'dog', 'owl'][classOf(at)]}/${nameOf(at)}.png`,
        `pixels ${at}`,
      ]),
    );

  test.each([
    ['fail where two classes changed places', { classOf: (at) => [1, 0, 2][at % 3] }, ['provenance/stable-pairing']],
    ['pass where a few are corrected', { classOf: (at) => (at % 23 === 1 ? 0 : at % 3) }, []],
    ['pass where the classes are merged', { classOf: () => 0 }, []],
    ['pass under other numbers', { nameOf: (at) => (at * 7) % 120 }, []],
    ['pass when split anew', { isTest: (at) => at % 4 === 0 }, []],
  ])('%s', async (_, change, errors) => {
    expect(await errorsOf(release(change), release())).toEqual(errors);
  });
});

test('images and the rows that name them may be numbered anew together', async () => {
  const release = (shots) => ({
    ...Object.fromEntries(shots.map((shot, at) => [`images/${at}.png`, `pixels ${shot}`])),
    'captions.csv': lines(['id,image,caption', ...shots.map((shot, at) => `${at},images/${at}.png,A view of ${shot}`)]),
  });
  const shots = times(60, (at) => `place ${at * 7}`);
  const { checks } = await auditFiles(release(shots.slice(1)), { base: release(shots) });
  expect(checks.filter(({ set, status }) => set.endsWith('#files') && status === 'failed')).not.toContainEqual(
    expect.objectContaining({ severity: 'error' }),
  );
});
