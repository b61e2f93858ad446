import { mapLeaves } from '../../shared/objects.ts';
import { asPrinted, textOf } from '../tables/cell-codes.ts';
import { limitPassedBy } from '../tables/json-limits.ts';

export type DecimalMark = '.' | ',';

const POINT_NUMBER = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
const COMMA_NUMBER = /^[-+]?\d+,\d+(e[-+]?\d+)?$/i;
/** `1,234` and `1.234` are each a thousand in one country and a fraction in another. */
const COULD_BE_THOUSANDS = /^[-+]?[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED = { '.': /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/, ',': /^[-+]?[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/ };

const POWERS_OF_TEN = Float64Array.from({ length: 15 }, (_, power) => Number(`1e${power}`));

/** Thrown for a number that only the `decimal` setting can settle. */
export class AmbiguousNumber extends Error {}

export function showsDecimalComma(text: string): boolean {
  return COMMA_NUMBER.test(text) && !COULD_BE_THOUSANDS.test(text);
}

export function isNumeric(types: ReadonlySet<string>): boolean {
  return types.has('number') || types.has('integer');
}

export interface NumberStyle {
  /** What the config says. */
  declared?: DecimalMark;
  /** Whether nothing may group the digits, and only a number may have blanks around it. */
  isStrict?: boolean;
  hasPlainIntegers?: boolean;
  /** Whether the file has shown a comma that can only be a decimal one. */
  seenComma: boolean;
}

/** Digits with at most one point, as most cells are. Up to 15 digits, one division rounds just as `Number` does. */
function shortDecimalOf(text: string): number | undefined {
  const { length } = text;
  if (length === 0 || length > 15) return undefined;
  let digits = 0;
  let point = 0;
  for (let at = 0; at < length; at++) {
    const digit = text.charCodeAt(at) - 0x30;
    if (digit >= 0 && digit <= 9) digits = digits * 10 + digit;
    else if (digit === 0x2e - 0x30 && point === 0 && at > 0) point = at;
    else return undefined;
  }
  return point === 0 ? digits : digits / POWERS_OF_TEN[length - 1 - point]!;
}

/** In a number with both marks, the later one is the decimal mark. */
function decimalMarkOf(text: string): DecimalMark | undefined {
  const [point, comma] = [text.lastIndexOf('.'), text.lastIndexOf(',')];
  if (point < 0 || comma < 0) return undefined;
  return point > comma ? '.' : ',';
}

function numberOf(text: string, style: NumberStyle): number | undefined {
  const { declared } = style;
  const mark = declared ?? decimalMarkOf(text);
  if (mark && !style.isStrict && GROUPED[mark].test(text))
    return Number(text.replaceAll(mark === '.' ? ',' : '.', '').replace(',', '.'));
  if (POINT_NUMBER.test(text)) {
    if (style.seenComma && !declared && COULD_BE_THOUSANDS.test(text)) throw new AmbiguousNumber(text);
    return Number(text);
  }
  if (declared === '.' || !COMMA_NUMBER.test(text)) return undefined;
  style.seenComma ||= showsDecimalComma(text);
  if (!declared && !style.seenComma) throw new AmbiguousNumber(text);
  return Number(text.replace(',', '.'));
}

function nestedOf(text: string): unknown {
  try {
    return limitPassedBy(text) ? text : JSON.parse(text);
  } catch {
    return text;
  }
}

/** Gives a text cell the type that the schema wants, where its text allows. A blank cell is null, or else absent. */
export function textConverter(types: ReadonlySet<string>, style: NumberStyle): (cell: unknown) => unknown {
  const blank = types.has('null') ? null : undefined;
  const numeric = isNumeric(types);
  const boolean = types.has('boolean');
  const nested = types.has('array') || types.has('object');
  const wantsDigits = style.hasPlainIntegers && types.has('integer') && !types.has('number');
  return (cell) => {
    if (wantsDigits && /[.e]/i.test(cell as string)) return cell;
    const short = numeric && style.declared !== ',' && !style.seenComma ? shortDecimalOf(cell as string) : undefined;
    if (short !== undefined) return short;
    const text = style.isStrict ? (cell as string) : (cell as string).trim();
    if (text === '') return blank;
    const number = numeric ? numberOf(text.trim(), style) : undefined;
    if (number !== undefined) return number;
    if (boolean && /^(true|false|[01])$/i.test(text)) return /^(true|1)$/i.test(text);
    return nested && /^[[{]/.test(text) ? nestedOf(text) : text;
  };
}

function jsonOf(leaf: unknown): unknown {
  if (typeof leaf === 'bigint') return Number(leaf);
  return leaf instanceof Date || leaf instanceof Uint8Array ? textOf(leaf) : leaf;
}

export function withPrintedFloats(value: unknown): unknown {
  return mapLeaves(value, (leaf) => (typeof leaf === 'number' ? asPrinted(leaf) : leaf));
}

/** Parquet and NumPy cells keep their own type. A missing one counts as a blank cell does. */
export function binaryConverter(types: ReadonlySet<string>): (cell: unknown) => unknown {
  const blank = types.has('null') ? null : undefined;
  return (cell) => (cell === null || cell === undefined || Number.isNaN(cell) ? blank : mapLeaves(cell, jsonOf));
}
