// The settings that a card passes to the loader's reader, as a dialect of ours.
import * as z from 'zod';
import { unwrappedName } from '../../../formats/unwrap.ts';
import type { CellSpelling, TableDialect } from '../../../model/reading.ts';
import type { CardConfig } from './card-document.ts';
import type { Features } from './card-features.ts';
import { COUNT, many, maybe, NAME } from './loose.ts';

/** With one of these, the loaded rows or columns are not those of the files. */
const RESHAPING = /^(columns|usecols|index_col|filters|skipfooter|nrows|comment|escapechar|on_bad_lines)$/;
const RETYPING = /^((true|false|na)_values|keep_default_na|na_filter|thousands|decimal|converters)$/;
/** Python's `csv.QUOTE_NONE`. */
const NO_QUOTING = 3;

/** pandas takes a longer one for a regular expression. */
const SEPARATOR = z
  .string()
  .transform((written) => written.replace('\\t', '\t'))
  .pipe(z.string().regex(/^(.|[^\\[\]().*+?^$|{}]+)$/));

const READER = z.object({
  field: z.string().nullish(),
  sep: SEPARATOR.nullish(),
  delimiter: SEPARATOR.nullish(),
  quotechar: z.string().length(1).nullish(),
  quoting: COUNT,
  header: z.union([z.int().nonnegative(), z.null(), z.literal('infer')]).default('infer'),
  skiprows: z.int().nonnegative().nullish(),
  names: maybe(z.array(NAME)),
  column_names: maybe(z.array(NAME)),
  decimal: z.string().catch('.'),
  thousands: maybe(z.string()),
  na_values: z.union([z.record(z.string(), many(NAME)), many(NAME)]).default([]),
  true_values: many(NAME),
  false_values: many(NAME),
});

/** The first setting under which the files can't be read as the loader reads them. */
export function unfollowedSettingOf(config: CardConfig): string | undefined {
  const odd = READER.safeParse(config).error?.issues[0]?.path[0];
  return Object.keys(config).find(
    (setting) => setting === odd || (RESHAPING.test(setting) && config[setting] !== null),
  );
}

/** Whether a setting gives columns other types than their text would. */
export function changesTypes(config: CardConfig): boolean {
  return Object.keys(config).some((setting) => RETYPING.test(setting));
}

function spellingsOf(reader: z.infer<typeof READER>, features: Features): CellSpelling[] {
  const { decimal: decimalMark, thousands: groupMark, na_values: missing } = reader;
  const spellings = [...features].map(([column, feature]): CellSpelling => {
    const dtype = feature.kind === 'value' ? feature.dtype : '';
    const isNumber = /^(u?int|float|double)/.test(dtype) && (groupMark !== undefined || decimalMark !== '.');
    return {
      column,
      ...(isNumber && { number: { groupMark, decimalMark } }),
      ...(dtype === 'bool' && { trueValues: reader.true_values, falseValues: reader.false_values }),
      ...(!Array.isArray(missing) && Object.hasOwn(missing, column) && { missingValues: missing[column] }),
    };
  });
  return spellings.filter((spelling) => Object.keys(spelling).length > 1);
}

/**
 * For a configuration that has no unfollowed setting, and of which `path` is a file. Files that the card names
 * are read just as the loader reads them. Elsewhere what is not stated is detected.
 */
export function dialectOf(config: CardConfig, features: Features, path: string): TableDialect {
  const reader = READER.parse(config);
  const { header, skiprows, na_values: missing } = reader;
  const names = reader.column_names ?? reader.names;
  const quote = reader.quoting === NO_QUOTING ? '' : (reader.quotechar ?? undefined);
  const namesFiles = config.data_files.length > 0;
  const usualDelimiter = /\.tsv$/i.test(unwrappedName(path)) ? '\t' : ',';
  const hasHeader = header === 'infer' ? !names : header !== null;
  const linesAboveRows = (skiprows ?? 0) + (hasHeader ? 1 + (Number(header) || 0) : 0);
  const isStated = namesFiles || names || quote !== undefined || linesAboveRows !== 1;
  return {
    delimiter: reader.delimiter ?? reader.sep ?? (namesFiles && reader.sep !== null ? usualDelimiter : undefined),
    header: names,
    headerLine: isStated ? linesAboveRows : undefined,
    quote,
    member: reader.field ?? undefined,
    decimal: '.',
    missingValues: Array.isArray(missing) ? missing : [],
    spellings: spellingsOf(reader, features),
    isStrict: namesFiles,
  };
}
