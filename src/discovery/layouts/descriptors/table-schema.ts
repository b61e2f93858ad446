import * as z from 'zod';
import type { CellSpelling } from '../../../model/reading.ts';
import { oneOf, textLike, unless } from './cell-schemas.ts';
import { COUNT, many, maybe, NAME } from './loose.ts';

const VALUE = z.union([NAME, z.object({ value: NAME }).transform(({ value }) => value)]);
const BOUND = maybe(
  z.union([
    z.number(),
    z
      .string()
      .regex(/^-?\d+(\.\d+)?$/)
      .transform(Number),
  ]),
);

const CONSTRAINTS = z.object({
  required: maybe(z.boolean()),
  unique: maybe(z.boolean()),
  minimum: BOUND,
  maximum: BOUND,
  exclusiveMinimum: BOUND,
  exclusiveMaximum: BOUND,
  minLength: COUNT,
  maxLength: COUNT,
  pattern: maybe(z.string()),
  enum: many(NAME),
});

const FIELD = z.object({
  name: NAME.catch(''),
  type: z.string().catch('any'),
  format: z.string().catch('default'),
  decimalChar: z.string().catch('.'),
  groupChar: z.string().catch(''),
  bareNumber: z.boolean().catch(true),
  trueValues: many(NAME),
  falseValues: many(NAME),
  missingValues: many(VALUE),
  categories: many(VALUE),
  constraints: CONSTRAINTS.catch(CONSTRAINTS.parse({})),
});

/** Frictionless's Table Schema. */
export const TABLE_SCHEMA = z.looseObject({
  fields: many(FIELD),
  missingValues: many(VALUE),
  primaryKey: many(NAME),
  uniqueKeys: many(many(NAME)),
  foreignKeys: many(
    z.object({
      fields: many(NAME),
      reference: z.object({
        resource: NAME.catch(''),
        fields: many(NAME),
        package: maybe(z.string()),
        datapackage: maybe(z.string()),
      }),
    }),
  ),
});

export type TableSchema = z.infer<typeof TABLE_SCHEMA>;
export type SchemaField = z.infer<typeof FIELD>;

const DEFAULT_FORMATS = new Map<string, object>([
  // Many packages call a year, a month or a time of day a date.
  ['date', unless(textLike('^\\d{4}(-\\d\\d)?$|^\\d{4}-\\d\\d-\\d\\d[T ]'), { format: 'date' })],
  ['datetime', { pattern: '^\\d{4}-\\d\\d-\\d\\d([T ]\\d\\d:\\d\\d|$)' }],
  ['time', { pattern: '^\\d\\d?:\\d\\d' }],
  ['yearmonth', { pattern: '^\\d{4}-(0?[1-9]|1[0-2])$' }],
  ['array', { type: 'array' }],
  ['object', { type: 'object' }],
]);

export const FIELD_TYPE =
  /^(any|string|number|integer|boolean|object|array|list|date|time|datetime|year|yearmonth|duration|geopoint|geojson|wkt)$/;

const isNumeric = ({ type }: SchemaField): boolean => ['integer', 'number', 'year'].includes(type);

/** What the reader must know for a field's cells to have their values: the integer `01` is the key 1. */
export function spellingOf(field: SchemaField, column: string): CellSpelling {
  const { missingValues, groupChar: groupMark, decimalChar: decimalMark } = field;
  return {
    column,
    ...(missingValues.length > 0 && { missingValues }),
    ...(isNumeric(field) && { number: { groupMark, decimalMark } }),
  };
}

function numberSchemaOf({ type, bareNumber, format, constraints }: SchemaField): object {
  if (!bareNumber || format === 'currency') return {};
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum } = constraints;
  const bounds = { minimum, maximum, exclusiveMinimum, exclusiveMaximum };
  if (type !== 'number') return unless(textLike('^-?\\d+$'), { type: 'integer', ...bounds });
  return unless(textLike('^([Nn]a[Nn]|NAN|-?(INF|[Ii]nf|\\d+(\\.\\d+)?))$'), { type: 'number', ...bounds });
}

/** The pattern is written for XML Schema or Python, where it must match the whole text and `\w` is any letter. */
function patternSchemaOf(pattern: string): object {
  const whole = { pattern: `^(?:${pattern})$` };
  try {
    new RegExp(whole.pattern);
  } catch {
    return {};
  }
  if (/\\[AZzic]/.test(pattern)) return {};
  return /\\[wWb]/.test(pattern) ? unless(textLike('[^ -~]'), whole) : whole;
}

function typeSchemaOf(field: SchemaField): object {
  const { type, format, trueValues, falseValues } = field;
  if (isNumeric(field)) return numberSchemaOf(field);
  if (type === 'boolean') return unless(oneOf([...trueValues, ...falseValues, 0, 1]), { type: 'boolean' });
  if (type === 'string') return ['email', 'uuid'].includes(format) ? { format } : {};
  return (format === 'default' && DEFAULT_FORMATS.get(type)) || {};
}

/** A field's type and constraints. */
export function cellSchemaOf(field: SchemaField): object {
  const { type, constraints, categories, missingValues } = field;
  const { minLength, maxLength, pattern } = constraints;
  const allowed = constraints.enum.length > 0 ? constraints.enum : categories;
  const isText = type === 'string' || type === 'any';
  const parts = [typeSchemaOf(field)];
  // The allowed values make a cell that looks like a number one, so they leave no text to measure.
  if (allowed.length > 0 && (isText || type === 'integer' || type === 'number')) parts.push(oneOf(allowed));
  else if (isText) parts.push({ minLength, maxLength }, pattern === undefined ? {} : patternSchemaOf(pattern));
  return missingValues.length > 0 ? unless({ enum: missingValues }, { allOf: parts }) : { allOf: parts };
}
