import { IntColumn } from '../../src/columns/int-column.ts';
import type { Matrix, Storage } from './model.ts';
import {
  BUILD,
  bytesOf,
  instance,
  integer,
  littleEndian,
  NEWFALSE,
  NEWTRUE,
  NONE,
  named,
  type Piece,
  pickled,
  REDUCE,
  text,
  tuple,
} from './opcodes.ts';

function dataType(code: string): Piece[] {
  const state = tuple(integer(3), text('<'), NONE, NONE, NONE, integer(-1), integer(-1), integer(0));
  return [named('numpy', 'dtype'), ...tuple(text(code), NEWFALSE, NEWTRUE), REDUCE, ...state, BUILD];
}

function array(code: 'i4' | 'f4', bytes: Buffer): Piece[] {
  const empty = tuple(named('numpy', 'ndarray'), tuple(integer(0)), bytesOf(Buffer.from('b')));
  const state = tuple(integer(1), tuple(integer(bytes.length / 4)), dataType(code), NEWFALSE, bytesOf(bytes));
  return [named('numpy._core.multiarray', '_reconstruct'), ...empty, REDUCE, ...state, BUILD];
}

/** A pickled `scipy.sparse.coo_matrix` with a 1 at each pair, with the fields that SciPy 1.13 and later have. */
export function pickleOf({ shape, pairs }: Matrix<Storage>): Buffer {
  const [rows, columns] = [new IntColumn(), new IntColumn()];
  for (const [row, column] of pairs) {
    if ((row | 0) !== row || (column | 0) !== column) throw new RangeError(`${row} ${column} is no 32-bit index.`);
    rows.push(row);
    columns.push(column);
  }
  const one = Buffer.alloc(4);
  one.writeFloatLE(1);
  const fields = {
    _shape: tuple(...shape.map(integer)),
    maxprint: integer(50),
    coords: tuple(array('i4', littleEndian(rows.finish())), array('i4', littleEndian(columns.finish()))),
    data: array('f4', Buffer.alloc(4 * rows.length, one)),
    has_canonical_format: NEWFALSE,
  };
  return pickled(3, instance('scipy.sparse._coo', 'coo_matrix', fields));
}
