import { BLANK, type Code } from '../../model/codebook.ts';
import type { Data } from '../../model/data.ts';
import type { EdgeSet } from '../../model/edge-set.ts';
import type { IdSpace } from '../../model/id-space.ts';
import { IntColumn } from '../../model/int-column.ts';
import { ownEntityRows } from '../../model/join.ts';
import { heldOutOf, partsWithNames, type Space } from '../../model/release.ts';
import { matchedRows, RowIndex } from '../../model/row-index.ts';
import { shortPlace } from '../../model/row-origins.ts';
import { defineRule } from '../../model/rule.ts';
import { figure, listed } from '../../model/wording.ts';
import { judged } from '../judgement.ts';

const MOST_RELATIONS_NAMED = 3;

/** For each row of `entities`, one more than the row of the user with its name, or 0. */
function usersByEntity(users: IdSpace, items: IdSpace, entities: IdSpace): Int32Array | undefined {
  let byEntity: Int32Array | undefined;
  for (let row = 0; row < users.rows; row++) {
    const name = users.names[row]!;
    const entity = name === BLANK ? -1 : entities.byName.rowOf(name);
    // Where users and items are both named by number, user 7 is not the entity of item 7.
    if (entity < 0 || items.joined.byName.has(name)) continue;
    byEntity ??= new Int32Array(entities.rows);
    byEntity[entity] ||= row + 1;
  }
  if (byEntity)
    for (const row of entities.byName.repeats) byEntity[row] = byEntity[entities.byName.rowOf(entities.names[row]!)]!;
  return byEntity;
}

/** The triples that join a user and an item, as columns of user ID, item ID and the triple's row. */
function statedLikes(graph: EdgeSet, users: IdSpace, items: IdSpace, entities: IdSpace): Int32Array[] {
  const stated = [new IntColumn(), new IntColumn(), new IntColumn()];
  const userAt = usersByEntity(users, items, entities);
  if (!userAt) return stated.map((column) => column.finish());
  const itemAt = new Int32Array(entities.rows);
  ownEntityRows(items, entities).forEach((entity, row) => {
    if (entity >= 0) itemAt[entity] = row + 1;
  });
  const { byId } = entities;
  const scan = (froms: Int32Array, tos: Int32Array): void => {
    for (let row = 0; row < froms.length; row++) {
      const from = byId.rowOf(froms[row]!);
      if (from < 0 || userAt[from] === 0) continue;
      const to = byId.rowOf(tos[row]!);
      if (to < 0 || itemAt[to] === 0) continue;
      stated[0]!.push(users.ids[userAt[from]! - 1]!);
      stated[1]!.push(items.ids[itemAt[to]! - 1]!);
      stated[2]!.push(row);
    }
  };
  scan(graph.columns[0]!, graph.columns[2]!);
  scan(graph.columns[2]!, graph.columns[0]!);
  return stated.map((column) => column.finish());
}

function relationName(id: Code, relations: Space | undefined, data: Data): string {
  const list = relations && data.space(relations);
  return data.quote(list?.byId.has(id) ? list.nameOf(id) : id);
}

export const notInGraph = defineRule({
  id: 'splits/not-in-graph',
  severity: 'warning',
  docs: {
    title: 'not in graph',
    what: 'No triple links a user to an item that they like in a held-out split. Users and items are matched to entities by name.',
    counts: 'held-out likes that a triple states',
    why: 'A model that reads the graph is told the answer.',
    fix: 'Remove those triples from the graph, or those likes from the held-out splits.',
    waive: 'If the relation is known before the like, and is fair to use.',
  },
  subjects: ({ sets }) =>
    sets.flatMap((set) => {
      const { users, alignment, graph, relations } = set;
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
    const [statedUsers, statedItems, tripleRows] = statedLikes(
      triples,
      userList,
      itemList,
      data.space(alignment.entities),
    );
    const found = data.tally();
    const byRelation = new Map<Code, number>();
    const stated = new RowIndex([statedUsers!, statedItems!]);
    const splits = heldOut.map((split) => data.edges(split).distinct);
    for (const likes of statedUsers!.length > 0 ? splits : []) {
      const matches = stated.match(likes.columns);
      for (const row of matchedRows(matches)) {
        const triple = tripleRows![matches[row]!]!;
        const relation = triples.columns[1]![triple]!;
        const [user, item] = [userList.nameOf(likes.columns[0]![row]!), itemList.nameOf(likes.columns[1]![row]!)];
        byRelation.set(relation, (byRelation.get(relation) ?? 0) + 1);
        if (!found.add(user, item)) continue;
        const link = `${relationName(relation, relations, data)} links them in ${shortPlace(triples.locate(triple))}`;
        found.show(likes.locate(row), `${data.quote(user)} likes ${data.quote(item)}, and ${link}.`);
      }
    }
    const commonest = [...byRelation].sort((left, right) => right[1] - left[1]).slice(0, MOST_RELATIONS_NAMED);
    const through = listed(
      commonest.map(([relation, count]) => `${relationName(relation, relations, data)} (${figure(count)})`),
    );
    const examined = splits.reduce((sum, { rows }) => sum + rows, 0);
    return judged(found, examined, 'held-out like', {
      fault: `are stated by a triple, through ${through}`,
      sound: 'are absent from the graph',
    });
  },
});
