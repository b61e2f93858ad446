import { CodeIndex } from '../../columns/code-index.ts';
import { countOf, markRows } from '../../columns/int-column.ts';
import type { Data } from '../../model/data.ts';
import { type Edges, fileNameOf, pathOf } from '../../model/declarations.ts';
import { interactionsOf } from '../../model/file-set.ts';
import type { Link } from '../../model/promises.ts';
import { counted, figure, quoted } from '../../shared/wording.ts';
import { promised, tallyWhole } from '../judgement.ts';
import type { Judgement, Release, Subject } from '../rule.ts';

export interface LinkedItemsSubject extends Subject {
  link: Link;
  interactions: Edges[];
}

/** A map whose rows are the items themselves has `keys/in-range` for this. */
export function linkedItemsSubjects(release: Release): LinkedItemsSubject[] {
  return promised(release, 'link').flatMap(({ set, witness, needs, promise: link }) => {
    const interactions = interactionsOf(set);
    if (link.itemsAreRows || interactions.length === 0) return [];
    const parts = [...needs, ...interactions.map(({ part }) => part)];
    return { set, witness, name: 'linked items', needs: parts, joins: link, link, interactions };
  });
}

/** A map may cover only some items. One that covers none joins nothing, however well its links resolve. */
export function checkLinkedItems({ link, interactions }: LinkedItemsSubject, data: Data): Judgement {
  const [linked] = data.edges(link.edges).by('item');
  const used = interactions.map((edges) => data.edges(edges).by('item')[0]);
  const index = new CodeIndex(linked);
  const isUsed = new Uint8Array(linked.length);
  for (const items of used) markRows(index.rowsOf(items), isUsed);
  const shared = countOf(isUsed, 1);
  const [map, where] = [quoted(fileNameOf(link.edges)), quoted(fileNameOf(interactions[0]!))];
  const [example] = used[0]!;
  if (shared > 0 || example === undefined) {
    const message = `${where} has ${figure(shared)} of the ${counted(index.distinct, 'item')} that ${map} links.`;
    return { examined: 1, found: data.tally(), message };
  }
  const found = tallyWhole(data, [link.edges]);
  const first = linked.length > 0 ? `Its first item is ${data.quote(linked[0]!)}` : 'It has no rows';
  found.show({ path: pathOf(link.edges) }, `${first}, and ${where} starts with ${data.quote(example)}.`);
  return {
    examined: 1,
    found,
    message: `No item of ${where} is in ${map}, so none has an entity.`,
    nextStep: 'Write the items in the map as the interactions write them.',
  };
}
