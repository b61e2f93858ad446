import { markRows, rowsWhere } from '../../columns/int-column.ts';
import type { Data } from '../../model/data.ts';
import { graphOf } from '../../model/file-set.ts';
import type { Link } from '../../model/promises.ts';
import { judged, type Messages, tallyEdgeRows, tallyListRows } from '../judgement.ts';
import { defineRule, type Judgement } from '../rule.ts';
import { type AlignmentSubject, alignmentSubjects, joinByName, type MapSubject, mapSubjects } from './alignment.ts';
import { unlinkedRows } from './map-links.ts';

const MESSAGES: Messages = {
  fault: (some, verb) => `${some} ${verb('has', 'have')} an entity that is in no triple.`,
  sound: (all, verb) => `${all} ${verb('has', 'have')} facts wherever there is an entity.`,
};

function checkNames({ set, alignment }: AlignmentSubject, data: Data): Judgement {
  const { items, entities, own } = joinByName(alignment, data);
  const inTriple = new Uint8Array(entities.rows);
  let factless = rowsWhere(items.rows, (row) => own[row]! >= 0);
  // Items are mostly heads, and the tails then need no look.
  for (const column of data.edges(graphOf(set)!).by('head', 'tail')) {
    if (factless.length === 0) break;
    markRows(entities.byId.rowsOf(column), inTriple);
    factless = factless.filter((row) => inTriple[entities.byId.rowOf(entities.ids[own[row]!]!)] === 0);
  }
  return judged(
    tallyListRows(data, items, factless, (row) => `${data.quote(items.names[row]!)} is in no triple.`),
    items.rows,
    'item',
    MESSAGES,
  );
}

function checkMap(map: Link, data: Data): Judgement {
  const links = data.edges(map.edges);
  const found = tallyEdgeRows(
    data,
    links,
    unlinkedRows(map, data).factless,
    (row) => `The entity ${data.quote(links.by('entity')[0][row]!)} is in no triple.`,
  );
  return judged(found, links.rows, 'item', MESSAGES);
}

export const itemHasFacts = defineRule<AlignmentSubject | MapSubject>({
  id: 'identity/item-has-facts',
  severity: 'warning',
  docs: {
    what: "Each item's own entity, found by name or through the map, is in at least one triple.",
    counts: 'items whose own entity is in no triple',
    why: 'The graph gives a model nothing for these items, and some samplers fail on an entity without neighbours.',
    fix: 'Add their facts, or state the coverage in the dataset card.',
    waive: 'If the source graph has nothing on them.',
  },
  subjects: (release) => [
    ...alignmentSubjects(release, ({ byName }, set) => byName && graphOf(set)).map((subject) => ({
      ...subject,
      needs: [...subject.needs, graphOf(subject.set)!.part],
    })),
    ...mapSubjects(release, ({ graphListsEntities }) => !graphListsEntities, true),
  ],
  check: (subject, data) => ('map' in subject ? checkMap(subject.map, data) : checkNames(subject, data)),
});
