import { hash } from 'node:crypto';
import { BLANK, type Code, type Codebook, NONE } from '../../columns/codebook.ts';
import { IntColumn } from '../../columns/int-column.ts';
import type { Content } from '../../model/content.ts';
import { garbledAt } from '../../shared/garbled.ts';
import { NUMBER } from '../../shared/literals.ts';
import { getOrCreate } from '../../shared/memo.ts';
import { DIGEST_MARK } from '../../shared/wording.ts';
import { composed } from '../text/spelling.ts';
import { asPrinted, isList, plainCode, sidesOfChat, textOf } from './cell-codes.ts';
import { writingsIn } from './cell-writing.ts';
import { membersIn } from './records.ts';

/** A digest would save little memory on a shorter text, and cost more than reading it. */
const LONGEST_KEPT = 400;
/** More than a message quotes, so that none shows the digest. */
const SHOWN_OF_LONG = 90;
const GARBLED_CHARACTERS = 6;
const DIGEST_CHARACTERS = 16;
/** A column of ratings or flags has few values, and each is spelled once. */
const MOST_REMEMBERED = 256;
const LONGEST_REMEMBERED = 8;
/** For all the nested objects of a file. Each member costs as much memory as a column. */
const MOST_MEMBERS = 256;
const SURE_DIGITS = 15;
const NINE = 0x39;
const WHOLE_NUMBER = /^(-?[1-9]\d*)(\.0*)?$/;
const DECIMAL_COMMA = /^(\s*-?\d+),(?=\d+(e[-+]?\d+)?\s*$)/i;
const UTC_TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:(\.\d*[1-9])0*|\.0+)?(?:Z|\+00:?00)?$/;

const digestOf = (text: string): string => hash('sha1', text, 'base64url').slice(0, DIGEST_CHARACTERS);

/** Spreadsheets and R write 15 digits, which makes no other number of it. */
function spellingOfFraction(value: number): string {
  const text = String(asPrinted(value));
  return text.length > SURE_DIGITS ? String(Number(value.toPrecision(SURE_DIGITS))) : text;
}

/** One spelling for a value, whichever format held it. */
function spellingOf(value: unknown): string {
  if (isList(value)) return `[${Array.from(value, spellingOf).join(', ')}]`;
  const text = textOf(value)?.trim();
  if (text === undefined) {
    const entries = Object.entries(value as object).map(([key, inner]) => [key, spellingOf(inner)]);
    const filled = entries.filter(([, inner]) => inner !== '').map((entry) => entry.join(': '));
    return `{${filled.sort().join(', ')}}`;
  }
  if (text.charCodeAt(0) > NINE)
    return text.length <= 5 && /^(true|false)$/i.test(text) ? text.toLowerCase() : composed(text);
  if (NUMBER.test(text)) return WHOLE_NUMBER.exec(text)?.[1] ?? spellingOfFraction(Number(text));
  return composed(text.replace(UTC_TIME, '$1 $2$3'));
}

/** Equal values have equal codes in any format. A long value keeps its start, the first place where it is garbled, and a digest. */
export function valueCode(value: unknown, codebook: Codebook): Code {
  const plain = plainCode(value);
  if (plain !== NONE) return plain;
  const text = spellingOf(value);
  if (text.length <= LONGEST_KEPT) return codebook.ofText(text);
  const garbled = garbledAt(text);
  const aside =
    garbled < SHOWN_OF_LONG - GARBLED_CHARACTERS ? '' : `…${text.slice(garbled, garbled + GARBLED_CHARACTERS)}`;
  return codebook.ofText(`${text.slice(0, SHOWN_OF_LONG)}${aside}${DIGEST_MARK}${digestOf(text)}`);
}

/** What the columns of one file share. */
interface FileTraits {
  /** Whether `0,5` is a half. In other files it may be the labels 0 and 5, which `0,50` is not. */
  hasDecimalCommas: boolean;
  /** Whether each value has a type of its own, as in JSON. */
  hasTypedValues: boolean;
  /** How many more members of nested objects may become columns. */
  room: number;
}

/** The values of one column, and of each member where its cells are objects or chats. */
class ValueColumn {
  readonly #codes: IntColumn;
  readonly #codebook: Codebook;
  readonly #file: FileTraits;
  #writings: IntColumn | undefined;
  readonly #writingCodes = new Map<string, Code>();
  #remembered: Map<string, Code> | undefined = new Map();
  #members: Map<string, ValueColumn> | undefined = new Map();
  #objects = 0;
  #entries = 0;

  /** It is blank in the rows that were read before it came up. */
  constructor(codebook: Codebook, rows: number, expectedRows: number, file: FileTraits) {
    this.#codebook = codebook;
    this.#file = file;
    this.#codes = new IntColumn(Math.max(rows, expectedRows));
    this.#codes.values.fill(BLANK, 0, rows);
    this.#codes.length = rows;
  }

  get isNested(): boolean {
    return this.#objects > 0;
  }

  add(value: unknown): void {
    if (this.#members) this.#addMembers(value, this.#members);
    const plain = plainCode(value);
    const code = plain === NONE ? this.#recalled(value) : plain;
    const writing = writingsIn(value, this.#file.hasTypedValues);
    if (writing !== '') this.#writingsSoFar().push(this.#writingCodeOf(writing));
    this.#codes.push(code);
  }

  append(codes: Int32Array, writings: Int32Array | undefined): void {
    if (writings) this.#writingsSoFar().append(writings);
    this.#codes.append(codes);
  }

  /** Each member is a column, so that one can slip by itself. A map, whose keys differ from row to row, stays whole. */
  finish(name: string): [name: string, values: Int32Array, writings?: Int32Array][] {
    const members = [...(this.#members ?? [])];
    if (members.length === 0 || 2 * this.#entries < members.length * this.#objects)
      return [[name, this.#codes.finish(), this.#writings && this.#writingsSoFar().finish()]];
    return members.flatMap(([key, column]) => column.finish(`${name}.${key}`));
  }

  #addMembers(value: unknown, members: Map<string, ValueColumn>): void {
    const sides = sidesOfChat(value);
    const object = sides ?? membersIn(value);
    const fresh = Object.keys(object ?? {}).filter((key) => !members.has(key));
    const isEmpty = Array.isArray(value) ? value.length === 0 : textOf(value) === '';
    if (object ? fresh.length > this.#file.room : !isEmpty) {
      this.#members = undefined;
      return;
    }
    this.#file.room -= fresh.length;
    this.#objects += Number(object !== undefined);
    for (const key of fresh) {
      const column = new ValueColumn(this.#codebook, this.#codes.length, 0, this.#file);
      // Each side of a chat looks like a chat again.
      if (sides) column.#members = undefined;
      members.set(key, column);
    }
    for (const [key, column] of members) {
      const member = object && Object.hasOwn(object, key) ? object[key] : undefined;
      if (member !== undefined) this.#entries++;
      column.add(member);
    }
  }

  #recalled(value: unknown): Code {
    const remembered = this.#remembered;
    if (!remembered || typeof value !== 'string' || value.length > LONGEST_REMEMBERED) return this.#codeOf(value);
    if (remembered.size === MOST_REMEMBERED) this.#remembered = undefined;
    return remembered.get(value) ?? remembered.set(value, this.#codeOf(value)).get(value)!;
  }

  #codeOf(value: unknown): Code {
    const mayHaveComma = this.#file.hasDecimalCommas && typeof value === 'string';
    return valueCode(mayHaveComma ? value.replace(DECIMAL_COMMA, '$1.') : value, this.#codebook);
  }

  #writingCodeOf(writing: string): Code {
    return getOrCreate(this.#writingCodes, writing, () => this.#codebook.ofText(writing));
  }

  /** Most columns are plain throughout, and never get them. */
  #writingsSoFar(): IntColumn {
    this.#writings ??= new IntColumn();
    while (this.#writings.length < this.#codes.length) this.#writings.push(BLANK);
    return this.#writings;
  }
}

/** Collects `Content.cells` and `Content.writings`, a row at a time. */
export class EveryColumn {
  readonly file: FileTraits = { hasDecimalCommas: false, hasTypedValues: false, room: MOST_MEMBERS };
  readonly #codebook: Codebook;
  readonly #expectedRows: number;
  readonly #columns: ValueColumn[] = [];
  #rows = 0;

  constructor(codebook: Codebook, expectedRows = 0) {
    this.#expectedRows = expectedRows;
    this.#codebook = codebook;
  }

  get isNested(): boolean {
    return this.#columns.some((column) => column.isNested);
  }

  /** A row may have more values than those before it, as when a JSON record brings a new key. */
  add(values: readonly unknown[]): void {
    this.#widen(values.length);
    for (let at = 0; at < this.#columns.length; at++) this.#columns[at]!.add(values[at]);
    this.#rows++;
  }

  /** Takes rows of a table with the same columns, of which none is nested. */
  append({ cells, writings }: Content, row: number, count: number): void {
    this.#widen(cells!.size);
    for (const [at, [name, codes]] of [...cells!].entries())
      this.#columns[at]!.append(codes.subarray(row, row + count), writings?.get(name)?.subarray(row, row + count));
    this.#rows += count;
  }

  /** A name that the header repeats gets a number, as in pandas: `a`, `a.1`. */
  finish(names: readonly string[]): Record<'cells' | 'writings', Map<string, Int32Array>> {
    const [cells, writings] = [new Map<string, Int32Array>(), new Map<string, Int32Array>()];
    const seen = new Map<string, number>();
    this.#widen(names.length);
    for (const [heading, values, written] of names.flatMap((name, at) => this.#columns[at]!.finish(name))) {
      const repeats = seen.get(heading) ?? 0;
      const name = repeats === 0 ? heading : `${heading}.${repeats}`;
      seen.set(heading, repeats + 1);
      cells.set(name, values);
      if (written) writings.set(name, written);
    }
    return { cells, writings };
  }

  #widen(width: number): void {
    while (this.#columns.length < width)
      this.#columns.push(new ValueColumn(this.#codebook, this.#rows, this.#expectedRows, this.file));
  }
}
