import { ambiguityOf, sharedRows } from '../../analysis/join.ts';
import { CodeIndex } from '../../columns/code-index.ts';
import { rowsWhere } from '../../columns/int-column.ts';
import type { Data } from '../../model/data.ts';
import type { Alignment, Link } from '../../model/promises.ts';
import { judged, type Messages, tallyEdgeRows, tallyListRows } from '../judgement.ts';
import { defineRule, type Judgement } from '../rule.ts';
import { type AlignmentSubject, alignmentSubjects, joinByName, type MapSubject, mapSubjects } from './alignment.ts';

const MESSAGES: Messages = {
  fault: (some, verb) => `${some} ${verb('has', 'have')} several entities, or a shared one.`,
  sound: (all, verb) => `${all} ${verb('has', 'have')} at most one entity, and no shared one.`,
};

function checkNames(alignment: Alignment, data: Data): Judgement {
  const { items, entities, own } = joinByName(alignment, data);
  const ambiguity = ambiguityOf(items, entities, own);
  const ambiguous = rowsWhere(items.rows, (row) => ambiguity(row) !== undefined);
  const found = tallyListRows(data, items, ambiguous, (row) => `${data.quote(items.names[row]!)} ${ambiguity(row)}.`);
  return judged(found, items.rows, 'item', MESSAGES);
}

function checkMap({ edges }: Link, data: Data): Judgement {
  const links = data.edges(edges).distinct;
  const [items, entities] = links.by('item', 'entity');
  const byItem = new CodeIndex(items);
  const [severalEntities, severalItems] = [sharedRows(items, byItem), sharedRows(entities, new CodeIndex(entities))];
  const ambiguous = rowsWhere(
    links.rows,
    (row) => byItem.rowOf(items[row]!) === row && severalEntities[row]! + severalItems[row]! > 0,
  );
  const found = tallyEdgeRows(data, links, ambiguous, (row) => {
    const fault = severalEntities[row] ? 'several entities' : `${data.quote(entities[row]!)}, as another item does`;
    return `The item ${data.quote(items[row]!)} points to ${fault}.`;
  });
  return {
    ...judged(found, byItem.distinct, 'item', MESSAGES),
    nextStep: 'Keep one link for each item and each entity.',
  };
}

export const oneToOne = defineRule<AlignmentSubject | MapSubject>({
  id: 'identity/one-to-one',
  severity: 'warning',
  docs: {
    what: 'Each item fits one entity, by name or through the map, and no two items claim the same one.',
    counts: 'items whose name fits several entities, or whose entity other items claim too',
    why: "Among things of one name the join can't see a swap, and `benchlint fix` can't tell which is meant.",
    fix: 'Ship an identifier as the name, or merge the rows that are one thing.',
    waive: 'If different things share a name, as films share a title.',
  },
  subjects: (release) => [
    ...alignmentSubjects(release, ({ byName, witness }) => byName && witness.by !== 'inferred'),
    ...mapSubjects(release, () => true, false),
  ],
  check: (subject, data) => ('map' in subject ? checkMap(subject.map, data) : checkNames(subject.alignment, data)),
});
