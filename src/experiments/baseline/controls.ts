import { shuffleWithin } from '../../shared/random.ts';
import type { Fitter, Model, Setting } from './fitter.ts';
import { bestJoin, type JoinedSide, misalignedItems } from './joined-sides.ts';
import { type Metrics, meanOf } from './metrics.ts';
import { WITH_GRAPH } from './model-names.ts';
import type { Baseline } from './run.ts';
import { SHUFFLE_SEEDS } from './shuffle.ts';

export interface Controls {
  /** Items whose entity or vector the repair changes. Null when the release has no names to repair by. */
  misaligned: number | null;
  /** The groups within which the shuffles stay. */
  strata: number;
  released: Model | null;
  repaired: Model | null;
  shuffled: (Model & { seed: number })[];
  shuffledMean: Metrics | null;
}

/** Without names to repair by, `repaired` is `released` again, and a row of its own would read as a repair that didn't help. */
export function modelsOf({ misaligned, released, repaired, shuffled }: Controls): Model[] {
  return [released, misaligned === null ? null : repaired, ...shuffled].filter((model) => model !== null);
}

/** Each model that has controls, the graph's first. */
export function controlledIn({ controls, vectors }: Baseline): { model: string; controls: Controls }[] {
  return [{ model: WITH_GRAPH, controls }, ...vectors].flatMap(({ model, controls }) =>
    controls ? { model, controls } : [],
  );
}

/** `perModel` is what it takes to choose a w. */
export function solvesForControls(side: JoinedSide, perModel: number): number {
  return (misalignedItems(side) ? 2 : 1) * perModel + SHUFFLE_SEEDS.length - 1;
}

/** `released` is the side's model as already fitted, and `settings` are those that it chose among. */
export async function runControls(
  fitter: Fitter,
  side: JoinedSide,
  released: Model | undefined,
  settings: readonly Setting[],
): Promise<Controls> {
  const fit = async (name: string, join: Int32Array, among: readonly Setting[]): Promise<Model | undefined> => {
    const vectors = side.vectorsUnder(join);
    const fullName = side.model === WITH_GRAPH ? name : `${side.model}, ${name}`;
    const model = await fitter.fit(fullName, vectors ? [vectors] : [], among);
    return model && { ...model, name };
  };
  const misaligned = misalignedItems(side);
  const own = bestJoin(side);
  const repaired = misaligned ? await fit('repaired', own, settings) : released && { ...released, name: 'repaired' };
  const strata = side.strata();

  // A w that suits the true join would overstate what a shuffle costs. The first chooses its own, and the rest keep it.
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
