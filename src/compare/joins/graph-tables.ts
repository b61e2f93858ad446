// Interactions, triples and other rows of IDs. Each kind of ID in them is known by the rest of its rows.
import { concatenate } from '../../columns/int-column.ts';
import { listOf, nounOf, pathOf } from '../../model/declarations.ts';
import { type FileSet, promiseOf, promisesOf } from '../../model/file-set.ts';
import type { SetPair } from '../../model/provenance.ts';
import { plural } from '../../shared/wording.ts';
import type { IdRows } from '../graphs/id-rows.ts';
import type { SetGraphs } from '../graphs/set-graphs.ts';
import { columnNames, nounName } from '../id-names.ts';
import { identityOf, type RowsPair, rowsPairsOf } from '../sets.ts';
import { bothOf } from '../versions.ts';
import { linksTable, onlyItems } from './item-facts.ts';
import type { JoinedTable } from './joined-table.ts';
import { surroundingsOf, suspectsOf } from './surroundings.ts';

function sidesOf(set: FileSet, group: IdRows, label: string): JoinedTable[] {
  if (group.columns.length < 2) return [];
  const [edges] = group.edges;
  return [...new Set(group.sides)].map((side) => {
    const columns = group.columnsOf(side);
    const column = group.columns[side]!;
    const others = group.columns.filter((_, at) => !columns.includes(at)).map(nounOf);
    const noun = nounOf(column);
    const what =
      others.length === 1 && others[0] && others[0] !== 'relation' ? plural(others[0]) : plural(edges[0]!.noun);
    const isApart = column.role === 'tail' || noun === undefined;
    return {
      set,
      name: `${label} by ${column.label ?? (column.role === 'tail' ? 'tail' : noun) ?? column.name}`,
      noun,
      path: pathOf(edges[0]!),
      idNames: isApart
        ? columnNames(edges[0]!, { ...column, role: undefined })
        : [nounName(set, noun), ...edges.flatMap((one) => columnNames(one, column))],
      needs: group.needs,
      promise: promisesOf(set, 'reference').find((promise) => promise.columns.includes(column)),
      source: side === 0 ? group : undefined,
      isAside: isApart || (noun === 'relation' && edges.length < 2),
      ids: (data) =>
        bothOf(group.compared(data).versions, (rows) => concatenate(columns.map((at) => rows.columns[at]!))),
      columns: (data) => surroundingsOf(group, side, what, data),
      suspects: (data) => suspectsOf(group, side, what, data),
    };
  });
}

function tripleTables(set: FileSet, { triples, interactions, isLinked }: SetGraphs): JoinedTable[] {
  const [entities, ...others] = triples ? sidesOf(set, triples, 'triples') : [];
  if (!entities) return [];
  const joined = { ...entities, promise: identityOf(set) ?? entities.promise };
  if (isLinked) return [joined, ...others].map((table) => ({ ...table, isAside: true, source: undefined }));
  if (!interactions || !promiseOf(set, 'graph')?.itemsAreEntities) return [joined, ...others];
  if (!listOf(triples!.columns[0]!)) return [onlyItems(joined, interactions), ...others];
  // Listed entities are a numbering of their own where the identity rules tie them to the items by name.
  const isByName = promisesOf(set, 'aligned').some(({ byName }) => byName);
  return [isByName ? joined : { ...joined, idNames: [...joined.idNames, nounName(set, 'item')] }, ...others];
}

export function graphTables(pair: SetPair, graphs: SetGraphs): JoinedTable[] {
  const { set } = pair;
  const { interactions, triples, links, isLinked } = graphs;
  const rowsOf = (wanted: RowsPair['what'], ids: IdRows): JoinedTable['rows'] => ({
    pair: rowsPairsOf(pair).find(({ what }) => what === wanted)!,
    ids,
  });
  const others = graphs.others.flatMap(({ label, rows, isByItem }) => {
    const sides = sidesOf(set, rows, label);
    if (!isByItem) return sides;
    return sides[0] && interactions
      ? onlyItems({ ...sides[0], idNames: [], promise: identityOf(set) }, interactions)
      : [];
  });
  return [
    ...(links ? [linksTable(set, links, isLinked ? triples : undefined)] : []),
    ...tripleTables(set, graphs).map((table) => ({ ...table, rows: rowsOf('facts', triples!) })),
    ...others,
    ...(interactions ? sidesOf(set, interactions, 'interactions') : []).map((table) => ({
      ...table,
      rows: rowsOf('likes', interactions!),
      promise: (table.noun === 'item' && identityOf(set)) || table.promise,
    })),
  ];
}
