import { boundsOf } from '../../columns/int-column.ts';
import { Tally } from '../../columns/tally.ts';
import type { Content, Quirk } from '../../model/content.ts';
import type { IdListReading } from '../../model/reading.ts';
import { Problem } from '../../shared/problem.ts';
import { counted, quoted } from '../../shared/wording.ts';
import type { Input } from '../input.ts';
import { nameCode } from './cells.ts';
import { expectedRows, LineReader, quotedRow, readLines } from './line-reader.ts';
import { type ListLayout, listLayoutOf } from './list-layout.ts';
import { ListRow } from './list-row.ts';
import { PlainNames } from './plain-lines.ts';
import { isEmptyLine } from './preamble.ts';

function columnNamesOf({ columns, joinNameFirst }: ListLayout): string[] {
  if (columns !== 'name id name') return ['id', 'name'];
  return joinNameFirst ? ['id', 'joinName', 'name'] : ['id', 'name', 'joinName'];
}

class IdListReader extends LineReader {
  readonly #layout: ListLayout;
  readonly #row: ListRow;
  readonly #glued: Tally;
  /** Set where the fast path applies. */
  readonly #plainDelimiter: number | undefined;
  readonly #plainNames = new PlainNames();
  #block: Buffer | undefined;
  #view: DataView = new DataView(new ArrayBuffer(0));

  constructor(input: Input, layout: ListLayout) {
    // Items come first in an entity list, and often have longer names than the rest.
    super(input, columnNamesOf(layout), layout.dialect, 2 * expectedRows(input, layout.dialect));
    this.#layout = layout;
    this.notes.meanings(layout.columns === 'id name' ? [0, 1] : [1, 0, 2]);
    input.codebook.expect(expectedRows(input, layout.dialect));
    this.#row = new ListRow(layout, input.codebook);
    this.#glued = new Tally(input.codebook);
    const plain = layout.columns === 'name id' && !layout.indexColumn && !layout.moreColumns;
    this.#plainDelimiter = plain ? layout.delimiter : undefined;
  }

  /** Reads `name id`, the form in which entity lists reach millions of rows. */
  protected override readPlainLines(block: Buffer, from: number): number {
    const delimiter = this.#plainDelimiter;
    if (delimiter === undefined) return from;
    if (block !== this.#block) this.#view = new DataView(block.buffer, block.byteOffset, block.length);
    this.#block = block;
    const firstRow = this.columns[0]!.length;
    let stop = from;
    do {
      stop = this.#plainNames.find(block, this.#view, stop, delimiter, this.columns[0]!);
      this.#internPlainNames(block);
    } while (this.#plainNames.count > 0 && stop < block.length);
    this.countPlainRows(firstRow);
    return stop;
  }

  #internPlainNames(block: Buffer): void {
    const { ranges, count, endsUnusually } = this.#plainNames;
    const names = this.columns[1]!;
    this.codebook.ofRanges(block, ranges, endsUnusually ? count - 1 : count, names);
    if (endsUnusually) names.push(nameCode(block, ranges[2 * count - 2]!, ranges[2 * count - 1]!, this.codebook));
  }

  protected readLine(block: Buffer, start: number, end: number): void {
    const row = this.#row;
    if (!row.parse(block, start, end)) {
      if (row.empty) return;
      this.records++;
      this.reject(block, start, end, () => 'has no ID, a whole number from 0.', true);
      return;
    }
    const { columns, codebook } = this;
    this.records++;
    this.rowLines.mark(columns[0]!.length, this.line);
    columns[0]!.push(row.id);
    columns[1]!.push(nameCode(block, row.nameStart, row.nameEnd, codebook));
    if (columns.length > 2) columns[2]!.push(nameCode(block, row.joinStart, row.joinEnd, codebook));
    if (row.glued && this.#glued.add(row.id)) {
      const reading = `${quotedRow(block.toString('utf8', start, end))} was read as ID ${quoted(codebook.text(row.id))}.`;
      this.#glued.show({ path: this.path, line: this.line }, reading);
    }
  }

  protected override quirks(): Quirk[] {
    const message = `The separator before the third column is missing in ${counted(this.#glued.count, 'row')}. Each ends with its own first column, so they could be read.`;
    return [
      {
        found: this.#glued,
        message,
        nextStep: 'Put a separator after each ID, since other loaders will misread them.',
      },
    ];
  }

  /** A guess at the order of columns is proved by IDs that run from 0. Any other guess is worth a word. */
  override finish(endsMidLine: boolean): Content {
    const content = super.finish(endsMidLine);
    const { columns, rival, dialect } = this.#layout;
    const [least, most] = rival ? boundsOf(content.columns.get('id')!) : [0, -1];
    if (least !== 0 || most >= this.records) {
      const message = `It has no header, and its rows fit both \`${columns}\` and \`${rival}\`. They were read as \`${columns}\`.`;
      const nextStep = 'Add a header, or state the order of its columns under `lists` on the file set.';
      this.notes.doubt({ key: rival!, line: dialect.top.preamble + 1, message, nextStep });
    }
    return content;
  }
}

/** Reads a list of names and their IDs. */
export function readIdList(input: Input, reading: IdListReading): Promise<Content> {
  return readLines(input, (dialect) => {
    const lines = dialect.lines.filter((line) => !isEmptyLine(line));
    if (lines.length < 2 || lines.some((line) => /[\s,;|]/.test(line)))
      return new IdListReader(input, listLayoutOf(dialect, reading, input.codebook));
    const remedy = 'Write each name with its ID, as in `name 0`.';
    throw new Problem('It has one column, and a list needs a name and an ID.', remedy, { path: input.path, line: 1 });
  });
}
