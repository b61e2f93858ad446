import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { filesOf, generateRelease, streamRelease, writeRelease } from '../../scripts/generator/index.ts';
import { auditFiles } from '../support/audit.ts';
import { folderWith, readFiles } from '../support/folders.ts';
import { ROOT, runNode } from '../support/run.ts';

const SPLITS = ['train', 'valid', 'test'];
const namesOf = (list) => list.map(({ name }) => name);
const distinct = (values) => new Set(values.map(String)).size;
const interactionsOf = (set, split) =>
  set[split].map(([user, item]) => `${set.users[user].name} ${set.items[item].name}`);
const factsOf = ({ triples, entities, relations }) =>
  triples.map(([head, relation, tail]) => `${entities[head].name} ${relations[relation].name} ${entities[tail].name}`);
const alignedItems = (set) => set.items.filter(({ name, id }) => set.entities[id].name === name).length;
const generate = (...args) => runNode(['--import', 'tsx', 'scripts/generate-release.ts', ...args]);

describe.each([
  { users: 5, items: 10, interactions: 30, seed: 0 },
  { users: 30, items: 20, interactions: 90, seed: 1 },
  { users: 30, items: 20, interactions: 600, seed: 2 },
  { users: 11, items: 50, interactions: 150, seed: 3 },
  { users: 200, items: 50, interactions: 2000, seed: 4 },
])('an aligned release of %j', (options) => {
  const { graphs, matrices } = generateRelease(options);

  test('has lists with contiguous IDs and distinct names, in which item i is entity i', () => {
    for (const set of Object.values(graphs)) {
      for (const list of [set.users, set.items, set.entities, set.relations]) {
        expect(list.map(({ id }) => id)).toEqual([...list.keys()]);
        expect(distinct(namesOf(list))).toBe(list.length);
      }
      expect([set.users.length, alignedItems(set)]).toEqual([options.users, options.items]);
    }
  });

  test('has exactly the interactions asked for, each once, and trains on every user and item', () => {
    const matrixSplits = Object.values(matrices).map((set) => SPLITS.map((split) => set[split].pairs));
    for (const splits of [...Object.values(graphs).map((set) => SPLITS.map((split) => set[split])), ...matrixSplits]) {
      expect([splits.flat().length, distinct(splits.flat())]).toEqual([options.interactions, options.interactions]);
      expect(distinct(splits[0].map(([user]) => user))).toBe(options.users);
      expect(distinct(splits[0].map(([, item]) => item))).toBe(options.items);
    }
  });

  test('has the same interactions by name in each graph, under another numbering', () => {
    for (const set of [graphs.publish, graphs['1hop'], graphs['2hop']]) {
      for (const split of SPLITS)
        expect(interactionsOf(set, split).sort()).toEqual(interactionsOf(graphs.homo, split).sort());
      expect(set.items).not.toEqual(graphs.homo.items);
    }
  });

  test('has no repeated fact, no entity without one, and every fact in the largest graph', () => {
    const largest = new Set(factsOf(graphs['2hop']));
    for (const set of Object.values(graphs)) {
      expect(distinct(set.triples)).toBe(set.triples.length);
      expect(distinct(set.triples.flatMap(([head, , tail]) => [head, tail]))).toBe(set.entities.length);
      expect(factsOf(set).filter((fact) => !largest.has(fact))).toEqual([]);
    }
  });

  test('has users among the entities, and no fact that joins one to an item', () => {
    const { users, items, entities, triples } = graphs['2hop'];
    const userNames = new Set(namesOf(users));
    const isUser = (id) => userNames.has(entities[id].name);
    const ofUsers = triples.filter(([head, , tail]) => isUser(head) || isUser(tail));
    expect(ofUsers.length).toBeGreaterThan(0);
    expect(ofUsers.filter(([head, , tail]) => Math.min(head, tail) < items.length)).toEqual([]);
  });

  test('is misaligned by renumbering entities and nothing else', () => {
    const misaligned = generateRelease({ ...options, misaligned: true });
    expect(Object.values(misaligned.graphs).map(alignedItems)).toEqual([options.items, 4, 0, 0]);
    const byName = (set) => ({ ...set, entities: namesOf(set.entities).sort(), triples: factsOf(set) });
    expect(Object.values(misaligned.graphs).map(byName)).toEqual(Object.values(graphs).map(byName));
    expect(misaligned.matrices).toEqual(matrices);
  });
});

test('the audit finds only the misalignment in the smallest useful release', async () => {
  const findingsOf = async (misaligned) => {
    const { checks } = await auditFiles(filesOf(generateRelease({ users: 30, items: 20, misaligned })));
    const findings = checks.filter(({ status }) => status === 'failed' || status === 'blocked');
    return findings.map(({ rule, set, violations }) => `${rule} ${set} ${violations}`).sort();
  };
  expect(await findingsOf(false)).toEqual([]);
  expect(await findingsOf(true)).toEqual(
    ['1hop 20', '2hop 20', 'publish 16'].map((end) => `identity/item-is-entity kg/${end}`),
  );
});

describe('the other tasks', () => {
  const { classification, tracing, records, ...recommendation } = generateRelease({ allTasks: true });

  test('change no file of recommendation, and are about its items in another order', () => {
    expect(recommendation).toEqual(generateRelease());
    const [models, items] = [records.models.map(({ id }) => id), namesOf(recommendation.graphs.homo.items)];
    expect(models).not.toEqual(items);
    expect(models.toSorted()).toEqual(items.toSorted());
  });

  test('give each node its tasks and one split', () => {
    const { features, labels, masks } = classification;
    expect([features.length, labels.filter((row) => row.includes(1)).length]).toEqual([60, 60]);
    expect(labels.flat().filter(Boolean)).toHaveLength(records.model_definedFor_task.length);
    expect(labels.map((_, node) => SPLITS.filter((split) => masks[split][node]).length)).toEqual(labels.map(() => 1));
  });

  test('trace the lineage of the graph, and hold out nothing else', () => {
    const isLineage = ([, relation]) => /^model_.*_model$/.test(relation);
    const traced = Object.values(tracing)
      .flat()
      .filter(isLineage)
      .map(([base, , model]) => `${model} ${base}`);
    const inGraph = factsOf(recommendation.graphs.homo).map((fact) => fact.replace(/ \S+ /, ' '));
    expect(traced.sort()).toEqual(inGraph.sort());
    expect([tracing.valid, tracing.test].map((split) => split.length > 0 && split.every(isLineage))).toEqual([
      true,
      true,
    ]);
  });
});

test('interactions are split 60/20/20, and a tenth of the items has over a quarter of them', () => {
  const { homo } = generateRelease({ users: 1000, items: 600, interactions: 20_000, graphs: ['homo'] }).graphs;
  expect(SPLITS.map((split) => Math.round(homo[split].length / 200))).toEqual([60, 20, 20]);
  const popularity = new Int32Array(600);
  for (const [, item] of homo.train) popularity[item]++;
  const top = popularity.sort().subarray(540);
  expect(top.reduce((sum, count) => sum + count)).toBeGreaterThan(homo.train.length / 4);
});

test('a graph is the same whichever others are made, and differs by seed', () => {
  const { publish } = generateRelease().graphs;
  expect(generateRelease({ graphs: ['publish'] }).graphs).toEqual({ publish });
  expect(generateRelease({ seed: 2 }).graphs.publish.train).not.toEqual(publish.train);
});

test('held and streamed models give the same files, in memory and on disk', () => {
  const options = { users: 300, items: 250 };
  const files = Object.entries(filesOf(generateRelease(options)));
  const written = readFiles(writeRelease(streamRelease(options), folderWith()), 'latin1');
  expect(files).toHaveLength(39);
  expect(written).toEqual(Object.fromEntries(files.map(([path, content]) => [path, content.toString('latin1')])));
});

test("a planted interaction goes on its user's line, and a deleted part has no file", () => {
  const model = generateRelease({ graphs: ['homo'] });
  model.graphs.homo.test.push([0, 4_000_000_000]);
  delete model.graphs.homo.relations;
  const files = filesOf(model);
  expect(files['kg/homo/test.txt']).toMatch(/^0 [\d ]+ 4000000000\n1 /);
  expect(Object.keys(files)).not.toContain('kg/homo/relation_list.txt');
});

test.each([
  [{ users: 2.5 }, 'users must be a whole number'],
  [{ users: 30, items: 20, interactions: 601 }, 'interactions must be a whole number from 90 to 600'],
  [{ users: 30, items: 200, interactions: 150 }, 'Ask for at least 600'],
  [{ graphs: ['3hop'] }, 'No graph is called "3hop"'],
])('refuses %j', (options, message) => {
  expect(() => generateRelease(options)).toThrow(message);
});

test("the example is what its README's command writes, and the command overwrites nothing", async () => {
  const { 'README.md': readme, ...example } = readFiles(join(ROOT, 'examples/huggingbench-like'), 'latin1');
  const flags = readme.match(/npm run generate -- \S+ (.*)/)[1].split(' ');
  const folder = folderWith();
  expect((await generate(folder, ...flags)).code).toBe(0);
  expect(await generate(folder)).toMatchObject({ code: 2, stderr: expect.stringContaining('is not empty') });
  expect(readFiles(folder, 'latin1')).toEqual(example);
});
