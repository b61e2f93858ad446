import { BLANK, type Code, type Codebook, NONE } from '../../model/codebook.ts';
import type { TableColumn } from '../../model/reading.ts';

const WHOLE_WITH_FRACTION = /^(-?(?:0|[1-9]\d*))[.,]0+$/;

/** A value as the text that a CSV file would hold for it; undefined for a list or an object. */
export function textOf(value: unknown): string | undefined {
  if (typeof value === 'string') return value;
  if (value === null || value === undefined || Number.isNaN(value)) return '';
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? '' : value.toISOString();
  if (value instanceof Uint8Array) return Buffer.from(value).toString();
  return typeof value === 'object' ? undefined : String(value);
}

/**
 * The one rule for IDs: a number is its plain decimal text, and a zero fraction is dropped.
 * So the integer 12, the float 12.0 and the texts `12` and `12.0` are one ID, and `012` is another.
 */
export function idCode(value: unknown, codebook: Codebook): Code {
  // Past 2^53 a float has lost digits, and stands for no one ID.
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) return NONE;
  const text = textOf(value)?.trim();
  if (text === undefined) return NONE;
  const code = text.endsWith('0') ? WHOLE_WITH_FRACTION.exec(text)?.[1] : undefined;
  return codebook.ofText(code ?? text);
}

function proseOf(value: unknown): string {
  return Array.isArray(value)
    ? value.map(proseOf).join(' ')
    : (textOf(value) ?? JSON.stringify(value, (_, inner) => textOf(inner) ?? inner));
}

/** The code for a column, given the values of its cells. NONE makes the row a bad one. */
export function codeOf(kind: TableColumn['kind'], values: readonly unknown[], codebook: Codebook): Code {
  if (kind === 'id' || kind === 'reference') {
    const code = idCode(values[0], codebook);
    return code === BLANK && kind === 'id' ? NONE : code;
  }
  if (kind === 'label') return Number(Number(values[0]) > 0);
  if (kind === 'name') {
    const text = textOf(values[0]);
    return text === undefined ? NONE : codebook.ofText(text.trimEnd());
  }
  const prose = values.map(proseOf).join(' ').trim();
  return kind === 'text' ? codebook.ofText(prose) : Number(prose !== '');
}
