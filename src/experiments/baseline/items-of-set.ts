import { NONE } from '../../columns/codebook.ts';
import { rowNumbers } from '../../columns/int-column.ts';
import type { Data } from '../../model/data.ts';
import { columnOf, listOf, type Part, type Space } from '../../model/declarations.ts';
import { type FileSet, graphOf, promiseOf, spaceOf } from '../../model/file-set.ts';
import type { Link } from '../../model/promises.ts';
import type { OpenRelease } from '../../release/open-release.ts';
import { refuseWhatCannotFit } from '../solver/capacity.ts';
import { pairsOf } from './choose-set.ts';
import type { Dataset, Graph } from './dataset.ts';
import { readItemTypes } from './item-types.ts';
import { idsByName } from './joined-sides.ts';
import { Numbering } from './numbering.ts';

export interface Items extends Pick<Dataset, 'graph' | 'types'> {
  numbering: Numbering;
  list: Space | undefined;
  /** The parts that were loaded. */
  parts: Part[];
}

/** The entity's code for each item, or NONE. */
function mappedEntities({ edges, itemsAreRows }: Link, items: Numbering, data: Data): Int32Array {
  const [mapped, entities] = data.edges(edges).by('item', 'entity');
  const codes = new Int32Array(items.size).fill(NONE);
  for (const [row, entity] of entities.entries()) {
    const item = items.of(itemsAreRows ? row : mapped[row]!);
    if (item >= 0) codes[item] = entity;
  }
  return codes;
}

function graphOfSet(set: FileSet, items: Numbering, data: Data): Graph | undefined {
  const [graph, link] = [promiseOf(set, 'graph'), promiseOf(set, 'link')];
  if (!graph) return undefined;
  const [heads, relations, tails] = data.edges(graph.edges).distinct.by('head', 'relation', 'tail');
  const asHead = new Numbering(graph.tailsApart ? [heads] : [heads, tails]);
  const asTail = graph.tailsApart ? new Numbering([tails]) : asHead;
  const firstTail = graph.tailsApart ? asHead.size : 0;
  const byName = link ? undefined : idsByName(promiseOf(set, 'aligned'), items.codes, data);
  return {
    entities: firstTail + asTail.size,
    heads: asHead.all(heads),
    relations: new Numbering([relations]).all(relations),
    tails: asTail.all(tails).map((tail) => firstTail + tail),
    // A map that doesn't lead into the graph leaves it numbered as the items are.
    released: asHead.all(link?.graph ? mappedEntities(link, items, data) : items.codes),
    repaired: byName && asHead.all(byName),
  };
}

/** The items that the release declares, with interactions or not: those of its list, or the columns of its matrix. */
function declaredItems(set: FileSet, list: Space | undefined, data: Data): Int32Array {
  if (list) return data.space(list).ids;
  const { part } = pairsOf(set)[0]!;
  const width = part.reading.format === 'matrix' ? (data.content(part).shape?.[1] ?? 0) : 0;
  refuseWhatCannotFit(width, 1);
  return rowNumbers(width);
}

/** Numbers a set's items, and joins them to its graph. `typesPath` is a table of each item's type. */
export async function itemsOfSet(release: OpenRelease, set: FileSet, typesPath?: string): Promise<Items> {
  const { data } = release;
  const [graph, alignment, link] = [graphOf(set), promiseOf(set, 'aligned'), promiseOf(set, 'link')];
  const pairs = pairsOf(set);
  const list = listOf(columnOf(pairs[0]!, 'item')!) ?? spaceOf(set, 'items');
  const joining = graph ? [graph, alignment?.items, alignment?.entities, link?.edges] : [];
  const parts = [...pairs, list, ...joining].flatMap((declared) => declared?.part ?? []);
  await release.loadWhole(parts);

  const used = pairs.flatMap((edges) => data.edges(edges).by('item'));
  const numbering = new Numbering([declaredItems(set, list, data), ...used]);
  const types =
    typesPath === undefined
      ? undefined
      : await readItemTypes(typesPath, numbering.codes, list && data.space(list), data.codebook);
  return { numbering, list, parts, graph: graphOfSet(set, numbering, data), types };
}
