import type { Graph } from './dataset.ts';
import type { Fitter, Model, Setting } from './fitter.ts';
import { graphVectors } from './graph-vectors.ts';
import { type Metrics, meanOf } from './metrics.ts';
import { shuffleWithin, strataOf, typesFromFacts } from './shuffle.ts';

export const SHUFFLE_SEEDS = [1, 2, 3];

export interface Controls {
  /** Items whose entity the repair changes. Null when the release has no names to repair by. */
  misaligned: number | null;
  /** The groups of one type and one bin of fact count. */
  strata: number;
  released: Model | null;
  repaired: Model | null;
  shuffled: (Model & { seed: number })[];
  shuffledMean: Metrics | null;
}

export function misalignedItems({ released, repaired }: Graph): number | null {
  return repaired ? repaired.filter((entity, item) => entity !== released[item]).length : null;
}

interface ControlInputs {
  graph: Graph;
  types: Int32Array | undefined;
  /** `ease+graph` as already fitted, and the settings that it chose among. */
  released: Model | undefined;
  settings: readonly Setting[];
}

export async function runControls(fitter: Fitter, inputs: ControlInputs): Promise<Controls> {
  const { graph, types, released, settings } = inputs;
  const fit = (name: string, entityOfItem: Int32Array, among: readonly Setting[]): Promise<Model | undefined> => {
    const vectors = graphVectors(graph, entityOfItem);
    return fitter.fit(name, vectors ? [vectors] : [], among);
  };
  const misaligned = misalignedItems(graph);
  const own = graph.repaired ?? graph.released;
  const repaired = misaligned ? await fit('repaired', own, settings) : released && { ...released, name: 'repaired' };
  const strata = strataOf(graph, own, types ?? typesFromFacts(graph, own));

  // A w that suits the true graph would overstate what a shuffle costs. The first chooses its own, and the rest keep it.
  const shuffled: Controls['shuffled'] = [];
  for (const seed of repaired ? SHUFFLE_SEEDS : []) {
    const among = shuffled[0] ? [{ lambda: shuffled[0].lambda!, weight: shuffled[0].weight! }] : settings;
    const model = await fit(`shuffled, seed ${seed}`, shuffleWithin(strata, own, seed), among);
    if (!model) break;
    shuffled.push({ ...model, seed });
  }
  return {
    misaligned,
    strata: strata.length,
    released: released ? { ...released, name: 'released' } : null,
    repaired: repaired ?? null,
    shuffled,
    shuffledMean: shuffled.length > 0 ? meanOf(shuffled.map(({ test }) => test)) : null,
  };
}
