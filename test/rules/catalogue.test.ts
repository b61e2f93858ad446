import { describe, expect, test } from '@jest/globals';
import {
  BENCHMARK_SIZE,
  filesOf,
  generateRelease,
  streamRelease,
  writeRelease,
} from '../../scripts/generator/index.ts';
import { auditFiles, CATALOGUE, checkOf, failuresOf } from '../support/audit.ts';
import { folderWith } from '../support/folders.ts';
import { benchlint } from '../support/run.ts';

const SIZE = { users: 30, items: 20 };
const FAR = 4000;
// Declared, so that a planted fault can't take a set out of the group that it is meant to be compared with.
const CONFIG = 'same-data: [[kg/homo, kg/publish, kg/1hop, kg/2hop, general, social]]';

const auditModel = (model) => auditFiles({ ...filesOf(model), 'benchlint.yml': CONFIG });
const auditSet = (model, set) =>
  auditFiles(Object.fromEntries(Object.entries(filesOf(model)).filter(([path]) => path.startsWith(`${set}/`))));
const pairsOf = (set, split) => set[split].pairs ?? set[split];
const entityOf = (set, item) => set.entities.find(({ name }) => name === set.items[item].name);

function append(list, name) {
  list.push({ name, id: list.length });
  return list.length - 1;
}

/** Adds a user or an item that no split has yet. */
function newMember(set, role) {
  if (set[role]) return append(set[role], 'newcomer');
  const axis = role === 'users' ? 0 : 1;
  const size = set.train.shape[axis];
  for (const split of ['train', 'valid', 'test']) set[split].shape = set[split].shape.with(axis, size + 1);
  return size;
}

/** For each rule: plants a fault in the set for the check with that subject, and returns the count that is due. */
const PLANTS = {
  'keys/unique-ids': (set, list) => {
    set[list].push({ name: 'twin', id: 0 }, { name: 'triplet', id: 0 });
    return 2;
  },
  'keys/contiguous-ids': (set, list) => {
    set[list].push({ name: 'far', id: FAR }, { name: 'farther', id: FAR + 1 });
    return 2;
  },
  'keys/unique-names': (set, list) => {
    for (const _ of [1, 2]) append(set[list], set[list][0].name);
    return 2;
  },
  'keys/non-blank-names': (set, list) => {
    for (const _ of [1, 2]) append(set[list], '');
    return 2;
  },
  'keys/unique-rows': (set, subject) => {
    const rows = pairsOf(set, subject);
    rows.push(rows[0], rows[0], rows[1]);
    return 3;
  },
  'keys/in-range': (set, subject) => {
    const [edges, column] = subject.split(' ');
    const rows = pairsOf(set, edges);
    const at = { user: 0, item: 1, head: 0, relation: 1, tail: 2 }[column];
    rows.push(rows[0].with(at, FAR), rows[0].with(at, FAR + 1));
    return 2;
  },
  'keys/item-is-legal-entity': (set) => {
    set.items.push({ name: 'stray', id: FAR });
    return 1;
  },
  'keys/matrix-shape': (set, subject) => {
    const matrices = subject === 'trust' ? [set.trust] : [set.valid, set.test];
    for (const matrix of matrices) matrix.shape = [matrix.shape[0], matrix.shape[1] + 1];
    return matrices.length;
  },
  'splits/disjoint': (set, subject) => {
    const [earlier, later] = subject.split(' and ').map((split) => pairsOf(set, split));
    later.push(earlier[0], earlier[0], earlier[1]);
    return 2;
  },
  'splits/seen-in-training': (set, role) => {
    const id = newMember(set, role);
    pairsOf(set, 'valid').push(role === 'users' ? [id, 0] : [0, id]);
    pairsOf(set, 'test').push(role === 'users' ? [id, 1] : [1, id]);
    return 1;
  },
  'splits/not-in-graph': (set) => {
    const userEntity = (user) =>
      set.entities.find(({ name }) => name === set.users[user].name)?.id ?? append(set.entities, set.users[user].name);
    const [[user, item], [otherUser, otherItem]] = [set.test[0], set.valid[0]];
    set.triples.push([userEntity(user), 0, item], [otherItem, 0, userEntity(otherUser)]);
    return 2;
  },
  'encodings/same-members': (set, role) => {
    if (set[role]) set[role][0].name = 'renamed';
    else for (const _ of [1, 2]) newMember(set, role);
    return 2;
  },
  'encodings/same-interactions': (set, split) => {
    const rows = pairsOf(set, split);
    const at = rows.findIndex(([user], row) => rows.some(([other], otherRow) => other === user && otherRow !== row));
    rows.splice(Math.max(at, 0), 1);
    return 1;
  },
  'encodings/same-facts': (set, _, model) => {
    set.relations[0].name = model.graphs['2hop'].relations[0].name;
    set.triples = [0, 1, 2].map((item) => [item, 0, item]);
    return 3;
  },
  'identity/item-has-entity': (set) => {
    for (const item of [0, 1]) entityOf(set, item).name = `other-${item}`;
    return 2;
  },
  'identity/one-to-one': (set) => {
    append(set.entities, set.items[0].name);
    set.items[2].name = set.items[1].name;
    return 3;
  },
  'identity/item-is-entity': ({ entities }) => {
    [entities[0].name, entities[1].name] = [entities[1].name, entities[0].name];
    return 2;
  },
  'identity/item-has-facts': (set) => {
    const others = set.items.slice(1).map(({ id }) => [id, 0, id]);
    set.triples = [...set.triples.filter(([head, , tail]) => head !== 0 && tail !== 0), ...others];
    return 1;
  },
};

const sound = await auditModel(generateRelease(SIZE));
const catalogue = sound.checks.filter(({ rule }) => CATALOGUE.test(rule));

test('the HuggingBench layout expands to 219 checks, and a sound release passes them all', () => {
  const byRule = {};
  for (const { rule } of catalogue) byRule[rule] = (byRule[rule] ?? 0) + 1;
  expect(Object.keys(byRule).sort()).toEqual(Object.keys(PLANTS).sort());
  expect(Object.keys(PLANTS).map((rule) => byRule[rule])).toEqual([
    16, 16, 16, 16, 22, 48, 4, 3, 18, 12, 4, 10, 15, 3, 4, 4, 4, 4,
  ]);
  expect(catalogue.filter(({ status }) => status === 'passed')).toHaveLength(219);
  expect(sound.verdict).toBe('pass');
});

describe('each check can fail', () => {
  test.each(catalogue)('$rule in $set, $subject', async ({ rule, set, subject }) => {
    const model = generateRelease(SIZE);
    const due = PLANTS[rule](model.matrices[set] ?? model.graphs[set.replace('kg/', '')], subject, model);
    // Only the encodings are compared with other sets.
    const report = await (rule.startsWith('encodings/') ? auditModel(model) : auditSet(model, set));
    const check = checkOf(report, rule, subject, set);
    expect(check).toMatchObject({ status: 'failed', violations: due });
    expect(check.examples.length).toBeGreaterThan(0);
  });
});

describe('at the size of HuggingBench, with no config', () => {
  const auditFullSize = async (misaligned) => {
    const folder = writeRelease(streamRelease({ ...BENCHMARK_SIZE, misaligned }), folderWith());
    const { code, stdout } = await benchlint(['check', folder, '--format', 'json'], { spawned: true });
    const report = JSON.parse(stdout);
    return {
      code,
      report,
      passed: report.checks.filter(({ rule, status }) => CATALOGUE.test(rule) && status === 'passed').length,
    };
  };

  test('three misaligned graphs fail one check each', async () => {
    const { code, report, passed } = await auditFullSize(true);
    expect(failuresOf(report)).toEqual([
      'identity/item-is-entity kg/1hop items 25080',
      'identity/item-is-entity kg/2hop items 25080',
      'identity/item-is-entity kg/publish items 25076',
    ]);
    expect([code, passed]).toEqual([1, 216]);
  }, 300_000);

  test('aligned, all pass', async () => {
    const { code, report, passed } = await auditFullSize(false);
    expect([code, passed, failuresOf(report)]).toEqual([0, 219, []]);
  }, 300_000);
});
