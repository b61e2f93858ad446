// Says what became of each column, over the paired rows, so that additions and deletions hide nothing.
import { countsUpFromZero } from '../../columns/code-index.ts';
import { BLANK, NONE } from '../../columns/codebook.ts';
import { areEqual, gatherOr, markRows, marksOf, positionsOf, rowsWhere } from '../../columns/int-column.ts';
import type { RowPairing } from '../../columns/row-pairing.ts';
import { sumOf } from '../../shared/lists.ts';
import type { Column, ColumnChange, SplitRows, TableVersion } from '../lined-up.ts';
import { FEWEST_ALIKE, FEWEST_SHUFFLED, LEAST_ODDS, NEARLY_ALL } from '../thresholds.ts';
import { bothOf, type Versions } from '../versions.ts';
import { type Cells, cellsIn, changedAmong, rowsIn } from './cells.ts';
import { recodedInLists } from './lists.ts';
import { indexOf, type SharedColumns, sharedSplits } from './pair-columns.ts';
import { recodedIn, recodedSlipIn } from './recode.ts';
import { identifiesRows, isCounter, isDealtAnew, numbersLines } from './row-numbers.ts';
import { type Slip, slipsOf } from './shift.ts';
import { changedAsByShuffle, keptCounts, takenFromOthers } from './shuffle.ts';

type Found = Omit<ColumnChange, 'now' | 'base' | 'rows'>;

/** A column under a pairing of the rows, in the order that they have now. */
interface Paired<Kind extends Column = Column> extends Cells {
  columns: Versions<Kind>;
  changed: Int32Array;
}

function pairedOf<Kind extends Column>(columns: Versions<Kind>, { partners }: RowPairing): Paired<Kind> {
  const now = columns[0].values;
  // A column that is as it was, on rows that stayed in place, needs no copy.
  if (areEqual(now, columns[1].values) && countsUpFromZero(partners))
    return { columns, now, base: now, changed: new Int32Array(0) };
  const base = gatherOr(columns[1].values, partners, NONE);
  // Options in another order are the same options, and an answer whose letter followed its option is the same answer.
  const [meant, meantBefore] = bothOf(columns, ({ choice, among }) => choice?.text ?? among);
  for (const row of meant && meantBefore ? changedAmong({ now, base }) : [])
    if (meant![row] !== BLANK && meant![row] === meantBefore![partners[row]!]) base[row] = now[row]!;
  return { columns, now, base, changed: changedAmong({ now, base }) };
}

/** Without the rows whose split lacks the column in either version. No value moved to or from there. */
function wherePresent<Kind extends Column>(own: Paired<Kind>, { partnersThere }: RowPairing): Paired<Kind> {
  const [absentNow, absentBefore] = bothOf(own.columns, ({ absentFrom = [] }) => absentFrom);
  if (own.changed.length === 0 || absentNow.length + absentBefore.length === 0) return own;
  const base = own.base.slice();
  for (const { start, end } of absentNow) base.fill(NONE, start, end);
  for (const { start, end } of absentBefore) for (const row of partnersThere.subarray(start, end)) base[row] = NONE;
  return { ...own, base, changed: changedAmong({ now: own.now, base }) };
}

function unionOfRows(some: readonly Int32Array[], count: number): Int32Array {
  return positionsOf(marksOf(count, ...some), 1);
}

/** Whether some rows are most of a split, and too many to be corrections. */
function fillSplit(rows: Int32Array, { splits }: TableVersion): boolean {
  return splits.some((split) => rowsIn(split, rows).length >= Math.max(FEWEST_ALIKE, (split.end - split.start) / 2));
}

function exchangeOf(own: Paired, all: readonly Paired[], table: TableVersion): Found | undefined {
  for (const other of own.changed.length < FEWEST_ALIKE ? [] : all) {
    const isSwapped = (row: number): boolean => own.now[row] === other.base[row] && other.now[row] === own.base[row];
    if (other === own || !own.changed.subarray(0, FEWEST_ALIKE).some(isSwapped)) continue;
    const explained = own.changed.filter(isSwapped);
    if (explained.length >= NEARLY_ALL * own.changed.length && fillSplit(explained, table))
      return { kind: 'exchanged', explained, other: other.columns[0].name };
  }
  return undefined;
}

/** A column may have slipped before the rows took another order or after, so both orders are tried. */
function slipsIn(own: Paired, { tables }: SharedColumns, { partners, partnersThere }: RowPairing): Slip[] {
  const slips = tables[0].splits.flatMap((split) =>
    slipsOf(cellsIn(own, split)).map(({ offset, rows }) => ({ offset, rows: rows.map((row) => row + split.start) })),
  );
  if (sumOf(slips, ({ rows }) => rows.length) >= own.changed.length || countsUpFromZero(partners)) return slips;
  const asOnBase = { now: gatherOr(own.now, partnersThere, NONE), base: own.columns[1].values };
  const earlier = tables[1].splits.flatMap((split) =>
    slipsOf(cellsIn(asOnBase, split)).map(({ offset, rows }) => ({
      offset,
      rows: rows.map((row) => partnersThere[row + split.start]!).filter((row) => own.now[row] !== own.base[row]),
    })),
  );
  return [...earlier, ...slips];
}

/** A corrected sentence often gives one token the tag of another, so among tokens only a shuffle of a whole stretch counts. */
function areTokens([{ columns }]: Versions<TableVersion>): boolean {
  return columns.some(({ isDerived }) => isDerived);
}

/** `isReplaced` marks rows with another text. New examples under old IDs may keep the counts of their labels by design. */
function shuffledIn(own: Paired, { tables }: SharedColumns, isReplaced: Uint8Array): Int32Array[] {
  const cells = { now: own.now, base: own.base.map((value, row) => (isReplaced[row] === 1 ? NONE : value)) };
  const wholes = bothOf(tables, ({ rows }): SplitRows => ({ label: '', start: 0, end: rows }));
  return [...sharedSplits(tables), ...(tables[0].splits.length > 1 ? [wholes] : [])].flatMap((splits) => {
    const some = cellsIn(cells, splits[0]);
    const paired = some.base.length - positionsOf(some.base, NONE).length;
    const unpaired = sumOf(splits, ({ start, end }) => Math.abs(end - start - paired)) / paired;
    const changed = changedAmong(some);
    const isShuffled = keptCounts(some, changed, unpaired) && (!areTokens(tables) || changedAsByShuffle(some, changed));
    return isShuffled ? [changed.map((row) => row + splits[0].start)] : [];
  });
}

function movesOf(own: Paired, shared: SharedColumns, pairing: RowPairing, isReplaced: Uint8Array): Found | undefined {
  if (own.changed.length < 2) return undefined;
  const slips = slipsIn(own, shared, pairing).sort((left, right) => right.rows.length - left.rows.length);
  const union = (some: readonly Int32Array[]): Int32Array => unionOfRows(some, own.now.length);
  const slipped = union(slips.map(({ rows }) => rows));
  const rest = { ...own, base: own.base.slice() };
  for (const row of slipped) rest.base[row] = own.now[row]!;
  const hasRareValues =
    !areTokens(shared.tables) && indexOf(own.columns[1]).distinct * 2 > Math.min(own.now.length, Math.sqrt(LEAST_ODDS));
  const rare =
    hasRareValues && slipped.length < own.changed.length ? [takenFromOthers(own, own.columns[1].isNumeric)] : [];
  const explained = union([slipped, ...rare, ...shuffledIn(rest, shared, isReplaced)]);
  if (explained.length === 0) return undefined;
  return slipped.length * 2 > explained.length
    ? { kind: 'shifted', explained, offset: slips[0]!.offset }
    : { kind: 'shuffled', explained };
}

/** The rows whose answer is now another of the same options, if they are as many as after a new deal that it didn't follow. */
function answersLeftBehind({ columns }: Paired, table: TableVersion, { partners }: RowPairing): Int32Array | undefined {
  const [now, base] = bothOf(columns, ({ choice }) => choice);
  if (!now || !base) return undefined;
  const rows = rowsWhere(
    table.rows,
    (row) => now.among[row] === base.among[partners[row]!] && now.text[row] !== base.text[partners[row]!],
  );
  const stayed = rows.filter((row) => columns[0].values[row] === columns[1].values[partners[row]!]);
  return stayed.length >= FEWEST_ALIKE || (stayed.length > 0 && fillSplit(rows, table)) ? rows : undefined;
}

function rowsWithOtherText(all: readonly Paired[], own: Paired): Uint8Array {
  const marks = new Uint8Array(own.now.length);
  for (const other of all) {
    const [, base] = other.columns;
    if (other === own || other.changed.length === 0 || base.isNumeric || base.isKey) continue;
    if (indexOf(base).distinct * 2 > base.values.length) markRows(other.changed, marks);
  }
  return marks;
}

/** Whether a column of few values changed in most rows, and gave up some of those values. */
function isRewritten({ columns, changed, now }: Paired): boolean {
  if (changed.length * 2 < now.length || indexOf(columns[1]).distinct * 2 > now.length) return false;
  return indexOf(columns[0]).lacking(columns[1].values).length > 0;
}

function recodingIn(own: Paired, shared: SharedColumns, pairing: RowPairing): Found | undefined {
  const { splits } = shared.tables[0];
  const recoded = recodedInLists(own, own.columns, splits) ?? recodedIn(own, splits);
  if (!recoded) return undefined;
  const { rows: explained, leftBehind, isExchange } = recoded;
  // Where classes take turns, a slip by one row gives each the next one's name.
  const explainsAll = ({ offset, rows }: Slip): boolean =>
    Math.abs(offset) === 1 && rows.length >= NEARLY_ALL * own.changed.length;
  return isExchange && slipsIn(own, shared, pairing).some(explainsAll)
    ? undefined
    : { kind: 'recoded', explained, leftBehind, isExchange };
}

/** A slip that shows only once the values are compared apart from their new codes, or their new case and spacing. */
function disguisedSlipIn(own: Paired, { partners }: RowPairing): Found | undefined {
  const { columns, now, base, changed } = own;
  const [bareOf] = changed.length < FEWEST_SHUFFLED ? [] : (columns[0].gists ?? []);
  const bare = (cells: Int32Array): Int32Array => cells.map((cell) => (cell === NONE ? cell : bareOf!(cell)));
  const slip = isRewritten(own)
    ? recodedSlipIn({ now, base: gatherOr(columns[1].values, partners, NONE) })
    : bareOf && slipsOf({ now: bare(now), base: bare(base) })[0];
  return slip && { kind: 'shifted', explained: slip.rows, offset: slip.offset, isRecoded: true };
}

/** Undefined for a column that was only edited, if at all. */
function kindOf(own: Paired, all: readonly Paired[], shared: SharedColumns, pairing: RowPairing): Found | undefined {
  const [{ columns, changed }, [table]] = [own, shared.tables];
  if (changed.length === 0 || columns[0].isDerived || isDealtAnew(columns)) return undefined;
  const renumbered: Found | undefined = identifiesRows(columns, shared)
    ? { kind: 'renumbered', explained: changed }
    : undefined;
  // A table that was built again has its IDs handed out anew: many rows came or went, or some did and the IDs count up.
  const isRebuilt = (): boolean =>
    sumOf(pairing.free, ({ length }) => length) > (isCounter(columns[0]) ? 0 : (1 - NEARLY_ALL) * table.rows);
  if (renumbered && (isRebuilt() || numbersLines(columns, shared))) return renumbered;
  return (
    exchangeOf(own, all, table) ??
    recodingIn(own, shared, pairing) ??
    movesOf(own, shared, pairing, rowsWithOtherText(all, own)) ??
    disguisedSlipIn(own, pairing) ??
    renumbered
  );
}

/** The changes of the columns that both versions have, or of `only` some of them. */
export function columnChanges<Kind extends Column>(
  shared: SharedColumns<Kind>,
  pairing: RowPairing,
  only = shared.columns,
): ColumnChange<Kind>[] {
  const all = only.map((columns) => pairedOf(columns, pairing));
  const present = all.map((own) => wherePresent(own, pairing));
  return all.map((own, at) => {
    const [now, base] = own.columns;
    const rows = answersLeftBehind(own, shared.tables[0], pairing);
    if (rows)
      return { now, base, kind: 'shuffled', rows: unionOfRows([rows, own.changed], own.now.length), explained: rows };
    const unmoved: Found = { kind: own.changed.length > 0 ? 'edited' : 'same', explained: own.changed };
    return { now, base, rows: own.changed, ...(kindOf(present[at]!, present, shared, pairing) ?? unmoved) };
  });
}
