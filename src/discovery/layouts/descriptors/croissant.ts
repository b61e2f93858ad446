import { findColumn } from '../../../formats/tables/records.ts';
import { pathIn } from '../../../shared/paths.ts';
import { quoted } from '../../../shared/wording.ts';
import { useOf } from '../../split-names.ts';
import type { TableFiles, TableSpec } from '../../tables/spec.ts';
import { CAST_BOOLEAN, CAST_NUMBER, castInteger, oneOf, orMissing, rowSchemaOf } from './cell-schemas.ts';
import {
  CROISSANT,
  columnOf,
  type Field,
  type FileNode,
  fileOf,
  idOf,
  namesOf,
  type RecordSet,
} from './croissant-document.ts';
import { faultsOfCroissant } from './croissant-faults.ts';
import { type Descriptor, hashOf, isRemote } from './descriptor.ts';
import { NAME } from './loose.ts';
import { columnsOf, splitsByPath, tableKindOf } from './table-files.ts';

const TYPES: readonly [RegExp, object][] = [
  [/[:/](Integer|U?Int\d+)$/, castInteger()],
  [/[:/](Number|Float\d*)$/, CAST_NUMBER],
  [/[:/]Boolean$/, CAST_BOOLEAN],
];

type Fields = ReadonlyMap<string, { set: RecordSet; field: Field }>;

/** A table, and the column of each field that it holds. */
interface Found {
  table: TableSpec;
  columns: Map<Field, string>;
}

/** The folder here that a file object is, if it is one. */
function folderOf(descriptor: Descriptor, { contentUrl }: FileNode): string | undefined {
  const isLocal = contentUrl !== undefined && !isRemote(contentUrl);
  return isLocal && descriptor.matching('*', 'fnmatch', contentUrl).length > 0 && !descriptor.find(contentUrl)
    ? contentUrl
    : undefined;
}

/** Files inside an archive or a repository count where they also lie beside the descriptor. */
function pathsOf(descriptor: Descriptor, node: FileNode, all: readonly FileNode[]): string[] {
  const { contentUrl, containedIn, includes, excludes } = node;
  const containers = all.filter((other) => containedIn.includes(idOf(other)));
  const [folder = '.'] = containers.flatMap((container) => folderOf(descriptor, container) ?? []);
  if (contentUrl !== undefined) {
    if (folderOf(descriptor, node) !== undefined) return [];
    const path = containedIn.length > 0 ? descriptor.find(pathIn(folder, contentUrl)) : descriptor.require(contentUrl);
    return path === undefined ? [] : [path];
  }
  const matching = (globs: string[]): Set<string> =>
    new Set(globs.flatMap((glob) => descriptor.matching(glob, 'fnmatch', folder)));
  const excluded = matching(excludes);
  return [...matching(includes)].filter((path) => !excluded.has(path)).map((path) => descriptor.pathOf(path));
}

/** A field takes the split from the path by a pattern. That is never run: the path's split word stands in for it. */
function partsOf(set: RecordSet, paths: string[]): TableFiles[] {
  const hasSplits = set.field.some((field) => field.source?.extract?.fileProperty && /split/i.test(idOf(field)));
  const splits = [...splitsByPath(paths)];
  if (!hasSplits || splits.flatMap(([, own]) => own).length < paths.length) return [{ paths }];
  return splits.map(([split, own]) => ({ paths: own, split, use: useOf(split) }));
}

/** A reference to records that are written in the descriptor is a list of allowed values. */
function cellSchemaOf({ dataType, references }: Field, fields: Fields): object {
  const target = references.map((id) => fields.get(id)).find((one) => one?.set.data.length);
  const names = target ? namesOf(target.set, target.field) : [];
  const values = target?.set.data.flatMap((record) => names.flatMap((name) => NAME.safeParse(record[name]).data ?? []));
  if (values?.length) return oneOf(values);
  return orMissing(TYPES.find(([name]) => dataType.some((type) => name.test(type)))?.[1] ?? {});
}

async function tableOf(
  descriptor: Descriptor,
  set: RecordSet,
  files: ReadonlyMap<string, string[]>,
  fields: Fields,
): Promise<Found | undefined> {
  for (const file of set.field.flatMap((field) => fileOf(field) ?? []).filter((id) => !files.has(id)))
    descriptor.fault(`The record set ${quoted(idOf(set))} reads ${quoted(file)}, which is not in the distribution.`);
  const direct = set.field.filter((field) => columnOf(field) !== undefined && files.has(fileOf(field) ?? ''));
  if (direct.length === 0) return undefined;
  const file = fileOf(direct[0]!)!;
  const paths = files.get(file)!;
  const columns = new Map(direct.filter((field) => fileOf(field) === file).map((field) => [field, columnOf(field)!]));
  const stated = [...new Set(columns.values())];
  const kind = paths[0] === undefined ? undefined : tableKindOf(paths[0]);
  const header = kind ? await columnsOf(descriptor.files, paths[0]!, {}) : [];
  const missing = stated.filter((column) => findColumn(header, column) < 0);
  if (missing.length === stated.length) {
    if (kind !== 'json' && header.length > 0)
      descriptor.fault(
        `${quoted(descriptor.relative(paths[0]!))} has none of the columns of the record set ${quoted(idOf(set))}.`,
      );
    descriptor.note(`No table here has the columns of the record set ${quoted(idOf(set))}, so it was not checked.`);
    return undefined;
  }
  // A field that is transformed or repeated has other values than its column, but the column must be there.
  for (const field of kind === 'json' ? [] : set.field.filter((one) => fileOf(one) === file && !columns.has(one))) {
    const column = field.source?.extract?.column;
    if (column !== undefined && findColumn(header, column) < 0)
      descriptor.fault(`The field ${quoted(idOf(field))} reads the column ${quoted(column)}, which its file lacks.`);
  }
  const columnNamed = (name: string): string | undefined =>
    [...columns].find(([field]) => namesOf(set, field).includes(name))?.[1];
  const key = set.key.flatMap((name) => columnNamed(name) ?? []);
  if (key.length < set.key.length)
    descriptor.note(`The key of ${quoted(idOf(set))} is not among its columns, so it was not checked.`);
  const cells = [...columns].map(([field, column]) => [column, cellSchemaOf(field, fields)] as const);
  const keys = key.length > 0 && key.length === set.key.length ? [key] : [];
  const table = descriptor.addTable(idOf(set), partsOf(set, paths), keys, {
    dialect: { decimal: '.', schema: rowSchemaOf(cells, kind === 'json' ? [] : missing) },
    label: [...columns].find(([{ dataType }]) => dataType.some((type) => /[:/]Label$/.test(type)))?.[1],
  });
  return { table, columns };
}

/** Croissant metadata, of version 1 or its drafts. */
export async function describeCroissant(descriptor: Descriptor): Promise<void> {
  const document = CROISSANT.safeParse(await descriptor.parse(descriptor.text, descriptor.path)).data;
  if (!document) return;
  descriptor.tool = '`mlcroissant`';
  for (const fault of faultsOfCroissant(document)) descriptor.fault(fault);
  const files = new Map<string, string[]>();
  for (const node of document.distribution) {
    const paths = pathsOf(descriptor, node, document.distribution);
    files.set(idOf(node), paths);
    const hash = hashOf('sha256', node.sha256) ?? hashOf('md5', node.md5);
    if (hash && node.contentUrl !== undefined && paths[0]) descriptor.checksums.push({ path: paths[0], hash });
  }
  const sets = [...new Map(document.recordSet.map((set) => [idOf(set), set])).values()];
  const fields: Fields = new Map(
    sets.flatMap((set) =>
      set.field.flatMap((field) =>
        namesOf(set, field)
          .slice(0, 2)
          .map((name) => [name, { set, field }] as const),
      ),
    ),
  );
  const found = new Map<RecordSet | undefined, Found>();
  for (const set of sets) {
    const one = await tableOf(descriptor, set, files, fields);
    if (one) found.set(set, one);
  }
  for (const { table, columns } of found.values()) {
    const referring = [...columns].flatMap(([field, column]) => field.references.map((id) => [id, column] as const));
    for (const [reference, column] of referring) {
      const target = fields.get(reference);
      const other = found.get(target?.set);
      const key = target && other?.columns.get(target.field);
      if (other && key) table.joins.push({ by: 'key', columns: [column], to: `${other.table.name}.${key}` });
      else if (!target?.set.data.length)
        descriptor.note(`The reference to ${quoted(reference)} leads to no column here, so it was not checked.`);
    }
  }
}
