import type { Data } from '../model/data.ts';
import { rowNumbers, rowsWhere } from '../model/int-column.ts';
import { overlapOf } from '../model/join.ts';
import { compareByName, NamedEdges } from '../model/named-edges.ts';
import type { SetPair } from '../model/provenance.ts';
import { type Edges, goesByName, type Part, partsWithNames } from '../model/release.ts';
import type { Change } from '../model/report.ts';
import { movedRows, type NumberingPair, numberingPairsOf, type RowsPair, rowsPairsOf } from '../model/versions.ts';

const EXAMPLES_OF_EACH = 2;

/** How to work out one change between two versions of a file set. */
export interface Comparison {
  needs: Part[];
  compare(data: Data): Change;
}

function examplesOf(rows: Int32Array, describe: (row: number) => string): string[] {
  return Array.from(rows.subarray(0, EXAMPLES_OF_EACH), describe);
}

function listChange({ role, now, earlier }: NumberingPair, data: Data): Change {
  const [after, before] = [data.space(now.space), data.space(earlier.space)];
  const [added, removed, moved] = [
    overlapOf(after, before).onlyHere,
    overlapOf(before, after).onlyHere,
    movedRows(before, after),
  ];
  return {
    set: now.set.name,
    what: role,
    added: added.length,
    removed: removed.length,
    renumbered: moved.length,
    examples: [
      ...examplesOf(added, (row) => `added ${data.quote(after.names[row]!)}`),
      ...examplesOf(removed, (row) => `removed ${data.quote(before.names[row]!)}`),
      ...examplesOf(
        moved,
        (row) =>
          `${data.quote(before.names[row]!)} went from ID ${data.idText(before.ids[row]!)} to ${data.idText(after.idOf(before.names[row]!))}`,
      ),
    ],
  };
}

/** Rows that are new to their split, though the earlier version had them in another. */
function movedBetweenSplits({ now, earlier }: RowsPair, before: NamedEdges, data: Data): number {
  return now.reduce((sum, split) => {
    const counterpart = earlier.find(({ label }: Edges) => label === split.label);
    const here = NamedEdges.of(data, split);
    const fresh = counterpart
      ? compareByName(here, NamedEdges.of(data, counterpart)).onlyHere
      : here.distinctRows(rowNumbers(here.edges.rows));
    if (fresh.length === 0) return sum;
    const matches = before.edges.index.match(here.numberedAs(before));
    return sum + rowsWhere(fresh.length, (at) => matches[fresh[at]!]! >= 0).length;
  }, 0);
}

function rowsChange({ set }: SetPair, rows: RowsPair, data: Data): Change {
  const [after, before] = [NamedEdges.of(data, ...rows.now), NamedEdges.of(data, ...rows.earlier)];
  const { onlyHere: added, onlyThere } = compareByName(after, before);
  const removed = onlyThere();
  const isSplit = rows.now.length > 1 && rows.earlier.length > 1;
  const suffix = goesByName(rows.now[0]!) && goesByName(rows.earlier[0]!) ? '' : ', by ID';
  return {
    set: set.name,
    what: rows.what,
    added: added.length,
    removed: removed.length,
    ...(isSplit ? { moved: movedBetweenSplits(rows, before, data) } : {}),
    examples: [
      ...examplesOf(added, (row) => `added ${data.quoteEach(after.namesOf(row))}${suffix}`),
      ...examplesOf(removed, (row) => `removed ${data.quoteEach(before.namesOf(row))}${suffix}`),
    ],
  };
}

/** The lists, likes and facts of two versions, compared by name. */
export function comparisonsOf(pair: SetPair): Comparison[] {
  return [
    ...numberingPairsOf(pair).map((lists) => ({
      needs: [lists.now.space.part, lists.earlier.space.part],
      compare: (data: Data) => listChange(lists, data),
    })),
    ...rowsPairsOf(pair).map((rows) => ({
      needs: [...rows.now, ...rows.earlier].flatMap(partsWithNames),
      compare: (data: Data) => rowsChange(pair, rows, data),
    })),
  ];
}

export function isChange({ added, removed, renumbered, moved }: Change): boolean {
  return added + removed + (renumbered ?? 0) + (moved ?? 0) > 0;
}
