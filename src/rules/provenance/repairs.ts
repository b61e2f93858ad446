// A slip and its repair are the same move. What tells them apart is in which version the column fits its rows.
import type { Code } from '../../columns/codebook.ts';
import { matchedRows } from '../../columns/row-index.ts';
import { type ColumnChange, hasMoved } from '../../compare/lined-up.ts';
import type { TableChange } from '../../compare/tables/compared-table.ts';
import type { TableColumn } from '../../compare/tables/load.ts';
import type { Data } from '../../model/data.ts';
import { sumOf } from '../../shared/lists.ts';
import { FEWEST_FOR_PROMISE, REPAIR_Z } from './thresholds.ts';

/** More rows only cost time. */
const MOST_ROWS_TRIED = 4000;

function wordsOf(codes: readonly Code[], { codebook }: Data): Set<string> {
  return new Set(
    codes.flatMap(
      (code) =>
        codebook
          .text(code)
          .toLowerCase()
          .match(/\p{Script=Han}|[\p{L}\p{N}]+/gu) ?? [],
    ),
  );
}

function likeness(one: ReadonlySet<string>, other: ReadonlySet<string>): number {
  const shared = [...one].filter((word) => other.has(word)).length;
  return shared && shared / (one.size + other.size - shared);
}

/**
 * For each row, how well its cell fits: it shares words with its row, and is like the cell of the last row that has a
 * word of this one. The row before that is the control, since a column that was sorted is like any row nearby.
 */
function fitsOf(cells: readonly Set<string>[], rests: readonly Set<string>[]): number[] {
  const lastWith = new Map<string, number>();
  return rests.map((rest, row) => {
    let fit = 0;
    for (const word of rest) {
      const other = lastWith.get(word) ?? 0;
      if (other > 0) fit += likeness(cells[row]!, cells[other]!) - likeness(cells[row]!, cells[other - 1]!);
      lastWith.set(word, row);
    }
    return likeness(cells[row]!, rest) + fit / Math.max(1, rest.size);
  });
}

/** Whether the column that moved fits the rest of its rows clearly better than it did on the base. */
export function fitsBetterNow(
  { now, base, explained }: ColumnChange<TableColumn>,
  table: TableChange,
  data: Data,
): boolean {
  const others = table.columns.filter(
    (other) => other.now && !hasMoved(other) && !other.now.isHidden && !other.now.ids,
  );
  if (now!.isHidden || now!.ids || explained.length < FEWEST_FOR_PROMISE) return false;
  const span = matchedRows(table.baseRow.subarray(explained[0], explained.at(-1)! + 1));
  const rows = Array.from(span.subarray(0, MOST_ROWS_TRIED), (row) => row + explained[0]!);
  const rests = rows.map((row) =>
    wordsOf(
      others.map((other) => other.now!.values[row]!),
      data,
    ),
  );
  const after = fitsOf(
    rows.map((row) => wordsOf([now!.values[row]!], data)),
    rests,
  );
  const before = fitsOf(
    rows.map((row) => wordsOf([base!.values[table.baseRow[row]!]!], data)),
    rests,
  );
  const gains = after.map((fit, at) => fit - before[at]!);
  return sumOf(gains, Number) > REPAIR_Z * Math.sqrt(sumOf(gains, (gain) => gain ** 2));
}
