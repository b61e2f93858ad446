import { positionsOf } from '../../columns/int-column.ts';
import type { Data } from '../../model/data.ts';
import type { Edges } from '../../model/declarations.ts';
import type { LoadedEdges } from '../../model/loaded-edges.ts';
import { sumOfMixed } from '../../shared/random.ts';
import { sharedStructure } from '../moves/by-structure.ts';
import { RowGraph } from '../moves/row-graph.ts';
import { hashRows } from '../values.ts';
import { bothOf, type Versions } from '../versions.ts';
import type { IdRows } from './id-rows.ts';
import { type SplitSpans, splitSpansOf } from './split-spans.ts';

type Columns = readonly Int32Array[];

/** With fewer kinds of ID than this, two different splits may have one structure by accident. */
const LEAST_KINDS = 30;

/** Whether the two versions have the same rows, in any order, as far as the picked columns go. */
function areAlikeIn(versions: Versions<Columns>, pick: (at: number) => boolean): boolean {
  const [now, base] = versions.map((columns) => sumOfMixed(hashRows(columns.filter((_, at) => pick(at)))));
  return now === base;
}

/** A split of triples has the structure that it had, and a numbering that the others don't share. */
export function splitApart(
  group: IdRows,
  data: Data,
): { split: Edges; edges: LoadedEdges; rows: Int32Array } | undefined {
  const [ends, splits] = [group.columnsOf(0), splitSpansOf(group.edges, data)];
  if (ends.length < 2 || splits.length < 2 || group.compared(data).isStill) return undefined;
  const compared = group.compared(data);
  const keepsMost = ({ spans: [[start, end]] }: SplitSpans): boolean =>
    positionsOf(compared.matches.subarray(start, end), -1).length * 2 <= end - start;
  if (compared.isEdited && splits.every(keepsMost)) return undefined;
  const { tracedMatches, versions } = compared;
  const newRowsIn = ({ spans: [[start, end]] }: SplitSpans): Int32Array =>
    positionsOf(tracedMatches.subarray(start, end), -1).map((row) => row + start);
  const replaced = splits.filter((one) => newRowsIn(one).length * 2 > data.edges(one.split).rows);
  for (const one of replaced.length < splits.length ? replaced : []) {
    const own = bothOf(versions, ({ columns }, at) => columns.map((column) => column.subarray(...one.spans[at]!)));
    // Relations that moved alone hold their pairs of entities, and are found by those.
    if (areAlikeIn(own, (at) => ends.includes(at)) && !areAlikeIn(own, () => true)) continue;
    if (sharedStructure(new RowGraph(...own, group.sides)) < LEAST_KINDS) continue;
    return { split: one.split, edges: versions[0], rows: newRowsIn(one) };
  }
  return undefined;
}
