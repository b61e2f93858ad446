import type { Codebook } from '../columns/codebook.ts';
import { concatenate, gatherAll, rowsWhere } from '../columns/int-column.ts';
import { RowIndex } from '../columns/row-index.ts';
import { type Locate, lastAtMost } from '../columns/row-origins.ts';
import { Memo } from '../shared/memo.ts';
import type { Content } from './content.ts';
import type { Edges, Role } from './declarations.ts';

/** The rows of the file that some edges consist of. Undefined where they have them all. */
export function rowsOfEdges({ only }: Edges, content: Content, codebook: Codebook): Int32Array | undefined {
  if (!only) return undefined;
  const marks = content.columns.get(only.column)!;
  const wanted = only.values.map((value) => codebook.ofText(String(value)));
  return rowsWhere(content.rows, (row) => wanted.includes(marks[row]!));
}

/** The data of a split, a graph or a matrix: equally long columns of IDs. */
export class LoadedEdges {
  readonly rows: number;
  readonly columns: readonly Int32Array[];
  readonly locate: Locate;
  /** By column. */
  readonly roles: readonly (Role | undefined)[];
  #distinct: LoadedEdges | undefined;

  constructor(columns: readonly Int32Array[], locate: Locate, roles: readonly (Role | undefined)[] = []) {
    this.roles = roles;
    this.rows = columns[0]!.length;
    this.columns = columns;
    this.locate = locate;
  }

  static of(edges: Edges, content: Content, codebook: Codebook): LoadedEdges {
    const { columns } = edges;
    const values = columns.map(({ name }) => content.columns.get(name)!);
    const roles = columns.map(({ role }) => role);
    const all = new LoadedEdges(values, content.locate, roles);
    const rows = rowsOfEdges(edges, content, codebook);
    return rows ? all.#at(rows) : all;
  }

  /** The columns with these roles, which it must have. */
  by<const Roles extends readonly Role[]>(...roles: Roles): { [At in keyof Roles]: Int32Array } {
    return roles.map((role) => this.columns[this.roles.indexOf(role)]!) as { [At in keyof Roles]: Int32Array };
  }

  get index(): RowIndex {
    return RowIndex.of(this.columns);
  }

  /** Rows that equal an earlier row, ascending. */
  get repeats(): Int32Array {
    return this.index.repeats;
  }

  /** The same set with each row once. */
  get distinct(): LoadedEdges {
    const { repeats } = this;
    if (repeats.length === 0) return this;
    let next = 0;
    this.#distinct ??= this.where((row) => {
      if (repeats[next] !== row) return true;
      next++;
      return false;
    });
    return this.#distinct;
  }

  /** Asks `keep` about each row, in order. */
  where(keep: (row: number) => boolean): LoadedEdges {
    return this.#at(rowsWhere(this.rows, keep));
  }

  #at(rows: Int32Array): LoadedEdges {
    const { locate } = this;
    return new LoadedEdges(gatherAll(this.columns, rows), (row) => locate(rows[row]!), this.roles);
  }
}

const joinedColumns = new Memo<Int32Array>();

/** One set with the rows of all the given ones. The same sets give the same columns, and so share an index. */
export function unionOf(sets: readonly LoadedEdges[]): LoadedEdges {
  if (sets.length === 1) return sets[0]!;
  const starts = [0];
  for (const { rows } of sets) starts.push(starts.at(-1)! + rows);
  const columns = sets[0]!.columns.map((_, at) => {
    const pieces = sets.map((set) => set.columns[at]!);
    return joinedColumns.of(pieces, () => concatenate(pieces));
  });
  const locate: Locate = (row) => {
    const at = lastAtMost(starts, row);
    return sets[at]!.locate(row - starts[at]!);
  };
  return new LoadedEdges(columns, locate, sets[0]!.roles);
}
