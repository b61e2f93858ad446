import type { Edges, FileSet, Space } from '../model/release.ts';
import { column, draftOf, integerGraph, kindOf, pairs, rowsAt, triples } from './declarations.ts';
import type { Draft, Folder, Layout } from './layout.ts';
import { columnsOf, isNumber, most, numberOf } from './sampled-rows.ts';

const MAP_NAME = 'item_index2entity_id.txt';
/** RippleNet's names. Where a folder has both maps, this one goes with its graph. */
const REHASHED_MAP_NAME = 'item_index2entity_id_rehashed.txt';
const REHASHED_GRAPH = /^kg(_part\d+)?_rehashed\.txt$/;

const NUMBERING_NOTE =
  "Its map is not the identity, and `kg_final.txt` may be numbered by the map's rows or by its second column, so the graph was not compared with the ratings. Shipping `kg.txt` settles it.";

interface ItemRows {
  items: Space;
  edges: Edges;
  entityKind: 'integer' | 'name';
  /** Whether each item's entity is its own row number, which is the numbering of `kg_final.txt`. */
  isIdentity: boolean;
}

async function itemRowsAt(folder: Folder, path: string): Promise<ItemRows> {
  const [items, entities] = columnsOf(await folder.peek(path), 2) as [string[], string[]];
  // An ISBN is no number, even if most look like one. What has no digit is a header.
  const isCode = (item: string): boolean => /^0\d/.test(item) || (/\d/.test(item) && !isNumber(item));
  const entityKind = kindOf(entities);
  const part = rowsAt(path, { item: items.some(isCode) ? 'name' : kindOf(items), entity: entityKind });
  return {
    items: { label: 'items', noun: 'item', part, nameColumn: 'item', contiguous: false },
    edges: { label: 'map', noun: 'pair', part, columns: [column('item', 'item'), column('entity', 'entity')] },
    entityKind,
    isIdentity: most(entities.filter(isNumber), (entity, row) => numberOf(entity) === row),
  };
}

/** The graph before its conversion, whose entities are those of the map. */
async function rawGraphIn(folder: Folder, label: string, map: ItemRows | undefined): Promise<Edges | undefined> {
  const rehashed = folder.matching(REHASHED_GRAPH).map(({ path }) => path);
  const paths = rehashed.length > 0 ? rehashed : [folder.find('kg.txt') ?? []].flat();
  if (paths.length === 0) return undefined;
  const kind = map?.entityKind ?? kindOf(columnsOf(await folder.peek(paths[0]!), 3)[0]!);
  return triples(label, { ...rowsAt(paths[0]!, { head: kind, relation: 'name', tail: kind }), paths });
}

/** The text file if it is there, with the array as a copy that must equal it. */
function withCopy(
  folder: Folder,
  stem: string,
  declare: (path: string) => Edges,
): [Edges | undefined, NonNullable<FileSet['copies']>] {
  const [original, copy] = [folder.find(`${stem}.txt`), folder.find(`${stem}.npy`)].flatMap((path) =>
    path ? declare(path) : [],
  );
  return [original, original && copy ? [{ original, copy }] : []];
}

/** Labelled ratings, and a map whose row i gives the entity of item i. */
export const kgcn: Layout = {
  name: 'kgcn',
  looksFor: `${MAP_NAME} or ratings_final.txt`,

  async detect(folder: Folder): Promise<boolean> {
    return folder.find(MAP_NAME, REHASHED_MAP_NAME, 'ratings_final.txt', 'ratings_final.npy') !== undefined;
  },

  async declare(folder: Folder): Promise<Draft[]> {
    const mapPath = folder.find(REHASHED_MAP_NAME, MAP_NAME);
    const map = mapPath === undefined ? undefined : await itemRowsAt(folder, mapPath);
    const [ratings, ratingCopies] = withCopy(folder, 'ratings_final', (path) => {
      const rated = pairs('ratings', rowsAt(path, { user: 'integer', item: 'integer', label: 'label' }), {
        items: map?.items,
      });
      return { ...rated, noun: 'row', columns: [...rated.columns, { name: 'label' }] };
    });
    const [final, graphCopies] = withCopy(folder, 'kg_final', integerGraph);
    const raw = await rawGraphIn(folder, final ? 'raw triples' : 'triples', map);
    // The map's entities are those of kg.txt. The conversion to kg_final.txt renumbers them by row.
    const graph = map?.isIdentity === false ? (raw ?? final) : (final ?? raw);
    const other = graph === raw ? final : raw;
    const renumbered = map?.isIdentity === false && final !== undefined && !raw;
    // Entities that have names are in no graph of numbers, which then can only be numbered by row.
    const mapped = renumbered && map.entityKind === 'name' ? undefined : graph;
    const mayBeByRow = renumbered && mapped !== undefined;
    return [
      draftOf({
        items: map?.items,
        spaces: [],
        // Negatives are no likes, but the file's checks cover them too.
        interactions: ratings && { ...pairs('positives', ratings.part, { items: map?.items }), positiveIn: 'label' },
        graph,
        edges: [ratings, map?.edges, other && { ...other, mayRepeat: true }].filter((edges) => edges !== undefined),
        itemMap: map && { edges: map.edges, graph: mapped, itemsAreRows: true, graphListsEntities: false, mayBeByRow },
        notes: mayBeByRow ? [NUMBERING_NOTE] : [],
        copies: [...ratingCopies, ...graphCopies],
        usualFiles: [
          { name: MAP_NAME, present: map !== undefined },
          { name: 'kg_final.txt', present: graph !== undefined },
          { name: 'ratings_final.txt', present: ratings !== undefined },
        ],
      }),
    ];
  },
};
