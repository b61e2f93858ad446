// Two versions of a file share nearly all their lines, and comparing a line costs far less than parsing it.
// So the second is read beside the first, its twin, and takes the rows of the lines that they share.
import { lastAtMost, type RowLines } from '../../columns/row-origins.ts';
import type { LineRows } from '../../model/content.ts';
import { NEWLINE } from '../text/cells.ts';
import type { TextFile } from '../text/decode.ts';
import { LineBlocks } from '../text/lines.ts';

/** How far ahead the twin is searched. After a longer insertion the two stay apart, and every line is parsed. */
const WINDOW_BYTES = 2 ** 22;
/** A search goes this many times as far as the bytes that had no match, so that all of them take linear time. */
const REACH = 16;

/** Turns the lines of a file into records. */
export interface LineScanner {
  scan(lines: Buffer): void;
  /** The number of the last line that was scanned or skipped. */
  line: number;
  /** Equal for two files in which a line means the same. Undefined where it depends on its neighbours, as inside quotes. */
  readonly form: string | undefined;
}

/** The rows that were made of the twin's lines. */
export interface TwinRows {
  /** How many lines from this one on each start a row. All but the last hold a whole one, and raised no remark. */
  runAt(twinLine: number): number;
  /** Takes those rows for the scanner's next lines, unless the two files are read in different ways. */
  copy(twinLine: number, count: number, scanner: LineScanner): boolean;
}

/** A run ends at each line that doesn't fit the schema, so that the next version finds that for itself. */
export function lineRowsOf(form: string, lines: RowLines, rows: number, misfits: ArrayLike<number> = []): LineRows {
  const runAt: LineRows['runAt'] = (line) => {
    const { row, count } = lines.runAt(line, rows);
    const nextMisfit = misfits[misfits[0]! >= line ? 0 : lastAtMost(misfits, line - 1) + 1] ?? Infinity;
    return { row, count: Math.min(count, nextMisfit - line + 1) };
  };
  return { form, runAt };
}

/** Equal lines: how many, and where the last of them starts and ends, counted from the first. */
interface Shared {
  lines: number;
  lastStart: number;
  end: number;
}

function sharedStart(ours: Buffer, theirs: Buffer, mostLines: number): Shared {
  const length = Math.min(ours.length, theirs.length);
  let lines = 0;
  let lastStart = 0;
  let end = 0;
  for (let at = 0; at < length && ours[at] === theirs[at]; at++) {
    if (ours[at] !== NEWLINE) continue;
    lastStart = end;
    end = at + 1;
    if (++lines === mostLines) break;
  }
  return { lines, lastStart, end };
}

/** Bytes are compared, never hashes, so a poor match costs time and can't change a row. */
export class TwinLines {
  readonly #blocks: AsyncIterator<Buffer>;
  readonly #rows: TwinRows;
  #buffer: Buffer = Buffer.alloc(0);
  /** The twin's lines from `#line` on, as far as they have been read. A view of `#buffer`. */
  #ahead = this.#buffer;
  #line = 1;
  #unmatchedBytes = 0;
  #searchAt = 0;

  constructor(twin: TextFile, rows: TwinRows) {
    this.#blocks = new LineBlocks(twin, () => this.#line)[Symbol.asyncIterator]();
    this.#rows = rows;
  }

  /** Has the scanner read a block of whole lines, but for those whose rows can be copied. */
  async feed(block: Buffer, scanner: LineScanner): Promise<void> {
    await this.#readAhead(block.length + WINDOW_BYTES);
    let scanned = 0;
    for (let at = 0; at < block.length; ) {
      const twinLine = this.#line;
      // The first line is scanned, since in JSON it names the columns.
      const mostLines = twinLine === 1 ? 1 : Math.max(1, this.#rows.runAt(twinLine));
      const { lines, lastStart, end } = sharedStart(block.subarray(at), this.#ahead, mostLines);
      if (lines === 0) {
        at += this.#catchUp(block.subarray(at));
        continue;
      }
      // The last line is always scanned, since its row may go on below.
      if (lines > 1) {
        if (at > scanned) scanner.scan(block.subarray(scanned, at));
        const isCopied = this.#rows.copy(twinLine, lines - 1, scanner);
        if (isCopied) scanner.line += lines - 1;
        scanned = isCopied ? at + lastStart : at;
      }
      at += end;
      this.#moveOn(end, lines);
    }
    scanner.scan(block.subarray(scanned));
  }

  #moveOn(bytes: number, lines: number): void {
    this.#ahead = this.#ahead.subarray(bytes);
    this.#line += lines;
    this.#unmatchedBytes = this.#searchAt = 0;
  }

  /** Moves the twin on to the first of these lines. If it lacks that, returns the bytes to pass before the next try. */
  #catchUp(lines: Buffer): number {
    if (this.#unmatchedBytes >= this.#searchAt) {
      const line = lines.subarray(0, lines.indexOf(NEWLINE) + 1);
      const near = this.#ahead.subarray(0, REACH * (this.#unmatchedBytes + line.length));
      const found = near.indexOf(Buffer.concat([Buffer.of(NEWLINE), line])) + 1;
      if (found > 0) {
        this.#moveOn(found, sharedStart(near.subarray(0, found), near, Infinity).lines);
        return 0;
      }
      this.#searchAt = 2 * this.#unmatchedBytes;
    }
    const passed = lines.indexOf(NEWLINE, Math.max(0, this.#searchAt - this.#unmatchedBytes - 1)) + 1 || lines.length;
    this.#unmatchedBytes += passed;
    return passed;
  }

  async #readAhead(bytes: number): Promise<void> {
    while (this.#ahead.length < bytes) {
      const { done, value: block } = await this.#blocks.next();
      if (done) return;
      const length = this.#ahead.length + block.length;
      let start = this.#ahead.byteOffset;
      if (start + length > this.#buffer.length) {
        if (2 * length > this.#buffer.length) this.#buffer = Buffer.allocUnsafeSlow(4 * length);
        this.#ahead.copy(this.#buffer);
        start = 0;
      }
      block.copy(this.#buffer, start + this.#ahead.length);
      this.#ahead = this.#buffer.subarray(start, start + length);
    }
  }
}
