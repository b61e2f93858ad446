import {
  BENCHMARK_SIZE,
  type GeneratorOptions,
  type GraphName,
  type GraphSet,
  type Pair,
  type ReleaseModel,
  streamRelease,
  type Triple,
} from '../../scripts/generator/index.ts';
import { IntColumn } from '../../src/columns/int-column.ts';
import { Random } from '../../src/shared/random.ts';

type Release = ReleaseModel<'streamed'>;
type Graph = GraphSet<'streamed'>;

const ROWS_PER_CHANGE = 100;

function benchmarkSize(scale: number): typeof BENCHMARK_SIZE {
  const { users, items, interactions } = BENCHMARK_SIZE;
  return {
    users: Math.ceil(scale * users),
    items: Math.ceil(scale * items),
    interactions: Math.ceil(scale * interactions),
  };
}

/**
 * As the generator writes it: triples grouped by head, and each user's items ascending. Each set numbers its users,
 * items and entities at random.
 */
export function groupedRelease(scale: number, options: GeneratorOptions = {}): Release {
  return streamRelease({ ...benchmarkSize(scale), ...options });
}

function* shuffledTriples(triples: Iterable<Triple>, random: Random): Iterable<Triple> {
  const cells = new IntColumn();
  for (const triple of triples) for (const id of triple) cells.push(id);
  const { values } = cells;
  for (const row of random.permutation(cells.length / 3))
    yield [values[3 * row]!, values[3 * row + 1]!, values[3 * row + 2]!];
}

function* shuffledByUser(pairs: Iterable<Pair>, random: Random): Iterable<Pair> {
  let own: Pair[] = [];
  for (const pair of pairs) {
    if (pair[0] !== own[0]?.[0]) {
      yield* random.shuffle(own);
      own = [];
    }
    own.push(pair);
  }
  yield* random.shuffle(own);
}

/** The same release with its triples, and each user's items, in random order. It can be written once. */
export function inRandomOrder(release: Release): Release {
  // Each file has its own seed, so that changing one leaves the others as they were.
  let seed = 0;
  const splits = ['train', 'valid', 'test'] as const;
  for (const graph of Object.values(release.graphs)) {
    graph.triples = shuffledTriples(graph.triples, new Random(++seed));
    for (const split of splits) graph[split] = shuffledByUser(graph[split], new Random(++seed));
  }
  for (const matrices of Object.values(release.matrices))
    for (const split of splits) matrices[split].pairs = shuffledByUser(matrices[split].pairs, new Random(++seed));
  return release;
}

/** Replaces the tail of one triple in a hundred by a new entity. */
function withNewTails(graph: Graph): Graph {
  const entities = [...graph.entities];
  const triples = Array.from(graph.triples, ([head, relation, tail], row): Triple => {
    if (row % ROWS_PER_CHANGE !== 0) return [head, relation, tail];
    entities.push({ name: `new:${row}`, id: entities.length });
    return [head, relation, entities.length - 1];
  });
  return { ...graph, entities, triples };
}

/** The base of a pull request that adds so many facts, here and there, to the largest graph. No other graph has them. */
export function withoutFacts(count: number, release: Release): Release {
  const { '1hop': smaller, '2hop': largest } = release.graphs;
  const firstOwnRelation = [...smaller!.relations].length;
  const { triples } = largest!;
  // Each entity is the head of about two such facts, so these are spread over half of the file.
  const step = Math.floor([...largest!.entities].length / count);
  function* others(): Iterable<Triple> {
    let met = 0;
    for (const triple of triples)
      if (triple[1] < firstOwnRelation || ++met % step !== 0 || met > count * step) yield triple;
  }
  return { ...release, graphs: { ...release.graphs, '2hop': { ...largest!, triples: others() } } };
}

/** What a pull request makes of a release: one file set has changed. */
export function withChanged(name: GraphName, release: Release): Release {
  return { ...release, graphs: { ...release.graphs, [name]: withNewTails(release.graphs[name]!) } };
}
