import { LIMITS } from '../../shared/limits.ts';
import { Problem } from '../../shared/problem.ts';
import { sizeText } from '../../shared/wording.ts';
import { NEWLINE } from './cells.ts';
import { checkUtf8, type TextFile, utf8Chunks } from './decode.ts';
import { holdsSample } from './sample.ts';

const RETURN = 0x0d;
/** Ctrl-Z, with which Windows' `copy` ends a text file. */
const END_MARK = 0x1a;

/**
 * Text in any encoding and with any line ends, as blocks of whole UTF-8 lines that each end in `\n`.
 * A block is valid only until the next one is asked for.
 */
export class LineBlocks implements AsyncIterable<Buffer> {
  /** Set when the last block comes, if its line had no line end in the file. */
  endsMidLine = false;
  readonly #file: TextFile;
  readonly #linesRead: () => number;
  #buffer = Buffer.allocUnsafeSlow(2 ** 17);
  #length = 0;
  /** Carriage returns that may yet turn out to belong to a `\n`. */
  #returns = 0;

  /** `linesRead` places a refusal. The reader counts lines anyway, so they aren't counted twice. */
  constructor(file: TextFile, linesRead: () => number) {
    this.#file = file;
    this.#linesRead = linesRead;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Buffer> {
    let sampled = false;
    let searchFrom = 0;
    for await (const chunk of utf8Chunks(this.#file)) {
      this.#append(chunk);
      // The first block holds the whole sample, so that no dialect depends on how the bytes arrived.
      if (!sampled && !holdsSample(this.#buffer.subarray(0, this.#length))) continue;
      const lastNewline = this.#buffer.subarray(searchFrom, this.#length).lastIndexOf(NEWLINE);
      if (lastNewline >= 0) {
        const end = searchFrom + lastNewline + 1;
        if (end > LIMITS.lineBytes && this.#buffer.indexOf(NEWLINE) > LIMITS.lineBytes) throw this.#tooLong();
        yield this.#block(end);
        sampled = true;
        this.#buffer.copyWithin(0, end, this.#length);
        this.#length -= end;
      }
      searchFrom = this.#length;
      if (this.#length > LIMITS.lineBytes) throw this.#tooLong();
    }
    if (this.#returns > 0) this.#append(Buffer.of(NEWLINE));
    if (this.#buffer[this.#length - 1] === END_MARK) this.#length--;
    const end = this.#buffer.subarray(0, this.#length).lastIndexOf(NEWLINE) + 1;
    if (end < this.#length) {
      this.endsMidLine = true;
      this.#append(Buffer.of(NEWLINE));
    }
    if (this.#length > 0) yield this.#block(this.#length);
  }

  #block(end: number): Buffer {
    const block = this.#buffer.subarray(0, end);
    checkUtf8(block, this.#file, () => this.#linesRead() + 1);
    return block;
  }

  #append(chunk: Uint8Array): void {
    const needed = this.#length + chunk.length + 2;
    if (needed > this.#buffer.length) {
      const larger = Buffer.allocUnsafeSlow(Math.ceil(needed * 1.5));
      this.#buffer.copy(larger, 0, 0, this.#length);
      this.#buffer = larger;
    }
    const bytes = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
    if (this.#returns === 0 && !bytes.includes(RETURN)) this.#length += bytes.copy(this.#buffer, this.#length);
    else this.#appendWithReturns(bytes);
  }

  /** `\r`, `\r\n` and the `\r\r\n` that Python's csv module writes on Windows each end one line. */
  #appendWithReturns(bytes: Buffer): void {
    const buffer = this.#buffer;
    let length = this.#length;
    let returns = this.#returns;
    for (let at = 0; at < bytes.length; at++) {
      const byte = bytes[at]!;
      if (byte === RETURN) {
        if (returns === 2) buffer[length++] = NEWLINE;
        else returns++;
        continue;
      }
      if (byte !== NEWLINE) for (; returns > 0; returns--) buffer[length++] = NEWLINE;
      returns = 0;
      buffer[length++] = byte;
    }
    this.#length = length;
    this.#returns = returns;
  }

  #tooLong(): Problem {
    const cause = `A line is longer than the limit of ${sizeText(LIMITS.lineBytes)}.`;
    return new Problem(cause, 'Check that this is a text file with line ends.', { path: this.#file.path });
  }
}

export function linesIn(block: Buffer): string[] {
  return block.toString('utf8', 0, block.length - 1).split('\n');
}

/** The lines of a file as strings, each with its number, for the formats that are too small or too irregular to scan as bytes. */
export async function* textLines(file: TextFile): AsyncGenerator<[text: string, line: number]> {
  let line = 0;
  for await (const block of new LineBlocks(file, () => line)) for (const text of linesIn(block)) yield [text, ++line];
}
