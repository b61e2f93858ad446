import { createHash } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { filesOf, generateRelease } from '../../scripts/generator/index.ts';
import { Codebook } from '../../src/columns/codebook.ts';
import { auditSource } from '../../src/engine/audit.ts';
import { auditRelease } from '../../src/engine/audit-release.ts';
import { Data } from '../../src/model/data.ts';
import { openRelease } from '../../src/release/open-release.ts';
import { reportSchema } from '../../src/report/report-schema.ts';
import {
  auditFiles,
  CATALOGUE,
  checkOf,
  listOf,
  memorySource,
  TINY,
  TINY_MISALIGNED,
  within,
} from '../support/audit.ts';

const POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 5\n`;
const sha256 = (content) => createHash('sha256').update(content).digest('hex');
const generated = () => filesOf(generateRelease({ users: 30, items: 20, misaligned: true }));

describe('a file that cannot be read', () => {
  test.each([
    ['an LFS pointer', POINTER, /git lfs pull/],
    ['an HTML page', '<!DOCTYPE html><html>Sign in</html>', /raw address/],
    ['an empty file', '', /Export it again/],
    ['a truncated file', '0 0 4\n1 0 4\n2 0', /again/],
  ])('%s blocks the checks that need it, under one cause', async (_, content, remedy) => {
    const report = await auditFiles({ ...TINY, 'kg_final.txt': content });
    expect(report.verdict).toBe('incomplete');
    expect(report.obstacles).toEqual([
      expect.objectContaining({ path: 'kg_final.txt', remedy: expect.stringMatching(remedy) }),
    ]);
    expect(checkOf(report, 'keys/in-range', 'triples head').status).toBe('blocked');
    expect(checkOf(report, 'identity/item-is-entity').status).toBe('passed');
    expect(report.files.find(({ path }) => path === 'kg_final.txt').sha256).toBe(sha256(content));
  });

  test('findings win over incomplete, and fix is not suggested', async () => {
    const report = await auditFiles({ ...TINY_MISALIGNED, 'test.txt': POINTER });
    expect(report.verdict).toBe('fail');
    expect(checkOf(report, 'identity/item-is-entity').nextStep).not.toContain('benchlint fix');
  });

  test('a release of nothing but pointers still owes all 219 checks', async () => {
    const report = await auditFiles(Object.fromEntries(Object.keys(generated()).map((path) => [path, POINTER])));
    expect(report.checks.filter(({ rule, status }) => CATALOGUE.test(rule) && status === 'blocked')).toHaveLength(219);
    expect(report.verdict).toBe('incomplete');
  });
});

test('lists with no name in common block the identity checks, and name the setting', async () => {
  const report = await auditFiles({ ...TINY, 'item_list.txt': listOf(['tt1', 'tt2', 'tt3', 'tt4']) });
  expect(report.checks.filter(({ status }) => status === 'blocked').map(({ rule }) => rule)).toEqual([
    'identity/item-has-entity',
    'identity/one-to-one',
    'identity/item-is-entity',
    'identity/item-has-facts',
  ]);
  expect(report.obstacles).toEqual([
    expect.objectContaining({
      message: expect.stringMatching(/`tt1`.*`alien`/),
      remedy: expect.stringContaining('item-name-column'),
    }),
  ]);
});

test('without lists, the report says that identity was not verified', async () => {
  const report = await auditFiles({ ...TINY, 'item_list.txt': undefined, 'entity_list.txt': undefined });
  expect(report.notes).toEqual([expect.stringContaining("can't be verified by name")]);
});

test.each([
  ['no data', { 'README.md': 'Hello' }],
  ['data of no known layout', { 'a.csv': 'x\n1\n' }],
])('a folder with %s is incomplete', async (_, files) => {
  expect(await auditFiles(files)).toMatchObject({
    verdict: 'incomplete',
    obstacles: [{ message: expect.stringContaining('nothing to audit') }],
  });
});

test('data files are checksummed whether or not a check reads them, and project files are not', async () => {
  const files = { ...TINY, 'extra.npy': 'x', 'README.md': 'x', 'package.json': '{}', 'requirements.txt': 'x' };
  const report = await auditFiles(files);
  const paths = [...Object.keys(TINY), 'extra.npy'].sort();
  expect(report.files).toMatchObject(
    paths.map((path) => ({
      path,
      bytes: files[path].length,
      sha256: sha256(files[path]),
      checked: path !== 'extra.npy',
    })),
  );
  expect(report.digest).toBe(sha256(paths.map((path) => `${sha256(files[path])}  ${path}\n`).join('')));
});

test('each file is read once, apart from a look at the start of a split', async () => {
  const files = generated();
  const source = memorySource(files);
  await auditSource(source);
  const looks = Object.keys(files).filter((path) => /(train|valid|test)\.txt$/.test(path));
  expect(source.reads.sort()).toEqual([...Object.keys(files), ...looks].sort());
});

test('a part is freed after its last check, so that one file set is in memory at a time', async () => {
  const held = new Set();
  let most = 0;
  class Watched extends Data {
    hold(part, content) {
      most = Math.max(most, held.add(part).size);
      super.hold(part, content);
    }
    release(part) {
      super.release(part);
      if (!this.has(part)) held.delete(part);
    }
  }
  const splits = { 'train.txt': TINY['train.txt'], 'test.txt': TINY['test.txt'], 'kg_final.txt': TINY['kg_final.txt'] };
  const source = memorySource({ ...within('a', splits), ...within('b', splits), ...within('c', splits) });
  const report = await auditRelease(await openRelease(source, {}, new Watched(new Codebook())), undefined, {});
  expect([report.sets.length, most, held.size]).toEqual([3, 3, 0]);
});

test('the same input gives the same report, which fits its schema', async () => {
  const report = await auditFiles(generated());
  expect(JSON.stringify(await auditFiles(generated()))).toBe(JSON.stringify(report));
  expect(reportSchema.parse(report)).toEqual(report);
});

test('fix is suggested for a misalignment, with what it can not promise', async () => {
  expect(checkOf(await auditFiles(TINY_MISALIGNED), 'identity/item-is-entity').nextStep).toMatch(
    /^`benchlint fix data --out fixed` .* where the names leave no doubt\.$/,
  );
});
