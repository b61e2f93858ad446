import { soleRowsByName } from '../analysis/join.ts';
import { BLANK } from '../columns/codebook.ts';
import { RowPairing } from '../columns/row-pairing.ts';
import { counterpartsOf } from '../compare/counterparts.ts';
import type { Data } from '../model/data.ts';
import type { FileSet } from '../model/file-set.ts';
import type { LoadedSpace } from '../model/loaded-space.ts';
import type { Alignment } from '../model/promises.ts';

export interface AlignedSet {
  set: FileSet;
  alignment: Alignment;
}

/** The entity with the item's name and ID, else the one with its name, if neither list repeats that. */
function pairByName(items: LoadedSpace, entities: LoadedSpace, pairing: RowPairing): RowPairing {
  pairing.inOrder([items.names, items.ids], [entities.names, entities.ids]);
  for (const [item, entity] of soleRowsByName(items, entities).entries()) pairing.pair(item, entity);
  return pairing;
}

function listsOf({ alignment }: AlignedSet, data: Data): [items: LoadedSpace, entities: LoadedSpace] {
  return [data.space(alignment.items).joined, data.space(alignment.entities)];
}

/**
 * Pairs items with their own entities, and leaves out what would be a guess. Where a name repeats, an item keeps the
 * entity that it had in the `earlier` version, and a new item takes the new entity of its name.
 */
export function ownEntitiesOf(now: AlignedSet, earlier: AlignedSet | undefined, data: Data): RowPairing {
  const [items, entities] = listsOf(now, data);
  const pairing = new RowPairing(items.rows, entities.rows);
  if (!earlier) return pairByName(items, entities, pairing);
  const [sameItems, sameEntities] = (['items', 'entities'] as const).map((side) =>
    counterpartsOf(
      { set: earlier.set, space: earlier.alignment[side] },
      { set: now.set, space: now.alignment[side] },
      data,
    ),
  ) as [RowPairing, RowPairing];
  ownEntitiesOf(earlier, undefined, data).partners.forEach((entityBefore, itemBefore) => {
    const [item, entity] = [sameItems.partners[itemBefore]!, sameEntities.partners[entityBefore] ?? -1];
    if (items.names[item] === entities.names[entity]) pairing.pair(item, entity);
  });
  const areNew = ({ partnersThere }: RowPairing): Int32Array => partnersThere.map((row) => Number(row < 0));
  // A blank name is no evidence, so blanks get a key that no entity has.
  const areBlank = items.names.map((name) => Number(name === BLANK));
  const [named, namedThere] = [
    [items.names, areBlank],
    [entities.names, new Int32Array(entities.rows)],
  ];
  return pairByName(items, entities, pairing)
    .ifSole([...named, areNew(sameItems)], [...namedThere, areNew(sameEntities)])
    .ifSole(named, namedThere);
}
