import { IntColumn } from '../../src/columns/int-column.ts';
import type { Random } from '../../src/shared/random.ts';
import type { Size } from './interactions.ts';
import type { GraphName, Pair } from './model.ts';
import type { Tastes } from './tastes.ts';

/** In the order in which they are numbered. Each graph lists the kinds up to its `lastKind`. */
function countsOf({ users, items }: Size, tastes: number) {
  const perItem = (share: number): number => Math.ceil(items * share);
  return {
    item: items,
    owner: perItem(0.2),
    task: tastes,
    licence: Math.min(12, perItem(0.2)),
    tag: perItem(0.5),
    dataset: items,
    paper: perItem(0.8),
    user: Math.min(users >> 1, perItem(0.5)),
    space: perItem(8),
    account: perItem(20),
    collection: perItem(8),
  };
}
export type Kind = keyof ReturnType<typeof countsOf>;

interface Link {
  /** Where there are several, the tail decides which one a fact has. */
  relations: readonly string[];
  from: Kind;
  to: Kind;
  /** How many facts each `from` has, on average. */
  each: number;
  loyalty: number;
  /** Whether `to` is the head. */
  backward?: boolean;
}

const LINEAGE: Link[] = [
  { relations: ['finetuned_from', 'adapter_of', 'quantized_from'], from: 'item', to: 'item', each: 2, loyalty: 0.9 },
];
const PUBLISHING: Link[] = [
  { relations: ['publishes'], from: 'item', to: 'owner', each: 1, loyalty: 0.9, backward: true },
];
const FIRST_HOP: Link[] = [
  { relations: ['has_task'], from: 'item', to: 'task', each: 1, loyalty: 0.95 },
  { relations: ['has_licence'], from: 'item', to: 'licence', each: 1, loyalty: 0 },
  { relations: ['has_tag'], from: 'item', to: 'tag', each: 5, loyalty: 0.8 },
  { relations: ['trained_on'], from: 'item', to: 'dataset', each: 2, loyalty: 0.9 },
  { relations: ['cites'], from: 'item', to: 'paper', each: 1, loyalty: 0.9 },
  { relations: ['uses'], from: 'space', to: 'item', each: 2.5, loyalty: 0.85 },
  { relations: ['follows'], from: 'user', to: 'owner', each: 2, loyalty: 0.8 },
];
const SECOND_HOP: Link[] = [
  { relations: ['stars'], from: 'account', to: 'space', each: 1.6, loyalty: 0.8 },
  { relations: ['member_of'], from: 'account', to: 'owner', each: 1, loyalty: 0.8 },
  { relations: ['contains'], from: 'collection', to: 'dataset', each: 2, loyalty: 0.8 },
  { relations: ['curated_by'], from: 'collection', to: 'account', each: 1, loyalty: 0.8 },
  { relations: ['filed_under'], from: 'space', to: 'tag', each: 1, loyalty: 0.8 },
  { relations: ['written_by'], from: 'paper', to: 'account', each: 3, loyalty: 0.8 },
];

const GRAPHS: Record<GraphName, { links: Link[]; lastKind: Kind }> = {
  homo: { links: LINEAGE, lastKind: 'item' },
  publish: { links: PUBLISHING, lastKind: 'owner' },
  '1hop': { links: [...LINEAGE, ...PUBLISHING, ...FIRST_HOP], lastKind: 'space' },
  '2hop': { links: [...LINEAGE, ...PUBLISHING, ...FIRST_HOP, ...SECOND_HOP], lastKind: 'collection' },
};

/** The facts of one link. Entities are numbered kind after kind, so an item's entity has the item's index. */
export interface LinkFacts {
  relations: readonly string[];
  heads: Int32Array;
  tails: Int32Array;
}

export interface KindRange {
  kind: Kind;
  first: number;
  count: number;
}

const MOST_DRAWS = 8;

/** All that is true in one release. Each graph is a part of it. */
export class Facts {
  readonly #ranges = new Map<Kind, KindRange>();
  readonly #drawn = new Map<Link, LinkFacts>();

  /** Links are drawn in one order, so that a graph doesn't depend on which others were asked for. */
  constructor(size: Size, graphs: readonly GraphName[], tastes: Tastes, random: Random) {
    let first = 0;
    for (const [kind, count] of Object.entries(countsOf(size, tastes.count)) as [Kind, number][]) {
      this.#ranges.set(kind, { kind, first, count });
      first += count;
    }
    const wanted = new Set([...PUBLISHING, ...graphs.flatMap((name) => GRAPHS[name].links)]);
    const { links } = GRAPHS['2hop'];
    const last = links.findLastIndex((link) => wanted.has(link));
    for (const link of links.slice(0, last + 1)) this.#drawn.set(link, this.#draw(link, tastes, random));
  }

  kindsOf(graph: GraphName): KindRange[] {
    const { first } = this.#ranges.get(GRAPHS[graph].lastKind)!;
    return [...this.#ranges.values()].filter((range) => range.first <= first);
  }

  linksOf(graph: GraphName): LinkFacts[] {
    return GRAPHS[graph].links.map((link) => this.#drawn.get(link)!);
  }

  countOf(kind: Kind): number {
    return this.#ranges.get(kind)!.count;
  }

  /** The head and the tail of each fact of a relation, as indices within their kinds. */
  pairsOf(relation: string): Pair[] {
    const [{ from, to, backward }, { relations, heads, tails }] = [...this.#drawn].find(([link]) =>
      link.relations.includes(relation),
    )!;
    const [firstHead, firstTail] = (backward ? [to, from] : [from, to]).map((kind) => this.#ranges.get(kind)!.first);
    return Array.from(heads, (head, fact): Pair => [head - firstHead!, tails[fact]! - firstTail!]).filter(
      (_, fact) => relations[tails[fact]! % relations.length] === relation,
    );
  }

  ownerOf(item: number): number {
    return this.#drawn.get(PUBLISHING[0]!)!.heads[item]! - this.#ranges.get('owner')!.first;
  }

  #draw({ relations, each, loyalty, backward, ...link }: Link, tastes: Tastes, random: Random): LinkFacts {
    const from = this.#ranges.get(link.from)!;
    const to = this.#ranges.get(link.to)!;
    const [sources, targets] = [new IntColumn(from.count * each * 1.1), new IntColumn(from.count * each * 1.1)];
    for (let index = 0; index < from.count; index++) {
      const wanted = Math.floor(each + random.next());
      // Taking the target of the same index first leaves no entity without a fact.
      const picked = from !== to && index < to.count ? [index] : [];
      for (let draws = 0; picked.length < wanted && draws < wanted * MOST_DRAWS; draws++) {
        let target = tastes.near(index, to.count, loyalty);
        if (from === to && target === index) target = (index + tastes.count) % to.count;
        if (!picked.includes(target)) picked.push(target);
      }
      for (const target of picked) {
        sources.push(from.first + index);
        targets.push(to.first + target);
      }
    }
    const [heads, tails] = backward ? [targets, sources] : [sources, targets];
    return { relations, heads: heads.finish(), tails: tails.finish() };
  }
}
