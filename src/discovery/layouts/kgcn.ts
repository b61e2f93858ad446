import { cellsAt, isNumber, most, numberOf } from '../../formats/dialect/values.ts';
import type { Reading } from '../../model/reading.ts';
import type { SetSpec } from '../tables/set-spec.ts';
import type { TableFiles } from '../tables/spec.ts';
import type { Folder } from './folder.ts';
import { type FolderSettings, type Layout, setIn } from './layout.ts';
import {
  graphOf,
  INTEGER_TRIPLES,
  keyedBy,
  kindOf,
  LABELLED_PAIRS,
  PAIR,
  ROWS,
  rowsOf,
  TRIPLE,
  tableIf,
} from './usual-tables.ts';

const MAP_STEM = 'item_index2entity_id';
/** RippleNet's names. Where a folder has both maps, this one goes with its graph. */
const REHASHED_MAP_STEM = 'item_index2entity_id_rehashed';
const REHASHED_GRAPH = /^kg(_part\d+)?_rehashed\.txt$/;

const NUMBERING_NOTE =
  "Its map is not the identity, and `kg_final.txt` may be numbered by the map's rows or by its second column, so the graph was not compared with the ratings. Shipping `kg.txt` settles it.";

interface ItemRows {
  files: TableFiles;
  entityKind: 'integer' | 'name';
  /** Whether each item's entity is its own row number, which is the numbering of `kg_final.txt`. */
  isIdentity: boolean;
}

async function itemRowsAt(folder: Folder, path: string): Promise<ItemRows> {
  const { rows } = await folder.sample(path);
  const [items, entities] = [cellsAt(rows, 0), cellsAt(rows, 1)];
  // An ISBN is no number, even if most look like one.
  const isCode = (item: string): boolean => /^0\d/.test(item) || (/\d/.test(item) && !isNumber(item));
  const entityKind = kindOf(entities);
  const reading = rowsOf({ item: items.some(isCode) ? 'name' : kindOf(items), entity: entityKind });
  return {
    files: { paths: [path], reading },
    entityKind,
    isIdentity: most(entities.filter(isNumber), (entity, row) => numberOf(entity) === row),
  };
}

/** The graph before its conversion, whose entities are those of the map. */
async function rawGraphIn(folder: Folder, map: ItemRows | undefined): Promise<TableFiles | undefined> {
  const rehashed = folder.pathsLike(REHASHED_GRAPH);
  const paths = rehashed.length > 0 ? rehashed : [folder.findText('kg') ?? []].flat();
  if (paths.length === 0) return undefined;
  const kind = map?.entityKind ?? kindOf(cellsAt((await folder.sample(paths[0]!)).rows, 0));
  return { paths, reading: rowsOf({ head: kind, relation: 'name', tail: kind }) };
}

/** The text file if it is there, with the array as a copy that must equal it. */
function withCopy(folder: Folder, stem: string, reading: Reading): TableFiles | undefined {
  const [path, ...copies] = [folder.findText(stem) ?? [], folder.find(`${stem}.npy`) ?? []].flat();
  return path === undefined ? undefined : { paths: [path], reading, copies };
}

export function isKgcn(folder: Folder): boolean {
  return (
    (folder.findText(MAP_STEM, REHASHED_MAP_STEM, 'ratings_final') ?? folder.find('ratings_final.npy')) !== undefined
  );
}

/** Labelled ratings, and a map whose row i gives the entity of item i. */
export const kgcn: Layout = {
  name: 'kgcn',
  looksFor: `${MAP_STEM}.txt or ratings_final.txt`,

  async find(folder: Folder, settings?: FolderSettings): Promise<SetSpec[]> {
    if (!settings && !isKgcn(folder)) return [];
    const mapPath = folder.findText(REHASHED_MAP_STEM, MAP_STEM);
    const map = mapPath === undefined ? undefined : await itemRowsAt(folder, mapPath);
    const ratings = withCopy(folder, 'ratings_final', LABELLED_PAIRS);
    const [final, raw] = [withCopy(folder, 'kg_final', INTEGER_TRIPLES), await rawGraphIn(folder, map)];
    // The map's entities are those of kg.txt. The conversion to kg_final.txt renumbers them by row.
    const [graph, other] = (map?.isIdentity === false ? [raw, final] : [final, raw]).filter(Boolean);
    const nameOf = (files?: TableFiles): string => (files === raw && final ? 'raw triples' : 'triples');
    const renumbered = map?.isIdentity === false && final !== undefined && !raw;
    // Entities that have names are in no graph of numbers, which then can only be numbered by row.
    const leadsToGraph = !(renumbered && map.entityKind === 'name');
    const mayBeByRow = renumbered && leadsToGraph;
    const items = tableIf('map', [map?.files], {
      lists: 'items',
      nameColumn: 'item',
      key: ['item', 'entity'],
      holds: { kind: 'link', leadsToGraph, itemsAreRows: true, graphListsEntities: false, mayBeByRow },
    });
    const tables = [
      ...(graph ? [{ ...graphOf(graph, []), name: nameOf(graph) }] : []),
      ...tableIf('ratings', [ratings], { ...keyedBy([...PAIR, 'label'], items), holds: { kind: 'interactions' } }),
      ...items,
      ...tableIf(nameOf(other), [other], { key: TRIPLE, holds: ROWS }),
    ];
    const usualFiles = [
      { name: `${MAP_STEM}.txt`, present: map !== undefined },
      { name: 'kg_final.txt', present: graph !== undefined },
      // A release with only `kg.txt` leaves the ratings to be downloaded and converted.
      ...(final ? [{ name: 'ratings_final.txt', present: ratings !== undefined }] : []),
    ];
    return [setIn(folder, 'kgcn', { tables, usualFiles, notes: mayBeByRow ? [NUMBERING_NOTE] : [] })];
  },
};
