import { CodeIndex } from '../../columns/code-index.ts';
import { BLANK, type Code, type Codebook, NONE, stableHash } from '../../columns/codebook.ts';
import { gather, IntColumn, positionsOf } from '../../columns/int-column.ts';
import { isEven, isNumber, most } from '../../formats/dialect/values.ts';
import { idsIn } from '../../formats/forms/listed-ids.ts';
import { idCode, isList, isSystemTurn, promptOf, textOf } from '../../formats/tables/cell-codes.ts';
import { isIndexColumn } from '../../formats/tables/records.ts';
import { withoutFloatSpelling } from '../../formats/text/spelling.ts';
import type { TableDialect } from '../../model/reading.ts';
import { Problem } from '../../shared/problem.ts';
import { isDataFile, isNamedAsTable } from '../data-files.ts';
import { MOST_ROWS_SEEN, scanFirstRows, withMembersLifted } from '../sample.ts';
import { splitPathOf } from '../split-names.ts';
import type { Files } from '../tree.ts';
import { FEWEST_ROWS_OF_A_START, MOST_EXCEPTIONS } from './thresholds.ts';

/** A wide table is sampled by fewer rows, so that every column is seen. */
const MOST_CELLS_SEEN = 5_000_000;
/** Further on, only texts matter: the rest is a matrix. */
export const MOST_PLAIN_COLUMNS = 1000;
const TYPED_VALUES = 500;
const LONGEST_ID = 200;
/** In bytes, so that it is about five words in any script. */
const LONGEST_NAME = 30;
const MOST_MEMBERS_A_CELL = 100;
const LISTED_ID = /^[A-Za-z_./]*\d\w*$/;
/** A list of fewer numbers is a point or a span. */
const NARROWEST_VECTOR = 8;
/** So many widths are the vectors of several models, mixed by mistake. */
const MOST_MIXED_WIDTHS = 3;
/** Chinese and Japanese have no spaces between their words. */
const PROSE = /\s|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Thai}].{5}/u;
const CONLL_NAME = /\.(conll|bio|iob)[^/]*$/i;
const TIME =
  /^([89]|1\d)\d{8}(\d{3})?(\.\d+)?$|^(\d{4}[-/]\d\d?[-/]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})([ T][\d:.+ APMZ-]+)?$/;

/** A `token` could be an ID: it is no number, and has no spaces. `words` are a text in a list, and `nested` is one in objects. */
export type ColumnType = 'integer' | 'number' | 'token' | 'text' | 'words' | 'nested' | 'vector' | 'other';

/** The values of a column, or of all the columns of a file set that hold one thing. */
export class Values {
  readonly codes: Int32Array;
  #index: CodeIndex | undefined;
  #distinct: Int32Array | undefined;

  constructor(codes: Int32Array) {
    this.codes = codes;
  }

  get index(): CodeIndex {
    this.#index ??= new CodeIndex(this.codes);
    return this.#index;
  }

  /** Without the blank. */
  get distinct(): Int32Array {
    this.#distinct ??= gather(this.codes, this.index.firstRows()).filter((code) => code !== BLANK);
    return this.#distinct;
  }

  /** How many of the distinct values `other` has, once `shift` is added to the numbers among them. */
  countIn(other: Values, shift = 0): number {
    const codes =
      shift === 0 ? this.distinct : this.distinct.map((code) => (code >= 0 && code + shift >= 0 ? code + shift : NONE));
    return codes.length - positionsOf(other.index.rowsOf(codes), -1).length;
  }
}

export interface Column {
  name: string;
  type: ColumnType;
  /** Whether it holds dates, or seconds or milliseconds since 1970. */
  isTime: boolean;
  /** Whether its cells are strings without a letter, as spans and lists of numbers are. */
  isFigures?: boolean;
  /** Whether most of its cells are a few words, as a name or a place is. */
  isShort?: boolean;
  /** Whether its cells are numbers, with rare exceptions. Its `type` allows a mark such as `?` in many more. */
  isAllNumbers?: boolean;
  /** For a column of chats, how many distinct system prompts it has, up to 2. */
  systemPrompts?: number;
  /** For a column of lists of IDs, those in its first rows. */
  members?: Values;
  values: Values;
}

export interface Profile {
  columns: Column[];
  /** With those of the columns that were passed over. */
  names?: readonly string[];
  rows: number;
  /** Whether the files have no more rows than these. */
  isWhole: boolean;
  /** Set where a file breaks off after these rows. */
  breaksOff?: boolean;
  badRows?: number;
  firstFault?: string;
}

function isVector(value: unknown): value is readonly unknown[] {
  const isFraction = (one: unknown): boolean => typeof one === 'number' && !Number.isInteger(one);
  return isList(value) && value.length >= NARROWEST_VECTOR && Array.from(value).some(isFraction);
}

/** Scores for each frame or token are lists of any length. */
function haveOneWidth(vectors: readonly (readonly unknown[])[]): boolean {
  return isEven(vectors) || new Set(vectors.map(({ length }) => length)).size <= MOST_MIXED_WIDTHS;
}

function typeOf(values: readonly unknown[]): ColumnType {
  const vectors = values.filter(isVector);
  if (vectors.length > 0.9 * values.length) return haveOneWidth(vectors) ? 'vector' : 'other';
  const texts = values.map((value) => (value instanceof Uint8Array ? undefined : proseOf(value)));
  if (values.length === 0) return 'other';
  if (most(texts, (text) => text === undefined, 0.1)) return most(values, holdsProse, 0.3) ? 'nested' : 'other';
  if (values.some(Array.isArray)) return 'words';
  if (most(texts, (text = '') => /^(0|[1-9]\d*)$/.test(withoutFloatSpelling(text)), 0.98)) return 'integer';
  // Hashes with a sign.
  if (most(texts, (text = '') => /^-?\d{10,}$/.test(text), 0.9)) return 'token';
  if (
    most(texts, (text = '') => isNumber(text) && !/^0\d+$/.test(text), 0.9) &&
    !most(texts, (text = '') => /^\d+$/.test(text), 0.98)
  )
    return 'number';
  return most(texts, holdsProse, 0.3) ? 'text' : 'token';
}

function holdsProse(value: unknown): boolean {
  if (typeof value === 'string') return PROSE.test(value);
  return typeof value === 'object' && !ArrayBuffer.isView(value) && Object.values(value ?? {}).some(holdsProse);
}

function membersOf(cells: readonly unknown[], codebook: Codebook): Values | undefined {
  const lists = cells.map((cell) => idsIn(cell).slice(0, MOST_MEMBERS_A_CELL));
  const members = lists.flat();
  const areIds =
    most(lists, ({ length }) => length > 1, 0.3) && most(members, (one) => LISTED_ID.test(textOf(one) ?? ''), 0.98);
  return areIds ? new Values(Int32Array.from(members, (one) => idCode(one, codebook))) : undefined;
}

/** A list of words or of IDs is a text. */
function proseOf(value: unknown): string | undefined {
  return Array.isArray(value) && (typeof value[0] === 'string' || value.every(Number.isInteger))
    ? value.join(' ')
    : textOf(value)?.trim();
}

/** Vectors are left blank, since spelling them costs much and tells nothing. */
function jsonOf(value: unknown): string {
  const isVector = ArrayBuffer.isView(value) || (Array.isArray(value) && typeof value[0] === 'number');
  return isVector ? '' : JSON.stringify(value, (_, inner) => (typeof inner === 'bigint' ? String(inner) : inner));
}

function codeOf(value: unknown, codebook: Codebook): Code {
  if (typeof value !== 'object' && !(typeof value === 'string' && value.length > LONGEST_ID))
    return idCode(value, codebook);
  const text =
    value instanceof Uint8Array && value.length > LONGEST_ID ? '' : (proseOf(value) ?? jsonOf(promptOf(value)));
  return codebook.ofText(text.length > LONGEST_ID ? `${text.length} ${stableHash(Buffer.from(text))}` : text);
}

/** The cells of some rows, by column. */
class Cells {
  readonly byName = new Map<string, { codes: IntColumn; first: unknown[]; systemPrompts: Set<string> }>();
  names: readonly string[] = [];
  rows = 0;
  count = 0;

  add(cells: readonly unknown[], names: readonly string[], codebook: Codebook, only?: ReadonlySet<string>): void {
    for (let at = 0; at < names.length; at++) {
      const [name, cell] = [names[at]!, cells[at]];
      if (only ? !only.has(name) : at >= MOST_PLAIN_COLUMNS && !this.byName.has(name) && !holdsProse(cell)) continue;
      const column =
        this.byName.get(name) ??
        this.byName.set(name, { codes: new IntColumn(), first: [], systemPrompts: new Set() }).get(name)!;
      if (column.codes.length > this.rows) continue;
      const code = codeOf(cell, codebook);
      this.#fill(column.codes);
      column.codes.push(code);
      const isFilled = code !== BLANK || (typeof cell === 'object' && cell !== null);
      if (column.first.length < TYPED_VALUES && isFilled) column.first.push(cell);
      if (Array.isArray(cell) && column.systemPrompts.size < 2 && isSystemTurn(cell[0]))
        column.systemPrompts.add(jsonOf(cell[0]));
    }
    this.names = names;
    this.rows++;
    this.count += names.length;
  }

  columns(codebook: Codebook): Column[] {
    return [...this.byName]
      .filter(([name]) => !isIndexColumn(name))
      .map(([name, { codes, first, systemPrompts }]) => ({
        name,
        type: typeOf(first),
        isTime: most(first, (value) => TIME.test(proseOf(value) ?? ''), 0.98),
        isFigures: first.every((value) => typeof value === 'string' && !/\p{L}/u.test(value)),
        isShort: most(first, (value) => typeof value === 'string' && Buffer.byteLength(value) <= LONGEST_NAME),
        isAllNumbers: most(first, (value) => isNumber(proseOf(value) ?? ''), 1 - MOST_EXCEPTIONS),
        values: new Values(this.#fill(codes).finish()),
        members: membersOf(first, codebook),
        systemPrompts: systemPrompts.size,
      }));
  }

  /** A column that some rows lack is blank there. */
  #fill(codes: IntColumn): IntColumn {
    while (codes.length < this.rows) codes.push(BLANK);
    return codes;
  }
}

export function whyNoTable({ firstFault }: Pick<Profile, 'firstFault'>): string {
  return `It was not taken for a table, since ${firstFault}`;
}

/** How many bad rows a file may have for each sound one, and still be a table of that form. The less its name says, the fewer. */
function badRowsPerRow(path: string, { form }: TableDialect): number {
  const isSplit = splitPathOf(path) !== undefined;
  if (isNamedAsTable(path) || (form === 'sentences' && (isSplit || CONLL_NAME.test(path)))) return Infinity;
  // One bad token spoils a whole sentence.
  if (form === 'sentences') return 1;
  return isDataFile(path) || isSplit ? 0.1 : 0;
}

/** Looks at the shards of a table: at their first rows, or at all the rows of the columns that `extent` names. */
export function profileOf(
  files: Files,
  paths: readonly string[],
  { form, header, headerLine, delimiter, quote, member }: TableDialect,
  codebook: Codebook,
  extent: number | ReadonlySet<string> = MOST_ROWS_SEEN,
): Promise<Profile | Problem> {
  const dialect = { form, header, headerLine, delimiter, quote, member };
  const question = [dialect, typeof extent === 'number' ? extent : [...extent]];
  return files.sampled(paths, question, () => readProfile(files, paths, dialect, codebook, extent));
}

async function readProfile(
  files: Files,
  paths: readonly string[],
  dialect: TableDialect,
  codebook: Codebook,
  extent: number | ReadonlySet<string>,
): Promise<Profile | Problem> {
  const [mostRows, only] = typeof extent === 'number' ? [extent] : [Number.POSITIVE_INFINITY, extent];
  const cells = new Cells();
  const see = (row: readonly unknown[], names: readonly string[]): boolean => {
    if (!only && cells.count >= MOST_CELLS_SEEN) return false;
    cells.add(...withMembersLifted(row, names), codebook, only);
    return true;
  };
  let badRows = 0;
  let firstFault: string | undefined;
  const profile = (isWhole: boolean): Profile => ({
    columns: cells.columns(codebook),
    names: cells.names,
    rows: cells.rows,
    isWhole,
    badRows,
    firstFault,
  });
  for (const path of paths) {
    const scanned = await scanFirstRows(files, path, dialect, mostRows - cells.rows, see);
    if (scanned instanceof Problem)
      return cells.rows >= FEWEST_ROWS_OF_A_START ? { ...profile(false), breaksOff: true } : scanned;
    if (scanned.badRows > scanned.rows * badRowsPerRow(path, dialect))
      return new Problem(whyNoTable(scanned), 'Declare it under `tables`, with its `delimiter`.', { path });
    badRows += scanned.badRows;
    firstFault ??= scanned.firstFault;
    if (!scanned.isWhole) return profile(false);
  }
  return profile(true);
}
