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

const NUMBER_TEXT = '[-+]?([Ii]nf(inity)?|(\\d+(\\.\\d*)?|\\.\\d+)([eE][-+]?\\d+)?)';
const CAST_TO_NUMBER = new RegExp(`^(${PANDAS_MISSING}|${NUMBER_TEXT})$`);

export const isCastToNumber = (text: string): boolean => CAST_TO_NUMBER.test(text);

export const orMissing = (schema: object): object => unless(textLike(`^(${PANDAS_MISSING})$`), schema);

/** These loaders also cast a number that is held as text. */
export const castInteger = (bounds: object = {}): object =>
  unless(textLike('^-?\\d+$'), { type: 'integer', ...bounds });

/** Parquet's NaN and infinities are of no JSON type, and a float column may hold them. */
const NO_OTHER_TYPE = { not: { type: ['string', 'boolean', 'array', 'object'] } };

export const CAST_NUMBER = unless({ anyOf: [NO_OTHER_TYPE, textLike(`^(${NUMBER_TEXT})$`)] }, { type: 'number' });

export const CAST_BOOLEAN = unless(
  { anyOf: [textLike('^([Tt]rue|[Ff]alse)$'), { enum: [0, 1] }] },
  { type: 'boolean' },
);

/** Every cell may be blank, but in the `required` columns. */
export function rowSchemaOf(cells: readonly (readonly [string, object])[], required: readonly string[] = []): object {
  const properties = cells.map(([column, schema]) => [column, required.includes(column) ? schema : orNull(schema)]);
  return { type: 'object', properties: Object.fromEntries(properties), required: [...new Set(required)] };
}
