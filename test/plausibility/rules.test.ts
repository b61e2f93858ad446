import { describe, expect, test } from '@jest/globals';
import { calibrate } from '../../scripts/calibration/tables.ts';
import { filesOf, generateRelease } from '../../scripts/generator/index.ts';
import { Random } from '../../src/shared/random.ts';
import { auditFiles, checkOf } from '../support/audit.ts';
import { folderWith } from '../support/folders.ts';

const GRAPH_RULE = 'plausibility/graph-matches-interactions';
const TAIL_RULE = 'plausibility/relations-match-tails';
const ITEMS = 300;

const [sound, misaligned] = [false, true].map(
  (misaligned) => generateRelease({ users: 400, items: ITEMS, graphs: ['1hop'], misaligned }).graphs['1hop'],
);
const kgat = (set) => filesOf({ graphs: { '1hop': set }, matrices: {} });
const tabbed = (rows) => `${rows.map((row) => row.join('\t')).join('\n')}\n`;
const shuffled = new Random(1).permutation(ITEMS);

async function checksOf(files) {
  const report = await auditFiles(files);
  const find = (id) => report.checks.find(({ rule }) => rule === id);
  const failed = report.checks.filter(({ status }) => status === 'failed').map(({ rule }) => rule);
  return { verdict: report.verdict, failed, graph: find(GRAPH_RULE), tails: find(TAIL_RULE) };
}

describe('a graph whose IDs are the items’ own', () => {
  test('passes when sound, with its evidence, and the same each time', async () => {
    const files = kgat(sound);
    const checks = await checksOf(files);
    expect(checks).toMatchObject({ failed: [], graph: { status: 'passed' }, tails: { status: 'passed' } });
    expect(checks.graph.message).toMatch(/In 9\d% of [\d,]+ comparisons .* Chance gives 50% \(z = \d+\)/);
    expect(checks.tails.message).toMatch(/same relation 8\d% of the time\. Shuffling the relations gives [34]\d%/);
    expect(await checksOf(files)).toEqual(checks);
  });

  test('leaves a misalignment to the name join', async () => {
    const checks = await checksOf(kgat(misaligned));
    expect(checks).toMatchObject({ failed: ['identity/item-is-entity'], graph: { status: 'skipped' } });
  });

  test('tells one misalignment from another, so that a waiver covers only the first', async () => {
    const { train, test, triples } = misaligned;
    const fingerprintOf = async (rows) => (await checksOf(kgat({ train, test, triples: rows }))).graph.fingerprint;
    const fingerprints = [
      await fingerprintOf(triples),
      await fingerprintOf(triples.toReversed()),
      await fingerprintOf(triples.slice(1)),
    ];
    expect(fingerprints.map((one) => fingerprints.indexOf(one))).toEqual([0, 0, 2]);
    expect(fingerprints).not.toContain(undefined);
  });

  test.each([
    ['nothing else', {}, 'error'],
    ['an unread file in another folder', { 'other/item_map.h5': 'x' }, 'error'],
    ['an unread file that is not named like a map', { 'kg/1hop/pairs.h5': 'x' }, 'error'],
    ['a map of other things', { 'kg/sitemap.xml': 'x', 'kg/user_map.h5': 'x' }, 'error'],
    ['an unread file beside it', { 'kg/1hop/item_map.h5': 'x' }, 'warning'],
    ['an unread file above it', { 'kg/item_map.h5': 'x' }, 'warning'],
    [
      'a table beside it',
      { 'kg/1hop/item2entity.csv': `item_id,entity_id\n${[...shuffled.entries()].join('\n')}` },
      'warning',
    ],
    ['a config that says so', { 'benchlint.yml': `rules:\n  ${GRAPH_RULE}: warning\n` }, 'warning'],
  ])('finds a misalignment where no names ship, with %s', async (_, others, severity) => {
    const { train, test, triples } = misaligned;
    const checks = await checksOf({ ...kgat({ train, test, triples }), ...others });
    expect(checks.graph).toMatchObject({ status: 'failed', severity, violations: 1 });
    expect(checks.graph.examples[0].path).toBe('kg/1hop/kg_final.txt');
  });

  test('is new once the file is gone that could have been the map', async () => {
    const { train, test, triples } = misaligned;
    const files = kgat({ train, test, triples });
    const { checks } = await auditFiles(files, { base: { ...files, 'kg/1hop/item_map.h5': 'x' } });
    expect(checks.find(({ rule }) => rule === GRAPH_RULE)).toMatchObject({ severity: 'error', sinceBase: 'new' });
  });

  test('warns of the half repair, which reorders the names and leaves the triples', async () => {
    const halfRepaired = { ...misaligned, entities: sound.entities };
    expect(await checksOf(kgat(halfRepaired))).toMatchObject({
      graph: { status: 'failed', severity: 'warning' },
      tails: { status: 'passed' },
    });
    const report = await auditFiles(kgat(halfRepaired), { base: kgat(sound) });
    expect(checkOf(report, GRAPH_RULE).severity).toBe('error');
  });

  test('still warns when the names show only a small fault beside it', async () => {
    const set = { ...misaligned, entities: structuredClone(sound.entities) };
    [set.entities[0].name, set.entities[1].name] = [set.entities[1].name, set.entities[0].name];
    expect((await checksOf(kgat(set))).failed).toEqual(expect.arrayContaining(['identity/item-is-entity', GRAPH_RULE]));
  });

  test('says which way it is off, when the graph counts from 1', async () => {
    const { train, test, triples } = sound;
    const fromOne = triples.map(([head, relation, tail]) => [head + 1, relation, tail + 1]);
    const { graph } = await checksOf(kgat({ train, test, triples: fromOne }));
    expect(graph.severity).toBe('error');
    expect(graph.message).toMatch(/off by one.* If item i takes the entity of item i \+ 1, it is 9\d%/);
  });

  test('says that it has too little data, and raises nothing', async () => {
    const checks = await checksOf({
      'train.txt': '0 0 1\n1 1 2\n',
      'test.txt': '0 2\n',
      'kg_final.txt': '0 0 3\n1 1 3\n2 0 3\n',
    });
    const skipped = { status: 'skipped', message: expect.stringMatching(/^Too little data to tell/) };
    expect(checks).toMatchObject({ verdict: 'pass', graph: skipped, tails: skipped });
  });
});

describe('a graph that items reach through a map', () => {
  const { train, triples } = sound;
  const recbole = (entityOf) => ({
    'x.inter': tabbed([['user_id:token', 'item_id:token'], ...train.map(([user, item]) => [`u${user}`, `i${item}`])]),
    'x.kg': tabbed([
      ['head_id:token', 'relation_id:token', 'tail_id:token'],
      ...triples.map(([head, relation, tail]) => [`m.${head}`, `r${relation}`, `m.${tail}`]),
    ]),
    'x.link': tabbed([
      ['item_id:token', 'entity_id:token'],
      ...[...shuffled].filter((item) => item % 4 > 0).map((item) => [`i${item}`, `m.${entityOf(item)}`]),
    ]),
  });
  const far = (entity) => 90_000 - 3 * entity;
  const kgcn = (entityOf) => ({
    'ratings_final.txt': tabbed(
      train.flatMap(([user, item]) => [
        [user, item, 1],
        [user, shuffled[item], 0],
      ]),
    ),
    'kg.txt': tabbed(triples.map(([head, relation, tail]) => [far(head), `r${relation}`, far(tail)])),
    'item_index2entity_id.txt': tabbed(Array.from(shuffled, (original, row) => [original, far(entityOf(row))])),
  });

  test.each([
    ['a RecBole link that leaves some items out', recbole, 'x.link'],
    ['a KGCN map, whose rows are the items', kgcn, 'item_index2entity_id.txt'],
  ])('is read through %s', async (_, layout, path) => {
    expect((await checksOf(layout((item) => item))).graph.status).toBe('passed');
    expect((await checksOf(layout((item) => shuffled[item]))).graph).toMatchObject({
      status: 'failed',
      examples: [{ path }],
    });
  });

  test('is not compared with the interactions if the link is missing', async () => {
    const { 'x.link': _, ...files } = recbole((item) => item);
    expect(await checksOf(files)).toMatchObject({ graph: undefined, tails: { status: 'passed' } });
  });
});

test('a link-prediction benchmark is warned of when its tails are out of step', async () => {
  const { triples } = sound;
  const order = new Random(2).permutation(triples.length);
  const files = (tailOf) => {
    const rows = triples.map(([head, relation], row) => [`e${head}`, `r${relation}`, `e${tailOf(row)}`]);
    return { 'train.txt': tabbed(rows), 'test.txt': 'e0\tr0\te0\n' };
  };
  expect(await checksOf(files((row) => triples[row][2]))).toMatchObject({
    graph: undefined,
    tails: { status: 'passed' },
  });
  expect((await checksOf(files((row) => triples[order[row]][2]))).tails).toMatchObject({
    status: 'failed',
    severity: 'warning',
  });
});

test('calibration tries a release that it is given', async () => {
  const folder = folderWith(kgat(sound));
  const tables = [];
  await calibrate([folder], { trials: 1, generated: false, rule: '', faults: true }, (text) => tables.push(text));
  expect(tables.join('\n').match(/^\| [^|]+ \| 0 \|.* 1\b/gm)).toHaveLength(5);
});
