import { outside } from '../../columns/int-column.ts';
import type { Data } from '../../model/data.ts';
import { fileNameOf } from '../../model/declarations.ts';
import type { Alignment, Link } from '../../model/promises.ts';
import { quoted } from '../../shared/wording.ts';
import { judged, type Message, tallyEdgeRows, tallyListRows } from '../judgement.ts';
import { defineRule, type Judgement } from '../rule.ts';
import { type AlignmentSubject, alignmentSubjects, joinByName, type MapSubject, mapSubjects } from './alignment.ts';
import { checkLinkedItems, type LinkedItemsSubject, linkedItemsSubjects } from './linked-items.ts';
import { unlinkedRows } from './map-links.ts';

function checkNames(alignment: Alignment, data: Data): Judgement {
  const { items, entities, own } = joinByName(alignment, data);
  const where = quoted(fileNameOf(alignment.entities));
  const found = tallyListRows(
    data,
    items,
    outside(own, 0, entities.rows),
    (row) => `No row of ${where} is called ${data.quote(items.names[row]!)}.`,
  );
  return judged(found, items.rows, 'item', {
    fault: (some, verb) => `${some} ${verb('has', 'have')} a name that ${where} lacks.`,
    sound: (all, verb) => `${all} ${verb('is', 'are')} named in ${where}.`,
  });
}

function checkMap(map: Link, data: Data): Judgement {
  const links = data.edges(map.edges);
  const [items, entities] = links.by('item', 'entity');
  const where = quoted(fileNameOf(map.graph!));
  const { dangling, byRow } = unlinkedRows(map, data);
  const found = tallyEdgeRows(data, links, dangling, (row) => {
    return `The item ${data.quote(items[row]!)} points to ${data.quote(entities[row]!)}, which ${where} lacks.`;
  });
  const sound: Message = (all, verb) =>
    `${all} ${verb('resolves', 'resolve')}${byRow ? ` by row, as ${where} is numbered` : ''}.`;
  // Few links that dangle are faults. If most do, the graph may as well have been renumbered and then sorted.
  const inDoubt = map.mayBeByRow && dangling.length * 2 > links.rows;
  return {
    ...judged(found, links.rows, 'link', {
      fault: (some, verb) => `${some} ${verb('points', 'point')} to no entity of ${where}.`,
      sound,
    }),
    onlyWarning: inDoubt,
    nextStep: inDoubt
      ? "If the graph is numbered by the map's rows, ship `kg.txt` too, so that the links can be checked."
      : 'Export the map and the graph from the same run, or remove those links.',
  };
}

export const itemHasEntity = defineRule<AlignmentSubject | MapSubject | LinkedItemsSubject>({
  id: 'identity/item-has-entity',
  severity: 'error',
  topic: 'identity',
  docs: {
    what: "Some entity has each item's name. Where a map links items to entities, each link resolves, and some item of the interactions is linked.",
    counts:
      'items whose name no entity has; links to an entity that the graph lacks; a map that links no item of the interactions',
    why: "An item without an entity still has an ID, and the model reads some other entity's triples at it.",
    fix: 'Add the missing entities, or correct their spelling. Names are compared exactly.',
    waive: 'If the graph is known not to cover those items, and their IDs are in no triple.',
  },
  subjects: (release) => [
    ...alignmentSubjects(release, ({ byName, partial }) => byName && !partial),
    ...mapSubjects(release, () => true, true).map((one) => ({ ...one, joins: one.map })),
    ...linkedItemsSubjects(release),
  ],
  check(subject, data) {
    if ('link' in subject) return checkLinkedItems(subject, data);
    return 'map' in subject ? checkMap(subject.map, data) : checkNames(subject.alignment, data);
  },
});
