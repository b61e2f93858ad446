// A graph as a table keyed by items: each item's values are its entity, and that entity's facts.
import { CodeIndex } from '../../columns/code-index.ts';
import { NONE } from '../../columns/codebook.ts';
import { areEqual, gatherOr } from '../../columns/int-column.ts';
import type { Data } from '../../model/data.ts';
import { columnOf, pathOf } from '../../model/declarations.ts';
import { type FileSet, promiseOf } from '../../model/file-set.ts';
import type { Link } from '../../model/promises.ts';
import type { IdRows } from '../graphs/id-rows.ts';
import { itemTest, linksIn } from '../graphs/items.ts';
import { columnNames, nounName } from '../id-names.ts';
import type { Values } from '../values.ts';
import { bothOf, type Versions } from '../versions.ts';
import { type JoinedColumn, type JoinedTable, singleValued, valuesWhere } from './joined-table.ts';
import { surroundingsOf, suspectsOf } from './surroundings.ts';

function rekeyed(column: JoinedColumn, rekey: (own: Values, version: number) => Int32Array): JoinedColumn {
  const convert = (own: Values, version: number): Values => {
    const ids = rekey(own, version);
    return valuesWhere({ ...own, ids }, (at) => ids[at] !== NONE);
  };
  const { wholeBase } = column;
  return {
    ...column,
    versions: () => bothOf(column.versions(), convert),
    wholeBase: wholeBase && (() => convert(wholeBase(), 1)),
  };
}

/** Of a graph whose first entities are the items. The others may be renumbered freely, since no file names them. */
export function onlyItems(entities: JoinedTable, interactions: IdRows): JoinedTable {
  const itemsAmong = (ids: Int32Array, data: Data): Int32Array => {
    const isItem = itemTest(interactions, data);
    return ids.map((id) => (isItem(id) ? id : NONE));
  };
  const ofItems = (column: JoinedColumn, data: Data): JoinedColumn =>
    rekeyed(column, ({ ids }) => itemsAmong(ids, data));
  return {
    ...entities,
    noun: 'item',
    idNames: [...entities.idNames, nounName(entities.set, 'item')],
    ids: (data) => bothOf(entities.ids(data), (ids) => itemsAmong(ids, data).filter((id) => id !== NONE)),
    columns: (data) => entities.columns(data).map((column) => ofItems(column, data)),
    suspects: (data) => entities.suspects?.(data)?.map((column) => ofItems(column, data)),
  };
}

function isSameMap(now: Values, base: Values): boolean {
  return areEqual(now.ids, base.ids) && areEqual(now.values, base.values);
}

/** Columns of a graph's entities, as held by the items that are linked to them. */
function byItem(columns: readonly JoinedColumn[], links: Versions<Values>): JoinedColumn[] {
  const byEntity = bothOf(links, ({ values }) => new CodeIndex(values));
  return columns.map((column) =>
    rekeyed(column, (own, at) => gatherOr(links[at]!.ids, byEntity[at]!.rowsOf(own.ids), NONE)),
  );
}

/** Each item holds its entity, known through a renumbering of the graph, and that entity's facts. */
export function linksTable(set: FileSet, links: Versions<Link>, graph?: IdRows): JoinedTable {
  const [link] = links;
  const columns = (data: Data): JoinedColumn[] => {
    const [now, base] = bothOf(links, (one) => linksIn(one, data));
    const values = graph?.compared(data).originsOf(0, now.values) ?? now.values;
    const entity = { ...singleValued('entity', [{ ...now, values }, base]), mayNotMove: true };
    if (!graph || graph.compared(data).isStill) return [entity];
    const facts = byItem(surroundingsOf(graph, 0, 'facts', data), [now, base]);
    return isSameMap(now, base) ? [...facts, entity] : [entity, ...facts];
  };
  // Where each item has one entity, the same as before, it holds just what that entity does.
  const suspects = (data: Data): JoinedColumn[] | undefined => {
    const [now, base] = bothOf(links, (one) => linksIn(one, data));
    const isSteady = isSameMap(now, base) && new CodeIndex(now.ids).repeats.length === 0;
    const facts = isSteady && graph ? suspectsOf(graph, 0, 'facts', data) : undefined;
    return facts && byItem(facts, [now, base]);
  };
  return {
    set,
    name: link.edges.label,
    noun: 'item',
    path: pathOf(link.edges),
    idNames: [
      nounName(set, 'item'),
      ...(link.itemsAreRows ? [] : columnNames(link.edges, columnOf(link.edges, 'item')!)),
    ],
    needs: [...links.map(({ edges }) => edges.part), ...(graph?.needs ?? [])],
    promise: promiseOf(set, 'link'),
    ids: (data) => bothOf(links, (one) => linksIn(one, data).ids),
    columns,
    source: graph,
    suspects,
  };
}
