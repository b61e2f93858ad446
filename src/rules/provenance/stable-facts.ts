import { compareByName, NamedEdges } from '../../analysis/named-edges.ts';
import { CodeIndex } from '../../columns/code-index.ts';
import { gather, rowNumbers, rowsWhere } from '../../columns/int-column.ts';
import { comparisonOf } from '../../compare/comparison.ts';
import { guessByRows, inBaseIds } from '../../compare/graphs/hints.ts';
import type { IdRows } from '../../compare/graphs/id-rows.ts';
import { haveSameStructure, identityOf, isListed, movedRows, type RowsPair, rowsPairsOf } from '../../compare/sets.ts';
import type { Data } from '../../model/data.ts';
import { type Edges, listOf } from '../../model/declarations.ts';
import { LoadedEdges } from '../../model/loaded-edges.ts';
import { counted, figure } from '../../shared/wording.ts';
import { tallyNamedRows } from '../judgement.ts';
import { defineRule, type Judgement } from '../rule.ts';

/** By column, the IDs that their names didn't have before. */
function movedIdsOf(now: NamedEdges, earlier: NamedEdges): (CodeIndex | undefined)[] {
  return now.spaces.map((space, at) => {
    const before = earlier.spaces[at];
    return space && before && new CodeIndex(gather(space.ids, movedRows(space, before)));
  });
}

function judgeByName(now: NamedEdges, rows: RowsPair, data: Data): Judgement {
  const earlier = NamedEdges.of(data, ...rows.earlier);
  const { shared, contradicted: fresh, onlyThere } = compareByName(now, earlier);
  // Rows that were only added replace none, however many they are.
  const lost = fresh.length > 0 ? onlyThere().length : 0;
  const moved = movedIdsOf(now, earlier);
  const isRenumbered = (row: number): boolean => moved.some((ids, at) => ids?.has(now.edges.columns[at]![row]!));
  const freshRenumbered = Math.min(lost, fresh.filter(isRenumbered).length);
  const halfRepaired =
    freshRenumbered > 0 &&
    freshRenumbered * 2 >
      rowsWhere(now.edges.rows, isRenumbered).length - now.edges.repeats.filter(isRenumbered).length;
  // Other interactions among the same users and items may be a new sample. The same structure shows that they are not.
  const replaced = Math.min(fresh.length, lost) > shared && (rows.what === 'facts' || haveSameStructure(rows, data));
  const found = halfRepaired || replaced ? tallyNamedRows(data, now, fresh, 'is not on the base') : data.tally();
  const examined = shared + fresh.length;
  const cause = halfRepaired
    ? ' A list was renumbered, and the rows that use it were not.'
    : replaced
      ? ' The rows seem to have been renumbered without their list.'
      : '';
  const message = `${figure(fresh.length)} of ${counted(examined, rows.noun)} whose names the base lists ${fresh.length === 1 ? 'is' : 'are'} not on it.${cause}`;
  const movedAlone = (at: number): boolean => {
    const [ids, column] = [moved[at], now.edges.columns[at]!];
    const count = (some: Int32Array): number => some.filter((row) => ids?.has(column[row]!)).length;
    return count(fresh) * 2 > count(now.distinctRows(rowNumbers(column.length)));
  };
  const movedLists = rows.now[0]!.columns.flatMap(
    (column, at) => (halfRepaired && movedAlone(at) && listOf(column)) || [],
  );
  return { examined, found, message, movedLists };
}

/** The rows with the base's IDs in the columns that have no names, under the renumbering that they show themselves. */
function tracedRows({ edges, spaces }: NamedEdges, declared: Edges, group: IdRows, data: Data): NamedEdges {
  const columns = edges.columns.map((ids, at) => {
    const side = spaces[at] ? undefined : group.sideOf(declared.columns[at]!);
    const guess = side === undefined ? undefined : guessByRows(group.compared(data), side);
    return guess ? inBaseIds(ids, guess) : ids;
  });
  return new NamedEdges(new LoadedEdges(columns, edges.locate, edges.roles), spaces);
}

export function judgeFacts(rows: RowsPair, group: IdRows, data: Data): Judgement {
  const now = NamedEdges.of(data, ...rows.now);
  const byId = judgeByName(now, rows, data);
  if (byId.found.count === 0 || now.spaces.every(Boolean)) return byId;
  // A column without names may have been renumbered, which takes no row from the names in the others.
  const traced = judgeByName(tracedRows(now, rows.now[0]!, group, data), rows, data);
  return traced.found.count === 0 ? traced : byId;
}

export const stableFacts = defineRule({
  id: 'provenance/stable-facts',
  severity: 'error',
  topic: 'identity',
  needsBase: true,
  docs: {
    what: 'Triples and interactions mean by name what they meant on the base. It fails when most of those that hold a renumbered ID have changed, or most of all the triples, or most of the interactions while their structure is the same.',
    counts: 'triples or interactions that the base lacks though it lists their names; 0 while at least half agree',
    why: 'It catches the half repair: a reordered list beside unchanged triples aligns every name and leaves every triple wrong.',
    fix: 'Restore the files, and renumber each list together with the rows that use it.',
    waive: 'If this change corrects triples that were wrong on the base.',
  },
  subjects: ({ provenance }) =>
    provenance.base.flatMap((pair) =>
      rowsPairsOf(pair)
        .filter(isListed)
        .map((rows) => {
          const group = comparisonOf(provenance).graphs.get(pair.set)![
            rows.what === 'likes' ? 'interactions' : 'triples'
          ]!;
          return { set: pair.set, name: rows.what, needs: group.needs, joins: identityOf(pair.set), rows, group };
        }),
    ),
  check: ({ rows, group }, data) => judgeFacts(rows, group, data),
});
