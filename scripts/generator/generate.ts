import { mix, Random } from '../../src/shared/random.ts';
import { Facts } from './facts.ts';
import { graphSetOf, matrixSetOf, type World } from './file-sets.ts';
import { drawInteractions, drawTrust, type Size } from './interactions.ts';
import { GRAPH_NAMES, type GraphName, type ReleaseModel } from './model.ts';
import { Names } from './names.ts';
import { otherTasksOf } from './other-tasks.ts';
import { Tastes } from './tastes.ts';

export interface GeneratorOptions extends Partial<Size> {
  seed?: number;
  /** Renumbers the entities of every graph but `homo`, and changes nothing else. In `publish`, 4 items still match. */
  misaligned?: boolean;
  /** The graphs to make; all four by default. They have about 2, 1, 34 and 120 triples for each item. */
  graphs?: readonly GraphName[];
  /** Adds classification, tracing, and `models.json` with its kin. The files of recommendation stay as they are. */
  allTasks?: boolean;
}

/** The size of HuggingBench. */
export const BENCHMARK_SIZE = { users: 38_624, items: 25_080, interactions: 1_060_000 };

const FEWEST = { users: 5, items: 10, interactionsPerUser: 3 };

function requireWhole(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new RangeError(`${name} must be a whole number from ${least} to ${most}.`);
}

function sizeOf({ users = 80, items = 60, interactions }: GeneratorOptions): Size {
  requireWhole('users', users, FEWEST.users, 10_000_000);
  requireWhole('items', items, FEWEST.items, 2_000_000);
  const perUser = Math.min(BENCHMARK_SIZE.interactions / BENCHMARK_SIZE.users, Math.max(6, items / 5));
  interactions ??= Math.max(Math.round(users * perUser), 3 * items);
  requireWhole('interactions', interactions, FEWEST.interactionsPerUser * users, Math.min(users * items, 500_000_000));
  return { users, items, interactions };
}

/** A synthetic release whose rows are made as they are written. Use it for sizes that no heap should hold. */
export function streamRelease(options: GeneratorOptions = {}): ReleaseModel<'streamed'> {
  const { seed = 1, misaligned = false, graphs = GRAPH_NAMES, allTasks = false } = options;
  requireWhole('seed', seed, 0, 2 ** 31 - 1);
  const unknown = graphs.find((name) => !GRAPH_NAMES.includes(name));
  if (unknown !== undefined) throw new RangeError(`No graph is called "${unknown}". Use ${GRAPH_NAMES.join(', ')}.`);
  const size = sizeOf(options);
  // Each file set draws from its own stream, so that leaving one out or misaligning it changes no other.
  const stream = (number: number): Random => new Random(mix(seed) + number);
  const random = stream(0);
  const tastes = new Tastes(size.items, random);
  const interactions = drawInteractions(size, tastes, random);
  const trust = drawTrust(size.users, tastes);
  const facts = new Facts(size, allTasks ? [...graphs, '1hop'] : graphs, tastes, random);
  const names = new Names(stream(1).below(2 ** 30), size.users, (item) => facts.ownerOf(item));
  const world: World = { size, interactions, facts, names };
  const graphSet = (name: GraphName) => graphSetOf(world, name, misaligned, stream(4 + GRAPH_NAMES.indexOf(name)));
  return {
    graphs: Object.fromEntries(graphs.map((name) => [name, graphSet(name)])),
    matrices: { general: matrixSetOf(world, stream(2)), social: matrixSetOf(world, stream(3), trust) },
    ...(allTasks && otherTasksOf(world, stream(4 + GRAPH_NAMES.length))),
  };
}

function held(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Symbol.iterator in value) return [...(value as Iterable<unknown>)];
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, held(part)]));
}

/** The same release as `streamRelease`, in plain arrays, so that a test can plant a fault before it is written. */
export function generateRelease(options: GeneratorOptions = {}): ReleaseModel {
  return held(streamRelease(options)) as ReleaseModel;
}
