import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { mappingRowsOf } from '../../src/analysis/mapping-cells.ts';
import { Codebook } from '../../src/columns/codebook.ts';
import { Data } from '../../src/model/data.ts';
import { openRelease } from '../../src/release/open-release.ts';
import { mappingFileOf } from '../../src/repair/mapping-text.ts';
import {
  auditFiles,
  checkOf,
  failuresOf,
  listOf,
  memorySource,
  TINY,
  TINY_MISALIGNED,
  within,
} from '../support/audit.ts';
import { folderWith } from '../support/folders.ts';
import { benchlint } from '../support/run.ts';
import { ADDITIONS, fixed, rowsOf, triplesByName } from './support.ts';

const [V1, V2] = [1, 2].map((version) => `mappings/root.entities.idmap-v${version}.tsv`);
const mappingOf = (...rows) => `name\told_id\tnew_id\n${rows.map((row) => `${row.replaceAll(' ', '\t')}\n`).join('')}`;
const stableIds = async (files, base) =>
  checkOf(await auditFiles(files, { base }), 'provenance/stable-ids', 'entities');
const ITEMS = ['alien', 'brazil', 'casino', 'dune'];
const graph = (others, triples, items = ITEMS) => ({
  ...TINY,
  'item_list.txt': listOf(items),
  'entity_list.txt': listOf(others),
  'kg_final.txt': `${triples.join('\n')}\n`,
});

describe('a mapping that has shipped', () => {
  const ROWS = ['alien 1 0', 'brazil 0 1', 'casino 2 2', 'dune 3 3'];
  const shipping = (...rows) => ({ ...TINY, [V1]: mappingOf(...rows) });
  const checkAfter = async (files, base = shipping(...ROWS)) =>
    checkOf(await auditFiles(files, { base }), 'provenance/mappings');

  test.each([
    ['contradicts the list', ['alien 1 1', 'brazil 0 0', ...ROWS.slice(2)], 2, 'brings it up to date'],
    ['is cut', ROWS.slice(0, 1), 3, 'Restore the mapping'],
    ['has other old IDs', ['alien 0 0', 'brazil 1 1', ...ROWS.slice(2)], 2, 'Restore the mapping'],
  ])('fails where it %s', async (_, rows, violations, advice) => {
    expect(await checkAfter(shipping(...rows))).toMatchObject({
      violations,
      sinceBase: 'new',
      nextStep: expect.stringContaining(advice),
    });
  });

  test.each([
    ['is sorted anew', ROWS],
    ['was stale', ['alien 1 1', 'brazil 0 0', 'gone 9 9']],
    ['gave an old ID twice', ['alien 1 0', 'brazil 1 1']],
    ['had lost an old ID', ['alien #N/A 0']],
    ["couldn't be read", []],
  ])('passes where it %s', async (_, before) => {
    const base = before.length > 0 ? shipping(...before) : { ...TINY, [V1]: '' };
    expect((await checkAfter(shipping(...ROWS.toReversed()), base)).status).toBe('passed');
  });
});

describe('names stay text', () => {
  const HOSTILE = ['=1+1', '+1', '-2', '@SUM(A1)', '\x1b[31mred', "'=x", 'a\\u001b', 'a,=2', '＝1', '\u202eexe'];
  const list = `${TINY_MISALIGNED['entity_list.txt']}${HOSTILE.map((name, at) => `${name} ${at + 6}\n`).join('')}`;

  test('no cell is a formula or holds a control character, and the audit reads each name back', async () => {
    const { files, report } = await fixed({ ...TINY_MISALIGNED, 'entity_list.txt': list });
    expect(
      rowsOf(files[V2])
        .slice(7)
        .map(([name]) => name),
    ).toEqual([
      "'=1+1",
      "'+1",
      "'-2",
      "'@SUM(A1)",
      '\\u001b[31mred',
      "''=x",
      'a\\\\u001b',
      '"a,=2"',
      "'＝1",
      '\\u202eexe',
    ]);
    expect(checkOf(report, 'provenance/mappings')).toMatchObject({ status: 'passed', examined: 16 });
  });

  test('any name and any ID reads back exactly', async () => {
    const text = fc.string({ unit: fc.constantFrom(...'=+-@\'"\\u0a1 \t\n\r\x1b\u00a0\ufeff#,;é😀'), maxLength: 6 });
    const property = fc.asyncProperty(fc.array(text, { minLength: 1 }), async (texts) => {
      const data = new Data(new Codebook());
      const names = Int32Array.from(texts, (name) => data.codebook.ofText(name));
      const oldIds = Int32Array.from(texts, (name) => data.codebook.ofText(`${name}x`));
      const file = mappingFileOf('root.entities', { names, oldIds, newIds: names.map((_, at) => at) }, data.codebook);
      const release = await openRelease(memorySource({ [file.path]: [...file.text()].join('') }), {}, data);
      await release.loadWhole([release.mappings[0].part]);
      expect(mappingRowsOf(release.mappings[0].part, data)).toEqual(file.rows);
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test('version 1 is read as it stands, and gives way to version 2', async () => {
    const raw = mappingOf('=1+1 6 6', "'=x 11 11", 'a\\u001b 12 12');
    const input = { ...TINY_MISALIGNED, 'entity_list.txt': list, [V1]: raw };
    expect(checkOf(await auditFiles(input), 'provenance/mappings').status).toBe('passed');
    expect(Object.keys((await fixed(input)).files).filter((path) => path.includes('idmap'))).toEqual([V2]);
  });

  test('diff writes the same', async () => {
    const [now, folder] = [
      { ...TINY, 'entity_list.txt': listOf([...ITEMS, 'scifi', 'crime', ...HOSTILE]) },
      folderWith({ [V1]: '' }),
    ];
    const before = folderWith({ ...TINY_MISALIGNED, 'entity_list.txt': list });
    await benchlint(['diff', before, folderWith(now), '--write-mappings', join(folder, 'mappings')]);
    expect(readdirSync(join(folder, 'mappings'))).toEqual(['root.entities.idmap-v2.tsv']);
  });
});

describe('repeated names', () => {
  const base = graph([...ITEMS, 'x', 'crime', 'x'], ['0 0 4', '1 0 5', '2 0 6', '3 0 6']);
  const moved = graph([...ITEMS, 'x', 'crime', 'new', 'x'], ['0 0 4', '1 0 5', '2 0 7', '3 0 7', '3 0 6']);

  test('the one that moved is named, and the written mapping clears it', async () => {
    expect((await stableIds(moved, base)).examples.map(({ message }) => message)).toEqual([
      '`x` was ID 6, and is now 7.',
    ]);
    const { files, report } = await fixed(moved, { base });
    expect(files[V1]).toContain('x\t4\t4\ncrime\t5\t5\nx\t6\t7\n');
    expect(report.verdict).toBe('pass');
  });

  test("a mapping onto its namesake's ID does not", async () => {
    expect((await stableIds({ ...moved, [V1]: mappingOf('x 4 4', 'x 6 4') }, base)).violations).toBe(1);
  });

  test('removing one of them moves nothing', async () => {
    expect((await stableIds(graph([...ITEMS, 'x', 'crime'], ['0 0 4', '1 0 5']), base)).status).toBe('passed');
  });

  test('their triples tell them apart where one takes the ID of the other', async () => {
    const before = graph([...ITEMS, 'x', 'x'], ['0 0 4', '1 0 5']);
    const { files, report } = await fixed(graph([...ITEMS, 'new', 'x', 'x'], ['0 0 5', '1 0 6', '2 0 4']), {
      base: before,
    });
    expect(files[V1]).toContain('x\t4\t5\nx\t5\t6\n');
    expect(report.verdict).toBe('pass');
  });

  test('what nothing tells apart is left out, and said', async () => {
    const before = graph([...ITEMS, 'x', 'x'], ['0 0 4', '1 0 5']);
    const { notes, report } = await fixed(graph([...ITEMS, 'a', 'b', 'x', 'x'], ['0 0 6', '2 0 6', '1 0 7', '3 0 7']), {
      base: before,
    });
    expect(notes).toEqual([expect.stringContaining('leaves out 2 IDs whose name repeats')]);
    expect(checkOf(report, 'provenance/stable-ids', 'entities').violations).toBe(2);
  });

  test('a new item takes the new entity of its name, which only the base shows', async () => {
    const remake = graph(
      [...ITEMS, 'scifi', 'crime', 'dune'],
      [...TINY['kg_final.txt'].trim().split('\n'), '6 1 3'],
      [...ITEMS, 'dune'],
    );
    await expect(fixed(remake)).rejects.toThrow('guessing');
    expect(checkOf(await auditFiles(remake, { base: TINY }), 'identity/item-is-entity').nextStep).toContain(
      '--base base',
    );
    const { files, report } = await fixed(remake, { base: TINY });
    expect([files['kg_final.txt'].endsWith('4 1 3\n'), report.verdict]).toEqual([true, 'pass']);
  });

  test('items of one name get back the entities that they had on the base', async () => {
    const items = ['dune', 'brazil', 'casino', 'dune'];
    const before = graph([...items, 'scifi', 'crime'], ['0 0 4', '1 0 4', '3 0 5'], items);
    // The entity that now has ID 0 is the other film's.
    const shuffled = graph(['dune', 'scifi', 'casino', 'crime', 'dune', 'brazil'], ['4 0 1', '5 0 1', '0 0 3'], items);
    const { files } = await fixed(shuffled, { base: before });
    expect(triplesByName(files)).toEqual(triplesByName(before));
    expect(rowsOf(files['kg_final.txt']).map(([head]) => head)).toEqual(['0', '1', '3']);
  });
});

describe('with a base', () => {
  test('the mappings start from it, for every list that moved', async () => {
    const users = {
      'user_list.txt': listOf(['bob', 'ann', 'cyd']),
      'train.txt': '1 0 1 4\n0 1 2\n2 3 0\n',
      'test.txt': '1 2\n0 3\n2 1\n',
    };
    const { files, report } = await fixed({ ...TINY, ...ADDITIONS.appended, ...users }, { base: TINY });
    expect(files[V1]).toBe(mappingOf('alien 0 0', 'brazil 1 1', 'casino 2 2', 'dune 3 3', 'scifi 4 6', 'crime 5 5'));
    expect(files['mappings/root.users.idmap-v1.tsv']).toBe(mappingOf('ann 0 1', 'bob 1 0', 'cyd 2 2'));
    expect(report.verdict).toBe('pass');
  });

  test('a list that moved without its triples is not blessed', async () => {
    const halfDone = { ...TINY, 'entity_list.txt': TINY_MISALIGNED['entity_list.txt'] };
    const { checks } = await auditFiles(halfDone, { base: TINY });
    expect(checks.filter(({ nextStep }) => nextStep?.includes('--base'))).toEqual([]);
    await expect(fixed(halfDone, { base: TINY })).rejects.toThrow(/would keep what provenance\/stable-facts finds/);
  });

  test('a repair that restores its numbering needs none', async () => {
    const swapped = graph(
      ['brazil', 'alien', 'casino', 'dune', 'scifi', 'crime'],
      ['1 0 4', '0 0 4', '2 0 5', '3 0 4', '3 1 1'],
    );
    expect((await fixed(swapped, { base: TINY })).mappings).toEqual([]);
  });

  test('after items were added one by one, a mapping leads from every earlier version', async () => {
    const versions = [TINY];
    for (const [at, name] of ['eraser', 'fargo', 'gattaca'].entries()) {
      const base = versions.at(-1);
      const edits = {
        'item_list.txt': `${base['item_list.txt']}${name} ${4 + at}\n`,
        'entity_list.txt': `${base['entity_list.txt']}${name} ${6 + at}\n`,
        'kg_final.txt': `${base['kg_final.txt']}${6 + at} 1 0\n`,
      };
      const { files } = await fixed({ ...base, ...edits }, { base });
      expect((await fixed(files, { base })).files).toEqual(files);
      versions.push(files);
    }
    const last = versions.pop();
    expect(Object.keys(last).filter((path) => path.includes('idmap'))).toEqual([
      ...[1, 2].map((number) => V1.replace('/', `/earlier-${number}/`)),
      V1,
    ]);
    for (const base of versions) expect(failuresOf(await auditFiles(last, { base }), /provenance/)).toEqual([]);
  });

  test('a mapping from an older version follows the renumbering', async () => {
    const older = { 'mappings/from-v0/root.entities.idmap-v1.tsv': mappingOf('scifi 9 4', 'crime 8 5') };
    for (const [way, expected] of [
      ['appended', ['scifi 9 6', 'crime 8 5']],
      ['inserted', ['scifi 9 5', 'crime 8 6']],
    ]) {
      const { files, report } = await fixed({ ...TINY, ...ADDITIONS[way], ...older }, { base: { ...TINY, ...older } });
      expect([files[Object.keys(older)[0]], failuresOf(report, /provenance/)]).toEqual([mappingOf(...expected), []]);
    }
  });
});

test.each([
  ['', ['mappings/kg+b.items.from-kg+a.idmap-v1.tsv', 'mappings/kg+b.users.from-kg+a.idmap-v1.tsv']],
  ['same-data: []', []],
])("sets are mapped to each other as a subfolder's config groups them: %j", async (config, expected) => {
  const files = { ...within('kg/a', TINY), ...within('kg/b', TINY), 'kg/benchlint.yml': `version: 1\n${config}` };
  expect((await fixed(files)).mappings.sort()).toEqual(expected);
});
