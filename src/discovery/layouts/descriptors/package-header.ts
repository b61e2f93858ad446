// How a data package's file is written, and how its header must match the fields.

import * as z from 'zod';
import type { Dialect } from '../../../formats/dialect/dialect.ts';
import { findColumn } from '../../../formats/tables/records.ts';
import type { TableDialect } from '../../../model/reading.ts';
import { countEach } from '../../../shared/lists.ts';
import { isObject } from '../../../shared/objects.ts';
import { quoted } from '../../../shared/wording.ts';
import { many, maybe } from './loose.ts';
import type { TableSchema } from './table-schema.ts';

const DIALECT = z.object({
  delimiter: maybe(z.string().min(1)),
  quoteChar: maybe(z.string().length(1)),
  escapeChar: maybe(z.string()),
  commentChar: maybe(z.string()),
  commentRows: many(z.int()),
  nullSequence: maybe(z.string()),
  header: maybe(z.boolean()),
  headerRows: many(z.int().positive()),
  skipBlankRows: maybe(z.boolean()),
  headerCase: maybe(z.boolean()),
  caseSensitiveHeader: maybe(z.boolean()),
});

export type WrittenDialect = z.infer<typeof DIALECT>;

/** `frictionless` writes the settings of a CSV file under the key `csv`. */
export function writtenDialectOf(stated: unknown): WrittenDialect {
  return DIALECT.parse(isObject(stated) ? { ...stated, ...(isObject(stated.csv) && stated.csv) } : {});
}

/**
 * Undefined where our reader can't follow the settings. It skips comments that start with `#` by itself. Unless the
 * header's row is stated, `frictionless` passes over titles as we do, and so finds it on `seenLine`.
 */
export function dialectOf(
  written: WrittenDialect,
  { fields, missingValues }: TableSchema,
  seenLine = 1,
): TableDialect | undefined {
  const { delimiter, quoteChar, escapeChar, commentChar, commentRows, nullSequence, header, headerRows } = written;
  const quote = quoteChar === '"' ? undefined : quoteChar;
  const hasOddComments = commentRows.length > 0 || (commentChar && (commentChar !== '#' || quote));
  if (headerRows.length > 1 || escapeChar || hasOddComments) return undefined;
  return {
    delimiter,
    quote,
    header: header === false ? fields.map(({ name }) => name) : undefined,
    headerLine: commentChar ? undefined : header === false ? 0 : (headerRows[0] ?? seenLine),
    hasComments: commentChar === '#',
    decimal: '.',
    missingValues: [...missingValues, ...(nullSequence === undefined ? [] : [nullSequence])],
    isStrict: true,
    hasPlainIntegers: true,
    hasNoEmptyLines: !written.skipBlankRows,
  };
}

/** A field is the column of its name. One that the header calls otherwise is the column in its place. */
export function columnsByField(names: readonly string[], header: readonly string[]): Map<string, string> {
  const named = names.map((name) => findColumn(header, name));
  const byPlace = (at: number): number => (names.length === header.length && !named.includes(at) ? at : -1);
  const columns = names.map((name, at) => [name, header[named[at]! < 0 ? byPlace(at) : named[at]!]] as const);
  return new Map(columns.filter((entry): entry is [string, string] => entry[1] !== undefined));
}

/** Each ends a sentence about the file. A field that it lacks is left to the check of its rows. */
export function headerFaults(header: readonly string[], schema: TableSchema, written: WrittenDialect): string[] {
  const { fields, fieldsMatch = 'exact' } = schema;
  const names = fields.map(({ name }) => name);
  const columns = columnsByField(names, header);
  if (columns.size === 0) return ['has none of the fields in its header'];
  const mindsCase = written.headerCase ?? written.caseSensitiveHeader ?? true;
  const spelt = (name: string): string => (mindsCase ? name : name.toLowerCase()).replaceAll('\n', ' ');
  const taken = [...columns.values()];
  const extra = ['subset', 'partial'].includes(String(fieldsMatch)) ? [] : header.filter((one) => !taken.includes(one));
  const isOutOfOrder = header.filter((one) => taken.includes(one)).join('\n') !== taken.join('\n');
  const misspelt =
    fieldsMatch === 'partial' ? [] : [...columns].filter(([name, column]) => spelt(name) !== spelt(column));
  return [
    ...misspelt.map(([name, column]) => `has the column ${quoted(column)} for the field ${quoted(name)}`),
    ...extra.map((column) => `has the column ${quoted(column)}, which is no field`),
    ...(fieldsMatch === 'exact' && isOutOfOrder ? ['has its columns in another order than the fields'] : []),
  ];
}

/** Where no schema names the columns, each must have a name of its own. */
export function bareHeaderFaults({ top: { header } }: Dialect, written: WrittenDialect): string[] {
  const names = written.header === false || !header || header.isGuess ? [] : header.names;
  return [...countEach(names)].flatMap(([name, count]) => {
    if (name === '') return 'has a column without a name';
    return count > 1 ? `has the column ${quoted(name)} twice` : [];
  });
}
