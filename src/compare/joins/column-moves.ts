import { CodeIndex, densify } from '../../columns/code-index.ts';
import { NONE } from '../../columns/codebook.ts';
import { marksOf, rowNumbers } from '../../columns/int-column.ts';
import type { Data } from '../../model/data.ts';
import { Moves } from '../moves/moves.ts';
import { ValueSets } from '../moves/value-sets.ts';
import type { Values } from '../values.ts';
import type { JoinedColumn, JoinedTable } from './joined-table.ts';

/** A column, with its IDs numbered as those of all the others are. */
export class ColumnMoves {
  readonly table: JoinedTable;
  readonly column: JoinedColumn;
  readonly #ids: Ids;
  #moves: Moves | undefined;

  constructor(table: JoinedTable, column: JoinedColumn, ids: Ids) {
    this.table = table;
    this.column = column;
    this.#ids = ids;
  }

  get moves(): Moves {
    const { index, codes, existed } = this.#ids;
    const valueSetsOf = ({ ids, values }: Values): ValueSets => new ValueSets(index.rowsOf(ids), values, codes.length);
    if (!this.#moves) {
      const [now, base] = this.column.versions();
      const whole = this.column.wholeBase;
      const wholeBase = whole && ((): ValueSets => valueSetsOf(whole()));
      this.#moves = new Moves(valueSetsOf(now), valueSetsOf(base), { ...this.column, existed, wholeBase });
    }
    return this.#moves;
  }

  get hasMoved(): boolean {
    return !this.column.isStill && this.moves.moved.length > 0;
  }
}

/** Every ID of a numbering in either version, as the numbers from 0. */
interface Ids {
  codes: Int32Array;
  index: CodeIndex;
  existed: Uint8Array;
}

export function idsOf(tables: readonly JoinedTable[], data: Data): Ids {
  const { columns, size, codeOf } = densify(
    tables.flatMap((table) =>
      table.ids(data).map((ids) => (ids.includes(NONE) ? ids.filter((id) => id !== NONE) : ids)),
    ),
  );
  const existed = marksOf(size, ...columns.filter((_, at) => at % 2 === 1));
  const codes = rowNumbers(size).map(codeOf);
  return { codes, index: new CodeIndex(codes), existed };
}
