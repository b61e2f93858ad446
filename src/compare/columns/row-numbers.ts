// Columns that say where a row stands, and nothing of the row. Their values may go to other rows at no loss.
import { CodeIndex } from '../../columns/code-index.ts';
import { startsWith } from '../../columns/int-column.ts';
import type { Column, ColumnChange, SplitRows } from '../lined-up.ts';
import { MOST_FOLDS } from '../thresholds.ts';
import { bothOf, type Versions } from '../versions.ts';
import { DEALT_ANEW, ID_NAME, OF_A_SPLIT, ROW_NUMBER } from '../words.ts';
import { indexOf, type SharedColumns, sharedSplits } from './pair-columns.ts';

/** Whether it counts up by one, and starts over at most where a new group does. */
export function isCounter({ values, written = values }: Column): boolean {
  const first = written[0]!;
  const goesOn = (value: number, row: number): boolean => value === first || value === written[row - 1]! + 1;
  return first >= 0 && written.every(goesOn) && written.includes(first + 2);
}

export function countsRows(columns: Versions<Column>): boolean {
  return ROW_NUMBER.test(columns[0].name) ? columns[0].isNumeric === true : columns.every(isCounter);
}

export function areDistinctIn({ start, end }: SplitRows, column: Column): boolean {
  const { distinct } = indexOf(column);
  if (distinct === column.values.length || distinct < end - start) return distinct >= end - start;
  return new CodeIndex(column.values.subarray(start, end)).distinct === end - start;
}

/** Whether its values are the rows' own IDs, whether or not a layout says so. */
export function identifiesRows(columns: Versions<Column>, { columns: all, tables }: SharedColumns): boolean {
  const [now, base] = columns;
  if (now.isKey) return !hasWideKey(all);
  return (
    countsRows(columns) || (ID_NAME.test(now.name) && tables[1].splits.every((split) => areDistinctIn(split, base)))
  );
}

export function hasWideKey(columns: readonly Versions<Column>[]): boolean {
  return columns.filter(([{ isKey }]) => isKey).length > 1;
}

/** Whether its IDs are handed out from the top, so that each line has the one that it had. */
export function numbersLines(columns: Versions<Column>, shared: SharedColumns): boolean {
  const keptLines = (splits: Versions<SplitRows>): boolean => {
    const [now, base] = bothOf(splits, ({ start, end }, at) => {
      const { values, written = values } = columns[at]!;
      return written.subarray(start, end);
    });
    return startsWith(now, base) || startsWith(base, now);
  };
  return countsRows(columns) || sharedSplits(shared.tables).every(keptLines);
}

export function isDealtAnew([now, base]: Versions<Column>): boolean {
  const isNamedSo = DEALT_ANEW.test(now.name) && !OF_A_SPLIT.test(now.name);
  return isNamedSo && (now.isNumeric === true || indexOf(base).distinct <= MOST_FOLDS);
}

/** Whether the column says something of its rows, and so travels with them. Their IDs and their folds don't. */
export function saysSomething({ now, base, kind }: ColumnChange): boolean {
  if (!now || !base || now.isKey || kind === 'renumbered') return false;
  return !isDealtAnew([now, base]) && !countsRows([now, base]);
}
