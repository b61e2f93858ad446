import type { TableDialect } from '../../model/reading.ts';
import { looseName } from '../../shared/names.ts';
import { Problem } from '../../shared/problem.ts';
import { counted, listed, quoted } from '../../shared/wording.ts';
import { type Dialect, isCommentRow, settled, statedDialect, withRowsFrom } from '../dialect/dialect.ts';
import { RecordScanner } from '../dialect/record-scanner.ts';
import { notesOf, type TextNotes } from '../dialect/text-notes.ts';
import { typedLayoutOf } from '../dialect/typed-header.ts';
import { usualWidth } from '../dialect/values.ts';
import type { Input } from '../input.ts';
import { endsMidRow, noRows, quotedRow } from '../text/line-reader.ts';
import { LineBlocks } from '../text/lines.ts';
import { isDecoration } from '../text/preamble.ts';
import { unwrappedName } from '../unwrap.ts';
import { findColumn, type RecordSink } from './records.ts';
import { FEWEST_ROWS_A_WHOLE_CLASS, MOST_BAD_ROWS_WITH_A_CUT } from './thresholds.ts';
import type { LineScanner } from './twin-lines.ts';

/** The middle mark of a conflict looks like a rule under a title, and is the one that is most often overlooked. */
const LEFT_BY_A_MERGE = '=======';

export interface DelimitedOptions extends TableDialect {
  /** Columns by which the header is known among titles and comments. */
  expected: readonly string[];
}

function hasAll({ header }: Dialect, names: readonly string[]): boolean {
  return names.every((name) => findColumn(header, name) >= 0);
}

/** The dialect of a file whose columns the config names. Its first line is a row, unless it repeats those names. */
function dialectUnder(names: readonly string[], own: Dialect, delimiter?: string): Dialect {
  const dialect = settled(own, { delimiter, names, fits: ({ width }) => width === names.length });
  const { header } = dialect.top;
  return header && !hasAll(dialect, names) ? withRowsFrom(dialect, header.line) : dialect;
}

function dialectWithColumns(expected: readonly string[], own: Dialect, path: string, delimiter?: string): Dialect {
  // Columns that go by their position need no header.
  const names = expected.filter((name) => !/^\d+$/.test(name));
  const fits = (one: Dialect): boolean => hasAll(one, names) && (names.length === 0 || one.header.length >= one.width);
  const best = settled(own, { delimiter, names, fits });
  const dialect = hasAll(best, names) ? best : settled(own, { delimiter, names, fits: (one) => hasAll(one, names) });
  const { header, rows, top } = dialect;
  const place = { path, line: top.header?.line ?? top.preamble + 1 };
  if (header.length + rows.length === 0) throw noRows(path);
  if (names.length > 0 && !names.some((name) => findColumn(header, name) >= 0)) {
    throw new Problem(
      `No header names ${listed(expected.map(quoted), 'or')}. The first row is ${quoted((top.header?.names ?? rows[0]!).join(', '))}.`,
      'Correct the column names in the config. If the file has no header, name its columns with `header:`.',
      place,
    );
  }
  const twice = names.find((name) => {
    const count = (same: (cell: string) => boolean): number => header.filter(same).length;
    return (count((cell) => cell === name) || count((cell) => looseName(cell) === looseName(name))) > 1;
  });
  if (twice === undefined) return dialect;
  throw new Problem(`The header has ${quoted(twice)} twice.`, 'Rename one of the columns.', place);
}

/** Only a delimiter that is not stated is detected, and a space after it. */
function dialectAsStated(own: Dialect, options: DelimitedOptions, headerLine: number): Dialect {
  const { delimiter, quote } = options;
  // Names that are given from outside needn't stand in the file.
  const names = options.header || headerLine === 0 ? [] : options.expected;
  const { splitting } = settled(own, { delimiter, names, fits: (one) => hasAll(one, names) });
  const cut = quote === undefined ? splitting : { delimiter: splitting.delimiter, quote };
  return statedDialect(own.lines, cut, headerLine);
}

/** The dialect of a table, and the name of each cell of a row. */
export function tableLayoutOf(own: Dialect, options: DelimitedOptions, path: string): [Dialect, names: string[]] {
  const { header: stated, expected, delimiter, headerLine } = options;
  if (options.typedHeader) return typedLayoutOf(own, expected, path);
  const dialect =
    headerLine !== undefined
      ? dialectAsStated(own, options, headerLine)
      : stated
        ? dialectUnder(stated, own, delimiter)
        : dialectWithColumns(expected, own, path, delimiter);
  const { header, top, indexColumn, width } = dialect;
  if (!top.header || (stated && headerLine))
    return [dialect, [...(stated ?? Array.from({ length: width }, (_, at) => String(at)))]];
  return [dialect, indexColumn && header.length === top.header.names.length ? ['', ...header] : top.header.names];
}

/** Says so where another delimiter, or another view of the first line, would give other rows. */
function noteRivals(
  { splitting, rival, rows, top }: Dialect,
  { header, expected }: DelimitedOptions,
  notes: TextNotes,
  path: string,
): void {
  const line = top.header?.line ?? top.preamble + 1;
  if (rival && rows.length > 1) {
    const message = `Its rows split evenly at both ${quoted(splitting.delimiter)} and ${quoted(rival)}. They were split at the first.`;
    notes.doubt({ key: rival, line, message, nextStep: 'Set `delimiter` on the table.' });
  }
  // A sheet has a header far more often than it starts with a row that is unlike all others.
  if (top.header?.isGuess && !header && expected.length === 0 && !/\.[ct]sv$/i.test(unwrappedName(path))) {
    const message = 'Its first line could be a header or a row. It was read as a header, which leaves one row fewer.';
    notes.doubt({
      key: 'header',
      line,
      message,
      nextStep: 'Name one of its columns on the table or, if it is a row, set `header`.',
    });
  }
  if (header && !top.header && notes.dialect!.top.header?.isGuess === false) {
    const message = 'Its first line looks like a header, but has other names than the config. It was read as a row.';
    notes.doubt({
      key: 'header',
      line,
      message,
      nextStep: 'Remove `header` from the table, or the line from the file.',
    });
  }
}

/** Hands a sink the records that are rows, and tells it of those that are bad. */
class DelimitedRows {
  readonly #header: readonly string[];
  readonly #dialect: Dialect;
  readonly #usualWidth: number;
  readonly #stated: TableDialect;
  readonly #sink: RecordSink;
  readonly #notes: TextNotes;
  #badRows = 0;
  /** The last line with fewer cells than both the header and the usual row, unless such rows are common. */
  lastShortLine = 0;
  lastRow: { line: number; cells: readonly string[] } = { line: 0, cells: [] };

  constructor(header: readonly string[], dialect: Dialect, sink: RecordSink, notes: TextNotes, stated: TableDialect) {
    this.#stated = stated;
    this.#header = header;
    this.#dialect = dialect;
    // A lone row has no others to be like.
    this.#usualWidth = dialect.rows.length > 2 ? usualWidth(dialect.rows) + Number(dialect.indexColumn) : header.length;
    this.#sink = sink;
    this.#notes = notes;
  }

  /** Whether whoever loads it must follow its quotes. */
  get isQuoted(): boolean {
    return this.#stated.isStrict || /^[,;]/.test(this.#dialect.splitting.delimiter);
  }

  readonly take = (cells: string[], line: number, isMisquoted = false): void => {
    const header = this.#header;
    const { splitting, writtenWidth } = this.#dialect;
    // Blank cells at the end are no cells where the whole file has them. In one row alone, they stop pandas.
    const widest = this.#stated.isStrict ? 0 : writtenWidth;
    while (cells.length > header.length && cells.length <= widest && cells.at(-1)!.trim() === '') cells.pop();
    // A cell that starts with a letter or a digit spares the slower tests for rows that hold nothing.
    const first = cells[0]?.charCodeAt(0) ?? 0;
    if (!(first >= 0x30 && first !== 0x3d && first !== 0x60) && this.#isNoRow(cells, line)) return;
    if (cells.length === header.length && !(cells[0] === header[0] && this.#repeatsHeader(cells))) {
      this.#sink.cells(cells, line);
      this.lastRow.line = line;
      this.lastRow.cells = cells;
      return;
    }
    // Above the rows, names that were stated may stand in the file too.
    if (cells.length === header.length && this.lastRow.line === 0) return;
    const isRare = ++this.#badRows <= Math.max(1, MOST_BAD_ROWS_WITH_A_CUT * line);
    // A row that was typed with spaces for its tabs is whole.
    const isWhole = cells.length === 1 && cells[0]!.trim().split(/ +/).length === header.length;
    if (isRare && !isWhole && cells.length < Math.min(header.length, this.#usualWidth)) this.lastShortLine = line;
    this.#sink.bad(cells.join(splitting.delimiter), this.#faultOf(cells.length, isMisquoted), line);
  };

  #faultOf(cells: number, isMisquoted: boolean): string {
    const { length } = this.#header;
    if (cells === length) return 'repeats the header, as when files are joined end to end.';
    if (isMisquoted && cells > length) return 'has a stray quote. Inside a quoted cell, each quote must be doubled.';
    if (cells > length && cells <= this.#dialect.writtenWidth && !this.#stated.isStrict)
      return `has a value past its first ${counted(length, 'field')}, where the first rows have none.`;
    const rest = this.#dialect.top.header || this.#stated.header ? 'the header has' : 'the others have';
    return `has ${counted(cells, 'field')}, and ${rest} ${length}.`;
  }

  readonly doubtQuote = (text: string, line: number): void => {
    this.#notes.doubt({
      key: text,
      line,
      message:
        'It has a stray quote, at which a CSV loader joins the rows below into one cell. They were read as rows.',
      example: `${quotedRow(text)} opens a quote that its row doesn't close.`,
      nextStep: 'Put that cell in quotes, and double each quote inside it.',
      misleadsLoaders: this.isQuoted,
    });
  };

  /** Whether the line is empty, a rule or a comment. */
  #isNoRow(cells: string[], line: number): boolean {
    const [{ splitting, isAllNumbers }, { length: width }] = [this.#dialect, this.#header];
    const { isStrict, hasComments, hasNoEmptyLines } = this.#stated;
    if (isStrict && !hasComments) return !hasNoEmptyLines && cells.length === 1 && cells[0]!.trim() === '';
    const text = cells.join(splitting.delimiter);
    // In a row's place, a lone comma or quote is a token.
    const holdsTokens = cells.length === width && cells.some((cell) => cell === ',' || cell === '"');
    if (!holdsTokens && text !== LEFT_BY_A_MERGE && cells.every(isDecoration)) return true;
    if (!isCommentRow(cells, width, splitting.delimiter, hasComments || isAllNumbers)) return false;
    this.#notes.skip({ line, text, mayBeRow: cells.length > 1 && !/^\W+ /.test(text) });
    return true;
  }

  #repeatsHeader(cells: readonly string[]): boolean {
    const header = this.#header;
    // Columns that are only numbered are spelled like a row.
    return (
      header.length > 1 && cells.every((cell, at) => cell === header[at]) && header.some((name) => /\D/.test(name))
    );
  }
}

/** Whether a row ends in `posi`, where the first rows end in a few words such as `positive`. */
function endsInCutClass(cells: readonly string[], firstRows: readonly string[][]): boolean {
  const last = cells.at(-1) ?? '';
  // The first rows of a short file include its last.
  const classes = new Set(firstRows.slice(0, -1).map((row) => row.at(-1) ?? ''));
  if (classes.has(last) || classes.size * FEWEST_ROWS_A_WHOLE_CLASS >= firstRows.length) return false;
  const goesOn = (name: string): boolean => name.startsWith(last) && /^\p{L}/u.test(name.slice(last.length));
  return /\p{L}$/u.test(last) && [...classes].some(goesOn);
}

/** The scanner as `TwinLines` drives it. */
function lineScannerOf(scanner: RecordScanner, dialect: Dialect, names: readonly string[]): LineScanner {
  const { splitting, writtenWidth, top } = dialect;
  const form = splitting.splitLine ? undefined : JSON.stringify([splitting, writtenWidth, names]);
  return {
    scan: (lines) => scanner.scan(lines.toString(), false, top.preamble),
    get line() {
      return scanner.line;
    },
    set line(line) {
      scanner.line = line;
    },
    get form() {
      return scanner.line < top.preamble || scanner.isInsideQuotes ? undefined : form;
    },
  };
}

/** Streams the rows of a CSV or TSV file. */
export async function scanDelimited(input: Input, options: DelimitedOptions, sink: RecordSink): Promise<void> {
  const { path } = input;
  const notes = notesOf(input);
  let reader: { scanner: RecordScanner; rows: DelimitedRows; lines: LineScanner } | undefined;
  const blocks = new LineBlocks(input, () => reader?.scanner.linesScanned ?? 0);
  for await (const block of blocks) {
    if (!reader) {
      const [dialect, names] = tableLayoutOf(notes.dialectOf(block), options, path);
      sink.header(names, true, dialect.indexColumn ? dialect.rows.map((cells) => ['', ...cells]) : dialect.rows);
      const rows = new DelimitedRows(names, dialect, sink, notes.readAs(dialect, options.header), options);
      if (options.headerLine === undefined) noteRivals(dialect, options, notes, path);
      const scanner = new RecordScanner(dialect.splitting, path, rows.take);
      // Files without a header, and with other delimiters than CSV's, are mostly loaded with no quoting.
      if (rows.isQuoted || dialect.top.header) scanner.onUnclosedQuote = rows.doubtQuote;
      reader = { rows, scanner, lines: lineScannerOf(scanner, dialect, names) };
    }
    await (sink.twin ? sink.twin.feed(block, reader.lines) : reader.lines.scan(block));
  }
  if (!reader) throw noRows(path);
  const { scanner, rows, lines } = reader;
  scanner.scan('', true);
  if (lines.form && !scanner.hasUnclosedQuote) sink.endLines?.(lines.form);
  const { line, cells } = rows.lastRow;
  const lastCutLine = endsInCutClass(cells, notes.dialect!.rows) ? line : 0;
  if (blocks.endsMidLine && [rows.lastShortLine, scanner.lastOpenQuote, lastCutLine].includes(scanner.line))
    throw endsMidRow(path, scanner.line);
  const [first = ''] = cells;
  if (/^(grand )?total:?$/i.test(first) && notes.dialect!.rows.slice(0, 1).some(([cell]) => /\d/.test(cell!))) {
    const message = `Its last row starts with ${quoted(first)}, like a spreadsheet's sum. It was read as a row.`;
    notes.doubt({ key: first, line, message, nextStep: 'Remove it, if it is no row of the data.' });
  }
}
