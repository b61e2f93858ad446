// A fault and its repair are the same move. What tells them apart is in which version the column fits its rows.
import { BLANK, type Code } from '../../columns/codebook.ts';
import { concatenate, gather, rowNumbers } from '../../columns/int-column.ts';
import { matchedRows } from '../../columns/row-index.ts';
import { rowsIn } from '../../compare/columns/cells.ts';
import { indexOf, sharedSplits } from '../../compare/columns/pair-columns.ts';
import { type ColumnChange, hasMoved } from '../../compare/lined-up.ts';
import type { TableChange } from '../../compare/tables/compared-table.ts';
import type { LoadedTable, TableColumn } from '../../compare/tables/load.ts';
import type { Versions } from '../../compare/versions.ts';
import type { Data } from '../../model/data.ts';
import { getOrCreate } from '../../shared/memo.ts';
import { looseName } from '../../shared/names.ts';
import { FEWEST_DISTINCT_IDS, FEWEST_FOR_PROMISE, MOST_UNNAMED_CLASSES } from './thresholds.ts';
import { type Better, betterFitOf, moreUsualOf, type Sample, type Words } from './word-fit.ts';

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

  cellsOf(values: Int32Array, rows: Int32Array): Words[] {
    return Array.from(rows, (row) => this.#wordsOf([values[row]!], MOST_TRIED.wordsOfCell));
  }

  restsOf(columns: readonly TableColumn[], rows: Int32Array): Words[] {
    // IDs meet by design once a column of them is sorted or slips, as the two ends of an edge do.
    const holdsIds = (column: TableColumn): boolean =>
      column.isNumeric === true && indexOf(column).distinct >= FEWEST_DISTINCT_IDS;
    const telling = columns.filter((column) => !column.isHidden && !column.among && !holdsIds(column));
    const codesOf = (row: number): Code[] => telling.map(({ values }) => values[row]!);
    return Array.from(rows, (row) => this.#wordsOf(codesOf(row), MOST_TRIED.wordsOfRest));
  }

  /** What has no word has the empty one, and so is like others that have none. */
  #wordsOf(codes: readonly Code[], most: number): Words {
    const words = codes.flatMap((code) => this.#data.codebook.text(code).toLowerCase().match(WORD) ?? []);
    const first = words.length > 0 ? [...new Set(words)].slice(0, most) : [''];
    return first.map((word) => getOrCreate(this.#numbers, word, () => this.#numbers.size));
  }
}

/** From all over a file, since it may be sorted by class. */
function spreadOver(rows: Int32Array): Int32Array {
  const stride = Math.ceil(rows.length / MOST_TRIED.rows);
  return rows.filter((_, at) => at % stride === 0);
}

/** `ja-en` has the columns of `en-ja` the other way round, and `is_fake` the classes of `is_real`. A column of classes is like no other. */
function mayDifferByDesign({ now, kind, isExchange }: Change): boolean {
  const holdsClasses = !now!.isNumeric && !now!.ids && indexOf(now!).distinct <= MOST_UNNAMED_CLASSES;
  return isExchange === true || (kind === 'exchanged' && !holdsClasses);
}

/** What the base has in that column elsewhere: in the splits where it did not move, and in the tables beside it. */
function elsewhereOf(change: Change, table: TableChange, siblings: readonly LoadedTable[], words: Vocabulary): Sample {
  const still = sharedSplits(table.tables).filter(([now]) => rowsIn(now, change.explained).length === 0);
  const places = [{ ...table.tables[1], splits: still.map(([, base]) => base) }];
  if (!mayDifferByDesign(change)) places.push(...siblings);
  const samples = places.flatMap(({ columns, splits }): Sample[] => {
    const column = columns.find(({ name }) => looseName(name) === looseName(change.base!.name));
    if (!column) return [];
    const all = concatenate(splits.map(({ start, end }) => rowNumbers(end).subarray(start)));
    const rows = spreadOver(all.filter((row) => column.values[row] !== BLANK));
    const others = columns.filter((other) => other !== column);
    return [{ cells: words.cellsOf(column.values, rows), rests: words.restsOf(others, rows) }];
  });
  return { cells: samples.flatMap(({ cells }) => cells), rests: samples.flatMap(({ rests }) => rests) };
}

/** The version in which a column that moved, or whose classes changed places, clearly fits its rows better. */
export function betterVersionOf(
  change: Change,
  table: TableChange,
  siblings: readonly LoadedTable[],
  data: Data,
): Better {
  const { now, base, kind, explained, isExchange } = change;
  if (!(hasMoved(change) || isExchange) || now!.isHidden || now!.isKey || explained.length < FEWEST_FOR_PROMISE)
    return undefined;
  const span = matchedRows(table.baseRow.subarray(explained[0], explained.at(-1)! + 1));
  const rows = spreadOver(span.map((row) => row + explained[0]!));
  const words = new Vocabulary(data);
  const wordsIn = (valuesOf: (column: TableColumn) => Int32Array): Versions<Words[]> => [
    words.cellsOf(valuesOf(now!), rows),
    words.cellsOf(valuesOf(base!), gather(table.baseRow, rows)),
  ];
  const cells = wordsIn(({ values }) => values);
  const elsewhere = elsewhereOf(change, table, siblings, words);
  // Two columns that changed places fit their rows as well as before.
  if (kind === 'exchanged') return moreUsualOf(cells, elsewhere);
  const others = table.columns.flatMap((other) => (other === change || hasMoved(other) ? [] : (other.now ?? [])));
  const meanings = now!.choice || base!.choice ? wordsIn(({ choice, values }) => choice?.text ?? values) : cells;
  return betterFitOf({ cells, meanings, rests: words.restsOf(others, rows) }, elsewhere);
}
