import { mix } from '../shared/random.ts';

function mixed(values: Int32Array, salt: number): Int32Array {
  const results = new Int32Array(values.length);
  for (let at = 0; at < values.length; at++) results[at] = mix((values[at]! + salt) | 0);
  return results;
}

function addToRows(ofRows: Int32Array, column: Int32Array, ofNodes: Int32Array): void {
  for (let row = 0; row < column.length; row++) ofRows[row]! += ofNodes[column[row]!]!;
}

function addToNodes(ofNodes: Int32Array, column: Int32Array, ofRows: Int32Array, salt: number): void {
  for (let row = 0; row < column.length; row++) ofNodes[column[row]!]! += mix((ofRows[row]! + salt) | 0);
}

/**
 * The colours after each round of colour refinement, in which a node's colour takes in those of the rows that hold it.
 * No colour depends on how the nodes are numbered. `start` has the colours of each column's nodes, and columns that
 * share their nodes, as heads and tails do, have the same array there.
 */
export function refinedColours(
  columns: readonly Int32Array[],
  start: readonly Int32Array[],
  rounds: number,
): (readonly Int32Array[])[] {
  const all = [start];
  const ofRows = new Int32Array(columns[0]!.length);
  while (all.length <= rounds) {
    const before = all.at(-1)!;
    const next = new Map([...new Set(before)].map((colours) => [colours, mixed(colours, 0)]));
    const after = before.map((colours) => next.get(colours)!);
    ofRows.fill(0);
    for (const [at, column] of columns.entries()) addToRows(ofRows, column, mixed(before[at]!, mix(at + 1)));
    for (const [at, column] of columns.entries()) addToNodes(after[at]!, column, ofRows, at + 1);
    all.push(after);
  }
  return all.slice(1);
}
