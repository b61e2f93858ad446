import type { Content } from './content.ts';
import { concatenate, gather, IntColumn } from './int-column.ts';
import type { Edges } from './release.ts';
import { RowIndex } from './row-index.ts';
import { type Locate, lastAtMost } from './row-origins.ts';

/** The data of a split, a graph or a matrix: equally long columns of IDs. */
export class EdgeSet {
  readonly rows: number;
  readonly columns: readonly Int32Array[];
  readonly locate: Locate;
  #index: RowIndex | undefined;
  #distinct: EdgeSet | undefined;

  constructor(columns: readonly Int32Array[], locate: Locate) {
    this.rows = columns[0]!.length;
    this.columns = columns;
    this.locate = locate;
  }

  static of({ columns, positiveIn }: Edges, content: Content): EdgeSet {
    const all = new EdgeSet(
      columns.map(({ name }) => content.columns.get(name)!),
      content.locate,
    );
    const labels = positiveIn === undefined ? undefined : content.columns.get(positiveIn)!;
    return labels ? all.where((row) => labels[row] !== 0) : all;
  }

  get index(): RowIndex {
    this.#index ??= new RowIndex(this.columns);
    return this.#index;
  }

  /** Rows that equal an earlier row, ascending. */
  get repeats(): Int32Array {
    return this.index.repeats;
  }

  /** The same set with each row once. */
  get distinct(): EdgeSet {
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
  where(keep: (row: number) => boolean): EdgeSet {
    const kept = new IntColumn(this.rows);
    for (let row = 0; row < this.rows; row++) if (keep(row)) kept.push(row);
    const rows = kept.finish();
    const { locate } = this;
    return new EdgeSet(
      this.columns.map((column) => gather(column, rows)),
      (row) => locate(rows[row]!),
    );
  }
}

/** One set with the rows of all the given ones. */
export function unionOf(sets: readonly EdgeSet[], width: number): EdgeSet {
  if (sets.length === 1 && sets[0]!.columns.length === width) return sets[0]!;
  const starts = [0];
  for (const { rows } of sets) starts.push(starts.at(-1)! + rows);
  const columns = Array.from({ length: width }, (_, at) => concatenate(sets.map((set) => set.columns[at]!)));
  return new EdgeSet(columns, (row) => {
    const at = lastAtMost(starts, row);
    return sets[at]!.locate(row - starts[at]!);
  });
}
