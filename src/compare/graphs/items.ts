// How items reach a graph: through a map, or by their own IDs.
import { CodeIndex, distinctOf } from '../../columns/code-index.ts';
import { type Code, NONE } from '../../columns/codebook.ts';
import { boundsOf, concatenate, gatherOr, rowNumbers } from '../../columns/int-column.ts';
import type { Locate } from '../../columns/row-origins.ts';
import type { Data } from '../../model/data.ts';
import type { Part } from '../../model/declarations.ts';
import { interactionsOf, promiseOf } from '../../model/file-set.ts';
import type { Link } from '../../model/promises.ts';
import type { SetPair } from '../../model/provenance.ts';
import { bothOf, type Versions } from '../versions.ts';
import type { Hints } from './compared-rows.ts';
import type { IdRows } from './id-rows.ts';

/** Each item, holding its entity. */
export function linksIn(
  { edges, itemsAreRows }: Link,
  data: Data,
): { ids: Int32Array; values: Int32Array; shown: Int32Array; locate: Locate } {
  const links = data.edges(edges);
  const [items, entities] = links.by('item', 'entity');
  return {
    ids: itemsAreRows ? rowNumbers(links.rows) : items,
    values: entities,
    shown: entities,
    locate: links.locate,
  };
}

export function linksOf({ set, earlier }: SetPair): Versions<Link> | undefined {
  const [now, before] = [promiseOf(set, 'link'), promiseOf(earlier, 'link')];
  if (!now || !before || now.itemsAreRows !== before.itemsAreRows) return undefined;
  // A map's order says nothing until some file is numbered by it.
  const isOrderUsed = now.mayBeByRow === true || interactionsOf(set).length > 0;
  return bothOf([now, before], (link) => (link.itemsAreRows && !isOrderUsed ? { ...link, itemsAreRows: false } : link));
}

/** Items may have no interaction, but they are numbered from 0. */
export function itemTest(interactions: IdRows, data: Data): (id: Code) => boolean {
  const items = concatenate(interactions.compared(data).versions.map(({ columns }) => columns[0]!));
  const [index, [least, most]] = [new CodeIndex(items), boundsOf(items)];
  const isDense = least >= 0 && index.distinct * 2 > most;
  return (id) => (isDense ? id >= 0 && id <= most : index.has(id));
}

/** What the graph's renumbering would be if each item still had its own entity. */
export function itemHints(
  links: Versions<Link> | undefined,
  interactions: IdRows | undefined,
): { needs: Part[]; of(data: Data): Hints } | undefined {
  const needs = [...(links ?? []).map(({ edges }) => edges.part), ...(interactions?.needs ?? [])];
  const originsOf = (items: Int32Array, data: Data): Int32Array =>
    interactions?.compared(data).isRecognisable ? interactions.compared(data).originsOf(0, items) : items;
  const byId = (data: Data): Hints => {
    const [items] = interactions!.compared(data).versions[0].columns;
    const ids = distinctOf(items!);
    return { guesses: [{ side: 0, ids, origins: originsOf(ids, data) }], isMain: itemTest(interactions!, data) };
  };
  const byLink = (data: Data): Hints => {
    const [now, base] = bothOf(links!, (link) => linksIn(link, data));
    const origins = gatherOr(base.values, new CodeIndex(base.ids).rowsOf(originsOf(now.ids, data)), NONE);
    const linked = new CodeIndex(concatenate([now.values, base.values]));
    return { guesses: [{ side: 0, ids: now.values, origins }], isMain: (id) => linked.has(id) };
  };
  return links || interactions ? { needs, of: links ? byLink : byId } : undefined;
}
