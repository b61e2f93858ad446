import { sizeOf } from '../../../analysis/counts.ts';
import { ownersOfRows } from '../../../analysis/positions.ts';
import { chainTo, type Side } from '../../../analysis/sides.ts';
import { NONE } from '../../../columns/codebook.ts';
import type { VectorRows } from '../../../model/content.ts';
import type { Data } from '../../../model/data.ts';
import type { Edges } from '../../../model/declarations.ts';
import { interactionsOf } from '../../../model/file-set.ts';
import type { Position } from '../../../model/promises.ts';
import { promised } from '../../judgement.ts';
import type { Release, Subject } from '../../rule.ts';
import type { Features } from './feature-probe.ts';

/** Vectors, with the interactions of their owners. */
export interface FeaturedSet extends Subject {
  promise: Position;
  /** The first is the one that a model trains on. */
  interactions: readonly Edges[];
  side: Side;
}

/** Each promise of vectors is judged once, by its own set's interactions where it has them. */
export function featuredSetsOf(release: Pick<Release, 'sets'>): FeaturedSet[] {
  const withInteractions = release.sets.filter((set) => interactionsOf(set).length > 0);
  return promised(release, 'position').flatMap(({ set, promise, needs }) => {
    if (!promise.holdsVectors) return [];
    for (const other of withInteractions.includes(set) ? [set, ...withInteractions] : withInteractions) {
      for (const side of ['item', 'user'] as const) {
        const chain = chainTo(promise.owner, other, side, release.sets);
        if (!chain) continue;
        const interactions = interactionsOf(other);
        const { witness } = chain.find((link) => link.witness.by === 'inferred') ?? promise;
        const parts = [...new Set([...needs, ...interactions.map(({ part }) => part)])];
        return { set, name: promise.label, needs: parts, witness, joins: promise, promise, interactions, side };
      }
    }
    return [];
  });
}

function offsetsOf({ promise, interactions, side }: FeaturedSet, owners: Int32Array, data: Data): number[] {
  if (promise.inOwnRow) return [];
  const lacksZero = (): boolean => interactions.every((edges) => !data.edges(edges).by(side)[0].includes(0));
  const countsFromOne = owners[0] === NONE || (owners[0] === 0 && lacksZero());
  const hasSpareRow = 'space' in promise.owner ? owners.at(-1) === NONE : owners.length > sizeOf(promise.owner, data);
  return [...(countsFromOne ? [-1] : []), ...(hasSpareRow ? [1] : [])];
}

export function featuresOf(subject: FeaturedSet, vectors: VectorRows, data: Data): Features {
  const { promise, interactions, side } = subject;
  const owners = ownersOfRows(promise, data);
  return {
    vectors,
    owners,
    interactions: data.edges(interactions[0]!).by(side, side === 'item' ? 'user' : 'item'),
    offsets: offsetsOf(subject, owners, data),
  };
}
