import { CodeIndex } from '../columns/code-index.ts';
import { type Code, NONE } from '../columns/codebook.ts';
import { gatherOr, rowNumbers } from '../columns/int-column.ts';
import type { Locate } from '../columns/row-origins.ts';
import type { Content } from './content.ts';
import type { Space } from './declarations.ts';

/** The data of a numbering. Where it ships no names, each ID is its own name. */
export class LoadedSpace {
  readonly rows: number;
  readonly names: Int32Array;
  readonly ids: Int32Array;
  readonly locate: Locate;
  /** The same rows, named by the column on which they join another space. */
  readonly joined: LoadedSpace;
  #byId: CodeIndex | undefined;
  #byName: CodeIndex | undefined;

  constructor(ids: Int32Array, names: Int32Array, locate: Locate, joinNames?: Int32Array) {
    this.rows = ids.length;
    this.ids = ids;
    this.names = names;
    this.locate = locate;
    this.joined = joinNames ? new LoadedSpace(ids, joinNames, locate) : this;
  }

  static of({ idColumn, firstId, nameColumn, joinColumn }: Space, { columns, rows, locate }: Content): LoadedSpace {
    const ids = idColumn ? columns.get(idColumn)! : rowNumbers(rows + (firstId ?? 0)).subarray(firstId);
    const names = nameColumn ? columns.get(nameColumn)! : ids;
    return new LoadedSpace(ids, names, locate, joinColumn ? columns.get(joinColumn) : undefined);
  }

  get byId(): CodeIndex {
    this.#byId ??= new CodeIndex(this.ids);
    return this.#byId;
  }

  get byName(): CodeIndex {
    this.#byName ??= new CodeIndex(this.names);
    return this.#byName;
  }

  nameOf(id: Code): Code {
    const row = this.byId.rowOf(id);
    return row < 0 ? NONE : this.names[row]!;
  }

  /** The name of each of the IDs; NONE where the list lacks it. */
  namesOf(ids: Int32Array): Int32Array {
    return gatherOr(this.names, this.byId.rowsOf(ids), NONE);
  }

  /** The ID of the first row with that name. Names may repeat, so compare at the ID before looking one up. */
  idOf(name: Code): Code {
    const row = this.byName.rowOf(name);
    return row < 0 ? NONE : this.ids[row]!;
  }
}
