import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { filesOf, generateRelease } from '../../scripts/generator/index.ts';
import { audit } from '../../src/engine/audit.ts';
import { CATALOGUE, failuresOf, listOf, TINY, TINY_MISALIGNED, within } from '../support/audit.ts';
import { folderWith, readFiles } from '../support/folders.ts';
import { benchlint, ROOT, runNode } from '../support/run.ts';

const REPEATS = { ...TINY, 'test.txt': '0 2 2\n' };

describe('check', () => {
  test.each([
    [0, TINY, []],
    [1, TINY_MISALIGNED, []],
    [0, TINY_MISALIGNED, ['--fail-on', 'never']],
    [0, REPEATS, []],
    [1, REPEATS, ['--fail-on', 'warning']],
    [2, { ...TINY, 'test.txt': '' }, ['--fail-on', 'never']],
    [2, {}, []],
    [2, TINY, ['missing']],
    [2, TINY, ['--config', 'missing.yml']],
    [2, TINY, ['--base', 'missing']],
    [2, TINY, ['--format', 'xml']],
    [2, TINY, ['--output', 'train.txt/report.json']],
  ])('exits with %i (case %#)', async (expected, files, args) => {
    const { code, stdout, stderr } = await benchlint(['check', ...args], { cwd: folderWith(files) });
    expect(code).toBe(expected);
    expect(stdout + stderr).not.toMatch(/\n\s+at |\x1b/);
  });

  test('prints JSON alone, and a report written into the release is no part of it', async () => {
    const cwd = folderWith(TINY);
    const printed = await benchlint(['check', '--format', 'json'], { cwd });
    for (const _ of [1, 2]) await benchlint(['check', '--format', 'json', '--output', 'out/report.json'], { cwd });
    expect([printed.stderr, readFiles(cwd)['out/report.json']]).toEqual(['', printed.stdout]);
  });

  test('merges several sources', async () => {
    const cwd = folderWith({ ...within('a', TINY), ...within('b', TINY_MISALIGNED) });
    const { code, stdout } = await benchlint(['check', 'a', 'b', '--format', 'json'], { cwd });
    expect([code, JSON.parse(stdout).sources.map(({ verdict }) => verdict)]).toEqual([1, ['pass', 'fail']]);
  });
});

test('explain prints a rule, and suggests one for a near miss', async () => {
  expect((await benchlint(['explain', 'splits/disjoint'])).stdout).toMatch(
    /^splits\/disjoint \(error by default\).*Why: .*Fix: /s,
  );
  expect(await benchlint(['explain', 'disjoint'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('`splits/disjoint`'),
  });
});

describe('init', () => {
  test('writes a config that gives the same checks, and workflows at the top of the repository', async () => {
    const cwd = folderWith({ ...within('data', filesOf(generateRelease({ misaligned: true }))), '.git/HEAD': '' });
    expect((await benchlint(['init', 'data'], { cwd })).code).toBe(0);
    expect(readFileSync(join(cwd, 'data/benchlint.yml'), 'utf8')).toContain('/benchlint/v2/schemas/');
    const report = await audit(join(cwd, 'data'));
    expect(report.checks.filter(({ rule }) => CATALOGUE.test(rule))).toHaveLength(219);
    expect(failuresOf(report).map((line) => line.split(' ')[1])).toEqual(['1hop', '2hop', 'publish']);
    for (const name of ['benchlint.yml', 'benchlint-nightly.yml']) {
      const { steps } = parse(readFileSync(join(cwd, '.github/workflows', name), 'utf8')).jobs.audit;
      expect(steps.find(({ uses }) => uses === 'OWNER/benchlint@v2').with.path).toBe('data');
    }
  });

  test('overwrites nothing', async () => {
    const mine = { 'benchlint.yml': '# mine', '.github/workflows/benchlint.yml': '# mine too' };
    const cwd = folderWith({ ...TINY, ...mine, '.git/HEAD': '' });
    await benchlint(['init'], { cwd });
    expect(readFiles(cwd)).toMatchObject(mine);
  });

  test('proposes the loose tables', async () => {
    const cwd = folderWith({
      '.git/HEAD': '',
      'movies.csv': 'movieId;title\n1;Alien\n2;Dune\n',
      'ratings_train.tsv': 'userId\tmovieId\n1\t1\n1\t2\n2\t1\n',
      'ratings_test.tsv': 'userId\tmovieId\n2\t2\n',
      'features/part-0.jsonl': '{"row": 0}\n',
      'features/part-1.jsonl': '{"row": 1}\n',
      'card.json': '{"licence": "MIT"}',
    });
    await benchlint(['init'], { cwd });
    expect(parse(readFiles(cwd)['benchlint.yml']).tables).toEqual({
      features: { path: 'features/part-*.jsonl', id: 'row' },
      movies: { path: 'movies.csv', id: 'movieId', name: 'title' },
      ratings: {
        splits: { train: 'ratings_train.tsv', test: 'ratings_test.tsv' },
        key: ['userId', 'movieId'],
        references: { movieId: 'movies' },
      },
    });
    expect((await audit(cwd)).verdict).toBe('pass');
  });
});

describe('diff', () => {
  const diff = async (a, b, ...args) => {
    const { code, stdout, stderr } = await benchlint([
      'diff',
      folderWith(a),
      folderWith(b),
      '--format',
      'json',
      ...args,
    ]);
    return { code, stderr, ...(stdout && JSON.parse(stdout)) };
  };

  test('compares content, and lone file sets whatever their names', async () => {
    const resaved = Object.fromEntries(
      Object.entries(TINY).map(([path, text]) => [path, text.replaceAll(' ', '\t').replaceAll('\n', '\r\n')]),
    );
    const { code, spaces } = await diff(
      within('old', TINY),
      within('new', { ...resaved, 'user_list.txt': listOf(['ann', 'bob', 'cyd', 'dee']) }),
    );
    expect(code).toBe(0);
    expect(spaces.map(({ space }) => space)).toEqual(['users', 'items', 'entities', 'relations']);
    expect(spaces[0]).toMatchObject({ set: 'new', shared: 3, sameId: 3, added: 1, removed: 0 });
  });

  test.each([
    ['an ID that stands for another name', TINY, { ...TINY, 'user_list.txt': listOf(['ann', 'bob', 'dee']) }],
    ['triples renumbered without their list', TINY, { ...TINY, 'kg_final.txt': TINY_MISALIGNED['kg_final.txt'] }],
    [
      'a table of likes whose users changed places',
      { 'r.csv': 'u,i\n0,0\n1,1\n1,2\n', 'benchlint.yml': 'tables: { r: { path: r.csv, key: [u, i] } }' },
      { 'r.csv': 'u,i\n1,0\n0,1\n0,2\n', 'benchlint.yml': 'tables: { r: { path: r.csv, key: [u, i] } }' },
    ],
    [
      'two nameless users who changed places',
      { 'train.txt': '0 0\n1 0 1\n2 0 1 2\n' },
      { 'train.txt': '1 0\n0 0 1\n2 0 1 2\n' },
    ],
  ])('%s is not compatible', async (_, a, b) => {
    expect(await diff(a, b)).toMatchObject({ code: 1, compatible: false });
  });

  test('writes the mappings that the comparison with the base asks for', async () => {
    const [before, after] = [folderWith(TINY_MISALIGNED), folderWith(TINY)];
    const { code, stdout } = await benchlint([
      'diff',
      before,
      after,
      '--write-mappings',
      join(after, 'ids'),
      '--format',
      'json',
    ]);
    expect([code, JSON.parse(stdout).spaces[2]]).toEqual([
      1,
      expect.objectContaining({ space: 'entities', shared: 6, sameId: 1 }),
    ]);
    expect(failuresOf(await audit(after, { base: before }))).toEqual([]);
  });

  test('a file that cannot be read is no answer', async () => {
    expect(await diff(TINY, { ...TINY, 'item_list.txt': '' })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('item_list.txt'),
    });
  });
});

test('in the tables example, only the name join sees the re-sorted table', async () => {
  expect(failuresOf(await audit(join(ROOT, 'examples/tables')))).toEqual(['identity/item-is-entity features items 4']);
});

test('the demo behaves as described', async () => {
  expect(await runNode(['scripts/demo.js'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('behaved as described'),
  });
});
