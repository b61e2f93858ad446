// Cells that mean what they did, and are now written so that a loader takes them for something else.
import { BLANK } from '../../columns/codebook.ts';
import { countOf, positionsOf, rowsWhere } from '../../columns/int-column.ts';
import { rowsIn } from '../../compare/columns/cells.ts';
import { indexOf, sharedSplits } from '../../compare/columns/pair-columns.ts';
import type { ColumnChange, SplitRows } from '../../compare/lined-up.ts';
import type { TableChange } from '../../compare/tables/compared-table.ts';
import type { TableColumn } from '../../compare/tables/load.ts';
import { writtenIn } from '../../compare/tables/rows.ts';
import { ID_NAME } from '../../compare/words.ts';
import { Writing } from '../../model/content.ts';
import type { Data } from '../../model/data.ts';
import { isLiteral } from '../../shared/literals.ts';
import type { Breach } from './breaches.ts';
import { FEWEST_FOR_PROMISE, ROWS_PER_CLASS } from './thresholds.ts';

/** A label, an answer or an ID that got a blank at one end. Where all did, that is how the file is written. */
export function paddingOf(change: ColumnChange<TableColumn>, { baseRow }: TableChange): Breach[] {
  const [now, base] = [change.now!, change.base!];
  if (!now.writings || base.writings?.includes(Writing.padded) || baseRow.length < FEWEST_FOR_PROMISE) return [];
  const isName =
    ID_NAME.test(now.name) ||
    now.choice ||
    indexOf(now).distinct * ROWS_PER_CLASS <= baseRow.length - countOf(now.values, BLANK);
  const rows = positionsOf(now.writings, Writing.padded);
  if (!isName || rows.length === 0 || rows.length === baseRow.length) return [];
  const broken: Breach['broken'] = ['has a blank at one end', 'have a blank at one end'];
  return [{ change, rows, broken, held: 'No row of the base has one there, and to a loader it makes another value.' }];
}

/** The rows of a split that hold a number or a truth value: those with quotes around it, and those without. */
function literalsIn(column: TableColumn, split: SplitRows, { codebook }: Data): Int32Array[] {
  const { writings = new Int32Array(0) } = column;
  const values = writtenIn(column);
  const isBare = (row: number): boolean =>
    writings[row] !== Writing.quoted && (values[row]! >= 0 || isLiteral(codebook.text(values[row]!)));
  return [positionsOf(writings, Writing.quoted), rowsWhere(split.end, (row) => row >= split.start && isBare(row))].map(
    (rows) => rowsIn(split, rows),
  );
}

/** A JSON file that has `1` in some rows and `"1"` in others, where the base kept to one of the two. */
export function mixedTypesOf(change: ColumnChange<TableColumn>, { tables }: TableChange, data: Data): Breach[] {
  const [now, base] = [change.now!, change.base!];
  return (now.writings?.includes(Writing.quoted) ? sharedSplits(tables) : []).flatMap(([split, before]) => {
    const [own, earlier] = [literalsIn(now, split, data), literalsIn(base, before, data)];
    const fresh = earlier.findIndex(({ length }) => length === 0);
    if (own.some(({ length }) => length === 0) || fresh < 0 || earlier[1 - fresh]!.length < FEWEST_FOR_PROMISE)
      return [];
    const broken: Breach['broken'] =
      fresh === 0 ? ['is in quotes', 'are in quotes'] : ['has no quotes', 'have no quotes'];
    return {
      change,
      rows: own[fresh]!,
      broken,
      held: 'No row of the base is written so, and to a loader it has another type.',
    };
  });
}
