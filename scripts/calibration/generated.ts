import type { Join } from '../../src/rules/plausibility/graph/graph-probe.ts';
import { figure } from '../../src/shared/wording.ts';
import { type GeneratorOptions, type GraphName, streamRelease } from '../generator/index.ts';
import { derive, featuresFromGraph, splitAtRandom } from './derived.ts';
import { columnsOf } from './faults.ts';
import type { Specimens } from './studies.ts';
import type { Specimen } from './trials.ts';

export function generatedJoin(graph: GraphName, options: GeneratorOptions): Join {
  const { train, triples } = streamRelease({ ...options, graphs: [graph] }).graphs[graph]!;
  return {
    interactions: columnsOf(train, 2),
    triples: columnsOf(triples, 3),
    entityOf: (item) => item,
    tailsApart: false,
  };
}

/** A new release for each trial. */
export function generatedSpecimen(graph: GraphName, users: number, items: number): Specimen<Join> {
  return {
    name: `generated ${graph}, ${figure(items)} items`,
    variant: (random) => generatedJoin(graph, { users, items, seed: random.below(2 ** 31) }),
  };
}

export function generatedSpecimens(): Specimens {
  const rich = [generatedSpecimen('1hop', 80, 60), generatedSpecimen('1hop', 1500, 1000)];
  const [lineage, publishing] = [generatedSpecimen('homo', 4500, 3000), generatedSpecimen('publish', 300, 200)];
  return {
    joins: [...rich, lineage, publishing],
    // `publish` has one relation, so its tails can't be judged.
    graphs: derive([...rich, lineage], '', ({ triples }) => triples),
    features: derive([...rich, publishing], '', featuresFromGraph),
    splits: [
      ...derive([...rich, publishing], ', interactions', ({ interactions }, random) =>
        splitAtRandom(interactions, random),
      ),
      ...derive(rich, ', triples', ({ triples: [heads, relations, tails] }, random) =>
        splitAtRandom([heads!, tails!, relations!], random),
      ),
    ],
  };
}
