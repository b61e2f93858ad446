import { BLANK, type Code, NONE } from '../../model/codebook.ts';
import type { Content } from '../../model/content.ts';
import type { CellColumn, RowsReading } from '../../model/reading.ts';
import { counted, quoted } from '../../model/wording.ts';
import type { Input } from '../input.ts';
import { labelCode } from '../tables/cell-codes.ts';
import { Cells, integerCode, nameCode, ZERO } from './cells.ts';
import { expectedRows, LineReader, readLines } from './line-reader.ts';
import { NEWLINE } from './lines.ts';
import { type RowsDialect, rowsDialectOf } from './rows-dialect.ts';
import { withoutFloatSpelling } from './spelling.ts';

const SHORTEST_TRIPLE = '0 0 0\n'.length;

/** Splits a line as a dialect says. Shared with the repair, which rewrites single cells. */
export function splitRow(cells: Cells, { splitting }: RowsDialect, block: Buffer, start: number, end: number): void {
  if ('delimiter' in splitting) cells.split(block, start, end, splitting.delimiter.charCodeAt(0));
  else cells.splitNumbers(block, start, end, splitting.separators);
  if (cells.count > 0 && 'separators' in splitting && cells.isComment(block)) cells.count = 0;
}

class RowsReader extends LineReader {
  readonly #declared: readonly CellColumn[];
  readonly #dialect: RowsDialect;
  readonly #cells = new Cells();
  readonly #codes: Int32Array;
  /** Set where every row is three whole numbers, the form in which graphs reach gigabytes. */
  readonly #tripleSeparators: Uint8Array | undefined;

  constructor(input: Input, { columns }: RowsReading, sample: string[]) {
    const dialect = rowsDialectOf(sample, columns);
    super(
      input,
      columns.map(({ name }) => name),
      dialect.preamble,
      expectedRows(input, sample),
    );
    this.#declared = columns;
    this.#dialect = dialect;
    this.#codes = new Int32Array(columns.length);
    const plain =
      dialect.width === 3 && dialect.cellOf.join() === '0,1,2' && columns.every(({ kind }) => kind === 'integer');
    this.#tripleSeparators = plain && 'separators' in dialect.splitting ? dialect.splitting.separators : undefined;
  }

  protected override readPlainLines(block: Buffer, from: number): number {
    const separators = this.#tripleSeparators;
    if (!separators) return from;
    const { columns } = this;
    for (let at = 0; at < 3; at++) columns[at]!.reserve(Math.ceil((block.length - from) / SHORTEST_TRIPLE));
    const firsts = columns[0]!.values;
    const seconds = columns[1]!.values;
    const thirds = columns[2]!.values;
    const firstRow = columns[0]!.length;
    let row = firstRow;
    let start = from;
    while (start < block.length) {
      let at = start;
      let byte = block[at]!;
      let first = 0;
      for (; byte >= ZERO && byte <= ZERO + 9; byte = block[++at]!) first = (first * 10 + byte - ZERO) | 0;
      if (at === start || at - start > 9 || separators[byte] === 0) break;
      const secondStart = ++at;
      let second = 0;
      for (byte = block[at]!; byte >= ZERO && byte <= ZERO + 9; byte = block[++at]!)
        second = (second * 10 + byte - ZERO) | 0;
      if (at === secondStart || at - secondStart > 9 || separators[byte] === 0) break;
      const thirdStart = ++at;
      let third = 0;
      for (byte = block[at]!; byte >= ZERO && byte <= ZERO + 9; byte = block[++at]!)
        third = (third * 10 + byte - ZERO) | 0;
      if (at === thirdStart || at - thirdStart > 9) break;
      while (separators[byte] === 1) byte = block[++at]!;
      if (byte !== NEWLINE) break;
      firsts[row] = first;
      seconds[row] = second;
      thirds[row++] = third;
      start = at + 1;
    }
    for (const column of columns) column.length = row;
    this.countPlainRows(firstRow, row);
    return start;
  }

  protected readLine(block: Buffer, start: number, end: number): void {
    const cells = this.#cells;
    const { width, cellOf } = this.#dialect;
    splitRow(cells, this.#dialect, block, start, end);
    if (cells.count === 0) return;
    this.records++;
    if (cells.count !== width) {
      if (!this.reject(block, start, end, cells.count < width)) return;
      this.explain(block, start, end, `has ${counted(cells.count, 'field')}, and a row needs ${width}.`);
      return;
    }
    const codes = this.#codes;
    for (let at = 0; at < codes.length; at++) {
      codes[at] = this.#codeOf(block, cellOf[at]!, this.#declared[at]!);
      if (codes[at] !== NONE) continue;
      if (this.reject(block, start, end)) this.explain(block, start, end, this.#reason(block, at));
      return;
    }
    this.rowLines.mark(this.columns[0]!.length, this.line);
    for (let at = 0; at < codes.length; at++) this.columns[at]!.push(codes[at]!);
  }

  #codeOf(block: Buffer, cell: number, { kind }: CellColumn): Code {
    const start = this.#cells.starts[cell]!;
    const end = this.#cells.ends[cell]!;
    if (kind === 'name') {
      const name = nameCode(block, start, end, this.codebook);
      if (name === BLANK) return NONE;
      return this.#dialect.floatCells[cell]
        ? this.codebook.ofText(withoutFloatSpelling(this.codebook.text(name)))
        : name;
    }
    const integer = integerCode(block, start, end, this.codebook);
    if (kind === 'integer') return integer;
    return integer >= 0 ? Number(integer > 0) : labelCode(this.#cells.text(block, cell));
  }

  #reason(block: Buffer, at: number): string {
    const { name, kind } = this.#declared[at]!;
    if (kind === 'name') return `has no ${name}.`;
    const text = quoted(this.#cells.text(block, this.#dialect.cellOf[at]!));
    return `has ${text} where the ${name}, ${kind === 'label' ? 'a number' : 'a whole number from 0'}, belongs.`;
  }
}

/** Reads rows with a fixed number of columns: triples, ratings, a map. */
export function readRows(input: Input, reading: RowsReading): Promise<Content> {
  return readLines(input, (sample) => new RowsReader(input, reading, sample));
}
