import { type Count, type Counter, counterOf } from '../analysis/counts.ts';
import type { Data } from '../model/data.ts';
import { type Part, pathOf, SPACE_ROLES } from '../model/declarations.ts';
import { promiseOf, splitsOf } from '../model/file-set.ts';
import type { SetPair } from '../model/provenance.ts';
import { rowsPairsOf, vectorPairsOf } from './sets.ts';

/** How many there are of something that both versions of a file set have. */
export interface Size {
  /** As the report's changes call it. */
  what: string;
  /** As a message calls it. */
  plural: string;
  path: string;
  isSplit?: boolean;
  needs: Part[];
  count(data: Data): { now: Count; base: Count };
}

function rowsIn(part: Part): Counter {
  return { needs: [part], count: (data) => ({ rows: data.content(part).rows, distinct: data.content(part).rows }) };
}

function sizeOf(what: string, now: Counter | undefined, base: Counter | undefined, more: Partial<Size> = {}): Size[] {
  if (!now || !base) return [];
  const count: Size['count'] = (data) => ({ now: now.count(data), base: base.count(data) });
  return [
    { what, plural: what, path: pathOf({ part: now.needs[0]! }), needs: [...now.needs, ...base.needs], count, ...more },
  ];
}

export function sizesOf(pair: SetPair): Size[] {
  const { set, earlier } = pair;
  const named = (what: string, thing = what, more?: Partial<Size>): Size[] =>
    sizeOf(what, counterOf(set, thing), counterOf(earlier, thing), { plural: thing, ...more });
  const rows = rowsPairsOf(pair).flatMap(({ what, noun }) => named(what, `${noun}s`));
  const [link, earlierLink] = [set, earlier].map((one) => promiseOf(one, 'link')?.edges.part);
  const vectors = vectorPairsOf(pair).filter(([{ inOwnRow }]) => !inOwnRow);
  const isVectors = vectors.some(([{ part }]) => set.parts.length === 1 && set.parts[0] === part);
  return [
    ...rows,
    ...(rows.length > 0 || isVectors ? [] : named('rows')),
    ...splitsOf(set).flatMap(({ label }) => named(label, label, { isSplit: true })),
    // A table's key has the roles of user and item whatever it holds.
    ...(named('rows').length > 0 ? [] : SPACE_ROLES.flatMap((role) => named(role))),
    ...sizeOf('links', link && rowsIn(link), earlierLink && rowsIn(earlierLink)),
    ...vectors.flatMap(([now, before]) =>
      sizeOf(now.label, rowsIn(now.part), rowsIn(before.part), { plural: 'vectors' }),
    ),
  ];
}
