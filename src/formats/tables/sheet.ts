import { type Place, Problem } from '../../shared/problem.ts';
import { listed, quoted } from '../../shared/wording.ts';
import { composed } from '../text/spelling.ts';

export interface SheetRow {
  line: number | undefined;
  cells: readonly string[];
}

/** The names by which people head these columns. The first is the one that messages and docs use. */
export const USUAL_NAMES = {
  method: ['method', 'model', 'algorithm'],
  graph: ['graph', 'kg', 'dataset'],
  seed: ['seed', 'random_seed'],
} as const;

/** A spreadsheet's last row, which would pass for one more method or run. */
const TOTAL = /^(grand )?total:?$/i;
const NUMBER = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;

/** `Validation score` and `validation_score` are one name. */
export const plainName = (name: string): string =>
  name
    .trim()
    .toLowerCase()
    .replace(/[\s./-]+/g, '_');

/** Measures, as `plainName` spells them. */
export const LOWER_IS_BETTER =
  /(loss|(^|_)(err(or)?|r?msl?e|s?map?e|perplexity|ppl|nll|bp[bc]|[cetw]er|fid|mr|mean_rank|cross_entropy))(_|$)|↓/;

/** A small table, held whole as text, whose columns are found by name. */
export class Sheet {
  readonly path: string;
  readonly header: readonly string[];
  readonly rows: readonly SheetRow[];
  /** The header as `plainName` spells it. */
  readonly names: readonly string[];

  constructor(path: string, header: readonly string[], rows: readonly SheetRow[]) {
    this.path = path;
    this.header = header;
    this.rows = rows;
    this.names = header.map(plainName);
  }

  /** The position of the first of these names that the table has. */
  find(names: readonly string[]): number | undefined {
    const name = names.find((candidate) => this.names.includes(candidate));
    if (name === undefined) return undefined;
    if (this.names.indexOf(name) === this.names.lastIndexOf(name)) return this.names.indexOf(name);
    throw new Problem(`Two columns are called ${quoted(name)}.`, 'Rename or remove one.', { path: this.path });
  }

  require(names: readonly string[]): number {
    const column = this.find(names);
    if (column === undefined) throw this.missing(names[0]!);
    return column;
  }

  missing(name: string, remedy = `Add it, or give that name to the column that holds it.`): Problem {
    const cause = `It has no column ${quoted(name)}, only ${listed(this.header.slice(0, 12).map(quoted))}.`;
    return new Problem(cause, remedy, { path: this.path });
  }

  place({ line }: SheetRow): Place {
    return { path: this.path, line };
  }

  text(row: SheetRow, column: number | undefined): string {
    return column === undefined ? '' : composed((row.cells[column] ?? '').trim().replace(/\s+/g, ' '));
  }

  /** A cell that names something, and so can't be blank where its column exists. pandas may have made `7.0` of 7. */
  label(row: SheetRow, column: number | undefined): string {
    const text = this.text(row, column);
    if ((text === '' || TOTAL.test(text)) && column !== undefined) throw this.wrong(row, column, 'a name');
    return text.replace(/^(\d+)[.,]0$/, '$1');
  }

  number(row: SheetRow, column: number): number {
    const text = this.text(row, column).replace('−', '-');
    const digits = text.replace(/\s?%$/, '');
    const value = NUMBER.test(digits) ? Number(digits.replace(',', '.')) : Number.NaN;
    if (!Number.isFinite(value)) throw this.wrong(row, column, 'a number');
    return digits === text ? value : Number((value / 100).toPrecision(15));
  }

  wholeNumber(row: SheetRow, column: number): number {
    const text = this.text(row, column);
    // `1,000` may be one or a thousand.
    const value = /^\d{1,3}[.,]\d{3}$/.test(text) ? Number.NaN : this.number(row, column);
    if (!Number.isSafeInteger(value) || value < 0) throw this.wrong(row, column, 'a whole number in plain digits');
    return value;
  }

  wrong(row: SheetRow, column: number, wanted: string): Problem {
    const cause = `${quoted(this.header[column]!)} is ${quoted(this.text(row, column))}.`;
    return new Problem(cause, `Write ${wanted} there, or remove the row.`, this.place(row));
  }
}
