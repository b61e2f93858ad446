import * as z from 'zod';

/** Descriptors are often sloppy, so a setting of the wrong form counts as absent. */
export function maybe<Value>(schema: z.ZodType<Value>): z.ZodCatch<z.ZodOptional<z.ZodType<Value>>> {
  return schema.optional().catch(undefined);
}

/** A list, one value in place of a list, or nothing. Entries of the wrong form are left out. */
export function many<Value>(schema: z.ZodType<Value>): z.ZodType<Value[]> {
  return z
    .unknown()
    .optional()
    .transform((value) =>
      [value]
        .flat()
        .map((entry) => schema.safeParse(entry).data)
        .filter((entry) => entry !== undefined),
    );
}

/** YAML reads a name such as `2019` as a number. */
export const NAME = z.union([z.string(), z.number(), z.boolean()]).transform(String);
export const COUNT = maybe(z.int().nonnegative());
