import { figure } from '../../src/model/wording.ts';
import type { Join } from '../../src/rules/plausibility/graph-fit.ts';
import { type GeneratorOptions, type GraphName, streamRelease } from '../generator/index.ts';
import { columnsOf } from './faults.ts';
import type { Specimen } from './trials.ts';

export function generatedJoin(graph: GraphName, options: GeneratorOptions): Join {
  const { train, triples } = streamRelease({ ...options, graphs: [graph] }).graphs[graph]!;
  return { likes: columnsOf(train, 2), triples: columnsOf(triples, 3), entityOf: (item) => item, tailsApart: false };
}

/** A new release for each trial. */
export function generatedSpecimen(graph: GraphName, users: number, items: number): Specimen<Join> {
  return {
    name: `generated ${graph}, ${figure(items)} items`,
    variant: (random) => generatedJoin(graph, { users, items, seed: random.below(2 ** 31) }),
  };
}
