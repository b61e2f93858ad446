import { posix } from 'node:path';
import * as z from 'zod';
import { COLUMN_MEANINGS } from '../model/column-promises.ts';
import { SPACE_ROLES } from '../model/declarations.ts';
import { SPLIT_NAMES } from '../model/promises.ts';
import { TABLE_FORMS } from '../model/reading.ts';

const FOLDER_LAYOUTS = [
  'recbole',
  'kgat',
  'kgcn',
  'triples',
  'matrices',
  'planetoid',
  'tu',
  'ogb',
  'arrays',
  'coco',
] as const;
const COUNTED_THINGS = [...SPACE_ROLES, 'interactions', 'triples', 'rows', ...SPLIT_NAMES] as const;

function optionalFor<const Key extends string, Value extends z.ZodType>(
  keys: readonly Key[],
  value: Value,
): Record<Key, z.ZodOptional<Value>> {
  return Object.fromEntries(keys.map((key) => [key, value.optional()])) as Record<Key, z.ZodOptional<Value>>;
}

/** YAML reads a bare 2024 as a number, where the user means a folder or a column. */
const text = z.union([z.string().min(1), z.number()], 'Expected text').transform(String);
const texts = z
  .union([text, z.array(text).min(1)], 'Expected text, or a list of texts')
  .transform((value) => [value].flat());
const path = text
  .transform((value) => posix.normalize(value.replaceAll('\\', '/')).replace(/(.)\/$/, '$1'))
  .refine((value) => !/^(\/|\.\.(\/|$)|[a-z]:\/)/i.test(value), 'Expected a path inside the audited folder');
const paths = z
  .union([path, z.array(path).min(1)], 'Expected a path inside the audited folder, or a list of them')
  .transform((value) => [value].flat());

const expectation = z
  .strictObject({
    ...optionalFor(COUNTED_THINGS, z.int().nonnegative()),
    split: z
      .array(z.number().positive())
      .min(2)
      .max(3)
      .optional()
      .describe('The shares of the splits, as in [60, 20, 20].'),
  })
  .describe('The counts that a paper or a dataset card states.');

const setReferences = z.strictObject(optionalFor(['user', 'item', 'entity', 'relation'], text));

const fileSet = z.strictObject({
  layout: z.enum(FOLDER_LAYOUTS),
  path: path.default('.').describe('Its folder, from the audited root.'),
  'item-name-column': z
    .literal([1, 3, 'none'])
    .optional()
    .describe('The column of the item list that names its entity.'),
  lists: z
    .strictObject(optionalFor(SPACE_ROLES, z.enum(['name id', 'name id name', 'id name'])))
    .optional()
    .describe("The order of a list's columns, where its content leaves that open."),
  'split-rows': z
    .enum(['adjacency', 'pairs'])
    .optional()
    .describe('Whether a line is a user and all their items, or one pair.'),
  references: setReferences
    .optional()
    .describe('The table that lists its users, items, entities or relations, where the layout has no list of them.'),
  'references-of': z
    .record(z.string(), setReferences)
    .optional()
    .describe('The same for one of several file sets in the folder, by its name in the report.'),
  expect: expectation.optional(),
});

const columnMeaning = z.strictObject({
  is: z.enum(COLUMN_MEANINGS),
  of: texts
    .optional()
    .describe("The choices, the answer's text, the tokens, the source, the example or the class's number."),
  context: text.optional().describe('For an `offset`: the column that it points into.'),
  table: text.optional().describe('For `tags` or a `translation`: the parallel table that has the column `of`.'),
});

const table = z.strictObject({
  path: path.optional().describe('A file, or a glob for its shards.'),
  splits: z
    .record(z.string(), path)
    .optional()
    .describe('A file or a glob for each split, whose name holds `train`, `valid` or `test`.'),
  'split-by': z
    .strictObject({ column: text, ...optionalFor(SPLIT_NAMES, texts) })
    .optional()
    .describe("The column that names each row's split, and its values for each."),
  form: z.enum(TABLE_FORMS).optional().describe('For a file that is a table without looking like one.'),
  member: text
    .optional()
    .describe('Where the rows stand in a JSON document: a key, or a path such as `data[].paragraphs[].qas`.'),
  id: text.optional().describe('The column of IDs. Without one, the ID of a row is its position.'),
  name: text.optional().describe('The column that says what each row is about.'),
  contiguous: z.boolean().optional().describe('Whether the IDs must be 0 to rows - 1.'),
  key: texts
    .optional()
    .describe('The columns that identify a row. With splits, the user comes first and the item second.'),
  roles: z
    .strictObject(optionalFor(['user', 'item', 'head', 'relation', 'tail', 'time'], text))
    .optional()
    .describe("What the key's columns hold, where their order and names don't say. `{}` for none of these."),
  unique: z.array(texts).optional().describe('Further columns, or lists of them, whose values must not repeat.'),
  references: z.record(z.string(), text).optional().describe('For a column, the table or file set whose IDs it holds.'),
  'same-ids-as': text.optional().describe('The table or file set whose ID i is row i of this one.'),
  text: texts.optional().describe('The columns that hold item text. With splits, the text that no two may share.'),
  label: text.optional().describe('With splits: the column of labels, or the parallel table that holds them.'),
  negatives: text.optional().describe("With splits of users and items: the column that lists each row's negatives."),
  vectors: z
    .union([z.literal(true), texts])
    .optional()
    .describe('`true` for a matrix with a vector in each row, or the columns that hold vectors.'),
  columns: z.record(z.string(), columnMeaning).optional().describe('What columns mean, and so promise.'),
  schema: path.optional().describe('A JSON Schema for each row.'),
  header: texts.optional().describe('The names of the columns, for a file without a header.'),
  delimiter: z.enum(['\t', ',', ';', '|', ' ', '::']).optional(),
  decimal: z.enum(['.', ',']).optional(),
  'missing-values': z.array(z.string()).optional().describe('Cells that stand for no value, besides the blank one.'),
  expect: expectation.optional(),
});

const waiver = z.strictObject({
  rule: z.string(),
  set: text,
  subject: text,
  reason: text,
  expires: z.iso
    .date('Expected a date such as 2027-06-30')
    .optional()
    .describe('The last day on which it holds, in UTC.'),
  digest: z.string().describe('Identifies exactly the violations that were accepted.'),
  'digest-by-name': z
    .string()
    .optional()
    .describe('The same violations by name, so that the waiver holds through a renumbering.'),
});

export const configSchema = z
  .strictObject({
    $schema: z.string().optional(),
    version: z.literal(1).optional(),
    sets: z
      .record(z.string(), fileSet)
      .optional()
      .describe('File sets by name. Those of other folders are still detected.'),
    'same-data': z
      .array(z.array(text).min(2))
      .optional()
      .describe('Groups of file sets that encode the same interactions.'),
    tables: z.record(z.string(), table).optional(),
    infer: z
      .boolean()
      .optional()
      .describe('`false` leaves the files that no layout reads and no table declares unread.'),
    expect: expectation.optional(),
    rules: z.record(z.string(), z.enum(['error', 'warning', 'off'])).optional(),
    waivers: z.array(waiver).optional().describe('Written by `benchlint waive`.'),
    ignore: paths.optional().describe('Globs of files and folders that are no part of the release.'),
    'checksum-only': paths.optional().describe('Globs of data files that no check is meant to read.'),
    encoding: z
      .union([z.string(), z.record(z.string(), z.string())])
      .optional()
      .describe('The encoding of text that is not UTF-8, such as `gbk`: one for all files, or one for each glob.'),
    published: texts.optional().describe('The sources whose versions the nightly audit covers.'),
    'published-configs': z
      .record(z.string(), path)
      .optional()
      .describe('For old versions in another format: the config file that applies to each address or pattern.'),
    upstream: text.optional().describe('Where the raw data came from, for the lockfile.'),
    script: text.optional().describe('The script that generates the release, for the lockfile.'),
    runs: z
      .strictObject({
        logs: paths,
        'epoch-cap': z.int().positive().optional(),
        patience: z.int().positive().optional(),
      })
      .optional()
      .describe('Training logs, for runs/converged.'),
  })
  .meta({ title: 'benchlint.yml' });

export type Config = z.output<typeof configSchema>;
export type Waiver = z.output<typeof waiver>;
export type SetSettings = z.output<typeof fileSet>;
export type TableSettings = z.output<typeof table>;
export type ExpectSettings = z.output<typeof expectation>;
