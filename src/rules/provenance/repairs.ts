// A fault and its repair are the same move. What tells them apart is in which version the column fits its rows.
import { BLANK, type Code } from '../../columns/codebook.ts';
import { concatenate, gather, rowNumbers } from '../../columns/int-column.ts';
import { matchedRows } from '../../columns/row-index.ts';
import { rowsIn } from '../../compare/columns/cells.ts';
import { sharedSplits } from '../../compare/columns/pair-columns.ts';
import { type ColumnChange, hasMoved } from '../../compare/lined-up.ts';
import type { TableChange } from '../../compare/tables/compared-table.ts';
import type { LoadedTable, TableColumn } from '../../compare/tables/load.ts';
import type { Versions } from '../../compare/versions.ts';
import type { Data } from '../../model/data.ts';
import { getOrCreate } from '../../shared/memo.ts';
import { looseName } from '../../shared/names.ts';
import { FEWEST_FOR_PROMISE, LEAST_GAIN_OF_REPAIR, MOST_FIT_BEFORE_REPAIR, REPAIR_Z } from './thresholds.ts';
import { gainOf, ownFitOf, type Sample, type Words } from './word-fit.ts';

/** More rows and words only cost time. */
const MOST_TRIED = { rows: 4000, wordsOfCell: 30, wordsOfRest: 150 };
const WORD = /\p{Script=Han}|[\p{L}\p{N}]+/gu;

type Change = ColumnChange<TableColumn>;

/** Numbers the words of cells. */
class Vocabulary {
  readonly #numbers = new Map<string, number>();
  readonly #data: Data;

  constructor(data: Data) {
    this.#data = data;
  }

  /** An answer also says what its option does. */
  cellsOf({ choice, values }: TableColumn, rows: Int32Array): Words[] {
    return Array.from(rows, (row) => this.#wordsOf([values[row]!, choice?.text[row] ?? BLANK], MOST_TRIED.wordsOfCell));
  }

  restsOf(columns: readonly TableColumn[], rows: Int32Array): Words[] {
    const telling = columns.filter(({ isHidden, among }) => !isHidden && !among);
    const codesOf = (row: number): Code[] => telling.map(({ values }) => values[row]!);
    // Every row has the empty word, so that none is like no other.
    return Array.from(rows, (row) => [this.#numberOf(''), ...this.#wordsOf(codesOf(row), MOST_TRIED.wordsOfRest)]);
  }

  #wordsOf(codes: readonly Code[], most: number): Words {
    const words = new Set(codes.flatMap((code) => this.#data.codebook.text(code).toLowerCase().match(WORD) ?? []));
    return [...words].slice(0, most).map((word) => this.#numberOf(word));
  }

  #numberOf(word: string): number {
    return getOrCreate(this.#numbers, word, () => this.#numbers.size);
  }
}

/** From all over a file, since it may be sorted by class. */
function spreadOver(rows: Int32Array): Int32Array {
  const stride = Math.ceil(rows.length / MOST_TRIED.rows);
  return rows.filter((_, at) => at % stride === 0);
}

/** What the base has in that column elsewhere: in the splits where it did not move, and in the tables beside it. */
function elsewhereOf(change: Change, table: TableChange, siblings: readonly LoadedTable[], words: Vocabulary): Sample {
  const still = sharedSplits(table.tables).filter(([now]) => rowsIn(now, change.explained).length === 0);
  const places = [{ ...table.tables[1], splits: still.map(([, base]) => base) }, ...siblings];
  const samples = places.flatMap(({ columns, splits }): Sample[] => {
    const column = columns.find(({ name }) => looseName(name) === looseName(change.base!.name));
    if (!column) return [];
    const all = concatenate(splits.map(({ start, end }) => rowNumbers(end).subarray(start)));
    const rows = spreadOver(all.filter((row) => column.values[row] !== BLANK));
    const others = columns.filter((other) => other !== column);
    return [{ cells: words.cellsOf(column, rows), rests: words.restsOf(others, rows) }];
  });
  return { cells: samples.flatMap(({ cells }) => cells), rests: samples.flatMap(({ rests }) => rests) };
}

/** Whether a column that moved fits its own rows now and hardly did on the base, or agrees better with the rows elsewhere. */
export function isRepair(change: Change, table: TableChange, siblings: readonly LoadedTable[], data: Data): boolean {
  const { now, base, explained, isExchange } = change;
  // Any merger into a common class would agree better with the rows elsewhere.
  if (!(hasMoved(change) || isExchange) || now!.isHidden || now!.isKey || explained.length < FEWEST_FOR_PROMISE)
    return false;
  const words = new Vocabulary(data);
  const others = table.columns.flatMap((other) => (other === change || hasMoved(other) ? [] : (other.now ?? [])));
  const versionsIn = (rows: Int32Array): Versions<Words[]> => [
    words.cellsOf(now!, rows),
    words.cellsOf(base!, gather(table.baseRow, rows)),
  ];
  const fitsOwnRows = (): boolean => {
    const span = matchedRows(table.baseRow.subarray(explained[0], explained.at(-1)! + 1));
    const rows = span.subarray(0, MOST_TRIED.rows).map((row) => row + explained[0]!);
    const [rests, [cells, earlier]] = [words.restsOf(others, rows), versionsIn(rows)];
    const fit = ownFitOf({ cells, rests });
    return fit > REPAIR_Z && ownFitOf({ cells: earlier, rests }) < fit * MOST_FIT_BEFORE_REPAIR;
  };
  const moved = spreadOver(explained);
  const gain = gainOf(versionsIn(moved), words.restsOf(others, moved), elsewhereOf(change, table, siblings, words));
  // Classes and columns that changed places fit their own rows as well as before.
  return gain > LEAST_GAIN_OF_REPAIR || (!isExchange && change.kind !== 'exchanged' && fitsOwnRows());
}
