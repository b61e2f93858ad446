// Where a card states no features, the loader takes them from the first file, and casts the others to them.

import { textOf } from '../../../formats/tables/cell-codes.ts';
import type { TableDialect } from '../../../model/reading.ts';
import { getOrCreate } from '../../../shared/memo.ts';
import { Problem } from '../../../shared/problem.ts';
import { quoted } from '../../../shared/wording.ts';
import { MOST_ROWS_SEEN, scanFirstRows } from '../../sample.ts';
import { isCastToNumber } from './cell-schemas.ts';
import type { Descriptor } from './descriptor.ts';
import { tableKindOf } from './table-files.ts';

const SAMPLED_ROWS = 1000;

/** By column: whether it has a number, whether pandas takes them for whole, its first fraction, and its first text that is no number. */
type Columns = Map<string, { hasNumber: boolean; isWhole: boolean; fraction?: string; word?: string }>;

async function columnsIn(descriptor: Descriptor, path: string, dialect: TableDialect, rows: number): Promise<Columns> {
  const columns: Columns = new Map();
  const cellsAreText = tableKindOf(path) === 'text';
  const scanned = await scanFirstRows(descriptor.files, path, dialect, rows, (cells, names) => {
    for (const [at, name] of names.entries()) {
      const column = getOrCreate(columns, name, () => ({ hasNumber: false, isWhole: cellsAreText }));
      const text = column.word === undefined && textOf(cells[at])?.trim();
      column.isWhole &&= /^-?\d+$/.test(text || '');
      if (!text) continue;
      if (Number(text) % 1) column.fraction ??= text;
      if (!isCastToNumber(text) && !/^(true|false)$/i.test(text)) column.word = text;
      else column.hasNumber ||= /\d/.test(text) && (cellsAreText || typeof cells[at] !== 'string');
    }
  });
  return scanned instanceof Problem ? new Map() : columns;
}

/** Each follows the name of the later file, and is followed by that of the first. */
function clashesOf(later: Columns, first: Columns): string[] {
  return [...later].flatMap(([name, { word, fraction }]) => {
    const usual = first.get(name);
    if (!usual) return first.size > 0 ? `has the column ${quoted(name)}, which is not in` : [];
    if (usual.isWhole && fraction) return `has ${quoted(fraction)} in ${quoted(name)}, which holds whole numbers in`;
    const isNumber = usual.hasNumber && usual.word === undefined;
    return isNumber && word !== undefined ? `has ${quoted(word)} in ${quoted(name)}, which holds numbers in` : [];
  });
}

/** `paths` has the first file of each split. */
export async function checkAgainstFirstFile(
  descriptor: Descriptor,
  [first, ...others]: readonly string[],
  dialect: TableDialect,
): Promise<void> {
  if (others.length === 0) return;
  const start = await columnsIn(descriptor, first!, dialect, SAMPLED_ROWS);
  let whole: Columns | undefined;
  for (const path of others) {
    const columns = await columnsIn(descriptor, path, dialect, SAMPLED_ROWS);
    if (clashesOf(columns, start).length === 0) continue;
    // The loader sees more than the first rows, so a clash must hold against all that it may see.
    whole ??= await columnsIn(descriptor, first!, dialect, MOST_ROWS_SEEN);
    const [later, earlier] = [path, first!].map((one) => quoted(descriptor.relative(one)));
    for (const clash of clashesOf(columns, whole))
      descriptor.fault(`${later} ${clash} ${earlier}. Without \`features\`, that file's columns hold for all.`);
  }
}
