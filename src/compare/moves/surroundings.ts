import { countOf, gatherInto, IntColumn, SLICE_ROWS } from '../../columns/int-column.ts';
import { mix } from '../../shared/random.ts';

/** Each value with the node that holds it, and the row in which it does. */
export interface Surroundings {
  nodes: Int32Array;
  values: Int32Array;
  rows: Int32Array;
}

// Each look-up is a pass of its own. Where the place of a write depends on one, the processor waits for each in turn.

function markWanted(column: Int32Array, from: number, count: number, isWanted: Uint8Array, marks: Int32Array): void {
  for (let at = 0; at < count; at++) marks[at] = isWanted[column[from + at]!]!;
}

/** Lists the marked rows, and returns how many they are. */
function pickRows(marks: Int32Array, from: number, count: number, rows: Int32Array): number {
  let picked = 0;
  for (let at = 0; at < count; at++) {
    rows[picked] = from + at;
    picked += marks[at]!;
  }
  return picked;
}

/** Mixes a name into each of the first `count` values, drops those that have none, and returns how many stay. */
function mixIn(names: Int32Array, rows: Int32Array, values: Int32Array, count: number): number {
  let kept = 0;
  for (let at = 0; at < count; at++) {
    rows[kept] = rows[at]!;
    values[kept] = mix((values[at]! + names[at]!) | 0);
    if (names[at]! >= 0) kept++;
  }
  return kept;
}

/**
 * For each row whose node at `position` is wanted, a value for the rest of the row. `names` has what each node is called
 * in a value, or -1 if its rows are left out. A slice is valid only during the call.
 */
export function forSlicesOfValues(
  columns: readonly Int32Array[],
  position: number,
  names: Int32Array,
  isWanted: Uint8Array,
  use: (slice: Surroundings) => void,
): void {
  const [own, others] = [columns[position]!, columns.filter((_, at) => at !== position)];
  const [found, values, rows] = [new Int32Array(SLICE_ROWS), new Int32Array(SLICE_ROWS), new Int32Array(SLICE_ROWS)];
  for (let from = 0; from < own.length; from += SLICE_ROWS) {
    const length = Math.min(SLICE_ROWS, own.length - from);
    markWanted(own, from, length, isWanted, found);
    let count = pickRows(found, from, length, rows);
    values.fill(mix(position + 1), 0, count);
    for (const other of others) {
      gatherInto(other, rows, count, found);
      gatherInto(names, found, count, found);
      count = mixIn(found, rows, values, count);
    }
    gatherInto(own, rows, count, found);
    use({ nodes: found.subarray(0, count), values: values.subarray(0, count), rows: rows.subarray(0, count) });
  }
}

/** The values of the wanted nodes in the columns at `positions`, one column after another. */
export function surroundingsIn(
  columns: readonly Int32Array[],
  positions: readonly number[],
  names: Int32Array,
  isWanted: Uint8Array,
): Surroundings {
  const expected = (columns[0]!.length * positions.length * countOf(isWanted, 1)) / (isWanted.length || 1);
  const [nodes, values, rows] = [new IntColumn(expected), new IntColumn(expected), new IntColumn(expected)];
  for (const position of expected > 0 ? positions : []) {
    forSlicesOfValues(columns, position, names, isWanted, (slice) => {
      nodes.append(slice.nodes);
      values.append(slice.values);
      rows.append(slice.rows);
    });
  }
  return { nodes: nodes.finish(), values: values.finish(), rows: rows.finish() };
}
