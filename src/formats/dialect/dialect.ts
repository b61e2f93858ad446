import { isIndexColumn } from '../tables/records.ts';
import { isComment, startsWithTag } from '../text/preamble.ts';
import { Body } from './body.ts';
import { recordsOf, type SampledRecord, splittingsOf } from './delimiter.ts';
import type { Splitting } from './record-scanner.ts';
import { type Top, topOf } from './top.ts';
import { countsUp, isNumeric, withoutBlankEnd } from './values.ts';

/** How a text file is written, and its first rows. */
export interface Dialect {
  /** The first lines, as they stand. */
  lines: string[];
  /** The names of the columns, without that of an index. Empty if the file has no header. */
  header: string[];
  /** The first rows as cells, without titles, comments, the header and an index column. */
  rows: string[][];
  splitting: Splitting;
  /** How many cells a row has, without an index column. */
  width: number;
  /** How many cells the header or most rows have as they are written, with an index and blank ones at the end. */
  writtenWidth: number;
  top: Top;
  /** Whether each row starts with the number that pandas or R gave it. */
  indexColumn: boolean;
  /** Whether the rows hold nothing but numbers. */
  isAllNumbers: boolean;
  /** Another delimiter that splits the rows as evenly, where no header chose between them. */
  rival?: string;
}

/** What is known of a file from elsewhere: from the config, or from what a layout needs of it. */
export interface Known {
  delimiter?: string;
  /** Names by which the header is found. */
  names?: readonly string[];
  fits?: (dialect: Dialect) => boolean;
}

/** Whether a record among the rows is a comment. With a row's cells or more, it is a row, whatever it starts with. */
export function isCommentRow(cells: readonly string[], width: number, delimiter: string, hasNoTags: boolean): boolean {
  if (delimiter === ' ') return cells[0] === '#' && cells.length !== width;
  return cells.length < width && isComment(cells[0]!) && (hasNoTags || !startsWithTag(cells[0]!));
}

/** pandas leaves the name of its index blank. R leaves it out, and so does a frame that was printed. */
function hasIndexColumn(names: readonly string[], rows: readonly string[][], body: Body, text: string): boolean {
  if (names.length > 1 && isIndexColumn(names[0]!)) return true;
  if (names.length !== body.width - 1 || !body.isEven) return false;
  if (/^ \S/.test(text) && rows.every(([first]) => isNumeric(first!))) return true;
  const firsts = rows.map(([first]) => first);
  // R quotes its header, and keeps the names of the rows that a filter left.
  if (text.startsWith('"')) return rows.length > 1 && new Set(firsts).size === rows.length;
  // Below `user items` or `name id`, the rows are only longer than their header.
  const isLonger = names.length === 2 && isNumeric(rows[0]!.at(-1)!);
  return !isLonger && rows.length > 1 && countsUp(firsts);
}

function dialectWith(lines: string[], splitting: Splitting, records: SampledRecord[], body: Body, top: Top): Dialect {
  const rows = records
    .filter(
      ({ line, cells }) =>
        line > top.preamble && !isCommentRow(cells, body.width, splitting.delimiter, body.isAllNumbers),
    )
    .map(({ cells }) => cells.slice(0, Math.max(body.width, withoutBlankEnd(cells).length)));
  const names = top.header?.names ?? [];
  const { width, isAllNumbers } = body;
  const headerCells = records.find(({ line }) => line === top.header?.line)?.cells ?? [];
  const writtenWidth = Math.max(body.writtenWidth, headerCells.length);
  const dialect = { lines, header: names, rows, splitting, width, writtenWidth, top, indexColumn: false, isAllNumbers };
  const isIndexed = top.header && rows.length > 0 && hasIndexColumn(names, rows, body, lines[top.header.line - 1]!);
  return isIndexed ? withIndexColumn(dialect, isIndexColumn(names[0]!)) : dialect;
}

function dialectAt(splitting: Splitting, lines: string[], wanted: readonly string[] = []): Dialect {
  const records = recordsOf(lines, splitting);
  const body = new Body(records);
  return dialectWith(lines, splitting, records, body, topOf(records, body, splitting.delimiter, wanted));
}

/** The one place that tells how text is written, from its first lines. */
export function dialectOf(lines: string[], { delimiter, names, fits = () => true }: Known = {}): Dialect {
  const { all, likely } = splittingsOf(lines, delimiter);
  let likeliest: Dialect | undefined;
  for (const splitting of all) {
    const dialect = dialectAt(splitting, lines, names);
    const rival = likely.find((other) => other !== splitting && other.width === splitting.width)?.delimiter;
    if (fits(dialect))
      return dialect.top.header || dialect.isAllNumbers || splitting.delimiter === '\t'
        ? dialect
        : { ...dialect, rival };
    likeliest ??= dialect;
  }
  return likeliest!;
}

/** The file's own dialect, unless it contradicts what is known. */
export function settled(dialect: Dialect, known: Known): Dialect {
  const agrees = known.delimiter === undefined && known.fits?.(dialect) !== false;
  return agrees ? dialect : dialectOf(dialect.lines, known);
}

/** The dialect of a file whose header is the first record from a line on. With line 0 it has none. */
export function statedDialect(lines: string[], stated: Omit<Splitting, 'width'>, headerLine: number): Dialect {
  const records = recordsOf(lines, { ...stated, width: 0 });
  const named = headerLine > 0 ? records.find(({ line }) => line >= headerLine) : undefined;
  const preamble = named ? named.line + named.cells.join('').split('\n').length - 1 : 0;
  const header = named && { line: named.line, names: named.cells, isGuess: false };
  const body = new Body(records.filter(({ line }) => line > preamble));
  const splitting = { ...stated, width: named?.cells.length ?? body.writtenWidth };
  return dialectWith(lines, splitting, records, body, { preamble, header, skipped: [] });
}

/** The same file, with its first column taken for an index. */
function withIndexColumn(dialect: Dialect, isNamed = true): Dialect {
  const { header, rows, width } = dialect;
  const rest = { header: header.slice(isNamed ? 1 : 0), rows: rows.map((cells) => cells.slice(1)), width: width - 1 };
  return { ...dialect, ...rest, indexColumn: true };
}

/** The same file, with its rows starting at a line that was taken for a header, a title or a count. */
export function withRowsFrom({ lines, splitting, top }: Dialect, line: number): Dialect {
  const records = recordsOf(lines, splitting);
  const count = top.count && top.count.line < line ? top.count : undefined;
  const skipped = top.skipped.filter((one) => one.line < line);
  return dialectWith(lines, splitting, records, new Body(records), { preamble: line - 1, count, skipped });
}

/** A first column that counts up is an index too, where the header calls it one or the rows have a cell to spare. */
export function withoutSpareIndex(dialect: Dialect, needed: number, looksSpare: boolean): Dialect {
  const { header, rows, width, indexColumn } = dialect;
  if (indexColumn || width <= needed || rows.length < 2 || !countsUp(rows.map(([first]) => first))) return dialect;
  const isIndex = header.length > needed ? /^(index|idx|row)$/i.test(header[0]!) : header.length === 0 && looksSpare;
  return isIndex ? withIndexColumn(dialect) : dialect;
}
