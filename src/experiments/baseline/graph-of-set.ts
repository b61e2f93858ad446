import { NONE } from '../../model/codebook.ts';
import type { Data } from '../../model/data.ts';
import { ownEntityRows } from '../../model/join.ts';
import type { FileSet, ItemMap } from '../../model/release.ts';
import type { Graph } from './dataset.ts';
import { Numbering } from './numbering.ts';

/** The entity's code for each item, or NONE. */
function mappedEntities({ edges, itemsAreRows }: ItemMap, items: Numbering, data: Data): Int32Array {
  const [mapped, entities] = data.edges(edges).columns;
  const codes = new Int32Array(items.size).fill(NONE);
  for (const [row, entity] of entities!.entries()) {
    const item = items.of(itemsAreRows ? row : mapped![row]!);
    if (item >= 0) codes[item] = entity;
  }
  return codes;
}

function entitiesByName({ alignment, itemMap }: FileSet, items: Numbering, data: Data): Int32Array | undefined {
  if (!alignment?.byName || itemMap) return undefined;
  const [listed, entities] = [data.space(alignment.items), data.space(alignment.entities)];
  const own = ownEntityRows(listed, entities);
  // With no name in common, the two lists name different things, and a join would only empty the graph.
  if (own.every((row) => row < 0)) return undefined;
  return items.codes.map((id) => entities.ids[own[listed.byId.rowOf(id)] ?? -1] ?? NONE);
}

export function graphOfSet(set: FileSet, items: Numbering, data: Data): Graph | undefined {
  if (!set.graph) return undefined;
  const [heads, relations, tails] = data.edges(set.graph).distinct.columns as [Int32Array, Int32Array, Int32Array];
  const asHead = new Numbering(set.tailsApart ? [heads] : [heads, tails]);
  const asTail = set.tailsApart ? new Numbering([tails]) : asHead;
  const firstTail = set.tailsApart ? asHead.size : 0;
  const byName = entitiesByName(set, items, data);
  return {
    entities: firstTail + asTail.size,
    heads: asHead.all(heads),
    relations: new Numbering([relations]).all(relations),
    tails: asTail.all(tails).map((tail) => firstTail + tail),
    released: asHead.all(set.itemMap ? mappedEntities(set.itemMap, items, data) : items.codes),
    repaired: byName && asHead.all(byName),
  };
}
