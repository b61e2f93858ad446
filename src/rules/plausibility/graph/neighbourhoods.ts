import { CodeIndex, densify } from '../../../columns/code-index.ts';
import type { Code } from '../../../columns/codebook.ts';
import { Groups } from '../../../columns/groups.ts';
import { gatherOr, IntColumn, rowNumbers } from '../../../columns/int-column.ts';
import { countEach } from '../../../shared/lists.ts';
import type { Random } from '../../../shared/random.ts';
import { ownsPair } from '../statistics/sampling.ts';

/** Equally long: the items that have users and an entity, and those entities. */
export interface ItemEntities {
  items: Int32Array;
  entities: Int32Array;
}

/** Which of an item's links to follow: those to an entity with at most so many items, and perhaps of one relation only. */
export interface View {
  mostItems: number;
  relation?: Code;
}

/** Draws of a related item, for each item. */
const DRAWS = 32;

/** The columns item, relation and entity. Each row is a link, which says that an item has an entity as its neighbour. */
function linksOf(triples: readonly Int32Array[], linked: ItemEntities, tailsApart: boolean): Int32Array[] {
  const [heads, relations, tails] = triples as [Int32Array, Int32Array, Int32Array];
  const byEntity = new CodeIndex(linked.entities);
  const itemsAt = (ends: Int32Array): Int32Array => gatherOr(linked.items, byEntity.rowsOf(ends), -1);
  const [headItems, tailItems] = [itemsAt(heads), tailsApart ? new Int32Array(tails.length).fill(-1) : itemsAt(tails)];
  const links = [0, 1, 2].map(() => new IntColumn(2 * heads.length));
  const link = (item: number, relation: Code, entity: Code): void => {
    links[0]!.push(item);
    links[1]!.push(relation);
    links[2]!.push(entity);
  };
  for (let row = 0; row < heads.length; row++) {
    if (headItems[row]! >= 0) link(headItems[row]!, relations[row]!, tails[row]!);
    // Where both ends are items, the tail counts among its own entity's items, which relates the two.
    if (tailItems[row]! >= 0) link(tailItems[row]!, relations[row]!, headItems[row]! >= 0 ? tails[row]! : heads[row]!);
  }
  return links.map((column) => column.finish());
}

/** Drops repeats in place, so that a triple and its inverse don't make a neighbour look twice as common. */
function withoutRepeats(groups: Groups, items: number): Groups {
  const { count, starts, values } = groups;
  const lastGroup = new Int32Array(items).fill(-1);
  let kept = 0;
  for (let group = 0, at = 0; group < count; group++) {
    for (; at < starts[group + 1]!; at++) {
      if (lastGroup[values[at]!] === group) continue;
      lastGroup[values[at]!] = group;
      values[kept++] = values[at]!;
    }
    starts[group + 1] = kept;
  }
  return groups;
}

/** Which items the graph relates: those that are linked to the same entity, in either direction, or to each other. */
export class Neighbourhoods {
  readonly #linksByItem: Groups;
  readonly #itemsByEntity: Groups;
  /** By link. */
  readonly #entities: Int32Array;
  readonly #relations: Int32Array;

  constructor(triples: readonly Int32Array[], linked: ItemEntities, itemCount: number, tailsApart: boolean) {
    const [items, relations, neighbours] = linksOf(triples, linked, tailsApart) as [Int32Array, Int32Array, Int32Array];
    const entities = densify([neighbours]);
    this.#entities = entities.columns[0]!;
    this.#relations = relations;
    this.#linksByItem = new Groups(items, rowNumbers(items.length), itemCount);
    this.#itemsByEntity = withoutRepeats(new Groups(this.#entities, items, entities.size), itemCount);
  }

  hasRelatives(item: number): boolean {
    const { starts, values } = this.#linksByItem;
    for (let at = starts[item]!; at < starts[item + 1]!; at++) if (this.#itemsAt(values[at]!) > 1) return true;
    return false;
  }

  /** The relations by which items are related, with the most used first. */
  relations(): Code[] {
    const uses = countEach(this.#relations.filter((_, link) => this.#itemsAt(link) > 1));
    return [...uses].sort(([, left], [, right]) => right - left).map(([relation]) => relation);
  }

  /** Some of the items that `view` relates to `item`. No pair is ever given for both of its items. */
  drawRelatives(item: number, view: View, random: Random): number[] {
    const entities = this.#entitiesInView(item, view);
    const members = this.#itemsByEntity;
    const relatives: number[] = [];
    for (let draw = 0; draw < DRAWS && entities.length > 0; draw++) {
      const entity = entities[random.below(entities.length)]!;
      const other = members.values[members.starts[entity]! + random.below(members.sizeOf(entity))]!;
      if (other !== item && ownsPair(item, other) && !relatives.includes(other)) relatives.push(other);
    }
    return relatives;
  }

  #entitiesInView(item: number, { mostItems, relation }: View): number[] {
    const { starts, values } = this.#linksByItem;
    const entities: number[] = [];
    for (let at = starts[item]!; at < starts[item + 1]!; at++) {
      const link = values[at]!;
      const items = this.#itemsAt(link);
      if (items < 2 || items > mostItems) continue;
      if (relation === undefined || relation === this.#relations[link]) entities.push(this.#entities[link]!);
    }
    return entities;
  }

  #itemsAt(link: number): number {
    return this.#itemsByEntity.sizeOf(this.#entities[link]!);
  }
}
