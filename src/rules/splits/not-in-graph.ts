import { ownEntityRows } from '../../analysis/join.ts';
import { BLANK, type Code } from '../../columns/codebook.ts';
import { boundsOf, IntColumn, markRows } from '../../columns/int-column.ts';
import { matchedRows, RowIndex } from '../../columns/row-index.ts';
import { shortPlace } from '../../columns/row-origins.ts';
import type { Data } from '../../model/data.ts';
import { partsWithNames, type Space } from '../../model/declarations.ts';
import { graphOf, heldOutOf, promiseOf, spaceOf } from '../../model/file-set.ts';
import type { LoadedEdges } from '../../model/loaded-edges.ts';
import type { LoadedSpace } from '../../model/loaded-space.ts';
import { sumOf } from '../../shared/lists.ts';
import { figure, listed } from '../../shared/wording.ts';
import { judged } from '../judgement.ts';
import { defineRule } from '../rule.ts';

const MOST_RELATIONS_NAMED = 3;

/** What an entity is by its name, as bits, so that one look at each end tells whether a triple matters. */
const USER = 1;
const ITEM = 2;

function kindsOf(users: LoadedSpace, items: LoadedSpace, entities: LoadedSpace): Uint8Array | undefined {
  const kinds = new Uint8Array(entities.rows);
  const userRows = entities.byName.rowsOf(users.names);
  if (boundsOf(userRows)[1] < 0) return undefined;
  markRows(userRows, kinds, USER);
  markRows(entities.byName.rowsOf(Int32Array.of(BLANK)), kinds, 0);
  // Where users and items are both named by number, user 7 is not the entity of item 7.
  markRows(entities.byName.rowsOf(items.joined.names), kinds, 0);
  for (const row of entities.byName.repeats) kinds[row] = kinds[entities.byName.rowOf(entities.names[row]!)]!;
  markRows(ownEntityRows(items, entities), kinds, ITEM);
  return kinds;
}

function rowsJoiningBoth(heads: Int32Array, tails: Int32Array, kinds: Uint8Array): Int32Array {
  const rows = new IntColumn();
  for (let row = 0; row < heads.length; row++) {
    const head = heads[row]!;
    if (head >= 0 && kinds[head] !== 0 && tails[row]! >= 0 && kinds[head]! + kinds[tails[row]!]! === USER + ITEM)
      rows.push(row);
  }
  return rows.finish();
}

/** The triples that join a user and an item, as columns of user ID, item ID and the triple's row. */
function statedPairs(graph: LoadedEdges, users: LoadedSpace, items: LoadedSpace, entities: LoadedSpace): Int32Array[] {
  const kinds = kindsOf(users, items, entities);
  if (!kinds) return [0, 1, 2].map(() => new Int32Array(0));
  const [heads, tails] = graph.by('head', 'tail').map((ids) => entities.byId.rowsOf(ids)) as [Int32Array, Int32Array];
  const rows = rowsJoiningBoth(heads, tails, kinds);
  const endOf = (row: number, kind: number): number => (kinds[heads[row]!] === kind ? heads[row]! : tails[row]!);
  const itemOf = (entity: number): Code => {
    const [id, name] = [entities.ids[entity]!, entities.names[entity]!];
    return items.joined.nameOf(id) === name ? id : items.joined.idOf(name);
  };
  return [
    rows.map((row) => users.idOf(entities.names[endOf(row, USER)]!)),
    rows.map((row) => itemOf(endOf(row, ITEM))),
    rows,
  ];
}

function relationName(id: Code, relations: Space | undefined, data: Data): string {
  const list = relations && data.space(relations);
  return data.quote(list?.byId.has(id) ? list.nameOf(id) : id);
}

export const notInGraph = defineRule({
  id: 'splits/not-in-graph',
  severity: 'warning',
  topic: 'leaks',
  docs: {
    what: 'No triple links a user to one of their items in a held-out split. Users and items are matched to entities by name.',
    counts: 'held-out interactions that a triple states',
    why: 'A model that reads the graph is told the answer.',
    fix: 'Remove those triples from the graph, or those interactions from the held-out splits.',
    waive: 'If the relation is known before the interaction, and is fair to use.',
  },
  subjects: ({ sets }) =>
    sets.flatMap((set) => {
      const [users, relations] = [spaceOf(set, 'users'), spaceOf(set, 'relations')];
      const [alignment, graph] = [promiseOf(set, 'aligned'), graphOf(set)];
      const heldOut = heldOutOf(set);
      if (!users || !alignment?.byName || !graph || heldOut.length === 0) return [];
      return {
        set,
        name: 'held-out likes',
        needs: [graph, ...heldOut].flatMap(partsWithNames),
        users,
        alignment,
        graph,
        relations,
        heldOut,
      };
    }),
  check({ users, alignment, graph, relations, heldOut }, data) {
    const triples = data.edges(graph);
    const [userList, itemList] = [data.space(users), data.space(alignment.items)];
    const [statedUsers, statedItems, tripleRows] = statedPairs(
      triples,
      userList,
      itemList,
      data.space(alignment.entities),
    );
    const found = data.tally();
    const byRelation = new Map<Code, number>();
    const stated = new RowIndex([statedUsers!, statedItems!]);
    const splits = heldOut.map((split) => data.edges(split).distinct);
    for (const pairs of statedUsers!.length > 0 ? splits : []) {
      const [userIds, itemIds] = pairs.by('user', 'item');
      const matches = stated.match([userIds, itemIds]);
      for (const row of matchedRows(matches)) {
        const triple = tripleRows![matches[row]!]!;
        const relation = triples.by('relation')[0][triple]!;
        const [user, item] = [userList.nameOf(userIds[row]!), itemList.nameOf(itemIds[row]!)];
        byRelation.set(relation, (byRelation.get(relation) ?? 0) + 1);
        if (!found.add(user, item)) continue;
        const link = `${relationName(relation, relations, data)} links them in ${shortPlace(triples.locate(triple))}`;
        found.show(pairs.locate(row), `${data.quoteEach([user, item])} is held out, and ${link}.`);
      }
    }
    const commonest = [...byRelation].sort((left, right) => right[1] - left[1]).slice(0, MOST_RELATIONS_NAMED);
    const through = listed(
      commonest.map(([relation, count]) => `${relationName(relation, relations, data)} (${figure(count)})`),
    );
    const examined = sumOf(splits, ({ rows }) => rows);
    return judged(found, examined, 'held-out interaction', {
      fault: (some, verb) => `${some} ${verb('is', 'are')} stated by a triple, through ${through}.`,
      sound: (all, verb) => `${all} ${verb('is', 'are')} absent from the graph.`,
    });
  },
});
