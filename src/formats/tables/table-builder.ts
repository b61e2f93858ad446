import { NONE } from '../../columns/codebook.ts';
import { areEqual, IntColumn } from '../../columns/int-column.ts';
import { RowLines, type RowPlace } from '../../columns/row-origins.ts';
import { Tally } from '../../columns/tally.ts';
import type { Content, LineRows } from '../../model/content.ts';
import type { TableColumn, TableDialect, TableReading } from '../../model/reading.ts';
import { looseName } from '../../shared/names.ts';
import { Problem } from '../../shared/problem.ts';
import { listed, quoted } from '../../shared/wording.ts';
import type { Input } from '../input.ts';
import type { RowValidator } from '../schema/row-validator.ts';
import { quotedRow } from '../text/line-reader.ts';
import { codeOf, textOf } from './cell-codes.ts';
import { ChoiceColumns } from './choices.ts';
import { EmptyTable } from './empty-table.ts';
import { EveryColumn } from './every-column.ts';
import { measureOf } from './measures.ts';
import { RecordKeys } from './record-keys.ts';
import { findColumn, membersIn, type RecordSink, recordOf } from './records.ts';
import { rowRespellerOf } from './respelling.ts';
import { type LineScanner, lineRowsOf, TwinLines } from './twin-lines.ts';

const MOST_NAMES_SHOWN = 12;
/** A file that starts with so many records without a key is no table, and reading on could take minutes. */
const MOST_KEYLESS_RECORDS = 100_000;

function faultOf(kind: TableColumn['kind'], value: unknown): string {
  const text = textOf(value)?.trim();
  if (text === undefined)
    return Array.isArray(value) ? 'holds a list' : 'holds an object, as when pandas saves without `orient="records"`';
  if (text === '') return 'is blank';
  return `holds ${quoted(text)}, ${kind === 'label' ? 'which is no number' : 'a float too large to be an exact ID'}`;
}

/** Turns records into columns of codes, and passes them on to the schema. */
export class TableBuilder implements RecordSink {
  readonly twin: TwinLines | undefined;
  readonly #input: Input;
  readonly #declared: readonly TableColumn[];
  readonly #validator: RowValidator | undefined;
  readonly #columns: IntColumn[];
  readonly #codes: Int32Array;
  readonly #coders: (typeof codeOf)[];
  /** The names of the cells that the declared columns are made of. */
  readonly #wanted: readonly string[];
  readonly #rowLines = new RowLines(1);
  readonly #badRows: Tally;
  /** For each declared column, where its cells are: in a row under the header, or else among `#wanted`. */
  #positions: number[][];
  /** For objects: the key that each wanted name turned out to have. */
  readonly #keys = new Map<string, string>();
  readonly #recordKeys = new RecordKeys();
  readonly #everyColumn: EveryColumn | undefined;
  readonly #choices: ChoiceColumns | undefined;
  readonly #dialect: TableDialect;
  #respelled = (cells: readonly unknown[]): readonly unknown[] => cells;
  #header: readonly string[] | undefined;
  /** The wanted names that the header lacks, and the positions of the objects whose members they are. */
  readonly #members: [name: string, position: number][] = [];
  #lineForm: string | undefined;
  #sawRecord = false;
  #hasLines = true;
  #records = 0;
  #rows = 0;

  constructor(input: Input, reading: TableReading, validator?: RowValidator) {
    const declared = reading.columns;
    const expectedRows = input.twin?.content.rows;
    this.#everyColumn = reading.everyColumn ? new EveryColumn(input.codebook, expectedRows) : undefined;
    this.#choices =
      reading.everyColumn && reading.choices ? new ChoiceColumns(reading.choices, input.codebook) : undefined;
    this.#dialect = reading;
    this.#input = input;
    this.#declared = declared;
    this.#validator = validator;
    this.#columns = declared.map(() => new IntColumn(expectedRows));
    this.#codes = new Int32Array(declared.length);
    this.#coders = declared.map(({ kind }) => measureOf(kind) ?? codeOf);
    this.#wanted = declared.flatMap(({ from }) => from);
    this.#positions = declared.map(({ from }) => from.map((name) => this.#wanted.indexOf(name)));
    this.#badRows = new Tally(input.codebook);
    const { twin } = input;
    const lineRows = twin?.content.lineRows;
    this.twin =
      lineRows &&
      new TwinLines(twin.file, {
        runAt: (line) => lineRows.runAt(line).count,
        copy: (line, count, scanner) => this.#copy(twin.content, lineRows.runAt(line).row, count, scanner),
      });
  }

  header(names: readonly string[], cellsAreText: boolean, firstRows?: readonly string[][]): void {
    const { decimal, delimiter = this.#input.notes?.dialect?.splitting.delimiter } = this.#dialect;
    // Semicolons part the cells where the comma is taken for numbers.
    if (this.#everyColumn) this.#everyColumn.file.hasDecimalCommas = decimal ? decimal === ',' : delimiter === ';';
    this.#header = names;
    this.#respelled = rowRespellerOf(names, this.#dialect);
    this.#positions = this.#declared.map(({ from }) =>
      from.map((name) => {
        const position = findColumn(names, name);
        if (position >= 0) return position;
        const holder = cellsAreText ? -1 : findColumn(names, name.slice(0, Math.max(0, name.lastIndexOf('.'))));
        // A file without rows misses no cells.
        if (holder < 0 && firstRows?.length !== 0) throw this.#missingColumn(name, names);
        return names.length + this.#members.push([name, holder]) - 1;
      }),
    );
    this.#validator?.header(names, cellsAreText, firstRows);
  }

  cells(written: readonly unknown[], line?: number): void {
    const cells = this.#respelled(written);
    this.#validator?.cells(cells, line ?? ~this.#records);
    const members = this.#members.map(([name, holder]) => this.#memberOf(cells[holder], name));
    this.#add(members.length > 0 ? [...cells, ...members] : cells, cells, line);
  }

  value(value: unknown, line?: number, exact: unknown = value): void {
    const record = recordOf(exact);
    this.#sawRecord = true;
    if (this.#everyColumn) this.#everyColumn.file.hasTypedValues = true;
    const values = this.#wanted.map((name) => this.#lookUp(record, name));
    this.#validator?.value(value, line ?? ~this.#records);
    this.#add(values, this.#recordKeys.cellsOf(record), line);
    const [wanted] = this.#wanted;
    if (wanted !== undefined && this.#records > MOST_KEYLESS_RECORDS && this.#recordKeys.names.length === 0)
      throw this.#missingColumn(wanted, []);
  }

  /** Waivers hold the fingerprints, which differ between a row's text and its bytes. */
  bad(row: string | Buffer, reason: string, line: number): void {
    this.#records++;
    if (typeof row === 'string' ? this.#badRows.addText(row) : this.#badRows.addBytes(row, 0, row.length))
      this.#badRows.show({ path: this.#input.path, line }, `${quotedRow(row.toString())} ${reason}`);
  }

  endLines(form: string): void {
    this.#lineForm = form;
  }

  finish(): Content {
    const { path } = this.#input;
    const sought = this.#header ? this.#members.map(([name]) => name) : this.#wanted;
    const absent = sought.find((name) => !this.#keys.has(name));
    const header = this.#header ?? this.#recordKeys.names;
    if ((this.#header ? this.#records > 0 : this.#sawRecord) && absent !== undefined)
      throw this.#missingColumn(absent, header);
    const locate = this.#rowLines.locator(path);
    const { cells, writings } = this.#everyColumn?.finish(header) ?? {};
    const columns = this.#columns.map((column) => column.finish());
    // A declared column mostly has the codes of its cells, and one array serves both.
    for (const [name, values] of cells ?? []) cells!.set(name, columns.find((own) => areEqual(own, values)) ?? values);
    const content: Content = {
      rows: this.#rows,
      columns: new Map(this.#declared.map(({ as }, at) => [as, columns[at]!])),
      locate: this.#hasLines ? locate : (row) => ({ path, row: locate(row).line }),
      records: this.#records,
      badRows: this.#badRows,
      quirks: [],
      header,
      cells,
      writings,
      choices: this.#choices?.finish(),
      misfits: this.#validator?.finish(),
      lineRows: this.#lineRows(header),
    };
    if (this.#records === 0) throw new EmptyTable(path, this.#header && content);
    return content;
  }

  /** All that decides which row a line becomes, apart from the reading. Undefined where other rows have a say. */
  #formOf(lineForm: string | undefined, names: readonly string[]): string | undefined {
    const areRowsAlone = lineForm !== undefined && !this.#choices && (this.#validator?.judgesRowsAlone ?? true);
    const areNamesDistinct = new Set(names.map(looseName)).size === names.length;
    return areRowsAlone && areNamesDistinct && !this.#everyColumn?.isNested
      ? JSON.stringify([lineForm, names, this.#everyColumn?.file.hasDecimalCommas])
      : undefined;
  }

  #lineRows(names: readonly string[]): LineRows | undefined {
    const form = this.#formOf(this.#lineForm, names);
    return form === undefined
      ? undefined
      : lineRowsOf(form, this.#rowLines, this.#rows, this.#validator?.misfitOrigins.finish());
  }

  #copy(twin: Content, row: number, count: number, { form, line }: LineScanner): boolean {
    const { columns, lineRows } = twin;
    if (this.#formOf(form, this.#header ?? this.#recordKeys.names) !== lineRows!.form) return false;
    for (const [at, { as }] of this.#declared.entries())
      this.#columns[at]!.append(columns.get(as)!.subarray(row, row + count));
    this.#everyColumn?.append(twin, row, count);
    this.#validator?.pass(count);
    this.#rowLines.mark(this.#rows, line + 1);
    this.#rows += count;
    this.#records += count;
    return true;
  }

  #lookUp(record: Record<string, unknown>, name: string): unknown {
    const known = this.#keys.get(name);
    if (known !== undefined && Object.hasOwn(record, known)) return record[known];
    const keys = Object.keys(record);
    const key = keys[findColumn(keys, name)];
    const dot = name.lastIndexOf('.');
    if (key === undefined) return dot < 0 ? undefined : this.#memberOf(this.#lookUp(record, name.slice(0, dot)), name);
    this.#keys.set(name, key);
    return record[key];
  }

  /** `translation.de` is the member `de` of the object `translation`. */
  #memberOf(cell: unknown, name: string): unknown {
    const [object, key] = [membersIn(cell), name.slice(name.lastIndexOf('.') + 1)];
    if (!object || !Object.hasOwn(object, key)) return undefined;
    this.#keys.set(name, name);
    return object[key];
  }

  #add(values: readonly unknown[], cells: readonly unknown[], line: number | undefined): void {
    const record = this.#records++;
    const codes = this.#codes;
    this.#hasLines = line !== undefined;
    for (let at = 0; at < codes.length; at++) {
      codes[at] = this.#coders[at]!(this.#declared[at]!.kind, values, this.#positions[at]!, this.#input.codebook);
      if (codes[at] !== NONE) continue;
      this.#reject(values, at, { path: this.#input.path, line, row: record });
      return;
    }
    this.#everyColumn?.add(cells);
    this.#choices?.add(this.#header ?? this.#recordKeys.names, cells);
    this.#rowLines.mark(this.#rows++, line ?? record);
    for (let at = 0; at < codes.length; at++) this.#columns[at]!.push(codes[at]!);
  }

  #reject(values: readonly unknown[], column: number, place: RowPlace): void {
    const firsts = this.#positions.map(([first]) => values[first!]);
    if (!this.#badRows.addText(firsts.map(textOf).join('\t'))) return;
    const { from, kind } = this.#declared[column]!;
    this.#badRows.show(place, `${quoted(from[0]!)} ${faultOf(kind, firsts[column])}.`);
  }

  #missingColumn(name: string, names: readonly string[]): Problem {
    const known = names.length === 0 ? 'none' : listed(names.slice(0, MOST_NAMES_SHOWN).map(quoted));
    const cause = `It has no column ${quoted(name)}. Its columns are ${known}.`;
    const mayBeWrapper = this.#records === 1 && !this.#header;
    const remedy = mayBeWrapper
      ? 'If its rows stand under a key, name that as `member` in the config. Else correct the name, or add the column.'
      : 'Correct the name in the config, or add the column.';
    return new Problem(cause, remedy, { path: this.#input.path });
  }
}
