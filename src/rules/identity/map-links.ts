import { CodeIndex } from '../../model/code-index.ts';
import type { Data } from '../../model/data.ts';
import { boundsOf, markRows, rowsWhere } from '../../model/int-column.ts';
import type { ItemMap } from '../../model/release.ts';

/** Rows of the map whose entity is in no triple: those that can't exist, and those that merely have no facts. */
export function unlinkedRows(
  { edges, graph, graphListsEntities }: ItemMap,
  data: Data,
): { dangling: Int32Array; factless: Int32Array } {
  const targets = data.edges(edges).columns[1]!;
  const { columns } = data.edges(graph!);
  const index = new CodeIndex(targets);
  const linked = new Uint8Array(targets.length);
  for (const column of [columns[0]!, columns[2]!]) markRows(index.rowsOf(column), linked);
  const unlinked = rowsWhere(targets.length, (row) => linked[index.rowOf(targets[row]!)] === 0);
  // Loaders number entities from 0 to the largest ID in the graph or among the items.
  const largest = Math.max(boundsOf(columns[0]!)[1], boundsOf(columns[2]!)[1], targets.length - 1);
  const exists = (row: number): boolean => !graphListsEntities && targets[row]! >= 0 && targets[row]! <= largest;
  return { dangling: unlinked.filter((row) => !exists(row)), factless: unlinked.filter(exists) };
}
