import { CodeIndex } from '../../columns/code-index.ts';
import { BLANK, type Code, type Codebook, NONE, stableHash } from '../../columns/codebook.ts';
import { gather, IntColumn, positionsOf } from '../../columns/int-column.ts';
import { isNumber, most } from '../../formats/dialect/sampled-cells.ts';
import { idsIn } from '../../formats/forms/listed-ids.ts';
import { idCode, textOf } from '../../formats/tables/cell-codes.ts';
import { isIndexColumn } from '../../formats/tables/records.ts';
import type { TableDialect } from '../../model/reading.ts';
import { Problem } from '../../shared/problem.ts';
import { MOST_ROWS_SEEN, scanFirstRows } from '../sample.ts';
import type { Files } from '../tree.ts';

const MOST_COLUMNS = 64;
const TYPED_VALUES = 500;
const LONGEST_ID = 200;
const MOST_MEMBERS_A_CELL = 100;
const LISTED_ID = /^[A-Za-z_./]*\d\w*$/;
/** A list of fewer numbers is a point or a span. */
const NARROWEST_VECTOR = 8;
const TIME =
  /^([89]|1\d)\d{8}(\d{3})?(\.\d+)?$|^(\d{4}[-/]\d\d?[-/]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})([ T][\d:.+ APMZ-]+)?$/;

/** A `token` could be an ID: it is no number, and has no spaces. `words` are a text in a list. */
export type ColumnType = 'integer' | 'number' | 'token' | 'text' | 'words' | 'vector' | 'other';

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
  /** For a column of lists of IDs, those in its first rows. */
  members?: Values;
  values: Values;
}

export interface Profile {
  columns: Column[];
  rows: number;
  /** Whether the files have no more rows than these. */
  isWhole: boolean;
}

function typeOf(values: readonly unknown[]): ColumnType {
  const isVector = (value: unknown): boolean =>
    (Array.isArray(value) || ArrayBuffer.isView(value)) &&
    Array.from(value as number[]).length >= NARROWEST_VECTOR &&
    Array.from(value as number[]).some((one) => typeof one === 'number' && !Number.isInteger(one));
  if (most(values, isVector, 0.9)) return 'vector';
  const texts = values.map((value) => (value instanceof Uint8Array ? undefined : proseOf(value)));
  if (values.length === 0 || most(texts, (text) => text === undefined, 0.1)) return 'other';
  if (values.some(Array.isArray)) return 'words';
  if (most(texts, (text = '') => /^(0|[1-9]\d*)(\.0+)?$/.test(text), 0.98)) return 'integer';
  // Hashes with a sign.
  if (most(texts, (text = '') => /^-?\d{10,}$/.test(text), 0.9)) return 'token';
  if (
    most(texts, (text = '') => isNumber(text) && !/^0\d+$/.test(text), 0.9) &&
    !most(texts, (text = '') => /^\d+$/.test(text), 0.98)
  )
    return 'number';
  // Chinese and Japanese have no spaces between their words.
  return most(texts, (text = '') => /\s|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Thai}].{5}/u.test(text), 0.3)
    ? 'text'
    : 'token';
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

function codeOf(value: unknown, codebook: Codebook): Code {
  if (typeof value !== 'object' && !(typeof value === 'string' && value.length > LONGEST_ID))
    return idCode(value, codebook);
  const text = value instanceof Uint8Array && value.length > LONGEST_ID ? '' : (proseOf(value) ?? '');
  return codebook.ofText(text.length > LONGEST_ID ? `${text.length} ${stableHash(Buffer.from(text))}` : text);
}

/** Looks at the shards of a table. A file whose rows mostly can't be read is no table. */
export async function profileOf(
  files: Files,
  paths: readonly string[],
  dialect: TableDialect,
  codebook: Codebook,
  mostRows = MOST_ROWS_SEEN,
): Promise<Profile | Problem> {
  const seen = new Map<string, { codes: IntColumn; first: unknown[] }>();
  const profile: Profile = { columns: [], rows: 0, isWhole: true };
  for (const path of paths) {
    const own: { codes: IntColumn; first: unknown[] }[] = [];
    let row = 0;
    const scanned = await scanFirstRows(files, path, dialect, mostRows - profile.rows, (cells) => {
      for (let at = 0; at < Math.max(own.length, Math.min(cells.length, MOST_COLUMNS)); at++) {
        own[at] ??= { codes: new IntColumn(), first: [] };
        const { codes, first } = own[at]!;
        const code = codeOf(cells[at], codebook);
        while (codes.length < row) codes.push(BLANK);
        codes.push(code);
        if (first.length < TYPED_VALUES && (code !== BLANK || (typeof cells[at] === 'object' && cells[at] !== null)))
          first.push(cells[at]);
      }
      row++;
    });
    if (scanned instanceof Problem) return scanned;
    if (scanned.badRows * 10 > scanned.rows)
      return new Problem("Too many of its rows can't be read.", 'Declare it under `tables`, with its `delimiter`.', {
        path,
      });
    own.forEach((column, at) => {
      const known = seen.get(scanned.names[at]!);
      if (known) for (const code of column.codes.finish()) known.codes.push(code);
      else if (profile.rows === 0 && scanned.names[at] !== undefined) seen.set(scanned.names[at], column);
    });
    profile.rows += scanned.rows;
    profile.isWhole = scanned.isWhole;
    if (!profile.isWhole) break;
  }
  const complete = [...seen].filter(([name, { codes }]) => codes.length === profile.rows && !isIndexColumn(name));
  profile.columns = complete.map(([name, { codes, first }]) => ({
    name,
    type: typeOf(first),
    isTime: most(first, (value) => TIME.test(proseOf(value) ?? ''), 0.98),
    values: new Values(codes.finish()),
    members: membersOf(first, codebook),
  }));
  return profile;
}
