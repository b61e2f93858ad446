import { isObject } from '../../shared/objects.ts';
import { Problem } from '../../shared/problem.ts';
import { quoted } from '../../shared/wording.ts';
import type { Input } from '../input.ts';
import { textOf } from './cell-codes.ts';
import type { RecordSink } from './records.ts';
import { Sheet, type SheetRow } from './sheet.ts';
import { scanTable } from './table.ts';

const cellText = (value: unknown): string => textOf(value) ?? '(a list or an object)';

class SheetBuilder implements RecordSink {
  names: string[] = [];
  readonly rows: SheetRow[] = [];
  readonly #path: string;
  readonly #positions = new Map<string, number>();

  constructor(path: string) {
    this.#path = path;
  }

  header(names: readonly string[]): void {
    this.names = [...names];
  }

  cells(values: readonly unknown[], line?: number): void {
    this.rows.push({ line, cells: values.map(cellText) });
  }

  value(value: unknown, line?: number, exact: unknown = value): void {
    if (!isObject(exact)) {
      throw new Problem('This record is not an object.', 'Write one object for each row.', { path: this.#path, line });
    }
    const cells: string[] = [];
    for (const [name, cell] of Object.entries(exact)) {
      if (!this.#positions.has(name)) this.#positions.set(name, this.names.push(name) - 1);
      cells[this.#positions.get(name)!] = cellText(cell);
    }
    this.rows.push({ line, cells });
  }

  /** A row that is left out would change a mean or a best epoch, so none is. */
  bad(text: string, reason: string, line: number): never {
    throw new Problem(`${quoted(text)} ${reason}`, 'Mend or remove the row.', { path: this.#path, line });
  }
}

/** Reads a table in any format that the audit reads. Its header is the line with one of the `expected` names. */
export async function readSheet(file: Input, expected: readonly string[], remedy: string): Promise<Sheet> {
  const { path } = file;
  const builder = new SheetBuilder(path);
  try {
    await scanTable(file, { expected }, builder);
  } catch (error) {
    // The readers point to the config, which has no say over these tables.
    if (!(error instanceof Problem && error.remedy.includes('config'))) throw error;
    throw Object.assign(error, { remedy });
  }
  if (builder.rows.length === 0) throw new Problem('It has no rows.', remedy, { path });
  return new Sheet(path, builder.names, builder.rows);
}
