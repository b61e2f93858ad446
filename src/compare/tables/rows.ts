// What a reader knows a row and a cell by.
import { extname } from 'node:path';
import { isRewritable } from '../../analysis/rewritable.ts';
import { BLANK, type Code, NONE } from '../../columns/codebook.ts';
import { concatenate, gather, outside, rowNumbers } from '../../columns/int-column.ts';
import { RowPairing } from '../../columns/row-pairing.ts';
import type { Content } from '../../model/content.ts';
import type { Data } from '../../model/data.ts';
import { namedSpaceOf, type Part, pathOf } from '../../model/declarations.ts';
import { figure, quoted, quotedApart } from '../../shared/wording.ts';
import { indexOf, sharedSplits } from '../columns/pair-columns.ts';
import type { Column, ColumnChange, LinedUp } from '../lined-up.ts';
import { bothOf } from '../versions.ts';
import { ID_NAME, LABEL_NAME, POSITIONAL } from '../words.ts';
import type { TableChange } from './compared-table.ts';
import type { LoadedTable, Origin, TableColumn } from './load.ts';
import { hasCells } from './table.ts';

/** For each row its ID, or else its place in its split. */
export function rowIdsOf({ columns, splits }: LoadedTable): Int32Array {
  const key = columns.filter(({ isKey }) => isKey).map(writtenIn);
  return key.length === 1 ? key[0]! : concatenate(splits.map(({ start, end }) => rowNumbers(end - start)));
}

export function writtenIn({ values, written = values }: Column): Int32Array {
  return written;
}

/** A cell as its reader would say it: an ID by its name, a label by its class, an answer with its option. */
export function shownAt(column: TableColumn, row: number, data: Data): Code {
  const written = writtenIn(column)[row]!;
  const list = column.ids && namedSpaceOf(column.ids);
  const name = list && data.has(list.part) ? data.space(list).nameOf(written) : NONE;
  if (name !== NONE && name !== BLANK) return name;
  const option = column.choice?.text[row] ?? BLANK;
  if (option !== BLANK && option !== written)
    return data.codebook.ofText(`${data.codebook.text(written)}: ${data.codebook.text(option)}`);
  if (column.namedIn) return column.values[row]!;
  return written === NONE ? BLANK : written;
}

export function holdsTexts(column: Column): boolean {
  const isId = column.isNumeric || column.isKey || ID_NAME.test(column.name);
  return !isId && indexOf(column).distinct * 2 > column.values.length;
}

/** By its name, or as a file of its own or a column with no name, which the few values of a label give away. */
export function holdsLabels({ name, namedIn, choice, isFile, isHidden }: TableColumn): boolean {
  return (
    !isHidden &&
    (namedIn !== undefined || choice !== undefined || isFile === true || LABEL_NAME.test(name) || /^\d+$/.test(name))
  );
}

/** Lines of text are a benchmark only beside others, such as their translations. */
export function isSurelyLabels(column: TableColumn, all: readonly TableColumn[]): boolean {
  return (
    holdsLabels(column) && !POSITIONAL.test(column.name) && !(column.isFile && all.length === 1 && holdsTexts(column))
  );
}

/** The columns that tell best which row is meant, apart from `besides`: its name or its text, else its key. */
export function captionsOf({ columns }: LoadedTable, besides?: TableColumn): TableColumn[] {
  const others = columns.filter((column) => column !== besides && !column.isHidden && !column.isDerived);
  const key = others.filter(({ isKey }) => isKey);
  const own = others.find(({ isName }) => isName) ?? (key.length > 1 ? undefined : others.find(holdsTexts));
  return own ? [own] : key.length > 0 ? key : others.slice(0, 3);
}

export function captionOf(table: LoadedTable, row: number, data: Data, besides?: TableColumn): Code[] {
  return captionsOf(table, besides).map((column) => shownAt(column, row, data));
}

export function rowName(table: LoadedTable, row: number, besides: TableColumn, data: Data): string {
  const caption = captionOf(table, row, data, besides);
  return caption.length > 0 ? data.quoteEach(caption) : `row ${figure(row)}`;
}

/** A changed cell, before and after. Undefined where its values say nothing to a reader. */
export function editOf(
  { now, base }: ColumnChange<TableColumn>,
  row: number,
  { tables, baseRow }: TableChange,
  data: Data,
): { column: string; row: string; base: string; now: string } | undefined {
  if (now!.isHidden) return undefined;
  const textAt = (column: TableColumn, at: number): string => data.codebook.text(shownAt(column, at, data));
  const [before, after] = quotedApart(textAt(base!, baseRow[row]!), textAt(now!, row));
  return { column: quoted(now!.name), row: rowName(tables[0], row, now!, data), base: before, now: after };
}

/** For each row of a column that moved, a row that had its value on the base; -1 for the others. */
export function sourcesOf({ now, base, explained }: ColumnChange, { baseRow }: LinedUp): Int32Array {
  const { partners } = new RowPairing(explained.length, explained.length).inOrder(
    [gather(now!.values, explained)],
    [gather(base!.values, gather(baseRow, explained))],
  );
  const sources = new Int32Array(baseRow.length).fill(-1);
  explained.forEach((row, at) => {
    sources[row] = explained[partners[at]!] ?? -1;
  });
  return sources;
}

/** Whether the base has the right cell for each row of a column that moved, in a file that `fix` can write. */
export function isRestorable(change: ColumnChange<TableColumn>, { baseRow }: LinedUp): boolean {
  const { kind, now, base, explained, isRecoded } = change;
  if ((kind !== 'shifted' && kind !== 'shuffled') || isRecoded || now!.role || now!.isHidden || now!.isMember)
    return false;
  const canWrite = (origin: Origin | undefined): boolean =>
    !origin || (hasCells(origin.part) && isRewritable(origin.part) && !pathOf(origin).endsWith('.npy'));
  return now!.origins.every(canWrite) && explained.every((row) => now!.values[row] !== base!.values[baseRow[row]!]);
}

/** The rows of a part that lie in one of its files, as first and end. */
export function rowsInFile(path: string, { paths }: Part, { rows, locate }: Content): [first: number, end: number] {
  const firstFrom = (shard: number): number => {
    let [low, high] = [0, rows];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (paths.indexOf(locate(middle).path) < shard) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return [firstFrom(paths.indexOf(path)), firstFrom(paths.indexOf(path) + 1)];
}

/** The paired rows that the base has in another split. */
export function rowsFromOtherSplits({ tables, baseRow }: TableChange): Int32Array {
  if (tables.some(({ splits }) => splits.length < 2)) return new Int32Array(0);
  const shared = new Map(sharedSplits(tables));
  return concatenate(
    tables[0].splits.map((split) => {
      const { start = 0, end = 0 } = shared.get(split) ?? {};
      const others = baseRow.subarray(split.start, split.end);
      return outside(others, start, end - 1)
        .filter((at) => others[at]! >= 0)
        .map((at) => at + split.start);
    }),
  );
}

/** Another format may spell the same values otherwise, and need not have a header. */
export function keptItsFormat({ tables }: TableChange): boolean {
  const [now, base] = bothOf(tables, ({ table }) => extname(pathOf(table.pieces[0]!)));
  return now === base;
}
