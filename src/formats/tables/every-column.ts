import { hash } from 'node:crypto';
import { BLANK, type Code, type Codebook, NONE } from '../../columns/codebook.ts';
import { IntColumn } from '../../columns/int-column.ts';
import { garbledAt } from '../../shared/garbled.ts';
import { composed } from '../text/spelling.ts';
import { asPrinted, plainCode, textOf } from './cell-codes.ts';

const LONGEST_KEPT = 80;
const SHOWN_OF_LONG = 48;
const GARBLED_CHARACTERS = 6;
const DIGEST_CHARACTERS = 16;
/** `007` and `+49` are codes, not numbers. */
const NUMBER = /^-?((0|[1-9]\d*)(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
const WHOLE_NUMBER = /^(-?[1-9]\d*)(\.0*)?$/;
const UTC_TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:(\.\d*[1-9])0*|\.0+)?(?:Z|\+00:?00)?$/;

const digestOf = (text: string): string => hash('sha1', text, 'base64url').slice(0, DIGEST_CHARACTERS);

/** One spelling for a value, whichever format held it. */
function spellingOf(value: unknown): string {
  if (Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof Uint8Array)))
    return `[${Array.from(value as ArrayLike<unknown>, spellingOf).join(', ')}]`;
  const text = textOf(value)?.trim();
  if (text === undefined) {
    const entries = Object.entries(value as object).map(([key, inner]) => [key, spellingOf(inner)]);
    const filled = entries.filter(([, inner]) => inner !== '').map((entry) => entry.join(': '));
    return `{${filled.sort().join(', ')}}`;
  }
  if (NUMBER.test(text)) return WHOLE_NUMBER.exec(text)?.[1] ?? String(asPrinted(Number(text)));
  if (/^(true|false)$/i.test(text)) return text.toLowerCase();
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
  return codebook.ofText(`${text.slice(0, SHOWN_OF_LONG)}${aside}… ${digestOf(text)}`);
}

/** Collects `Content.cells`, a row at a time. */
export class EveryColumn {
  readonly #codebook: Codebook;
  readonly #columns: IntColumn[] = [];
  #rows = 0;

  constructor(codebook: Codebook) {
    this.#codebook = codebook;
  }

  /** A row may have more values than those before it, as when a JSON record brings a new key. */
  add(values: readonly unknown[]): void {
    while (this.#columns.length < values.length) this.#columns.push(this.#blankColumn());
    for (let at = 0; at < this.#columns.length; at++) this.#columns[at]!.push(valueCode(values[at], this.#codebook));
    this.#rows++;
  }

  /** A name that the header repeats gets a number, as in pandas: `a`, `a.1`. */
  finish(names: readonly string[]): Map<string, Int32Array> {
    const cells = new Map<string, Int32Array>();
    const seen = new Map<string, number>();
    names.forEach((name, at) => {
      const repeats = seen.get(name) ?? 0;
      seen.set(name, repeats + 1);
      cells.set(repeats === 0 ? name : `${name}.${repeats}`, (this.#columns[at] ?? this.#blankColumn()).finish());
    });
    return cells;
  }

  #blankColumn(): IntColumn {
    const column = new IntColumn(this.#rows);
    column.values.fill(BLANK, 0, this.#rows);
    column.length = this.#rows;
    return column;
  }
}
