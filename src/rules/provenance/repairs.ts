// A slip and its repair are the same move. What tells them apart is in which version the column fits its rows.
import { BLANK, type Code } from '../../columns/codebook.ts';
import { concatenate, rowNumbers } from '../../columns/int-column.ts';
import { matchedRows } from '../../columns/row-index.ts';
import { rowsIn } from '../../compare/columns/cells.ts';
import { sharedSplits } from '../../compare/columns/pair-columns.ts';
import { type ColumnChange, hasMoved } from '../../compare/lined-up.ts';
import type { TableChange } from '../../compare/tables/compared-table.ts';
import type { LoadedTable, TableColumn } from '../../compare/tables/load.ts';
import { LONGEST_BLIND_SLIP } from '../../compare/thresholds.ts';
import type { Versions } from '../../compare/versions.ts';
import type { Data } from '../../model/data.ts';
import { groupsByKey, sumOf } from '../../shared/lists.ts';
import { looseName } from '../../shared/names.ts';
import { mix } from '../../shared/random.ts';
import { FEWEST_FOR_PROMISE, LEAST_GAIN_OF_REPAIR, MOST_FIT_BEFORE_REPAIR, REPAIR_Z } from './thresholds.ts';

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
type TableColumnChange = ColumnChange<TableColumn>;
/** The tables beside it, as the base has them. They are loaded only when asked for. */
type Siblings = () => LoadedTable[];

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

/** Some rows as words: their cells in one column, and the rest of each. */
interface Sample {
  cells: Words[];
  rests: Words[];
}

/** An answer says what its option does. */
function cellsOf({ choice, values }: TableColumn, rows: readonly number[], data: Data): Words[] {
  return rows.map((row) => wordsOf([(choice?.text ?? values)[row]!], data));
}

function restsOf(columns: readonly TableColumn[], rows: readonly number[], data: Data): Words[] {
  const telling = columns.filter(({ isHidden, ids, among }) => !isHidden && !ids && !among);
  return rows.map((row) =>
    wordsOf(
      telling.map(({ values }) => values[row]!),
      data,
    ),
  );
}

/** From all over a file, since it may be sorted by class. */
function spreadOver(rows: Int32Array): number[] {
  const stride = Math.ceil(rows.length / MOST_ROWS_TRIED);
  return [...rows.filter((_, at) => at % stride === 0)];
}

/** What the base has in that column elsewhere: in the splits where it did not move, or else in the tables beside it. */
function elsewhereOf(change: TableColumnChange, table: TableChange, siblings: Siblings, data: Data): Sample {
  const still = sharedSplits(table.tables).filter(([now]) => rowsIn(now, change.explained).length === 0);
  const places = still.length > 0 ? [{ ...table.tables[1], splits: still.map(([, base]) => base) }] : siblings();
  const samples = places.flatMap(({ columns, splits }): Sample[] => {
    const column = columns.find(({ name }) => looseName(name) === looseName(change.base!.name));
    if (!column) return [];
    const all = concatenate(splits.map(({ start, end }) => rowNumbers(end).subarray(start)));
    const rows = spreadOver(all.filter((row) => column.values[row] !== BLANK));
    const others = columns.filter((other) => other !== column);
    return [{ cells: cellsOf(column, rows, data), rests: restsOf(others, rows, data) }];
  });
  return { cells: samples.flatMap(({ cells }) => cells), rests: samples.flatMap(({ rests }) => rests) };
}

/** By how many standard deviations the cells are more like those of their kin elsewhere than the base's cells were. */
function gainOf([now, base]: Versions<Words[]>, rests: readonly Words[], elsewhere: Sample): number {
  // Every row has the empty word, so that none is without kin.
  const someWords = (rest: Words): string[] => ['', ...rest].slice(0, MOST_WORDS_TRIED);
  const uses = elsewhere.rests.flatMap((rest, row) => someWords(rest).map((word) => ({ word, row })));
  const usesOf = groupsByKey(uses, ({ word }) => word);
  const gains = rests.map((rest, row) => {
    const kin = someWords(rest).flatMap((word, at) => {
      const all = usesOf.get(word);
      return all ? elsewhere.cells[all[(mix(row * MOST_WORDS_TRIED + at) >>> 0) % all.length]!.row]! : [];
    });
    return sumOf(kin, (cell) => likeness(now[row]!, cell) - likeness(base[row]!, cell)) / (kin.length || 1);
  });
  return sumOf(gains, Number) / (Math.hypot(...gains) || 1);
}

/**
 * Whether a column that moved is right now, and was wrong on the base. Values that changed rows must fit their own.
 * Classes or columns that changed places fit those as well as before, and must agree with the rows that stayed.
 */
export function isRepair(change: TableColumnChange, table: TableChange, siblings: Siblings, data: Data): boolean {
  const { now, base, explained, kind, isExchange } = change;
  if (now!.isHidden || now!.ids || explained.length < FEWEST_FOR_PROMISE) return false;
  const others = table.columns.flatMap((other) => (other === change || hasMoved(other) ? [] : (other.now ?? [])));
  const versionsIn = (rows: readonly number[]): Versions<Words[]> => [
    cellsOf(now!, rows, data),
    cellsOf(
      base!,
      rows.map((row) => table.baseRow[row]!),
      data,
    ),
  ];
  if (kind === 'exchanged' || isExchange) {
    const rows = spreadOver(explained);
    const elsewhere = elsewhereOf(change, table, siblings, data);
    return gainOf(versionsIn(rows), restsOf(others, rows, data), elsewhere) > LEAST_GAIN_OF_REPAIR;
  }
  if (!hasMoved(change)) return false;
  const span = matchedRows(table.baseRow.subarray(explained[0], explained.at(-1)! + 1));
  const rows = Array.from(span.subarray(0, MOST_ROWS_TRIED), (row) => row + explained[0]!);
  const [rests, [cells, earlier]] = [restsOf(others, rows, data), versionsIn(rows)];
  const kin = kinOf(rests);
  const fit = fitOf(cells, rests, kin);
  return fit > REPAIR_Z && fitOf(earlier, rests, kin) < fit * MOST_FIT_BEFORE_REPAIR;
}
