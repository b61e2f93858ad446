import type { Edges, FileSet, Space } from '../model/release.ts';
import { column, draftOf, integerGraph, pairs, rowsAt, triples } from './declarations.ts';
import type { Draft, Folder, Layout } from './layout.ts';

const MAP_NAME = 'item_index2entity_id.txt';

interface ItemRows {
  items: Space;
  edges: Edges;
  /** Whether each item's entity is its own row number, which is the numbering of `kg_final.txt`. */
  isIdentity: boolean;
}

async function itemRowsAt(folder: Folder, path: string): Promise<ItemRows> {
  const lines = await folder.peek(path);
  const rows = lines
    .map((line) => line.split(/[\s,;|"]+/).filter(Boolean))
    .filter((cells) => /^\d/.test(cells.at(-1) ?? '') && cells.length > 1);
  const numbered = rows.filter((cells) => /^\d+(\.0+)?$/.test(cells[0]!)).length > rows.length - 2;
  const part = rowsAt(path, { item: numbered ? 'integer' : 'name', entity: 'integer' });
  return {
    items: { label: 'items', noun: 'item', part, nameColumn: 'item', contiguous: false },
    edges: { label: 'map', noun: 'pair', part, columns: [column('item', 'item'), column('entity', 'entity')] },
    isIdentity: rows.filter((cells, row) => Number(cells.at(-1)) === row).length * 2 > rows.length,
  };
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
    return folder.find(MAP_NAME, 'ratings_final.txt', 'ratings_final.npy') !== undefined;
  },

  async declare(folder: Folder): Promise<Draft[]> {
    const mapPath = folder.find(MAP_NAME);
    const map = mapPath === undefined ? undefined : await itemRowsAt(folder, mapPath);
    const [ratings, ratingCopies] = withCopy(folder, 'ratings_final', (path) => {
      const rated = pairs('ratings', rowsAt(path, { user: 'integer', item: 'integer', label: 'label' }), {
        items: map?.items,
      });
      return { ...rated, noun: 'row', columns: [...rated.columns, { name: 'label' }] };
    });
    const [final, graphCopies] = withCopy(folder, 'kg_final', integerGraph);
    const rawPath = folder.find('kg.txt');
    const raw =
      rawPath === undefined
        ? undefined
        : triples(
            final ? 'raw triples' : 'triples',
            rowsAt(rawPath, { head: 'integer', relation: 'name', tail: 'integer' }),
          );
    // The map's entities are those of kg.txt. The conversion to kg_final.txt renumbers them by row.
    const graph = map?.isIdentity === false ? (raw ?? final) : (final ?? raw);
    const other = graph === raw ? final : raw;
    return [
      draftOf({
        items: map?.items,
        spaces: [],
        // Negatives are no likes, but the file's checks cover them too.
        interactions: ratings && { ...pairs('positives', ratings.part, { items: map?.items }), positiveIn: 'label' },
        graph,
        edges: [ratings, map?.edges, other && { ...other, mayRepeat: true }].filter((edges) => edges !== undefined),
        itemMap: map && { edges: map.edges, graph, itemsAreRows: true, graphListsEntities: false },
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
