import { folderOf } from '../model/paths.ts';
import type { TableColumn, TableReading } from '../model/reading.ts';
import type { Alignment, EdgeColumn, Edges, FileSet, Part, ShapePromise, Space } from '../model/release.ts';
import type { ProblemAt, TableSettings } from '../model/settings.ts';
import { suggestionFor } from '../model/suggest.ts';
import { quoted } from '../model/wording.ts';
import { draftOf, mapSplits } from './declarations.ts';
import { shardsMatching } from './globs.ts';
import type { Draft } from './layout.ts';

/** A column of the file, under a name that can't clash with `id`, `name` or `filled`. */
const cellColumn = (name: string): string => `cell:${name}`;

function readingOf(table: TableSettings): TableReading {
  const { id, name, key = [], references = {}, text, schema, header, delimiter, decimal } = table;
  const one = (as: string, from: string | undefined, kind: TableColumn['kind']): TableColumn[] =>
    from === undefined ? [] : [{ as, from: [from], kind }];
  const columns: TableColumn[] = [
    ...one('id', id, 'id'),
    ...one('name', name, 'name'),
    ...[...new Set([...key, ...Object.keys(references)])].flatMap((from) =>
      one(cellColumn(from), from, key.includes(from) ? 'id' : 'reference'),
    ),
    ...(text ? [{ as: 'filled', from: text, kind: 'filled' as const }] : []),
  ];
  return { format: 'table', columns, schema, header, delimiter, decimal };
}

/** The first two columns of a key count as user and item, unless their names say the opposite. */
function withUserFirst(key: readonly string[]): string[] {
  const [first = '', second = '', ...rest] = key;
  const isUser = (name: string): boolean => /^(user|uid|customer)/i.test(name);
  return isUser(second) && !isUser(first) ? [second, first, ...rest] : [...key];
}

function faultOf(table: TableSettings): [cause: string, remedy: string] | undefined {
  const { path, splits, key, id } = table;
  if ((path === undefined) === (splits === undefined))
    return ['needs either `path` or `splits`', 'Give one of the two.'];
  if (splits && !key && id === undefined)
    return ['has `splits` and no `key`', 'Name the columns that identify a row, as in `key: [user_id, item_id]`.'];
  const misplaced = (['name', 'same-ids-as', 'text', 'contiguous'] as const).find(
    (setting) => splits && setting in table,
  );
  if (misplaced)
    return [
      `has \`splits\`, so \`${misplaced}\` can't apply`,
      'Declare the rows that have IDs as a table of their own.',
    ];
  if (table.contiguous && id === undefined) return ['is `contiguous` and has no `id`', 'Name its column of IDs.'];
  return undefined;
}

/** Declares the config's tables as file sets, so that the same rules apply to them. */
export class Tables {
  readonly #tables: ReadonlyMap<string, TableSettings>;
  readonly #paths: readonly string[];
  readonly #problemAt: ProblemAt;
  /** The rows of each table without splits, and the items of each file set. */
  readonly #spaces = new Map<string, Space>();

  constructor(
    tables: Record<string, TableSettings>,
    paths: readonly string[],
    sets: readonly FileSet[],
    problemAt: ProblemAt,
  ) {
    this.#tables = new Map(Object.entries(tables));
    this.#paths = paths;
    this.#problemAt = problemAt;
    for (const { name, items } of sets) if (items) this.#spaces.set(name, items);
    for (const [name, table] of this.#tables) {
      const fault = faultOf(table);
      if (fault) throw problemAt(['tables', name], `The table ${quoted(name)} ${fault[0]}.`, fault[1]);
      if (table.path !== undefined) this.#spaces.set(name, this.#rowsOf(name, table, table.path));
    }
  }

  declare(): FileSet[] {
    return [...this.#tables].map(([name, table]) => {
      const draft = table.splits
        ? this.#splitTable(name, { ...table, key: table.key ?? [table.id!], id: undefined })
        : this.#wholeTable(name, table);
      return { ...draft, name, layout: 'tables', folder: folderOf(draft.parts[0]!.paths[0]!) };
    });
  }

  /** A pattern that matches nothing stays as it is, so that the checks that need it are blocked by its absence. */
  #partOf(pattern: string, table: TableSettings): Part {
    const paths = shardsMatching(this.#paths, pattern);
    return { paths: paths.length > 0 ? paths : [pattern], reading: readingOf(table) };
  }

  #rowsOf(label: string, table: TableSettings, pattern: string): Space {
    return {
      label,
      noun: 'row',
      part: this.#partOf(pattern, table),
      idColumn: table.id === undefined ? undefined : 'id',
      nameColumn: table.name === undefined ? undefined : 'name',
      contiguous: table.contiguous ?? false,
    };
  }

  #target(keys: string[], name: string): Space {
    const space = this.#spaces.get(name);
    if (space) return space;
    const remedy = suggestionFor(name, [...this.#spaces.keys()], 'Declare the table that holds the IDs.');
    throw this.#problemAt(
      ['tables', ...keys],
      `No table with a \`path\`, and no file set with items, is called ${quoted(name)}.`,
      remedy,
    );
  }

  #column(name: string, { references = {} }: TableSettings, from: string): EdgeColumn {
    const target = Object.hasOwn(references, from)
      ? this.#target([name, 'references', from], references[from]!)
      : undefined;
    return { name: cellColumn(from), label: from, domain: target && { space: target } };
  }

  /** The key as one edge set, and the other references as another. */
  #edgesOf(name: string, table: TableSettings, label: string, part: Part): { keyed?: Edges; referring?: Edges } {
    const { key = [], references = {} } = table;
    const others = Object.keys(references).filter((from) => !key.includes(from));
    const edges = (columns: string[]): Edges | undefined =>
      columns.length === 0
        ? undefined
        : { label, noun: 'row', part, columns: columns.map((from) => this.#column(name, table, from)) };
    const keyed = edges(withUserFirst(key));
    // Each row of a split has a key of its own, so only two columns or more can be a user and an item.
    if (keyed && key.length >= 2)
      keyed.columns = keyed.columns.map((one, at) => ({ ...one, noun: ['user', 'item'][at] }));
    const referring = edges(others);
    return { keyed, referring: referring && { ...referring, mayRepeat: true } };
  }

  #splitTable(name: string, table: TableSettings): Draft {
    const all = mapSplits(table.splits!, (pattern, label) =>
      this.#edgesOf(name, table, label, this.#partOf(pattern, table)),
    );
    const splits = mapSplits(all, ({ keyed }) => keyed!);
    if (Object.keys(splits).length === 0)
      throw this.#problemAt(['tables', name, 'splits'], '`splits` is empty.', 'Give `train`, `valid` or `test`.');
    const edges = Object.values(all).flatMap(({ keyed, referring }) => (referring ? [keyed!, referring] : [keyed!]));
    return draftOf({ splits, edges });
  }

  #wholeTable(name: string, table: TableSettings): Draft {
    const rows = this.#spaces.get(name)!;
    const { keyed, referring } = this.#edgesOf(name, table, name, rows.part);
    const sameAs = table['same-ids-as'];
    const items = sameAs === undefined ? undefined : this.#target([name, 'same-ids-as'], sameAs);
    if (items === rows)
      throw this.#problemAt(
        ['tables', name, 'same-ids-as'],
        'A table has the same IDs as itself.',
        'Name another table.',
      );
    const byName = items?.nameColumn !== undefined && rows.nameColumn !== undefined;
    const alignment: Alignment | undefined =
      items && (rows.idColumn || byName)
        ? { items, entities: rows, byName, partial: table.text !== undefined, nameSetting: '`name` on both tables' }
        : undefined;
    const shapes: ShapePromise[] =
      items && !rows.idColumn ? [{ label: name, matrices: [rows.part], fits: [{ space: items }] }] : [];
    return draftOf({
      spaces: [rows],
      interactions: keyed && keyed.columns.length >= 2 ? keyed : undefined,
      edges: [keyed, referring].filter((edges) => edges !== undefined),
      alignment,
      shapes,
      texts: table.text ? [{ items: items ?? rows, table: rows, filled: 'filled', columns: table.text }] : [],
      notes:
        items && !byName
          ? [
              `Its rows and those of ${quoted(sameAs!)} don't both have names, so their identity can't be verified by name.`,
            ]
          : [],
    });
  }
}
