// A slip and its repair are the same move. What tells them apart is in which version the column fits its rows.
import type { Code } from '../../columns/codebook.ts';
import { matchedRows } from '../../columns/row-index.ts';
import { type ColumnChange, hasMoved } from '../../compare/lined-up.ts';
import type { TableChange } from '../../compare/tables/compared-table.ts';
import type { TableColumn } from '../../compare/tables/load.ts';
import { LONGEST_BLIND_SLIP } from '../../compare/thresholds.ts';
import { bothOf } from '../../compare/versions.ts';
import type { Data } from '../../model/data.ts';
import { sumOf } from '../../shared/lists.ts';
import { FEWEST_FOR_PROMISE, MOST_FIT_BEFORE_REPAIR, REPAIR_Z } from './thresholds.ts';

/** More rows only cost time, and so do more words to find a row's kin by. */
const MOST_ROWS_TRIED = 1500;
const MOST_WORDS_TRIED = 150;
/** Past the reach of a usual slip, on either side. */
const CONTROL_OFFSETS = Array.from({ length: 12 }, (_, at) => LONGEST_BLIND_SLIP + 1 + at).flatMap((far) => [
  far,
  -far,
]);
/** Where nothing fits by chance, a few shared words are no proof. */
const LEAST_DEVIATION = 0.1;

type Words = ReadonlySet<string>;

function wordsOf(codes: readonly Code[], { codebook }: Data): Words {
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

function likeness(one: Words, other: Words): number {
  let shared = 0;
  for (const word of one) shared += Number(other.has(word));
  return shared && shared / (one.size + other.size - shared);
}

/** For each row, the last row before it with each of its words. */
function kinOf(rests: readonly Words[]): number[][] {
  const lastWith = new Map<string, number>();
  return rests.map((rest, row) => {
    const words = [...rest].slice(0, MOST_WORDS_TRIED);
    const kin = words.flatMap((word) => lastWith.get(word) ?? []);
    for (const word of words) lastWith.set(word, row);
    return kin;
  });
}

/**
 * By how many standard deviations the cells fit their own rows better than rows nearby. A cell fits where it shares
 * words with its row, and is like the cells of that row's kin. Rows nearby are the control, since a column that is
 * sorted or takes turns fits them as well.
 */
function fitOf(cells: readonly Words[], rests: readonly Words[], kin: readonly number[][]): number {
  const fitAt = (offset: number): number => {
    // Mirrored at the ends, since wrapping round would give a sorted column a border that it lacks.
    const last = cells.length - 1;
    const cellOf = (row: number): Words => cells[last - Math.abs(last - Math.abs(row + offset))]!;
    return sumOf([...rests.keys()], (row) => {
      const withKin = sumOf(kin[row]!, (other) => likeness(cellOf(row), cellOf(other)));
      return likeness(cellOf(row), rests[row]!) + withKin / Math.min(rests[row]!.size || 1, MOST_WORDS_TRIED);
    });
  };
  const controls = CONTROL_OFFSETS.map(fitAt);
  const mean = sumOf(controls, Number) / controls.length;
  const deviation = Math.sqrt(sumOf(controls, (fit) => (fit - mean) ** 2) / (controls.length - 1));
  return (fitAt(0) - mean) / Math.max(deviation, LEAST_DEVIATION);
}

/** Whether the column that moved fits the rest of its rows, and hardly did on the base. */
export function fitsBetterNow(
  { now, base, explained }: ColumnChange<TableColumn>,
  table: TableChange,
  data: Data,
): boolean {
  const others = table.columns.filter(
    (other) => other.now && !hasMoved(other) && !other.now.isHidden && !other.now.ids && !other.now.among,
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
  const kin = kinOf(rests);
  const fitWith = (cellOf: (row: number) => Code): number =>
    fitOf(
      rows.map((row) => wordsOf([cellOf(row)], data)),
      rests,
      kin,
    );
  // An answer says what its option does.
  const [cells, earlier] = bothOf([now!, base!], ({ choice, values }) => choice?.text ?? values);
  const fit = fitWith((row) => cells[row]!);
  return fit > REPAIR_Z && fitWith((row) => earlier[table.baseRow[row]!]!) < fit * MOST_FIT_BEFORE_REPAIR;
}
