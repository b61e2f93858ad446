// A convention's files, converted to tables such as Parquet. Their columns go by name, else by their order.
import { roleNamed } from '../../formats/dialect/header-words.ts';
import { cellsAt } from '../../formats/dialect/values.ts';
import type { Reading, TableColumn } from '../../model/reading.ts';
import type { Folder } from './folder.ts';
import { kindOf } from './usual-tables.ts';

function readingOf(columns: readonly [as: string, from: string, kind: TableColumn['kind']][]): Reading {
  return { format: 'table', columns: columns.map(([as, from, kind]) => ({ as, from: [from], kind })) };
}

/** Undefined unless each role has a column of numbers. */
export async function tableOfIds(folder: Folder, path: string, roles: readonly string[]): Promise<Reading | undefined> {
  const { header, rows } = await folder.sample(path);
  const named = roles.map((role) => header.findIndex((name) => roleNamed(name) === role));
  const places = named.includes(-1) && header.length === roles.length ? roles.map((_, at) => at) : named;
  const isFitting = rows.length > 0 && places.every((at) => at >= 0 && kindOf(cellsAt(rows, at)) === 'integer');
  return isFitting ? readingOf(roles.map((role, at) => [role, header[places[at]!]!, 'id'])) : undefined;
}

/** A name, an ID, and perhaps the name that joins an item to its entity. */
export async function tableOfNames(folder: Folder, path: string): Promise<Reading | undefined> {
  const { header, rows } = await folder.sample(path);
  const numeric = header.filter((_, at) => kindOf(cellsAt(rows, at)) === 'integer');
  const id = numeric.find((name) => /remap/i.test(name)) ?? numeric.at(-1);
  const [name, joinName] = header.filter((column) => column !== id);
  if (id === undefined || name === undefined || header.length > 3) return undefined;
  const third: [string, string, 'name'][] = joinName === undefined ? [] : [['joinName', joinName, 'name']];
  return readingOf([['id', id, 'id'], ['name', name, 'name'], ...third]);
}
