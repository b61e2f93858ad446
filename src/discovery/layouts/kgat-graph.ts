// The lists and the graph of a `kgat` set.

import { cellsAt } from '../../formats/dialect/values.ts';
import { ROLE_NOUNS, SPACE_ROLES } from '../../model/declarations.ts';
import { extensionOf } from '../split-names.ts';
import type { TableSpec } from '../tables/spec.ts';
import { tableOfIds, tableOfNames } from './converted.ts';
import type { Folder } from './folder.ts';
import type { FolderSettings } from './layout.ts';
import { graphOf, INTEGER_TRIPLES, kindOf, listAt, rowsOf, TRIPLE } from './usual-tables.ts';

const NAME_SETTING = '`item-name-column` (1, 3 or none) on the file set';

/** Under another extension than the usual one, a name may belong to any table, so the file must also look the part. */
async function fileOfIds(folder: Folder, stem: string, width: number): Promise<string | undefined> {
  const path = folder.findText(stem);
  if (path === undefined || extensionOf(path) === 'txt') return path;
  const { rows } = await folder.sample(path);
  const numeric = [0, 1, 2].filter((at) => rows[0]?.[at] !== undefined && kindOf(cellsAt(rows, at)) === 'integer');
  const own = await folder.widthOf(path);
  return own >= width && own <= 3 && numeric.length >= width - 1 ? path : undefined;
}

export async function listsIn(folder: Folder, settings: FolderSettings = {}): Promise<TableSpec[]> {
  const lists: TableSpec[] = [];
  for (const role of SPACE_ROLES) {
    const path = await fileOfIds(folder, `${ROLE_NOUNS[role]}_list`, 2);
    // Inference reads bare names by their lines. Beside a graph they must block the join, and not pass it by.
    if (path !== undefined && !hasFinalGraph(folder) && (await folder.widthOf(path)) === 1) continue;
    const converted = path === undefined ? folder.findTable(`${ROLE_NOUNS[role]}_list`) : undefined;
    const reading = converted && (await tableOfNames(folder, converted));
    if (reading) lists.push(listAt(role, converted, reading));
    else if (path) lists.push(listAt(role, path, { format: 'id-list', columns: settings.lists?.[role] }));
  }
  const [items, entities] = ['items', 'entities'].map((role) => lists.find(({ name }) => name === role));
  const names = { areSame: settings['item-name-column'] !== 'none', setting: NAME_SETTING };
  if (items && settings['item-name-column'] !== 1) items.joinColumn = 'joinName';
  if (items) entities?.joins.push({ by: 'position', to: 'items', names });
  return lists;
}

export function hasFinalGraph(folder: Folder): boolean {
  return (folder.findText('kg_final') ?? folder.findTable('kg_final')) !== undefined;
}

export async function hasLists(folder: Folder): Promise<boolean> {
  return (await listsIn(folder)).filter(({ name }) => name !== 'relations').length >= (hasFinalGraph(folder) ? 1 : 2);
}

/** Unlike `kg_final.txt`, a `kg.txt` may spell its relations out. */
export async function graphIn(folder: Folder, lists: readonly TableSpec[]): Promise<TableSpec[]> {
  const entities = lists.filter(({ name }) => name === 'entities');
  const numbering = { tailsApart: !hasFinalGraph(folder) && entities.length === 0 };
  const final = await fileOfIds(folder, 'kg_final', 3);
  const path = final ?? (await fileOfIds(folder, 'kg', 3));
  if (path === undefined) {
    const converted = folder.findTable('kg_final');
    const reading = converted && (await tableOfIds(folder, converted, TRIPLE));
    return reading ? [graphOf({ paths: [converted], reading }, lists, numbering)] : [];
  }
  if (final || kindOf(cellsAt((await folder.sample(path)).rows, 1)) === 'integer')
    return [graphOf({ paths: [path], reading: INTEGER_TRIPLES }, lists, numbering)];
  const reading = rowsOf({ head: 'integer', relation: 'name', tail: 'integer' });
  return [graphOf({ paths: [path], reading }, entities, numbering)];
}
