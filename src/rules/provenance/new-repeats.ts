// Rows that a change added, and that repeat another where the base's rows were distinct.
import { concatenate, gatherAll, rowsWhere } from '../../columns/int-column.ts';
import { RowIndex } from '../../columns/row-index.ts';
import { rowsIn } from '../../compare/columns/cells.ts';
import { sharedSplits } from '../../compare/columns/pair-columns.ts';
import { areDistinctIn } from '../../compare/columns/row-numbers.ts';
import type { SplitRows } from '../../compare/lined-up.ts';
import type { TableChange } from '../../compare/tables/compared-table.ts';
import type { TableColumn } from '../../compare/tables/load.ts';
import { holdsTexts } from '../../compare/tables/rows.ts';
import { FEWEST_ALIKE } from '../../compare/thresholds.ts';
import { bothOf, type Versions } from '../../compare/versions.ts';
import { ID_NAME, ROW_NUMBER } from '../../compare/words.ts';
import { counted, figure, forCount, listed, quoted } from '../../shared/wording.ts';
import { RARE_EXCEPTIONS } from '../thresholds.ts';
import { isBroken } from '../track-record.ts';
import type { RowFault } from './lost-rows.ts';
import { FEWEST_FOR_PROMISE } from './thresholds.ts';

/** Some columns that may tell rows apart. */
interface Identity {
  columns: Versions<TableColumn>[];
  /** Completes "It repeats another row". */
  words: string;
}

/** An example is what it says, whatever its ID. A row of a table that links others is the IDs that it starts with. */
function identitiesOf({ tables, columns: changes }: TableChange, split: SplitRows): Identity[] {
  const columns = changes.flatMap(({ now, base }): Versions<TableColumn>[] => (now && base ? [[now, base]] : []));
  // Rows may differ in a column that is new.
  if (columns.length < tables[0].columns.length) return [];
  const isOwnId = ([{ name, isKey }, base]: Versions<TableColumn>): boolean =>
    (isKey || ID_NAME.test(name) || ROW_NUMBER.test(name)) && areDistinctIn(split, base);
  const content = columns.filter((pair) => !isOwnId(pair));
  const isSaid = content.length < columns.length && content.some(([, base]) => holdsTexts(base));
  const ids = columns.filter((_, at) => columns.slice(0, at + 1).every(([{ name }]) => ID_NAME.test(name)));
  return [
    isSaid ? { columns: content, words: ' under another ID' } : { columns, words: '' },
    ...(ids.length > 1 ? [{ columns: ids, words: ` in ${listed(ids.map(([{ name }]) => quoted(name)))}` }] : []),
  ];
}

/** Each added row that has a twin, with that twin. Only those rows are indexed, so a small change costs one pass. */
function twinsAmong(columns: readonly Int32Array[], added: Int32Array): [row: number, twin: number][] {
  const firstAdded = new RowIndex(gatherAll(columns, added)).match(columns);
  const isAdded = new Set(added);
  const kept = rowsWhere(firstAdded.length, (row) => firstAdded[row]! >= 0 && !isAdded.has(row));
  const firsts = new Map<number, number>();
  return [...concatenate([kept, added])].flatMap((row): [number, number][] => {
    const twin = firsts.get(firstAdded[row]!);
    if (twin === undefined) firsts.set(firstAdded[row]!, row);
    return twin !== undefined && isAdded.has(row) ? [[row, twin]] : [];
  });
}

/** The most rows in a row that repeat as many others in their order. */
function longestCopyAmong(twins: readonly [row: number, twin: number][]): number {
  let [longest, run] = [0, 0];
  twins.forEach((pair, at) => {
    run = pair.every((row, side) => row - 1 === twins[at - 1]?.[side]) ? run + 1 : 1;
    longest = Math.max(longest, run);
  });
  return longest;
}

function repeatsIn(splits: Versions<SplitRows>, { columns, words }: Identity, table: TableChange): RowFault[] {
  const [{ start }, [{ locate }]] = [splits[0], table.tables];
  const added = rowsIn(splits[0], table.added).map((row) => row - start);
  const [now, base] = bothOf(splits, (split, at) =>
    columns.map((pair) => pair[at]!.values.subarray(split.start, split.end)),
  );
  const twins = twinsAmong(now, added);
  // Much new data brings a few repeats by chance.
  if (twins.length <= RARE_EXCEPTIONS * added.length) return [];
  const record = { rows: base[0]!.length, exceptions: new RowIndex(base).repeats.length };
  // Old repeats here and there explain no copy of a block.
  const hasCopy = longestCopyAmong(twins) >= FEWEST_ALIKE && twins.length > record.exceptions;
  if (!hasCopy && !isBroken(record, added.length, twins.length)) return [];
  const [place, twin] = twins[0]!.map((row) => locate(row + start));
  const where = twin!.line === undefined ? `row ${figure(twin!.row!)}` : `line ${figure(twin!.line)}`;
  const some = `${counted(twins.length, 'added row')} of ${quoted(place!.path)}`;
  const message = `${some} ${forCount(twins.length, 'repeats', 'repeat')} another${words}. The first repeats ${where}.`;
  return [{ place: place!, count: twins.length, message, nextStep: 'Remove the repeats.' }];
}

export function newRepeatsOf(table: TableChange): RowFault[] {
  const grown = sharedSplits(table.tables).filter(
    ([now, base]) => base.end - base.start >= FEWEST_FOR_PROMISE && rowsIn(now, table.added).length > 0,
  );
  return grown.flatMap((splits) =>
    identitiesOf(table, splits[1])
      .flatMap((identity) => repeatsIn(splits, identity, table))
      .slice(0, 1),
  );
}
