import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { filesOf, generateRelease } from '../../scripts/generator/index.ts';
import { audit } from '../../src/engine/audit.ts';
import { fix } from '../../src/repair/fix.ts';
import { Random } from '../../src/shared/random.ts';
import { TEXT_FORMS } from '../formats/saved-forms.ts';
import { checkOf, failuresOf, listOf, TINY, TINY_MISALIGNED, within } from '../support/audit.ts';
import { folderWith, readFiles, writeFiles } from '../support/folders.ts';
import { rounds } from '../support/rounds.ts';
import { benchlint } from '../support/run.ts';
import { fixed, newFolder, triplesByName } from './support.ts';

test('for random misalignments, fix passes the audit, keeps every triple by name, and is idempotent', async () => {
  const property = fc.asyncProperty(fc.nat(100_000), fc.integer({ min: 1, max: 300 }), async (seed, swaps) => {
    const model = generateRelease({ users: 30, items: 20, seed, graphs: ['publish', '1hop'] });
    model.matrices = { general: model.matrices.general };
    const random = new Random(seed);
    for (const set of Object.values(model.graphs)) {
      const ids = set.entities.map(({ id }) => id);
      for (let swap = 0; swap < swaps; swap++) {
        const [left, right] = [random.below(swap === 0 ? 20 : ids.length), random.below(ids.length)];
        [ids[left], ids[right]] = [ids[right], ids[left]];
      }
      for (const row of set.entities) row.id = ids[row.id];
      set.triples = set.triples.map(([head, relation, tail]) => [ids[head], relation, ids[tail]]);
    }
    const first = await fixed(filesOf(model), { encoding: 'latin1' });
    const before = readFiles(first.input, 'latin1');
    expect(failuresOf(await audit(first.out, { base: first.input }))).toEqual([]);
    for (const folder of ['kg/publish/', 'kg/1hop/'])
      expect(triplesByName(first.files, folder)).toEqual(triplesByName(before, folder));
    for (const path of Object.keys(before).filter((name) => !/entity_list|kg_final/.test(name)))
      expect(first.files[path]).toBe(before[path]);
    const again = newFolder();
    await fix(first.out, { out: again });
    expect(readFiles(again, 'latin1')).toEqual(first.files);
  });
  await fc.assert(property, { seed: 4, numRuns: rounds(5) });
});

describe('each file keeps its dialect', () => {
  const MENDED = {
    'entity_list.txt': listOf(['alien', 'brazil', 'casino', 'dune', 'scifi', 'crime']),
    'kg_final.txt': TINY['kg_final.txt'],
  };
  const accented = (text) => text.replace('scifi', 'scifi é');
  const eachRow = (change) => (text) => text.replace(/^(?!org_id).+$/gm, change);
  const indexed = (text) => {
    const rows = text
      .trim()
      .split('\n')
      .map((line) => line.replace(/ (?=\d|remap)/g, ','));
    const header = rows[0].startsWith('org') ? rows.shift() : 'head,relation,tail';
    return `,${header}\n${rows.map((row, at) => `${at},${row}\n`).join('')}`;
  };
  const FORMS = {
    ...TEXT_FORMS,
    tabs: (text) => text.replace(/ (?=\d|remap)/g, '\t'),
    'IDs as floats': (text) => text.replace(/\d+/g, '$&.0'),
    'whole lines in quotes': eachRow('"$&"'),
    'an index column': indexed,
  };

  test.each(Object.entries(FORMS))('%s', async (_, save) => {
    const saved = (files) =>
      Object.fromEntries(Object.keys(MENDED).map((path) => [path, Buffer.from(save(accented(files[path])))]));
    const { files } = await fixed({ ...TINY_MISALIGNED, ...saved(TINY_MISALIGNED) }, { encoding: null });
    expect(files).toMatchObject(saved(MENDED));
  });

  test('gzip and zip, also as copies beside the plain file', async () => {
    const graph = Buffer.from(TINY_MISALIGNED['kg_final.txt']);
    const { files } = await fixed(
      {
        ...TINY_MISALIGNED,
        'kg_final.txt.gz': gzipSync(graph),
        'kg_final.txt.zip': zipSync({ 'kg_final.txt': graph }),
      },
      { encoding: null },
    );
    const copies = [
      files['kg_final.txt'],
      gunzipSync(files['kg_final.txt.gz']),
      unzipSync(files['kg_final.txt.zip'])['kg_final.txt'],
    ];
    expect(copies.map((bytes) => Buffer.from(bytes).toString())).toEqual(Array(3).fill(MENDED['kg_final.txt']));
  });
});

test('odd names survive the mapping', async () => {
  const names = ['"half', 'say "hi" now', '# hash', '007', '12.0', 'a,b;c', 'name', '', 'NaN', '名前'];
  const list = `${TINY_MISALIGNED['entity_list.txt']}${names.map((name, at) => `${name} ${at + 6}\n`).join('')}`;
  const { report } = await fixed({ ...TINY_MISALIGNED, 'entity_list.txt': list });
  expect(checkOf(report, 'provenance/mappings')).toMatchObject({ status: 'passed', examined: 16 });
});

test('it writes the mappings and the record, and copies everything else', async () => {
  const other = {
    ...TINY,
    'user_list.txt': listOf(['bob', 'ann', 'cyd']),
    'train.txt': '1 0 1\n0 1 2\n2 3 0\n',
    'test.txt': '1 2\n0 3\n2 1\n',
  };
  const { files, input, out } = await fixed({
    ...within('a', TINY_MISALIGNED),
    ...within('b', other),
    'README.md': 'Hello',
    'a/vectors.npy': 'x',
  });
  expect(files).toMatchObject({
    'README.md': 'Hello',
    'mappings/a.entities.idmap-v1.tsv':
      'name\told_id\tnew_id\nscifi\t0\t4\nbrazil\t1\t1\nalien\t2\t0\ncrime\t3\t5\ndune\t4\t3\ncasino\t5\t2\n',
    'mappings/b.users.from-a.idmap-v1.tsv': 'name\told_id\tnew_id\nann\t0\t1\nbob\t1\t0\ncyd\t2\t2\n',
  });
  expect(JSON.parse(files['benchlint.provenance.json'])).toMatchObject({
    version: 1,
    tool: { name: 'benchlint' },
    renumbered: [
      { set: 'a', moved: 5, rewritten: ['a/entity_list.txt', 'a/kg_final.txt'], copiedUnread: ['a/vectors.npy'] },
    ],
    input: { digest: (await audit(input)).digest },
    output: { digest: (await audit(out)).digest },
  });

  writeFiles(out, { 'mappings/b.users.from-a.idmap-v1.tsv': 'name\told_id\tnew_id\nann\t1\t1\ncyd\t2\t2\n' });
  expect(failuresOf(await audit(out), /provenance/)).toEqual([
    'provenance/mappings b mappings/b.users.from-a.idmap-v1.tsv 2',
  ]);
});

test('its mappings hold when the release is audited from further up', async () => {
  const { files } = await fixed(within('kg', TINY_MISALIGNED));
  const report = await audit(folderWith(within('data/v2', files)), {
    base: folderWith(within('data/v2/kg', TINY_MISALIGNED)),
  });
  expect(checkOf(report, 'provenance/mappings').status).toBe('passed');
  expect(report.verdict).toBe('pass');
});

test('a lockfile that held is renewed, and one that did not is left to fail', async () => {
  const input = folderWith(TINY_MISALIGNED);
  await benchlint(['lock', input]);
  const locked = async () => checkOf((await fix(input, { out: newFolder() })).report, 'provenance/checksums').status;
  expect(await locked()).toBe('passed');
  writeFiles(input, { 'test.txt': '0 2\n' });
  expect(await locked()).toBe('failed');
});

describe('it refuses, and writes nothing', () => {
  const entities = TINY_MISALIGNED['entity_list.txt'];
  test.each([
    [
      'an ambiguous name',
      { 'entity_list.txt': `${entities}alien 6\n` },
      /item_list.txt:2 {2}Item 0: `alien` is the name of several entities/,
    ],
    [
      'a missing name',
      { 'entity_list.txt': entities.replace('dune', 'Dune') },
      /item_list.txt:5 {2}Item 3: `dune` is the name of no entity/,
    ],
    ['a triple that it cannot read', { 'kg_final.txt': '2 0 0\n1 0 x\n5 0 3\n' }, /kg_final.txt:2/],
    ['an unlisted entity', { 'kg_final.txt': '2 0 0\n1 0 9\n' }, /Entity 9 is not listed/],
    ['an empty file', { 'test.txt': '' }, /test.txt: The file is empty/],
  ])('%s', async (_, change, message) => {
    const out = newFolder();
    const { code, stderr } = await benchlint(['fix', folderWith({ ...TINY_MISALIGNED, ...change }), '--out', out]);
    expect([code, existsSync(out)]).toEqual([2, false]);
    expect(stderr).toMatch(message);
  });

  test('a folder that holds files, and any way into its input', async () => {
    const [input, full, links] = [folderWith(TINY_MISALIGNED), folderWith({ mine: 'kept' }), folderWith()];
    symlinkSync(input, join(links, 'link'), 'junction');
    await expect(fix(input, { out: full })).rejects.toThrow('already holds files');
    for (const out of [join(input, 'fixed'), join(links, 'link', 'fixed')])
      await expect(fix(input, { out })).rejects.toThrow('inside the input');
    expect([readFiles(input), readFiles(full)]).toEqual([TINY_MISALIGNED, { mine: 'kept' }]);
  });

  test('a dry run shows the plan', async () => {
    const parent = folderWith();
    const { code, stdout } = await benchlint([
      'fix',
      folderWith(TINY_MISALIGNED),
      '--out',
      join(parent, 'out'),
      '--dry-run',
    ]);
    expect([code, readdirSync(parent)]).toEqual([0, []]);
    expect(stdout).toContain('5 of 6 entities get a new ID');
  });
});

test('findings that it cannot mend remain, and it exits with 1', async () => {
  const out = folderWith();
  const { code, stdout } = await benchlint([
    'fix',
    folderWith({ ...TINY_MISALIGNED, 'test.txt': '0 0\n' }),
    '--out',
    out,
  ]);
  expect([code, readFiles(out)['kg_final.txt']]).toEqual([1, TINY['kg_final.txt']]);
  expect(stdout).toContain('splits/disjoint');
});
