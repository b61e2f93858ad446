import { ownEntityRows } from '../../analysis/join.ts';
import { NONE } from '../../columns/codebook.ts';
import { gatherOr } from '../../columns/int-column.ts';
import type { Data } from '../../model/data.ts';
import type { Alignment } from '../../model/promises.ts';
import type { Dense } from '../solver/dense.ts';
import type { Sparse } from '../solver/sparse.ts';
import type { Dataset, Graph, ItemVectors, Join } from './dataset.ts';
import { vectorModelName, WITH_GRAPH } from './model-names.ts';
import { strataOf, typesFromTriples, vectorStrataOf } from './shuffle.ts';
import { graphVectors } from './tf-idf.ts';

/** Side information that items reach through a join, which may be wrong, and which the controls repair and shuffle. */
export interface JoinedSide extends Join {
  model: string;
  /** The source of S under a join. Undefined where S would be all zeros. */
  vectorsUnder(join: Int32Array): Sparse | Dense | undefined;
  /** The groups of items within which a shuffle stays. */
  strata(): number[][];
}

export const bestJoin = ({ released, repaired }: Join): Int32Array => repaired ?? released;

/** For each item, the ID that has its name on the other side. Undefined where no names join the two. */
export function idsByName(alignment: Alignment | undefined, ids: Int32Array, data: Data): Int32Array | undefined {
  if (!alignment?.byName) return undefined;
  const [listed, entities] = [data.space(alignment.items), data.space(alignment.entities)];
  const own = ownEntityRows(listed, entities);
  // With no name in common, the two lists name different things, and a join would leave every item with nothing.
  if (own.every((row) => row < 0)) return undefined;
  return gatherOr(entities.ids, gatherOr(own, listed.byId.rowsOf(ids), -1), NONE);
}

/** Null when the release has no names to repair by. */
export function misalignedItems({ released, repaired }: Join): number | null {
  return repaired ? repaired.filter((own, item) => own !== released[item]).length : null;
}

export const itemsWithAny = (join: Int32Array): number => join.filter((own) => own >= 0).length;

export function graphSide(graph: Graph, types: Int32Array | undefined): JoinedSide {
  return {
    model: WITH_GRAPH,
    released: graph.released,
    repaired: graph.repaired,
    vectorsUnder: (join) => graphVectors(graph, join),
    strata: () => strataOf(graph, bestJoin(graph), types),
  };
}

export function vectorSide(own: ItemVectors, { vectors = [], graph, types }: Dataset): JoinedSide {
  const { label, width, values, released, repaired } = own;
  return {
    model: vectorModelName(label, vectors.length),
    released,
    repaired,
    vectorsUnder: (rowOfItem) => (itemsWithAny(rowOfItem) > 1 ? { width, values, rowOfItem } : undefined),
    strata: () => vectorStrataOf(bestJoin(own), types ?? (graph && typesFromTriples(graph, bestJoin(graph)))),
  };
}
