// What a layout may declare, as promises. No file is read.
import { expect, test } from '@jest/globals';
import { Folders } from '../../src/discovery/layouts/folder.ts';
import { fileSetsOf } from '../../src/discovery/tables/declare-tables.ts';
import { loneTable } from '../../src/discovery/tables/set-spec.ts';
import { tableOf } from '../../src/discovery/tables/spec.ts';
import { promiseOf, promisesOf } from '../../src/model/file-set.ts';

const setOf = (...tables) => fileSetsOf([{ name: '.', layout: 'made-up', folder: '.', tables }])[0];
const splitsAt = (pathOf) => ['train', 'test'].map((use) => ({ paths: [pathOf(use)], split: use, use }));

test('a folder that holds only folders is visited, and sees what is not taken below it', () => {
  const folders = new Folders({ paths: ['g/raw/edge.csv.gz', 'g/raw/label.csv.gz'], files: {} });
  folders.take(['g/raw/edge.csv']);
  expect([folders.paths, folders.at('g').below('raw').paths]).toEqual([['.', 'g', 'g/raw'], ['g/raw/label.csv.gz']]);
});

test('members of one file are tables of their own, joined by key', () => {
  const list = (member, fields) => tableOf(member, [{ paths: ['all.json'], member }], { id: 'id', ...fields });
  const set = setOf(list('images'), list('boxes', { joins: [{ by: 'key', columns: ['image_id'], to: 'images' }] }));
  expect(set.parts.map(({ label, reading }) => `${label} ${reading.member}`)).toEqual(['images images', 'boxes boxes']);
  const { edges, target } = promiseOf(set, 'reference');
  expect([edges.part, target.space.part]).toEqual([set.parts[1], set.parts[0]]);
});

test('splits of indices refer to the rows of a table without IDs, and features follow those rows', () => {
  const set = setOf(
    tableOf('nodes', [{ paths: ['raw/label.csv'] }], { dialect: { header: ['label'] } }),
    tableOf('features', [{ paths: ['raw/x.npy'] }], { vectors: true, joins: [{ by: 'position', to: 'nodes' }] }),
    tableOf(
      'splits',
      splitsAt((use) => `split/${use}.csv`),
      { dialect: { header: ['node'] }, key: ['node'], joins: [{ by: 'key', columns: ['node'], to: 'nodes' }] },
    ),
  );
  const nodes = { space: promiseOf(set, 'list').space };
  expect(promiseOf(set, 'splits').splits.map(({ columns }) => columns[0].domain)).toEqual([nodes, nodes]);
  expect(promiseOf(set, 'position')).toMatchObject({ owner: nodes, holdsVectors: true });
});

test('tables with splits are joined by position split by split', () => {
  const side = (name, fields) =>
    loneTable(
      tableOf(
        name,
        splitsAt((use) => `${use}.${name}`),
        fields,
      ),
    );
  const [, follower] = fileSetsOf([side('en'), side('de', { joins: [{ by: 'position', to: 'en' }] })]);
  expect(promisesOf(follower, 'position').map(({ part, owner }) => `${part.paths} ${owner.space.part.paths}`)).toEqual([
    'train.de train.en',
    'test.de test.en',
  ]);
});
