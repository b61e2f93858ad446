import * as z from 'zod';
import { looseName } from '../../../shared/names.ts';
import { folderOf } from '../../../shared/paths.ts';
import { quoted } from '../../../shared/wording.ts';
import type { TableSpec } from '../../tables/spec.ts';
import { rowSchemaOf } from './cell-schemas.ts';
import { type Descriptor, hashOf, isRemote } from './descriptor.ts';
import { COUNT, many, maybe, NAME } from './loose.ts';
import { PACKAGE_FORM, SCHEMA_FORM } from './package-form.ts';
import { bareHeaderFaults, columnsByField, dialectOf, headerFaults, writtenDialectOf } from './package-header.ts';
import { columnsOf, tableKindOf } from './table-files.ts';
import { cellSchemaOf, FIELD_TYPE, spellingOf, TABLE_SCHEMA, type TableSchema } from './table-schema.ts';
import { encodingFaultOf } from './text.ts';

const STATS = { bytes: COUNT, rows: COUNT, hash: maybe(z.string()) };
const RESOURCE = z.looseObject({
  ...STATS,
  name: maybe(NAME),
  path: many(z.string()),
  format: z.string().catch(''),
  encoding: maybe(z.string()),
  hashing: z.string().catch('md5'),
  stats: z.object(STATS).catch({}),
});
const PACKAGE = z.object({ resources: many(RESOURCE) });
const SCHEMA_KEYS = ['primaryKey', 'uniqueKeys', 'foreignKeys', 'missingValues'];

type Resource = z.infer<typeof RESOURCE>;

/** A table, and the column of each field that its files have. */
interface Found {
  name: string;
  table: TableSpec;
  schema: TableSchema;
  columns: Map<string, string>;
}

/** A schema or a dialect may stand in a file of its own. */
async function inlined(descriptor: Descriptor, stated: unknown): Promise<unknown> {
  if (typeof stated !== 'string') return stated ?? {};
  if (isRemote(stated)) descriptor.note(`${quoted(stated)} is remote, so what it says was not checked.`);
  else if (!descriptor.files.get(descriptor.pathOf(stated)))
    descriptor.fault(`It names ${quoted(stated)}, which is not here.`);
  return descriptor.load(stated);
}

function addChecksum(descriptor: Descriptor, resource: Resource, path: string): void {
  const [digest, algorithm = resource.hashing] = (resource.hash ?? resource.stats.hash ?? '').split(':').reverse();
  const hash = hashOf(algorithm.toLowerCase().replace('-', ''), digest);
  const bytes = resource.bytes ?? resource.stats.bytes;
  if (hash || bytes) descriptor.checksums.push({ path, hash, bytes: bytes || undefined });
}

async function checkEncoding(descriptor: Descriptor, paths: readonly string[], encoding: string): Promise<void> {
  for (const path of paths.filter(tableKindOf)) {
    const fault = await encodingFaultOf(descriptor.files, path, encoding);
    if (fault) descriptor.fault(`${quoted(descriptor.relative(path))} ${fault}.`);
  }
}

function noteStrayKeys(descriptor: Descriptor, name: string, resource: Resource, schema: TableSchema): void {
  const isLike = (key: string): boolean =>
    SCHEMA_KEYS.some((known) => looseName(known).replace(/s$/, '') === looseName(key).replace(/s$/, ''));
  const stray = [...Object.keys(resource), ...Object.keys(schema).filter((key) => !SCHEMA_KEYS.includes(key))];
  for (const key of stray.filter(isLike))
    descriptor.note(`In ${quoted(name)}, ${quoted(key)} is misplaced or misspelt, so it was not checked.`);
}

const allOf = (fields: readonly string[], { columns }: Pick<Found, 'columns'>): string[] | undefined =>
  fields.length > 0 && fields.every((field) => columns.has(field))
    ? fields.map((field) => columns.get(field)!)
    : undefined;

async function tableOf(
  descriptor: Descriptor,
  name: string,
  resource: Resource,
  paths: string[],
): Promise<Found | undefined> {
  const statedSchema = await inlined(descriptor, resource.schema);
  if (resource.schema && statedSchema) descriptor.demand(SCHEMA_FORM, statedSchema, [name, 'schema']);
  const schema = TABLE_SCHEMA.safeParse(statedSchema).data;
  const written = writtenDialectOf(await inlined(descriptor, resource.dialect));
  const kind = tableKindOf(paths[0]!) ?? tableKindOf(`.${resource.format}`);
  const seen = kind === 'text' ? await descriptor.files.dialect(paths[0]!) : undefined;
  for (const fault of seen && !resource.schema ? bareHeaderFaults(seen, written) : [])
    descriptor.fault(`${quoted(descriptor.relative(paths[0]!))} ${fault}.`);
  if (!schema?.fields.length) return undefined;
  noteStrayKeys(descriptor, name, resource, schema);
  const { fields, primaryKey } = schema;
  const names = fields.map((field) => field.name);
  for (const field of fields.filter(({ type }) => !FIELD_TYPE.test(type)))
    descriptor.fault(`In ${quoted(name)}, the field ${quoted(field.name)} has the unknown type ${quoted(field.type)}.`);
  const dialect = dialectOf(written, schema, seen?.top.header?.line);
  const headers = [];
  for (const path of kind && dialect ? paths : []) {
    const header = await columnsOf(descriptor.files, path, dialect!);
    headers.push(header);
    for (const fault of kind === 'json' || header.length === 0 ? [] : headerFaults(header, schema, written))
      descriptor.fault(`${quoted(descriptor.relative(path))} ${fault}.`);
  }
  // In JSON, rows may be lists below a list of names.
  const isUnnamed = (own: readonly string[]): boolean =>
    columnsByField(names, own).size === 0 || (kind === 'json' && own[0] === '0');
  if (!kind || !dialect || headers.some(isUnnamed)) {
    descriptor.note(`${quoted(name)} can't be read as a table with the stated columns, so its schema was not checked.`);
    return undefined;
  }
  const columns = columnsByField(names, kind === 'json' ? names : headers[0]!);
  const columnOf = (field: string): string => columns.get(field) ?? field;
  const mayLack = ['superset', 'partial'].includes(String(schema.fieldsMatch));
  const required = fields.filter(
    (field) => field.constraints.required || primaryKey.includes(field.name) || !(mayLack || columns.has(field.name)),
  );
  const unique = fields.filter(({ constraints }) => constraints.unique).map((field) => [field.name]);
  const stated = [primaryKey, ...schema.uniqueKeys, ...unique].filter((key) => key.length > 0);
  for (const field of stated.flat().filter((one) => !names.includes(one)))
    descriptor.fault(`A key of ${quoted(name)} has ${quoted(field)}, which is no field.`);
  const keys = stated.map((key) => allOf(key, { columns })).filter((key) => key !== undefined);
  // Only a key that no row may leave blank identifies the rows.
  const isFilled = (key: string[]): boolean =>
    key.every((column) => required.some((field) => columnOf(field.name) === column));
  const main = keys.find(isFilled) ?? [];
  const noteOn = (field: string) => (setting: string) =>
    descriptor.note(
      `The \`${setting}\` of ${quoted(field)} in ${quoted(name)} can't be followed, so it was not checked.`,
    );
  const rowSchema = rowSchemaOf(
    fields.map((field) => [columnOf(field.name), cellSchemaOf(field, noteOn(field.name))]),
    required.map((field) => columnOf(field.name)),
  );
  const files = [{ paths, rows: resource.rows ?? resource.stats.rows }];
  const distinct = [...new Map([main, ...keys].map((key) => [key.join('\n'), key])).values()];
  const spellings = fields.map((field) => spellingOf(field, columnOf(field.name), schema.missingValues));
  const table = descriptor.addTable(name, files, distinct, { dialect: { ...dialect, spellings, schema: rowSchema } });
  return { name, table, schema, columns };
}

function addReferences(
  descriptor: Descriptor,
  own: Found,
  all: ReadonlyMap<string, Found>,
  resources: readonly Resource[],
): void {
  for (const { fields, reference } of own.schema.foreignKeys) {
    const target = all.get(reference.resource) ?? (['', 'self'].includes(reference.resource) ? own : undefined);
    const [columns, keys] = [allOf(fields, own), target && allOf(reference.fields, target)];
    const isOutside = reference.package ?? reference.datapackage;
    const isNamed = resources.some(({ name }) => name === reference.resource);
    const has = ({ schema }: Found, wanted: string[]): boolean =>
      wanted.every((one) => schema.fields.some(({ name }) => name === one));
    if (!isOutside && !(has(own, fields) && (target ? has(target, reference.fields) : isNamed)))
      descriptor.fault(
        `The foreign key ${quoted(fields.join(', '))} of ${quoted(own.name)} names a resource or a field that the package lacks.`,
      );
    else if (columns && keys?.length === columns.length && !isOutside)
      own.table.joins.push({ by: 'key', columns, to: `${target!.table.name}.${keys.join(', ')}` });
    else descriptor.note(`A foreign key of ${quoted(own.name)} leads to no columns here, so it was not checked.`);
  }
}

/** A package with none of its files is taken for a copy, unless other tables lie where they should. */
function checkAbsentFiles(descriptor: Descriptor, resources: readonly Resource[]): void {
  const stated = resources.flatMap(({ path }) => path.filter((one) => !isRemote(one)));
  if (
    resources.some(({ path }) => path.length > 0 && path.every((one) => descriptor.files.get(descriptor.pathOf(one))))
  )
    return;
  const tables = descriptor.neighbours
    .filter((path) => tableKindOf(path) === 'text')
    .map((path) => descriptor.pathOf(path));
  const folders = new Map(tables.map((path) => [folderOf(path), descriptor.relative(path)]));
  for (const path of stated.filter((one) => tableKindOf(one) && !descriptor.files.get(descriptor.pathOf(one)))) {
    const other = folders.get(folderOf(descriptor.pathOf(path)));
    if (other) descriptor.fault(`It names ${quoted(path)}, which is not here, though ${quoted(other)} is.`);
  }
}

/** A Frictionless data package, of version 1 or 2. */
export async function describeDataPackage(descriptor: Descriptor): Promise<void> {
  const stated = await descriptor.parse(descriptor.text, descriptor.path);
  const resources = PACKAGE.safeParse(stated).data?.resources ?? [];
  descriptor.tool = '`frictionless`';
  if (stated !== undefined) descriptor.demand(PACKAGE_FORM, stated);
  checkAbsentFiles(descriptor, resources);
  const found = new Map<string, Found>();
  for (const resource of resources) {
    if (resource.data && resource.schema)
      descriptor.note(`The rows of ${quoted(resource.name ?? '')} stand in the descriptor, so they were not checked.`);
    const paths = resource.path.flatMap((address) => descriptor.require(address) ?? []);
    if (paths.length === 0 || paths.length < resource.path.length) continue;
    if (paths.length === 1) addChecksum(descriptor, resource, paths[0]!);
    descriptor.stateEncoding(paths, resource.encoding);
    if (resource.encoding) await checkEncoding(descriptor, paths, resource.encoding);
    const name = resource.name && !found.has(resource.name) ? resource.name : resource.path[0]!;
    const one = await tableOf(descriptor, name, resource, paths);
    if (one) found.set(name, one);
  }
  for (const one of found.values()) addReferences(descriptor, one, found, resources);
}
