// The form that `frictionless` demands of a data package before it opens any file.
import * as z from 'zod';

const TEXT = z.string().optional();
const WHOLE = z.int().optional();
const NAME = z.string().regex(/^[-a-z\d._/]+$/, 'may hold only small letters, digits and `-._/`');
const FILE_OR_OBJECT = z.union([z.string(), z.object({})], 'must be a path or an object').optional();
const LICENCE = z
  .object({ name: TEXT, path: TEXT })
  .refine(({ name, path }) => name || path, 'needs a `name` or a `path`');

const CREDITS = {
  name: NAME.optional(),
  title: TEXT,
  description: TEXT,
  homepage: TEXT,
  licenses: z.array(LICENCE).optional(),
  sources: z.array(z.object({ title: TEXT, path: TEXT })).optional(),
};

function hasNoNameTwice(all: readonly { name?: unknown }[]): boolean {
  const names = all.flatMap(({ name }) => name ?? []);
  return new Set(names).size === names.length;
}

const isSafe = (path: unknown): boolean => typeof path !== 'string' || !/^[/~]|\.\.\//.test(path);

const RESOURCE_FORM = z
  .object({
    ...CREDITS,
    name: NAME,
    path: z.unknown().optional(),
    url: TEXT,
    data: z.unknown().optional(),
    format: TEXT,
    encoding: TEXT,
    hash: TEXT,
    bytes: WHOLE,
    rows: WHOLE,
    schema: FILE_OR_OBJECT,
    dialect: FILE_OR_OBJECT,
  })
  .refine(
    ({ path, url, data }) => ((path ?? url) === undefined) !== (data === undefined),
    'needs either `path` or `data`',
  )
  .refine(({ path }) => [path].flat().every(isSafe), "has a path that leaves the package's folder");

export const PACKAGE_FORM = z.object({
  ...CREDITS,
  version: TEXT,
  created: z
    .string()
    .regex(/^$|^\d{4}-\d\d-\d\d.\d\d:\d\d:\d\d/, 'must be a date with a time')
    .optional(),
  keywords: z.array(z.string()).optional(),
  contributors: z.array(z.object({})).optional(),
  resources: z.array(RESOURCE_FORM).refine(hasNoNameTwice, 'have a name twice'),
});

/** The types that may have each constraint. */
const CONSTRAINED = Object.entries({
  'minimum maximum': /^(integer|number|year|yearmonth|date|time|datetime)$/,
  'minLength maxLength': /^(string|array|list|object)$/,
  pattern: /^string$/,
});

const FIELD_FORM = z
  .object({
    name: z.string(),
    type: z.string().default('string'),
    format: TEXT,
    missingValues: z.array(z.unknown()).optional(),
    constraints: z
      .looseObject({
        required: z.boolean().optional(),
        unique: z.boolean().optional(),
        pattern: TEXT,
        enum: z.array(z.unknown()).optional(),
        minLength: WHOLE,
        maxLength: WHOLE,
      })
      .default({}),
  })
  .superRefine(({ type, format = 'default', constraints }, { addIssue }) => {
    if (type === 'string' && !/^(default|email|uri|binary|uuid|wkt)$/.test(format))
      addIssue('has a `format` that no string may have');
    for (const [names, types] of CONSTRAINED)
      for (const name of names.split(' ').filter((one) => one in constraints && !types.test(type)))
        addIssue(`has the constraint \`${name}\`, which its type may not have`);
  });

const KEY_FORM = z
  .object({ fields: z.unknown(), reference: z.object({ fields: z.unknown() }) })
  .refine(
    ({ fields, reference }) => [fields].flat().length === [reference.fields].flat().length,
    'has another number of fields than its reference',
  );

export const SCHEMA_FORM = z.object({
  fields: z.array(FIELD_FORM).refine(hasNoNameTwice, 'have a name twice'),
  missingValues: z.array(z.unknown()).optional(),
  foreignKeys: z.array(KEY_FORM).optional(),
});
