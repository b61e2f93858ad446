import { misalignedRows } from '../../analysis/join.ts';
import { BLANK, NONE } from '../../columns/codebook.ts';
import { gatherOr } from '../../columns/int-column.ts';
import { shortPlace } from '../../columns/row-origins.ts';
import type { Data } from '../../model/data.ts';
import { fileNameOf } from '../../model/declarations.ts';
import { quoted } from '../../shared/wording.ts';
import { judged, type Messages, pointsOf } from '../judgement.ts';
import { defineRule } from '../rule.ts';
import { alignmentSubjects, joinByName, type NameJoin } from './alignment.ts';

function describe({ items, entities, own }: NameJoin, row: number, noun: string, file: string, data: Data): string {
  const id = items.ids[row]!;
  const atId = entities.byId.rowOf(id);
  const here = `ID ${data.idText(id)} is ${data.quote(items.names[row]!)} in ${shortPlace(items.locate(row))}`;
  const there =
    atId < 0
      ? `missing from ${quoted(file)}`
      : `${data.quote(entities.names[atId]!)} in ${shortPlace(entities.locate(atId))}`;
  const home =
    own[row]! < 0 ? `No ${noun} has its name.` : `Its own ${noun} is ${data.idText(entities.ids[own[row]!]!)}.`;
  return `${here}, but ${there}. ${home}`;
}

export const itemIsEntity = defineRule({
  id: 'identity/item-is-entity',
  severity: 'error',
  topic: 'identity',
  fixable: true,
  judgesValues: true,
  docs: {
    what: 'Entity i has the name of item i. The same holds for row i of a table that has `same-ids-as`.',
    counts: 'items i whose name differs from the name of entity i',
    why: "Models use the item's ID as its entity's ID. Where the two differ, every key check passes and the model reads another item's facts.",
    fix: 'Renumber the entities so that the items come first, in their own order, and rewrite the triples to match. Reordering the list alone leaves every triple wrong.',
    waive: 'Never. If items reach entities through a map of your own, set `item-name-column: none`.',
  },
  subjects: (release) =>
    alignmentSubjects(release, ({ byName }) => byName).map((one) => ({ ...one, joins: one.alignment })),
  check({ alignment }, data) {
    const join = joinByName(alignment, data);
    const { items, entities, own } = join;
    const { noun } = alignment.entities;
    const found = data.tally();
    const misaligned = misalignedRows(items, entities);
    for (const row of misaligned) {
      const id = items.ids[row]!;
      const atId = entities.byId.rowOf(id);
      if (atId < 0 && alignment.partial) continue;
      if (!found.add(id, items.names[row]!, atId < 0 ? 0 : entities.names[atId]!)) continue;
      const [item, entity] = [items.names[row]!, entities.names[atId] ?? BLANK].map((name) => data.quote(name));
      const pairing = { id: data.idText(id), item: item!, entity: entity! };
      found.show(items.locate(row), describe(join, row, noun, fileNameOf(alignment.entities), data), pairing);
    }
    if (found.count > 0)
      found.cited.push({ columns: [items.names, entities.namesOf(items.ids)], kinds: [], rows: misaligned });
    const words: Messages = {
      fault: (some, verb) => `${some} ${verb('has', 'have')} another name than the ${noun} with the same ID.`,
      sound: (all, verb) => `${all} ${verb('has', 'have')} the name of the ${noun} with the same ID.`,
    };
    const nextStep =
      alignment.entities.role === 'rows'
        ? 'Join the table to the items by name, and write it again with their IDs.'
        : undefined;
    const points = pointsOf(items.ids, gatherOr(entities.ids, own, NONE));
    const joined = { ids: items.rows, verified: items.rows - misaligned.length, points };
    return { ...judged(found, items.rows, 'item', words), nextStep, joined };
  },
});
