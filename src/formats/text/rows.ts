import { BLANK, type Code, NONE } from '../../columns/codebook.ts';
import { rowNumbers } from '../../columns/int-column.ts';
import type { Content } from '../../model/content.ts';
import type { CellColumn, RowsReading } from '../../model/reading.ts';
import { counted, quoted } from '../../shared/wording.ts';
import type { Input } from '../input.ts';
import { labelCode } from '../tables/cell-codes.ts';
import { Cells, integerCode, nameCode } from './cells.ts';
import { expectedRows, LineReader, readLines } from './line-reader.ts';
import { readPlainTriples } from './plain-lines.ts';
import { type RowLayout, rowLayoutOf, splitRow } from './row-layout.ts';
import { withoutFloatSpelling } from './spelling.ts';

/** A value may be anything. */
type RowColumn = CellColumn | { name: string; kind: 'value' };

class RowsReader extends LineReader {
  readonly #declared: readonly RowColumn[];
  readonly #layout: RowLayout;
  readonly #cells = new Cells();
  readonly #codes: Int32Array;
  /** Set where every row is three whole numbers, the form in which graphs reach gigabytes. */
  readonly #tripleSeparators: Uint8Array | undefined;

  constructor(input: Input, columns: readonly RowColumn[], layout: RowLayout) {
    super(
      input,
      columns.map(({ name }) => name),
      layout.dialect,
      expectedRows(input, layout.dialect),
    );
    this.#declared = columns;
    this.#layout = layout;
    const meant = layout.cellOf.filter((_, at) => columns[at]!.kind !== 'value');
    this.notes.meanings(meant.map((cell) => cell - Number(layout.dialect.indexColumn)));
    this.#codes = new Int32Array(columns.length);
    this.#tripleSeparators =
      layout.width === 3 && layout.cellOf.join() === '0,1,2' && columns.every(({ kind }) => kind === 'integer')
        ? layout.separators
        : undefined;
  }

  protected override readPlainLines(block: Buffer, from: number): number {
    const separators = this.#tripleSeparators;
    if (!separators) return from;
    const firstRow = this.columns[0]!.length;
    const stop = readPlainTriples(block, from, separators, this.columns);
    this.countPlainRows(firstRow);
    return stop;
  }

  protected readLine(block: Buffer, start: number, end: number): void {
    const cells = this.#cells;
    const { width, cellOf, separators } = this.#layout;
    splitRow(cells, this.#layout, block, start, end);
    if (cells.count === 0) return;
    if (separators && this.skipsComment(block, start, end)) return;
    this.records++;
    if (cells.count !== width) {
      const reason = (): string => `has ${counted(cells.count, 'field')}, and a row needs ${width}.`;
      this.reject(block, start, end, reason, cells.count < width);
      return;
    }
    const codes = this.#codes;
    for (let at = 0; at < codes.length; at++) {
      codes[at] = this.#codeOf(block, cellOf[at]!, this.#declared[at]!);
      if (codes[at] !== NONE) continue;
      this.reject(block, start, end, this.#reason.bind(this, block, at));
      return;
    }
    this.rowLines.mark(this.columns[0]!.length, this.line);
    for (let at = 0; at < codes.length; at++) this.columns[at]!.push(codes[at]!);
  }

  #codeOf(block: Buffer, cell: number, { kind }: RowColumn): Code {
    const start = this.#cells.starts[cell]!;
    const end = this.#cells.ends[cell]!;
    if (kind === 'value') return this.codebook.ofText(withoutFloatSpelling(this.#cells.text(block, cell)));
    if (kind === 'name') {
      const name = nameCode(block, start, end, this.codebook);
      if (name === BLANK) return NONE;
      return this.#layout.floatCells[cell]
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
    const text = quoted(this.#cells.text(block, this.#layout.cellOf[at]!));
    return `has ${text} where the ${name}, ${kind === 'label' ? 'a number' : 'a whole number from 0'}, belongs.`;
  }
}

/** The layout and its columns, with the cells that no declared column takes. */
function withOtherCells(columns: readonly RowColumn[], layout: RowLayout): [RowColumn[], RowLayout] {
  const { dialect, width, cellOf } = layout;
  const others = [...rowNumbers(width)].slice(Number(dialect.indexColumn)).filter((cell) => !cellOf.includes(cell));
  const added = others.map((cell): RowColumn => ({ name: `${cell}`, kind: 'value' }));
  return [[...columns, ...added], { ...layout, cellOf: [...cellOf, ...others] }];
}

/** Reads rows with a fixed number of columns: triples, ratings, a map. */
export async function readRows(input: Input, reading: RowsReading): Promise<Content> {
  const content = await readLines(input, (dialect) => {
    const layout = rowLayoutOf(dialect, reading);
    const [columns, whole] = reading.everyColumn ? withOtherCells(reading.columns, layout) : [reading.columns, layout];
    return new RowsReader(input, columns, whole);
  });
  const declared = new Map([...content.columns].slice(0, reading.columns.length));
  return declared.size < content.columns.size ? { ...content, columns: declared, cells: content.columns } : content;
}
