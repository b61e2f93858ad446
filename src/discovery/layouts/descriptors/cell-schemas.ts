/** Lets some values pass, and holds the others to a schema. */
export const unless = (exempt: object, schema: object): object => ({ if: exempt, else: schema });

export const orNull = (schema: object): object => unless({ type: 'null' }, schema);

export const textLike = (pattern: string): object => ({ type: 'string', pattern });

/** One of these values, whether a cell holds it as text or as a number. */
export function oneOf(values: readonly (string | number | boolean)[]): { enum: unknown[] } {
  const numbers = values.filter((value) => /^-?\d+(\.\d+)?$/.test(String(value))).map(Number);
  return { enum: [...new Set([...values, ...values.map(String), ...numbers])] };
}

/** The Hub's loader and Croissant's read through pandas, to which these words are missing values. */
const PANDAS_MISSING = '#?N/?A|n/a|<NA>|-?NaN|-?nan|NULL|null|None';

/** These loaders also cast a number that is held as text. */
export const castInteger = (bounds: object = {}): object =>
  unless(textLike(`^(${PANDAS_MISSING}|-?\\d+)$`), { type: 'integer', ...bounds });

/** Parquet's NaN and infinities are of no JSON type, and a float column may hold them. */
const NO_OTHER_TYPE = { not: { type: ['string', 'boolean', 'array', 'object'] } };

export const CAST_NUMBER = unless(
  { anyOf: [NO_OTHER_TYPE, textLike(`^(${PANDAS_MISSING}|[-+]?([Ii]nf(inity)?|\\d+(\\.\\d*)?([eE][-+]?\\d+)?))$`)] },
  { type: 'number' },
);

export const CAST_BOOLEAN = unless(
  { anyOf: [textLike(`^(${PANDAS_MISSING}|[Tt]rue|[Ff]alse)$`), { enum: [0, 1] }] },
  { type: 'boolean' },
);

/** Every cell may be blank, but in the `required` columns. */
export function rowSchemaOf(cells: readonly (readonly [string, object])[], required: readonly string[] = []): object {
  const properties = cells.map(([column, schema]) => [column, required.includes(column) ? schema : orNull(schema)]);
  return { type: 'object', properties: Object.fromEntries(properties), required: [...new Set(required)] };
}
