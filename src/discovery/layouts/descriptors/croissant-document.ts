import * as z from 'zod';
import { many, maybe, NAME } from './loose.ts';

/** Version 1.0 refers to a node as `{"@id": ...}`, and earlier ones by its name. */
const ID = z.union([z.string(), z.object({ '@id': z.string() }).transform((node) => node['@id'])]);
const NODE = { '@type': many(z.string()), '@id': maybe(z.string()), name: maybe(NAME), description: many(z.unknown()) };

const FILE = z.object({
  ...NODE,
  contentUrl: maybe(z.string()),
  containedIn: many(ID),
  includes: many(z.string()),
  excludes: many(z.string()),
  encodingFormat: many(z.string()),
  sha256: maybe(z.string()),
  md5: maybe(z.string()),
});

const SOURCE = z.object({
  fileObject: maybe(ID),
  fileSet: maybe(ID),
  distribution: maybe(ID),
  extract: maybe(z.object({ column: maybe(NAME), jsonPath: maybe(z.string()), fileProperty: maybe(z.string()) })),
  transform: many(z.looseObject({})),
});

/** A reference may lead to a file's column, and is then known by the file. */
const FILE_COLUMN = SOURCE.transform((source) => fileIn(source)).pipe(z.string());

const FIELD = z.object({
  ...NODE,
  dataType: many(ID),
  source: maybe(z.union([SOURCE, z.string().transform(() => SOURCE.parse({}))])),
  value: z.unknown().optional(),
  subField: many(z.unknown().refine(Boolean)),
  references: many(z.union([z.object({ field: ID }).transform(({ field }) => field), ID, FILE_COLUMN])),
  repeated: maybe(z.boolean()),
  isArray: maybe(z.boolean()),
  arrayShape: maybe(z.string()),
});

const RECORD_SET = z.object({
  ...NODE,
  key: many(ID),
  field: many(FIELD),
  data: many(z.record(z.string(), z.unknown())),
});

export const CROISSANT = z.looseObject({
  ...NODE,
  '@context': z.record(z.string(), z.unknown()).catch({}),
  distribution: many(FILE),
  recordSet: many(RECORD_SET),
});

export type Croissant = z.infer<typeof CROISSANT>;
export type FileNode = z.infer<typeof FILE>;
export type Field = z.infer<typeof FIELD>;
export type RecordSet = z.infer<typeof RECORD_SET>;

export const idOf = (node: FileNode | Field | RecordSet): string => node['@id'] ?? node.name ?? '';

/** The ways in which real files refer to a field. */
export function namesOf(set: RecordSet, field: Field): string[] {
  const own = idOf(field).split('/').at(-1)!;
  return [idOf(field), `${idOf(set)}/${own}`, own, field.name ?? own];
}

const fileIn = (source?: z.infer<typeof SOURCE>): string | undefined =>
  source?.fileObject ?? source?.fileSet ?? source?.distribution;

export const fileOf = ({ source }: Field): string | undefined => fileIn(source);

/** The column whose cells are the field's values, one each and unchanged. */
export function columnOf({ source, repeated, isArray }: Field): string | undefined {
  if (!source || source.transform.length > 0 || repeated || isArray) return undefined;
  return source.extract?.column ?? /^\$\[\*\]\.(\w+)$/.exec(source.extract?.jsonPath ?? '')?.[1];
}
