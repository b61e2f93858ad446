import type { CellColumn, RowsReading } from '../../model/reading.ts';
import { separatorsOf } from '../dialect/delimiter.ts';
import { type Dialect, settled, withoutSpareIndex, withRowsFrom } from '../dialect/dialect.ts';
import { HEADER_WORDS } from '../dialect/header-words.ts';
import { usualWidth, withoutBlankEnd } from '../dialect/values.ts';
import { type Cells, separatorTable } from './cells.ts';
import { withoutFloatSpelling } from './spelling.ts';

const FEWEST_TELLING_ROWS = 8;
/** In seconds since 1970. */
const ONE_OR_A_TIME = /^(1|([89]|1\d)\d{8})([.,]0+)?$/;

/** Which cells of a row hold the declared columns. */
export interface RowLayout {
  dialect: Dialect;
  /** Numbers are split at any of these. Names are split at the one delimiter, since they may hold the others. */
  separators: Uint8Array | undefined;
  /** How many cells a row has, with an index column and any columns that no check reads. */
  width: number;
  /** The cell that holds each declared column. */
  cellOf: number[];
  /** By cell: whether the whole column is spelled `12.0`, which makes it numbers that went through pandas. */
  floatCells: boolean[];
}

export function splitRow(cells: Cells, layout: RowLayout, block: Buffer, start: number, end: number): void {
  if (layout.separators) cells.splitNumbers(block, start, end, layout.separators);
  else cells.split(block, start, end, layout.dialect.splitting.delimiter);
}

/** Where a header has each column, if it names all that have a usual name. It overrules the layout's order. */
function namedOrder(columns: readonly CellColumn[], header: readonly string[]): number[] | undefined {
  const named = columns.map(({ name }) => header.findIndex((word) => HEADER_WORDS[name]?.test(word)));
  if (columns.some(({ name }, at) => named[at]! < 0 && name in HEADER_WORDS)) return undefined;
  const others = header.map((_, at) => at).filter((at) => !named.includes(at));
  return named.map((at) => (at >= 0 ? at : others.shift()!));
}

/** A column of weights also makes rows one wider, but weights are rarely all whole and unequal while heads count up. */
function endsInWeights({ rows }: Dialect): boolean {
  const lasts = rows.map((cells) => cells.at(-1)!);
  return !lasts.every((cell) => /^\d+([.,]0+)?$/.test(cell)) || lasts.every((cell) => ONE_OR_A_TIME.test(cell));
}

export function rowLayoutOf(own: Dialect, { columns, endsInValues }: RowsReading): RowLayout {
  const needed = columns.length;
  const hasNames = columns.some(({ kind }) => kind === 'name');
  let dialect = hasNames ? settled(own, { fits: ({ width }) => width >= needed }) : own;
  // To drop a row of names in silence is worse than to read a header as one.
  const { header: found, skipped: above } = dialect.top;
  const isUnsure = found && (found.isGuess || dialect.rows.length < FEWEST_TELLING_ROWS);
  if (hasNames && isUnsure && !dialect.indexColumn && !namedOrder(columns, dialect.header))
    dialect = withRowsFrom(dialect, Math.min(found.line, above.find(({ mayBeRow }) => mayBeRow)?.line ?? found.line));
  const looksSpare = !endsInValues && (hasNames || (dialect.width === needed + 1 && !endsInWeights(dialect)));
  dialect = withoutSpareIndex(dialect, needed, looksSpare);
  const { header, splitting, isAllNumbers } = dialect;
  const rows = dialect.rows.map(withoutBlankEnd);
  const isLoose = !hasNames && (isAllNumbers || splitting.delimiter === ' ' || dialect.width < needed);
  const width = Math.max(needed, usualWidth(rows));
  const skipped = dialect.indexColumn ? 1 : 0;
  const whole = rows.filter((row) => row.length === width);
  const isFloatCell = (at: number): boolean =>
    hasNames && whole.length > 0 && at >= 0 && whole.every((row) => withoutFloatSpelling(row[at]!) !== row[at]);
  const order = (header.length === width && namedOrder(columns, header)) || columns.map((_, at) => at);
  return {
    dialect,
    separators: isLoose ? separatorTable(separatorsOf(dialect.lines)) : undefined,
    width: width + skipped,
    floatCells: Array.from({ length: width + skipped }, (_, cell) => isFloatCell(cell - skipped)),
    cellOf: order.map((at) => at + skipped),
  };
}
