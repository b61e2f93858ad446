import { groupBy } from '../shared/lists.ts';

export type Versions<Value> = [now: Value, base: Value];

export function bothOf<From, To>(
  [now, base]: Versions<From>,
  convert: (version: From, at: number) => To,
): Versions<To> {
  return [convert(now, 0), convert(base, 1)];
}

/** Pairs things of two versions by one likeness after another, where it fits just one on each side. */
export function pairUp<Thing>(
  [now, base]: Versions<readonly Thing[]>,
  likenesses: readonly ((thing: Thing) => string | undefined)[],
): { pairs: Versions<Thing>[]; added: Thing[]; removed: Thing[] } {
  const [added, removed, partners] = [new Set(now), new Set(base), new Map<Thing, Thing>()];
  for (const likenessOf of likenesses) {
    const [ours, theirs] = [added, removed].map((left) => {
      const alike = groupBy([...left], (thing) => likenessOf(thing) ?? '');
      return new Map(alike.flatMap(([thing, another]) => (another ? [] : [[likenessOf(thing), thing]])));
    });
    for (const [likeness, thing] of ours!) {
      const partner = likeness === undefined ? undefined : theirs!.get(likeness);
      if (partner === undefined) continue;
      partners.set(thing, partner);
      added.delete(thing);
      removed.delete(partner);
    }
  }
  const pairs = now.flatMap((thing): Versions<Thing>[] => (partners.has(thing) ? [[thing, partners.get(thing)!]] : []));
  return { pairs, added: [...added], removed: [...removed] };
}
