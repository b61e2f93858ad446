import { Tally } from '../../columns/tally.ts';
import type { Content, Misfits } from '../../model/content.ts';
import type { TableReading } from '../../model/reading.ts';
import { counted, quoted } from '../../shared/wording.ts';
import type { Dialect } from '../dialect/dialect.ts';
import { notesOf, withDoubts } from '../dialect/text-notes.ts';
import { typedLayoutOf, typedNamesOf, typeIn } from '../dialect/typed-header.ts';
import type { Input } from '../input.ts';
import { countCause } from '../schema/causes.ts';
import { cellsOf } from '../text/cells.ts';
import { endsMidRow, noRows } from '../text/line-reader.ts';
import { LineBlocks, linesIn } from '../text/lines.ts';
import { isEmptyLine, isFence } from '../text/preamble.ts';
import { findColumn } from './records.ts';
import { TableBuilder } from './table-builder.ts';

const FLOAT = /^\s*([-+]?((\d+([.,]\d*)?|\.\d+)(e[-+]?\d+)?|nan|inf))?\s*$/i;

/** RecBole takes the cells that it wants by their place, so rows of any width are rows here too. */
class TypedRows {
  readonly #input: Input;
  readonly #builder: TableBuilder;
  readonly #dialect: Dialect;
  readonly #names: string[];
  readonly #ids: number[];
  readonly #floats: { at: number; isList: boolean }[];
  readonly #misfits: Misfits;
  readonly #uneven: Tally;
  lastShortLine = 0;

  constructor(input: Input, reading: TableReading, own: Dialect) {
    const expected = reading.columns.flatMap(({ from }) => from);
    const [dialect, names] = typedLayoutOf(own, expected, input.path);
    const types = typedNamesOf(dialect).map(typeIn);
    const ignored = names.filter((name, at) => name !== '' && !types[at]);
    const placeOf = ({ from }: TableReading['columns'][number]): number => findColumn(names, from[0]!);
    this.#input = input;
    this.#dialect = dialect;
    this.#names = names;
    this.#ids = reading.columns.filter(({ kind }) => kind === 'id').map(placeOf);
    this.#floats = types.flatMap((type, at) => (type?.startsWith('float') ? { at, isList: type !== 'float' } : []));
    this.#misfits = { examined: 0, found: new Tally(input.codebook), causes: new Map(), ignored };
    this.#uneven = new Tally(input.codebook);
    this.#builder = new TableBuilder(input, reading);
    this.#builder.header(names, true);
    const meanings = reading.columns.map(({ as }) => as);
    const places = reading.columns.map((column) => placeOf(column) - Number(dialect.indexColumn));
    notesOf(input).readAs(dialect, meanings).meanings(places);
  }

  take(text: string, line: number): void {
    const { splitting, top } = this.#dialect;
    const { delimiter } = splitting;
    const width = this.#names.length;
    if (line <= top.preamble || isEmptyLine(text) || isFence(text)) return;
    const cells = delimiter === ' ' || text.includes('"') ? cellsOf(text, delimiter) : text.split(delimiter);
    while (cells.length > width && cells.at(-1)!.trim() === '') cells.pop();
    const lacking = this.#ids.find((at) => !cells[at]?.trim());
    if (cells.length < width && text.startsWith('# ')) notesOf(this.#input).skip({ line, text, mayBeRow: false });
    else if (lacking === undefined) this.#add(cells, text, line);
    else {
      if (cells.length < width) this.lastShortLine = line;
      this.#builder.bad(Buffer.from(text), `has no ${quoted(this.#names[lacking]!)}.`, line);
    }
  }

  #add(cells: string[], text: string, line: number): void {
    const { delimiter } = this.#dialect.splitting;
    const width = this.#names.length;
    const fields = cells.length < width ? Math.min(text.split(delimiter).length, width) : cells.length;
    if (fields !== width)
      this.#count(this.#uneven, text, line, `It has ${counted(fields, 'field')}, and the header has ${width}.`);
    cells.length = width;
    this.#builder.cells(cells, line);
    this.#checkTypes(cells, text, line);
  }

  finish(): Content {
    const found = this.#uneven;
    const message = `It has ${counted(found.count, 'row')} with more or fewer fields than the header. They were read by the place of each field.`;
    const nextStep = 'Look for a delimiter or a line break inside a value.';
    const quirks = found.count > 0 ? [{ found, message, nextStep }] : [];
    return { ...this.#builder.finish(), misfits: this.#misfits, quirks };
  }

  #checkTypes(cells: readonly string[], text: string, line: number): void {
    let first: string | undefined;
    this.#misfits.examined++;
    for (const { at, isList } of this.#floats) {
      const cell = cells[at]?.replaceAll('"', '') ?? '';
      if (isList ? cell.split(/[\s,]+/).every((value) => FLOAT.test(value)) : FLOAT.test(cell)) continue;
      const cause = `${quoted(this.#names[at]!)} must be ${isList ? 'a sequence of floats' : 'a float'}`;
      countCause(this.#misfits.causes, cause);
      first ??= `${cause}, but is ${quoted(cell.trim())}.`;
    }
    if (first) this.#count(this.#misfits.found, text, line, first);
  }

  #count(tally: Tally, text: string, line: number, message: string): void {
    const bytes = Buffer.from(text);
    if (tally.addBytes(bytes, 0, bytes.length)) tally.show({ path: this.#input.path, line }, message);
  }
}

/** Reads a table with a typed header, a row a line, and checks its values against their types. */
export async function readTypedRows(input: Input, reading: TableReading): Promise<Content> {
  const notes = notesOf(input);
  let rows: TypedRows | undefined;
  let line = 0;
  const blocks = new LineBlocks(input, () => line);
  for await (const block of blocks) {
    rows ??= new TypedRows(input, reading, notes.dialectOf(block));
    for (const text of linesIn(block)) rows.take(text, ++line);
  }
  if (!rows) throw noRows(input.path);
  if (blocks.endsMidLine && rows.lastShortLine === line) throw endsMidRow(input.path, line);
  return withDoubts(rows.finish(), input);
}
