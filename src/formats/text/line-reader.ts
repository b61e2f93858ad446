import type { Codebook } from '../../columns/codebook.ts';
import { IntColumn } from '../../columns/int-column.ts';
import { RowLines } from '../../columns/row-origins.ts';
import { Tally } from '../../columns/tally.ts';
import type { Content, Quirk } from '../../model/content.ts';
import { sumOf } from '../../shared/lists.ts';
import { Problem } from '../../shared/problem.ts';
import { quoted } from '../../shared/wording.ts';
import type { Dialect } from '../dialect/dialect.ts';
import { notesOf, type TextNotes, withDoubts } from '../dialect/text-notes.ts';
import type { Input } from '../input.ts';
import { EmptyTable } from '../tables/empty-table.ts';
import { NEWLINE, QUOTE, SPACE } from './cells.ts';
import { LineBlocks } from './lines.ts';
import { isComment, isDecoration } from './preamble.ts';

/** Many short calls let V8 compile a hot loop as a whole function. In one long call it gives up again and again. */
const SLICE_BYTES = 2 ** 13;
const HASH = 0x23;
const DECORATION_STARTS = [...Buffer.from('`,;|=')];

/** What the readers of one record a line share: the columns, the line count and the record of bad rows. */
export abstract class LineReader {
  protected readonly path: string;
  protected readonly codebook: Codebook;
  protected readonly names: readonly string[];
  protected readonly columns: IntColumn[];
  protected readonly rowLines: RowLines;
  /** The line being read. */
  line = 0;
  protected records = 0;
  readonly #badRows: Tally;
  protected readonly dialect: Dialect;
  protected readonly notes: TextNotes;
  #lastShortLine = 0;

  constructor(input: Input, names: readonly string[], dialect: Dialect, expectedRows: number, linesPerRow: 0 | 1 = 1) {
    this.path = input.path;
    this.codebook = input.codebook;
    this.names = names;
    this.columns = names.map(() => new IntColumn(expectedRows));
    this.rowLines = new RowLines(linesPerRow);
    this.#badRows = new Tally(input.codebook);
    this.dialect = dialect;
    this.notes = notesOf(input).readAs(dialect, names);
  }

  /** Reads the line from `start` to `end`, whatever its form. */
  protected abstract readLine(block: Buffer, start: number, end: number): void;

  /** Reads as many lines of the usual form as it can, fast, and returns where it stopped. */
  protected readPlainLines(_block: Buffer, start: number): number {
    return start;
  }

  /** Accounts for rows that `readPlainLines` read, one from each line. */
  protected countPlainRows(firstRow: number): void {
    const endRow = this.columns[0]!.length;
    if (endRow === firstRow) return;
    this.rowLines.mark(firstRow, this.line + 1);
    this.line += endRow - firstRow;
    this.records += endRow - firstRow;
  }

  protected quirks(): Quirk[] {
    return [];
  }

  scan(block: Buffer): void {
    for (let start = 0; start < block.length; ) {
      const inData = this.line >= this.dialect.top.preamble;
      if (inData) start = this.readPlainLines(block, start);
      if (start === block.length) return;
      let end = start;
      while (block[end] !== NEWLINE) end++;
      this.line++;
      if (inData) this.readLine(block, start, end);
      start = end + 1;
    }
  }

  /** Counts the record as a bad row, unless it is only decoration. Its `reason` is worded only where an example is wanted. */
  protected reject(block: Buffer, start: number, end: number, reason: () => string, isShort = false): void {
    if (DECORATION_STARTS.includes(block[start]!) && isDecoration(block.toString('latin1', start, end))) {
      this.records--;
      return;
    }
    if (isShort) this.#lastShortLine = this.line;
    if (!this.#badRows.addBytes(block, start, end)) return;
    const text = block.toString('utf8', start, Math.min(end, start + 400));
    this.#badRows.show({ path: this.path, line: this.line }, `${quotedRow(text)} ${reason()}`);
  }

  /** Whether the line is a `#` comment, which is then noted as skipped. `#N/A` is a lost value. */
  protected skipsComment(block: Buffer, start: number, end: number): boolean {
    let first = start;
    while (block[first] === SPACE || block[first] === QUOTE) first++;
    const text = block[first] === HASH ? block.toString('utf8', first, Math.min(end, first + 400)) : '';
    if (!isComment(text)) return false;
    this.notes.skip({ line: this.line, text, mayBeRow: /^#+\s*\d+([\s,;|]+\d+)+\s*$/.test(text) });
    return true;
  }

  finish(endsMidLine: boolean): Content {
    const { path, records } = this;
    if (records === 0) throw noRows(path);
    if (endsMidLine && this.#lastShortLine === this.line && records > this.#badRows.count)
      throw endsMidRow(path, this.line);
    return {
      rows: this.columns[0]?.length ?? 0,
      columns: new Map(this.names.map((name, at) => [name, this.columns[at]!.finish()])),
      locate: this.rowLines.locator(path),
      records,
      badRows: this.#badRows,
      quirks: this.quirks().filter(({ found }) => found.count > 0),
    };
  }
}

/** A row as an example. Its tabs show as `\t`, which reads better than their code. */
export function quotedRow(text: string): string {
  return quoted(text.slice(0, 400).replaceAll('\t', '\\t'));
}

export function noRows(path: string): Problem {
  return new EmptyTable(path);
}

export function endsMidRow(path: string, line: number): Problem {
  return new Problem('The file ends in the middle of a row, so it looks truncated.', 'Export or download it again.', {
    path,
    line,
  });
}

/** About how many rows a file has, from the length of its first lines. It errs on the high side. */
export function expectedRows({ bytes }: Input, { lines }: Dialect): number {
  const sampledBytes = sumOf(lines, (line) => line.length + 1);
  return (1.2 * bytes) / Math.max(4, sampledBytes / lines.length);
}

/** Feeds the whole file to the reader that `begin` makes for its dialect. */
export async function readLines(input: Input, begin: (dialect: Dialect) => LineReader): Promise<Content> {
  const notes = notesOf(input);
  let reader: LineReader | undefined;
  const blocks = new LineBlocks(input, () => reader?.line ?? 0);
  for await (const block of blocks) {
    reader ??= begin(notes.dialectOf(block));
    for (let start = 0, end = 0; start < block.length; start = end) {
      end = block.indexOf(NEWLINE, start + SLICE_BYTES) + 1 || block.length;
      reader.scan(block.subarray(start, end));
    }
  }
  if (!reader) throw noRows(input.path);
  return withDoubts(reader.finish(blocks.endsMidLine), input);
}
