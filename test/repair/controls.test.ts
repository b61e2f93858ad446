import { expect, test } from '@jest/globals';
import { audit } from '../../src/engine/audit.ts';
import { withRelease } from '../../src/release/open-release.ts';
import { writeControl } from '../../src/repair/controls.ts';
import { shuffleWithin } from '../../src/shared/random.ts';
import { checkOf, TINY, TINY_MISALIGNED } from '../support/audit.ts';
import { folderWith, readFiles } from '../support/folders.ts';
import { fixed, newFolder, npyOf, rowsOf, triplesByName } from './support.ts';

const SEED = 3;
const SHUFFLED = { kind: 'shuffled', seed: SEED };
/** The item whose entity each of four items gets, as `baseline --controls` draws it. */
const DONORS = [...shuffleWithin([[0, 1, 2, 3]], Int32Array.of(0, 1, 2, 3), SEED)];
const RECORD = 'benchlint.provenance.json';

/** Writes the controls from one open release, as a caller does. */
function controlsOf(files, controls, { encoding, ...options } = {}) {
  return withRelease(folderWith(files), {}, async (release) => {
    const written = [];
    for (const control of controls) {
      const out = newFolder();
      await writeControl(release, release.sets[0], control, out, options);
      written.push({ out, files: readFiles(out, encoding) });
    }
    return written;
  });
}

const tailsOf = (text, head) => rowsOf(text).flatMap((row) => (row[0] === String(head) ? row[2] : []));

test('joined by name: as released, repaired and shuffled', async () => {
  expect(DONORS).not.toEqual([0, 1, 2, 3]);
  const input = { ...TINY_MISALIGNED, 'README.md': 'Hello' };
  const [released, repaired, shuffled, again] = await controlsOf(input, [
    { kind: 'released' },
    { kind: 'repaired' },
    SHUFFLED,
    SHUFFLED,
  ]);
  expect(released.files).toEqual({ ...input, [RECORD]: expect.any(String) });
  expect(repaired.files).toEqual({ ...(await fixed(input)).files, [RECORD]: expect.any(String) });
  expect(again.files).toEqual(shuffled.files);

  const namesIn = (files) =>
    rowsOf(files['entity_list.txt'])
      .slice(1, 5)
      .map(([name]) => name);
  expect(namesIn(shuffled.files)).toEqual(DONORS.map((donor) => namesIn(TINY)[donor]));
  expect(triplesByName(shuffled.files)).toEqual(triplesByName(input));
  const report = await audit(shuffled.out);
  expect(checkOf(report, 'identity/item-is-entity').violations).toBe(
    DONORS.filter((donor, item) => donor !== item).length,
  );
  expect(JSON.parse(shuffled.files[RECORD])).toMatchObject({
    control: { ...SHUFFLED, set: '.' },
    output: { digest: report.digest },
  });
});

const GRAPH = '0 0 4\n1 0 5\n2 0 6\n3 0 7\n';
const BY_ID = { 'train.txt': TINY['train.txt'], 'test.txt': TINY['test.txt'], 'kg_final.txt': GRAPH };

test('joined by ID, and within strata', async () => {
  const [{ files }] = await controlsOf(BY_ID, [SHUFFLED]);
  expect([0, 1, 2, 3].map((item) => tailsOf(files['kg_final.txt'], item))).toEqual(
    DONORS.map((donor) => tailsOf(GRAPH, donor)),
  );
  const strata = [
    [0, 2],
    [1, 3],
  ];
  const seeds = [1, 2, 3, 4];
  const all = await controlsOf(
    BY_ID,
    seeds.map((seed) => ({ kind: 'shuffled', seed })),
    { strata },
  );
  expect(all.map(({ files }) => [0, 1, 2, 3].map((item) => tailsOf(files['kg_final.txt'], item) - 4))).toEqual(
    seeds.map((seed) => [...shuffleWithin(strata, Int32Array.of(0, 1, 2, 3), seed)]),
  );
});

test('through a link, of which only the entities change', async () => {
  const linkOf = (entities) =>
    `item_id:token\tentity_id:token\n${entities.map((entity, item) => `i${item}\tm.${entity}\n`).join('')}`;
  const input = {
    'a.inter': 'user_id:token\titem_id:token\nu\ti0\nu\ti1\nv\ti2\nv\ti3\n',
    'a.kg': `head_id:token\trelation_id:token\ttail_id:token\n${[0, 1, 2, 3].map((entity) => `m.${entity}\tgenre\tg${entity}\n`).join('')}`,
    'a.link': linkOf([0, 1, 2, 3]),
  };
  const [{ files }] = await controlsOf(input, [SHUFFLED]);
  expect(files).toEqual({ ...input, 'a.link': linkOf(DONORS), [RECORD]: expect.any(String) });
});

test('through a map of rows, with the raw graph, the converted one and its array', async () => {
  const input = {
    'item_index2entity_id.txt': '7\t10\n8\t11\n9\t12\n6\t13\n',
    'ratings_final.txt': '0\t0\t1\n0\t1\t0\n1\t2\t1\n1\t3\t1\n',
    'kg.txt': '10\tgenre\t24\n11\tgenre\t25\n12\tgenre\t26\n13\tgenre\t27\n',
    'kg_final.txt': GRAPH,
    'kg_final.npy': npyOf(rowsOf(GRAPH), { type: '<i4' }),
  };
  const [{ files }] = await controlsOf(input, [SHUFFLED], { encoding: null });
  const [raw, final] = [String(files['kg.txt']), String(files['kg_final.txt'])];
  expect([0, 1, 2, 3].map((item) => [tailsOf(raw, 10 + item) - 24, tailsOf(final, item) - 4])).toEqual(
    DONORS.map((donor) => [donor, donor]),
  );
  expect(files['kg_final.npy']).toEqual(npyOf(rowsOf(final), { type: '<i4' }));
});

test('a set with no graph has no shuffle', async () => {
  await expect(
    controlsOf({ 'train.txt': TINY['train.txt'], 'test.txt': TINY['test.txt'] }, [SHUFFLED]),
  ).rejects.toThrow('it has no graph');
});
