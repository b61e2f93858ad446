import { CodeIndex } from '../../model/code-index.ts';
import type { Data } from '../../model/data.ts';
import { boundsOf, markRows, outside, rowNumbers, rowsWhere } from '../../model/int-column.ts';
import type { ItemMap } from '../../model/release.ts';

/** KGCN's conversion numbers the items by their row in the map, and the other entities as they first appear. */
function isConverted([heads, , tails]: readonly Int32Array[], targets: Int32Array): boolean {
  // A map onto the first IDs has the same entities under both readings.
  if (outside(targets, 0, targets.length - 1).length * 2 <= targets.length) return false;
  let next = targets.length;
  for (let row = 0; row < heads!.length; row++) {
    if (heads![row] === next) next++;
    if (tails![row] === next) next++;
    if (heads![row]! >= next || tails![row]! >= next) return false;
  }
  return true;
}

/** Rows of the map whose entity is in no triple: those that can't exist, and those that merely have no facts. */
export function unlinkedRows(
  { edges, graph, graphListsEntities, mayBeByRow }: ItemMap,
  data: Data,
): { dangling: Int32Array; factless: Int32Array; byRow: boolean } {
  const stated = data.edges(edges).columns[1]!;
  const { columns } = data.edges(graph!);
  const byRow = mayBeByRow === true && isConverted(columns, stated);
  const targets = byRow ? rowNumbers(stated.length) : stated;
  const index = new CodeIndex(targets);
  const linked = new Uint8Array(targets.length);
  for (const column of [columns[0]!, columns[2]!]) markRows(index.rowsOf(column), linked);
  const unlinked = rowsWhere(targets.length, (row) => linked[index.rowOf(targets[row]!)] === 0);
  // Loaders number entities from 0 to the largest ID in the graph or among the items.
  const largest = Math.max(boundsOf(columns[0]!)[1], boundsOf(columns[2]!)[1], targets.length - 1);
  const exists = (row: number): boolean => !graphListsEntities && targets[row]! >= 0 && targets[row]! <= largest;
  return { dangling: unlinked.filter((row) => !exists(row)), factless: unlinked.filter(exists), byRow };
}
