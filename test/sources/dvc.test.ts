import { expect, test } from '@jest/globals';
import { audit } from '../../src/engine/audit.ts';
import { isAbsentData } from '../../src/sources/dvc.ts';
import { openSource } from '../../src/sources/open.ts';
import { repositoryWith } from '../support/git.ts';

const outs = (...paths) => ({ outs: paths.map((path) => ({ path })) });
const yaml = JSON.stringify;

test.each([
  ['a pointer beside it', { 'data/a.csv.dvc': yaml(outs('a.csv', 'here.csv')) }, ['a.csv']],
  ['a pointer with a working folder', { 'data/p/a.dvc': yaml({ wdir: '..', ...outs('a/') }) }, ['a']],
  ['the lock at the top', { 'dvc.lock': yaml({ stages: { s: outs('data/a', 'models/m') } }) }, ['a']],
  [
    'a stage with a working folder',
    {
      'dvc.lock': yaml({ stages: { 's@1': outs('a'), t: outs('b') } }),
      'dvc.yaml': yaml({ stages: { s: { do: { wdir: 'data' } } } }),
    },
    ['a'],
  ],
  [
    'a stage that only the lock still has',
    { 'dvc.lock': yaml({ stages: { s: outs('data/a'), t: outs('data/b') } }), 'dvc.yaml': yaml({ stages: { t: {} } }) },
    ['b'],
  ],
  [
    'a round that only the lock still has',
    {
      'dvc.lock': yaml({ stages: { 's@x': outs('data/a'), 's@y': outs('data/b') } }),
      'dvc.yaml': yaml({ stages: { s: { foreach: ['y'], do: {} } } }),
    },
    ['b'],
  ],
  ['a pointer to a folder that is here', { 'data.dvc': yaml(outs('data')) }, []],
  ['a pointer to another place', { 'data/a.dvc': yaml(outs('s3://bucket/a', '/a', '../a')) }, []],
  ['a file that DVC did not write', { 'data/a.dvc': '{ outs: 3', 'data/b.dvc': 'outs: 3' }, []],
])('absent data is told from %s, on disk and in a commit', async (_, files, absent) => {
  const cwd = repositoryWith({ 'data/here.csv': '', ...files }).folder;
  for (const address of ['data', 'git:HEAD:data']) {
    const source = await openSource(address, { cwd });
    expect(source.files.filter(isAbsentData).map(({ path }) => path)).toEqual(absent);
  }
});

test('a pointer that DVC could not read makes the audit incomplete', async () => {
  const files = { 'train.txt': '0 1\n', 'test.txt': '0 2\n', 'more.csv.dvc': 'outs:\n<<<<<<< HEAD\n- path: a\n' };
  const { obstacles } = await audit(repositoryWith(files).folder);
  expect(obstacles.map(({ message }) => message)).toEqual([expect.stringMatching(/^more.csv.dvc.*DVC's YAML/)]);
});

test('so does a lock above the audited folder, which may track absent data in it', async () => {
  const files = { 'data/train.txt': '0 1\n', 'data/test.txt': '0 2\n', 'dvc.lock': 'stages:\n<<<<<<< HEAD\n- a\n' };
  const cwd = repositoryWith(files).folder;
  for (const address of ['data', 'git:HEAD:data']) {
    const { obstacles } = await audit(address, { cwd });
    expect(obstacles.map(({ message }) => message)).toEqual([expect.stringMatching(/^dvc.lock.*DVC's YAML/)]);
  }
});
