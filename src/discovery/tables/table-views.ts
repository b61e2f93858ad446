// A table's parts, and the views of them: their rows, and some of their columns.

import { roleNamed } from '../../formats/dialect/header-words.ts';
import { namesTriples } from '../../formats/dialect/row-form.ts';
import { isArrayArchive } from '../../formats/matrix/named-arrays.ts';
import { unwrappedName } from '../../formats/unwrap.ts';
import { type EdgeColumn, type Edges, type Part, ROLE_NOUNS, type Role, type Space } from '../../model/declarations.ts';
import { SPLIT_NAMES, type Split } from '../../model/promises.ts';
import type { Reading, TableColumn, TableReading } from '../../model/reading.ts';
import { extensionOf } from '../split-names.ts';
import type { Draft } from './draft.ts';
import { dialectIn, isSplit, LIST_MARK, type TableFiles, type TableSpec } from './spec.ts';

const ROLES: readonly Role[] = ['user', 'item', 'head', 'relation', 'tail', 'entity', 'label', 'time'];

/** Keeps the rows whose label is above zero. */
export const POSITIVES = { column: 'label', values: [1] };

/** A table on its way to promises. */
export interface Table {
  spec: TableSpec;
  /** By entry of `spec.files`. */
  views: TableView[];
  draft: Draft;
}

/** One entry of a table's files. Without a reader of its own, only the columns that some view asks for are read. */
export class TableView {
  readonly files: TableFiles;
  readonly part: Part;
  readonly label: string;
  /** The rows by the table's key, once they are declared. */
  keyed: Edges | undefined;
  readonly #columns: TableColumn[] = [];
  #rows: Space | undefined;
  readonly #spec: TableSpec;

  constructor(spec: TableSpec, files: TableFiles) {
    const { paths, member, split: label = spec.name } = files;
    const reading: Reading =
      files.reading ??
      (spec.vectors === true
        ? { format: 'vectors' }
        : { format: 'table', ...dialectIn(spec, files), columns: this.#columns });
    this.part = {
      paths,
      reading: member === undefined ? reading : { ...reading, member },
      // A file with a reader of its own is known by its name.
      ...((!files.reading || member !== undefined || reading.format === 'file') && { label }),
      ...(spec.witness.by === 'inferred' && { witness: spec.witness }),
    };
    this.files = files;
    this.label = label;
    this.#spec = spec;
  }

  /** Whether the file is one matrix, with a vector in each row. */
  get isMatrix(): boolean {
    const name = unwrappedName(this.part.paths[0]!);
    const isBareArray =
      !this.files.reading && this.#columns.length === 0 && (extensionOf(name) === 'npy' || isArrayArchive(name));
    return this.part.reading.format === 'vectors' || isBareArray;
  }

  get rows(): Space {
    const { id, nameColumn, joinColumn, lists, firstId, witness, why } = this.#spec;
    // A descriptor may allow blanks in a column that is only taken for the ID.
    const kind = witness.by === 'descriptor' && why.id?.by === 'inferred' ? 'reference' : 'id';
    this.#rows ??= {
      role: lists ?? 'rows',
      label: lists ?? this.label,
      noun: lists ? ROLE_NOUNS[lists] : 'row',
      part: this.part,
      idColumn: id === undefined ? undefined : this.read('id', [id], kind),
      ...(firstId && { firstId }),
      nameColumn: nameColumn === undefined ? undefined : this.read('name', [nameColumn], 'name'),
      joinColumn: joinColumn === undefined ? undefined : this.read('joinName', [joinColumn], 'name'),
    };
    return this.#rows;
  }

  /** The rows, known by their position alone. */
  get positions(): Space {
    return { role: 'rows', label: this.label, noun: 'row', part: this.part };
  }

  /** The rows, with another column for their ID. */
  rowsBy(column: string): Space {
    if (column === this.#spec.id) return this.rows;
    return { ...this.rows, idColumn: this.#cell(column), nameColumn: undefined };
  }

  /** Has the column read, and gives its name in the content. */
  read(as: string, from: readonly string[], kind: TableColumn['kind']): string {
    if (this.files.reading) return from[0]!;
    const own = from.map((name) => this.files.ownNames?.get(name) ?? name);
    if (!this.#columns.some((column) => column.as === as)) this.#columns.push({ as, from: own, kind });
    return as;
  }

  edges(names: readonly string[], roles: ReadonlyMap<string, Role | undefined> = new Map()): Edges {
    const { label, part } = this;
    const columns = names.map((name) => ({ name: this.#cell(name), role: roles.get(name) }));
    if (!this.files.reading)
      return { label, noun: 'row', part, columns: columns.map((column, at) => ({ ...column, label: names[at] })) };
    if (this.files.reading.format === 'file') return { label, noun: 'file', part, columns };
    const isPair = names.includes('item') && !names.includes('label');
    return { label, noun: names.includes('head') ? 'triple' : isPair ? 'pair' : 'row', part, columns };
  }

  /** The rows by the table's key, if it has one. */
  keyEdges(): Edges | undefined {
    const roles = rolesOf(this.#spec);
    const edges = roles.size > 0 ? this.edges([...roles.keys()], roles) : undefined;
    return edges && this.files.isLabelled ? { ...edges, only: POSITIVES } : edges;
  }

  /** The splits among these rows: the file's own, or those that a column tells apart. */
  splitsIn(edges: Edges): Split[] {
    const [{ splitBy }, { use, witness }] = [this.#spec, this.files];
    if (!splitBy) return use ? [{ ...edges, use, witness }] : [];
    const column = this.read('split', [splitBy.column], 'id');
    return SPLIT_NAMES.flatMap((own) => {
      const values = splitBy[own];
      return values ? { ...edges, label: own, use: own, only: { column, values } } : [];
    });
  }

  /** The column of a view that the table's spec calls so. */
  columnIn({ columns }: Edges, name: string): EdgeColumn | undefined {
    return columns.find((column) => (this.files.reading ? column.name : column.label) === name);
  }

  /** The IDs in a column of lists, which are a part of their own. */
  listed(list: string): Edges {
    const { form, header, headerLine, delimiter } = dialectIn(this.#spec, this.files);
    const columns = [{ as: 'item', from: ['item'], kind: 'reference' }] as const;
    const reading: TableReading = { format: 'table', form, header, headerLine, delimiter, listed: { list }, columns };
    const part = { ...this.part, label: `${this.label} ${list}`, reading: { ...reading, member: this.files.member } };
    return { label: this.label, noun: 'row', part, columns: [{ name: 'item', label: list + LIST_MARK }] };
  }

  /** Under a name that can't clash with `id`, `name` or `text`. Only a key's cells must be filled. */
  #cell(from: string): string {
    const isKey = keyOf(this.#spec).includes(from) && this.#spec.witness.by !== 'descriptor';
    return this.read(`cell:${from}`, [from], isKey ? 'id' : 'reference');
  }
}

/** In a table with splits, an `id` is the key. */
export function keyOf(spec: TableSpec): string[] {
  return spec.key ?? (spec.id !== undefined && isSplit(spec) ? [spec.id] : []);
}

/** The key's columns in the order of their roles. Unless the spec or their names say more, the first two are user and item. */
export function rolesOf(spec: TableSpec): Map<string, Role | undefined> {
  const key = keyOf(spec);
  const told: Partial<Record<Role, string>> | undefined = spec.roles;
  if (told) return new Map(key.map((name) => [name, ROLES.find((role) => told[role] === name)]));
  if (spec.files[0]!.reading) return new Map(key.map((name) => [name, ROLES.find((role) => role === name)]));
  if (namesTriples(key)) return new Map(key.map((name) => [name, roleNamed(name)]));
  const [first = '', second = '', ...rest] = key;
  const isUser = (name: string): boolean => /^(user|uid|customer)/i.test(name);
  const ordered = isUser(second) && !isUser(first) ? [second, first, ...rest] : key;
  return new Map(ordered.map((name, at) => [name, key.length < 2 ? undefined : (['user', 'item'] as const)[at]]));
}
