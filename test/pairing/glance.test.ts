import { afterEach, expect, jest, test } from '@jest/globals';
import { ComparedRows } from '../../src/compare/graphs/compared-rows.ts';
import { Random } from '../../src/shared/random.ts';
import { auditFiles, listOf } from '../support/audit.ts';
import { filesOf, LAYOUTS, range, worldOf } from './world.ts';

const TRIALS = Number(process.env.PAIRING_TRIALS ?? 4);

afterEach(() => jest.restoreAllMocks());

/** A world, the same with a few rows replaced, and numberings of which some have two IDs swapped. */
function trialOf(seed, files) {
  const random = new Random(seed);
  const world = worldOf(random);
  if (seed % 2 === 1) {
    // What holds little is what edits may pass to another ID by accident.
    world.interactions = world.interactions.filter(([, item]) => item < 12 || random.next() < 0.3);
    world.facts = world.facts.filter(([item]) => item % 2 === 1 || random.next() < 0.35);
  }
  const edited = structuredClone(world);
  const replace = (rows, column, values, most) => {
    for (const _ of range(random.below(most))) rows[random.below(rows.length)][column] = random.below(values);
  };
  replace(edited.facts, 2, world.values, 12);
  replace(edited.facts, 0, world.items.length, 3);
  replace(edited.interactions, 1, world.items.length, 25);
  const swapped = (count) => {
    const [one, other] = [random.below(count), random.below(count)];
    return range(count).map((id) => (id === one ? other : id === other ? one : id));
  };
  const counts = { users: world.users.length, values: world.values };
  const kinds = [...files, 'all', 'users', 'values'].filter(() => random.next() < 0.15);
  const ids = Object.fromEntries(kinds.map((kind) => [kind, swapped(counts[kind] ?? world.items.length)]));
  return { world, edited, ids };
}

/** Returns whether some rows counted as edited. */
async function expectSameAsBySearch(audit) {
  const isEdited = jest.spyOn(ComparedRows.prototype, 'isEdited', 'get');
  const report = await audit();
  const hasGlanced = isEdited.mock.results.some(({ value }) => value);
  isEdited.mockReturnValue(false);
  expect(report).toEqual(await audit());
  isEdited.mockRestore();
  return hasGlanced;
}

const WITH_ROWS_OF_IDS = ['kgat with lists', 'kgat without lists', 'triples with lists', 'kgcn', 'tables'];

test.each(WITH_ROWS_OF_IDS)('a glance at edited rows gives the report that a search does: %s', async (layout) => {
  const glanced = [];
  for (const seed of range(TRIALS)) {
    const { world, edited, ids } = trialOf(seed, LAYOUTS[layout].files);
    const [base, now] = [filesOf(layout, world, new Random(1)), filesOf(layout, edited, new Random(1), { ids })];
    glanced.push(await expectSameAsBySearch(() => auditFiles(now, { base })));
  }
  expect(glanced).toContain(true);
});

test('and so does a glance at a smaller graph that disagrees with the largest', async () => {
  const relations = listOf(range(6).map((relation) => `relation${relation}`));
  const inFolder = (folder, world, ids) => {
    const files = { ...filesOf('kgat with lists', world, new Random(1), { ids }), 'relation_list.txt': relations };
    return Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]);
  };
  const glanced = [];
  for (const seed of range(2 * TRIALS)) {
    const { world, edited, ids } = trialOf(seed, ['facts']);
    const smaller = { ...world, facts: edited.facts.filter(([, relation]) => relation < 2 + (seed % 3)) };
    const files = Object.fromEntries([...inFolder('large', world, {}), ...inFolder('small', smaller, ids)]);
    glanced.push(await expectSameAsBySearch(() => auditFiles(files)));
  }
  expect(glanced).toContain(true);
});
